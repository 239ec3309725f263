#include "analysis/index.h"

#include "analysis/cell.h"
#include "analysis/induction.h"
#include "analysis/known.h"
#include "analysis/prove.h"

// 64-bit parameters are tested against MAX_PARAMETER_BITS, which keeps the guard's arithmetic narrow.
enum { MAX_DEPTH = 150, MAX_PARAMETER_BITS = 40, ANY_BITS = 200 };

static const Index NO_INDEX = {0};

static int width_of(Value value) { return is_pointer(value) ? 64 : integer_width(value); }

static Index plain(const Poly *poly) {
  if (!poly) return NO_INDEX;
  Interval range = poly_range(poly);
  int bits = 0;
  while (bits < 120 && (range.max >= POWER_OF_TWO(bits) || -range.min >= POWER_OF_TWO(bits))) bits += 1;
  return (Index){poly, NULL, bits < 120 ? bits : ANY_BITS};
}

static Index constant(Facts *facts, int64_t number) { return plain(poly_constant(facts->arena, number)); }

static Index resting_on(Facts *facts, Index index, const Needs *needs) {
  index.needs = needs_union(facts->arena, index.needs, needs);
  return index;
}

static Index derived(Facts *facts, const Poly *poly, Index a, Index b) {
  return resting_on(facts, plain(poly), needs_union(facts->arena, a.needs, b.needs));
}

static Index sum(Facts *facts, Index a, int64_t scale, Index b) {
  const Poly *poly =
      poly_recombine(facts->algebra, facts->arena, poly_add_scaled(facts->arena, a.poly, scale, b.poly));
  return (Index){poly, needs_union(facts->arena, a.needs, b.needs),
                 min_int(max_int(a.bits, b.bits) + 1, ANY_BITS)};
}

static Index product(Facts *facts, Index a, Index b) {
  return (Index){poly_mul(facts->arena, a.poly, b.poly), needs_union(facts->arena, a.needs, b.needs),
                 min_int(a.bits + b.bits, ANY_BITS)};
}

static Index power_of_two(Facts *facts, Value exponent) {
  int64_t shift = 0;
  bool usable = read_constant(exponent, &shift) && shift >= 0 && shift < min_int(width_of(exponent), 63);
  return usable ? constant(facts, (int64_t)1 << shift) : NO_INDEX;
}

static Interval type_range(Value value) {
  if (is_pointer(value)) return (Interval){0, POWER_OF_TWO(60)};
  int width = integer_width(value);
  return width ? (Interval){-POWER_OF_TWO(width - 1), POWER_OF_TWO(width - 1) - 1} : (Interval){0, 0};
}

static Index opaque(Facts *facts, Value value) {
  ValueFacts *info = facts_of(facts, value);
  if (!info->atom) {
    Atom atom = {.kind = ATOM_VALUE,
                 // In a cycle that is no loop, nothing else would tell one trip's value from another's.
                 .varies = info->node && !facts->cfg.irreducible ? info->varies : PER_THREAD,
                 .sources = info->sources,
                 .position = info->position,
                 .value = value,
                 .type = LLVMTypeOf(value),
                 .loop = info->node ? info->node->loop : NULL,
                 .range = type_range(value),
                 .is_pointer = is_pointer(value)};
    if (integer_width(value)) {
      int64_t min = 0, max = 0;
      bridge_known_range(value, &min, &max);
      atom.range = (Interval){min, max};
    }
    info->atom = atom_fresh(facts->algebra, atom);
  }
  return plain(poly_atom(facts->arena, info->atom));
}

// Something that the launch is given: a parameter, a global's address, a member or a cell.
static Index input(Facts *facts, Value value, Atom atom) {
  atom.type = LLVMTypeOf(value);
  atom.is_pointer = is_pointer(value);
  atom.range = type_range(value);
  int64_t limit = (int64_t)1 << MAX_PARAMETER_BITS;
  if (integer_width(value) > MAX_PARAMETER_BITS) atom.range = (Interval){-limit, limit};
  Index index = plain(poly_atom(facts->arena, atom_intern(facts->algebra, atom)));
  if (index.poly && integer_width(value) > MAX_PARAMETER_BITS)
    index.needs =
        need(facts->algebra, facts->arena, IF_MODEST, index.poly, poly_constant(facts->arena, limit), NULL);
  return index;
}

// Also takes aggregates, for the sake of their members.
static Index member_of_parameter(Facts *facts, Value value) {
  if (LLVMIsAArgument(value))
    return input(facts, value, (Atom){.kind = ATOM_PARAMETER, .index = parameter_index(value)});
  if (!is_op(value, LLVMExtractValue)) return NO_INDEX;
  Index whole = member_of_parameter(facts, operand(value, 0));
  unsigned count = LLVMGetNumIndices(value);
  for (unsigned i = 0; whole.poly && i < count; i++) {
    Atom member = {.kind = ATOM_MEMBER, .index = (int)LLVMGetIndices(value)[i], .left = whole.poly};
    whole = i + 1 == count ? input(facts, value, member)
                           : plain(poly_atom(facts->arena, atom_intern(facts->algebra, member)));
  }
  return whole;
}

static const Context *context_of(Facts *facts, Value value) {
  return context_at(facts, node_of(facts, value));
}

// `index` itself, if it provably lies in [min, max] where `value` is computed.
static Index within(Facts *facts, Value value, Index index, int64_t min, int64_t max) {
  if (!index.poly) return NO_INDEX;
  Proof proof = prove_between(facts, context_of(facts, value), index.poly, min, max);
  return proof.holds ? resting_on(facts, index, proof.needs) : NO_INDEX;
}

// The low bits of a polynomial. Masks below 31 bits are meant to cut, so only wider ones are tested at run
// time.
static Index low_bits(Facts *facts, Value value, Index index, int bits) {
  if (bits == 0) return constant(facts, 0);
  if (bits > 62 || !index.poly) return NO_INDEX;
  int64_t modulus = (int64_t)1 << bits;
  index = derived(facts, poly_wrap(facts->arena, index.poly, bits), index, NO_INDEX);
  Index whole = bits >= 31 ? within(facts, value, index, 0, modulus - 1) : NO_INDEX;
  if (whole.poly) {
    whole.bits = min_int(whole.bits, bits);
    return whole;
  }
  const Poly *rest =
      poly_remainder(facts->algebra, facts->arena, index.poly, poly_constant(facts->arena, modulus));
  return derived(facts, rest, index, NO_INDEX);
}

// x & mask, where the mask is one run of ones: the bits below the run's top, less those below its bottom.
static Index masked(Facts *facts, Value value) {
  int64_t mask = 0;
  if (!read_constant(operand(value, 1), &mask) || !mask) return NO_INDEX;
  int bottom = __builtin_ctzll((uint64_t)mask), top = 64 - __builtin_clzll((uint64_t)mask);
  if (__builtin_popcountll((uint64_t)mask) != top - bottom) return NO_INDEX;
  Index all = index_of(facts, operand(value, 0), MODULAR);
  if (mask > 0) all = low_bits(facts, value, all, top);
  if (!all.poly || !bottom) return all;
  if (bottom > 62) return NO_INDEX;
  const Poly *unit = poly_constant(facts->arena, (int64_t)1 << bottom);
  const Poly *units = poly_quotient(facts->algebra, facts->arena, all.poly, unit);
  return derived(facts, poly_mul(facts->arena, units, unit), all, NO_INDEX);
}

// Rounding towards zero is rounding down once the dividend is known not to be negative.
static Index divided(Facts *facts, Value value, LLVMOpcode opcode) {
  bool is_shift = opcode == LLVMLShr || opcode == LLVMAShr,
       truncates = opcode == LLVMSDiv || opcode == LLVMSRem;
  Reading reading = truncates || opcode == LLVMAShr ? AS_SIGNED : AS_UNSIGNED;
  Index dividend = NO_INDEX, divisor = is_shift ? power_of_two(facts, operand(value, 1))
                                                : index_of(facts, operand(value, 1), reading);
  Value shifted = operand(value, 0);
  int64_t up = 0, down = 0;
  // (x << up) >> down is how LLVM writes an extension of x's low 64 - up bits, times 2^(up - down).
  if (opcode == LLVMAShr && is_op(shifted, LLVMShl) && read_constant(operand(shifted, 1), &up) &&
      read_constant(operand(value, 1), &down) && down > 0 && down <= up && up < width_of(value) && up < 63) {
    int64_t half = (int64_t)1 << (width_of(value) - up - 1);
    Index low = within(facts, value, index_of(facts, operand(shifted, 0), MODULAR), -half, half - 1);
    return product(facts, low, constant(facts, (int64_t)1 << (up - down)));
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
  return resting_on(facts, derived(facts, poly, dividend, divisor), valid.needs);
}

// ((n ^ sign) / d) ^ sign is floor(n / d). Rewrites write quotients so, and later stages must read them back.
static Index floor_quotient(Facts *facts, Value value) {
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
  return resting_on(facts, derived(facts, poly, dividend, divisor), valid.needs);
}

static Index address(Facts *facts, Value gep) {
  Index total = index_of(facts, operand(gep, 0), MODULAR);
  Type type = LLVMGetGEPSourceElementType(gep);
  for (int i = 1; i < LLVMGetNumOperands(gep) && total.poly; i++) {
    Index step = NO_INDEX;
    if (i > 1 && LLVMGetTypeKind(type) == LLVMStructTypeKind) {
      unsigned field = (unsigned)LLVMConstIntGetZExtValue(operand(gep, i));
      step = constant(facts, (int64_t)LLVMOffsetOfElement(facts->layout, type, field));
      type = LLVMStructGetTypeAtIndex(type, field);
    } else {
      if (i > 1) type = LLVMGetElementType(type);
      if (LLVMGetTypeKind(type) == LLVMScalableVectorTypeKind) return NO_INDEX;
      Index count =
          index_of(facts, operand(gep, i), integer_width(operand(gep, i)) < 64 ? AS_SIGNED : MODULAR);
      step = product(facts, count, constant(facts, (int64_t)LLVMABISizeOfType(facts->layout, type)));
    }
    int bits = base_of(total.poly) && poly_as_atom(total.poly) ? 0 : total.bits; // of the offset alone
    total = sum(facts, total, 1, step);
    total.bits = min_int(max_int(bits, step.bits) + 1, ANY_BITS);
  }
  return total;
}

static Index extreme(Facts *facts, Value call) {
  const char *name = callee_name(call);
  bool is_max = starts_with(name, "llvm.smax.") || starts_with(name, "llvm.umax.");
  if (!is_max && !starts_with(name, "llvm.smin.") && !starts_with(name, "llvm.umin.")) return NO_INDEX;
  Reading reading = starts_with(name, "llvm.s") ? AS_SIGNED : AS_UNSIGNED;
  Index a = index_of(facts, operand(call, 0), reading), b = index_of(facts, operand(call, 1), reading);
  int64_t sign = is_max ? 1 : -1;
  Arena *arena = facts->arena;
  const Poly *larger =
      poly_maximum(facts->algebra, arena, poly_scale(arena, a.poly, sign), poly_scale(arena, b.poly, sign));
  return derived(facts, poly_scale(arena, larger, sign), a, b);
}

static bool is_value_in(const Atom *atom, const void *loop) {
  return atom->kind == ATOM_VALUE && atom->loop && loop_contains(loop, atom->loop->header);
}

static bool is_multiple_of_remainder(const Poly *poly) {
  return poly && poly->count == 1 && poly->terms[0].degree == 1 &&
         poly->terms[0].factors[0]->kind == ATOM_REMAINDER;
}

// `wanted`, if on this one of a phi's two edges it equals `given`. After a remainder loop that may have been
// skipped, a counter is n - n % 8 either way.
static Index holds_on_edge(Facts *facts, Index wanted, Index given, const Node *from, const Node *to) {
  const Poly *gap = poly_sub(facts->arena, wanted.poly, given.poly);
  if (to->predecessors.count != 2 || poly_varies(wanted.poly) != FIXED || !is_multiple_of_remainder(gap) ||
      !poly_has(wanted.poly, gap->terms[0].factors[0]) || has_open_divisor(wanted.poly))
    return NO_INDEX;
  Proof proof =
      prove_equal(facts, context_from(facts, known_on_edge(facts, from, to), NULL), wanted.poly, given.poly);
  wanted.bits = max_int(wanted.bits, given.bits);
  return proof.holds ? resting_on(facts, wanted, needs_union(facts->arena, proof.needs, given.needs))
                     : NO_INDEX;
}

// A phi that is no induction variable has a polynomial only if all its inputs have the same one.
static Index merged(Facts *facts, Value phi, Reading reading) {
  const Node *node = node_of(facts, phi);
  if (node->loop && node->loop->header == node) {
    Induction induction = induction_of(facts, phi, reading);
    Index counter = plain(poly_atom(facts->arena, counter_of(facts, node->loop)));
    return sum(facts, induction.start, 1, product(facts, induction.step, counter));
  }
  if (facts->cfg.irreducible) return NO_INDEX;
  Index result = NO_INDEX;
  EACH (from, node->predecessors) {
    Value incoming = incoming_from(phi, (*from)->block);
    Index index = index_of(facts, incoming, reading);
    const Loop *left = (*from)->loop;
    if (index.poly && left && left->exit == node && last_trip(facts, left).poly) {
      Index last = last_trip(facts, left);
      index.poly = poly_replace(facts->algebra, facts->arena, index.poly, counter_of(facts, left), last.poly);
      index = resting_on(facts, index, last.needs);
    }
    // Rewrites copy loops, so nothing outside one names a value inside it.
    if (left && !loop_contains(left, node) && poly_any(index.poly, is_value_in, left)) return NO_INDEX;
    if (index.poly && result.poly && !poly_equal(result.poly, index.poly)) {
      Index both = holds_on_edge(facts, index, result, node->predecessors.at[0], node);
      index = both.poly ? both : holds_on_edge(facts, result, index, *from, node);
    }
    if (!index.poly) return NO_INDEX;
    index.bits = max_int(index.bits, result.bits);
    result = resting_on(facts, index, result.needs);
  }
  return result;
}

// The distance between two pointers into one buffer, which is how a warp sum saves its key.
static Index distance(Facts *facts, Value value) {
  Value a = operand(value, 0), b = operand(value, 1);
  if (!is_op(value, LLVMSub) || width_of(value) != 64 || !is_op(a, LLVMPtrToInt) || !is_op(b, LLVMPtrToInt) ||
      LLVMTypeOf(operand(a, 0)) != LLVMTypeOf(operand(b, 0)))
    return NO_INDEX;
  Index to = index_of(facts, operand(a, 0), MODULAR), from = index_of(facts, operand(b, 0), MODULAR);
  return base_of(to.poly) && base_of(to.poly) == base_of(from.poly) ? sum(facts, to, -1, from) : NO_INDEX;
}

// Sums and products, whose operands are read the same way as the result.
static Index arithmetic(Facts *facts, Value value, Reading reading) {
  LLVMOpcode opcode = opcode_of(value);
  if (opcode == LLVMOr && !bridge_or_is_sum(value)) return NO_INDEX;
  if (opcode != LLVMOr && reading != MODULAR && !never_wraps(value, reading)) return NO_INDEX;
  Index gap = reading == MODULAR ? distance(facts, value) : NO_INDEX;
  if (gap.poly) return gap;
  Index a = index_of(facts, operand(value, 0), reading);
  if (opcode == LLVMShl) return product(facts, a, power_of_two(facts, operand(value, 1)));
  Index b = index_of(facts, operand(value, 1), reading);
  return opcode == LLVMMul ? product(facts, a, b) : sum(facts, a, opcode == LLVMSub ? -1 : 1, b);
}

static Index describe_modular(Facts *facts, Value value) {
  int64_t number = 0;
  switch (opcode_of(value)) {
  case LLVMGetElementPtr: return address(facts, value);
  case LLVMAddrSpaceCast:
  case LLVMTrunc: return index_of(facts, operand(value, 0), MODULAR);
  case LLVMFreeze:
    return bridge_is_never_poison(operand(value, 0)) ? index_of(facts, operand(value, 0), MODULAR) : NO_INDEX;
  case LLVMSExt: return index_of(facts, operand(value, 0), AS_SIGNED);
  case LLVMZExt: return index_of(facts, operand(value, 0), LLVMGetNNeg(value) ? AS_SIGNED : AS_UNSIGNED);
  case LLVMAnd: return masked(facts, value);
  case LLVMXor:
    if (!read_constant(operand(value, 1), &number) || number != -1) return floor_quotient(facts, value);
    return sum(facts, constant(facts, -1), -1, index_of(facts, operand(value, 0), MODULAR));
  case LLVMLShr:
  case LLVMAShr:
  case LLVMUDiv:
  case LLVMSDiv:
  case LLVMURem:
  case LLVMSRem: return divided(facts, value, opcode_of(value));
  case LLVMLoad: {
    Cell cell = cell_of(facts, value);
    if (!cell.address) return NO_INDEX;
    Atom atom = {.kind = ATOM_CELL, .left = cell.address, .right = cell.readable};
    return resting_on(facts, input(facts, value, atom), cell.needs);
  }
  case LLVMCall:
    if (special_register(value) != NOT_A_REGISTER)
      return plain(facts->algebra->registers[special_register(value)]);
    return extreme(facts, value);
  default:
    if (LLVMIsAGlobalVariable(value)) return input(facts, value, (Atom){.kind = ATOM_GLOBAL, .value = value});
    return member_of_parameter(facts, value);
  }
}

// What the operation itself says of the value under that reading.
static Index describe(Facts *facts, Value value, Reading reading) {
  int64_t number = 0;
  if (read_constant(value, &number)) {
    if (reading != AS_UNSIGNED || number >= 0) return constant(facts, number);
    return width_of(value) < 64 ? constant(facts, (int64_t)LLVMConstIntGetZExtValue(value)) : NO_INDEX;
  }
  if (LLVMIsAInstruction(value) && !node_of(facts, value)) return NO_INDEX;
  switch (opcode_of(value)) {
  case LLVMAdd:
  case LLVMSub:
  case LLVMMul:
  case LLVMShl:
  case LLVMOr: return arithmetic(facts, value, reading);
  case LLVMPHI: return merged(facts, value, reading);
  default: break;
  }
  if (reading == MODULAR) return describe_modular(facts, value);
  if (is_op(value, LLVMZExt) || (is_op(value, LLVMSExt) && reading == AS_SIGNED))
    return describe_modular(facts, value);
  bool keeps_value = LLVMIsATruncInst(value) && bridge_trunc_is_exact(value, reading == AS_SIGNED);
  return keeps_value ? index_of(facts, operand(value, 0), reading) : NO_INDEX;
}

// A modular polynomial is exact where it stays within the type. Where it may not, it is wrapped explicitly.
static Index exactly(Facts *facts, Value value, Reading reading) {
  int width = width_of(value);
  Index index = index_of(facts, value, MODULAR);
  if (!index.poly) return NO_INDEX;
  const Atom *own = facts_of(facts, value)->atom;
  if (reading == AS_SIGNED && (index.bits < width || (own && poly_as_atom(index.poly) == own))) return index;
  int64_t half = (int64_t)1 << min_int(width - 1, 62);
  // The widest limits leave room for the polynomial's own constant, as in n - 1.
  int64_t min = reading == AS_SIGNED ? -half : 0,
          max = reading == AS_SIGNED || width > 62 ? half - 1 : half - 1 + half;
  Index fits = within(facts, value, index, min, max);
  if (fits.poly) return fits;
  if (width >= 63) return reading == AS_SIGNED ? opaque(facts, value) : NO_INDEX;
  Arena *arena = facts->arena;
  const Poly *wrapped = poly_remainder(facts->algebra, arena, poly_plus(arena, index.poly, -min),
                                       poly_constant(arena, 2 * half));
  return derived(facts, poly_plus(arena, wrapped, min), index, NO_INDEX);
}

static Index translate(Facts *facts, Value value, Reading reading) {
  Index index = NO_INDEX;
  if (facts->depth < MAX_DEPTH) {
    facts->depth++;
    index = describe(facts, value, reading);
    if (!index.poly && reading != MODULAR) index = exactly(facts, value, reading);
    facts->depth--;
  }
  if (!index.poly || (is_pointer(value) && !base_of(index.poly)))
    return reading == AS_UNSIGNED ? NO_INDEX : opaque(facts, value);
  if (reading != MODULAR) {
    index.bits = min_int(index.bits, width_of(value));
    return index;
  }
  const Poly *wrapped = poly_wrap(facts->arena, index.poly, width_of(value));
  return poly_equal(wrapped, index.poly) ? index : derived(facts, wrapped, index, NO_INDEX);
}

Index index_of(Facts *facts, Value value, Reading reading) {
  if (!width_of(value) || width_of(value) > 64 || (is_pointer(value) && reading != MODULAR)) return NO_INDEX;
  ValueFacts *info = facts_of(facts, value);
  if (info->readings[reading].poly || (reading == AS_UNSIGNED && info->may_be_huge))
    return info->readings[reading];
  // A promise of uniqueness is about this very value, so it stays an atom.
  bool promised = map_get(&facts->promises.unique, value);
  Index index = !promised                ? translate(facts, value, reading)
                : reading == AS_UNSIGNED ? exactly(facts, value, reading)
                                         : opaque(facts, value);
  info->readings[reading] = index;
  info->may_be_huge |= !index.poly;
  return index;
}

const Atom *base_of(const Poly *address) {
  const Atom *base = NULL;
  if (!address) return NULL;
  EACH_TERM (term, address)
    EACH_FACTOR (atom, term) {
      if (!(*atom)->is_pointer) continue;
      if (base || term->degree != 1 || term->coefficient != 1) return NULL;
      base = *atom;
    }
  return base;
}

typedef struct {
  Facts *facts;
  Value inst;
} Place;

static bool is_missing(const Atom *atom, const void *context) {
  const Place *place = context;
  if (atom->kind == ATOM_COUNTER)
    return !atom->loop->latch || !dominates(atom->loop->header, node_of(place->facts, place->inst));
  return atom->kind == ATOM_UNKNOWN ||
         (atom->kind == ATOM_VALUE && !available_at(place->facts, atom->value, place->inst));
}

bool can_expand_at(Facts *facts, const Poly *poly, Value inst) {
  return poly && !poly_any(poly, is_missing, &(Place){facts, inst});
}

bool is_polynomial(Facts *facts, Value value) {
  const Poly *poly = integer_width(value) == 1 ? NULL : index_of(facts, value, MODULAR).poly;
  return poly && !(poly_as_atom(poly) && poly_as_atom(poly) == facts_of(facts, value)->atom);
}

CaseList cases_of(Facts *facts, const Atom *atom) {
  CaseList cases = {0};
  Value value = atom->value;
  const Node *node = atom->kind == ATOM_VALUE && !atom->is_pointer ? node_of(facts, value) : NULL;
  if (!node || facts->cfg.irreducible || (is_op(value, LLVMPHI) && node->loop && node->loop->header == node))
    return cases;
  if (is_op(value, LLVMPHI)) {
    EACH (from, node->predecessors) {
      Value incoming = incoming_from(value, (*from)->block);
      // An address or a branch that used it would be undefined.
      if (LLVMIsUndef(incoming)) continue;
      PUSH(facts->arena, cases,
           (Case){index_of(facts, incoming, AS_SIGNED), known_on_edge(facts, *from, node)});
    }
  } else if (is_op(value, LLVMSelect)) {
    for (int side = 1; side <= 2; side++)
      PUSH(facts->arena, cases,
           (Case){index_of(facts, operand(value, side), AS_SIGNED),
                  known_if(facts, NULL, node, operand(value, 0), side == 1)});
  } else if (map_get(&facts->promises.unique, value)) {
    int64_t half = (int64_t)1 << min_int(width_of(value) - 1, 62);
    Index index = within(facts, value, describe(facts, value, MODULAR), -half, half - 1);
    if (index.poly) PUSH(facts->arena, cases, (Case){index, NULL});
  }
  return cases;
}
