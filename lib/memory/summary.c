// Every address is the first one's plus a multiple of the differences' common factor. With that multiple left
// open, one polynomial covers them all, under what is known where their paths part.
//
//   d[i], d[n + i], d[(2 * m + j) * n + i]   =>   d[anything * n + i]
#include "memory/summary.h"

#include "index/index.h"
#include "memory/overlap.h"
#include "memory/ownership.h"

// Fewer are tested in pairs. A pair from different loops can take 10,000 steps, so 32 would spend the budget.
enum { LEAST_SUMMARISED = 17 };

// An access that can be at the address of any of `all`, wherever that runs.
static Proof summarise(Facts *facts, const AccessList *all, Access *summary) {
  Arena *arena = facts->arena;
  const Access *first = all->at[0];
  *summary = (Access){.inst = first->inst, .node = first->node, .size = first->size, .base = first->base};
  Proof proof = proved(NULL);
  Term stride = {0};
  EACH (access, *all) {
    const Poly *gap = poly_sub(arena, (*access)->address.poly, first->address.poly);
    if (!gap || (*access)->size != first->size || !proof_add(arena, &proof, address_is_exact(facts, *access)))
      return unproved(NULL);
    summary->node = common_dominator(summary->node, (*access)->node);
    EACH_TERM (term, gap) stride = common_factor_of(stride.coefficient ? stride : *term, term);
  }
  const Poly *rest = first->address.poly, *step = poly_term(arena, &stride);
  if (stride.coefficient) poly_divide(arena, first->address.poly, step, &rest);
  Atom multiple = {.kind = ATOM_UNKNOWN, .varies = PER_THREAD, .range = {-UNBOUNDED, UNBOUNDED}};
  summary->address.poly =
      poly_add(arena, rest, poly_mul(arena, step, poly_atom(arena, atom_fresh(facts->algebra, multiple))));
  summary->exact = (Lazy){true, proved(NULL)};
  return base_of(summary->address.poly) == first->base ? proof : unproved(NULL);
}

// The summary knows less than its members do, and might ask of a launch what they would not.
static bool asks_no_more(Facts *facts, const Needs *needs, const AccessList *all) {
  Map seen = {0};
  ConditionList wanted = {0}, asked = {0};
  needs_collect(facts->arena, needs, &(Map){0}, &wanted);
  EACH (other, *all) {
    while (wanted.count && map_get(&seen, wanted.at[wanted.count - 1])) wanted.count--;
    if (!wanted.count) return true;
    Proof pair = threads_apart(facts, all->at[0], *other);
    if (!pair.holds) return false;
    needs_collect(facts->arena, pair.needs, &seen, &asked);
  }
  return false;
}

static Proof prove_by_summary(Facts *facts, const Atom *base) {
  AccessList all = {0};
  if (!spend(facts, facts->accesses.count)) return unproved(NULL);
  EACH (access, facts->accesses)
    if ((*access)->base == base) PUSH(facts->arena, all, *access);
  if (all.count < LEAST_SUMMARISED) return unproved(NULL);
  Access summary;
  Proof proof = summarise(facts, &all, &summary);
  if (!proof.holds) return proof;
  Proof apart =
      find_overlap(facts, &summary, &summary, all.at[0]->space == IN_SHARED ? SAME_BLOCK : SAME_GRID)
          ->same_thread;
  if (!apart.holds || !asks_no_more(facts, apart.needs, &all)) return unproved(NULL);
  proof_add(facts->arena, &proof, apart);
  proof.needs = needs_flatten(facts->arena, proof.needs);
  return proof;
}

Proof all_threads_apart(Facts *facts, const Atom *base) {
  // A promise of uniqueness is about the two accesses in hand.
  if (!base || facts->promises.unique.count) return unproved(NULL);
  Proof *proof = map_get(&facts->summaries, base);
  if (!proof) {
    proof = NEW(facts->arena, Proof);
    *proof = prove_by_summary(facts, base);
    map_put(facts->arena, &facts->summaries, base, proof);
  }
  return *proof;
}
