// The statements of a random kernel. Each writes one pattern that a rewrite looks for, or a near miss of it.
// To cover a new rewrite, write such a function and enter it in the table of kernel.c.
#ifndef SHADOWOPT_FUZZ_STATEMENTS_H
#define SHADOWOPT_FUZZ_STATEMENTS_H

#include "values.h"

// sums.c
void single_update(Kernel *k);
void neighbour_updates(Kernel *k);
void repeated_updates(Kernel *k);
void seed_and_add_back(Kernel *k);
void several_seeds(Kernel *k);
void primal_output(Kernel *k);
void read_own_sum(Kernel *k);
void uniform_slots(Kernel *k);
void keyed_updates(Kernel *k);
void table_updates(Kernel *k);
void stencil(Kernel *k);
void record_fields(Kernel *k);
void tested_fields(Kernel *k);
void keyed_features(Kernel *k);
void whole_sectors(Kernel *k);
void hidden_access(Kernel *k);
void mixed_widths(Kernel *k);
void extremum(Kernel *k);
void swapped_sum(Kernel *k);
void ordered_updates(Kernel *k);
void chosen_base(Kernel *k);
void switch_of_updates(Kernel *k);
void stack_shadow(Kernel *k);

// loops.c
void invariant_slot(Kernel *k);
void uniform_trips(Kernel *k);
void row_walk(Kernel *k);
void pointer_walk(Kernel *k);
void convolution(Kernel *k);
void all_pairs(Kernel *k);
void accumulated_output(Kernel *k);
void overwritten_output(Kernel *k);
void reversed_break(Kernel *k);

// retraces.c
void retraced_branches(Kernel *k);

// planes.c
void plane_stencil(Kernel *k);
void solid_stencil(Kernel *k);
void shared_axes(Kernel *k);
void matrix_product(Kernel *k);
void many_planes(Kernel *k);

// views.c
void either_view(Kernel *k);
void chunk_of_worker(Kernel *k);
void constant_planes(Kernel *k);
void clamped_stencil(Kernel *k);
void tape_of_bytes(Kernel *k);

// tapes.c
void taped_loop(Kernel *k);
void loaded_row(Kernel *k);
void guarded_sweeps(Kernel *k);
void nested_tapes(Kernel *k);
void parallel_tapes(Kernel *k);
void tape_between_callees(Kernel *k);
void tape_for_neighbour(Kernel *k);

// blocks.c: every thread of the block must reach these.
void shared_tile(Kernel *k);
void staging_tile(Kernel *k);
void held_tile_values(Kernel *k);
void tree_sum(Kernel *k);
void unrolled_tree(Kernel *k);
void warp_exchange(Kernel *k);
void read_after_barrier(Kernel *k);
void read_by_last_block(Kernel *k);

// contractions.c: and these.
void tile_contraction(Kernel *k);

// As Enzyme does it: one thread clears the whole tile.
void zero_by_first_thread(Kernel *k, Buffer tile);
// A shared array with an element for each thread of the block.
Buffer new_tile(Kernel *k);
// The thread's number in its block.
Int local_id(Kernel *k);
void write_fence(Kernel *k);

#endif
