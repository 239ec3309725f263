// A weak topological order of the blocks (Bourdoncle's): strongly connected components in topological order,
// each ordered in the same way once its header is taken out. Irreducible loops need no special case.
#include "sim/decode.h"

#include <limits.h>

typedef struct {
  Arena *arena;
  Map numbers; // 0: not visited; INT_MAX: placed
  LIST(LLVMBasicBlockRef) stack;
  Placements reversed;
  int visits;
} Order;

static int number_of(const Order *order, LLVMBasicBlockRef block) {
  return (int)(intptr_t)map_get(&order->numbers, block);
}

static void set_number(Order *order, LLVMBasicBlockRef block, int number) {
  map_put(order->arena, &order->numbers, block, (void *)(intptr_t)number);
}

static int visit(Order *order, LLVMBasicBlockRef block);

// Returns the lowest number that the successors reach.
static int visit_successors(Order *order, LLVMBasicBlockRef block) {
  LLVMValueRef terminator = LLVMGetBasicBlockTerminator(block);
  int lowest = INT_MAX;
  for (unsigned i = LLVMGetNumSuccessors(terminator); i-- > 0;) {
    LLVMBasicBlockRef next = LLVMGetSuccessor(terminator, i);
    lowest = min_int(lowest, number_of(order, next) ? number_of(order, next) : visit(order, next));
  }
  return lowest;
}

static int visit(Order *order, LLVMBasicBlockRef block) {
  int number = ++order->visits;
  set_number(order, block, number);
  PUSH(order->arena, order->stack, block);
  int lowest = visit_successors(order, block);
  if (lowest < number) return lowest;
  for (LLVMBasicBlockRef member = NULL; member != block;) {
    member = order->stack.at[--order->stack.count];
    set_number(order, member, member == block ? INT_MAX : 0);
  }
  if (lowest == number) {
    PUSH(order->arena, order->reversed, (Placement){block, true});
    visit_successors(order, block);
  }
  PUSH(order->arena, order->reversed, (Placement){block, false});
  return INT_MAX;
}

Placements order_blocks(Arena *arena, LLVMValueRef function) {
  Order order = {.arena = arena};
  Placements placements = {0};
  visit(&order, LLVMGetEntryBasicBlock(function));
  for (int i = order.reversed.count - 1; i >= 0; i--) PUSH(arena, placements, order.reversed.at[i]);
  return placements;
}
