#include "target/warp.h"

#include <stdio.h>

Value build_lane(Builder *b) {
  Value lane = build_call(b, "llvm.nvvm.read.ptx.sreg.laneid", b->i32, 0, NULL);
  set_metadata(lane, "range",
               LLVMMDNodeInContext(b->context, (Value[]){const_i32(b, 0), const_i32(b, WARP_SIZE)}, 2));
  return lane;
}

static Value as_own(Value exchange) {
  set_flag(exchange, ADDED_BY_REWRITE);
  return exchange;
}

Warp build_active_warp(Builder *b) {
  Value mask = ACTIVE_MASK_INTRINSIC ? build_call(b, ACTIVE_MASK_INTRINSIC, b->i32, 0, NULL)
                                     : build_convergent_read(b, "activemask.b32 $0;");
  return (Warp){b, mask, build_lane(b)};
}

// ptxas takes a vote's result for the same in all lanes that run together, and then tests only the first's.
// Others would pass a barrier at which the rest of their own mask waits for ever. It cannot tell that this
// bit is set.
Warp build_lasting_warp(Builder *b) {
  Warp warp = build_active_warp(b);
  warp.mask = build_op(b, LLVMOr, warp.mask, build_op(b, LLVMShl, const_i32(b, 1), warp.lane));
  return warp;
}

Value build_shuffle(const Warp *warp, const char *mode, Value value, Value selector) {
  Builder *b = warp->b;
  char name[40];
  (void)snprintf(name, sizeof name, "llvm.nvvm.shfl.sync.%s.i32", mode);
  Value bits = build_as_bits(b, value), limit = const_i32(b, mode[0] == 'u' ? 0 : WARP_SIZE - 1),
        result = NULL;
  int words = integer_width(bits) / 32;
  if (words <= 1) {
    result =
        as_own(CALL(b, name, b->i32, warp->mask, LLVMBuildZExt(b->llvm, bits, b->i32, ""), selector, limit));
    result = LLVMBuildTrunc(b->llvm, result, LLVMTypeOf(bits), "");
  } else {
    result = LLVMBuildBitCast(b->llvm, bits, LLVMVectorType(b->i32, (unsigned)words), "");
    for (int i = 0; i < words; i++) {
      Value word =
          as_own(CALL(b, name, b->i32, warp->mask,
                      LLVMBuildExtractElement(b->llvm, result, const_i32(b, i), ""), selector, limit));
      result = LLVMBuildInsertElement(b->llvm, result, word, const_i32(b, i), "");
    }
  }
  return LLVMBuildBitCast(b->llvm, result, LLVMTypeOf(value), "");
}

void build_warp_barrier(const Warp *warp) {
  as_own(CALL(warp->b, "llvm.nvvm.bar.warp.sync", warp->b->nothing, warp->mask));
}

Value build_ballot(const Warp *warp, Value condition) {
  return as_own(CALL(warp->b, "llvm.nvvm.vote.ballot.sync", warp->b->i32, warp->mask, condition));
}

Value build_peers(const Warp *warp, Value key) {
  return as_own(CALL(
      warp->b, integer_width(key) == 32 ? "llvm.nvvm.match.any.sync.i32" : "llvm.nvvm.match.any.sync.i64",
      warp->b->i32, warp->mask, key));
}

Value build_all_equal(const Warp *warp, Value key) {
  Builder *b = warp->b;
  Type result = LLVMStructTypeInContext(b->context, (Type[]){b->i32, b->i1}, 2, false);
  return LLVMBuildExtractValue(
      b->llvm, as_own(CALL(b, "llvm.nvvm.match.all.sync.i64p", result, warp->mask, key)), 1, "");
}
