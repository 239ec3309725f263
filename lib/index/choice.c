#include "index/choice.h"

#include "index/index.h"
#include "index/known.h"

enum { MAX_DEPTH = 4 };

static bool is_read_from_memory(const Atom *atom, const void *unused) {
  (void)unused;
  if (atom->kind != ATOM_CELL) return false;
  const Atom *base = base_of(atom->left);
  return !poly_is_zero(atom->right) || !base || base->kind != ATOM_PARAMETER ||
         atom->left->count > 1 + (poly_constant_term(atom->left) != 0);
}

bool is_passed_to_kernel(const Poly *poly) {
  return poly && poly_varies(poly) == FIXED && !poly_any(poly, is_read_from_memory, NULL);
}

// Whether |poly| <= limit.
static const Condition *is_within(Facts *facts, const Poly *poly, int64_t limit, bool outcome) {
  return condition_of(facts->algebra, (Condition){.kind = outcome ? IF_MODEST : IF_DISTINCT,
                                                  .a = poly,
                                                  .b = poly_constant(facts->arena, limit + !outcome)});
}

const Condition *is_zero_condition(Facts *facts, const Poly *poly, bool outcome) {
  return is_within(facts, poly, 0, outcome);
}

// The generic address of a null pointer into another space need not be zero.
static Index read_side(Facts *facts, Value value) {
  if (!is_pointer(value)) return index_of(facts, value, AS_SIGNED);
  if (LLVMGetPointerAddressSpace(LLVMTypeOf(value)) > SPACE_GLOBAL) return (Index){0};
  if (LLVMIsAConstantPointerNull(value)) return (Index){poly_constant(facts->arena, 0)};
  Index index = index_of(facts, value, MODULAR);
  const Atom *atom = poly_as_atom(index.poly);
  return atom && atom->type == LLVMTypeOf(value) ? index : (Index){0};
}

// x <= c, unsigned, is |2 * x - c| <= c.
static const Condition *is_at_most(Facts *facts, const Poly *poly, int64_t most, bool outcome) {
  if (most < 0 || most > INT32_MAX || poly_range(poly).min < -POWER_OF_TWO(60) ||
      poly_range(poly).max > POWER_OF_TWO(60))
    return NULL;
  const Poly *centred = poly_plus(facts->arena, poly_scale(facts->arena, poly, 2), -most);
  return centred ? is_within(facts, centred, most, outcome) : NULL;
}

static Choice read_comparison_choice(Facts *facts, Comparison comparison) {
  Arena *arena = facts->arena;
  Index low = read_side(facts, comparison.low), high = read_side(facts, comparison.high);
  const Poly *gap = poly_sub(arena, high.poly, low.poly);
  int64_t number = 0;
  if (!is_passed_to_kernel(gap) || poly_is_constant(gap, &number)) return (Choice){0};
  Choice choice = {.needs = needs_union(arena, low.needs, high.needs)};
  if (comparison.kind != ORDERED) {
    if (gap->terms[0].coefficient < 0) gap = poly_scale(arena, gap, -1);
    choice.condition = is_zero_condition(facts, gap, comparison.kind == EQUAL);
  } else if (!comparison.is_unsigned) {
    choice.condition = condition_of(
        facts->algebra, (Condition){.kind = IF_RANGE, .a = poly_plus(arena, gap, -comparison.strict)});
  } else if (poly_is_constant(high.poly, &number) && number >= 0) {
    choice.condition = is_at_most(facts, low.poly, number - comparison.strict, true);
  } else if (poly_is_constant(low.poly, &number) && number >= 0) {
    choice.condition = is_at_most(facts, high.poly, number - !comparison.strict, false);
  }
  return choice;
}

static Choice read_choice(Facts *facts, Value test, bool outcome, int depth) {
  Value both[2];
  int64_t ones = 0;
  if (depth && split_conjunction(test, outcome, both)) {
    Choice first = read_choice(facts, both[0], outcome, depth - 1);
    return first.condition ? first : read_choice(facts, both[1], outcome, depth - 1);
  }
  if (depth && is_op(test, LLVMXor) && read_constant(operand(test, 1), &ones) && ones)
    return read_choice(facts, operand(test, 0), !outcome, depth - 1);
  if (integer_width(test) != 1 || LLVMIsAConstant(test) || (facts_of(facts, test)->sources & ~FROM_MEMORY))
    return (Choice){0};
  if (is_op(test, LLVMICmp)) return read_comparison_choice(facts, read_comparison(test, outcome));
  Index flag = index_of(facts, test, AS_SIGNED);
  if (!is_passed_to_kernel(flag.poly)) return (Choice){0};
  return (Choice){is_zero_condition(facts, flag.poly, !outcome), flag.needs};
}

Choice choice_of(Facts *facts, Value test, bool outcome) {
  return read_choice(facts, test, outcome, MAX_DEPTH);
}

Choice choice_on_edge(Facts *facts, const Node *from, const Node *to) {
  Value branch = terminator_of(from);
  if (!is_conditional_branch(branch) || LLVMGetSuccessor(branch, 0) == LLVMGetSuccessor(branch, 1))
    return (Choice){0};
  return choice_of(facts, LLVMGetCondition(branch), LLVMGetSuccessor(branch, 0) == to->block);
}
