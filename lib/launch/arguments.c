// Reads the arguments of a launch: scalars, buffers, aliases and structs.
#include "launch/reader.h"

#include <math.h>
#include <stdlib.h>

static LaunchArg read_value(Reader *reader, const char *where, json_t *object, const char *holder);

static LaunchType read_type(Reader *reader, const char *where, const json_t *object) {
  const char *name = reader_string(reader, where, "type", json_object_get(object, "type")), *known = NULL;
  for (LaunchType type = 0; type < LAUNCH_TYPE_COUNT; type++)
    if (!strcmp(name, launch_type_name(type))) return type;
  for (LaunchType type = 0; type < LAUNCH_TYPE_COUNT; type++)
    known = arena_join(reader->arena, known, ", ", launch_type_name(type));
  reader_fail(reader, where, "\"type\" must be one of %s or struct, not \"%s\"", known, name);
  return LAUNCH_U8;
}

// The largest whole number up to which the type holds them all.
static int64_t largest_whole(LaunchType type) {
  if (launch_type_is_float(type)) return (int64_t)(2 / launch_type_epsilon(type));
  unsigned bits = 8 * launch_type_bytes(type) - launch_type_is_signed(type);
  return bits >= 63 ? INT64_MAX : ((int64_t)1 << bits) - 1;
}

static uint64_t read_number(Reader *reader, const char *where, const char *key, const json_t *value,
                            LaunchType type) {
  if (!launch_type_is_float(type)) {
    int64_t most = largest_whole(type);
    return (uint64_t)reader_integer(reader, where, key, value, launch_type_is_signed(type) ? -most - 1 : 0,
                                    most);
  }
  const char *word = json_is_string(value) ? json_string_value(value) : "";
  if (!strcmp(word, "nan") || !strcmp(word, "inf") || !strcmp(word, "-inf"))
    return launch_encode(type, strtod(word, NULL));
  uint64_t bits = launch_encode(type, json_number_value(value));
  if (!json_is_number(value) || isinf(launch_decode(type, bits)))
    reader_fail(reader, where, "\"%s\" must be a number that fits %s, \"nan\", \"inf\" or \"-inf\", not %s",
                key, launch_type_name(type), reader_show(reader, value));
  return bits;
}

static LaunchArg single_field(Reader *reader, const char *name, LaunchType type, uint64_t bits, int view) {
  unsigned size = launch_type_bytes(type);
  LaunchArg arg = {.name = name,
                   .kind = type == LAUNCH_PTR ? ARG_POINTER : ARG_SCALAR,
                   .bytes = arena_copy(reader->arena, &bits, size),
                   .size = size,
                   .align = size};
  PUSH(reader->arena, arg.fields, (LaunchField){.name = name, .type = type, .buffer = view});
  return arg;
}

static View *find_view(Reader *reader, const char *name) {
  EACH (view, reader->views) {
    if (!strcmp(view->name, name)) return view;
  }
  return NULL;
}

static LaunchArg add_view(Reader *reader, View view) {
  if (find_view(reader, view.name)) reader_fail(reader, view.where, "\"name\" is used twice");
  PUSH(reader->arena, reader->views, view);
  return single_field(reader, view.name, LAUNCH_PTR, 0, reader->views.count - 1);
}

static LaunchArg add_buffer(Reader *reader, const char *where, LaunchBuffer buffer) {
  for (const char *letter = buffer.name; *letter; letter++)
    buffer.seed = launch_hash(buffer.seed + (uint8_t)*letter);
  buffer.bytes = buffer.count * launch_type_bytes(buffer.type);
  PUSH(reader->arena, reader->file->buffers, buffer);
  return add_view(reader, (View){.name = buffer.name,
                                 .where = where,
                                 .type = buffer.type,
                                 .buffer = reader->file->buffers.count - 1});
}

static void read_fill(Reader *reader, const char *where, const json_t *value, LaunchBuffer *buffer) {
  const char *word = reader_string(reader, where, "fill", value);
  bool is_float = launch_type_is_float(buffer->type), fits = true;
  if (!strcmp(word, "zero")) return;
  if (!strcmp(word, "uniform")) {
    buffer->fill = FILL_UNIFORM;
    fits = is_float;
  } else if (!strcmp(word, "whole")) {
    buffer->fill = FILL_WHOLE;
    fits = is_float || launch_type_is_signed(buffer->type);
  } else if (!strncmp(word, "random:", 7) || !strncmp(word, "sorted:", 7)) {
    char *end;
    long long bound = strtoll(word + 7, &end, 10);
    buffer->fill = *word == 'r' ? FILL_RANDOM : FILL_SORTED;
    buffer->bound = (uint64_t)bound;
    if (*end || bound < 1 || bound > (1LL << 53))
      reader_fail(reader, where, "\"fill\" needs a whole number from 1 to 2^53 after the colon, not \"%s\"",
                  word);
    else
      fits = buffer->type != LAUNCH_PTR && bound - 1 <= largest_whole(buffer->type);
  } else {
    reader_fail(reader, where, "\"fill\" must be zero, uniform, whole, random:N or sorted:N, not \"%s\"",
                word);
  }
  if (!fits)
    reader_fail(reader, where, "\"fill\" \"%s\" gives values that %s cannot hold", word,
                launch_type_name(buffer->type));
}

static void read_values(Reader *reader, const char *where, const json_t *values, LaunchBuffer *buffer) {
  if (!json_is_array(values))
    reader_fail(reader, where, "\"values\" must be an array, not %s", reader_show(reader, values));
  size_t size = launch_type_bytes(buffer->type);
  buffer->data_bytes = json_array_size(values) * size;
  uint8_t *data = arena_alloc(reader->arena, buffer->data_bytes);
  for (size_t i = 0; i < json_array_size(values) && !reader->file->error; i++) {
    uint64_t bits = read_number(reader, where, "values", json_array_get(values, i), buffer->type);
    memcpy(data + i * size, &bits, size);
  }
  buffer->data = data;
}

static LaunchArg read_buffer(Reader *reader, const char *where, json_t *object, const char *name) {
  reader_check_keys(reader, where, object, "name, type, value, count, fill, values, file, alias, compare");
  const json_t *count = json_object_get(object, "count"), *fill = json_object_get(object, "fill");
  const json_t *values = json_object_get(object, "values"), *file = json_object_get(object, "file");
  LaunchBuffer buffer = {.name = name, .type = LAUNCH_U8, .fill = FILL_ZERO};
  if (!file || json_object_get(object, "type")) buffer.type = read_type(reader, where, object);
  buffer.compared = reader_flag(reader, where, object, "compare", true) && buffer.type != LAUNCH_PTR;
  unsigned size = launch_type_bytes(buffer.type);
  if (!count && !fill && !values && !file)
    reader_fail(reader, where, "a scalar needs \"value\", and a buffer needs \"count\" and \"fill\"");
  if (count || fill)
    buffer.count = (uint64_t)reader_integer(reader, where, "count", count, 0, MAX_BUFFER_BYTES / size);
  if (!!fill + !!values + !!file != 1) {
    reader_fail(reader, where, "a buffer needs exactly one of \"fill\", \"values\" and \"file\"");
  } else if (fill) {
    read_fill(reader, where, fill, &buffer);
  } else {
    buffer.fill = FILL_DATA;
    if (values)
      read_values(reader, where, values, &buffer);
    else
      read_data_file(reader, where, object, &buffer);
    size = launch_type_bytes(buffer.type);
    if (count && buffer.count * size != buffer.data_bytes)
      reader_fail(reader, where, "\"count\" is %llu, but \"%s\" holds %llu elements",
                  (unsigned long long)buffer.count, values ? "values" : "file",
                  (unsigned long long)(buffer.data_bytes / size));
    buffer.count = buffer.data_bytes / size;
  }
  return add_buffer(reader, where, buffer);
}

static LaunchArg read_alias(Reader *reader, const char *where, json_t *object, const char *name) {
  // "fill" is allowed and unused, so that adding "alias" to a buffer is the only edit needed.
  reader_check_keys(reader, where, object, "name, alias, offset, type, count, fill");
  View view = {.name = name, .where = where, .has_type = json_object_get(object, "type") != NULL};
  const json_t *offset = json_object_get(object, "offset"), *count = json_object_get(object, "count");
  view.alias = reader_string(reader, where, "alias", json_object_get(object, "alias"));
  if (view.has_type) view.type = read_type(reader, where, object);
  if (offset)
    view.offset = reader_integer(reader, where, "offset", offset, -MAX_BUFFER_BYTES, MAX_BUFFER_BYTES);
  if (count) view.count = reader_integer(reader, where, "count", count, 0, MAX_BUFFER_BYTES);
  return add_view(reader, view);
}

static uint64_t round_up(uint64_t size, uint64_t align) { return (size + align - 1) / align * align; }

// Lays the fields out as C does.
static LaunchArg read_struct(Reader *reader, const char *where, json_t *object, const char *name) {
  enum { MAX_STRUCT_BYTES = 32764 }; // CUDA's limit for kernel parameters
  reader_check_keys(reader, where, object, "name, type, fields, in_memory, align");
  LaunchArg whole = {.name = name, .kind = ARG_STRUCT, .align = 1};
  const json_t *fields = json_object_get(object, "fields"), *align = json_object_get(object, "align");
  if (!json_array_size(fields)) reader_fail(reader, where, "\"fields\" must be a non-empty array");
  if (align) whole.align = (uint64_t)reader_integer(reader, where, "align", align, 1, 256);
  if (whole.align & (whole.align - 1)) reader_fail(reader, where, "\"align\" must be a power of two");
  LIST(uint8_t) bytes = {0};
  for (size_t i = 0; i < json_array_size(fields) && !reader->file->error; i++) {
    LaunchArg part = read_value(reader, arena_format(reader->arena, "%s.fields[%zu]", where, i),
                                json_array_get(fields, i), name);
    while ((uint64_t)bytes.count % part.align) PUSH(reader->arena, bytes, 0);
    EACH (field, part.fields) {
      field->offset += (uint64_t)bytes.count;
      PUSH(reader->arena, whole.fields, *field);
    }
    for (uint64_t k = 0; k < part.size; k++) PUSH(reader->arena, bytes, part.bytes[k]);
    if (part.align > whole.align) whole.align = part.align;
    if (bytes.count > MAX_STRUCT_BYTES)
      reader_fail(reader, where, "\"fields\" exceed %d bytes", MAX_STRUCT_BYTES);
  }
  while ((uint64_t)bytes.count % whole.align) PUSH(reader->arena, bytes, 0);
  whole.bytes = bytes.at;
  whole.size = (uint64_t)bytes.count;
  if (!reader_flag(reader, where, object, "in_memory", false)) return whole;
  return add_buffer(reader, where,
                    (LaunchBuffer){.name = name,
                                   .type = LAUNCH_U8,
                                   .count = whole.size,
                                   .fill = FILL_DATA,
                                   .data = whole.bytes,
                                   .data_bytes = whole.size,
                                   .fields = whole.fields,
                                   .compared = true});
}

static LaunchArg read_value(Reader *reader, const char *where, json_t *object, const char *holder) {
  if (!json_is_object(object))
    reader_fail(reader, where, "expected an object, not %s", reader_show(reader, object));
  const char *name = reader_string(reader, where, "name", json_object_get(object, "name"));
  where = arena_format(reader->arena, "%s (\"%s\")", where, name);
  name = arena_join(reader->arena, holder, ".", name);
  const char *type = json_string_value(json_object_get(object, "type"));
  if (json_object_get(object, "alias")) return read_alias(reader, where, object, name);
  if (type && !strcmp(type, "struct")) return read_struct(reader, where, object, name);
  const json_t *value = json_object_get(object, "value");
  if (!value) return read_buffer(reader, where, object, name);
  reader_check_keys(reader, where, object, "name, type, value");
  LaunchType scalar = read_type(reader, where, object);
  return single_field(reader, name, scalar, read_number(reader, where, "value", value, scalar), -1);
}

LaunchArg read_argument(Reader *reader, const char *where, json_t *value) {
  if (!json_is_string(value)) {
    LaunchArg arg = read_value(reader, where, value, NULL);
    PUSH(reader->arena, reader->named, arg);
    return arg;
  }
  for (int i = reader->named.count - 1; i >= 0; i--)
    if (!strcmp(reader->named.at[i].name, json_string_value(value))) return reader->named.at[i];
  reader_fail(reader, where, "no earlier argument is named %s", reader_show(reader, value));
  return (LaunchArg){0};
}

static bool resolve_view(Reader *reader, View *view) {
  if (!view->alias) return true;
  View *base = find_view(reader, view->alias);
  if (!base) return reader_fail(reader, view->where, "\"alias\": no buffer is named \"%s\"", view->alias);
  if (view->resolving) return reader_fail(reader, view->where, "\"alias\" leads back to itself");
  view->resolving = true;
  if (!resolve_view(reader, base)) return false;
  if (!view->has_type) view->type = base->type;
  LaunchBuffer *buffer = &reader->file->buffers.at[base->buffer];
  int64_t size = launch_type_bytes(view->type), start = (int64_t)base->target + view->offset * size;
  int64_t end = start + view->count * size;
  if (start < 0 || (uint64_t)start > buffer->bytes)
    return reader_fail(reader, view->where, "\"offset\" %lld lies outside \"%s\"", (long long)view->offset,
                       buffer->name);
  if (end > MAX_BUFFER_BYTES) return reader_fail(reader, view->where, "\"count\" is too large");
  if ((uint64_t)end > buffer->bytes) {
    buffer->bytes = round_up((uint64_t)end, launch_type_bytes(buffer->type));
    buffer->count = buffer->bytes / launch_type_bytes(buffer->type);
  }
  if (!start && end && (!buffer->head_bytes || (uint64_t)end < buffer->head_bytes))
    buffer->head_bytes = (uint64_t)end;
  view->alias = NULL;
  view->buffer = base->buffer;
  view->target = (uint64_t)start;
  return true;
}

static void resolve_fields(const Reader *reader, LaunchFields *fields) {
  EACH (field, *fields) {
    if (field->buffer < 0) continue;
    field->target = reader->views.at[field->buffer].target;
    field->buffer = reader->views.at[field->buffer].buffer;
  }
}

void resolve_aliases(Reader *reader) {
  EACH (view, reader->views) {
    if (!resolve_view(reader, view)) return;
  }
  // Launches share the fields of the named arguments.
  EACH (arg, reader->named) resolve_fields(reader, &arg->fields);
  EACH (buffer, reader->file->buffers) resolve_fields(reader, &buffer->fields);
}
