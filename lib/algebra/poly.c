#include "algebra/poly.h"

#include "target/nvvm.h"

#include <stdlib.h>

static Poly *allocate(Arena *arena, int terms) {
  Poly *poly = arena_alloc_unzeroed(arena, sizeof(Poly) + sizeof(Term) * (size_t)terms);
  poly->count = 0;
  return poly;
}

static int compare_factors(const Term *a, const Term *b) {
  for (int i = 0; i < a->degree && i < b->degree; i++)
    if (a->factors[i] != b->factors[i]) return a->factors[i]->id - b->factors[i]->id;
  return a->degree - b->degree;
}

static bool multiply_terms(const Term *a, const Term *b, Term *product) {
  if (!a->degree) {
    *product = *b;
    return !__builtin_mul_overflow(a->coefficient, b->coefficient, &product->coefficient);
  }
  product->degree = a->degree + b->degree;
  if (product->degree > MAX_DEGREE ||
      __builtin_mul_overflow(a->coefficient, b->coefficient, &product->coefficient))
    return false;
  for (int i = 0, j = 0; i + j < product->degree;) {
    const Atom **slot = &product->factors[i + j];
    bool from_a = j == b->degree || (i < a->degree && a->factors[i]->id > b->factors[j]->id);
    *slot = from_a ? a->factors[i++] : b->factors[j++];
  }
  return true;
}

static bool divide_terms(const Term *a, const Term *b, Term *quotient) {
  if (a->coefficient % b->coefficient) return false;
  *quotient = (Term){.coefficient = a->coefficient / b->coefficient};
  int matched = 0;
  EACH_FACTOR (atom, a)
    if (matched < b->degree && *atom == b->factors[matched])
      matched++;
    else
      quotient->factors[quotient->degree++] = *atom;
  return matched == b->degree;
}

// a + factor * b. Multiplying by one term keeps b's order, so this is a merge. INT64_MIN is refused, so that
// every coefficient can be negated.
static const Poly *add_product(Arena *arena, const Poly *a, const Term *factor, const Poly *b) {
  if (!a || !b) return NULL;
  if (!factor->coefficient || !b->count) return a;
  Poly *sum = allocate(arena, a->count + b->count);
  int i = 0;
  EACH_TERM (term, b) {
    Term next;
    if (!multiply_terms(factor, term, &next)) return NULL;
    int order = 1;
    while (i < a->count && (order = compare_factors(&a->terms[i], &next)) > 0)
      sum->terms[sum->count++] = a->terms[i++];
    if (order == 0) {
      if (__builtin_add_overflow(next.coefficient, a->terms[i].coefficient, &next.coefficient)) return NULL;
      i++;
    }
    if (next.coefficient == INT64_MIN) return NULL;
    if (next.coefficient) sum->terms[sum->count++] = next;
  }
  while (i < a->count) sum->terms[sum->count++] = a->terms[i++];
  return sum->count <= MAX_TERMS ? sum : NULL;
}

static const Poly zero = {0};

const Poly *poly_term(Arena *arena, const Term *term) {
  if (!term->coefficient) return &zero;
  if (term->coefficient == INT64_MIN) return NULL;
  Poly *poly = allocate(arena, 1);
  poly->terms[poly->count++] = *term;
  return poly;
}

const Poly *poly_constant(Arena *arena, int64_t number) {
  return poly_term(arena, &(Term){.coefficient = number});
}
const Poly *poly_atom(Arena *arena, const Atom *atom) {
  return atom ? poly_term(arena, &(Term){1, 1, {atom}}) : NULL;
}

const Poly *poly_copy(Arena *arena, const Poly *poly) {
  return poly ? arena_copy(arena, poly, sizeof(Poly) + sizeof(Term) * (size_t)poly->count) : NULL;
}

const Poly *poly_add_scaled(Arena *arena, const Poly *a, int64_t scale, const Poly *b) {
  return add_product(arena, a, &(Term){.coefficient = scale}, b);
}

const Poly *poly_add(Arena *arena, const Poly *a, const Poly *b) { return poly_add_scaled(arena, a, 1, b); }
const Poly *poly_sub(Arena *arena, const Poly *a, const Poly *b) { return poly_add_scaled(arena, a, -1, b); }
const Poly *poly_scale(Arena *arena, const Poly *a, int64_t scale) {
  return poly_add_scaled(arena, &zero, scale, a);
}

const Poly *poly_plus(Arena *arena, const Poly *a, int64_t number) {
  return poly_add(arena, a, poly_constant(arena, number));
}

const Poly *poly_mul(Arena *arena, const Poly *a, const Poly *b) {
  if (!a || !b) return NULL;
  const Poly *product = &zero;
  EACH_TERM (term, a) product = add_product(arena, product, term, b);
  return product;
}

const Poly *poly_divide(Arena *arena, const Poly *a, const Poly *b, const Poly **remainder) {
  const Poly *quotient = b && b->count ? &zero : NULL;
  // Each step cancels term `at` and changes only the terms after it.
  for (int at = 0; a && quotient && at < a->count;) {
    Term step;
    if (!divide_terms(&a->terms[at], &b->terms[0], &step)) {
      at++;
      continue;
    }
    quotient = poly_add(arena, quotient, poly_term(arena, &step));
    step.coefficient = -step.coefficient;
    a = add_product(arena, a, &step, b);
  }
  *remainder = quotient ? a : NULL;
  return a ? quotient : NULL;
}

const Poly *poly_divide_exactly(Arena *arena, const Poly *a, const Poly *b) {
  const Poly *remainder = NULL, *quotient = poly_divide(arena, a, b, &remainder);
  return poly_is_zero(remainder) ? quotient : NULL;
}

const Poly *poly_coefficient(Arena *arena, const Poly *poly, const Atom *atom) {
  if (!poly) return NULL;
  Poly *result = allocate(arena, poly->count);
  EACH_TERM (term, poly) {
    int at = 0;
    while (at < term->degree && term->factors[at] != atom) at++;
    if (at == term->degree) continue;
    Term *rest = &result->terms[result->count++];
    *rest = *term;
    for (rest->degree--; at < rest->degree; at++) rest->factors[at] = term->factors[at + 1];
  }
  return result;
}

const Poly *poly_steady_part(Arena *arena, const Poly *poly, Varies most) {
  if (!poly) return NULL;
  Poly *result = allocate(arena, poly->count);
  EACH_TERM (term, poly) {
    bool steady = true;
    EACH_FACTOR (atom, term) steady &= (*atom)->varies <= most && !(*atom)->loop;
    if (steady) result->terms[result->count++] = *term;
  }
  return result;
}

const Poly *poly_wrap(Arena *arena, const Poly *poly, int bits) {
  if (!poly || bits >= 64) return poly;
  Poly *result = allocate(arena, poly->count);
  uint64_t half = (uint64_t)1 << (bits - 1);
  EACH_TERM (term, poly) {
    Term wrapped = *term;
    wrapped.coefficient =
        (int64_t)(((uint64_t)term->coefficient + half - 1) & (2 * half - 1)) - (int64_t)half + 1;
    if (wrapped.coefficient) result->terms[result->count++] = wrapped;
  }
  return result;
}

const Poly *poly_map(Arena *arena, const Poly *poly, const Poly *(*replace)(void *, const Atom *),
                     void *context) {
  if (!poly) return NULL;
  const Poly *sum = &zero;
  EACH_TERM (term, poly) {
    const Poly *product = poly_constant(arena, term->coefficient);
    EACH_FACTOR (atom, term) product = poly_mul(arena, product, replace(context, *atom));
    sum = poly_add(arena, sum, product);
  }
  return sum;
}

int64_t poly_constant_term(const Poly *poly) {
  const Term *last = poly->count > 0 ? &poly->terms[poly->count - 1] : NULL;
  return last && !last->degree ? last->coefficient : 0;
}

bool poly_is_constant(const Poly *poly, int64_t *number) {
  if (!poly || (poly->count && poly->terms[0].degree)) return false;
  *number = poly_constant_term(poly);
  return true;
}

bool poly_is_zero(const Poly *poly) { return poly && !poly->count; }

const Atom *poly_as_atom(const Poly *poly) {
  bool is_one = poly && poly->count == 1 && poly->terms[0].coefficient == 1 && poly->terms[0].degree == 1;
  return is_one ? poly->terms[0].factors[0] : NULL;
}

int64_t poly_content(const Poly *poly) {
  int64_t divisor = 0;
  EACH_TERM (term, poly)
    for (int64_t other = term->degree ? term->coefficient : 0; other;) {
      int64_t rest = divisor % other;
      divisor = other;
      other = rest;
    }
  return divisor < 0 ? -divisor : divisor;
}

bool poly_equal(const Poly *a, const Poly *b) {
  if (!a || !b || a->count != b->count) return false;
  for (int i = 0; i < a->count; i++)
    if (a->terms[i].coefficient != b->terms[i].coefficient || compare_factors(&a->terms[i], &b->terms[i]))
      return false;
  return true;
}

bool poly_is_at_least(const Poly *a, const Poly *b) {
  int count = a->count - (poly_constant_term(a) != 0);
  if (count != b->count - (poly_constant_term(b) != 0)) return false;
  for (int i = 0; i < count; i++)
    if (a->terms[i].coefficient != b->terms[i].coefficient || compare_factors(&a->terms[i], &b->terms[i]))
      return false;
  return poly_constant_term(a) >= poly_constant_term(b);
}

uint64_t poly_hash(const Poly *poly) {
  uint64_t hash = 1;
  if (!poly) return hash;
  EACH_TERM (term, poly) {
    hash = (hash ^ (uint64_t)term->coefficient) * 0x100000001b3U;
    EACH_FACTOR (atom, term) hash = (hash + (uint64_t)(*atom)->id) * 0x9e3779b97f4a7c15U;
  }
  // Callers add up multiples of hashes, which would often meet if those were linear in the ids.
  return hash ^ hash >> 29;
}

Varies poly_varies(const Poly *poly) {
  Varies most = FIXED;
  if (!poly) return PER_THREAD;
  EACH_TERM (term, poly)
    EACH_FACTOR (atom, term)
      if ((*atom)->varies > most) most = (*atom)->varies;
  return most;
}

unsigned poly_sources(const Poly *poly) {
  unsigned sources = 0;
  EACH_TERM (term, poly)
    EACH_FACTOR (atom, term) sources |= (*atom)->sources;
  return sources;
}

bool poly_has(const Poly *poly, const Atom *atom) {
  EACH_TERM (term, poly)
    EACH_FACTOR (factor, term)
      if (*factor == atom) return true;
  return false;
}

bool poly_any(const Poly *poly, bool (*test)(const Atom *, const void *), const void *context) {
  if (!poly) return false;
  EACH_TERM (term, poly)
    EACH_FACTOR (atom, term)
      if (test(*atom, context) || poly_any((*atom)->left, test, context) ||
          poly_any((*atom)->right, test, context) ||
          ((*atom)->test && poly_any((*atom)->test->left, test, context)))
        return true;
  return false;
}

static bool belongs_to(const Atom *atom, const void *loop) {
  return atom->loop && loop_contains(loop, atom->loop->header);
}
bool poly_changes_in(const Poly *poly, const Loop *loop) { return !poly || poly_any(poly, belongs_to, loop); }

static bool is_narrow(Wide number) { return number > -POWER_OF_TWO(58) && number < POWER_OF_TWO(58); }

static Wide saturating_product(Wide a, Wide b) {
  // Nearly always so, and a conversion of 128 bits is a slow call.
  if (is_narrow(a) && is_narrow(b)) return (Wide)(int64_t)a * (int64_t)b;
  double size = (double)a * (double)b;
  if (size > -0x1p118 && size < 0x1p118) return a * b;
  return size > 0 ? UNBOUNDED : -UNBOUNDED;
}

static Interval multiply_ranges(Interval a, Interval b) {
  if (a.min == a.max) {
    Wide one = saturating_product(a.min, b.min), other = saturating_product(a.min, b.max);
    return one < other ? (Interval){one, other} : (Interval){other, one};
  }
  Wide corners[] = {saturating_product(a.min, b.min), saturating_product(a.min, b.max),
                    saturating_product(a.max, b.min), saturating_product(a.max, b.max)};
  Interval product = {corners[0], corners[0]};
  for (int i = 1; i < 4; i++) {
    if (corners[i] < product.min) product.min = corners[i];
    if (corners[i] > product.max) product.max = corners[i];
  }
  return product;
}

// A block's sizes are bounded together, which keeps the size of a launch within 64 bits.
static Interval range_of_term(const Term *term) {
  Interval product = {term->coefficient, term->coefficient}, threads = {1, 1};
  unsigned axes = 0;
  EACH_FACTOR (each, term) {
    const Atom *atom = *each;
    bool is_new_axis = atom->kind == ATOM_REGISTER && atom->index >= BLOCK_SIZE && atom->index < GRID_SIZE &&
                       !(axes >> atom->index & 1);
    if (is_new_axis) axes |= 1U << atom->index;
    Interval *part = is_new_axis ? &threads : &product;
    *part = multiply_ranges(*part, atom->range);
  }
  if (threads.max > MAX_BLOCK_SIZE && threads.min <= MAX_BLOCK_SIZE) threads.max = MAX_BLOCK_SIZE;
  return axes ? multiply_ranges(product, threads) : product;
}

Interval poly_range(const Poly *poly) {
  Interval sum = {0, 0};
  EACH_TERM (term, poly) {
    Interval product = range_of_term(term);
    if (product.min == UNBOUNDED) product.min = POWER_OF_TWO(117);
    if (product.max == -UNBOUNDED) product.max = -POWER_OF_TWO(117);
    sum.min = sum.min == -UNBOUNDED || product.min == -UNBOUNDED ? -UNBOUNDED : sum.min + product.min;
    sum.max = sum.max == UNBOUNDED || product.max == UNBOUNDED ? UNBOUNDED : sum.max + product.max;
  }
  return sum;
}

Term common_factor_of(Term a, const Term *b) {
  Term factor = {.coefficient = llabs(a.coefficient)};
  for (int64_t other = llabs(b->coefficient); other;) {
    int64_t rest = factor.coefficient % other;
    factor.coefficient = other;
    other = rest;
  }
  EACH_FACTOR (atom, b)
    for (int i = 0; i < a.degree; i++) {
      if (a.factors[i] != *atom || (*atom)->varies != FIXED) continue;
      factor.factors[factor.degree++] = *atom;
      a.factors[i] = a.factors[--a.degree];
      break;
    }
  return factor;
}

int64_t floor_divide(int64_t a, int64_t b) { return a / b - (a % b != 0 && (a < 0) != (b < 0)); }

const Poly *poly_without_constant(Arena *arena, const Poly *poly) {
  return poly ? poly_plus(arena, poly, -poly_constant_term(poly)) : NULL;
}

const Poly *poly_in_units(Arena *arena, const Poly *poly) {
  int64_t content = poly ? poly_content(poly) : 0;
  return content
             ? poly_divide_exactly(arena, poly_without_constant(arena, poly), poly_constant(arena, content))
             : NULL;
}

const Poly *poly_tighten(Arena *arena, const Poly *poly) {
  int64_t content = poly_content(poly), constant = poly_constant_term(poly);
  if (content <= 1) return poly;
  return poly_plus(arena, poly_in_units(arena, poly), floor_divide(constant, content));
}
