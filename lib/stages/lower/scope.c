// No other device or host thread updates the slot during the launch, so an atomic need only be atomic among
// this device's threads.
//
//   atomicrmw fadd p, v   =>   atomicrmw fadd p, v syncscope("device")
#include "stage/stage.h"

#include "memory/privacy.h"

static void plan_scopes(Planner *planner) {
  if (!BACKEND_SCOPES_SWAPS) return;
  EACH (each, planner->facts->accesses) {
    const Access *access = *each;
    if (access->kind != UPDATE || !bridge_has_system_scope(access->inst) ||
        is_concurrent(planner->facts, access))
      continue;
    decide(planner, proved(NULL), NULL, access->inst, "narrowed the remaining atomics to device scope")
        ->only_prepares = !BACKEND_SCOPES_SUMS;
  }
}

// ---- The rewrite ----

static void apply_scope(Editor *editor, void *details) {
  (void)editor;
  bridge_set_device_scope(details);
}

const Stage scope_stage = {
    .name = "scope",
    .purpose = "narrow system-wide atomics to the device",
    .plan = plan_scopes,
    .apply = apply_scope,
    .traits = ANY_GRAPH,
};
