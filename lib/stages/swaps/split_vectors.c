// The code generator has no vector atomics. Each element gets its own, unless someone could see the vector
// half updated (stages/swaps/swap_loop.c).
//
//   atomicrmw fadd p, <a, b>   =>   atomicrmw fadd p, a;  atomicrmw fadd p + 1, b
#include "stage/stage.h"

#include "stage/rounding.h"
#include "stage/sums.h"
#include "stages/swaps/swap_loop.h"

typedef struct {
  Value update;
  bool is_whole, rounds_otherwise, needs_size_test;
} SplitPlan;

// The code generator makes a compare-and-swap loop of what fits one swap, and a call to nowhere of the rest.
static bool fits_one_swap(const Facts *facts, Value update) {
  bool has_wide_swap = facts->kernel->target.sm >= 90 && facts->kernel->target.ptx >= 84;
  int size = size_of(facts, LLVMTypeOf(update));
  int widest = has_wide_swap && BACKEND_HAS_WIDE_SWAP ? 16 : 8;
  return size <= widest && (int)LLVMGetAlignment(update) >= size;
}

// The result also runs where the guard fails, so no proof here may have conditions.
static SplitPlan plan_split(Planner *planner, Value inst) {
  Facts *facts = planner->facts;
  Access *access = access_of(facts, inst);
  SplitPlan plan = {inst, fits_one_swap(facts, inst)};
  if (!plan.is_whole || !access || orders_memory(access)) return plan;
  Replacement replacement = LLVMGetAtomicRMWBinOp(inst) == LLVMAtomicRMWBinOpFAdd
                                ? replacing_loop(planner, scalar_type(access->type), access->space)
                                : ROUNDS_ALIKE;
  plan.rounds_otherwise = replacement == ROUNDS_OTHERWISE;
  if (plan.rounds_otherwise) return plan;
  Proof proof = may_tear(facts, access, access->operation, &(Map){0});
  plan.is_whole = !proof.holds || proof.needs;
  plan.needs_size_test = !plan.is_whole && replacement == NEEDS_SIZE_TEST;
  return plan;
}

static void plan_splits(Planner *planner, bool with_size_test) {
  EACH_IN_FUNCTION (inst, planner->facts->function) {
    if (!is_float_atomic(inst) || !is_vector_type(LLVMTypeOf(inst))) continue;
    SplitPlan plan = plan_split(planner, inst);
    if (plan.needs_size_test != with_size_test) continue;
    const char *text = plan.rounds_otherwise
                           ? "kept the vector whole, as separate atomics would round otherwise"
                       : plan.is_whole ? "kept the vector whole, as it could be seen half updated"
                                       : "split the vector into an atomic for each element";
    decide(planner, proved(NULL), inst, arena_copy(planner->arena, &plan, sizeof plan), "%s", text)
        ->only_prepares = plan.is_whole;
  }
}

static void plan_split_vectors(Planner *planner) { plan_splits(planner, false); }
// No size test is added where the guard fails, so there these vectors stay whole.
static void plan_split_with_tests(Planner *planner) { plan_splits(planner, true); }

// ---- The rewrite ----

// Like `model` in all but its operation and operands.
static Value build_variant(Editor *editor, Value model, LLVMAtomicRMWBinOp opcode, Value pointer,
                           Value value) {
  Value atomic = build_atomic(editor->b, model, opcode, pointer, value);
  LLVMSetOrdering(atomic, LLVMGetOrdering(model));
  LLVMSetVolatile(atomic, LLVMGetVolatile(model));
  if (LLVMGetAlignment(model) < LLVMGetAlignment(atomic)) LLVMSetAlignment(atomic, LLVMGetAlignment(model));
  add_sites(editor->arena, atomic, model);
  return atomic;
}

static void apply_split_vector(Editor *editor, void *details) {
  const SplitPlan *plan = details;
  Builder *b = editor->b;
  Value update = plan->update;
  if (plan->is_whole) {
    set_flag(update, INDIVISIBLE);
    return;
  }
  if (plan->needs_size_test) ask_for_size_tests(b->function);
  Type type = LLVMTypeOf(update);
  Value old = LLVMGetPoison(type);
  build_before(b, update);
  for (int i = 0; i < (int)LLVMGetVectorSize(type); i++) {
    Value pointer = build_offset(b, operand(update, 0), const_i64(b, i * float_width(scalar_type(type)) / 8));
    Value value = LLVMBuildExtractElement(b->llvm, operand(update, 1), const_i32(b, i), "");
    Value part = build_variant(editor, update, LLVMGetAtomicRMWBinOp(update), pointer, value);
    if (is_used(update)) old = LLVMBuildInsertElement(b->llvm, old, part, const_i32(b, i), "");
  }
  replace_later(editor, update, old);
}

const Stage split_vectors_stage = {
    .name = "split-vectors",
    .purpose = "split a vector atomic into its elements",
    .plan = plan_split_vectors,
    .apply = apply_split_vector,
    .traits = REQUIRED | ANY_GRAPH,
    .tidy = USUAL_TIDY,
};

const Stage split_with_tests_stage = {
    .name = "split-vectors",
    .plan = plan_split_with_tests,
    .apply = apply_split_vector,
    .traits = ANY_GRAPH | FALLBACK,
    .tidy = USUAL_TIDY,
};
