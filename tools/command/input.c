// Reads a module from a file or a pipe.
#include "command.h"

#include "ir/versions.h"

#include <llvm-c/Analysis.h>
#include <llvm-c/Core.h>
#include <stdio.h>
#include <string.h>

const char *input_name(const char *path) { return strcmp(path, "-") == 0 ? "<stdin>" : path; }

static int first_line_length(const char *text) { return (int)strcspn(text, "\n"); }

static LLVMMemoryBufferRef read_bytes(const char *path) {
  LLVMMemoryBufferRef bytes = NULL;
  char *error = NULL;
  if (strcmp(path, "-") == 0 ? LLVMCreateMemoryBufferWithSTDIN(&bytes, &error)
                             : LLVMCreateMemoryBufferWithContentsOfFile(path, &bytes, &error))
    fail("cannot read %s: %s", input_name(path), error);
  return bytes;
}

// Consumes `bytes`.
static LLVMModuleRef parse(LLVMContextRef context, LLVMMemoryBufferRef bytes) {
  bool is_bitcode = strncmp(LLVMGetBufferStart(bytes), "BC\xC0\xDE", 4) == 0;
  LLVMModuleRef module = NULL;
  char *error = NULL;
  if (!parse_ir(context, bytes, &module, &error)) return module;

  // LLVM's message is "FILE[:LINE:COLUMN]: error: CAUSE", and then a quotation of the source.
  static const char label[] = ": error: ";
  const char *label_start = strstr(error, label);
  const char *cause = label_start ? label_start + strlen(label) : error;
  fail("%.*s: not %s that LLVM %d can read: %.*s", label_start ? (int)(label_start - error) : 0, error,
       is_bitcode ? "bitcode" : "IR", LLVM_VERSION_MAJOR, first_line_length(cause), cause);
}

LLVMModuleRef read_module(Arena *arena, LLVMContextRef context, const char *path) {
  const char *name = input_name(path);
  LLVMMemoryBufferRef bytes = read_bytes(path);
  contain_llvm(context, arena_format(arena, "%s: invalid IR", name));
  LLVMModuleRef module = parse(context, bytes);
  char *problem = NULL;
  if (LLVMVerifyModule(module, LLVMReturnStatusAction, &problem))
    fail("%s: invalid IR: %.*s", name, first_line_length(problem), problem);
  LLVMDisposeMessage(problem);
  const char *warning = release_llvm();
  if (*warning) fprintf(stderr, "shadowopt: warning: %s: %s\n", name, warning);

  // LLVM accepts an empty text, but that is what a failed step before us in a pipeline leaves.
  if (!*LLVMGetTarget(module) && !LLVMGetFirstFunction(module) && !LLVMGetFirstGlobal(module))
    fail("%s is empty", name);
  return module;
}
