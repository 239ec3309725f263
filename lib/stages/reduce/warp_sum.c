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

#include "guard/describe.h"
#include "index/index.h"
#include "index/pressure.h"
#include "memory/broadcast.h"
#include "memory/clamps.h"
#include "memory/motion.h"
#include "memory/own_sums.h"
#include "memory/ownership.h"
#include "memory/privacy.h"
#include "memory/sharing.h"
#include "stages/activity/activity.h"
#include "stages/reduce/block_plan.h"
#include "stages/reduce/lookup.h"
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
  AccessList stores;
  Choice choice;     // under which the update in hand is expected to be shared
  bool is_broadcast; // and then by all lanes, though it is private otherwise
  bool may_meet_as_block, is_folded;
  int groups, scratch_left;
  int pressure; // one more than value_pressure, once that is known
} State;

// In a race-free kernel, a slot that the thread also stores to between the same barriers is its own.
static bool is_also_stored(const State *s, const Access *update) {
  EACH (store, s->stores)
    if (spend(s->facts, 1) && same_slot(*store, update) && (*store)->phases == update->phases &&
        dominates((*store)->node, update->node))
      return true;
  return false;
}

static bool may_lanes_share(const State *s, Access *access, Variation variation) {
  Facts *facts = s->facts;
  if (variation == STRIDE || has_one_id(facts, access, THREAD_ID)) return false;
  // Only the lanes at a clamped stencil's edge share a slot.
  if (count_clamped_neighbours(facts, access)) return false;
  return variation == SAME || (!is_also_stored(s, access) && !threads_apart(facts, access, access).holds);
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

static bool has_same_key(Facts *facts, const Access *access, const Access *other) {
  return spend(facts, 1) && other->kind == UPDATE &&
         poly_equal(sharing_of(facts, other)->key, sharing_of(facts, access)->key);
}

// Just after the last update of the block that has the same key, or the last that one sum has room for.
static Value after_same_key(Facts *facts, const Access *access) {
  const Access *last = access;
  int words = 0;
  EACH (other, node_facts(facts, access->node)->accesses) {
    if (!has_same_key(facts, access, *other)) continue;
    int own = ((*other)->size + 3) / 4;
    if (words + own > MAX_SUMMED_SLOTS && (*other)->index > access->index) break;
    words = words + own > MAX_SUMMED_SLOTS ? own : words + own;
    last = *other;
  }
  return LLVMGetNextInstruction(last->inst);
}

// Whether so many slots follow from the key, among those accesses of the same loop.
static bool has_slots(Facts *facts, const Access *access, const AccessList *others, int least) {
  int slots = 0;
  EACH (other, *others) {
    slots += (*other)->node->loop == access->node->loop && has_same_key(facts, access, *other);
    if (slots >= least) return true;
  }
  return false;
}

static bool is_worth_a_vote(Facts *facts, const Access *access, const AccessList *others) {
  return has_slots(facts, access, others, LEAST_REJOINED_SLOTS);
}

// The copies that a batch makes of one update are no record.
static bool is_in_record(Facts *facts, const Access *access) {
  EACH (other, node_facts(facts, access->node)->accesses)
    if (get_metadata((*other)->inst, SITES) != get_metadata(access->inst, SITES) &&
        has_same_key(facts, access, *other))
      return true;
  return false;
}

// In a kernel that spills anyway, so would the values that are live across a match.
static bool is_worth_a_match(State *s, const Access *access) {
  Facts *facts = s->facts;
  if (!is_switched_on(s->planner->options, "match")) return false;
  // Few of those lanes meet, which pays only for a record.
  if (is_displaced_column(facts, access) && !is_in_record(facts, access)) return false;
  // The author has taken out the sharing that a probe would look for.
  Terms terms = terms_of(facts, access->inst);
  bool flushes_tile = terms.shared_loads && !(poly_sources(access->address.poly) & FROM_MEMORY);
  if (is_own_sum(terms) || flushes_tile) return false;
  if (!s->pressure) s->pressure = 1 + value_pressure(facts->function);
  return s->pressure - 1 <= MOST_REGISTERS ||
         has_slots(facts, access, &node_facts(facts, access->node)->accesses, LEAST_LONG_RECORD_SLOTS);
}

static bool is_skipped_by_data(Facts *facts, const Node *node) {
  if (node->predecessors.count != 1) return false;
  unsigned sources = facts_of(facts, terminator_of(node->dominator))->sources;
  return (sources & FROM_MEMORY) && (sources & FROM_LANE);
}

// Without a root, one member's pointer gives the key, and the others' offsets must be multiples of its own.
static bool follows_from(Arena *arena, const Group *group, const Access *access) {
  const Poly *offset = varying_part(arena, access);
  if (group->root || poly_equal(offset, group->offset)) return true;
  return group->run_together && access->node == group->anchor->node && !base_of(offset) &&
         !base_of(group->offset) &&
         (poly_divide_exactly(arena, offset, group->offset) ||
          poly_divide_exactly(arena, group->offset, offset));
}

static bool has_one_offset(Arena *arena, const Group *group) {
  EACH (member, group->members)
    if (!group->root && !poly_equal(varying_part(arena, *member), group->offset)) return false;
  return true;
}

static bool fits_group(Facts *facts, const Group *group, const Access *access) {
  const Access *anchor = group->anchor;
  return (group->members.count + 1) * ((access->size + 3) / 4) <= MAX_SUMMED_SLOTS &&
         poly_equal(sharing_of(facts, anchor)->key, sharing_of(facts, access)->key) &&
         sharing_of(facts, access)->root == group->root && anchor->operation == access->operation &&
         bridge_same_operation(anchor->inst, access->inst) && anchor->space == access->space &&
         !get_metadata(anchor->inst, INDIVISIBLE) == !get_metadata(access->inst, INDIVISIBLE) &&
         (anchor->node == access->node ||
          (group->variation == SAME && has_one_offset(facts->arena, group))) &&
         follows_from(facts->arena, group, access);
}

static Group *start_group(State *s, Place *place, const Access *access, Variation variation) {
  Facts *facts = s->facts;
  const Poly *offset = varying_part(facts->arena, access);
  // A key that is not expected to be the same would be anything in an idle lane.
  bool is_computable = variation == SAME && can_expand_at(facts, offset, place->plan.place);
  bool is_uniform = poly_is_zero(offset) ||
                    (place->plan.has_whole_block && is_computable && poly_varies(offset) <= PER_BLOCK);
  s->groups++;
  PUSH(facts->arena, place->plan.groups,
       (Group){.root = sharing_of(facts, access)->root,
               .offset = offset,
               .anchor = access,
               .variation = variation,
               .run = sharing_of(facts, access)->axes[THREAD_ID].run,
               .pays_if = s->choice.condition,
               .is_broadcast = s->is_broadcast,
               .is_uniform = is_uniform,
               .is_computable = is_computable,
               .all_run = true,
               .run_together = true});
  return &place->plan.groups.at[place->plan.groups.count - 1];
}

static void join_group(State *s, Place *place, Access *access, Variation variation) {
  Facts *facts = s->facts;
  Arena *arena = facts->arena;
  Group *group = NULL;
  EACH (old, place->plan.groups)
    if (old->pays_if == s->choice.condition && fits_group(facts, old, access)) group = old;
  if (!group) group = start_group(s, place, access, variation);
  const Poly *part = poly_steady_part(arena, access->address.poly, FIXED),
             *offset = varying_part(arena, access);
  if (!group->root && offset->count && !poly_divide_exactly(arena, offset, group->offset)) {
    group->anchor = access;
    group->offset = offset;
  }
  group->all_run &= dominates(access->node, node_of(facts, place->plan.place));
  group->run_together = group->all_run || (group->run_together && access->node == group->anchor->node);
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

// Whether the operands of the shared slots from one instruction to another fit so many registers.
static bool can_all_wait(Facts *facts, Value from, Value place, int registers) {
  AccessList between = {0};
  if (!find_between(facts, from, place, &between)) return false;
  EACH (other, between)
    if ((*other)->kind == UPDATE && lanes_share(*other)) registers -= ((*other)->size + 3) / 4;
  return registers >= 0;
}

// The end of the widest branch around the access whose updates make one sum, as a trip of an unrolled loop.
static Value reunion(Facts *facts, const Access *access) {
  Value place = NULL;
  for (const Node *fork = access->node->dominator; fork && fork->loop == access->node->loop;
       fork = fork->dominator) {
    const Node *end = next_on_trip(fork);
    if (!end || !is_in_region(access->node, fork, end)) continue;
    if (!can_all_wait(facts, terminator_of(fork), first_after_phis(end->block), MAX_SUMMED_SLOTS)) break;
    place = first_after_phis(end->block);
  }
  return place;
}

// Lanes that are expected to agree meet as late as they can, where most are present and most slots have come
// together. Keys from data seldom agree, so those updates stay where they are unless a large record is at
// stake.
static void place_update(State *s, Access *access, Variation variation) {
  Facts *facts = s->facts;
  if (s->groups >= MAX_SUMMED_GROUPS) {
    refuse(s->planner, access->inst, "budget",
           "stays atomic: the kernel already has %d warp sums, the most that one gets; split it into smaller "
           "kernels",
           MAX_SUMMED_GROUPS);
    return;
  }
  bool is_regular = variation == SAME || variation == RUNS;
  bool rejoins = is_skipped_by_data(facts, access->node) &&
                 is_worth_a_vote(facts, access, &node_facts(facts, access->node)->accesses);
  Value last = variation == SAME ? trip_end(access) : NULL;
  if (last && !dominates(access->node, node_of(facts, last)) &&
      !(is_split_by_lanes(facts, access->node) && is_worth_a_vote(facts, access, &facts->accesses)))
    last = NULL;
  const Node *follower = next_on_trip(access->node);
  Value whole = is_regular && s->may_meet_as_block ? block_meeting(facts, access) : NULL;
  bool is_crowded =
      whole && variation == SAME && !can_all_wait(facts, access->inst, whole, MAX_WAITING_OPERANDS);
  Value candidates[] = {is_crowded ? NULL : whole,
                        is_crowded ? reunion(facts, access) : NULL,
                        last,
                        rejoins && follower ? first_after_phis(follower->block) : NULL,
                        variation == SAME ? terminator_of(access->node) : after_same_key(facts, access),
                        after_updates(facts, access),
                        LLVMGetNextInstruction(access->inst)};
  for (int i = 0; i < COUNT_OF(candidates); i++) {
    Value inst = candidates[i];
    Proof proof = inst ? can_sink_to(facts, access, inst) : unproved(NULL), exact = proof;
    if (!proof_add(facts->arena, &exact, proved(access->address.needs)) || !can_rely_on(s->planner, exact))
      continue;
    if (s->is_broadcast && !is_free(s->planner, proof.needs)) continue;
    proof_add(facts->arena, &proof, proved(s->choice.needs));
    Place *place = map_get(&s->by_inst, inst);
    if (!place) {
      place = arena_copy(facts->arena, &(Place){{inst}}, sizeof(Place));
      map_put(facts->arena, &s->by_inst, inst, place);
      PUSH(facts->arena, s->places, place);
    }
    place->plan.has_whole_block |= inst == whole;
    place->needs = needs_union(facts->arena, place->needs, proof.needs);
    join_group(s, place, access, variation);
    return;
  }
}

// A slot in shared memory is contended only if the whole block has it.
static void give_scratch(State *s, Group *group) {
  int bytes = (group->members.count * group->anchor->size + (group->is_uniform ? 0 : 8)) * MAX_WARPS +
              2 * SCRATCH_ALIGNMENT;
  bool pays = group->anchor->space == IN_SHARED
                  ? group->is_uniform
                  : group->variation == SAME || (group->variation == RUNS && !has_short_runs(group));
  group->uses_scratch = pays && bytes <= s->scratch_left;
  if (group->uses_scratch) s->scratch_left -= bytes;
}

static void describe_group(const Group *group, bool in_loop, Decision *decision) {
  if (group->variation != SAME) {
    decision->rewrite = "match";
    decision->text =
        "combined with the other threads that turn out to have the same address, where they are many";
  } else if (group->uses_scratch) {
    decision->rewrite = "block-sum";
    decision->text = "summed across the block, with one atomic for all its threads";
  } else {
    decision->text = in_loop && group->members.count > 1
                         ? "summed across the warp, several slots at a time, with one coalesced atomic"
                         : "summed across the warp, with one atomic for all its lanes";
  }
}

static void describe_choice(Facts *facts, const Group *group, Decision *decision) {
  if (group->is_broadcast) {
    decision->rewrite = "broadcast";
    decision->text = group->uses_scratch ? "summed across the block" : "summed across the warp";
  }
  decision->text = arena_format(facts->arena, "%s, in launches where %s", decision->text,
                                describe_condition(facts->arena, facts->function, group->pays_if));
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

// The key of a single update is taken from its pointer, and gives that pointer back whatever its indices do.
// Any other address comes from its polynomial.
static void add_address_needs(Arena *arena, Place *place, Group *group) {
  if (group->members.count == 1 && !group->is_computable && !group->is_uniform) {
    if (group->anchor->address.needs) group->root = NULL;
    return;
  }
  EACH (member, group->members) place->needs = needs_union(arena, place->needs, (*member)->address.needs);
}

// A buffer with many keys holds the corners of a mesh, and is no small table, unless they are labels.
static bool may_be_table(const State *s, const Group *group, bool in_loop) {
  int keys = 0;
  bool has_labels = false;
  EACH (place, s->places)
    EACH (other, (*place)->plan.groups) {
      if (other->variation == SAME || other->is_broadcast || other->anchor->base != group->anchor->base)
        continue;
      keys++;
      has_labels = has_labels || has_label_key(s->facts, other->anchor);
    }
  bool is_known_large = get_metadata(group->anchor->inst, BESIDE_TABLE);
  return (keys <= MAX_TABLE_KEYS || has_labels) &&
         (has_plain_key(s->facts, group->anchor) ||
          (in_loop && !group->common_bytes && !is_known_large && has_counted_key(s->facts, group->anchor)));
}

// An atomic in shared memory is so quick that a probe on each trip shows.
static bool may_back_off(const State *s, const Group *group) {
  const Node *node = group->anchor->node;
  return group->variation == KEYED && group->anchor->space == IN_SHARED && group->all_run &&
         (poly_sources(group->offset) & FROM_MEMORY) && !node->loop->parent &&
         !is_split_by_lanes(s->facts, node) && !s->is_folded;
}

// One key in a warp that has lost lanes, or the long runs that the probe of a few slots lets pass. In a loop
// that seldom has them, the longer code only costs registers. [channel-filter 0.81, probe-grid 0.95]
static bool expects_crowds(const State *s, const Group *group, const Node *node) {
  if (group->variation == SAME) return loses_lanes_to_data(s->facts, node);
  return group->variation != PERIODIC && group->members.count < LEAST_RECORD_SLOTS &&
         (!node->loop || s->is_folded);
}

// The first decision carries the plan; the others only tell of their groups.
static void decide_place(State *s, Place *place) {
  SumPlan *plan = &place->plan;
  EACH (group, plan->groups) add_address_needs(s->facts->arena, place, group);
  if (!can_rely_on(s->planner, proved(place->needs))) return;
  bool in_loop = node_of(s->facts, plan->place)->loop;
  EACH (group, plan->groups) {
    if (plan->has_whole_block) give_scratch(s, group);
    Decision *decision =
        decide(s->planner, proved(place->needs), NULL, group == plan->groups.at ? plan : NULL, "%s", "");
    describe_group(group, in_loop, decision);
    if (group->pays_if) describe_choice(s->facts, group, decision);
    bool is_walked = in_loop && !group->is_broadcast && is_shared_by_blocks(s->facts, group->offset);
    if (is_walked && !s->planner->options->stops_at_warp) group->common_bytes = MAX_TABLE_BYTES;
    if (may_be_table(s, group, in_loop)) group->common_bytes = KEYED_HEAD_BYTES;
    EACH (member, group->members) group->keeps_order |= is_order_observable(s->facts, *member);
    group->is_often_partial = in_loop && is_split_by_lanes(s->facts, node_of(s->facts, plan->place));
    group->backs_off = in_loop && may_back_off(s, group);
    group->has_crowds = expects_crowds(s, group, node_of(s->facts, plan->place));
    group->is_often_zero = is_often_zero(s, group);
    if (group->is_often_zero)
      decision->text = arena_format(s->facts->arena, "%s, skipped when all add zero", decision->text);
    decision->ends_contention = true;
    decision->lanes_may_share = true;
    EACH (member, group->members) PUSH(s->facts->arena, decision->subjects, (*member)->inst);
  }
}

// Most launches run none of this code, so it must not take the registers or the place of other sums.
static void place_broadcasts(State *s, const AccessList *unshared) {
  Facts *facts = s->facts;
  int most = min_int(s->groups + MAX_BROADCAST_GROUPS, MAX_SUMMED_GROUPS);
  if (unshared->count > MAX_BROADCAST_UPDATES) return;
  EACH (access, *unshared) {
    if (s->groups >= most) return;
    // Behind the branches that choose a view, the unused sums cost a tenth. [a 5-point adjoint of Warp: 0.90]
    if ((*access)->base && (*access)->base->kind == ATOM_CHOICE) continue;
    s->choice = is_broadcast_if(facts, *access);
    s->is_broadcast = s->choice.condition;
    if (!s->is_broadcast && is_worth_a_match(s, *access)) s->choice = is_repeated_if(facts, *access);
    if (s->choice.condition && !has_one_id(facts, *access, THREAD_ID) && !is_also_stored(s, *access) &&
        can_rely_on(s->planner, proved(s->choice.needs)))
      place_update(s, *access, RUNS);
  }
}

// A launch in which no sum pays would still jump over each. In a short kernel that costs 5 to 8%, as the
// instructions beyond come from memory.
static void offer_plain_copy(State *s) {
  Facts *facts = s->facts;
  if (!s->planner->decisions.count || s->planner->options->no_guard ||
      facts->instruction_count > MAX_TWICE_WRITTEN_SIZE)
    return;
  EACH_IN_FUNCTION (inst, facts->function)
    if (is_op(inst, LLVMAlloca)) return;
  ConditionList choices = {0};
  bool waits = false;
  EACH (place, s->places)
    EACH (group, (*place)->plan.groups) {
      if (!group->pays_if || group->common_bytes) return;
      PUSH(facts->arena, choices, group->pays_if);
      waits |= group->uses_scratch;
    }
  SumPlan *first = s->planner->decisions.at[0].details;
  first->choices = choices;
  first->chooses_late = !waits;
}

static void plan_sums(Planner *planner) {
  State s = {.planner = planner, .facts = planner->facts};
  if (!has_warp_instructions(s.facts)) return;
  s.may_meet_as_block = is_switched_on(planner->options, "block-sum") && !planner->options->stops_at_warp &&
                        can_threads_wait(s.facts);
  s.is_folded = string_attribute(planner->arena, s.facts->function, FOLDED);
  EACH (access, s.facts->accesses)
    if ((*access)->kind == STORE && (*access)->space != IN_LOCAL) PUSH(planner->arena, s.stores, *access);
  AccessList unshared = {0};
  EACH (each, s.facts->accesses) {
    Access *access = *each;
    if (access->kind != UPDATE || access->space == IN_LOCAL || access->size > VECTOR_BYTES ||
        (access->size & (access->size - 1)) || get_metadata(access->inst, RARE) ||
        get_metadata(access->inst, LANES_APART) || out_of_budget(s.facts))
      continue;
    if (access->space == IN_ANY && may_be_local(s.facts, access->pointer)) {
      refuse(planner, access->inst, "stack",
             "stays atomic: it may point into the thread's stack, where equal addresses are not one slot; "
             "update the local variable and the buffer in separate statements");
      continue;
    }
    Variation variation = sharing_of(s.facts, access)->axes[THREAD_ID].variation;
    if (!may_lanes_share(&s, access, variation)) {
      PUSH(planner->arena, unshared, access);
    } else if (variation == SAME || is_worth_a_match(&s, access)) {
      s.choice = lanes_share_only_if(s.facts, access);
      if (!can_rely_on(planner, proved(s.choice.needs))) s.choice = (Choice){0};
      place_update(&s, access, variation);
    }
  }
  if (is_switched_on(planner->options, "broadcast")) place_broadcasts(&s, &unshared);
  if (s.places.count) s.scratch_left = min_int(room_for_block_sums(s.facts), MAX_SCRATCH_BYTES);
  EACH (place, s.places) decide_place(&s, *place);
  offer_plain_copy(&s);
}

const Stage warp_sum_stage = {
    .name = "warp-sum",
    .purpose = "sum shared slots across a warp, and from there across the block",
    .plan = plan_sums,
    .apply = apply_sums,
    .traits = REGROUPS | GROWS | FALLBACK,
    .tidy = USUAL_TIDY,
};
