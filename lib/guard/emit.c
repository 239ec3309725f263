// Every test is computed in a type that holds all of its values, from parameters and launch sizes alone. So
// it cannot overflow or trap, and no thread can take the fast path while another runs the atomics.
#include "guard/emit.h"

#include "guard/describe.h"
#include "index/expand.h"

#include <string.h>

typedef struct {
  Value begin, end;
} Span;

typedef struct {
  Expander x;
  Value passes;
  Map spans;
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

// -limit <= value <= limit
static Value build_is_within(Builder *b, Value value, int64_t limit) {
  return build_compare_to(b, LLVMIntULE, build_op_by(b, LLVMAdd, value, limit), 2 * limit);
}

// An offset that may not fit 64 bits is first tested to be small.
static Value build_extent(Writer *w, const Poly *offset) {
  Builder *b = w->x.b;
  Arena *arena = w->x.arena;
  Interval range = poly_range(offset);
  if (range.min >= -POWER_OF_TWO(62) && range.max <= POWER_OF_TWO(62)) return expand(&w->x, offset, b->i64);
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

static const Span *span_of(Writer *w, const Footprint *footprint) {
  Span *span = map_get(&w->spans, footprint);
  if (span) return span;
  Value base = expand(&w->x, footprint->base, w->x.b->i64);
  span = NEW(w->x.arena, Span);
  span->begin = build_extreme(w, "llvm.smin.i64", base, &footprint->begins);
  span->end = build_extreme(w, "llvm.smax.i64", base, &footprint->ends);
  map_put(w->x.arena, &w->spans, footprint, span);
  return span;
}

static Value build_inequality(Writer *w, const Poly *poly) {
  Builder *b = w->x.b;
  int64_t constant = poly_constant_term(poly), sign = poly->terms[0].coefficient > 0 ? 1 : -1;
  Value value = expand_exactly(&w->x, poly_scale(w->x.arena, poly_without_constant(w->x.arena, poly), sign));
  if (integer_width(value) < 64 && (constant > INT32_MAX || constant < -INT32_MAX))
    value = LLVMBuildSExt(b->llvm, value, b->i64, "");
  return build_compare_to(b, sign > 0 ? LLVMIntSGE : LLVMIntSLE, value, -sign * constant);
}

static Value build_test(Writer *w, const GuardPlan *plan, const Condition *test) {
  Builder *b = w->x.b;
  int64_t number = test->b ? poly_constant_term(test->b) : 0;
  switch (test->kind) {
  case IF_MODEST: return build_is_within(b, expand(&w->x, test->a, b->i64), number);
  case IF_ALIGNED:
    return build_compare_to(b, LLVMIntEQ, build_op_by(b, LLVMAnd, expand(&w->x, test->a, b->i32), number - 1),
                            0);
  case IF_DISTINCT:
    return LLVMBuildNot(b->llvm, build_is_within(b, expand(&w->x, test->a, b->i64), number - 1), "");
  case IF_APART: {
    const Span *one = span_of(w, footprint_of(plan, test->a)),
               *other = span_of(w, footprint_of(plan, test->b));
    Value is_below = build_compare(b, LLVMIntSLE, one->end, other->begin);
    return build_op(b, LLVMOr, is_below, build_compare(b, LLVMIntSLE, other->end, one->begin));
  }
  default: return build_inequality(w, test->a);
  }
}

Value build_guard(Arena *arena, Builder *b, const GuardPlan *plan) {
  Writer w = {.x = {.arena = arena, .b = b, .on_entry = true}};
  EACH (test, plan->tests)
    require(&w, build_test(&w, plan, *test), condition_kind_name((*test)->kind),
            describe_condition(arena, b->function, *test));
  return w.passes;
}
