// Turns the accumulations that have no instruction, maxima, minima and indivisible vectors, into loops again.
// A swap that would store the value just seen changes nothing, so it is left out.
//
//   atomicrmw fmax p, v   =>   old = load p;  while (max(old, v) != old && the swap fails) old = what it saw
#include "stage/stage.h"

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
  Builder *b = editor->b;
  Value update = details, pointer = operand(update, 0);
  Type type = LLVMTypeOf(update);
  build_before(b, update);
  Value value = LLVMBuildFreeze(b->llvm, operand(update, 1), "");
  Type bits = LLVMTypeOf(build_as_bits(b, value));
  Value guess = build_load(b, bits, pointer, (int)LLVMGetAlignment(update));
  // Only a value that the cell really held may end the loop with no swap, and a wide load can be torn.
  bool may_skip = !is_vector_type(type);
  if (may_skip) {
    LLVMSetOrdering(guess, LLVMAtomicOrderingMonotonic);
    bridge_copy_scope(guess, update);
  }
  Value seen = build_variable(b, guess);
  Block start = build_do(b);
  Value old = build_get(b, seen);
  Value next = build_as_bits(
      b, build_combine(b, operation_of(update), LLVMBuildBitCast(b->llvm, old, type, ""), value));
  Branches changes =
      build_if(b, may_skip ? build_compare(b, LLVMIntNE, next, old) : LLVMConstInt(b->i1, 1, false));
  Value swap = LLVMBuildAtomicCmpXchg(b->llvm, pointer, old, next, LLVMAtomicOrderingMonotonic,
                                      LLVMAtomicOrderingMonotonic, false);
  bridge_copy_scope(swap, update);
  add_sites(editor->arena, swap, update);
  build_set(b, seen, LLVMBuildExtractValue(b->llvm, swap, 0, ""));
  build_while(b, start, LLVMBuildNot(b->llvm, LLVMBuildExtractValue(b->llvm, swap, 1, ""), ""));
  build_end(b, changes);
  replace_later(editor, update, NULL);
}

const Stage extremes_stage = {
    .name = "swap-loops",
    .plan = plan_lowering,
    .apply = apply_lowering,
    .traits = ANY_GRAPH | FINISHES,
    .tidy = USUAL_TIDY,
};
