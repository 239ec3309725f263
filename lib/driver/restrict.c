#include "driver/restrict.h"

#include "driver/prepare.h"
#include "target/calls.h"
#include "target/nvvm.h"

static unsigned noalias_kind(void) {
  return LLVMGetEnumAttributeKindForName("noalias", sizeof "noalias" - 1);
}

bool synchronises_threads(Value inst) {
  return is_op(inst, LLVMCall) && (is_any_barrier(inst) || is_fence_call(inst) ||
                                   calls(inst, "llvm.nvvm.bar.warp.sync") || is_opaque_call(inst));
}

ValueList withdraw_restrict(Arena *arena, Value function) {
  ValueList withdrawn = {0};
  for (Value parameter = LLVMGetFirstParam(function); parameter; parameter = LLVMGetNextParam(parameter)) {
    if (!parameter_has(parameter, "noalias") || parameter_has(parameter, "readonly") ||
        parameter_has(parameter, "writeonly"))
      continue;
    LLVMRemoveEnumAttributeAtIndex(function, (unsigned)bridge_parameter_index(parameter) + 1, noalias_kind());
    PUSH(arena, withdrawn, parameter);
  }
  return withdrawn;
}

bool expose_atomic_loads(Value kernel) {
  unsigned readonly = LLVMGetEnumAttributeKindForName("readonly", sizeof "readonly" - 1);
  bool changed = false;
  EACH_IN_FUNCTION (inst, kernel) {
    if (!is_op(inst, LLVMLoad) || LLVMGetOrdering(inst) == LLVMAtomicOrderingNotAtomic) continue;
    Value object = bridge_underlying_object(operand(inst, 0));
    for (Value parameter = LLVMGetFirstParam(kernel); parameter; parameter = LLVMGetNextParam(parameter)) {
      if ((LLVMIsAArgument(object) && object != parameter) || !parameter_has(parameter, "noalias") ||
          !parameter_has(parameter, "readonly"))
        continue;
      LLVMRemoveEnumAttributeAtIndex(kernel, (unsigned)bridge_parameter_index(parameter) + 1, readonly);
      changed = true;
    }
  }
  return changed;
}

void run_llvm_passes(Arena *arena, PassRunner *runner, Value function, const char *passes) {
  ValueList withdrawn = {0};
  if (any_instruction(&(ValueList){&function, 1, 1}, synchronises_threads))
    withdrawn = withdraw_restrict(arena, function);
  bridge_run_passes(runner, function, passes);
  LLVMAttributeRef noalias =
      LLVMCreateEnumAttribute(LLVMGetTypeContext(LLVMTypeOf(function)), noalias_kind(), 0);
  EACH (parameter, withdrawn)
    LLVMAddAttributeAtIndex(function, (unsigned)bridge_parameter_index(*parameter) + 1, noalias);
}
