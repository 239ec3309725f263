// Random indices, conditions and loop ranges for the point being written.
#ifndef SHADOWOPT_FUZZ_INDICES_H
#define SHADOWOPT_FUZZ_INDICES_H

#include "writer.h"

// The thread's element in a launch of the kernel's rank, for threads where k->inside holds.
Int draw_id(Kernel *k);
Int draw_inside(Kernel *k);

// Distinct for distinct `id`, given a stride that is not zero and ample pitches.
Int injective_in(Kernel *k, Int id);
// Resembles an injective index, and collides in some launches or in all.
Int almost_injective(Kernel *k);
// The same for a warp, a block, the grid, or the threads along one axis.
Int uniform_index(Kernel *k);
// Shared by some threads in a way that only the run shows.
Int keyed_index(Kernel *k);
// Differs between threads and between the trips of the innermost loop.
Int private_index(Kernel *k);
// Any of those, often moving with the innermost loop.
Int any_index(Kernel *k);

// The same in every thread.
Int launch_condition(Kernel *k);
Int any_condition(Kernel *k);
// A bound for a loop from zero, which may differ between threads.
Int any_trips(Kernel *k);
// A loop over k->at.id with the whole grid as its stride or, unless `exact`, something like it.
Range grid_stride(Kernel *k, bool exact);

// Begin a loop and make its counter the one that indices use.
Loop begin_trips(Kernel *k, Int trips);
Loop begin_elements(Kernel *k, Range range);

#endif
