// Reads a phi as an induction variable, or as the one polynomial that all its inputs have.
#include "index/index_parts.h"

#include "index/induction.h"
#include "index/known.h"

static bool is_value_in(const Atom *atom, const void *loop) {
  return atom->kind == ATOM_VALUE && atom->loop && loop_contains(loop, atom->loop->header);
}

static bool is_multiple_of_remainder(const Poly *poly) {
  return poly && poly->count == 1 && poly->terms[0].degree == 1 &&
         poly->terms[0].factors[0]->kind == ATOM_REMAINDER;
}

typedef struct {
  Facts *facts;
  const Node *node;
  Proof *proof;
} Place;

static bool may_divide_by_zero(const Atom *atom, const void *context) {
  const Place *place = context;
  if (atom->kind != ATOM_QUOTIENT && atom->kind != ATOM_REMAINDER) return false;
  Facts *facts = place->facts;
  return !proof_add(
      facts->arena, place->proof,
      prove_statically(facts, context_at(facts, place->node), poly_plus(facts->arena, atom->right, -1)));
}

// That each atom has its value by the node's end, and each quotient a divisor that is positive there.
static Proof has_meaning_in(Facts *facts, const Poly *poly, const Node *node) {
  Proof proof = {.holds = can_expand_at(facts, poly, terminator_of(node))};
  if (proof.holds) poly_any(poly, may_divide_by_zero, &(Place){facts, node, &proof});
  return proof;
}

// `wanted`, if on this one of a phi's two edges it equals `given`. After a remainder loop that may have been
// skipped, a counter is n - n % 8 either way.
static Index holds_on_edge(Facts *facts, Index wanted, Index given, const Node *from, const Node *to) {
  const Poly *gap = poly_sub(facts->arena, wanted.poly, given.poly);
  if (to->predecessors.count != 2 || !is_multiple_of_remainder(gap) ||
      !poly_has(wanted.poly, gap->terms[0].factors[0]))
    return NO_INDEX;
  Proof proof = has_meaning_in(facts, wanted.poly, to->dominator);
  if (proof.holds)
    proof_add(facts->arena, &proof,
              prove_equal(facts, context_from(facts, known_on_edge(facts, from, to), NULL), wanted.poly,
                          given.poly));
  wanted.bits = max_int(wanted.bits, given.bits);
  return proof.holds ? index_resting_on(facts, wanted, needs_union(facts->arena, proof.needs, given.needs))
                     : NO_INDEX;
}

// An address that leaves a loop, from the phi by which its base leaves too. LLVM reuses so the address of a
// growing tape's last record.
static const Poly *from_base_outside(Facts *facts, Value phi, const Poly *address, const Node *from) {
  const Atom *base = base_of(address);
  if (!base || !is_value_in(base, from->loop) || poly_as_atom(address)) return address;
  EACH_PHI (other, block_of(phi))
    if (other != phi && incoming_from(other, from->block) == base->value)
      return poly_replace(facts->algebra, facts->arena, address, base, index_of(facts, other, MODULAR).poly);
  return address;
}

Index read_phi(Facts *facts, Value phi, Reading reading) {
  const Node *node = node_of(facts, phi);
  if (is_header(node)) {
    Induction induction = induction_of(facts, phi, reading);
    Index counter = index_from(poly_atom(facts->arena, counter_of(facts, node->loop)));
    return index_sum(facts, induction.start, 1, index_product(facts, induction.step, counter));
  }
  if (facts->cfg.irreducible) return NO_INDEX;
  Index result = NO_INDEX;
  EACH (from, node->predecessors) {
    Value incoming = incoming_from(phi, (*from)->block);
    Index index = index_of(facts, incoming, reading);
    const Loop *left = (*from)->loop;
    if (index.poly && left && left->exit == node && last_trip(facts, left).poly) {
      Index last = last_trip(facts, left);
      index.poly = poly_replace(facts->algebra, facts->arena, index.poly, counter_of(facts, left), last.poly);
      index = index_resting_on(facts, index, last.needs);
    }
    // Rewrites copy loops, so nothing outside one names a value inside it.
    if (left && !loop_contains(left, node)) {
      index.poly = from_base_outside(facts, phi, index.poly, *from);
      if (poly_any(index.poly, is_value_in, left)) return NO_INDEX;
    }
    if (index.poly && result.poly && !poly_equal(result.poly, index.poly)) {
      Index both = holds_on_edge(facts, index, result, node->predecessors.at[0], node);
      index = both.poly ? both : holds_on_edge(facts, result, index, *from, node);
      if (!index.poly) return read_differing_phi(facts, phi, reading);
    }
    if (!index.poly) return NO_INDEX;
    index.bits = max_int(index.bits, result.bits);
    result = index_resting_on(facts, index, result.needs);
  }
  return result;
}
