#include "target/nvvm.h"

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
  if (calls(inst, "llvm.nvvm.barrier.cta.sync.aligned.all"))
    return read_constant(operand(inst, 0), &id) && id == 0;
  return calls(inst, "llvm.nvvm.barrier0");
}

bool is_any_barrier(Value inst) {
  return starts_with(callee_name(inst), "llvm.nvvm.bar") && !calls(inst, "llvm.nvvm.bar.warp.sync");
}

bool is_warp_exchange(Value inst) {
  const char *name = callee_name(inst);
  return starts_with(name, "llvm.nvvm.shfl.") || starts_with(name, "llvm.nvvm.vote.") ||
         starts_with(name, "llvm.nvvm.match.") || starts_with(name, "llvm.nvvm.redux.") ||
         starts_with(name, "llvm.nvvm.activemask");
}

bool is_nvptx(LLVMModuleRef module) { return starts_with(LLVMGetTarget(module), "nvptx64"); }

// Looks for {function, ..., name, number, ...} in !nvvm.annotations, where LLVM 19 keeps kernel properties.
static bool read_annotation(Value function, const char *name, int64_t *number) {
  LLVMModuleRef module = LLVMGetGlobalParent(function);
  Arena arena = {0};
  unsigned count = LLVMGetNamedMetadataNumOperands(module, "nvvm.annotations");
  Value *nodes = NEW_ARRAY(&arena, Value, count);
  LLVMGetNamedMetadataOperands(module, "nvvm.annotations", nodes);
  bool found = false;
  for (unsigned i = 0; i < count && !found; i++) {
    int fields = LLVMGetNumOperands(nodes[i]);
    if (!fields || operand(nodes[i], 0) != function) continue;
    for (int at = 1; at + 1 < fields && !found; at += 2) {
      Value key = operand(nodes[i], at), value = operand(nodes[i], at + 1);
      unsigned length = 0;
      const char *text = key && value ? LLVMGetMDString(key, &length) : NULL;
      found =
          text && length == strlen(name) && memcmp(text, name, length) == 0 && read_constant(value, number);
    }
  }
  arena_release(&arena);
  return found;
}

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

Target target_of(Arena *arena, Value function) {
  // Front ends such as Julia's leave the target to the code generator. Every card that CUDA still supports
  // has what sm_70 has.
  int sm = number_after(string_attribute(arena, function, "target-cpu"), "sm_", 70);
  int least_ptx = sm >= 90 ? 78 : sm >= 80 ? 70 : 63;
  return (Target){sm, number_after(string_attribute(arena, function, "target-features"), "+ptx", least_ptx)};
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

bool has_register_bound(Arena *arena, Value kernel) {
  int64_t sizes[AXES];
  return read_block_bound(arena, kernel, "maxntid", sizes) ||
         read_block_bound(arena, kernel, "reqntid", sizes) ||
         string_attribute(arena, kernel, "nvvm.maxnreg") || read_annotation(kernel, "maxnreg", sizes);
}

static void set_property(Arena *arena, Value kernel, const char *name, int number) {
#if LLVM_VERSION_MAJOR >= 21
  set_string_attribute(kernel, arena_format(arena, "nvvm.%s", name), arena_format(arena, "%d", number));
#else
  (void)arena;
  LLVMModuleRef module = LLVMGetGlobalParent(kernel);
  LLVMContextRef context = LLVMGetModuleContext(module);
  Value fields[] = {kernel, LLVMMDStringInContext(context, name, (unsigned)strlen(name)),
                    LLVMConstInt(LLVMInt32TypeInContext(context), (unsigned)number, false)};
  LLVMAddNamedMetadataOperand(module, "nvvm.annotations", LLVMMDNodeInContext(context, fields, 3));
#endif
}

void bound_registers(Arena *arena, Value kernel, int count, bool may_use_all) {
  // Told only of a block size, ptxas aims at few enough registers for two such blocks.
  if (may_use_all && count * MAX_BLOCK_SIZE <= 64 * 1024) set_property(arena, kernel, "minctasm", 1);
  if (count * MAX_BLOCK_SIZE <= 64 * 1024)
    set_property(arena, kernel, LLVM_VERSION_MAJOR >= 21 ? "maxntid" : "maxntidx", MAX_BLOCK_SIZE);
  else
    set_property(arena, kernel, "maxnreg", count);
}
