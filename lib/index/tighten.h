// Tightens an upper bound by what is known of remainders where it applies.
#ifndef SHADOWOPT_INDEX_TIGHTEN_H
#define SHADOWOPT_INDEX_TIGHTEN_H

#include "index/prove.h"

// The odd trip of an unrolled loop ends at 2 * (n / 2) + 1. That is n in the launches that run it, but past
// the buffer in the others. The result is at least `end` wherever the context holds.
const Poly *end_where_it_runs(Facts *facts, const Context *context, const Poly *end);

#endif
