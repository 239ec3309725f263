#include "algebra/algebra.h"

// Atoms are walked and expanded as trees, which a chain of divisions could make exponentially large.
enum { MAX_WEIGHT = 400 };

typedef struct {
  Link link;
  Atom *atom;
} Interned;

Link **hash_chain(Arena *arena, Map *table, uint64_t hash) {
  const void *key =
      (const void *)(uintptr_t)(hash | 1); // NOLINT(performance-no-int-to-ptr): never dereferenced
  Link **head = map_get(table, key);
  if (!head) {
    head = NEW(arena, Link *);
    map_put(arena, table, key, head);
  }
  return head;
}

static void inherit(Atom *atom, const Poly *from) {
  if (!from) return;
  EACH_TERM (term, from)
    EACH_FACTOR (factor, term) {
      if ((*factor)->varies > atom->varies) atom->varies = (*factor)->varies;
      atom->sources |= (*factor)->sources;
      atom->position = max_int(atom->position, (*factor)->position);
      if ((*factor)->loop) atom->loop = (*factor)->loop;
    }
}

static int weight_of(const Poly *poly) {
  int weight = 0;
  if (!poly) return weight;
  EACH_TERM (term, poly)
    EACH_FACTOR (atom, term) weight = min_int(weight + (*atom)->weight, MAX_WEIGHT);
  return weight;
}

Atom *atom_fresh(Algebra *algebra, Atom description) {
  description.weight = 1 + weight_of(description.left) + weight_of(description.right);
  if (description.test) description.weight += description.test->weight;
  Atom *atom = arena_copy(algebra->arena, &description, sizeof description);
  atom->id = ++algebra->atom_count;
  atom->left = poly_copy(algebra->arena, atom->left);
  atom->right = poly_copy(algebra->arena, atom->right);
  inherit(atom, atom->left);
  inherit(atom, atom->right);
  return atom;
}

const Atom *atom_intern(Algebra *algebra, Atom wanted) {
  if (weight_of(wanted.left) + weight_of(wanted.right) >= MAX_WEIGHT) return NULL;
  uint64_t hash = (poly_hash(wanted.left) * 31 + poly_hash(wanted.right)) * 961 + (uint64_t)wanted.kind * 62 +
                  (uint64_t)wanted.index * 2 + (uintptr_t)wanted.value;
  Link **head = hash_chain(algebra->arena, &algebra->atoms, hash);
  for (Link *link = *head; link; link = link->next) {
    const Atom *atom = ((Interned *)link)->atom;
    if (atom->kind == wanted.kind && atom->index == wanted.index && atom->value == wanted.value &&
        atom->type == wanted.type && atom->test == wanted.test && atom->range.max == wanted.range.max &&
        poly_same(atom->left, wanted.left) && poly_same(atom->right, wanted.right))
      return atom;
  }
  Interned *entry = NEW(algebra->arena, Interned);
  *entry = (Interned){{*head}, atom_fresh(algebra, wanted)};
  *head = &entry->link;
  return entry->atom;
}

static const Atom *quotient_atom(Algebra *algebra, const Poly *dividend, const Poly *divisor) {
  Interval range = poly_range(dividend);
  Wide least = poly_range(divisor).min > 1 ? poly_range(divisor).min : 1;
  if (range.max < UNBOUNDED) range.max = range.max > 0 ? range.max / least : 0;
  if (range.min > -UNBOUNDED) range.min = range.min < 0 ? range.min / least - 1 : 0;
  return atom_intern(algebra,
                     (Atom){.kind = ATOM_QUOTIENT, .left = dividend, .right = divisor, .range = range});
}

const Poly *poly_without_remainders(Algebra *algebra, Arena *arena, const Poly *poly, const Poly *divisor) {
  if (!poly) return NULL;
  EACH_TERM (term, poly) {
    const Atom *atom = term->degree == 1 ? term->factors[0] : NULL;
    if (!atom || atom->kind != ATOM_REMAINDER || atom->original ||
        (divisor && !poly_equal(atom->right, divisor)))
      continue;
    const Poly *multiple =
        poly_mul(arena, atom->right, poly_atom(arena, quotient_atom(algebra, atom->left, atom->right)));
    const Poly *change = poly_sub(arena, poly_sub(arena, atom->left, multiple), poly_atom(arena, atom));
    return poly_without_remainders(algebra, arena, poly_add_scaled(arena, poly, term->coefficient, change),
                                   divisor);
  }
  return poly;
}

// dividend == whole * divisor + rest. Taking whole multiples out gives (8 * i + j) / 8 and j / 8 one atom.
typedef struct {
  const Poly *whole, *rest;
  bool is_settled; // rest is the remainder
} Division;

static Division divide(Algebra *algebra, Arena *arena, const Poly *dividend, const Poly *divisor) {
  Division d = {0};
  d.whole = poly_divide(arena, poly_without_remainders(algebra, arena, dividend, divisor), divisor, &d.rest);
  d.is_settled = !d.whole || poly_is_zero(d.rest);
  int64_t size = 0;
  if (d.is_settled || !poly_is_constant(divisor, &size) || size <= 0) return d;
  Interval range = poly_range(d.rest);
  int64_t carry = range.min >= 0 && range.max < size ? 0 : floor_divide(poly_constant_term(d.rest), size);
  d.whole = poly_plus(arena, d.whole, carry);
  d.rest = poly_add_scaled(arena, d.rest, -carry, divisor);
  d.is_settled = !d.rest || (poly_range(d.rest).min >= 0 && poly_range(d.rest).max < size);
  return d;
}

const Poly *poly_quotient(Algebra *algebra, Arena *arena, const Poly *dividend, const Poly *divisor) {
  Division d = divide(algebra, arena, dividend, divisor);
  if (d.is_settled) return d.rest ? d.whole : NULL;
  return poly_add(arena, d.whole, poly_atom(arena, quotient_atom(algebra, d.rest, divisor)));
}

const Poly *poly_remainder(Algebra *algebra, Arena *arena, const Poly *dividend, const Poly *divisor) {
  Division d = divide(algebra, arena, dividend, divisor);
  if (d.is_settled) return d.rest;
  quotient_atom(algebra, d.rest, divisor); // made first, so that the prover reduces remainders to quotients
  Wide limit = poly_range(divisor).max;
  Interval range = {0, limit == UNBOUNDED ? limit : limit > 1 ? limit - 1 : 0};
  return poly_atom(
      arena,
      atom_intern(algebra, (Atom){.kind = ATOM_REMAINDER, .left = d.rest, .right = divisor, .range = range}));
}

const Poly *poly_maximum(Algebra *algebra, Arena *arena, const Poly *a, const Poly *b) {
  const Poly *gap = poly_sub(arena, a, b);
  if (!gap) return NULL;
  if (poly_range(gap).min >= 0) return a;
  if (poly_range(gap).max <= 0) return b;
  Interval x = poly_range(a), y = poly_range(b),
           range = {x.min > y.min ? x.min : y.min, x.max > y.max ? x.max : y.max};
  return poly_atom(arena,
                   atom_intern(algebra, (Atom){.kind = ATOM_MAXIMUM, .left = a, .right = b, .range = range}));
}

// Adds a multiple of d * q + r - dividend, which is zero, to remove q. Keeps the result if it is shorter.
static const Poly *without_quotient(Algebra *algebra, Arena *arena, const Poly *poly, const Atom *quotient) {
  const Poly *times = poly_divide_exactly(arena, poly_coefficient(arena, poly, quotient), quotient->right);
  if (!times) return NULL;
  const Poly *nothing = poly_add(
      arena, poly_mul(arena, quotient->right, poly_atom(arena, quotient)),
      poly_sub(arena, poly_remainder(algebra, arena, quotient->left, quotient->right), quotient->left));
  const Poly *result = poly_sub(arena, poly, poly_mul(arena, times, nothing));
  if (!result) return NULL;
  const Atom *remainder = poly_as_atom(poly_remainder(algebra, arena, quotient->left, quotient->right));
  bool rejoined = remainder && poly_has(poly, remainder) && !poly_has(result, remainder);
  return rejoined || result->count < poly->count ? result : NULL;
}

const Poly *poly_recombine(Algebra *algebra, Arena *arena, const Poly *poly) {
  if (!poly) return NULL;
  EACH_TERM (term, poly)
    EACH_FACTOR (atom, term) {
      bool is_quotient = (*atom)->kind == ATOM_QUOTIENT && !(*atom)->original;
      const Poly *shorter = is_quotient ? without_quotient(algebra, arena, poly, *atom) : NULL;
      if (shorter && !poly_has(shorter, *atom)) return poly_recombine(algebra, arena, shorter);
    }
  return poly;
}

typedef struct {
  Algebra *algebra;
  Arena *arena;
  const Map *replacements;
  Pairing pairing;
} Mapping;

static const Poly *substitute_atom(void *context, const Atom *atom) {
  const Mapping *m = context;
  const Poly *by = map_get(m->replacements, atom);
  if (by) return by;
  if (atom->kind != ATOM_QUOTIENT && atom->kind != ATOM_REMAINDER && atom->kind != ATOM_MAXIMUM)
    return poly_atom(m->arena, atom);
  const Poly *left = poly_map(m->arena, atom->left, substitute_atom, context);
  const Poly *right = poly_map(m->arena, atom->right, substitute_atom, context);
  if (atom->kind == ATOM_MAXIMUM) return poly_maximum(m->algebra, m->arena, left, right);
  return (atom->kind == ATOM_QUOTIENT ? poly_quotient : poly_remainder)(m->algebra, m->arena, left, right);
}

const Poly *poly_substitute(Algebra *algebra, Arena *arena, const Poly *poly, const Map *replacements) {
  Mapping mapping = {.algebra = algebra, .arena = arena, .replacements = replacements};
  return poly_recombine(algebra, arena, poly_map(arena, poly, substitute_atom, &mapping));
}

const Poly *poly_replace(Algebra *algebra, Arena *arena, const Poly *poly, const Atom *atom, const Poly *by) {
  if (!by) return NULL;
  Map replacements = {0};
  map_put(arena, &replacements, atom, by);
  return poly_substitute(algebra, arena, poly, &replacements);
}

static const Poly *twin_atom(void *context, const Atom *atom) {
  const Mapping *m = context;
  Varies shared = m->pairing == SAME_GRID ? PER_GRID : PER_BLOCK;
  if (atom->varies <= shared && (!atom->loop || m->pairing == SAME_BLOCK_AND_TRIP))
    return poly_atom(m->arena, atom);
  if (!atom->twin) {
    Atom twin = *atom;
    twin.original = atom;
    twin.left = poly_twin(m->algebra, m->arena, atom->left, SAME_GRID);
    twin.right = poly_twin(m->algebra, m->arena, atom->right, SAME_GRID);
    ((Atom *)atom)->twin = atom_fresh(m->algebra, twin);
  }
  return poly_atom(m->arena, atom->twin);
}

const Poly *poly_twin(Algebra *algebra, Arena *arena, const Poly *poly, Pairing pairing) {
  return poly_map(arena, poly, twin_atom, &(Mapping){.algebra = algebra, .arena = arena, .pairing = pairing});
}

static bool may_divide_by_zero(const Atom *atom, const void *unused) {
  (void)unused;
  return (atom->kind == ATOM_QUOTIENT || atom->kind == ATOM_REMAINDER) && poly_range(atom->right).min < 1;
}

bool has_open_divisor(const Poly *poly) { return poly_any(poly, may_divide_by_zero, NULL); }
