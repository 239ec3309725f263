//   g = seed;  do { f(g); g = 0; } while (c)   =>   f(seed);  while (c) f(0);
#include "ir/trip.h"
#include "plan/loops.h"
#include "rewrite/rewrites.h"

void apply_peel(Editor *editor, void *details) {
  const PeelPlan *plan = details;
  Builder *b = editor->b;
  Value latch = terminator_of(plan->loop->latch);
  Map copies = {0};
  build_before(b, plan->entry);
  Carried carried = carry_start(editor->arena, b, plan->loop, &copies);
  carry_through_trip(editor->arena, b, &carried, &copies);
  Value goes_on = copy_of(&copies, LLVMGetCondition(latch));
  if (LLVMGetSuccessor(latch, 0) != plan->loop->header->block) goes_on = LLVMBuildNot(b->llvm, goes_on, "");
  carry_into_loop(b, &carried, plan->entry, goes_on);
}
