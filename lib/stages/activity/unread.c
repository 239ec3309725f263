// Drops the writes that nobody reads, and those that feed only buffers which the user does not want; LLVM
// then removes what fed them. stages/activity/useful.c has the proof.
//
//   own[k] = f(x), which is never loaded   =>   nothing
#include "stage/stage.h"

#include "guard/describe.h"
#include "stage/advice.h"
#include "stage/edits.h"
#include "stages/activity/activity.h"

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

static void plan_unread(Planner *planner) {
  if (!has_own_memory(planner->facts)) return;
  SuspectList suspects = find_useful(planner->facts, false, false);
  drop_useless(planner, &suspects);
}

static void explain_kept(Planner *planner, const Suspect *suspect) {
  const Access *reader = suspect->reader;
  const char *why = "a call may read it; make the callee's body visible";
  if (reader->base == suspect->write->base)
    why = "the kernel itself reads it";
  else if (reader->base)
    why = arena_format(
        planner->arena, "it may overlap %s%s",
        describe_poly(planner->arena, planner->facts->function, poly_atom(planner->arena, reader->base)),
        how_to_separate(planner->facts, suspect->write, reader));
  refuse(planner, suspect->write->inst, "still-needed", "a write to an unwanted buffer stays, since %s", why)
      ->is_separate = true;
}

static void plan_unwanted(Planner *planner) {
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

const Stage unread_stage = {
    .name = "unread",
    .purpose = "drop the writes that nobody reads",
    .plan = plan_unread,
    .apply = apply_drop,
    .tidy = DEAD_LOOPS,
};

const Stage unwanted_stage = {
    .name = "unwanted",
    .purpose = "drop the work that feeds only unwanted buffers",
    .plan = plan_unwanted,
    .apply = apply_drop,
    .tidy = DEAD_LOOPS,
};
