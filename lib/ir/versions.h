// The newest C API, as far as the project uses it, for the older LLVMs too.
#ifndef SHADOWOPT_IR_VERSIONS_H
#define SHADOWOPT_IR_VERSIONS_H

#include <llvm-c/Core.h>
#include <llvm-c/IRReader.h>
#include <llvm/Config/llvm-config.h>
#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

// No instruction of an LLVM that lacks one of these names has its value. Switch over them as an int.
#if LLVM_VERSION_MAJOR < 22
#define LLVMPtrToAddr ((LLVMOpcode)69)
#endif
#if LLVM_VERSION_MAJOR < 21
#define LLVMAtomicRMWBinOpFMaximum ((LLVMAtomicRMWBinOp)19)
#define LLVMAtomicRMWBinOpFMinimum ((LLVMAtomicRMWBinOp)20)
#endif
#if LLVM_VERSION_MAJOR < 20
#define LLVMAtomicRMWBinOpUSubCond ((LLVMAtomicRMWBinOp)17)
#define LLVMAtomicRMWBinOpUSubSat ((LLVMAtomicRMWBinOp)18)
#endif

// LLVM 18's IR has these two, and its C API crashes on them.
#if LLVM_VERSION_MAJOR < 19
#define LLVMAtomicRMWBinOpUIncWrap ((LLVMAtomicRMWBinOp)15)
#define LLVMAtomicRMWBinOpUDecWrap ((LLVMAtomicRMWBinOp)16)
#define LLVMGetAtomicRMWBinOp bridge_atomic_operation
LLVMAtomicRMWBinOp bridge_atomic_operation(LLVMValueRef update);
#endif

// The flag is a version older than its C API.
#if LLVM_VERSION_MAJOR < 21
#define LLVMGetICmpSameSign bridge_has_same_sign
LLVMBool bridge_has_same_sign(LLVMValueRef comparison);
#endif

#if LLVM_VERSION_MAJOR < 22
#define LLVMGetSwitchCaseValue(instruction, successor) LLVMGetOperand(instruction, 2 * (successor))
#endif

// Whether the code generator lets the command line choose libdevice's precise roots.
#define HAS_REFLECT_ADD (LLVM_VERSION_MAJOR >= 21)

static inline bool is_this_llvm(long major) { return major == LLVM_VERSION_MAJOR; }

// The attribute that says that a function keeps no copy of a pointer.
#define UNCAPTURED_ATTRIBUTE (LLVM_VERSION_MAJOR >= 21 ? "captures" : "nocapture")

// Reads text or bitcode, and consumes `bytes`. Returns whether it failed.
static inline bool parse_ir(LLVMContextRef context, LLVMMemoryBufferRef bytes, LLVMModuleRef *module,
                            char **error) {
#if LLVM_VERSION_MAJOR >= 22
  bool has_failed = LLVMParseIRInContext2(context, bytes, module, error);
  LLVMDisposeMemoryBuffer(bytes);
  return has_failed;
#else
  return LLVMParseIRInContext(context, bytes, module, error);
#endif
}

#ifdef __cplusplus
}
#endif

#endif
