// How an atomic sum rounds, and what may take its place.
//
//   sum                                        denormals
//   atom.add.f32 on global memory              are flushed
//   any other atom.add                         are kept
//   fadd, and so a compare-and-swap loop       follow the function's mode for f32, also in a 16-bit type
//
// No atomic instruction fuses with the product that feeds it. An fadd may, whatever its flags.
#ifndef SHADOWOPT_STAGE_ROUNDING_H
#define SHADOWOPT_STAGE_ROUNDING_H

#include "stage/planner.h"

typedef enum { KEPT, FLUSHED, KEPT_IF_SHARED } Denormals;

// Whether the function's f32 instructions treat denormals as zeros.
bool flushes_denormals(Value function);
// Whether the target has an instruction for it, in place of a loop.
bool has_atomic_add(Target target, Type type);
// For an atomicrmw, as the code generator compiles it.
Denormals denormals_of(const Facts *facts, const Access *atomic);
// Whether its sums of 16-bit vectors are instructions, and so keep denormals.
bool has_packed_halves(Value function);
// Whether an f32 atomic may keep denormals that an fadd in this function would flush.
bool has_sum_beyond_mode(const Facts *facts);

// What it takes for a scalar atomicrmw fadd to replace a loop around an fadd.
typedef enum { ROUNDS_ALIKE, NEEDS_SIZE_TEST, ROUNDS_OTHERWISE } Replacement;
Replacement replacing_loop(const Planner *planner, Type type, Space space);
// Whether a rewrite has asked for the test; and whether a sum of this kind then needs it.
bool has_size_tests(Value function);
bool needs_size_test(Value function, Type type, Space space);

// Whether it is one cheap instruction that cannot trap, and whose copy gives the same bits wherever it
// stands: so no sum that a product could fuse into.
bool rounds_alike_anywhere(Value inst);
// Whether it is a product that a sum may take unrounded.
bool may_fuse_into_sum(Value value);

#endif
