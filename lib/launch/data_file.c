// Reads the "file" of a buffer: raw elements, or an array from NumPy.
#include "launch/npy.h"
#include "launch/reader.h"

#include <errno.h>

static LaunchDataFile load(Reader *reader, const char *name, const char *path) {
  EACH (known, reader->file->data_files)
    if (!strcmp(known->name, name)) return *known;
  LaunchDataFile data = {.name = name};
  data.bytes = load_file(reader->arena, path, &data.size);
  if (data.bytes) PUSH(reader->arena, reader->file->data_files, data);
  return data;
}

// Raw elements could start like a zip file too, so the name has to agree.
static bool is_archive(LaunchDataFile data) {
  static const char *const extensions[] = {".npy", ".npz", ".pt", ".pth"};
  const char *dot = strrchr(data.name, '.');
  for (int i = 0; dot && i < COUNT_OF(extensions); i++)
    if (!strcmp(dot, extensions[i])) return !strncmp(data.bytes, "PK\3\4", 4);
  return false;
}

// Returns NULL, or the rest of a sentence that starts with the file's name.
static const char *decode(Arena *arena, LaunchDataFile data, bool has_type, LaunchBuffer *buffer) {
  if (is_npy(data.bytes, data.size)) {
    NpyArray array = npy_read(arena, data.bytes, data.size);
    if (!array.error && has_type) array = npy_convert(arena, array, buffer->type);
    if (array.error) return array.error;
    buffer->type = array.type;
    buffer->data = array.data;
    buffer->data_bytes = array.count * launch_type_bytes(array.type);
    return NULL;
  }
  if (is_archive(data))
    return "is an archive from np.savez or torch.save; unzip the first, and write a tensor with "
           "np.save(path, t.detach().cpu().numpy())";
  if (!has_type) return "is not from np.save, so it counts as raw elements, and \"type\" is missing";
  if (data.size % launch_type_bytes(buffer->type))
    return arena_format(arena, "has %zu bytes, which is no whole number of %s elements", data.size,
                        launch_type_name(buffer->type));
  buffer->data = (const uint8_t *)data.bytes;
  buffer->data_bytes = data.size;
  return NULL;
}

void read_data_file(Reader *reader, const char *where, const json_t *object, LaunchBuffer *buffer) {
  const char *name = reader_string(reader, where, "file", json_object_get(object, "file"));
  const char *path = name, *slash = strrchr(reader->path, '/');
  if (slash && *name != '/')
    path = arena_format(reader->arena, "%.*s/%s", (int)(slash - reader->path), reader->path, name);
  LaunchDataFile data = load(reader, name, path);
  if (!data.bytes) {
    reader_fail(reader, where, "\"file\": cannot read %s: %s", path, strerror(errno));
    return;
  }
  const char *problem = decode(reader->arena, data, json_object_get(object, "type"), buffer);
  if (problem) reader_fail(reader, where, "\"file\": %s %s", path, problem);
}
