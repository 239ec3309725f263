// Gives values their slots, and appends operations to the function being decoded.
#include "sim/decode.h"

#include <math.h>

Slot new_slots(Decoder *decoder, unsigned count) {
  decoder->function->slots += count;
  return decoder->function->slots - count;
}

const Shape *decoder_shape(Decoder *decoder, LLVMTypeRef type) {
  static const Shape nothing;
  const Shape *shape = shape_of(decoder->program, type);
  decoder->unsupported |= !shape;
  return shape ? shape : &nothing;
}

unsigned slot_count(Decoder *decoder, LLVMTypeRef type) { return decoder_shape(decoder, type)->leaves.count; }

static Slot add_constants(Decoder *decoder, const Datum *datums, unsigned count) {
  Slot first = new_slots(decoder, count);
  for (unsigned i = 0; i < count; i++)
    PUSH(&decoder->program->arena, decoder->function->constants, (Constant){first + i, datums[i]});
  return first;
}

Slot slot_of(Decoder *decoder, LLVMValueRef value) {
  unsigned count = slot_count(decoder, LLVMTypeOf(value));
  uintptr_t known = (uintptr_t)map_get(&decoder->slots, value);
  if (known) return (Slot)known - 1;
  Slot slot = 0;
  if (LLVMIsAConstant(value)) {
    Datum *datums = NEW_ARRAY(&decoder->scratch, Datum, count);
    if (!evaluate_constant(decoder->program, value, datums)) {
      decoder->unsupported = true;
      return slot;
    }
    slot = add_constants(decoder, datums, count);
  } else {
    slot = new_slots(decoder, count);
  }
  map_put(&decoder->scratch, &decoder->slots, value, (void *)((uintptr_t)slot + 1));
  return slot;
}

Slot operand_slot(Decoder *decoder, LLVMValueRef user, unsigned index) {
  // A module may declare a library function with too few parameters.
  bool exists = !LLVMIsACallInst(user) || index < LLVMGetNumArgOperands(user);
  decoder->unsupported |= !exists;
  return exists ? slot_of(decoder, LLVMGetOperand(user, index)) : 0;
}

static bool is_vector(LLVMValueRef value) { return LLVMGetTypeKind(LLVMTypeOf(value)) == LLVMVectorTypeKind; }

LLVMTypeRef scalar_type(LLVMValueRef value) {
  return is_vector(value) ? LLVMGetElementType(LLVMTypeOf(value)) : LLVMTypeOf(value);
}

unsigned element_count(LLVMValueRef value) {
  return is_vector(value) ? LLVMGetVectorSize(LLVMTypeOf(value)) : 1;
}

Slot element_slot(Decoder *decoder, LLVMValueRef value, unsigned element) {
  return slot_of(decoder, value) + (is_vector(value) ? element * slot_count(decoder, scalar_type(value)) : 0);
}

unsigned scalar_bits(Decoder *decoder, LLVMValueRef value) {
  const Shape *shape = decoder_shape(decoder, scalar_type(value));
  unsigned bits = 0;
  for (int i = 0; i < shape->leaves.count; i++) bits += shape->leaves.at[i].bits;
  return bits ? bits : 1;
}

LaunchType scalar_float_type(Decoder *decoder, LLVMValueRef value) {
  LaunchType type = float_type(scalar_type(value));
  decoder->unsupported |= type == LAUNCH_TYPE_COUNT;
  return type;
}

Slot literal(Decoder *decoder, uint64_t value) {
  LLVMTypeRef type = LLVMInt64TypeInContext(LLVMGetModuleContext(decoder->program->module));
  return slot_of(decoder, LLVMConstInt(type, value, false));
}

void emit(Decoder *decoder, Op op) {
  op.site = decoder->site;
  decoder->unsupported |= op.bits > MAX_INTEGER_BITS;
  PUSH(&decoder->program->arena, decoder->function->ops, op);
}

Slot emit_value(Decoder *decoder, Op op) {
  op.to = new_slots(decoder, 1);
  emit(decoder, op);
  return op.to;
}

void emit_move(Decoder *decoder, Slot to, Slot from, unsigned count) {
  for (unsigned i = 0; i < count; i++) emit(decoder, (Op){.code = OP_MOVE, .to = to + i, .a = from + i});
}

void emit_select(Decoder *decoder, Slot to, Slot condition, Slot if_true, Slot if_false, unsigned count) {
  for (unsigned i = 0; i < count; i++)
    emit(decoder, (Op){.code = OP_SELECT, .to = to + i, .a = if_true + i, .b = if_false + i, .c = condition});
}

Slot emit_integer(Decoder *decoder, OpCode code, unsigned bits, Slot a, Slot b) {
  Slot to = new_slots(decoder, slots_for(bits));
  emit(decoder, (Op){.code = code, .bits = bits, .to = to, .a = a, .b = b});
  return to;
}

Slot emit_compare(Decoder *decoder, LLVMIntPredicate predicate, unsigned bits, Slot a, Slot b) {
  return emit_value(decoder, (Op){.code = OP_COMPARE, .variant = predicate, .bits = bits, .a = a, .b = b});
}

Slot emit_resize(Decoder *decoder, Slot value, unsigned from, unsigned to, bool is_signed) {
  if (from == to) return value;
  Slot result = new_slots(decoder, slots_for(to));
  decoder->unsupported |= to > MAX_INTEGER_BITS;
  emit(decoder, (Op){.code = OP_RESIZE,
                     .bits = from,
                     .flags = is_signed ? IS_SIGNED : 0,
                     .to = result,
                     .a = value,
                     .number = to});
  return result;
}

void emit_repack(Decoder *decoder, Slot to, LLVMTypeRef to_type, Slot from, LLVMTypeRef from_type) {
  const Shape *shape = decoder_shape(decoder, to_type), *source = decoder_shape(decoder, from_type);
  if (shape->leaves.count == 1 && source->leaves.count == 1)
    emit_move(decoder, to, from, 1);
  else
    emit(decoder, (Op){.code = OP_REPACK, .to = to, .a = from, .shape = shape, .source = source});
}

void emit_stop(Decoder *decoder, SimStatus status, const char *text) {
  emit(decoder, (Op){.code = OP_STOP, .variant = status, .text = text});
}

Op access_op(Decoder *decoder, OpCode code, LLVMValueRef pointer, LLVMTypeRef type) {
  const Shape *shape = decoder_shape(decoder, type);
  bool is_pointer = LLVMGetTypeKind(LLVMTypeOf(pointer)) == LLVMPointerTypeKind;
  decoder->unsupported |= !shape->storable;
  return (Op){.code = code,
              .space = is_pointer ? LLVMGetPointerAddressSpace(LLVMTypeOf(pointer)) : 0,
              .a = slot_of(decoder, pointer),
              .number = shape->bytes ? shape->bytes & -shape->bytes : 1,
              .shape = shape};
}

bool is_rounding_constant(LLVMValueRef value) {
  LaunchType type = float_type(LLVMTypeOf(value));
  if (!LLVMIsAConstantFP(value) || (type != LAUNCH_F32 && type != LAUNCH_F64)) return false;
  LLVMBool inexact;
  return fabs(LLVMConstRealGetDouble(value, &inexact)) * launch_type_epsilon(type) >= 1;
}
