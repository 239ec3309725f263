#include "stage/advice.h"

#include "guard/describe.h"
#include "index/index.h"

static bool is_pointer_parameter(Facts *facts, const Atom *base) {
  return base->kind == ATOM_PARAMETER &&
         !parameter_has(LLVMGetParam(facts->function, (unsigned)base->index), "byval");
}

static bool is_said_to_be_apart(Facts *facts, const Atom *base) {
  return map_get(&facts->promises.apart, base) ||
         (base->kind == ATOM_PARAMETER &&
          parameter_has(LLVMGetParam(facts->function, (unsigned)base->index), "noalias"));
}

const char *how_to_separate(Facts *facts, const Access *a, const Access *b) {
  if (!is_one_input(a->base) || !is_one_input(b->base) || a->base == b->base) return "";
  if (is_said_to_be_apart(facts, a->base) || is_said_to_be_apart(facts, b->base)) return "";
  // Clang passes __restrict__ on from a parameter, and drops it from a field or a variable.
  const Atom *base =
      is_pointer_parameter(facts, a->base) || !is_pointer_parameter(facts, b->base) ? a->base : b->base;
  const char *name = describe_poly(facts->arena, facts->function, poly_atom(facts->arena, base));
  return is_pointer_parameter(facts, base)
             ? arena_format(facts->arena,
                            "; if nothing else reaches %s, mark that parameter of the kernel __restrict__",
                            name)
             : arena_format(facts->arena, "; if nothing else reaches %s, say so with shadowopt::apart", name);
}

const char *how_to_do_without_tests(const Planner *planner) {
  Facts *facts = planner->facts;
  if (planner->options->no_guard && !planner->options->has_one_body) return "; drop no-guard";
  bool has_field = false;
  EACH (access, facts->accesses) {
    const Atom *base = (*access)->base;
    if (!is_one_input(base) || (*access)->space != IN_GLOBAL || only_reads(*access) ||
        is_said_to_be_apart(facts, base))
      continue;
    if (is_pointer_parameter(facts, base))
      return "; mark the kernel's pointers __restrict__ if they never overlap";
    has_field = true;
  }
  return has_field ? "; promise shadowopt::apart for the buffers that never overlap" : "";
}
