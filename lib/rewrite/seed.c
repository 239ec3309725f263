//   g = load p;  store 0, p   =>   g = load p;  store prmt(g, 0, 0x4444), p
//
// That prmt picks a byte of its second operand four times, so it is zero whatever g is. ptxas folds `g & 0`
// and `g ^ g` away but keeps this, and `g * 0.0` would be wrong for infinities.
#include "plan/plans.h"
#include "rewrite/rewrites.h"

void apply_seed(Editor *editor, void *details) {
  const SeedPlan *plan = details;
  Builder *b = editor->b;
  build_before(b, plan->zeroing);
  Value seed = LLVMBuildFreeze(b->llvm, plan->load, "");
  if (is_vector_type(LLVMTypeOf(seed))) seed = LLVMBuildExtractElement(b->llvm, seed, const_i32(b, 0), "");
  Value word = LLVMBuildIntCast2(b->llvm, build_as_bits(b, seed), b->i32, false, "");
  Value zero = build_assembly(b, "prmt.b32 $0, $1, 0, 0x4444;", "=r,r", b->i32, 1, &word);
  int index = !is_op(plan->zeroing, LLVMStore);
  Value old = operand(plan->zeroing, index);
  zero = LLVMBuildIntCast2(b->llvm, zero, LLVMTypeOf(build_as_bits(b, old)), false, "");
  LLVMSetOperand(plan->zeroing, (unsigned)index, LLVMBuildBitCast(b->llvm, zero, LLVMTypeOf(old), ""));
}
