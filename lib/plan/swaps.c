// Which compare-and-swap loops become atomics, which vector atomics become scalar ones, and which atomics
// end as loops again. analysis/swap_loop.c has the proofs.
#include "plan/swaps.h"

// The hardware's sum flushes a float's denormals, and a loop's does not.
static bool would_flush(const Planner *planner, Type type, Space space) {
  return planner->options->no_reassociate && float_width(scalar_type(type)) == 32 && space != IN_SHARED;
}

static void explain(Planner *planner, const Access *swap, SwapVerdict verdict) {
  static const struct {
    const char *name, *text;
  } reasons[] = {
      [ACCUMULATES] = {"swap-loop",
                       "an atomic would flush denormals or need a run-time test, which the options forbid"},
      [SWAP_IS_ORDERED] = {"ordered", "it is volatile or orders other accesses"},
      [OLD_VALUE_IS_USED] = {"result-used", "the old value is used"},
      [NO_ACCUMULATION] = {"swap-loop", "it does something other than retry one sum, maximum or minimum"},
  };
  if (get_metadata(swap->inst, SITES))
    refuse(planner, swap->inst, reasons[verdict].name, "stays a compare-and-swap: %s", reasons[verdict].text)
        ->is_contended = lanes_share(swap);
}

static void decide_loop(Planner *planner, SwapPlan *plan, const Map *converted) {
  const SwapLoop *loop = &plan->loop;
  Access *swap = access_of(planner->facts, loop->swaps.at[loop->swaps.count - 1]);
  Proof proof = proved(loop->needs), split = proof;
  const char *text = loop->operation == SUM ? "read the compare-and-swap loop as a sum"
                                            : "read the compare-and-swap loop as a maximum or minimum";
  if (loop->count > 1) {
    proof_add(planner->arena, &split, may_tear(planner->facts, swap, loop->operation, converted));
    plan->is_whole = !can_rely_on(planner, split);
    text = plan->is_whole
               ? arena_format(planner->arena, "%s of %d fields, kept whole as %s", text, loop->count,
                              split.holds ? "the guard has no room for the tests" : split.obstacle)
               : arena_format(planner->arena, "%s of %d separate fields", text, loop->count);
  }
  decide(planner, plan->is_whole ? proof : split, NULL, plan, "%s", text)->subjects = loop->swaps;
}

void plan_swap_loops(Planner *planner) {
  Facts *facts = planner->facts;
  LIST(SwapPlan *) plans = {0};
  Map converted = {0};
  // Backwards, so that a loop is met before a first attempt that was peeled from it.
  for (int i = facts->accesses.count - 1; i >= 0; i--) {
    const Access *swap = facts->accesses.at[i];
    if (!is_op(swap->inst, LLVMAtomicCmpXchg) || swap->space == IN_LOCAL || map_get(&converted, swap->inst))
      continue;
    SwapPlan *plan = NEW(planner->arena, SwapPlan);
    SwapLoop *loop = &plan->loop;
    SwapVerdict verdict = read_swap_loop(facts, swap, loop);
    if (verdict != ACCUMULATES || !can_rely_on(planner, proved(loop->needs)) ||
        (loop->operation == SUM && would_flush(planner, loop->operands[0].type, swap->space))) {
      explain(planner, swap, verdict);
      continue;
    }
    bool overlaps = map_get(&converted, loop->first);
    EACH (node, loop->nodes) overlaps |= map_get(&converted, *node) != NULL;
    EACH (inst, loop->dependent) overlaps |= map_get(&converted, *inst) != NULL;
    if (overlaps) continue;
    map_mark(planner->arena, &converted, loop->first);
    EACH (node, loop->nodes) map_mark(planner->arena, &converted, *node);
    EACH (inst, loop->dependent) map_put(planner->arena, &converted, *inst, &loop->operation);
    PUSH(planner->arena, plans, plan);
  }
  EACH (plan, plans) decide_loop(planner, *plan, &converted);
}

void plan_subtractions(Planner *planner) {
  EACH (each, planner->facts->accesses) {
    Value inst = (*each)->inst;
    if (is_float_atomic(inst) && LLVMGetAtomicRMWBinOp(inst) == LLVMAtomicRMWBinOpFSub &&
        !LLVMGetVolatile(inst) && !would_flush(planner, LLVMTypeOf(inst), (*each)->space))
      decide(planner, proved(NULL), inst, inst,
             "added the negation, since no instruction subtracts atomically");
  }
}

// The code generator makes a compare-and-swap loop of what fits one swap, and a call to nowhere of the rest.
static bool fits_one_swap(const Facts *facts, Value update) {
  bool has_wide_swap = facts->kernel->target.sm >= 90 && facts->kernel->target.ptx >= 84;
  int size = size_of(facts, LLVMTypeOf(update));
  int widest = has_wide_swap && LLVM_VERSION_MAJOR >= 22 ? 16 : 8;
  return size <= widest && (int)LLVMGetAlignment(update) >= size;
}

// The result also runs where the guard fails, so no proof here may have conditions.
void plan_split_vectors(Planner *planner) {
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

// No instruction takes a float's maximum. LLVM's own loop for one swaps even when nothing would change.
void plan_lowering(Planner *planner) {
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
