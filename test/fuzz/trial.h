// One random kernel before and after the pass, ready to be run.
#ifndef SHADOWOPT_FUZZ_TRIAL_H
#define SHADOWOPT_FUZZ_TRIAL_H

#include "check/check.h"
#include "launches.h"
#include "shadowopt/shadowopt.h"

typedef struct {
  const char *preparation; // LLVM's passes that make the generator's text into the input; may be empty
  const char *options;     // of the pass
  const char *dropped;     // a planted fault: the guard's conditions of this kind count as true. Or NULL
} Treatment;

typedef struct {
  const Kernel *kernel;
  Treatment treatment;
  LLVMContextRef context;
  LLVMModuleRef input, optimised;
  SimProgram *before, *after;
  shadowopt_report *report;
  const char *error; // NULL, or why the pass's output cannot be run
} Trial;

#define TIDY_PASSES "function(sroa,early-cse,instcombine<no-verify-fixpoint>,simplifycfg)"

// Anything from no passes at all to default<O3>.
const char *draw_preparation(Dice *dice);

// Exits with status 2 if the kernel's text is not valid IR, which is the generator's fault.
Trial begin_trial(const Kernel *kernel, Treatment treatment);
CheckResult run_trial(const Trial *trial, const Setting *setting);
void end_trial(Trial *trial);

// Whether the kernel, as it was generated, calls llvm.trap in this launch.
bool traps_in(const Kernel *kernel, const Setting *setting);

// Writes the pass's input to STEM.ll, without running the pass.
void save_input(const Kernel *kernel, Treatment treatment, const char *stem);
// Writes LAUNCH_STEM.json, unless `setting` is NULL, and prints the command that repeats the trial.
void save_launch(const Kernel *kernel, Treatment treatment, const Setting *setting, const char *stem,
                 const char *launch_stem);

// From now on, a crash or a hang prints `command` first.
void on_crash_print(const char *command);

#endif
