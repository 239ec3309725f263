#include "index/tighten.h"

static bool is_at_least(Facts *facts, const Context *context, const Poly *high, const Poly *low) {
  const Atom *atom = poly_as_atom(low);
  if (atom && atom->kind == ATOM_MAXIMUM)
    return is_at_least(facts, context, high, atom->left) && is_at_least(facts, context, high, atom->right);
  const Poly *gap = poly_sub(facts->arena, high, low);
  Proof proof = prove_statically(facts, context, gap);
  if (!proof.holds && gap)
    proof =
        prove_statically(facts, context, poly_without_remainders(facts->algebra, facts->arena, gap, NULL));
  return proof.holds && !proof.needs;
}

// The least that the context allows for the remainder that goes with a quotient or remainder by a constant.
static int64_t least_remainder(Facts *facts, const Context *context, const Atom *atom, int64_t divisor) {
  enum { MAX_DIVISOR = 8 };
  const Poly *remainder = poly_remainder(facts->algebra, facts->arena, atom->left, atom->right);
  int64_t least = 0;
  while (divisor <= MAX_DIVISOR && least + 1 < divisor &&
         is_at_least(facts, context, remainder, poly_constant(facts->arena, least + 1)))
    least++;
  return least;
}

// A side that has become tighter may stand for both. So may n in max(n, 1), which leaves an empty buffer
// empty.
static const Poly *maximum_where_it_runs(Facts *facts, const Context *context, const Atom *atom) {
  const Poly *left = end_where_it_runs(facts, context, atom->left),
             *right = end_where_it_runs(facts, context, atom->right);
  int64_t least = 0;
  if ((!poly_equal(left, atom->left) || poly_is_constant(right, &least)) &&
      is_at_least(facts, context, atom->left, atom->right))
    return left;
  if ((!poly_equal(right, atom->right) || poly_is_constant(left, &least)) &&
      is_at_least(facts, context, atom->right, atom->left))
    return right;
  return poly_maximum(facts->algebra, facts->arena, left, right);
}

// A bound on coefficient * atom, where the context holds.
static const Poly *term_where_it_runs(Facts *facts, const Context *context, int64_t coefficient,
                                      const Atom *atom) {
  Arena *arena = facts->arena;
  const Poly *bound = poly_atom(arena, atom);
  int64_t divisor = 0;
  if (atom->kind == ATOM_MAXIMUM && coefficient > 0) {
    bound = maximum_where_it_runs(facts, context, atom);
  } else if (atom->kind == (coefficient > 0 ? ATOM_QUOTIENT : ATOM_REMAINDER) &&
             poly_is_constant(atom->right, &divisor) && divisor > 1) {
    int64_t least = least_remainder(facts, context, atom, divisor);
    if (least && coefficient < 0) bound = poly_constant(arena, least);
    if (least && coefficient > 0 && coefficient % divisor == 0)
      return poly_scale(arena, poly_plus(arena, atom->left, -least), coefficient / divisor);
  }
  return poly_scale(arena, bound, coefficient);
}

const Poly *end_where_it_runs(Facts *facts, const Context *context, const Poly *end) {
  Arena *arena = facts->arena;
  const Poly *tight = end;
  if (!end) return NULL;
  EACH_TERM (term, end) {
    if (term->degree != 1 || !is_composite(term->factors[0])) continue;
    tight = poly_add_scaled(arena, tight, -term->coefficient, poly_atom(arena, term->factors[0]));
    tight = poly_add_scaled(arena, tight, 1,
                            term_where_it_runs(facts, context, term->coefficient, term->factors[0]));
  }
  return tight ? tight : end;
}
