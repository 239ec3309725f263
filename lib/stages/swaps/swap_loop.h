// Compare-and-swap loops that are accumulations.
#ifndef SHADOWOPT_STAGES_SWAPS_SWAP_LOOP_H
#define SHADOWOPT_STAGES_SWAPS_SWAP_LOOP_H

#include "stages/swaps/attempt.h"

// From the end of `first` to `exit`, the code does no more than update `count` adjacent fields at once.
typedef struct {
  Node *first, *exit;
  NodeList nodes;      // between the two
  ValueList swaps;     // the last is the loop's
  ValueList dependent; // the instructions of `first` and `nodes` that only serve the swaps
  ValueList hoisted;   // the others of `nodes`, in order; they may run at the end of `first`
  const Needs *needs;
  Value pointer;
  int offset; // of the first field, in bytes
  Operation operation;
  bool stores_nan; // an operand that is NaN replaces the field, which no Operation does
  int count;
  Operand operands[MAX_PIECES];
} SwapLoop;

typedef enum { ACCUMULATES, SWAP_IS_ORDERED, OLD_VALUE_IS_USED, NO_ACCUMULATION } SwapVerdict;

// Fills `loop` if the verdict is ACCUMULATES.
SwapVerdict read_swap_loop(Facts *facts, const Access *swap, SwapLoop *loop);

// That nothing can tell if the fields of `update` change one by one. `converted` maps instructions that are
// about to go to the Operation that replaces them.
Proof may_tear(Facts *facts, Access *update, Operation operation, const Map *converted);

#endif
