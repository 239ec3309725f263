// Runs a counted loop several trips at a time, with each address a constant step from the last. No order
// changes. It is for the stages that follow: they find in one batch the loads to issue together, the adjacent
// accesses to combine, and the slots to sum across the warp in one go.
#include "plan/loops.h"

#include "analysis/body.h"
#include "analysis/index.h"
#include "analysis/induction.h"
#include "analysis/motion.h"
#include "analysis/pressure.h"
#include "plan/costs.h"

#include <stdlib.h>

static int choose_trips(Facts *facts, const Loop *loop, const AccessList *all, const Poly *last) {
  int summed = 0, loaded = 0;
  EACH (each, *all) {
    const Access *access = *each;
    if (access->kind > UPDATE || access->space == IN_HEAP) return 1;
    int words = (access->size + 3) / 4;
    if (access->kind == UPDATE && lanes_share(access)) summed += words;
    // Operands for run-time keys wait in registers for the end of the batch too.
    if (access->kind == LOAD ||
        (access->kind == UPDATE && !lanes_share(access) && !lane_stride(facts, access)))
      loaded += words;
    // A stride known only at run time takes an address for each trip.
    const Poly *stride = poly_coefficient(facts->arena, access->address.poly, counter_of(facts, loop));
    if (poly_content(stride)) loaded += 1;
  }
  // Across branches there is nothing else to gain.
  if (!all->count || (!summed && loop->nodes.count > 1)) return 1;
  int room = float_pressure(facts) > HIGH_PRESSURE ? MAX_BATCHED_REGISTERS / 2 : MAX_BATCHED_REGISTERS;
  int trips = summed ? MAX_SUMMED_SLOTS : BATCH_TRIPS;
  while (trips > 1 && (trips * summed > MAX_SUMMED_SLOTS || trips * loaded > room ||
                       trips * loop_size(facts, loop) > MAX_BATCH_SIZE || trips > poly_range(last).max + 1))
    trips /= 2;
  return trips;
}

// Loads and stores whose batch is made of whole vectors.
static bool could_be_wide(const Stream *stream, int trips) {
  int64_t stride = 0;
  const Access *access = stream->access;
  if (access->kind == UPDATE || !float_width(access->type) || access->space == IN_LOCAL ||
      !poly_is_constant(stream->stride, &stride))
    return false;
  return llabs(stride) <= INT16_MAX && llabs(stride) * trips % VECTOR_BYTES == 0;
}

// Streams that are a constant apart share one test, of the lowest. It is made only if some accesses are
// adjacent.
static void choose_tests(Arena *arena, BatchPlan *plan) {
  EACH (stream, plan->streams) {
    if (!could_be_wide(stream, plan->trips)) continue;
    Stream *lowest = stream;
    int64_t skew = 0, gap = 0;
    bool has_neighbour = llabs(poly_constant_term(stream->stride)) == stream->access->size;
    EACH (other, plan->streams) {
      if (!could_be_wide(other, plan->trips) ||
          !poly_is_constant(poly_sub(arena, stream->access->address.poly, other->access->address.poly), &gap))
        continue;
      has_neighbour |= llabs(gap) == stream->access->size;
      if (gap > skew && gap <= INT16_MAX) lowest = other;
      if (lowest == other) skew = gap;
    }
    if (!has_neighbour) continue;
    lowest->is_tested = true;
    stream->skew = (int)skew;
  }
}

static void try_loop(Planner *planner, const Loop *loop) {
  Facts *facts = planner->facts;
  Arena *arena = planner->arena;
  Index last = last_trip(facts, loop);
  AccessList all = accesses_in(facts, loop);
  BatchPlan plan = {loop, terminator_of(loop->preheader), counter_of(facts, loop), last.poly};
  if (!can_expand_at(facts, last.poly, plan.entry) ||
      (plan.trips = choose_trips(facts, loop, &all, last.poly)) == 1)
    return;
  Proof proof = proved(last.needs);
  int direction = 0;
  EACH (each, all) {
    const Poly *address = (*each)->address.poly, *stride = poly_coefficient(arena, address, plan.counter);
    const Poly *start = poly_sub(arena, address, poly_mul(arena, stride, poly_atom(arena, plan.counter)));
    if (!stride->count || poly_changes_in(stride, loop) || poly_changes_in(start, loop) ||
        !can_expand_at(facts, start, plan.entry) || !can_expand_at(facts, stride, plan.entry))
      continue;
    PUSH(arena, plan.streams, (Stream){*each, stride, .skew = -1});
    proof_add(arena, &proof, proved((*each)->address.needs));
    direction += stride->terms[0].coefficient > 0 ? 1 : -1;
  }
  if (!plan.streams.count || !can_rely_on(planner, proof)) return;
  // Rows start aligned more often than they end so.
  plan.rest_comes_first = direction < 0;
  if (is_switched_on(planner->options, "vector")) choose_tests(arena, &plan);
  decide(planner, proof, terminator_of(loop->latch), arena_copy(arena, &plan, sizeof plan),
         "ran the loop %d trips at a time", plan.trips)
      ->only_prepares = true;
}

void plan_batch(Planner *planner) {
  EACH (loop, planner->facts->cfg.loops)
    if ((*loop)->is_innermost && loop_is_simple(*loop) &&
        can_copy_loop(planner->facts, *loop, MAX_BATCH_SIZE / 2))
      try_loop(planner, *loop);
}
