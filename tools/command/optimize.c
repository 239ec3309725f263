// The command without a subcommand: read a module, run the pass, report, write the result.
#include "command.h"
#include "subcommands.h"

#include <llvm-c/Analysis.h>
#include <llvm-c/BitWriter.h>
#include <llvm-c/Core.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// With the options that the report and the gate need.
static const char *options_of(Arena *arena, const Request *request) {
  bool counts = request->report && request->report != REPORT_TABLE;
  return arena_format(arena, "%s%s%s%s", counts ? "count-registers;" : "",
                      request->report == REPORT_FULL ? "full-remarks;" : "",
                      request->fail_on_contended ? "audit-atomics;" : "",
                      request->options ? request->options : "");
}

static void write_report(Arena *arena, const shadowopt_report *report, const Request *request) {
  char *body = request->report == REPORT_JSON    ? report_as_json(arena, report, input_name(request->input))
               : request->report == REPORT_TABLE ? shadowopt_report_text(report)
                                                 : shadowopt_report_summary(report);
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

  shadowopt_report *report = shadowopt_run(module, options_of(&arena, &request));
  if (shadowopt_report_error(report)) fail("%s", shadowopt_report_error(report));
  if (request.fail_on_contended) require_judgeable(report, module, &request);
  if (request.report) write_report(&arena, report, &request);
  print_warnings(&arena, report, &request);
  bool has_failed = request.fail_on_contended && !passes_gate(&arena, report, &request);
  // A result beside a failure would let make take the step for done.
  if (request.emit && !has_failed) write_result(&arena, module, &request);

  shadowopt_report_dispose(report);
  LLVMDisposeModule(module);
  LLVMContextDispose(context);
  arena_release(&arena);
  return has_failed ? STATUS_FINDING : EXIT_SUCCESS;
}
