// Which threads are expected to share an access's address. Every planner that weighs a sum asks here.
//
// Unless it says that it proves, an answer is a guess from the address's form: the code that follows from it
// compares addresses at run time, so a wrong one costs only time.
#ifndef SHADOWOPT_MEMORY_SHARING_H
#define SHADOWOPT_MEMORY_SHARING_H

#include "memory/access.h"

// How an address varies as one id, or one loop's counter, grows.
typedef enum {
  SAME,
  STRIDE,   // by a step that the block has in common
  RUNS,     // it divides the id, so neighbours have it in common
  PERIODIC, // it takes a remainder by what may be less than a warp
  KEYED     // it depends on data
} Variation;

typedef struct {
  Variation variation;
  const Poly *stride; // in bytes; NULL unless SAME or STRIDE
  int run;            // if RUNS, the least constant that the id is divided by, up to a warp; or 0
  const Poly *period; // the divisor, if PERIODIC by just one that is FIXED
  const Poly *repeat; // if RUNS within rows, as in `id % width / repeat`, a divisor that the launch gives
} Along;

typedef struct Sharing {
  Along axes[BLOCK_SIZE]; // by the special register of the id
  // Proves that threads of a block with one key have one address. It is the root, or else all that is not
  // FIXED with its common factor taken out; so accesses to several buffers, at any strides, may have one key.
  const Poly *key;
  const Atom *root; // the one integer that the address follows from, if there is just one
} Sharing;

const Sharing *sharing_of(Facts *facts, const Access *access);
// What is not FIXED in the address.
const Poly *varying_part(Arena *arena, const Access *access);
Along along_loop(Facts *facts, const Access *access, const Loop *loop);
// Proves that two threads of a block, on the same trips, have one address if they differ only in the ids that
// `axes` has a bit for. It holds where the address's own conditions do.
bool is_same_along(const Poly *address, unsigned axes);

// A distance in threads.
typedef struct {
  int along[AXES];
} Shift;
static inline bool is_shifted(Shift shift) { return shift.along[0] || shift.along[1] || shift.along[2]; }
// Proves that the address is the block's own plus a stride times each of the thread's ids.
bool is_linear_in_ids(Facts *facts, const Access *access);
// For two such accesses, proves that `to` has the address that `from` has, or would have, in the thread
// `shift` further on in the block. Returns false if there is no shift of at most `most` along each axis.
bool find_shift(Facts *facts, const Access *from, const Access *to, int most, Shift *shift);

static inline bool lanes_share(const Access *access) {
  return !(poly_sources(access->address.poly) & FROM_LANE);
}
static inline const Poly *lane_stride(Facts *facts, const Access *access) {
  return sharing_of(facts, access)->axes[THREAD_ID].stride;
}
// Whether it has a quotient of the thread's number.
bool comes_in_runs(const Poly *address);
// Whether it looks up the thread's own column of a grid, moved by some distance: `f[floor(x - dt * v)]`, as
// in advection or the warping of an image. Neighbours then mostly land on slots of their own.
bool is_displaced_column(Facts *facts, const Access *access);
// Whether a branch on the way to the node, within its trip, is expected to part the lanes of a warp.
bool is_split_by_lanes(Facts *facts, const Node *node);
// Whether data, and not just the edge of the grid, decide which lanes of a warp come to the node together.
bool loses_lanes_to_data(Facts *facts, const Node *node);
// Whether the thread's own data decide how many trips it makes.
bool has_ragged_end(Facts *facts, const Loop *loop);

#endif
