// What a float's formula says of its size.
#ifndef SHADOWOPT_STAGES_LOWER_SIGN_H
#define SHADOWOPT_STAGES_LOWER_SIGN_H

#include "ir/ir.h"

// Whether it is an f32 that is NaN or at least the least normal number, as a sum of squares and a constant
// is.
bool is_positive_normal(Value value);
// Whether an f32 is never finite and beyond 2^126, where its reciprocal would be denormal.
bool has_normal_reciprocal(Value value);

#endif
