// usage: library-compile FILE.bc KERNEL
//
// Prints PTX as a front end makes it: LLVM's passes, ShadowOpt and the code generator, all on one module.
#include <llvm-c/BitReader.h>
#include <llvm-c/Core.h>
#include <llvm-c/TargetMachine.h>
#include <llvm-c/Transforms/PassBuilder.h>
#include <shadowopt/shadowopt.h>
#include <stdio.h>

static int compile(LLVMModuleRef module, LLVMTargetMachineRef machine, const char *name) {
  LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
  LLVMErrorRef failure = LLVMRunPasses(module, "default<O1>", machine, options);
  LLVMDisposePassBuilderOptions(options);
  LLVMValueRef kernel = LLVMGetNamedFunction(module, name);
  // The caller's handle must stay good.
  if (failure || !kernel || !shadowopt_pass(module, NULL) || kernel != LLVMGetNamedFunction(module, name))
    return 1;
  LLVMMemoryBufferRef ptx = NULL;
  char *error = NULL;
  if (LLVMTargetMachineEmitToMemoryBuffer(machine, module, LLVMAssemblyFile, &error, &ptx)) return 1;
  printf("%.*s", (int)LLVMGetBufferSize(ptx), LLVMGetBufferStart(ptx));
  LLVMDisposeMemoryBuffer(ptx);
  return 0;
}

int main(int argc, char **argv) {
  LLVMInitializeNVPTXTargetInfo();
  LLVMInitializeNVPTXTarget();
  LLVMInitializeNVPTXTargetMC();
  LLVMInitializeNVPTXAsmPrinter();
  LLVMContextRef context = LLVMContextCreate();
  LLVMMemoryBufferRef bytes = NULL;
  LLVMModuleRef module = NULL;
  LLVMTargetRef target = NULL;
  char *error = NULL;
  if (argc != 3 || LLVMCreateMemoryBufferWithContentsOfFile(argv[1], &bytes, &error) ||
      LLVMParseBitcodeInContext2(context, bytes, &module) ||
      LLVMGetTargetFromTriple(LLVMGetTarget(module), &target, &error))
    return 2;
  LLVMTargetMachineRef machine =
      LLVMCreateTargetMachine(target, LLVMGetTarget(module), "sm_90", "+ptx83", LLVMCodeGenLevelAggressive,
                              LLVMRelocDefault, LLVMCodeModelDefault);
  int status = compile(module, machine, argv[2]);
  LLVMDisposeTargetMachine(machine);
  LLVMDisposeModule(module);
  LLVMContextDispose(context);
  LLVMDisposeMemoryBuffer(bytes);
  return status;
}
