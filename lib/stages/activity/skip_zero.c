// Tests an addend that is likely to be zero, as behind a maximum or a ReLU. Adding zero changes at most the
// sign of a zero, so leaving it out counts as regrouping a sum.
//
//   atomicrmw fadd p, v   =>   if (v != 0.0) atomicrmw fadd p, v
#include "stage/stage.h"

#include "stage/rounding.h"
#include "stages/activity/activity.h"
#include "target/costs.h"

// Where the function flushes, a comparison takes for zero the denormals that the atomic may keep.
static bool compares_as_it_adds(const Facts *facts, const Access *sum) {
  return !flushes_denormals(facts->function) || float_width(sum->type) == 64 ||
         denormals_of(facts, sum) == FLUSHED;
}

static void plan_skip_zero(Planner *planner) {
  EACH (each, planner->facts->accesses) {
    const Access *access = *each;
    if (is_sum(access) && float_width(access->type) && compares_as_it_adds(planner->facts, access) &&
        chance_of_zero(planner->facts, value_of(access)) >= SKIP_ZERO_PERCENT)
      decide(planner, proved(NULL), access->inst, access->inst, "skipped whenever its addend is zero");
  }
}

// ---- The rewrite ----

static void apply_skip_zero(Editor *editor, void *details) {
  Builder *b = editor->b;
  Value update = details;
  build_before(b, update);
  Value addend = LLVMBuildFreeze(b->llvm, operand(update, 1), "");
  Branches needed =
      build_if(b, LLVMBuildFCmp(b->llvm, LLVMRealUNE, addend, LLVMConstNull(LLVMTypeOf(addend)), ""));
  build_update(b, update, operand(update, 0), addend);
  build_end(b, needed);
  replace_later(editor, update, NULL);
}

const Stage skip_zero_stage = {
    .name = "skip-zero",
    .purpose = "skip an atomic whose addend is often zero",
    .plan = plan_skip_zero,
    .apply = apply_skip_zero,
    .traits = REGROUPS | ANY_GRAPH,
};
