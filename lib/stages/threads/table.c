// A small table that is indexed by data, such as a spline's, has the whole grid contend for a few slots, in
// no order that a warp could use. Each block sums into a copy in shared memory and adds that to the table at
// its end.
//
// The updates must have bounds that are known on entry, so that the copy's size is the same for every thread;
// they must commute with everything else in the kernel; and the whole block must reach the return.
//
//   atomicrmw fadd table[key], v
//   =>  if (small) { copy[...] = -0.0;  barrier; }
//       atomicrmw fadd (small ? copy : table)[key], v
//       if (small) { barrier;  atomicrmw fadd table[k], copy[k], for each k that changed }
#include "stages/stage.h"

#include "analysis/meeting.h"
#include "analysis/motion.h"
#include "analysis/prove.h"
#include "plan/block.h"
#include "plan/costs.h"
#include "rewrite/block.h"

// Updates of one table, at offsets from 0 to `last`, which is FIXED.
typedef struct {
  AccessList members;
  const Poly *last;
  Value place;
} TablePlan;

static bool is_lookup(Facts *facts, const Access *access) {
  unsigned sources = access->base ? poly_sources(access->address.poly) : 0;
  return is_sum(access) && access->space == IN_GLOBAL && access->base && access->base->varies == FIXED &&
         float_width(access->type) >= 32 && (sources & FROM_MEMORY) && (sources & FROM_LANE) &&
         !lane_stride(facts, access);
}

static bool is_multiple(const Poly *poly, int size) {
  return poly && poly_content(poly) % size == 0 && poly_constant_term(poly) % size == 0;
}

static bool add_member(Facts *facts, TablePlan *plan, Access *access, Proof *proof) {
  Arena *arena = facts->arena;
  const Poly *offset = poly_sub(arena, access->address.poly, poly_atom(arena, access->base));
  const Context *context = context_at(facts, access->node);
  if (!is_multiple(offset, access->size) || !proof_add(arena, proof, address_is_exact(facts, access)))
    return false;
  Index last = upper_bound(facts, context, offset);
  if (!last.poly || poly_range(last.poly).min < -POWER_OF_TWO(60) ||
      poly_range(last.poly).max > POWER_OF_TWO(60))
    return false;
  proof_add(arena, proof, proved(last.needs));
  proof_add(arena, proof, prove(facts, context, offset));
  EACH (other, facts->accesses)
    if (proof->holds && (*other)->kind != BARRIER)
      proof_add(arena, proof, always_commute(facts, access, *other));
  plan->last = plan->last ? poly_maximum(facts->algebra, arena, plan->last, last.poly) : last.poly;
  PUSH(arena, plan->members, access);
  return proof->holds && plan->last;
}

static Value only_return(const Facts *facts) {
  EACH (node, facts->cfg.nodes)
    if (is_op(terminator_of(*node), LLVMRet) && post_dominates(*node, facts->cfg.nodes.at[0]))
      return terminator_of(*node);
  return NULL;
}

static void plan_table(Planner *planner) {
  Facts *facts = planner->facts;
  Map tried = {0};
  AccessList all = facts->accesses;
  EACH (first, all) {
    if (!is_lookup(facts, *first) || !map_mark(planner->arena, &tried, (*first)->base)) continue;
    TablePlan plan = {.place = only_return(facts)};
    Proof proof = {.holds = plan.place && has_warp_instructions(facts) &&
                            is_switched_on(planner->options, "block-sum")};
    EACH (access, facts->accesses)
      if (proof.holds && (*access)->base == (*first)->base && is_lookup(facts, *access) &&
          bridge_same_operation((*access)->inst, (*first)->inst))
        proof.holds = add_member(facts, &plan, *access, &proof);
    if (plan.members.count > MAX_TABLE_UPDATES || !can_rely_on(planner, proof) ||
        poly_range(plan.last).min >= MAX_TABLE_BYTES || !can_threads_wait(facts) ||
        room_for_scratch(facts, MAX_TABLE_BYTES + SCRATCH_ALIGNMENT) < MAX_TABLE_BYTES + SCRATCH_ALIGNMENT)
      continue;
    Decision *decision =
        decide(planner, proof, NULL, arena_copy(planner->arena, &plan, sizeof plan),
               "summed in the block's own copy of the table, in launches where that is small");
    EACH (member, plan.members) PUSH(planner->arena, decision->subjects, (*member)->inst);
    return;
  }
}

// ---- The rewrite ----

// Over the byte offsets of the slots, shared out among the block's threads.
static Counted build_for_slots(Builder *b, Value end, int size) {
  BlockPosition at = build_block_position(b);
  return build_for(b, build_op_by(b, LLVMMul, at.index, size), end, build_op_by(b, LLVMMul, at.size, size));
}

static void apply_table(Editor *editor, void *details) {
  const TablePlan *plan = details;
  Builder *b = editor->b;
  const Access *first = plan->members.at[0];
  build_at_start(b);
  Value copy = new_scratch(b, first->type, MAX_TABLE_BYTES / first->size);
  Value table = expand(editor->expander, poly_atom(editor->arena, first->base), LLVMTypeOf(first->pointer));
  Value last = expand(editor->expander, plan->last, b->i64);
  Value is_small = build_compare_to(b, LLVMIntULT, last, MAX_TABLE_BYTES),
        end = build_op_by(b, LLVMAdd, LLVMBuildTrunc(b->llvm, last, b->i32, ""), 1);
  Branches small = build_if(b, is_small);
  Counted slots = build_for_slots(b, end, first->size);
  LLVMBuildStore(b->llvm, identity_of(SUM, first->type), build_offset(b, copy, slots.index));
  build_next(b, &slots);
  build_block_barrier(b);
  build_end(b, small);

  // Members of one block share one branch, at the last of them, so that they stay together.
  for (int i = 0, count = 1; i < plan->members.count; i += count) {
    Access **members = &plan->members.at[i];
    for (count = 1; i + count < plan->members.count && members[count]->node == members[0]->node;) count++;
    build_before(b, members[count - 1]->inst);
    small = build_if(b, is_small);
    for (int j = 0; j < count; j++) {
      Value offset = build_op(b, LLVMSub, build_as_number(b, members[j]->pointer, b->i32),
                              build_as_number(b, table, b->i32));
      build_update(b, members[j]->inst, build_offset(b, copy, offset), value_of(members[j]));
    }
    build_else(b, small);
    for (int j = 0; j < count; j++) {
      build_update(b, members[j]->inst, members[j]->pointer, value_of(members[j]));
      replace_later(editor, members[j]->inst, NULL);
    }
  }

  build_before(b, plan->place);
  build_if(b, is_small);
  build_block_barrier(b);
  slots = build_for_slots(b, end, first->size);
  Value total = LLVMBuildLoad2(b->llvm, first->type, build_offset(b, copy, slots.index), "");
  set_metadata(build_update_if_needed(b, first->inst, build_offset(b, table, slots.index), total), SITES,
               NULL);
  build_next(b, &slots);
}

const Stage table_stage = {
    .name = "table",
    .purpose = "sum into a block's own copy of a small table",
    .plan = plan_table,
    .apply = apply_table,
    .traits = REGROUPS | GROWS,
    .tidy = USUAL_TIDY,
};
