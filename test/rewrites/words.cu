// A tape that is declared as bytes moves as whole words, in launches that align it.
// RUN: %kernels %s %t --switch words
// RUN: FileCheck %s < %t.ptx
#include "kernels.cuh"

template <int SIZE> struct Tape {
  char bytes[SIZE];
};
template <class T> DEVICE void put(char *bytes, T value) { __builtin_memcpy(bytes, &value, sizeof value); }
template <class T> DEVICE T get(const char *bytes) {
  T value;
  __builtin_memcpy(&value, bytes, sizeof value);
  return value;
}

// CHECK-LABEL: .entry forward(
// CHECK: st.global.v{{4.[ub]32|2.[ub]64}}
// EXPECT: words
// PASSES: x=inf,-1,nan,0.1
// FAILS: d=x+30001
KERNEL forward(const float *x, Tape<16> *d) {
  Tape<16> tape;
  for (int k = 0; k < 4; k++) put(tape.bytes + 4 * k, x[k * 100 + flat_id() % 20]);
  d[flat_id()] = tape;
}

// Pieces that straddle words.
// EXPECT: words
// PASSES:
KERNEL mixed_pieces(const float *x, Tape<24> *d) {
  char *tape = d[flat_id()].bytes;
  float value = x[flat_id()];
  put(tape, (char)(value > 0));
  put(tape + 1, value / 3);
  put(tape + 5, (short)flat_id());
  put(tape + 7, (char)-2);
  put(tape + 8, value / 7.0);
  put(tape + 16, 2 * value);
}

// EXPECT: words
// PASSES: x=0.1,-3.7,1000.3
KERNEL reverse(const Tape<16> *x, float *d, int *out_i32) {
  const char *tape = x[flat_id() % 200].bytes;
  out_i32[flat_id()] =
      get<char>(tape) + get<short>(tape + 1) + get<unsigned char>(tape + 3) ^ get<long>(tape + 8) >> 17;
  add(&d[flat_id()], get<float>(tape + 4) > 0);
}

// Every other thread's tape is misaligned.
// EXPECT: !words
KERNEL odd_size(const float *x, Tape<6> *d) { put(d[flat_id()].bytes, x[flat_id()]); }

// EXPECT: !words
KERNEL odd_offset(const float *x, Tape<8> *d) { put(d[flat_id()].bytes + 1, x[flat_id()]); }

// The byte between the pieces is not this thread's to write.
// EXPECT: !words
KERNEL gap(const float *x, float *e, Tape<4> *d) {
  put(d[flat_id()].bytes, (short)x[flat_id()]);
  put(d[flat_id()].bytes + 3, (char)1);
  add(e, 1);
}
