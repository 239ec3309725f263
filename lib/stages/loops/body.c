#include "stages/loops/body.h"

#include "memory/access.h"

int loop_size(Facts *facts, const Loop *loop) {
  int size = 0;
  EACH (node, loop->nodes)
    size += facts_of(facts, terminator_of(*node))->position -
            facts_of(facts, first_after_phis((*node)->block))->position + 1;
  return size;
}

bool can_copy_loop(Facts *facts, const Loop *loop, int most) {
  if (loop_size(facts, loop) > most) return false;
  EACH (node, loop->nodes) {
    if ((int)LLVMGetNumSuccessors(terminator_of(*node)) != (*node)->successors.count) return false;
    EACH_INST (inst, (*node)->block) {
      const Access *access = access_of(facts, inst);
      if (is_warp_exchange(inst) || is_op(inst, LLVMAlloca) || marker_name(inst) ||
          (access && is_fence_or_more(access)))
        return false;
    }
  }
  return true;
}
