#include "driver/assembler.h"

#include "driver/code_generator.h"
#include "target/nvvm.h"
#include "target/toolkit.h"

#include <llvm-c/BitWriter.h>
#include <llvm-c/DebugInfo.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BITCODE, PTX, CUBIN, LOG, FILES };

static const char *path_of(const Assembly *assembly, int file) {
  static const char *const names[] = {"kernel.bc", "kernel.ptx", "kernel.cubin", "log"};
  return arena_format(assembly->arena, "%s/%s", assembly->folder, names[file]);
}

void check_named_ptxas(Arena *arena, LLVMContextRef context) {
  const char *named = getenv("SHADOWOPT_PTXAS");
  if (!named || !*named) return;
  const char *ptxas = find_ptxas(arena);
  if (ptxas && run_program((const char *[]){ptxas, "--version", NULL}, "/dev/null")) return;
  const char *fault = ptxas                ? "fails to run"
                      : strchr(named, '/') ? "is no program"
                                           : "is no program in $PATH";
  bridge_report_warning(context,
                        arena_format(arena,
                                     "shadowopt: $SHADOWOPT_PTXAS is '%s', which %s, so registers are only "
                                     "estimated; name ptxas in it, or unset it",
                                     named, fault));
}

static bool needs_libdevice(LLVMModuleRef module) {
  for (Value function = LLVMGetFirstFunction(module); function; function = LLVMGetNextFunction(function))
    if (LLVMIsDeclaration(function) && starts_with(name_of(function), "__nv_")) return true;
  return false;
}

static bool make_ptx(const Assembly *assembly, Value kernel, Value body) {
  Arena *arena = assembly->arena;
  const char *bitcode = path_of(assembly, BITCODE);
  LLVMModuleRef alone = bridge_extract_kernel(kernel, body);
  LLVMStripModuleDebugInfo(alone);
  const char *libdevice = needs_libdevice(alone) ? find_libdevice(arena) : NULL;
  bool has_failed = LLVMWriteBitcodeToFile(alone, bitcode);
  LLVMDisposeModule(alone);
  int version = max_int(target_of(arena, kernel).ptx, least_ptx_for(assembly->arch));
  return !has_failed &&
         run_code_generator(arena, &(Compilation){bitcode, libdevice, path_of(assembly, PTX),
                                                  path_of(assembly, LOG), assembly->arch, version});
}

Assembly assembly_open(Arena *arena, Value kernel, Value body) {
  const char *arch = string_attribute(arena, kernel, "target-cpu"), *temporary = getenv("TMPDIR");
  Assembly assembly = {arena, find_ptxas(arena), arch && *arch ? arch : "sm_90"};
  if (!assembly.ptxas) return assembly;
  assembly.folder = mkdtemp(
      arena_format(arena, "%s/shadowopt-XXXXXX", temporary && *temporary == '/' ? temporary : "/tmp"));
  if (assembly.folder && !make_ptx(&assembly, kernel, body)) assembly_close(&assembly);
  return assembly;
}

// The number that ends where `unit` starts, or 0.
static int number_before(const char *line, const char *unit) {
  const char *at = strstr(line, unit);
  while (at && at > line && at[-1] >= '0' && at[-1] <= '9') at--;
  return at ? (int)strtol(at, NULL, 10) : 0;
}

// The log has a frame and spills for the kernel and for each callee.
static Usage read_log(const char *path) {
  Usage usage = {0};
  FILE *log = fopen(path, "re");
  if (!log) return usage;
  for (char line[512]; fgets(line, sizeof line, log);) {
    usage.frame += number_before(line, " bytes stack frame");
    usage.spills += number_before(line, " bytes spill stores");
    if (strstr(line, ": Used "))
      usage.registers = max_int(usage.registers, number_before(line, " registers"));
  }
  (void)fclose(log);
  return usage;
}

static Usage run_ptxas(const Assembly *assembly, const char *flag, bool overrides) {
  if (!assembly->folder) return (Usage){0};
  const char *arguments[10] = {
      assembly->ptxas,        "-v", arena_format(assembly->arena, "-arch=%s", assembly->arch),
      path_of(assembly, PTX), "-o", path_of(assembly, CUBIN)};
  int count = 6;
  if (flag) arguments[count++] = flag;
  if (overrides) arguments[count++] = "-override-directive-values";
  const char *log = path_of(assembly, LOG);
  if (run_program(arguments, log)) return read_log(log);
  arguments[count] = "-c"; // for a kernel that names what is linked in later
  return run_program(arguments, log) ? read_log(log) : (Usage){0};
}

Usage assemble(const Assembly *assembly, int limit, bool overrides) {
  return run_ptxas(assembly, limit ? arena_format(assembly->arena, "-maxrregcount=%d", limit) : NULL,
                   overrides);
}

Usage assemble_for_any_block(const Assembly *assembly) { return run_ptxas(assembly, "-maxntid=1024", false); }

void assembly_close(Assembly *assembly) {
  if (!assembly->folder) return;
  for (int file = 0; file < FILES; file++) unlink(path_of(assembly, file));
  rmdir(assembly->folder);
  assembly->folder = NULL;
}
