// What a kernel takes of the GPU, for the report. No decision rests on it.
#ifndef SHADOWOPT_DRIVER_RESOURCES_H
#define SHADOWOPT_DRIVER_RESOURCES_H

#include "driver/assembler.h"

typedef struct {
  int registers, spills; // both 0 unless ptxas was asked
  int64_t shared, stack; // in bytes
} Resources;

// Those of a kernel or of a scratch copy. Without an answer in `usage`, the stack is that of its variables.
Resources resources_of(Arena *arena, Value body, Usage usage);
// Asks ptxas, with the build's -maxrregcount if `limit` is positive. `body` is as for assembly_open.
Usage count_registers(Arena *arena, Value kernel, Value body, int limit);

#endif
