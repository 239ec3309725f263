// The code generator has no vector atomics. Each element gets its own, unless someone could see the vector
// half updated (stages/swaps/swap_loop.c).
//
//   atomicrmw fadd p, <a, b>   =>   atomicrmw fadd p, a;  atomicrmw fadd p + 1, b
#include "stage/stage.h"

#include "stages/swaps/swap_loop.h"

typedef struct {
  Value update;
  bool is_whole;
} SplitPlan;

// The code generator makes a compare-and-swap loop of what fits one swap, and a call to nowhere of the rest.
static bool fits_one_swap(const Facts *facts, Value update) {
  bool has_wide_swap = facts->kernel->target.sm >= 90 && facts->kernel->target.ptx >= 84;
  int size = size_of(facts, LLVMTypeOf(update));
  int widest = has_wide_swap && LLVM_VERSION_MAJOR >= 22 ? 16 : 8;
  return size <= widest && (int)LLVMGetAlignment(update) >= size;
}

// The result also runs where the guard fails, so no proof here may have conditions.
static void plan_split_vectors(Planner *planner) {
  Facts *facts = planner->facts;
  EACH_IN_FUNCTION (inst, facts->function) {
    if (!is_op(inst, LLVMAtomicRMW) || !is_vector_type(LLVMTypeOf(inst)) || !is_float_atomic(inst)) continue;
    Access *access = access_of(facts, inst);
    bool is_whole = fits_one_swap(facts, inst);
    if (is_whole && access && access->kind < SYNCHRONISING &&
        !would_flush(planner, LLVMTypeOf(inst), access->space)) {
      Proof proof = may_tear(facts, access, access->operation, &(Map){0});
      is_whole = !proof.holds || proof.needs;
    }
    decide(planner, proved(NULL), inst, DETAILS(planner, SplitPlan, inst, is_whole),
           is_whole ? "kept the vector whole, as it could be seen half updated"
                    : "split the vector into an atomic for each element")
        ->only_prepares = is_whole;
  }
}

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
