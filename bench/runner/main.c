// shadowopt-bench: checks and times, on a GPU, the folder that bench/build.py makes.
#include "report.h"

#include "gpu/worker.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { ALL_RIGHT, FINDING, CANNOT_RUN, MAX_TIMEOUT = 86400, MAX_SOAK = 1000000 };
// The GPU time to spend on repeats of one variant.
enum { BUDGET_US = 100000 };

static const char usage[] =
    "usage: shadowopt-bench FOLDER [OPTION...]\n"
    "Checks and times, on a GPU, the folder that bench/build.py makes.\n"
    "\n"
    "  --cases A,B*      run only these cases\n"
    "  --variants A,B*   run only these variants, beside the baseline\n"
    "  --check-only      time nothing\n"
    "  --skip-baseline   where there is a reference, use it in place of the code as emitted\n"
    "  --repeats N       time each variant at most N times (default 15)\n"
    "  --soak N          launch each case with a tape N times under the default heap, and look for leaks\n"
    "  --timeout SECONDS fail a launch that takes longer (default 30)\n"
    "  --expect DIR      check against DIR/CASE/BUFFER.bin, from `shadowopt check --dump`\n"
    "  --dump DIR        write DIR/CASE/VARIANT/BUFFER.bin and DIR/CASE/input/BUFFER.bin\n"
    "  --json FILE       write the results as JSON\n"
    "  --tsv FILE        write the results as tab-separated values\n"
    "\n"
    "Exit status: 0 all right, 1 a variant was wrong or failed, 2 bad input, no GPU or interrupted.\n";

static int read_number(const char *option, const char *text, int most) {
  int number = launch_parse_count(text, most);
  if (number) return number;
  fprintf(stderr, "shadowopt-bench: %s must be a whole number from 1 to %d\n", option, most);
  exit(CANNOT_RUN);
}

static Options read_options(int argc, char **argv) {
  static const struct option known[] = {{"cases", required_argument, NULL, 'c'},
                                        {"variants", required_argument, NULL, 'v'},
                                        {"check-only", no_argument, NULL, 'k'},
                                        {"skip-baseline", no_argument, NULL, 's'},
                                        {"repeats", required_argument, NULL, 'r'},
                                        {"timeout", required_argument, NULL, 'o'},
                                        {"expect", required_argument, NULL, 'e'},
                                        {"dump", required_argument, NULL, 'd'},
                                        {"json", required_argument, NULL, 'j'},
                                        {"tsv", required_argument, NULL, 't'},
                                        {"soak", required_argument, NULL, 'n'},
                                        {"help", no_argument, NULL, 'h'},
                                        {0}};
  Options options = {.method = {.repeats = 15, .budget_us = BUDGET_US}, .timeout = 30};
  for (int letter; (letter = getopt_long(argc, argv, "h", known, NULL)) != -1;) {
    switch (letter) {
    case 'c': options.cases = optarg; break;
    case 'v': options.variants = optarg; break;
    case 'k': options.method.check_only = true; break;
    case 's': options.skip_baseline = true; break;
    case 'r': options.method.repeats = read_number("--repeats", optarg, MAX_REPEATS); break;
    case 'n': options.method.soak = read_number("--soak", optarg, MAX_SOAK); break;
    case 'o': options.timeout = read_number("--timeout", optarg, MAX_TIMEOUT); break;
    case 'e': options.method.expect = optarg; break;
    case 'd': options.method.dump = optarg; break;
    case 'j': options.json = optarg; break;
    case 't': options.tsv = optarg; break;
    case 'h': fputs(usage, stdout); exit(ALL_RIGHT);
    default: fputs(usage, stderr); exit(CANNOT_RUN);
    }
  }
  if (optind != argc - 1) {
    fputs(usage, stderr);
    exit(CANNOT_RUN);
  }
  options.folder = argv[optind];
  return options;
}

static void show_progress(const Plan *plan, int index) {
  const char *name = plan->cases[index].name;
  if (isatty(STDERR_FILENO))
    fprintf(stderr, "\r\033[K[%d/%d] %s ", index + 1, plan->case_count, name);
  else
    fprintf(stderr, "[%d/%d] %s\n", index + 1, plan->case_count, name);
}

// Checks and times each case that is not finished. Runs in a worker.
static void measure_plan(void *argument) {
  Plan *plan = argument;
  plan->device = driver_load("the benchmark");
  Gpu usual = gpu_open(LAUNCH_DEFAULT_HEAP_BYTES);
  for (int i = 0; i < plan->case_count; i++) {
    Case *c = &plan->cases[i];
    if (c->finished || is_finished(c)) continue;
    show_progress(plan, i);
    measure_case(&plan->options.method, c, &usual);
  }
  if (isatty(STDERR_FILENO)) fputs("\r\033[K", stderr);
  CUDA(cuCtxDestroy, usual.context);
}

static int report(const Plan *plan) {
  const Options *options = &plan->options;
  if (!options->method.check_only) print_tables(plan);
  if (options->method.soak) print_soaks(plan);
  int status = print_findings(plan) ? FINDING : ALL_RIGHT;
  if (options->json && !write_json(plan, options->json)) status = CANNOT_RUN;
  if (options->tsv && !write_tsv(plan, options->tsv)) status = CANNOT_RUN;
  return plan->complete ? status : CANNOT_RUN;
}

int main(int argc, char **argv) {
  Options options = read_options(argc, argv);
  Plan *plan = plan_read(&options);
  if (!plan) return CANNOT_RUN;
  const char *error = supervise(measure_plan, plan, options.timeout);
  if (error) fprintf(stderr, "shadowopt-bench: %s\n", error);
  plan->complete = !error;
  // A run that ends early still reports what it has measured.
  int status = plan->device.name[0] ? report(plan) : CANNOT_RUN;
  plan_dispose(plan);
  return status;
}
