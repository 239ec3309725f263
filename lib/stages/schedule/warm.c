// A gradient loads its seed, and the slots that it updates plainly, after the forward sweep. Where branches,
// possible aliases or too few registers keep such a load from moving up, a warp waits for memory once more.
// It asks the cache for the line along with its first loads.
//
// A prefetch changes no value, so nothing is proved. It is made only of what the thread is sure to load, as
// any other line would waste bandwidth.
//
//   x = a[i];  if (x > 0) ...;  g = seed[i]   =>   prefetch(&seed[i]);  x = a[i];  if (x > 0) ...;  g =
//   seed[i]
#include "stage/stage.h"

#include "index/index.h"
#include "index/paths.h"
#include "memory/sharing.h"
#include "target/costs.h"

#include <stdlib.h>

typedef struct {
  const Access *load;
  Value place; // NULL if it gains nothing
} WarmPlan;

static bool is_own_load(const Access *access) {
  return access->kind == LOAD && access->space == IN_GLOBAL && !access->node->loop && access->base;
}

static bool is_in_sector_of(Arena *arena, const Access *a, const Access *b) {
  int64_t gap = 0;
  return poly_is_constant(poly_sub(arena, a->address.poly, b->address.poly), &gap) &&
         llabs(gap) < SECTOR_BYTES;
}

// `rounds` has the first load after each branch, write or barrier. Those of the load's own round are issued
// with it anyway.
static Value earliest_place(Planner *planner, Paths *paths, const AccessList *rounds, const Access *load) {
  if (!is_free(planner, load->address.needs)) return NULL;
  for (int i = 0; i < rounds->count - 1 && spend(planner->facts, 2); i++) {
    const Access *first = rounds->at[i];
    if (dominates(first->node, load->node) &&
        can_expand_at(planner->facts, load->address.poly, first->inst) &&
        truth_implies(&paths->logic, when_runs(paths, first->node), when_runs(paths, load->node)))
      return first->inst;
  }
  return NULL;
}

static void plan_warm(Planner *planner) {
  Facts *facts = planner->facts;
  Paths paths = paths_start(facts);
  EACH (node, facts->cfg.nodes) when_runs(&paths, *node);
  AccessList rounds = {0};
  LIST(WarmPlan) sectors = {0};
  const Access *before = NULL;
  EACH (each, facts->accesses) {
    const Access *access = *each;
    bool starts_round = !before || before->node != access->node;
    if (!only_reads(access)) before = NULL;
    if (!is_own_load(access) || !spend(facts, sectors.count)) continue;
    if (starts_round) PUSH(planner->arena, rounds, *each);
    before = access;
    int64_t stride = 0;
    bool is_new = poly_is_constant(lane_stride(facts, access), &stride) && stride == access->size;
    EACH (other, sectors) is_new = is_new && !is_in_sector_of(planner->arena, other->load, access);
    if (is_new)
      PUSH(planner->arena, sectors, (WarmPlan){access, earliest_place(planner, &paths, &rounds, access)});
  }
  EACH (plan, sectors) {
    // The rows of a stencil are other warps' too.
    int siblings = 0;
    EACH (other, sectors) siblings += plan->place && other->load->base == plan->load->base;
    if (plan->place && siblings <= MAX_WARMED_SECTORS && planner->decisions.count < MAX_LOOKAHEADS)
      decide(planner, proved(NULL), plan->load->inst, plan,
             "asked the cache for the load along with the first ones")
          ->only_prepares = true;
  }
}

// ---- The rewrite ----

static void apply_warm(Editor *editor, void *details) {
  const WarmPlan *plan = details;
  build_before(editor->b, plan->place);
  build_prefetch(editor->b,
                 expand(editor->expander, plan->load->address.poly, LLVMTypeOf(plan->load->pointer)));
}

const Stage warm_stage = {
    .name = "warm",
    .purpose = "ask the cache for late loads along with the first ones",
    .plan = plan_warm,
    .apply = apply_warm,
    .tidy = USUAL_TIDY,
};
