#include "modules.h"

#include "ir/versions.h"
#include "launch/launch.h"

#include <llvm-c/Analysis.h>
#include <llvm-c/Core.h>
#include <llvm-c/Target.h>
#include <llvm-c/TargetMachine.h>
#include <llvm-c/Transforms/PassBuilder.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void give_up(const char *what, const char *why) {
  fprintf(stderr, "error: %s: %s\n", what, why);
  exit(2);
}

LLVMModuleRef parse_module(LLVMContextRef context, const char *text) {
  LLVMMemoryBufferRef buffer = LLVMCreateMemoryBufferWithMemoryRange(text, strlen(text), "random.ll", true);
  LLVMModuleRef module = NULL;
  char *message = NULL;
  bool failed = parse_ir(context, buffer, &module, &message);
  if (failed || LLVMVerifyModule(module, LLVMReturnStatusAction, &message)) {
    fputs(text, stderr);
    give_up("the generator wrote invalid IR", message);
  }
  LLVMDisposeMessage(message);
  return module;
}

void run_passes(LLVMModuleRef module, const char *passes, int sm) {
  LLVMInitializeNVPTXTargetInfo();
  LLVMInitializeNVPTXTarget();
  LLVMInitializeNVPTXTargetMC();
  LLVMTargetRef target;
  char cpu[16], *message = NULL;
  snprintf(cpu, sizeof cpu, "sm_%d", sm);
  if (LLVMGetTargetFromTriple(LLVMGetTarget(module), &target, &message)) give_up("no NVPTX target", message);
  LLVMTargetMachineRef machine =
      LLVMCreateTargetMachine(target, LLVMGetTarget(module), cpu, "+ptx83", LLVMCodeGenLevelAggressive,
                              LLVMRelocDefault, LLVMCodeModelDefault);
  LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
  LLVMErrorRef error = LLVMRunPasses(module, passes, machine, options);
  if (error) give_up(passes, LLVMGetErrorMessage(error));
  LLVMDisposePassBuilderOptions(options);
  LLVMDisposeTargetMachine(machine);
}

const char *error_of_pass(Arena *arena, LLVMModuleRef optimised, const shadowopt_report *report) {
  const char *error = shadowopt_report_error(report);
  char *message = NULL;
  if (!error && LLVMVerifyModule(optimised, LLVMReturnStatusAction, &message))
    error = arena_format(arena, "the pass wrote invalid IR: %s", message);
  LLVMDisposeMessage(message);
  return error;
}

static bool is_condition(LLVMValueRef instruction, unsigned tag, const char *kind) {
  LLVMValueRef node = LLVMGetMetadata(instruction, tag);
  unsigned length = 0;
  const char *found = node ? LLVMGetMDString(LLVMGetOperand(node, 0), &length) : NULL;
  return found && length == strlen(kind) && !memcmp(found, kind, length);
}

void drop_conditions(LLVMModuleRef module, const char *kind) {
  LLVMContextRef context = LLVMGetModuleContext(module);
  const char *name = "shadowopt.condition";
  unsigned tag = LLVMGetMDKindIDInContext(context, name, strlen(name));
  for (LLVMValueRef f = LLVMGetFirstFunction(module); f; f = LLVMGetNextFunction(f))
    for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(f); block; block = LLVMGetNextBasicBlock(block))
      for (LLVMValueRef i = LLVMGetFirstInstruction(block); i; i = LLVMGetNextInstruction(i))
        if (is_condition(i, tag, kind)) {
          LLVMReplaceAllUsesWith(i, LLVMConstAllOnes(LLVMTypeOf(i)));
          LLVMSetMetadata(i, tag, NULL);
        }
}

uint64_t schedule_of_seed(int seed) { return seed ? launch_hash(launch_hash((uint64_t)seed) + 1) | 1 : 0; }

void write_file(const char *path, const char *text) {
  FILE *file = fopen(path, "w");
  if (!file || fputs(text, file) < 0 || fclose(file)) give_up("cannot write", path);
}

void write_module(const char *path, LLVMModuleRef module) {
  char *text = LLVMPrintModuleToString(module);
  write_file(path, text);
  LLVMDisposeMessage(text);
}

bool fails_no_guess(const CheckResult *result) {
  return result->guard == GUARD_FAILED && !strstr(result->failed_conditions, "range:") &&
         !strstr(result->failed_conditions, "geometry:");
}
