// The whole grid contends for the few slots of a small table. Each block sums into a copy in shared memory
// and adds that to the table at its end. The updates wait for the return, which the whole block must reach,
// so they must commute with all that can follow them.
//
// Before the warp sums, a table is copied whole if its bounds, known on entry, make it small. After them, the
// copy stands for the start of any buffer whose sums many blocks share, and each update tests whether it
// falls there.
//
//   atomicrmw fadd table[key], v
//   =>  if (small) { copy[...] = -0.0;  barrier; }
//       atomicrmw fadd (small ? copy : table)[key], v
//       if (small) { barrier;  atomicrmw fadd table[k], copy[k], for each k that changed }
#include "stage/stage.h"

#include "memory/motion.h"
#include "memory/sharing.h"
#include "stages/reduce/block_plan.h"
#include "stages/reduce/lookup.h"
#include "target/block.h"
#include "target/costs.h"

// Updates of one table, at slots from 0 to `last`, which is FIXED; or at any, if it is NULL.
typedef struct {
  AccessList members;
  const Poly *last;
  Value place;
  Value start;       // where the block waits for the cleared copy; NULL for at once
  int bytes;         // of the copy
  int least_threads; // of a launch that uses the copy
} TablePlan;

static bool is_wanted(Facts *facts, const Access *access, bool is_head) {
  return is_head ? fits_table(access) && get_metadata(access->inst, COMMON_SUM) : is_lookup(facts, access);
}

static bool add_bounds(Facts *facts, TablePlan *plan, Access *access, Proof *proof) {
  const Poly *last = last_slot(facts, access, proof);
  plan->last = last && plan->last ? poly_maximum(facts->algebra, facts->arena, plan->last, last) : last;
  return plan->last;
}

// The trips of a folded kernel were threads of different blocks, which nothing ordered.
static Proof can_wait_for_return(Facts *facts, Access *access) {
  bool is_folded = string_attribute(facts->arena, facts->function, FOLDED);
  const bool *follows = (is_folded ? nodes_ahead : nodes_after)(facts->arena, &facts->cfg, access->node);
  AccessList later = {0};
  EACH (other, facts->accesses) {
    // A barrier, or a rewrite's warp barrier, orders only accesses, and an earlier table's last updates stand
    // for others. All of those are looked at.
    Value inst = (*other)->inst;
    if ((*other)->kind == BARRIER || get_metadata(inst, ADDED_BY_REWRITE) || get_metadata(inst, TABLE_FLUSH))
      continue;
    if (follows[(*other)->node->index] || orders_memory(*other)) PUSH(facts->arena, later, *other);
  }
  return commutes_with_all(facts, access, &later, true);
}

// The members from `first` on that stand in one block.
static int count_together(const TablePlan *plan, int first) {
  int count = 1;
  while (first + count < plan->members.count &&
         plan->members.at[first + count]->node == plan->members.at[first]->node)
    count++;
  return count;
}

static bool is_crowded(const TablePlan *plan) {
  for (int i = 0; i < plan->members.count; i += count_together(plan, i))
    if (count_together(plan, i) > MAX_TABLE_UPDATES) return true;
  return plan->members.count > MAX_SUMMED_GROUPS;
}

// A buffer in which each thread has a slot too is as long as the grid, so either it is not small or few
// contend.
static bool is_as_long_as_grid(Facts *facts, const Atom *base) {
  EACH (access, facts->accesses)
    if ((*access)->base == base && (poly_sources((*access)->address.poly) & FROM_BLOCK) &&
        lane_stride(facts, *access) && !poly_is_zero(lane_stride(facts, *access)))
      return true;
  return false;
}

// A folded kernel has issued its first loads by the time it enters its loop, so the wait is free there.
static Value start_of_trips(Facts *facts, const TablePlan *plan, const Access *first) {
  const Loop *loop = first->node->loop;
  while (loop && loop->parent) loop = loop->parent;
  if (!loop || !loop->preheader || node_facts(facts, loop->preheader)->control > PER_BLOCK ||
      !string_attribute(facts->arena, facts->function, FOLDED))
    return NULL;
  EACH (member, plan->members)
    if (!loop_contains(loop, (*member)->node)) return NULL;
  return terminator_of(loop->preheader);
}

static int count_tables(const Facts *facts) {
  int count = 0;
  EACH (access, facts->accesses) count += get_metadata((*access)->inst, TABLE_FLUSH) != NULL;
  return count;
}

static void plan_table(Planner *planner, bool is_head) {
  Facts *facts = planner->facts;
  if (!is_head && count_tables(facts) >= MAX_TABLES) return;
  Map tried = {0};
  AccessList all = facts->accesses;
  EACH (first, all) {
    if (!is_wanted(facts, *first, is_head) || !map_mark(planner->arena, &tried, (*first)->base)) continue;
    if (is_head && is_as_long_as_grid(facts, (*first)->base)) continue;
    TablePlan plan = {.place = only_return(facts)};
    plan.bytes = is_head ? get_number((*first)->inst, COMMON_SUM) : MAX_TABLE_BYTES;
    Proof proof = {.holds = plan.place && has_warp_instructions(facts) &&
                            is_switched_on(planner->options, "block-sum")};
    EACH (access, facts->accesses) {
      if (!proof.holds || (*access)->base != (*first)->base || !is_wanted(facts, *access, is_head) ||
          !bridge_same_operation((*access)->inst, (*first)->inst))
        continue;
      proof.holds = (is_head || add_bounds(facts, &plan, *access, &proof)) &&
                    proof_add(planner->arena, &proof, can_wait_for_return(facts, *access));
      PUSH(planner->arena, plan.members, *access);
    }
    if (proof.holds && plan.last && poly_range(plan.last).max >= 0 &&
        poly_range(plan.last).max < plan.bytes / (*first)->size)
      plan.bytes = ((int)poly_range(plan.last).max + 1) * (*first)->size;
    if (is_crowded(&plan) || !can_rely_on(planner, proof) ||
        (plan.last && !may_be_small(plan.last, (*first)->size)) || !can_threads_wait(facts) ||
        room_for_scratch(facts, plan.bytes + SCRATCH_ALIGNMENT) < plan.bytes + SCRATCH_ALIGNMENT)
      continue;
    // Each trip would wait for a swap loop in shared memory, where a few warps' atomics wait for nothing.
    if (is_head && (*first)->size == 8 && (*first)->node->loop &&
        !string_attribute(facts->arena, facts->function, FOLDED))
      plan.least_threads = planner->options->fold_threads / FEW_THREADS_SHARE;
    plan.start = start_of_trips(facts, &plan, *first);
    Decision *decision =
        decide(planner, proof, NULL, arena_copy(planner->arena, &plan, sizeof plan),
               is_head ? "summed in the block's own copy of the buffer's first slots"
                       : "summed in the block's own copy of the table, in launches where that is small");
    decision->lanes_may_share = true;
    EACH (member, plan.members) PUSH(planner->arena, decision->subjects, (*member)->inst);
    return;
  }
}

static void plan_lookups(Planner *planner) { plan_table(planner, false); }
static void plan_heads(Planner *planner) { plan_table(planner, true); }

// ---- The rewrite ----

// Over the byte offsets of the slots, shared out among the block's threads.
static Counted build_for_slots(Builder *b, Value end, int size) {
  BlockPosition at = build_block_position(b);
  return build_for(b, build_op_by(b, LLVMMul, at.index, size), end, build_op_by(b, LLVMMul, at.size, size));
}

static Value build_are_copied(Builder *b, const TablePlan *plan, Access **updates, int count, Value table) {
  Value offsets = const_i64(b, 0);
  for (int i = 0; i < count; i++)
    offsets = build_op(b, LLVMOr,
                       build_op(b, LLVMSub, build_as_number(b, updates[i]->pointer, b->i64),
                                build_as_number(b, table, b->i64)),
                       offsets);
  return build_compare_to(b, LLVMIntEQ,
                          build_op_by(b, LLVMAnd, offsets, ~(int64_t)(plan->bytes - updates[0]->size)), 0);
}

static void apply_table(Editor *editor, void *details) {
  const TablePlan *plan = details;
  Builder *b = editor->b;
  const Access *first = plan->members.at[0];
  build_at_start(b);
  EACH (member, plan->members) set_metadata((*member)->inst, COMMON_SUM, NULL);
  int room = plan->bytes / first->size;
  Value copy = new_scratch(b, first->type, room);
  Value table = expand(editor->expander, poly_atom(editor->arena, first->base), LLVMTypeOf(first->pointer));
  Value last = plan->last ? expand_bound(editor->expander, plan->last) : const_i64(b, room - 1);
  Value is_small = build_compare_to(b, LLVMIntULT, last, room);
  if (plan->least_threads)
    is_small = build_compare_to(b, LLVMIntUGE, build_launch_size(b), plan->least_threads);
  Value end = build_op_by(b, LLVMMul, build_op_by(b, LLVMAdd, LLVMBuildTrunc(b->llvm, last, b->i32, ""), 1),
                          first->size);
  build_if(b, is_small);
  Counted slots = build_for_slots(b, end, first->size);
  LLVMBuildStore(b->llvm, identity_of(SUM, first->type), build_offset(b, copy, slots.index));
  build_next(b, &slots);
  if (plan->start) {
    build_before(b, plan->start);
    build_if(b, is_small);
  }
  build_block_barrier(b);

  // Members of one block share one branch, at the last of them, so that they stay together.
  for (int i = 0, count = 1; i < plan->members.count; i += count) {
    Access **members = &plan->members.at[i];
    count = count_together(plan, i);
    build_before(b, members[count - 1]->inst);
    Branches small = build_if(
        b, plan->last ? is_small
                      : build_op(b, LLVMAnd, is_small, build_are_copied(b, plan, members, count, table)));
    for (int j = 0; j < count; j++) {
      Value offset = build_op(b, LLVMSub, build_as_number(b, members[j]->pointer, b->i32),
                              build_as_number(b, table, b->i32));
      build_update(b, members[j]->inst, build_offset(b, copy, offset), value_of(members[j]));
    }
    build_else(b, small);
    for (int j = 0; j < count; j++) {
      set_flag(build_update(b, members[j]->inst, members[j]->pointer, value_of(members[j])), BESIDE_TABLE);
      replace_later(editor, members[j]->inst, NULL);
    }
  }

  build_before(b, plan->place);
  build_if(b, is_small);
  build_block_barrier(b);
  slots = build_for_slots(b, end, first->size);
  Value total = LLVMBuildLoad2(b->llvm, first->type, build_offset(b, copy, slots.index), "");
  Value flush = build_update_if_needed(b, first->inst, build_offset(b, table, slots.index), total);
  set_metadata(flush, SITES, NULL);
  set_flag(flush, TABLE_FLUSH);
  build_next(b, &slots);
}

const Stage table_stage = {
    .name = "table",
    .purpose = "sum into a block's own copy of a small table",
    .plan = plan_lookups,
    .apply = apply_table,
    .traits = REGROUPS | GROWS | FALLBACK,
    .tidy = USUAL_TIDY,
};

const Stage table_head_stage = {
    .name = "table",
    .plan = plan_heads,
    .apply = apply_table,
    .traits = REGROUPS | GROWS | FALLBACK,
    .tidy = USUAL_TIDY,
};
