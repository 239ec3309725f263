#include "index/known.h"

#include "index/index.h"
#include "index/induction.h"
#include "index/prove.h"

enum { MAX_CONJUNCTION_DEPTH = 6 };

const Known *known_add(Facts *facts, const Known *known, const Poly *poly, const Needs *needs) {
  // n - n % 8 - 8 * k - 1 >= 0 is stronger than it looks.
  const Poly *spelled_out = poly_without_remainders(facts->algebra, facts->arena, poly, NULL);
  if (spelled_out && poly_content(spelled_out) > 1) poly = spelled_out;
  if (poly) poly = poly_tighten(facts->arena, poly);
  if (!poly || poly_range(poly).min >= 0) return known;
  return arena_copy(facts->arena,
                    &(Known){.poly = poly, .needs = needs, .next = known, .length = known_count(known) + 1},
                    sizeof(Known));
}

const Known *common_tail(const Known *a, const Known *b) {
  while (a != b)
    if (known_count(a) > known_count(b))
      a = a->next;
    else
      b = b->next;
  return a;
}

Comparison read_comparison(Value test, bool outcome) {
  LLVMIntPredicate is = LLVMGetICmpPredicate(test);
  if (is == LLVMIntEQ || is == LLVMIntNE)
    return (Comparison){
        .kind = (is == LLVMIntEQ) == outcome ? EQUAL : UNEQUAL, operand(test, 0), operand(test, 1)};
  bool is_less = is == LLVMIntULT || is == LLVMIntULE || is == LLVMIntSLT || is == LLVMIntSLE;
  bool is_strict = is == LLVMIntULT || is == LLVMIntUGT || is == LLVMIntSLT || is == LLVMIntSGT;
  bool is_unsigned = is == LLVMIntULT || is == LLVMIntULE || is == LLVMIntUGT || is == LLVMIntUGE;
  int low = is_less != outcome;
  return (Comparison){ORDERED, operand(test, low), operand(test, !low), is_strict == outcome, is_unsigned};
}

bool split_conjunction(Value condition, bool outcome, Value both[2]) {
  int64_t other = 0;
  if (integer_width(condition) != 1) return false;
  bool is_select = is_op(condition, LLVMSelect) &&
                   read_constant(operand(condition, outcome ? 2 : 1), &other) && (other != 0) != outcome;
  if (!is_select && !is_op(condition, outcome ? LLVMAnd : LLVMOr)) return false;
  both[0] = operand(condition, 0);
  both[1] = operand(condition, is_select && !outcome ? 2 : 1);
  return true;
}

// `base` is what may be used in reading the condition. `lossless` is cleared if the result says less than it.
typedef struct {
  Facts *facts;
  const Context *base;
  const Known *known;
  bool lossless;
  const Needs *needs; // of all that was read, even of what goes without saying once they are met
} Reader;

// n / d >= k also says n >= d * k, which a goal about n alone would not find.
static const Poly *about_dividend(Arena *arena, const Poly *poly) {
  const Term *lead = poly && poly->count ? &poly->terms[0] : NULL;
  int64_t divisor = 0;
  if (!lead || lead->degree != 1 || lead->coefficient != 1 || lead->factors[0]->kind != ATOM_QUOTIENT ||
      !poly_is_constant(lead->factors[0]->right, &divisor))
    return NULL;
  return poly_add_scaled(arena, lead->factors[0]->left, divisor,
                         poly_sub(arena, poly, poly_term(arena, lead)));
}

static void add(Reader *reader, const Poly *poly, const Needs *needs) {
  reader->lossless &= poly != NULL;
  reader->needs = needs_union(reader->facts->arena, reader->needs, needs);
  reader->known = known_add(reader->facts, reader->known, about_dividend(reader->facts->arena, poly), needs);
  reader->known = known_add(reader->facts, reader->known, poly, needs);
}

static void add_zero(Reader *reader, const Poly *poly, const Needs *needs) {
  add(reader, poly, needs);
  const Poly *negated = poly_scale(reader->facts->arena, poly, -1);
  add(reader, negated, needs);
  // n % 8 == 0 also says something of n.
  const Poly *spelled_out =
      poly_without_remainders(reader->facts->algebra, reader->facts->arena, negated, NULL);
  if (spelled_out && spelled_out != negated) add(reader, spelled_out, needs);
}

static bool is_parity(const Poly *poly) {
  const Atom *atom = poly_as_atom(poly);
  int64_t divisor = 0;
  return atom && atom->kind == ATOM_REMAINDER && poly_is_constant(atom->right, &divisor) && divisor == 2;
}

static void read_zero(Reader *reader, Value value, int depth) {
  if (depth && is_op(value, LLVMOr)) {
    read_zero(reader, operand(value, 0), depth - 1);
    read_zero(reader, operand(value, 1), depth - 1);
    return;
  }
  Index index = index_of(reader->facts, value, AS_SIGNED);
  add_zero(reader, index.poly, index.needs);
}

// LLVM folds x >= 0 && y >= 0 into (x | y) > -1.
static void read_not_negative(Reader *reader, Value value, int depth) {
  if (depth && is_op(value, LLVMOr)) {
    for (int i = 0; i < 2; i++) read_not_negative(reader, operand(value, i), depth - 1);
    return;
  }
  Index index = index_of(reader->facts, value, AS_SIGNED);
  add(reader, index.poly, index.needs);
}

static const Poly *below_zero(Arena *arena, const Poly *poly) {
  return poly_plus(arena, poly_scale(arena, poly, -1), -1);
}

// Such a value is a size and not a flag, so the guard may ask that it is not negative.
static bool is_meant_unsigned(Value value) {
  if (LLVMIsAConstant(value)) return false;
  if (is_op(value, LLVMUDiv) || is_op(value, LLVMURem) || starts_with(callee_name(value), "llvm.umin."))
    return true;
  EACH_USE (use, value)
    if (is_op(LLVMGetUser(use), LLVMICmp) && read_comparison(LLVMGetUser(use), true).is_unsigned) return true;
  return false;
}

// Either reading tells whether two values are equal. An end - start that is positive but may pass the largest
// int, as LLVM counts a loop's trips, is itself only when read as unsigned.
static Reading reading_for(Facts *facts, Comparison comparison) {
  if (comparison.kind == ORDERED || !is_op(comparison.low, LLVMSub) || !LLVMIsAConstantInt(comparison.high))
    return AS_SIGNED;
  const Poly *plain = index_of(facts, comparison.low, MODULAR).poly;
  if (poly_equal(index_of(facts, comparison.low, AS_SIGNED).poly, plain)) return AS_SIGNED;
  Index count = index_of(facts, comparison.low, AS_UNSIGNED);
  return poly_equal(count.poly, plain) ? AS_UNSIGNED : AS_SIGNED;
}

static void read_test(Reader *reader, Comparison comparison) {
  Facts *facts = reader->facts;
  Arena *arena = facts->arena;
  if (comparison.kind == EQUAL && LLVMIsNull(comparison.high)) {
    read_zero(reader, comparison.low, MAX_CONJUNCTION_DEPTH);
    return;
  }
  int64_t least = 0;
  if (comparison.kind == ORDERED && !comparison.is_unsigned && is_op(comparison.high, LLVMOr) &&
      read_constant(comparison.low, &least) && least == -comparison.strict) {
    read_not_negative(reader, comparison.high, MAX_CONJUNCTION_DEPTH);
    return;
  }
  Reading reading = reading_for(facts, comparison);
  Index low = index_of(facts, comparison.low, reading), high = index_of(facts, comparison.high, reading);
  const Poly *gap = poly_sub(arena, high.poly, low.poly);
  Proof proof = gap ? proved(needs_union(arena, low.needs, high.needs)) : unproved(NULL);
  // Below a bound that is not negative, the unsigned order is the signed one on numbers that are not
  // negative.
  // So it is above one that is negative, on those that are: LLVM tests a loop's length so.
  if (proof.holds && comparison.is_unsigned) {
    bool may_be_negative = poly_range(high.poly).max < 0 || poly_range(low.poly).max < 0;
    Proof negative =
        may_be_negative ? prove_statically(facts, reader->base, below_zero(arena, low.poly)) : unproved(NULL);
    if (proof_add(arena, &proof, negative.holds ? negative : prove(facts, reader->base, high.poly)))
      add(reader, negative.holds ? below_zero(arena, high.poly) : low.poly, proof.needs);
  }
  if (!proof.holds) {
    reader->lossless = false;
  } else if (comparison.kind == ORDERED) {
    add(reader, poly_plus(arena, gap, -comparison.strict), proof.needs);
  } else if (comparison.kind == EQUAL) {
    add(reader, gap, proof.needs);
    add(reader, poly_scale(arena, gap, -1), proof.needs);
  } else if (LLVMIsNull(comparison.high) && is_parity(low.poly)) {
    // An odd number's successor is even, which says more to the prover.
    const Atom *odd = poly_as_atom(low.poly);
    add(reader, poly_plus(arena, low.poly, -1), proof.needs);
    add_zero(reader, poly_remainder(facts->algebra, arena, poly_plus(arena, odd->left, 1), odd->right),
             proof.needs);
  } else {
    // Unequal to one end of its range.
    bool is_count = LLVMIsNull(comparison.high) && is_meant_unsigned(comparison.low);
    Proof above = is_count ? prove(facts, reader->base, low.poly) : unproved(NULL);
    if (above.holds) gap = low.poly;
    if (!above.holds) above = prove_statically(facts, reader->base, gap);
    if (!above.holds) gap = poly_scale(arena, gap, -1);
    if (!above.holds) above = prove_statically(facts, reader->base, gap);
    add(reader, above.holds ? poly_plus(arena, gap, -1) : NULL, needs_union(arena, proof.needs, above.needs));
  }
}

static void read_condition(Reader *reader, Value condition, bool outcome, int depth) {
  Value both[2];
  int64_t ones = 0;
  if (depth && split_conjunction(condition, outcome, both)) {
    read_condition(reader, both[0], outcome, depth - 1);
    read_condition(reader, both[1], outcome, depth - 1);
  } else if (depth && is_op(condition, LLVMXor) && read_constant(operand(condition, 1), &ones) && ones) {
    read_condition(reader, operand(condition, 0), !outcome, depth - 1);
  } else if (is_op(condition, LLVMICmp)) {
    read_test(reader, read_comparison(condition, outcome));
  } else {
    reader->lossless = false;
  }
}

const Known *known_if(Facts *facts, const Known *known, const Node *node, Value condition, bool value) {
  Reader reader = {facts, context_at(facts, node), known, true};
  read_condition(&reader, condition, value, MAX_CONJUNCTION_DEPTH);
  return reader.known;
}

static Reader read_edge(Facts *facts, const Node *from, const Node *to, const Known *known) {
  Value branch = terminator_of(from);
  if (!is_conditional_branch(branch) || LLVMGetSuccessor(branch, 0) == LLVMGetSuccessor(branch, 1))
    return (Reader){.known = known, .lossless = is_op(branch, LLVMBr)};
  Reader reader = {facts, context_at(facts, from), known, true};
  read_condition(&reader, LLVMGetCondition(branch), LLVMGetSuccessor(branch, 0) == to->block,
                 MAX_CONJUNCTION_DEPTH);
  return reader;
}

const Known *known_on_edge(Facts *facts, const Node *from, const Node *to) {
  return read_edge(facts, from, to, known_at(facts, from)).known;
}

Proof edge_is_exactly(Facts *facts, const Node *from, const Node *to, const Known **tests) {
  Reader reader = read_edge(facts, from, to, NULL);
  *tests = reader.known;
  return reader.lossless ? proved(reader.needs) : unproved(NULL);
}

// Dividing by zero is undefined. So the guard need not ask for a divisor in a launch that never divides.
static const Known *known_of_divisor(Facts *facts, const Known *known, const Node *node, Value inst) {
  bool is_signed = is_op(inst, LLVMSDiv) || is_op(inst, LLVMSRem);
  if ((!is_signed && !is_op(inst, LLVMUDiv) && !is_op(inst, LLVMURem)) || LLVMIsAConstant(operand(inst, 1)) ||
      (facts_of(facts, operand(inst, 1))->sources & ~FROM_MEMORY))
    return known;
  Index divisor = index_of(facts, operand(inst, 1), is_signed ? AS_SIGNED : AS_UNSIGNED);
  if (poly_varies(divisor.poly) != FIXED) return known;
  const Poly *spare = poly_plus(facts->arena, divisor.poly, -1);
  for (const Known *old = known; old; old = old->next)
    if (poly_equal(old->poly, spare)) return known;
  Proof proof = is_signed ? prove(facts, context_at(facts, node), divisor.poly) : proved(NULL);
  if (!proof_add(facts->arena, &proof, proved(divisor.needs))) return known;
  return known_add(facts, known, spare, proof.needs);
}

// While a node's list is being made, questions about the node get the part that is ready.
static void find_known(Facts *facts, const Node *node) {
  NodeFacts *info = node_facts(facts, node);
  info->has_known = true;
  if (node->dominator) {
    info->known = node_facts(facts, node->dominator)->known;
    if (node->predecessors.count == 1) info->known = known_on_edge(facts, node->dominator, node);
  }
  if (is_header(node)) info->known = bound_counter(facts, node->loop, info->known);
  EACH_INST (inst, node->block) {
    if (calls(inst, "llvm.assume")) info->known = known_if(facts, info->known, node, operand(inst, 0), true);
    info->known = known_of_divisor(facts, info->known, node, inst);
    // Either also holds before it in the block, unless the thread might not get that far.
    if (is_op(inst, LLVMCall) && !starts_with(callee_name(inst), "llvm.") && !bridge_is_pure(inst)) break;
  }
}

const Known *known_at(Facts *facts, const Node *node) {
  if (!node) node = facts->cfg.nodes.at[0];
  NodeList missing = {0};
  for (const Node *above = node; !node_facts(facts, above)->has_known; above = above->dominator) {
    PUSH(facts->arena, missing, (Node *)above);
    if (!above->dominator) break;
  }
  for (int i = missing.count - 1; i >= 0; i--)
    if (!node_facts(facts, missing.at[i])->has_known) find_known(facts, missing.at[i]);
  return node_facts(facts, node)->known;
}
