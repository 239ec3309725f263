// Random launches of a random kernel.
#ifndef SHADOWOPT_FUZZ_LAUNCHES_H
#define SHADOWOPT_FUZZ_LAUNCHES_H

#include "model.h"

typedef enum {
  INTENDED, // a shape of the kernel's rank, ample pitches, arrays apart: a guard should pass
  ONE_FLAW, // the same, except for the shape, one parameter or one alias
  ARBITRARY
} Temper;

// Draws until the model finds a launch valid and its result independent of the schedule.
// Buffers are exactly as long as it needs. Returns false if no such launch turns up.
GENERATOR_API bool draw_setting(const Kernel *k, uint64_t seed, Temper temper, Setting *setting);

// Whether a setting drawn for another kernel is valid for this one.
GENERATOR_API bool setting_suits(const Kernel *k, const Setting *setting);

// The text of its launch file.
GENERATOR_API const char *launch_json(Arena *arena, const Kernel *k, const Setting *setting);

#endif
