#include "memory/motion.h"

#include "memory/ownership.h"

enum { MAX_BETWEEN = 512 };

// Updates of one kind give the same total in any order, whether or not they hit one slot.
static bool order_is_irrelevant(const Access *a, const Access *b) {
  return (only_reads(a) && only_reads(b)) ||
         (a->kind == UPDATE && b->kind == UPDATE && a->operation == b->operation &&
          scalar_type(a->type) == scalar_type(b->type));
}

// Neither orders the other, and outside a loop the load waits for nobody. Enzyme reverses an atomicAdd so.
static bool are_update_and_relaxed_load(const Facts *facts, const Access *update, const Access *load) {
  return update->kind == UPDATE && is_op(load->inst, LLVMLoad) && !LLVMGetVolatile(load->inst) &&
         LLVMGetOrdering(load->inst) == LLVMAtomicOrderingMonotonic && !load->node->loop &&
         !facts->cfg.irreducible;
}

static Proof reorder(Facts *facts, Access *a, Access *b, bool always) {
  if (a->kind == UPDATE && b->kind == BARRIER && get_metadata(b->inst, ORDERS_SCRATCH)) return proved(NULL);
  if ((orders_memory(a) || orders_memory(b)) && !are_update_and_relaxed_load(facts, a, b))
    return unproved("a barrier, fence, call or ordered access is in the way");
  if (order_is_irrelevant(a, b)) return proved(NULL);
  if (always || a->node->loop != b->node->loop) return always_apart(facts, a, b);
  Proof proof = apart_in_thread(facts, a, b);
  // Other threads cannot tell, as the kernel is race-free; except where Enzyme leans on a warp's lockstep.
  if (proof.holds && a->base == b->base && (a->kind == UPDATE || b->kind == UPDATE))
    proof_add(facts->arena, &proof, threads_apart(facts, a, b));
  return proof;
}

Proof always_commute(Facts *facts, Access *a, Access *b) { return reorder(facts, a, b, true); }
Proof commute(Facts *facts, Access *a, Access *b) { return reorder(facts, a, b, false); }

Proof commutes_with_all(Facts *facts, Access *access, const AccessList *others, bool always) {
  Proof proof =
      spend(facts, others->count) ? proved(NULL) : unproved("the kernel is past the analysis budget");
  EACH (other, *others)
    if (proof.holds && *other != access)
      proof_add(facts->arena, &proof, reorder(facts, access, *other, always));
  return proof;
}

static void add_range(Facts *facts, const Node *node, int after, int before, AccessList *into) {
  const AccessList *all = &node_facts(facts, node)->accesses;
  int low = 0;
  for (int high = all->count; low < high;)
    if (facts_of(facts, all->at[(low + high) / 2]->inst)->position > after)
      high = (low + high) / 2;
    else
      low = (low + high) / 2 + 1;
  for (; low < all->count && into->count <= MAX_BETWEEN &&
         facts_of(facts, all->at[low]->inst)->position < before;
       low++)
    PUSH(facts->arena, *into, all->at[low]);
}

bool find_between(Facts *facts, Value from, Value to, AccessList *between) {
  const ValueFacts *first = facts_of(facts, from), *last = facts_of(facts, to);
  add_range(facts, first->node, first->position, first->node == last->node ? last->position : INT32_MAX,
            between);
  if (first->node != last->node) {
    bool backwards = dominates(first->node, last->node);
    NodeList work = {0};
    Map seen = {0};
    map_mark(facts->arena, &seen, first->node);
    map_mark(facts->arena, &seen, last->node);
    PUSH(facts->arena, work, backwards ? last->node : first->node);
    while (work.count && spend(facts, 1)) {
      const Node *node = work.at[--work.count];
      EACH (next, *(backwards ? &node->predecessors : &node->successors)) {
        if (!map_mark(facts->arena, &seen, *next)) continue;
        add_range(facts, *next, 0, INT32_MAX, between);
        PUSH(facts->arena, work, *next);
      }
    }
    add_range(facts, last->node, 0, last->position, between);
  }
  return between->count <= MAX_BETWEEN && spend(facts, between->count);
}

Proof can_sink_to(Facts *facts, Access *access, Value place) {
  AccessList between = {0};
  if (!find_between(facts, access->inst, place, &between))
    return unproved("too many accesses are in the way");
  return commutes_with_all(facts, access, &between, false);
}

AccessList accesses_in(Facts *facts, const Loop *loop) {
  AccessList all = {0};
  EACH (node, loop->nodes)
    EACH (access, node_facts(facts, *node)->accesses) PUSH(facts->arena, all, *access);
  return all;
}

bool is_order_observable(Facts *facts, const Access *update) {
  EACH (each, facts->accesses) {
    const Access *other = *each;
    if (!spend(facts, 1)) return true;
    if (other->kind == BARRIER || get_metadata(other->inst, ADDED_BY_REWRITE)) continue;
    bool is_rival =
        other->kind == OTHER_ATOMIC || (other->kind == UPDATE && !order_is_irrelevant(update, other));
    if (orders_memory(other) || (is_rival && !in_different_objects(facts, update, other))) return true;
  }
  return false;
}
