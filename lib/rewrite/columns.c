//   for (...) { atomicrmw fadd p[k][x], a;  atomicrmw fadd p[k + 1][x], b;  ... }
//   =>  together = all of the block will run the loop;
//       for (...) if (together) { share a, b, ...;  barrier;  row r adds up slot r and makes its atomic }
//                 else the atomics
//
// Where the scratch holds two trips' operands, the trips take turns with its halves and need no second
// barrier.
#include "ir/trip.h"
#include "plan/costs.h"
#include "plan/sums.h"
#include "rewrite/block.h"
#include "rewrite/rewrites.h"

typedef struct {
  Editor *editor;
  Value scratch, turn; // `turn` holds the first element of the half in use
  BlockPosition position;
  BlockRows rows;
} Columns;

static Value build_together(Builder *b, const Columns *c, const ColumnLoop *loop, const Map *copies) {
  Value enters = build_compare_to(b, LLVMIntUGE, c->rows.rows, LEAST_COLUMN_ROWS);
  for (int i = 0; i < loop->tests.count; i++) {
    Value test = LLVMBuildFreeze(b->llvm, copy_of(copies, loop->tests.at[i]), "");
    enters = build_op(b, LLVMAnd, enters, loop->outcomes.at[i] ? test : LLVMBuildNot(b->llvm, test, ""));
  }
  return build_block_all(b, enters);
}

static void build_sums(const Columns *c, const ColumnLoop *loop) {
  Builder *b = c->editor->b;
  const Access *first = loop->members.at[0];
  Value start = build_get(b, c->turn), size = c->position.size;
  for (int i = 0; i < loop->members.count; i++)
    LLVMBuildStore(b->llvm, LLVMBuildFreeze(b->llvm, value_of(loop->members.at[i]), ""),
                   build_element(b, c->scratch, const_i32(b, i), const_i32(b, MAX_BLOCK_SIZE),
                                 build_op(b, LLVMAdd, start, c->position.index)));
  build_block_barrier(b);
  Counted slots = build_for(b, c->rows.row, const_i32(b, loop->members.count), c->rows.rows);
  Value top = build_op(b, LLVMAdd, build_op_by(b, LLVMMul, slots.index, MAX_BLOCK_SIZE),
                       build_op(b, LLVMAdd, start, build_register_of_own(b, THREAD_ID)));
  Value total =
      build_scratch_total(b, SUM, c->scratch, c->rows.rows, top, build_register_of_own(b, BLOCK_SIZE));
  Value offset = build_op(b, LLVMMul, LLVMBuildZExt(b->llvm, slots.index, b->i64, ""),
                          expand(c->editor->expander, loop->step, b->i64));
  build_update(b, first->inst, build_offset(b, first->pointer, offset), total);
  build_next(b, &slots);
  Branches has_halves = build_if(b, build_compare_to(b, LLVMIntULE, size, MAX_BLOCK_SIZE / 2));
  build_set(b, c->turn, build_op_by(b, LLVMXor, start, MAX_BLOCK_SIZE / 2));
  build_else(b, has_halves);
  build_block_barrier(b);
  build_end(b, has_halves);
}

void apply_columns(Editor *editor, void *details) {
  const ColumnPlan *plan = details;
  Builder *b = editor->b;
  Value *together = NEW_ARRAY(editor->arena, Value, plan->loops.count);
  build_at_start(b);
  // The branches come to use these copies too: a second freeze could give another value.
  Map copies = {0};
  copy_instructions(editor->arena, b, &plan->early, &copies);
  EACH (inst, plan->early) {
    bridge_drop_assumptions(copy_of(&copies, *inst));
    replace_later(editor, *inst, copy_of(&copies, *inst));
  }
  Columns c = {editor, new_scratch(b, plan->loops.at[0].members.at[0]->type, plan->slots * MAX_BLOCK_SIZE),
               build_variable(b, const_i32(b, 0))};
  c.position = build_block_position(b);
  c.rows = build_block_rows(b);
  for (int i = 0; i < plan->loops.count; i++)
    together[i] = build_together(b, &c, &plan->loops.at[i], &copies);
  EACH (loop, plan->loops) {
    EACH (member, loop->members) add_sites(editor->arena, loop->members.at[0]->inst, (*member)->inst);
    build_before(b, loop->place);
    Branches is_together = build_if(b, together[loop - plan->loops.at]);
    build_sums(&c, loop);
    build_else(b, is_together);
    EACH (member, loop->members) {
      build_update(b, (*member)->inst, (*member)->pointer, value_of(*member));
      replace_later(editor, (*member)->inst, NULL);
    }
  }
}
