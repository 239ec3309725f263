// The kinds of metadata by which one stage leaves word for a later one.
#ifndef SHADOWOPT_IR_MARKS_H
#define SHADOWOPT_IR_MARKS_H

// On an atomic or a compare-and-swap: the numbers of the input's accumulations that it carries out.
#define SITES "shadowopt.sites"
// On a shadow update that Enzyme made for a function that is promised to read elementwise.
#define PROMISED_PRIVATE "shadowopt.elementwise"
// On an atomicrmw fmax or fmin that selects by a comparison: its Operation.
#define BY_COMPARISON "shadowopt.compare"
// On a vector atomicrmw whose elements must change together.
#define INDIVISIBLE "shadowopt.indivisible"
// On an atomic or a malloc that hardly ever runs, and so is worth no more code.
#define RARE "shadowopt.rare"
// Where the guard fails, on an atomic whose lanes were not expected to share a slot. Without the guard's
// tests its index may look like a key.
#define LANES_APART "shadowopt.apart"
// On an atomic that carries a warp's sum, to slots that many blocks may well update: the bytes at the
// buffer's start that are worth a copy in each block.
#define COMMON_SUM "shadowopt.common"
// On the atomic that adds a block's copy of a table to the table.
#define TABLE_FLUSH "shadowopt.flush"
// On an atomic that runs only where its table is too large for such a copy.
#define BESIDE_TABLE "shadowopt.beside"
// On a load that gives every thread what its address held when the launch began.
#define FIXED_LOAD "shadowopt.fixed"
// On a load that reads only what another did, whose footprint the guard has.
#define WITHIN_FOOTPRINT "shadowopt.covered"
// On a load of memory that no write of the kernel reaches.
#define NEVER_WRITTEN "shadowopt.unwritten"
// On a variable that takes the place of a tape.
#define HOLDS_TAPE "shadowopt.tape"
// On the load of a pointer to a page of a tape.
#define LOADS_PAGE "shadowopt.page"
// On the malloc of several tapes in one: the bytes of a trip.
#define RECORD_BYTES "shadowopt.record"
// On an access of a loop that was rolled up: the trips that its body had.
#define WAS_UNROLLED "shadowopt.unrolled"
// On the branch, at the top of a loop, that is taken when the window on its tapes must be filled again.
#define REFILLS_WINDOW "shadowopt.refill"
// On a read of an id, a warp instruction or inline PTX that a rewrite added: it says nothing of the launch
// that the kernel expects.
#define ADDED_BY_REWRITE "shadowopt.own"
// On a stencil's atomic that only the lanes with no neighbour to take it over still run.
#define AT_WARP_EDGE "shadowopt.edge"
// On a barrier that a rewrite added, and that orders nothing which an update could tell: updates may pass it.
#define ORDERS_SCRATCH "shadowopt.scratch"
// On the maximum by which a rewrite keeps a divisor positive.
#define CLAMPED_DIVISOR "shadowopt.divisor"

// LLVM's own kinds, which hold only the scopes of memory/scopes.h while the stages run.
#define OWN_SCOPES "alias.scope"
#define AVOIDED_SCOPES "noalias"

// An attribute of the scratch copy: an f32 atomic sum of it stands for a loop that kept denormals.
#define KEEPS_DENORMALS "shadowopt-keeps-denormals"
// Another, which the kernel keeps for `shadowopt check`: a block may do the work of so many along x, from a
// multiple of that number on.
#define FOLDED "shadowopt-folded"
// Another: the scope, as PTX writes it, that its sums are given in the end.
#define SCOPE_OF_SUMS "shadowopt-scope"
// Another: its sums of 16-bit vectors are instructions, which keep denormals, and no loops.
#define HAS_PACKED_HALVES "shadowopt-packed-halves"

// What is removed once the stages are through.
#define STAGE_MARKS                                                                                          \
  SITES, PROMISED_PRIVATE, INDIVISIBLE, RARE, LANES_APART, COMMON_SUM, TABLE_FLUSH, BESIDE_TABLE,            \
      FIXED_LOAD, WITHIN_FOOTPRINT, ADDED_BY_REWRITE, AT_WARP_EDGE, ORDERS_SCRATCH, CLAMPED_DIVISOR,         \
      NEVER_WRITTEN, HOLDS_TAPE, LOADS_PAGE, RECORD_BYTES, REFILLS_WINDOW, WAS_UNROLLED, OWN_SCOPES,         \
      AVOIDED_SCOPES

// These stay, for `shadowopt check`: the first is on the guard's branch, the second on each of its tests.
#define GUARD_BRANCH "shadowopt.guard"
#define GUARD_TEST "shadowopt.condition"

#endif
