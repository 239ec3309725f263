// Decodes the conversions, comparisons and floating-point arithmetic of inline PTX.
#include "sim/decode_ptx.h"

static bool is_real(PtxType type) { return type.real != LAUNCH_TYPE_COUNT; }

static Rounding rounding_of(const PtxStatement *statement) {
  return ptx_has(statement, "rm")   ? ROUND_DOWN
         : ptx_has(statement, "rp") ? ROUND_UP
         : ptx_has(statement, "rz") ? ROUND_TO_ZERO
                                    : ROUND_NEAREST;
}

static Slot emit_double(Decoder *decoder, Slot value, LaunchType type) {
  if (type == LAUNCH_F64) return value;
  return emit_value(decoder, (Op){.code = OP_FCAST, .variant = type, .type = LAUNCH_F64, .a = value});
}

static Slot emit_math(Assembly *assembly, const char *name, LaunchType to, LaunchType from,
                      const Slot *operands, int count) {
  Op op = {.code = OP_MATH,
           .variant = rounding_of(&assembly->statement),
           .type = to,
           .math = find_math(name, strlen(name))};
  op.a = op.b = op.c = emit_double(assembly->decoder, operands[0], from);
  if (count > 1) op.b = emit_double(assembly->decoder, operands[1], from);
  if (count > 2) op.c = emit_double(assembly->decoder, operands[2], from);
  return emit_value(assembly->decoder, op);
}

static Slot emit_clamped(Assembly *assembly, Slot value, LaunchType type) {
  Slot operands[] = {value, literal(assembly->decoder, 0)};
  if (ptx_has(&assembly->statement, "sat")) return emit_math(assembly, "saturate", type, type, operands, 1);
  return ptx_has(&assembly->statement, "relu") ? emit_math(assembly, "maximum", type, type, operands, 2)
                                               : value;
}

// A conversion's `.ftz` is about its f32 side alone.
static Slot emit_ftz(Assembly *assembly, Slot value, LaunchType type) {
  const PtxStatement *statement = &assembly->statement;
  bool applies = type != LAUNCH_TYPE_COUNT && (type == LAUNCH_F32 || !ptx_is(statement, "cvt"));
  return emit_flushed(assembly->decoder, value, type, applies && ptx_has(statement, "ftz"));
}

static Slot emit_conversion(Assembly *assembly, Slot value, PtxType to, PtxType from) {
  Decoder *decoder = assembly->decoder;
  const PtxStatement *statement = &assembly->statement;
  if (!is_real(from) && !is_real(to)) {
    decoder->unsupported |= ptx_has(statement, "sat");
    return emit_resize(decoder, value, from.bits, to.bits, from.is_signed);
  }
  if (!is_real(from))
    return emit_value(decoder, (Op){.code = OP_FROM_INTEGER,
                                    .variant = rounding_of(statement),
                                    .type = to.real,
                                    .bits = from.bits,
                                    .flags = from.is_signed ? IS_SIGNED : 0,
                                    .a = value});
  const char *whole = ptx_has(statement, "rni")   ? "rint"
                      : ptx_has(statement, "rzi") ? "trunc"
                      : ptx_has(statement, "rmi") ? "floor"
                      : ptx_has(statement, "rpi") ? "ceil"
                                                  : NULL;
  if (whole) value = emit_math(assembly, whole, from.real, from.real, &value, 1);
  if (!is_real(to))
    return emit_value(decoder, (Op){.code = OP_TO_INTEGER,
                                    .type = from.real,
                                    .bits = to.bits,
                                    .flags = SATURATES | (to.is_signed ? IS_SIGNED : 0),
                                    .a = value});
  if (rounding_of(statement) != ROUND_NEAREST)
    return emit_math(assembly, "d2f", to.real, from.real, &value, 1);
  return emit_value(decoder, (Op){.code = OP_FCAST, .variant = from.real, .type = to.real, .a = value});
}

// A pair may be made of two numbers, the upper one first.
static bool decode_conversion(Assembly *assembly) {
  PtxType to = ptx_type(assembly, 0), from = ptx_type(assembly, 1);
  if (!from.bits || from.count > 1 || assembly->statement.count != 1 + (int)to.count ||
      ptx_has(&assembly->statement, "satfinite rna rs pack"))
    return false;
  Slot results = new_slots(assembly->decoder, to.count);
  for (unsigned i = 0; i < to.count; i++) {
    Slot value = emit_ftz(assembly, ptx_read(assembly, (int)(to.count - i), from.bits), from.real);
    value = emit_ftz(assembly, emit_conversion(assembly, value, to, from), to.real);
    emit_move(assembly->decoder, results + i, is_real(to) ? emit_clamped(assembly, value, to.real) : value,
              1);
  }
  ptx_write_numbers(assembly, 0, results, to);
  return true;
}

// setp.TEST.TYPE gives a predicate for each number. set.TEST.RESULT.TYPE gives 1.0 or all ones.
static bool decode_comparison(Assembly *assembly) {
  static const struct {
    const char *names;
    LLVMRealPredicate of_real;
    LLVMIntPredicate of_signed, of_unsigned;
  } tests[] = {{"eq", LLVMRealOEQ, LLVMIntEQ, LLVMIntEQ},
               {"ne", LLVMRealONE, LLVMIntNE, LLVMIntNE},
               {"lt lo", LLVMRealOLT, LLVMIntSLT, LLVMIntULT},
               {"le ls", LLVMRealOLE, LLVMIntSLE, LLVMIntULE},
               {"gt hi", LLVMRealOGT, LLVMIntSGT, LLVMIntUGT},
               {"ge hs", LLVMRealOGE, LLVMIntSGE, LLVMIntUGE},
               {"equ", LLVMRealUEQ},
               {"neu", LLVMRealUNE},
               {"ltu", LLVMRealULT},
               {"leu", LLVMRealULE},
               {"gtu", LLVMRealUGT},
               {"geu", LLVMRealUGE},
               {"num", LLVMRealORD},
               {"nan", LLVMRealUNO}};
  Decoder *decoder = assembly->decoder;
  const PtxStatement *statement = &assembly->statement;
  bool gives_number = ptx_is(statement, "set");
  PtxType type = ptx_type(assembly, gives_number), to = ptx_type(assembly, 0);
  int results = ptx_count_at(statement, 0), test = 0;
  while (test < COUNT_OF(tests) && !ptx_has(statement, tests[test].names)) test++;
  if (test == COUNT_OF(tests) || !type.bits || statement->count != results + 2 ||
      results != (gives_number ? 1 : (int)type.count) || (!is_real(type) && !tests[test].of_signed))
    return false;
  Slot a = ptx_read_numbers(assembly, results, type), b = ptx_read_numbers(assembly, results + 1, type);
  Slot numbers = new_slots(decoder, type.count);
  if (gives_number && type.count > to.count) to = (PtxType){to.bits, 2, to.real, false, type.type};
  Slot yes = literal(decoder, is_real(to) ? launch_encode(to.real, 1) : low_bits(to.bits / to.count));
  for (unsigned i = 0; i < type.count; i++) {
    Op op = {.code = OP_FCOMPARE, .variant = tests[test].of_real, .type = type.real};
    if (!is_real(type))
      op = (Op){.code = OP_COMPARE,
                .variant = type.is_signed ? tests[test].of_signed : tests[test].of_unsigned,
                .bits = type.bits};
    op.a = emit_ftz(assembly, a + i, type.real);
    op.b = emit_ftz(assembly, b + i, type.real);
    Slot holds = emit_value(decoder, op);
    if (gives_number)
      emit_select(decoder, numbers + i, holds, yes, literal(decoder, 0), 1);
    else
      ptx_write(assembly, (int)i, holds, 1, false);
  }
  if (gives_number) ptx_write_numbers(assembly, 0, numbers, to);
  return true;
}

typedef struct {
  const char *names;
  int arity;
  const char *function; // NULL if it has the instruction's name
  OpCode code;          // if it rounds to nearest; OP_MOVE where there is none
} Arithmetic;

static Slot emit_operation(Assembly *assembly, const Arithmetic *arithmetic, LaunchType type,
                           const Slot *operands) {
  Decoder *decoder = assembly->decoder;
  const PtxStatement *statement = &assembly->statement;
  if (arithmetic->code == OP_FNEG || (arithmetic->code != OP_MOVE && rounding_of(statement) == ROUND_NEAREST))
    return emit_value(decoder, (Op){.code = arithmetic->code,
                                    .variant = ptx_has(statement, "approx") ? SHORT_RANGE : FULL_RANGE,
                                    .type = type,
                                    .a = operands[0],
                                    .b = operands[arithmetic->arity > 1]});
  const char *name =
      arena_format(&decoder->scratch, "%.*s", (int)strcspn(statement->opcode, "."), statement->opcode);
  if (ptx_has(statement, "NaN"))
    name = ptx_is(statement, "min") ? "minimum" : "maximum";
  else if (arithmetic->function)
    name = arithmetic->function;
  return emit_math(assembly, name, type, type, operands, arithmetic->arity);
}

bool decode_ptx_real(Assembly *assembly) {
  static const Arithmetic all[] = {{"add", 2, NULL, OP_FADD}, {"sub", 2, NULL, OP_FSUB},
                                   {"mul", 2, NULL, OP_FMUL}, {"div", 2, NULL, OP_FDIV},
                                   {"neg", 1, NULL, OP_FNEG}, {"abs", 1, "fabs"},
                                   {"min", 2, "fmin"},        {"max", 2, "fmax"},
                                   {"fma mad", 3, "fma"},     {"rcp sqrt rsqrt ex2 lg2 sin cos tanh", 1}};
  const PtxStatement *statement = &assembly->statement;
  if (ptx_is(statement, "cvt")) return decode_conversion(assembly);
  if (ptx_is(statement, "set setp")) return decode_comparison(assembly);
  PtxType type = ptx_type(assembly, 0);
  const Arithmetic *found = FIND_NAMED(all, statement->opcode, strcspn(statement->opcode, "."));
  if (!found || !is_real(type) || ptx_type(assembly, 1).bits || statement->count != 1 + found->arity ||
      ptx_has(statement, "xorsign oob"))
    return false;
  Slot inputs[3] = {0}, results = new_slots(assembly->decoder, type.count);
  for (int k = 0; k < found->arity; k++) inputs[k] = ptx_read_numbers(assembly, 1 + k, type);
  for (unsigned i = 0; i < type.count; i++) {
    Slot operands[3] = {0};
    for (int k = 0; k < found->arity; k++) operands[k] = emit_ftz(assembly, inputs[k] + i, type.real);
    Slot value = emit_ftz(assembly, emit_operation(assembly, found, type.real, operands), type.real);
    emit_move(assembly->decoder, results + i, emit_clamped(assembly, value, type.real), 1);
  }
  ptx_write_numbers(assembly, 0, results, type);
  return true;
}
