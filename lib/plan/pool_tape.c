// Lets the tapes that are left on the heap share allocations.
//
// A pooled tape has a header before it, which its frees read. So a tape is pooled whole or not at all, and
// only if it does not escape: then its frees are all in sight, and nothing else reaches them. A tape that
// leaks would keep the others of its allocation alive, so it is left out.
#include "plan/tapes.h"

// For activemask, and for shuffles among lanes that have diverged from the rest of their warp.
enum { LEAST_SM = 70, LEAST_PTX = 62 };

// Whether some free takes `pointer`, or with NULL whether there is any.
static bool has_free(const Tape *tape, Value pointer) {
  EACH (user, tape->users)
    if (is_free_call(*user) && (!pointer || operand(*user, 0) == pointer)) return true;
  return false;
}

static bool leaks(const Tape *tape) {
  EACH (user, tape->users)
    if (LLVMIsAMemCpyInst(*user) && is_in_tape(tape, operand(*user, 0)) &&
        is_in_tape(tape, operand(*user, 1)) && !has_free(tape, operand(*user, 1)))
      return true;
  return !has_free(tape, NULL);
}

void plan_tape_pools(Planner *planner) {
  Facts *facts = planner->facts;
  if (facts->kernel->target.sm < LEAST_SM || facts->kernel->target.ptx < LEAST_PTX) return;
  PoolPlan plan = {0};
  Map chosen = {0};
  TapeList tapes = find_tapes(facts);
  EACH (tape, tapes) {
    if ((*tape)->escapes || leaks(*tape)) continue;
    EACH (allocation, (*tape)->allocations) map_mark(planner->arena, &chosen, *allocation);
    EACH (user, (*tape)->users)
      if (is_free_call(*user)) PUSH(planner->arena, plan.frees, *user);
  }
  if (!chosen.count) return;
  plan.groups = group_allocations(facts, &chosen);
  decide(planner, proved(NULL), plan.groups.at[0].allocations.at[0],
         arena_copy(planner->arena, &plan, sizeof plan),
         "on the heap, the tapes of a loop and a warp share one allocation");
}
