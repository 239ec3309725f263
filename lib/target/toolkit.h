// Finds the CUDA toolkit's files, and runs programs.
#ifndef SHADOWOPT_TARGET_TOOLKIT_H
#define SHADOWOPT_TARGET_TOOLKIT_H

#include "support/arena.h"

#include <sys/types.h>

// Both return NULL if there is none. $SHADOWOPT_PTXAS, if it is set, is the only place for ptxas: a file,
// or a name to look up in $PATH.
const char *find_ptxas(Arena *arena);
const char *find_libdevice(Arena *arena);
// Runs the file `arguments[0]`, with no shell, and writes all that it prints to `log`. The list ends with
// NULL. Returns whether it succeeded.
bool run_program(const char *const *arguments, const char *log);
bool wait_for_success(pid_t child);

#endif
