// Runs a module and its optimised form in the simulator, and compares them.
#ifndef SHADOWOPT_CHECK_CHECK_H
#define SHADOWOPT_CHECK_CHECK_H

#include "sim/sim.h"

// In order of gravity.
typedef enum {
  CHECK_SAME,        // equal buffers and no race
  CHECK_INPUT_RACE,  // the input races as it stands, and nothing else was found
  CHECK_DIFFERENT,   // a buffer differs, although the input has no race
  CHECK_MIXED_GUARD, // threads that touch memory disagree on the guard
  CHECK_NEW_RACE,    // the optimised module races on an object on which the input does not
  CHECK_NEW_FAULT,   // only the optimised module faults, hangs, leaks more, or is refused
  CHECK_INPUT_FAULT, // the input faults, so nothing was compared
  CHECK_BAD_INPUT    // the launch is refused or too long, or either run is beyond the simulator
} CheckVerdict;

enum { CHECK_TEXT_BYTES = 1024 };

// Plain data, with nothing to release. Texts are cut to fit.
typedef struct {
  CheckVerdict verdict;
  char message[CHECK_TEXT_BYTES]; // the finding behind the verdict; empty for CHECK_SAME
  int input_races, new_races;
  uint64_t differences; // elements
  SimGuardOutcome guard;
  char failed_conditions[CHECK_TEXT_BYTES]; // "kind: text", separated by "; "
  uint64_t atomics_before, atomics_after;
  uint64_t mallocs_before, mallocs_after;
  uint64_t leaks_before, leaks_after;
} CheckResult;

// Runs both programs under one schedule (0: as hardware would; others split warps) and compares every buffer
// and every variable in global memory.
CheckResult check_compare(SimProgram *input, SimProgram *optimised, const LaunchFile *file,
                          uint64_t schedule);

// A short phrase, such as "new race".
const char *check_verdict_name(CheckVerdict verdict);

#endif
