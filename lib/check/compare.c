#include "check/compare.h"

#include <float.h>
#include <llvm-c/Core.h>
#include <math.h>
#include <stdio.h>

// Beyond this a launch has to opt in, which it did not have to before.
enum { DEFAULT_SHARED_BYTES = 48 << 10 };

typedef struct {
  Arena *arena;
  const LaunchFile *file;
  int buffer;
  const SimRun *before, *after;
  BufferDifference difference;
} Comparison;

// The known rounding of each side's additions is undone first, so a long sum still shows one lost addend.
static bool is_explained(const Comparison *comparison, LaunchType type, uint64_t offset, double before,
                         double after, double *tolerance) {
  if (before == after || (isnan(before) && isnan(after))) return true;
  if (comparison->file->exact || !isfinite(before) || !isfinite(after)) return false;
  SimError old_error = sim_buffer_error(comparison->before, comparison->buffer, offset, type);
  SimError new_error = sim_buffer_error(comparison->after, comparison->buffer, offset, type);
  double magnitude = fmax(fabs(before), fabs(after)), slack = old_error.slack + new_error.slack;
  // Errors are tracked in floats, which a large double overflows.
  if (!isfinite(slack)) slack = magnitude * sqrt(launch_type_epsilon(type));
  *tolerance = 2 * slack + magnitude * launch_type_epsilon(type) + FLT_MIN;
  return fabs(before - after) <= *tolerance ||
         fabs((before - after) + (old_error.drift - new_error.drift)) <= *tolerance;
}

// `field` is NULL for an element of an array.
static void compare_element(Comparison *comparison, const LaunchField *field, uint64_t offset,
                            const void *from_before, const void *from_after) {
  const LaunchBuffer *buffer = &comparison->file->buffers.at[comparison->buffer];
  LaunchType type = field ? field->type : buffer->type;
  uint64_t old_bits = launch_load(type, from_before), new_bits = launch_load(type, from_after);
  if (old_bits == new_bits || type == LAUNCH_PTR) return;
  double before = launch_decode(type, old_bits), after = launch_decode(type, new_bits), tolerance = 0;
  if (launch_type_is_float(type) && is_explained(comparison, type, offset, before, after, &tolerance)) return;
  if (sim_buffer_raced(comparison->before, comparison->buffer, offset)) {
    comparison->difference.racing++;
    return;
  }
  if (comparison->difference.differing++) return;
  Arena *arena = comparison->arena;
  const char *name = field ? field->name
                           : arena_format(arena, "%s[%llu]", buffer->name,
                                          (unsigned long long)(offset / launch_type_bytes(type)));
  int digits = type < LAUNCH_F64 ? 9 : 20 - 3 * launch_type_is_float(type);
  comparison->difference.first =
      arena_format(arena, "%s is %.*g before and %.*g after%s", name, digits, before, digits, after,
                   tolerance > 0 ? arena_format(arena, " (tolerance %.2g)", tolerance) : "");
}

static uint64_t next_page(const Comparison *comparison, const SimRun *run, uint64_t known, uint64_t from) {
  return known >= from && from ? known : sim_next_touched_page(run, comparison->buffer, from);
}

BufferDifference compare_buffer(Arena *arena, const LaunchFile *file, int buffer, const SimRun *before,
                                const SimRun *after) {
  Comparison comparison = {arena, file, buffer, before, after, {0}};
  const LaunchBuffer *layout = &file->buffers.at[buffer];
  for (uint64_t page = 0, in_before = 0, in_after = 0;; page++) {
    in_before = next_page(&comparison, before, in_before, page);
    in_after = next_page(&comparison, after, in_after, page);
    page = in_before < in_after ? in_before : in_after;
    if (page == UINT64_MAX) return comparison.difference;
    uint8_t old_bytes[SIM_PAGE_BYTES], new_bytes[SIM_PAGE_BYTES];
    uint64_t start = page * SIM_PAGE_BYTES,
             size = layout->bytes - start < SIM_PAGE_BYTES ? layout->bytes - start : SIM_PAGE_BYTES;
    sim_read_buffer(before, buffer, start, size, old_bytes);
    sim_read_buffer(after, buffer, start, size, new_bytes);
    if (!memcmp(old_bytes, new_bytes, size)) continue;
    for (int i = 0; i < layout->fields.count; i++) {
      const LaunchField *field = &layout->fields.at[i];
      uint64_t at = field->offset - start;
      if (at < size) compare_element(&comparison, field, field->offset, old_bytes + at, new_bytes + at);
    }
    for (uint64_t at = 0; at < size && !layout->fields.count; at += launch_type_bytes(layout->type))
      compare_element(&comparison, NULL, start + at, old_bytes + at, new_bytes + at);
  }
}

bool is_compared(const LaunchFile *file, int buffer, const SimRun *before) {
  return file->buffers.at[buffer].compared && !sim_buffer_unwanted(before, buffer);
}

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
    find(result, after->status == SIM_UNSUPPORTED ? CHECK_BAD_INPUT : CHECK_NEW_FAULT, "%s", after->message);
    return;
  }
  judge_resources(result, before, after);
  for (int i = 0; i < file->buffers.count; i++) {
    if (!is_compared(file, i, before)) continue;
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
