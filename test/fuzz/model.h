// The naive model: every address of every thread, found by enumeration. It shares no code with the pass or
// the simulator.
#ifndef SHADOWOPT_FUZZ_MODEL_H
#define SHADOWOPT_FUZZ_MODEL_H

#include "generator/kernel.h"

// An array is a buffer of its own of `count` elements, or starts `offset` elements into the pool.
typedef struct {
  bool in_pool;
  int offset, count;
} Home;

// One launch of a random kernel.
typedef struct {
  int grid[AXIS_COUNT], block[AXIS_COUNT];
  int parameters[PARAMETER_COUNT];
  int weight;
  Home homes[ARRAY_COUNT];
  int pool_count;
  bool is_ordinary; // as the kernel's author would launch it, each array in a buffer of its own
  bool sorted_keys;
  bool fills_shared_memory; // asks for all the dynamic shared memory that the input leaves
  int schedule;             // 0 for the one like the hardware's, or the --seed of an adverse one
} Setting;

// `element` counts from the array's pointer, and `thread` over the whole grid.
typedef struct {
  int access, thread, element;
} Touch;

// Where data decides, the touches of every possible key are listed.
typedef struct {
  LIST(Touch) touches;
  int first[ARRAY_COUNT], end[ARRAY_COUNT]; // of the elements touched; both 0 if there is none
  int work;                                 // the sum of the accesses' costs
} Survey;

static inline int volume(const int shape[AXIS_COUNT]) { return shape[X] * shape[Y] * shape[Z]; }

// Needs only the setting's shape and parameters. Fails if the launch breaks a promise, overflows an `nsw`,
// leaves a shared array, strays far from its pointers, or would take long to simulate.
bool survey_launch(Arena *arena, const Kernel *k, const Setting *setting, Survey *survey);

// Whether every touch is aligned and within the memory that the setting gives its array.
bool fits_homes(const Kernel *k, const Setting *setting, Survey *survey);

// Whether two threads touch one element in a way that races or makes their order matter.
bool has_conflict(Arena *arena, const Kernel *k, const Setting *setting, Survey *survey);

// Whether another thread touches an element of this access at all, and if so one such touch. The setting
// must be valid.
GENERATOR_API bool is_shared(const Kernel *k, const Setting *setting, int access, Touch *example);

#endif
