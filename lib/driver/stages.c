#include "driver/stages.h"

#include "plan/activity.h"
#include "plan/loops.h"
#include "plan/plans.h"
#include "plan/sums.h"
#include "plan/swaps.h"
#include "plan/tapes.h"
#include "rewrite/activity.h"
#include "rewrite/rewrites.h"
#include "rewrite/swaps.h"
#include "rewrite/tapes.h"

// Removes the loops that fed only what was dropped.
#define DEAD_LOOPS "instsimplify,adce,loop(loop-deletion)"

// clang-format off
const Stage stages[] = {
    // What the code generator needs.
    {"inline", "look through calls", NULL, NULL, 0, NULL},
    {"split-vectors", "split a vector atomic into its elements", plan_split_vectors, apply_split_vector, REQUIRED | ANY_GRAPH, ""},
    {"local", "make atomics on the stack and on byval parameters plain", plan_local, apply_plain, REQUIRED | ANY_GRAPH, ""},

    {"collisions", "warn of plain updates that collide", plan_collisions, NULL, 0, NULL},

    // Bring the kernel into its simplest form.
    {"swap-loops", "read compare-and-swap loops as sums, maxima and minima", plan_swap_loops, apply_swap_loop, 0, "instsimplify"},
    {"swap-loops", NULL, plan_subtractions, apply_subtraction, ANY_GRAPH, NULL},
    {"cells", "take pointers and sizes from structs for constants", plan_cells, apply_cell, 0, NULL},
    {"reroll", "roll unrolled loops back up", plan_reroll, apply_reroll, GROWS, "instsimplify"},

    // Take tapes off the heap.
    {"recompute", "compute values again in place of saving them on a tape", plan_recompute, apply_recompute, REPEATS, "adce,simplifycfg,instsimplify"},
    {"stack-tape", "keep tapes on the stack while they fit, and free what they outgrow", plan_stack_tapes, apply_stack_tapes, FALLBACK, "instsimplify"},

    // Remove accesses.
    {"zero-addend", "drop the updates that add zero", plan_zero_addends, apply_drop, REGROUPS, DEAD_LOOPS},
    {"unwanted", "drop the work that feeds only unwanted buffers", plan_unwanted, apply_drop, REPEATS, DEAD_LOOPS},
    {"forward", "merge the accesses to one slot", plan_forward, apply_forward, REGROUPS | REPEATS, "instsimplify"},
    {"promote", "keep a slot in a register across a loop", plan_promote, apply_promote, REGROUPS | GROWS | REPEATS, "instsimplify"},
    {"peel", "split off a loop's first trip when only it has a seed", plan_peel, apply_peel, 0, "instsimplify"},
    {"forward", NULL, plan_forward, apply_forward, REGROUPS | REPEATS, "instsimplify"},
    {"zero-addend", NULL, plan_zero_addends, apply_drop, REGROUPS, DEAD_LOOPS},
    {"unwanted", NULL, plan_unwanted, apply_drop, REPEATS, DEAD_LOOPS},
    {"unread", "drop the writes that nobody reads", plan_unread, apply_drop, REPEATS, DEAD_LOOPS},
    {"fuse", "run a reverse loop inside its forward loop", plan_fuse, apply_fuse, REGROUPS | GROWS | REPEATS, "instsimplify"},
    {"forward", NULL, plan_forward, apply_forward, REGROUPS | REPEATS, ""},
    {"fuse", NULL, plan_join, apply_hoist, GROWS | REPEATS, "jump-threading"},
    {"forward", NULL, plan_forward, apply_forward, REGROUPS, ""},
    {"batch", "run loops several trips at a time", plan_batch, apply_batch, GROWS, "instsimplify"},
    {"forward", NULL, plan_forward, apply_forward, REGROUPS, ""},

    // Give each access that is left its cheapest form.
    {"plain", "turn private atomics into load, add and store", plan_plain, apply_plain, 0, NULL},
    {"forward", NULL, plan_forward, apply_forward, REGROUPS, "instsimplify"},
    {"early", "issue loads before the loops and barriers around them", plan_early_loads, apply_hoist, GROWS, NULL},
    {"hoist", "issue loads before the stores around them", plan_hoist, apply_hoist, GROWS, NULL},
    {"vector", "combine adjacent accesses", plan_vector_loads, apply_vector, GROWS, NULL},
    {"vector", NULL, plan_vector_stores, apply_vector, GROWS, NULL},
    {"prefetch", "load a trip ahead in loops that sum across the warp", plan_prefetch, apply_prefetch, GROWS, ""},
    {"seed", "make the zeroing of a seed wait for its load", plan_seeds, apply_seed, 0, NULL},

    // Let threads work together.
    {"tile-zero", "zero shared tiles with the whole block", plan_tile_zero, apply_tile_zero, 0, ""},
    {"table", "sum into a block's own copy of a small table", plan_table, apply_table, REGROUPS | GROWS, ""},
    {"neighbours", "hand a stencil's contributions to the next lane", plan_neighbours, apply_neighbours, REGROUPS | GROWS, NULL},
    {"rows", "hand a stencil's contributions to the next row of the block", plan_rows, apply_rows, REGROUPS | GROWS, ""},
    {"warp-sum", "sum shared slots across threads at all", plan_reduce, apply_reduce, REGROUPS | GROWS, ""},
    {"block-sum", "carry such sums across the block, in shared memory", NULL, NULL, 0, NULL},
    {"columns", "sum down a block's columns inside loops", plan_columns, apply_columns, REGROUPS | GROWS, ""},
    {"match", "combine equal run-time keys", NULL, NULL, 0, NULL},

    // Pick instructions.
    {"vector", NULL, plan_vector_updates, apply_vector, REGROUPS, NULL},
    {"rebase", "share one pointer among accesses at uniform offsets", plan_rebase, apply_rebase, 0, ""},
    {"skip-zero", "skip an atomic whose addend is often zero", plan_skip_zero, apply_skip_zero, REGROUPS | ANY_GRAPH, NULL},
    {"approximate", "use the approximate division and root that fast-math flags allow", plan_approximations, apply_approximation, ANY_GRAPH, NULL},
    {"scope", "narrow system-wide atomics to the device", plan_scopes, apply_scope, ANY_GRAPH, NULL},

    // Last, and under the same switch as the stage whose flags it consumes.
    {"swap-loops", NULL, plan_lowering, apply_lowering, ANY_GRAPH, ""},
    // Last, as its atomics and fences would stand in the way of every proof.
    {"pool-tape", "take a warp's tapes from the heap in one allocation", plan_tape_pools, apply_tape_pools, 0, ""},
};
// clang-format on
const int stage_count = COUNT_OF(stages);
