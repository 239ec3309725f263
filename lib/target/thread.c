#include "target/thread.h"

Value build_register(Builder *b, int special) {
  return build_call(b, register_intrinsic(special), b->i32, 0, NULL);
}

Value build_register_of_own(Builder *b, int special) {
  Value value = build_register(b, special);
  set_flag(value, ADDED_BY_REWRITE);
  return value;
}

// This prmt picks a byte of its second operand four times. ptxas keeps it, though it folds `x & 0` and `x ^
// x` away; and `x * 0.0` would be wrong for infinities.
Value build_hidden_zero(Builder *b, Value word) {
  Value zero = build_assembly(b, "prmt.b32 $0, $1, 0, 0x4444;", "=r,r", b->i32, 1, &word);
  set_flag(zero, ADDED_BY_REWRITE);
  return zero;
}

Value build_launch_size(Builder *b) {
  Value threads = const_i64(b, 1);
  for (int axis = 0; axis < AXES; axis++) {
    threads = build_op(b, LLVMMul, threads, build_wide(b, build_register_of_own(b, BLOCK_SIZE + axis)));
    threads = build_op(b, LLVMMul, threads, build_wide(b, build_register_of_own(b, GRID_SIZE + axis)));
  }
  return threads;
}

void build_prefetch(Builder *b, Value pointer) {
  pointer = build_generic(b, pointer);
  set_flag(build_assembly(b, "prefetch.L2 [$0];", "l", b->nothing, 1, &pointer), ADDED_BY_REWRITE);
}
