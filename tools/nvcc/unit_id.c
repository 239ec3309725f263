#define _GNU_SOURCE
#include "unit_id.h"

#include "messages.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

// FNV-1a, with the text's end.
static uint64_t hash_on(uint64_t hash, const char *text) {
  for (size_t i = 0; i == 0 || text[i - 1]; i++) hash = (hash ^ (unsigned char)text[i]) * 0x100000001b3U;
  return hash;
}

const char *unit_id(const Request *request, const char *source) {
  char *folder = getcwd(NULL, 0);
  uint64_t hash = hash_on(hash_on(0xcbf29ce484222325U, folder ? folder : ""), source);
  free(folder);
  EACH (argument, request->arguments)
    EACH (word, argument->words) hash = hash_on(hash, *word);
  return arena_format(request->arena, "%016" PRIx64, hash);
}

// The old name stands in two symbols and a string. The new one is as long, so nothing moves.
static void rename_in(char *bytes, size_t size, const char *id) {
  static const char symbol[] = "__fatbinwrap__nv_";
  const char *found = memmem(bytes, size, symbol, strlen(symbol)), *end = bytes + size;
  if (!found) return;
  found += strlen(symbol);
  char old[16];
  size_t length = strnlen(found, end - found);
  if (length == 0 || length > sizeof old) return;
  memcpy(old, found, length);
  for (char *at = bytes; (at = memmem(at, end - at, old, length)); at += length) memcpy(at, id, length);
}

void rename_device_code(const char *object, const char *id) {
  struct stat status;
  if (stat(object, &status) != 0 || !S_ISREG(status.st_mode)) return; // as /dev/null
  int file = open(object, O_RDWR);
  char *bytes =
      file < 0 ? MAP_FAILED : mmap(NULL, status.st_size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  if (bytes == MAP_FAILED) fail("cannot update '%s': %s", object, strerror(errno));
  rename_in(bytes, status.st_size, id);
  munmap(bytes, status.st_size);
  close(file);
}
