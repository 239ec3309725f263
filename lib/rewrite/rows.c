//   atomicrmw fadd p - pitch, a;  atomicrmw fadd p, b;  atomicrmw fadd p + pitch, c
//   =>  share a and c;  barrier;  atomicrmw fadd p, b + (a of the row below) + (c of the row above)
//       and the other two atomics only in the block's first and last row
#include "plan/sums.h"
#include "rewrite/block.h"
#include "rewrite/rewrites.h"

// The update's operand at the meeting place; the identity in a thread that did not run it.
static Value carry_to(Editor *editor, const Access *update, Value place) {
  Builder *b = editor->b;
  Value identity = identity_of(SUM, update->type);
  build_before(b, update->inst);
  Value saved = new_saved_value(b, identity);
  build_set(b, saved, LLVMBuildFreeze(b->llvm, value_of(update), ""));
  replace_later(editor, update->inst, NULL);
  build_before(b, place);
  return build_take(b, saved, identity);
}

static void build_own_update(Editor *editor, const Access *update, Value value) {
  build_update_if_needed(editor->b, update->inst,
                         expand(editor->expander, update->address.poly, LLVMTypeOf(update->pointer)), value);
}

static Value build_has_row(Builder *b, int distance) {
  Value row = build_op_by(b, LLVMAdd, build_register_of_own(b, THREAD_ID + 1), distance);
  return build_compare(b, LLVMIntULT, row, build_register_of_own(b, BLOCK_SIZE + 1));
}

void apply_rows(Editor *editor, void *details) {
  const RowPlan *plan = details;
  Builder *b = editor->b;
  Type type = plan->centre->type;
  Value total = build_variable(b, carry_to(editor, plan->centre, plan->place)),
        scratch = new_scratch(b, type, plan->members.count * MAX_BLOCK_SIZE);
  BlockPosition at = build_block_position(b);
  for (int i = 0; i < plan->members.count; i++) {
    const Access *member = plan->members.at[i];
    Value value = carry_to(editor, member, plan->place);
    LLVMBuildStore(b->llvm, value, build_element(b, scratch, const_i32(b, i), at.size, at.index));
    Branches keeps = build_if(b, LLVMBuildNot(b->llvm, build_has_row(b, plan->distances.at[i]), ""));
    build_own_update(editor, member, value);
    build_end(b, keeps);
    add_sites(editor->arena, plan->centre->inst, member->inst);
  }
  build_block_barrier(b);
  for (int i = 0; i < plan->members.count; i++) {
    int distance = -plan->distances.at[i];
    Branches takes = build_if(b, build_has_row(b, distance));
    Value giver = build_op(b, LLVMAdd, at.index,
                           build_op_by(b, LLVMMul, build_register_of_own(b, BLOCK_SIZE), distance));
    Value given =
        LLVMBuildLoad2(b->llvm, type, build_element(b, scratch, const_i32(b, i), at.size, giver), "");
    build_set(b, total, build_combine(b, SUM, build_get(b, total), given));
    build_end(b, takes);
  }
  build_own_update(editor, plan->centre, build_get(b, total));
}
