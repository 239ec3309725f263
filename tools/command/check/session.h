// What the parts of the `shadowopt check` command share.
#ifndef SHADOWOPT_COMMAND_CHECK_SESSION_H
#define SHADOWOPT_COMMAND_CHECK_SESSION_H

#include "check/compare.h"
#include "driver/selection.h"
#include "support/map.h"

typedef struct {
  Arena arena;
  const char *launch_path;
  const char *against; // the file that stands in for the optimised module, or NULL
  const Selection *selection;
  const LaunchFile *file;
  SimProgram *input, *optimised;
  uint64_t max_blocks, max_adverse_blocks; // as in SimOptions: for schedule 0, and for the others
  const char *activity;                    // what the progress line says is running
  LIST(const char *) said;
  LIST(const char *) racing; // the objects whose races have been reported
  Map differing;             // the names of the buffers whose differences have been
} Session;

// session.c
// Options that run the session's sample of blocks and show progress.
SimOptions session_options(Session *session, uint64_t schedule, const char *activity);
// Sets the limits on blocks to what fits the budget of time and memory.
void choose_sample(Session *session);
// Ends the process if the run shows that the input or the launch file is bad.
void fail_on_bad_input(Session *session, const SimRun *run);
// The same for the run of an optimised module, whose other failures are findings. `run` may be NULL.
void fail_beyond_simulator(Session *session, const SimRun *run);
// Prints one line of the report, unless it has been printed before.
void say(Session *session, const char *label, const char *format, ...) __attribute__((format(printf, 3, 4)));

// changes.c
typedef enum { NO_CHANGE, SOME_CHANGE, PASS_DID_NOT_RUN } Change;
// Names the launched kernels that the pass has not changed. They must exist.
Change report_changes(Session *session);

// findings.c
// The facts of one comparison: blocks, guard, atomics and heap.
void report_facts(Session *session, const SimRun *before, const CheckResult *result);
void report_findings(Session *session, const SimRun *before, const SimRun *after, const CheckResult *result,
                     uint64_t schedule);

// derivative.c: holds the optimised gradient against finite differences of `primal`, and reports on each
// shadow. Returns whether all agree.
bool check_derivative(Session *session, const char *primal, uint64_t seed);

#endif
