// Warnings and errors about a kernel, as a compiler prints them.
#include "command.h"

#include "driver/report.h"
#include "driver/text.h"
#include "guard/names.h"

#include <stdio.h>

void print_diagnostic(Arena *arena, const shadowopt_remark *remark, const Request *request,
                      const char *severity) {
  const char *place = remark->line
                          ? arena_format(arena, "%s:%u:%u", remark->file, remark->line, remark->column)
                          : input_name(request->input);
  const char *text = arena_format(arena, "in kernel %s: %s", demangled(arena, remark->kernel),
                                  arena_join(arena, remark->subject, ": ", remark->message));
  // The place and the severity stay on one line, for an editor to find.
  int start = fprintf(stderr, "%s: %s:", place, severity);
  const char *lines = wrap_text(arena, text, start + 1, 2, 0);
  fprintf(stderr, "%s%s\n", *lines == '\n' ? "" : " ", lines);
}

void print_warnings(Arena *arena, const shadowopt_report *report, const Request *request) {
  EACH (sentence, report->unmatched) fprintf(stderr, "shadowopt: warning: %s\n", *sentence);
  if (request->report && request->report != REPORT_JSON && !request->report_file) return;
  EACH (entry, report->entries)
    if (entry->remark.kind == SHADOWOPT_WARNING) print_diagnostic(arena, &entry->remark, request, "warning");
}
