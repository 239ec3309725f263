#include "target/nvvm.h"

#include "target/annotations.h"
#include "target/assembly.h"

#include <stdlib.h>
#include <string.h>

#define REGISTER(ptx, cuda, x, y, z)                                                                         \
  {"llvm.nvvm.read.ptx.sreg." ptx ".x", cuda ".x", x}, {"llvm.nvvm.read.ptx.sreg." ptx ".y", cuda ".y", y},  \
  {                                                                                                          \
    "llvm.nvvm.read.ptx.sreg." ptx ".z", cuda ".z", z                                                        \
  }

static const struct {
  const char *intrinsic, *name;
  int64_t limit;
} registers[SPECIAL_REGISTERS] = {
    REGISTER("tid", "threadIdx", 1023, 1023, 63),
    REGISTER("ctaid", "blockIdx", INT32_MAX - 1, 65534, 65534),
    REGISTER("ntid", "blockDim", 1024, 1024, 64),
    REGISTER("nctaid", "gridDim", INT32_MAX, 65535, 65535),
};

int special_register(Value value) {
  const char *name = callee_name(value);
  if (!starts_with(name, "llvm.nvvm.read.")) return NOT_A_REGISTER;
  for (int i = 0; i < SPECIAL_REGISTERS; i++)
    if (strcmp(name, registers[i].intrinsic) == 0) return i;
  return NOT_A_REGISTER;
}

const char *register_intrinsic(int special) { return registers[special].intrinsic; }
const char *register_name(int special) { return registers[special].name; }
int64_t register_limit(int special) { return registers[special].limit; }

bool is_block_barrier(Value inst) {
  int64_t id = -1;
  if (calls(inst, "llvm.nvvm.barrier.cta.sync.aligned.all") || calls(inst, UNALIGNED_BARRIER) ||
      calls(inst, "llvm.nvvm.bar.sync") || calls(inst, "llvm.nvvm.barrier.n"))
    return read_constant(operand(inst, 0), &id) && id == 0;
  return calls(inst, "llvm.nvvm.barrier0");
}

bool is_any_barrier(Value inst) {
  return starts_with(callee_name(inst), "llvm.nvvm.bar") && !calls(inst, "llvm.nvvm.bar.warp.sync");
}

bool is_active_mask(Value value) {
  PtxStatement only;
  return calls(value, "llvm.nvvm.activemask") ||
         (is_assembly(value) && read_only_instruction(value, &only) && ptx_is(&only, "activemask"));
}

bool is_warp_exchange(Value inst) {
  const char *name = callee_name(inst);
  return starts_with(name, "llvm.nvvm.shfl.") || starts_with(name, "llvm.nvvm.vote.") ||
         starts_with(name, "llvm.nvvm.match.") || starts_with(name, "llvm.nvvm.redux.") ||
         starts_with(name, "llvm.nvvm.activemask") || effect_of(inst) == JOINS_LANES;
}

bool names_lanes(Value inst) {
  if (!is_warp_exchange(inst) && !calls(inst, "llvm.nvvm.bar.warp.sync")) return false;
  if (is_active_mask(inst)) return false;
  return is_assembly(inst) || (LLVMGetNumArgOperands(inst) && !is_active_mask(operand(inst, 0)));
}

bool is_nvptx(LLVMModuleRef module) { return starts_with(LLVMGetTarget(module), "nvptx64"); }

bool is_kernel(Value function) {
  int64_t flag = 0;
  return !LLVMIsDeclaration(function) && (LLVMGetFunctionCallConv(function) == LLVMPTXKernelCallConv ||
                                          (read_annotation(function, "kernel", &flag) && flag == 1));
}

static int number_after(const char *text, const char *prefix, int otherwise) {
  const char *at = text ? strstr(text, prefix) : NULL;
  long number = at ? strtol(at + strlen(prefix), NULL, 10) : 0;
  return number > 0 && number < 10000 ? (int)number : otherwise;
}

int least_ptx_for(const char *arch) {
  static const struct {
    int sm, ptx;
  } firsts[] = {{121, 88}, {120, 87}, {110, 90}, {103, 88}, {100, 86}, {89, 78}, {88, 90}, {87, 74},
                {86, 71},  {80, 70},  {75, 63},  {72, 61},  {70, 60},  {60, 50}, {53, 42}, {52, 41}};
  if (strcmp(arch, "sm_90a") == 0) return 80;
  for (int i = 0; i < COUNT_OF(firsts); i++)
    if (number_after(arch, "sm_", 0) >= firsts[i].sm) return firsts[i].ptx;
  return 0;
}

int ptx_in_features(const char *features) {
  int newest = 0;
  for (const char *at = features; at && (at = strstr(at, "+ptx")); at++)
    newest = max_int(newest, number_after(at, "+ptx", 0));
  return newest;
}

Target target_of(Arena *arena, Value function) {
  // Front ends such as Julia's leave the target to the code generator. Every card that CUDA still supports
  // has what sm_70 has.
  const char *arch = string_attribute(arena, function, "target-cpu");
  if (!number_after(arch, "sm_", 0)) arch = "sm_70";
  int named = ptx_in_features(string_attribute(arena, function, "target-features"));
  return (Target){number_after(arch, "sm_", 0), max_int(named, least_ptx_for(arch))};
}

bool read_block_bound(Arena *arena, Value kernel, const char *name, int64_t sizes[AXES]) {
  const char *list = string_attribute(arena, kernel, arena_format(arena, "nvvm.%s", name));
  bool found = list != NULL;
  for (int axis = 0; axis < AXES; axis++) {
    sizes[axis] = 1;
    if (list && *list) {
      char *end = NULL;
      sizes[axis] = strtol(list, &end, 10);
      list = *end ? end + 1 : end;
    }
    found |= read_annotation(kernel, arena_format(arena, "%s%c", name, "xyz"[axis]), &sizes[axis]);
    if (sizes[axis] < 1 || sizes[axis] > MAX_BLOCK_SIZE) sizes[axis] = MAX_BLOCK_SIZE;
  }
  return found;
}

int read_register_bound(Arena *arena, Value kernel) {
  int64_t count = 0;
  if (read_annotation(kernel, "maxnreg", &count)) return count > 0 && count < 10000 ? (int)count : 0;
  return number_after(string_attribute(arena, kernel, "nvvm.maxnreg"), "", 0);
}

bool names_least_blocks(Arena *arena, Value kernel) {
  return string_attribute(arena, kernel, "nvvm.minctasm") ||
         read_annotation(kernel, "minctasm", &(int64_t){0});
}

static void set_property(Arena *arena, Value kernel, const char *attribute, const char *name, int count) {
  // Before 21 LLVM ignores the attribute, but a later one that reads the module does not.
  if (LLVM_VERSION_MAJOR >= 21 || string_attribute(arena, kernel, attribute))
    set_string_attribute(kernel, attribute, arena_format(arena, "%d", count));
  if (!replace_annotation(kernel, name, count) && LLVM_VERSION_MAJOR < 21)
    add_annotation(kernel, name, count);
}

void bound_registers(Arena *arena, Value kernel, int count) {
  set_property(arena, kernel, "nvvm.maxnreg", "maxnreg", count);
}

void bound_block(Arena *arena, Value kernel, int threads) {
  set_property(arena, kernel, "nvvm.maxntid", "maxntidx", threads);
}
