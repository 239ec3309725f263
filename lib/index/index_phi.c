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

// `wanted`, if on this one of a phi's two edges it equals `given`. After a remainder loop that may have been
// skipped, a counter is n - n % 8 either way.
static Index holds_on_edge(Facts *facts, Index wanted, Index given, const Node *from, const Node *to) {
  const Poly *gap = poly_sub(facts->arena, wanted.poly, given.poly);
  if (to->predecessors.count != 2 || poly_varies(wanted.poly) != FIXED || !is_multiple_of_remainder(gap) ||
      !poly_has(wanted.poly, gap->terms[0].factors[0]) || has_open_divisor(wanted.poly))
    return NO_INDEX;
  Proof proof =
      prove_equal(facts, context_from(facts, known_on_edge(facts, from, to), NULL), wanted.poly, given.poly);
  wanted.bits = max_int(wanted.bits, given.bits);
  return proof.holds ? index_resting_on(facts, wanted, needs_union(facts->arena, proof.needs, given.needs))
                     : NO_INDEX;
}

// A phi that is no induction variable has a polynomial only if all its inputs have the same one.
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
    if (left && !loop_contains(left, node) && poly_any(index.poly, is_value_in, left)) return NO_INDEX;
    if (index.poly && result.poly && !poly_equal(result.poly, index.poly)) {
      Index both = holds_on_edge(facts, index, result, node->predecessors.at[0], node);
      index = both.poly ? both : holds_on_edge(facts, result, index, *from, node);
    }
    if (!index.poly) return NO_INDEX;
    index.bits = max_int(index.bits, result.bits);
    result = index_resting_on(facts, index, result.needs);
  }
  return result;
}
