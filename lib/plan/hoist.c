// Issues a block's loads together, ahead of its writes. A warp stalls at the first use of a load, so a load
// behind a store that may alias it costs a second trip to memory.
#include "plan/plans.h"

#include "analysis/motion.h"
#include "plan/costs.h"

enum { MAX_ADDRESS_DEPTH = 12, MAX_PASSED = 128 };

// A stretch of a block whose loads all go before its first write.
typedef struct {
  Planner *planner;
  Value first_load, first_write;
  AccessList writes;
  int registers;
  Map places; // from a moved instruction to the one that it now precedes
} Stretch;

static bool comes_before(Stretch *s, Value value, Value place) {
  Facts *facts = s->planner->facts;
  Value now = map_get(&s->places, value);
  if (now) return facts_of(facts, now)->position <= facts_of(facts, place)->position;
  return available_at(facts, value, place);
}

static bool collect_address(Stretch *s, Value value, Value place, int depth, ValueList *moved) {
  if (comes_before(s, value, place) || values_contain(moved, value)) return true;
  if (!depth || !bridge_is_pure(value)) return false;
  for (int i = 0; i < LLVMGetNumOperands(value); i++)
    if (!collect_address(s, operand(value, i), place, depth - 1, moved)) return false;
  PUSH(s->planner->arena, *moved, value);
  return true;
}

static void hoist(Stretch *s, Access *load) {
  Planner *planner = s->planner;
  Proof proof = commutes_with_all(planner->facts, load, &s->writes, false);
  if (!can_rely_on(planner, proof)) return;
  // ptxas does not move a load up past a call or a branch, such as the slow path of a division.
  Value places[] = {s->first_load, s->first_write};
  for (int i = 0; i < COUNT_OF(places); i++) {
    HoistPlan plan = {.before = places[i]};
    if (!plan.before || !collect_address(s, load->pointer, plan.before, MAX_ADDRESS_DEPTH, &plan.moved))
      continue;
    PUSH(planner->arena, plan.moved, load->inst);
    EACH (inst, plan.moved) map_put(planner->arena, &s->places, *inst, plan.before);
    decide(planner, proof, load->inst, arena_copy(planner->arena, &plan, sizeof plan),
           "issued the load ahead of the stores before it");
    return;
  }
}

static void restart(Stretch *s) {
  s->first_load = s->first_write = NULL;
  s->writes.count = s->registers = 0;
}

static void visit(Stretch *s, Access *access) {
  if (orders_memory(access) || s->writes.count > MAX_PASSED) restart(s);
  if (orders_memory(access)) return;
  if (!only_reads(access)) {
    // An update that the warp will sum is about to move down by itself.
    if (!s->first_write && !(access->kind == UPDATE && lanes_share(access))) s->first_write = access->inst;
    PUSH(s->planner->arena, s->writes, access);
    return;
  }
  // Stack slots are cheap or gone, and shared memory is near.
  if (access->kind != LOAD || access->space == IN_LOCAL || access->space == IN_SHARED) return;
  int registers = (access->size + 3) / 4;
  if (s->registers + registers > MAX_HOISTED_REGISTERS) restart(s);
  s->registers += registers;
  if (s->first_write)
    hoist(s, access);
  else if (!s->first_load)
    s->first_load = access->inst;
}

void plan_hoist(Planner *planner) {
  EACH (node, planner->facts->cfg.nodes) {
    Stretch stretch = {.planner = planner};
    EACH (access, node_facts(planner->facts, *node)->accesses) visit(&stretch, *access);
  }
}
