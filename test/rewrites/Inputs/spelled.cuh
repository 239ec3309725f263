// Inline PTX in the manner of CUDA's headers, which the tests do without.
#include "kernels.cuh"

using u16 = unsigned short;
using u32 = unsigned;
struct alignas(16) Four {
  float x, y, z, w;
};

// `kind` is the constraint of the value.
#define ATOM(opcode, kind, slot, value)                                                                      \
  ({                                                                                                         \
    auto given = value, old = given;                                                                         \
    asm volatile("{ atom." opcode " %0,[%1],%2; }\n" : "=" kind(old) : "l"(slot), kind(given) : "memory");   \
    old;                                                                                                     \
  })

DEVICE void add_pair(u32 *slot, u32 pair) { ATOM("add.noftz.f16x2", "r", slot, pair); }

// As clang spells it: neither volatile nor with a clobber.
DEVICE void add_four(Four *slot, Four v) {
  Four old;
  asm("atom.add.v4.f32 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
      : "=f"(old.x), "=f"(old.y), "=f"(old.z), "=f"(old.w)
      : "l"(slot), "f"(v.x), "f"(v.y), "f"(v.z), "f"(v.w));
}

DEVICE float low_half(u32 pair) {
  float value;
  asm("{.reg .f16 low,high;\n mov.b32 {low,high},%1;\n cvt.f32.f16 %0, low;}\n" : "=f"(value) : "r"(pair));
  return value;
}

DEVICE u32 make_pair(float low, float high) {
  u32 pair;
  asm("{ cvt.rn.f16x2.f32 %0, %2, %1; }\n" : "=r"(pair) : "f"(low), "f"(high));
  return pair;
}
