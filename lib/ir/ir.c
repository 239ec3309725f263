#include "ir/ir.h"

#include "support/map.h"

#include <string.h>

LLVMOpcode opcode_of(Value value) {
  LLVMOpcode opcode = LLVMGetInstructionOpcode(value);
  return !opcode && LLVMIsAConstantExpr(value) ? LLVMGetConstOpcode(value) : opcode;
}

Value only_user(Value value) {
  LLVMUseRef use = LLVMGetFirstUse(value);
  return use && !LLVMGetNextUse(use) ? LLVMGetUser(use) : NULL;
}

static void add_globals(Arena *arena, Value user, Map *seen, ValueList *globals) {
  for (int i = 0, count = LLVMGetNumOperands(user); i < count; i++) {
    Value input = operand(user, i);
    if (LLVMIsAGlobalVariable(input) && map_mark(arena, seen, input)) PUSH(arena, *globals, input);
    if (LLVMIsAConstantExpr(input) && map_mark(arena, seen, input)) add_globals(arena, input, seen, globals);
  }
}

ValueList globals_used_by(Arena *arena, Value function) {
  ValueList globals = {0};
  Map seen = {0};
  EACH_IN_FUNCTION (inst, function) add_globals(arena, inst, &seen, &globals);
  return globals;
}

Value first_in_function(Value function) {
  Block entry = LLVMGetFirstBasicBlock(function);
  return entry ? LLVMGetFirstInstruction(entry) : NULL;
}

Value next_in_function(Value inst) {
  Value next = LLVMGetNextInstruction(inst);
  if (next) return next;
  Block block = LLVMGetNextBasicBlock(block_of(inst));
  return block ? LLVMGetFirstInstruction(block) : NULL;
}

Value first_after_phis(Block block) {
  Value inst = LLVMGetFirstInstruction(block);
  while (is_op(inst, LLVMPHI)) inst = LLVMGetNextInstruction(inst);
  return inst;
}

Value incoming_from(Value phi, Block from) {
  for (unsigned i = 0; i < LLVMCountIncoming(phi); i++)
    if (LLVMGetIncomingBlock(phi, i) == from) return LLVMGetIncomingValue(phi, i);
  return NULL;
}

bool is_conditional_branch(Value terminator) {
  return is_op(terminator, LLVMBr) && LLVMIsConditional(terminator);
}

bool values_contain(const ValueList *values, Value value) {
  EACH (item, *values)
    if (*item == value) return true;
  return false;
}

int integer_width(Value value) {
  Type type = LLVMTypeOf(value);
  return LLVMGetTypeKind(type) == LLVMIntegerTypeKind ? (int)LLVMGetIntTypeWidth(type) : 0;
}

int float_width(Type type) {
  switch (LLVMGetTypeKind(type)) {
  case LLVMHalfTypeKind:
  case LLVMBFloatTypeKind: return 16;
  case LLVMFloatTypeKind: return 32;
  case LLVMDoubleTypeKind: return 64;
  default: return 0;
  }
}

bool read_constant(Value value, int64_t *result) {
  if (!LLVMIsAConstantInt(value) || !integer_width(value) || integer_width(value) > 64) return false;
  *result = LLVMConstIntGetSExtValue(value);
  return true;
}

bool is_float_zero(Value value) {
  if (!float_width(scalar_type(LLVMTypeOf(value)))) return false;
  LLVMBool rounded = 0;
  if (LLVMIsAConstantFP(value) && float_width(LLVMTypeOf(value)))
    return LLVMConstRealGetDouble(value, &rounded) == 0;
  return LLVMIsAConstantAggregateZero(value);
}

const char *name_of(Value value) {
  size_t length = 0;
  const char *name = LLVMGetValueName2(value, &length);
  return length ? name : "";
}

const char *callee_name(Value value) {
  Value callee = LLVMIsACallInst(value) ? LLVMGetCalledValue(value) : NULL;
  return callee && LLVMIsAFunction(callee) ? name_of(callee) : "";
}

bool calls(Value value, const char *name) {
  const char *callee = callee_name(value);
  return *callee == *name && strcmp(callee, name) == 0;
}

// Most instructions are no calls, and their callee's name is empty.
bool starts_with(const char *text, const char *prefix) {
  return !*prefix || (*text == *prefix && strncmp(text, prefix, strlen(prefix)) == 0);
}

LLVMAttributeRef find_attribute(Value function, unsigned index, const char *name) {
  return LLVMGetEnumAttributeAtIndex(function, index, LLVMGetEnumAttributeKindForName(name, strlen(name)));
}

const char *string_attribute(Arena *arena, Value function, const char *name) {
  LLVMAttributeRef attribute =
      LLVMGetStringAttributeAtIndex(function, LLVMAttributeFunctionIndex, name, (unsigned)strlen(name));
  if (!attribute) return NULL;
  unsigned length = 0;
  const char *text = LLVMGetStringAttributeValue(attribute, &length);
  return arena_format(arena, "%.*s", (int)length, length ? text : "");
}

static LLVMContextRef context_of(Value value) { return LLVMGetTypeContext(LLVMTypeOf(value)); }

void add_attribute(Value function, const char *name) {
  unsigned kind = LLVMGetEnumAttributeKindForName(name, strlen(name));
  LLVMAddAttributeAtIndex(function, LLVMAttributeFunctionIndex,
                          LLVMCreateEnumAttribute(context_of(function), kind, 0));
}

void set_string_attribute(Value function, const char *name, const char *value) {
  LLVMAddAttributeAtIndex(function, LLVMAttributeFunctionIndex,
                          LLVMCreateStringAttribute(context_of(function), name, (unsigned)strlen(name), value,
                                                    (unsigned)strlen(value)));
}

bool parameter_has(Value parameter, const char *attribute) {
  return LLVMIsAArgument(parameter) &&
         find_attribute(LLVMGetParamParent(parameter), (unsigned)bridge_parameter_index(parameter) + 1,
                        attribute);
}

static unsigned metadata_kind(Value inst, const char *kind) {
  return LLVMGetMDKindIDInContext(context_of(inst), kind, (unsigned)strlen(kind));
}

Value get_metadata(Value inst, const char *kind) {
  return LLVMHasMetadata(inst) ? LLVMGetMetadata(inst, metadata_kind(inst, kind)) : NULL;
}

void set_metadata(Value inst, const char *kind, Value node) {
  LLVMSetMetadata(inst, metadata_kind(inst, kind), node);
}

void set_flag(Value inst, const char *kind) {
  set_metadata(inst, kind, LLVMMDNodeInContext(context_of(inst), NULL, 0));
}

void set_number(Value inst, const char *kind, int number) {
  Value constant = LLVMConstInt(LLVMInt32TypeInContext(context_of(inst)), (unsigned)number, false);
  set_metadata(inst, kind, LLVMMDNodeInContext(context_of(inst), &constant, 1));
}

int get_number(Value inst, const char *kind) {
  Value node = get_metadata(inst, kind);
  return node ? (int)LLVMConstIntGetZExtValue(operand(node, 0)) : 0;
}
