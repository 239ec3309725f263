// Reads a launch file: its version, its settings and the shape of each launch.
#include "launch/reader.h"

#include <errno.h>

// Missing trailing dimensions are 1, as in CUDA's dim3.
static void read_shape(Reader *reader, const char *where, const char *key, const json_t *value,
                       const int64_t limits[3], uint32_t shape[3]) {
  if (!value) return;
  shape[0] = shape[1] = shape[2] = 1;
  size_t count = json_array_size(value);
  if (json_is_number(value))
    shape[0] = (uint32_t)reader_integer(reader, where, key, value, 1, limits[0]);
  else if (count < 1 || count > 3)
    reader_fail(reader, where, "\"%s\" must be an array of one to three sizes, not %s", key,
                reader_show(reader, value));
  for (size_t axis = 0; axis < count && axis < 3; axis++)
    shape[axis] = (uint32_t)reader_integer(reader, where, arena_format(reader->arena, "%s[%zu]", key, axis),
                                           json_array_get(value, axis), 1, limits[axis]);
}

// Overrides the fields of `launch` that `object` gives.
static void read_launch(Reader *reader, const char *where, const json_t *object, Launch *launch) {
  static const int64_t grid_limits[3] = {INT32_MAX, 65535, 65535}, block_limits[3] = {1024, 1024, 64};
  const json_t *kernel = json_object_get(object, "kernel"), *shared = json_object_get(object, "shared_bytes");
  const json_t *args = json_object_get(object, "args");
  if (kernel) launch->kernel = reader_string(reader, where, "kernel", kernel);
  read_shape(reader, where, "grid", json_object_get(object, "grid"), grid_limits, launch->grid);
  read_shape(reader, where, "block", json_object_get(object, "block"), block_limits, launch->block);
  uint32_t threads = launch->block[0] * launch->block[1] * launch->block[2];
  if (threads > 1024) reader_fail(reader, where, "\"block\" has %u threads, and the limit is 1024", threads);
  if (shared)
    launch->shared_bytes = (uint32_t)reader_integer(reader, where, "shared_bytes", shared, 0, 227 << 10);
  if (!args) return;
  if (!json_is_array(args))
    reader_fail(reader, where, "\"args\" must be an array, not %s", reader_show(reader, args));
  memset(&launch->args, 0, sizeof launch->args);
  for (size_t i = 0; i < json_array_size(args) && !reader->file->error; i++) {
    const char *place = arena_join(reader->arena, where, ".", arena_format(reader->arena, "args[%zu]", i));
    PUSH(reader->arena, launch->args, read_argument(reader, place, json_array_get(args, i)));
  }
}

static void add_launch(Reader *reader, const char *where, Launch launch) {
  if (!launch.kernel) reader_fail(reader, where, "\"kernel\" is missing");
  if (!launch.grid[0]) reader_fail(reader, where, "\"grid\" is missing");
  if (!launch.block[0]) reader_fail(reader, where, "\"block\" is missing");
  PUSH(reader->arena, reader->file->launches, launch);
}

static void read_ignored_variables(Reader *reader, const json_t *names) {
  if (names && !json_is_array(names))
    reader_fail(reader, "", "\"ignore_variables\" must be an array of names, not %s",
                reader_show(reader, names));
  for (size_t i = 0; i < json_array_size(names); i++) {
    const char *name = reader_string(reader, "", "ignore_variables", json_array_get(names, i));
    PUSH(reader->arena, reader->file->ignored_variables, name + (*name == '@'));
  }
}

static void read_root(Reader *reader, json_t *root) {
  LaunchFile *file = reader->file;
  const json_t *version = json_object_get(root, "version"), *heap = json_object_get(root, "heap_bytes");
  json_t *sequence = json_object_get(root, "launches");
  if (version && reader_integer(reader, "", "version", version, 1, INT32_MAX) > LAUNCH_FORMAT_VERSION)
    reader_fail(reader, "", "\"version\" is %s, and this ShadowOpt reads version %d",
                reader_show(reader, version), LAUNCH_FORMAT_VERSION);
  reader_check_keys(
      reader, "", root,
      "version, kernel, grid, block, shared_bytes, args, launches, heap_bytes, exact, ignore_variables");
  read_ignored_variables(reader, json_object_get(root, "ignore_variables"));
  file->exact = reader_flag(reader, "", root, "exact", false);
  if (heap) file->heap_bytes = (uint64_t)reader_integer(reader, "", "heap_bytes", heap, 0, MAX_BUFFER_BYTES);
  Launch defaults = {0};
  read_launch(reader, "", root, &defaults);
  if (!sequence)
    add_launch(reader, "", defaults);
  else if (!json_array_size(sequence))
    reader_fail(reader, "", "\"launches\" must be a non-empty array");
  for (size_t i = 0; i < json_array_size(sequence); i++) {
    const char *where = arena_format(reader->arena, "launches[%zu]", i);
    Launch launch = defaults;
    reader_check_keys(reader, where, json_array_get(sequence, i), "kernel, grid, block, shared_bytes, args");
    read_launch(reader, where, json_array_get(sequence, i), &launch);
    add_launch(reader, where, launch);
  }
  if (!file->error) resolve_aliases(reader);
}

static Reader new_reader(const char *path) {
  Arena arena = {0};
  LaunchFile *file = NEW(&arena, LaunchFile);
  file->arena = arena;
  file->heap_bytes = LAUNCH_DEFAULT_HEAP_BYTES;
  return (Reader){.file = file, .arena = &file->arena, .path = path};
}

static bool starts_with(const char *text, size_t length, const char *prefix) {
  return length >= strlen(prefix) && !memcmp(text, prefix, strlen(prefix));
}

static void read_text(Reader *reader, const char *text, size_t length) {
  if (starts_with(text, length, "\xff\xfe") || starts_with(text, length, "\xfe\xff") ||
      memchr(text, 0, length)) {
    reader_fail(reader, "", "the file is UTF-16 or binary; save it as UTF-8");
    return;
  }
  size_t mark = starts_with(text, length, "\xef\xbb\xbf") ? 3 : 0;
  reader->file->text = arena_format(reader->arena, "%.*s", (int)(length - mark), text + mark);
  json_error_t error;
  json_t *root = json_loadb(text + mark, length - mark, JSON_REJECT_DUPLICATES, &error);
  if (root)
    read_root(reader, root);
  else
    reader_fail(reader, "", "line %d, column %d: invalid JSON: %s", error.line, error.column, error.text);
  json_decref(root);
}

LaunchFile *launch_file_parse(const char *text, size_t length, const char *path) {
  Reader reader = new_reader(path);
  read_text(&reader, text, length);
  return reader.file;
}

LaunchFile *launch_file_read(const char *path) {
  Reader reader = new_reader(path);
  size_t length;
  const char *text = load_file(reader.arena, path, &length);
  if (text)
    read_text(&reader, text, length);
  else
    reader_fail(&reader, "", "cannot read the launch file: %s", strerror(errno));
  return reader.file;
}

const char *describe_launch(Arena *arena, const Launch *launch) {
  const uint32_t *grid = launch->grid, *block = launch->block;
  return arena_format(arena, "%s, grid %ux%ux%u, block %ux%ux%u", launch->kernel, grid[0], grid[1], grid[2],
                      block[0], block[1], block[2]);
}

void launch_file_dispose(LaunchFile *file) {
  if (!file) return;
  Arena arena = file->arena; // the file itself lives in it
  arena_release(&arena);
}
