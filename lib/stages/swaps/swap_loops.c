// Reads a compare-and-swap loop as the accumulation that it carries out, so that the later stages see one.
// stages/swaps/swap_loop.c has the proofs.
//
//   old = load p;  do seen = cmpxchg p, old, f(old, v) while (it failed)   =>   atomicrmw f p, v
#include "stage/stage.h"

#include "stage/rounding.h"
#include "stage/sums.h"
#include "stages/swaps/swap_loop.h"

typedef struct {
  SwapLoop loop;
  bool is_whole; // its fields must change together
  Replacement replacement;
} SwapPlan;

static void explain(Planner *planner, const Access *swap, SwapVerdict verdict) {
  static const struct {
    const char *name, *text;
  } reasons[] = {
      [ACCUMULATES] = {"swap-loop",
                       "an atomic would round otherwise, or need a run-time test that the options forbid"},
      [SWAP_IS_ORDERED] = {"ordered", "it is volatile or orders other accesses"},
      [OLD_VALUE_IS_USED] = {"result-used", "the old value is used"},
      [NO_ACCUMULATION] = {"swap-loop", "it does something other than retry one sum, maximum or minimum"},
  };
  if (get_metadata(swap->inst, SITES))
    refuse(planner, swap->inst, reasons[verdict].name, "stays a compare-and-swap: %s", reasons[verdict].text);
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

// The loop's sum may have been fused with a product, which an atomic's never is.
static Replacement replacement_for(const Planner *planner, const SwapLoop *loop, Space space) {
  if (loop->operation != SUM) return ROUNDS_ALIKE;
  for (int i = 0; i < loop->count && planner->options->no_reassociate; i++) {
    Value addend = loop->operands[i].value;
    if (is_op(is_op(addend, LLVMFNeg) ? operand(addend, 0) : addend, LLVMFMul)) return ROUNDS_OTHERWISE;
  }
  return replacing_loop(planner, loop->operands[0].type, space);
}

static void plan_swap_loops(Planner *planner) {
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
    if (verdict == ACCUMULATES) plan->replacement = replacement_for(planner, loop, swap->space);
    if (verdict != ACCUMULATES || !can_rely_on(planner, proved(loop->needs)) ||
        plan->replacement == ROUNDS_OTHERWISE) {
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

// ---- The rewrite ----

static Value build_accumulation(Editor *editor, const SwapLoop *loop, Value pointer, Value value) {
  Builder *b = editor->b;
  Operation operation = loop->operation;
  LLVMAtomicRMWBinOp extreme =
      traits_of(operation).is_minimum ? LLVMAtomicRMWBinOpFMin : LLVMAtomicRMWBinOpFMax;
  Value update =
      build_atomic(b, loop->swaps.at[0], operation == SUM ? LLVMAtomicRMWBinOpFAdd : extreme, pointer, value);
  if (selects_by_comparison(operation)) set_number(update, BY_COMPARISON, operation);
  EACH (swap, loop->swaps) add_sites(editor->arena, update, *swap);
  return update;
}

static Value build_operand(Builder *b, Operation operation, Operand from) {
  Value value = from.value;
  if (is_vector_type(LLVMTypeOf(value)))
    value = LLVMBuildExtractElement(b->llvm, value, const_i32(b, from.lane), "");
  if (from.is_negated) value = LLVMBuildFNeg(b->llvm, value, "");
  // These keep an old NaN, so a NaN among the operands would swallow those that are combined with it.
  bool keeps_nan = selects_by_comparison(operation) && !traits_of(operation).passes_over_nan;
  return keeps_nan ? build_combine(b, operation, identity_of(operation, from.type), value) : value;
}

static void build_fields(Editor *editor, const SwapPlan *plan) {
  const SwapLoop *loop = &plan->loop;
  Builder *b = editor->b;
  Type type = loop->operands[0].type;
  Value whole = LLVMGetPoison(LLVMVectorType(type, (unsigned)loop->count));
  for (int i = 0; i < loop->count; i++) {
    if (plan->is_whole) {
      Value value = build_operand(b, loop->operation, loop->operands[i]);
      whole = LLVMBuildInsertElement(b->llvm, whole, value, const_i32(b, i), "");
      continue;
    }
    Value pointer = build_offset(b, loop->pointer, const_i64(b, loop->offset + i * float_width(type) / 8));
    if (loop->stores_nan) {
      Value value = loop->operands[i].value;
      Branches is_nan = build_if(b, LLVMBuildFCmp(b->llvm, LLVMRealUNO, value, value, ""));
      build_atomic(b, loop->swaps.at[0], LLVMAtomicRMWBinOpXchg, pointer, build_as_bits(b, value));
      build_end(b, is_nan);
    }
    build_accumulation(editor, loop, pointer, build_operand(b, loop->operation, loop->operands[i]));
  }
  if (plan->is_whole) set_flag(build_accumulation(editor, loop, loop->pointer, whole), INDIVISIBLE);
}

// Leaves the nodes between unreachable, and returns the jump past them.
static Value bypass(Builder *b, const SwapLoop *loop) {
  Block first = loop->first->block;
  EACH_PHI (phi, loop->exit->block)
    EACH (node, loop->nodes) {
      Value result = incoming_from(phi, (*node)->block);
      if (result && !incoming_from(phi, first)) LLVMAddIncoming(phi, &result, &first, 1);
    }
  Value branch = terminator_of(loop->first);
  build_before(b, branch);
  Value jump = LLVMBuildBr(b->llvm, loop->exit->block);
  LLVMInstructionEraseFromParent(branch);
  return jump;
}

static void apply_swap_loop(Editor *editor, void *details) {
  const SwapPlan *plan = details;
  const SwapLoop *loop = &plan->loop;
  Value jump = bypass(editor->b, loop);
  EACH (inst, loop->hoisted) {
    bridge_move_before(*inst, jump);
    bridge_drop_assumptions(*inst);
  }
  // The updates stand where the swap does, to have its source line.
  Value swap = loop->swaps.at[loop->swaps.count - 1];
  bridge_move_before(swap, jump);
  build_before(editor->b, swap);
  build_fields(editor, plan);
  if (plan->replacement == NEEDS_SIZE_TEST && !plan->is_whole) ask_for_size_tests(editor->b->function);
  EACH (inst, loop->dependent) replace_later(editor, *inst, NULL);
}

const Stage swap_loops_stage = {
    .name = "swap-loops",
    .purpose = "read compare-and-swap loops as sums, maxima and minima",
    .plan = plan_swap_loops,
    .apply = apply_swap_loop,
    .traits = FALLBACK,
    .tidy = "instsimplify",
};
