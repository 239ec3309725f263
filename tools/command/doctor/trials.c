// Runs compilers on small files, in a folder that is removed at the end.
#define _GNU_SOURCE
#include "command/doctor/doctor.h"

#include "command/command.h"
#include "launch/files.h"
#include "nvcc/process.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
  (void)status, (void)kind, (void)place;
  return remove(path);
}

void open_folder(Doctor *doctor) {
  const char *temporary = getenv("TMPDIR");
  if (!temporary || *temporary != '/') temporary = "/tmp";
  doctor->folder = mkdtemp(arena_format(&doctor->arena, "%s/shadowopt-XXXXXX", temporary));
  if (!doctor->folder) fail("cannot make a folder in %s: %s", temporary, strerror(errno));
}

void remove_folder(Doctor *doctor) { nftw(doctor->folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS); }

const char *trial_path(Doctor *doctor, const char *name) {
  return arena_format(&doctor->arena, "%s/%s", doctor->folder, name);
}

const char *write_trial_file(Doctor *doctor, const char *name, const char *text) {
  const char *path = trial_path(doctor, name);
  write_output(&doctor->arena, path, text, strlen(text));
  return path;
}

const char *read_trial_file(Doctor *doctor, const char *name) {
  const char *text = load_file(&doctor->arena, trial_path(doctor, name), &(size_t){0});
  return text ? text : "";
}

// A complaint comes without the place that it is about.
static const char *gist_of(Arena *arena, const char *output) {
  static const char *const marks[] = {"error: ", "ERROR: ", "fatal   : ", "error   : ", "/ld: "};
  const char *first = NULL;
  for (int i = 0; i < COUNT_OF(marks); i++) {
    const char *at = strstr(output, marks[i]);
    if (at && (!first || at < first)) first = at + strlen(marks[i]);
  }
  if (!first) first = output;
  return arena_format(arena, "%.*s", (int)strcspn(first, "\n"), first);
}

// The program inherits our own streams, so those lead to the log while it starts.
static pid_t start_logged(Doctor *doctor, Words command) {
  const char *path = trial_path(doctor, "log");
  int log = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
  int out = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0), err = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
  if (log < 0 || out < 0 || err < 0) fail("cannot write %s: %s", path, strerror(errno));
  dup2(log, STDOUT_FILENO), dup2(log, STDERR_FILENO);
  pid_t child = start_command(&doctor->arena, command);
  int cause = errno;
  dup2(out, STDOUT_FILENO), dup2(err, STDERR_FILENO);
  close(log), close(out), close(err);
  errno = cause;
  return child;
}

Trial try_command(Doctor *doctor, const char *const *words, int count) {
  Arena *arena = &doctor->arena;
  Words command = {0};
  add_words(arena, &command, words, count);
  pid_t child = start_logged(doctor, command);
  if (child < 0)
    return (Trial){false, "", arena_format(arena, "cannot run %s: %s", words[0], strerror(errno))};
  int status = wait_for_command(child);
  const char *output = read_trial_file(doctor, "log"), *gist = gist_of(arena, output);
  return (Trial){status == 0, output, *gist ? gist : arena_format(arena, "it ends with status %d", status)};
}
