#include "driver/install.h"

#include "driver/frame.h"
#include "driver/prepare.h"
#include "driver/restrict.h"
#include "guard/emit.h"
#include "index/uniformity.h"
#include "stage/editor.h"
#include "stages/slabs/runtime.h"
#include "target/block.h"
#include "target/costs.h"

#include <string.h>

static void remove_flags(Value copy) {
  static const char *const flags[] = {STAGE_MARKS};
  EACH_IN_FUNCTION (inst, copy)
    for (int i = 0; i < COUNT_OF(flags) && LLVMHasMetadata(inst); i++) set_metadata(inst, flags[i], NULL);
}

// Only in the entry block is an alloca part of the fixed frame.
static void move_frame(Arena *arena, Block from, Value before) {
  ValueList frame = {0};
  EACH_INST (inst, from)
    if (is_op(inst, LLVMAlloca) && LLVMIsAConstantInt(operand(inst, 0))) PUSH(arena, frame, inst);
  EACH (variable, frame) bridge_move_before(*variable, before);
}

static bool is_extended_word(Value value, LLVMOpcode extension) {
  return LLVMIsAInstruction(value) && is_op(value, extension) && integer_width(operand(value, 0)) <= 32;
}

// The code generator sees one block at a time, and makes a mul.wide only of extensions that it sees. Where
// LICM has lifted one out of a loop, the product takes four instructions, and the factor two registers.
static void sink_extensions(Builder *b, Value copy) {
  EACH_IN_FUNCTION (product, copy) {
    if (!is_op(product, LLVMMul) || integer_width(product) != 64) continue;
    LLVMOpcode extension = is_op(operand(product, 0), LLVMSExt) ? LLVMSExt : LLVMZExt;
    if (!is_extended_word(operand(product, 0), extension) ||
        !is_extended_word(operand(product, 1), extension))
      continue;
    build_before(b, product);
    for (int i = 0; i < 2; i++) {
      Value factor = operand(product, i);
      if (block_of(factor) == block_of(product)) continue;
      Value word = operand(factor, 0);
      // The code generator moves the extension of a load back to it.
      if (is_op(word, LLVMLoad)) word = LLVMBuildFreeze(b->llvm, word, "");
      LLVMSetOperand(product, i, LLVMBuildCast(b->llvm, extension, word, b->i64, ""));
      // Or the code generator would merge the copy back into it.
      if (!is_used(factor)) LLVMInstructionEraseFromParent(factor);
    }
  }
}

// Returns the jump that ends a new entry block, and leads to the copy's.
static Value add_entry(Arena *arena, Builder *b, Value copy) {
  remove_flags(copy);
  Builder in_copy = builder_create(copy);
  sink_extensions(&in_copy, copy);
  builder_dispose(&in_copy);
  Block entry = LLVMInsertBasicBlockInContext(b->context, LLVMGetEntryBasicBlock(b->function), "");
  Block body = bridge_merge_function(copy, b->function);
  LLVMPositionBuilderAtEnd(b->llvm, entry);
  Value jump = LLVMBuildBr(b->llvm, body);
  move_frame(arena, body, jump);
  return jump;
}

void install_body(Arena *arena, Value function, Value copy) {
  Builder b = builder_create(function);
  add_entry(arena, &b, copy);
  bridge_delete_unreachable_blocks(function);
  builder_dispose(&b);
}

static void name_block(Block block, const char *name) {
  LLVMSetValueName2(LLVMBasicBlockAsValue(block), name, strlen(name));
}

// The warps of a block all run the tests at once, and queue for the integer units. A kernel with a barrier
// keeps them in step anyway, so there the first warp tests for all. [softmax-atomic 1.05, splat 1.02; in
// other kernels: image 0.99]
static Value build_verdict(Arena *arena, Builder *b, const GuardPlan *plan, bool may_wait) {
  if (!may_wait || plan->tests.count < LEAST_SHARED_TESTS) return build_guard(arena, b, plan);
  Value verdict = build_variable(b, LLVMConstAllOnes(b->i1));
  Value ids = build_op_by(b, LLVMAnd, build_register(b, THREAD_ID), -WARP_SIZE);
  for (int axis = 1; axis < AXES; axis++) ids = build_op(b, LLVMOr, ids, build_register(b, THREAD_ID + axis));
  Branches is_first = build_if(b, build_compare_to(b, LLVMIntEQ, ids, 0));
  build_set(b, verdict, build_guard(arena, b, plan));
  build_end(b, is_first);
  return build_block_all(b, build_get(b, verdict));
}

// Only in a kernel that nothing calls do all threads of a block come to the entry.
static bool is_called(Value function) {
  EACH_USE (use, function)
    if (LLVMIsAInstruction(LLVMGetUser(use))) return true;
  return false;
}

void install_guarded(Arena *arena, PassRunner *runner, Value function, Value copy, const GuardPlan *plan) {
  if (frame_of(arena, function).count && frame_of(arena, copy).count) {
    loosen_tail_calls(function);
    mark_lifetimes(arena, function);
    mark_lifetimes(arena, copy);
  }
  bool may_wait = !is_called(function) && any_instruction(&(ValueList){&copy, 1, 1}, is_any_barrier);
  Builder b = builder_create(function);
  Block original = LLVMGetEntryBasicBlock(function);
  Value jump = add_entry(arena, &b, copy);
  Block entry = block_of(jump), fast = LLVMGetSuccessor(jump, 0);
  move_frame(arena, original, jump);
  build_before(&b, jump);
  Value passes = build_verdict(arena, &b, plan, may_wait);
  set_flag(LLVMBuildCondBr(b.llvm, passes, fast, original), GUARD_BRANCH);
  bool has_variables = block_of(jump) != entry;
  LLVMInstructionEraseFromParent(jump);
  name_block(entry, "shadowopt.guard");
  name_block(fast, "shadowopt.fast");
  name_block(original, "shadowopt.original");
  builder_dispose(&b);
  if (has_variables) bridge_run_passes(runner, function, "mem2reg");
}

Backup back_up(Value function) {
  return (Backup){bridge_copy_function(function), LLVMGetLastGlobal(LLVMGetGlobalParent(function))};
}

void restore(Value function, const Backup *backup) {
  Block old_entry = LLVMGetEntryBasicBlock(function);
  LLVMMoveBasicBlockBefore(bridge_merge_function(bridge_copy_function(backup->copy), function), old_entry);
  bridge_delete_unreachable_blocks(function);
  LLVMModuleRef module = LLVMGetGlobalParent(function);
  remove_unused_runtime(module);
  while (LLVMGetLastGlobal(module) != backup->last_global) LLVMDeleteGlobal(LLVMGetLastGlobal(module));
}

static unsigned attribute_kind(const char *name) {
  return LLVMGetEnumAttributeKindForName(name, strlen(name));
}

// Shuffles and barriers need `convergent`, or later passes would copy them into branches.
static void repair(Arena *arena, Value function, Map *seen) {
  static const char *const withdrawn[] = {"nosync", "memory", "nofree"};
  if (!map_mark(arena, seen, function)) return;
  LLVMAttributeRef convergent =
      LLVMCreateEnumAttribute(LLVMGetTypeContext(LLVMTypeOf(function)), attribute_kind("convergent"), 0);
  LLVMAddAttributeAtIndex(function, LLVMAttributeFunctionIndex, convergent);
  for (int i = 0; i < COUNT_OF(withdrawn); i++)
    LLVMRemoveEnumAttributeAtIndex(function, LLVMAttributeFunctionIndex, attribute_kind(withdrawn[i]));
  // The guard compares addresses.
  unsigned uncaptured = attribute_kind(UNCAPTURED_ATTRIBUTE);
  for (unsigned i = 1; i <= LLVMCountParams(function); i++)
    LLVMRemoveEnumAttributeAtIndex(function, i, uncaptured);
  // LLVM did not see the loads in inline PTX.
  for (unsigned i = 1; i <= LLVMCountParams(function); i++) {
    if (!find_attribute(function, i, "readnone") || !is_used(LLVMGetParam(function, i - 1))) continue;
    LLVMRemoveEnumAttributeAtIndex(function, i, attribute_kind("readnone"));
    LLVMAddAttributeAtIndex(
        function, i,
        LLVMCreateEnumAttribute(LLVMGetTypeContext(LLVMTypeOf(function)), attribute_kind("readonly"), 0));
  }
  expose_atomic_loads(function);
  EACH_USE (use, function) {
    Value call = LLVMGetUser(use);
    if (!is_op(call, LLVMCall) || LLVMGetCalledValue(call) != function) continue;
    LLVMAddCallSiteAttribute(call, LLVMAttributeFunctionIndex, convergent);
    for (int i = 0; i < COUNT_OF(withdrawn); i++)
      LLVMRemoveCallSiteEnumAttribute(call, LLVMAttributeFunctionIndex, attribute_kind(withdrawn[i]));
    repair(arena, LLVMGetBasicBlockParent(block_of(call)), seen);
  }
}

void repair_attributes(Arena *arena, Value function) { repair(arena, function, &(Map){0}); }
