#include "index/expand.h"

#include "index/index.h"
#include "index/uniformity.h"

static Value atom_value(Expander *x, const Atom *atom);

static bool fits(Interval range, int width) {
  return range.min >= -POWER_OF_TWO(width - 1) && range.max < POWER_OF_TWO(width - 1);
}

// Inside the body an operand is some instruction's value, so 64 bits hold it whatever its range says.
static Type exact_type(const Expander *x, Interval range) {
  if (fits(range, 32)) return x->b->i32;
  if (fits(range, 64) || !(x->on_entry || x->is_in_bound)) return x->b->i64;
  return LLVMIntTypeInContext(x->b->context, fits(range, 124) ? 128 : 512);
}

Value expand_exactly(Expander *x, const Poly *poly) {
  return expand(x, poly, exact_type(x, poly_range(poly)));
}

Value expand_bound(Expander *x, const Poly *bound) {
  x->is_in_bound = true;
  Value value = expand(x, bound, fits(poly_range(bound), 64) ? x->b->i64 : exact_type(x, poly_range(bound)));
  x->is_in_bound = false;
  return value;
}

static Value resize(Builder *b, Value value, Type type) {
  return LLVMBuildIntCast2(b->llvm, value, type, true, "");
}

static Value build_larger(Expander *x, Value left, Value right) {
  return CALL(x->b, arena_format(x->arena, "llvm.smax.i%d", integer_width(left)), LLVMTypeOf(left), left,
              right);
}

// A divisor below 1 means that the quotient is never used, so any value will do that does not trap.
static Value build_division(Expander *x, const Atom *atom) {
  Builder *b = x->b;
  Interval dividends = poly_range(atom->left), divisors = poly_range(atom->right);
  Type type = exact_type(x, (Interval){dividends.min < divisors.min ? dividends.min : divisors.min,
                                       dividends.max > divisors.max ? dividends.max : divisors.max});
  Value dividend = expand(x, atom->left, type), divisor = expand(x, atom->right, type);
  bool is_quotient = atom->kind == ATOM_QUOTIENT;
  int64_t number = 0;
  if (poly_is_constant(atom->right, &number) && number > 0 && !(number & (number - 1)))
    return is_quotient ? build_op_by(b, LLVMAShr, dividend, __builtin_ctzll((uint64_t)number))
                       : build_op_by(b, LLVMAnd, dividend, number - 1);
  // The guard's atoms may claim a range that another of its tests has yet to confirm.
  if (divisors.min < 1 || (x->on_entry && !LLVMIsAConstant(divisor))) {
    divisor = build_larger(x, divisor, const_like(divisor, 1));
    set_flag(divisor, CLAMPED_DIVISOR);
  }
  // For a negative n, floor(n / d) is ~(~n / d).
  Value sign = dividends.min < 0 ? build_op_by(b, LLVMAShr, dividend, integer_width(dividend) - 1) : NULL;
  if (!sign) return build_op(b, is_quotient ? LLVMUDiv : LLVMURem, dividend, divisor);
  Value quotient =
      build_op(b, LLVMXor, build_op(b, LLVMUDiv, build_op(b, LLVMXor, dividend, sign), divisor), sign);
  return is_quotient ? quotient : build_op(b, LLVMSub, dividend, build_op(b, LLVMMul, quotient, divisor));
}

static Value build_maximum(Expander *x, const Atom *atom) {
  Value left = expand_exactly(x, atom->left), right = expand_exactly(x, atom->right);
  Type type = LLVMTypeOf(integer_width(left) > integer_width(right) ? left : right);
  return build_larger(x, resize(x->b, left, type), resize(x->b, right, type));
}

static Value build_test(Expander *x, const Atom *test) {
  const Atom *atom = poly_as_atom(test->left);
  Value value = atom && atom->is_pointer ? atom_value(x, atom) : expand_exactly(x, test->left);
  return build_compare(x->b, test->kind == ATOM_IS_ZERO ? LLVMIntEQ : LLVMIntSGE, value,
                       LLVMConstNull(LLVMTypeOf(value)));
}

static Value build_choice(Expander *x, const Atom *atom) {
  Value holds = build_test(x, atom->test);
  if (atom->is_pointer) {
    Value left = atom_value(x, base_of(atom->left)), right = atom_value(x, base_of(atom->right));
    return build_select(x->b, holds, left, right);
  }
  Type type = exact_type(x, atom->range);
  Value left = expand(x, atom->left, type), right = expand(x, atom->right, type);
  return build_select(x->b, holds, left, right);
}

static Value build_cell(Expander *x, const Atom *atom) {
  Builder *b = x->b;
  Value address = expand(x, atom->left, base_of(atom->left)->type);
  int alignment = (int)LLVMABIAlignmentOfType(LLVMGetModuleDataLayout(b->module), atom->type);
  // Past the guard the cell is known to be readable, so no block of the body is ever split here.
  if (poly_is_zero(atom->right) || !x->on_entry) return build_load(b, atom->type, address, alignment);
  Value result = build_variable(b, LLVMConstNull(atom->type));
  Branches readable = build_if(b, build_compare_to(b, LLVMIntSGE, expand_exactly(x, atom->right), 0));
  build_set(b, result, build_load(b, atom->type, address, alignment));
  build_end(b, readable);
  return build_get(b, result);
}

static Value build_counter(Expander *x, const Atom *atom) {
  Builder *b = x->b;
  Value variable = map_get(&x->counters, atom), resume = b->before;
  if (!variable) {
    variable = new_variable(b, b->i64);
    map_put(x->arena, &x->counters, atom, variable);
    build_at_top(b, atom->loop->preheader->block);
    build_set(b, variable, const_i64(b, -1));
    build_before(b, first_after_phis(atom->loop->header->block));
    build_set(b, variable, build_op_by(b, LLVMAdd, build_get(b, variable), 1));
    build_before(b, resume);
  }
  return build_get(b, variable);
}

static Value build_atom(Expander *x, const Atom *atom) {
  switch (atom->kind) {
  case ATOM_REGISTER: return build_register(x->b, atom->index);
  case ATOM_PARAMETER: return LLVMGetParam(x->b->function, (unsigned)atom->index);
  case ATOM_MEMBER:
    return LLVMBuildExtractValue(x->b->llvm, atom_value(x, poly_as_atom(atom->left)), (unsigned)atom->index,
                                 "");
  case ATOM_CELL: return build_cell(x, atom);
  case ATOM_QUOTIENT:
  case ATOM_REMAINDER: return build_division(x, atom);
  case ATOM_MAXIMUM: return build_maximum(x, atom);
  case ATOM_CHOICE: return build_choice(x, atom);
  case ATOM_COUNTER: return build_counter(x, atom);
  default: return atom->value;
  }
}

// LLVM lifts these out of the branches that keep their operands in range.
static bool is_poison_out_of_range(Value value) {
  return is_op(value, LLVMFPToSI) || is_op(value, LLVMFPToUI) ||
         ((is_op(value, LLVMShl) || is_op(value, LLVMLShr) || is_op(value, LLVMAShr)) &&
          !LLVMIsAConstant(operand(value, 1)));
}

static Value atom_value(Expander *x, const Atom *atom) {
  Value value = x->given ? map_get(x->given, atom) : NULL;
  if (!value) value = map_get(&x->computed, atom);
  if (value) return value;
  value = build_atom(x, atom);
  if (x->freezes && atom->kind == ATOM_VALUE && is_poison_out_of_range(value))
    value = LLVMBuildFreeze(x->b->llvm, value, "");
  if (x->on_entry) map_put(x->arena, &x->computed, atom, value);
  if (!x->on_entry && atom->kind == ATOM_CELL) set_flag(value, FIXED_LOAD);
  return value;
}

static Value atom_as(Expander *x, const Atom *atom, Type type) {
  Value value = atom_value(x, atom);
  if (!is_pointer(value)) return resize(x->b, value, type);
  Value generic = LLVMBuildPointerCast(x->b->llvm, value, x->b->pointer, "");
  return resize(x->b, LLVMBuildPtrToInt(x->b->llvm, generic, x->b->i64, ""), type);
}

// Atoms of loops come out first, so that what multiplies them is invariant. Then the most shared one does.
static const Atom *best_factor(const Poly *poly) {
  const Atom *best = NULL;
  int best_score = -1;
  EACH_TERM (term, poly)
    EACH_FACTOR (atom, term) {
      int score = (*atom)->loop ? MAX_TERMS + (*atom)->position : 0;
      EACH_TERM (other, poly)
        EACH_FACTOR (factor, other) score += *factor == *atom;
      if (score > best_score) best = *atom;
      best_score = max_int(score, best_score);
    }
  return best;
}

static Value expand_integer(Expander *x, const Poly *poly, Type type) {
  Builder *b = x->b;
  Arena *arena = x->arena;
  int64_t constant = poly_constant_term(poly), content = poly_content(poly);
  if (!content) return const_like(LLVMConstNull(type), constant);
  if (constant || content > 1) {
    const Poly *rest = poly_in_units(arena, poly);
    return build_op_by(b, LLVMAdd, build_op_by(b, LLVMMul, expand_integer(x, rest, type), content), constant);
  }
  Type narrow = exact_type(x, poly_range(poly));
  if (LLVMGetIntTypeWidth(narrow) < LLVMGetIntTypeWidth(type) && !poly_as_atom(poly))
    return resize(b, expand_integer(x, poly, narrow), type);
  const Atom *atom = best_factor(poly);
  const Poly *times = poly_coefficient(arena, poly, atom),
             *rest = poly_sub(arena, poly, poly_mul(arena, times, poly_atom(arena, atom)));
  Value value = atom_as(x, atom, type);
  value = poly_is_constant(times, &constant) ? build_op_by(b, LLVMMul, value, constant)
                                             : build_op(b, LLVMMul, value, expand_integer(x, times, type));
  return poly_is_zero(rest) ? value : build_op(b, LLVMAdd, expand_integer(x, rest, type), value);
}

Value expand(Expander *x, const Poly *poly, Type type) {
  if (LLVMGetTypeKind(type) != LLVMPointerTypeKind) return expand_integer(x, poly, type);
  Builder *b = x->b;
  const Atom *base = base_of(poly);
  int64_t constant = poly_constant_term(poly);
  const Poly *offset = poly_without_constant(x->arena, poly_sub(x->arena, poly, poly_atom(x->arena, base)));
  Value pointer = atom_value(x, base);
  pointer = build_offset(b, pointer, expand_integer(x, offset, b->i64));
  return LLVMBuildPointerCast(b->llvm, build_offset(b, pointer, const_i64(b, constant)), type, "");
}

Value expand_frozen(Expander *x, const Poly *poly, Type type) {
  x->freezes = true;
  Value value = expand(x, poly, type);
  x->freezes = false;
  return value;
}

void expand_operand(Expander *x, Value user, int index, const Poly *poly) {
  build_before(x->b, place_of_use(user, index));
  LLVMSetOperand(user, (unsigned)index, expand(x, poly, LLVMTypeOf(operand(user, index))));
}
