#include "stage/planner.h"

#include "target/costs.h"

#include <string.h>

bool is_switched_on(const Options *options, const char *rewrite) {
  EACH (name, options->switched_off)
    if (strcmp(*name, rewrite) == 0) return false;
  return true;
}

// Footprints do not count: they cost little once their bases are compared.
static int count_new(const Planner *planner, const Needs *needs) {
  Arena scratch = {0};
  Map seen = {0};
  ConditionList all = {0};
  needs_collect(&scratch, needs, &seen, &all);
  spend(planner->facts, (int)seen.count);
  int count = 0;
  EACH (condition, all)
    count += !map_get(&planner->guard->members, *condition) && (*condition)->kind != IF_FOOTPRINT;
  arena_release(&scratch);
  return count;
}

bool is_free(const Planner *planner, const Needs *needs) { return !needs || !count_new(planner, needs); }

bool can_rely_on(const Planner *planner, Proof proof) {
  if (!proof.holds || !proof.needs) return proof.holds;
  if (planner->options->no_guard) return false;
  return planner->guard->tests + count_new(planner, proof.needs) <= MAX_GUARD_TESTS;
}

Decision *decide(Planner *planner, Proof proof, Value subject, void *details, const char *format, ...) {
  Arena *arena = planner->arena, *keep = planner->facts->algebra->arena;
  Map seen = {0};
  ConditionList all = {0};
  proof.needs = needs_flatten(arena, proof.needs);
  needs_collect(arena, proof.needs, &seen, &all);
  EACH (condition, all) {
    if (!map_mark(keep, &planner->guard->members, *condition)) continue;
    PUSH(keep, planner->guard->conditions, *condition);
    planner->guard->tests += (*condition)->kind != IF_FOOTPRINT;
  }
  va_list arguments;
  va_start(arguments, format);
  Decision decision = {.rewrite = planner->rewrite,
                       .text = arena_vformat(arena, format, arguments),
                       .needs = proof.needs,
                       .details = details};
  va_end(arguments);
  if (subject) PUSH(arena, decision.subjects, subject);
  PUSH(arena, planner->decisions, decision);
  return &planner->decisions.at[planner->decisions.count - 1];
}

Refusal *refuse(Planner *planner, Value inst, const char *name, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  PUSH(planner->arena, planner->refusals,
       (Refusal){.inst = inst, .name = name, .text = arena_vformat(planner->arena, format, arguments)});
  va_end(arguments);
  return &planner->refusals.at[planner->refusals.count - 1];
}
