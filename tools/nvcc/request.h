// A command line, read.
#ifndef SHADOWOPT_NVCC_REQUEST_H
#define SHADOWOPT_NVCC_REQUEST_H

#include "flags.h"
#include "words.h"

// How far a CUDA source is taken. With several phase flags, the earliest counts.
typedef enum { LIST_DEPENDENCIES, PREPROCESS, MAKE_PTX, MAKE_CUBIN, MAKE_FATBIN, MAKE_OBJECT, LINK } Phase;

// One input file, or one flag with its value.
typedef struct {
  Words words;      // as they were typed
  const Flag *flag; // NULL for an input, and for an unknown flag that is forwarded
  bool is_input, is_cuda;
} Argument;

typedef struct {
  Arena *arena;
  LIST(Argument) arguments; // with the option files and the environment's flags in place
  Words settings[SETTING_COUNT];
  Phase phase;
  int input_count, cuda_count;
} Request;

// Fails on any fault of the command line.
Request read_request(Arena *arena, int count, char **arguments);

// The last value, or NULL.
const char *value_of(const Request *request, Setting setting);
// Whether the last value is "true", or else `otherwise` if there is none.
bool is_true_or(const Request *request, Setting setting, bool otherwise);
static inline bool is_set(const Request *request, Setting setting) {
  return request->settings[setting].count > 0;
}

// Where nvcc puts what it makes of `source` when there is no -o.
const char *default_output(const Request *request, const char *source, const char *suffix);

bool is_relocatable(const Request *request);
// -G without -dopt.
bool is_unoptimised(const Request *request);
bool has_line_info(const Request *request);

#endif
