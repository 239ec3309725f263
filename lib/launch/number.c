#include "launch/number.h"

#include <math.h>
#include <stdlib.h>

static const struct {
  const char *name;
  unsigned bytes;
  int fraction_bits;
} TYPES[LAUNCH_TYPE_COUNT] = {
    {"f16", 2, 10}, {"bf16", 2, 7}, {"f32", 4, 23}, {"f64", 8, 52}, {"i8", 1, 0},
    {"i16", 2, 0},  {"i32", 4, 0},  {"i64", 8, 0},  {"u8", 1, 0},   {"u16", 2, 0},
    {"u32", 4, 0},  {"u64", 8, 0},  {"ptr", 8, 0},
};

const char *launch_type_name(LaunchType type) { return TYPES[type].name; }
unsigned launch_type_bytes(LaunchType type) { return TYPES[type].bytes; }

// For the exponents of normal doubles, and much faster than ldexp().
static double power_of_two(int exponent) {
  uint64_t bits = (uint64_t)(exponent + 1023) << 52;
  double power;
  memcpy(&power, &bits, sizeof power);
  return power;
}

double launch_type_epsilon(LaunchType type) { return power_of_two(-TYPES[type].fraction_bits); }

// C11 has no 16-bit floating-point types.
static uint64_t encode_short_float(double value, int fraction_bits) {
  int bias = (1 << (14 - fraction_bits)) - 1;
  uint64_t sign = signbit(value) ? 0x8000 : 0, infinity = (uint64_t)(2 * bias + 1) << fraction_bits;
  if (isnan(value)) return 0x7fff;
  int exponent = (int)(launch_encode(LAUNCH_F64, fabs(value)) >> 52) - 1023;
  // A rounding mode that goes towards zero stops at the largest number.
  if (exponent > bias) return sign | (infinity - (isfinite(value) && !llrint(copysign(0.75, value))));
  if (exponent < 1 - bias) exponent = 1 - bias;
  // The leading bit of the significand carries into the exponent field, as does rounding up.
  return sign | (((uint64_t)(exponent + bias - 1) << fraction_bits) +
                 (uint64_t)llabs(llrint(value * power_of_two(fraction_bits - exponent))));
}

static double decode_short_float(uint64_t bits, int fraction_bits) {
  int bias = (1 << (14 - fraction_bits)) - 1, exponent = (int)((bits & 0x7fff) >> fraction_bits);
  int fraction = (int)(bits & ((1U << fraction_bits) - 1));
  double magnitude = (fraction + (1 << fraction_bits)) * power_of_two(exponent - bias - fraction_bits);
  if (exponent == 0) magnitude = fraction * power_of_two(1 - bias - fraction_bits);
  if (exponent == 2 * bias + 1) magnitude = fraction ? NAN : INFINITY;
  return bits & 0x8000 ? -magnitude : magnitude;
}

uint64_t launch_encode(LaunchType type, double value) {
  uint64_t bits = 0;
  float single = (float)value;
  switch (type) {
  case LAUNCH_F16:
  case LAUNCH_BF16: return encode_short_float(value, TYPES[type].fraction_bits);
  case LAUNCH_F32: memcpy(&bits, &single, sizeof single); return bits;
  case LAUNCH_F64: memcpy(&bits, &value, sizeof value); return bits;
  default: return (uint64_t)(int64_t)value & (UINT64_MAX >> (64 - 8 * TYPES[type].bytes));
  }
}

double launch_decode(LaunchType type, uint64_t bits) {
  float single;
  double wide;
  switch (type) {
  case LAUNCH_F16:
  case LAUNCH_BF16: return decode_short_float(bits, TYPES[type].fraction_bits);
  case LAUNCH_F32: memcpy(&single, &bits, sizeof single); return single;
  case LAUNCH_F64: memcpy(&wide, &bits, sizeof wide); return wide;
  case LAUNCH_I8: return (int8_t)bits;
  case LAUNCH_I16: return (int16_t)bits;
  case LAUNCH_I32: return (int32_t)bits;
  case LAUNCH_I64: return (double)(int64_t)bits;
  default: return (double)bits;
  }
}

int launch_parse_count(const char *text, int most) {
  char *end = NULL;
  long number = strtol(text, &end, 10);
  return *end || number < 1 || number > most ? 0 : (int)number;
}
