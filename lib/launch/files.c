#include "launch/files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

char *load_file(Arena *arena, const char *path, size_t *length) {
  const size_t limit = (size_t)1 << 31;
  FILE *stream = fopen(path, "rb");
  if (!stream) return NULL;
  // Read by doubling, since a pipe has no size.
  char *bytes = NULL;
  int failure = 0;
  *length = 0;
  for (size_t capacity = 1 << 14; !failure && !feof(stream); capacity *= 2) {
    char *grown = capacity <= limit ? realloc(bytes, capacity) : NULL;
    if (!grown) {
      failure = EFBIG;
      break;
    }
    bytes = grown;
    *length += fread(bytes + *length, 1, capacity - *length, stream);
    if (ferror(stream)) failure = errno ? errno : EIO;
  }
  (void)fclose(stream);
  char *result = failure || !bytes ? NULL : memcpy(arena_alloc_unzeroed(arena, *length + 1), bytes, *length);
  if (result) result[*length] = '\0';
  free(bytes);
  errno = failure;
  return result;
}

const char *make_folders(Arena *arena, const char *path) {
  char *part = arena_format(arena, "%s/", path);
  for (char *slash = part; (slash = strchr(slash + 1, '/')); *slash = '/') {
    *slash = '\0';
    if (mkdir(part, 0777) != 0 && errno != EEXIST)
      return arena_format(arena, "cannot create %s: %s", part, strerror(errno));
  }
  return NULL;
}
