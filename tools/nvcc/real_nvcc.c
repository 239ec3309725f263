#include "real_nvcc.h"

#include "dependencies.h"
#include "steps.h"

#include <stdint.h>

#define BIT(setting) ((uint64_t)1 << (setting))
_Static_assert(SETTING_COUNT <= 64, "a set of settings is one word");

static const uint64_t dependency_settings =
    BIT(DEPENDENCIES) | BIT(DEPENDENCY_FILE) | BIT(DEPENDENCY_TARGET) | BIT(EMPTY_TARGETS);

static bool is_passed(const Argument *argument, uint64_t left_out) {
  const Flag *flag = argument->flag;
  return !flag || (flag->setting < FIRST_OWN_SETTING && !(left_out & BIT(flag->setting)));
}

int nvcc_everything(const Request *request, const Toolkit *toolkit) {
  Words command = {0};
  ADD(request->arena, &command, toolkit->nvcc);
  EACH (argument, request->arguments)
    if (is_passed(argument, 0)) add_all(request->arena, &command, argument->words);
  return run_step(request, command);
}

int nvcc_source(const Request *request, const Toolkit *toolkit, const char *source, const char *object) {
  Arena *arena = request->arena;
  Words command = {0};
  ADD(arena, &command, toolkit->nvcc, source);
  uint64_t left_out = object ? BIT(PHASE) | BIT(OUTPUT) | BIT(DEPENDENCY_FILE) | BIT(DEPENDENCY_TARGET) : 0;
  EACH (argument, request->arguments)
    if (!argument->is_input && is_passed(argument, left_out)) add_all(arena, &command, argument->words);
  if (object) ADD(arena, &command, is_relocatable(request) ? "-dc" : "-c", "-o", object);
  if (object && is_set(request, DEPENDENCIES))
    ADD(arena, &command, "-MF", dependency_file(request, source), "-MT", dependency_target(request, source));
  return run_step(request, command);
}

int nvcc_rest(const Request *request, const Toolkit *toolkit, Words objects) {
  Arena *arena = request->arena;
  bool has_other_inputs = request->input_count > request->cuda_count;
  if (request->phase != LINK && !has_other_inputs) return 0;
  Words command = {0};
  ADD(arena, &command, toolkit->nvcc);
  uint64_t left_out = has_other_inputs ? 0 : BIT(LANGUAGE) | dependency_settings;
  int next = 0;
  EACH (argument, request->arguments) {
    if (argument->is_cuda)
      ADD(arena, &command, next < objects.count ? objects.at[next] : NULL);
    else if (is_passed(argument, left_out))
      add_all(arena, &command, argument->words);
    next += argument->is_cuda;
  }
  return run_step(request, command);
}
