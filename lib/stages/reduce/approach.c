#include "stages/reduce/approach.h"

#include "ir/trip.h"

enum { MAX_DEPTH = 24 };

static bool is_computable(Arena *arena, Value value, int depth, ValueList *early) {
  if (!LLVMIsAInstruction(value) || values_contain(early, value)) return true;
  if (!depth || !bridge_is_speculatable(value) || !bridge_is_pure(value)) return false;
  for (int i = 0; i < LLVMGetNumOperands(value); i++)
    if (!is_computable(arena, operand(value, i), depth - 1, early)) return false;
  PUSH(arena, *early, value);
  return true;
}

bool can_compute_on_entry(Arena *arena, Value value, ValueList *early) {
  return is_computable(arena, value, MAX_DEPTH, early);
}

bool find_approach(Arena *arena, const Node *node, Approach *approach, ValueList *early) {
  for (; node->dominator; node = node->dominator) {
    Value branch = terminator_of(node->dominator);
    if (surely_reaches(node->dominator, node)) continue;
    if (node->predecessors.count != 1 || node->dominator->loop || !is_conditional_branch(branch) ||
        !can_compute_on_entry(arena, LLVMGetCondition(branch), early))
      return false;
    PUSH(arena, approach->tests, LLVMGetCondition(branch));
    PUSH(arena, approach->outcomes, LLVMGetSuccessor(branch, 0) == node->block);
  }
  return true;
}

// ---- The rewrite ----

// By selection, from the first branch on: a later test may be poison where an earlier one fails.
Value build_gets_there(Builder *b, Value starts, const Approach *approach, const Map *copies) {
  Value all = starts;
  for (int i = approach->tests.count - 1; i >= 0; i--) {
    Value test = copy_of(copies, approach->tests.at[i]);
    all = build_select(b, all, approach->outcomes.at[i] ? test : LLVMBuildNot(b->llvm, test, ""),
                       LLVMConstNull(b->i1));
  }
  return all;
}
