// Arithmetic on indices, which keeps track of their size and their conditions.
#include "index/index_parts.h"

Index index_from(const Poly *poly) {
  if (!poly) return NO_INDEX;
  Interval range = poly_range(poly);
  int bits = 0;
  while (bits < 120 && (range.max >= POWER_OF_TWO(bits) || -range.min >= POWER_OF_TWO(bits))) bits += 1;
  return (Index){poly, NULL, bits < 120 ? bits : ANY_BITS};
}

Index index_constant(Facts *facts, int64_t number) { return index_from(poly_constant(facts->arena, number)); }

Index index_resting_on(Facts *facts, Index index, const Needs *needs) {
  index.needs = needs_union(facts->arena, index.needs, needs);
  return index;
}

Index index_derived(Facts *facts, const Poly *poly, Index a, Index b) {
  return index_resting_on(facts, index_from(poly), needs_union(facts->arena, a.needs, b.needs));
}

Index index_sum(Facts *facts, Index a, int64_t scale, Index b) {
  const Poly *poly =
      poly_recombine(facts->algebra, facts->arena, poly_add_scaled(facts->arena, a.poly, scale, b.poly));
  return (Index){poly, needs_union(facts->arena, a.needs, b.needs),
                 min_int(max_int(a.bits, b.bits) + 1, ANY_BITS)};
}

Index index_product(Facts *facts, Index a, Index b) {
  return (Index){poly_mul(facts->arena, a.poly, b.poly), needs_union(facts->arena, a.needs, b.needs),
                 min_int(a.bits + b.bits, ANY_BITS)};
}

Index index_power_of_two(Facts *facts, Value exponent) {
  int64_t shift = 0;
  bool usable = read_constant(exponent, &shift) && shift >= 0 && shift < min_int(width_of(exponent), 63);
  return usable ? index_constant(facts, (int64_t)1 << shift) : NO_INDEX;
}

Index index_within(Facts *facts, Value value, Index index, int64_t min, int64_t max) {
  if (!index.poly) return NO_INDEX;
  Proof proof = prove_between(facts, context_of(facts, value), index.poly, min, max);
  return proof.holds ? index_resting_on(facts, index, proof.needs) : NO_INDEX;
}
