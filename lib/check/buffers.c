// Compares one buffer, or one variable of the module, between two runs.
#include "check/compare.h"

#include <float.h>
#include <math.h>

typedef struct {
  Arena *arena;
  const LaunchFile *file;
  const SimRun *before, *after;
  int in_before, in_after; // the number of the buffer in each run
  BufferDifference difference;
} Comparison;

// The known rounding of each side's additions is undone first, so a long sum still shows one lost addend.
static bool is_explained(const Comparison *comparison, SimElement element, double before, double after,
                         double *tolerance) {
  LaunchType type = element.type;
  if (before == after || (isnan(before) && isnan(after))) return true;
  if (!isfinite(before) || !isfinite(after)) return false;
  SimError old_error = sim_buffer_error(comparison->before, comparison->in_before, element.offset, type);
  // Even an exact launch allows for the denormals that this element's sums in the input could flush.
  if (comparison->file->exact)
    return fabs(before - after) <=
           2 * fmin(old_error.slack, FLT_MIN * (double)comparison->before->lenient_sums);
  SimError new_error = sim_buffer_error(comparison->after, comparison->in_after, element.offset, type);
  double magnitude = fmax(fabs(before), fabs(after)), slack = old_error.slack + new_error.slack;
  // Errors are tracked in floats, which a large double overflows and a small one underflows.
  if (!isfinite(slack)) slack = magnitude * sqrt(launch_type_epsilon(type));
  *tolerance = 2 * slack + magnitude * launch_type_epsilon(type) + (type == LAUNCH_F64 ? FLT_MIN : 0);
  return fabs(before - after) <= *tolerance ||
         fabs((before - after) + (old_error.drift - new_error.drift)) <= *tolerance;
}

// An element of a buffer's array has no name yet.
static void compare_element(Comparison *comparison, SimElement element, const void *from_before,
                            const void *from_after) {
  LaunchType type = element.type;
  uint64_t old_bits = launch_load(type, from_before), new_bits = launch_load(type, from_after);
  if (old_bits == new_bits || type == LAUNCH_PTR) return;
  double before = launch_decode(type, old_bits), after = launch_decode(type, new_bits), tolerance = 0;
  if (launch_type_is_float(type) && is_explained(comparison, element, before, after, &tolerance)) return;
  if (sim_buffer_raced(comparison->before, comparison->in_before, element.offset)) {
    comparison->difference.racing++;
    return;
  }
  if (comparison->difference.differing++) return;
  Arena *arena = comparison->arena;
  if (!element.name)
    element.name = arena_format(arena, "%s[%llu]", comparison->file->buffers.at[comparison->in_before].name,
                                (unsigned long long)(element.offset / launch_type_bytes(type)));
  int digits = type < LAUNCH_F64 ? 9 : 20 - 3 * launch_type_is_float(type);
  comparison->difference.first =
      arena_format(arena, "%s is %.*g before and %.*g after%s", element.name, digits, before, digits, after,
                   tolerance > 0 ? arena_format(arena, " (tolerance %.2g)", tolerance) : "");
}

typedef struct {
  uint64_t start, size;
  uint8_t before[SIM_PAGE_BYTES], after[SIM_PAGE_BYTES];
} PagePair;

static void compare_buffer_page(Comparison *comparison, const PagePair *page) {
  const LaunchBuffer *layout = &comparison->file->buffers.at[comparison->in_before];
  for (int i = 0; i < layout->fields.count; i++) {
    const LaunchField *field = &layout->fields.at[i];
    uint64_t at = field->offset - page->start;
    if (at < page->size)
      compare_element(comparison, (SimElement){field->type, field->offset, field->name}, page->before + at,
                      page->after + at);
  }
  for (uint64_t at = 0; at < page->size && !layout->fields.count; at += launch_type_bytes(layout->type))
    compare_element(comparison, (SimElement){layout->type, page->start + at, NULL}, page->before + at,
                    page->after + at);
}

static bool has_rounding_error(const SimRun *run, int buffer, SimElement element) {
  SimError error = sim_buffer_error(run, buffer, element.offset, element.type);
  return error.drift != 0 || error.slack != 0;
}

// A variable's type says nothing of the floats that a kernel packs into its integers.
static bool holds_packed_floats(const Comparison *comparison, SimElement element) {
  return !launch_type_is_float(element.type) && !comparison->file->exact &&
         (has_rounding_error(comparison->before, comparison->in_before, element) ||
          has_rounding_error(comparison->after, comparison->in_after, element));
}

static void compare_variable_page(Comparison *comparison, const PagePair *page) {
  for (uint64_t at = 0; at < page->size; at++) {
    if (page->before[at] == page->after[at] ||
        sim_buffer_undefined(comparison->before, comparison->in_before, page->start + at))
      continue;
    SimElement element =
        sim_variable_element(comparison->arena, comparison->before, comparison->in_before, page->start + at);
    if (element.type == LAUNCH_PTR || holds_packed_floats(comparison, element)) continue;
    // A member of a packed struct may reach into another page.
    uint8_t before[sizeof(uint64_t)], after[sizeof(uint64_t)];
    uint64_t size = launch_type_bytes(element.type);
    sim_read_buffer(comparison->before, comparison->in_before, element.offset, size, before);
    sim_read_buffer(comparison->after, comparison->in_after, element.offset, size, after);
    compare_element(comparison, element, before, after);
    at = element.offset + size - 1 - page->start;
  }
}

static uint64_t next_page(const SimRun *run, int buffer, uint64_t known, uint64_t from) {
  return known >= from && from ? known : sim_next_touched_page(run, buffer, from);
}

// -1 if the other module has no variable of that name and size, as when its compiler found it dead.
static int counterpart(const LaunchFile *file, int buffer, const SimRun *before, const SimRun *after) {
  if (buffer < file->buffers.count) return buffer;
  int variables = sim_buffer_count(after) - file->buffers.count;
  for (int i = 0; i < variables; i++) {
    int other = file->buffers.count + (buffer - file->buffers.count + i) % variables; // mostly the first
    if (!strcmp(sim_variable_name(before, buffer), sim_variable_name(after, other)))
      return sim_buffer_bytes(before, buffer) == sim_buffer_bytes(after, other) ? other : -1;
  }
  return -1;
}

BufferDifference compare_buffer(Arena *arena, const LaunchFile *file, int buffer, const SimRun *before,
                                const SimRun *after) {
  int other = counterpart(file, buffer, before, after);
  Comparison comparison = {arena, file, before, after, buffer, other, {0}};
  uint64_t bytes = sim_buffer_bytes(before, buffer);
  for (uint64_t number = 0, in_before = 0, in_after = 0;; number++) {
    in_before = next_page(before, buffer, in_before, number);
    in_after = next_page(after, other, in_after, number);
    number = in_before < in_after ? in_before : in_after;
    if (number == UINT64_MAX) return comparison.difference;
    PagePair page;
    page.start = number * SIM_PAGE_BYTES;
    page.size = bytes - page.start < SIM_PAGE_BYTES ? bytes - page.start : SIM_PAGE_BYTES;
    sim_read_buffer(before, buffer, page.start, page.size, page.before);
    sim_read_buffer(after, other, page.start, page.size, page.after);
    if (memcmp(page.before, page.after, page.size) != 0)
      (buffer < file->buffers.count ? compare_buffer_page : compare_variable_page)(&comparison, &page);
  }
}

const char *buffer_name(const LaunchFile *file, int buffer, const SimRun *before) {
  return buffer < file->buffers.count ? file->buffers.at[buffer].name : sim_variable_name(before, buffer);
}

bool is_compared(const LaunchFile *file, int buffer, const SimRun *before, const SimRun *after) {
  if (sim_buffer_unwanted(before, buffer)) return false;
  if (buffer < file->buffers.count) return file->buffers.at[buffer].compared;
  for (int i = 0; i < file->ignored_variables.count; i++)
    if (!strcmp(file->ignored_variables.at[i], sim_variable_name(before, buffer))) return false;
  return counterpart(file, buffer, before, after) >= 0;
}
