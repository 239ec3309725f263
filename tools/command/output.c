// Writes a result whole or not at all.
#include "command.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// Each of these returns false, with errno set, when it fails.

static bool write_all(int file, const char *bytes, size_t size) {
  while (size) {
    ssize_t written = write(file, bytes, size);
    if (written < 0 && errno == EINTR) continue;
    if (written < 0) return false;
    bytes += written;
    size -= (size_t)written;
  }
  return true;
}

static bool write_and_close(int file, const char *bytes, size_t size) {
  if (write_all(file, bytes, size)) return close(file) == 0;
  int cause = errno;
  close(file);
  errno = cause;
  return false;
}

static bool write_stream(const char *path, const char *bytes, size_t size) {
  int file = open(path, O_WRONLY | O_APPEND);
  return file >= 0 && write_and_close(file, bytes, size);
}

static bool replace_file(Arena *arena, const char *path, mode_t mode, const char *bytes, size_t size) {
  const char *slash = strrchr(path, '/');
  char *draft = arena_format(arena, "%.*s.shadowopt-XXXXXX", slash ? (int)(slash - path) + 1 : 0, path);

  // An interrupt waits until the draft is renamed or removed, and a file size limit is an ordinary error.
  signal(SIGXFSZ, SIG_IGN);
  sigset_t all, previous;
  sigfillset(&all);
  sigprocmask(SIG_BLOCK, &all, &previous);
  int file = mkstemp(draft);
  if (file >= 0) fchmod(file, mode); // some file systems have no modes
  bool is_done = file >= 0 && write_and_close(file, bytes, size) && rename(draft, path) == 0;
  int cause = errno;
  if (file >= 0 && !is_done) unlink(draft);
  sigprocmask(SIG_SETMASK, &previous, NULL);
  errno = cause;
  return is_done;
}

static bool write_path(Arena *arena, const char *path, const char *bytes, size_t size) {
  struct stat old;
  if (stat(path, &old) != 0) {
    mode_t mask = umask(0);
    umask(mask);
    return replace_file(arena, path, 0666 & ~mask, bytes, size);
  }
  // A descriptor's name may lead to a regular file, which whoever opened it expects to stay in place.
  bool is_descriptor = strncmp(path, "/dev/std", 8) == 0 || strncmp(path, "/dev/fd/", 8) == 0;
  if (is_descriptor || !S_ISREG(old.st_mode)) return write_stream(path, bytes, size);

  char *target = realpath(path, NULL); // a link stays a link
  if (!target) return false;
  path = arena_format(arena, "%s", target);
  free(target);
  return access(path, W_OK) == 0 && replace_file(arena, path, old.st_mode & 0777, bytes, size);
}

void write_output(Arena *arena, const char *path, const char *bytes, size_t size) {
  bool is_stdout = strcmp(path, "-") == 0;
  if (!(is_stdout ? write_all(STDOUT_FILENO, bytes, size) : write_path(arena, path, bytes, size)))
    fail("cannot write %s: %s", is_stdout ? "<stdout>" : path, strerror(errno));
}
