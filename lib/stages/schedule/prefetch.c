// A loop that sums across the warp ends each trip with a chain of shuffles, and starts the next by waiting
// for its loads. Loading a trip ahead overlaps the two. The last trip loads its own addresses again, so no
// address is touched that was not before, and the loads must commute with everything in the loop.
//
//   for (k = 0; k <= last; k++) f(p[k]);
//   =>  v = p[0];  for (k = 0; k <= last; k++) { f(v); v = p[min(k + 1, last)]; }
#include "stage/stage.h"

#include "index/index.h"
#include "index/induction.h"
#include "memory/motion.h"
#include "memory/sharing.h"
#include "target/costs.h"

// Each trip loads what the next one will use.
typedef struct {
  const Access *load;
  Value entry, latch;
  const Poly *first, *stride; // its address on the first trip, and the bytes from one trip's to the next
  bool is_covered;            // the guard has its footprint, which the new loads' own would overstate
} PrefetchPlan;

static bool is_worth_it(const Loop *loop, const AccessList *all) {
  int summed = 0, registers = 0;
  EACH (each, *all) {
    const Access *access = *each;
    if (!access->base) return false;
    summed += access->kind == UPDATE && lanes_share(access);
    if (access->kind == LOAD && runs_every_trip(loop, access->node)) registers += (access->size + 3) / 4;
  }
  return summed >= MAX_SUMMED_SLOTS / 2 && registers <= MAX_PREFETCHED_REGISTERS;
}

static void try_load(Planner *planner, const Loop *loop, const AccessList *all, Access *load) {
  Facts *facts = planner->facts;
  Arena *arena = planner->arena;
  const Atom *counter = counter_of(facts, loop);
  PrefetchPlan plan = {load, terminator_of(loop->preheader), terminator_of(loop->latch)};
  plan.stride = along_loop(facts, load, loop).stride;
  plan.first = poly_sub(arena, load->address.poly, poly_mul(arena, plan.stride, poly_atom(arena, counter)));
  if (!can_expand_at(facts, plan.first, plan.entry) || !can_expand_at(facts, plan.stride, plan.entry)) return;
  Proof proof = commutes_with_all(facts, load, all, true);
  proof_add(arena, &proof, proved(load->address.needs));
  // The footprint is in the proof if that asked for it. A base from memory may come back as another atom.
  plan.is_covered = load->footprint.is_known && load->footprint.proof.holds &&
                    load->base->kind != ATOM_CELL && load->base->kind != ATOM_CHOICE;
  if (plan.is_covered) proof_add(arena, &proof, load->footprint.proof);
  if (can_rely_on(planner, proof))
    decide(planner, proof, load->inst, arena_copy(arena, &plan, sizeof plan), "loaded a trip ahead")
        ->only_prepares = true;
}

static void plan_prefetch(Planner *planner) {
  EACH (loop, planner->facts->cfg.loops) {
    if (!(*loop)->is_innermost || !loop_is_simple(*loop)) continue;
    AccessList all = accesses_in(planner->facts, *loop);
    if (!is_worth_it(*loop, &all)) continue;
    EACH (access, all)
      if ((*access)->kind == LOAD && (*access)->space == IN_GLOBAL && runs_every_trip(*loop, (*access)->node))
        try_load(planner, *loop, &all, *access);
  }
}

// ---- The rewrite ----

static Value build_ahead(Builder *b, const PrefetchPlan *plan, Value pointer) {
  Value load = build_load(b, plan->load->type, pointer, (int)LLVMGetAlignment(plan->load->inst));
  if (plan->is_covered) set_flag(load, WITHIN_FOOTPRINT);
  return load;
}

static void apply_prefetch(Editor *editor, void *details) {
  const PrefetchPlan *plan = details;
  Builder *b = editor->b;
  const Access *load = plan->load;
  build_before(b, plan->entry);
  Value first = expand(editor->expander, plan->first, LLVMTypeOf(load->pointer));
  Value variable = build_variable(b, build_ahead(b, plan, first));
  build_before(b, load->inst);
  replace_later(editor, load->inst, build_get(b, variable));
  // On the last trip nothing uses the value, but the branch that skips the load would keep it from
  // overlapping.
  build_before(b, plan->latch);
  Value stride = expand(editor->expander, plan->stride, b->i64), none = const_i64(b, 0);
  bool goes_on = LLVMGetSuccessor(plan->latch, 0) == load->node->loop->header->block;
  Value step =
      build_select(b, LLVMGetCondition(plan->latch), goes_on ? stride : none, goes_on ? none : stride);
  build_set(b, variable, build_ahead(b, plan, build_offset(b, load->pointer, step)));
}

const Stage prefetch_stage = {
    .name = "prefetch",
    .purpose = "load a trip ahead in loops that sum across the warp",
    .plan = plan_prefetch,
    .apply = apply_prefetch,
    .traits = GROWS | MINOR,
    .tidy = USUAL_TIDY,
};
