//   for (...) atomicrmw fadd p, v   =>   sum = -0.0;  for (...) sum += v;  atomicrmw fadd p, sum
//   for (...) *p = f(*p)            =>   r = *p;  for (...) r = f(r);  *p = r
#include "plan/loops.h"
#include "rewrite/rewrites.h"

static void use_variable(Editor *editor, const Access *member, Value variable) {
  Builder *b = editor->b;
  Value loaded = NULL;
  build_before(b, member->inst);
  if (member->kind == LOAD) loaded = build_get(b, variable);
  if (member->kind == STORE) build_set(b, variable, value_of(member));
  if (member->kind == UPDATE) {
    Value sum = build_combine(b, member->operation, build_get(b, variable), value_of(member));
    // The order is free, so the sum may be fused with the product that feeds it.
    if (is_op(sum, LLVMFAdd) && LLVMIsAInstruction(sum))
      LLVMSetFastMathFlags(sum, LLVMFastMathAllowContract | LLVMFastMathAllowReassoc);
    build_set(b, variable, sum);
  }
  replace_later(editor, member->inst, loaded);
}

void apply_promote(Editor *editor, void *details) {
  const PromotePlan *plan = details;
  Builder *b = editor->b;
  const Access *first = plan->members.at[0];
  int alignment = first->size;
  bool writes = false;
  build_before(b, plan->entry);
  Value pointer = expand(editor->expander, first->address.poly, LLVMTypeOf(first->pointer));
  EACH (member, plan->members) {
    alignment = min_int(alignment, (int)LLVMGetAlignment((*member)->inst));
    writes |= (*member)->kind != LOAD;
    if (!plan->holds_value) add_sites(editor->arena, first->inst, (*member)->inst);
  }
  Value variable = build_variable(b, plan->holds_value ? build_load(b, first->type, pointer, alignment)
                                                       : identity_of(first->operation, first->type));
  EACH (member, plan->members) use_variable(editor, *member, variable);
  EACH (exit, plan->loop->exits) {
    if (!writes) break;
    build_before(b, first_after_phis((*exit)->block));
    if (plan->holds_value)
      build_store(b, build_get(b, variable), pointer, alignment);
    else
      (plan->is_certain ? build_update : build_update_if_needed)(b, first->inst, pointer,
                                                                 build_get(b, variable));
  }
}
