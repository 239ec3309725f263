#include "steps.h"

#include "messages.h"
#include "process.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Global for the handlers of exit and of signals.
static const char *folder;
static Words files;
static volatile sig_atomic_t running_child, received_signal;

static void remove_files(void) {
  if (!folder) return;
  EACH (file, files) unlink(*file);
  rmdir(folder);
}

// The child ends first, so that it writes no file after they are removed.
static void on_signal(int number) {
  received_signal = number;
  if (running_child > 0) kill(running_child, number);
}

static void end_if_signalled(void) {
  if (!received_signal) return;
  remove_files();
  (void)signal(received_signal, SIG_DFL);
  (void)raise(received_signal);
}

static void make_folder(Arena *arena) {
  const int endings[] = {SIGINT, SIGTERM, SIGHUP};
  for (int i = 0; i < COUNT_OF(endings); i++)
    if (signal(endings[i], on_signal) == SIG_IGN) (void)signal(endings[i], SIG_IGN);
  const char *parent = getenv("TMPDIR");
  if (!parent || !*parent) parent = "/tmp";
  folder = mkdtemp(arena_format(arena, "%s/shadowopt-nvcc-XXXXXX", parent));
  if (!folder) fail("cannot make a folder in '%s': %s", parent, strerror(errno));
  (void)atexit(remove_files);
}

const char *intermediate_file(const Request *request, const char *source, const char *suffix) {
  Arena *arena = request->arena;
  const char *start;
  if (is_set(request, KEEP)) {
    const char *kept_in = value_of(request, KEEP_FOLDER);
    start = arena_format(arena, "%s/%s", kept_in ? kept_in : ".", with_suffix(arena, file_name(source), ""));
  } else {
    if (!folder) make_folder(arena);
    start = arena_format(arena, "%s/source", folder);
  }
  const char *path = arena_format(arena, "%s%s", start, suffix);
  for (int number = 2; has_word(files, path); number++)
    path = arena_format(arena, "%s-%d%s", start, number, suffix);
  ADD(arena, &files, path);
  return path;
}

// So that a listed command can be pasted into a shell.
static void print_quoted(const char *word) {
  const char *plain = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-+=/.,:@%";
  if (*word && !word[strspn(word, plain)]) {
    fprintf(stderr, " %s", word);
    return;
  }
  fputs(" '", stderr);
  for (const char *c = word; *c; c++) *c == '\'' ? fputs("'\\''", stderr) : fputc(*c, stderr);
  fputc('\'', stderr);
}

int run_step(const Request *request, Words command) {
  end_if_signalled();
  if (is_set(request, DRY_RUN) || is_set(request, VERBOSE)) {
    fputs("#$", stderr);
    EACH (word, command) print_quoted(*word);
    fputc('\n', stderr);
  }
  if (is_set(request, DRY_RUN)) return 0;
  pid_t child = start_command(request->arena, command);
  if (child < 0) fail("cannot run '%s': %s", command.at[0], strerror(errno));
  running_child = child;
  if (received_signal) kill(child, received_signal); // it came while the child started
  int status = wait_for_command(child);
  running_child = 0;
  end_if_signalled();
  return status;
}
