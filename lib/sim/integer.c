// Integer operations on up to 64 bits. The rare ones, and all wider ones, are in wide.c.
#include "sim/machine.h"

// Each order is negative, zero or positive.
bool compare_integers(LLVMIntPredicate predicate, int unsigned_order, int signed_order) {
  switch (predicate) {
  case LLVMIntEQ: return unsigned_order == 0;
  case LLVMIntNE: return unsigned_order != 0;
  case LLVMIntUGT: return unsigned_order > 0;
  case LLVMIntUGE: return unsigned_order >= 0;
  case LLVMIntULT: return unsigned_order < 0;
  case LLVMIntULE: return unsigned_order <= 0;
  case LLVMIntSGT: return signed_order > 0;
  case LLVMIntSGE: return signed_order >= 0;
  case LLVMIntSLT: return signed_order < 0;
  default: return signed_order <= 0;
  }
}

__uint128_t update_integer(LLVMAtomicRMWBinOp operation, unsigned bits, __uint128_t old,
                           __uint128_t operand) {
  __uint128_t mask = bits >= 128 ? ~(__uint128_t)0 : ((__uint128_t)1 << bits) - 1, sign = mask ^ mask >> 1;
  switch ((int)operation) {
  case LLVMAtomicRMWBinOpAdd: return (old + operand) & mask;
  case LLVMAtomicRMWBinOpSub: return (old - operand) & mask;
  case LLVMAtomicRMWBinOpAnd: return old & operand;
  case LLVMAtomicRMWBinOpNand: return ~(old & operand) & mask;
  case LLVMAtomicRMWBinOpOr: return old | operand;
  case LLVMAtomicRMWBinOpXor: return old ^ operand;
  case LLVMAtomicRMWBinOpMax: return (old ^ sign) > (operand ^ sign) ? old : operand;
  case LLVMAtomicRMWBinOpMin: return (old ^ sign) < (operand ^ sign) ? old : operand;
  case LLVMAtomicRMWBinOpUMax: return old > operand ? old : operand;
  case LLVMAtomicRMWBinOpUMin: return old < operand ? old : operand;
  case LLVMAtomicRMWBinOpUIncWrap: return old >= operand ? 0 : old + 1;
  case LLVMAtomicRMWBinOpUDecWrap: return old == 0 || old > operand ? operand : old - 1;
  case LLVMAtomicRMWBinOpUSubCond: return old >= operand ? old - operand : old;
  case LLVMAtomicRMWBinOpUSubSat: return old >= operand ? old - operand : 0;
  default: return operand;
  }
}

// Undefined bytes as a mask of bits, and back. Floats are packed into integers and taken out again, and an
// undefined neighbour must not spoil them.
static uint64_t undefined_bits(const Datum *datum, unsigned bits) {
  uint64_t mask = 0;
  EACH_LANE(byte, datum->undefined & UNDEFINED) { mask |= (uint64_t)0xff << 8 * byte; }
  return mask & low_bits(bits);
}

static uint16_t undefined_bytes(uint64_t mask) {
  uint16_t bytes = 0;
  for (int byte = 0; byte < 8; byte++) bytes |= (mask >> 8 * byte & 0xff ? 1 : 0) << byte;
  return bytes;
}

static uint16_t undefined_result(const Op *op, const Datum *a, const Datum *b) {
  if ((a->undefined | b->undefined) > UNDEFINED) return POISON;
  uint64_t x = undefined_bits(a, op->bits), y = undefined_bits(b, op->bits);
  switch (op->code) {
  case OP_AND: return undefined_bytes((x & y) | (x & b->bits) | (y & a->bits));
  case OP_OR: return undefined_bytes((x & y) | (x & ~b->bits) | (y & ~a->bits));
  case OP_XOR: return undefined_bytes(x | y);
  case OP_SHL: return y || b->bits >= op->bits ? POISON : undefined_bytes(x << b->bits & low_bits(op->bits));
  case OP_LSHR: return y || b->bits >= op->bits ? POISON : undefined_bytes(x >> b->bits);
  case OP_RESIZE:
    return undefined_bytes((op->flags & IS_SIGNED ? (uint64_t)sign_extend(x, op->bits) : x) &
                           low_bits(op->number));
  default: return UNDEFINED;
  }
}

static inline bool wraps(const Op *op, __int128_t as_signed, __uint128_t as_unsigned, unsigned bits) {
  return (op->flags & NO_SIGNED_WRAP && as_signed != sign_extend((uint64_t)as_signed, bits)) ||
         (op->flags & NO_UNSIGNED_WRAP && as_unsigned >> bits);
}

static void check_division(const Thread *thread, const Op *op, const Datum *a, const Datum *b) {
  if (!defined_bits(thread, op, b, "a divisor")) fault(thread, op, "divides by zero");
  bool is_signed = op->code == OP_SDIV || op->code == OP_SREM;
  if (is_signed && b->bits == low_bits(op->bits) && a->bits == (uint64_t)1 << (op->bits - 1))
    fault(thread, op, "overflows a division");
}

// Inlined once for each `code`, so that the switch leaves the loop over the lanes.
static inline __attribute__((always_inline)) void run_lanes(const Group *group, const Op *op, OpCode code) {
  const Datum *left = row(group->frame, op->a), *right = row(group->frame, code == OP_RESIZE ? op->a : op->b);
  Datum *to = row(group->frame, op->to);
  const unsigned bits = op->bits;
  const uint64_t mask = code == OP_OFFSET ? UINT64_MAX : low_bits(code == OP_RESIZE ? op->number : bits);
  const bool exact = op->flags & IS_EXACT;
  EACH_LANE(lane, group->lanes) {
    const Datum *a = &left[lane], *b = &right[lane];
    uint64_t x = a->bits, y = b->bits, value = 0;
    int64_t sx = sign_extend(x, bits), sy = sign_extend(y, bits);
    bool poison = false, keeps_error = false;
    uint8_t origin = !b->origin ? a->origin : !a->origin || a->origin == b->origin ? b->origin : 0;
    if (code >= OP_UDIV && code <= OP_SREM) check_division(&group->warp->threads[lane], op, a, b);
    if (code >= OP_SHL && code <= OP_ASHR) {
      poison = y >= bits;
      keeps_error = y % 16 == 0; // other shifts do not move whole floats
      y %= 64;
    }
    switch (code) {
    case OP_ADD: value = x + y, poison = wraps(op, (__int128_t)sx + sy, (__uint128_t)x + y, bits); break;
    case OP_SUB: value = x - y, poison = wraps(op, (__int128_t)sx - sy, (__uint128_t)x - y, bits); break;
    case OP_MUL: value = x * y, poison = wraps(op, (__int128_t)sx * sy, (__uint128_t)x * y, bits); break;
    case OP_UDIV: value = x / y, poison = exact && x % y; break;
    case OP_SDIV: value = sx / sy, poison = exact && sx % sy; break;
    case OP_UREM: value = x % y; break;
    case OP_SREM: value = sx % sy; break;
    case OP_SHL:
      value = x << y, poison |= wraps(op, sx * ((__int128_t)1 << y), (__uint128_t)x << y, bits);
      break;
    case OP_LSHR: value = x >> y, poison |= exact && x & low_bits(y); break;
    case OP_ASHR: value = sx >> y, poison |= exact && x & low_bits(y); break;
    case OP_AND: value = x & y, keeps_error = true; break;
    case OP_OR: value = x | y, keeps_error = true, poison = exact && x & y; break;
    case OP_XOR: value = x ^ y, keeps_error = true; break;
    case OP_COMPARE:
      value = compare_integers(op->variant, (x > y) - (x < y), (sx > sy) - (sx < sy));
      poison = exact && (sx < 0) != (sy < 0);
      break;
    case OP_RESIZE:
      value = op->flags & IS_SIGNED ? (uint64_t)sx : x;
      poison = wraps(op, sx, x, op->number) || (exact && sx < 0);
      keeps_error = true;
      break;
    default: value = x + (uint64_t)sy * op->number, origin = a->origin;
    }
    Datum result = {.bits = value & mask,
                    .origin = code == OP_COMPARE || (code == OP_SUB && b->origin) ? 0 : origin};
    if (keeps_error) result.slack = larger_error(error_of(a), error_of(b));
    // A flag may seem broken only because of the garbage in an undefined operand.
    if (a->undefined | b->undefined)
      result.undefined = undefined_result(op, a, b);
    else if (poison)
      result.undefined = POISON;
    set_datum(&to[lane], result);
  }
}

static void permute(const Group *group, const Op *op) {
  EACH_LANE(lane, group->lanes) {
    const Datum *a = &row(group->frame, op->a)[lane], *b = &row(group->frame, op->b)[lane],
                *picks = &row(group->frame, op->c)[lane];
    Datum result = {.undefined = spread(picks->undefined)};
    for (unsigned i = 0; i < 4; i++) {
      unsigned pick = picks->bits >> 4 * i & 15;
      const Datum *source = pick & 4 ? b : a;
      uint64_t byte = source->bits >> 8 * (pick & 3) & 0xff;
      result.bits |= (pick & 8 ? (byte >> 7) * 0xff : byte) << 8 * i;
      result.undefined |= (source->undefined >> (pick & 3) & 1) << i;
      result.slack = larger_error(result.slack, error_of(source));
    }
    row(group->frame, op->to)[lane] = result;
  }
}

void execute_integer(const Group *group, const Op *op) {
  if (op->bits > 64 || (op->code == OP_RESIZE && op->number > 64)) {
    execute_wide(group, op);
    return;
  }
#define CASE(code)                                                                                           \
  case code: run_lanes(group, op, code); break
  switch (op->code) {
    CASE(OP_ADD);
    CASE(OP_SUB);
    CASE(OP_MUL);
    CASE(OP_UDIV);
    CASE(OP_SDIV);
    CASE(OP_UREM);
    CASE(OP_SREM);
    CASE(OP_SHL);
    CASE(OP_LSHR);
    CASE(OP_ASHR);
    CASE(OP_AND);
    CASE(OP_OR);
    CASE(OP_XOR);
    CASE(OP_COMPARE);
    CASE(OP_RESIZE);
    CASE(OP_OFFSET);
  case OP_PERMUTE: permute(group, op); break;
  default: execute_wide(group, op);
  }
#undef CASE
}

// The leaves of a bitcast's operand and result are both runs of bits without gaps.
static Datum extract_bits(const Group *group, const Op *op, unsigned lane, int start, int bits) {
  Datum result = {0};
  for (int i = 0, at = 0; i < op->source->leaves.count && at < start + bits;
       at += op->source->leaves.at[i++].bits) {
    const Datum *source = &row(group->frame, op->a + i)[lane];
    int width = op->source->leaves.at[i].bits;
    if (at == start && width == bits) return *source;
    if (at + width <= start) continue;
    uint64_t undefined = undefined_bits(source, width);
    result.bits |=
        (at < start ? source->bits >> (start - at) : source->bits << (at - start) % 64) & low_bits(bits);
    result.undefined |= undefined_bytes(
        (at < start ? undefined >> (start - at) : undefined << (at - start) % 64) & low_bits(bits));
    result.slack = larger_error(result.slack, error_of(source));
    result.origin = source->origin;
  }
  return result;
}

void execute_repack(const Group *group, const Op *op) {
  for (int i = 0, start = 0; i < op->shape->leaves.count; start += op->shape->leaves.at[i++].bits) {
    EACH_LANE(lane, group->lanes) {
      row(group->frame, op->to + i)[lane] =
          extract_bits(group, op, lane, start, op->shape->leaves.at[i].bits);
    }
  }
}
