// Values are rows of 16-bit pieces, so shifts, masks, casts and shuffles only rearrange them, and the order
// in which a compiler packs and unpacks a location does not matter. The scenario answers every comparison.
#include "stages/swaps/attempt.h"

#include <string.h>

enum { MAX_STEPS = 48, MAX_ADDRESS_DEPTH = 8, FULL_PIECE = 0xffff };

typedef struct {
  SwapRegion *region;
  Scenario scenario;
  Arena arena;
  Map values;
  Outcome outcome;
  int age;
  bool is_lost;
} Attempt;

bool same_operand(Operand a, Operand b) {
  return a.value == b.value && a.lane == b.lane && a.type == b.type && a.is_negated == b.is_negated;
}

static Bits symbol_bits(SwapRegion *region, Symbol wanted, int count) {
  const Symbol *symbol = NULL;
  EACH (each, region->symbols)
    if ((*each)->kind == wanted.kind && (*each)->age == wanted.age && (*each)->offset == wanted.offset &&
        (*each)->operation == wanted.operation && same_operand((*each)->operand, wanted.operand))
      symbol = *each;
  if (!symbol) {
    Symbol *fresh = arena_copy(region->facts->arena, &wanted, sizeof wanted);
    if (wanted.kind != UNKNOWN) PUSH(region->facts->arena, region->symbols, fresh);
    symbol = fresh;
  }
  Bits bits = {.count = count};
  for (int i = 0; i < count; i++) bits.pieces[i] = (Piece){symbol, i};
  return bits;
}

Bits content_of(SwapRegion *region, int age) {
  return symbol_bits(region, (Symbol){.kind = CONTENT, .age = age}, region->count);
}

// 0 for a type that is no row of pieces. A truth value takes one.
static int pieces_in(const SwapRegion *region, Type type) {
  Type element = scalar_type(type);
  int width = LLVMGetTypeKind(element) == LLVMIntegerTypeKind ? (int)LLVMGetIntTypeWidth(element)
                                                              : float_width(element);
  if (width == 1 && element == type) return 1;
  if (!width || width % PIECE_BITS) return 0;
  int count = size_of(region->facts, type) / PIECE_BYTES;
  return count <= MAX_PIECES ? count : 0;
}

static Bits unknown(const Attempt *t, Value value) {
  return symbol_bits(t->region, (Symbol){.kind = UNKNOWN}, pieces_in(t->region, LLVMTypeOf(value)));
}

static Bits constant_bits(const uint64_t words[2], int count) {
  Bits bits = {.count = count};
  for (int i = 0; i < count; i++)
    bits.pieces[i].at = (int)(words[i / 4] >> (i % 4 * PIECE_BITS) & FULL_PIECE);
  return bits;
}

static Bits truth(bool value) { return (Bits){1, {{NULL, value}}}; }

// Pieces beyond either end are zero.
static Bits slice(const Bits *bits, int from, int count) {
  Bits part = {.count = count};
  for (int i = 0; i < count; i++)
    if (from + i >= 0 && from + i < bits->count) part.pieces[i] = bits->pieces[from + i];
  return part;
}

static void paste(Bits *into, int at, const Bits *part) {
  for (int i = 0; i < part->count; i++) into->pieces[at + i] = part->pieces[i];
}

bool same_bits(const Bits *a, const Bits *b) {
  for (int i = 0; i < a->count; i++)
    if (a->pieces[i].symbol != b->pieces[i].symbol || a->pieces[i].at != b->pieces[i].at) return false;
  return a->count && a->count == b->count;
}

// -1 unless it is a constant that fits one piece.
static int small_constant(const Bits *bits) {
  for (int i = 0; i < bits->count; i++)
    if (bits->pieces[i].symbol || (i && bits->pieces[i].at)) return -1;
  return bits->count ? bits->pieces[0].at : -1;
}

// The bits of an integer that follow from the two lowest of the half's address. Those above its width are 0.
typedef struct {
  uint64_t ones, zeros;
} Partial;
static bool is_complete(Partial bits) { return !~(bits.ones | bits.zeros); }

static Partial from_address(const SwapRegion *region, int phase, Value value, int depth) {
  int64_t number = 0;
  int width = integer_width(value);
  if (!width || width > 64 || !depth) return (Partial){0};
  Partial in[3] = {{0}}, out = {0};
  LLVMOpcode opcode = opcode_of(value);
  for (int i = 0; opcode && opcode != LLVMPHI && i < min_int(3, LLVMGetNumOperands(value)); i++)
    in[i] = from_address(region, phase, operand(value, i), depth - 1);
  bool is_shift = is_complete(in[1]) && in[1].ones < (uint64_t)width;
  uint64_t known = (in[0].ones | in[0].zeros) & (in[1].ones | in[1].zeros), differ = in[0].ones ^ in[1].ones;
  if (read_constant(value, &number))
    out = (Partial){(uint64_t)number, ~(uint64_t)number};
  else if (opcode == LLVMPtrToInt && operand(value, 0) == region->half)
    out = (Partial){(uint64_t)phase, ~(uint64_t)phase & 3};
  else if (opcode == LLVMTrunc || opcode == LLVMZExt)
    out = in[0];
  else if (opcode == LLVMAnd)
    out = (Partial){in[0].ones & in[1].ones, in[0].zeros | in[1].zeros};
  else if (opcode == LLVMXor)
    out = (Partial){differ & known, ~differ & known};
  else if (opcode == LLVMShl && is_shift)
    out = (Partial){in[0].ones << in[1].ones, ~(~in[0].zeros << in[1].ones)};
  else if (opcode == LLVMLShr && is_shift)
    out = (Partial){in[0].ones >> in[1].ones, ~(~in[0].zeros >> in[1].ones)};
  else if (opcode == LLVMSelect && is_complete(in[0]))
    out = in[in[0].ones ? 1 : 2];
  else if (opcode == LLVMICmp && !~known && LLVMGetICmpPredicate(value) <= LLVMIntNE)
    out = !differ == (LLVMGetICmpPredicate(value) == LLVMIntEQ) ? (Partial){1, 0} : (Partial){0, 1};
  uint64_t above = width < 64 ? UINT64_MAX << width : 0;
  return (Partial){out.ones & ~above, out.zeros | above};
}

static Bits outer_bits(SwapRegion *region, int phase, Value value) {
  int count = pieces_in(region, LLVMTypeOf(value));
  while (is_op(value, LLVMBitCast)) value = operand(value, 0);
  uint64_t words[2] = {0};
  if (bridge_constant_bits(value, words)) return constant_bits(words, count);
  Partial bits = region->half ? from_address(region, phase, value, MAX_ADDRESS_DEPTH) : (Partial){0};
  if (is_complete(bits)) return constant_bits((uint64_t[]){bits.ones, 0}, count);
  return symbol_bits(region, (Symbol){.kind = OUTER, .operand.value = value}, count);
}

static bool is_outer(const Attempt *t, Value value) { return !map_get(&t->region->dependent, value); }

static Bits bits_of(Attempt *t, Value value) {
  if (is_outer(t, value)) return outer_bits(t->region, t->scenario.phase, value);
  const Bits *bits = map_get(&t->values, value);
  if (bits) return *bits;
  // A seed from before the region.
  Value load = value;
  while (is_op(load, LLVMBitCast)) load = operand(load, 0);
  const int *offset = map_get(&t->region->seeds, load);
  if (!offset) return unknown(t, value);
  Bits first = content_of(t->region, t->scenario.interruptions);
  return slice(&first, *offset, pieces_in(t->region, LLVMTypeOf(value)));
}

// The content that all the pieces are a run of; NULL if they are something else.
static const Symbol *content_in(const Bits *bits) {
  const Symbol *symbol = bits->count ? bits->pieces[0].symbol : NULL;
  for (int i = 0; i < bits->count; i++)
    if (bits->pieces[i].symbol != symbol || bits->pieces[i].at != bits->pieces[0].at + i) return NULL;
  return symbol && symbol->kind == CONTENT && bits->pieces[0].at % bits->count == 0 ? symbol : NULL;
}

Bits content_with_operand(SwapRegion *region) {
  Bits location = content_of(region, 0), value = outer_bits(region, 0, region->compared.value);
  paste(&location, region->compared_offset, &value);
  return location;
}

static Bits combine(Attempt *t, Value inst, Operation operation) {
  Bits result = unknown(t, inst);
  bool subtracts = is_op(inst, LLVMFSub);
  int side = is_outer(t, operand(inst, 1));
  Type type = scalar_type(LLVMTypeOf(inst));
  if (!is_outer(t, operand(inst, side)) || (subtracts && !side)) return result;
  Bits old = bits_of(t, operand(inst, !side));
  for (int at = 0, count = pieces_in(t->region, type); at < result.count; at += count) {
    Bits field = slice(&old, at, count);
    if (!content_in(&field)) continue;
    Symbol symbol = {COMBINATION, content_in(&field)->age, field.pieces[0].at, operation,
                     (Operand){operand(inst, side), at / count, type, subtracts}};
    field = symbol_bits(t->region, symbol, count);
    paste(&result, at, &field);
  }
  return result;
}

static bool is_strict(Relation relation) { return relation == ABOVE || relation == BELOW; }

// A predicate has a bit for each outcome that it accepts.
static Bits holds(Value test, LLVMRealPredicate outcome) {
  return truth(LLVMGetFCmpPredicate(test) & outcome);
}

static Bits compare_floats(Attempt *t, Value test) {
  SwapRegion *region = t->region;
  int side = is_outer(t, operand(test, 1));
  Value value = operand(test, side);
  Bits field = bits_of(t, operand(test, !side)), other = bits_of(t, value);
  if (!is_outer(t, value) || !float_width(LLVMTypeOf(value))) return unknown(t, test);
  if (value == region->compared.value && same_bits(&field, &other)) // read back after a swap
    return holds(test, t->scenario.relation == NEW_IS_NAN || t->scenario.relation == BOTH_ARE_NAN
                           ? LLVMRealUNO
                           : LLVMRealOEQ);
  if (!content_in(&field)) return unknown(t, test);
  region->looks_at_values = true;
  if (!region->compared.value) {
    region->compared = (Operand){.value = value, .type = LLVMTypeOf(value)};
    region->compared_offset = field.pieces[0].at;
  }
  if (value != region->compared.value || field.pieces[0].at != region->compared_offset)
    return unknown(t, test);
  Relation relation = content_in(&field)->age ? t->scenario.stale_relation : t->scenario.relation;
  if (!is_strict(relation)) return holds(test, relation == TIED ? LLVMRealOEQ : LLVMRealUNO);
  return holds(test, (relation == ABOVE) == !side ? LLVMRealOGT : LLVMRealOLT);
}

static bool are_equal(Attempt *t, const Bits *a, const Bits *b) {
  if (same_bits(a, b)) return true;
  const Symbol *left = content_in(a), *right = content_in(b);
  if (left && right && a->pieces[0].at == b->pieces[0].at) return false;
  const Bits *other = left ? b : a;
  t->region->looks_at_values = true;
  t->is_lost |= !left == !right || a->count != t->region->count;
  if (t->is_lost || (left ? left : right)->age) return false;
  if (t->region->compared.value && is_strict(t->scenario.relation)) {
    Bits replaced = content_with_operand(t->region);
    if (same_bits(other, &replaced)) return false;
  }
  t->is_lost |= t->outcome.asked.count && !same_bits(other, &t->outcome.asked);
  t->outcome.asked = *other;
  return t->scenario.is_unchanged;
}

static Bits swap(Attempt *t, Value inst) {
  if (t->age) t->outcome.location = content_of(t->region, --t->age);
  Bits seen = t->outcome.location, expected = bits_of(t, operand(inst, 1));
  seen.has_succeeded = are_equal(t, &seen, &expected);
  if (seen.has_succeeded) t->outcome.location = bits_of(t, operand(inst, 2));
  return seen;
}

static Bits mask(Attempt *t, Value inst, const Bits *left, const Bits *right) {
  Bits result = unknown(t, inst);
  LLVMOpcode opcode = opcode_of(inst);
  for (int i = 0; i < result.count; i++) {
    Piece a = left->pieces[i], b = right->pieces[i], fixed = a.symbol ? b : a, other = a.symbol ? a : b;
    if (fixed.symbol) continue;
    if (!other.symbol)
      result.pieces[i] = (Piece){NULL, opcode == LLVMAnd  ? a.at & b.at
                                       : opcode == LLVMOr ? a.at | b.at
                                                          : a.at ^ b.at};
    else if (fixed.at == (opcode == LLVMAnd ? FULL_PIECE : 0))
      result.pieces[i] = other;
    else if (!fixed.at)
      result.pieces[i] = fixed;
  }
  return result;
}

static Bits move_lanes(Attempt *t, Value inst, Bits first, const Bits *second) {
  Bits result = unknown(t, inst);
  int count = pieces_in(t->region, scalar_type(LLVMTypeOf(inst))), lanes = first.count / count;
  if (is_op(inst, LLVMShuffleVector)) {
    for (int i = 0; i < result.count / count; i++) {
      int lane = LLVMGetMaskValue(inst, (unsigned)i);
      Bits part = slice(lane < lanes ? &first : second, lane % lanes * count, count);
      if (lane >= 0) paste(&result, i * count, &part);
    }
    return result;
  }
  Bits index = bits_of(t, operand(inst, LLVMGetNumOperands(inst) - 1));
  int lane = small_constant(&index);
  if (lane < 0 || lane >= lanes) return result;
  if (is_op(inst, LLVMExtractElement)) return slice(&first, lane * count, count);
  paste(&first, lane * count, second);
  return first;
}

static Bits evaluate(Attempt *t, Value inst) {
  LLVMOpcode opcode = opcode_of(inst);
  int count = pieces_in(t->region, LLVMTypeOf(inst));
  if (opcode == LLVMAtomicCmpXchg) return swap(t, inst);
  if (!count) return unknown(t, inst);
  if (opcode == LLVMLoad) return slice(&t->outcome.location, *(int *)map_get(&t->region->seeds, inst), count);
  Bits a = bits_of(t, operand(inst, 0)), b = LLVMGetNumOperands(inst) > 1 ? bits_of(t, operand(inst, 1)) : a;
  if (!a.count) return unknown(t, inst);
  switch (opcode) {
  case LLVMExtractValue: return *LLVMGetIndices(inst) ? truth(a.has_succeeded) : a;
  case LLVMFreeze:
  case LLVMBitCast:
  case LLVMZExt:
  case LLVMTrunc:
    if (opcode >= LLVMTrunc && opcode <= LLVMZExt && integer_width(inst) < PIECE_BITS) break;
    return slice(&a, 0, count);
  case LLVMShl:
  case LLVMLShr:
    if (!integer_width(inst) || small_constant(&b) % PIECE_BITS) break;
    return slice(&a, small_constant(&b) / (opcode == LLVMShl ? -PIECE_BITS : PIECE_BITS), count);
  case LLVMAnd:
  case LLVMOr:
  case LLVMXor: return mask(t, inst, &a, &b);
  case LLVMSelect:
    if (small_constant(&a) < 0) break;
    return small_constant(&a) ? b : bits_of(t, operand(inst, 2));
  case LLVMExtractElement:
  case LLVMInsertElement:
  case LLVMShuffleVector: return move_lanes(t, inst, a, &b);
  case LLVMICmp:
    if (LLVMGetICmpPredicate(inst) > LLVMIntNE) break;
    return truth(are_equal(t, &a, &b) == (LLVMGetICmpPredicate(inst) == LLVMIntEQ));
  case LLVMFCmp: return compare_floats(t, inst);
  case LLVMFAdd:
  case LLVMFSub: return combine(t, inst, SUM);
  default:
    if (starts_with(callee_name(inst), "llvm.maxnum.") || calls(inst, "__nv_fmaxf") ||
        calls(inst, "__nv_fmax"))
      return combine(t, inst, MAXNUM);
    if (starts_with(callee_name(inst), "llvm.minnum.") || calls(inst, "__nv_fminf") ||
        calls(inst, "__nv_fmin"))
      return combine(t, inst, MINNUM);
    if (starts_with(callee_name(inst), "__nv_") && (strstr(callee_name(inst), "_as_")) && a.count == count)
      return a;
  }
  return unknown(t, inst);
}

static void run_block(Attempt *t, Block block, Block from) {
  LIST(Bits) incoming = {0};
  if (from)
    EACH_PHI (phi, block) PUSH(&t->arena, incoming, bits_of(t, incoming_from(phi, from)));
  int phis = 0;
  EACH_INST (inst, block) {
    if (is_outer(t, inst) || LLVMIsATerminatorInst(inst)) continue;
    Bits bits = phis < incoming.count ? incoming.at[phis++] : evaluate(t, inst);
    map_put(&t->arena, &t->values, inst, arena_copy(&t->arena, &bits, sizeof bits));
  }
}

// NULL if the branch depends on something unknown.
static Block next_block(Attempt *t, Block block) {
  Value branch = LLVMGetBasicBlockTerminator(block);
  if (!is_conditional_branch(branch)) return LLVMGetSuccessor(branch, 0);
  Bits condition = bits_of(t, LLVMGetCondition(branch));
  return small_constant(&condition) < 0 ? NULL : LLVMGetSuccessor(branch, !small_constant(&condition));
}

bool run_attempt(SwapRegion *region, Scenario scenario, Outcome *outcome) {
  Attempt t = {.region = region, .scenario = scenario, .age = scenario.interruptions};
  t.outcome.location = content_of(region, t.age);
  Block block = region->first->block, from = NULL;
  for (int step = 0; step < MAX_STEPS && block && block != region->exit->block && !t.is_lost; step++) {
    run_block(&t, block, from);
    from = block;
    block = next_block(&t, block);
  }
  arena_release(&t.arena);
  *outcome = t.outcome;
  return block == region->exit->block && !t.is_lost && !t.age;
}
