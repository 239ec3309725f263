// The command's output, its progress line and its budget.
#include "command/check/session.h"

#include "command/command.h"
#include "command/progress.h"

#include <math.h>
#include <stdio.h>

// For one run. A page takes up to about 20 KiB with its history.
enum { STEP_BUDGET = 20000000, PAGE_BUDGET = 16384, LEAST_BLOCKS = 3 };

static void show_blocks(void *context, uint64_t done, uint64_t blocks) {
  const Session *session = context;
  show_progress("shadowopt check: %s: %llu of %llu blocks done", session->activity, (unsigned long long)done,
                (unsigned long long)blocks);
}

SimOptions session_options(Session *session, uint64_t schedule, const char *activity) {
  session->activity = activity;
  return (SimOptions){.schedule = schedule,
                      .max_blocks = schedule ? session->max_adverse_blocks : session->max_blocks,
                      .folded_blocks = sim_folded_blocks(session->optimised),
                      .progress = show_blocks,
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
  clear_progress();
  if (run->status == SIM_REFUSED) fail("%s: %s", session->launch_path, run->message);
  if (run->status == SIM_TOO_LARGE)
    fail("%s, so nothing was compared; run fewer blocks with --blocks, or a smaller launch", run->message);
  fail("%s", run->message);
}

void fail_beyond_simulator(Session *session, const SimRun *run) {
  if (run && is_beyond_simulator(run->status)) fail_on_bad_input(session, run);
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
  clear_progress();
  (void)puts(line);
  (void)fflush(stdout);
}
