#define _GNU_SOURCE
#include "process.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static pid_t spawn(Arena *arena, Words command, const posix_spawn_file_actions_t *files) {
  char **arguments = NEW_ARRAY(arena, char *, command.count + 1);
  memcpy((void *)arguments, (const void *)command.at, sizeof *arguments * command.count);
  pid_t child = 0;
  int error = posix_spawnp(&child, arguments[0], files, NULL, arguments, environ);
  errno = error;
  return error ? -1 : child;
}

pid_t start_command(Arena *arena, Words command) { return spawn(arena, command, NULL); }

int wait_for_command(pid_t child) {
  int status = 0;
  while (waitpid(child, &status, 0) < 0)
    if (errno != EINTR) return 1;
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

const char *output_of(Arena *arena, Words command) {
  int ends[2];
  if (pipe2(ends, O_CLOEXEC)) return NULL;
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t child = spawn(arena, command, &files);
  posix_spawn_file_actions_destroy(&files);
  close(ends[1]);
  char *text = read_and_close(arena, fdopen(ends[0], "r"));
  if (child < 0 || wait_for_command(child) != 0 || !text) return NULL;
  size_t length = strlen(text);
  if (length && text[length - 1] == '\n') text[length - 1] = '\0';
  return text;
}

const char *answer_of(Arena *arena, const char *program, const char *flag) {
  Words command = {0};
  ADD(arena, &command, program, flag);
  return output_of(arena, command);
}

char *read_and_close(Arena *arena, FILE *file) {
  if (!file) return NULL;
  LIST(char) text = {0};
  for (int c; (c = getc(file)) != EOF;) PUSH(arena, text, (char)c);
  int error = ferror(file) ? errno : 0;
  (void)fclose(file);
  PUSH(arena, text, '\0');
  errno = error;
  return error ? NULL : text.at;
}
