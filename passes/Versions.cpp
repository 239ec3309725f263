// The part of the bridge that only older LLVMs need, for what their C API lacks.
#include "ir/versions.h"

#include "llvm/IR/Instructions.h"

#if LLVM_VERSION_MAJOR < 19
#undef LLVMGetAtomicRMWBinOp
LLVMAtomicRMWBinOp bridge_atomic_operation(LLVMValueRef update) {
  switch (llvm::unwrap<llvm::AtomicRMWInst>(update)->getOperation()) {
  case llvm::AtomicRMWInst::UIncWrap: return LLVMAtomicRMWBinOpUIncWrap;
  case llvm::AtomicRMWInst::UDecWrap: return LLVMAtomicRMWBinOpUDecWrap;
  default: return LLVMGetAtomicRMWBinOp(update);
  }
}
#endif

#if LLVM_VERSION_MAJOR < 21
// A comparison of integers has no other flag.
LLVMBool bridge_has_same_sign(LLVMValueRef comparison) {
  return llvm::unwrap<llvm::ICmpInst>(comparison)->hasPoisonGeneratingFlags();
}
#endif
