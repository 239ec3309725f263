#include "target/block.h"

BlockPosition build_block_position(Builder *b) {
  BlockPosition at = {build_register_of_own(b, THREAD_ID + 2), build_register_of_own(b, BLOCK_SIZE + 2)};
  for (int axis = 1; axis >= 0; axis--) {
    Value size = build_register_of_own(b, BLOCK_SIZE + axis);
    at.index = build_op(b, LLVMAdd, build_op(b, LLVMMul, at.index, size),
                        build_register_of_own(b, THREAD_ID + axis));
    at.size = build_op(b, LLVMMul, at.size, size);
  }
  at.warp = build_op_by(b, LLVMLShr, at.index, 5);
  at.warps = build_op_by(b, LLVMLShr, build_op_by(b, LLVMAdd, at.size, WARP_SIZE - 1), 5);
  return at;
}

static Value build_low_lanes(Builder *b, Value count) {
  return build_op(b, LLVMLShr, const_i32(b, -1), build_op(b, LLVMSub, const_i32(b, WARP_SIZE), count));
}

Warp build_whole_warp(Builder *b, const BlockPosition *position) {
  Value left = build_op(b, LLVMSub, position->size, build_op_by(b, LLVMAnd, position->index, -WARP_SIZE));
  return (Warp){b, build_low_lanes(b, CALL(b, "llvm.umin.i32", b->i32, left, const_i32(b, WARP_SIZE))),
                build_op_by(b, LLVMAnd, position->index, WARP_SIZE - 1)};
}

void build_block_barrier(Builder *b) {
#if LLVM_VERSION_MAJOR >= 21
  CALL(b, "llvm.nvvm.barrier.cta.sync.aligned.all", b->nothing, const_i32(b, 0));
#else
  build_call(b, "llvm.nvvm.barrier0", b->nothing, 0, NULL);
#endif
}

void build_scratch_barrier(Builder *b, bool lets_updates_pass) {
  build_block_barrier(b);
  if (lets_updates_pass) set_flag(LLVMGetPreviousInstruction(b->before), ORDERS_SCRATCH);
}

Value build_entries_per_thread(Builder *b, int entries) {
  Value last = build_op_by(b, LLVMAdd, build_block_position(b).size, -1);
  Value zeros = CALL(b, "llvm.ctlz.i32", b->i32, last, LLVMConstNull(b->i1));
  return build_op(b, LLVMLShr, const_i32(b, entries), build_op(b, LLVMSub, const_i32(b, 32), zeros));
}

Value new_scratch(Builder *b, Type type, int count) {
  Type array = LLVMArrayType2(type, (uint64_t)count);
  Value global = LLVMAddGlobalInAddressSpace(b->module, array, "shadowopt_scratch", SPACE_SHARED);
  LLVMSetInitializer(global, LLVMGetUndef(array));
  LLVMSetLinkage(global, LLVMInternalLinkage);
  LLVMSetAlignment(global, SCRATCH_ALIGNMENT);
  return global;
}

Value build_element(Builder *b, Value array, Value row, Value row_length, Value column) {
  Value index = build_op(b, LLVMAdd, build_op(b, LLVMMul, row, row_length), column);
  return LLVMBuildGEP2(b->llvm, LLVMGetElementType(LLVMGlobalGetValueType(array)), array, &index, 1, "");
}

Value build_block_all(Builder *b, Value condition) {
#if LLVM_VERSION_MAJOR >= 22
  return CALL(b, "llvm.nvvm.barrier.cta.red.and.aligned.all", b->i1, const_i32(b, 0), condition);
#else
  return build_compare_to(
      b, LLVMIntNE, CALL(b, "llvm.nvvm.barrier0.and", b->i32, LLVMBuildZExt(b->llvm, condition, b->i32, "")),
      0);
#endif
}

BlockRows build_block_rows(Builder *b) {
  Value height = build_register_of_own(b, BLOCK_SIZE + 1),
        plane = build_op(b, LLVMMul, build_register_of_own(b, THREAD_ID + 2), height);
  Value row = build_op(b, LLVMAdd, plane, build_register_of_own(b, THREAD_ID + 1));
  return (BlockRows){row, build_op(b, LLVMMul, height, build_register_of_own(b, BLOCK_SIZE + 2))};
}
