#include "guard/narrow.h"

#include "index/choice.h"

enum { VAST_BITS = 44 };

static void add_condition(Facts *facts, ConditionList *into, Map *seen, Condition wanted) {
  if (is_inequality(&wanted) && poly_range(wanted.a).min >= 0) return;
  const Condition *condition = condition_of(facts->algebra, wanted);
  if (map_mark(facts->arena, seen, condition)) PUSH(facts->arena, *into, condition);
}

// Clearing a divisor d out of "x / d fits" leaves x <= 2^61 * d. No launch needs more than x <= 2^61.
static void add_without_vast_factors(Facts *facts, ConditionList *into, Map *seen, Condition condition) {
  Arena *arena = facts->arena;
  const Poly *poly = condition.a;
  EACH_TERM (term, poly) {
    if (!is_inequality(&condition) || term->degree != 1 || term->coefficient >> VAST_BITS <= 0) continue;
    const Poly *spare = poly_plus(arena, poly_atom(arena, term->factors[0]), -1);
    const Poly *rest = poly_add_scaled(arena, condition.a, -term->coefficient, spare);
    if (!rest || poly_range(rest).max < 0) continue;
    condition.a = rest;
    condition.kind = IF_NO_WRAP;
    add_condition(facts, into, seen, (Condition){.kind = IF_RANGE, .a = spare});
  }
  add_condition(facts, into, seen, condition);
}

// The 64-bit input that the condition compares with a constant, or NULL.
static const Atom *bounded_input(Arena *arena, const Condition *condition) {
  const Poly *poly = condition->a;
  if (!is_inequality(condition) || poly->count != 1 + (poly_constant_term(poly) != 0) ||
      poly->terms[0].degree != 1 || (poly->terms[0].coefficient != 1 && poly->terms[0].coefficient != -1))
    return NULL;
  const Atom *atom = poly->terms[0].factors[0];
  return !is_composite(atom) && atom->range.max > INT32_MAX && is_passed_to_kernel(poly_atom(arena, atom))
             ? atom
             : NULL;
}

// From each such input to its narrower atom.
static Map narrow_inputs(Facts *facts, const ConditionList *conditions) {
  Map atoms = {0}, replacements = {0};
  EACH (condition, *conditions) {
    const Atom *input = bounded_input(facts->arena, *condition);
    if (!input) continue;
    Atom *narrow = map_get(&atoms, input);
    if (!narrow) {
      narrow = atom_fresh(facts->algebra, *input);
      map_put(facts->arena, &atoms, input, narrow);
      map_put(facts->arena, &replacements, input, poly_atom(facts->arena, narrow));
    }
    Wide constant = poly_constant_term((*condition)->a);
    Interval range = narrow->range;
    if ((*condition)->a->terms[0].coefficient > 0 && -constant > range.min) range.min = -constant;
    if ((*condition)->a->terms[0].coefficient < 0 && constant < range.max) range.max = constant;
    if (range.min <= range.max) narrow->range = range;
  }
  return replacements;
}

static const Poly *narrowed(Facts *facts, const Map *replacements, const Poly *poly) {
  const Poly *narrow = poly ? poly_substitute(facts->algebra, facts->arena, poly, replacements) : NULL;
  return narrow ? narrow : poly;
}

// Whether the tests that gave the narrower atom its range imply that the input is modest.
static bool is_bounded_both_ways(const Map *replacements, const Condition *modest) {
  const Poly *narrow = poly_as_atom(modest->a) ? map_get(replacements, poly_as_atom(modest->a)) : NULL;
  int64_t limit = poly_constant_term(modest->b);
  return narrow && poly_range(narrow).min > -limit && poly_range(narrow).max < limit;
}

ConditionList narrow_conditions(Facts *facts, const ConditionList *conditions) {
  ConditionList plain = {0}, result = {0};
  Map seen[2] = {0};
  EACH (condition, *conditions) add_without_vast_factors(facts, &plain, &seen[0], **condition);
  Map replacements = narrow_inputs(facts, &plain);
  if (!replacements.count) return plain;
  EACH (each, plain) {
    Condition condition = **each;
    if (condition.kind == IF_MODEST && is_bounded_both_ways(&replacements, &condition)) continue;
    if (condition.kind == IF_FOOTPRINT) {
      condition.b = narrowed(facts, &replacements, condition.b);
      condition.c = narrowed(facts, &replacements, condition.c);
    } else if (is_inequality(&condition) && !bounded_input(facts->arena, &condition)) {
      const Poly *narrow = narrowed(facts, &replacements, condition.a);
      if (poly_content(narrow) || poly_constant_term(narrow) >= 0) condition.a = narrow;
    }
    add_condition(facts, &result, &seen[1], condition);
  }
  return result;
}
