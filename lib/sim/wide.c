// Integer operations of any supported width, computed exactly in twice the widest.
#include "sim/machine.h"

enum { LIMBS = 2 * MAX_INTEGER_BITS / 64 };

// Two's complement, least significant limb first.
typedef struct {
  uint64_t limbs[LIMBS];
} Wide;

static bool bit_of(const Wide *x, unsigned bit) { return x->limbs[bit / 64] >> bit % 64 & 1; }
static bool is_negative(const Wide *x) { return bit_of(x, 64 * LIMBS - 1); }
static bool equal(Wide x, Wide y) { return !memcmp(&x, &y, sizeof x); }
static bool is_zero(Wide x) { return equal(x, (Wide){{0}}); }

static Wide extend(Wide x, unsigned bits, bool is_signed) {
  uint64_t fill = is_signed && bit_of(&x, bits - 1) ? UINT64_MAX : 0;
  for (unsigned i = bits / 64; i < LIMBS; i++) {
    uint64_t kept = i == bits / 64 ? low_bits(bits % 64) : 0;
    x.limbs[i] = (x.limbs[i] & kept) | (fill & ~kept);
  }
  return x;
}

static Wide add(Wide x, Wide y, bool subtracts) {
  __uint128_t carry = subtracts;
  for (int i = 0; i < LIMBS; i++, carry >>= 64) {
    carry += (__uint128_t)x.limbs[i] + (subtracts ? ~y.limbs[i] : y.limbs[i]);
    x.limbs[i] = (uint64_t)carry;
  }
  return x;
}

static Wide negate_if(Wide x, bool condition) { return condition ? add((Wide){{0}}, x, true) : x; }

// For values whose difference does not overflow.
static int order(Wide x, Wide y) {
  Wide difference = add(x, y, true);
  return is_negative(&difference) ? -1 : !is_zero(difference);
}

static Wide multiply(Wide x, Wide y) {
  Wide product = {{0}};
  for (int i = 0; i < LIMBS; i++) {
    __uint128_t carry = 0;
    for (int j = 0; x.limbs[i] && i + j < LIMBS; j++, carry >>= 64) {
      carry += (__uint128_t)x.limbs[i] * y.limbs[j] + product.limbs[i + j];
      product.limbs[i + j] = (uint64_t)carry;
    }
  }
  return product;
}

// Left for a positive amount, and arithmetically right for a negative one.
static Wide shift(Wide x, int amount) {
  Wide result;
  uint64_t fill = is_negative(&x) ? UINT64_MAX : 0;
  int limbs = -amount >> 6, rest = -amount & 63;
  for (int i = 0; i < LIMBS; i++) {
    __uint128_t pair = 0;
    for (int from = i + limbs + 1; from >= i + limbs; from--)
      pair = pair << 64 | (from < 0 ? 0 : from < LIMBS ? x.limbs[from] : fill);
    result.limbs[i] = (uint64_t)(pair >> rest);
  }
  return result;
}

// Rounds towards zero.
static Wide divide(Wide x, Wide y, unsigned bits, Wide *remainder) {
  Wide dividend = negate_if(x, is_negative(&x)), divisor = negate_if(y, is_negative(&y)), quotient = {{0}},
       rest = {{0}};
  for (unsigned bit = bits; bit-- > 0;) {
    rest = add(rest, rest, false);
    rest.limbs[0] |= bit_of(&dividend, bit);
    if (order(rest, divisor) < 0) continue;
    rest = add(rest, divisor, true);
    quotient.limbs[bit / 64] |= (uint64_t)1 << bit % 64;
  }
  *remainder = negate_if(rest, is_negative(&x));
  return negate_if(quotient, is_negative(&x) != is_negative(&y));
}

// The operations that can wrap. For the others the result is `x`.
static Wide exact_result(const Op *op, Wide x, Wide y) {
  switch (op->code) {
  case OP_ADD: return add(x, y, false);
  case OP_SUB: return add(x, y, true);
  case OP_MUL: return multiply(x, y);
  case OP_SHL: return shift(x, (int)(y.limbs[0] % MAX_INTEGER_BITS));
  default: return x;
  }
}

static Wide count_or_reverse(const Op *op, const Wide *x) {
  Wide result = {{0}};
  for (unsigned i = 0; i < op->bits; i++) {
    bool is_set = bit_of(x, op->code == OP_LEADING_ZEROS ? op->bits - 1 - i : i);
    if (op->code == OP_REVERSE) {
      unsigned to = op->bits - (i / op->number + 1) * op->number + i % op->number;
      result.limbs[to / 64] |= (uint64_t)is_set << to % 64;
    } else if (op->code == OP_COUNT_ONES) {
      result.limbs[0] += is_set;
    } else if (is_set) {
      break;
    } else {
      result.limbs[0]++;
    }
  }
  return result;
}

static Wide evaluate(const Thread *thread, const Op *op, Wide x, Wide y, bool *poison) {
  unsigned bits = op->bits, result_bits = op->code == OP_RESIZE ? op->number : bits;
  bool exact = op->flags & IS_EXACT,
       is_signed = op->code == OP_SDIV || op->code == OP_SREM || op->code == OP_ASHR || op->flags & IS_SIGNED;
  Wide sx = extend(x, bits, true), sy = extend(y, bits, true), result = exact_result(op, x, y), rest;
  if (op->flags & NO_UNSIGNED_WRAP) *poison |= !equal(result, extend(result, result_bits, false));
  if (op->flags & NO_SIGNED_WRAP) {
    Wide as_signed = exact_result(op, sx, sy);
    *poison |= !equal(as_signed, extend(as_signed, result_bits, true));
  }
  if (op->code >= OP_SHL && op->code <= OP_ASHR) *poison |= order(y, (Wide){{bits}}) >= 0;
  int amount = (int)(y.limbs[0] % MAX_INTEGER_BITS);
  switch (op->code) {
  case OP_UDIV:
  case OP_SDIV:
  case OP_UREM:
  case OP_SREM:
    if (is_zero(y)) fault(thread, op, "divides by zero");
    result = divide(is_signed ? sx : x, is_signed ? sy : y, bits, &rest);
    if (!equal(result, extend(result, bits, is_signed))) fault(thread, op, "overflows a division");
    *poison |= exact && !is_zero(rest);
    return op->code == OP_UDIV || op->code == OP_SDIV ? result : rest;
  case OP_LSHR:
  case OP_ASHR:
    *poison |= exact && !is_zero(extend(x, amount, false));
    return shift(is_signed ? sx : x, -amount);
  case OP_AND:
  case OP_OR:
  case OP_XOR:
    for (int i = 0; i < LIMBS; i++) {
      uint64_t both = x.limbs[i] & y.limbs[i], either = x.limbs[i] | y.limbs[i];
      result.limbs[i] = op->code == OP_AND ? both : op->code == OP_OR ? either : either & ~both;
      *poison |= exact && both;
    }
    return result;
  case OP_COMPARE:
    *poison |= exact && is_negative(&sx) != is_negative(&sy);
    return (Wide){{compare_integers(op->variant, order(x, y), order(sx, sy))}};
  case OP_RESIZE: *poison |= exact && is_negative(&sx); return is_signed ? sx : x;
  case OP_COUNT_ONES:
  case OP_LEADING_ZEROS:
  case OP_TRAILING_ZEROS:
  case OP_REVERSE: *poison |= exact && is_zero(x); return count_or_reverse(op, &x);
  default: return result;
  }
}

// Also folds what the datums hold besides their bits into `notes`.
static Wide gather(const Group *group, Slot slot, unsigned lane, unsigned bits, Datum *notes) {
  Wide x = {{0}};
  for (unsigned i = 0; i < slots_for(bits); i++) {
    const Datum *datum = &row(group->frame, slot + i)[lane];
    x.limbs[i] = datum->bits;
    notes->undefined |= spread(datum->undefined);
    notes->slack = larger_error(notes->slack, error_of(datum));
  }
  return x;
}

void execute_wide(const Group *group, const Op *op) {
  unsigned result_bits = op->code == OP_COMPARE ? 1 : op->code == OP_RESIZE ? op->number : op->bits;
  Wide last_x, last_y, result = {{0}};
  bool poison = false, is_first = true;
  EACH_LANE(lane, group->lanes) {
    const Thread *thread = &group->warp->threads[lane];
    Datum notes = {0};
    Wide y = gather(group, op->code == OP_RESIZE ? op->a : op->b, lane, op->bits, &notes);
    if (op->code >= OP_UDIV && op->code <= OP_SREM) defined_bits(thread, op, &notes, "a divisor");
    Wide x = gather(group, op->a, lane, op->bits, &notes);
    // A guard computes the same in every lane.
    if (is_first || !equal(x, last_x) || !equal(y, last_y)) {
      poison = is_first = false;
      result = extend(evaluate(thread, op, last_x = x, last_y = y, &poison), result_bits, false);
    }
    if (poison && !notes.undefined) notes.undefined = POISON;
    if (op->code < OP_SHL || op->code == OP_COMPARE) notes.slack = 0;
    for (unsigned i = 0; i < slots_for(result_bits); i++) {
      notes.bits = result.limbs[i];
      row(group->frame, op->to + i)[lane] = notes;
    }
  }
}
