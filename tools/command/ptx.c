// The target of a module, and PTX from it.
#include "command.h"

#include "driver/code_generator.h"
#include "target/nvvm.h"
#include "target/toolkit.h"

#include <llvm-c/Core.h>
#include <llvm-c/Linker.h>
#include <llvm-c/TargetMachine.h>
#include <llvm-c/Transforms/PassBuilder.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EACH_FUNCTION(function, module)                                                                      \
  for (LLVMValueRef function = LLVMGetFirstFunction(module); function;                                       \
       function = LLVMGetNextFunction(function))

// `arch` is empty and `ptx_version` 0 where unknown.
typedef struct {
  const char *arch;
  int ptx_version;
} PtxTarget;

static bool is_any_nvptx(LLVMModuleRef module) { return starts_with(LLVMGetTarget(module), "nvptx"); }

static long arch_number(const char *arch) {
  return starts_with(arch, "sm_") ? strtol(arch + 3, NULL, 10) : 0;
}

// What the user asked for, or else the newest that any function names: one PTX file has one target.
static PtxTarget choose_target(Arena *arena, LLVMModuleRef module, const Request *request) {
  PtxTarget target = {"", 0};
  EACH_FUNCTION (function, module) {
    const char *arch = string_attribute(arena, function, "target-cpu");
    if (arch && arch_number(arch) > arch_number(target.arch)) target.arch = arch;
    target.ptx_version =
        max_int(target.ptx_version, ptx_in_features(string_attribute(arena, function, "target-features")));
  }
  if (request->arch) target.arch = request->arch;
  if (target.ptx_version) target.ptx_version = max_int(target.ptx_version, least_ptx_for(target.arch));
  if (request->ptx_version) target.ptx_version = request->ptx_version;
  return target;
}

static const char *features_of(Arena *arena, PtxTarget target) {
  const char *features = target.ptx_version ? arena_format(arena, "+ptx%d", target.ptx_version) : "";
  return *target.arch ? arena_join(arena, features, ",", arena_format(arena, "+%s", target.arch)) : features;
}

static LLVMTargetMachineRef create_machine(Arena *arena, LLVMModuleRef module, PtxTarget target) {
  LLVMInitializeNVPTXTargetInfo();
  LLVMInitializeNVPTXTarget();
  LLVMInitializeNVPTXTargetMC();
  LLVMInitializeNVPTXAsmPrinter();
  LLVMTargetRef backend = NULL;
  char *error = NULL;
  if (LLVMGetTargetFromTriple(LLVMGetTarget(module), &backend, &error)) fail("bad target: %s", error);

  contain_llvm(LLVMGetModuleContext(module), "bad target");
  LLVMTargetMachineRef machine =
      LLVMCreateTargetMachine(backend, LLVMGetTarget(module), target.arch, features_of(arena, target),
                              LLVMCodeGenLevelAggressive, LLVMRelocDefault, LLVMCodeModelDefault);
  // LLVM only prints that it does not know an architecture, and carries on with its oldest.
  const char *complaint = release_llvm();
  if (*complaint) fail("bad target: %.*s", (int)strcspn(complaint, "("), complaint);
  return machine;
}

void retarget(Arena *arena, LLVMModuleRef module, const Request *request) {
  if (!is_any_nvptx(module) || (!request->arch && !request->ptx_version)) return;
  PtxTarget target = choose_target(arena, module, request);
  LLVMDisposeTargetMachine(create_machine(arena, module, target));
  EACH_FUNCTION (function, module) {
    if (LLVMIsDeclaration(function)) continue;
    if (*target.arch) set_string_attribute(function, "target-cpu", target.arch);
    set_string_attribute(function, "target-features", features_of(arena, target));
  }
}

static bool is_in_libdevice(LLVMValueRef function) { return starts_with(name_of(function), "__nv_"); }

static LLVMValueRef first_libdevice_call(LLVMModuleRef module) {
  EACH_FUNCTION (function, module)
    if (is_in_libdevice(function) && LLVMIsDeclaration(function) && LLVMGetFirstUse(function))
      return function;
  return NULL;
}

static void run_passes(LLVMModuleRef module, LLVMTargetMachineRef machine, const char *passes) {
  LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
  LLVMErrorRef error = LLVMRunPasses(module, passes, machine, options);
  if (error) fail("cannot run %s: %s", passes, LLVMGetErrorMessage(error));
  LLVMDisposePassBuilderOptions(options);
}

// Links and inlines only what the module calls, as clang does.
static void link_libdevice(Arena *arena, LLVMModuleRef module, LLVMTargetMachineRef machine,
                           const char *path) {
  LLVMContextRef context = LLVMGetModuleContext(module);
  LLVMModuleRef libdevice = read_module(arena, context, path);
  LLVMSetTarget(libdevice, LLVMGetTarget(module));
  LLVMSetDataLayout(libdevice, LLVMGetDataLayoutStr(module));
  EACH_FUNCTION (function, libdevice)
    if (!LLVMIsDeclaration(function) && LLVMGetLinkage(function) == LLVMExternalLinkage)
      LLVMSetLinkage(function, LLVMLinkOnceODRLinkage);

  contain_llvm(context, arena_format(arena, "cannot link %s", path));
  if (LLVMLinkModules2(module, libdevice)) fail("cannot link %s", path);
  release_llvm();
  run_passes(module, machine, AFTER_LIBDEVICE);
}

LLVMMemoryBufferRef generate_ptx(Arena *arena, LLVMModuleRef module, const Request *request) {
  const char *input = input_name(request->input);
  if (!is_any_nvptx(module))
    fail("cannot make PTX: the target of %s is '%s', not NVPTX", input, LLVMGetTarget(module));
  PtxTarget target = choose_target(arena, module, request);
  if (!*target.arch)
    fail("cannot make PTX: %s names no GPU architecture; give one, such as --arch=sm_90", input);
  LLVMTargetMachineRef machine = create_machine(arena, module, target);
  LLVMTargetDataRef layout = LLVMCreateTargetDataLayout(machine);
  LLVMSetModuleDataLayout(module, layout);
  LLVMDisposeTargetData(layout);

  const char *libdevice = request->libdevice;
  if (!libdevice && first_libdevice_call(module)) libdevice = find_libdevice(arena);
  if (libdevice) link_libdevice(arena, module, machine, libdevice);
  LLVMValueRef undefined = first_libdevice_call(module);
  if (undefined)
    fprintf(
        stderr,
        "shadowopt: warning: %s stays undefined in the PTX; give CUDA's libdevice.10.bc with --libdevice\n",
        name_of(undefined));

  LLVMMemoryBufferRef ptx = NULL;
  char *error = NULL;
  contain_llvm(LLVMGetModuleContext(module), arena_format(arena, "cannot make PTX for %s", target.arch));
  if (LLVMTargetMachineEmitToMemoryBuffer(machine, module, LLVMAssemblyFile, &error, &ptx))
    fail("cannot make PTX: %s", error);
  const char *warning = release_llvm();
  if (*warning) fprintf(stderr, "shadowopt: warning: %s\n", warning);
  LLVMDisposeTargetMachine(machine);
  return ptx;
}
