// Once a shadow tile is gone, the barriers that stood around its accesses order nothing.
//
//   barrier;  a = tile[k];  barrier;  add(&d[i], a)   =>   barrier;  a = tile[k];  add(&d[i], a)
//
// A barrier goes if nothing between it and the barriers before it conflicts with anything between it and
// those after it. Its neighbours order all other pairs, so they stay.
#include "stage/stage.h"

#include "memory/ownership.h"
#include "stage/edits.h"

typedef struct {
  AccessList accesses, barriers;
} Side;

// Returns whether it came to the node's end.
static bool walk_node(Facts *facts, const Node *node, int from, int step, Side *side) {
  const AccessList *all = &node_facts(facts, node)->accesses;
  for (int i = from; i >= 0 && i < all->count && spend(facts, 1); i += step) {
    if (all->at[i]->kind == BARRIER) {
      PUSH(facts->arena, side->barriers, all->at[i]);
      return false;
    }
    PUSH(facts->arena, side->accesses, all->at[i]);
  }
  return true;
}

// All that a thread may pass between the barrier and the next, or with a negative step the one before.
static Side side_of(Facts *facts, const Access *barrier, int step) {
  Side side = {0};
  NodeList work = {0};
  Map seen = {0};
  if (walk_node(facts, barrier->node, barrier->index + step, step, &side))
    PUSH(facts->arena, work, barrier->node);
  while (work.count && spend(facts, 1)) {
    const Node *node = work.at[--work.count];
    EACH (next, *(step > 0 ? &node->successors : &node->predecessors))
      if (map_mark(facts->arena, &seen, *next) &&
          walk_node(facts, *next, step > 0 ? 0 : node_facts(facts, *next)->accesses.count - 1, step, &side))
        PUSH(facts->arena, work, *next);
  }
  return side;
}

static bool must_stay_apart(const Side *side, const Map *dropped) {
  EACH (barrier, side->barriers)
    if (map_get(dropped, *barrier)) return true;
  EACH (access, side->accesses)
    if (orders_memory(*access)) return true;
  return false;
}

static bool is_idle(Facts *facts, const Access *barrier, const Map *dropped) {
  Side before = side_of(facts, barrier, -1), after = side_of(facts, barrier, 1);
  if (must_stay_apart(&before, dropped) || must_stay_apart(&after, dropped)) return false;
  EACH (a, before.accesses)
    EACH (b, after.accesses)
      if (!spend(facts, 1) || !((only_reads(*a) && only_reads(*b)) || in_different_objects(facts, *a, *b)))
        return false;
  return !out_of_budget(facts);
}

static void plan_idle_barriers(Planner *planner) {
  Facts *facts = planner->facts;
  if (!facts->barriers_are_uniform) return;
  Map dropped = {0};
  EACH (access, facts->accesses) {
    if ((*access)->kind != BARRIER || !is_idle(facts, *access, &dropped)) continue;
    map_mark(planner->arena, &dropped, *access);
    decide(planner, proved(NULL), (*access)->inst, DETAILS(planner, DropPlan, (*access)->inst),
           "dropped a barrier that orders nothing")
        ->only_prepares = true;
  }
}

const Stage idle_barrier_stage = {
    .name = "idle-barrier",
    .purpose = "drop the barriers that order nothing",
    .plan = plan_idle_barriers,
    .apply = apply_drop,
};
