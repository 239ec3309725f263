// Seeded random numbers (SplitMix64). C leaves the order of a call's arguments open, so no expression in the
// generator draws twice: a seed then means the same kernel under every compiler.
#ifndef SHADOWOPT_FUZZ_RANDOM_H
#define SHADOWOPT_FUZZ_RANDOM_H

#include "support/arena.h"

typedef struct {
  uint64_t state;
} Dice;

static inline uint64_t roll_bits(Dice *dice) {
  uint64_t z = dice->state += 0x9e3779b97f4a7c15U;
  z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9U;
  z = (z ^ (z >> 27)) * 0x94d049bb133111ebU;
  return z ^ (z >> 31);
}

// A seed for part number `part` of whatever `seed` makes.
static inline uint64_t seed_of_part(uint64_t seed, int part) {
  Dice outer = {seed};
  Dice inner = {roll_bits(&outer) + (uint64_t)part};
  return roll_bits(&inner);
}

// From 0 to `bound` - 1.
static inline int roll(Dice *dice, int bound) { return (int)(roll_bits(dice) % (uint64_t)bound); }
static inline bool chance(Dice *dice, int percent) { return roll(dice, 100) < percent; }

#define ONE_OF(dice, Type, ...) ((Type[]){__VA_ARGS__})[roll(dice, COUNT_OF(((Type[]){__VA_ARGS__})))]

#endif
