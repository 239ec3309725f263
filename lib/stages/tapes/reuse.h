// Finds the mallocs of a tape that could all hand out one and the same buffer.
#ifndef SHADOWOPT_STAGES_TAPES_REUSE_H
#define SHADOWOPT_STAGES_TAPES_REUSE_H

#include "stages/tapes/tape.h"

// A copy after which nothing reads or writes the allocation that it reads.
typedef struct {
  Value copy;
  bool leaks; // nothing frees that allocation, and it may be freed at the copy
} Growth;

typedef struct {
  ValueList takers;
  LIST(Growth) growths;
} Reuse;

// Why the tape's memory must be heap memory, or NULL.
const char *heap_only_reason(Facts *facts, const Tape *tape);
// The tape neither escapes nor is held.
Reuse find_reuse(Facts *facts, const Tape *tape);

#endif
