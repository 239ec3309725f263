#define _DEFAULT_SOURCE
#include "measure.h"
#include "worker.h"
#include "workspace.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// The GPU time to spend on repeats of one variant. A launch slower than SLOW_US is not repeated at all.
enum { BUDGET_US = 100000, SLOW_US = 1000000 };

typedef struct {
  double first_us; // of the run that was checked, which also warms up
  double us[MAX_REPEATS];
  int count;
} Samples;

static bool runs(const Variant *variant) { return variant->check.verdict != FAILED; }

// Returns false if there is nothing to check against.
static bool check_variants(const Options *options, Case *c, Workspace *space, Samples *samples) {
  Arena *arena = &space->arena;
  Variant *baseline = &c->variants[0];
  if (!runs(baseline)) return false;
  if (options->dump)
    workspace_dump(space, space->initial, arena_format(arena, "%s/%s/input", options->dump, c->name));
  worker_blame(&baseline->check);
  c->too_large = c->variation[0] && !workspace_can_start(space, baseline);
  if (c->too_large) return false;
  if (options->expect) workspace_expect_files(space, arena_format(arena, "%s/%s", options->expect, c->name));

  for (int i = 0; i < c->variant_count; i++) {
    Variant *variant = &c->variants[i];
    if (!runs(variant)) continue;
    worker_blame(&variant->check);
    samples[i].first_us = workspace_run(space, variant);
    if (variant == baseline && !options->expect) workspace_expect_last_run(space);
    variant->check = workspace_check(space, variant);
    worker_blame(NULL);
    if (options->dump)
      workspace_dump(space, space->working,
                     arena_format(arena, "%s/%s/%s", options->dump, c->name, variant->name));
  }
  return true;
}

// The first run may include setting up a heap or a stack, so it decides only whether there is a second.
static bool wants_more(const Samples *samples) {
  if (!samples->count) return samples->first_us < SLOW_US;
  return (samples->count + 1) * samples->us[samples->count - 1] < BUDGET_US;
}

static int ascending(const void *a, const void *b) {
  double x = *(const double *)a, y = *(const double *)b;
  return (x > y) - (x < y);
}

static void summarise(Variant *variant, Samples *samples) {
  if (!samples->count) samples->us[samples->count++] = samples->first_us;
  int count = variant->samples = samples->count;
  qsort(samples->us, count, sizeof(double), ascending);
  variant->least_us = samples->us[0];
  variant->median_us = (samples->us[(count - 1) / 2] + samples->us[count / 2]) / 2;
  variant->most_us = samples->us[count - 1];
}

// The variants take turns, so that a drift of the clocks affects them alike.
static void time_variants(const Options *options, Case *c, Workspace *space, Samples *samples) {
  for (int round = 0; round < options->repeats; round++)
    for (int i = 0; i < c->variant_count; i++) {
      if (!runs(&c->variants[i]) || !wants_more(&samples[i])) continue;
      worker_blame(&c->variants[i].check);
      samples[i].us[samples[i].count++] = workspace_run(space, &c->variants[i]);
    }
  for (int i = 0; i < c->variant_count; i++)
    if (runs(&c->variants[i])) summarise(&c->variants[i], &samples[i]);
}

// Only the usual launch: where a guard fails, the original code may rightly need its heap.
static bool awaits_default_heap(const Case *c, const Variant *variant) {
  return c->file->heap_bytes > LAUNCH_DEFAULT_HEAP_BYTES && !c->variation[0] && variant->optimised &&
         runs(variant) && variant->default_heap.verdict == NOT_RUN;
}

static bool is_finished(const Case *c) {
  for (int i = 0; i < c->variant_count; i++)
    if (awaits_default_heap(c, &c->variants[i])) return false;
  return c->measured;
}

static void check_under_default_heap(const Gpu *gpu, Case *c, const Workspace *checked) {
  worker_blame(NULL);
  Workspace space = workspace_open(gpu, c);
  workspace_expect_as(&space, checked);
  for (Variant *variant = c->variants; variant < c->variants + c->variant_count; variant++) {
    if (!awaits_default_heap(c, variant)) continue;
    worker_blame(&variant->default_heap);
    workspace_run(&space, variant);
    variant->default_heap = workspace_check(&space, variant);
  }
  worker_blame(NULL);
  workspace_close(&space);
}

// A context's heap cannot be resized, and some kernels leak: a case with its own heap gets its own context.
static void measure_case(const Options *options, Case *c, const Gpu *usual, const char *helpers) {
  bool own_heap = c->file->heap_bytes != LAUNCH_DEFAULT_HEAP_BYTES;
  Gpu gpu = own_heap ? gpu_open(helpers, c->file->heap_bytes) : *usual;
  Workspace space = workspace_open(&gpu, c);
  Samples *samples = NEW_ARRAY(&space.arena, Samples, c->variant_count);
  if (check_variants(options, c, &space, samples)) {
    if (!options->check_only && !c->measured) time_variants(options, c, &space, samples);
    c->measured = true;
    if (!is_finished(c)) check_under_default_heap(usual, c, &space);
  }
  worker_blame(NULL);
  workspace_close(&space);
  if (own_heap) CUDA(cuCtxDestroy, gpu.context);
  c->finished = true;
}

static void show_progress(const Plan *plan, int index) {
  const char *name = plan->cases[index].name;
  if (isatty(STDERR_FILENO))
    fprintf(stderr, "\r\033[K[%d/%d] %s ", index + 1, plan->case_count, name);
  else
    fprintf(stderr, "[%d/%d] %s\n", index + 1, plan->case_count, name);
}

void measure_plan(Plan *plan) {
  driver_load();
  CUDA(cuDeviceGetName, plan->device, sizeof plan->device, 0);
  Arena arena = {0};
  const char *helpers = arena_format(&arena, "%s/helpers.cubin", plan->options.folder);
  Gpu usual = gpu_open(helpers, LAUNCH_DEFAULT_HEAP_BYTES);
  for (int i = 0; i < plan->case_count; i++) {
    Case *c = &plan->cases[i];
    if (c->finished || is_finished(c)) continue;
    show_progress(plan, i);
    measure_case(&plan->options, c, &usual, helpers);
  }
  if (isatty(STDERR_FILENO)) fputs("\r\033[K", stderr);
  CUDA(cuCtxDestroy, usual.context);
  arena_release(&arena);
}
