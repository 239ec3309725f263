#include "target/calls.h"

#include "target/assembly.h"
#include "target/spelling.h"

#include <string.h>

bool is_allocation(Value value) {
  return calls(value, "malloc") && LLVMIsDeclaration(LLVMGetCalledValue(value)) && is_pointer(value) &&
         LLVMGetNumArgOperands(value) == 1 && integer_width(operand(value, 0)) == 64;
}

bool is_release(Value call) {
  return calls(call, "free") && LLVMIsDeclaration(LLVMGetCalledValue(call)) &&
         LLVMGetNumArgOperands(call) == 1 && is_pointer(operand(call, 0));
}

bool fills_variables(Value call) {
  const char *name = callee_name(call);
  if (!ptx_is_listed(name, (int)strlen(name),
                     "__nv_sincos* __nv_fast_sincosf __nv_frexp* __nv_modf* __nv_remquo*"))
    return false;
  for (int i = 0; i < (int)LLVMGetNumArgOperands(call); i++)
    if (is_pointer(operand(call, i)) && !LLVMIsAAllocaInst(bridge_underlying_object(operand(call, i))))
      return false;
  return true;
}

bool leaves_memory_alone(Value call) {
  const char *name = callee_name(call);
  return bridge_is_pure(call) || is_warp_exchange(call) || is_allocation(call) ||
         calls(call, "llvm.assume") || starts_with(name, "llvm.annotation.") ||
         starts_with(name, "llvm.lifetime.") || calls(call, "llvm.experimental.noalias.scope.decl") ||
         starts_with(name, "llvm.nvvm.read.ptx.sreg.") || starts_with(name, "llvm.prefetch") ||
         effect_of(call) <= READS_STATE;
}

bool is_fence_call(Value call) {
  const char *name = callee_name(call);
  return starts_with(name, "llvm.nvvm.membar.") || starts_with(name, "llvm.nvvm.fence.") ||
         calls(call, "llvm.nvvm.bar.warp.sync") || effect_of(call) == FENCES;
}

bool is_opaque_call(Value call) {
  return !leaves_memory_alone(call) && !LLVMIsAMemIntrinsic(call) && !is_any_barrier(call) &&
         !is_fence_call(call) && !is_release(call) && !calls(call, "vprintf") && !fills_variables(call) &&
         !read_direct_spelling(call, &(Spelling){0});
}

bool is_arithmetic_call(Value call) {
  if (is_assembly(call)) return effect_of(call) == COMPUTES;
  const char *name = callee_name(call);
  if (!starts_with(name, "llvm.nvvm.")) return starts_with(name, "llvm.") || starts_with(name, "__nv_");
  // Of NVVM's own, those that make a float from operands and are no exchange.
  return float_width(scalar_type(LLVMTypeOf(call))) && LLVMGetNumArgOperands(call) && !is_warp_exchange(call);
}
