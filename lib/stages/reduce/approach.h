// Whether a thread will get to a node, worked out on entry.
#ifndef SHADOWOPT_STAGES_REDUCE_APPROACH_H
#define SHADOWOPT_STAGES_REDUCE_APPROACH_H

#include "ir/build.h"
#include "ir/cfg.h"

// The branches that lead to the node, the last one first.
typedef struct {
  ValueList tests;
  LIST(bool) outcomes;
} Approach;

// Both add to `early`, in order, the instructions that compute it. Those are safe to run anywhere.
bool can_compute_on_entry(Arena *arena, Value value, ValueList *early);
bool find_approach(Arena *arena, const Node *node, Approach *approach, ValueList *early);
// For a thread that runs at all if `starts`, from the copies of `early`.
Value build_gets_there(Builder *b, Value starts, const Approach *approach, const Map *copies);

#endif
