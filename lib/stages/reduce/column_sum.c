// In each round the threads store some of their operands and wait at a barrier. Row r then adds up the
// round's slots r, r + rows... of its column, and makes their atomics. Where nobody contributed the total is
// the identity, and the atomic, whose address may then be invalid, is skipped.
#include "stages/reduce/column_sum.h"

#include "target/block.h"
#include "target/costs.h"

// A thread's number among those that differ from it only along `axes`, and how many they are.
typedef struct {
  Value index, size;
} Place;

static Place build_place_along(Builder *b, unsigned axes) {
  Place at = {const_i32(b, 0), const_i32(b, 1)};
  for (int axis = AXES - 1; axis >= 0; axis--) {
    if (!(axes >> axis & 1)) continue;
    Value size = build_register_of_own(b, BLOCK_SIZE + axis);
    at.index = build_op(b, LLVMAdd, build_op(b, LLVMMul, at.index, size),
                        build_register_of_own(b, THREAD_ID + axis));
    at.size = build_op(b, LLVMMul, at.size, size);
  }
  return at;
}

// The rounds are written out once for each size of block. This is the slots of a round for the smallest.
static int most_slots_per_round(const ColumnScratch *scratch, const ColumnGroup *group) {
  int slots = 1, least_bytes = min_int(scratch->most_threads, USUAL_BLOCK_SIZE) * model_of_group(group)->size;
  while (slots < group->slots && 2 * slots * least_bytes <= scratch->round_bytes) slots *= 2;
  return slots;
}

static int threads_for(const ColumnScratch *scratch, const ColumnGroup *group, int per_round) {
  return scratch->round_bytes / per_round / model_of_group(group)->size;
}

static int least_slots_per_round(const ColumnScratch *scratch, const ColumnGroup *group) {
  int slots = most_slots_per_round(scratch, group);
  while (slots > 1 && threads_for(scratch, group, slots) < scratch->most_threads &&
         group->slots <= slots / 2 * MAX_COLUMN_ROUNDS)
    slots /= 2;
  return slots;
}

// Blocks start in the order of their ids. Those that run at once have few slots if the crowded axis is long
// and the ones before it are short. The product may wrap, which costs only time.
static Value build_is_crowded(Builder *b, const ColumnGroup *group) {
  Value slots = build_place_along(b, ~group->axes).size;
  Value is_long = build_compare_to(b, LLVMIntUGE, build_register_of_own(b, GRID_SIZE + group->crowded_axis),
                                   LEAST_CROWDED_BLOCKS);
  for (int axis = 0; axis < AXES; axis++) {
    if (!(group->spread >> axis & 1)) continue;
    Value blocks = build_register_of_own(b, GRID_SIZE + axis);
    slots = build_op(b, LLVMMul, slots,
                     axis < group->crowded_axis ? blocks : build_select(b, is_long, const_i32(b, 1), blocks));
  }
  return build_compare_to(b, LLVMIntULE, slots, MAX_CROWDED_SLOTS * model_of_group(group)->size / 4);
}

static Value build_is_worth(Builder *b, const ColumnScratch *scratch, const ColumnGroup *group) {
  Value rows = build_place_along(b, group->axes).size, width = build_register_of_own(b, BLOCK_SIZE);
  Value has_two = build_compare_to(b, LLVMIntUGE, rows, 2),
        is_tall = build_compare_to(b, LLVMIntUGE, rows, LEAST_COLUMN_ROWS);
  if (group->payoff == WITH_TWO_ROWS) return has_two;
  if (group->payoff == WITH_FOUR_ROWS) return is_tall;
  if (group->payoff == WITH_NARROW_ROWS)
    return build_op(b, LLVMAnd, is_tall, build_compare_to(b, LLVMIntULT, width, WARP_SIZE));
  Value is_full = min_int(group->slots, most_slots_per_round(scratch, group)) < LEAST_COLUMN_SLOTS
                      ? LLVMConstNull(b->i1)
                      : build_compare_to(b, LLVMIntULE, build_block_position(b).size,
                                         threads_for(scratch, group, LEAST_COLUMN_SLOTS));
  Value alone =
      build_op(b, LLVMAnd, is_tall,
               build_op(b, LLVMOr, build_compare_to(b, LLVMIntULE, width, MAX_CROWDED_WIDTH), is_full));
  return group->crowded_axis < 0
             ? alone
             : build_op(b, LLVMOr, alone, build_op(b, LLVMAnd, has_two, build_is_crowded(b, group)));
}

Value build_column_sum_pays(Builder *b, const ColumnScratch *scratch, const ColumnGroup *group) {
  Value is_worth = build_is_worth(b, scratch, group);
  int threads = threads_for(scratch, group, least_slots_per_round(scratch, group));
  if (threads >= scratch->most_threads) return is_worth;
  return build_op(b, LLVMAnd, is_worth,
                  build_compare_to(b, LLVMIntULE, build_block_position(b).size, threads));
}

// Of the group's slot `first + offset`, where the offset is below `count`.
static Value build_slot_address(Editor *editor, const ColumnGroup *group, int first, int count,
                                Value offset) {
  Builder *b = editor->b;
  Value address = NULL;
  int start = -first;
  EACH (series, group->series) {
    const Access *head = series->members.at[0];
    if (start < count && start + series->members.count > 0) {
      Value own = series->all_run ? head->pointer
                                  : expand(editor->expander, head->address.poly, LLVMTypeOf(head->pointer));
      if (series->step) {
        Value position = LLVMBuildZExt(b->llvm, build_op_by(b, LLVMAdd, offset, -start), b->i64, "");
        own = build_offset(b, own,
                           build_op(b, LLVMMul, position, expand(editor->expander, series->step, b->i64)));
      }
      address = address ? build_select(b, build_compare_to(b, LLVMIntUGE, offset, start), own, address) : own;
    }
    start += series->members.count;
  }
  return address;
}

static Value build_least(Builder *b, Value value, int limit) {
  return CALL(b, "llvm.umin.i32", b->i32, value, const_i32(b, limit));
}

// Of `count` operands, `step` bytes apart.
static Value build_total(Builder *b, const Access *model, Value first, Value count, Value step) {
  enum { TOGETHER = 4 };
  Value total = build_variable(b, identity_of(model->operation, model->type)),
        next = build_variable(b, first);
  Value limits[] = {const_i32(b, 0), build_op_by(b, LLVMAnd, count, -TOGETHER), count};
  for (int part = 0; part < 2; part++) {
    int loads = part ? 1 : TOGETHER;
    Counted rows = build_for(b, limits[part], limits[part + 1], const_i32(b, loads));
    rows.stays_rolled = true;
    for (int i = 0; i < loads; i++) {
      Value element = build_get(b, next);
      build_set(b, total,
                build_combine(b, model->operation, build_get(b, total),
                              build_load(b, model->type, element, model->size)));
      build_set(b, next, build_offset(b, element, step));
    }
    build_next(b, &rows);
  }
  return build_get(b, total);
}

typedef struct {
  Editor *editor;
  const ColumnScratch *scratch;
  const ColumnGroup *group;
  Place row, column;
  int per_round;
} Rounds;

// Of the round's first slot.
static Value build_entry(const Rounds *r, Value array, Value row) {
  Builder *b = r->editor->b;
  Value index = build_op(b, LLVMAdd, build_op(b, LLVMMul, row, r->column.size), r->column.index);
  return build_offset(b, array, build_op_by(b, LLVMMul, index, model_of_group(r->group)->size));
}

// A tall column is cut into pieces with an atomic each, so that the block never waits long for a few threads.
static void build_sums(const Rounds *r, Value array, int first, int count) {
  Builder *b = r->editor->b;
  const Access *model = model_of_group(r->group);
  int piece = r->per_round < r->group->slots ? min_int(r->per_round * COLUMN_ROWS_PER_SLOT, MAX_COLUMN_ROWS)
                                             : MAX_COLUMN_ROWS;
  Value top = build_op_by(b, LLVMAnd, r->row.index, -piece),
        slot = build_op_by(b, LLVMAnd, r->row.index, piece - 1);
  Value height = build_least(b, build_op(b, LLVMSub, r->row.size, top), piece);
  Counted slots = {0};
  if (count > 1) {
    slots = build_for(b, slot, const_i32(b, count), height);
    slots.stays_rolled = true;
  } else {
    slots.entered = build_if(b, build_compare_to(b, LLVMIntEQ, slot, 0));
    slots.index = const_i32(b, 0);
  }
  Value entry = build_offset(b, build_entry(r, array, top),
                             build_op_by(b, LLVMMul, slots.index, r->scratch->round_bytes / r->per_round));
  Value total = build_total(b, model, entry, height, build_op_by(b, LLVMMul, r->column.size, model->size));
  bool all_run = true;
  EACH (series, r->group->series) all_run &= series->all_run;
  (all_run ? build_update : build_update_if_needed)(
      b, model->inst, build_slot_address(r->editor, r->group, first, count, slots.index), total);
  if (count > 1)
    build_next(b, &slots);
  else
    build_end(b, slots.entered);
}

// Who stores into a half again has passed the barrier of the round between, as have all who read it.
static Value build_free_array(const Rounds *r) {
  Builder *b = r->editor->b;
  const ColumnScratch *scratch = r->scratch;
  if (!scratch->turn) {
    build_scratch_barrier(b, r->group->lets_updates_pass);
    return scratch->array;
  }
  Value threads = build_op(b, LLVMMul, r->row.size, r->column.size);
  Branches has_halves =
      build_if(b, build_compare_to(b, LLVMIntULE, threads, threads_for(scratch, r->group, r->per_round) / 2));
  build_set(b, scratch->turn,
            build_op_by(b, LLVMXor, build_get(b, scratch->turn), scratch->round_bytes / r->per_round / 2));
  build_else(b, has_halves);
  build_scratch_barrier(b, r->group->lets_updates_pass);
  build_end(b, has_halves);
  return build_offset(b, scratch->array, build_get(b, scratch->turn));
}

static void build_rounds(const Rounds *r, const Value *operands) {
  Builder *b = r->editor->b;
  const ColumnScratch *scratch = r->scratch;
  for (int first = 0; first < r->group->slots; first += r->per_round) {
    Value array = first || scratch->is_in_use ? build_free_array(r) : scratch->array;
    int count = min_int(r->per_round, r->group->slots - first);
    Value own = build_entry(r, array, r->row.index);
    for (int i = 0; i < count; i++)
      build_store(b, operands[first + i],
                  build_offset(b, own, const_i32(b, (int64_t)i * (scratch->round_bytes / r->per_round))),
                  model_of_group(r->group)->size);
    build_scratch_barrier(b, r->group->lets_updates_pass);
    build_sums(r, array, first, count);
  }
}

void build_column_sums(Editor *editor, const ColumnScratch *scratch, const ColumnGroup *group,
                       const Value *operands) {
  Builder *b = editor->b;
  Rounds r = {editor,
              scratch,
              group,
              build_place_along(b, group->axes),
              build_place_along(b, ~group->axes),
              most_slots_per_round(scratch, group)};
  Value threads = build_op(b, LLVMMul, r.row.size, r.column.size), after = b->before;
  for (; r.per_round > 1 && r.per_round > least_slots_per_round(scratch, group); r.per_round /= 2) {
    Branches fits =
        build_if(b, build_compare_to(b, LLVMIntULE, threads, threads_for(scratch, group, r.per_round)));
    build_rounds(&r, operands);
    build_else(b, fits);
  }
  build_rounds(&r, operands);
  build_before(b, after);
}
