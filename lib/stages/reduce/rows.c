// In a stencil over a 2-D block, the slot that a thread updates as the one below its own is the centre of the
// thread one row down. It hands its operand over through shared memory, and that thread's atomic carries
// both.
//
// The address is linear in threadIdx.y, so the two polynomials are equal whether or not the other thread ran
// its own update; if it did not, it makes the atomic on the giver's behalf. The updates meet where the whole
// block does, past accesses that they commute with.
//
//   atomicrmw fadd p - pitch, a;  atomicrmw fadd p, b;  atomicrmw fadd p + pitch, c
//   =>  share a and c;  barrier;  atomicrmw fadd p, b + (a of the row below) + (c of the row above)
//       and the other two atomics only in the block's first and last row
#include "stage/stage.h"

#include "index/index.h"
#include "memory/motion.h"
#include "memory/sharing.h"
#include "stage/carry.h"
#include "stages/reduce/block_plan.h"
#include "target/block.h"
#include "target/costs.h"

#include <stdlib.h>

// Each member's slot is the centre's slot in the thread `distances` rows further down the block.
typedef struct {
  const Access *centre;
  AccessList members;
  LIST(int) distances;
  Value place;
} RowPlan;

enum { MAX_CANDIDATES = 64 };

static bool hides_row(const Atom *atom, const void *unused) {
  (void)unused;
  return atom->varies == PER_THREAD && atom->kind != ATOM_REGISTER;
}

// NULL unless the bytes from one row's address to the next are FIXED.
static const Poly *row_stride(Facts *facts, const Access *access) {
  const Atom *row = poly_as_atom(facts->algebra->registers[THREAD_ID + 1]);
  if (!row || !is_sum(access) || !float_width(access->type) || access->space != IN_GLOBAL) return NULL;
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

static void plan_rows(Planner *planner) {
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

// ---- The rewrite ----

static void build_own_update(Editor *editor, const Access *update, Value value) {
  build_update_if_needed(editor->b, update->inst,
                         expand(editor->expander, update->address.poly, LLVMTypeOf(update->pointer)), value);
}

static Value build_has_row(Builder *b, int distance) {
  Value row = build_op_by(b, LLVMAdd, build_register_of_own(b, THREAD_ID + 1), distance);
  return build_compare(b, LLVMIntULT, row, build_register_of_own(b, BLOCK_SIZE + 1));
}

static void apply_rows(Editor *editor, void *details) {
  const RowPlan *plan = details;
  Builder *b = editor->b;
  Type type = plan->centre->type;
  Value total = build_variable(b, carry_operand(editor, plan->centre, plan->place)),
        scratch = new_scratch(b, type, plan->members.count * MAX_BLOCK_SIZE);
  BlockPosition at = build_block_position(b);
  for (int i = 0; i < plan->members.count; i++) {
    const Access *member = plan->members.at[i];
    Value value = carry_operand(editor, member, plan->place);
    LLVMBuildStore(b->llvm, value, build_element(b, scratch, const_i32(b, i), at.size, at.index));
    Branches keeps = build_if(b, LLVMBuildNot(b->llvm, build_has_row(b, plan->distances.at[i]), ""));
    build_own_update(editor, member, value);
    build_end(b, keeps);
    add_sites(editor->arena, plan->centre->inst, member->inst);
  }
  build_block_barrier(b);
  for (int i = 0; i < plan->members.count; i++) {
    int distance = -plan->distances.at[i];
    Branches takes = build_if(b, build_has_row(b, distance));
    Value giver = build_op(b, LLVMAdd, at.index,
                           build_op_by(b, LLVMMul, build_register_of_own(b, BLOCK_SIZE), distance));
    Value given =
        LLVMBuildLoad2(b->llvm, type, build_element(b, scratch, const_i32(b, i), at.size, giver), "");
    build_set(b, total, build_combine(b, SUM, build_get(b, total), given));
    build_end(b, takes);
  }
  build_own_update(editor, plan->centre, build_get(b, total));
}

const Stage rows_stage = {
    .name = "rows",
    .purpose = "hand a stencil's contributions to the next row of the block",
    .plan = plan_rows,
    .apply = apply_rows,
    .traits = REGROUPS | GROWS,
    .tidy = USUAL_TIDY,
};
