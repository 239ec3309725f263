// Enzyme allocates all of a loop's tapes one after another, with at most their sizes and fills in between.
#include "stages/tapes/groups.h"

#include "target/costs.h"

enum { MAX_SIZE_DEPTH = 6 };

static bool hoist_size(Facts *facts, AllocationGroup *group, Value value, int depth) {
  if (available_at(facts, value, group->allocations.at[0]) || values_contain(&group->hoisted, value))
    return true;
  if (!depth || is_pointer(value) || !bridge_is_speculatable(value)) return false;
  int count = is_op(value, LLVMCall) ? (int)LLVMGetNumArgOperands(value) : LLVMGetNumOperands(value);
  for (int i = 0; i < count; i++)
    if (!hoist_size(facts, group, operand(value, i), depth - 1)) return false;
  PUSH(facts->arena, group->hoisted, value);
  return true;
}

// A malloc moved above a free needs more heap, and one moved above a call or a barrier may never have run.
static bool ends_group(Facts *facts, Value inst) {
  return is_free_call(inst) || (access_of(facts, inst) && orders_memory(access_of(facts, inst)));
}

GroupList group_allocations(Facts *facts, const Map *chosen) {
  GroupList groups = {0};
  EACH (node, facts->cfg.nodes) {
    AllocationGroup *open = NULL;
    EACH_INST (inst, (*node)->block) {
      if (ends_group(facts, inst)) open = NULL;
      if (!map_get(chosen, inst)) continue;
      if (!open || open->allocations.count == MAX_GROUPED_TAPES ||
          !hoist_size(facts, open, operand(inst, 0), MAX_SIZE_DEPTH)) {
        PUSH(facts->arena, groups, (AllocationGroup){0});
        open = &groups.at[groups.count - 1];
      }
      PUSH(facts->arena, open->allocations, inst);
    }
  }
  return groups;
}
