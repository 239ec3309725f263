// The formula is guessed from one store, by writing its loop counters in terms of the element's number. It is
// then held against every store, that one included, so nothing rests on the guess.
#include "stages/tapes/formula.h"

#include "index/index.h"
#include "index/induction.h"
#include "index/prove.h"
#include "stages/tapes/source.h"
#include "target/costs.h"

enum { MAX_DIGITS = 4 };

typedef struct {
  const Poly *at[MAX_DIGITS];
} Digits;

static void rely_on(Contents *c, const Needs *needs) { proof_add(c->facts->arena, &c->proof, proved(needs)); }

static bool fail(Contents *c, const char *obstacle) {
  return proof_add(c->facts->arena, &c->proof, unproved(obstacle));
}

static bool is_steady(const Contents *c, Value value) {
  if (!LLVMIsAInstruction(value)) return !LLVMIsUndef(value);
  EACH (load, c->loads)
    if (!available_at(c->facts, value, (*load)->inst)) return false;
  return !is_in_tape(c->tape, value) && lives_within_trip(c->facts, c->tape, node_of(c->facts, value)->loop);
}

static bool is_unsteady_atom(const Atom *atom, const void *contents) {
  const Contents *c = contents;
  if (atom->kind == ATOM_COUNTER) return !lives_within_trip(c->facts, c->tape, atom->loop);
  return atom->kind == ATOM_VALUE && !is_steady(c, atom->value);
}

static const Poly *element_of(Contents *c, Access *access) {
  Index offset = tape_offset(c->facts, access);
  rely_on(c, offset.needs);
  return poly_divide_exactly(c->facts->arena, offset.poly, poly_constant(c->facts->arena, access->size));
}

// Takes whole strides out of `*rest`. Division by terms can be off by one, as in (n - i) * m + (-1 - j).
static const Poly *take_digit(Contents *c, const Access *access, const Poly **rest, const Poly *stride) {
  Facts *facts = c->facts;
  Arena *arena = facts->arena;
  const Context *context = context_at(facts, access->node);
  const Poly *low = NULL, *digit = poly_divide(arena, *rest, stride, &low);
  for (int borrow = 0; digit && borrow < 2; borrow++) {
    Proof fits = prove_statically(facts, context, low);
    if (fits.holds)
      proof_add(arena, &fits,
                prove_statically(facts, context, poly_plus(arena, poly_sub(arena, stride, low), -1)));
    if (fits.holds) {
      rely_on(c, fits.needs);
      *rest = low;
      return digit;
    }
    digit = poly_plus(arena, digit, -1);
    low = poly_add(arena, low, stride);
  }
  Proof divides = prove_statically(facts, context, poly_plus(arena, stride, -1));
  if (!divides.holds) return NULL;
  rely_on(c, divides.needs);
  digit = poly_quotient(facts->algebra, arena, *rest, stride);
  *rest = poly_remainder(facts->algebra, arena, *rest, stride);
  return digit;
}

static bool split_element(Contents *c, Access *access, Digits *digits) {
  const Poly *rest = element_of(c, access);
  for (int i = 0; i < c->digits.count && rest; i++) {
    digits->at[i] = i + 1 < c->digits.count ? take_digit(c, access, &rest, c->digits.at[i].stride) : rest;
    if (!digits->at[i]) return false;
  }
  return rest;
}

static const Poly *with_digits(const Contents *c, const Poly *poly, const Digits *digits) {
  Map values = {0};
  for (int i = 0; i < c->digits.count; i++)
    map_put(c->facts->arena, &values, c->digits.at[i].unknown, digits->at[i]);
  return poly_substitute(c->facts->algebra, c->facts->arena, poly, &values);
}

// The store from which the formula is guessed, with the counter of each digit's loop.
typedef struct {
  Access *store;
  const Atom *counters[MAX_DIGITS];
  Digits digits;
  int cost;
} Model;

static const Poly *without_counters(const Contents *c, const Model *model, const Poly *poly) {
  Arena *arena = c->facts->arena;
  for (int i = c->digits.count - 1; i >= 0 && poly; i--) {
    const Atom *counter = model->counters[i];
    const Poly *change = poly_sub(arena, poly_atom(arena, c->digits.at[i].unknown), model->digits.at[i]);
    const Poly *step = poly_coefficient(arena, model->digits.at[i], counter);
    // An unrolled loop takes several elements a trip, so there the counter itself has no polynomial.
    if (poly_equal(step, poly_constant(arena, 1))) {
      poly = poly_replace(c->facts->algebra, arena, poly, counter,
                          poly_add(arena, poly_atom(arena, counter), change));
    } else {
      const Poly *slope = poly_divide_exactly(arena, poly_coefficient(arena, poly, counter), step);
      poly = poly_add(arena, poly, poly_mul(arena, slope, change));
    }
  }
  return poly && !poly_any(poly, is_unsteady_atom, c) ? poly : NULL;
}

static bool can_repeat(const Contents *c, Value inst) {
  if (!gives_the_same_again(c->facts, inst)) return false;
  if (is_op(inst, LLVMLoad)) return !is_in_tape(c->tape, operand(inst, 0));
  // Fast-math may round a copy differently, which must not change a branch or an index.
  bool may_round = float_width(scalar_type(LLVMTypeOf(inst))) && LLVMCanValueUseFastMathFlags(inst) &&
                   LLVMGetFastMathFlags(inst) != LLVMFastMathNone;
  return !may_round || float_width(scalar_type(c->loads.at[0]->type));
}

static const Formula *guess(Contents *c, Model *model, Value value) {
  Arena *arena = c->facts->arena;
  Formula *formula = NEW(arena, Formula);
  formula->value = value;
  if (LLVMIsConstant(value)) return is_steady(c, value) ? formula : NULL;
  formula->index = without_counters(c, model, index_of(c->facts, value, MODULAR).poly);
  if (formula->index || is_steady(c, value)) return formula;
  model->cost += cost_to_repeat(value);
  if (model->cost > MAX_RECOMPUTED_COST || !can_repeat(c, value)) return NULL;
  for (int i = 0; i < LLVMGetNumOperands(value); i++) {
    Value input = operand(value, i);
    const Formula *part = LLVMIsConstant(input) ? NULL : guess(c, model, input);
    if (!part && !LLVMIsConstant(input)) return NULL;
    PUSH(arena, formula->operands, part);
  }
  return formula;
}

static bool gives(Contents *c, const Formula *formula, const Digits *digits, Value value) {
  Facts *facts = c->facts;
  if (LLVMTypeOf(value) != LLVMTypeOf(formula->value)) return false;
  if (formula->index) {
    Index index = index_of(facts, value, MODULAR);
    rely_on(c, index.needs);
    const Poly *gap = poly_sub(facts->arena, index.poly, with_digits(c, formula->index, digits));
    return gap && poly_is_zero(poly_wrap(facts->arena, gap, is_pointer(value) ? 64 : integer_width(value)));
  }
  if (!formula->operands.count) return value == formula->value;
  if (!node_of(facts, value) || !bridge_same_operation(value, formula->value) || !can_repeat(c, value))
    return false;
  if (fast_math_flags(formula->value) & ~fast_math_flags(value)) return false;
  if (is_op(value, LLVMLoad)) {
    if (LLVMGetAlignment(value) < LLVMGetAlignment(formula->value)) return false;
    PUSH(facts->arena, c->sources, access_of(facts, value));
  }
  for (int i = 0; i < formula->operands.count; i++) {
    const Formula *part = formula->operands.at[i];
    if (part ? !gives(c, part, digits, operand(value, i)) : operand(value, i) != operand(formula->value, i))
      return false;
  }
  return true;
}

static bool choose_digits(Contents *c, Model *model) {
  Facts *facts = c->facts;
  const Loop *nest[MAX_DIGITS];
  int depth = 0;
  const Poly *element = element_of(c, model->store);
  for (const Loop *loop = model->store->node->loop; !lives_within_trip(c->facts, c->tape, loop);
       loop = loop->parent) {
    if (depth == MAX_DIGITS) return false;
    nest[depth++] = loop;
  }
  c->digits.count = 0;
  for (int i = 0; i < depth && element; i++) {
    model->counters[i] = counter_of(facts, nest[depth - 1 - i]);
    const Poly *stride = i + 1 < depth ? poly_coefficient(facts->arena, element, model->counters[i])
                                       : poly_constant(facts->arena, 1);
    if (!stride || poly_is_zero(stride) || poly_any(stride, is_unsteady_atom, c)) return false;
    const Atom *unknown =
        atom_fresh(facts->algebra, (Atom){.kind = ATOM_UNKNOWN, .range = {0, POWER_OF_TWO(60)}});
    PUSH(facts->arena, c->digits, (Digit){unknown, stride});
  }
  return element && split_element(c, model->store, &model->digits);
}

static bool try_model(Contents *c, Access *store) {
  Model model = {.store = store};
  c->proof = proved(NULL);
  c->sources.count = 0;
  if (!choose_digits(c, &model)) return fail(c, "its offsets do not follow the loops' counters");
  c->formula = guess(c, &model, value_of(store));
  if (!c->formula)
    return fail(c, model.cost > MAX_RECOMPUTED_COST
                       ? "its values cost more to compute than to save"
                       : "each value depends on the trips before it, or on a branch");
  EACH (other, c->stores) {
    Digits digits;
    if (!split_element(c, *other, &digits) || !gives(c, c->formula, &digits, value_of(*other)))
      return fail(c, "its stores write values of different forms");
  }
  return true;
}

static int depth_of(const Access *access) {
  int depth = 0;
  for (const Loop *loop = access->node->loop; loop; loop = loop->parent) depth++;
  return depth;
}

bool find_contents(Contents *c) {
  int deepest = 0;
  EACH (store, c->stores) deepest = max_int(deepest, depth_of(*store));
  c->proof = unproved("nothing is stored in it");
  const Node *tried = NULL;
  EACH (store, c->stores) {
    if (depth_of(*store) < deepest || (*store)->node == tried) continue;
    tried = (*store)->node;
    if (!spend(c->facts, 20 * c->stores.count)) {
      c->proof = unproved("the kernel is past the analysis budget");
      return false;
    }
    if (try_model(c, *store)) return true;
  }
  return false;
}

static const Formula *instantiate(Contents *c, const Formula *formula, const Digits *digits, Value place) {
  Arena *arena = c->facts->arena;
  Formula *result = NEW(arena, Formula);
  result->value = formula->value;
  if (formula->index) {
    result->index = with_digits(c, formula->index, digits);
    if (!can_expand_at(c->facts, result->index, place)) return NULL;
  }
  EACH (part, formula->operands) {
    const Formula *input = *part ? instantiate(c, *part, digits, place) : NULL;
    if (*part && !input) return NULL;
    PUSH(arena, result->operands, input);
  }
  return result;
}

const Formula *contents_at(Contents *c, Access *load) {
  Digits digits;
  const Formula *formula =
      split_element(c, load, &digits) ? instantiate(c, c->formula, &digits, load->inst) : NULL;
  if (!formula) fail(c, "the offset of a load is too intricate");
  return formula;
}
