// Decodes calls: of the module's functions, of the C library, and of the intrinsics that state promises.
#include "sim/decode.h"

const char *past_prefix(const char *name, const char *prefix) {
  return strncmp(name, prefix, strlen(prefix)) ? NULL : name + strlen(prefix);
}

static bool lists(const char *list, const char *separators, const char *word, size_t length) {
  while (*list) {
    size_t span = strcspn(list, separators);
    if (span == length && !memcmp(list, word, length)) return true;
    list += span + (list[span] != 0);
  }
  return false;
}

bool is_among(const char *name, const char *word) { return lists(name, "._", word, strlen(word)); }

const void *find_named(const void *table, int count, size_t entry_bytes, const char *name, size_t length) {
  for (const char *entry = table; count > 0; count--, entry += entry_bytes)
    if (lists(*(const char *const *)entry, " ", name, length)) return entry;
  return NULL;
}

static Slot argument_as_i64(Decoder *decoder, LLVMValueRef call, unsigned index) {
  return emit_resize(decoder, operand_slot(decoder, call, index),
                     scalar_bits(decoder, LLVMGetOperand(call, index)), 64, false);
}

static void decode_function_call(Decoder *decoder, LLVMValueRef call) {
  unsigned total = 0;
  for (unsigned i = 0; i < LLVMGetNumArgOperands(call); i++)
    total += slot_count(decoder, LLVMTypeOf(LLVMGetOperand(call, i)));
  Slot first = new_slots(decoder, total), next = first;
  for (unsigned i = 0; i < LLVMGetNumArgOperands(call); i++) {
    unsigned count = slot_count(decoder, LLVMTypeOf(LLVMGetOperand(call, i)));
    emit_move(decoder, next, operand_slot(decoder, call, i), count);
    next += count;
  }
  emit(decoder, (Op){.code = OP_CALL,
                     .to = slot_of(decoder, call),
                     .a = first,
                     .b = slot_of(decoder, LLVMGetCalledValue(call)),
                     .number = total,
                     .shape = decoder_shape(decoder, LLVMTypeOf(call))});
}

// Empty unless the pointer is to a constant C string.
static const char *constant_text(Decoder *decoder, LLVMValueRef pointer) {
  while (LLVMIsAConstantExpr(pointer) || LLVMIsAAddrSpaceCastInst(pointer))
    pointer = LLVMGetOperand(pointer, 0);
  LLVMValueRef value = LLVMIsAGlobalVariable(pointer) ? LLVMGetInitializer(pointer) : NULL;
  if (!value || !LLVMIsAConstantDataArray(value) || !LLVMIsConstantString(value)) return "";
  size_t length;
  const char *text = LLVMGetAsString(value, &length);
  return arena_format(&decoder->scratch, "%.*s", (int)length, text);
}

static void emit_assume_equal(Decoder *decoder, Slot a, Slot b, const char *promise) {
  emit(decoder, (Op){.code = OP_ASSUME, .a = emit_compare(decoder, LLVMIntEQ, 64, a, b), .text = promise});
}

// The promises of include/shadowopt/promises.cuh.
static void decode_annotation(Decoder *decoder, LLVMValueRef call) {
  const char *name = past_prefix(constant_text(decoder, LLVMGetOperand(call, 1)), "shadowopt.");
  if (!name) return;
  Slot value = argument_as_i64(decoder, call, 0);
  const char *block_axis = past_prefix(name, "block."),
             *axis = block_axis ? block_axis : past_prefix(name, "grid.");
  if (axis && *axis >= 'x' && *axis <= 'z') {
    Op size = {.code = OP_REGISTER, .variant = block_axis ? BLOCK_SIZE : GRID_SIZE, .number = *axis - 'x'};
    emit_assume_equal(decoder, emit_value(decoder, size), value,
                      block_axis ? "shadowopt::block_shape" : "shadowopt::grid_shape");
  }
  if (!strcmp(name, "unique")) emit(decoder, (Op){.code = OP_UNIQUE, .a = value});
  if (!strcmp(name, "apart")) emit(decoder, (Op){.code = OP_APART, .a = value});
  if (!strcmp(name, "unwanted")) emit(decoder, (Op){.code = OP_UNWANTED, .a = value});
}

static Slot bundle_argument(Decoder *decoder, LLVMOperandBundleRef bundle, unsigned index) {
  if (index >= LLVMGetNumOperandBundleArgs(bundle)) return literal(decoder, 0);
  LLVMValueRef value = LLVMGetOperandBundleArgAtIndex(bundle, index);
  return emit_resize(decoder, slot_of(decoder, value), scalar_bits(decoder, value), 64, false);
}

static void decode_assume(Decoder *decoder, LLVMValueRef call) {
  emit(decoder, (Op){.code = OP_ASSUME, .a = operand_slot(decoder, call, 0), .text = "llvm.assume"});
  for (unsigned i = 0; i < LLVMGetNumOperandBundles(call); i++) {
    LLVMOperandBundleRef bundle = LLVMGetOperandBundleAtIndex(call, i);
    size_t length;
    const char *tag = LLVMGetOperandBundleTag(bundle, &length);
    Slot first = bundle_argument(decoder, bundle, 0), second = bundle_argument(decoder, bundle, 1);
    if (lists("separate_storage", " ", tag, length))
      emit(decoder, (Op){.code = OP_SEPARATE, .a = first, .b = second});
    if (lists("align", " ", tag, length)) {
      Slot start = emit_integer(decoder, OP_SUB, 64, first, bundle_argument(decoder, bundle, 2));
      Slot low = emit_integer(decoder, OP_SUB, 64, second, literal(decoder, 1));
      emit_assume_equal(decoder, emit_integer(decoder, OP_AND, 64, start, low), literal(decoder, 0), "align");
    }
    LLVMDisposeOperandBundle(bundle);
  }
}

static bool decode_generic_intrinsic(Decoder *decoder, LLVMValueRef call, const char *name) {
  size_t length = strcspn(name, ".");
  Slot to = slot_of(decoder, call);
  if (lists("lifetime dbg var invariant donothing sideeffect prefetch", " ", name, length) ||
      past_prefix(name, "experimental.noalias.scope.decl"))
    return true;
  if (lists("annotation ptr expect launder strip ssa arithmetic canonicalize", " ", name, length)) {
    emit_move(decoder, to, operand_slot(decoder, call, 0), slot_count(decoder, LLVMTypeOf(call)));
    if (past_prefix(name, "annotation")) decode_annotation(decoder, call);
  } else if (lists("memcpy memmove memset", " ", name, length)) {
    LLVMValueRef is_volatile = LLVMGetOperand(call, 3);
    bool is_plain = LLVMIsAConstant(is_volatile) && LLVMIsNull(is_volatile);
    emit(decoder, (Op){.code = past_prefix(name, "memset") ? OP_FILL : OP_COPY,
                       .flags = is_plain ? 0 : IS_ATOMIC,
                       .a = operand_slot(decoder, call, 0),
                       .b = operand_slot(decoder, call, 1),
                       .c = argument_as_i64(decoder, call, 2)});
  } else if (lists("trap debugtrap ubsantrap", " ", name, length)) {
    emit_stop(decoder, SIM_FAULT, "traps");
  } else if (!strcmp(name, "assume")) {
    decode_assume(decoder, call);
  } else if (past_prefix(name, "stacksave")) {
    emit(decoder, (Op){.code = OP_STACK_SAVE, .to = to});
  } else if (past_prefix(name, "stackrestore")) {
    emit(decoder, (Op){.code = OP_STACK_RESTORE, .a = operand_slot(decoder, call, 0)});
  } else if (past_prefix(name, "ptrmask")) {
    emit_move(
        decoder, to,
        emit_integer(decoder, OP_AND, 64, operand_slot(decoder, call, 0), operand_slot(decoder, call, 1)), 1);
    return element_count(call) == 1;
  } else {
    return false;
  }
  return true;
}

static bool decode_runtime_call(Decoder *decoder, LLVMValueRef call, const char *name) {
  Slot to = slot_of(decoder, call);
  bool has_result = slot_count(decoder, LLVMTypeOf(call)) == 1;
  if (!strcmp(name, "malloc") && has_result) {
    emit(decoder, (Op){.code = OP_MALLOC, .to = to, .a = operand_slot(decoder, call, 0)});
  } else if (!strcmp(name, "free")) {
    emit(decoder, (Op){.code = OP_FREE, .a = operand_slot(decoder, call, 0)});
  } else if (!strcmp(name, "__assertfail")) {
    emit(decoder,
         (Op){.code = OP_STOP, .variant = SIM_FAULT, .a = slot_of(decoder, LLVMGetOperand(call, 0))});
  } else if (!strcmp(name, "vprintf") && has_result) {
    emit_move(decoder, to, literal(decoder, 0), 1);
  } else if ((!strcmp(name, "__nvvm_reflect") || !strcmp(name, "llvm.nvvm.reflect")) && has_result) {
    const char *question = constant_text(decoder, LLVMGetOperand(call, 0));
    bool flushes = !strcmp(question, "__CUDA_FTZ") && decoder->mode.flushes;
    emit_move(decoder, to, literal(decoder, !strcmp(question, "__CUDA_ARCH") ? 900 : flushes), 1);
  } else {
    return false;
  }
  return true;
}

static bool decode_external_call(Decoder *decoder, LLVMValueRef call, const char *name) {
  if (decode_runtime_call(decoder, call, name)) return true;
  const char *rest = past_prefix(name, "llvm.nvvm.");
  if (rest && decode_gpu_intrinsic(decoder, call, rest)) return true;
  if (rest && past_prefix(rest, "round.")) rest = "rint"; // unlike llvm.round, it rounds ties to even
  if (!rest && (rest = past_prefix(name, "llvm.")) && decode_generic_intrinsic(decoder, call, rest))
    return true;
  if (!rest) rest = past_prefix(name, "__nv_fast_");
  if (!rest) rest = past_prefix(name, "__nv_");
  return rest && (decode_integer_intrinsic(decoder, call, rest) || decode_math(decoder, call, rest));
}

void decode_call(Decoder *decoder, LLVMValueRef call) {
  LLVMValueRef callee = LLVMGetCalledValue(call);
  bool known = true;
  if (LLVMIsAInlineAsm(callee))
    known = decode_assembly(decoder, call);
  else if (LLVMIsAFunction(callee) && LLVMIsDeclaration(callee))
    known = decode_external_call(decoder, call, name_of(callee));
  else
    decode_function_call(decoder, call);
  decoder->unsupported |= !known;
}
