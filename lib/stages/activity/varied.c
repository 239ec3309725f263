// Every float starts out as zero, and becomes varied when its inputs no longer make it zero. What is left at
// the fixed point is zero by induction over the execution, through phis and through enclosed memory alike.
#include "stages/activity/activity.h"

enum { MAX_GUESS_DEPTH = 8, CERTAIN = 100 };

typedef struct {
  Flow flow;
  Map varied;
  Map inputs;  // from a value to the list of those that its rule consults
  Map readers; // the reverse
  ValueList all;
} Solver;

static bool calls_any(Value value, const char *const *prefixes, int count) {
  for (int i = 0; i < count; i++)
    if (starts_with(callee_name(value), prefixes[i])) return true;
  return false;
}

static bool is_multiply_add(Value value) {
  return calls_any(value, (const char *[]){"llvm.fma.", "llvm.fmuladd."}, 2);
}

static bool is_extreme(Value value) {
  return calls_any(value, (const char *[]){"llvm.maxnum.", "llvm.minnum.", "llvm.maximum.", "llvm.minimum."},
                   4);
}

// Whether the value is zero if all its float operands are.
static bool follows_operands(Value value) {
  switch (LLVMIsAInstruction(value) ? opcode_of(value) : LLVMRet) {
  case LLVMPHI:
  case LLVMSelect:
  case LLVMFreeze:
  case LLVMFNeg:
  case LLVMFAdd:
  case LLVMFSub:
  case LLVMFMul:
  case LLVMFPExt:
  case LLVMFPTrunc:
  case LLVMExtractElement:
  case LLVMInsertElement:
  case LLVMShuffleVector: return true;
  default:
    return is_multiply_add(value) || is_extreme(value) ||
           calls_any(value, (const char *[]){"llvm.fabs.", "llvm.sqrt.", "llvm.copysign."}, 3);
  }
}

static bool is_real(Value value) { return float_width(scalar_type(LLVMTypeOf(value))); }

static bool is_element_aligned(const Access *access) {
  return (int)LLVMGetAlignment(access->inst) * 8 >= float_width(scalar_type(access->type));
}

// The values that a load may read; false if it may read anything else but zero bytes.
static bool find_stored(Solver *s, const Access *load, ValueList *inputs) {
  if (!load || load->kind != LOAD || !is_enclosed(&s->flow, load)) return false;
  Sources sources = sources_of(&s->flow, load);
  EACH (each, sources.writes) {
    const Access *write = *each;
    if (LLVMIsAMemSetInst(write->inst) && LLVMIsNull(operand(write->inst, 1))) continue;
    if (write->kind != STORE && write->kind != UPDATE) return false;
    if (LLVMIsNull(value_of(write))) continue;
    // The bytes of -0.0 are no zero of another type.
    if (scalar_type(write->type) != scalar_type(load->type) || !is_element_aligned(write) ||
        !is_element_aligned(load))
      return false;
    PUSH(s->flow.facts->arena, *inputs, value_of(write));
  }
  return sources.writes.count && !sources.sees_input && !is_exhausted(&s->flow);
}

// NULL for a value that is varied whatever its inputs are.
static ValueList *find_inputs(Solver *s, Value value) {
  Facts *facts = s->flow.facts;
  ValueList *inputs = NEW(facts->arena, ValueList);
  if (LLVMIsAConstant(value)) return is_float_zero(value) || LLVMIsUndef(value) ? inputs : NULL;
  if (is_op(value, LLVMLoad)) return find_stored(s, access_of(facts, value), inputs) ? inputs : NULL;
  if (!follows_operands(value) && !is_op(value, LLVMFDiv)) return NULL;
  if (LLVMIsACastInst(value) && !is_real(operand(value, 0))) return NULL;
  int count = starts_with(callee_name(value), "llvm.copysign.") ? 1 : LLVMGetNumOperands(value);
  for (int i = 0; i < count; i++)
    if (is_real(operand(value, i))) PUSH(facts->arena, *inputs, operand(value, i));
  return inputs;
}

// Zero times an infinity or a NaN is NaN, which `nnan` rules out.
static bool is_zero_product(const Solver *s, Value product) {
  bool left = !map_get(&s->varied, operand(product, 0)), right = !map_get(&s->varied, operand(product, 1));
  if (left == right) return left;
  return (LLVMGetFastMathFlags(product) & LLVMFastMathNoNaNs) ||
         bridge_is_finite(operand(product, left), false);
}

static bool is_zero(const Solver *s, Value value) {
  const ValueList *inputs = map_get(&s->inputs, value);
  if (!inputs) return false;
  if (is_op(value, LLVMFMul) && LLVMIsAInstruction(value)) return is_zero_product(s, value);
  if (is_multiply_add(value)) return !map_get(&s->varied, operand(value, 2)) && is_zero_product(s, value);
  if (is_op(value, LLVMFDiv))
    return !map_get(&s->varied, operand(value, 0)) &&
           ((LLVMGetFastMathFlags(value) & LLVMFastMathNoNaNs) || bridge_is_finite(operand(value, 1), true));
  EACH (input, *inputs)
    if (map_get(&s->varied, *input)) return false;
  return true;
}

static ValueList *readers_of(Solver *s, Value value) {
  Arena *arena = s->flow.facts->arena;
  ValueList *readers = map_get(&s->readers, value);
  if (readers) return readers;
  readers = NEW(arena, ValueList);
  map_put(arena, &s->readers, value, readers);
  PUSH(arena, s->all, value);
  return readers;
}

Map find_varied(Facts *facts, const ValueList *addends) {
  Solver s = {.flow = {facts}};
  EACH (addend, *addends) readers_of(&s, *addend);
  for (int i = 0; i < s.all.count; i++) {
    Value value = s.all.at[i];
    const ValueList *inputs = find_inputs(&s, value);
    if (!inputs) continue;
    map_put(facts->arena, &s.inputs, value, inputs);
    EACH (input, *inputs) {
      ValueList *readers = readers_of(&s, *input);
      PUSH(facts->arena, *readers, value);
    }
  }
  for (ValueList work = s.all; work.count;) {
    Value value = work.at[--work.count];
    if (map_get(&s.varied, value) || is_zero(&s, value)) continue;
    map_mark(facts->arena, &s.varied, value);
    const ValueList *readers = map_get(&s.readers, value);
    EACH (reader, *readers) PUSH(facts->arena, work, *reader);
  }
  return s.varied;
}

// A test of an index nearly always goes one way, but one of the data is taken for a coin's toss.
static bool is_tossed(Facts *facts, Value condition) {
  return facts_of(facts, condition)->sources & FROM_MEMORY;
}

static bool is_tossed_phi(Facts *facts, Value phi) {
  const Node *node = node_of(facts, phi);
  if (!node || LLVMCountIncoming(phi) != 2 || is_header(node)) return false;
  Value branch = terminator_of(node->dominator);
  return is_conditional_branch(branch) && is_tossed(facts, LLVMGetCondition(branch));
}

static int guess(Facts *facts, Value value, int depth) {
  if (is_float_zero(value)) return CERTAIN;
  if (!depth || !LLVMIsAInstruction(value)) return 0;
  bool is_select = is_op(value, LLVMSelect);
  if (is_op(value, LLVMUIToFP))
    return integer_width(operand(value, 0)) == 1 && is_tossed(facts, operand(value, 0)) ? CERTAIN / 2 : 0;
  if (is_op(value, LLVMFNeg) || is_op(value, LLVMFPExt) || is_op(value, LLVMFPTrunc) ||
      is_op(value, LLVMFreeze) || is_op(value, LLVMFDiv))
    return guess(facts, operand(value, 0), depth - 1);
  bool is_tossed_choice = is_select
                              ? is_tossed(facts, operand(value, 0))
                              : is_extreme(value) || (is_op(value, LLVMPHI) && is_tossed_phi(facts, value));
  if (!is_tossed_choice && !is_op(value, LLVMFMul) && !is_op(value, LLVMFAdd) && !is_op(value, LLVMFSub))
    return 0;
  int a = guess(facts, operand(value, is_select), depth - 1);
  if (!a && !is_tossed_choice && !is_op(value, LLVMFMul)) return 0;
  int b = guess(facts, operand(value, is_select + 1), depth - 1);
  if (is_tossed_choice) return (a + b) / 2;
  return is_op(value, LLVMFMul) ? a + b - a * b / CERTAIN : a * b / CERTAIN;
}

int chance_of_zero(Facts *facts, Value value) { return guess(facts, value, MAX_GUESS_DEPTH); }
