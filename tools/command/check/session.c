// The command's output, its progress line and its budget.
#include "command/check/session.h"

#include "command/command.h"

#include <math.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

// For one run. A page takes up to about 20 KiB with its history.
enum { STEP_BUDGET = 20000000, PAGE_BUDGET = 16384, LEAST_BLOCKS = 3 };

static double seconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

static void show_progress(void *context, uint64_t done, uint64_t blocks) {
  Session *session = context;
  double now = seconds(), silence = now - session->last_progress;
  if (silence < 1) return;
  // A log gets fewer lines than a terminal, where each replaces the last.
  bool is_terminal = isatty(STDERR_FILENO);
  if (!is_terminal && silence < 5) return;
  (void)fprintf(stderr, "%sshadowopt check: %s: %llu of %llu blocks done%s", is_terminal ? "\r\033[K" : "",
                session->activity, (unsigned long long)done, (unsigned long long)blocks,
                is_terminal ? "" : "\n");
  session->last_progress = now;
  session->shows_progress = is_terminal;
}

static void clear_progress(Session *session) {
  if (session->shows_progress) (void)fputs("\r\033[K", stderr);
  session->shows_progress = false;
}

SimOptions session_options(Session *session, uint64_t schedule, const char *activity) {
  if (!session->activity) session->last_progress = seconds();
  session->activity = activity;
  return (SimOptions){.schedule = schedule,
                      .max_blocks = schedule ? session->max_adverse_blocks : session->max_blocks,
                      .folded_blocks = sim_folded_blocks(session->optimised),
                      .progress = show_progress,
                      .progress_context = session};
}

void choose_sample(Session *session) {
  SimOptions options = session_options(session, 0, "measuring a block");
  options.max_blocks = 1;
  options.folded_blocks = 0;
  SimRun *probe = sim_run(session->input, session->file, &options);
  double pages = 0;
  for (int i = 0; i < session->file->buffers.count; i++)
    pages += (double)session->file->buffers.at[i].bytes / SIM_PAGE_BYTES;
  // The first block may leave early, so every thread is charged something.
  double steps = (double)probe->steps;
  for (int i = 0; i < session->file->launches.count; i++) {
    const uint32_t *block = session->file->launches.at[i].block;
    steps += 32.0 * (block[0] * block[1] * block[2] + 32);
  }
  double affordable = STEP_BUDGET / steps;
  if (pages > PAGE_BUDGET || probe->leaks)
    affordable = fmin(affordable, PAGE_BUDGET / ((double)probe->pages + (double)probe->leaks / 4 + 1));
  sim_run_dispose(probe);
  session->max_blocks = (uint64_t)fmax(affordable, LEAST_BLOCKS);
  session->max_adverse_blocks = (uint64_t)fmax(affordable, 1);
}

void fail_on_bad_input(Session *session, const SimRun *run) {
  if (run->status == SIM_OK || run->status == SIM_FAULT) return;
  clear_progress(session);
  if (run->status == SIM_REFUSED) fail("%s: %s", session->launch_path, run->message);
  fail("%s", run->message);
}

void say(Session *session, const char *label, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *line =
      arena_format(&session->arena, "%s: %s", label, arena_vformat(&session->arena, format, arguments));
  va_end(arguments);
  EACH (earlier, session->said)
    if (!strcmp(*earlier, line)) return;
  PUSH(&session->arena, session->said, line);
  clear_progress(session);
  (void)puts(line);
  (void)fflush(stdout);
}
