#include "guard/tests.h"

#include "algebra/ordinary.h"
#include "guard/narrow.h"
#include "index/choice.h"
#include "index/known.h"
#include "index/prove.h"

enum { MAX_USES = 3 };

Footprint *footprint_of(const GuardPlan *plan, const Poly *base) {
  EACH (footprint, plan->footprints)
    if (poly_equal(footprint->base, base)) return footprint;
  return NULL;
}

static Proof follows(Facts *facts, const Known *given, const Poly *goal) {
  if (!goal || has_open_divisor(goal)) return unproved(NULL);
  // The prover takes a product apart, and so misses that one bound on it implies another.
  int64_t slack = 0;
  for (const Known *known = given; known && spend(facts, 4); known = known->next)
    if (goal->count == known->poly->count &&
        poly_is_constant(poly_sub(facts->arena, goal, known->poly), &slack) && slack >= 0)
      return proved(known->needs);
  return prove_statically(facts, context_from(facts, given, NULL), goal);
}

// Many candidates are worth one more test: that a size is not negative, or a pitch positive.
static const Known *with_likely_signs(Facts *facts, const Known *given, const PolyList *candidates) {
  Map seen[2] = {0};
  EACH (candidate, *candidates)
    EACH_TERM (term, *candidate)
      EACH_FACTOR (atom, term) {
        bool is_pitch = term->degree > 1 && term->factors[0] == term->factors[1];
        if ((*atom)->range.min >= 0 || !map_mark(facts->arena, &seen[is_pitch], *atom)) continue;
        const Poly *sign = poly_plus(facts->arena, poly_atom(facts->arena, *atom), -is_pitch);
        // A quotient or a maximum may be negative by design, as one end of a footprint.
        if ((*atom)->kind != ATOM_MAXIMUM && is_expected(sign))
          given =
              known_add(facts, given, sign, need(facts->algebra, facts->arena, IF_RANGE, sign, NULL, NULL));
      }
  return given;
}

// Keeps the candidates that can be the greatest, or with a sign of -1 the least.
static void keep_extremes(Facts *facts, const Known *given, PolyList *candidates, int sign,
                          const Needs **needs) {
  if (candidates->count > 3) given = with_likely_signs(facts, given, candidates);
  PolyList kept = {0};
  EACH (candidate, *candidates) {
    bool is_covered = false;
    for (int i = 0; i < kept.count && !is_covered; i++) {
      const Poly *lead = poly_scale(facts->arena, poly_sub(facts->arena, kept.at[i], *candidate), sign);
      Proof proof = follows(facts, given, lead);
      is_covered = proof.holds;
      if (!is_covered && (proof = follows(facts, given, poly_scale(facts->arena, lead, -1))).holds)
        kept.at[i--] = kept.at[--kept.count];
      if (proof.holds) *needs = needs_union(facts->arena, *needs, proof.needs);
    }
    if (!is_covered) PUSH(facts->arena, kept, *candidate);
  }
  *candidates = kept;
}

static void add_once(Arena *arena, PolyList *list, const Poly *poly) {
  EACH (old, *list)
    if (poly_equal(*old, poly)) return;
  PUSH(arena, *list, poly);
}

// With a sign of 1, max(a, b) + c counts as the two candidates a + c and b + c; so the lesser can be dropped.
static void add_candidates(Arena *arena, PolyList *list, const Poly *poly, int sign) {
  EACH_TERM (term, poly) {
    const Atom *atom = term->degree == 1 ? term->factors[0] : NULL;
    if (!atom || atom->kind != ATOM_MAXIMUM || (term->coefficient > 0) != (sign > 0) ||
        poly->count > 1 + (poly_constant_term(poly) != 0))
      continue;
    const Poly *rest = poly_sub(arena, poly, poly_term(arena, term));
    const Poly *left = poly_add_scaled(arena, rest, term->coefficient, atom->left),
               *right = poly_add_scaled(arena, rest, term->coefficient, atom->right);
    if (!left || !right) break;
    add_candidates(arena, list, left, sign);
    add_candidates(arena, list, right, sign);
    return;
  }
  add_once(arena, list, poly);
}

// A quotient lies between 0 and its dividend. So where the candidate with the dividend in its place is
// covered, as for `repeat > 1 ? i / repeat : i`, the one with 0 will do, and no thread divides.
static void drop_quotients(Arena *arena, PolyList *candidates, int sign) {
  EACH (candidate, *candidates) {
    const Term *lead = &(*candidate)->terms[0];
    int64_t constant = poly_constant_term(*candidate), lead_over = 0;
    if ((*candidate)->count != 1 + (constant != 0) || lead->degree != 1 ||
        lead->factors[0]->kind != ATOM_QUOTIENT)
      continue;
    const Poly *undivided =
        poly_plus(arena, poly_scale(arena, lead->factors[0]->left, lead->coefficient), constant);
    EACH (other, *candidates)
      if (poly_is_constant(poly_sub(arena, *other, undivided), &lead_over) &&
          (sign > 0 ? lead_over >= 0 : lead_over <= 0))
        *candidate = poly_constant(arena, constant);
  }
}

static void add_use(Facts *facts, Footprint *footprint, const Condition *use) {
  footprint->is_always_used |= !use;
  if (footprint->is_always_used) {
    footprint->uses.count = 0;
    return;
  }
  const Condition *any = is_zero_condition(facts, footprint->base, false);
  EACH (old, footprint->uses)
    if (*old == use || *old == any) return;
  if (use == any || footprint->uses.count == MAX_USES) {
    footprint->uses.count = 0;
    use = any;
  }
  PUSH(facts->arena, footprint->uses, use);
}

static const Known *inequalities(Facts *facts, const ConditionList *conditions, int except) {
  const Known *known = NULL;
  for (int i = 0; i < conditions->count; i++)
    if (i != except && is_inequality(conditions->at[i]) && !has_open_divisor(conditions->at[i]->a))
      known = known_add(facts, known, conditions->at[i]->a, NULL);
  return known;
}

GuardPlan plan_guard(Facts *facts, const ConditionList *conditions) {
  Arena *arena = facts->arena;
  GuardPlan plan = {0};
  Map seen = {0};
  ConditionList narrow = narrow_conditions(facts, conditions);
  EACH (condition, narrow) {
    map_mark(arena, &seen, *condition);
    if ((*condition)->kind != IF_FOOTPRINT) {
      PUSH(arena, plan.tests, *condition);
      continue;
    }
    if (!footprint_of(&plan, (*condition)->a))
      PUSH(arena, plan.footprints, (Footprint){.base = (*condition)->a});
    Footprint *footprint = footprint_of(&plan, (*condition)->a);
    add_candidates(arena, &footprint->begins, (*condition)->b, -1);
    add_candidates(arena, &footprint->ends, (*condition)->c, 1);
    add_use(facts, footprint, (*condition)->only_if);
  }
  const Known *given = inequalities(facts, &plan.tests, -1);
  const Needs *signs = NULL;
  EACH (footprint, plan.footprints) {
    drop_quotients(arena, &footprint->begins, -1);
    drop_quotients(arena, &footprint->ends, 1);
    keep_extremes(facts, given, &footprint->begins, -1, &signs);
    keep_extremes(facts, given, &footprint->ends, 1, &signs);
  }
  needs_collect(arena, signs, &seen, &plan.tests);
  for (int i = plan.tests.count - 1; i >= 0; i--) {
    if (!is_inequality(plan.tests.at[i]) ||
        !follows(facts, inequalities(facts, &plan.tests, i), plan.tests.at[i]->a).holds)
      continue;
    for (int j = i + 1; j < plan.tests.count; j++) plan.tests.at[j - 1] = plan.tests.at[j];
    plan.tests.count--;
  }
  return plan;
}
