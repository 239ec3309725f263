#include "launch/npy.h"

#include <math.h>
#include <stdlib.h>

#define MAGIC "\x93NUMPY"
#define BLANKS " \t\r\n"
enum { MAGIC_BYTES = sizeof MAGIC - 1, NEWEST_VERSION = 3, MAX_AXES = 64 };

// NumPy has no bfloat16 of its own, and saves that of ml_dtypes and JAX as two bytes of no type.
static const struct {
  const char *code;
  LaunchType type;
  unsigned parts;
} TYPES[] = {{"f2", LAUNCH_F16, 1}, {"f4", LAUNCH_F32, 1},  {"f8", LAUNCH_F64, 1}, {"V2", LAUNCH_BF16, 1},
             {"c8", LAUNCH_F32, 2}, {"c16", LAUNCH_F64, 2}, {"i1", LAUNCH_I8, 1},  {"i2", LAUNCH_I16, 1},
             {"i4", LAUNCH_I32, 1}, {"i8", LAUNCH_I64, 1},  {"u1", LAUNCH_U8, 1},  {"u2", LAUNCH_U16, 1},
             {"u4", LAUNCH_U32, 1}, {"u8", LAUNCH_U64, 1},  {"b1", LAUNCH_U8, 1}};

typedef struct {
  LaunchType type;
  unsigned parts;
  bool is_big_endian, is_fortran_order;
  int axes;
  uint64_t shape[MAX_AXES], items;
} Layout;

static const char BAD_HEADER[] = "has a header that is not NumPy's";

bool is_npy(const char *bytes, size_t size) {
  return size >= MAGIC_BYTES && !memcmp(bytes, MAGIC, MAGIC_BYTES);
}

// The header is a dictionary in Python's syntax. Returns where the key's value starts, or an empty string.
static const char *value_of(const char *header, const char *key) {
  const char *at = strstr(header, key);
  at = at ? strchr(at, ':') : NULL;
  return at ? at + 1 + strspn(at + 1, BLANKS) : "";
}

static const char *read_type(Arena *arena, const char *value, Layout *layout) {
  if (*value == '[')
    return "holds a structured array; save each field by itself, or a view as one type of number";
  if (*value != '\'' && *value != '"') return BAD_HEADER;
  const char *name = arena_format(arena, "%.*s", min_int(20, (int)strcspn(value + 1, "'\"\n")), value + 1);
  const char *code = name + strspn(name, "<>|=");
  layout->is_big_endian = *name == '>';
  for (int i = 0; i < COUNT_OF(TYPES); i++) {
    if (strcmp(code, TYPES[i].code) != 0) continue;
    layout->type = TYPES[i].type;
    layout->parts = TYPES[i].parts;
    return NULL;
  }
  if (*code == 'O')
    return "holds Python objects, such as a dict; save one array, as in np.save(path, "
           "t.detach().cpu().numpy())";
  return arena_format(arena, "has the dtype '%s', which no kernel's buffer has; convert it with astype()",
                      name);
}

static const char *read_shape(const char *value, Layout *layout) {
  if (*value++ != '(') return BAD_HEADER;
  layout->items = 1;
  // Python 2 ends a long with an L.
  while (*(value += strspn(value, "L," BLANKS)) != ')') {
    if (*value < '0' || *value > '9' || layout->axes == MAX_AXES) return BAD_HEADER;
    char *end = NULL;
    uint64_t size = layout->shape[layout->axes++] = strtoull(value, &end, 10);
    if (__builtin_mul_overflow(layout->items, size, &layout->items)) return BAD_HEADER;
    value = end;
  }
  return NULL;
}

static const char *read_layout(Arena *arena, const char *header, Layout *layout) {
  const char *order = value_of(header, "fortran_order");
  const char *error = read_type(arena, value_of(header, "descr"), layout);
  if (error) return error;
  layout->is_fortran_order = strncmp(order, "True", 4) == 0;
  if (!layout->is_fortran_order && strncmp(order, "False", 5) != 0) return BAD_HEADER;
  return read_shape(value_of(header, "shape"), layout);
}

// Where the file has the item that comes at `index` in C order.
static uint64_t place_of(const Layout *layout, uint64_t index) {
  if (!layout->is_fortran_order) return index;
  uint64_t place = 0;
  for (int axis = layout->axes - 1; axis >= 0; axis--) {
    place = place * layout->shape[axis] + index % layout->shape[axis];
    index /= layout->shape[axis];
  }
  return place;
}

static const uint8_t *in_usual_order(Arena *arena, const Layout *layout, const uint8_t *data) {
  if (!layout->is_big_endian && !layout->is_fortran_order) return data;
  unsigned element_bytes = launch_type_bytes(layout->type), item_bytes = element_bytes * layout->parts;
  unsigned flip = layout->is_big_endian ? element_bytes - 1 : 0;
  uint8_t *ordered = arena_alloc_unzeroed(arena, layout->items * item_bytes);
  for (uint64_t i = 0; i < layout->items; i++) {
    const uint8_t *item = data + place_of(layout, i) * item_bytes;
    for (unsigned byte = 0; byte < item_bytes; byte++) ordered[i * item_bytes + byte] = item[byte ^ flip];
  }
  return ordered;
}

NpyArray npy_read(Arena *arena, const char *bytes, size_t size) {
  static const NpyArray cut_short = {.error = "ends within its header"};
  if (size < MAGIC_BYTES + 2) return cut_short;
  unsigned version = (uint8_t)bytes[MAGIC_BYTES];
  if (version < 1 || version > NEWEST_VERSION)
    return (NpyArray){.error =
                          arena_format(arena, "has version %u of NumPy's format, and ShadowOpt reads 1 to %d",
                                       version, NEWEST_VERSION)};
  LaunchType length_type = version == 1 ? LAUNCH_U16 : LAUNCH_U32;
  size_t header_start = MAGIC_BYTES + 2 + launch_type_bytes(length_type);
  if (size < header_start) return cut_short;
  size_t length = launch_load(length_type, bytes + MAGIC_BYTES + 2);
  if (size - header_start < length) return cut_short;

  Layout layout = {0};
  const char *error =
      read_layout(arena, arena_format(arena, "%.*s", (int)length, bytes + header_start), &layout);
  if (error) return (NpyArray){.error = error};
  size_t data_bytes = size - header_start - length,
         item_bytes = launch_type_bytes(layout.type) * layout.parts;
  if (data_bytes / item_bytes < layout.items)
    return (NpyArray){.error = arena_format(arena, "is cut short: it holds %zu of its %llu elements",
                                            data_bytes / item_bytes, (unsigned long long)layout.items)};
  if (data_bytes > layout.items * item_bytes)
    return (NpyArray){.error = "goes on after its array; save each array to a file of its own"};
  return (NpyArray){.type = layout.type,
                    .count = layout.items * layout.parts,
                    .data = in_usual_order(arena, &layout, (const uint8_t *)bytes + header_start + length)};
}

// Returns whether the value fits. Doubles cannot hold every 64-bit integer.
static bool convert_element(LaunchType from, LaunchType to, uint64_t *bits) {
  double value = launch_decode(from, *bits);
  if (launch_type_is_float(to)) {
    *bits = launch_encode(to, value);
    return !isfinite(value) || isfinite(launch_decode(to, *bits));
  }
  if (value != floor(value) || fabs(value) > 0x1p64) return false;
  __int128_t whole = from == LAUNCH_I64 ? (int64_t)*bits : from == LAUNCH_U64 ? *bits : (__int128_t)value;
  __int128_t end = (__int128_t)1 << (8 * launch_type_bytes(to) - launch_type_is_signed(to));
  *bits = (uint64_t)whole;
  return whole < end && whole >= (launch_type_is_signed(to) ? -end : 0);
}

NpyArray npy_convert(Arena *arena, NpyArray array, LaunchType type) {
  LaunchType from = array.type;
  array.type = type;
  // PyTorch hands bfloat16 to NumPy only as a view of 16-bit integers.
  if (from == type || (type == LAUNCH_BF16 && (from == LAUNCH_I16 || from == LAUNCH_U16))) return array;
  unsigned size = launch_type_bytes(type);
  uint8_t *converted = arena_alloc_unzeroed(arena, array.count * size);
  for (uint64_t i = 0; i < array.count; i++) {
    uint64_t given = launch_load(from, array.data + i * launch_type_bytes(from)), bits = given;
    if (!convert_element(from, type, &bits))
      return (NpyArray){.error = arena_format(arena, "has %.17g as element %llu, which %s cannot hold",
                                              launch_decode(from, given), (unsigned long long)i,
                                              launch_type_name(type))};
    memcpy(converted + i * size, &bits, size);
  }
  array.data = converted;
  return array;
}
