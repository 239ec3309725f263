// What the files behind index.h share. A function gives NO_INDEX where it has no description.
#ifndef SHADOWOPT_INDEX_INDEX_PARTS_H
#define SHADOWOPT_INDEX_INDEX_PARTS_H

#include "index/index.h"
#include "index/prove.h"

#define NO_INDEX ((Index){0})
enum { ANY_BITS = 200 };

static inline int width_of(Value value) { return is_pointer(value) ? 64 : integer_width(value); }
static inline const Context *context_of(Facts *facts, Value value) {
  return context_at(facts, node_of(facts, value));
}

// index_arithmetic.c: results rest on the conditions of their operands.
Index index_from(const Poly *poly);
Index index_constant(Facts *facts, int64_t number);
Index index_resting_on(Facts *facts, Index index, const Needs *needs);
Index index_derived(Facts *facts, const Poly *poly, Index a, Index b);
// a + scale * b
Index index_sum(Facts *facts, Index a, int64_t scale, Index b);
Index index_product(Facts *facts, Index a, Index b);
Index index_power_of_two(Facts *facts, Value exponent);
// `index` itself, if it provably lies in [min, max] where `value` is computed.
Index index_within(Facts *facts, Value value, Index index, int64_t min, int64_t max);

// index_division.c
Index read_mask(Facts *facts, Value value);
Index read_filled_bits(Facts *facts, Value value);
Index read_division(Facts *facts, Value value, LLVMOpcode opcode);
Index read_floor_quotient(Facts *facts, Value value);

// index_choice.c
Index read_select(Facts *facts, Value select, Reading reading);
// A sext or zext of an i1.
Index read_condition_as_number(Facts *facts, Value extension);
Index read_differing_phi(Facts *facts, Value phi, Reading reading);

// index_phi.c
Index read_phi(Facts *facts, Value phi, Reading reading);

#endif
