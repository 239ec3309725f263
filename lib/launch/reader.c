// Checked access to JSON values, with messages that name the field.
#include "launch/reader.h"

#include <math.h>
#include <stdlib.h>

bool reader_fail(Reader *reader, const char *where, const char *format, ...) {
  if (reader->file->error) return false;
  va_list arguments;
  va_start(arguments, format);
  const char *problem = arena_vformat(reader->arena, format, arguments);
  va_end(arguments);
  reader->file->error =
      arena_format(reader->arena, "%s: %s", reader->path, arena_join(reader->arena, where, ": ", problem));
  return false;
}

const char *reader_show(Reader *reader, const json_t *value) {
  char *text = json_dumps(value, JSON_ENCODE_ANY | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(15));
  const char *shown =
      arena_format(reader->arena, "%.40s%s", text ? text : "", text && strlen(text) > 40 ? "..." : "");
  free(text);
  return shown;
}

bool reader_check_keys(Reader *reader, const char *where, json_t *object, const char *known) {
  if (!json_is_object(object))
    return reader_fail(reader, where, "expected an object, not %s", reader_show(reader, object));
  const char *list = arena_format(reader->arena, ", %s, comment,", known);
  for (void *entry = json_object_iter(object); entry; entry = json_object_iter_next(object, entry)) {
    const char *key = json_object_iter_key(entry);
    if (strchr(key, ',') || !strstr(list, arena_format(reader->arena, ", %s,", key)))
      return reader_fail(reader, where, "unknown field \"%s\"; the fields here are %s", key, known);
  }
  return true;
}

int64_t reader_integer(Reader *reader, const char *where, const char *key, const json_t *value, int64_t least,
                       int64_t most) {
  if (!value) {
    reader_fail(reader, where, "\"%s\" is missing", key);
    return least;
  }
  // Scripts write 4096.0 and people write 1e6.
  double real = json_real_value(value);
  bool is_whole =
      json_is_integer(value) || (json_is_real(value) && real == floor(real) && fabs(real) <= 0x1p53);
  if (is_whole) {
    int64_t number = json_is_integer(value) ? json_integer_value(value) : (int64_t)real;
    if (number >= least && number <= most) return number;
  }
  reader_fail(reader, where, "\"%s\" must be a whole number from %lld to %lld, not %s", key, (long long)least,
              (long long)most, reader_show(reader, value));
  return least;
}

const char *reader_string(Reader *reader, const char *where, const char *key, const json_t *value) {
  if (json_string_length(value)) return arena_format(reader->arena, "%s", json_string_value(value));
  if (!value)
    reader_fail(reader, where, "\"%s\" is missing", key);
  else
    reader_fail(reader, where, "\"%s\" must be a non-empty string, not %s", key, reader_show(reader, value));
  return "";
}

bool reader_flag(Reader *reader, const char *where, const json_t *object, const char *key, bool absent) {
  const json_t *value = json_object_get(object, key);
  if (value && !json_is_boolean(value))
    reader_fail(reader, where, "\"%s\" must be true or false, not %s", key, reader_show(reader, value));
  return value ? json_is_true(value) : absent;
}
