// Writes sums that round as an atomic does. stage/rounding.h says how that is.
#ifndef SHADOWOPT_STAGE_SUMS_H
#define SHADOWOPT_STAGE_SUMS_H

#include "ir/build.h"

// Whether the function's fadd and fcmp of that type lose denormals that its atomic sums keep.
bool loses_denormals(const Builder *b, Type type);

// A rewrite that found NEEDS_SIZE_TEST asks for the test that stages/swaps/small_addends.c adds. It then
// covers all of the function's sums, so that it does not matter which of them merge.
void ask_for_size_tests(Value function);
// Whether an f32 is so large, or NaN, that flushing changes no sum with it.
Value build_size_test(Builder *b, Value addend);

// A sum that is rounded once and never fused. Only f32 can flush.
Value build_exact_sum(Builder *b, Value left, Value right, bool flushes);

#endif
