// Uses the shared library as an embedder would. Its arguments are gradients that the pass changes.
#include <llvm-c/Analysis.h>
#include <llvm-c/BitReader.h>
#include <llvm-c/Core.h>
#include <pthread.h>
#include <shadowopt/shadowopt.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(condition) expect(condition, #condition, __LINE__)

enum { THREADS = 4, MAX_INPUTS = 16 };

static void expect(bool holds, const char *text, int line) {
  if (holds) return;
  fprintf(stderr, "line %d: expected %s\n", line, text);
  abort();
}

// The module has a context of its own.
static LLVMModuleRef load(const char *path) {
  LLVMMemoryBufferRef bytes = NULL;
  LLVMModuleRef module = NULL;
  char *error = NULL;
  EXPECT(!LLVMCreateMemoryBufferWithContentsOfFile(path, &bytes, &error));
  EXPECT(!LLVMParseBitcodeInContext2(LLVMContextCreate(), bytes, &module));
  LLVMDisposeMemoryBuffer(bytes);
  return module;
}

// Releases the module and its context, and returns its text.
static char *finish(LLVMModuleRef module) {
  EXPECT(!LLVMVerifyModule(module, LLVMPrintMessageAction, NULL));
  char *text = LLVMPrintModuleToString(module);
  LLVMContextRef context = LLVMGetModuleContext(module);
  LLVMDisposeModule(module);
  LLVMContextDispose(context);
  return text;
}

// Releases both texts.
static bool same_text(char *a, char *b) {
  bool same = strcmp(a, b) == 0;
  LLVMDisposeMessage(a);
  LLVMDisposeMessage(b);
  return same;
}

static char *optimised(const char *path, const char *options) {
  LLVMModuleRef module = load(path);
  shadowopt_report *report = shadowopt_run(module, options);
  EXPECT(!shadowopt_report_error(report));
  shadowopt_report_dispose(report);
  return finish(module);
}

static void test_report_outlives_module(const char *path) {
  LLVMModuleRef module = load(path);
  shadowopt_report *report = shadowopt_run(module, NULL);
  EXPECT(!same_text(finish(module), finish(load(path))));
  EXPECT(shadowopt_report_changed(report));

  size_t size = shadowopt_report_size(report);
  EXPECT(size > 0 && !shadowopt_report_remark(report, size));
  char *table = shadowopt_report_text(report);
  for (size_t i = 0; i < size; i++) {
    const shadowopt_remark *remark = shadowopt_report_remark(report, i);
    EXPECT(strstr(table, remark->kernel) && *remark->name && *remark->message);
    EXPECT(remark->rewrites && remark->subject && remark->condition && remark->file);
  }
  char *summary = shadowopt_report_summary(report);
  EXPECT(strstr(table, "accumulations rewritten") &&
         strstr(summary, "kernel gradient: rewritten\n  atomics "));
  free(summary);
  free(table);
  shadowopt_report_dispose(report);
}

static void test_pass_callback(const char *path) {
  LLVMBool (*const pass)(LLVMModuleRef, void *) = shadowopt_pass;
  char options[] = "always-plain";
  LLVMModuleRef module = load(path);
  EXPECT(pass(module, options));
  EXPECT(!pass(module, options));
  EXPECT(same_text(finish(module), optimised(path, options)));
}

static void count_error(LLVMDiagnosticInfoRef diagnostic, void *count) {
  char *text = LLVMGetDiagInfoDescription(diagnostic);
  if (LLVMGetDiagInfoSeverity(diagnostic) == LLVMDSError && strstr(text, "nonsense")) ++*(int *)count;
  LLVMDisposeMessage(text);
}

static void test_bad_options(const char *path) {
  char options[] = "always-plain;nonsense";
  EXPECT(!shadowopt_check_options(NULL) && !shadowopt_check_options("always-plain"));
  char *problem = shadowopt_check_options(options);
  EXPECT(problem && strstr(problem, "nonsense") && strstr(problem, "no-reassociate"));
  free(problem);

  LLVMModuleRef module = load(path);
  shadowopt_report *report = shadowopt_run(module, options);
  EXPECT(shadowopt_report_error(report) && !shadowopt_report_changed(report));
  shadowopt_report_dispose(report);

  int errors = 0;
  LLVMContextSetDiagnosticHandler(LLVMGetModuleContext(module), count_error, &errors);
  EXPECT(!shadowopt_pass(module, options) && errors == 1);
  EXPECT(same_text(finish(module), finish(load(path))));
}

static void test_options_for_each_kernel(const char *path) {
  char options[256], *line = shadowopt_escape_option("[g, ;\"]radient: always-plain, no-seed");
  snprintf(options, sizeof options, "kernel=%s;skip=other", line);
  free(line);
  EXPECT(same_text(optimised(path, options), optimised(path, "always-plain,no-seed")));
  EXPECT(!same_text(optimised(path, options), optimised(path, NULL)));
  EXPECT(same_text(optimised(path, "skip=gradient"), finish(load(path))));
}

typedef struct {
  char **paths;
  int count;
  const char *options;
  char *results[MAX_INPUTS];
  pthread_t thread;
} Worker;

static void *optimise_all(void *argument) {
  Worker *worker = argument;
  for (int i = 0; i < worker->count; i++) worker->results[i] = optimised(worker->paths[i], worker->options);
  return NULL;
}

// Neighbours use different options, so that any state kept between calls would show.
static void test_threads(char **paths, int count) {
  Worker workers[THREADS];
  for (int t = 0; t < THREADS; t++) {
    workers[t] =
        (Worker){.paths = paths, .count = count, .options = t % 2 ? "always-plain;no-reassociate" : NULL};
    EXPECT(pthread_create(&workers[t].thread, NULL, optimise_all, &workers[t]) == 0);
  }
  for (int t = 0; t < THREADS; t++) EXPECT(pthread_join(workers[t].thread, NULL) == 0);
  for (int t = 0; t < THREADS; t++)
    for (int i = 0; i < count; i++)
      EXPECT(same_text(workers[t].results[i], optimised(paths[i], workers[t].options)));
}

int main(int argc, char **argv) {
  EXPECT(argc > 1 && argc <= MAX_INPUTS);
  test_threads(argv + 1, argc - 1); // first, so that the threads also meet in any set-up done once
  test_report_outlives_module(argv[1]);
  test_pass_callback(argv[1]);
  test_bad_options(argv[1]);
  test_options_for_each_kernel(argv[1]);
  printf("shadowopt %s passed\n", shadowopt_version());
  return 0;
}
