// Writes an accumulation as a compare-and-swap loop.
#ifndef SHADOWOPT_STAGES_SWAPS_RETRY_H
#define SHADOWOPT_STAGES_SWAPS_RETRY_H

#include "stage/editor.h"

// Accumulates `value`, which is not poison, as `update` would. A scalar that would not change is not swapped.
// Returns the swap.
Value build_retries(Builder *b, Value update, Value value);

#endif
