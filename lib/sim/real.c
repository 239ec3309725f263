// Floating-point operations, and the rounding error that each value carries.
//
// Additions track their error exactly, with its sign, so that a long sum gets no more tolerance than it
// needs. Every other operation adds a bound, since the optimiser may compute it another way.
#include "sim/machine.h"

#include <fenv.h>
#include <float.h>

static inline double value_of(LaunchType type, const Datum *datum) {
  double wide;
  memcpy(&wide, &datum->bits, sizeof wide);
  if (type != LAUNCH_F32) return type == LAUNCH_F64 ? wide : launch_decode(type, datum->bits);
  float single;
  memcpy(&single, &datum->bits, sizeof single);
  return single;
}

static inline Datum rounded(LaunchType type, double value) {
  if (type != LAUNCH_F32) return (Datum){.bits = launch_encode(type, value)};
  float single = (float)value;
  uint32_t bits;
  memcpy(&bits, &single, sizeof bits);
  return (Datum){.bits = bits};
}

static inline double least_normal(LaunchType type) {
  return type == LAUNCH_F16 ? 0x1p-14 : type == LAUNCH_F64 ? DBL_MIN : FLT_MIN;
}

// At least the gap between the neighbours of a value.
static inline double ulp(LaunchType type, double value) {
  // Twice the least normal number, so that half of the gap still fits a float.
  double magnitude = value == 0 ? 0 : fabs(value) + 2 * least_normal(type);
  return magnitude * (type == LAUNCH_F32 ? 0x1p-23 : launch_type_epsilon(type));
}

static inline Datum flushed(LaunchType type, const Datum *datum) {
  Datum result = *datum;
  double magnitude = fabs(value_of(type, datum)), least = least_normal(type);
  if (magnitude < least) result.bits &= (uint64_t)1 << (8 * launch_type_bytes(type) - 1);
  // Rounded another way, it may fall on the other side of the threshold.
  if (fabs(magnitude - least) < error_of(datum)) result.slack += (float)least;
  return result;
}

// The optimiser may keep what an f32 sum of the input flushes, or regroup it so that another part is flushed.
static inline void allow_denormal(Machine *machine, LaunchType type, Datum *total) {
  if (type != LAUNCH_F32 || machine->options.is_optimised || machine->file->no_reassociate) return;
  total->slack += FLT_MIN;
  machine->run->lenient_sums++;
}

// The slack covers the rounding of the drift itself.
static inline void set_drift(Datum *datum, double drift) {
  datum->drift = isfinite(drift) ? (float)drift : 0;
  datum->slack += fabsf(datum->drift) * 0x1p-24F;
}

static inline Datum sum(LaunchType type, const Datum *a, const Datum *b, double sign, bool is_tracked) {
  double x = value_of(type, a), y = sign * value_of(type, b), total = x + y;
  Datum result = rounded(type, total);

  result.slack = a->slack + b->slack;
  result.undefined = spread(a->undefined | b->undefined);
  double part = total - x; // Knuth's two-sum gives what the double addition lost
  double lost = is_tracked ? total - value_of(type, &result) + ((x - (total - part)) + (y - part)) : 0;
  set_drift(&result, a->drift + sign * b->drift + lost);
  return result;
}

static inline Datum extremum(LaunchType type, const Datum *a, const Datum *b, bool is_max, bool keeps_nan) {
  double x = value_of(type, a), y = value_of(type, b);
  bool is_less = x == y ? signbit(x) : x < y, takes_b = is_less == is_max;
  if (isunordered(x, y)) takes_b = keeps_nan ? isnan(y) : isnan(x);
  return (Datum){.bits = takes_b ? b->bits : a->bits,
                 .slack = larger_error(error_of(a), error_of(b)),
                 .undefined = spread(a->undefined | b->undefined)};
}

static inline Datum updated(LLVMAtomicRMWBinOp operation, LaunchType type, const Datum *old,
                            const Datum *operand) {
  switch ((int)operation) {
  case LLVMAtomicRMWBinOpFMax: return extremum(type, old, operand, true, false);
  case LLVMAtomicRMWBinOpFMin: return extremum(type, old, operand, false, false);
  case LLVMAtomicRMWBinOpFMaximum: return extremum(type, old, operand, true, true);
  case LLVMAtomicRMWBinOpFMinimum: return extremum(type, old, operand, false, true);
  default: return sum(type, old, operand, operation == LLVMAtomicRMWBinOpFSub ? -1 : 1, true);
  }
}

static inline __attribute__((always_inline)) void update_flushing(LLVMAtomicRMWBinOp operation,
                                                                  LaunchType type, const Datum *old,
                                                                  const Datum *operand, Datum *to) {
  Datum left = flushed(type, old), right = flushed(type, operand),
        result = updated(operation, type, &left, &right);
  set_datum(to, flushed(type, &result));
}

void update_real(Machine *machine, const Op *op, bool flushes, const Datum *old, const Datum *operand,
                 Datum *to) {
  if (!flushes)
    set_datum(to, updated(op->variant, op->type, old, operand));
  else if (op->type == LAUNCH_F32)
    update_flushing(op->variant, LAUNCH_F32, old, operand, to);
  else
    update_flushing(op->variant, op->type, old, operand, to);
  if (flushes) allow_denormal(machine, op->type, to);
}

// LLVM's predicates are sets of these four outcomes.
static inline bool compare_reals(unsigned predicate, double x, double y) {
  return predicate & (x == y ? 1 : x > y ? 2 : x < y ? 4 : 8);
}

// The bit of llvm.is.fpclass's mask.
static unsigned class_of(LaunchType type, const Datum *datum) {
  double x = value_of(type, datum);
  uint64_t implied_one = (uint64_t)(1 / launch_type_epsilon(type));
  if (isnan(x)) return datum->bits & implied_one / 2 ? 1 : 0;
  bool is_subnormal = (datum->bits & low_bits(8 * launch_type_bytes(type) - 1)) < implied_one;
  unsigned rank = x == 0 ? 0 : is_subnormal ? 1 : isinf(x) ? 3 : 2;
  return signbit(x) ? 5 - rank : 6 + rank;
}

static Datum to_integer(const Op *op, const Datum *a) {
  bool is_signed = op->flags & IS_SIGNED;
  double x = trunc(value_of(op->type, a)), limit = ldexp(1, op->bits - is_signed),
         least = is_signed ? -limit : 0;
  Datum result = {.undefined = spread(a->undefined)};
  if (x >= limit)
    result.bits = low_bits(op->bits - is_signed);
  else if (!isnan(x))
    result.bits = (is_signed ? (uint64_t)(int64_t)fmax(x, least) : (uint64_t)fmax(x, 0)) & low_bits(op->bits);
  if (!(op->flags & SATURATES) && !(x >= least && x < limit)) result.undefined = POISON;
  return result;
}

static Datum from_integer(const Op *op, const Datum *a) {
  int64_t as_signed = sign_extend(a->bits, op->bits);
  // Through a double, a large integer would be rounded twice.
  double value = op->flags & IS_SIGNED
                     ? (op->type == LAUNCH_F32 ? (double)(float)as_signed : (double)as_signed)
                     : (op->type == LAUNCH_F32 ? (double)(float)a->bits : (double)a->bits);
  Datum result = rounded(op->type, value);
  result.undefined = op->flags & IS_EXACT && as_signed < 0 ? POISON : spread(a->undefined);
  return result;
}

static inline double apply(const MathFunction *math, const double x[3]) {
  return math->unary    ? math->unary(x[0])
         : math->binary ? math->binary(x[0], x[1])
                        : math->ternary(x[0], x[1], x[2]);
}

static Datum call_math(const Op *op, const Datum *const operands[3]) {
  const MathFunction *math = op->math;
  double x[3] = {0}, error = 0;
  int arity = math->unary ? 1 : math->binary ? 2 : 3;
  for (int i = 0; i < arity; i++) memcpy(&x[i], &operands[i]->bits, sizeof x[i]);
  double value = apply(math, x);
  Datum result = rounded(op->type, value);
  // Each operand's error moves the result by as much as it does when tried.
  for (int i = 0; i < arity; i++) {
    result.undefined |= spread(operands[i]->undefined);
    if (error_of(operands[i]) == 0) continue;
    double centre = x[i], step = error_of(operands[i]) + fabs(centre) * 0x1p-52;
    x[i] = centre + step;
    double above = fabs(apply(math, x) - value);
    x[i] = centre - step;
    double below = fabs(apply(math, x) - value);
    // A step may leave the function's domain, and give NaN.
    error += above > below || (above > 0 && isnan(below)) ? above : below > 0 ? below : 0;
    x[i] = centre;
  }
  if (!(op->flags & ROUNDS_ON_PURPOSE) && op->variant == ROUND_NEAREST)
    error += math->ulps * ulp(op->type, value);
  result.slack = (float)error;
  return result;
}

// Inlined once for each of the common cases, so that the switches leave the loop over the lanes.
static inline __attribute__((always_inline)) void run_lanes(const Group *group, const Op *op, OpCode code,
                                                            LaunchType type) {
  const Datum *left = row(group->frame, op->a), *right = row(group->frame, op->b);
  Datum *to = row(group->frame, op->to);
  EACH_LANE(lane, group->lanes) {
    const Datum *a = &left[lane], *b = &right[lane];
    Datum result = {0};
    if (code == OP_FADD || code == OP_FSUB) {
      result = sum(type, a, b, code == OP_FSUB ? -1 : 1, !(op->flags & ROUNDS_ON_PURPOSE));
    } else if (code == OP_FCOMPARE) {
      result.bits = compare_reals(op->variant, value_of(type, a), value_of(type, b));
    } else {
      double x = value_of(type, a), y = value_of(type, b), value = code == OP_FMUL ? x * y : x / y;
      if (code == OP_FDIV && op->variant == SHORT_RANGE && fabs(y) > 0x1p126) value = x * copysign(0, y);
      double error = code == OP_FMUL ? error_of(a) * (fabs(y) + error_of(b)) + error_of(b) * fabs(x)
                                     : (error_of(a) + error_of(b) * fabs(value)) / fabs(y);
      result = rounded(type, value);
      result.slack = isfinite(value) ? (float)(error + (code == OP_FMUL ? 0.5 : 2) * ulp(type, value)) : 0;
    }
    result.undefined = spread(a->undefined | b->undefined);
    set_datum(&to[lane], result);
  }
}

// The drift makes up for the change, so that a fused sum and a rounded one stand for the same number.
static inline __attribute__((always_inline)) void fuse_lanes(const Group *group, const Op *op,
                                                             LaunchType type) {
  const Datum *a = row(group->frame, op->a), *b = row(group->frame, op->b), *c = row(group->frame, op->c);
  Datum *to = row(group->frame, op->to);
  double product_sign = op->variant & NEGATES_PRODUCT ? -1 : 1,
         addend_sign = op->variant & NEGATES_ADDEND ? -1 : 1;
  EACH_LANE(lane, group->lanes) {
    double x = product_sign * value_of(type, &a[lane]), y = value_of(type, &b[lane]),
           z = addend_sign * value_of(type, &c[lane]);
    Datum fused = rounded(type, type == LAUNCH_F32 ? fmaf((float)x, (float)y, (float)z) : fma(x, y, z));
    if (fused.bits == to[lane].bits) continue;
    if (!(op->flags & ROUNDS_ON_PURPOSE))
      set_drift(&to[lane], to[lane].drift + (value_of(type, &to[lane]) - value_of(type, &fused)));
    to[lane].bits = fused.bits;
  }
}

static void flush_lanes(const Group *group, const Op *op) {
  EACH_LANE(lane, group->lanes) {
    Datum *to = &row(group->frame, op->to)[lane];
    set_datum(to, flushed(op->type, &row(group->frame, op->a)[lane]));
    if (op->variant) allow_denormal(group->machine, op->type, to);
  }
}

static Datum convert(const Op *op, const Datum *a) {
  Datum result = {a->bits, a->drift, a->slack, spread(a->undefined), 0};
  switch (op->code) {
  case OP_FNEG:
    result.bits ^= (uint64_t)1 << (8 * launch_type_bytes(op->type) - 1);
    result.drift = -a->drift;
    return result;
  case OP_FCLASS:
    return (Datum){.bits = op->number >> class_of(op->type, a) & 1, .undefined = result.undefined};
  case OP_FROM_INTEGER: return from_integer(op, a);
  case OP_TO_INTEGER: return to_integer(op, a);
  default: {
    double value = value_of(op->variant, a);
    result.bits = rounded(op->type, value).bits;
    if (op->type != LAUNCH_F64) set_drift(&result, a->drift + (value - value_of(op->type, &result)));
    return result;
  }
  }
}

static void run_others(const Group *group, const Op *op) {
  static const int modes[] = {FE_TONEAREST, FE_DOWNWARD, FE_UPWARD, FE_TOWARDZERO};
  bool is_directed = (op->code == OP_MATH || op->code == OP_FROM_INTEGER) && op->variant != ROUND_NEAREST;
  if (is_directed) fesetround(modes[op->variant]);
  EACH_LANE(lane, group->lanes) {
    const Datum *const operands[3] = {&row(group->frame, op->a)[lane], &row(group->frame, op->b)[lane],
                                      &row(group->frame, op->c)[lane]};
    set_datum(&row(group->frame, op->to)[lane],
              op->code == OP_MATH ? call_math(op, operands) : convert(op, operands[0]));
  }
  if (is_directed) fesetround(FE_TONEAREST);
}

void execute_real(const Group *group, const Op *op) {
  bool is_single = op->type == LAUNCH_F32;
  if (is_single && op->code == OP_FADD)
    run_lanes(group, op, OP_FADD, LAUNCH_F32);
  else if (is_single && op->code == OP_FMUL)
    run_lanes(group, op, OP_FMUL, LAUNCH_F32);
  else if (is_single && op->code == OP_FUSE)
    fuse_lanes(group, op, LAUNCH_F32);
  else if (op->code == OP_FUSE)
    fuse_lanes(group, op, op->type);
  else if (op->code == OP_FLUSH)
    flush_lanes(group, op);
  else if (op->code > OP_FDIV && op->code != OP_FCOMPARE)
    run_others(group, op);
  else if (is_single)
    run_lanes(group, op, op->code, LAUNCH_F32);
  else
    run_lanes(group, op, op->code, op->type);
}
