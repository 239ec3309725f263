// What every fuzzer does with a module, wherever it came from.
#ifndef SHADOWOPT_FUZZ_MODULES_H
#define SHADOWOPT_FUZZ_MODULES_H

#include "check/compare.h"
#include "shadowopt/shadowopt.h"
#include "support/arena.h"

// For the fuzzer's own faults: exits with status 2.
_Noreturn void give_up(const char *what, const char *why);

// Gives up unless the text is valid IR.
LLVMModuleRef parse_module(LLVMContextRef context, const char *text);
// Runs LLVM's own passes, as for a GPU of compute capability `sm`.
void run_passes(LLVMModuleRef module, const char *passes, int sm);
// NULL, or why what the pass left cannot be run.
const char *error_of_pass(Arena *arena, LLVMModuleRef optimised, const shadowopt_report *report);
// Plants a fault: the guard's conditions of this kind count as true.
void drop_conditions(LLVMModuleRef module, const char *kind);

// The second schedule of `shadowopt check --seed N`, or the hardware's for 0.
uint64_t schedule_of_seed(int seed);

// Whether the guard failed though its guesses held: of how sizes and offsets compare, and of the launch's
// shape. An ordinary launch never does.
bool fails_no_guess(const CheckResult *result);

void write_file(const char *path, const char *text);
void write_module(const char *path, LLVMModuleRef module);

#endif
