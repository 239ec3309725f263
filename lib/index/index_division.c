// Reads masks, right shifts and divisions as quotients and remainders.
#include "index/index_parts.h"

// The low bits of a polynomial. Masks below 31 bits are meant to cut, so only wider ones are tested at run
// time.
static Index low_bits(Facts *facts, Value value, Index index, int bits) {
  if (bits == 0) return index_constant(facts, 0);
  if (bits > 62 || !index.poly) return index_within(facts, value, index, 0, ((int64_t)1 << 62) - 1);
  int64_t modulus = (int64_t)1 << bits;
  index = index_derived(facts, poly_wrap(facts->arena, index.poly, bits), index, NO_INDEX);
  Index whole = bits >= 31 ? index_within(facts, value, index, 0, modulus - 1) : NO_INDEX;
  if (whole.poly) {
    whole.bits = min_int(whole.bits, bits);
    return whole;
  }
  const Poly *rest =
      poly_remainder(facts->algebra, facts->arena, index.poly, poly_constant(facts->arena, modulus));
  return index_derived(facts, rest, index, NO_INDEX);
}

// x & mask, where the mask is one run of ones: the bits below the run's top, less those below its bottom.
Index read_mask(Facts *facts, Value value) {
  int64_t mask = 0;
  if (!read_constant(operand(value, 1), &mask) || !mask) return NO_INDEX;
  int bottom = __builtin_ctzll((uint64_t)mask), top = 64 - __builtin_clzll((uint64_t)mask);
  if (__builtin_popcountll((uint64_t)mask) != top - bottom) return NO_INDEX;
  // x / 32 * 8 comes as (x >> 2) & 0x3ffffff8, where the mask's top cuts nothing off.
  Value shifted = operand(value, 0);
  int64_t shift = 0;
  if (is_op(shifted, LLVMLShr) && read_constant(operand(shifted, 1), &shift) && shift > 0 &&
      shift == width_of(value) - top && bottom && shift + bottom < 63) {
    Index whole = index_of(facts, operand(shifted, 0), AS_UNSIGNED);
    const Poly *units = poly_quotient(facts->algebra, facts->arena, whole.poly,
                                      poly_constant(facts->arena, (int64_t)1 << (shift + bottom)));
    if (units)
      return index_derived(facts, poly_scale(facts->arena, units, (int64_t)1 << bottom), whole, NO_INDEX);
  }
  Index all = index_of(facts, operand(value, 0), MODULAR);
  if (mask > 0) all = low_bits(facts, value, all, top);
  if (!all.poly || !bottom) return all;
  if (bottom > 62) return NO_INDEX;
  const Poly *unit = poly_constant(facts->arena, (int64_t)1 << bottom);
  const Poly *units = poly_quotient(facts->algebra, facts->arena, all.poly, unit);
  return index_derived(facts, poly_mul(facts->arena, units, unit), all, NO_INDEX);
}

// x | 15, which LLVM makes of x / 16 * 16 + 15.
Index read_filled_bits(Facts *facts, Value value) {
  int64_t ones = 0;
  if (!read_constant(operand(value, 1), &ones) || ones < 1 || ones > INT32_MAX || (ones & (ones + 1)))
    return NO_INDEX;
  Index all = index_of(facts, operand(value, 0), MODULAR);
  if (!all.poly) return NO_INDEX;
  const Poly *units =
      poly_quotient(facts->algebra, facts->arena, all.poly, poly_constant(facts->arena, ones + 1));
  return index_derived(facts, poly_plus(facts->arena, poly_scale(facts->arena, units, ones + 1), ones), all,
                       NO_INDEX);
}

// Rounding towards zero is rounding down once the dividend is known not to be negative.
Index read_division(Facts *facts, Value value, LLVMOpcode opcode) {
  bool is_shift = opcode == LLVMLShr || opcode == LLVMAShr,
       truncates = opcode == LLVMSDiv || opcode == LLVMSRem;
  Reading reading = truncates || opcode == LLVMAShr ? AS_SIGNED : AS_UNSIGNED;
  Index dividend = NO_INDEX, divisor = is_shift ? index_power_of_two(facts, operand(value, 1))
                                                : index_of(facts, operand(value, 1), reading);
  Value shifted = operand(value, 0);
  int64_t up = 0, down = 0;
  // (x << up) >> down is how LLVM writes an extension of x's low 64 - up bits, times 2^(up - down).
  if (opcode == LLVMAShr && is_op(shifted, LLVMShl) && read_constant(operand(shifted, 1), &up) &&
      read_constant(operand(value, 1), &down) && down > 0 && down <= up && up < width_of(value) && up < 63) {
    int64_t half = (int64_t)1 << (width_of(value) - up - 1);
    Index low = index_within(facts, value, index_of(facts, operand(shifted, 0), MODULAR), -half, half - 1);
    return index_product(facts, low, index_constant(facts, (int64_t)1 << (up - down)));
  }
  if (divisor.poly) dividend = index_of(facts, shifted, reading);
  if (!dividend.poly) return NO_INDEX;
  const Context *context = context_of(facts, value);
  Proof valid = prove(facts, context, poly_plus(facts->arena, divisor.poly, -1));
  if (truncates) proof_add(facts->arena, &valid, prove(facts, context, dividend.poly));
  if (!valid.holds) return NO_INDEX;
  bool is_remainder = opcode == LLVMURem || opcode == LLVMSRem;
  const Poly *poly = (is_remainder ? poly_remainder : poly_quotient)(facts->algebra, facts->arena,
                                                                     dividend.poly, divisor.poly);
  return index_resting_on(facts, index_derived(facts, poly, dividend, divisor), valid.needs);
}

// ((n ^ sign) / d) ^ sign is floor(n / d). Rewrites write quotients so, and later stages must read them back.
Index read_floor_quotient(Facts *facts, Value value) {
  Value quotient = operand(value, 0), sign = operand(value, 1);
  int64_t shift = 0;
  if (!is_op(quotient, LLVMUDiv) || !is_op(sign, LLVMAShr) || !read_constant(operand(sign, 1), &shift) ||
      shift != width_of(value) - 1)
    return NO_INDEX;
  Value flipped = operand(quotient, 0);
  if (!is_op(flipped, LLVMXor) || operand(flipped, 0) != operand(sign, 0) || operand(flipped, 1) != sign)
    return NO_INDEX;
  Index dividend = index_of(facts, operand(sign, 0), AS_SIGNED);
  Index divisor = index_of(facts, operand(quotient, 1), AS_UNSIGNED);
  Proof valid = prove(facts, context_of(facts, value), poly_plus(facts->arena, divisor.poly, -1));
  if (!dividend.poly || !valid.holds) return NO_INDEX;
  const Poly *poly = poly_quotient(facts->algebra, facts->arena, dividend.poly, divisor.poly);
  return index_resting_on(facts, index_derived(facts, poly, dividend, divisor), valid.needs);
}
