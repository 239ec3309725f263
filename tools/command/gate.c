// --fail-on-contended: it passes only a module in which every atomic was looked at.
#include "command.h"

#include "driver/report.h"
#include "driver/selection.h"

#include <stdio.h>

void require_judgeable(const shadowopt_report *report, LLVMModuleRef module, const Request *request) {
  const char *input = input_name(request->input), *triple = LLVMGetTarget(module);
  if (!report->is_nvptx)
    fail("--fail-on-contended cannot judge %s: its target is %s, not NVPTX", input,
         *triple ? triple : "not named");
  if (!report->has_kernels)
    fail("--fail-on-contended cannot judge %s: it has no kernel; link it with the kernels that call it",
         input);
}

static bool is_allowed(const Request *request, const char *kernel) {
  EACH (pattern, request->allowed)
    if (rule_matches(&(Rule){.pattern = *pattern}, kernel)) return true;
  return false;
}

bool passes_gate(Arena *arena, const shadowopt_report *report, const Request *request) {
  bool passes = true;
  for (EntryRun entries = first_kernel(report); entries.count; entries = next_kernel(report, entries)) {
    if (is_allowed(request, entries.at->remark.kernel)) continue;
    const int *counts = count_repeats(arena, entries);
    EACH (entry, entries) {
      const shadowopt_remark *remark = &entry->remark;
      if (!remark->is_contended && !remark->is_unjudged) continue;
      passes = false;
      if (counts[entry - entries.at])
        print_diagnostic(arena, remark, request,
                         remark->is_contended ? "error: a contended atomic remains"
                                              : "error: cannot tell whether a contended atomic remains");
    }
  }
  if (!passes) fputs("note: --allow-contended=PATTERN lets the kernels that match pass\n", stderr);
  return passes;
}
