// A compare-and-swap loop keeps denormals, and the f32 atomic that took its place flushes them in global
// memory. That shows only with a small addend (stage/sums.c), so those go through a loop again.
//
//   atomicrmw fadd p, v   =>   if (|v| >= 2^-101) atomicrmw fadd p, v  else if (v != 0) the loop
//
// The loop swaps only if the slot is small too, so it is rarely more than a load.
#include "stage/stage.h"

#include "stage/rounding.h"
#include "stage/sums.h"
#include "stages/swaps/retry.h"

static void plan_small_addends(Planner *planner) {
  EACH (each, planner->facts->accesses) {
    const Access *access = *each;
    if (is_sum(access) && needs_size_test(planner->facts->function, access->type, access->space))
      decide(planner, proved(NULL), NULL, access->inst,
             "kept a compare-and-swap loop for addends that an atomic could flush")
          ->only_prepares = true;
  }
}

// ---- The rewrite ----

static void apply_size_test(Editor *editor, void *details) {
  Builder *b = editor->b;
  Value update = details;
  build_before(b, update);
  Value addend = LLVMBuildFreeze(b->llvm, operand(update, 1), "");
  Branches is_large = build_if(b, build_size_test(b, addend));
  build_update(b, update, operand(update, 0), addend);
  build_else(b, is_large);
  Branches is_nonzero = build_if(b, build_may_be_nonzero(b, addend));
  build_retries(b, update, addend);
  build_end(b, is_nonzero);
  build_end(b, is_large);
  replace_later(editor, update, NULL);
}

const Stage small_addends_stage = {
    .name = "swap-loops",
    .plan = plan_small_addends,
    .apply = apply_size_test,
    .traits = ANY_GRAPH | FINISHES,
    .tidy = USUAL_TIDY,
};
