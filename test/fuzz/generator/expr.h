// Integer expressions in the style of one kernel: its width, signedness and flags.
#ifndef SHADOWOPT_FUZZ_EXPR_H
#define SHADOWOPT_FUZZ_EXPR_H

#include "kernel.h"

typedef const Expr *Int;

Int number(Kernel *k, int64_t value);
Int parameter(Kernel *k, Parameter which);
Int special(Kernel *k, Register which, Axis axis);
Int new_counter(Kernel *k, int bits);
Int key_at(Kernel *k, Int index);
Int choice(Kernel *k, ChoiceForm form, Int condition, Int then, Int otherwise);
Int unknown(Kernel *k, Int actual, Int stand_in);

// Extends by `extension`, or truncates.
Int resize(Kernel *k, Int value, int bits, Operator extension);
// Extends as the kernel's signedness says.
Int widen(Kernel *k, Int value, int bits);

// Never has nsw. The narrower operand is widened, and a constant takes the other's width.
Int wrapping(Kernel *k, Operator op, Int a, Int b);
// The same, with nsw and the unsigned operator where the kernel's style has them.
Int binary(Kernel *k, Operator op, Int a, Int b);

static inline Int with(Kernel *k, Operator op, Int a, int64_t b) { return binary(k, op, a, number(k, b)); }
static inline Int plus(Kernel *k, Int a, Int b) { return binary(k, ADD, a, b); }
static inline Int times(Kernel *k, Int a, Int b) { return binary(k, MUL, a, b); }
static inline Int less(Kernel *k, Int a, Int b) { return binary(k, SLT, a, b); }
// row * pitch + column
static inline Int cell(Kernel *k, Int row, Int pitch, Int column) {
  return plus(k, times(k, row, pitch), column);
}

Int global_id(Kernel *k, Axis axis);
Int global_size(Kernel *k, Axis axis);
// Over all three axes. `id` is TID or CTAID, and `size` is NTID or NCTAID.
Int flat_id(Kernel *k, Register id);
Int flat_size(Kernel *k, Register size);

#endif
