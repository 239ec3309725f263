#include "support/arena.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CHUNK_BYTES = 32 * 1024 };

struct Chunk {
  struct Chunk *older;
  size_t capacity;
  max_align_t bytes[];
};

void *arena_alloc_unzeroed(Arena *arena, size_t bytes) {
  bytes = (bytes + 15) & ~(size_t)15;
  if (!arena->newest || arena->used + bytes > arena->newest->capacity) {
    size_t capacity = bytes > CHUNK_BYTES ? bytes : CHUNK_BYTES;
    bool reuses = arena->spare && arena->spare->capacity >= capacity;
    struct Chunk *chunk = reuses ? arena->spare : malloc(sizeof *chunk + capacity);
    if (!chunk) {
      // LLVM's own allocations end the process too, so there is no caller left to tell.
      (void)fputs("shadowopt: out of memory\n", stderr);
      abort();
    }
    if (reuses)
      arena->spare = chunk->older;
    else
      chunk->capacity = capacity;
    chunk->older = arena->newest;
    arena->newest = chunk;
    arena->used = 0;
    arena->bytes += chunk->capacity;
  }
  char *result = (char *)arena->newest->bytes + arena->used;
  arena->used += bytes;
  return result;
}

void *arena_alloc(Arena *arena, size_t bytes) { return memset(arena_alloc_unzeroed(arena, bytes), 0, bytes); }

void arena_rewind(Arena *arena, Arena mark) {
  while (arena->newest && arena->newest != mark.newest) {
    struct Chunk *chunk = arena->newest;
    arena->newest = chunk->older;
    // A large one would seldom be the next spare when its size is wanted again.
    if (chunk->capacity > CHUNK_BYTES) {
      free(chunk);
      continue;
    }
    chunk->older = arena->spare;
    arena->spare = chunk;
  }
  arena->used = mark.used;
  arena->bytes = mark.bytes;
}

void *arena_copy(Arena *arena, const void *from, size_t bytes) {
  void *copy = arena_alloc_unzeroed(arena, bytes);
  return bytes ? memcpy(copy, from, bytes) : copy;
}

void arena_release(Arena *arena) {
  arena_rewind(arena, (Arena){0});
  while (arena->spare) {
    struct Chunk *older = arena->spare->older;
    free(arena->spare);
    arena->spare = older;
  }
}

char *arena_vformat(Arena *arena, const char *format, va_list arguments) {
  va_list again;
  va_copy(again, arguments);
  char brief[256];
  int length = vsnprintf(brief, sizeof brief, format, again);
  va_end(again);
  size_t bytes = (size_t)max_int(0, length) + 1;
  if (length >= 0 && bytes <= sizeof brief) return arena_copy(arena, brief, bytes);
  char *text = arena_alloc(arena, bytes);
  (void)vsnprintf(text, bytes, format, arguments);
  return text;
}

char *arena_format(Arena *arena, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *text = arena_vformat(arena, format, arguments);
  va_end(arguments);
  return text;
}

const char *arena_join(Arena *arena, const char *text, const char *separator, const char *item) {
  return text && *text ? arena_format(arena, "%s%s%s", text, separator, item)
                       : arena_format(arena, "%s", item);
}

void *list_make_room(Arena *arena, void *items, int count, int *capacity, size_t item_bytes) {
  if (items && count < *capacity) return items;
  *capacity = max_int(4, 2 * count);
  void *grown = arena_alloc(arena, (size_t)*capacity * item_bytes);
  return items ? memcpy(grown, items, (size_t)count * item_bytes) : grown;
}
