// Atomic sums that the code generator cannot write: those of a vector, and those with a scope.
//
// While the stages run, such a sum is an atomicrmw with a sync scope of its own, which every rewrite copies.
#ifndef SHADOWOPT_TARGET_REDUCTION_H
#define SHADOWOPT_TARGET_REDUCTION_H

#include "ir/build.h"
#include "target/spelling.h"

// Whether the code generator would make a loop of a sum of this type, for which the GPU has an instruction.
bool compiles_to_loop(Type type);
// For a new atomicrmw fadd. A vector then stands for one instruction, whose elements are each atomic.
void mark_reduction(Value update, Reach reach);
bool is_marked_reduction(Value inst);
bool is_packed_sum(Value inst);
// Its author said that other devices or the host may update the slot.
bool is_system_wide(Value inst);

// Rewrites let one atomic carry the addends of many, so all sums of a function get the widest scope of any.
void set_reach_of_sums(Value function, Reach reach);
Reach reach_of_sums(Value function);

// One `red` that adds scalars to adjacent slots, through a generic or a global pointer.
void build_reduction(Builder *b, Value pointer, const Value *values, int count);

#endif
