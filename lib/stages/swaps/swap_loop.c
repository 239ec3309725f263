// A thread may always run from its load of the location to the end of the loop with no other thread in
// between. So if that run leaves f(old) in the location and has no other effect, one atomic f is among the
// things that the loop can do, and may replace it. Runs in which other threads do come between must end the
// same way, which rules out loops that give up or that retry with something else.
//
// The load may stand earlier. What it gives is then a guess, and a wrong one is like another thread's coming
// between, unless the loop decides something by it: then the load must commute with all that it passes.
#include "stages/swaps/swap_loop.h"

#include "memory/motion.h"
#include "memory/ownership.h"
#include "memory/privacy.h"

enum {
  MAX_LEAD_IN = 4,
  MAX_NODES = 16,
  INTERRUPTIONS = 2,
  WORD_PIECES = 2,
  MAX_PASSED = 256,
  MAX_PEELED = 8
};

static bool is_relaxed(const Facts *facts, LLVMAtomicOrdering ordering) {
  return ordering <= LLVMAtomicOrderingMonotonic ||
         (ordering == LLVMAtomicOrderingSequentiallyConsistent && facts->kernel->trusts_seq_cst_is_relaxed);
}

static bool is_relaxed_swap(const Facts *facts, Value inst) {
  return is_op(inst, LLVMAtomicCmpXchg) && !LLVMGetVolatile(inst) &&
         is_relaxed(facts, LLVMGetCmpXchgSuccessOrdering(inst)) &&
         is_relaxed(facts, LLVMGetCmpXchgFailureOrdering(inst));
}

// The p of `ptrtoint p & mask`, where the mask is one of two.
static Value masked_pointer(Value value, int64_t one, int64_t other) {
  int64_t mask = 0;
  if (!is_op(value, LLVMAnd) || !read_constant(operand(value, 1), &mask) || (mask != one && mask != other))
    return NULL;
  return is_op(operand(value, 0), LLVMPtrToInt) ? operand(operand(value, 0), 0) : NULL;
}

// The address of a half, given that of the word that holds it. Halves are aligned, so bit 0 is clear.
static Value half_within(const Facts *facts, Value word) {
  int64_t mask = 0;
  if (starts_with(callee_name(word), "llvm.ptrmask."))
    return read_constant(operand(word, 1), &mask) && (mask | 1) == -3 ? operand(word, 0) : NULL;
  if (is_op(word, LLVMIntToPtr)) {
    Value half = integer_width(operand(word, 0)) == 64 ? masked_pointer(operand(word, 0), -4, -3) : NULL;
    return half && LLVMTypeOf(half) == LLVMTypeOf(word) ? half : NULL;
  }
  if (!is_op(word, LLVMGetElementPtr) || LLVMGetNumOperands(word) != 2 ||
      LLVMABISizeOfType(facts->layout, LLVMGetGEPSourceElementType(word)) != 1)
    return NULL;
  Value back = operand(word, 1);
  bool rounds_down = is_op(back, LLVMSub) && LLVMIsNull(operand(back, 0)) &&
                     masked_pointer(operand(back, 1), 2, 3) == operand(word, 0);
  return rounds_down ? operand(word, 0) : NULL;
}

static void depend(SwapRegion *region, SwapLoop *loop, Value inst) {
  if (map_mark(region->facts->arena, &region->dependent, inst))
    PUSH(region->facts->arena, loop->dependent, inst);
}

static bool note_seed(SwapRegion *region, SwapLoop *loop, const Access *swap, const Access *load) {
  Arena *arena = region->facts->arena;
  int64_t bytes = 0;
  if (!is_op(load->inst, LLVMLoad) || LLVMGetOrdering(load->inst) > LLVMAtomicOrderingMonotonic ||
      !poly_is_constant(poly_sub(arena, load->address.poly, swap->address.poly), &bytes) || bytes < 0 ||
      bytes % PIECE_BYTES || bytes > swap->size - load->size || load->size < PIECE_BYTES)
    return false;
  int offset = (int)bytes / PIECE_BYTES;
  map_put(arena, &region->seeds, load->inst, arena_copy(arena, &offset, sizeof offset));
  if (load->pointer != swap->pointer)
    loop->needs =
        needs_union(arena, loop->needs, needs_union(arena, load->address.needs, swap->address.needs));
  return true;
}

// Takes the access into the region if it is a swap or a load of the location.
static bool take(SwapRegion *region, SwapLoop *loop, const Access *swap, const Access *access) {
  bool is_swap = is_relaxed_swap(region->facts, access->inst) && access->pointer == swap->pointer &&
                 access->type == swap->type;
  if (!is_swap && !note_seed(region, loop, swap, access)) return false;
  if (is_swap && access != swap) PUSH(region->facts->arena, loop->swaps, access->inst);
  depend(region, loop, access->inst);
  return true;
}

static bool is_between(const SwapLoop *loop, const Node *node) {
  EACH (each, loop->nodes)
    if (*each == node) return true;
  return false;
}

// Lists the nodes in the graph's order. Returns false unless they are few, and entered from `first` alone.
static bool find_nodes(Facts *facts, SwapLoop *loop) {
  Node *from = loop->first;
  for (int next = 0; from; from = next < loop->nodes.count ? loop->nodes.at[next++] : NULL) {
    if (!is_op(terminator_of(from), LLVMBr) ||
        (int)LLVMGetNumSuccessors(terminator_of(from)) != from->successors.count)
      return false;
    EACH (to, from->successors) {
      if (*to == loop->exit || is_between(loop, *to)) continue;
      if (*to == loop->first || !dominates(loop->first, *to) || loop->nodes.count == MAX_NODES) return false;
      PUSH(facts->arena, loop->nodes, *to);
    }
  }
  Node **nodes = loop->nodes.at;
  for (int i = 0; i < loop->nodes.count; i++)
    for (int at = i; at && nodes[at]->index < nodes[at - 1]->index; at--) {
      Node *earlier = nodes[at];
      nodes[at] = nodes[at - 1];
      nodes[at - 1] = earlier;
    }
  EACH (node, loop->nodes)
    EACH (before, (*node)->predecessors)
      if (*before != loop->first && !is_between(loop, *before)) return false;
  return true;
}

static void find_roots(SwapRegion *region, SwapLoop *loop, const Access *swap) {
  // Going back through `first`, other loads may stand among the seeds but not after a swap.
  const AccessList *lead = &node_facts(region->facts, loop->first)->accesses;
  bool has_passed_load = false;
  for (int i = lead->count - 1; i >= 0; i--) {
    if (has_passed_load && !is_op(lead->at[i]->inst, LLVMLoad)) break;
    if (take(region, loop, swap, lead->at[i])) continue;
    if (lead->at[i]->kind != LOAD) break;
    has_passed_load = true;
  }
  EACH (node, loop->nodes) {
    EACH_PHI (phi, (*node)->block) depend(region, loop, phi);
    EACH (access, node_facts(region->facts, *node)->accesses) take(region, loop, swap, *access);
  }
  PUSH(region->facts->arena, loop->swaps, swap->inst);
}

// A first attempt or test may have been peeled from the loop, into `first`.
static bool feeds_attempt(SwapRegion *region, const SwapLoop *loop, Value inst, int depth) {
  if (values_contain(&loop->swaps, inst) || inst == terminator_of(loop->first)) return true;
  if (!depth || node_of(region->facts, inst) != loop->first || !bridge_is_pure(inst) ||
      !spend(region->facts, 1))
    return false;
  EACH_USE (use, inst)
    if (feeds_attempt(region, loop, LLVMGetUser(use), depth - 1)) return true;
  return false;
}

static bool lend(SwapRegion *region, SwapLoop *loop, Value value) {
  map_mark(region->facts->arena, &region->dependent, value);
  EACH_USE (use, value) {
    Value user = LLVMGetUser(use);
    bool is_inside = is_between(loop, node_of(region->facts, user));
    if (!is_inside && is_op(user, LLVMBitCast)) {
      if (!lend(region, loop, user)) return false;
    } else if (!map_get(&region->dependent, user) &&
               (is_inside || feeds_attempt(region, loop, user, MAX_PEELED))) {
      if (!bridge_is_pure(user)) return false;
      depend(region, loop, user);
    }
  }
  return true;
}

// A load before the region, such as one that the loops on both sides of a branch share. It stays for as long
// as anything else uses it. Returns NULL if there is none.
static Access *borrow_seed(SwapRegion *region, SwapLoop *loop, const Access *swap) {
  int passed = 0;
  for (const Node *node = loop->first; node && passed++ < MAX_PASSED;
       node = node->index ? node->dominator : NULL) {
    const AccessList *all = &node_facts(region->facts, node)->accesses;
    for (int i = all->count - 1; i >= 0 && passed++ < MAX_PASSED; i--)
      if (is_used(all->at[i]->inst) && note_seed(region, loop, swap, all->at[i]))
        return lend(region, loop, all->at[i]->inst) ? all->at[i] : NULL;
  }
  return NULL;
}

// That the seed could as well be loaded at the end of `first`.
static bool is_fresh(Facts *facts, SwapLoop *loop, Access *seed) {
  AccessList between = {0};
  if (seed->node->loop != loop->first->loop ||
      !find_between(facts, seed->inst, terminator_of(loop->first), &between))
    return false;
  Access load = *seed;
  load.kind = LOAD;
  Proof proof = proved(loop->needs);
  EACH (other, between)
    if (!values_contain(&loop->swaps, (*other)->inst) &&
        !proof_add(facts->arena, &proof, commute(facts, &load, *other)))
      return false;
  loop->needs = proof.needs;
  return true;
}

// What depends on the location must have no effect, and no use after the loop.
static SwapVerdict find_dependent(SwapRegion *region, SwapLoop *loop) {
  for (int i = 0; i < loop->dependent.count; i++)
    EACH_USE (use, loop->dependent.at[i]) {
      Value user = LLVMGetUser(use);
      const Node *node = node_of(region->facts, user);
      if (node != loop->first && !is_between(loop, node)) return OLD_VALUE_IS_USED;
      if (map_get(&region->dependent, user) || is_op(user, LLVMBr)) continue;
      if (is_op(user, LLVMPHI) || !bridge_is_pure(user)) return NO_ACCUMULATION;
      depend(region, loop, user);
    }
  return ACCUMULATES;
}

static bool find_hoisted(SwapRegion *region, SwapLoop *loop) {
  Facts *facts = region->facts;
  EACH (node, loop->nodes)
    EACH_INST (inst, (*node)->block) {
      if (map_get(&region->dependent, inst) || is_op(inst, LLVMBr)) continue;
      const Access *access = access_of(facts, inst);
      bool runs_first = surely_reaches(loop->first, *node);
      EACH (swap, loop->swaps) runs_first &= available_at(facts, inst, *swap);
      if (!bridge_is_speculatable(inst) &&
          !(runs_first && (access ? access->kind == LOAD : bridge_is_pure(inst))))
        return false;
      PUSH(facts->arena, loop->hoisted, inst);
    }
  EACH_PHI (phi, loop->exit->block) {
    Value result = incoming_from(phi, loop->first->block);
    EACH (node, loop->nodes) {
      Value here = incoming_from(phi, (*node)->block);
      if (here && result && here != result) return false;
      if (here) result = here;
    }
  }
  return !map_get(&region->dependent, region->word);
}

// Reads adjacent fields, each combined with an operand in the same way, amid pieces that stay as they were.
static bool read_fields(SwapRegion *region, const Bits *location, SwapLoop *loop) {
  Bits old = content_of(region, 0);
  loop->count = 0;
  for (int at = 0, count = 1; at < location->count; at += count) {
    const Symbol *symbol = location->pieces[at].symbol;
    count = 1;
    if (symbol == old.pieces[at].symbol && location->pieces[at].at == at) continue;
    if (!symbol || symbol->kind != COMBINATION || symbol->age || symbol->offset != at) return false;
    count = float_width(symbol->operand.type) / PIECE_BITS;
    for (int i = 0; i < count; i++)
      if (location->pieces[at + i].symbol != symbol || location->pieces[at + i].at != i) return false;
    if (!loop->count) {
      loop->offset = at * PIECE_BYTES;
      loop->operation = symbol->operation;
    } else if (symbol->operation != loop->operation || symbol->operand.type != loop->operands[0].type ||
               at != loop->count * count) {
      return false;
    }
    loop->operands[loop->count++] = symbol->operand;
  }
  return loop->count == 1 ||
         (loop->count && loop->count * float_width(loop->operands[0].type) == location->count * PIECE_BITS);
}

typedef enum { KEEPS, TAKES, EITHER, NEITHER } Choice;

// Whether the location ends with its old value or with the compared operand.
static Choice read_choice(SwapRegion *region, const Bits *location, Relation relation) {
  Bits old = content_of(region, 0), replaced = content_with_operand(region);
  SwapLoop fields = {0};
  if (same_bits(location, &old)) return KEEPS;
  if (same_bits(location, &replaced)) return TAKES;
  if (!read_fields(region, location, &fields) || fields.count != 1 || fields.operation == SUM ||
      !same_operand(fields.operands[0], region->compared) ||
      fields.offset != region->compared_offset * PIECE_BYTES)
    return NEITHER;
  if (relation == TIED || relation == BOTH_ARE_NAN) return EITHER;
  return relation == OLD_IS_NAN || relation == (fields.operation == MAXNUM ? ABOVE : BELOW) ? TAKES : KEEPS;
}

static bool read_comparisons(SwapRegion *region, const Bits locations[RELATIONS], SwapLoop *loop) {
  Choice choices[RELATIONS];
  for (Relation relation = ABOVE; relation < RELATIONS; relation++) {
    choices[relation] = read_choice(region, &locations[relation], relation);
    if (choices[relation] == NEITHER) return false;
  }
  bool is_minimum = choices[BELOW] == TAKES, replaces_nan = choices[OLD_IS_NAN] == TAKES;
  if (choices[ABOVE] == choices[BELOW] || (choices[TIED] == EITHER && !replaces_nan)) return false;
  static const Operation maxima[][2] = {[KEEPS] = {GREATER, GREATER_OR_NAN},
                                        [TAKES] = {AT_LEAST, AT_LEAST_OR_NAN},
                                        [EITHER] = {MAXNUM, MAXNUM}};
  Operation maximum = maxima[choices[TIED]][replaces_nan];
  loop->operation = is_minimum ? traits_of(maximum).opposite : maximum;
  loop->stores_nan = choices[NEW_IS_NAN] == TAKES;
  loop->count = 1;
  loop->operands[0] = region->compared;
  loop->offset = region->compared_offset * PIECE_BYTES;
  return true;
}

// A loop that finds its new value to be the old one may leave either in the location.
static bool ends_with(SwapRegion *region, Scenario scenario, const Bits *location) {
  Outcome outcome;
  Bits old = content_of(region, 0);
  if (!run_attempt(region, scenario, &outcome)) return false;
  bool may_differ = scenario.is_unchanged && outcome.asked.count;
  return same_bits(&outcome.location, location) ||
         (may_differ && (same_bits(location, &old) || same_bits(location, &outcome.asked)) &&
          (same_bits(&outcome.location, &old) || same_bits(&outcome.location, &outcome.asked)));
}

static bool read_operation(SwapRegion *region, int phase, SwapLoop *loop) {
  Bits locations[RELATIONS], old = content_of(region, 0);
  region->compared = (Operand){0};
  int relations = 1;
  for (int relation = 0; relation < relations; relation++) {
    Outcome outcome;
    if (!run_attempt(region, (Scenario){.phase = phase, .relation = (Relation)relation}, &outcome))
      return false;
    locations[relation] = outcome.location;
    if (region->compared.value) relations = RELATIONS;
  }
  Scenario scenario = {.phase = phase, .stale_relation = same_bits(&locations[ABOVE], &old) ? BELOW : ABOVE};
  for (int relation = 0; relation < relations; relation++)
    for (int variant = 1; variant < 2 * (INTERRUPTIONS + 1); variant++) {
      scenario.relation = (Relation)relation;
      scenario.is_unchanged = variant % 2;
      scenario.interruptions = variant / 2;
      if (!ends_with(region, scenario, &locations[relation])) return false;
    }
  if (!region->compared.value) return read_fields(region, &locations[0], loop);
  return relations == RELATIONS && read_comparisons(region, locations, loop);
}

// Whichever half of the word the address names, that half gets the same update.
static bool read_half_operation(SwapRegion *region, SwapLoop *loop) {
  SwapLoop upper = {0};
  loop->pointer = region->half;
  return read_operation(region, 0, loop) && read_operation(region, PIECE_BYTES, &upper) && loop->count == 1 &&
         upper.count == 1 && !loop->offset && upper.offset == PIECE_BYTES &&
         loop->operation == upper.operation && loop->stores_nan == upper.stores_nan &&
         same_operand(loop->operands[0], upper.operands[0]);
}

SwapVerdict read_swap_loop(Facts *facts, const Access *swap, SwapLoop *loop) {
  if (!is_relaxed_swap(facts, swap->inst)) return SWAP_IS_ORDERED;
  const Loop *retry = swap->node->loop;
  if (!retry || swap->size < PIECE_BYTES || swap->size > MAX_PIECES * PIECE_BYTES ||
      (int)LLVMGetAlignment(swap->inst) < swap->size)
    return NO_ACCUMULATION;
  Node *first = retry->header->dominator;
  for (int lead_in = 0; lead_in < MAX_LEAD_IN && first; lead_in++, first = first->dominator) {
    if (first->loop != retry->parent) break;
    Node *exit = first->follower;
    while (exit && (loop_contains(retry, exit) || (dominates(first, exit) && dominates(exit, retry->header))))
      exit = exit->follower;
    *loop = (SwapLoop){.first = first, .exit = exit, .pointer = swap->pointer};
    if (!exit || exit == first || !find_nodes(facts, loop) || !is_between(loop, swap->node)) continue;
    SwapRegion region = {facts, first, exit, swap->pointer, .count = swap->size / PIECE_BYTES};
    if (region.count == WORD_PIECES) region.half = half_within(facts, swap->pointer);
    find_roots(&region, loop, swap);
    Access *early = NULL;
    if (!region.seeds.count && !(early = borrow_seed(&region, loop, swap))) continue;
    SwapVerdict verdict = find_dependent(&region, loop);
    if (verdict != ACCUMULATES) return verdict;
    if (find_hoisted(&region, loop) &&
        (region.half ? read_half_operation(&region, loop) : read_operation(&region, 0, loop)) &&
        (!early || !region.looks_at_values || is_fresh(facts, loop, early)))
      return ACCUMULATES;
  }
  return NO_ACCUMULATION;
}

// Updates with one operation commute field by field. A plain access cannot run beside the update in a
// race-free kernel; but one through the same base, with no barrier in between, is not trusted to know that.
Proof may_tear(Facts *facts, Access *update, Operation operation, const Map *converted) {
  if (update->space == IN_LOCAL) return proved(NULL);
  if (!facts->kernel->is_launched) return unproved("the function's callers are unknown");
  if (is_concurrent(facts, update)) return unproved("other launches may use the same location");
  Proof proof = proved(NULL);
  EACH (each, facts->accesses) {
    Access *other = *each;
    const Operation *becomes = map_get(converted, other->inst);
    if (other == update || other->kind == FENCE || other->kind == BARRIER) continue;
    if (becomes || other->kind == UPDATE) {
      if ((becomes ? *becomes : other->operation) == operation) continue;
    } else if (is_plain_access(other) && (other->base != update->base || !(other->phases & update->phases))) {
      continue;
    }
    if (!proof_add(facts->arena, &proof, threads_apart(facts, update, other)))
      return unproved("another access may see the location half updated");
  }
  return proof;
}
