// The instructions that `remember` looks at.
#ifndef SHADOWOPT_STAGES_SCHEDULE_TWINS_H
#define SHADOWOPT_STAGES_SCHEDULE_TWINS_H

#include "stages/tapes/source.h"

#include <string.h>

enum { MAX_TWIN_OPERANDS = 4 };

// A comparison of integers has one, samesign.
static inline unsigned flags_of(Value inst) {
  return LLVMCanValueUseFastMathFlags(inst) ? LLVMGetFastMathFlags(inst) : bridge_has_poison_flags(inst);
}

// An f32 division, root or power of e is as cheap as a spill.
static inline bool is_costly(Value inst) {
  const char *name = callee_name(inst);
  bool is_light = float_width(LLVMTypeOf(inst)) <= 32 &&
                  (is_op(inst, LLVMFDiv) || strstr(name, "exp") || strstr(name, "sqrt"));
  return cost_to_repeat(inst) > 1 && !is_light;
}

static inline bool has_slow_pair(Value function) {
  int slow = 0;
  EACH_IN_FUNCTION (inst, function) slow += cost_to_repeat(inst) > 1;
  return slow >= 2;
}

static inline bool decides_by_floats(Value inst) {
  return !float_width(LLVMTypeOf(inst)) && float_width(LLVMTypeOf(operand(inst, 0)));
}

// Integer arithmetic and uitofp have flags of other kinds, by which only one twin might be poison. So might a
// call by its attributes.
static inline bool may_have_twins(Facts *facts, Value inst) {
  int count = LLVMGetNumOperands(inst);
  if (!count || count > MAX_TWIN_OPERANDS || is_op(inst, LLVMUIToFP) || !is_used(inst) ||
      bridge_excludes_more_than_flags(inst))
    return false;
  return (float_width(LLVMTypeOf(inst)) || is_op(inst, LLVMICmp) || decides_by_floats(inst)) &&
         gives_the_same_again(facts, inst);
}

#endif
