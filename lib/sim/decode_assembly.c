// Decodes inline PTX that has no branches: its registers, its guards, and what involves other threads.
#include "sim/decode_ptx.h"

#include <stdlib.h>

static LLVMContextRef context_of(const Assembly *assembly) {
  return LLVMGetModuleContext(assembly->decoder->program->module);
}

static LLVMTypeRef integer_type(const Assembly *assembly, unsigned bits) {
  return LLVMIntTypeInContext(context_of(assembly), bits);
}

static PtxType type_named(const Assembly *assembly, const char *name, int length) {
  LLVMContextRef context = context_of(assembly);
  LLVMTypeRef real = ptx_is_listed(name, length, "f16 f16x2")     ? LLVMHalfTypeInContext(context)
                     : ptx_is_listed(name, length, "bf16 bf16x2") ? LLVMBFloatTypeInContext(context)
                     : ptx_is_listed(name, length, "f32")         ? LLVMFloatTypeInContext(context)
                     : ptx_is_listed(name, length, "f64")         ? LLVMDoubleTypeInContext(context)
                                                                  : NULL;
  if (real) {
    unsigned count = name[length - 2] == 'x' ? 2 : 1;
    return (PtxType){8 * launch_type_bytes(float_type(real)) * count, count, float_type(real), false,
                     count > 1 ? LLVMVectorType(real, count) : real};
  }
  unsigned bits = ptx_is_listed(name, length, "pred");
  if (ptx_is_listed(name, length, "b8 b16 b32 b64 u8 u16 u32 u64 s8 s16 s32 s64"))
    bits = strtoul(name + 1, NULL, 10);
  return (PtxType){bits, 1, LAUNCH_TYPE_COUNT, *name == 's', bits ? integer_type(assembly, bits) : NULL};
}

PtxType ptx_type(const Assembly *assembly, int which) {
  for (const char *dot = strchr(assembly->statement.opcode, '.'); dot; dot = strchr(dot + 1, '.')) {
    PtxType type = type_named(assembly, dot + 1, (int)strcspn(dot + 1, "."));
    if (type.bits && !which--) return type;
  }
  return (PtxType){.real = LAUNCH_TYPE_COUNT};
}

static Slot lack(Assembly *assembly) {
  assembly->decoder->unsupported = true;
  return 0;
}

static unsigned bits_of(Assembly *assembly, LLVMTypeRef type) {
  unsigned bits = LLVMSizeOfTypeInBits(assembly->decoder->program->layout, type);
  return bits && bits <= 64 ? bits : 1 + lack(assembly);
}

static PtxRegister *find_register(Assembly *assembly, const PtxWord *word) {
  if (word->kind == PTX_OPERAND)
    return word->number < (uint64_t)assembly->outputs ? &assembly->registers.at[word->number] : NULL;
  for (int i = assembly->registers.count - 1; i >= assembly->outputs; i--)
    if (ptx_same_word(&assembly->registers.at[i].name, word)) return &assembly->registers.at[i];
  return NULL;
}

// Its `bits` are 0 if the operand has no argument.
static PtxRegister read_argument(Assembly *assembly, uint64_t operand) {
  int index = ptx_argument_of(assembly->constraints, operand);
  if (index < 0 || index >= (int)LLVMGetNumArgOperands(assembly->call)) return (PtxRegister){0};
  LLVMValueRef value = LLVMGetOperand(assembly->call, index);
  PtxRegister copy = {.slot = slot_of(assembly->decoder, value),
                      .bits = bits_of(assembly, LLVMTypeOf(value))};
  if (element_count(value) == 1) return copy;
  Slot packed = new_slots(assembly->decoder, 1);
  emit_repack(assembly->decoder, packed, integer_type(assembly, copy.bits), copy.slot, LLVMTypeOf(value));
  return (PtxRegister){.slot = packed, .bits = copy.bits};
}

static Slot read_constant(Assembly *assembly, const PtxWord *word, unsigned bits) {
  Decoder *decoder = assembly->decoder;
  if (word->kind == PTX_INTEGER || (word->kind == PTX_FLOAT_BITS && word->length == 2 + (int)bits / 4))
    return literal(decoder, word->number & low_bits(bits));
  if (word->kind == PTX_DECIMAL && bits >= 32) {
    double value = strtod(word->text, NULL) * (word->is_negated ? -1 : 1);
    return literal(decoder, launch_encode(bits == 32 ? LAUNCH_F32 : LAUNCH_F64, value));
  }
  if (ptx_is_listed(word->text, word->length, "WARP_SZ")) return literal(decoder, LANES);
  if (*word->text != '%') return lack(assembly);
  Slot slot = new_slots(decoder, 1);
  const char *name = arena_format(&decoder->scratch, "%.*s", word->length - 1, word->text + 1);
  return decode_special_register(decoder, slot, name) ? emit_resize(decoder, slot, 32, bits, false)
                                                      : lack(assembly);
}

static Slot read_word(Assembly *assembly, const PtxWord *word, unsigned bits) {
  Decoder *decoder = assembly->decoder;
  const PtxRegister *own = find_register(assembly, word);
  if (!own && word->kind != PTX_OPERAND) return read_constant(assembly, word, bits);
  PtxRegister source = own ? *own : read_argument(assembly, word->number);
  if (!source.bits) return lack(assembly);
  // Only a constant can be narrower than its instruction, and it is written with its sign.
  Slot slot = emit_resize(decoder, source.slot, source.bits, bits, !word->is_address);
  return word->is_negated ? emit_integer(decoder, OP_XOR, 1, slot, literal(decoder, 1)) : slot;
}

Slot ptx_read(Assembly *assembly, int index, unsigned bits) {
  if (index >= assembly->statement.count || !bits) return lack(assembly);
  return read_word(assembly, &assembly->statement.words[index], bits);
}

void ptx_write(Assembly *assembly, int index, Slot value, unsigned bits, bool is_signed) {
  const PtxWord *word = index < assembly->statement.count ? &assembly->statement.words[index] : NULL;
  const PtxRegister *to = word ? find_register(assembly, word) : NULL;
  if (to)
    emit_move(assembly->decoder, to->slot, emit_resize(assembly->decoder, value, bits, to->bits, is_signed),
              1);
  else if (!word || !ptx_is_listed(word->text, word->length, "_"))
    lack(assembly);
}

Slot ptx_read_numbers(Assembly *assembly, int index, PtxType type) {
  Slot whole = ptx_read(assembly, index, type.bits);
  if (type.count == 1 || !type.bits) return whole;
  Slot first = new_slots(assembly->decoder, type.count);
  emit_repack(assembly->decoder, first, type.type, whole, integer_type(assembly, type.bits));
  return first;
}

void ptx_write_numbers(Assembly *assembly, int index, Slot first, PtxType type) {
  Slot whole = type.count > 1 ? new_slots(assembly->decoder, 1) : first;
  if (type.count > 1)
    emit_repack(assembly->decoder, whole, integer_type(assembly, type.bits), first, type.type);
  ptx_write(assembly, index, whole, type.bits, type.is_signed);
}

// shfl.sync.MODE.b32 result[|in range], value, lane, bounds, mask
static bool decode_shuffle(Assembly *assembly) {
  static const char *const modes[] = {"idx", "up", "down", "bfly"};
  Decoder *decoder = assembly->decoder;
  int results = ptx_count_at(&assembly->statement, 0), mode = 0;
  while (mode < COUNT_OF(modes) && !ptx_has(&assembly->statement, modes[mode])) mode++;
  if (mode == COUNT_OF(modes)) return false;
  LLVMTypeRef members[] = {integer_type(assembly, 32), integer_type(assembly, 1)};
  Op op = {.code = OP_COLLECTIVE,
           .variant = SHUFFLE_INDEX + mode,
           .to = new_slots(decoder, 2),
           .c = new_slots(decoder, 2),
           .shape = decoder_shape(decoder, LLVMStructTypeInContext(context_of(assembly), members, 2, false))};
  op.a = ptx_read(assembly, results + 3, 32);
  op.b = ptx_read(assembly, results, 32);
  for (int i = 0; i < 2; i++) emit_move(decoder, op.c + i, ptx_read(assembly, results + 1 + i, 32), 1);
  emit(decoder, op);
  for (int i = 0; i < results && i < 2; i++) ptx_write(assembly, i, op.to + i, i ? 1 : 32, false);
  return true;
}

// vote.sync.MODE result, predicate, mask
static bool decode_vote(Assembly *assembly) {
  static const char *const modes[] = {"all", "any", "uni", "ballot"};
  PtxType type = ptx_type(assembly, 0);
  for (int mode = 0; mode < COUNT_OF(modes) && type.bits; mode++) {
    if (!ptx_has(&assembly->statement, modes[mode])) continue;
    Op op = {.code = OP_COLLECTIVE,
             .variant = VOTE_ALL + mode,
             .shape = decoder_shape(assembly->decoder, type.type)};
    op.a = ptx_read(assembly, 2, 32);
    op.b = ptx_read(assembly, 1, 1);
    ptx_write(assembly, 0, emit_value(assembly->decoder, op), type.bits, false);
    return true;
  }
  return false;
}

static bool decode_barrier(Assembly *assembly) {
  const PtxStatement *statement = &assembly->statement;
  if (statement->count != 1 || ptx_has(statement, "cluster")) return false;
  Op op = {.code = ptx_has(statement, "warp") ? OP_COLLECTIVE : OP_BARRIER,
           .variant = SYNC_ONLY,
           .shape = decoder_shape(assembly->decoder, LLVMVoidTypeInContext(context_of(assembly)))};
  if (op.code == OP_BARRIER && ptx_has(statement, "bar aligned")) op.flags = IS_ALIGNED;
  op.a = op.b = ptx_read(assembly, 0, 32);
  emit(assembly->decoder, op);
  return true;
}

static bool decode_operation(Assembly *assembly) {
  Decoder *decoder = assembly->decoder;
  const PtxStatement *statement = &assembly->statement;
  if (ptx_is(statement, "ld ldu st atom red")) return decode_ptx_memory(assembly);
  if (ptx_is(statement, "shfl")) return ptx_has(statement, "sync") && decode_shuffle(assembly);
  if (ptx_is(statement, "vote")) return ptx_has(statement, "sync") && decode_vote(assembly);
  if (ptx_is(statement, "bar barrier")) return ptx_has(statement, "sync") && decode_barrier(assembly);
  if (ptx_is(statement, "activemask"))
    ptx_write(assembly, 0, emit_value(decoder, (Op){.code = OP_ACTIVE_MASK}), 32, false);
  else if (ptx_is(statement, "exit"))
    emit(decoder, (Op){.code = OP_EXIT});
  else if (ptx_is(statement, "trap"))
    emit_stop(decoder, SIM_FAULT, "traps");
  else if (ptx_is(statement, "membar fence") && !ptx_has(statement, "proxy* mbarrier_init"))
    emit(decoder, (Op){.code = OP_FENCE, .flags = ptx_has(statement, "cta") ? BLOCK_SCOPE : 0});
  else if (!ptx_is(statement, "prefetch prefetchu nanosleep"))
    return ptx_type(assembly, 0).bits && (decode_ptx_real(assembly) || decode_ptx_integer(assembly));
  return true;
}

static bool decode_guarded(Assembly *assembly) {
  Decoder *decoder = assembly->decoder;
  Slot guard = read_word(assembly, &assembly->statement.guard, 1);
  int branch = decoder->function->ops.count;
  emit(decoder, (Op){.code = OP_BRANCH, .flags = HAS_POSITIONS, .a = guard, .b = branch + 1});
  bool is_known = decode_operation(assembly);
  decoder->function->ops.at[branch].c = decoder->function->ops.count;
  return is_known;
}

static void add_register(Assembly *assembly, PtxWord name, unsigned bits) {
  PUSH(&assembly->decoder->scratch, assembly->registers,
       (PtxRegister){name, new_slots(assembly->decoder, 1), bits});
}

static bool decode_statement(Assembly *assembly) {
  const PtxStatement *statement = &assembly->statement;
  if (statement->is_partial || statement->kind == PTX_LABEL) return false;
  if (statement->kind == PTX_INSTRUCTION)
    return statement->is_guarded ? decode_guarded(assembly) : decode_operation(assembly);
  unsigned bits = ptx_type(assembly, 0).bits;
  for (int i = 0; i < statement->count; i++) add_register(assembly, statement->words[i], bits);
  return ptx_is(statement, "reg") && bits && !ptx_has(statement, "v2 v4");
}

static LLVMTypeRef output_type(const Assembly *assembly, int index) {
  LLVMTypeRef type = LLVMTypeOf(assembly->call);
  return assembly->outputs > 1 ? member_type(type, index) : type;
}

// An output that is tied to an input starts with its value, which is all that empty PTX does.
static bool decode_statements(Assembly *assembly, const char *text) {
  Decoder *decoder = assembly->decoder;
  for (int i = 0; i < assembly->outputs; i++) {
    add_register(assembly, (PtxWord){0}, bits_of(assembly, output_type(assembly, i)));
    PtxRegister tied = read_argument(assembly, i);
    Slot undefined = slot_of(decoder, LLVMGetUndef(integer_type(assembly, 64)));
    emit_move(decoder, assembly->registers.at[i].slot, tied.bits ? tied.slot : undefined, 1);
  }
  for (PtxReader reader = {.at = text}; ptx_next(&reader, &assembly->statement);)
    if (!decode_statement(assembly) || decoder->unsupported) return false;
  Slot to = slot_of(decoder, assembly->call);
  for (int i = 0; i < assembly->outputs; to += slot_count(decoder, output_type(assembly, i++))) {
    const PtxRegister *output = &assembly->registers.at[i];
    emit_repack(decoder, to, output_type(assembly, i), output->slot, integer_type(assembly, output->bits));
  }
  return true;
}

bool decode_assembly(Decoder *decoder, LLVMValueRef call) {
  LLVMValueRef callee = LLVMGetCalledValue(call);
  Assembly assembly = {.decoder = decoder,
                       .call = call,
                       .constraints = LLVMGetInlineAsmConstraintString(callee, &(size_t){0})};
  assembly.outputs = ptx_count_outputs(assembly.constraints);
  int first_op = decoder->function->ops.count;
  if (assembly.outputs < 0) return false;
  if (decode_statements(&assembly, LLVMGetInlineAsmAsmString(callee, &(size_t){0}))) return true;
  // The code generator drops this, such as the address of cooperative groups' scratch where none is needed.
  if (!assembly.outputs || LLVMGetFirstUse(call) || LLVMGetInlineAsmHasSideEffects(callee)) return false;
  decoder->function->ops.count = first_op;
  decoder->unsupported = false;
  return true;
}
