// Sets builds against each other on the GPU.
#include "time/job.h"

#include "command/progress.h"
#include "gpu/worker.h"

#include <math.h>

// The GPU time that one repeat may take on average. Slower kernels get fewer, but a few in any case.
enum { REPEAT_BUDGET_US = 10000, REPEATS_PER_SURE_ONE = 6 };

// A smaller gain is as likely to come from where the code and the buffers happen to lie.
static const double LEAST_RATIO = 1.03, LEAST_GAIN_US = 0.2;
// Of the rank-sum statistic: chance passes this about once in 700 times.
static const double DEVIATIONS = 3;

typedef struct {
  Case c;
  Method method;
  bool is_apart;
  Variant variants[];
} Trial;

static const char *current_activity;

static void show_launches(int launches, int at_the_most) {
  show_progress("shadowopt time: %s: %d of at most %d launches done", current_activity, launches,
                at_the_most);
}

static void work(void *argument) {
  Trial *trial = argument;
  driver_load("timing");
  if (trial->is_apart) {
    measure_apart(&trial->method, &trial->c);
    return;
  }
  Gpu gpu = gpu_open(LAUNCH_DEFAULT_HEAP_BYTES);
  measure_case(&trial->method, &trial->c, &gpu);
}

Variant *run_trial(Job *job, Builds builds, int repeats, bool times_first, const char *activity) {
  size_t bytes = builds.count * sizeof(Variant);
  Trial *trial = shared_memory(sizeof *trial + bytes);
  trial->c = (Case){.variation = "",
                    .file = job->file,
                    .warm = job->flags.warm,
                    .prefer_l1 = job->flags.prefer_l1,
                    .variants = trial->variants,
                    .variant_count = builds.count};
  trial->method = (Method){.repeats = repeats,
                           .least_repeats = repeats / REPEATS_PER_SURE_ONE,
                           .budget_us = (double)repeats * REPEAT_BUDGET_US,
                           .progress = show_launches};
  trial->is_apart = job->uses_heap;
  for (int i = 0; i < builds.count; i++)
    trial->variants[i] = (Variant){.name = "",
                                   .image = builds.at[i]->image,
                                   .max_registers = job->max_registers,
                                   .untimed = !i && !times_first};
  current_activity = activity;
  show_progress("shadowopt time: %s", activity);
  const char *error = supervise(work, trial, job->flags.timeout);
  clear_progress();
  if (error) fail("%s", error);
  Variant *results = arena_copy(&job->arena, trial->variants, bytes);
  release_shared_memory(trial, sizeof *trial + bytes);
  return results;
}

// Mann and Whitney's test goes by ranks, so a few launches that were disturbed do not sway it.
bool is_clearly_faster(const Variant *a, const Variant *b) {
  if (a->median_us * LEAST_RATIO > b->median_us || a->median_us + LEAST_GAIN_US > b->median_us) return false;
  double wins = 0, pairs = a->samples * b->samples;
  for (int i = 0; i < a->samples; i++)
    for (int k = 0; k < b->samples; k++) wins += a->us[i] < b->us[k] ? 1 : a->us[i] == b->us[k] ? 0.5 : 0;
  double deviation = sqrt(pairs * (a->samples + b->samples + 1) / 12);
  // A slow kernel has too few launches to pass otherwise.
  return wins == pairs || wins >= pairs / 2 + DEVIATIONS * deviation;
}
