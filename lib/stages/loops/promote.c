// Keeps a slot whose address does not change in a loop in a register while the loop runs.
//
// If the loop only accumulates into the slot, the operands are summed and added once on the way out. That
// moves updates later, past accesses that they commute with, and needs no ownership. If it also loads or
// stores the slot, the register holds the value itself: then every other access of the loop must stay clear
// of it, and a plain access on every trip shows that no other thread writes it, or with a store, reads it.
//
//   for (...) atomicrmw fadd p, v   =>   sum = -0.0;  for (...) sum += v;  atomicrmw fadd p, sum
//   for (...) *p = f(*p)            =>   r = *p;  for (...) r = f(r);  *p = r
#include "stage/stage.h"

#include "index/index.h"
#include "memory/motion.h"
#include "memory/privacy.h"
#include "target/costs.h"

// One slot lives in a register while the loop runs.
typedef struct {
  const Loop *loop;
  Value entry; // the preheader's jump
  AccessList members;
  bool holds_value; // the slot's own value; otherwise just the sum of the loop's operands
  bool is_certain;  // some member runs on every trip
} PromotePlan;

typedef struct {
  Planner *planner;
  Facts *facts;
  const Loop *loop;
  AccessList all;
  Map claimed; // accesses whose slot has been tried
} Scope;

static bool is_member(const PromotePlan *plan, const Access *access) {
  EACH (member, plan->members)
    if (*member == access) return true;
  return false;
}

// A barrier lets other threads see the slot, so a sum may wait beyond one only if nothing in the kernel
// looks.
static Proof can_stay_in_register(Scope *s, const PromotePlan *plan, Access *acting) {
  bool has_barrier = false;
  EACH (other, s->all) has_barrier |= (*other)->kind == BARRIER;
  Proof proof = proved(NULL);
  if (has_barrier && plan->holds_value) return unproved(NULL);
  EACH (other, *(has_barrier ? &s->facts->accesses : &s->all))
    if (proof.holds && !is_member(plan, *other) && (*other)->kind != BARRIER)
      proof_add(s->facts->arena, &proof, always_commute(s->facts, acting, *other));
  return proof;
}

static void try_slot(Scope *s, Access *first) {
  Facts *facts = s->facts;
  PromotePlan plan = {.loop = s->loop, .entry = terminator_of(s->loop->preheader)};
  bool loads = false, stores = false, updates = false, is_surely_written = false;
  Proof proof = proved(NULL);
  EACH (each, s->all) {
    Access *access = *each;
    if (!is_simple_access(access) || !same_slot(access, first)) continue;
    if (!map_mark(facts->arena, &s->claimed, access)) return;
    if (access->kind == UPDATE && first->kind == UPDATE &&
        (access->operation != first->operation || !bridge_same_operation(access->inst, first->inst)))
      return;
    PUSH(facts->arena, plan.members, access);
    loads |= access->kind == LOAD;
    stores |= access->kind == STORE;
    updates |= access->kind == UPDATE;
    bool is_certain = runs_every_trip(s->loop, access->node);
    plan.is_certain |= is_certain;
    is_surely_written |= is_certain && access->kind == STORE;
    proof_add(facts->arena, &proof, proved(access->address.needs));
  }
  plan.holds_value = loads || stores;
  bool writes = stores || updates;
  if (plan.holds_value && !(writes ? is_surely_written : plan.is_certain)) return;
  if (plan.holds_value && updates && is_concurrent(facts, first)) return;
  EACH (member, plan.members)
    if (plan.holds_value && updates && !proof_add(facts->arena, &proof, owns_within_base(facts, *member)))
      return;
  // Each has its own scopes and promises. Together they run wherever one does.
  EACH (member, plan.members) {
    Access acting = **member;
    if (plan.holds_value) acting.kind = writes ? STORE : LOAD;
    acting.node = s->loop->preheader;
    acting.exact = acting.footprint = (Lazy){0};
    if (!proof_add(facts->arena, &proof, can_stay_in_register(s, &plan, &acting))) return;
  }
  if (!can_rely_on(s->planner, proof)) return;
  Decision *decision = decide(s->planner, proof, NULL, arena_copy(facts->arena, &plan, sizeof plan),
                              plan.holds_value ? "kept the slot in a register across the loop"
                                               : "summed in a register across the loop");
  EACH (member, plan.members) PUSH(facts->arena, decision->subjects, (*member)->inst);
  decision->only_prepares = !writes;
  decision->ends_contention = plan.holds_value;
}

static bool has_own_exits(const Loop *loop) {
  EACH (exit, loop->exits)
    EACH (from, (*exit)->predecessors)
      if (!loop_contains(loop, *from)) return false;
  return loop->exits.count > 0;
}

// Outer loops come first, so a slot goes as far out as it can in one step. Other loops wait for the next
// round, since their proofs could rest on accesses that have moved.
static void plan_promote(Planner *planner) {
  Facts *facts = planner->facts;
  EACH (loop, facts->cfg.loops) {
    if (!(*loop)->preheader || !has_own_exits(*loop)) continue;
    Scope scope = {planner, facts, *loop, accesses_in(facts, *loop), {0}};
    int before = planner->decisions.count;
    EACH (each, scope.all) {
      Access *access = *each;
      if (!is_simple_access(access) || !is_of_floats(access) || map_get(&scope.claimed, access)) continue;
      if (planner->decisions.count - before >= MAX_PROMOTED_SLOTS || out_of_budget(facts)) break;
      if (!poly_changes_in(access->address.poly, *loop) &&
          can_expand_at(facts, access->address.poly, terminator_of((*loop)->preheader)))
        try_slot(&scope, access);
    }
    if (planner->decisions.count > before) return;
  }
}

// ---- The rewrite ----

static void use_variable(Editor *editor, const Access *member, Value variable) {
  Builder *b = editor->b;
  Value loaded = NULL;
  build_before(b, member->inst);
  if (member->kind == LOAD) loaded = build_get(b, variable);
  if (member->kind == STORE) build_set(b, variable, value_of(member));
  if (member->kind == UPDATE) {
    Value sum = build_combine(b, member->operation, build_get(b, variable), value_of(member));
    // The order is free, so the sum may be fused with the product that feeds it.
    if (is_op(sum, LLVMFAdd) && LLVMIsAInstruction(sum))
      LLVMSetFastMathFlags(sum, LLVMFastMathAllowContract | LLVMFastMathAllowReassoc);
    build_set(b, variable, sum);
  }
  replace_later(editor, member->inst, loaded);
}

static void apply_promote(Editor *editor, void *details) {
  const PromotePlan *plan = details;
  Builder *b = editor->b;
  const Access *first = plan->members.at[0];
  int alignment = first->size;
  bool writes = false;
  build_before(b, plan->entry);
  Value pointer = expand(editor->expander, first->address.poly, LLVMTypeOf(first->pointer));
  EACH (member, plan->members) {
    alignment = min_int(alignment, (int)LLVMGetAlignment((*member)->inst));
    writes |= (*member)->kind != LOAD;
    if (!plan->holds_value) add_sites(editor->arena, first->inst, (*member)->inst);
  }
  Value variable = build_variable(b, plan->holds_value ? build_load(b, first->type, pointer, alignment)
                                                       : identity_of(first->operation, first->type));
  EACH (member, plan->members) use_variable(editor, *member, variable);
  EACH (exit, plan->loop->exits) {
    if (!writes) break;
    build_before(b, first_after_phis((*exit)->block));
    if (plan->holds_value)
      build_store(b, build_get(b, variable), pointer, alignment);
    else
      (plan->is_certain ? build_update : build_update_if_needed)(b, first->inst, pointer,
                                                                 build_get(b, variable));
  }
}

const Stage promote_stage = {
    .name = "promote",
    .purpose = "keep a slot in a register across a loop",
    .plan = plan_promote,
    .apply = apply_promote,
    .traits = REGROUPS | GROWS | FALLBACK,
    .tidy = "instsimplify",
};
