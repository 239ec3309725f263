// Launch files (docs/launch-files.md): which kernels to start, in what shape and on what data.
// This folder needs jansson and support/arena.c, and no LLVM: the GPU runner compiles it too.
//
// To run a file: allocate and launch_fill() every buffer, then for each launch pass every argument's bytes.
// Before either is used, launch_patch() puts device addresses into its pointer fields.
#ifndef SHADOWOPT_LAUNCH_LAUNCH_H
#define SHADOWOPT_LAUNCH_LAUNCH_H

#include "launch/number.h"
#include "support/arena.h"

enum { LAUNCH_FORMAT_VERSION = 1, LAUNCH_DEFAULT_HEAP_BYTES = 8 << 20 };

// A number or a pointer within an argument or an in-memory struct. Nested structs are flattened.
typedef struct {
  const char *name; // qualified, as in "view.data"
  LaunchType type;
  uint64_t offset; // in bytes, within its holder
  int buffer;      // the index of the buffer that it points into, or -1
  uint64_t target; // the byte of that buffer that it points at
} LaunchField;
typedef LIST(LaunchField) LaunchFields;

typedef enum { FILL_ZERO, FILL_UNIFORM, FILL_WHOLE, FILL_RANDOM, FILL_SORTED, FILL_DATA } LaunchFill;

// One allocation. An alias is no buffer: it is a pointer into one.
typedef struct {
  const char *name;
  LaunchType type; // LAUNCH_U8 for a struct
  uint64_t count, bytes;
  LaunchFill fill;
  uint64_t bound;      // the N of random:N and sorted:N
  uint64_t seed;       // from the name, so a buffer has the same data in every file
  const uint8_t *data; // for FILL_DATA; the bytes past `data_bytes` are zero
  uint64_t data_bytes;
  uint64_t head_bytes; // of the shortest alias that starts where it does; 0 if there is none
  LaunchFields fields; // empty unless the buffer is a struct
  bool compared;       // false for buffers of pointers and for "compare": false
} LaunchBuffer;

typedef enum { ARG_SCALAR, ARG_POINTER, ARG_STRUCT } LaunchArgKind;

// One kernel parameter. A scalar or a pointer has exactly one field.
typedef struct {
  const char *name;
  LaunchArgKind kind;
  uint8_t *bytes; // zero where a pointer to a buffer belongs
  uint64_t size, align;
  LaunchFields fields;
} LaunchArg;

// The shape is within CUDA's limits.
typedef struct {
  const char *kernel;
  uint32_t grid[3], block[3];
  uint32_t shared_bytes; // dynamic shared memory
  LIST(LaunchArg) args;
} Launch;

// A file that fills a buffer, as it was read.
typedef struct {
  const char *name; // as the launch file spells it
  const char *bytes;
  size_t size;
} LaunchDataFile;

// Unless `error` is set there is at least one launch. The launches run in order, on the same buffers.
typedef struct {
  const char *error; // NULL, or one line that names the file and the field
  LIST(Launch) launches;
  LIST(LaunchBuffer) buffers;
  const char *text; // the JSON
  LIST(LaunchDataFile) data_files;
  LIST(const char *) ignored_variables; // of the module: those that are not compared
  uint64_t heap_bytes;                  // the limit of device malloc
  bool exact;                           // results must be equal, with no tolerance
  bool no_reassociate; // the module under test had that option, so no denormal may survive a flushing sum
  Arena arena;
} LaunchFile;

// Neither returns NULL. `path` names the text in messages, and data files are found relative to it.
LaunchFile *launch_file_read(const char *path);
LaunchFile *launch_file_parse(const char *text, size_t length, const char *path);
void launch_file_dispose(LaunchFile *file);
// Such as "gradient, grid 3x1x1, block 256x1x1".
const char *describe_launch(Arena *arena, const Launch *launch);

// Writes the initial value of `count` elements, starting at element `first`, to `out`. Each depends only on
// the buffer and its index.
void launch_fill(const LaunchBuffer *buffer, uint64_t first, uint64_t count, void *out);

// Sets the pointer fields in `bytes`, a copy of an argument or a struct buffer. `addresses` has one entry for
// each buffer of the file.
void launch_patch(const LaunchFields *fields, const uint64_t *addresses, void *bytes);

#endif
