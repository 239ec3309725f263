// Enzyme computes a forward value again ahead of the branch that decides whether it is wanted, and LLVM moves
// no convergent call down. In its branch it runs less often, and `remember` can tell that the forward sweep
// has it. An instruction that has no effect and reads no memory gives the same anywhere on its trip.
//
//   e = exp(x);  if (c) use(e);   =>   if (c) use(exp(x));
#include "stage/stage.h"

#include "stages/schedule/twins.h"

typedef struct {
  Value inst;
  Block to;
} Move;

typedef struct {
  LIST(Move) moves; // users first
} SinkPlan;

// The last node of the trip that comes before all its users; NULL if one is in code that aborts.
static Node *latest_node(Facts *facts, const Map *moved, Value inst) {
  Node *latest = NULL, *home = node_of(facts, inst);
  EACH_USE (use, inst) {
    Value user = LLVMGetUser(use);
    Node *node = map_get(moved, user);
    if (!node)
      node = cfg_node(&facts->cfg, is_op(user, LLVMPHI) ? bridge_incoming_block(use) : block_of(user));
    if (!node || node == home || !spend(facts, 1)) return NULL;
    latest = latest ? common_dominator(latest, node) : node;
  }
  while (latest && latest->loop != home->loop) latest = latest->dominator;
  return latest;
}

static void plan_sink(Planner *planner) {
  Facts *facts = planner->facts;
  if (!has_slow_pair(facts->function)) return;
  SinkPlan *plan = NEW(planner->arena, SinkPlan);
  Map moved = {0};
  bool moves_costly = false;
  for (int i = facts->cfg.nodes.count - 1; i >= 0; i--) {
    const Node *home = facts->cfg.nodes.at[i];
    for (Value inst = terminator_of(home); (inst = LLVMGetPreviousInstruction(inst));) {
      Node *to =
          may_have_twins(facts, inst) && !is_op(inst, LLVMLoad) ? latest_node(facts, &moved, inst) : NULL;
      if (!to || to == home || surely_follows(to, home)) continue;
      map_put(facts->arena, &moved, inst, to);
      PUSH(facts->arena, plan->moves, (Move){inst, to->block});
      moves_costly |= is_costly(inst);
    }
  }
  if (moves_costly)
    decide(planner, proved(NULL), NULL, plan, "moved costly operations into the branches that want them")
        ->only_prepares = true;
}

// ---- The rewrite ----

static void apply_sink(Editor *editor, void *details) {
  (void)editor;
  const SinkPlan *plan = details;
  EACH (move, plan->moves) bridge_move_before(move->inst, first_after_phis(move->to));
}

const Stage sink_stage = {
    .name = "remember", .plan = plan_sink, .apply = apply_sink, .traits = REGROUPS | GROWS | FALLBACK};
