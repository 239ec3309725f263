// To show goal >= 0, take the goal's innermost atom x and an inequality f >= 0 that also has x, and subtract
// a multiple m >= 0 of f that cancels x. If goal - m * f >= 0 then goal >= 0. Repeat until the atoms' ranges
// settle it, or until only FIXED atoms are left and the guard can test it. This is Fourier-Motzkin
// elimination as a depth-first search, with polynomial multiples.
#include "index/prove.h"

#include "algebra/ordinary.h"
#include "index/index.h"
#include "index/known.h"

#include <stdlib.h>

enum {
  STEPS_PER_QUESTION = 120,
  MAX_SEARCH_DEPTH = 24,
  MAX_RULES = 24,
  WRAP_CONSTANT = 1 << 30,
  VAST_BITS = 44
};

typedef struct {
  Facts *facts;
  Arena *scratch;
  int steps;
  bool may_test;
  const Atom *limit; // when looking for a bound: the unknown in limit - poly >= 0
  Value place;       // if set, the bound may also name what a thread has by then
  const Poly *bound; // the greatest that `limit` has been asked to be
} Search;

// The inequalities used on the way to a goal. None is used twice, which keeps the search from cycling.
typedef struct Path {
  const Poly *used;
  const struct Path *before;
  int depth;
} Path;

typedef struct {
  const Poly *poly;
  const Needs *needs;
} Rule;

typedef struct {
  Rule at[MAX_RULES];
  int count;
} Rules;

static Proof search(Search *s, const Context *context, const Poly *goal, const Path *path);

const Context *context_from(Facts *facts, const Known *known, const Context *next) {
  return arena_copy(facts->arena, &(Context){.known = known, .next = next}, sizeof(Context));
}

const Context *context_at(Facts *facts, const Node *node) {
  return context_from(facts, known_at(facts, node), NULL);
}

const Context *context_of_pair(Facts *facts, const Node *a, const Node *b, Pairing pairing) {
  Context second = {known_at(facts, b), true, pairing, context_at(facts, a)};
  return arena_copy(facts->arena, &second, sizeof second);
}

static bool is_inner(const Atom *a, const Atom *b) {
  if ((a->varies == FIXED) != (b->varies == FIXED)) return b->varies == FIXED;
  return a->position != b->position ? a->position > b->position : a->id > b->id;
}

static const Atom *innermost_atom(const Search *s, const Poly *poly) {
  const Atom *best = NULL;
  EACH_TERM (term, poly)
    EACH_FACTOR (atom, term)
      if (*atom != s->limit && (!best || is_inner(*atom, best))) best = *atom;
  return best;
}

static void add_rule(Rules *rules, const Poly *poly, const Needs *needs) {
  if (poly && rules->count < MAX_RULES) rules->at[rules->count++] = (Rule){poly, needs};
}

static bool brings_new_atoms(const Poly *rule, const Poly *goal) {
  EACH_TERM (term, rule)
    EACH_FACTOR (atom, term)
      if ((*atom)->varies != FIXED && !poly_has(goal, *atom)) return true;
  return false;
}

static void add_known_rules(Search *s, const Context *context, const Poly *goal, const Atom *atom,
                            const Path *path, bool with_new_atoms, Rules *rules) {
  for (; context; context = context->next)
    for (const Known *known = context->known; known; known = known->next) {
      s->facts->algebra->steps_left--;
      const Poly *poly = known->poly, **twin = &((Known *)known)->twins[context->pairing];
      if (context->is_twin && !*twin)
        *twin = poly_twin(s->facts->algebra, s->facts->arena, poly, context->pairing);
      if (context->is_twin) poly = *twin;
      if (!poly || !poly_has(poly, atom) || brings_new_atoms(poly, goal) != with_new_atoms) continue;
      const Path *step = path;
      while (step && !(step->used && poly_equal(step->used, poly))) step = step->before;
      if (!step) add_rule(rules, poly, known->needs);
    }
}

// What holds of an atom by its definition.
static void add_own_rules(Search *s, const Poly *goal, const Atom *atom, Rules *rules) {
  Arena *arena = s->scratch;
  Algebra *algebra = s->facts->algebra;
  const Poly *self = poly_atom(arena, atom);
  if (atom->kind == ATOM_REGISTER && atom->index < BLOCK_SIZE) {
    add_rule(rules, poly_plus(arena, poly_sub(arena, algebra->registers[atom->index + BLOCK_SIZE], self), -1),
             NULL);
    add_rule(rules, self, NULL);
  } else if (atom->kind == ATOM_QUOTIENT) {
    const Poly *rest = poly_sub(arena, atom->left, poly_mul(arena, atom->right, self));
    if (atom->range.min == 0) add_rule(rules, self, NULL);
    add_rule(rules, rest, NULL);
    add_rule(rules, poly_plus(arena, poly_sub(arena, atom->right, rest), -1), NULL);
  } else if (atom->kind == ATOM_REMAINDER) {
    const Atom *source = atom->original ? atom->original : atom;
    const Poly *quotient = poly_quotient(algebra, arena, source->left, source->right);
    if (atom->original) quotient = poly_twin(algebra, arena, quotient, SAME_GRID);
    const Poly *nothing =
        poly_sub(arena, poly_sub(arena, atom->left, poly_mul(arena, atom->right, quotient)), self);
    const Poly *equal[] = {nothing, poly_scale(arena, nothing, -1)};
    const Poly *between[] = {self, poly_plus(arena, poly_sub(arena, atom->right, self), -1)};
    bool rejoins = poly_as_atom(quotient) && poly_has(goal, poly_as_atom(quotient));
    for (int i = 0; i < 4; i++) add_rule(rules, (i < 2) == rejoins ? equal[i % 2] : between[i % 2], NULL);
  } else if (atom->kind == ATOM_MAXIMUM) {
    add_rule(rules, poly_sub(arena, self, atom->left), NULL);
    add_rule(rules, poly_sub(arena, self, atom->right), NULL);
  }
}

// Eliminating id / 16 by its definition would count a last row that is only begun as a fraction, so the
// footprint of a[id / 16 * pitch + id % 16] would reach into the next buffer.
static void add_last_row_rule(Search *s, const Context *context, const Poly *goal, const Atom *atom,
                              Rules *rules) {
  const Atom *id = s->limit && atom->kind == ATOM_QUOTIENT ? poly_as_atom(atom->left) : NULL;
  int64_t width = 0;
  if (!id || id->kind != ATOM_REGISTER || id->index >= BLOCK_ID || !poly_has(goal, id) ||
      !poly_is_constant(atom->right, &width))
    return;
  Index last = upper_bound(s->facts, context, atom->left);
  const Poly *row = last.poly ? poly_quotient(s->facts->algebra, s->scratch, last.poly, atom->right) : NULL;
  add_rule(rules, poly_sub(s->scratch, row, poly_atom(s->scratch, atom)), last.needs);
}

// A type's own limits would make every footprint gigabytes wide, so bounds do without them.
static void add_range_rules(Search *s, const Atom *atom, Rules *rules) {
  Arena *arena = s->scratch;
  if (atom->kind == ATOM_REMAINDER || (atom->kind == ATOM_REGISTER && atom->index < BLOCK_SIZE)) return;
  Wide widest = s->limit ? POWER_OF_TWO(24) : POWER_OF_TWO(62);
  const Poly *self = poly_atom(arena, atom);
  if (atom->range.min > -widest) add_rule(rules, poly_plus(arena, self, -(int64_t)atom->range.min), NULL);
  if (atom->range.max < widest)
    add_rule(rules, poly_sub(arena, poly_constant(arena, (int64_t)atom->range.max), self), NULL);
}

static Proof search_plain(Search *s, const Context *context, const Poly *goal, const Path *path) {
  const Atom *limit = s->limit;
  s->limit = NULL;
  Proof proof = search(s, context, goal, &(Path){.depth = path->depth + 4});
  s->limit = limit;
  return proof;
}

static Proof apply_rule(Search *s, const Context *context, const Poly *goal, const Atom *atom, Rule rule,
                        const Path *path) {
  Arena *arena = s->scratch;
  const Poly *in_goal = poly_coefficient(arena, goal, atom),
             *in_rule = poly_coefficient(arena, rule.poly, atom);
  if (!in_rule->count || (in_goal->terms[0].coefficient > 0) != (in_rule->terms[0].coefficient > 0))
    return unproved(NULL);
  if (s->limit && poly_has(in_goal, s->limit)) return unproved(NULL);
  const Poly *multiple = poly_divide_exactly(arena, in_goal, in_rule);
  Proof proof = proved(rule.needs);
  if (!multiple) {
    // For integers and a >= 1, goal >= 0 is a * goal + a - 1 >= 0.
    int64_t sign = in_rule->terms[0].coefficient > 0 ? 1 : -1;
    const Poly *scale = poly_scale(arena, in_rule, sign), *spare = poly_plus(arena, scale, -1);
    if (poly_varies(scale) != FIXED || poly_has(scale, atom)) return unproved(NULL);
    proof_add(s->facts->arena, &proof, search_plain(s, context, spare, path));
    multiple = poly_scale(arena, in_goal, sign);
    goal = poly_add(arena, poly_mul(arena, goal, scale), spare);
  }
  if (!proof.holds || !proof_add(s->facts->arena, &proof, search_plain(s, context, multiple, path)))
    return proof;
  const Poly *rest = poly_sub(arena, goal, poly_mul(arena, multiple, rule.poly));
  proof_add(s->facts->arena, &proof, search(s, context, rest, &(Path){rule.poly, path, path->depth + 1}));
  return proof;
}

static const Poly *with_value(Arena *arena, const Poly *goal, const Atom *atom, const Poly *value) {
  const Poly *change = poly_sub(arena, value, poly_atom(arena, atom));
  return poly_add(arena, goal, poly_mul(arena, poly_coefficient(arena, goal, atom), change));
}

static Proof split_cases(Search *s, const Context *context, const Poly *goal, const Atom *atom,
                         const Path *path) {
  Facts *facts = s->facts;
  CaseList cases = {0};
  if (atom->kind == ATOM_MAXIMUM) {
    PUSH(s->scratch, cases, (Case){.index.poly = atom->left});
    PUSH(s->scratch, cases, (Case){.index.poly = atom->right});
  } else {
    cases = cases_of(facts, atom->original ? atom->original : atom);
  }
  Proof proof = {.holds = cases.count > 0};
  EACH (one, cases) {
    bool is_twin = atom->original && atom->kind != ATOM_MAXIMUM;
    const Poly *value =
        is_twin ? poly_twin(facts->algebra, s->scratch, one->index.poly, SAME_GRID) : one->index.poly;
    Context inner = {one->known, is_twin, SAME_GRID, context};
    Proof part =
        search(s, &inner, with_value(s->scratch, goal, atom, value), &(Path){NULL, path, path->depth + 2});
    if (!proof_add(facts->arena, &proof, part)) break;
    proof_add(facts->arena, &proof, proved(one->index.needs));
  }
  return proof;
}

static bool is_not_launch_size(const Atom *atom, const void *unused) {
  (void)unused;
  return atom->kind != ATOM_REGISTER;
}

static const Poly *without_positive_factors(Arena *arena, const Poly *goal) {
  if (!goal->count) return goal;
  EACH_FACTOR (atom, &goal->terms[0]) {
    const Poly *rest =
        (*atom)->range.min >= 1 ? poly_divide_exactly(arena, goal, poly_atom(arena, *atom)) : NULL;
    if (rest) return without_positive_factors(arena, rest);
  }
  return goal;
}

// Where a goal's constant is vast, each term may have a share of it that no launch comes near. Rounded down
// to a power of two, one such test serves many goals.
static Proof bound_each_term(Search *s, const Poly *goal) {
  const Needs *needs = NULL;
  int64_t share = poly_constant_term(goal) / max_int(1, goal->count - 1);
  EACH_TERM (term, goal) {
    if (!term->degree || poly_range(poly_term(s->scratch, term)).min >= -share) continue;
    int64_t limit = share / llabs(term->coefficient);
    if (limit >> VAST_BITS <= 0) return unproved(NULL);
    Term unit = *term;
    unit.coefficient = term->coefficient > 0 ? 1 : -1;
    const Poly *test = poly_plus(s->scratch, poly_term(s->scratch, &unit),
                                 (int64_t)1 << (63 - __builtin_clzll((uint64_t)limit)));
    needs = needs_union(s->facts->arena, needs,
                        need(s->facts->algebra, s->facts->arena, IF_NO_WRAP, test, NULL, NULL));
  }
  return share >> VAST_BITS > 0 ? proved(needs) : unproved(NULL);
}

// A type limit is the bound of one value that differs between threads. Taking that for as large as its type
// allows leaves the rest of a sum no room.
typedef enum { NO_VAST_LIMIT, VAST_LIMIT, TYPE_LIMIT } Vastness;

static Vastness vastest_rule(const Path *path) {
  Vastness vastest = NO_VAST_LIMIT;
  for (; path && vastest != TYPE_LIMIT; path = path->before)
    if (path->used && poly_constant_term(path->used) >= WRAP_CONSTANT)
      vastest = path->used->count == 2 && poly_varies(path->used) != FIXED ? TYPE_LIMIT : VAST_LIMIT;
  return vastest;
}

static bool may_be_met(Search *s, const Context *context, const Poly *goal, const Path *path) {
  bool stops_wrap = poly_constant_term(goal) >= WRAP_CONSTANT / 64;
  if (!stops_wrap && vastest_rule(path) == TYPE_LIMIT) return is_expected(goal);
  const Poly *in_grid = goal;
  for (; context; context = context->next)
    for (const Known *known = context->known; known; known = known->next)
      in_grid = with_grid_as_checked(s->facts->algebra, s->scratch, in_grid, known->poly);
  return is_plausible(stops_wrap && !can_be_guessed(in_grid) ? goal : in_grid);
}

static Proof leave_to_guard(Search *s, const Context *context, const Poly *goal, const Path *path) {
  Arena *arena = s->scratch;
  Algebra *algebra = s->facts->algebra;
  goal = poly_recombine(algebra, arena, goal);
  if (s->limit) {
    // A twelfth of what a counter's type allows is no more the size of a buffer than all of it.
    if (vastest_rule(path) != NO_VAST_LIMIT) return unproved(NULL);
    // a * limit + rest >= 0 is limit >= -floor(rest / a).
    const Poly *scale = poly_coefficient(arena, goal, s->limit);
    const Poly *rest = poly_sub(arena, goal, poly_mul(arena, scale, poly_atom(arena, s->limit)));
    const Poly *bound = poly_scale(arena, poly_quotient(algebra, arena, rest, scale), -1);
    bound = s->bound ? poly_maximum(algebra, arena, s->bound, bound) : bound;
    if (bound) s->bound = bound;
    return (Proof){.holds = bound != NULL};
  }
  goal = without_positive_factors(arena, goal);
  Interval range = poly_range(goal);
  // What the path to this point settles must not be asked of launches that take another path.
  Proof settled = prove_statically(s->facts, context, goal);
  if (settled.holds) return settled;
  if (range.min == -UNBOUNDED || range.max == UNBOUNDED || !may_be_met(s, context, goal, path))
    return unproved(NULL);
  ConditionKind kind = poly_any(goal, is_not_launch_size, NULL) ? IF_RANGE : IF_GEOMETRY;
  if (poly_constant_term(goal) >= WRAP_CONSTANT / 64) kind = IF_NO_WRAP;
  Proof by_terms = bound_each_term(s, goal);
  if (by_terms.holds) return by_terms;
  return proved(need(algebra, s->facts->arena, kind, goal, NULL, NULL));
}

static Proof search(Search *s, const Context *context, const Poly *goal, const Path *path) {
  if (goal) goal = poly_tighten(s->scratch, goal);
  if (!goal) return unproved(NULL);
  Interval range = poly_range(goal);
  if (range.min >= 0) return proved(NULL);
  if (range.max < 0 || path->depth > MAX_SEARCH_DEPTH || s->steps-- <= 0 || !spend(s->facts, 10))
    return unproved(NULL);
  const Atom *atom = innermost_atom(s, goal);
  bool is_at_hand =
      s->limit && s->place && atom && can_expand_at(s->facts, poly_atom(s->scratch, atom), s->place);
  if (s->may_test && (!atom || atom->varies == FIXED || is_at_hand))
    return leave_to_guard(s, context, goal, path);

  // Tightest first: what the program says of just these atoms, then what they are, then all the rest.
  Rules rules;
  rules.count = 0;
  add_known_rules(s, context, goal, atom, path, false, &rules);
  // One that says just this must not wait behind others that lead far away.
  for (int i = 0; i < rules.count; i++)
    if (poly_is_at_least(goal, rules.at[i].poly)) return proved(rules.at[i].needs);
  add_last_row_rule(s, context, goal, atom, &rules);
  add_own_rules(s, goal, atom, &rules);
  if (atom->kind == ATOM_QUOTIENT && !s->may_test &&
      poly_coefficient(s->scratch, goal, atom)->terms[0].coefficient < 0) {
    Proof is_zero = search_plain(
        s, context, poly_plus(s->scratch, poly_sub(s->scratch, atom->right, atom->left), -1), path);
    if (is_zero.holds)
      add_rule(&rules, poly_scale(s->scratch, poly_atom(s->scratch, atom), -1), is_zero.needs);
  }
  int close = rules.count;
  add_known_rules(s, context, goal, atom, path, true, &rules);
  add_range_rules(s, atom, &rules);
  for (int i = 0, next = 0; i <= rules.count; i++) {
    const Poly *bound = s->bound;
    Proof proof = i == close ? split_cases(s, context, goal, atom, path)
                             : apply_rule(s, context, goal, atom, rules.at[next++], path);
    if (proof.holds) return proof;
    s->bound = bound;
  }
  return unproved(NULL);
}

typedef struct {
  Link link;
  const Poly *goal;
  Context context;
  const Known *second;
  bool may_test;
  Proof proof;
} Answer;

static Proof ask(Facts *facts, const Context *context, const Poly *goal, bool may_test) {
  if (!goal) return unproved(NULL);
  if (poly_range(goal).min >= 0) return proved(NULL);
  const Known *second = context->next ? context->next->known : NULL;
  bool remembered = !context->next || (!context->next->next && !context->next->is_twin);
  Link **head = hash_chain(facts->arena, &facts->proofs,
                           poly_hash(goal) + (uintptr_t)context->known * 3 + (uintptr_t)second);
  for (const Answer *old = (Answer *)*head; old && remembered; old = (Answer *)old->link.next)
    if (old->may_test == may_test && old->context.known == context->known && old->second == second &&
        old->context.is_twin == context->is_twin && old->context.pairing == context->pairing &&
        poly_equal(old->goal, goal))
      return old->proof;
  Arena mark = facts->algebra->scratch;
  Search s = {
      .facts = facts, .scratch = &facts->algebra->scratch, .steps = STEPS_PER_QUESTION, .may_test = may_test};
  Proof proof = search(&s, context, goal, &(Path){0});
  arena_rewind(s.scratch, mark);
  if (remembered) {
    Answer answer = {{*head}, poly_copy(facts->arena, goal), *context, second, may_test, proof};
    *head = arena_copy(facts->arena, &answer, sizeof answer);
  }
  return proof;
}

Proof prove_statically(Facts *facts, const Context *context, const Poly *goal) {
  return ask(facts, context, goal, false);
}

Proof prove(Facts *facts, const Context *context, const Poly *goal) {
  Proof proof = ask(facts, context, goal, false);
  return proof.holds ? proof : ask(facts, context, goal, true);
}

Proof prove_between(Facts *facts, const Context *context, const Poly *poly, int64_t min, int64_t max) {
  Arena *arena = facts->arena;
  Proof proof = prove(facts, context, poly_plus(arena, poly, -min));
  if (proof.holds)
    proof_add(arena, &proof, prove(facts, context, poly_sub(arena, poly_constant(arena, max), poly)));
  return proof;
}

Proof prove_equal(Facts *facts, const Context *context, const Poly *a, const Poly *b) {
  Arena *arena = facts->arena;
  const Poly *gap = poly_recombine(facts->algebra, arena, poly_sub(arena, a, b));
  // n - n % 8 is 8 * (n / 8), however many terms n has.
  const Poly *spelled_out = poly_without_remainders(facts->algebra, arena, gap, NULL);
  if (spelled_out && spelled_out->count == 1 && gap->count > 2) gap = spelled_out;
  Proof proof = prove_statically(facts, context, gap);
  if (proof.holds) proof_add(arena, &proof, prove_statically(facts, context, poly_scale(arena, gap, -1)));
  return proof;
}

Index upper_bound(Facts *facts, const Context *context, const Poly *poly) {
  return upper_bound_at(facts, context, poly, NULL);
}

Index upper_bound_at(Facts *facts, const Context *context, const Poly *poly, Value place) {
  if (poly_varies(poly) == FIXED) return (Index){.poly = poly};
  const Atom *limit =
      atom_intern(facts->algebra, (Atom){.kind = ATOM_UNKNOWN, .range = {-UNBOUNDED, UNBOUNDED}});
  Arena mark = facts->algebra->scratch;
  Search s = {.facts = facts,
              .scratch = &facts->algebra->scratch,
              .steps = STEPS_PER_QUESTION,
              .may_test = true,
              .limit = limit,
              .place = place};
  Proof proof = search(&s, context, poly_sub(s.scratch, poly_atom(s.scratch, limit), poly), &(Path){0});
  Index bound = {.poly = proof.holds ? poly_copy(facts->arena, s.bound) : NULL, .needs = proof.needs};
  arena_rewind(s.scratch, mark);
  return bound;
}
