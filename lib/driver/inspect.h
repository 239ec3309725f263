// Shows a kernel between the stages, for those who work on the pass.
#ifndef SHADOWOPT_DRIVER_INSPECT_H
#define SHADOWOPT_DRIVER_INSPECT_H

#include "index/facts.h"
#include "stage/options.h"

// Whether the options ask to see the kernel after that stage, or as "input".
bool is_printed(const Options *options, const char *stage);
// Both write to stderr.
void print_body(Value function);
void print_facts(Facts *facts);
// What LLVM's verifier has against the function's module, or NULL if the function is valid.
const char *find_invalid_ir(Arena *arena, Value function);

#endif
