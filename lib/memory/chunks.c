// Such ranges have no stride, but they have an order. Let start(i) never fall as i grows, and let both
// accesses lie from start(i) up to start(i + 1), for their own thread's worker i. If i < j, then all that i
// touches is below start(i + 1), which is at most start(j). So only threads of one worker can meet.
#include "memory/chunks.h"

#include "index/prove.h"

static bool is_in_loop(const Atom *atom, const void *unused) {
  (void)unused;
  return atom->loop;
}

static bool is_no_id(const Atom *atom, const void *unused) {
  (void)unused;
  return atom->varies != FIXED && atom->kind != ATOM_REGISTER;
}

// A quotient or a maximum of ids and what is FIXED.
static bool is_end(const Atom *atom) {
  return atom->varies != FIXED && (atom->kind == ATOM_QUOTIENT || atom->kind == ATOM_MAXIMUM) &&
         !poly_any(atom->left, is_no_id, NULL) && !poly_any(atom->right, is_no_id, NULL);
}

// The i of length * i / workers, or of min(i, length % workers). NULL if there is none.
static const Poly *find_worker(Arena *arena, const Poly *address) {
  EACH_TERM (term, address) {
    const Atom *atom = term->degree == 1 ? term->factors[0] : NULL;
    if (!atom || !is_end(atom)) continue;
    const Poly *inner = poly_varies(atom->left) == FIXED ? atom->right : atom->left;
    inner = poly_sub(arena, inner, poly_steady_part(arena, inner, FIXED));
    if (!inner) continue;
    Term factor = inner->terms[0];
    EACH_TERM (other, inner) factor = common_factor_of(factor, other);
    if (inner->terms[0].coefficient < 0) factor.coefficient = -factor.coefficient;
    if (factor.degree || atom->kind == ATOM_MAXIMUM)
      return poly_divide_exactly(arena, inner, poly_term(arena, &factor));
  }
  return NULL;
}

// The terms of the offset that follow from the worker alone, as a polynomial in `number`.
static const Poly *find_start(Facts *facts, const Poly *offset, const Poly *worker, const Atom *number) {
  Arena *arena = facts->arena;
  const Poly *start = poly_constant(arena, 0);
  EACH_TERM (term, offset) {
    bool follows = term->degree;
    EACH_FACTOR (atom, term)
      follows &= (!is_no_id(*atom, NULL) || is_end(*atom)) && !((*atom)->sources & ~poly_sources(worker));
    if (follows) start = poly_add(arena, start, poly_term(arena, term));
  }
  EACH_TERM (term, worker)
    if (term->degree == 1 && term->coefficient == 1) {
      const Poly *others = poly_sub(arena, worker, poly_term(arena, term));
      return poly_replace(facts->algebra, arena, start, term->factors[0],
                          poly_sub(arena, poly_atom(arena, number), others));
    }
  return NULL;
}

// That direction * poly never falls as `number` grows, and depends on nothing else that varies. A sum, a
// maximum and a quotient by a positive divisor all keep that order.
static Proof never_falls(Facts *facts, const Context *context, const Poly *poly, const Atom *number,
                         int direction) {
  Proof proof = {.holds = poly != NULL};
  for (int i = 0; proof.holds && i < poly->count; i++) {
    const Term *term = &poly->terms[i];
    const Atom *varying = NULL;
    Term scale = {.coefficient = 1};
    EACH_FACTOR (atom, term) {
      if ((*atom)->varies != FIXED && varying) return unproved(NULL);
      if ((*atom)->varies != FIXED)
        varying = *atom;
      else
        scale.factors[scale.degree++] = *atom;
    }
    if (!varying) continue;
    int inner = term->coefficient > 0 ? direction : -direction;
    bool is_quotient = varying->kind == ATOM_QUOTIENT && poly_varies(varying->right) == FIXED;
    if (varying == number ? inner < 0 : !is_quotient && varying->kind != ATOM_MAXIMUM) return unproved(NULL);
    proof_add(facts->arena, &proof, prove(facts, context, poly_term(facts->arena, &scale)));
    if (varying == number) continue;
    proof_add(facts->arena, &proof, never_falls(facts, context, varying->left, number, inner));
    proof_add(facts->arena, &proof, never_falls(facts, context, varying->right, number, inner));
  }
  return proof;
}

static Proof lies_within(Facts *facts, const Access *access, const Poly *begin, const Poly *end) {
  Arena *arena = facts->arena;
  const Context *context = context_at(facts, access->node);
  const Poly *offset = poly_sub(arena, access->address.poly, poly_atom(arena, access->base));
  Proof proof = prove_statically(facts, context, poly_sub(arena, offset, begin));
  if (proof.holds)
    proof_add(
        arena, &proof,
        prove_statically(facts, context, poly_plus(arena, poly_sub(arena, end, offset), -access->size)));
  return proof;
}

Index owner_of_chunk(Facts *facts, const Access *a, const Access *b) {
  Arena *arena = facts->arena;
  const Poly *worker = find_worker(arena, a->address.poly), *base = poly_atom(arena, a->base);
  // Chunks of two threads' own buffers may lie anywhere.
  if (a->base != b->base || !poly_equal(poly_twin(facts->algebra, arena, base, SAME_GRID), base))
    return (Index){0};
  if (!worker || !poly_any(a->address.poly, is_in_loop, NULL) || !spend(facts, 40)) return (Index){0};
  const Atom *number = atom_intern(
      facts->algebra,
      (Atom){.kind = ATOM_UNKNOWN, .varies = PER_THREAD, .index = 1, .range = {-UNBOUNDED, UNBOUNDED}});
  const Poly *start = find_start(facts, poly_sub(arena, a->address.poly, base), worker, number);
  Proof rises = never_falls(facts, context_at(facts, a->node), start, number, 1);
  // A reverse loop counts down from the next worker's start.
  for (int shift = 0; shift >= -1 && rises.holds; shift--) {
    const Poly *begin = poly_replace(facts->algebra, arena, start, number, poly_plus(arena, worker, shift));
    const Poly *end = poly_replace(facts->algebra, arena, start, number, poly_plus(arena, worker, shift + 1));
    Proof proof = rises;
    if (proof_add(arena, &proof, lies_within(facts, a, begin, end)) &&
        proof_add(arena, &proof, lies_within(facts, b, begin, end)))
      return (Index){worker, proof.needs};
  }
  return (Index){0};
}
