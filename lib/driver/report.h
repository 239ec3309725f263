// The remarks of one run.
#ifndef SHADOWOPT_DRIVER_REPORT_H
#define SHADOWOPT_DRIVER_REPORT_H

#include "driver/resources.h"
#include "shadowopt/shadowopt.h"

// What became of an accumulation.
typedef enum {
  UNCHANGED,    // an atomic, as it came
  CHEAPENED,    // an atomic that runs less often, or covers more
  SUMMED_MAYBE, // threads add up first where their addresses turn out to be equal
  SUMMED,       // they always do
  REMOVED,
  OUTCOMES
} Outcome;

// Where a kernel's tapes are.
typedef struct {
  int before;
  int allocated;   // still by a malloc in each thread
  int pooled;      // in slabs
  int overflowing; // on the stack, and on the heap only if too long
} TapeCounts;

// What holds of a whole kernel, or of a device function that no kernel calls.
typedef struct {
  const char *file; // with `line`, where it is defined
  unsigned line;
  LLVMMetadataRef scope; // its DISubprogram, which belongs to the context; or NULL
  bool is_kernel, changed;
  TapeCounts tapes;
  const char *cure_for_contention, *cure_for_tapes; // where an option forbids the rewrite; or NULL
  const char *guard;                                // in words; NULL if it has none
  bool has_fast_fallback;
  bool is_measured; // it got a new body, which the guard and these describe
  Resources before, after;
  int register_bound;
} Summary;

typedef struct {
  shadowopt_remark remark;
  LLVMMetadataRef location; // it belongs to the module's context
  Outcome outcome;
  const char *obstacle_name, *obstacle; // the last refusal, even if a rewrite followed; or NULL
  const Summary *summary;
} Entry;

struct shadowopt_report {
  Arena arena;
  LIST(Entry) entries;
  LIST(const char *) unmatched; // a sentence for each pattern that matches nothing in the module
  const char *error;
  bool is_nvptx, has_kernels;
  bool is_full; // as full-remarks asks
  bool changed;
  bool has_new_bounds; // on some kernel's registers
  int modest_kernels;  // see Allowance
  int folded_kernels;
  int counted_kernels; // whose registers ptxas was asked for, only to report them
};

// Fills in the strings that are NULL and the source position, and copies all into the report. The result
// lasts until the next call.
Entry *report_add(shadowopt_report *report, shadowopt_remark remark, LLVMMetadataRef location);
// Gives a copy of the summary to the entries that have none yet.
void report_close(shadowopt_report *report, Value function, Summary summary);

// The entries of one kernel.
typedef struct {
  const Entry *at;
  int count;
} EntryRun;
// Both give none at the end.
EntryRun first_kernel(const shadowopt_report *report);
EntryRun next_kernel(const shadowopt_report *report, EntryRun previous);
// How many entries each stands for; 0 for one that repeats an earlier one. Unrolling makes many.
int *count_repeats(Arena *arena, EntryRun entries);
const char *kind_name(shadowopt_remark_kind kind);
// Whether the word is in a list with commas, which may be NULL.
bool lists(const char *list, const char *word);

#endif
