// No other device or host thread updates the slot during the launch, so an atomic need only be atomic among
// this device's threads.
#include "plan/plans.h"

#include "analysis/privacy.h"

// LLVM knows the device scope from 22 on, and from 23 on gives float atomics the scope that they name.
void plan_scopes(Planner *planner) {
  if (LLVM_VERSION_MAJOR < 22) return;
  EACH (each, planner->facts->accesses) {
    const Access *access = *each;
    if (access->kind != UPDATE || !bridge_has_system_scope(access->inst) ||
        is_concurrent(planner->facts, access))
      continue;
    decide(planner, proved(NULL), NULL, access->inst, "narrowed the remaining atomics to device scope")
        ->only_prepares = LLVM_VERSION_MAJOR < 23;
  }
}
