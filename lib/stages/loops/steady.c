// The reverse of `y[i] += ...` in a loop reads the seed, zeroes it and adds it back on every trip. Once the
// slot is in a register, that shows as the sum of two phis: one that is zero after the first trip, and one
// that takes the sum itself. Every later trip adds zero to the first trip's sum. That changes only -0.0,
// which a sum that starts from +0.0 never is.
//
//   a = seed;  b = 0;  do { g = a + b;  f(g);  a = 0;  b = g; } while (c)
//   =>  g = seed + 0;  do f(g) while (c)
#include "stage/stage.h"

typedef struct {
  Value sum;
  const Loop *loop;
} SteadyPlan;

static Value next_value(const Loop *loop, Value phi) {
  return is_op(phi, LLVMPHI) && block_of(phi) == loop->header->block ? incoming_from(phi, loop->latch->block)
                                                                     : NULL;
}

static bool is_steady(const Loop *loop, Value sum) {
  for (int side = 0; side < 2 && is_op(sum, LLVMFAdd); side++) {
    Value spent = next_value(loop, operand(sum, side));
    if (!spent || !is_float_zero(spent) || next_value(loop, operand(sum, !side)) != sum) continue;
    Value start = incoming_from(operand(sum, !side), loop->preheader->block);
    return LLVMIsNull(start) || (LLVMGetFastMathFlags(sum) & LLVMFastMathNoSignedZeros);
  }
  return false;
}

static void plan_steady(Planner *planner) {
  EACH (each, planner->facts->cfg.loops) {
    const Loop *loop = *each;
    if (!loop->preheader || !loop->latch) continue;
    EACH_PHI (phi, loop->header->block) {
      Value sum = next_value(loop, phi);
      if (is_steady(loop, sum) && (operand(sum, 0) == phi || operand(sum, 1) == phi))
        decide(planner, proved(NULL), sum, DETAILS(planner, SteadyPlan, sum, loop),
               "took a seed that every trip puts back for a constant of the loop")
            ->only_prepares = true;
    }
  }
}

// ---- The rewrite ----

static void apply_steady(Editor *editor, void *details) {
  const SteadyPlan *plan = details;
  const Node *preheader = plan->loop->preheader;
  build_before(editor->b, terminator_of(preheader));
  Value first = build_copy(editor->b, plan->sum);
  for (int side = 0; side < 2; side++)
    LLVMSetOperand(first, (unsigned)side, incoming_from(operand(plan->sum, side), preheader->block));
  replace_later(editor, plan->sum, first);
}

const Stage steady_stage = {
    .name = "steady",
    .purpose = "take a seed that every trip puts back for a constant",
    .plan = plan_steady,
    .apply = apply_steady,
    .tidy = "instsimplify",
};
