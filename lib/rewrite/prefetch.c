//   for (k = 0; k <= last; k++) f(p[k]);
//   =>  v = p[0];  for (k = 0; k <= last; k++) { f(v); v = p[min(k + 1, last)]; }
#include "plan/loops.h"
#include "rewrite/rewrites.h"

void apply_prefetch(Editor *editor, void *details) {
  const PrefetchPlan *plan = details;
  Builder *b = editor->b;
  const Access *load = plan->load;
  int alignment = (int)LLVMGetAlignment(load->inst);
  build_before(b, plan->entry);
  Value first = expand(editor->expander, plan->first, LLVMTypeOf(load->pointer));
  Value variable = build_variable(b, build_load(b, load->type, first, alignment));
  build_before(b, load->inst);
  replace_later(editor, load->inst, build_get(b, variable));
  // On the last trip nothing uses the value, but the branch that skips the load would keep it from
  // overlapping.
  build_before(b, plan->latch);
  Value is_last = build_compare_to(b, LLVMIntEQ, expand(editor->expander, plan->trips_left, b->i64), 0);
  Value step = build_select(b, is_last, const_i64(b, 0), expand(editor->expander, plan->stride, b->i64));
  build_set(b, variable, build_load(b, load->type, build_offset(b, load->pointer, step), alignment));
}
