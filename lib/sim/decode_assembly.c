// Decodes inline PTX of one instruction: what ShadowOpt emits, and what is common in CUDA's headers.
#include "sim/decode.h"

#include <stdlib.h>

enum { MAX_OPERANDS = 10 };

// An operand is a value of the call (the call itself for the output), an integer constant or a register.
typedef struct {
  const char *opcode;
  int count;
  LLVMValueRef operands[MAX_OPERANDS];
  const char *special_register;
} Assembly;

// The argument whose constraint ties it to the first output, or else the call.
static LLVMValueRef tied_input(Decoder *decoder, LLVMValueRef call) {
  size_t length;
  const char *source = LLVMGetInlineAsmConstraintString(LLVMGetCalledValue(call), &length);
  const char *constraint = arena_format(&decoder->scratch, "%.*s,", (int)length, source);
  for (unsigned argument = 0; *constraint; constraint = strchr(constraint, ',') + 1) {
    if (after_prefix(constraint, "0,")) return LLVMGetOperand(call, argument);
    argument += *constraint != '=';
  }
  return call;
}

static bool parse(Decoder *decoder, LLVMValueRef call, Assembly *assembly) {
  static const char *const separators = " \t\r\n,[]{}";
  size_t length;
  const char *source = LLVMGetInlineAsmAsmString(LLVMGetCalledValue(call), &length);
  const char *text = arena_format(&decoder->scratch, "%.*s", (int)length, source);
  LLVMTypeRef result = LLVMTypeOf(call);
  unsigned outputs =
      LLVMGetTypeKind(result) == LLVMStructTypeKind ? member_count(result) : slot_count(decoder, result) != 0;
  for (text += strspn(text, separators); *text && *text != ';'; text += strspn(text, separators)) {
    length = strcspn(text, " \t\r\n,[]{};");
    char *word = arena_format(&decoder->scratch, "%.*s", (int)length, text), *end;
    text += length;
    if (!assembly->opcode) {
      assembly->opcode = word;
    } else if (*word == '%') {
      assembly->special_register = word + strspn(word, "%");
    } else {
      uint64_t number = strtoull(word + (*word == '$'), &end, 0);
      if (*end || assembly->count == MAX_OPERANDS) return false;
      if (*word == '$' && number >= outputs + LLVMGetNumArgOperands(call)) return false;
      LLVMTypeRef i32 = LLVMInt32TypeInContext(LLVMGetModuleContext(decoder->program->module));
      LLVMValueRef operand = call;
      if (*word != '$')
        operand = LLVMConstInt(i32, (uint32_t)number, false);
      else if (number >= outputs)
        operand = LLVMGetOperand(call, number - outputs);
      else if (number == 0 && assembly->count)
        operand = tied_input(decoder, call);
      assembly->operands[assembly->count++] = operand;
    }
  }
  return !text[strspn(text, " \t\r\n;}")];
}

// red[.global].add[.noftz][.vN].TYPE [address], values
// atom is the same, with the old values first.
static bool decode_reduction(Decoder *decoder, LLVMValueRef call, const Assembly *assembly) {
  LLVMContextRef context = LLVMGetModuleContext(decoder->program->module);
  const char *opcode = assembly->opcode;
  unsigned values = has_word(opcode, "v8") ? 8 : has_word(opcode, "v4") ? 4 : has_word(opcode, "v2") ? 2 : 1;
  unsigned packed = strstr(opcode, "16x2") ? 2 : 1;
  LLVMTypeRef scalar = strstr(opcode, ".bf16")  ? LLVMBFloatTypeInContext(context)
                       : strstr(opcode, ".f16") ? LLVMHalfTypeInContext(context)
                       : strstr(opcode, ".f32") ? LLVMFloatTypeInContext(context)
                       : strstr(opcode, ".f64") ? LLVMDoubleTypeInContext(context)
                                                : NULL;
  unsigned results = after_prefix(opcode, "atom.") ? values : 0;
  if (!scalar || !has_word(opcode, "add") || has_word(opcode, "release") || has_word(opcode, "acq") ||
      assembly->count != (int)(results + 1 + values))
    return false;
  Op op = access_op(decoder, OP_UPDATE, assembly->operands[results], LLVMVectorType(scalar, values * packed));
  op.variant = LLVMAtomicRMWBinOpFAdd;
  op.type = float_type(scalar);
  op.flags =
      IS_ATOMIC | (LLVMGetFirstUse(call) ? IS_OBSERVED : 0) | (op.type == LAUNCH_F32 ? FLUSHES_IN_GLOBAL : 0);
  if (decoder_shape(decoder, LLVMTypeOf(call))->bytes != (results ? op.shape->bytes : 0)) return false;
  op.space = has_word(opcode, "shared") ? 3 : has_word(opcode, "global") || values > 1;
  op.to = new_slots(decoder, values * packed);
  op.b = new_slots(decoder, values * packed);
  for (unsigned i = 0; i < values; i++) {
    LLVMValueRef value = assembly->operands[results + 1 + i];
    if (decoder_shape(decoder, LLVMTypeOf(value))->bytes * values != op.shape->bytes) return false;
    emit_repack(decoder, op.b + i * packed, LLVMVectorType(scalar, packed), slot_of(decoder, value),
                LLVMTypeOf(value));
  }
  emit(decoder, op);
  if (results)
    emit_repack(decoder, slot_of(decoder, call), LLVMTypeOf(call), op.to,
                LLVMVectorType(scalar, values * packed));
  return true;
}

// The union of the rows of the truth table that are set.
static Slot emit_logic(Decoder *decoder, const Slot inputs[3], uint64_t table) {
  Slot ones = literal(decoder, UINT32_MAX), result = literal(decoder, 0);
  for (int row = 0; row < 8; row++) {
    if (!(table >> row & 1)) continue;
    Slot term = ones;
    for (int i = 0; i < 3; i++) {
      Slot factor = row >> (2 - i) & 1 ? inputs[i] : emit_integer(decoder, OP_XOR, 32, inputs[i], ones);
      term = emit_integer(decoder, OP_AND, 32, term, factor);
    }
    result = emit_integer(decoder, OP_OR, 32, result, term);
  }
  return result;
}

static bool decode_with_result(Decoder *decoder, LLVMValueRef call, const Assembly *assembly) {
  const char *opcode = assembly->opcode;
  Slot to = slot_of(decoder, call), inputs[MAX_OPERANDS] = {0};
  bool takes_arguments_in_order = assembly->count == 1 + (int)LLVMGetNumArgOperands(call);
  for (int i = 0; i < assembly->count; i++) {
    if (slot_count(decoder, LLVMTypeOf(assembly->operands[i])) != 1) return false;
    if (!i) continue;
    inputs[i - 1] = slot_of(decoder, assembly->operands[i]);
    takes_arguments_in_order =
        takes_arguments_in_order && assembly->operands[i] == LLVMGetOperand(call, i - 1);
  }
  if (assembly->special_register)
    return after_prefix(opcode, "mov.") && decode_special_register(decoder, to, assembly->special_register);
  if (after_prefix(opcode, "mov.") && assembly->count == 2) {
    emit_move(decoder, to, inputs[0], 1);
  } else if (!strcmp(opcode, "activemask.b32")) {
    emit(decoder, (Op){.code = OP_ACTIVE_MASK, .to = to});
  } else if (!strcmp(opcode, "prmt.b32") && assembly->count == 4) {
    emit(decoder,
         (Op){.code = OP_PERMUTE, .bits = 32, .to = to, .a = inputs[0], .b = inputs[1], .c = inputs[2]});
  } else if (!strcmp(opcode, "lop3.b32") && assembly->count == 5 &&
             LLVMIsAConstantInt(assembly->operands[4])) {
    emit_move(decoder, to, emit_logic(decoder, inputs, LLVMConstIntGetZExtValue(assembly->operands[4])), 1);
  } else {
    return takes_arguments_in_order && float_type(LLVMTypeOf(call)) != LAUNCH_TYPE_COUNT &&
           decode_math(decoder, call, opcode);
  }
  return true;
}

bool decode_assembly(Decoder *decoder, LLVMValueRef call) {
  Assembly assembly = {0};
  if (!parse(decoder, call, &assembly)) return false;
  const char *opcode = assembly.opcode;
  unsigned results = slot_count(decoder, LLVMTypeOf(call));
  if (!opcode) {
    // Empty assembly hides a value from the optimiser.
    if (!results) return true;
    if (LLVMGetNumArgOperands(call) < 1 || LLVMTypeOf(LLVMGetOperand(call, 0)) != LLVMTypeOf(call))
      return false;
    emit_move(decoder, slot_of(decoder, call), operand_slot(decoder, call, 0), results);
    return true;
  }
  if (after_prefix(opcode, "red.") || after_prefix(opcode, "atom."))
    return decode_reduction(decoder, call, &assembly);
  if (results)
    return assembly.count && assembly.operands[0] == call && decode_with_result(decoder, call, &assembly);

  if (!strcmp(opcode, "exit"))
    emit(decoder, (Op){.code = OP_EXIT});
  else if (!strcmp(opcode, "trap"))
    emit_stop(decoder, SIM_FAULT, "traps");
  else if (after_prefix(opcode, "membar.") || after_prefix(opcode, "fence.sc.") ||
           after_prefix(opcode, "fence.acq_rel."))
    emit(decoder, (Op){.code = OP_FENCE, .flags = has_word(opcode, "cta") ? BLOCK_SCOPE : 0});
  else
    return false;
  return true;
}
