//   for (k = 0; k <= last; k++) f(p[k]);
//   =>  v = p[0];  for (k = 0; k <= last; k++) { f(v); v = p[min(k + 1, last)]; }
#include "plan/loops.h"
#include "rewrite/rewrites.h"

static Value build_load_from(Editor *editor, const Access *load, const Poly *address) {
  Value pointer = expand(editor->expander, address, LLVMTypeOf(load->pointer));
  return build_load(editor->b, load->type, pointer, (int)LLVMGetAlignment(load->inst));
}

void apply_prefetch(Editor *editor, void *details) {
  const PrefetchPlan *plan = details;
  Builder *b = editor->b;
  build_before(b, plan->entry);
  Value variable = build_variable(b, build_load_from(editor, plan->load, plan->first));
  build_before(b, plan->load->inst);
  replace_later(editor, plan->load->inst, build_get(b, variable));
  build_before(b, plan->latch);
  build_set(b, variable, build_load_from(editor, plan->load, plan->next));
}
