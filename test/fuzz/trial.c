#define _XOPEN_SOURCE 700
#include "trial.h"

#include "modules.h"

#include <llvm-c/Core.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *draw_preparation(Dice *dice) {
  const char *tidy = TIDY_PASSES;
  return ONE_OF(dice, const char *, "", "function(sroa,early-cse)", tidy, tidy, tidy, tidy, "default<O1>",
                "default<O3>", "default<O3>", "default<O3>");
}

static LLVMModuleRef read_input(LLVMContextRef context, const Kernel *kernel, const char *preparation) {
  LLVMModuleRef module = parse_module(context, kernel->text);
  if (*preparation) run_passes(module, preparation, kernel->sm);
  return module;
}

Trial begin_trial(const Kernel *kernel, Treatment treatment) {
  Trial trial = {.kernel = kernel, .treatment = treatment, .context = LLVMContextCreate()};
  trial.input = read_input(trial.context, kernel, treatment.preparation);
  trial.optimised = LLVMCloneModule(trial.input);
  trial.report = shadowopt_run(trial.optimised, treatment.options);
  trial.error = error_of_pass(kernel->arena, trial.optimised, trial.report);
  if (trial.error) return trial;
  if (treatment.dropped) drop_conditions(trial.optimised, treatment.dropped);
  trial.before = sim_prepare(trial.input);
  trial.after = sim_prepare(trial.optimised);
  return trial;
}

static LaunchFile *read_launch(const Kernel *kernel, const Setting *setting) {
  const char *json = launch_json(kernel->arena, kernel, setting);
  LaunchFile *file = launch_file_parse(json, strlen(json), "random.json");
  if (file->error) give_up("the generator wrote an invalid launch", file->error);
  return file;
}

CheckResult run_trial(const Trial *trial, const Setting *setting) {
  LaunchFile *file = read_launch(trial->kernel, setting);
  CheckResult result = check_compare(trial->before, trial->after, file, schedule_of_seed(setting->schedule));
  launch_file_dispose(file);
  return result;
}

bool traps_in(const Kernel *kernel, const Setting *setting) {
  LLVMContextRef context = LLVMContextCreate();
  LLVMModuleRef module = parse_module(context, kernel->text);
  SimProgram *program = sim_prepare(module);
  LaunchFile *file = read_launch(kernel, setting);
  SimRun *run = sim_run(program, file, &(SimOptions){0});
  bool traps = run->status == SIM_FAULT && strstr(run->message, "trap");
  sim_run_dispose(run);
  launch_file_dispose(file);
  sim_program_dispose(program);
  LLVMDisposeModule(module);
  LLVMContextDispose(context);
  return traps;
}

void end_trial(Trial *trial) {
  if (trial->before) sim_program_dispose(trial->before);
  if (trial->after) sim_program_dispose(trial->after);
  shadowopt_report_dispose(trial->report);
  LLVMDisposeModule(trial->optimised);
  LLVMDisposeModule(trial->input);
  LLVMContextDispose(trial->context);
}

void save_input(const Kernel *kernel, Treatment treatment, const char *stem) {
  LLVMContextRef context = LLVMContextCreate();
  LLVMModuleRef input = read_input(context, kernel, treatment.preparation);
  write_module(arena_format(kernel->arena, "%s.ll", stem), input);
  LLVMDisposeModule(input);
  LLVMContextDispose(context);
}

void save_launch(const Kernel *kernel, Treatment treatment, const Setting *setting, const char *stem,
                 const char *launch_stem) {
  Arena *arena = kernel->arena;
  const char *flag = *treatment.options ? arena_format(arena, " --options '%s'", treatment.options) : "";
  if (!setting) {
    printf("  shadowopt %s.ll%s\n", stem, flag);
    return;
  }
  write_file(arena_format(arena, "%s.json", launch_stem), launch_json(arena, kernel, setting));
  const char *schedule = setting->schedule ? arena_format(arena, " --seed %d", setting->schedule) : "";
  printf("  shadowopt check %s.ll --launch %s.json%s%s\n", stem, launch_stem, schedule, flag);
}

static char last_words[256];
static const int fatal_signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGALRM};
static struct sigaction earlier_actions[COUNT_OF(fatal_signals)];

static void say_last_words(void) {
  if (write(STDERR_FILENO, last_words, strlen(last_words)) > 0) last_words[0] = 0;
}

static void on_fatal_signal(int number) {
  say_last_words();
  for (int i = 0; i < COUNT_OF(fatal_signals); i++) sigaction(fatal_signals[i], &earlier_actions[i], NULL);
  raise(number);
}

// A sanitizer ends the process without a signal.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
void __sanitizer_set_death_callback(void (*callback)(void)) __attribute__((weak));

void on_crash_print(const char *command) {
  enum { HANG_SECONDS = 120 };
  static char stack[1 << 16]; // the ordinary one may have overflowed
  static bool installed;
  snprintf(last_words, sizeof last_words, "\ncrashed or hung. To repeat: %s\n", command);
  alarm(HANG_SECONDS);
  if (installed) return;
  installed = true;
  if (__sanitizer_set_death_callback)
    __sanitizer_set_death_callback(say_last_words);
  else
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
  struct sigaction action = {.sa_handler = on_fatal_signal, .sa_flags = SA_ONSTACK};
  for (int i = 0; i < COUNT_OF(fatal_signals); i++) sigaction(fatal_signals[i], &action, &earlier_actions[i]);
}
