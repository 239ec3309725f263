// Runs a compare-and-swap loop on symbols, to find what it leaves in its location.
#ifndef SHADOWOPT_STAGES_SWAPS_ATTEMPT_H
#define SHADOWOPT_STAGES_SWAPS_ATTEMPT_H

#include "memory/access.h"

enum { PIECE_BITS = 16, PIECE_BYTES = 2, MAX_PIECES = 8 };

// One element of `value`, which does not depend on the location. Its type is `type`.
typedef struct {
  Value value;
  int lane;
  Type type;
  bool is_negated;
} Operand;

// Equal descriptions are one object, except that no UNKNOWN symbol equals another.
typedef struct {
  enum { UNKNOWN, OUTER, CONTENT, COMBINATION } kind;
  int age;             // of a CONTENT, or of the one combined: how many other threads' swaps are yet to come
  int offset;          // of the field that is combined, in pieces
  Operation operation; // of a COMBINATION
  Operand operand;     // of a COMBINATION; `value` alone is set in an OUTER
} Symbol;

// Sixteen bits: piece `at` of a symbol, or with no symbol the constant `at`.
typedef struct {
  const Symbol *symbol;
  int at;
} Piece;

typedef struct {
  int count;
  Piece pieces[MAX_PIECES];
  bool has_succeeded; // the second member of a swap's result
} Bits;

// The code from the end of `first` to `exit`, with the loads of the location and the swaps that end `first`.
typedef struct {
  Facts *facts;
  Node *first, *exit;
  Value word;    // the address that is swapped
  Value half;    // if that is a half's address rounded down, the half's
  int count;     // of the location's pieces
  Map seeds;     // from a load of the location to its offset in pieces, an int
  Map dependent; // the swaps, the seeds, the phis, and all that is computed from them
  LIST(Symbol *) symbols;
  // What the runs so far have compared: an operand, with the field at that offset.
  Operand compared;
  int compared_offset;
  bool looks_at_values; // some run asked more than whether a swap succeeded
} SwapRegion;

// How the compared operand stands to the compared field.
typedef enum { ABOVE, BELOW, TIED, OLD_IS_NAN, NEW_IS_NAN, BOTH_ARE_NAN, RELATIONS } Relation;

typedef struct {
  int phase;         // the address of `half`, modulo four
  int interruptions; // the swaps that fail because another thread came first
  Relation relation, stale_relation;
  bool is_unchanged; // the answer when the loop asks whether some new value has the old one's bits
} Scenario;

typedef struct {
  Bits location;
  Bits asked; // that new value; its count is 0 if the loop did not ask
} Outcome;

// Returns false if the loop's course cannot be told, or if it ends before the last interruption.
bool run_attempt(SwapRegion *region, Scenario scenario, Outcome *outcome);
Bits content_of(SwapRegion *region, int age);
// The content with the compared operand in place of the compared field.
Bits content_with_operand(SwapRegion *region);
bool same_bits(const Bits *a, const Bits *b);
bool same_operand(Operand a, Operand b);

#endif
