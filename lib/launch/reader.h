// What the parts of the launch-file reader share. The first error is kept, and later ones are dropped.
#ifndef SHADOWOPT_LAUNCH_READER_H
#define SHADOWOPT_LAUNCH_READER_H

#include "launch/files.h"
#include "launch/launch.h"

#include <jansson.h>

// More than any GPU holds.
#define MAX_BUFFER_BYTES ((int64_t)1 << 38)

// A name that points into a buffer. Until aliases are resolved, a field's `buffer` is the index of its view.
typedef struct {
  const char *name, *where;
  const char *alias; // the view that it is relative to; NULL once `buffer` and `target` are known
  bool has_type, resolving;
  LaunchType type;
  int64_t offset, count; // of an alias, in elements
  int buffer;
  uint64_t target;
} View;

typedef struct {
  LaunchFile *file;
  Arena *arena;
  const char *path;
  LIST(View) views;
  LIST(LaunchArg) named; // every argument so far, for launches that give one by name
} Reader;

// `where` is the path of a JSON object, such as `args[2] ("x")`, and is empty at the top. Returns false.
bool reader_fail(Reader *reader, const char *where, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
// A short rendering of a value for messages.
const char *reader_show(Reader *reader, const json_t *value);
// Fails unless `object` is an object whose keys are all in `known`, a list separated by ", ".
bool reader_check_keys(Reader *reader, const char *where, json_t *object, const char *known);
// These fail on a NULL (missing) value. `key` only names it in messages.
int64_t reader_integer(Reader *reader, const char *where, const char *key, const json_t *value, int64_t least,
                       int64_t most);
const char *reader_string(Reader *reader, const char *where, const char *key, const json_t *value);
bool reader_flag(Reader *reader, const char *where, const json_t *object, const char *key, bool absent);

// Fills in the buffer's data from the "file" of `object`, and its type if `object` has none.
void read_data_file(Reader *reader, const char *where, const json_t *object, LaunchBuffer *buffer);
LaunchArg read_argument(Reader *reader, const char *where, json_t *value);
// Makes every field of the file point into a buffer, and grows buffers to hold their aliases.
void resolve_aliases(Reader *reader);

#endif
