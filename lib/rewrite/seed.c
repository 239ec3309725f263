//   g = load p;  store 0, p   =>   g = load p;  store prmt(g, 0, 0x4444), p
#include "plan/plans.h"
#include "rewrite/rewrites.h"

void apply_seed(Editor *editor, void *details) {
  const SeedPlan *plan = details;
  Builder *b = editor->b;
  build_before(b, plan->zeroing);
  Value seed = LLVMBuildFreeze(b->llvm, plan->load, "");
  if (is_vector_type(LLVMTypeOf(seed))) seed = LLVMBuildExtractElement(b->llvm, seed, const_i32(b, 0), "");
  Value word = LLVMBuildIntCast2(b->llvm, build_as_bits(b, seed), b->i32, false, "");
  Value zero = build_hidden_zero(b, word);
  int index = !is_op(plan->zeroing, LLVMStore);
  Value old = operand(plan->zeroing, index);
  zero = LLVMBuildIntCast2(b->llvm, zero, LLVMTypeOf(build_as_bits(b, old)), false, "");
  LLVMSetOperand(plan->zeroing, (unsigned)index, LLVMBuildBitCast(b->llvm, zero, LLVMTypeOf(old), ""));
}
