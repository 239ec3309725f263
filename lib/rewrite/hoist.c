//   x = load a;  store x, b;  g = load c   =>   g = load c;  x = load a;  store x, b
#include "plan/plans.h"
#include "rewrite/rewrites.h"

void apply_hoist(Editor *editor, void *details) {
  const HoistPlan *plan = details;
  (void)editor;
  EACH (inst, plan->moved) bridge_move_before(*inst, plan->before);
}
