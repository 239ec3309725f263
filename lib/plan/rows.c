// In a stencil over a 2-D block, the slot that a thread updates as the one below its own is the centre of the
// thread one row down. It hands its operand over through shared memory, and that thread's atomic carries
// both.
//
// The address is linear in threadIdx.y, so the two polynomials are equal whether or not the other thread ran
// its own update; if it did not, it makes the atomic on the giver's behalf. The updates meet where the whole
// block does, past accesses that they commute with.
#include "plan/sums.h"

#include "analysis/index.h"
#include "analysis/motion.h"
#include "plan/block.h"
#include "plan/costs.h"

#include <stdlib.h>

enum { MAX_ROW_DISTANCE = 2, MAX_CANDIDATES = 64 };

static bool hides_row(const Atom *atom, const void *unused) {
  (void)unused;
  return atom->varies == PER_THREAD && atom->kind != ATOM_REGISTER;
}

// NULL unless the bytes from one row's address to the next are FIXED.
static const Poly *row_stride(Facts *facts, const Access *access) {
  const Atom *row = poly_as_atom(facts->algebra->registers[THREAD_ID + 1]);
  if (!row || access->kind != UPDATE || access->operation != SUM || !float_width(access->type) ||
      access->space != IN_GLOBAL)
    return NULL;
  const Poly *stride = poly_coefficient(facts->arena, access->address.poly, row);
  return stride->count && poly_varies(stride) == FIXED && !poly_any(access->address.poly, hides_row, NULL) &&
                 !lanes_share(access)
             ? stride
             : NULL;
}

static RowPlan gather_around(Facts *facts, Access *centre, const AccessList *updates, int most) {
  RowPlan plan = {.centre = centre};
  const Poly *stride = row_stride(facts, centre);
  EACH (other, *updates) {
    int64_t rows = 0;
    const Poly *gap = poly_sub(facts->arena, (*other)->address.poly, centre->address.poly);
    if (plan.members.count == most ||
        !poly_is_constant(poly_divide_exactly(facts->arena, gap, stride), &rows))
      continue;
    if (!rows || llabs(rows) > MAX_ROW_DISTANCE || !bridge_same_operation(centre->inst, (*other)->inst))
      continue;
    PUSH(facts->arena, plan.members, *other);
    PUSH(facts->arena, plan.distances, (int)rows);
  }
  return plan;
}

// More members, and then nearer ones.
static int merit(const RowPlan *plan) {
  int score = 0;
  EACH (distance, plan->distances) score += 4 * MAX_ROW_DISTANCE - abs(*distance);
  return score;
}

static bool can_wait(Facts *facts, Access *access, Value place, Proof *proof) {
  return block_meeting(facts, access) == place && can_expand_at(facts, access->address.poly, place) &&
         proof_add(facts->arena, proof, proved(access->address.needs)) &&
         proof_add(facts->arena, proof, can_sink_to(facts, access, place));
}

void plan_rows(Planner *planner) {
  Facts *facts = planner->facts;
  AccessList updates = {0};
  EACH (access, facts->accesses)
    if (updates.count < MAX_CANDIDATES && row_stride(facts, *access)) PUSH(planner->arena, updates, *access);
  if (updates.count < 2 || !has_warp_instructions(facts) || !can_threads_wait(facts)) return;
  int room = room_for_scratch(facts, MAX_ROW_SCRATCH_BYTES) - SCRATCH_ALIGNMENT;
  RowPlan best = {0};
  EACH (centre, updates) {
    RowPlan plan =
        gather_around(facts, *centre, &updates, max_int(0, room / ((*centre)->size * MAX_BLOCK_SIZE)));
    if (merit(&plan) > merit(&best)) best = plan;
  }
  // One atomic saved is not worth a barrier.
  if (best.members.count < 2) return;
  best.place = block_meeting(facts, best.centre);
  Proof proof = proved(NULL);
  if (!best.place || !can_wait(facts, (Access *)best.centre, best.place, &proof)) return;
  EACH (member, best.members)
    if (!can_wait(facts, *member, best.place, &proof)) return;
  if (!can_rely_on(planner, proof)) return;
  Decision *decision =
      decide(planner, proof, best.centre->inst, arena_copy(planner->arena, &best, sizeof best),
             "merged with the neighbouring rows' updates of the same slot");
  EACH (member, best.members) PUSH(planner->arena, decision->subjects, (*member)->inst);
}
