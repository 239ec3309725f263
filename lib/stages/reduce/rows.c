// In a stencil, the slot that a thread updates beside its own is the centre of another thread of the block:
// along x, y or z, or diagonally. It hands its operand over through shared memory, and that thread's atomic
// carries both.
//
// The addresses are linear in the thread's ids, so the two polynomials are equal whether or not the other
// thread ran an update; if it did not, it makes the atomic on the giver's behalf. The updates move down to
// where the whole block meets, past accesses that they commute with. The new barrier orders an atomic after
// all that its givers did before, and the meeting before all that they do next.
//
//   atomicrmw fadd p - pitch, a;  atomicrmw fadd p, b;  atomicrmw fadd p + pitch + 1, 2 * a
//   =>  share a;  barrier;  atomicrmw fadd p, b + (a of the thread below) + 2 * (a of the one above and left)
//       and the other two atomics only at the block's edges
//
// stages/reduce/hand_over.c writes that code.
#include "stage/stage.h"

#include "index/index.h"
#include "memory/motion.h"
#include "memory/privacy.h"
#include "stage/rounding.h"
#include "stages/reduce/hand_over.h"
#include "stages/reduce/rounds.h"
#include "target/costs.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
  Stencil stencil; // with shifts from its first point, until it is centred
  Value place;
} Candidate;
typedef LIST(Candidate) Candidates;

// What threads along some axis all share is for the sums.
static bool may_be_point(Facts *facts, const Access *access) {
  if (!is_sum(access)) return false;
  for (int id = THREAD_ID + 1; id < THREAD_ID + AXES; id++)
    if ((facts->used_registers >> id & 1) && is_same_along(access->address.poly, 1U << id)) return false;
  return float_width(access->type) && (access->space == IN_GLOBAL || access->space == IN_SHARED) &&
         !get_metadata(access->inst, RARE) && !get_metadata(access->inst, AT_WARP_EDGE) &&
         !lanes_share(access) && is_linear_in_ids(facts, access);
}

static bool are_alike(const Access *a, const Access *b) {
  return a->base == b->base && a->type == b->type && LLVMTypeOf(a->pointer) == LLVMTypeOf(b->pointer) &&
         bridge_same_operation(a->inst, b->inst);
}

static void join_candidate(Facts *facts, Candidates *candidates, Access *access, Value place) {
  Point point = {access};
  EACH (old, *candidates) {
    const Access *first = old->stencil.points.at[0].access;
    if (old->place == place && are_alike(first, access) && old->stencil.points.count < MAX_STENCIL_POINTS &&
        find_shift(facts, first, access, 2 * MAX_NEIGHBOUR_DISTANCE, &point.shift)) {
      PUSH(facts->arena, old->stencil.points, point);
      return;
    }
  }
  Candidate fresh = {.place = place};
  PUSH(facts->arena, fresh.stencil.points, (Point){access});
  PUSH(facts->arena, *candidates, fresh);
}

static int median_shift(const Stencil *stencil, int axis) {
  for (int shift = -2 * MAX_NEIGHBOUR_DISTANCE;; shift++) {
    int below = 0;
    EACH (point, stencil->points) below += point->shift.along[axis] <= shift;
    if (2 * below >= stencil->points.count) return shift;
  }
}

// The centre need not be a point. Returns false if a polynomial grew too large.
static bool centre_stencil(Facts *facts, Stencil *stencil) {
  Arena *arena = facts->arena;
  const Access *first = stencil->points.at[0].access;
  stencil->centre = first->address.poly;
  for (int axis = 0; axis < AXES; axis++) {
    const Poly *stride = sharing_of(facts, first)->axes[THREAD_ID + axis].stride;
    int median = median_shift(stencil, axis);
    EACH (point, stencil->points) point->shift.along[axis] -= median;
    stencil->centre = poly_add_scaled(arena, stencil->centre, median, stride);
    stencil->spans[axis] = poly_mul(arena, stride, facts->algebra->registers[BLOCK_SIZE + axis]);
    if (!stencil->spans[axis]) return false;
  }
  return stencil->centre != NULL;
}

// All of the block would work for the few threads on one of its faces, or for those that their data choose.
static bool may_be_sparse(Facts *facts, const Access *access) {
  for (int id = THREAD_ID; id < THREAD_ID + AXES; id++)
    if (sharing_of(facts, access)->axes[id].variation != SAME && has_one_id(facts, access, id)) return true;
  return is_chosen_by_data(facts, access->node);
}

// Keeps the points that can wait for the place, and adds what that rests on to the proof.
static void keep_waiting_points(Planner *planner, Candidate *candidate, Proof *all) {
  Facts *facts = planner->facts;
  int kept = 0;
  EACH (point, candidate->stencil.points) {
    if (may_be_sparse(facts, point->access)) continue;
    Proof proof = can_sink_to(facts, point->access, candidate->place);
    proof_add(facts->arena, &proof, proved(point->access->address.needs));
    if (!proof_add(facts->arena, &proof, *all) || !can_rely_on(planner, proof)) continue;
    *all = proved(needs_flatten(facts->arena, proof.needs));
    candidate->stencil.points.at[kept++] = *point;
  }
  candidate->stencil.points.count = kept;
}

// The atomics that each thread saves, away from the edges of a block that is long along those axes.
static int count_saved(const Stencil *stencil, unsigned long_axes) {
  int saved = 0;
  EACH (point, stencil->points) {
    bool merges = false;
    for (const Point *other = stencil->points.at; other < point && !merges; other++) {
      merges = true;
      for (int axis = 0; axis < AXES; axis++)
        merges &= (long_axes >> axis & 1) || other->shift.along[axis] == point->shift.along[axis];
    }
    saved += merges;
  }
  return saved;
}

static bool can_merge(const Stencil *stencil) {
  return count_saved(stencil, (1U << AXES) - 1) > count_saved(stencil, 0);
}

// Twice the axis that the shift lies along, and one more if it is forwards; NO_RAY for a diagonal or none.
static int ray_of(Shift shift) {
  int ray = NO_RAY, axes = 0;
  for (int axis = 0; axis < AXES; axis++)
    if (shift.along[axis]) ray = 2 * axis + (shift.along[axis] > 0), axes++;
  return axes == 1 ? ray : NO_RAY;
}

static int halo_of(const Stencil *stencil, const Point *point) {
  int ray = ray_of(point->shift), points = 0;
  EACH (other, stencil->points) points += ray_of(other->shift) == ray;
  return points >= LEAST_HALO_POINTS ? ray : NO_RAY;
}

// A multiple of an idle thread's operand is a zero of either sign, and only a comparison tells both from a
// sum.
static bool can_compare_to_zero(const Facts *facts, Type type) {
  return float_width(type) == 32 ? !has_sum_beyond_mode(facts)
                                 : float_width(type) == 64 || !flushes_denormals(facts->function);
}

// The value of which the addend is the point's factor, a finite constant, times.
static Value take_factor(Point *point) {
  Value value = value_of(point->access);
  if (is_op(value, LLVMFNeg)) point->factor = -1, value = operand(value, 0);
  if (!is_op(value, LLVMFMul) || !LLVMIsAConstantFP(operand(value, 1))) return value;
  LLVMBool is_inexact = false;
  double factor = LLVMConstRealGetDouble(operand(value, 1), &is_inexact);
  if (is_inexact || !isfinite(factor)) return value;
  point->factor *= factor;
  return operand(value, 0);
}

static int operand_for(Arena *arena, HandOver *plan, const Access *access, Value value) {
  for (int i = 0; i < plan->operands.count; i++)
    if (plan->operands.at[i].value == value && plan->operands.at[i].first->node == access->node) return i;
  PUSH(arena, plan->operands, (Operand){access, value});
  return plan->operands.count - 1;
}

static void share(Arena *arena, HandOver *plan, int operand) {
  EACH (old, plan->shared)
    if (*old == operand) return;
  PUSH(arena, plan->shared, operand);
}

static int count_words(const HandOver *plan) {
  int words = 0;
  EACH (each, plan->operands) words += (each->first->size + 3) / 4;
  return words;
}

// Returns false, and leaves the plan as it was, if too many operands would wait in registers.
static bool add_stencil(Facts *facts, HandOver *plan, Stencil *stencil) {
  int known = plan->operands.count;
  bool has_factors = can_compare_to_zero(facts, stencil->points.at[0].access->type);
  EACH (point, stencil->points) {
    point->factor = 1;
    Value value = has_factors ? take_factor(point) : value_of(point->access);
    point->operand = operand_for(facts->arena, plan, point->access, value);
  }
  if (count_words(plan) > MAX_SHARED_OPERANDS) {
    plan->operands.count = known;
    return false;
  }
  EACH (point, stencil->points) {
    point->halo = halo_of(stencil, point);
    bool wraps = point->halo != NO_RAY;
    if (is_shifted(point->shift)) share(facts->arena, plan, point->operand);
    plan->entry_bytes = max_int(plan->entry_bytes, point->access->size);
    for (int axis = 0; axis < AXES; axis++) {
      int length = abs(point->shift.along[axis]), least = axis ? LEAST_STENCIL_ROWS : LEAST_STENCIL_LANES;
      if (wraps) plan->reach[axis] = max_int(plan->reach[axis], length);
      plan->long_from[axis] = max_int(plan->long_from[axis], max_int(length + !wraps, length ? least : 0));
    }
  }
  PUSH(facts->arena, plan->stencils, *stencil);
  return true;
}

static unsigned find_paying_shapes(const HandOver *plan) {
  unsigned shapes = 0;
  for (unsigned axes = 0; axes < 1U << AXES; axes++) {
    int saved = 0;
    EACH (stencil, plan->stencils) saved += count_saved(stencil, axes) - count_saved(stencil, 0);
    if (saved >= LEAST_SAVED_ATOMICS) shapes |= 1U << axes;
  }
  return shapes;
}

// The strips of a tile look like a stencil's points, but lie a whole block apart.
static bool has_private_points(Facts *facts, const Stencil *stencil) {
  return owns_within_base(facts, stencil->points.at[0].access).holds;
}

// Takes the candidates of the first one's place. Adds to the proof only if they are worth a barrier.
static HandOver plan_place(Planner *planner, Candidate *first, const Candidate *end, Proof *all) {
  Facts *facts = planner->facts;
  HandOver plan = {.place = first->place, .lets_updates_pass = true};
  Proof so_far = *all;
  for (Candidate *each = first; each < end; each++) {
    Stencil *stencil = &each->stencil;
    if (each->place != plan.place || !can_merge(stencil) || has_private_points(facts, stencil) ||
        !centre_stencil(facts, stencil) || !can_expand_at(facts, stencil->centre, plan.place))
      continue;
    Proof proof = so_far;
    keep_waiting_points(planner, each, &proof);
    if (!can_merge(stencil) || !add_stencil(facts, &plan, stencil)) continue;
    so_far = proof;
    plan.lets_updates_pass &= !is_order_observable(facts, stencil->points.at[0].access);
  }
  plan.paying_shapes = find_paying_shapes(&plan);
  if (plan.paying_shapes) *all = so_far;
  return plan;
}

// A larger block keeps its atomics, unless it is the only one that the kernel allows.
static int threads_served(const Facts *facts) {
  for (int axis = 0; axis < AXES; axis++)
    if (poly_as_atom(facts->algebra->registers[BLOCK_SIZE + axis]))
      return min_int(facts->kernel->most_threads, MAX_STENCIL_THREADS);
  return facts->kernel->most_threads;
}

static int scratch_bytes(const Facts *facts, const HandOver *plan) {
  return room_for_rounds(facts, plan->entry_bytes * threads_served(facts), plan->shared.count,
                         STENCIL_SCRATCH_BYTES);
}

static void plan_rows(Planner *planner) {
  Facts *facts = planner->facts;
  if (!has_warp_instructions(facts)) return;
  Candidates candidates = {0};
  EACH (access, facts->accesses) {
    if (candidates.count == MAX_STENCILS || !may_be_point(facts, *access) ||
        !spend(facts, 1 + candidates.count))
      continue;
    Value place = block_meeting(facts, *access);
    if (place) join_candidate(facts, &candidates, *access, place);
  }
  HandOverPlan all = {.most_threads = facts->kernel->most_threads};
  Proof proof = proved(NULL);
  Map planned = {0};
  EACH (candidate, candidates) {
    if (!map_mark(planner->arena, &planned, candidate->place)) continue;
    Proof with_place = proof;
    HandOver plan = plan_place(planner, candidate, candidates.at + candidates.count, &with_place);
    int bytes = plan.paying_shapes ? scratch_bytes(facts, &plan) : 0;
    if (!bytes) continue;
    proof = with_place;
    all.scratch_bytes = max_int(all.scratch_bytes, bytes);
    PUSH(planner->arena, all.places, plan);
  }
  if (!all.places.count || !can_threads_wait(facts)) return;
  Decision *decision = decide(planner, proof, NULL, arena_copy(planner->arena, &all, sizeof all),
                              "merged with the updates of the same slot by the block's other threads");
  EACH (plan, all.places)
    EACH (stencil, plan->stencils)
      EACH (point, stencil->points) PUSH(planner->arena, decision->subjects, point->access->inst);
}

const Stage rows_stage = {
    .name = "rows",
    .purpose = "hand a stencil's contributions on across the block",
    .plan = plan_rows,
    .apply = apply_hand_overs,
    .traits = REGROUPS | GROWS | FALLBACK,
    .tidy = USUAL_TIDY,
};
