// Makes PTX of a bitcode file in another process, since the code generator exits on what it cannot compile.
// The self-contained command has a definition of its own, in tools/standalone.
#ifndef SHADOWOPT_DRIVER_CODE_GENERATOR_H
#define SHADOWOPT_DRIVER_CODE_GENERATOR_H

#include "support/arena.h"

// What runs after libdevice is linked in. The command runs the same, since any other pass could move the
// kernel to more registers than were counted.
#define AFTER_LIBDEVICE "always-inline,globaldce"

typedef struct {
  const char *bitcode;   // may be overwritten
  const char *libdevice; // to link in, or NULL
  const char *ptx, *log;
  const char *arch;
  int ptx_version; // 83 for 8.3
} Compilation;

// Returns whether the PTX was written.
bool run_code_generator(Arena *arena, const Compilation *job);

#endif
