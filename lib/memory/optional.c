// An access runs only if each branch on the way to it goes that way, and only if its base is not null. The
// guard pays for each such test, so it gets one only where a branch is no mere check of bounds.
#include "memory/optional.h"

#include "index/known.h"

enum { MAX_BRANCHES = 32 };

static bool is_atom(const Atom *atom, const void *wanted) { return atom == wanted; }
static bool occurs_in(const Atom *atom, const void *poly) { return poly_any(poly, is_atom, atom); }

// A flag, or an equality of what is loaded.
static bool may_be_a_switch(Facts *facts, Value branch) {
  if (!is_conditional_branch(branch)) return is_op(branch, LLVMSwitch);
  Value test = LLVMGetCondition(branch);
  if (is_op(test, LLVMICmp))
    return read_comparison(test, true).kind != ORDERED && is_op(operand(test, 0), LLVMLoad);
  return !is_op(test, LLVMFCmp) && !(facts_of(facts, test)->sources & (FROM_LANE | FROM_ROW | FROM_BLOCK));
}

Choice used_only_if(Facts *facts, const Access *access, const Poly *end) {
  Choice outermost = {0};
  bool has_switch = false;
  const Node *node = access->node;
  for (int count = 0; node->dominator && count < MAX_BRANCHES; node = node->dominator, count++) {
    const Node *fork = node->dominator;
    if (surely_reaches(fork, node) || (fork->loop && !loop_contains(fork->loop, node))) continue;
    Choice choice = node->predecessors.count == 1 ? choice_on_edge(facts, fork, node) : (Choice){0};
    const Condition *test = choice.condition;
    if (!test)
      has_switch |= may_be_a_switch(facts, terminator_of(fork));
    else if (!poly_any(test->a, occurs_in, end) && !(access->node->loop && is_inequality(test)))
      outermost = choice;
  }
  const Atom *base = access->base;
  has_switch |= base && base->kind == ATOM_CHOICE;
  if (outermost.condition || !has_switch || !base || base->varies != FIXED || base->kind == ATOM_GLOBAL)
    return outermost;
  return (Choice){is_zero_condition(facts, poly_atom(facts->arena, base), false)};
}

const Needs *need_where_used(Facts *facts, const Access *access, Condition condition) {
  Choice choice = used_only_if(facts, access, condition.c);
  condition.only_if = choice.condition;
  return needs_union(facts->arena, choice.needs, need_condition(facts->algebra, facts->arena, condition));
}
