// The element types of launch files, and conversions between their bits and doubles.
#ifndef SHADOWOPT_LAUNCH_NUMBER_H
#define SHADOWOPT_LAUNCH_NUMBER_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef enum {
  LAUNCH_F16,
  LAUNCH_BF16,
  LAUNCH_F32,
  LAUNCH_F64,
  LAUNCH_I8,
  LAUNCH_I16,
  LAUNCH_I32,
  LAUNCH_I64,
  LAUNCH_U8,
  LAUNCH_U16,
  LAUNCH_U32,
  LAUNCH_U64,
  LAUNCH_PTR,
  LAUNCH_TYPE_COUNT
} LaunchType;

const char *launch_type_name(LaunchType type);
unsigned launch_type_bytes(LaunchType type);
static inline bool launch_type_is_float(LaunchType type) { return type <= LAUNCH_F64; }
static inline bool launch_type_is_signed(LaunchType type) { return type >= LAUNCH_I8 && type <= LAUNCH_I64; }
// The distance from 1 to the next value of a floating-point type.
double launch_type_epsilon(LaunchType type);

// Floating-point types round to nearest even. An integer type needs a value in the range of int64_t.
uint64_t launch_encode(LaunchType type, double value);
double launch_decode(LaunchType type, uint64_t bits);

// A count on a command line: a whole number from 1 to `most`. Returns 0 for any other text.
int launch_parse_count(const char *text, int most);

// The bits of the little-endian element at `bytes`.
static inline uint64_t launch_load(LaunchType type, const void *bytes) {
  uint64_t bits = 0;
  memcpy(&bits, bytes, launch_type_bytes(type));
  return bits;
}

// SplitMix64's finaliser: the source of all reproducible randomness.
static inline uint64_t launch_hash(uint64_t x) {
  x += 0x9e3779b97f4a7c15U;
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9U;
  x = (x ^ (x >> 27)) * 0x94d049bb133111ebU;
  return x ^ (x >> 31);
}

#endif
