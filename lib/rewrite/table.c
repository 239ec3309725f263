//   atomicrmw fadd table[key], v
//   =>  if (small) { copy[...] = -0.0;  barrier; }
//       atomicrmw fadd (small ? copy : table)[key], v
//       if (small) { barrier;  atomicrmw fadd table[k], copy[k], for each k that changed }
#include "plan/costs.h"
#include "plan/sums.h"
#include "rewrite/block.h"
#include "rewrite/rewrites.h"

static Value build_number(Builder *b, Value pointer) {
  return LLVMBuildPtrToInt(b->llvm, LLVMBuildPointerCast(b->llvm, pointer, b->pointer, ""), b->i32, "");
}

// Over the byte offsets of the slots, shared out among the block's threads.
static Counted build_for_slots(Builder *b, Value end, int size) {
  BlockPosition at = build_block_position(b);
  return build_for(b, build_op_by(b, LLVMMul, at.index, size), end, build_op_by(b, LLVMMul, at.size, size));
}

void apply_table(Editor *editor, void *details) {
  const TablePlan *plan = details;
  Builder *b = editor->b;
  const Access *first = plan->members.at[0];
  build_at_start(b);
  Value copy = new_scratch(b, first->type, MAX_TABLE_BYTES / first->size);
  Value table = expand(editor->expander, poly_atom(editor->arena, first->base), LLVMTypeOf(first->pointer));
  Value last = expand(editor->expander, plan->last, b->i64);
  Value is_small = build_compare_to(b, LLVMIntULT, last, MAX_TABLE_BYTES),
        end = build_op_by(b, LLVMAdd, LLVMBuildTrunc(b->llvm, last, b->i32, ""), 1);
  Branches small = build_if(b, is_small);
  Counted slots = build_for_slots(b, end, first->size);
  LLVMBuildStore(b->llvm, identity_of(SUM, first->type), build_offset(b, copy, slots.index));
  build_next(b, &slots);
  build_block_barrier(b);
  build_end(b, small);

  // Members of one block share one branch, at the last of them, so that they stay together.
  for (int i = 0, count = 1; i < plan->members.count; i += count) {
    Access **members = &plan->members.at[i];
    for (count = 1; i + count < plan->members.count && members[count]->node == members[0]->node;) count++;
    build_before(b, members[count - 1]->inst);
    small = build_if(b, is_small);
    for (int j = 0; j < count; j++) {
      Value offset = build_op(b, LLVMSub, build_number(b, members[j]->pointer), build_number(b, table));
      build_update(b, members[j]->inst, build_offset(b, copy, offset), value_of(members[j]));
    }
    build_else(b, small);
    for (int j = 0; j < count; j++) {
      build_update(b, members[j]->inst, members[j]->pointer, value_of(members[j]));
      replace_later(editor, members[j]->inst, NULL);
    }
  }

  build_before(b, plan->place);
  build_if(b, is_small);
  build_block_barrier(b);
  slots = build_for_slots(b, end, first->size);
  Value total = LLVMBuildLoad2(b->llvm, first->type, build_offset(b, copy, slots.index), "");
  set_metadata(build_update_if_needed(b, first->inst, build_offset(b, table, slots.index), total), SITES,
               NULL);
  build_next(b, &slots);
}
