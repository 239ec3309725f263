#include "target/toolkit.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static const char *find_in_toolkits(Arena *arena, const char *file, int mode) {
  const char *toolkits[] = {getenv("CUDA_PATH"), getenv("CUDA_HOME"), "/usr/local/cuda", "/usr/lib/cuda"};
  for (int i = 0; i < COUNT_OF(toolkits); i++) {
    const char *path = toolkits[i] ? arena_format(arena, "%s/%s", toolkits[i], file) : NULL;
    if (path && access(path, mode) == 0) return path;
  }
  return NULL;
}

static bool is_program(const char *path) {
  struct stat file;
  return stat(path, &file) == 0 && S_ISREG(file.st_mode) && access(path, X_OK) == 0;
}

static const char *find_in_path(Arena *arena, const char *name) {
  for (const char *rest = getenv("PATH"); rest && *(rest += strspn(rest, ":")); rest += strcspn(rest, ":")) {
    const char *path = arena_format(arena, "%.*s/%s", (int)strcspn(rest, ":"), rest, name);
    if (is_program(path)) return path;
  }
  return NULL;
}

// PATH comes first, as it does for clang.
const char *find_ptxas(Arena *arena) {
  const char *named = getenv("SHADOWOPT_PTXAS");
  if (named && strchr(named, '/')) return is_program(named) ? named : NULL;
  if (named) return find_in_path(arena, named);
  const char *path = find_in_path(arena, "ptxas");
  return path ? path : find_in_toolkits(arena, "bin/ptxas", X_OK);
}

const char *find_libdevice(Arena *arena) {
  return find_in_toolkits(arena, "nvvm/libdevice/libdevice.10.bc", R_OK);
}

bool wait_for_success(pid_t child) {
  int status = 0;
  while (waitpid(child, &status, 0) < 0)
    if (errno != EINTR) return false;
  return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

bool run_program(const char *const *arguments, const char *log) {
  posix_spawn_file_actions_t files;
  if (posix_spawn_file_actions_init(&files)) return false;
  pid_t child = 0;
  bool has_failed =
      posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, log, O_WRONLY | O_CREAT | O_TRUNC, 0600) ||
      posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO) ||
      posix_spawn(&child, arguments[0], &files, NULL, (char *const *)arguments, environ);
  posix_spawn_file_actions_destroy(&files);
  return !has_failed && wait_for_success(child);
}
