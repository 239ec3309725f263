// The order of a job's work, and its report.
#include "time/job.h"

#include "command/progress.h"

#include <errno.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { INPUT, OPTIMISED, TUNED };
static const char *const labels[] = {"input", "optimised", "tuned"};

void print_line(const char *label, const char *format, ...) {
  clear_progress();
  va_list arguments;
  va_start(arguments, format);
  (void)printf("%s: ", label);
  (void)vprintf(format, arguments);
  va_end(arguments);
  if (puts("") < 0 || fflush(stdout)) fail("cannot write <stdout>: %s", strerror(errno));
}

void read_launches(Job *job, const char *path) {
  job->file = launch_file_read(path);
  if (job->file->error) fail("%s", job->file->error);
  EACH (launch, job->file->launches) {
    bool is_known = false;
    EACH (kernel, job->kernels) is_known |= strcmp(*kernel, launch->kernel) == 0;
    if (!is_known) PUSH(&job->arena, job->kernels, launch->kernel);
  }
}

void find_gpu(Job *job, const char *advice) {
  const char *error = find_device("timing", &job->device);
  if (error) fail("%s%s", error, advice);
}

int sm_of(const char *arch) {
  return arch && strncmp(arch, "sm_", 3) == 0 ? (int)strtol(arch + 3, NULL, 10) : 0;
}

bool is_same_code(const Build *a, const Build *b) {
  return a->bytes == b->bytes && memcmp(a->image, b->image, a->bytes) == 0;
}

const char *switches_of(Job *job, const char *set, const char *kernel) {
  const char *words = NULL;
  for (int i = 0; set[i]; i++)
    if (set[i] == '1' && strcmp(job->switches.at[i].kernel, kernel) == 0)
      words = arena_join(&job->arena, words, ", ", job->switches.at[i].word);
  return words;
}

const char *describe_set(Job *job, const char *set) {
  const char *text = NULL;
  EACH (kernel, job->kernels) {
    const char *words = switches_of(job, set, *kernel);
    if (words && job->kernels.count > 1) words = arena_join(&job->arena, words, " for ", *kernel);
    if (words) text = arena_join(&job->arena, text, "; ", words);
  }
  return text ? text : "no switch";
}

static void print_facts(Job *job) {
  print_line("gpu", "%s (sm_%d)", job->device.name, job->device.sm);
  EACH (launch, job->file->launches) print_line("launch", "%s", describe_launch(&job->arena, launch));
  EACH (note, job->notes) print_line("note", "%s", *note);
}

static void print_table(const Variant *results, int count) {
  (void)printf("\n%-9s %11s %11s %11s %9s %10s %8s %7s\n", "", "median us", "least", "most", "launches",
               "registers", "shared", "stack");
  for (const Variant *row = results; row < results + count; row++)
    if (row->median_us)
      (void)printf("%-9s %11.1f %11.1f %11.1f %9d %10d %8d %7d\n", labels[row - results], row->median_us,
                   row->least_us, row->most_us, row->samples, row->registers, row->shared, row->stack);
  (void)puts("");
}

static const char *describe_speed(Job *job, const Variant *variant, const Variant *over, const char *name) {
  double ratio = over->median_us / variant->median_us;
  const char *speed =
      arena_format(&job->arena, "%.*f times as fast as %s", ratio < 9.995 ? 2 : ratio < 99.95, ratio, name);
  if (is_clearly_faster(variant, over)) return speed;
  return arena_format(&job->arena, "%s: %s", is_clearly_faster(over, variant) ? "slower" : "no clear change",
                      speed);
}

static Variant *time_builds(Job *job, Build **builds, int count) {
  return run_trial(job, (Builds){builds, count, count}, job->flags.repeats, true, "timing");
}

static int report_failed_input(Job *job, Variant *results) {
  const char *why = results[INPUT].check.message;
  print_line("fault in the input", "%s", why);
  if (job->uses_heap)
    print_line("note", "it calls malloc, so \"heap_bytes\", which is %llu, may be too small",
               (unsigned long long)job->file->heap_bytes);
  if (!is_same_code(&job->input, job->builds.at[0]))
    results[OPTIMISED] = *time_builds(job, job->builds.at, 1);
  if (results[OPTIMISED].median_us) print_table(results, OPTIMISED + 1);
  print_line("result", "nothing was compared; shadowopt check finds the cause of most faults");
  return STATUS_FINDING;
}

static void explain_difference(Job *job) {
  enum { RUNS = 4 };
  Build *same[RUNS] = {&job->input, &job->input, &job->input, &job->input};
  Variant *results = run_trial(job, (Builds){same, RUNS, RUNS}, 0, false, "running the input again");
  for (int i = 1; i < RUNS; i++) {
    if (results[i].check.verdict != WRONG) continue;
    print_line("note", "the input also differs from itself between launches: %s", results[i].check.message);
    print_line("note",
               "it races, or depends on the order of its threads; \"compare\": false leaves a buffer out");
    return;
  }
  print_line(
      "note",
      "shadowopt check tells rounding from a fault; mark tapes and unwanted buffers \"compare\": false");
}

// Returns whether all ran and agree.
static bool report_buffers(Job *job, const Variant *results, int count) {
  double worst = 0;
  for (int i = 0; i < count; i++) {
    const Outcome *check = &results[i].check;
    if (results[i].repeat.verdict == FAILED)
      print_line("note", "a later launch of the %s kernel failed, as when it leaks its heap away: %s",
                 labels[i], results[i].repeat.message);
    if (check->error > worst) worst = check->error;
    if (check->verdict == RIGHT) continue;
    print_line(check->verdict == WRONG ? "difference" : "new fault", "%s: %s", labels[i], check->message);
    if (check->verdict == WRONG) explain_difference(job);
    print_line("result", "%s", check->verdict == WRONG ? "different" : "new fault");
    return false;
  }
  int compared = 0;
  EACH (buffer, job->file->buffers) {
    compared += buffer->compared;
    if (!buffer->compared) print_line("not compared", "%s", buffer->name);
  }
  if (!compared)
    print_line("buffers", "none is compared");
  else if (worst > 0)
    print_line("buffers", "the same, to a relative error of %.1e", worst);
  else
    print_line("buffers", "exactly the same");
  return true;
}

// `results` gets the input's, the first build's and, unless that is the same, the last's.
static int report_times(Job *job, Build *last, Variant **results) {
  Build *builds[] = {&job->input, job->builds.at[0], last};
  int count = last == builds[OPTIMISED] ? OPTIMISED + 1 : TUNED + 1;
  Variant *found = *results = time_builds(job, builds, count);
  if (found[INPUT].check.verdict == FAILED) return report_failed_input(job, found);
  print_table(found, count);
  if (!report_buffers(job, found, count)) return STATUS_FINDING;
  const char *speed = describe_speed(job, &found[count - 1], &found[INPUT], "the input");
  if (count > TUNED)
    print_line("result", "%s; %s", is_same_code(&job->input, last) ? "the input is best left alone" : speed,
               describe_speed(job, &found[TUNED], &found[OPTIMISED], "without tuning"));
  else if (is_same_code(&job->input, last))
    print_line("result", "unchanged: both are the same code; shadowopt --report says why");
  else
    print_line("result", "%s%s", speed,
               !job->flags.tunes && is_clearly_faster(&found[INPUT], &found[OPTIMISED]) ? "; try --tune"
                                                                                        : "");
  return 0;
}

// Before the search, which may take minutes.
static void check_options_file(Job *job) {
  const char *path = job->flags.options_file;
  read_options_file(job);
  if (access(path, W_OK) != 0 &&
      (errno != ENOENT || access(dirname(arena_format(&job->arena, "%s", path)), W_OK) != 0))
    fail("cannot write %s: %s", path, strerror(errno));
}

static void save_options(Job *job, const Build *best, const Variant *results) {
  const char *path = job->flags.options_file, *remark = NULL;
  if (best != job->builds.at[0])
    remark = arena_format(&job->arena, "%.1f us in place of %.1f, on %s", results[TUNED].median_us,
                          results[OPTIMISED].median_us, job->device.name);
  // Read it again, as another kernel may have been tuned meanwhile. A bundle brings the lines that it lacks.
  const char *text = read_options_file(job);
  text = edit_options(job, *text ? text : job->options_text, best->set, remark);
  write_output(&job->arena, path, text, strlen(text));
  print_line("options", "%s, written to %s", describe_set(job, best->set), path);
}

int run_job(Job *job) {
  if (job->flags.tunes) check_options_file(job);
  print_facts(job);
  Variant *results = NULL;
  Build *best = job->builds.at[0];
  int status = report_times(job, best, &results);
  if (!job->flags.tunes) return status;
  if (!status) {
    (void)puts("");
    best = tune(job);
    if (best != job->builds.at[0]) status = report_times(job, best, &results);
  }
  if (status)
    print_line("options", "none were written, since tuning needs launches that run and agree");
  else
    save_options(job, best, results);
  return status;
}
