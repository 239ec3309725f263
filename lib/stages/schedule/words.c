// A tape that is declared as bytes has no alignment, so the code generator moves it one byte at a time. Where
// the guard finds the buffer aligned, adjacent pieces of any type move as whole words. They are the same
// bytes, and each piece passes only what it commutes with.
//
//   store <4 x i8> a, p, align 1;  store float b, p + 4, align 1   =>   store <2 x i32> (a, b), p, align 8
#include "stages/schedule/words.h"

#include "memory/family.h"
#include "stage/stage.h"
#include "target/costs.h"

enum { WORD = 4, MAX_PIECE = 8, MAX_DEPTH = 4 };

static bool is_part_of_float(Value value, int depth) {
  if (float_width(scalar_type(LLVMTypeOf(value)))) return !LLVMIsAConstant(value);
  if (!depth || !LLVMIsAInstruction(value)) return false;
  if (is_op(value, LLVMInsertElement)) return is_part_of_float(operand(value, 1), depth - 1);
  return (is_op(value, LLVMTrunc) || is_op(value, LLVMLShr) || is_op(value, LLVMBitCast)) &&
         is_part_of_float(operand(value, 0), depth - 1);
}

bool stores_float_as_bytes(Value inst) {
  return is_op(inst, LLVMStore) && LLVMGetAlignment(inst) == 1 &&
         is_part_of_float(operand(inst, 0), MAX_DEPTH);
}

typedef struct {
  Run run;
  int width;
} WordsPlan;

// All of its bytes belong to the value, in the order of a number's.
static bool is_piece(Facts *facts, const Access *access) {
  Type element = scalar_type(access->type);
  if (!float_width(element) && LLVMGetTypeKind(element) != LLVMIntegerTypeKind) return false;
  return access->size <= MAX_PIECE && LLVMSizeOfTypeInBits(facts->layout, element) % 8 == 0 &&
         LLVMByteOrder(facts->layout) == LLVMLittleEndian;
}

// How many members from `first` on fill just `width` bytes, if one of them moves byte by byte; else 0.
static int count_pieces(Facts *facts, const AccessList *family, int first, int width) {
  int bytes = 0, count = 0;
  bool is_bytewise = false, are_pieces = true;
  for (; bytes < width && first + count < family->count; count++) {
    const Access *member = family->at[first + count];
    if (offset_in_family(member) != offset_in_family(family->at[first]) + bytes) return 0;
    bytes += member->size;
    is_bytewise |= LLVMGetAlignment(member->inst) == 1;
    are_pieces &= is_piece(facts, member);
  }
  return bytes == width && is_bytewise && (are_pieces || count == 1) ? count : 0;
}

static bool combine(Planner *planner, Access **members, int count, int width) {
  Proof proof = is_aligned_by_test(planner->facts, members[0], width);
  WordsPlan plan = {.width = width};
  if (!gather_run(planner->facts, members, count, &proof, &plan.run) || !can_rely_on(planner, proof))
    return false;
  decide(planner, proof, NULL, arena_copy(planner->arena, &plan, sizeof plan),
         "%s %d bytes at once in place of one at a time", members[0]->kind == LOAD ? "loaded" : "stored",
         width)
      ->subjects = plan.run.members;
  return true;
}

static bool has_bytewise_access(const AccessList *all, AccessKind kind) {
  EACH (access, *all)
    if ((*access)->kind == kind && LLVMGetAlignment((*access)->inst) == 1) return true;
  return false;
}

static void plan_words(Planner *planner, AccessKind kind) {
  Facts *facts = planner->facts;
  EACH (node, facts->cfg.nodes) {
    if (!has_bytewise_access(&node_facts(facts, *node)->accesses, kind) || !may_test_alignment(facts))
      continue;
    FamilyList families = find_mixed_families(facts, *node, kind);
    EACH (family, families)
      for (int first = 0, count = 0; first < family->count; first += max_int(count, 1))
        for (int width = VECTOR_BYTES; width >= WORD; width /= 2) {
          count = count_pieces(facts, family, first, width);
          if (count && combine(planner, &family->at[first], count, width)) break;
          count = 0;
        }
  }
}

static void plan_word_loads(Planner *planner) { plan_words(planner, LOAD); }
static void plan_word_stores(Planner *planner) { plan_words(planner, STORE); }

// ---- The rewrite ----

static int size_in_memory(const Builder *b, Type type) {
  return (int)LLVMStoreSizeOfType(LLVMGetModuleDataLayout(b->module), type);
}

// Moves the bytes of an i64 up, or down if `bytes` is negative.
static Value build_shift(Builder *b, Value bits, int bytes) {
  return bytes ? build_op_by(b, bytes > 0 ? LLVMShl : LLVMLShr, bits, 8L * (bytes > 0 ? bytes : -bytes))
               : bits;
}

// A piece that is poison, such as padding, must not spoil its word.
static Value build_words(Builder *b, const WordsPlan *plan, Type type) {
  Value words = LLVMConstNull(type);
  int offset = 0;
  EACH (store, plan->run.members) {
    Value piece = LLVMBuildFreeze(b->llvm, operand(*store, 0), "");
    int size = size_in_memory(b, LLVMTypeOf(piece));
    piece = LLVMBuildBitCast(b->llvm, piece, LLVMIntTypeInContext(b->context, 8 * (unsigned)size), "");
    piece = LLVMBuildZExt(b->llvm, piece, b->i64, "");
    for (int word = offset / WORD; word * WORD < offset + size; word++) {
      Value part = LLVMBuildTrunc(b->llvm, build_shift(b, piece, offset - word * WORD), b->i32, "");
      Value old = LLVMBuildExtractElement(b->llvm, words, const_i32(b, word), "");
      words = LLVMBuildInsertElement(b->llvm, words, build_op(b, LLVMOr, old, part), const_i32(b, word), "");
    }
    offset += size;
  }
  return words;
}

static void take_pieces(Editor *editor, const WordsPlan *plan, Value words) {
  Builder *b = editor->b;
  int offset = 0;
  EACH (load, plan->run.members) {
    int size = size_in_memory(b, LLVMTypeOf(*load));
    Value piece = const_i64(b, 0);
    for (int word = offset / WORD; word * WORD < offset + size; word++) {
      Value part = LLVMBuildExtractElement(b->llvm, words, const_i32(b, word), "");
      part = build_shift(b, LLVMBuildZExt(b->llvm, part, b->i64, ""), word * WORD - offset);
      piece = build_op(b, LLVMOr, piece, part);
    }
    piece = LLVMBuildTrunc(b->llvm, piece, LLVMIntTypeInContext(b->context, 8 * (unsigned)size), "");
    replace_later(editor, *load, LLVMBuildBitCast(b->llvm, piece, LLVMTypeOf(*load), ""));
    offset += size;
  }
}

static void apply_words(Editor *editor, void *details) {
  const WordsPlan *plan = details;
  Builder *b = editor->b;
  Value place = plan->run.place;
  if (plan->run.members.count == 1) {
    LLVMSetAlignment(place, (unsigned)plan->width);
    return;
  }
  bool is_store = is_op(place, LLVMStore);
  Type type = LLVMVectorType(b->i32, (unsigned)plan->width / WORD);
  build_before(b, place);
  Value start = build_offset(b, operand(place, is_store), const_i64(b, -plan->run.place_offset));
  if (!is_store) {
    take_pieces(editor, plan, build_load(b, type, start, plan->width));
    return;
  }
  build_store(b, build_words(b, plan, type), start, plan->width);
  EACH (store, plan->run.members) replace_later(editor, *store, NULL);
}

const Stage word_loads_stage = {
    .name = "words",
    .purpose = "move a tape of bytes as whole words",
    .plan = plan_word_loads,
    .apply = apply_words,
    .traits = GROWS,
    .tidy = "instsimplify",
};

const Stage word_stores_stage = {
    .name = "words",
    .plan = plan_word_stores,
    .apply = apply_words,
    .traits = GROWS,
    .tidy = "instsimplify",
};
