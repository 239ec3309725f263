#include "check/compare.h"

#include <llvm-c/Core.h>
#include <stdio.h>

// Beyond this a launch has to opt in, which it did not have to before.
enum { DEFAULT_SHARED_BYTES = 48 << 10 };

bool is_new_race(const SimRace *race, const SimRun *before) {
  for (int i = 0; i < before->races.count; i++)
    if (!strcmp(before->races.at[i].object, race->object)) return false;
  return true;
}

bool promises_elementwise_read(LLVMModuleRef module) {
  static const char promise[] = "enzyme_elementwise_read";
  for (LLVMValueRef function = LLVMGetFirstFunction(module); function;
       function = LLVMGetNextFunction(function))
    if (LLVMGetStringAttributeAtIndex(function, LLVMAttributeFunctionIndex, promise, sizeof promise - 1))
      return true;
  // An annotation leaves its text in a global.
  for (LLVMValueRef global = LLVMGetFirstGlobal(module); global; global = LLVMGetNextGlobal(global)) {
    LLVMValueRef value = LLVMGetInitializer(global);
    if (!value || !LLVMIsAConstantDataArray(value) || !LLVMIsConstantString(value)) continue;
    size_t length;
    const char *text = LLVMGetAsString(value, &length);
    if (length == sizeof promise && !memcmp(text, promise, length)) return true;
  }
  return false;
}

// Keeps the first of the gravest findings.
__attribute__((format(printf, 3, 4))) static void find(CheckResult *result, CheckVerdict verdict,
                                                       const char *format, ...) {
  if (verdict <= result->verdict) return;
  result->verdict = verdict;
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(result->message, sizeof result->message, format, arguments);
  va_end(arguments);
}

static void judge_resources(CheckResult *result, const SimRun *before, const SimRun *after) {
  if (after->leaks > before->leaks)
    find(result, CHECK_NEW_FAULT, "it leaks %llu allocations, and the input %llu",
         (unsigned long long)after->leaks, (unsigned long long)before->leaks);
  if (after->stack_atomics && !before->stack_atomics)
    find(result, CHECK_NEW_FAULT, "it runs an atomic on local memory, which a GPU does not allow");
  if (after->shared_bytes > DEFAULT_SHARED_BYTES && before->shared_bytes <= DEFAULT_SHARED_BYTES)
    find(result, CHECK_NEW_FAULT,
         "it needs %llu bytes of shared memory, so the launch no longer fits in 48 KiB",
         (unsigned long long)after->shared_bytes);
}

static void judge_optimised(Arena *arena, CheckResult *result, const LaunchFile *file, const SimRun *before,
                            const SimRun *after) {
  const char *conditions = "";
  for (int i = 0; i < after->failed_conditions.count; i++) {
    const SimCondition *condition = &after->failed_conditions.at[i];
    conditions =
        arena_join(arena, conditions, "; ", arena_format(arena, "%s: %s", condition->kind, condition->text));
  }
  (void)snprintf(result->failed_conditions, sizeof result->failed_conditions, "%s", conditions);
  result->guard = after->guard;
  result->atomics_after = after->atomics;
  result->mallocs_after = after->mallocs;
  result->leaks_after = after->leaks;
  for (int i = 0; i < after->races.count; i++) {
    if (!is_new_race(&after->races.at[i], before)) continue;
    result->new_races++;
    find(result, CHECK_NEW_RACE, "%s", after->races.at[i].message);
  }
  if (after->guard == GUARD_MIXED)
    find(result, CHECK_MIXED_GUARD, "the guard passes in some threads and fails in others");
  if (after->status != SIM_OK) {
    find(result, is_beyond_simulator(after->status) ? CHECK_BAD_INPUT : CHECK_NEW_FAULT, "%s",
         after->message);
    return;
  }
  judge_resources(result, before, after);
  for (int i = 0; i < sim_buffer_count(before); i++) {
    if (!is_compared(file, i, before, after)) continue;
    BufferDifference difference = compare_buffer(arena, file, i, before, after);
    result->differences += difference.differing;
    if (difference.differing && !before->races.count) find(result, CHECK_DIFFERENT, "%s", difference.first);
  }
}

CheckResult judge_runs(const LaunchFile *file, const SimRun *before, const SimRun *after) {
  CheckResult result = {.input_races = before->races.count,
                        .atomics_before = before->atomics,
                        .mallocs_before = before->mallocs,
                        .leaks_before = before->leaks};
  if (before->races.count) find(&result, CHECK_INPUT_RACE, "%s", before->races.at[0].message);
  Arena arena = {0};
  if (after)
    judge_optimised(&arena, &result, file, before, after);
  else
    find(&result, before->status == SIM_FAULT ? CHECK_INPUT_FAULT : CHECK_BAD_INPUT, "%s", before->message);
  arena_release(&arena);
  return result;
}

SimRun *run_optimised(SimProgram *program, const LaunchFile *file, SimOptions options, const SimRun *before) {
  if (before->status != SIM_OK) return NULL;
  // Generous, since sums by shuffle and a warp that splits into single lanes both multiply the steps.
  options.max_block_steps = 50000000 + 500 * before->longest_block;
  options.is_optimised = true;
  return sim_run(program, file, &options);
}

CheckResult check_compare(SimProgram *input, SimProgram *optimised, const LaunchFile *file,
                          uint64_t schedule) {
  SimOptions options = {.schedule = schedule};
  SimRun *before = sim_run(input, file, &options), *after = run_optimised(optimised, file, options, before);
  CheckResult result = judge_runs(file, before, after);
  sim_run_dispose(before);
  sim_run_dispose(after);
  return result;
}

const char *check_verdict_name(CheckVerdict verdict) {
  static const char *const names[] = {"the same", "race in the input", "different",          "mixed guard",
                                      "new race", "new fault",         "fault in the input", "bad input"};
  return names[verdict];
}
