// A kernel over many arrays laid end to end computes k * n + i for each, and keeps every index in registers
// until its last use. Written as one pointer of the thread plus an offset that is the same for all threads,
// the addresses cost ptxas only uniform registers. The polynomial is the address, so nothing else changes.
//
//   p[3 * n + i], p[4 * n + i]   =>   q = p + i;  q[3 * n], q[4 * n]
#include "stage/stage.h"

#include "index/index.h"
#include "target/costs.h"

// The access's address is `own`, a pointer, plus the FIXED `offset`.
typedef struct {
  Value inst;
  const Poly *own, *offset;
  bool is_computed_afresh; // a load has the same address, which is not to stay in registers until here
} RebasePlan;

static bool plan_access(Facts *facts, const Access *access, RebasePlan *plan) {
  if (!is_simple_access(access) || !access->base || access->space != IN_GLOBAL ||
      !can_expand_at(facts, access->address.poly, access->inst))
    return false;
  const Poly *offset = poly_sub(facts->arena, access->address.poly, poly_atom(facts->arena, access->base));
  offset = poly_steady_part(facts->arena, offset, FIXED);
  *plan = (RebasePlan){access->inst, poly_sub(facts->arena, access->address.poly, offset), offset};
  return offset && poly_content(offset) && poly_varies(plan->own) == PER_THREAD;
}

static void plan_rebase(Planner *planner) {
  Facts *facts = planner->facts;
  EACH (node, facts->cfg.nodes) {
    const AccessList *all = &node_facts(facts, *node)->accesses;
    // In a loop the offsets would be hoisted, into the very registers that this is meant to save.
    if (all->count < LEAST_REBASED_OFFSETS || (*node)->loop) continue;
    Map offsets = {0}, loaded = {0};
    Proof proof = proved(NULL);
    LIST(RebasePlan) plans = {0};
    EACH (access, *all) {
      RebasePlan plan;
      if (!plan_access(facts, *access, &plan)) continue;
      hash_chain(planner->arena, &offsets, poly_hash(poly_without_constant(planner->arena, plan.offset)));
      proof_add(planner->arena, &proof, proved((*access)->address.needs));
      size_t before = loaded.count;
      if ((*access)->kind != UPDATE) hash_chain(planner->arena, &loaded, poly_hash((*access)->address.poly));
      plan.is_computed_afresh = (*access)->kind == STORE && loaded.count == before;
      PUSH(planner->arena, plans, plan);
    }
    if (offsets.count < LEAST_REBASED_OFFSETS || !can_rely_on(planner, proof)) continue;
    EACH (plan, plans)
      decide(planner, plan == plans.at ? proof : proved(NULL), NULL, plan,
             "wrote addresses as one pointer plus offsets that all threads share")
          ->only_prepares = true;
  }
}

// ---- The rewrite ----

static void apply_rebase(Editor *editor, void *details) {
  const RebasePlan *plan = details;
  Builder *b = editor->b;
  int index = is_op(plan->inst, LLVMStore);
  int64_t constant = poly_constant_term(plan->offset);
  build_before(b, plan->inst);
  Value pointer = expand(editor->expander, plan->own, LLVMTypeOf(operand(plan->inst, index)));
  if (plan->is_computed_afresh)
    pointer = build_offset(
        b, pointer,
        LLVMBuildZExt(b->llvm, build_hidden_zero(b, build_register_of_own(b, THREAD_ID)), b->i64, ""));
  pointer = build_offset(
      b, pointer, expand(editor->expander, poly_without_constant(editor->arena, plan->offset), b->i64));
  LLVMSetOperand(plan->inst, (unsigned)index, build_offset(b, pointer, const_i64(b, constant)));
}

const Stage rebase_stage = {
    .name = "rebase",
    .purpose = "share one pointer among accesses at uniform offsets",
    .plan = plan_rebase,
    .apply = apply_rebase,
    .traits = MINOR,
    .tidy = USUAL_TIDY,
};
