#include "stages/swaps/retry.h"

Value build_retries(Builder *b, Value update, Value value) {
  Value pointer = operand(update, 0);
  Type type = LLVMTypeOf(update);
  Type bits = LLVMTypeOf(build_as_bits(b, value));
  Value guess = build_load(b, bits, pointer, (int)LLVMGetAlignment(update));
  // Only a value that the location really held may end the loop with no swap, and a wide load can be torn.
  bool may_skip = !is_vector_type(type);
  if (may_skip) {
    LLVMSetOrdering(guess, LLVMAtomicOrderingMonotonic);
    bridge_copy_scope(guess, update);
  }
  Value seen = build_variable(b, guess);
  Block start = build_do(b);
  Value old = build_get(b, seen);
  Value next = build_as_bits(
      b, build_combine(b, operation_of(update), LLVMBuildBitCast(b->llvm, old, type, ""), value));
  Branches changes =
      build_if(b, may_skip ? build_compare(b, LLVMIntNE, next, old) : LLVMConstInt(b->i1, 1, false));
  Value swap = LLVMBuildAtomicCmpXchg(b->llvm, pointer, old, next, LLVMAtomicOrderingMonotonic,
                                      LLVMAtomicOrderingMonotonic, false);
  bridge_copy_scope(swap, update);
  build_set(b, seen, LLVMBuildExtractValue(b->llvm, swap, 0, ""));
  build_while(b, start, LLVMBuildNot(b->llvm, LLVMBuildExtractValue(b->llvm, swap, 1, ""), ""));
  build_end(b, changes);
  return swap;
}
