#include "stages/reduce/block_plan.h"

#include "index/uniformity.h"
#include "memory/sharing.h"
#include "target/assembly.h"
#include "target/costs.h"

// People also spin on a volatile ld.cg.
static bool may_poll(const Access *access) {
  return access->kind == SYNCHRONISING || (access->kind == BULK_READ && is_assembly(access->inst) &&
                                           LLVMGetInlineAsmHasSideEffects(LLVMGetCalledValue(access->inst)));
}

// Threads that used to end early would wait at the meeting place. That must not hold up a thread that names
// them in a shuffle, or that spins until their update arrives.
bool can_threads_wait(Facts *facts) {
  if (!facts->barriers_are_uniform) return false;
  EACH (node, facts->cfg.nodes)
    EACH_INST (inst, (*node)->block) {
      const Access *access = access_of(facts, inst);
      if (access && (*node)->loop && may_poll(access)) return false;
      if (names_lanes(inst) && !get_metadata(inst, ADDED_BY_REWRITE) &&
          node_facts(facts, *node)->control == PER_THREAD)
        return false;
    }
  return true;
}

Value block_meeting(Facts *facts, const Access *access) {
  const Loop *loop = access->node->loop;
  for (const Node *node = access->node; node; node = next_on_trip(node)) {
    EACH (other, node_facts(facts, node)->accesses) {
      if ((*other)->kind != BARRIER || (node == access->node && (*other)->index < access->index)) continue;
      return !loop || (loop->latch && dominates(node, loop->latch)) ? (*other)->inst : NULL;
    }
    if (is_op(terminator_of(node), LLVMRet))
      return surely_reaches(facts->cfg.nodes.at[0], node) ? terminator_of(node) : NULL;
  }
  return NULL;
}

// A launch may ask for all the dynamic shared memory that the static leaves, so such a kernel gets no
// scratch.
int room_for_block_sums(const Facts *facts) {
  int64_t room = STATIC_SHARED_LIMIT;
  ValueList globals = globals_used_by(facts->arena, facts->function);
  EACH (tile, facts->kernel->tiles)
    if (!values_contain(&globals, *tile)) PUSH(facts->arena, globals, *tile);
  EACH (each, globals) {
    Value global = *each;
    if (LLVMGetPointerAddressSpace(LLVMTypeOf(global)) != SPACE_SHARED) continue;
    if (is_dynamic_shared(global)) return 0;
    room -= (int64_t)LLVMABISizeOfType(facts->layout, LLVMGlobalGetValueType(global)) +
            LLVMGetAlignment(global) + SCRATCH_ALIGNMENT;
  }
  return room < 0 ? 0 : (int)room;
}

int room_for_scratch(const Facts *facts, int most) {
  int room = room_for_block_sums(facts);
  EACH (access, facts->accesses)
    if ((*access)->kind == UPDATE && (*access)->space != IN_SHARED && lanes_share(*access)) {
      room = max_int(0, room - RESERVED_SUM_BYTES);
      break;
    }
  return min_int(room, most);
}

Value only_return(const Facts *facts) {
  EACH (node, facts->cfg.nodes)
    if (is_op(terminator_of(*node), LLVMRet) && surely_reaches(facts->cfg.nodes.at[0], *node))
      return terminator_of(*node);
  return NULL;
}
