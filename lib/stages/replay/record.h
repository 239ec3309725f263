// Finds the tapes to which a loop adds one record on each trip, and which later code reads from the end.
#ifndef SHADOWOPT_STAGES_REPLAY_RECORD_H
#define SHADOWOPT_STAGES_REPLAY_RECORD_H

#include "stages/tapes/tape.h"

typedef struct {
  Access *store;
  int field;
} Prefix;

// A tape as one array, however often it moves. Trip k's record is the `stride` bytes from first + k * stride.
typedef struct {
  const Tape *tape;
  int first, stride;
  bool is_zeroed;        // what no store reaches is zero
  bool has_gaps;         // some trip may leave a part of its record unwritten
  LIST(Prefix) prefixes; // the stores of the first bytes, by trips that were peeled off the loop
} Column;

// A store in the loop, `field` bytes into its trip's record. It may be made just before `place`.
typedef struct {
  const Column *column;
  Access *store;
  int field;
  Value place;
} Write;

typedef struct {
  const Column *column;
  Access *load;
  const Poly *offset;
} Read;

// Loads that read only the records from `trip` to `trip + span`. All are in `loop` if that is set, from one
// trip of which to the next `trip` does not rise; no other loads of the columns are.
typedef struct {
  const Loop *loop;
  Value entry, top;              // the jump into the loop, and the first instruction after its phis
  const Poly *trip, *first_trip; // the second is as the loop is entered
  int span;
  bool may_read_nothing; // then a part of `trip` may be poison
  LIST(Read) reads;      // the first dominates the others, unless there is a loop
} Visit;

// The loop runs at most once in the life of its columns, and before all their loads.
typedef struct {
  const Loop *loop;
  LIST(Column *) columns;
  LIST(Write) writes;
  LIST(Visit) visits;
  Proof proof;
} Recording;

// The outermost loop that stores to the tape within its life; NULL unless there is exactly one.
const Loop *recording_loop(Facts *facts, const Tape *tape);
// Adds a tape of the recording's loop, which neither escapes nor is held. Returns why not, or NULL.
const char *add_column(Facts *facts, Recording *recording, const Tape *tape);
// NULL unless the access is a load of a column.
const Column *column_read_by(const Recording *recording, const Access *access);
// The trip whose record holds those bytes of the column, and their place in it; NULL unless they are in one.
const Poly *trip_of_bytes(Arena *arena, const Column *column, const Poly *offset, int size, int *field);
// Once all columns are there. Returns why their loads cannot be served a stretch at a time, or NULL.
const char *find_visits(Facts *facts, Recording *recording);

#endif
