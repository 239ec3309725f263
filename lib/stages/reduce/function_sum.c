// Sums across the warp in a device function whose callers are unknown. It assumes nothing of the threads or
// the arguments: a full warp that has one address, outside the stack, makes one update. The warp's barriers
// keep that update in its place among each lane's own accesses.
//
//   atomicrmw fadd p, v
//   =>  if (all 32 lanes are here with one p) { s = the sum of v;  lane 0: atomicrmw fadd p, s }
//       else atomicrmw fadd p, v
//
// It runs only on request. Even the smallest function then takes 35 registers in place of 24, no directive
// can bound a function, and a caller whose launch bounds allow fewer no longer links.
#include "stage/stage.h"

#include "stages/reduce/combine.h"
#include "target/costs.h"

static void plan_function_sums(Planner *planner) {
  Facts *facts = planner->facts;
  if (!planner->options->sum_in_functions || facts->kernel->is_launched || !has_warp_instructions(facts))
    return;
  EACH (each, facts->accesses) {
    Access *access = *each;
    if (!is_sum(access) || !float_width(access->type) || planner->decisions.count == MAX_SUMMED_GROUPS)
      continue;
    decide(planner, proved(NULL), access->inst, access,
           "summed across the warp, where all its lanes have one address")
        ->ends_contention = true;
  }
}

// ---- The rewrite ----

static void apply_function_sum(Editor *editor, void *details) {
  const Access *update = details;
  Builder *b = editor->b;
  build_before(b, update->inst);
  Warp warp = build_active_warp(b);
  Branches is_full = build_if(b, build_compare_to(b, LLVMIntEQ, warp.mask, -1));
  warp.mask = const_i32(b, -1);
  build_if(b, build_all_equal(&warp, build_as_number(b, update->pointer, b->i64)));
  // All threads know their own stacks by the same addresses.
  Value generic = LLVMBuildPointerCast(b->llvm, update->pointer, b->pointer, "");
  build_if(b, LLVMBuildNot(b->llvm, CALL(b, "llvm.nvvm.isspacep.local", b->i1, generic), ""));
  build_warp_barrier(&warp);
  Value addend = LLVMBuildFreeze(b->llvm, value_of(update), "");
  Value total = build_transposed_sum(&warp, SUM, &addend, 1, WARP_SIZE);
  Branches is_first = build_if(b, build_compare_to(b, LLVMIntEQ, warp.lane, 0));
  build_update(b, update->inst, update->pointer, total);
  build_end(b, is_first);
  build_warp_barrier(&warp);
  Jump done = build_jump(b);
  build_end(b, is_full);
  build_update(b, update->inst, update->pointer, value_of(update));
  build_label(b, &done, 1);
  replace_later(editor, update->inst, NULL);
}

const Stage function_sum_stage = {
    .name = "warp-sum",
    .plan = plan_function_sums,
    .apply = apply_function_sum,
    .traits = REGROUPS | ANY_CALLER,
    .tidy = USUAL_TIDY,
};
