// Issues the loads of a folded kernel for FOLDED_BATCH blocks at once. Each trip takes the head of that
// queue.
#ifndef SHADOWOPT_STAGES_REDUCE_LOAD_QUEUE_H
#define SHADOWOPT_STAGES_REDUCE_LOAD_QUEUE_H

#include "memory/access.h"
#include "stage/editor.h"
#include "stages/reduce/approach.h"
#include "target/costs.h"

typedef struct {
  Value inst;
  Approach approach;
  // By trips ahead: a variable with what it loads, and whether that trip makes it.
  Value values[FOLDED_BATCH], runs[FOLDED_BATCH];
} QueuedLoad;

typedef struct {
  LIST(QueuedLoad) loads;
  ValueList early; // what computes their addresses and approaches
} LoadQueue;

// Takes loads of up to `words` that are new on each trip. Returns whether only look-ups are left.
bool find_queued_loads(Facts *facts, LoadQueue *queue, int words);
// NULL if it is not among them.
const QueuedLoad *queued_load(const LoadQueue *queue, Value inst);

// Loads for the blocks from `id` on that are before `end`.
void build_refill(Editor *editor, LoadQueue *queue, Value id, Value end);
// Just after that, whether every trip makes the load, and gets the same integer.
Value build_is_steady(Builder *b, const QueuedLoad *load);
// Replaces each load by its queue's head. The next trip's then takes that place.
void build_advance(Editor *editor, const LoadQueue *queue);

#endif
