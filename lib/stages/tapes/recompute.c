// Finds the tapes whose values can be computed again where they are read.
//
// 1. Every store writes f(offset), for one cheap f (formula.c).
// 2. Every load reads what a store wrote (stages/tapes/tape_written.c). So the thread has evaluated f there
//    before, and doing it again touches no new address and divides by no new zero.
// 3. No write of the kernel, by any thread, reaches the memory that f reads, unless to fill a tile
//    beforehand.
//
//   tape = malloc(4 * n);
//   for (k = 0; k < n; k++) tape[k] = x[i * n + k];      for (k = 0; k < n; k++) ;
//   for (k = n; k--;) use(tape[k]);                 =>   for (k = n; k--;) use(x[i * n + k]);
//   free(tape);
#include "stage/stage.h"

#include "stage/advice.h"
#include "stages/tapes/formula.h"
#include "stages/tapes/source.h"

typedef struct {
  Value load;
  const Formula *formula;
} Recomputation;

typedef struct {
  const Tape *tape;
  LIST(Recomputation) loads;
  int stores;
} RecomputePlan;

static bool is_element(Facts *facts, Access *access, Type type) {
  return access->type == type && access->size &&
         poly_divide_exactly(facts->arena, tape_offset(facts, access).poly,
                             poly_constant(facts->arena, access->size));
}

// Sorts the tape's accesses into loads and stores of elements, and the fills and copies of new allocations.
static Proof sort_accesses(Contents *c) {
  Facts *facts = c->facts;
  Proof irregular = unproved("it is not used as an array of one type");
  Type type = NULL;
  EACH (user, c->tape->users) {
    if (!node_of(facts, *user) || !access_of(facts, *user)) return irregular;
    if (LLVMIsAMemIntrinsic(*user) && !is_in_tape(c->tape, operand(*user, 0))) return irregular;
    if (is_op(*user, LLVMLoad)) type = LLVMTypeOf(*user);
  }
  EACH (pointer, c->tape->pointers)
    if (is_op(*pointer, LLVMSelect)) return irregular;
  EACH (next, facts->accesses) {
    Access *access = *next;
    if (!is_in_tape(c->tape, access->pointer) || is_free_call(access->inst)) continue;
    if (access->kind == BULK_READ && LLVMIsAMemIntrinsic(access->inst)) continue;
    if (access->kind == LOAD && is_element(facts, access, type))
      PUSH(facts->arena, c->loads, access);
    else if (access->kind == STORE && is_element(facts, access, type))
      PUSH(facts->arena, c->stores, access);
    else if ((access->kind != STORE && access->kind != BULK_WRITE) ||
             (type && !is_in_own_allocation_block(access)))
      return irregular;
  }
  return proved(NULL);
}

static Proof plan_tape(Contents *c, RecomputePlan *plan) {
  Facts *facts = c->facts;
  Proof proof = sort_accesses(c);
  if (!proof.holds || !c->loads.count) return proof;
  plan->stores = c->stores.count;
  if (!find_contents(c)) return c->proof;
  EACH (source, c->sources)
    if (!proof_add(facts->arena, &proof, stays_as_loaded(facts, *source))) return proof;
  if (!proof_add(facts->arena, &proof, tape_is_written(facts, c->tape, &c->stores, &c->loads))) return proof;
  EACH (load, c->loads)
    PUSH(facts->arena, plan->loads, (Recomputation){(*load)->inst, contents_at(c, *load)});
  proof_add(facts->arena, &proof, c->proof);
  return proof;
}

static void plan_recompute(Planner *planner) {
  TapeList tapes = find_tapes(planner->facts);
  EACH (tape, tapes) {
    if ((*tape)->escapes || (*tape)->may_be_on_stack || (*tape)->is_held || is_rare(*tape)) continue;
    Contents contents = {planner->facts, *tape};
    RecomputePlan *plan = DETAILS(planner, RecomputePlan, *tape);
    Proof proof = plan_tape(&contents, plan);
    if (can_rely_on(planner, proof))
      decide(planner, proof,
             contents.sources.count ? contents.sources.at[0]->inst : (*tape)->allocations.at[0], plan,
             "computed again in the reverse pass, so its tape and its malloc are gone");
    else
      refuse(planner, (*tape)->allocations.at[0], "tape-needed", "a tape is not recomputed: %s%s",
             proof.holds ? "that needs a run-time test" : proof.obstacle,
             proof.holds ? how_to_do_without_tests(planner) : "");
  }
  // One tape may hold another's index, so the next round has the last word.
  if (planner->decisions.count) planner->refusals.count = 0;
}

// ---- The rewrite ----

// One of several stores may have done without a part of the index, as a peeled trip does without the stride.
static Value build_formula(Editor *editor, const RecomputePlan *plan, const Formula *formula) {
  if (formula->index)
    return (plan->stores > 1 ? expand_frozen : expand)(editor->expander, formula->index,
                                                       LLVMTypeOf(formula->value));
  if (!formula->operands.count) return formula->value;
  ValueList inputs = {0};
  EACH (part, formula->operands)
    PUSH(editor->arena, inputs, *part ? build_formula(editor, plan, *part) : NULL);
  Value copy = build_copy(editor->b, formula->value);
  for (int i = 0; i < inputs.count; i++)
    if (inputs.at[i]) LLVMSetOperand(copy, (unsigned)i, inputs.at[i]);
  // They held for the store that the formula was taken from, and perhaps for no other.
  bridge_drop_assumptions(copy);
  // Where only its scope kept it from the writes, it has no footprint to do that now.
  if (get_metadata(formula->value, OWN_SCOPES)) set_flag(copy, NEVER_WRITTEN);
  return copy;
}

static void apply_recompute(Editor *editor, void *details) {
  const RecomputePlan *plan = details;
  EACH (user, plan->tape->users) replace_later(editor, *user, NULL);
  EACH (pointer, plan->tape->pointers) replace_later(editor, *pointer, NULL);
  EACH (one, plan->loads) {
    build_before(editor->b, one->load);
    replace_later(editor, one->load, build_formula(editor, plan, one->formula));
  }
}

const Stage recompute_stage = {
    .name = "recompute",
    .purpose = "compute values again in place of saving them on a tape",
    .plan = plan_recompute,
    .apply = apply_recompute,
    .traits = FALLBACK,
    .tidy = "adce,simplifycfg,instsimplify",
};
