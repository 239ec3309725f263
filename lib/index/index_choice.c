// Reads a select, or a phi whose inputs differ, where the launch or the prover can tell which way it goes.
#include "index/index_parts.h"

#include "index/known.h"
#include "index/outcomes.h"

enum { MAX_CONJUNCTION_DEPTH = 2, MAX_EDGES = 8, MAX_OFFSET = 64 };

// The term's factors that are FIXED, with its coefficient; or the others, without it.
static Term part_of(const Term *term, bool fixed) {
  Term part = {.coefficient = fixed ? term->coefficient : 1};
  EACH_FACTOR (atom, term)
    if (((*atom)->varies == FIXED) == fixed) part.factors[part.degree++] = *atom;
  return part;
}

static const Poly *either(Facts *facts, const Atom *test, const Poly *a, const Poly *b) {
  if (!a || !b || poly_equal(a, b)) return b ? a : NULL;
  Interval x = poly_range(a), y = poly_range(b);
  Atom atom = {.kind = ATOM_CHOICE,
               .left = a,
               .right = b,
               .test = test,
               .range = {x.min < y.min ? x.min : y.min, x.max > y.max ? x.max : y.max}};
  const Atom *first = base_of(a), *second = base_of(b);
  if (first || second) {
    if (!first || !second || !is_passed_pointer(facts, first) || !is_passed_pointer(facts, second) ||
        first->type != second->type)
      return NULL;
    atom.is_pointer = true;
    atom.type = first->type;
  }
  return poly_atom(facts->arena, atom_intern(facts->algebra, atom));
}

// The two differ only in what is FIXED. What they have in common stays outside the choice, so that one choice
// of a stride serves all the terms that have it.
static const Poly *choose_term(Facts *facts, const Atom *test, const Term *a, const Term *b) {
  Arena *arena = facts->arena;
  Term first = part_of(a, true), second = part_of(b, true), varying = part_of(a, false);
  Term common = common_factor_of(first, &second);
  if (a->coefficient < 0 && b->coefficient < 0) common.coefficient = -common.coefficient;
  const Poly *factor = poly_term(arena, &common);
  const Poly *choice = either(facts, test, poly_divide_exactly(arena, poly_term(arena, &first), factor),
                              poly_divide_exactly(arena, poly_term(arena, &second), factor));
  return poly_mul(arena, choice, poly_mul(arena, factor, poly_term(arena, &varying)));
}

static bool is_address(const Term *term) { return term->degree && term->factors[0]->is_pointer; }

// Of the terms that vary as `wanted` does, the one most like it.
static const Term *find_partner(Arena *arena, const Poly *poly, const Term *wanted) {
  const Term *best = NULL;
  Term varying = part_of(wanted, false);
  EACH_TERM (term, poly) {
    Term other = part_of(term, false);
    if (is_address(term) != is_address(wanted) ||
        !poly_equal(poly_term(arena, &varying), poly_term(arena, &other)))
      continue;
    if (term->degree == wanted->degree && term->coefficient == wanted->coefficient) return term;
    if (!best) best = term;
  }
  return best;
}

static bool is_composite_atom(const Atom *atom, const void *unused) {
  (void)unused;
  return is_composite(atom);
}

// test ? a : b is the sum of the choices between their terms, however those are paired. Each varying atom
// occurs on both sides, so it has its value whichever is taken. A quotient has a meaning only on its own
// side.
//
//   test ? p + s * i : q + t * i   =>   (test ? p : q) + (test ? s : t) * i
static Index choose(Facts *facts, TestOutcome outcome, Index then, Index otherwise) {
  Arena *arena = facts->arena;
  const Poly *a = outcome.holds ? then.poly : otherwise.poly, *b = outcome.holds ? otherwise.poly : then.poly;
  if (!a || !b) return NO_INDEX;
  const Poly *zero = poly_constant(arena, 0), *sum = zero, *unpaired = zero;
  EACH_TERM (term, a) {
    const Term *partner = find_partner(arena, b, term);
    if (!partner) {
      unpaired = poly_add(arena, unpaired, poly_term(arena, term));
      continue;
    }
    Term first = part_of(term, true), second = part_of(partner, true);
    const Poly *gap = poly_sub(arena, poly_term(arena, &first), poly_term(arena, &second));
    if (poly_any(gap, is_composite_atom, NULL)) return NO_INDEX;
    sum = poly_add(arena, sum, choose_term(facts, outcome.test, term, partner));
    b = poly_sub(arena, b, poly_term(arena, partner));
  }
  if (poly_varies(unpaired) != FIXED || poly_varies(b) != FIXED ||
      poly_any(unpaired, is_composite_atom, NULL) || poly_any(b, is_composite_atom, NULL))
    return NO_INDEX;
  const Needs *needs = needs_union(arena, outcome.needs, needs_union(arena, then.needs, otherwise.needs));
  return (Index){poly_add(arena, sum, either(facts, outcome.test, unpaired, b)), needs,
                 max_int(then.bits, otherwise.bits)};
}

static Index choose_by(Facts *facts, Value condition, bool value, Index then, Index otherwise, int depth) {
  Value both[2];
  if (!depth || !then.poly) return NO_INDEX;
  if (!split_conjunction(condition, value, both) && split_conjunction(condition, !value, both))
    return choose_by(facts, condition, !value, otherwise, then, depth);
  if (split_conjunction(condition, value, both))
    return choose_by(facts, both[0], value, choose_by(facts, both[1], value, then, otherwise, depth - 1),
                     otherwise, depth - 1);
  TestOutcome outcome = read_outcome(facts, condition, value);
  return outcome.test ? choose(facts, outcome, then, otherwise) : NO_INDEX;
}

// One of two values, as `condition` was in `node`: the first if it was false.
typedef struct {
  Value condition, sides[2];
  const Node *node;
} Fork;

static bool is_maximum(const Atom *atom, const void *unused) {
  (void)unused;
  return atom->kind == ATOM_MAXIMUM;
}

// For a `least` that is not positive.
static Proof is_at_least(Facts *facts, const Node *node, Value value, int64_t least) {
  Proof proof = proved(NULL);
  int sides = is_op(value, LLVMXor) && !LLVMIsAConstant(operand(value, 1)) && !least ? 2 : 1;
  for (int i = 0; i < sides && proof.holds; i++) {
    Index index = index_of(facts, sides == 2 ? operand(value, i) : value, AS_SIGNED);
    proof_add(facts->arena, &proof, proved(index.needs));
    // Whoever clamps an index to a size does not mean it to wrap, so the guard may ask for a positive size.
    proof_add(facts->arena, &proof,
              (poly_any(index.poly, is_maximum, NULL) ? prove : prove_statically)(
                  facts, context_at(facts, node), poly_plus(facts->arena, index.poly, -least)));
  }
  return proof;
}

// That x & 2^31 is zero, which is how LLVM asks for the sign of (int)x.
static Proof lacks_sign_bit(Facts *facts, Value masked) {
  int64_t mask = 0;
  if (!is_op(masked, LLVMAnd) || !read_constant(operand(masked, 1), &mask) || mask != (int64_t)INT32_MAX + 1)
    return unproved(NULL);
  Index index = index_within(facts, masked, index_of(facts, operand(masked, 0), MODULAR), 0, INT32_MAX);
  return index.poly ? proved(index.needs) : unproved(NULL);
}

// That the condition has that value in the node, since what it finds negative is not. Front ends test signs
// to wrap an index, i < 0 ? i + length : i, and to round a quotient down, r != 0 && (r ^ divisor) < 0.
static Proof follows_from_signs(Facts *facts, const Node *node, Value condition, bool value, int depth) {
  Value both[2];
  if (depth && split_conjunction(condition, !value, both)) {
    Proof proof = follows_from_signs(facts, node, both[0], value, depth - 1);
    return proof.holds ? proof : follows_from_signs(facts, node, both[1], value, depth - 1);
  }
  if (!is_op(condition, LLVMICmp)) return unproved(NULL);
  Comparison test = read_comparison(condition, value);
  int64_t least = 0;
  if (test.kind == EQUAL && LLVMIsNull(test.high)) return lacks_sign_bit(facts, test.low);
  // LLVM writes i + 1 >= 0 as i > -2.
  bool is_of_sign = test.kind == ORDERED && !test.is_unsigned && read_constant(test.low, &least) &&
                    least <= -test.strict && least >= -MAX_OFFSET;
  return is_of_sign ? is_at_least(facts, node, test.high, least + test.strict) : unproved(NULL);
}

Index read_condition_as_number(Facts *facts, Value extension) {
  Proof proof = follows_from_signs(facts, node_of(facts, extension), operand(extension, 0), false,
                                   MAX_CONJUNCTION_DEPTH);
  return proof.holds ? index_resting_on(facts, index_constant(facts, 0), proof.needs) : NO_INDEX;
}

static Index read_unless_negative(Facts *facts, const Fork *fork, Reading reading) {
  for (int side = 0; side < 2; side++) {
    Proof proof = follows_from_signs(facts, fork->node, fork->condition, side, MAX_CONJUNCTION_DEPTH);
    if (proof.holds) return index_resting_on(facts, index_of(facts, fork->sides[side], reading), proof.needs);
  }
  return NO_INDEX;
}

// count > 1 ? i / count : i. Whoever wrote that expects no division, so the guard may ask for none.
static Index read_unless_divided(Facts *facts, const Fork *fork, Reading reading) {
  Arena *arena = facts->arena;
  for (int side = 0; side < 2; side++) {
    Value other = fork->sides[!side];
    if ((!is_op(other, LLVMUDiv) && !is_op(other, LLVMSDiv)) || operand(other, 0) != fork->sides[side] ||
        !is_op(fork->condition, LLVMICmp) || operand(fork->condition, 0) != operand(other, 1))
      continue;
    TestOutcome outcome = read_outcome(facts, fork->condition, side);
    if (!outcome.test || outcome.test->kind != ATOM_AT_LEAST_ZERO || outcome.holds) continue;
    const Poly *room = poly_plus(arena, poly_scale(arena, outcome.test->left, -1), -1);
    if (room && poly_constant_term(room) == 1)
      return index_resting_on(
          facts, index_of(facts, fork->sides[side], reading),
          needs_union(arena, outcome.needs, need(facts->algebra, arena, IF_RANGE, room, NULL, NULL)));
  }
  return NO_INDEX;
}

static Index read_one_side(Facts *facts, const Fork *fork, Reading reading) {
  Index index = read_unless_negative(facts, fork, reading);
  return index.poly ? index : read_unless_divided(facts, fork, reading);
}

// i < 0 ? 0 : min(i, last) is max(min(i, last), 0) unless `last` is negative. A select is the greater of its
// sides if each is at least the other where it is taken, and likewise the lesser.
static Index read_clamp(Facts *facts, const Fork *fork) {
  Arena *arena = facts->arena;
  for (int side = 0; side < 2 && is_op(fork->condition, LLVMICmp); side++) {
    const char *name = callee_name(fork->sides[side]);
    int sign = starts_with(name, "llvm.smin.") ? 1 : starts_with(name, "llvm.smax.") ? -1 : 0;
    if (!sign) continue;
    Index inner = index_of(facts, fork->sides[side], AS_SIGNED),
          end = index_of(facts, fork->sides[!side], AS_SIGNED);
    if (poly_varies(end.poly) != FIXED) continue;
    const Poly *a = poly_scale(arena, inner.poly, sign), *b = poly_scale(arena, end.poly, sign);
    Proof proof = proved(NULL);
    for (int takes_inner = 0; takes_inner < 2 && proof.holds; takes_inner++) {
      const Known *known =
          known_if(facts, known_at(facts, fork->node), fork->node, fork->condition, takes_inner == side);
      proof_add(arena, &proof,
                (takes_inner ? prove : prove_statically)(facts, context_from(facts, known, NULL),
                                                         takes_inner ? poly_sub(arena, a, b)
                                                                     : poly_sub(arena, b, a)));
    }
    if (proof.holds)
      return index_resting_on(
          facts,
          index_derived(facts, poly_scale(arena, poly_maximum(facts->algebra, arena, a, b), sign), inner,
                        end),
          proof.needs);
  }
  return NO_INDEX;
}

Index read_select(Facts *facts, Value select, Reading reading) {
  if (!LLVMIsAInstruction(select)) return NO_INDEX;
  Fork fork = {operand(select, 0), {operand(select, 2), operand(select, 1)}, node_of(facts, select)};
  Index index = read_one_side(facts, &fork, reading);
  if (!index.poly && reading != AS_UNSIGNED) index = read_clamp(facts, &fork);
  if (index.poly || (facts_of(facts, fork.condition)->sources & ~FROM_MEMORY)) return index;
  return choose_by(facts, fork.condition, true, index_of(facts, fork.sides[1], reading),
                   index_of(facts, fork.sides[0], reading), MAX_CONJUNCTION_DEPTH + 1);
}

// Whether the branch of the phi's dominator picks its input.
static bool find_fork(Value phi, const Node *node, Fork *fork) {
  Value branch = terminator_of(node->dominator);
  if (node->predecessors.count != 2 || !is_conditional_branch(branch)) return false;
  *fork = (Fork){LLVMGetCondition(branch), .node = node->dominator};
  EACH (next, node->dominator->successors)
    EACH (from, node->predecessors) {
      bool leads = *next == node ? *from == node->dominator
                                 : (*next)->predecessors.count == 1 && dominates(*next, *from);
      if (leads)
        fork->sides[LLVMGetSuccessor(branch, 0) == (*next)->block] = incoming_from(phi, (*from)->block);
    }
  return fork->sides[0] && fork->sides[1];
}

// What a phi takes from one edge.
typedef struct {
  Index index;
  OutcomeList outcomes;
} Input;
typedef LIST(Input) InputList;

// LLVM puts null for a pointer on the edges on which it was found to be null.
static void name_null(Facts *facts, Input *null, const InputList *inputs) {
  EACH (outcome, null->outcomes)
    EACH (other, *inputs)
      if (outcome->holds && outcome->test->kind == ATOM_IS_ZERO &&
          poly_equal(outcome->test->left, other->index.poly)) {
        null->index = index_resting_on(facts, other->index, outcome->needs);
        return;
      }
}

// Parts the edges by a test that each of them has settled, until those that are left agree.
static Index choose_among(Facts *facts, const InputList *inputs) {
  if (!inputs->count) return NO_INDEX;
  Index same = inputs->at[0].index;
  EACH (input, *inputs) {
    same = poly_equal(same.poly, input->index.poly) ? index_resting_on(facts, same, input->index.needs)
                                                    : NO_INDEX;
    same.bits = max_int(same.bits, input->index.bits);
  }
  if (same.poly) return same;
  EACH (candidate, inputs->at[0].outcomes) {
    InputList sides[2] = {0};
    TestOutcome outcome = {candidate->test, true};
    EACH (input, *inputs) {
      const TestOutcome *found = find_outcome(&input->outcomes, candidate->test);
      if (!found) break;
      PUSH(facts->arena, sides[found->holds], *input);
      outcome.needs = needs_union(facts->arena, outcome.needs, found->needs);
    }
    if (sides[0].count && sides[1].count && sides[0].count + sides[1].count == inputs->count)
      return choose(facts, outcome, choose_among(facts, &sides[1]), choose_among(facts, &sides[0]));
  }
  return NO_INDEX;
}

Index read_differing_phi(Facts *facts, Value phi, Reading reading) {
  const Node *node = node_of(facts, phi);
  // What leaves a loop is for read_phi alone, which keeps the loop's values inside it.
  EACH (from, node->predecessors)
    if ((*from)->loop != node->loop) return NO_INDEX;
  Fork fork;
  Index index = find_fork(phi, node, &fork) ? read_one_side(facts, &fork, reading) : NO_INDEX;
  if (index.poly || node->predecessors.count > MAX_EDGES) return index;
  InputList inputs = {0};
  EACH (from, node->predecessors) {
    Input input = {index_of(facts, incoming_from(phi, (*from)->block), reading),
                   outcomes_on_edge(facts, *from, node)};
    PUSH(facts->arena, inputs, input);
  }
  for (int i = 0; i < inputs.count; i++)
    if (is_pointer(phi) && LLVMIsNull(incoming_from(phi, node->predecessors.at[i]->block)))
      name_null(facts, &inputs.at[i], &inputs);
  return choose_among(facts, &inputs);
}
