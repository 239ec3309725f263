#include "rewrite/warp.h"

#include "analysis/uniformity.h"

#include <stdio.h>

static Value build_lane(Builder *b) {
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
  return (Warp){b, build_call(b, "llvm.nvvm.activemask", b->i32, 0, NULL), build_lane(b)};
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
  return as_own(CALL(warp->b, "llvm.nvvm.match.any.sync.i64", warp->b->i32, warp->mask, key));
}

// Each step trades half of the values with a partner and keeps the other half.
Value build_transposed_sum(const Warp *warp, Operation operation, Value *values, int count, int width) {
  Builder *b = warp->b;
  for (int half = count / 2; half > 0; half /= 2) {
    Value is_upper = build_compare_to(b, LLVMIntNE, build_op_by(b, LLVMAnd, warp->lane, half), 0);
    for (int i = 0; i < half; i++) {
      Value kept = build_select(b, is_upper, values[i + half], values[i]),
            given = build_select(b, is_upper, values[i], values[i + half]);
      values[i] = build_combine(b, operation, kept, build_shuffle(warp, "bfly", given, const_i32(b, half)));
    }
  }
  for (int step = count; step < width; step *= 2)
    values[0] =
        build_combine(b, operation, values[0], build_shuffle(warp, "bfly", values[0], const_i32(b, step)));
  return values[0];
}

// Peers form a list by rising lane. Each round a lane adds the value of the one that it points to and then
// points twice as far, so the head has the total after log2 rounds. A lane past the end points to itself.
Value build_peer_sums(const Warp *warp, Operation operation, Value peers, const Value *variables, int count) {
  Builder *b = warp->b;
  Value upwards = build_op(b, LLVMShl, const_i32(b, -2), warp->lane),
        above = build_op(b, LLVMAnd, peers, upwards);
  Value nearest = CALL(b, "llvm.cttz.i32", b->i32, above, LLVMConstNull(b->i1));
  Value next =
      build_variable(b, build_select(b, build_compare_to(b, LLVMIntNE, above, 0), nearest, warp->lane));
  Block round = build_do(b);
  Value partner = build_get(b, next), has_partner = build_compare(b, LLVMIntNE, partner, warp->lane);
  for (int i = 0; i < count; i++) {
    Value own = build_get(b, variables[i]),
          sum = build_combine(b, operation, own, build_shuffle(warp, "idx", own, partner));
    build_set(b, variables[i], build_select(b, has_partner, sum, own));
  }
  Value beyond = build_shuffle(warp, "idx", partner, partner),
        goes_on = build_compare(b, LLVMIntNE, beyond, partner);
  build_set(b, next, build_select(b, goes_on, beyond, warp->lane));
  build_while(b, round, build_compare_to(b, LLVMIntNE, build_ballot(warp, goes_on), 0));
  Value own_bit = build_op(b, LLVMShl, const_i32(b, 1), warp->lane);
  return build_compare(b, LLVMIntEQ, build_op(b, LLVMOr, above, own_bit), peers);
}
