#include "index/outcomes.h"

#include "index/index.h"
#include "index/known.h"

enum { MAX_OUTCOMES = 24, MAX_CONJUNCTION_DEPTH = 3 };

// A pointer with an offset is known only modulo 2^64, and null is not zero in every address space.
static Index read_side(Facts *facts, Value value, bool is_unsigned) {
  if (!is_pointer(value)) return index_of(facts, value, is_unsigned ? AS_UNSIGNED : AS_SIGNED);
  if (LLVMGetPointerAddressSpace(LLVMTypeOf(value)) > SPACE_GLOBAL) return (Index){0};
  if (LLVMIsNull(value)) return (Index){poly_constant(facts->arena, 0)};
  Index index = index_of(facts, value, MODULAR);
  return poly_as_atom(index.poly) && is_passed_pointer(facts, poly_as_atom(index.poly)) ? index : (Index){0};
}

TestOutcome read_outcome(Facts *facts, Value condition, bool value) {
  Arena *arena = facts->arena;
  if (integer_width(condition) != 1 || (facts_of(facts, condition)->sources & ~FROM_MEMORY))
    return (TestOutcome){0};
  Comparison test = is_op(condition, LLVMICmp) ? read_comparison(condition, value)
                                               : (Comparison){value ? UNEQUAL : EQUAL, condition,
                                                              LLVMConstNull(LLVMTypeOf(condition))};
  if (test.kind == ORDERED && is_pointer(test.low)) return (TestOutcome){0};
  Index low = read_side(facts, test.low, test.is_unsigned),
        high = read_side(facts, test.high, test.is_unsigned);
  const Poly *gap = poly_plus(arena, poly_sub(arena, high.poly, low.poly), -test.strict);
  if (poly_varies(gap) != FIXED || !poly_content(gap) || has_open_divisor(gap)) return (TestOutcome){0};
  // The body computes it in 64 bits.
  if (test.kind == ORDERED && (poly_range(gap).min < INT64_MIN || poly_range(gap).max > INT64_MAX))
    return (TestOutcome){0};
  // A test and its opposite share one atom.
  bool holds = test.kind != UNEQUAL;
  if (gap->terms[0].coefficient < 0) {
    gap = poly_plus(arena, poly_scale(arena, gap, -1), -(test.kind == ORDERED));
    holds ^= test.kind == ORDERED;
  }
  if (!gap) return (TestOutcome){0};
  Atom atom = {
      .kind = test.kind == ORDERED ? ATOM_AT_LEAST_ZERO : ATOM_IS_ZERO, .left = gap, .range = {0, 1}};
  return (TestOutcome){atom_intern(facts->algebra, atom), holds, needs_union(arena, low.needs, high.needs)};
}

const TestOutcome *find_outcome(const OutcomeList *outcomes, const Atom *test) {
  EACH (outcome, *outcomes)
    if (outcome->test == test) return outcome;
  return NULL;
}

static void add_condition(Facts *facts, OutcomeList *outcomes, Value condition, bool value, int depth) {
  Value both[2];
  if (depth && split_conjunction(condition, value, both)) {
    for (int i = 0; i < 2; i++) add_condition(facts, outcomes, both[i], value, depth - 1);
    return;
  }
  TestOutcome outcome = read_outcome(facts, condition, value);
  if (outcome.test && outcomes->count < MAX_OUTCOMES && !find_outcome(outcomes, outcome.test))
    PUSH(facts->arena, *outcomes, outcome);
}

// What all the edges into the node have in common. A test never changes, so an edge back to a header, which
// a thread takes only after one from outside the loop, adds nothing.
static OutcomeList join_edges(Facts *facts, const Node *node) {
  OutcomeList common = {0};
  bool is_first = true;
  EACH (from, node->predecessors) {
    if ((*from)->index >= node->index) continue;
    OutcomeList edge = outcomes_on_edge(facts, *from, node), kept = {0};
    EACH (outcome, common) {
      const TestOutcome *other = find_outcome(&edge, outcome->test);
      if (other && other->holds == outcome->holds)
        PUSH(facts->arena, kept,
             (TestOutcome){other->test, other->holds,
                           needs_union(facts->arena, outcome->needs, other->needs)});
    }
    common = is_first ? edge : kept;
    is_first = false;
  }
  return common;
}

// A question that comes up while a node's list is being made finds it empty.
static const OutcomeList *outcomes_at(Facts *facts, const Node *node) {
  while (facts->nodes_with_outcomes <= node->index && !facts->cfg.irreducible) {
    const Node *next = facts->cfg.nodes.at[facts->nodes_with_outcomes++];
    node_facts(facts, next)->outcomes = join_edges(facts, next);
  }
  return &node_facts(facts, node)->outcomes;
}

OutcomeList outcomes_on_edge(Facts *facts, const Node *from, const Node *to) {
  OutcomeList outcomes = *outcomes_at(facts, from);
  outcomes.capacity = outcomes.count; // so that PUSH copies the list
  Value branch = terminator_of(from);
  if (is_conditional_branch(branch) && LLVMGetSuccessor(branch, 0) != LLVMGetSuccessor(branch, 1))
    add_condition(facts, &outcomes, LLVMGetCondition(branch), LLVMGetSuccessor(branch, 0) == to->block,
                  MAX_CONJUNCTION_DEPTH);
  return outcomes;
}

Index with_outcomes(Facts *facts, Index index, const Node *node) {
  if (!index.poly) return index;
  EACH_TERM (term, index.poly)
    EACH_FACTOR (atom, term) {
      const TestOutcome *outcome =
          (*atom)->test ? find_outcome(outcomes_at(facts, node), (*atom)->test) : NULL;
      if (!outcome) continue;
      index.poly = poly_replace(facts->algebra, facts->arena, index.poly, *atom,
                                outcome->holds ? (*atom)->left : (*atom)->right);
      index.needs = needs_union(facts->arena, index.needs, outcome->needs);
      return with_outcomes(facts, index, node);
    }
  return index;
}

Proof never_both_run(Facts *facts, const Node *a, const Node *b) {
  if (dominates(a, b) || dominates(b, a)) return unproved(NULL);
  const OutcomeList *at_a = outcomes_at(facts, a), *at_b = outcomes_at(facts, b);
  EACH (one, *at_a) {
    const TestOutcome *other = find_outcome(at_b, one->test);
    if (other && other->holds != one->holds)
      return proved(needs_union(facts->arena, one->needs, other->needs));
  }
  return unproved(NULL);
}
