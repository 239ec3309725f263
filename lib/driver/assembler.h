// Asks ptxas what a kernel takes.
#ifndef SHADOWOPT_DRIVER_ASSEMBLER_H
#define SHADOWOPT_DRIVER_ASSEMBLER_H

#include "ir/ir.h"

typedef struct {
  int registers;     // 0 if there is no answer
  int spills, frame; // in bytes; the frame includes the spills
} Usage;

// One kernel's PTX, in a temporary folder.
typedef struct {
  Arena *arena;
  const char *ptxas, *arch;
  const char *folder; // NULL if the PTX could not be made
} Assembly;

// Warns if $SHADOWOPT_PTXAS names something that does not run.
void check_named_ptxas(Arena *arena, LLVMContextRef context);
// `body` is the kernel itself, or a scratch copy that stands in for it.
Assembly assembly_open(Arena *arena, Value kernel, Value body);
// With -maxrregcount=`limit`, unless that is 0. `overrides` puts it in place of the kernel's own maxnreg.
Usage assemble(const Assembly *assembly, int limit, bool overrides);
// As with a maxntid of the largest block.
Usage assemble_for_any_block(const Assembly *assembly);
void assembly_close(Assembly *assembly);

#endif
