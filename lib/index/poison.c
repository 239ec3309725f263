#include "index/poison.h"

#include "index/object.h"

enum { MAX_DEPTH = 6, MAX_VISITS = 64 };

// A branch on poison is undefined, so a value is none past a branch on a comparison of it.
static bool was_branched_on(Facts *facts, Value value, const Node *past) {
  EACH_USE (use, value) {
    if (!is_op(LLVMGetUser(use), LLVMICmp)) continue;
    EACH_USE (test, LLVMGetUser(use)) {
      const Node *node = is_op(LLVMGetUser(test), LLVMBr) ? node_of(facts, LLVMGetUser(test)) : NULL;
      if (node && dominates(node, past)) return true;
    }
  }
  return false;
}

static bool only_passes_poison_on(Value value) {
  switch (opcode_of(value)) {
  case LLVMAdd:
  case LLVMSub:
  case LLVMMul: return !LLVMGetNSW(value) && !LLVMGetNUW(value);
  case LLVMUDiv:
  case LLVMSDiv: return !LLVMGetExact(value);
  case LLVMZExt: return !LLVMGetNNeg(value);
  case LLVMTrunc: return !bridge_trunc_is_exact(value, true) && !bridge_trunc_is_exact(value, false);
  case LLVMURem:
  case LLVMSRem:
  case LLVMSExt: return true;
  default: return false;
  }
}

// For a thread that has left `past`, which may be NULL, since it computed the value.
static bool is_defined(Facts *facts, Value value, const Node *past, int depth, int *visits) {
  if (bridge_is_never_poison(value)) return true;
  const Node *node = node_of(facts, value);
  if (!node || !depth || ++*visits > MAX_VISITS) return false;
  if (is_constant_field(facts, value) || (past && was_branched_on(facts, value, past))) return true;
  if (is_op(value, LLVMPHI)) {
    EACH (from, node->predecessors)
      if (!is_defined(facts, incoming_from(value, (*from)->block), *from, depth - 1, visits)) return false;
    return true;
  }
  if (!only_passes_poison_on(value)) return false;
  for (int i = 0; i < LLVMGetNumOperands(value); i++)
    if (!is_defined(facts, operand(value, i), node->dominator, depth - 1, visits)) return false;
  return true;
}

bool freezes_nothing(Facts *facts, Value freeze) {
  return is_defined(facts, operand(freeze, 0), node_of(facts, freeze)->dominator, MAX_DEPTH, &(int){0});
}
