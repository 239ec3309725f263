// Lanes that part are meant to meet again where their ways do. But a loop with atomics yields to them, and so
// does a wait for the heap, and those that were waiting then go on alone, often for the rest of the kernel.
// A warp barrier makes them wait.
//
// All lanes of the mask are at the fork together, and each goes on to the barrier on the same trip. None
// waits for another lane in between, so all get there.
//
//   while (more) { ...  while (c) add(p, v);  ... }
//   =>  while (more) { ...  lanes = activemask();  while (c) add(p, v);  __syncwarp(lanes);  ... }
#include "stage/stage.h"

#include "memory/sharing.h"
#include "stages/tapes/source.h"
#include "target/costs.h"
#include "target/warp.h"

typedef struct {
  Value fork;
  Block meeting;
} RejoinPlan;

// A malloc in a loop seldom runs, and the barrier would on each trip. Atomics outside a nest part the lanes
// only once. [newton-steps 0.82; matmul 0.94]
static bool yields(Facts *facts, const Node *fork, const Node *node, Value inst) {
  if (!fork->loop) return is_allocation(inst);
  return is_op(inst, LLVMAtomicRMW) && node->loop != fork->loop && has_ragged_end(facts, node->loop);
}

static bool may_wait(Facts *facts, Value inst) {
  const Access *access = access_of(facts, inst);
  if (get_metadata(inst, ADDED_BY_REWRITE)) return false;
  return names_lanes(inst) || is_any_barrier(inst) || (access && orders_memory(access));
}

static bool lets_lanes_part(Facts *facts, const Node *fork, const Node *meeting) {
  bool has_yield = false;
  for (int i = fork->index + 1; i < meeting->index; i++) {
    const Node *node = facts->cfg.nodes.at[i];
    if (!is_in_region(node, fork, meeting)) continue;
    EACH_INST (inst, node->block) {
      if (!spend(facts, 1) || may_wait(facts, inst)) return false;
      has_yield |= yields(facts, fork, node, inst);
    }
  }
  return has_yield;
}

// Lanes that are left apart fall in with others at the next loop's top, so a short way there is no loss.
static bool has_work_ahead(Facts *facts, const Node *fork, Node *meeting) {
  const bool *follows = nodes_after(facts->arena, &facts->cfg, meeting);
  int cost = 0;
  EACH (node, facts->cfg.nodes)
    if (follows[(*node)->index] && !is_in_region(*node, fork, meeting))
      EACH_INST (inst, (*node)->block)
        if ((cost += cost_to_repeat(inst)) >= LEAST_REJOINED_COST) return true;
  return false;
}

static bool only_leads_on(const Node *node) {
  return node->successors.count == 1 && first_after_phis(node->block) == terminator_of(node) &&
         node->successors.at[0]->predecessors.count > 1 && !is_header(node->successors.at[0]);
}

// Where the lanes that meet here have parted on this trip, or NULL.
static const Node *fork_of(Facts *facts, const Node *meeting) {
  if (is_header(meeting) || only_leads_on(meeting) || node_facts(facts, meeting)->join != PER_THREAD)
    return NULL;
  const Node *fork = meeting->dominator;
  while (fork && fork->loop != meeting->loop) fork = fork->dominator;
  return fork && surely_follows(meeting, fork) ? fork : NULL;
}

static void plan_rejoin(Planner *planner) {
  Facts *facts = planner->facts;
  if (!has_warp_instructions(facts)) return;
  EACH (each, facts->cfg.nodes) {
    if (planner->decisions.count == MAX_REJOINS) return;
    Node *meeting = *each;
    const Node *fork = fork_of(facts, meeting);
    if (!fork || !lets_lanes_part(facts, fork, meeting) || !has_work_ahead(facts, fork, meeting)) continue;
    decide(planner, proved(NULL), NULL, DETAILS(planner, RejoinPlan, terminator_of(fork), meeting->block),
           "made the lanes of a warp meet again after a loop or a malloc")
        ->only_prepares = true;
  }
}

// ---- The rewrite ----

static void apply_rejoin(Editor *editor, void *details) {
  const RejoinPlan *plan = details;
  Builder *b = editor->b;
  build_before(b, plan->fork);
  Warp lanes = build_lasting_warp(b);
  build_at_top(b, plan->meeting);
  build_warp_barrier(&lanes);
}

const Stage rejoin_stage = {
    .name = "rejoin",
    .purpose = "make lanes meet again after loops with atomics, and after mallocs",
    .plan = plan_rejoin,
    .apply = apply_rejoin,
    .traits = FALLBACK,
};
