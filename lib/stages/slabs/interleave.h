// Lets the lanes of a warp keep their tapes in the same lines of memory, a granule from each in turn.
#ifndef SHADOWOPT_STAGES_SLABS_INTERLEAVE_H
#define SHADOWOPT_STAGES_SLABS_INTERLEAVE_H

#include "stage/editor.h"
#include "stages/tapes/tape.h"

typedef struct {
  int granule;     // in bytes; 0 if some use of the tapes cannot be translated
  bool is_crowded; // they are too many to keep a translated pointer to each
} Interleaving;
Interleaving choose_interleaving(Facts *facts, const TapeList *tapes);
// Every lane's pointer to the start of that memory, which is aligned to 32 times malloc's alignment.
Value build_interleaved_start(Builder *b, Value memory);
// Asks the cache for the warp's records of a later trip, if the pointer is interleaved.
void build_lookahead(Builder *b, Value pointer, int stride);
// Makes a use of a tape, at which the builder stands, follow such pointers as well as ordinary ones.
void translate_use(Editor *editor, Interleaving interleaving, const Tape *tape, Value user);

#endif
