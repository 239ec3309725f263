// Memory that is released all at once, and the growable lists and strings that live in it.
#ifndef SHADOWOPT_SUPPORT_ARENA_H
#define SHADOWOPT_SUPPORT_ARENA_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Zero-initialise to get an empty arena.
typedef struct {
  struct Chunk *newest;
  size_t used;  // of the newest chunk
  size_t bytes; // in all the chunks in use
  struct Chunk *spare;
} Arena;

// Zeroed memory, aligned for any type. Never NULL.
void *arena_alloc(Arena *arena, size_t bytes);
void *arena_copy(Arena *arena, const void *from, size_t bytes);
void *arena_alloc_unzeroed(Arena *arena, size_t bytes);
void arena_release(Arena *arena);
// Takes back, for reuse, all that was allocated since `mark` was copied from the arena.
void arena_rewind(Arena *arena, Arena mark);
char *arena_format(Arena *arena, const char *format, ...) __attribute__((format(printf, 2, 3)));
char *arena_vformat(Arena *arena, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));
// Appends `item` to a text that may be NULL or empty, with `separator` between the two.
const char *arena_join(Arena *arena, const char *text, const char *separator, const char *item);

#define NEW_ARRAY(arena, Type, count) ((Type *)arena_alloc(arena, sizeof(Type) * (size_t)(count)))
#define NEW(arena, Type) NEW_ARRAY(arena, Type, 1)
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Zero-initialise to get an empty list. PUSH may move the items.
#define LIST(Type)                                                                                           \
  struct {                                                                                                   \
    Type *at;                                                                                                \
    int count, capacity;                                                                                     \
  }

void *list_make_room(Arena *arena, void *items, int count, int *capacity, size_t item_bytes);

#define PUSH(arena, list, ...)                                                                               \
  do {                                                                                                       \
    __typeof__(*(list).at) pushed_ = __VA_ARGS__;                                                            \
    (list).at = (__typeof__((list).at))list_make_room(arena, (void *)(list).at, (list).count,                \
                                                      &(list).capacity, sizeof(__typeof__(*(list).at)));     \
    (list).at[(list).count++] = pushed_;                                                                     \
  } while (0)

// Runs the statement that follows with `item` pointing to each item. The list must not grow meanwhile.
#define EACH(item, list)                                                                                     \
  for (__typeof__(*(list).at) *item = (list).at; item && item < (list).at + (list).count; item++)

static inline int min_int(int a, int b) { return a < b ? a : b; }
static inline int max_int(int a, int b) { return a > b ? a : b; }

#endif
