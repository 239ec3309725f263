// The mathematical functions, under the names that LLVM, NVVM and libdevice give them. All are computed in
// double precision, so the approximate ones come out correctly rounded.
#include "sim/decode.h"

#include <math.h>

static const double PI = 3.14159265358979323846;

static double identity(double x) { return x; }
static double add(double x, double y) { return x + y; }
static double subtract(double x, double y) { return x - y; }
static double multiply(double x, double y) { return x * y; }
static double divide(double x, double y) { return x / y; }
static double reciprocal(double x) { return 1 / x; }
static double reciprocal_sqrt(double x) { return 1 / sqrt(x); }
static double reciprocal_cbrt(double x) { return 1 / cbrt(x); }
static double reciprocal_hypot(double x, double y) { return 1 / hypot(x, y); }
static double norm3(double x, double y, double z) { return hypot(hypot(x, y), z); }
static double reciprocal_norm3(double x, double y, double z) { return 1 / norm3(x, y, z); }
static double power_of_ten(double x) { return pow(10, x); }
static double sin_pi(double x) { return sin(PI * remainder(x, 2)); }
static double cos_pi(double x) { return cos(PI * remainder(x, 2)); }
static double normal_cdf(double x) { return erfc(-x / sqrt(2)) / 2; }
static double saturate(double x) { return fmin(fmax(x, 0), 1); }
static double scale(double x, double exponent) { return ldexp(x, (int)fmin(fmax(exponent, -1e5), 1e5)); }
static double is_nan(double x) { return isnan(x) != 0; }
static double is_infinite(double x) { return isinf(x) != 0; }
static double is_finite(double x) { return isfinite(x) != 0; }
static double sign_bit(double x) { return signbit(x) != 0; }
// A GPU orders -0 below +0, which C leaves open.
static double min_number(double x, double y) { return x == y ? (signbit(x) ? x : y) : fmin(x, y); }
static double max_number(double x, double y) { return x == y ? (signbit(x) ? y : x) : fmax(x, y); }
static double minimum(double x, double y) { return isunordered(x, y) ? NAN : min_number(x, y); }
static double maximum(double x, double y) { return isunordered(x, y) ? NAN : max_number(x, y); }

static const MathFunction FUNCTIONS[] = {
    {"d2f f2h i2f i2d ui2f ui2d ll2f ll2d ull2f ull2d double2float int2float uint2float ll2float ull2float "
     "int2double uint2double ll2double ull2double fptosi fptoui",
     .unary = identity},
    {"rint nearbyint roundeven lrint llrint f2i f2ui f2ll f2ull d2i d2ui d2ll d2ull float2int float2uint "
     "float2ll float2ull double2int double2uint double2ll double2ull",
     .unary = rint},
    {"round lround llround", .unary = round},
    {"floor", .unary = floor},
    {"ceil", .unary = ceil},
    {"trunc", .unary = trunc},
    {"fabs", .unary = fabs},
    {"saturate", .unary = saturate},
    {"isnan isnand", .unary = is_nan},
    {"isinf isinfd", .unary = is_infinite},
    {"finite isfinited", .unary = is_finite},
    {"signbit signbitd", .unary = sign_bit},
    {"logb ilogb", .unary = logb},
    {"copysign", .binary = copysign},
    {"fmin minnum minimumnum", .binary = min_number},
    {"fmax maxnum maximumnum", .binary = max_number},
    {"minimum", .binary = minimum},
    {"maximum", .binary = maximum},
    {"ldexp scalbn", .binary = scale},
    {"fmod", .binary = fmod},
    {"remainder", .binary = remainder},
    {"fdim", .binary = fdim, .ulps = 1},
    {"add fadd dadd", .binary = add, .ulps = 1},
    {"sub fsub dsub", .binary = subtract, .ulps = 1},
    {"mul fmul dmul", .binary = multiply, .ulps = 1},
    {"fma fmuladd", .ternary = fma, .ulps = 1},
    {"div fdiv ddiv fdivide", .binary = divide, .ulps = 2},
    {"rcp frcp drcp", .unary = reciprocal, .ulps = 1},
    {"sqrt fsqrt dsqrt", .unary = sqrt, .ulps = 1},
    {"rsqrt frsqrt", .unary = reciprocal_sqrt, .ulps = 2},
    {"cbrt", .unary = cbrt, .ulps = 1},
    {"rcbrt", .unary = reciprocal_cbrt, .ulps = 1},
    {"hypot", .binary = hypot, .ulps = 3},
    {"rhypot", .binary = reciprocal_hypot, .ulps = 2},
    {"norm3d", .ternary = norm3, .ulps = 3},
    {"rnorm3d", .ternary = reciprocal_norm3, .ulps = 2},
    {"exp", .unary = exp, .ulps = 2},
    {"exp2 ex2", .unary = exp2, .ulps = 2},
    {"exp10", .unary = power_of_ten, .ulps = 2},
    {"expm1", .unary = expm1, .ulps = 1},
    {"log", .unary = log, .ulps = 1},
    {"log2 lg2", .unary = log2, .ulps = 1},
    {"log10", .unary = log10, .ulps = 2},
    {"log1p", .unary = log1p, .ulps = 1},
    {"pow powi", .binary = pow, .ulps = 4},
    {"sin", .unary = sin, .ulps = 2},
    {"cos", .unary = cos, .ulps = 2},
    {"tan", .unary = tan, .ulps = 4},
    {"sinpi", .unary = sin_pi, .ulps = 1},
    {"cospi", .unary = cos_pi, .ulps = 1},
    {"asin", .unary = asin, .ulps = 2},
    {"acos", .unary = acos, .ulps = 2},
    {"atan", .unary = atan, .ulps = 2},
    {"atan2", .binary = atan2, .ulps = 3},
    {"sinh", .unary = sinh, .ulps = 3},
    {"cosh", .unary = cosh, .ulps = 2},
    {"tanh", .unary = tanh, .ulps = 2},
    {"asinh", .unary = asinh, .ulps = 3},
    {"acosh", .unary = acosh, .ulps = 4},
    {"atanh", .unary = atanh, .ulps = 3},
    {"erf", .unary = erf, .ulps = 2},
    {"erfc", .unary = erfc, .ulps = 4},
    {"normcdf", .unary = normal_cdf, .ulps = 5},
    {"tgamma", .unary = tgamma, .ulps = 5},
    {"lgamma", .unary = lgamma, .ulps = 6},
};

const MathFunction *find_math(const char *name, size_t length) {
  const MathFunction *found = FIND_NAMED(FUNCTIONS, name, length);
  return found || length < 2 || name[length - 1] != 'f' ? found : FIND_NAMED(FUNCTIONS, name, length - 1);
}
