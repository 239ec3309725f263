// The cost model's constants. Each names the benchmark cases that exercise it; the rest are plain limits.
#ifndef SHADOWOPT_PLAN_COSTS_H
#define SHADOWOPT_PLAN_COSTS_H

enum {
  // Every thread runs the guard, at about four instructions a test.
  MAX_GUARD_TESTS = 64,
  // Loads issued together, in 32-bit registers, of the 64 that a block of 1,024 threads allows (lattice).
  MAX_HOISTED_REGISTERS = 40,
  // Registers for loads issued ahead of loops and barriers (softmax, accumulate), and a trip ahead (n-body).
  MAX_EARLY_REGISTERS = 6,
  MAX_PREFETCHED_REGISTERS = 16,
  // Distinct run-time offsets in a block from which their indices crowd out its values (lattice).
  LEAST_REBASED_OFFSETS = 8,
  // Slots in one transposed warp sum (n-body, splat, matmul).
  MAX_SUMMED_SLOTS = 16,
  // Warp sums in one kernel. Compile time grows with their square (bench/compile_time.py).
  MAX_SUMMED_GROUPS = 40,
  // Trips in a batch where no warp sum sets the number (row-norm, accumulate).
  BATCH_TRIPS = 8,
  // Instructions in a batch, past which the instruction cache costs more than batching gains.
  MAX_BATCH_SIZE = 1600,
  // Registers that the loads of one batch fill (matmul).
  MAX_BATCHED_REGISTERS = 32,
  // Instructions in each of two loops that are fused.
  MAX_FUSED_SIZE = 300,
  // Slots of a group that is summed down a block's columns, at 4 KiB of shared memory each.
  MAX_COLUMN_SLOTS = 2,
  // Slots of a group with run-time keys from which it is summed where the guard fails too (skinning,
  // overlap).
  LEAST_FALLBACK_SLOTS = 4,
  // Lanes that a stencil's contribution may travel (stencil).
  MAX_NEIGHBOUR_DISTANCE = 8,
  // Accesses that an update may pass to join a neighbour in another block (image-warp).
  MAX_GATHER_DISTANCE = 64,
  // Comparisons that a thread makes of its own addresses, and the code that is copied for them
  // (edge-messages).
  MAX_SCREEN_TESTS = 8,
  MAX_SCREENED_UPDATES = 32,
  MAX_SCREENED_SIZE = 300,
  // Slots that one loop keeps in registers.
  MAX_PROMOTED_SLOTS = 24,
  // The guessed chance that an addend is zero, from which a test before its atomic pays (max-pool).
  SKIP_ZERO_PERCENT = 50,
  // The same for a vote before a warp sum, which pays only when all the lanes have zeros.
  SKIP_SUM_PERCENT = 75,
  // The widest access, in bytes.
  VECTOR_BYTES = 16,
  // What the L2 cache updates in one step (row-norm, particle-to-grid).
  SECTOR_BYTES = 32,
  // Shared memory that block sums may add to a kernel (transform).
  MAX_SCRATCH_BYTES = 8 * 1024,
  // Instructions that computing a taped value again may take, and what a division or a library call counts
  // as.
  MAX_RECOMPUTED_COST = 40,
  SLOW_RECOMPUTED_COST = 12,
  // The longest tape that shares an allocation, and the tapes in one; a warp's total then fits in 31 bits.
  MAX_POOLED_BYTES = 1 << 20,
  MAX_GROUPED_TAPES = 32,
  // How many trips of an inner loop to leave room for, on each trip of the outer one.
  SLICED_TAPE_WEIGHT = 8,
  // Shared memory for a stencil's rows (stencil), and for column sums inside a loop (matmul).
  MAX_ROW_SCRATCH_BYTES = 17 * 1024,
  MAX_COLUMN_SCRATCH_BYTES = 33 * 1024,
  // The largest table that each block sums in a copy of its own (spline-table).
  MAX_TABLE_BYTES = 4 * 1024,
  // Its updates all wait in registers for one branch (skinning).
  MAX_TABLE_UPDATES = 16,
  // Float registers past which a kernel has few to spare for early loads and batches (attention).
  HIGH_PRESSURE = 24,
  // The fewest rows of a block, and slots of a trip, that pay for a barrier in a loop (matmul).
  LEAST_COLUMN_ROWS = 4,
  LEAST_COLUMN_SLOTS = 4,
  // The default stack for one thread's tapes. CUDA reserves 1,024 bytes anyway; the rest is left for spills.
  TAPE_STACK_BYTES = 896,
};

#endif
