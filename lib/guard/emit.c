// Every test is computed in a type that holds all of its values, from parameters and launch sizes alone. So
// it cannot overflow or trap, and no thread can take the fast path while another runs the atomics.
#include "guard/emit.h"

#include "guard/describe.h"

#include <string.h>

typedef struct {
  Value begin, end;
} Span;

typedef struct {
  Expander x;
  Value passes;
  Map spans, prepared;
} Writer;

static void require(Writer *w, Value test, const char *kind, const char *text) {
  Builder *b = w->x.b;
  if (LLVMIsAInstruction(test)) {
    Value words[] = {LLVMMDStringInContext(b->context, kind, (unsigned)strlen(kind)),
                     LLVMMDStringInContext(b->context, text, (unsigned)strlen(text))};
    set_metadata(test, GUARD_TEST, LLVMMDNodeInContext(b->context, words, 2));
  }
  w->passes = w->passes ? build_op(b, LLVMAnd, w->passes, test) : test;
}

static bool fits_62_bits(const Poly *poly) {
  return poly_range(poly).min >= -POWER_OF_TWO(62) && poly_range(poly).max <= POWER_OF_TWO(62);
}

static void prepare_divisions(Writer *w, const Poly *poly);

// The polynomial, or an atom for its value once that is tested to fit 64 bits.
static const Poly *tested_to_fit(Writer *w, const Poly *poly) {
  if (fits_62_bits(poly)) return poly;
  Builder *b = w->x.b;
  Arena *arena = w->x.arena;
  int64_t limit = (int64_t)1 << 61;
  Value value = expand_exactly(&w->x, poly);
  require(w, build_is_within(b, value, limit), "wrap",
          arena_format(arena, "%s fits 64 bits", describe_poly(arena, b->function, poly)));
  Atom *atom = NEW(arena, Atom);
  *atom = (Atom){.kind = ATOM_UNKNOWN, .range = {-POWER_OF_TWO(62), POWER_OF_TWO(62)}};
  map_put(arena, &w->x.computed, atom, LLVMBuildTrunc(b->llvm, value, b->i64, ""));
  return poly_atom(arena, atom);
}

// A GPU divides wider numbers in a loop, a bit at a time.
static void prepare_divisions(Writer *w, const Poly *poly) {
  if (!poly) return;
  EACH_TERM (term, poly)
    EACH_FACTOR (each, term) {
      if (!is_composite(*each) || !map_mark(w->x.arena, &w->prepared, *each)) continue;
      prepare_divisions(w, (*each)->left);
      prepare_divisions(w, (*each)->right);
      if ((*each)->kind == ATOM_MAXIMUM || (fits_62_bits((*each)->left) && fits_62_bits((*each)->right)))
        continue;
      Atom *narrow = arena_copy(w->x.arena, *each, sizeof(Atom));
      narrow->left = tested_to_fit(w, narrow->left);
      narrow->right = tested_to_fit(w, narrow->right);
      map_put(w->x.arena, &w->x.computed, *each, expand(&w->x, poly_atom(w->x.arena, narrow), w->x.b->i64));
    }
}

// An offset that may not fit 64 bits is first tested to be small.
static Value build_extent(Writer *w, const Poly *offset) {
  Builder *b = w->x.b;
  Arena *arena = w->x.arena;
  prepare_divisions(w, offset);
  if (fits_62_bits(offset)) return expand(&w->x, offset, b->i64);
  int64_t constant = poly_constant_term(offset), unit = poly_content(offset);
  if (constant > INT32_MAX || constant < INT32_MIN || !unit) {
    constant = 0;
    unit = 1;
  }
  const Poly *units =
      poly_divide_exactly(arena, poly_plus(arena, offset, -constant), poly_constant(arena, unit));
  Value count = expand_exactly(&w->x, units);
  if (integer_width(count) < 64) count = LLVMBuildSExt(b->llvm, count, b->i64, "");
  require(w, build_is_within(b, count, ((int64_t)1 << 60) / unit), "wrap",
          arena_format(arena, "%s is a possible offset", describe_poly(arena, b->function, offset)));
  return build_op_by(b, LLVMAdd,
                     build_op_by(b, LLVMMul, LLVMBuildIntCast2(b->llvm, count, b->i64, true, ""), unit),
                     constant);
}

static Value build_extreme(Writer *w, const char *intrinsic, Value base, const PolyList *offsets) {
  Value extreme = NULL;
  EACH (offset, *offsets) {
    Value next = build_extent(w, *offset);
    extreme = extreme ? CALL(w->x.b, intrinsic, w->x.b->i64, extreme, next) : next;
  }
  return !extreme || LLVMIsNull(extreme) ? base : build_op(w->x.b, LLVMAdd, base, extreme);
}

static Value build_is_used(Writer *w, const Footprint *footprint, Value base) {
  Builder *b = w->x.b;
  Value is_set = build_compare_to(b, LLVMIntNE, base, 0), any = NULL;
  EACH (use, footprint->uses) {
    if ((*use)->kind == IF_DISTINCT && poly_equal((*use)->a, footprint->base)) return is_set;
    prepare_divisions(w, (*use)->a);
    Value next = build_condition(&w->x, *use);
    any = any ? build_op(b, LLVMOr, any, next) : next;
  }
  return build_op(b, LLVMAnd, any, is_set);
}

static const Span *span_of(Writer *w, const Footprint *footprint) {
  Span *span = map_get(&w->spans, footprint);
  if (span) return span;
  Value base = expand(&w->x, footprint->base, w->x.b->i64);
  span = NEW(w->x.arena, Span);
  span->begin = build_extreme(w, "llvm.smin.i64", base, &footprint->begins);
  span->end = build_extreme(w, "llvm.smax.i64", base, &footprint->ends);
  if (footprint->uses.count)
    span->end =
        build_select(w->x.b, build_is_used(w, footprint, base), span->end, const_i64(w->x.b, INT64_MIN));
  map_put(w->x.arena, &w->spans, footprint, span);
  return span;
}

static Value build_inequality(Expander *x, const Poly *poly) {
  Builder *b = x->b;
  int64_t constant = poly_constant_term(poly), sign = poly->terms[0].coefficient > 0 ? 1 : -1;
  Value value = expand_exactly(x, poly_scale(x->arena, poly_without_constant(x->arena, poly), sign));
  if (integer_width(value) < 64 && (constant > INT32_MAX || constant < -INT32_MAX))
    value = LLVMBuildSExt(b->llvm, value, b->i64, "");
  return build_compare_to(b, sign > 0 ? LLVMIntSGE : LLVMIntSLE, value, -sign * constant);
}

static Value build_is_small(Expander *x, const Poly *poly, int64_t limit) {
  Interval range = poly_range(poly);
  bool is_narrow = !limit && range.min >= INT32_MIN && range.max <= INT32_MAX;
  Value value = expand(x, poly, is_narrow ? x->b->i32 : x->b->i64);
  return limit ? build_is_within(x->b, value, limit) : build_compare_to(x->b, LLVMIntEQ, value, 0);
}

Value build_condition(Expander *x, const Condition *condition) {
  Builder *b = x->b;
  int64_t number = condition->b ? poly_constant_term(condition->b) : 0;
  switch (condition->kind) {
  case IF_MODEST: return build_is_small(x, condition->a, number);
  case IF_DISTINCT: return LLVMBuildNot(b->llvm, build_is_small(x, condition->a, number - 1), "");
  case IF_ALIGNED:
    return build_compare_to(b, LLVMIntEQ,
                            build_op_by(b, LLVMAnd, expand(x, condition->a, b->i32), number - 1), 0);
  default: return build_inequality(x, condition->a);
  }
}

static Value build_test(Writer *w, const GuardPlan *plan, const Condition *test) {
  Builder *b = w->x.b;
  if (test->kind == IF_APART) {
    const Span *one = span_of(w, footprint_of(plan, test->a)),
               *other = span_of(w, footprint_of(plan, test->b));
    Value is_below = build_compare(b, LLVMIntSLE, one->end, other->begin);
    return build_op(b, LLVMOr, is_below, build_compare(b, LLVMIntSLE, other->end, one->begin));
  }
  prepare_divisions(w, test->a);
  Value holds = build_condition(&w->x, test);
  if (!test->only_if) return holds;
  prepare_divisions(w, test->only_if->a);
  return build_op(b, LLVMOr, holds, LLVMBuildNot(b->llvm, build_condition(&w->x, test->only_if), ""));
}

Value build_guard(Arena *arena, Builder *b, const GuardPlan *plan) {
  Writer w = {.x = {.arena = arena, .b = b, .on_entry = true}};
  EACH (test, plan->tests)
    require(&w, build_test(&w, plan, *test), condition_kind_name((*test)->kind),
            describe_condition(arena, b->function, *test));
  return w.passes;
}
