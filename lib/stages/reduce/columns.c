// Where an address is proved not to depend on some axes of the block, the threads along them, a column, add
// up their operands in shared memory, and one makes the atomic. A launch in which that does not pay keeps its
// atomics.
//
//   if (c) atomicrmw fadd p[x], a
//   =>  s = c ? a : -0.0;  ...  share s;  barrier;  the first row adds them up and makes the atomic
//
// Once: the updates move down to where the whole block meets, past accesses that they commute with. The new
// barrier orders the atomic after all that its threads did before, and the meeting before all that they do
// next.
//
// On each trip, as in a matrix product: a barrier inside the loop is safe only if all of the block's threads
// run the loop, for the same trips. The number of trips must be the same across the block. Whether all
// threads get to the loop is found out on entry, where all are present: each evaluates the branches that lead
// there, and the block votes. A thread goes on while another still makes its atomic. It cannot tell by a
// plain access, which would race with the rest of its column, and is_order_observable rules out the other
// ways.
//
// stages/reduce/column_sum.c writes the sums.
#include "stage/stage.h"

#include "index/index.h"
#include "index/induction.h"
#include "ir/trip.h"
#include "memory/motion.h"
#include "memory/privacy.h"
#include "memory/sharing.h"
#include "stage/carry.h"
#include "stages/reduce/approach.h"
#include "stages/reduce/column_sum.h"
#include "stages/reduce/rounds.h"
#include "target/costs.h"

typedef struct {
  ColumnGroups groups;
  Approach approach;
} ColumnLoop;

typedef struct {
  ColumnGroups once;
  LIST(ColumnLoop) loops;
  ValueList early; // what computes the tests, in order
  int round_bytes, most_threads;
} ColumnPlan;

// The axes to sum along; none unless the kernel expects several threads along one of them. Lanes that share
// the slot are left to the warp sums, which also get this sum's atomics.
static unsigned column_axes(Facts *facts, Access *access, const Poly *address) {
  unsigned axes = 0, expected = 0;
  if (access->kind != UPDATE || !float_width(access->type) || access->space == IN_LOCAL ||
      get_metadata(access->inst, RARE) || !address || !(facts->used_registers & FROM_ROW) ||
      !lane_stride(facts, access))
    return 0;
  for (int id = THREAD_ID + 1; id < THREAD_ID + AXES; id++) {
    if (!is_same_along(address, 1U << id)) continue;
    axes |= 1U << id;
    if ((facts->used_registers >> id & 1) && !has_one_id(facts, access, id)) expected |= 1U << id;
  }
  if (lanes_share(access) && (axes != 1U << (THREAD_ID + 2) || access->node->loop)) return 0;
  return expected ? axes : 0;
}

static bool fits_group(const ColumnGroup *group, const Access *access, unsigned axes) {
  const Access *model = model_of_group(group);
  return group->axes == axes && lanes_share(model) == lanes_share(access) && model->type == access->type &&
         model->operation == access->operation && model->space == access->space &&
         LLVMTypeOf(model->pointer) == LLVMTypeOf(access->pointer) &&
         bridge_same_operation(model->inst, access->inst);
}

static bool continues(Arena *arena, Series *series, const Access *access) {
  const Access *before = series->members.at[series->members.count - 1];
  const Poly *step = poly_sub(arena, access->address.poly, before->address.poly);
  if (before->base != access->base || !step || poly_varies(step) != FIXED ||
      (series->step && !poly_equal(step, series->step)))
    return false;
  series->step = step;
  return true;
}

// `place` is NULL while it is open.
static ColumnGroup *join_group(Facts *facts, ColumnGroups *groups, Access *access, unsigned axes,
                               Value place) {
  Arena *arena = facts->arena;
  ColumnGroup *group = NULL;
  EACH (old, *groups)
    if (old->place == place && fits_group(old, access, axes)) group = old;
  if (!group) {
    PUSH(arena, *groups, (ColumnGroup){.axes = axes, .place = place, .payoff = WITH_FOUR_ROWS});
    group = &groups->at[groups->count - 1];
  }
  group->slots++;
  for (int axis = 0; axis < AXES; axis++)
    if (sharing_of(facts, access)->axes[BLOCK_ID + axis].variation != SAME) group->spread |= 1U << axis;
  bool all_run = !place || dominates(access->node, node_of(facts, place));
  EACH (series, group->series)
    if (continues(arena, series, access)) {
      series->all_run &= all_run;
      PUSH(arena, series->members, access);
      return group;
    }
  Series series = {.all_run = all_run};
  PUSH(arena, series.members, access);
  PUSH(arena, group->series, series);
  return group;
}

static int words_at(const ColumnGroups *groups, Value place) {
  int words = 0;
  EACH (group, *groups)
    if (group->place == place) words += group->slots * ((model_of_group(group)->size + 3) / 4);
  return words;
}

static bool is_any_order_observable(Facts *facts, const ColumnGroup *group) {
  EACH (series, group->series)
    if (is_order_observable(facts, series->members.at[0])) return true;
  return false;
}

static bool make_room(const Facts *facts, ColumnPlan *plan, const ColumnGroups *groups, int most) {
  int bytes = plan->round_bytes;
  EACH (group, *groups) {
    int own =
        room_for_rounds(facts, model_of_group(group)->size * facts->kernel->most_threads, group->slots, most);
    if (!own) return false;
    bytes = max_int(bytes, own);
  }
  plan->round_bytes = bytes;
  plan->most_threads = facts->kernel->most_threads;
  return bytes;
}

static void add_subjects(Arena *arena, Decision *decision, const ColumnGroups *groups) {
  EACH (group, *groups)
    EACH (series, group->series)
      EACH (member, series->members) PUSH(arena, decision->subjects, (*member)->inst);
}

// Returns whether the sum may pay in some launch. Blocks that lie a whole plane of the grid apart hardly
// contend.
static bool weigh_group(const Facts *facts, ColumnGroup *group) {
  const Access *model = model_of_group(group);
  bool is_cheap = is_sum(model) && float_width(model->type) >= 32 && model->space != IN_SHARED;
  group->payoff = lanes_share(model) ? WITH_NARROW_ROWS : is_cheap ? WITH_CROWD : WITH_TWO_ROWS;
  unsigned used = facts->used_registers >> BLOCK_ID & ((1U << AXES) - 1),
           shared = (used ? used : 1) & ~group->spread;
  bool fills_plane = group->spread == (1U << 0 | 1U << 1);
  group->crowded_axis = shared && !fills_plane ? __builtin_ctz(shared) : -1;
  return group->payoff != WITH_CROWD || group->crowded_axis >= 0 || group->slots >= LEAST_COLUMN_SLOTS;
}

static void plan_once(Planner *planner) {
  Facts *facts = planner->facts;
  Arena *arena = planner->arena;
  if (!has_warp_instructions(facts) || !is_switched_on(planner->options, "warp-sum")) return;
  ColumnPlan plan = {0};
  Proof all = proved(NULL);
  EACH (each, facts->accesses) {
    Access *access = *each;
    unsigned axes = column_axes(facts, access, access->address.poly);
    if (!axes || plan.once.count == MAX_SUMMED_GROUPS || !spend(facts, 1 + plan.once.count)) continue;
    Value place = block_meeting(facts, access);
    if (!place || is_chosen_by_data(facts, access->node) ||
        words_at(&plan.once, place) >= MAX_SHARED_OPERANDS ||
        !can_expand_at(facts, access->address.poly, place))
      continue;
    Proof proof = can_sink_to(facts, access, place);
    proof_add(arena, &proof, proved(access->address.needs));
    if (!proof_add(arena, &proof, all) || !can_rely_on(planner, proof)) continue;
    all = proved(needs_flatten(arena, proof.needs));
    join_group(facts, &plan.once, access, axes, place);
  }
  int kept = 0;
  EACH (group, plan.once)
    if (weigh_group(facts, group)) plan.once.at[kept++] = *group;
  plan.once.count = kept;
  if (!make_room(facts, &plan, &plan.once, COLUMN_SCRATCH_BYTES) || !can_threads_wait(facts)) return;
  EACH (group, plan.once) group->lets_updates_pass = !is_any_order_observable(facts, group);
  Decision *decision = decide(planner, all, NULL, arena_copy(arena, &plan, sizeof plan),
                              "summed down the block's columns, with one atomic for each");
  decision->ends_contention = true;
  add_subjects(arena, decision, &plan.once);
}

// In a block that runs the loop together, the counter is the same in every thread.
static unsigned axes_on_trip(Facts *facts, const Loop *loop, Access *access) {
  if (!is_sum(access) || access->node->loop != loop || !runs_every_trip(loop, access->node)) return 0;
  const Atom *counter = counter_of(facts, loop);
  Atom trip = {.kind = ATOM_UNKNOWN, .varies = PER_BLOCK, .range = counter->range};
  const Poly *address = poly_replace(facts->algebra, facts->arena, access->address.poly, counter,
                                     poly_atom(facts->arena, atom_fresh(facts->algebra, trip)));
  return column_axes(facts, access, address);
}

// The members meet at the last of them, so that their operands leave their registers early.
static Proof meet_on_trip(Facts *facts, ColumnGroup *group) {
  EACH (series, group->series) {
    Value last = series->members.at[series->members.count - 1]->inst;
    if (!group->place || available_at(facts, group->place, last)) group->place = last;
  }
  Proof proof = proved(NULL);
  EACH (series, group->series)
    EACH (member, series->members) {
      proof_add(facts->arena, &proof, proved((*member)->address.needs));
      if ((*member)->inst != group->place)
        proof_add(facts->arena, &proof, can_sink_to(facts, *member, group->place));
    }
  return proof;
}

// Adds to the proof what the groups that it returns rest on.
static ColumnGroups groups_of_loop(Planner *planner, const Loop *loop, Proof *all) {
  Facts *facts = planner->facts;
  ColumnGroups found = {0}, kept = {0};
  AccessList accesses = accesses_in(facts, loop);
  EACH (access, accesses) {
    unsigned axes = words_at(&found, NULL) < MAX_SHARED_OPERANDS ? axes_on_trip(facts, loop, *access) : 0;
    if (axes) join_group(facts, &found, *access, axes, NULL);
  }
  EACH (group, found) {
    if (group->slots < LEAST_COLUMN_SLOTS || is_any_order_observable(facts, group)) continue;
    Proof proof = meet_on_trip(facts, group);
    if (!proof_add(facts->arena, &proof, *all) || !can_rely_on(planner, proof)) continue;
    *all = proof;
    PUSH(facts->arena, kept, *group);
  }
  return kept;
}

static bool has_barrier_in_loop(const Facts *facts) {
  EACH (access, facts->accesses)
    if ((*access)->kind == BARRIER && (*access)->node->loop && !get_metadata((*access)->inst, ORDERS_SCRATCH))
      return true;
  return false;
}

static void plan_on_trips(Planner *planner) {
  Facts *facts = planner->facts;
  Arena *arena = planner->arena;
  if (!facts->cfg.loops.count || !(facts->used_registers & FROM_ROW) || !has_warp_instructions(facts) ||
      !is_switched_on(planner->options, "block-sum") || has_barrier_in_loop(facts) ||
      !can_threads_wait(facts))
    return;
  ColumnPlan plan = {0};
  Proof all = proved(NULL);
  EACH (loop, facts->cfg.loops) {
    if ((*loop)->parent || !loop_is_simple(*loop)) continue;
    Index last = last_trip(facts, *loop);
    if (!last.poly || poly_varies(last.poly) > PER_BLOCK) continue;
    Proof proof = proved(needs_union(arena, all.needs, last.needs));
    ColumnLoop found = {groups_of_loop(planner, *loop, &proof)};
    if (!found.groups.count || !find_approach(arena, (*loop)->preheader, &found.approach, &plan.early) ||
        !make_room(facts, &plan, &found.groups, TRIP_SCRATCH_BYTES))
      continue;
    all = proof;
    PUSH(arena, plan.loops, found);
  }
  if (!plan.loops.count) return;
  Decision *decision =
      decide(planner, all, NULL, arena_copy(arena, &plan, sizeof plan),
             "summed down the block's columns on each trip, in blocks whose threads all run the loop");
  EACH (loop, plan.loops) add_subjects(arena, decision, &loop->groups);
}

// ---- The rewrite ----

static ColumnScratch new_column_scratch(Builder *b, const ColumnPlan *plan) {
  return (ColumnScratch){new_scratch(b, b->i8, plan->round_bytes), plan->round_bytes, plan->most_threads};
}

// A launch in which the sum does not pay keeps the atomics in their blocks, at the last member of each.
static void keep_atomics(Editor *editor, const ColumnScratch *scratch, const ColumnGroup *group) {
  Builder *b = editor->b;
  Map last = {0}, branches = {0};
  EACH (series, group->series)
    EACH (member, series->members) {
      const Access *other = map_get(&last, (*member)->node);
      if (!other || other->index < (*member)->index) map_put(editor->arena, &last, (*member)->node, *member);
    }
  EACH (series, group->series)
    EACH (member, series->members) {
      Value inside = map_get(&branches, (*member)->node);
      if (!inside) {
        build_before(b, ((const Access *)map_get(&last, (*member)->node))->inst);
        build_if(b, LLVMBuildNot(b->llvm, build_column_sum_pays(b, scratch, group), ""));
        map_put(editor->arena, &branches, (*member)->node, inside = b->before);
      }
      build_before(b, inside);
      build_update(b, (*member)->inst, (*member)->pointer, value_of(*member));
    }
}

static void sum_once(Editor *editor, const ColumnScratch *scratch, const ColumnGroup *group) {
  Builder *b = editor->b;
  Value *operands = NEW_ARRAY(editor->arena, Value, group->slots), *next = operands;
  keep_atomics(editor, scratch, group);
  EACH (series, group->series)
    EACH (member, series->members) {
      *next++ = carry_operand(editor, *member, group->place);
      add_sites(editor->arena, model_of_group(group)->inst, (*member)->inst);
    }
  build_if(b, build_column_sum_pays(b, scratch, group));
  build_column_sums(editor, scratch, group, operands);
}

// Every place but the return is a barrier, which frees the scratch for the next.
static void apply_once(Editor *editor, void *details) {
  const ColumnPlan *plan = details;
  ColumnScratch scratch = new_column_scratch(editor->b, plan);
  Map used = {0};
  EACH (group, plan->once) {
    scratch.is_in_use = !map_mark(editor->arena, &used, group->place);
    sum_once(editor, &scratch, group);
  }
}

static Value build_all_enter(Builder *b, const ColumnLoop *loop, const Map *copies) {
  Value enters = build_gets_there(b, LLVMConstAllOnes(b->i1), &loop->approach, copies);
  return loop->approach.tests.count ? build_block_all(b, enters) : enters;
}

static void sum_on_trip(Editor *editor, const ColumnScratch *scratch, const ColumnGroup *group,
                        Value all_enter) {
  Builder *b = editor->b;
  Value *operands = NEW_ARRAY(editor->arena, Value, group->slots), *next = operands;
  build_before(b, group->place);
  Branches is_together =
      build_if(b, build_op(b, LLVMAnd, all_enter, build_column_sum_pays(b, scratch, group)));
  EACH (series, group->series)
    EACH (member, series->members) {
      *next++ = LLVMBuildFreeze(b->llvm, value_of(*member), "");
      add_sites(editor->arena, model_of_group(group)->inst, (*member)->inst);
    }
  build_column_sums(editor, scratch, group, operands);
  build_else(b, is_together);
  EACH (series, group->series)
    EACH (member, series->members) {
      build_update(b, (*member)->inst, (*member)->pointer, value_of(*member));
      replace_later(editor, (*member)->inst, NULL);
    }
}

static bool are_laid_out_alike(const ColumnPlan *plan) {
  const ColumnGroup *first = plan->loops.at[0].groups.at;
  EACH (loop, plan->loops)
    EACH (group, loop->groups)
      if (group->slots != first->slots || model_of_group(group)->size != model_of_group(first)->size)
        return false;
  return true;
}

static void apply_on_trips(Editor *editor, void *details) {
  const ColumnPlan *plan = details;
  Builder *b = editor->b;
  Value *all_enter = NEW_ARRAY(editor->arena, Value, plan->loops.count);
  build_at_start(b);
  // The branches come to use these copies too: a second freeze could give another value.
  Map copies = {0};
  copy_instructions(editor->arena, b, &plan->early, &copies);
  EACH (inst, plan->early) {
    bridge_drop_assumptions(copy_of(&copies, *inst));
    replace_later(editor, *inst, copy_of(&copies, *inst));
  }
  ColumnScratch scratch = new_column_scratch(b, plan);
  scratch.is_in_use = true;
  if (are_laid_out_alike(plan)) scratch.turn = build_variable(b, const_i32(b, 0));
  for (int i = 0; i < plan->loops.count; i++) all_enter[i] = build_all_enter(b, &plan->loops.at[i], &copies);
  EACH (loop, plan->loops)
    EACH (group, loop->groups) sum_on_trip(editor, &scratch, group, all_enter[loop - plan->loops.at]);
}

const Stage columns_once_stage = {
    .name = "block-sum",
    .plan = plan_once,
    .apply = apply_once,
    .traits = REGROUPS | GROWS | FALLBACK,
    .tidy = USUAL_TIDY,
};

// It runs after the warp sums, whose block sums need every barrier to be one that all threads surely reach.
const Stage columns_stage = {
    .name = "columns",
    .purpose = "sum down a block's columns inside loops",
    .plan = plan_on_trips,
    .apply = apply_on_trips,
    .traits = REGROUPS | GROWS | FALLBACK,
    .tidy = USUAL_TIDY,
};
