#include "driver/resources.h"

#include "driver/prepare.h"
#include "support/map.h"
#include "target/nvvm.h"

static int64_t variable_bytes(LLVMTargetDataRef layout, Value inst) {
  int64_t count = 0;
  if (!is_op(inst, LLVMAlloca) || !read_constant(operand(inst, 0), &count)) return 0;
  return count * (int64_t)LLVMABISizeOfType(layout, LLVMGetAllocatedType(inst));
}

Resources resources_of(Arena *arena, Value body, Usage usage) {
  LLVMTargetDataRef layout = LLVMGetModuleDataLayout(LLVMGetGlobalParent(body));
  Resources resources = {usage.registers, usage.spills};
  Map seen = {0};
  ValueList all = reachable_functions(arena, body);
  EACH (function, all) {
    ValueList globals = globals_used_by(arena, *function);
    EACH (global, globals)
      if (LLVMGetPointerAddressSpace(LLVMTypeOf(*global)) == SPACE_SHARED &&
          LLVMTypeIsSized(LLVMGlobalGetValueType(*global)) && map_mark(arena, &seen, *global))
        resources.shared += (int64_t)LLVMABISizeOfType(layout, LLVMGlobalGetValueType(*global));
    EACH_IN_FUNCTION (inst, *function) resources.stack += variable_bytes(layout, inst);
  }
  if (usage.registers) resources.stack = usage.frame;
  return resources;
}

Usage count_registers(Arena *arena, Value kernel, Value body, int limit) {
  Assembly assembly = assembly_open(arena, kernel, body);
  Usage usage = assemble(&assembly, read_register_bound(arena, kernel) ? 0 : max_int(0, limit), false);
  assembly_close(&assembly);
  return usage;
}
