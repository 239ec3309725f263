// How Enzyme grows a tape of `unit` bytes a trip, before trip number m, counted from 1:
//
//   if (m is odd && popcount(m) < 3) {          // m is 1, or 2^j + 1
//     size = unit << (64 - clz(m));             // 2 * unit * (m - 1), for m > 1
//     memcpy(malloc(size), old, m == 1 ? 0 : size >> 1);
//   }
//
// So the copy takes all the unit * (m - 1) bytes of the trips before. No polynomial can tell that.
#include "stages/tapes/tape.h"

#include "index/index.h"
#include "index/induction.h"
#include "index/known.h"
#include "index/prove.h"

enum { MAX_TESTS = 4 };

typedef struct {
  Facts *facts;
  Value trip; // m
  bool is_odd, has_two_bits;
  bool has_other_test;
  const Needs *needs;
} Doubling;

static bool is_number(Value value, int64_t number) {
  int64_t actual = 0;
  return read_constant(value, &actual) && actual == number;
}

// Whether `value` is m plus a constant.
static bool distance_from_trip(Doubling *d, Value value, int64_t *distance) {
  Index a = index_of(d->facts, value, MODULAR), b = index_of(d->facts, d->trip, MODULAR);
  d->needs = needs_union(d->facts->arena, d->needs, needs_union(d->facts->arena, a.needs, b.needs));
  return integer_width(value) == 64 && poly_is_constant(poly_sub(d->facts->arena, a.poly, b.poly), distance);
}

static bool read_parity(Doubling *d, Value value, bool is_odd) {
  int64_t distance = 0;
  bool says_odd = distance_from_trip(d, value, &distance) && is_odd != (distance & 1);
  d->is_odd |= says_odd;
  return says_odd;
}

// Before LLVM 19 the count is compared as an int.
static bool counts_trip_bits(const Doubling *d, Value count) {
  if (is_op(count, LLVMTrunc) && integer_width(count) >= 8) count = operand(count, 0);
  return calls(count, "llvm.ctpop.i64") && operand(count, 0) == d->trip;
}

// Returns whether it is a part of the test above.
static bool read_part(Doubling *d, Value test, bool outcome) {
  if (is_op(test, LLVMTrunc)) return read_parity(d, operand(test, 0), outcome);
  if (!is_op(test, LLVMICmp)) return false;
  Comparison is = read_comparison(test, outcome);
  if (is.kind != ORDERED)
    return is_op(is.low, LLVMAnd) && is_number(operand(is.low, 1), 1) && is_number(is.high, 0) &&
           read_parity(d, operand(is.low, 0), is.kind == UNEQUAL);
  bool has_two_bits = counts_trip_bits(d, is.low) && is_number(is.high, 2 + is.strict);
  d->has_two_bits |= has_two_bits;
  return has_two_bits;
}

static void read_test(Doubling *d, Value test, bool outcome, int depth) {
  Value both[2];
  if (depth && split_conjunction(test, outcome, both)) {
    read_test(d, both[0], outcome, depth - 1);
    read_test(d, both[1], outcome, depth - 1);
  } else if (depth && is_op(test, LLVMXor) && is_number(operand(test, 1), -1)) {
    read_test(d, operand(test, 0), !outcome, depth - 1);
  } else if (!read_part(d, test, outcome)) {
    d->has_other_test = true;
  }
}

// Reads the branches that lead to the node, as far up as `end` if that is set. Returns where it stopped.
static const Node *read_branches(Doubling *d, const Node *node, const Node *end) {
  for (int i = 0; i < MAX_TESTS && node->predecessors.count == 1 && !(end && dominates(node, end));
       i++, node = node->dominator) {
    Value branch = terminator_of(node->dominator);
    if (is_conditional_branch(branch) && LLVMGetSuccessor(branch, 0) != LLVMGetSuccessor(branch, 1))
      read_test(d, LLVMGetCondition(branch), LLVMGetSuccessor(branch, 0) == node->block, MAX_TESTS);
    else
      d->has_other_test |= !is_op(branch, LLVMBr);
  }
  return node;
}

// The m of a size, or NULL.
static Value trip_of_size(Value size) {
  Value bits = is_op(size, LLVMShl) ? operand(size, 1) : NULL;
  bool is_doubled =
      is_op(bits, LLVMSub) && is_number(operand(bits, 0), 64) && calls(operand(bits, 1), "llvm.ctlz.i64");
  return is_doubled ? operand(operand(bits, 1), 0) : NULL;
}

bool grows_with_every_trip(Facts *facts, Value allocation, int bytes) {
  const Node *node = node_of(facts, allocation), *latch = node->loop->latch;
  Value size = operand(allocation, 0);
  Doubling d = {facts, trip_of_size(size)};
  int64_t unit = 0, lead = 0;
  if (!d.trip || !latch || !read_constant(operand(size, 0), &unit) || unit < bytes) return false;
  const Poly *counter = poly_atom(facts->arena, counter_of(facts, node->loop));
  return poly_is_constant(poly_sub(facts->arena, index_of(facts, d.trip, MODULAR).poly, counter), &lead) &&
         lead > 0 && dominates(read_branches(&d, node, latch), latch) && !d.has_other_test;
}

static bool tests_first_trip(Doubling *d, Value test) {
  int64_t distance = 0;
  return is_op(test, LLVMICmp) && LLVMGetICmpPredicate(test) == LLVMIntEQ &&
         distance_from_trip(d, operand(test, 0), &distance) && is_number(operand(test, 1), 1 + distance);
}

Index doubling_copy_bound(Facts *facts, Value copy) {
  Arena *arena = facts->arena;
  Index none = {0};
  Value length = operand(copy, 2), is_first = NULL;
  if (is_op(length, LLVMSelect) && is_number(operand(length, 1), 0)) {
    is_first = operand(length, 0);
    length = operand(length, 2);
  }
  bool is_halved = is_op(length, LLVMLShr) && is_number(operand(length, 1), 1);
  Value size = is_halved ? operand(length, 0) : length;
  Doubling d = {facts, trip_of_size(size)};
  if (!d.trip) return none;
  read_branches(&d, node_of(facts, copy), NULL);
  if (!d.is_odd || !d.has_two_bits || (is_first && !tests_first_trip(&d, is_first))) return none;

  Index unit = index_of(facts, operand(size, 0), AS_SIGNED), trip = index_of(facts, d.trip, AS_SIGNED);
  const Context *context = context_at(facts, node_of(facts, copy));
  const Poly *before = poly_plus(arena, trip.poly, -1);
  Proof proof = proved(needs_union(arena, d.needs, needs_union(arena, unit.needs, trip.needs)));
  // The shift must not overflow.
  proof_add(arena, &proof, prove(facts, context, unit.poly));
  proof_add(arena, &proof, prove(facts, context, before));
  proof_add(arena, &proof,
            prove_between(facts, context, poly_mul(arena, unit.poly, trip.poly), 0, (int64_t)1 << 61));
  const Poly *bound = poly_scale(arena, poly_mul(arena, unit.poly, before), is_halved ? 1 : 2);
  return proof.holds ? (Index){bound, proof.needs} : none;
}
