// Issues a block's loads together, ahead of its writes. A warp stalls at the first use of a load, so a load
// behind a store that may alias it costs a second trip to memory.
//
//   x = load a;  store x, b;  g = load c   =>   g = load c;  x = load a;  store x, b
#include "stage/stage.h"

#include "index/pressure.h"
#include "memory/motion.h"
#include "memory/sharing.h"
#include "stage/edits.h"
#include "target/costs.h"

enum { MAX_ADDRESS_DEPTH = 12, MAX_PASSED = 128 };

// A stretch of a block whose loads all go before its first write.
typedef struct {
  Planner *planner;
  Value first_load, first_write;
  AccessList writes;
  int bytes;  // loaded; two halves share a register
  Map places; // from a moved instruction to the one that it now precedes
} Stretch;

static bool comes_before(Stretch *s, Value value, Value place) {
  Facts *facts = s->planner->facts;
  Value now = map_get(&s->places, value);
  if (now) return now == place || available_at(facts, now, place);
  return available_at(facts, value, place);
}

static bool collect_address(Stretch *s, Value value, Value place, int depth, ValueList *moved) {
  if (comes_before(s, value, place) || values_contain(moved, value)) return true;
  if (!depth || is_op(value, LLVMPHI) || !bridge_is_pure(value)) return false;
  for (int i = 0; i < LLVMGetNumOperands(value); i++)
    if (!collect_address(s, operand(value, i), place, depth - 1, moved)) return false;
  PUSH(s->planner->arena, *moved, value);
  return true;
}

static void move_up(Stretch *s, Proof proof, const Access *load, HoistPlan *plan, const char *text) {
  Arena *arena = s->planner->arena;
  PUSH(arena, plan->moved, load->inst);
  EACH (inst, plan->moved) map_put(arena, &s->places, *inst, plan->before);
  decide(s->planner, proof, load->inst, arena_copy(arena, plan, sizeof *plan), "%s", text);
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
    move_up(s, proof, load, &plan, "issued the load ahead of the stores before it");
    return;
  }
}

static void restart(Stretch *s) {
  s->first_load = s->first_write = NULL;
  s->writes.count = s->bytes = 0;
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
  if (s->bytes + access->size > 4 * MAX_HOISTED_REGISTERS) restart(s);
  s->bytes += access->size;
  if (s->first_write)
    hoist(s, access);
  else if (!s->first_load)
    s->first_load = access->inst;
}

// The earliest block that runs exactly when the load's does, on the same trip.
static const Node *earliest_equivalent(const Node *node) {
  const Node *best = node;
  for (const Node *above = node->dominator; above; above = above->dominator)
    if (surely_follows(node, above)) best = above;
  return best;
}

// Past a barrier, what other threads wrote before it comes into view. So the load may pass one only if
// nothing earlier in the kernel writes its slot.
static Proof can_load_at(Facts *facts, Access *load, Value place) {
  AccessList between = {0}, passed = {0};
  bool passes_barrier = false, passes_loop = false;
  if (!find_between(facts, place, load->inst, &between)) return unproved(NULL);
  if (access_of(facts, place)) PUSH(facts->arena, between, access_of(facts, place));
  EACH (other, between) {
    passes_barrier |= (*other)->kind == BARRIER;
    passes_loop |= (*other)->node->loop != NULL;
  }
  if (!passes_barrier) return passes_loop ? commutes_with_all(facts, load, &between, false) : unproved(NULL);
  const bool *may_precede = nodes_before(facts->arena, &facts->cfg, load->node);
  EACH (other, facts->accesses)
    if ((*other)->kind != BARRIER &&
        ((*other)->node == load->node ? (*other)->index < load->index : may_precede[(*other)->node->index]))
      PUSH(facts->arena, passed, *other);
  return facts->barriers_are_uniform ? commutes_with_all(facts, load, &passed, true) : unproved(NULL);
}

// A seed is loaded after the whole forward sweep, and a warp then waits for memory with nothing else to do.
static void plan_early_loads(Planner *planner) {
  Facts *facts = planner->facts;
  Stretch s = {.planner = planner};
  if (float_pressure(facts) > HIGH_PRESSURE) return;
  EACH (each, facts->accesses) {
    Access *load = *each;
    if (load->kind != LOAD || load->space != IN_GLOBAL || load->node->loop || lanes_share(load)) continue;
    const Node *top = earliest_equivalent(load->node);
    HoistPlan plan = {.before = terminator_of(top)};
    const AccessList *there = &node_facts(facts, top)->accesses;
    for (int i = there->count - 1; i >= 0; i--)
      if (orders_memory(there->at[i]) && (top != load->node || i < load->index))
        plan.before = there->at[i]->inst;
    if (plan.before == terminator_of(load->node) || s.bytes + load->size > 4 * MAX_EARLY_REGISTERS) continue;
    Proof proof = can_load_at(facts, load, plan.before);
    if (!can_rely_on(planner, proof) ||
        !collect_address(&s, load->pointer, plan.before, MAX_ADDRESS_DEPTH, &plan.moved))
      continue;
    s.bytes += load->size;
    move_up(&s, proof, load, &plan, "issued the load ahead of the loops and barriers before it");
  }
}

static void plan_hoist(Planner *planner) {
  EACH (node, planner->facts->cfg.nodes) {
    Stretch stretch = {.planner = planner};
    EACH (access, node_facts(planner->facts, *node)->accesses) visit(&stretch, *access);
  }
}

const Stage hoist_stage = {
    .name = "hoist",
    .purpose = "issue loads before the stores around them",
    .plan = plan_hoist,
    .apply = apply_hoist,
    .traits = GROWS | MINOR,
};

const Stage early_stage = {
    .name = "early",
    .purpose = "issue loads before the loops and barriers around them",
    .plan = plan_early_loads,
    .apply = apply_hoist,
    .traits = GROWS | MINOR,
};
