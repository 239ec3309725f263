// An index from memory has no bound, so the guard cannot tell its buffer from the others. Its updates then
// pin the seeds' loads and stores between them, and cannot come together. But another thread's plain access
// to the same slot would be a race, so only the thread's own order matters, and the thread can compare its
// own addresses.
//
//   g = take(s[0]);  add(p[key], g);  h = take(s[1]);  add(p[key + 1], h)
//   =>  g = take(s[0]);
//       if (p[key ... key + 1] and s[1] are apart) { h = take(s[1]);  add(p[key], g);  add(p[key + 1], h); }
//       else the same as before
//
// The updates keep their order. Those that they pass commute with them, by a proof or by that comparison; and
// within one base it takes a proof, since there Enzyme leans on a warp's lockstep.
#include "stage/stage.h"

#include "index/index.h"
#include "ir/trip.h"
#include "memory/motion.h"
#include "memory/ownership.h"
#include "target/costs.h"

#include <stdlib.h>

// The bytes from `anchor` + `begin` up to `anchor` + `end`.
typedef struct {
  const Poly *anchor;
  int64_t begin, end;
} Extent;
typedef LIST(Extent) ExtentList;

typedef struct {
  ValueList updates, others; // all the instructions from the first update to the last
  ExtentList updated, passed;
} ScreenPlan;

static bool include(Facts *facts, ExtentList *extents, const Access *access, Value place) {
  int64_t offset = poly_constant_term(access->address.poly);
  if (!access->size || llabs(offset) > INT32_MAX || !can_expand_at(facts, access->address.poly, place))
    return false;
  const Poly *anchor = poly_without_constant(facts->arena, access->address.poly);
  EACH (extent, *extents) {
    if (!poly_equal(extent->anchor, anchor)) continue;
    if (offset < extent->begin) extent->begin = offset;
    if (offset + access->size > extent->end) extent->end = offset + access->size;
    return true;
  }
  PUSH(facts->arena, *extents, (Extent){anchor, offset, offset + access->size});
  return true;
}

static Proof can_pass(Facts *facts, ScreenPlan *plan, Access *update, Access *other) {
  Proof proof = commute(facts, update, other);
  if (proof.holds || update->base == other->base || !is_load_or_store(other) || other->space != IN_GLOBAL)
    return proof;
  Value place = plan->updates.at[0];
  return include(facts, &plan->updated, update, place) && include(facts, &plan->passed, other, place)
             ? proved(needs_union(facts->arena, update->address.needs, other->address.needs))
             : unproved(NULL);
}

static bool is_unbounded(Facts *facts, Access *access) {
  return access->kind == UPDATE && access->space == IN_GLOBAL &&
         (poly_sources(access->address.poly) & FROM_MEMORY) && !has_footprint(facts, access).holds;
}

static bool list_others(Facts *facts, ScreenPlan *plan) {
  for (Value inst = plan->updates.at[0]; inst != plan->updates.at[plan->updates.count - 1];
       inst = LLVMGetNextInstruction(inst)) {
    if (values_contain(&plan->updates, inst)) continue;
    bool can_copy = access_of(facts, inst) ? is_simple_access(access_of(facts, inst)) : bridge_is_pure(inst);
    if (!can_copy || plan->others.count == MAX_SCREENED_SIZE) return false;
    PUSH(facts->arena, plan->others, inst);
  }
  return true;
}

static void try_block(Planner *planner, const AccessList *all) {
  Facts *facts = planner->facts;
  ScreenPlan plan = {0};
  AccessList updates = {0};
  EACH (access, *all) {
    if (updates.count == MAX_SCREENED_UPDATES || !is_unbounded(facts, *access)) continue;
    PUSH(planner->arena, updates, *access);
    PUSH(planner->arena, plan.updates, (*access)->inst);
  }
  if (updates.count < 2 || !list_others(facts, &plan)) return;
  Proof proof = proved(NULL);
  EACH (update, updates)
    for (int i = (*update)->index; i < updates.at[updates.count - 1]->index; i++)
      if (!values_contain(&plan.updates, all->at[i]->inst) &&
          !proof_add(planner->arena, &proof, can_pass(facts, &plan, *update, all->at[i])))
        return;
  int tests = plan.updated.count * plan.passed.count;
  if (!tests || tests > MAX_SCREEN_TESTS || !can_rely_on(planner, proof)) return;
  decide(planner, proof, plan.updates.at[0], arena_copy(planner->arena, &plan, sizeof plan),
         "moved past the loads and stores after it, in threads that find their own addresses apart")
      ->only_prepares = true;
}

static void plan_screen(Planner *planner) {
  EACH (node, planner->facts->cfg.nodes) try_block(planner, &node_facts(planner->facts, *node)->accesses);
}

// ---- The rewrite ----

// Two ranges meet if the last byte of one is less than their joint length past the start of the other.
static Value build_are_apart(Editor *editor, const ScreenPlan *plan) {
  Builder *b = editor->b;
  Value all = LLVMConstAllOnes(b->i1);
  EACH (one, plan->updated)
    EACH (other, plan->passed) {
      Value gap = build_op(b, LLVMSub, expand(editor->expander, one->anchor, b->i64),
                           expand(editor->expander, other->anchor, b->i64));
      all =
          build_op(b, LLVMAnd, all,
                   build_compare_to(b, LLVMIntUGE, build_op_by(b, LLVMAdd, gap, one->end - 1 - other->begin),
                                    one->end - one->begin + other->end - other->begin - 1));
    }
  return LLVMBuildFreeze(b->llvm, all, "");
}

static void apply_screen(Editor *editor, void *details) {
  const ScreenPlan *plan = details;
  Builder *b = editor->b;
  Value first = plan->updates.at[0],
        after = LLVMGetNextInstruction(plan->updates.at[plan->updates.count - 1]);
  ValueList as_it_was = {0};
  for (Value inst = first; inst != after; inst = LLVMGetNextInstruction(inst))
    PUSH(editor->arena, as_it_was, inst);
  build_before(b, first);
  Branches apart = build_if(b, build_are_apart(editor, plan));
  Map moved = {0}, kept = {0}, results = {0};
  copy_instructions(editor->arena, b, &plan->others, &moved);
  copy_instructions(editor->arena, b, &plan->updates, &moved);
  EACH (inst, plan->others)
    if (is_used(*inst)) map_put(editor->arena, &results, *inst, build_variable(b, copy_of(&moved, *inst)));
  build_else(b, apart);
  copy_instructions(editor->arena, b, &as_it_was, &kept);
  EACH (update, plan->updates) set_flag(copy_of(&kept, *update), RARE);
  EACH (inst, plan->others)
    if (map_get(&results, *inst)) build_set(b, map_get(&results, *inst), copy_of(&kept, *inst));
  build_end(b, apart);
  EACH (inst, as_it_was)
    replace_later(editor, *inst, map_get(&results, *inst) ? build_get(b, map_get(&results, *inst)) : NULL);
}

const Stage screen_stage = {
    .name = "screen",
    .purpose = "let a thread compare its own addresses where the guard has no bounds",
    .plan = plan_screen,
    .apply = apply_screen,
    .traits = REGROUPS | GROWS | MINOR,
    .tidy = USUAL_TIDY,
};
