#include "stage/rounding.h"

#include "target/reduction.h"

#include <string.h>

static LLVMAttributeRef function_attribute(Value function, const char *name) {
  return LLVMGetStringAttributeAtIndex(function, LLVMAttributeFunctionIndex, name, (unsigned)strlen(name));
}

bool flushes_denormals(Value function) {
  static const char flushing[] = "preserve-sign";
  LLVMAttributeRef mode = function_attribute(function, "denormal-fp-math-f32");
  if (!mode) mode = function_attribute(function, "denormal-fp-math");
  unsigned length = 0;
  const char *text = mode ? LLVMGetStringAttributeValue(mode, &length) : "";
  return length >= strlen(flushing) && !memcmp(text, flushing, strlen(flushing));
}

static bool is_bfloat(Type type) { return LLVMGetTypeKind(type) == LLVMBFloatTypeKind; }

bool has_atomic_add(Target target, Type type) {
  if (is_bfloat(type)) return target.sm >= 90 && target.ptx >= 78;
  return float_width(type) > 16 || (target.sm >= 70 && target.ptx >= 63);
}

// bfloat's own add, which came with its atomic, cannot flush.
static Denormals denormals_of_loop(const Facts *facts, Type type) {
  bool can_flush = is_bfloat(type) ? !has_atomic_add(facts->kernel->target, type) : float_width(type) < 64;
  return can_flush && flushes_denormals(facts->function) ? FLUSHED : KEPT;
}

static Denormals denormals_of_add(const Facts *facts, Type type, Space space) {
  if (!has_atomic_add(facts->kernel->target, type)) return denormals_of_loop(facts, type);
  if (float_width(type) != 32 || space == IN_SHARED || space == IN_LOCAL) return KEPT;
  return space == IN_ANY ? KEPT_IF_SHARED : FLUSHED;
}

Denormals denormals_of(const Facts *facts, const Access *atomic) {
  if (is_packed_sum(atomic->inst)) return float_width(scalar_type(atomic->type)) == 16 ? KEPT : FLUSHED;
  if (is_vector_type(atomic->type) || LLVMGetAtomicRMWBinOp(atomic->inst) != LLVMAtomicRMWBinOpFAdd)
    return denormals_of_loop(facts, scalar_type(atomic->type));
  return denormals_of_add(facts, atomic->type, atomic->space);
}

bool has_sum_beyond_mode(const Facts *facts) {
  if (!flushes_denormals(facts->function)) return false;
  EACH (each, facts->accesses)
    if (is_float_atomic((*each)->inst) && float_width((*each)->type) == 32 &&
        denormals_of(facts, *each) != FLUSHED)
      return true;
  return false;
}

Replacement replacing_loop(const Planner *planner, Type type, Space space) {
  Denormals before = denormals_of_loop(planner->facts, type);
  if (before == denormals_of_add(planner->facts, type, space)) return ROUNDS_ALIKE;
  // The test drops zeros, which can change the sign of a zero sum. Its loop is not system-wide.
  bool may_test = !planner->options->no_reassociate && is_switched_on(planner->options, "swap-loops") &&
                  reach_of_sums(planner->facts->function) != SYSTEM_WIDE;
  return before == KEPT && may_test ? NEEDS_SIZE_TEST : ROUNDS_OTHERWISE;
}

bool has_size_tests(Value function) { return function_attribute(function, KEEPS_DENORMALS); }

bool needs_size_test(Value function, Type type, Space space) {
  return float_width(type) == 32 && space != IN_SHARED && has_size_tests(function);
}

bool has_packed_halves(Value function) { return function_attribute(function, HAS_PACKED_HALVES); }

static bool is_product(Value value) {
  return is_op(value, LLVMFNeg) ? is_product(operand(value, 0)) : is_op(value, LLVMFMul);
}

bool rounds_alike_anywhere(Value inst) {
  switch (opcode_of(inst)) {
  case LLVMFAdd:
  case LLVMFSub: return !is_product(operand(inst, 0)) && !is_product(operand(inst, 1));
  case LLVMFMul:
  case LLVMFNeg:
  case LLVMFCmp:
  case LLVMICmp:
  case LLVMSelect:
  case LLVMAdd:
  case LLVMSub:
  case LLVMMul:
  case LLVMAnd:
  case LLVMOr:
  case LLVMXor:
  case LLVMTrunc:
  case LLVMZExt:
  case LLVMSExt:
  case LLVMFPExt:
  case LLVMSIToFP:
  case LLVMUIToFP: return true;
  default: return false;
  }
}

static bool feeds_sum(Value value) {
  EACH_USE (use, value) {
    Value user = LLVMGetUser(use);
    if (is_op(user, LLVMFAdd) || is_op(user, LLVMFSub) || (is_op(user, LLVMFNeg) && feeds_sum(user)))
      return true;
  }
  return false;
}

bool may_fuse_into_sum(Value value) { return is_product(value) && feeds_sum(value); }
