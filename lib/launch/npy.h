// NumPy's .npy files.
#ifndef SHADOWOPT_LAUNCH_NPY_H
#define SHADOWOPT_LAUNCH_NPY_H

#include "launch/number.h"
#include "support/arena.h"

// Little-endian elements in C order. A complex number is two of them.
typedef struct {
  const char *error; // NULL, or the rest of a sentence that starts with the file's name
  LaunchType type;
  uint64_t count;
  const uint8_t *data;
} NpyArray;

bool is_npy(const char *bytes, size_t size);
// The result may point into `bytes`.
NpyArray npy_read(Arena *arena, const char *bytes, size_t size);
// Rounds to a floating-point type. Any other change of a value is an error.
NpyArray npy_convert(Arena *arena, NpyArray array, LaunchType type);

#endif
