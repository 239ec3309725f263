// Runs ShadowOpt on a bitcode file through the C library, and lists what it did.
#include <llvm-c/BitReader.h>
#include <llvm-c/Core.h>
#include <shadowopt/shadowopt.h>
#include <stdio.h>

int main(int argc, char **argv) {
  LLVMMemoryBufferRef bytes = NULL;
  char *error = NULL;
  if (argc != 2 || LLVMCreateMemoryBufferWithContentsOfFile(argv[1], &bytes, &error)) {
    fprintf(stderr, "%s\n", error ? error : "usage: embed FILE.bc");
    return 2;
  }
  LLVMContextRef context = LLVMContextCreate();
  LLVMModuleRef module = NULL;
  if (LLVMParseBitcodeInContext2(context, bytes, &module)) return 2;

  shadowopt_report *report = shadowopt_run(module, NULL);
  for (size_t i = 0; i < shadowopt_report_size(report); i++) {
    const shadowopt_remark *remark = shadowopt_report_remark(report, i);
    printf("%s: %s: %s\n", remark->kernel, remark->name, remark->message);
  }

  shadowopt_report_dispose(report);
  LLVMDisposeModule(module);
  LLVMContextDispose(context);
  LLVMDisposeMemoryBuffer(bytes);
  return 0;
}
