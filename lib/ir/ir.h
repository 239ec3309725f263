// Short names and small queries over llvm-c.
#ifndef SHADOWOPT_IR_IR_H
#define SHADOWOPT_IR_IR_H

#include "ir/bridge.h"
#include "support/arena.h"

#include <llvm-c/Core.h>
#include <llvm-c/Target.h>
#include <llvm/Config/llvm-config.h>

typedef LLVMValueRef Value;
typedef LLVMTypeRef Type;
typedef LLVMBasicBlockRef Block;
typedef LIST(Value) ValueList;

#define EACH_BLOCK(block, function)                                                                          \
  for (Block block = LLVMGetFirstBasicBlock(function); block; block = LLVMGetNextBasicBlock(block))
#define EACH_INST(inst, block)                                                                               \
  for (Value inst = LLVMGetFirstInstruction(block); inst; inst = LLVMGetNextInstruction(inst))
#define EACH_PHI(phi, block)                                                                                 \
  for (Value phi = LLVMGetFirstInstruction(block); is_op(phi, LLVMPHI); phi = LLVMGetNextInstruction(phi))
#define EACH_IN_FUNCTION(inst, function)                                                                     \
  for (Value inst = first_in_function(function); inst; inst = next_in_function(inst))
#define EACH_USE(use, value) for (LLVMUseRef use = LLVMGetFirstUse(value); use; use = LLVMGetNextUse(use))

// The opcode of an instruction or a constant expression; 0 for any other value.
LLVMOpcode opcode_of(Value value);
static inline bool is_op(Value value, LLVMOpcode opcode) { return value && opcode_of(value) == opcode; }
static inline Value operand(Value user, int index) { return LLVMGetOperand(user, (unsigned)index); }
static inline Block block_of(Value inst) { return LLVMGetInstructionParent(inst); }
static inline bool is_used(Value value) { return LLVMGetFirstUse(value) != NULL; }
// It has one address and an alignment, and is no call.
static inline bool is_single_access(Value inst) {
  return is_op(inst, LLVMLoad) || is_op(inst, LLVMStore) || is_op(inst, LLVMAtomicRMW) ||
         is_op(inst, LLVMAtomicCmpXchg);
}
// The user of a value that has exactly one use, or NULL.
Value only_user(Value value);
// The variables that it names directly, or within a constant expression.
ValueList globals_used_by(Arena *arena, Value function);
Value first_in_function(Value function);
Value next_in_function(Value inst);
Value first_after_phis(Block block);
// The first instruction before which the result of this one can be used.
static inline Value place_after(Value inst) {
  return is_op(inst, LLVMPHI) ? first_after_phis(block_of(inst)) : LLVMGetNextInstruction(inst);
}
// What a phi takes from a predecessor, or NULL.
Value incoming_from(Value phi, Block from);
// Where an operand is needed: at its user, or for a phi at the end of the block that it comes from.
static inline Value place_of_use(Value user, int index) {
  return LLVMIsAPHINode(user) ? LLVMGetBasicBlockTerminator(LLVMGetIncomingBlock(user, (unsigned)index))
                              : user;
}
bool is_conditional_branch(Value terminator);
bool values_contain(const ValueList *values, Value value);

static inline bool is_pointer(Value value) {
  return LLVMGetTypeKind(LLVMTypeOf(value)) == LLVMPointerTypeKind;
}
static inline bool is_vector_type(Type type) { return LLVMGetTypeKind(type) == LLVMVectorTypeKind; }
static inline Type scalar_type(Type type) { return is_vector_type(type) ? LLVMGetElementType(type) : type; }
// 0 unless the value is a scalar integer.
int integer_width(Value value);
// The bits of half, bfloat, float or double; 0 for any other type.
int float_width(Type type);
// Whether the value is an integer constant of at most 64 bits; sign-extends it.
bool read_constant(Value value, int64_t *result);
// +0.0 or -0.0, or a vector of +0.0.
bool is_float_zero(Value value);

const char *name_of(Value value);
// The name of a direct call's target; "" for any other value.
const char *callee_name(Value value);
bool calls(Value value, const char *name);
bool starts_with(const char *text, const char *prefix);

static inline unsigned fast_math_flags(Value inst) {
  return LLVMCanValueUseFastMathFlags(inst) ? LLVMGetFastMathFlags(inst) : 0;
}

// `index` is LLVMAttributeFunctionIndex, or one more than a parameter's position.
LLVMAttributeRef find_attribute(Value function, unsigned index, const char *name);
void add_attribute(Value function, const char *name);
// NULL when the function lacks the attribute.
const char *string_attribute(Arena *arena, Value function, const char *name);
void set_string_attribute(Value function, const char *name, const char *value);
bool parameter_has(Value parameter, const char *attribute);

// The metadata node of that kind on an instruction, or NULL.
Value get_metadata(Value inst, const char *kind);
void set_metadata(Value inst, const char *kind, Value node);
// Flags are empty metadata nodes, by which one stage leaves word for a later one.
void set_flag(Value inst, const char *kind);
// The same with a number. An instruction without the node has 0.
void set_number(Value inst, const char *kind, int number);
int get_number(Value inst, const char *kind);

#endif
