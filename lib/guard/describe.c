#include "guard/describe.h"

#include "guard/names.h"

#include <inttypes.h>
#include <string.h>

static const char *describe_atom(Arena *arena, Value function, const Atom *atom) {
  const char *name = source_name(arena, function, atom);
  if (name) return name;
  const char *left = atom->left ? describe_poly(arena, function, atom->left) : "";
  const char *right = atom->right ? describe_poly(arena, function, atom->right) : "";
  switch (atom->kind) {
  case ATOM_REGISTER: return register_name(atom->index);
  case ATOM_MEMBER: return arena_format(arena, "%s.%d", left, atom->index);
  case ATOM_COUNTER: return arena_format(arena, "trip(%s)", LLVMGetBasicBlockName(atom->loop->header->block));
  case ATOM_CELL: return arena_format(arena, "*(%s)", left);
  case ATOM_QUOTIENT: return arena_format(arena, "div(%s, %s)", left, right);
  case ATOM_REMAINDER: return arena_format(arena, "mod(%s, %s)", left, right);
  case ATOM_MAXIMUM: return arena_format(arena, "max(%s, %s)", left, right);
  case ATOM_IS_ZERO: return arena_format(arena, "%s == 0", left);
  case ATOM_AT_LEAST_ZERO: return arena_format(arena, "%s >= 0", left);
  case ATOM_CHOICE:
    return arena_format(arena, "(%s ? %s : %s)", describe_atom(arena, function, atom->test), left, right);
  default: return "a computed value";
  }
}

// The terms of one sign, without it.
static const char *describe_side(Arena *arena, Value function, const Poly *poly, int sign,
                                 const char *separator) {
  const char *text = NULL;
  EACH_TERM (term, poly) {
    int64_t size = sign * term->coefficient;
    if (size < 0) continue;
    const char *product = size == 1 && term->degree ? NULL : arena_format(arena, "%" PRId64, size);
    EACH_FACTOR (atom, term) product = arena_join(arena, product, "*", describe_atom(arena, function, *atom));
    text = arena_join(arena, text, separator, product);
  }
  return text;
}

static const char *or_zero(const char *text) { return text ? text : "0"; }

const char *describe_poly(Arena *arena, Value function, const Poly *poly) {
  const char *added = or_zero(describe_side(arena, function, poly, 1, " + "));
  const char *taken = describe_side(arena, function, poly, -1, " - ");
  return taken ? arena_join(arena, added, " - ", taken) : added;
}

static const char *describe_test(Arena *arena, Value function, const Condition *condition) {
  const char *a = describe_poly(arena, function, condition->a);
  const char *b = condition->b ? describe_poly(arena, function, condition->b) : "";
  int64_t limit = condition->b ? poly_constant_term(condition->b) : 0;
  if ((condition->kind == IF_MODEST && !limit) || (condition->kind == IF_DISTINCT && limit == 1))
    return arena_format(
        arena, "%s %s %s", or_zero(describe_side(arena, function, condition->a, 1, " + ")),
        limit ? "!=" : "==", or_zero(describe_side(arena, function, condition->a, -1, " + ")));
  // |2 * x - c| <= c is how an unsigned comparison is kept.
  int64_t most = limit - (condition->kind == IF_DISTINCT);
  if ((condition->kind == IF_MODEST || condition->kind == IF_DISTINCT) && poly_content(condition->a) == 2 &&
      poly_constant_term(condition->a) == -most)
    return arena_format(arena, "%s is %s 0 and %" PRId64,
                        describe_poly(arena, function, poly_in_units(arena, condition->a)),
                        condition->kind == IF_MODEST ? "between" : "not between", most);
  switch (condition->kind) {
  case IF_MODEST: return arena_format(arena, "|%s| <= %s", a, b);
  case IF_ALIGNED: return arena_format(arena, "%s is a multiple of %s", a, b);
  case IF_DISTINCT: return arena_format(arena, "|%s| >= %s", a, b);
  case IF_APART: return arena_format(arena, "%s and %s do not overlap", a, b);
  default: break;
  }
  const Poly *poly = condition->a;
  bool is_one = condition->kind == IF_GEOMETRY && poly->count == 2 && poly->terms[0].coefficient == -1 &&
                poly_constant_term(poly) == 1;
  return arena_format(arena, "%s %s %s", or_zero(describe_side(arena, function, poly, -1, " + ")),
                      is_one ? "==" : "<=", or_zero(describe_side(arena, function, poly, 1, " + ")));
}

const char *describe_condition(Arena *arena, Value function, const Condition *condition) {
  const char *test = describe_test(arena, function, condition);
  return condition->only_if
             ? arena_format(arena, "%s if %s", test, describe_test(arena, function, condition->only_if))
             : test;
}

const char *describe_conditions(Arena *arena, Value function, const ConditionList *conditions) {
  const char *text = "";
  EACH (condition, *conditions)
    if ((*condition)->kind != IF_FOOTPRINT)
      text = arena_join(arena, text, ", ", describe_condition(arena, function, *condition));
  return text;
}

static const char *describe_extreme(Arena *arena, Value function, const char *name, const PolyList *offsets) {
  const char *text = "";
  EACH (offset, *offsets) text = arena_join(arena, text, ", ", describe_poly(arena, function, *offset));
  return offsets->count > 1 ? arena_format(arena, "%s(%s)", name, text) : text;
}

const char *describe_footprints(Arena *arena, Value function, const GuardPlan *plan) {
  const char *text = "";
  EACH (footprint, plan->footprints) {
    const char *uses = NULL;
    EACH (use, footprint->uses) uses = arena_join(arena, uses, " or ", describe_test(arena, function, *use));
    text = arena_join(arena, text, "; ",
                      arena_format(arena, "%s from byte %s to %s%s%s",
                                   describe_poly(arena, function, footprint->base),
                                   describe_extreme(arena, function, "min", &footprint->begins),
                                   describe_extreme(arena, function, "max", &footprint->ends),
                                   uses ? " if " : "", uses ? uses : ""));
  }
  return text;
}

const char *list_in_words(Arena *arena, const NameList *names, int most) {
  int shown = names->count > most ? most : names->count;
  const char *text = "";
  for (int i = 0; i < shown; i++)
    text = arena_join(arena, text, i + 1 == names->count ? " and " : ", ", names->at[i]);
  return shown < names->count ? arena_format(arena, "%s and %d more", text, names->count - shown) : text;
}

void add_name(Arena *arena, NameList *names, const char *name) {
  EACH (other, *names)
    if (strcmp(*other, name) == 0) return;
  if (*name) PUSH(arena, *names, name);
}

// A guard's tests, by what a user would check them against.
typedef struct {
  NameList unit_axes, bounds, aligned, apart;
  int long_bounds, pairs;
  bool has_overflow;
} GuardParts;

static void sort_test(Arena *arena, Value function, const Condition *test, GuardParts *parts) {
  enum { LONGEST_QUOTED_TEST = 48 };
  const char *text = describe_condition(arena, function, test), *is_one = strstr(text, " == 1");
  if (test->kind == IF_APART) {
    add_name(arena, &parts->apart, describe_poly(arena, function, test->a));
    add_name(arena, &parts->apart, describe_poly(arena, function, test->b));
    parts->pairs++;
  } else if (test->kind == IF_ALIGNED && poly_as_atom(test->a) && poly_as_atom(test->a)->is_pointer) {
    add_name(arena, &parts->aligned, describe_poly(arena, function, test->a));
  } else if (test->kind == IF_NO_WRAP ||
             (test->kind == IF_MODEST && poly_constant_term(test->b) >= INT32_MAX)) {
    parts->has_overflow = true;
  } else if (test->kind == IF_GEOMETRY && is_one && strcmp(is_one, " == 1") == 0) {
    add_name(arena, &parts->unit_axes, arena_format(arena, "%.*s", (int)(is_one - text), text));
  } else if (strlen(text) <= LONGEST_QUOTED_TEST) {
    add_name(arena, &parts->bounds, text);
  } else {
    parts->long_bounds++;
  }
}

const char *describe_guard(Arena *arena, Value function, const ConditionList *tests) {
  enum { MOST_NAMES = 3, MOST_BOUNDS = 2 };
  GuardParts parts = {0};
  EACH (test, *tests) sort_test(arena, function, *test, &parts);
  NameList clauses = {0};
  if (parts.unit_axes.count)
    PUSH(arena, clauses,
         arena_format(arena, "%s %s 1", list_in_words(arena, &parts.unit_axes, 2 * AXES),
                      parts.unit_axes.count > 1 ? "are" : "is"));
  if (parts.has_overflow) PUSH(arena, clauses, "no index overflows");
  int quoted = min_int(parts.bounds.count, MOST_BOUNDS),
      others = parts.bounds.count - quoted + parts.long_bounds;
  for (int i = 0; i < quoted; i++) PUSH(arena, clauses, parts.bounds.at[i]);
  if (others)
    PUSH(arena, clauses,
         arena_format(arena, "%d %s%s", others, quoted ? "more " : "",
                      others > 1 ? "tests of sizes pass" : "test of sizes passes"));
  if (parts.aligned.count)
    PUSH(arena, clauses,
         arena_format(arena, "%s %s aligned for vectors", list_in_words(arena, &parts.aligned, MOST_NAMES),
                      parts.aligned.count > 1 ? "are" : "is"));
  const char *buffers = list_in_words(arena, &parts.apart, MOST_NAMES);
  if (parts.pairs && parts.pairs == parts.apart.count * (parts.apart.count - 1) / 2)
    PUSH(arena, clauses, arena_format(arena, "%s do not overlap", buffers));
  else if (parts.pairs)
    PUSH(arena, clauses, arena_format(arena, "%d pairs among %s do not overlap", parts.pairs, buffers));
  const char *text = "";
  EACH (clause, clauses) text = arena_join(arena, text, "; ", *clause);
  return text;
}

const char *condition_kind_name(ConditionKind kind) {
  static const char *const names[] = {
      [IF_GEOMETRY] = "geometry", [IF_NO_WRAP] = "wrap",     [IF_RANGE] = "range",   [IF_MODEST] = "wrap",
      [IF_ALIGNED] = "alignment", [IF_DISTINCT] = "overlap", [IF_APART] = "overlap", [IF_FOOTPRINT] = "wrap"};
  return names[kind];
}
