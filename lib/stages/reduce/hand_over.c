// A thread collects for its own centre. An operand that leaves the block stays with its giver, unless several
// points reach into the halo on that side. Then it comes to a thread at the far side, which also collects for
// the slot a whole block's length from its centre. That needs a block no shorter than the shifts.
//
// Idle threads give -0.0, and so do their multiples but for the sign. An atomic whose total is zero is
// skipped, as perhaps nobody contributed and its address is invalid.
#include "stages/reduce/hand_over.h"

#include "stage/carry.h"
#include "stage/sums.h"
#include "target/block.h"

typedef struct {
  Value centre, halos[RAYS]; // variables for the totals; NULL for a halo that gets nothing
  int points_left;
} Collector;

typedef struct {
  Editor *editor;
  Builder *b;
  const HandOverPlan *all;
  const HandOver *plan;
  Value *operands;
  Value pitches[AXES]; // the scratch's bytes from one id to the next
  Value own_entry, operand_bytes;
  Value per_round; // a power of two
} State;

static Value build_is_at_least(Builder *b, int axis, int size) {
  return build_compare_to(b, LLVMIntUGE, build_register_of_own(b, BLOCK_SIZE + axis), size);
}

static int entry_count(const State *s) { return s->all->scratch_bytes / s->plan->entry_bytes; }

static Value build_pays(const State *s) {
  Builder *b = s->b;
  Value pays = LLVMConstNull(b->i1);
  for (unsigned shape = 0; shape < 1U << AXES; shape++) {
    Value has_shape = LLVMConstAllOnes(b->i1);
    bool is_least = s->plan->paying_shapes >> shape & 1;
    for (int axis = 0; axis < AXES && is_least; axis++) {
      if (!(shape >> axis & 1)) continue;
      is_least = !(s->plan->paying_shapes >> (shape & ~(1U << axis)) & 1);
      has_shape = build_op(b, LLVMAnd, build_is_at_least(b, axis, s->plan->long_from[axis]), has_shape);
    }
    if (is_least) pays = build_op(b, LLVMOr, has_shape, pays);
  }
  if (entry_count(s) >= s->all->most_threads) return pays;
  return build_op(b, LLVMAnd, pays,
                  build_compare_to(b, LLVMIntULE, build_block_position(b).size, entry_count(s)));
}

static Value build_has_halo(const State *s, int ray) {
  return build_is_at_least(s->b, ray / 2, s->plan->reach[ray / 2]);
}

// Whether the block has a thread `sign` times the point's shift further on.
static Value build_has_thread(Builder *b, const Point *point, int sign) {
  Value has = LLVMConstAllOnes(b->i1);
  for (int axis = 0; axis < AXES; axis++) {
    if (!point->shift.along[axis]) continue;
    Value id = build_op_by(b, LLVMAdd, build_register_of_own(b, THREAD_ID + axis),
                           (int64_t)sign * point->shift.along[axis]);
    has = build_op(b, LLVMAnd, build_compare(b, LLVMIntULT, id, build_register_of_own(b, BLOCK_SIZE + axis)),
                   has);
  }
  return has;
}

static bool are_kept_together(const Point *a, const Point *b) {
  return a == b || (a->halo != NO_RAY && b->halo != NO_RAY && a->halo / 2 == b->halo / 2 &&
                    a->access->node == b->access->node);
}

// The atomic stays, for the threads and launches in which nobody takes it over. Those of one test wait for
// the last of them.
static void keep_unless_taken(const State *s, const Stencil *stencil, const Point *point) {
  Builder *b = s->b;
  replace_later(s->editor, point->access->inst, NULL);
  EACH (other, stencil->points)
    if (other > point && are_kept_together(point, other)) return;
  build_before(b, point->access->inst);
  Value has_taker = point->halo == NO_RAY ? build_has_thread(b, point, 1) : build_has_halo(s, point->halo);
  build_if(b, LLVMBuildNot(b->llvm, build_op(b, LLVMAnd, build_pays(s), has_taker), ""));
  EACH (other, stencil->points)
    if (are_kept_together(point, other))
      build_update(b, other->access->inst, other->access->pointer, value_of(other->access));
}

static Value carry(const State *s, const Operand *operand) {
  Builder *b = s->b;
  Value idle = identity_of(SUM, operand->first->type);
  build_before(b, operand->first->inst);
  Value saved = new_saved_value(b, idle);
  build_set(b, saved, LLVMBuildFreeze(b->llvm, operand->value, ""));
  build_before(b, s->plan->place);
  return build_take(b, saved, idle);
}

static Value build_addend(Builder *b, const Point *point, Value operand) {
  if (point->factor == 1) return operand;
  if (point->factor == -1) return LLVMBuildFNeg(b->llvm, operand, "");
  return build_op(b, LLVMFMul, operand, LLVMConstReal(LLVMTypeOf(operand), point->factor));
}

static void build_add_to(Builder *b, Value variable, Value addend) {
  build_set(b, variable, build_combine(b, SUM, build_get(b, variable), addend));
}

static Collector start_collector(const State *s, const Stencil *stencil) {
  Builder *b = s->b;
  Value idle = identity_of(SUM, stencil->points.at[0].access->type);
  Collector collector = {build_variable(b, idle)};
  EACH (point, stencil->points) {
    if (point->halo != NO_RAY && !collector.halos[point->halo])
      collector.halos[point->halo] = build_variable(b, idle);
    if (is_shifted(point->shift))
      collector.points_left++;
    else
      build_add_to(b, collector.centre, build_addend(b, point, s->operands[point->operand]));
    add_sites(s->editor->arena, stencil->points.at[0].access->inst, point->access->inst);
  }
  return collector;
}

// Where sums would lose denormals the operands have no factors, so an idle total is still -0.0.
static void build_flush(Builder *b, const Access *model, Value address, Value variable) {
  Value total = build_get(b, variable);
  Branches needed = build_if(b, loses_denormals(b, model->type) ? build_matters(b, SUM, total)
                                                                : build_may_be_nonzero(b, total));
  build_update(b, model->inst, address, total);
  build_end(b, needed);
}

static void finish_collector(const State *s, const Stencil *stencil, const Collector *collector) {
  Builder *b = s->b;
  const Access *model = stencil->points.at[0].access;
  Value centre = expand(s->editor->expander, stencil->centre, LLVMTypeOf(model->pointer));
  build_flush(b, model, centre, collector->centre);
  for (int ray = 0; ray < RAYS; ray++) {
    if (!collector->halos[ray]) continue;
    Value span = build_op_by(b, LLVMMul, expand(s->editor->expander, stencil->spans[ray / 2], b->i64),
                             ray % 2 ? 1 : -1);
    build_flush(b, model, build_offset(b, centre, span), collector->halos[ray]);
  }
}

// In these two, `entry` is the thread's own one for the point's operand.
static Value build_given(const State *s, const Point *point, Value entry) {
  Builder *b = s->b;
  for (int axis = 0; axis < AXES; axis++)
    if (point->shift.along[axis])
      entry = build_offset(b, entry, build_op_by(b, LLVMMul, s->pitches[axis], -point->shift.along[axis]));
  return build_addend(b, point, build_load(b, point->access->type, entry, point->access->size));
}

static void build_halo_receipt(const State *s, const Collector *collector, const Point *point, Value entry) {
  Builder *b = s->b;
  int axis = point->halo / 2;
  Value is_inside = build_has_thread(b, point, -1);
  Value length = build_op(b, LLVMMul, s->pitches[axis], build_register_of_own(b, BLOCK_SIZE + axis));
  Value far_side = build_offset(b, entry, build_op_by(b, LLVMMul, length, point->halo % 2 ? 1 : -1));
  Value addend = build_given(s, point, build_select(b, is_inside, entry, far_side));
  Value centre = build_get(b, collector->centre), halo = build_get(b, collector->halos[point->halo]);
  build_set(b, collector->centre, build_select(b, is_inside, build_combine(b, SUM, centre, addend), centre));
  build_set(b, collector->halos[point->halo],
            build_select(b, is_inside, halo, build_combine(b, SUM, halo, addend)));
}

static void build_receipts(const State *s, const Stencil *stencil, Collector *collector, int operand,
                           Value entry) {
  Builder *b = s->b;
  if (!collector->points_left) return;
  EACH (point, stencil->points) {
    if (point->operand != operand || !is_shifted(point->shift)) continue;
    collector->points_left--;
    if (point->halo != NO_RAY) continue;
    Branches has_giver = build_if(b, build_has_thread(b, point, -1));
    build_add_to(b, collector->centre, build_given(s, point, entry));
    build_end(b, has_giver);
  }
  for (int axis = 0; axis < AXES; axis++) {
    Branches has_halo = {0};
    EACH (point, stencil->points) {
      if (point->operand != operand || point->halo == NO_RAY || point->halo / 2 != axis) continue;
      if (!has_halo.after) has_halo = build_if(b, build_has_halo(s, point->halo));
      build_halo_receipt(s, collector, point, entry);
    }
    if (has_halo.after) build_end(b, has_halo);
  }
  if (!collector->points_left) finish_collector(s, stencil, collector);
}

static Value build_own_entry(const State *s, Value position) {
  return build_offset(s->b, s->own_entry, build_op(s->b, LLVMMul, position, s->operand_bytes));
}

// A round starts at each multiple of `per_round`. The block's size decides whether `first` is one.
static void build_round_if_due(const State *s, int first) {
  Builder *b = s->b;
  int longest = first ? first & -first : s->plan->shared.count;
  Branches is_due =
      first ? build_if(b, build_compare_to(b, LLVMIntULE, s->per_round, longest)) : (Branches){0};
  if (first) build_scratch_barrier(b, s->plan->lets_updates_pass);
  Value stored = b->before;
  for (int i = 0; i < longest && first + i < s->plan->shared.count; i++) {
    if (i && !(i & (i - 1))) build_if(b, build_compare_to(b, LLVMIntUGT, s->per_round, i));
    int operand = s->plan->shared.at[first + i];
    build_store(b, s->operands[operand], build_own_entry(s, const_i32(b, i)),
                s->plan->operands.at[operand].first->size);
  }
  build_before(b, stored);
  build_scratch_barrier(b, s->plan->lets_updates_pass);
  if (first) build_end(b, is_due);
}

static void lay_out_scratch(State *s, Value scratch) {
  Builder *b = s->b;
  s->operand_bytes = const_i32(b, s->plan->entry_bytes);
  for (int axis = 0; axis < AXES; axis++) {
    s->pitches[axis] = s->operand_bytes;
    s->operand_bytes = build_op(b, LLVMMul, s->operand_bytes, build_register_of_own(b, BLOCK_SIZE + axis));
  }
  s->own_entry =
      build_offset(b, scratch, build_op_by(b, LLVMMul, build_block_position(b).index, s->plan->entry_bytes));
  int whole = 1;
  while (whole < s->plan->shared.count) whole *= 2;
  bool takes_one_round = s->plan->shared.count * s->all->most_threads <= entry_count(s);
  s->per_round = takes_one_round ? const_i32(b, whole) : build_entries_per_thread(b, entry_count(s));
}

static void hand_over(Editor *editor, const HandOverPlan *all, const HandOver *plan, Value scratch) {
  Builder *b = editor->b;
  State s = {editor, b, all, plan, NEW_ARRAY(editor->arena, Value, plan->operands.count)};
  EACH (stencil, plan->stencils)
    EACH (point, stencil->points) keep_unless_taken(&s, stencil, point);
  for (int i = 0; i < plan->operands.count; i++) s.operands[i] = carry(&s, &plan->operands.at[i]);
  build_if(b, build_pays(&s));
  lay_out_scratch(&s, scratch);
  Collector *collectors = NEW_ARRAY(editor->arena, Collector, plan->stencils.count);
  for (int k = 0; k < plan->stencils.count; k++) collectors[k] = start_collector(&s, &plan->stencils.at[k]);
  for (int i = 0; i < plan->shared.count; i++) {
    build_round_if_due(&s, i);
    Value entry = build_own_entry(&s, build_op_by(b, LLVMAnd, build_op_by(b, LLVMAdd, s.per_round, -1), i));
    for (int k = 0; k < plan->stencils.count; k++)
      build_receipts(&s, &plan->stencils.at[k], &collectors[k], plan->shared.at[i], entry);
  }
}

// Every place but the return is a barrier, which frees the scratch for the next.
void apply_hand_overs(Editor *editor, void *details) {
  const HandOverPlan *all = details;
  Value scratch = new_scratch(editor->b, editor->b->i8, all->scratch_bytes);
  EACH (plan, all->places) hand_over(editor, all, plan, scratch);
}
