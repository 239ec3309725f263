#include "target/calls.h"

bool is_allocation(Value value) {
  return calls(value, "malloc") && LLVMIsDeclaration(LLVMGetCalledValue(value)) && is_pointer(value) &&
         LLVMGetNumArgOperands(value) == 1 && integer_width(operand(value, 0)) == 64;
}

bool is_release(Value call) {
  return calls(call, "free") && LLVMIsDeclaration(LLVMGetCalledValue(call)) &&
         LLVMGetNumArgOperands(call) == 1 && is_pointer(operand(call, 0));
}

bool is_cached_load(Value call) { return starts_with(callee_name(call), "llvm.nvvm.ldg.global."); }

bool leaves_memory_alone(Value call) {
  const char *name = callee_name(call);
  return bridge_is_pure(call) || is_warp_exchange(call) || is_allocation(call) ||
         calls(call, "llvm.assume") || starts_with(name, "llvm.annotation.") ||
         starts_with(name, "llvm.lifetime.") || calls(call, "llvm.experimental.noalias.scope.decl") ||
         starts_with(name, "llvm.nvvm.read.ptx.sreg.");
}

bool is_fence_call(Value call) {
  const char *name = callee_name(call);
  return starts_with(name, "llvm.nvvm.membar.") || starts_with(name, "llvm.nvvm.fence.") ||
         calls(call, "llvm.nvvm.bar.warp.sync");
}

bool is_opaque_call(Value call) {
  return !leaves_memory_alone(call) && !LLVMIsAMemIntrinsic(call) && !is_any_barrier(call) &&
         !is_fence_call(call) && !is_release(call) && !is_cached_load(call) && !calls(call, "vprintf");
}

bool is_arithmetic_call(Value call) {
  const char *name = callee_name(call);
  if (!starts_with(name, "llvm.nvvm.")) return starts_with(name, "llvm.") || starts_with(name, "__nv_");
  // Of NVVM's own, those that make a float from operands and are no exchange.
  return float_width(scalar_type(LLVMTypeOf(call))) && LLVMGetNumArgOperands(call) && !is_warp_exchange(call);
}
