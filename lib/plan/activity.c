// Drops the accumulations of zero and the writes that nobody reads; LLVM then removes what fed them.
// analysis/varied.c and analysis/useful.c have the proofs. Adding +0.0 turns a slot's -0.0 into +0.0, so the
// stages that leave it out count as regrouping a sum.
#include "plan/activity.h"

#include "analysis/activity.h"
#include "plan/costs.h"
#include "plan/describe.h"

static bool is_sum(const Access *access) { return access->kind == UPDATE && access->operation == SUM; }

static Value addend_of(Facts *facts, const Access *access, Value *old) {
  const Access *load = plain_update_of(facts, access);
  *old = load ? load->inst : NULL;
  if (load) return operand(value_of(access), operand(value_of(access), 0) == load->inst);
  return is_sum(access) ? value_of(access) : NULL;
}

static void explain_products(Planner *planner, const Map *varied, Value addend, int depth) {
  if (!depth || !LLVMIsAInstruction(addend) || !map_get(varied, addend)) return;
  if (is_op(addend, LLVMFAdd))
    for (int i = 0; i < 2; i++) explain_products(planner, varied, operand(addend, i), depth - 1);
  else if (is_op(addend, LLVMFMul) &&
           !(map_get(varied, operand(addend, 0)) && map_get(varied, operand(addend, 1))))
    refuse(planner, addend, "may-be-nan",
           "a product with zero is still added, since it is NaN if the other factor is infinite or NaN; "
           "-ffinite-math-only lets it go");
}

void plan_zero_addends(Planner *planner) {
  enum { EXPLAINED_DEPTH = 3 };
  Facts *facts = planner->facts;
  ValueList addends = {0};
  Value old = NULL;
  EACH (access, facts->accesses)
    if (addend_of(facts, *access, &old)) PUSH(planner->arena, addends, addend_of(facts, *access, &old));
  Map varied = find_varied(facts, &addends), staying = {0};
  EACH (access, facts->accesses)
    if (is_sum(*access) && map_get(&varied, value_of(*access)) && get_metadata((*access)->inst, SITES))
      map_mark(planner->arena, &staying, get_metadata((*access)->inst, SITES));
  EACH (access, facts->accesses) {
    Value addend = addend_of(facts, *access, &old), inst = (*access)->inst;
    if (!addend) continue;
    bool has_copy = get_metadata(inst, SITES) && map_get(&staying, get_metadata(inst, SITES));
    if (map_get(&varied, addend))
      explain_products(planner, &varied, addend, EXPLAINED_DEPTH);
    else if (!old || only_user(value_of(*access)))
      // A plain update is left as a store of what was loaded, which `forward` drops.
      decide(planner, proved(NULL), inst, DETAILS(planner, DropPlan, old ? value_of(*access) : inst, old),
             has_copy ? "dropped on the trips that add zero" : "dropped, since it adds zero")
          ->ends_contention = true;
  }
}

// An allocation that nothing touches any more goes, with its frees.
static void drop_allocations(Planner *planner, const Map *dropped) {
  Facts *facts = planner->facts;
  EACH_IN_FUNCTION (inst, facts->function) {
    ValueList users = {0};
    if (!is_allocation(inst) || !find_object_users(facts, inst, &users)) continue;
    bool is_idle = true;
    EACH (user, users)
      is_idle &= map_get(dropped, *user) ||
                 (calls(*user, "free") && objects_of(facts, operand(*user, 0))->count == 1);
    if (!is_idle) continue;
    PUSH(planner->arena, users, inst);
    EACH (user, users)
      if (!map_get(dropped, *user))
        decide(planner, proved(NULL), inst, DETAILS(planner, DropPlan, *user),
               "dropped an allocation that nobody reads");
  }
}

static void drop_useless(Planner *planner, const SuspectList *suspects) {
  Map dropped = {0};
  EACH (each, *suspects) {
    const Suspect *suspect = *each;
    Value inst = suspect->write->inst;
    if (suspect->is_useful) continue;
    map_mark(planner->arena, &dropped, inst);
    decide(planner, proved(suspect->needs), inst, DETAILS(planner, DropPlan, inst),
           suspect->is_unwanted ? "dropped, since its buffer is not wanted"
                                : "dropped, since nobody reads it")
        ->ends_contention = true;
  }
  drop_allocations(planner, &dropped);
}

void plan_unread(Planner *planner) {
  if (!has_own_memory(planner->facts)) return;
  SuspectList suspects = find_useful(planner->facts, false, false);
  drop_useless(planner, &suspects);
}

static void explain_kept(Planner *planner, const Suspect *suspect) {
  const Access *reader = suspect->reader;
  const char *why = "a call may read it";
  if (reader->base == suspect->write->base)
    why = "the kernel itself reads it";
  else if (reader->base)
    why = arena_format(
        planner->arena, "it may overlap %s; mark it __restrict__ if it never does",
        describe_poly(planner->arena, planner->facts->function, poly_atom(planner->arena, reader->base)));
  refuse(planner, suspect->write->inst, "still-needed", "a write to an unwanted buffer stays, since %s", why)
      ->is_separate = true;
}

void plan_unwanted(Planner *planner) {
  if (!planner->facts->promises.unwanted.count) return;
  // A write is useless only if those that read it go too, so the guard takes all the conditions or none.
  SuspectList suspects = find_useful(planner->facts, true, true);
  const Needs *needs = NULL;
  EACH (suspect, suspects)
    if (!(*suspect)->is_useful) needs = needs_union(planner->arena, needs, (*suspect)->needs);
  if (!can_rely_on(planner, proved(needs))) suspects = find_useful(planner->facts, true, false);
  EACH (suspect, suspects)
    if ((*suspect)->reader) explain_kept(planner, *suspect);
  drop_useless(planner, &suspects);
}

void plan_skip_zero(Planner *planner) {
  EACH (each, planner->facts->accesses) {
    const Access *access = *each;
    if (is_sum(access) && float_width(access->type) &&
        chance_of_zero(planner->facts, value_of(access)) >= SKIP_ZERO_PERCENT)
      decide(planner, proved(NULL), access->inst, access->inst, "skipped whenever its addend is zero");
  }
}
