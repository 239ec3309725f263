// What this LLVM's NVPTX code generator does. test/llvm/backend.test holds each claim against llc.
#ifndef SHADOWOPT_TARGET_BACKEND_H
#define SHADOWOPT_TARGET_BACKEND_H

#include <llvm/Config/llvm-config.h>

// An atomicrmw fadd of one half or bfloat is an instruction, where the GPU has one, and no loop.
#define BACKEND_ADDS_HALVES (LLVM_VERSION_MAJOR >= 19)
// It compiles fences, and ordered loads and stores.
#define BACKEND_HAS_ORDERINGS (LLVM_VERSION_MAJOR >= 20)
// An f32 division becomes div.approx if it is `afn`, or if its function has "unsafe-fp-math".
#define BACKEND_APPROXIMATES_AFN (LLVM_VERSION_MAJOR >= 21)
#define BACKEND_APPROXIMATES_UNSAFE (LLVM_VERSION_MAJOR < 22)
// Where f32 flushes denormals, it asks for `.ftz` on bfloat's own instructions too.
#define BACKEND_FLUSHES_BFLOAT (LLVM_VERSION_MAJOR < 21)
// It uses the 128-bit compare-and-swap, where the GPU has one.
#define BACKEND_HAS_WIDE_SWAP (LLVM_VERSION_MAJOR >= 22)
// A compare-and-swap gets the scope that it names, and so does a float atomic.
#define BACKEND_SCOPES_SWAPS (LLVM_VERSION_MAJOR >= 22)
#define BACKEND_SCOPES_SUMS (LLVM_VERSION_MAJOR >= 23)
// From sm_70 and PTX 7.7, a struct that is passed by value and only read needs no copy to have an address.
#define BACKEND_POINTS_AT_PARAMETERS (LLVM_VERSION_MAJOR >= 20)

#endif
