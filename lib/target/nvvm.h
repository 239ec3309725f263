// What is particular to NVPTX: special registers, barriers, kernel properties, and how LLVM versions spell
// them.
#ifndef SHADOWOPT_TARGET_NVVM_H
#define SHADOWOPT_TARGET_NVVM_H

#include "ir/ir.h"
#include "target/backend.h"

enum { WARP_SIZE = 32, MAX_BLOCK_SIZE = 1024, MAX_WARPS = MAX_BLOCK_SIZE / WARP_SIZE, AXES = 3 };
enum { STATIC_SHARED_LIMIT = 48 * 1024 };
enum { SPACE_GENERIC = 0, SPACE_GLOBAL = 1, SPACE_SHARED = 3, SPACE_CONSTANT = 4, SPACE_LOCAL = 5 };

// Add an axis, 0 to 2, to get one register.
enum {
  THREAD_ID = 0,
  BLOCK_ID = 3,
  BLOCK_SIZE = 6,
  GRID_SIZE = 9,
  SPECIAL_REGISTERS = 12,
  NOT_A_REGISTER = -1
};

int special_register(Value value);
const char *register_intrinsic(int special);
// As CUDA spells it: "threadIdx.x".
const char *register_name(int special);
int64_t register_limit(int special);

// The barrier of cooperative groups, at which the lanes of a warp may arrive apart. It takes a number.
#if LLVM_VERSION_MAJOR >= 21
#define UNALIGNED_BARRIER "llvm.nvvm.barrier.cta.sync.all"
#else
#define UNALIGNED_BARRIER "llvm.nvvm.barrier.sync"
#endif

// NULL in LLVM 18, which can only spell it in inline PTX.
#define ACTIVE_MASK_INTRINSIC (LLVM_VERSION_MAJOR >= 19 ? "llvm.nvvm.activemask" : NULL)

// __syncthreads() or a thread block's sync(), in any LLVM's spelling.
bool is_block_barrier(Value inst);
// Any instruction that waits for other warps, __syncthreads() among them.
bool is_any_barrier(Value inst);
// The mask of the lanes that run it together, as an intrinsic or as inline PTX.
bool is_active_mask(Value value);
// Shuffles, votes and the like: they involve other lanes, but no memory.
bool is_warp_exchange(Value inst);
// It waits for the lanes of a mask that need not be those which run it together.
bool names_lanes(Value inst);

bool is_nvptx(LLVMModuleRef module);
bool is_kernel(Value function);

typedef struct {
  int sm, ptx; // 90 and 83 for sm_90 and PTX 8.3
} Target;
// The code generator writes no older PTX for that GPU, such as "sm_90", whatever the features say.
int least_ptx_for(const char *arch);
// The newest version in a list such as "+ptx83,+sm_90", or 0.
int ptx_in_features(const char *features);
// The least that the code generator will allow the function.
Target target_of(Arena *arena, Value function);

// Reads "reqntid" or "maxntid" into `sizes`. Returns false, with ones, when the kernel lacks it.
bool read_block_bound(Arena *arena, Value kernel, const char *name, int64_t sizes[AXES]);
// The kernel's maxnreg, or 0.
int read_register_bound(Arena *arena, Value kernel);
// Whether it has a minctasm, which ptxas heeds only beside a block bound.
bool names_least_blocks(Arena *arena, Value kernel);
// These set or replace maxnreg and maxntid. Call bridge_forget_annotations before the module is compiled.
void bound_registers(Arena *arena, Value kernel, int count);
void bound_block(Arena *arena, Value kernel, int threads);

#endif
