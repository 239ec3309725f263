#include "stage/planner.h"

#include "algebra/ordinary.h"
#include "index/known.h"
#include "index/prove.h"
#include "target/costs.h"

#include <string.h>

bool is_switched_on(const Options *options, const char *rewrite) {
  EACH (name, options->switched_off)
    if (strcmp(*name, rewrite) == 0) return false;
  return true;
}

// Footprints do not count: they cost little once their bases are compared.
static ConditionList new_tests(const Planner *planner, Arena *scratch, const Needs *needs) {
  Map seen = {0};
  ConditionList all = {0}, tests = {0};
  needs_collect(scratch, needs, &seen, &all);
  spend(planner->facts, (int)seen.count);
  EACH (condition, all)
    if (!map_get(&planner->guard->members, *condition) && (*condition)->kind != IF_FOOTPRINT)
      PUSH(scratch, tests, *condition);
  return tests;
}

bool is_free(const Planner *planner, const Needs *needs) {
  Arena scratch = {0};
  bool adds_none = !needs || !new_tests(planner, &scratch, needs).count;
  arena_release(&scratch);
  return adds_none;
}

// Whether no launch meets the test along with the guard and the other new ones.
static bool is_refuted(const Planner *planner, const ConditionList *tests, const Condition *test) {
  Facts *facts = planner->facts;
  const ConditionList *lists[] = {&planner->guard->conditions, tests};
  const Known *others = NULL;
  for (int i = 0; i < COUNT_OF(lists); i++)
    EACH (other, *lists[i])
      if (*other != test && is_inequality(*other) && !has_open_divisor((*other)->a) && spend(facts, 2))
        others = known_add(facts, others, (*other)->a, NULL);
  const Poly *opposite = poly_plus(facts->arena, poly_scale(facts->arena, test->a, -1), -1);
  return others && prove_statically(facts, context_from(facts, others, NULL), opposite).holds;
}

bool can_rely_on(const Planner *planner, Proof proof) {
  if (!proof.holds || !proof.needs) return proof.holds;
  if (planner->options->no_guard) return false;
  Arena scratch = {0};
  ConditionList tests = new_tests(planner, &scratch, proof.needs);
  bool may_pass = planner->guard->tests + tests.count <= MAX_GUARD_TESTS;
  EACH (test, tests)
    may_pass =
        may_pass && (is_routine(*test) || !(planner->takes_no_risk || is_refuted(planner, &tests, *test)));
  arena_release(&scratch);
  return may_pass;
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
