#include "gpu/measure.h"
#include "gpu/worker.h"
#include "gpu/workspace.h"

#include <stdio.h>
#include <stdlib.h>

// A launch slower than this is not repeated.
enum { SLOW_US = 1000000 };

static bool runs(const Variant *variant) { return variant->check.verdict != FAILED; }

static void show_progress(const Method *method, const Case *c) {
  int launches = 0;
  for (const Variant *variant = c->variants; variant < c->variants + c->variant_count; variant++)
    launches += (variant->check.verdict != NOT_RUN) + variant->samples;
  if (method->progress) method->progress(launches, c->variant_count * (1 + method->repeats));
}

static void check_variant(const Method *method, Workspace *space, Variant *variant) {
  const Case *c = space->c;
  show_progress(method, c);
  worker_blame(&variant->check);
  if (variant->image) workspace_read_resources(space, variant);
  variant->first_us = workspace_run(space, variant);
  if (variant == c->variants && !method->expect) workspace_expect_last_run(space);
  variant->check = workspace_check(space, variant);
  worker_blame(NULL);
  if (method->dump)
    workspace_dump(space, space->working,
                   arena_format(&space->arena, "%s/%s/%s", method->dump, c->name, variant->name));
}

// Returns false if there is nothing to check against.
static bool check_variants(const Method *method, Case *c, Workspace *space) {
  Arena *arena = &space->arena;
  Variant *baseline = &c->variants[0];
  if (!runs(baseline)) return false;
  if (method->dump)
    workspace_dump(space, space->initial, arena_format(arena, "%s/%s/input", method->dump, c->name));
  worker_blame(&baseline->check);
  c->too_large = c->variation[0] && !workspace_can_start(space, baseline);
  if (c->too_large) return false;
  if (method->expect) workspace_expect_files(space, arena_format(arena, "%s/%s", method->expect, c->name));
  for (int i = 0; i < c->variant_count; i++)
    if (runs(&c->variants[i])) check_variant(method, space, &c->variants[i]);
  return true;
}

// The first run may include setting up a heap or a stack, so it decides only whether there is a second.
static bool wants_more(const Method *method, const Variant *variant) {
  int count = variant->samples;
  if (!runs(variant) || variant->untimed || count >= method->repeats) return false;
  if (!count) return variant->first_us < SLOW_US;
  return count < method->least_repeats || (count + 1) * variant->us[count - 1] < method->budget_us;
}

static void take_sample(const Method *method, Workspace *space, Variant *variant, Outcome *blamed) {
  worker_blame(blamed);
  double us = workspace_run(space, variant);
  variant->us[variant->samples++] = us;
  worker_blame(NULL);
  show_progress(method, space->c);
}

static int ascending(const void *a, const void *b) {
  double x = *(const double *)a, y = *(const double *)b;
  return (x > y) - (x < y);
}

static void summarise(Case *c) {
  for (Variant *variant = c->variants; variant < c->variants + c->variant_count; variant++) {
    if (!runs(variant) || variant->untimed) {
      variant->samples = 0;
      continue;
    }
    if (!variant->samples) variant->us[variant->samples++] = variant->first_us;
    int count = variant->samples;
    qsort(variant->us, count, sizeof(double), ascending);
    variant->least_us = variant->us[0];
    variant->median_us = (variant->us[(count - 1) / 2] + variant->us[count / 2]) / 2;
    variant->most_us = variant->us[count - 1];
  }
}

// The variants take turns, so that a drift of the clocks affects them alike.
static void take_turns(const Method *method, Workspace *space, Variant *first, const Variant *end) {
  for (Variant *variant = first; variant < end; variant++) variant->samples = 0;
  for (int round = 0; round < method->repeats; round++)
    for (Variant *variant = first; variant < end; variant++)
      if (wants_more(method, variant)) take_sample(method, space, variant, &variant->check);
}

// What the baseline leaks would slow every later malloc by up to 100 times.
static void time_on_clean_heap(const Method *method, Case *c) {
  Gpu gpu = gpu_open(c->file->heap_bytes);
  Workspace space = workspace_open(&gpu, c);
  Variant *end = c->variants + c->variant_count;
  for (Variant *variant = c->variants + 1; variant < end; variant++) {
    if (!runs(variant) || variant->untimed) continue;
    worker_blame(&variant->check);
    variant->first_us = workspace_run(&space, variant);
    worker_blame(NULL);
  }
  take_turns(method, &space, c->variants + 1, end);
  workspace_close(&space);
  CUDA(cuCtxDestroy, gpu.context);
}

static void time_variants(const Method *method, Case *c, Workspace *space, bool own_heap) {
  take_turns(method, space, c->variants, c->variants + (own_heap ? 1 : c->variant_count));
  if (own_heap) time_on_clean_heap(method, c);
  summarise(c);
}

// Only the usual launch: where a guard fails, the original code may rightly need its heap.
static bool awaits_default_heap(const Case *c, const Variant *variant) {
  return c->file->heap_bytes > LAUNCH_DEFAULT_HEAP_BYTES && !c->variation[0] && variant->optimised &&
         runs(variant) && variant->default_heap.verdict == NOT_RUN;
}

bool is_finished(const Case *c) {
  for (int i = 0; i < c->variant_count; i++)
    if (awaits_default_heap(c, &c->variants[i])) return false;
  return c->measured;
}

// The last launch is the one that is checked, and a leak is as wrong as a wrong result.
static Outcome soak_variant(Workspace *space, Variant *variant, int launches) {
  Soak soak = {.free_before = gpu_count_free_heap(space->gpu)};
  for (int launch = 1; launch <= launches; launch++) {
    worker_blame(&variant->default_heap);
    soak.last_us = workspace_run(space, variant);
    if (launch <= 2) soak.second_us = soak.last_us;
  }
  soak.free_after = gpu_count_free_heap(space->gpu);
  variant->soak = soak;
  Outcome outcome = workspace_check(space, variant);
  if (outcome.verdict == RIGHT && soak.free_after < soak.free_before) {
    outcome.verdict = WRONG;
    snprintf(outcome.message, sizeof outcome.message, "%d launches leaked %llu bytes", launches,
             (unsigned long long)(soak.free_before - soak.free_after));
  }
  return outcome;
}

static Outcome run_once(Workspace *space, const Variant *variant) {
  workspace_run(space, variant);
  return workspace_check(space, variant);
}

static void check_under_default_heap(const Method *method, const Gpu *gpu, Case *c,
                                     const Workspace *checked) {
  worker_blame(NULL);
  Workspace space = workspace_open(gpu, c);
  workspace_expect_as(&space, checked);
  for (Variant *variant = c->variants; variant < c->variants + c->variant_count; variant++) {
    if (!awaits_default_heap(c, variant)) continue;
    worker_blame(&variant->default_heap);
    variant->default_heap =
        method->soak ? soak_variant(&space, variant, method->soak) : run_once(&space, variant);
  }
  worker_blame(NULL);
  workspace_close(&space);
}

// A context's heap cannot be resized, and some kernels leak: a case with its own heap gets its own context.
void measure_case(const Method *method, Case *c, const Gpu *usual) {
  bool own_heap = c->file->heap_bytes != LAUNCH_DEFAULT_HEAP_BYTES;
  Gpu gpu = own_heap ? gpu_open(c->file->heap_bytes) : *usual;
  Workspace space = workspace_open(&gpu, c);
  if (check_variants(method, c, &space)) {
    if (!method->check_only && !c->measured) time_variants(method, c, &space, own_heap);
    c->measured = true;
    if (!is_finished(c)) check_under_default_heap(method, usual, c, &space);
  }
  worker_blame(NULL);
  workspace_close(&space);
  if (own_heap) CUDA(cuCtxDestroy, gpu.context);
  c->finished = true;
}

// A kernel that leaks may use up its heap after a few launches. Those that it managed still count.
static void measure_alone(const Method *method, Workspace *space, Variant *variant) {
  check_variant(method, space, variant);
  while (variant->repeat.verdict == NOT_RUN && wants_more(method, variant))
    take_sample(method, space, variant, &variant->repeat);
  if (variant->repeat.verdict == NOT_RUN) variant->repeat.verdict = RIGHT;
}

void measure_apart(const Method *method, Case *c) {
  if (!runs(c->variants)) return;
  Gpu first = gpu_open(c->file->heap_bytes);
  Workspace baseline = workspace_open(&first, c);
  measure_alone(method, &baseline, c->variants);
  for (Variant *variant = c->variants + 1; variant < c->variants + c->variant_count; variant++) {
    if (!runs(variant) || variant->repeat.verdict != NOT_RUN) continue;
    Gpu gpu = gpu_open(c->file->heap_bytes);
    Workspace space = workspace_open(&gpu, c);
    workspace_expect_as(&space, &baseline);
    measure_alone(method, &space, variant);
    workspace_close(&space);
    CUDA(cuCtxDestroy, gpu.context);
  }
  summarise(c);
  workspace_close(&baseline);
  CUDA(cuCtxDestroy, first.context);
}
