// Lets the threads that share a slot combine their operands, so that one of them updates it.
//
// Each update moves down to a meeting place, past accesses that it commutes with; it is never moved past a
// barrier or fence. There the lanes compare whole keys at run time, so a wrong guess at the pattern costs
// only time. The sum goes on through shared memory only at a place that the whole block reaches together: the
// kernel's one return, or one of its barriers, and only if no thread can leave before a barrier.
//
//   if (c) atomicrmw fadd p, v;  ...
//   =>  s = c ? v : -0.0;  ...  s = the sum of s over the threads that have p;
//       if (first of them && s is not -0.0) atomicrmw fadd p, s
//
// stages/reduce/sum.c writes that code.
#include "stage/stage.h"

#include "index/index.h"
#include "memory/motion.h"
#include "memory/ownership.h"
#include "memory/privacy.h"
#include "memory/sharing.h"
#include "stages/activity/activity.h"
#include "stages/reduce/block_plan.h"
#include "stages/reduce/sum.h"
#include "target/costs.h"

typedef struct {
  SumPlan plan;
  const Needs *needs;
} Place;

typedef struct {
  Planner *planner;
  Facts *facts;
  LIST(Place *) places;
  Map by_inst;
  bool may_meet_as_block;
  int groups, scratch_left;
} State;

static bool is_lane_remainder(const Atom *atom, const void *unused) {
  (void)unused;
  return atom->kind == ATOM_REMAINDER && (atom->sources & FROM_LANE) && !(atom->sources & FROM_MEMORY) &&
         poly_range(atom->right).min < WARP_SIZE;
}

// Returns false if threads are not expected to share the slot.
static bool guess_pattern(Facts *facts, Access *access, KeyPattern *pattern) {
  const Poly *address = access->address.poly;
  if (lanes_share(access)) {
    *pattern = SAME_IN_WARP;
    return !has_one_id(facts, access, THREAD_ID);
  }
  if (lane_stride(facts, access)) {
    *pattern = SAME_IN_COLUMN;
    return is_same_in_column(facts, address);
  }
  *pattern = poly_any(address, is_lane_remainder, NULL) ? REPEATING : IN_RUNS;
  return !has_one_id(facts, access, THREAD_ID) && !threads_apart(facts, access, access).holds;
}

// The end of the trip, if no way out of the loop comes first.
static Value trip_end(const Access *access) {
  const Node *latch = access->node->loop ? access->node->loop->latch : NULL;
  return latch && surely_follows(latch, access->node) ? terminator_of(latch) : NULL;
}

static Value after_updates(Facts *facts, const Access *access) {
  const AccessList *all = &node_facts(facts, access->node)->accesses;
  int next = access->index;
  while (next < all->count && all->at[next]->kind == UPDATE) next++;
  return next < all->count ? all->at[next]->inst : terminator_of(access->node);
}

static bool fits_group(const Group *group, const Access *access, const Poly *key, KeyPattern pattern) {
  const Access *first = group->members.at[0];
  int most = pattern == SAME_IN_COLUMN ? MAX_COLUMN_SLOTS : MAX_SUMMED_SLOTS;
  // Keyed groups are skipped as a whole when idle, so their members must run together.
  return (group->members.count + 1) * ((access->size + 3) / 4) <= most && group->pattern == pattern &&
         poly_equal(group->key, key) && first->operation == access->operation &&
         bridge_same_operation(first->inst, access->inst) && first->space == access->space &&
         !get_metadata(first->inst, INDIVISIBLE) == !get_metadata(access->inst, INDIVISIBLE) &&
         (pattern < IN_RUNS || first->node == access->node);
}

static void join_group(State *s, Place *place, Access *access, KeyPattern pattern) {
  Facts *facts = s->facts;
  Arena *arena = facts->arena;
  const Poly *part = poly_steady_part(arena, access->address.poly, FIXED),
             *key = poly_sub(arena, access->address.poly, part);
  bool is_computable = can_expand_at(facts, key, place->plan.place);
  if (pattern == SAME_IN_WARP &&
      (poly_is_zero(key) || (place->plan.has_whole_block && is_computable && poly_varies(key) <= PER_BLOCK)))
    pattern = SAME_IN_BLOCK;
  Group *group = NULL;
  EACH (old, place->plan.groups)
    if (fits_group(old, access, key, pattern)) group = old;
  bool runs = dominates(access->node, node_of(facts, place->plan.place));
  if (!group) {
    s->groups++;
    PUSH(arena, place->plan.groups,
         (Group){.key = key,
                 .pattern = pattern,
                 .key_is_saved = !is_computable || pattern >= IN_RUNS,
                 .all_run = true});
    group = &place->plan.groups.at[place->plan.groups.count - 1];
  }
  group->all_run &= runs;
  PUSH(arena, group->members, access);
  PUSH(arena, group->parts, part);
  // In order of address, so that the lanes' one atomic coalesces.
  for (int i = group->members.count - 1; i > 0; i--) {
    const Poly *step = poly_sub(arena, part, group->parts.at[i - 1]);
    if (!step || !step->count || step->terms[0].coefficient > 0) break;
    group->members.at[i] = group->members.at[i - 1];
    group->parts.at[i] = group->parts.at[i - 1];
    group->members.at[i - 1] = access;
    group->parts.at[i - 1] = part;
  }
}

static void place_update(State *s, Access *access, KeyPattern pattern) {
  Facts *facts = s->facts;
  if (s->groups >= MAX_SUMMED_GROUPS) {
    refuse(s->planner, access->inst, "budget",
           "stays atomic: the kernel already has %d warp sums, the most that one gets", MAX_SUMMED_GROUPS)
        ->is_contended = lanes_share(access);
    return;
  }
  Value whole = s->may_meet_as_block ? block_meeting(facts, access) : NULL;
  Value candidates[] = {whole, trip_end(access), terminator_of(access->node), after_updates(facts, access),
                        LLVMGetNextInstruction(access->inst)};
  for (int i = 0; i < COUNT_OF(candidates); i++) {
    Value inst = candidates[i];
    if (pattern == SAME_IN_COLUMN && (i || !inst || !can_expand_at(facts, access->address.poly, inst)))
      return;
    Proof proof = inst ? can_sink_to(facts, access, inst) : unproved(NULL);
    if (!proof_add(facts->arena, &proof, proved(access->address.needs)) || !can_rely_on(s->planner, proof))
      continue;
    Place *place = map_get(&s->by_inst, inst);
    if (!place) {
      place = arena_copy(facts->arena, &(Place){{inst, inst == whole}}, sizeof(Place));
      map_put(facts->arena, &s->by_inst, inst, place);
      PUSH(facts->arena, s->places, place);
    }
    place->needs = needs_union(facts->arena, place->needs, proof.needs);
    join_group(s, place, access, pattern);
    return;
  }
}

static void give_scratch(State *s, Group *group) {
  int slots = group->members.count, bytes = slots * group->members.at[0]->size;
  // Only the key of a warp's first lane goes on, and a bare remainder gives that to no more lanes than any
  // other.
  if (group->pattern == REPEATING && !comes_in_runs(group->key) && !(poly_sources(group->key) & FROM_MEMORY))
    return;
  bytes = group->pattern == SAME_IN_COLUMN
              ? bytes * MAX_BLOCK_SIZE
              : (bytes + (group->pattern == SAME_IN_BLOCK ? 0 : 8)) * MAX_WARPS + 2 * SCRATCH_ALIGNMENT;
  group->uses_scratch = bytes <= s->scratch_left;
  if (group->uses_scratch) s->scratch_left -= bytes;
}

static void describe_group(const Group *group, bool in_loop, Decision *decision) {
  if (group->pattern >= IN_RUNS) {
    decision->rewrite = "match";
    decision->text = "combined with the other threads that turn out to have the same address";
  } else if (group->uses_scratch) {
    decision->rewrite = "block-sum";
    decision->text = group->pattern == SAME_IN_COLUMN
                         ? "summed down the block's columns, with one atomic for each"
                         : "summed across the block, with one atomic for all its threads";
  } else {
    decision->text = in_loop && group->members.count > 1
                         ? "summed across the warp, several slots at a time, with one coalesced atomic"
                         : "summed across the warp, with one atomic for all its lanes";
  }
}

static bool is_often_zero(const State *s, const Group *group) {
  EACH (member, group->members)
    if ((*member)->operation != SUM || !float_width((*member)->type) ||
        chance_of_zero(s->facts, value_of(*member)) < SKIP_SUM_PERCENT)
      return false;
  return !group->uses_scratch && is_switched_on(s->planner->options, "skip-zero");
}

// Some axis of the grid leaves the key as it is, so its blocks all contend.
static bool is_shared_by_blocks(const Facts *facts, const Poly *key) {
  unsigned sources = poly_sources(key), axes = sources & FROM_BLOCK,
           used = facts->used_registers & FROM_BLOCK;
  return sources == axes && (!axes || (used & ~axes));
}

// A class or a material, or a channel such as i % 3. Their tables are often tiny.
static bool is_plain_key(const Poly *key) {
  if (key->count != 1 || key->terms[0].degree != 1) return false;
  const Atom *atom = key->terms[0].factors[0];
  if (atom->kind == ATOM_REMAINDER && !comes_in_runs(key)) return true;
  return atom->kind == ATOM_VALUE && is_op(atom->value, LLVMLoad);
}

static bool can_anchor(Arena *arena, const Group *group) {
  for (int i = 1; i < group->members.count; i++)
    if (group->members.at[i]->base != group->members.at[0]->base ||
        !poly_sub(arena, group->parts.at[i], group->parts.at[0]))
      return false;
  return group->all_run && !group->uses_scratch;
}

// The first decision carries the plan; the others only tell of their groups.
static void decide_place(State *s, Place *place) {
  SumPlan *plan = &place->plan;
  if (!can_rely_on(s->planner, proved(place->needs))) return;
  bool in_loop = node_of(s->facts, plan->place)->loop;
  int kept = 0;
  EACH (group, plan->groups) {
    if (plan->has_whole_block) give_scratch(s, group);
    if (group->uses_scratch || group->pattern != SAME_IN_COLUMN) plan->groups.at[kept++] = *group;
  }
  plan->groups.count = kept;
  EACH (group, plan->groups) {
    Decision *decision =
        decide(s->planner, proved(place->needs), NULL, group == plan->groups.at ? plan : NULL, "%s", "");
    describe_group(group, in_loop, decision);
    bool is_walked = in_loop && is_shared_by_blocks(s->facts, group->key);
    if (is_walked) group->common_bytes = MAX_TABLE_BYTES;
    if (group->pattern >= IN_RUNS && is_plain_key(group->key)) group->common_bytes = KEYED_HEAD_BYTES;
    // In a loop a saved key is the faster one to match (ray-march).
    group->is_anchored = can_anchor(s->facts->arena, group) && !(in_loop && group->pattern >= IN_RUNS);
    group->key_is_saved &= !group->is_anchored;
    EACH (member, group->members) group->keeps_order |= is_order_observable(s->facts, *member);
    group->is_often_zero = is_often_zero(s, group);
    if (group->is_often_zero)
      decision->text = arena_format(s->facts->arena, "%s, skipped when all add zero", decision->text);
    decision->ends_contention = true;
    decision->is_for_fallback_too =
        is_walked || (group->pattern >= IN_RUNS && group->members.count >= LEAST_FALLBACK_SLOTS);
    EACH (member, group->members) PUSH(s->facts->arena, decision->subjects, (*member)->inst);
  }
}

static void plan_sums(Planner *planner) {
  State s = {.planner = planner, .facts = planner->facts};
  if (!has_warp_instructions(s.facts)) return;
  s.may_meet_as_block = is_switched_on(planner->options, "block-sum") && can_threads_wait(s.facts);
  EACH (each, s.facts->accesses) {
    Access *access = *each;
    KeyPattern pattern = IN_RUNS;
    if (access->kind != UPDATE || access->space == IN_LOCAL || access->size > VECTOR_BYTES ||
        (access->size & (access->size - 1)))
      continue;
    if (get_metadata(access->inst, RARE) || out_of_budget(s.facts) ||
        !guess_pattern(s.facts, access, &pattern))
      continue;
    if (pattern < IN_RUNS || is_switched_on(planner->options, "match")) place_update(&s, access, pattern);
  }
  if (s.places.count) s.scratch_left = room_for_scratch(s.facts, MAX_SCRATCH_BYTES);
  EACH (place, s.places) decide_place(&s, *place);
}

const Stage warp_sum_stage = {
    .name = "warp-sum",
    .purpose = "sum shared slots across threads at all",
    .plan = plan_sums,
    .apply = apply_sums,
    .traits = REGROUPS | GROWS | FALLBACK,
    .tidy = USUAL_TIDY,
};
