// The command without a subcommand: read a module, run the pass, report, write the result.
#include "command.h"
#include "subcommands.h"

#include "driver/report.h"

#include <llvm-c/Analysis.h>
#include <llvm-c/BitWriter.h>
#include <llvm-c/Core.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void print_diagnostic(const shadowopt_remark *remark, const char *input, const char *severity) {
  if (remark->line)
    fprintf(stderr, "%s:%u:%u: ", remark->file, remark->line, remark->column);
  else
    fprintf(stderr, "%s: ", input);
  fprintf(stderr, "%s: in kernel %s: %s%s%s\n", severity, remark->kernel, remark->subject,
          *remark->subject ? ": " : "", remark->message);
}

// Prints what the user must see even without a report. Returns whether the run counts as failed.
static bool print_findings(const shadowopt_report *report, const Request *request) {
  const char *input = input_name(request->input);
  bool is_text_shown = request->report == REPORT_TEXT && !request->report_file;
  bool has_failed = false;
  EACH (sentence, report->unmatched) fprintf(stderr, "shadowopt: warning: %s\n", *sentence);
  for (size_t i = 0; i < shadowopt_report_size(report); i++) {
    const shadowopt_remark *remark = shadowopt_report_remark(report, i);
    if (remark->kind == SHADOWOPT_WARNING && !is_text_shown) print_diagnostic(remark, input, "warning");
    if (remark->is_contended && request->fail_on_contended) {
      print_diagnostic(remark, input, "error: a contended atomic remains");
      has_failed = true;
    }
  }
  return has_failed;
}

static void write_report(Arena *arena, const shadowopt_report *report, const Request *request) {
  char *body = request->report == REPORT_JSON ? report_as_json(arena, report, input_name(request->input))
                                              : shadowopt_report_text(report);
  const char *text = request->report == REPORT_JSON ? arena_format(arena, "%s\n", body) : body;
  bool is_stdout_taken = request->emit && strcmp(request->output, "-") == 0;
  if (!request->report_file && is_stdout_taken)
    fputs(text, stderr);
  else
    write_output(arena, request->report_file ? request->report_file : "-", text, strlen(text));
  free(body);
}

static void write_result(Arena *arena, LLVMModuleRef module, const Request *request) {
  char *problem = NULL;
  if (LLVMVerifyModule(module, LLVMReturnStatusAction, &problem))
    fail("the pass made invalid IR, which is a bug in ShadowOpt: %s", problem);
  LLVMDisposeMessage(problem);

  if (request->emit == EMIT_LL) {
    char *text = LLVMPrintModuleToString(module);
    write_output(arena, request->output, text, strlen(text));
    LLVMDisposeMessage(text);
    return;
  }
  LLVMMemoryBufferRef bytes = request->emit == EMIT_BC ? LLVMWriteBitcodeToMemoryBuffer(module)
                                                       : generate_ptx(arena, module, request);
  write_output(arena, request->output, LLVMGetBufferStart(bytes), LLVMGetBufferSize(bytes));
  LLVMDisposeMemoryBuffer(bytes);
}

int optimize_main(int argc, char **argv) {
  Arena arena = {0};
  Request request = parse_arguments(&arena, argc, argv);
  LLVMContextRef context = LLVMContextCreate();
  LLVMModuleRef module = read_module(&arena, context, request.input);
  retarget(&arena, module, &request);

  shadowopt_report *report = shadowopt_run(module, request.options);
  if (shadowopt_report_error(report)) fail("%s", shadowopt_report_error(report));
  if (request.report) write_report(&arena, report, &request);
  bool has_failed = print_findings(report, &request);
  // A result beside a failure would let make take the step for done.
  if (request.emit && !has_failed) write_result(&arena, module, &request);

  shadowopt_report_dispose(report);
  LLVMDisposeModule(module);
  LLVMContextDispose(context);
  arena_release(&arena);
  return has_failed ? STATUS_FINDING : EXIT_SUCCESS;
}
