// Turns the accumulations that have no instruction, maxima, minima and indivisible vectors, into loops again.
// A swap that would store the value just seen changes nothing, so it is left out.
//
//   atomicrmw fmax p, v   =>   old = load p;  while (max(old, v) != old && the swap fails) old = what it saw
#include "stage/stage.h"

#include "stages/swaps/retry.h"

// No instruction takes a float's maximum. LLVM's own loop for one swaps even when nothing would change.
static void plan_lowering(Planner *planner) {
  EACH_IN_FUNCTION (inst, planner->facts->function) {
    if (!is_float_atomic(inst)) continue;
    const Access *access = access_of(planner->facts, inst);
    bool is_whole = get_metadata(inst, INDIVISIBLE), is_update = access && access->kind == UPDATE;
    if (get_metadata(inst, BY_COMPARISON) || (is_update && (is_whole || access->operation != SUM)))
      decide(planner, proved(NULL), inst, inst,
             is_whole ? "left one compare-and-swap loop"
                      : "made a loop that swaps only if the value would change")
          ->only_prepares = is_whole;
  }
}

// ---- The rewrite ----

static void apply_lowering(Editor *editor, void *details) {
  Value update = details;
  build_before(editor->b, update);
  Value value = LLVMBuildFreeze(editor->b->llvm, operand(update, 1), "");
  add_sites(editor->arena, build_retries(editor->b, update, value), update);
  replace_later(editor, update, NULL);
}

const Stage extremes_stage = {
    .name = "swap-loops",
    .plan = plan_lowering,
    .apply = apply_lowering,
    .traits = ANY_GRAPH | FINISHES,
    .tidy = USUAL_TIDY,
};
