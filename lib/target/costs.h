// The cost model's constants.
//
// A figure in brackets is a benchmark's speed with another value, over its speed with this one, on an H200:
// "[8: n-body 0.74]". docs/benchmarks.md says how to take one. A constant with no figure is a fact of the
// hardware or a limit on code size.
#ifndef SHADOWOPT_TARGET_COSTS_H
#define SHADOWOPT_TARGET_COSTS_H

// The hardware, in bytes.
enum {
  VECTOR_BYTES = 16, // the widest access
  SECTOR_BYTES = 32, // what the L2 cache updates in one step
  CACHE_LINE_BYTES = 128,
  SHARED_LINE_BYTES = 128, // one word from each bank of shared memory
};

enum { MOST_REGISTERS = 255 }; // of a thread

// The guard.
enum {
  // Every thread runs it, at about four instructions a test. [16: matmul-tape 0.22, batch-norm 1.16]
  MAX_GUARD_TESTS = 64,
  // From so many on, they take longer than a vote of the block.
  LEAST_SHARED_TESTS = 4,
};

// 32-bit registers, of the 64 that a block of 1,024 threads allows.
enum {
  // For loads issued together. [24: lattice-half 0.80; 32 and 48 change nothing]
  MAX_HOISTED_REGISTERS = 40,
  // For loads issued ahead of loops and barriers. [3 and 12 change nothing]
  MAX_EARLY_REGISTERS = 6,
  // For loads issued a trip ahead. [8: n-body 0.68, matmul-tape 0.86, matmul 1.08]
  MAX_PREFETCHED_REGISTERS = 16,
  // For the loads of one batch. [16: matmul-tape 0.63, embedding-bag 1.24; 48: for-all 0.46]
  MAX_BATCHED_REGISTERS = 32,
  // Live floats past which few are left for early loads and batches. [48: attention 0.86]
  HIGH_PRESSURE = 24,
  // Distinct run-time offsets in a block from which their indices crowd out its values. [32: lattice-half
  // 0.36]
  LEAST_REBASED_OFFSETS = 8,
  // Slots that one loop keeps in registers.
  MAX_PROMOTED_SLOTS = 24,
};

// Values that are computed again to free their registers.
enum {
  // The live registers past which that is tried, and one over the share of them that it must free.
  LEAST_REMATERIALISED_VALUES = 64,
  REMATERIALISED_SHARE = 6,
  // Instructions for one value, and those within which its uses share one copy.
  MAX_REMATERIALISED_COST = 4,
  REMATERIALISED_STRETCH = 150,
  // The uses from which a value is kept only so that others can be computed from it.
  LEAST_KEPT_USES = 4,
};

// Whether a rewritten kernel still fits (driver/registers.c). Values are live at once, in 32-bit registers.
enum {
  // Within these, ptxas gives no kernel of the tests over 56 registers, whatever its -maxrregcount. A loop
  // and a library call each take the reserve.
  SMALL_KERNEL_VALUES = 32,
  SMALL_KERNEL_RESERVE = 8,
  SMALL_KERNEL_LOADS = 64,
  // With more, ptxas takes all 64.
  FULL_BLOCK_VALUES = 48,
  // ptxas computes addresses again, so an input with this many values may well have had 64 registers.
  MAY_FIT_VALUES = 80,
  // And a result with this many spills little under 64.
  MOSTLY_FIT_VALUES = 160,
  // Of its live floats, that an input surely has registers for. [mesh-scatter 95; the least seen is 86]
  LEAST_REGISTERS_PERCENT = 75,
  // By which two versions of ptxas may differ.
  REGISTER_MARGIN = 8,
  // Bytes of spills that early loads are worth. [On an H100, giving them up for 156: opt-O1 0.68; for 324:
  // test/builds/register-bound.cu under LLVM 22 1.65]
  TOLERATED_SPILLS = 256,
  // The other rewrites are worth so many more for each accumulation.
  TOLERATED_SPILLS_PER_SITE = 8,
  // And so many that a whole warp contends for are worth any spills.
  LEAST_SITES_FOR_ANY_SPILLS = 4,
  // Bytes by which the frame may grow, besides the tapes.
  TOLERATED_FRAME = 1024,
  // Kernels of a module, of up to FULL_BLOCK_VALUES, for which ptxas is asked at 0.1 s each.
  MAX_ASSEMBLED_MODEST_KERNELS = 16,
  // Instructions past which ptxas takes too long to be asked.
  MAX_ASSEMBLED_SIZE = 8000,
  // The same from MAY_FIT_VALUES to MOST_REGISTERS, where the bound that stands in for its answer costs much.
  MAX_ASSEMBLED_CROWDED_SIZE = 16000,
};

// Values that are parked on the stack (driver/park.c).
enum {
  // The registers of the input's column from which that is better than a bound of 64. [never: kepler-velocity
  // 0.73]
  LEAST_PARKING_COLUMN = 128,
  // Below it, the bytes that are worth parking to keep the sums. [any: mesh-scatter 0.78]
  MAX_NARROW_PARKED_BYTES = 64,
  // The tries leave 6/8, 5/8 and 4/8 of those registers live.
  PARKING_STEPS = 8,
  MAX_PARKING_TRIES = 3,
  // What an access in a loop counts as.
  PARKED_LOOP_TRIPS = 8,
  // Instructions within which uses share a load. A value must also relieve so many.
  PARKED_STRETCH = 40,
};

// Loops. Sizes are in instructions.
enum {
  // Trips in a batch where no warp sum sets the number. [4: row-norm 0.50; 16: while-loop 0.86]
  BATCH_TRIPS = 8,
  // [400: predator-prey 0.95; 3,200 changes nothing]
  MAX_BATCH_SIZE = 1600,
  // Loops of one kernel. Each adds variables, and LLVM takes their number times the blocks' to put them in
  // registers.
  MAX_BATCHED_LOOPS = 64,
  // Of the part of a trip that is copied to give a loop one entry.
  MAX_UNTANGLED_SIZE = 2000,
  // Of each of two loops that are fused. [30: matmul-tape 0.69, splat 0.74]
  MAX_FUSED_SIZE = 3000,
  // How far ahead a loop asks the cache for its rows; how many it may have; and its instructions for each.
  LOOKAHEAD_TRIPS = 4,
  MAX_LOOKAHEADS = 8,
  LEAST_SIZE_PER_LOOKAHEAD = 24,
  // The sectors of one buffer that a thread asks for outside loops.
  MAX_WARMED_SECTORS = 4,
  // Of a block that is copied to join two branches on one condition.
  MAX_JOINED_SIZE = 300,
};

// Single accesses.
enum {
  // The guessed chance that an addend is zero, from which a test before its atomic pays. [never: max-pool
  // 0.80]
  SKIP_ZERO_PERCENT = 50,
  // The same for a vote before a warp sum, which pays only when all the lanes have zeros. [50: n-body 0.89]
  SKIP_SUM_PERCENT = 75,
  // Adjacent updates that share one test of their alignment.
  MAX_VECTOR_RUN = 16,
  // Accesses that an update may pass to join a neighbour in another block.
  MAX_GATHER_DISTANCE = 64,
  // Comparisons that a thread makes of its own addresses, and the updates and instructions copied for them.
  MAX_SCREEN_TESTS = 8,
  MAX_SCREENED_UPDATES = 32,
  MAX_SCREENED_SIZE = 300,
};

// Threads working together.
enum {
  // Slots in one transposed warp sum. [8: n-body 0.74, splat 0.87]
  MAX_SUMMED_SLOTS = 16,
  // Registers of operands that wait for the block to meet.
  MAX_WAITING_OPERANDS = 64,
  // The atomics on one slot that take as long as a full warp's butterfly, and as summing lanes that match.
  BUTTERFLY_ATOMICS = 4,
  PEER_SUM_ATOMICS = 10,
  // The probe for equal keys looks as many lanes away as a run must be long to be worth combining: for one or
  // two slots, and for a record. For a long record it looks at the next lane. [never long: ray-march 0.89]
  PROBE_DISTANCE = 8,
  RECORD_PROBE_DISTANCE = 2,
  LEAST_RECORD_SLOTS = 3,
  LEAST_LONG_RECORD_SLOTS = 8,
  // A probe that keeps failing runs on so many trips of each period, a power of two.
  PROBED_TRIPS = 2,
  PROBE_PERIOD = 16,
  // The probes of a warp that must find their key.
  LEAST_PROBE_HITS = 5,
  // Slots with one key from which the lanes that skip them are worth waiting for, at a vote on each trip. [3:
  // fir-filter 0.84; 4: partial-warp 0.35]
  LEAST_REJOINED_SLOTS = 2,
  // The instructions that must lie ahead of lanes for a barrier that keeps them together, and such barriers.
  LEAST_REJOINED_COST = 100,
  MAX_REJOINS = 16,
  // Keys of a buffer that may still be a small table. More are the corners of a mesh, or labels.
  MAX_TABLE_KEYS = 2,
  // The threads that folding leaves at work, and the most blocks that one stands for; powers of two. [1 << 17
  // and 32: thread-index-grid 0.93, scale 0.91]
  LEAST_FOLDED_THREADS = 1 << 18,
  MAX_FOLDED_BLOCKS = 16,
  // The folded blocks whose loads are issued together, and the registers for those. A table is folded by one
  // batch. [no early loads: scale 0.81, thread-index-grid 0.77; two batches: the sweep's run-f32 0.96]
  FOLDED_BATCH = 4,
  MAX_FOLDED_LOAD_REGISTERS = 16,
  // A trip's other accesses, behind which the test for a lasting key hides. [0: the sweep's run-f32 0.92;
  // never:
  // gather-sorted 0.68]
  LEAST_LASTING_KEY_ACCESSES = 2,
  // Live values past which the loop and its sums no longer fit in 64 registers.
  MAX_FOLDED_VALUES = 40,
  // Of one module. Folding triples the time that a short kernel takes to compile.
  MAX_FOLDED_KERNELS = 128,
  // Instructions of a kernel that is written once with its sums and once without.
  MAX_TWICE_WRITTEN_SIZE = 600,
  // Warp sums in one kernel. Compile time grows with their square (bench/compile_time.py).
  MAX_SUMMED_GROUPS = 40,
  // Private updates in a kernel that still gets sums for the launches with a stride of zero, and those sums.
  MAX_BROADCAST_UPDATES = 32,
  MAX_BROADCAST_GROUPS = 6,
  // Lanes that a stencil's contribution may travel. [1 lane: stencil 0.93]
  MAX_NEIGHBOUR_DISTANCE = 8,
  // The atomics that each thread must save for a stencil to be worth a barrier. Shifts along an axis count
  // only in a block that has so many lanes or rows along it.
  LEAST_SAVED_ATOMICS = 2,
  LEAST_STENCIL_LANES = 8,
  LEAST_STENCIL_ROWS = 2,
  // The narrowest reals whose clamped stencil is worth a branch for each point. [32: clamped-stencil 0.86]
  LEAST_CLAMPED_BITS = 64,
  // The largest block that a stencil gets scratch for. [1,024: stencil 1.13 in such blocks, but 0.76 with L1
  // preferred]
  MAX_STENCIL_THREADS = 512,
  // Points in one direction from which what leaves the block is merged too.
  LEAST_HALO_POINTS = 3,
  // Stencils of a kernel, and points of each, that are looked at.
  MAX_STENCILS = 64,
  MAX_STENCIL_POINTS = 64,
  // The fewest rows of a block, and slots of a trip, for a sum of uncontended atomics: each divides those
  // saved.
  LEAST_COLUMN_ROWS = 4,
  LEAST_COLUMN_SLOTS = 4,
  // The rows that one thread adds up; a power of two.
  MAX_COLUMN_ROWS = 32,
  // The same for each slot of a round, where several rounds follow each other.
  COLUMN_ROWS_PER_SLOT = 8,
  // Rounds are written out for blocks of this size, and for larger ones while they are at most so many.
  USUAL_BLOCK_SIZE = 256,
  MAX_COLUMN_ROUNDS = 4,
  // Contention: the resident blocks have at most so many f32 slots, or twice as many f64, given that so many
  // blocks in a row share them; or the block is at most so wide.
  MAX_CROWDED_SLOTS = 2048,
  LEAST_CROWDED_BLOCKS = 8,
  MAX_CROWDED_WIDTH = 4,
  // Registers of operands that wait for one place, to go through shared memory there.
  MAX_SHARED_OPERANDS = 32,
  // A table's updates in one block, which all wait in registers for one branch. [64: skinning 0.23]
  MAX_TABLE_UPDATES = 16,
  // Tables that a block copies whole. Their shared memory leaves room for eight blocks and more.
  MAX_TABLES = 4,
  // A launch of less than this share of fold-threads sums no f64 in a loop into a copy. [never: heston-paths
  // 0.88]
  FEW_THREADS_SHARE = 16,
};

// Shared memory that a stage may add, in bytes.
enum {
  // For block sums. [1 KiB: transform 0.38; 32 KiB changes nothing]
  MAX_SCRATCH_BYTES = 8 * 1024,
  // What the other uses leave for them: enough for a dozen floats.
  RESERVED_SUM_BYTES = 2 * 1024,
  // For the rounds of a stencil and of a column sum, unless one operand of each thread takes more. [4 KiB,
  // with
  // L1 preferred: heat 0.36, convolution 0.40]
  STENCIL_SCRATCH_BYTES = 2 * 1024,
  COLUMN_SCRATCH_BYTES = 4 * 1024,
  // For column sums in a loop. [16 KiB: matmul 0.96, and 0.74 in blocks of 1,024]
  TRIP_SCRATCH_BYTES = 32 * 1024,
  // For a block's copy of a table; a power of two. [1 KiB and 8 KiB change nothing by over 3%]
  MAX_TABLE_BYTES = 4 * 1024,
  // For the start of a table whose keys have no bound; a power of two. [none: class-centres 0.13,
  // gather-sorted 1.15]
  KEYED_HEAD_BYTES = 512,
};

// Scatters into a tile that become gathers.
enum {
  // The trips of one scatter, and the threads along its axis, whose addends are all written out.
  LEAST_TRANSPOSED_TRIPS = 4,
  MAX_TRANSPOSED_TRIPS = 64,
  // Threads along the axis for each that gets a trip to sum.
  MAX_IDLE_SHARE = 2,
  // Elements of one tile that a thread keeps for the reverse sweep.
  MAX_KEPT_ELEMENTS = 8,
  // Slots of one shadow tile that it keeps in registers.
  MAX_OWN_SLOTS = 8,
  // A product of two 32 by 32 tiles of doubles takes 25 KiB.
  MAX_TRANSPOSE_SCRATCH_BYTES = 26 * 1024,
};

// Tapes.
enum {
  // Instructions that computing a taped value again may take. [4 and 160 change nothing]
  MAX_RECOMPUTED_COST = 40,
  // What a division or a library call counts as.
  SLOW_RECOMPUTED_COST = 12,
  // Instructions by which a value may follow from the others of its record.
  MAX_DERIVED_COST = 4,
  // Instructions that replaying a trip may take: so many, and more for each byte of its record. An inner loop
  // counts as so many trips.
  MAX_REPLAY_COST = 100,
  MAX_REPLAY_COST_PER_BYTE = 12,
  REPLAYED_INNER_TRIPS = 8,
  // Of a trip's record on one tape; the records between the first and the last that a loop's trip reads; and
  // the places that each get a copy of the replay.
  MAX_RECORD_BYTES = 256,
  MAX_VISIT_SPAN = 8,
  MAX_VISITS = 4,
  // The log of the trips that are replayed at a time.
  LEAST_STRETCH_BITS = 2,
  MAX_STRETCH_BITS = 10,
  // With fewer checkpoints, a long loop is replayed ten times and more.
  LEAST_CHECKPOINTS = 8,
  MAX_CHECKPOINTS = 64,
  // Once a launch's windows add up to so many bytes they leave the caches. Where a replay takes at most so
  // many instructions for each byte, a window is then cut to so many bytes, but not below so many bits of
  // trips. [64 bytes: ragged-steps 0.74; never: time-steps.1000 0.76]
  BUSY_STACK_BYTES = 16 << 20,
  CHEAP_REPLAY_PER_BYTE = 6,
  BUSY_WINDOW_BYTES = 256,
  LEAST_BUSY_STRETCH_BITS = 3,
  // Comparisons of its own footprints that a thread makes, and the instructions that are copied for them.
  MAX_THREAD_TESTS = 48,
  MAX_THREAD_GUARDED_SIZE = 3000,
  // The default stack for one thread's tapes. CUDA reserves 1,024 bytes anyway; the rest is left for spills.
  TAPE_STACK_BYTES = 896,
  // The default for a module's own slabs. [none: alpha-looped 0.84]
  TAPE_RESERVE_BYTES = 4 << 20,
  // The trips in the first page of a tape that grows; a power of two.
  FIRST_PAGE_TRIPS = 64,
  // How many trips of an inner loop to leave room for, on each trip of the outer one.
  SLICED_TAPE_WEIGHT = 8,
  // The most of a slab that one thread gets; a longer tape has a malloc of its own.
  MAX_PAGE_BYTES = 1 << 20,
  MAX_GROUPED_TAPES = 32,
  // How many times the bytes that its lanes want a warp's slab may have.
  MAX_SLAB_WASTE = 3,
  // Mallocs that fail before a batch of slabs is given up. They take about a second.
  MAX_HEAP_TRIES = 1 << 16,
  // Tapes for each of which a loop may keep a translated pointer and a stride.
  MAX_TRANSLATED_TAPES = 4,
};

#endif
