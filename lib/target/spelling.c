#include "target/spelling.h"

#include "target/assembly.h"
#include "target/nvvm.h"

#include <string.h>

static int bits_in(Type type) {
  Type element = scalar_type(type);
  int width = LLVMGetTypeKind(element) == LLVMIntegerTypeKind ? (int)LLVMGetIntTypeWidth(element)
                                                              : float_width(element);
  return width * (is_vector_type(type) ? (int)LLVMGetVectorSize(type) : 1);
}

// The type of one operand, such as <2 x half> for `.f16x2`; NULL if the opcode names none.
static Type type_of_piece(LLVMContextRef context, const PtxStatement *instruction) {
  Type real = ptx_has(instruction, "f16 f16x2")     ? LLVMHalfTypeInContext(context)
              : ptx_has(instruction, "bf16 bf16x2") ? LLVMBFloatTypeInContext(context)
              : ptx_has(instruction, "f32")         ? LLVMFloatTypeInContext(context)
              : ptx_has(instruction, "f64")         ? LLVMDoubleTypeInContext(context)
                                                    : NULL;
  if (real) return ptx_has(instruction, "f16x2 bf16x2") ? LLVMVectorType(real, 2) : real;
  static const char *const integers[] = {"b8 u8 s8", "b16 u16 s16", "b32 u32 s32", "b64 u64 s64", "b128"};
  for (int i = 0; i < COUNT_OF(integers); i++)
    if (ptx_has(instruction, integers[i])) return LLVMIntTypeInContext(context, 8U << i);
  return NULL;
}

#define HINTS "ca cg cs lu wb wt L1::* L2::*"

static bool has_only_known_modifiers(const PtxStatement *instruction) {
  for (const char *dot = strchr(instruction->opcode, '.'); dot; dot = strchr(dot + 1, '.'))
    if (!ptx_is_listed(dot + 1, (int)strcspn(dot + 1, "."),
                       "weak relaxed volatile acquire release acq_rel cta cluster gpu sys global shared "
                       "shared::cta nc cv add min max and or xor exch cas inc dec noftz v2 v4 v8 f16 f16x2 "
                       "bf16 bf16x2 f32 f64 b8 u8 s8 b16 u16 s16 b32 u32 s32 b64 u64 s64 b128 " HINTS))
      return false;
  return true;
}

static Spelled kind_of(const PtxStatement *instruction, Type piece) {
  if (ptx_is(instruction, "ld ldu st")) return ptx_is(instruction, "st") ? SPELLS_STORE : SPELLS_LOAD;
  if (ptx_has(instruction, "cas")) return SPELLS_SWAP;
  return ptx_has(instruction, "add") && float_width(scalar_type(piece)) ? SPELLS_SUM : SPELLS_OTHER_ATOMIC;
}

// An address in shared memory has 32 bits, so it may have been cut short.
static bool read_address(Value address, Spelling *spelling) {
  bool is_shared = spelling->space == SPACE_SHARED;
  if (is_shared && is_op(address, LLVMTrunc) && integer_width(address) == 32) address = operand(address, 0);
  if (is_op(address, LLVMPtrToInt) && integer_width(address) >= (is_shared ? 32 : 64))
    address = operand(address, 0);
  spelling->address = address;
  if (!is_pointer(address)) return !is_shared && integer_width(address) == 64;
  int space = (int)LLVMGetPointerAddressSpace(LLVMTypeOf(address));
  // A global address is a generic one too.
  return is_shared ? space == SPACE_SHARED : space == SPACE_GENERIC || space == SPACE_GLOBAL;
}

// NULL unless the word is an argument or a constant with the bits of a piece.
static Value read_value(Value call, const PtxWord *word, Type piece) {
  int bits = bits_in(piece);
  bool is_real = float_width(scalar_type(piece));
  if (word->kind == (is_real ? PTX_FLOAT_BITS : PTX_INTEGER) && bits <= 64 &&
      (!is_real || word->length == 2 + bits / 4))
    return LLVMConstInt(LLVMIntTypeInContext(LLVMGetTypeContext(piece), (unsigned)bits),
                        word->number & (UINT64_MAX >> (64 - bits)), false);
  Value value = argument_of(call, word);
  return value && bits_in(LLVMTypeOf(value)) == bits ? value : NULL;
}

static bool has_regular_results(Value call, const PtxStatement *instruction, int count, Type piece) {
  if (ptx_count_outputs(constraints_of(call)) != count) return false;
  Type result = LLVMTypeOf(call);
  for (int i = 0; i < count; i++) {
    const PtxWord *word = &instruction->words[i];
    if (word->kind != PTX_OPERAND || word->number != (uint64_t)i ||
        bits_in(count > 1 ? LLVMStructGetTypeAtIndex(result, (unsigned)i) : result) != bits_in(piece))
      return false;
  }
  return true;
}

// Whether a result goes to the call's outputs, or to a register that the PTX declares for it.
static bool keeps_results(Value call, const PtxStatement *instruction, int count) {
  PtxReader reader = read_assembly(call);
  PtxStatement first;
  ptx_next(&reader, &first);
  for (int i = 0; i < count; i++) {
    const PtxWord *word = &instruction->words[i];
    bool is_kept = word->kind == PTX_OPERAND || ptx_is_listed(word->text, word->length, "_");
    for (int k = 0; k < first.count && first.kind == PTX_DIRECTIVE; k++)
      is_kept |= ptx_same_word(&first.words[k], word);
    if (!is_kept) return false;
  }
  return true;
}

static void read_modifiers(const PtxStatement *instruction, Spelling *spelling) {
  spelling->space = ptx_has(instruction, "global")    ? SPACE_GLOBAL
                    : ptx_has(instruction, "shared*") ? SPACE_SHARED
                                                      : SPACE_GENERIC;
  spelling->reach = ptx_has(instruction, "sys")   ? SYSTEM_WIDE
                    : ptx_has(instruction, "cta") ? BLOCK_WIDE
                                                  : DEVICE_WIDE;
  spelling->is_ordered = ptx_has(instruction, "acquire release acq_rel");
  spelling->is_strong = spelling->is_ordered || ptx_has(instruction, "atom red relaxed volatile cv");
  spelling->is_invariant = ptx_has(instruction, "nc");
  spelling->has_hint = ptx_has(instruction, "ldu cv " HINTS);
}

// [results,] [address][, values][, a cache policy]
static bool read_instruction(Value call, const PtxStatement *instruction, Spelling *spelling) {
  if (!ptx_is(instruction, "ld ldu st atom red") || !has_only_known_modifiers(instruction)) return false;
  Type piece = type_of_piece(LLVMGetTypeContext(LLVMTypeOf(call)), instruction);
  if (!piece) return false;
  int pieces = ptx_has(instruction, "v8")   ? 8
               : ptx_has(instruction, "v4") ? 4
                                            : ptx_has(instruction, "v2") + 1;
  int elements = pieces * (is_vector_type(piece) ? 2 : 1);
  *spelling =
      (Spelling){.kind = kind_of(instruction, piece),
                 .type = elements > 1 ? LLVMVectorType(scalar_type(piece), (unsigned)elements) : piece};
  read_modifiers(instruction, spelling);
  spelling->count = spelling->kind == SPELLS_LOAD ? 0 : spelling->kind == SPELLS_SWAP ? 2 : pieces;
  int results = ptx_is(instruction, "st red") ? 0 : pieces;
  if (instruction->count != results + 1 + spelling->count + ptx_has(instruction, "L2::cache_hint") ||
      !keeps_results(call, instruction, results))
    return false;
  const PtxWord *address = &instruction->words[results];
  if (!address->is_address || !argument_of(call, address) ||
      !read_address(argument_of(call, address), spelling))
    return false;
  spelling->offset = address->offset;
  spelling->is_regular = !is_used(call) || has_regular_results(call, instruction, results, piece);
  if (spelling->kind == SPELLS_SUM)
    spelling->is_regular &= bits_in(spelling->type) <= 128 &&
                            ptx_has(instruction, "noftz") == (float_width(scalar_type(piece)) == 16);
  if (spelling->kind == SPELLS_SWAP) spelling->is_regular &= pieces == 1;
  for (int i = 0; i < spelling->count; i++) {
    spelling->values[i] = read_value(call, address + 1 + i, piece);
    spelling->is_regular &= spelling->values[i] != NULL;
  }
  return true;
}

// Such as llvm.nvvm.atomic.add.gen.f.cta.f32.p0, which is atomicAdd_block.
static bool read_intrinsic(Value call, Spelling *spelling) {
  const char *name = callee_name(call);
  bool is_load = starts_with(name, "llvm.nvvm.ldg.global.") || starts_with(name, "llvm.nvvm.ldu.global.");
  if (!is_load && !starts_with(name, "llvm.nvvm.atomic.")) return false;
  int count = (int)LLVMGetNumArgOperands(call);
  if (!count || count > 3 || !is_pointer(operand(call, 0)) || !LLVMTypeIsSized(LLVMTypeOf(call)))
    return false;
  *spelling = (Spelling){.type = LLVMTypeOf(call), .address = operand(call, 0), .is_regular = true};
  if (is_load) {
    spelling->space = SPACE_GLOBAL;
    spelling->is_invariant = true;
    spelling->has_hint = strstr(name, ".ldu.");
    return true;
  }
  spelling->kind = strstr(name, ".add.gen.f.") ? SPELLS_SUM
                   : strstr(name, ".cas.gen.") ? SPELLS_SWAP
                                               : SPELLS_OTHER_ATOMIC;
  spelling->reach = strstr(name, ".sys.") ? SYSTEM_WIDE : strstr(name, ".cta.") ? BLOCK_WIDE : DEVICE_WIDE;
  spelling->is_strong = true;
  spelling->is_regular = count == 2 + (spelling->kind == SPELLS_SWAP) &&
                         !float_width(spelling->type) == (spelling->kind != SPELLS_SUM);
  for (int i = 1; i < count; i++) {
    spelling->values[spelling->count++] = operand(call, i);
    spelling->is_regular &= LLVMTypeOf(operand(call, i)) == spelling->type && bits_in(spelling->type);
  }
  return true;
}

bool read_spelling(Value inst, Spelling *spelling) {
  if (!is_assembly(inst)) return read_intrinsic(inst, spelling);
  PtxStatement instruction;
  return read_only_instruction(inst, &instruction) && read_instruction(inst, &instruction, spelling);
}

bool read_direct_spelling(Value inst, Spelling *spelling) {
  return read_spelling(inst, spelling) && is_pointer(spelling->address) && !spelling->offset;
}
