#include "stages/loops/body.h"

#include "memory/access.h"

int block_size(Facts *facts, const Node *node) {
  return facts_of(facts, terminator_of(node))->position -
         facts_of(facts, first_after_phis(node->block))->position + 1;
}

int loop_size(Facts *facts, const Loop *loop) {
  int size = 0;
  EACH (node, loop->nodes) size += block_size(facts, *node);
  return size;
}

bool can_copy_block(Facts *facts, const Node *node) {
  EACH_INST (inst, node->block) {
    const Access *access = access_of(facts, inst);
    if (is_warp_exchange(inst) || is_op(inst, LLVMAlloca) || marker_name(inst) ||
        (access && is_fence_or_more(access)))
      return false;
  }
  return true;
}

bool can_copy_loop(Facts *facts, const Loop *loop, int most) {
  if (loop_size(facts, loop) > most) return false;
  EACH (node, loop->nodes)
    if ((int)LLVMGetNumSuccessors(terminator_of(*node)) != (*node)->successors.count ||
        !can_copy_block(facts, *node))
      return false;
  return true;
}
