#include "stages/reduce/combine.h"

// In each step two partners split a pair of values: each keeps one and gives the other. An odd one out is
// summed by both.
Value build_transposed_sum(const Warp *warp, Operation operation, Value *values, int count, int width) {
  Builder *b = warp->b;
  for (int bit = 1; bit < width; bit *= 2, count = (count + 1) / 2) {
    Value is_upper = build_compare_to(b, LLVMIntNE, build_op_by(b, LLVMAnd, warp->lane, bit), 0);
    for (int i = 0; i < count; i += 2) {
      Value kept = values[i], given = values[i];
      if (i + 1 < count) {
        kept = build_select(b, is_upper, values[i + 1], values[i]);
        given = build_select(b, is_upper, values[i], values[i + 1]);
      }
      values[i / 2] =
          build_combine(b, operation, kept, build_shuffle(warp, "bfly", given, const_i32(b, bit)));
    }
  }
  return values[0];
}

static Value build_is_lowest(const Warp *warp, Value peers) {
  Builder *b = warp->b;
  Value own_bit = build_op(b, LLVMShl, const_i32(b, 1), warp->lane);
  return build_compare(b, LLVMIntEQ, build_op(b, LLVMAnd, peers, LLVMBuildNeg(b->llvm, peers, "")), own_bit);
}

static void build_take_from(const Warp *warp, Operation operation, Value variable, Value partner,
                            Value exists) {
  Builder *b = warp->b;
  Value own = build_get(b, variable);
  Value sum = build_combine(b, operation, own, build_shuffle(warp, "idx", own, partner));
  build_set(b, variable, build_select(b, exists, sum, own));
}

// After each step, the peers within an aligned run of lanes all have that run's total. So any of them can
// stand in for the lane that a butterfly would ask.
Value build_crowd_sums(const Warp *warp, Operation operation, Value peers, const Value *variables,
                       int count) {
  Builder *b = warp->b;
  for (int width = 1; width < WARP_SIZE; width *= 2) {
    Value start = build_op_by(b, LLVMAnd, build_op_by(b, LLVMXor, warp->lane, width), -width);
    Value others = build_op_by(b, LLVMAnd, build_op(b, LLVMLShr, peers, start), (1 << width) - 1);
    Value partner = start;
    if (width > 1) {
      Value zeros = CALL(b, "llvm.ctlz.i32", b->i32, others, LLVMConstNull(b->i1));
      partner = build_op(b, LLVMAdd, start, build_op(b, LLVMSub, const_i32(b, WARP_SIZE - 1), zeros));
    }
    for (int i = 0; i < count; i++)
      build_take_from(warp, operation, variables[i], partner, build_compare_to(b, LLVMIntNE, others, 0));
  }
  return build_is_lowest(warp, peers);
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
  for (int i = 0; i < count; i++) build_take_from(warp, operation, variables[i], partner, has_partner);
  Value beyond = build_shuffle(warp, "idx", partner, partner),
        goes_on = build_compare(b, LLVMIntNE, beyond, partner);
  build_set(b, next, build_select(b, goes_on, beyond, warp->lane));
  build_while(b, round, build_compare_to(b, LLVMIntNE, build_ballot(warp, goes_on), 0));
  return build_is_lowest(warp, peers);
}

Value build_scratch_total(Builder *b, Operation operation, Value array, Value count, Value first,
                          Value step) {
  enum { TOGETHER = 4 };
  Type type = LLVMGetElementType(LLVMGlobalGetValueType(array));
  Value total = build_variable(b, identity_of(operation, type));
  Value next = build_variable(b, LLVMBuildGEP2(b->llvm, type, array, &first, 1, ""));
  Value limits[] = {const_i32(b, 0), build_op_by(b, LLVMAnd, count, -TOGETHER), count};
  for (int part = 0; part < 2; part++) {
    int loads = part ? 1 : TOGETHER;
    Counted rows = build_for(b, limits[part], limits[part + 1], const_i32(b, loads));
    rows.stays_rolled = true;
    for (int i = 0; i < loads; i++) {
      Value element = build_get(b, next);
      build_set(b, total,
                build_combine(b, operation, build_get(b, total), LLVMBuildLoad2(b->llvm, type, element, "")));
      build_set(b, next, LLVMBuildGEP2(b->llvm, type, element, &step, 1, ""));
    }
    build_next(b, &rows);
  }
  return build_get(b, total);
}
