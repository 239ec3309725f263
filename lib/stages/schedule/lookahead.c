// A long trip that loads from a new row each time, such as the day's forcing or the step's noise, waits for
// memory in each, and a launch of such loops seldom has the threads to hide that. Each trip asks the cache
// for the line that a later one will load.
//
// A prefetch changes no value and cannot fault, so nothing is proved. But one of an unmapped address is very
// slow, so it stays within the load's footprint, or else within the thread's own trips. [without:
// lennard-jones 0.12, polynomial 0.08]
//
//   for (t...) f(p[t * n + i])
//   =>  for (t...) { prefetch(&p[(t + 4) * n + i]), if that is within;  f(p[t * n + i]); }
#include "stage/stage.h"

#include "index/index.h"
#include "index/induction.h"
#include "index/pressure.h"
#include "index/prove.h"
#include "memory/motion.h"
#include "memory/ownership.h"
#include "memory/sharing.h"
#include "stages/loops/body.h"
#include "target/costs.h"

#include <stdlib.h>

typedef struct {
  const Access *load;
  const Poly *stride;
  const Poly *lowest, *span; // of its addresses
  const Poly *trips_left;    // after this one; set in place of those
} LookaheadPlan;

static bool is_grid_size(const Atom *atom, const void *unused) {
  (void)unused;
  return atom->kind == ATOM_REGISTER && atom->index >= GRID_SIZE;
}

// The lanes load neighbours, and each trip other lines.
static const Poly *stride_of_rows(Facts *facts, const Access *access, const Loop *loop) {
  if (access->kind != LOAD || access->space != IN_GLOBAL || access->node->loop != loop || lanes_share(access))
    return NULL;
  const Poly *stride = along_loop(facts, access, loop).stride;
  int64_t bytes = 0;
  if (!stride || (poly_is_constant(stride, &bytes) && llabs(bytes) < CACHE_LINE_BYTES)) return NULL;
  // A loop that strides over the grid mostly has one trip, and other warps to hide the wait.
  if (poly_any(stride, is_grid_size, NULL)) return NULL;
  return can_expand_at(facts, stride, access->inst) ? stride : NULL;
}

// Whether it is in the same line as an earlier one, or is that one some trips on, as in a batch.
static bool is_covered(Arena *arena, const LookaheadPlan *earlier, const Access *load, bool *is_batch) {
  const Poly *gap = poly_sub(arena, load->address.poly, earlier->load->address.poly);
  int64_t bytes = 0;
  *is_batch |= poly_equal(gap, earlier->stride);
  return poly_is_constant(gap, &bytes) && llabs(bytes) < SECTOR_BYTES;
}

static bool find_extent(Facts *facts, LookaheadPlan *plan) {
  Arena *arena = facts->arena;
  if (!has_footprint(facts, (Access *)plan->load).holds) return false;
  const Poly *base = poly_atom(arena, plan->load->base),
             *offset = poly_sub(arena, plan->load->address.poly, base);
  const Context *context = context_at(facts, plan->load->node);
  const Poly *below = upper_bound(facts, context, poly_scale(arena, offset, -1)).poly;
  plan->lowest = poly_sub(arena, base, below);
  plan->span = poly_add(arena, upper_bound(facts, context, offset).poly, below);
  return plan->lowest && plan->span;
}

// For a loop whose bounds the thread has loaded. That pays only where registers leave few warps resident.
// [always: lennard-jones 0.91]
static bool find_trips_left(Planner *planner, LookaheadPlan *plan, const Loop *loop) {
  Index last = last_trip(planner->facts, loop);
  if (!last.poly || !is_free(planner, last.needs) || float_pressure(planner->facts) <= HIGH_PRESSURE)
    return false;
  plan->trips_left =
      poly_sub(planner->arena, last.poly, poly_atom(planner->arena, counter_of(planner->facts, loop)));
  return can_expand_at(planner->facts, plan->trips_left, plan->load->inst);
}

static void try_loop(Planner *planner, const Loop *loop) {
  Facts *facts = planner->facts;
  // In a short loop, much of what it asks for lies past the last trip.
  int64_t last = 0;
  if (poly_is_constant(last_trip(facts, loop).poly, &last) && last < 2L * LOOKAHEAD_TRIPS) return;
  AccessList all = accesses_in(facts, loop);
  LIST(LookaheadPlan) plans = {0};
  bool is_batch = false;
  EACH (access, all) {
    const Poly *stride = plans.count <= MAX_LOOKAHEADS ? stride_of_rows(facts, *access, loop) : NULL;
    EACH (plan, plans)
      if (stride && is_covered(planner->arena, plan, *access, &is_batch)) stride = NULL;
    if (stride) PUSH(planner->arena, plans, (LookaheadPlan){*access, stride});
  }
  if (is_batch || plans.count > MAX_LOOKAHEADS ||
      loop_size(facts, loop) < plans.count * LEAST_SIZE_PER_LOOKAHEAD)
    return;
  EACH (plan, plans)
    if (find_extent(facts, plan) || find_trips_left(planner, plan, loop))
      decide(planner, proved(NULL), plan->load->inst, plan, "asked the cache for the load of a later trip")
          ->only_prepares = true;
}

static void plan_lookahead(Planner *planner) {
  // The trips of a folded kernel are few, and issue their loads together.
  if (string_attribute(planner->arena, planner->facts->function, FOLDED)) return;
  EACH (loop, planner->facts->cfg.loops)
    if (spend(planner->facts, (*loop)->nodes.count)) try_loop(planner, *loop);
}

// ---- The rewrite ----

static Value build_will_be_loaded(Editor *editor, const LookaheadPlan *plan, Value later) {
  Builder *b = editor->b;
  if (plan->trips_left)
    return build_compare_to(b, LLVMIntSGE, expand(editor->expander, plan->trips_left, b->i32),
                            LOOKAHEAD_TRIPS);
  Value lowest = expand(editor->expander, plan->lowest, LLVMTypeOf(later));
  Value offset = build_op(b, LLVMSub, build_as_number(b, later, b->i64), build_as_number(b, lowest, b->i64));
  return build_compare(b, LLVMIntULE, offset, expand(editor->expander, plan->span, b->i64));
}

static void apply_lookahead(Editor *editor, void *details) {
  const LookaheadPlan *plan = details;
  Builder *b = editor->b;
  build_before(b, plan->load->inst);
  Value distance = build_op_by(b, LLVMMul, expand(editor->expander, plan->stride, b->i64), LOOKAHEAD_TRIPS);
  Value later = build_offset(b, plan->load->pointer, distance);
  Branches within = build_if(b, LLVMBuildFreeze(b->llvm, build_will_be_loaded(editor, plan, later), ""));
  build_prefetch(b, later);
  build_end(b, within);
}

const Stage lookahead_stage = {
    .name = "lookahead",
    .purpose = "ask the cache for what a later trip will load",
    .plan = plan_lookahead,
    .apply = apply_lookahead,
    .tidy = USUAL_TIDY,
};
