// Atomics on local memory are illegal, and needless: only a thread itself can reach its stack.
//
//   atomicrmw fadd p, v   =>   old = load p;  store old + v, p
#include "stage/stage.h"

#include "stage/edits.h"

static void plan_local(Planner *planner) {
  EACH (each, planner->facts->accesses) {
    const Access *access = *each;
    if (access->space != IN_LOCAL || !is_float_atomic(access->inst) || LLVMGetVolatile(access->inst))
      continue;
    decide(planner, proved(NULL), access->inst,
           DETAILS(planner, PlainPlan, access->inst, planner->options->no_reassociate),
           "made a plain update, since only this thread can reach its own stack")
        ->ends_contention = true;
  }
}

const Stage local_stage = {
    .name = "local",
    .purpose = "make atomics on the stack and on byval parameters plain",
    .plan = plan_local,
    .apply = apply_plain,
    .traits = REQUIRED | ANY_GRAPH,
    .tidy = USUAL_TIDY,
};
