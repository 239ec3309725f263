//   for (k = 0; k < n; k++) forward(k);  g = *seed;  for (k = n - 1; k >= 0; k--) reverse(k, g);
//   =>  g = *seed;  for (k = 0; k < n; k++) forward(k), reverse(k, g);
#include "ir/trip.h"
#include "plan/loops.h"
#include "rewrite/rewrites.h"

void apply_fuse(Editor *editor, void *details) {
  const FusePlan *plan = details;
  Builder *b = editor->b;
  Map copies = {0}, given = {0};
  // What is mapped is not copied, and no copy is left that uses it once the leaves are replaced.
  EACH (inst, plan->unneeded)
    map_put(editor->arena, &copies, *inst, is_used(*inst) ? LLVMGetPoison(LLVMTypeOf(*inst)) : *inst);
  build_before(b, plan->first_entry);
  copy_instructions(editor->arena, b, &plan->early, &copies);
  Carried carried = carry_start(editor->arena, b, plan->second, &copies);
  build_before(b, terminator_of(plan->first->latch));
  carry_through_trip(editor->arena, b, &carried, &copies);
  EACH (atom, plan->copied) map_put(editor->arena, &given, *atom, copy_of(&copies, (*atom)->value));
  editor->expander->given = &given;
  EACH (leaf, plan->leaves) {
    Value user = copy_of(&copies, leaf->user);
    build_before(b, user);
    LLVMSetOperand(user, (unsigned)leaf->operand,
                   expand(editor->expander, leaf->poly, LLVMTypeOf(operand(user, leaf->operand))));
  }
  editor->expander->given = NULL;
  carry_into_loop(b, &carried, plan->second_entry, LLVMConstNull(b->i1));
}
