// An interleaved pointer is a 32nd of an address, with the top bit set. So the kernel's arithmetic on it, its
// comparisons and its copies all stay as they are, and only an access translates it:
//
//   address = (pointer - pointer % granule) * 32 + lane * granule + pointer % granule
//
// That is one to one, and different lanes get different bytes. An access that is aligned to its size, and no
// larger than a granule, stays in one piece. Any other goes through a copy that is made piece by piece.
#include "stages/slabs/interleave.h"

#include "stages/slabs/runtime.h"
#include "target/costs.h"
#include "target/warp.h"

#include <stdlib.h>

enum { LANE_BITS = 5, LEAST_GRANULE = 4 };

// The granule is the widest that a loop moves, so that its accesses are whole lines.
static int choose_granule(Facts *facts, const TapeList *tapes) {
  int granule = LEAST_GRANULE;
  EACH (tape, *tapes) {
    EACH (pointer, (*tape)->pointers)
      if (LLVMTypeOf(*pointer) != LLVMTypeOf((*tape)->allocations.at[0])) return 0;
    EACH (user, (*tape)->users) {
      if (!node_of(facts, *user)) return 0;
      const Access *access = access_of(facts, *user);
      if (!access || is_free_call(*user)) continue;
      bool is_whole = access->size && access->size <= HEAP_ALIGNMENT && is_single_access(*user) &&
                      (int)LLVMGetAlignment(*user) >= access->size;
      if (LLVMIsAMemMoveInst(*user) || (is_single_access(*user) && !access->size) ||
          (!is_plain_access(access) && !is_whole))
        return 0;
      while (is_whole && granule < access->size && (access->node->loop || !is_plain_access(access)))
        granule *= 2;
    }
  }
  return granule;
}

Interleaving choose_interleaving(Facts *facts, const TapeList *tapes) {
  return (Interleaving){choose_granule(facts, tapes), tapes->count > MAX_TRANSLATED_TAPES};
}

// ---- The rewrite ----

static int pointer_operand(Value access) { return is_op(access, LLVMStore); }

static Type accessed_type(Value access) {
  return LLVMTypeOf(is_op(access, LLVMLoad) ? access : operand(access, !is_op(access, LLVMStore)));
}

Value build_interleaved_start(Builder *b, Value memory) {
  Value number = build_op_by(
      b, LLVMOr, build_op_by(b, LLVMLShr, build_as_number(b, memory, b->i64), LANE_BITS), INT64_MIN);
  return LLVMBuildIntToPtr(b->llvm, number, b->pointer, "");
}

static Value build_is_interleaved(Builder *b, Value pointer) {
  return build_compare_to(b, LLVMIntSLT, build_as_number(b, pointer, b->i64), 0);
}

// With `is_aligned`, the result is only good for a pointer that is, or that offsets make, a multiple of the
// granule.
static Value build_address(Builder *b, int granule, Value pointer, bool is_aligned) {
  Value number = build_as_number(b, pointer, b->i64);
  Value row =
      build_op_by(b, LLVMShl, is_aligned ? number : build_op_by(b, LLVMAnd, number, -granule), LANE_BITS);
  Value lane = LLVMBuildZExt(b->llvm, build_op_by(b, LLVMMul, build_lane(b), granule), b->i64, "");
  Value address = build_op(b, LLVMAdd, row, lane);
  if (!is_aligned) address = build_op(b, LLVMAdd, address, build_op_by(b, LLVMAnd, number, granule - 1));
  return build_select(b, build_is_interleaved(b, pointer),
                      LLVMBuildIntToPtr(b->llvm, address, b->pointer, ""), pointer);
}

// A pointer as the one that its chain of offsets starts at, and the sum of those.
typedef struct {
  Value root, offset;
  int64_t constant; // a record's field, which is not in `offset`
} Chain;

static Chain build_chain(Builder *b, Value pointer) {
  if (!LLVMIsAGetElementPtrInst(pointer) || LLVMGetNumOperands(pointer) != 2 ||
      !integer_width(operand(pointer, 1)))
    return (Chain){pointer, const_i64(b, 0)};
  uint64_t size = LLVMABISizeOfType(LLVMGetModuleDataLayout(b->module), LLVMGetGEPSourceElementType(pointer));
  Chain chain = build_chain(b, operand(pointer, 0));
  int64_t count = 0;
  if (size == 1 && !chain.constant && read_constant(operand(pointer, 1), &count) && count == (int32_t)count) {
    chain.constant = count;
    return chain;
  }
  Value index = LLVMBuildIntCast2(b->llvm, operand(pointer, 1), b->i64, true, "");
  chain.offset = build_op(b, LLVMAdd, chain.offset, build_op_by(b, LLVMMul, index, (int64_t)size));
  return chain;
}

static Value build_shift(Builder *b, Value pointer) {
  return build_select(b, build_is_interleaved(b, pointer), const_i32(b, LANE_BITS), const_i32(b, 0));
}

// The address of what lies so many bytes, in whole granules, after a record's start.
static Value build_field(Builder *b, Value record, Value shift, int64_t bytes) {
  if (!bytes) return record;
  // As IR, each field's product would leave the loop and hold two registers.
  Value parts[] = {build_op(b, LLVMShl, const_i32(b, 1), shift), const_i32(b, bytes), record};
  return build_assembly(b, "mad.wide.s32 $0, $1, $2, $3;", "=l,r,n,l", b->pointer, COUNT_OF(parts), parts);
}

// For whole granules the translation is linear, so a loop need only do its root, and only once.
static Value build_aligned_address(Builder *b, int granule, Value pointer) {
  Chain chain = build_chain(b, pointer);
  Value shift = build_shift(b, chain.root);
  Value record = build_offset(b, build_address(b, granule, chain.root, true),
                              build_op(b, LLVMShl, chain.offset, build_wide(b, shift)));
  return build_field(b, record, shift, chain.constant);
}

// So the narrow fields of a record share a translation for each place within a granule.
static Value build_narrow_address(Builder *b, int granule, Value pointer) {
  Chain chain = build_chain(b, pointer);
  Value first =
      build_offset(b, chain.root, build_op_by(b, LLVMAdd, chain.offset, chain.constant & (granule - 1)));
  return build_field(b, build_address(b, granule, first, false), build_shift(b, chain.root),
                     chain.constant & -granule);
}

// The warp's records of one trip lie together, and each lane asks for a 32nd of them.
void build_lookahead(Builder *b, Value pointer, int stride) {
  Value later =
      build_op_by(b, LLVMAdd, build_as_number(b, pointer, b->i64), (int64_t)LOOKAHEAD_TRIPS * stride);
  Value address = build_op(b, LLVMAdd, build_op_by(b, LLVMShl, later, LANE_BITS),
                           build_wide(b, build_op_by(b, LLVMMul, build_lane(b), abs(stride))));
  Branches is_interleaved = build_if(b, build_is_interleaved(b, pointer));
  build_prefetch(b, LLVMBuildIntToPtr(b->llvm, address, b->pointer, ""));
  build_end(b, is_interleaved);
}

// `source` is a pointer, or the byte to fill with.
static void build_moves(Builder *b, int granule, const Value *arguments, int bytes) {
  Value target = arguments[0], source = arguments[1];
  Type piece =
      bytes > WORD_BYTES ? LLVMVectorType(b->i64, 2) : LLVMIntTypeInContext(b->context, 8 * (unsigned)bytes);
  Counted loop = build_for(b, const_i64(b, 0), arguments[2], const_i64(b, bytes));
  Value addresses[2] = {0};
  for (int i = 0; i <= is_pointer(source); i++) {
    Value pointer = build_offset(b, i ? source : target, loop.index);
    addresses[i] = bytes == granule ? build_aligned_address(b, granule, pointer)
                                    : build_address(b, granule, pointer, false);
  }
  Value value = is_pointer(source) ? build_load(b, piece, addresses[1], bytes)
                : bytes > 1        ? LLVMConstNull(piece)
                                   : source;
  build_store(b, value, addresses[0], bytes);
  build_next(b, &loop);
}

static Value write_copy(Builder *b, const Value *arguments, int granule) {
  Value bits = build_op(b, LLVMOr, build_as_number(b, arguments[0], b->i64), arguments[2]);
  bits = build_op(b, LLVMOr, bits,
                  is_pointer(arguments[1]) ? build_as_number(b, arguments[1], b->i64)
                                           : build_wide(b, build_is_set(b, arguments[1])));
  Branches in_granules =
      build_if(b, build_compare_to(b, LLVMIntEQ, build_op_by(b, LLVMAnd, bits, granule - 1), 0));
  build_moves(b, granule, arguments, granule);
  build_else(b, in_granules);
  build_moves(b, granule, arguments, 1);
  build_end(b, in_granules);
  return NULL;
}

static Value write_fill(Builder *b, const Value *arguments, int granule) {
  return write_copy(b, arguments, granule);
}

static void translate_bulk(Editor *editor, int granule, Value call) {
  Builder *b = editor->b;
  Value target = build_generic(b, operand(call, 0)), length = build_wide(b, operand(call, 2));
  if (LLVMIsAMemSetInst(call))
    RUNTIME(b, fill, granule, b->nothing, target, operand(call, 1), length);
  else
    RUNTIME(b, copy, granule, b->nothing, target, build_generic(b, operand(call, 1)), length);
  replace_later(editor, call, NULL);
}

static void translate_by_copy(Builder *b, int granule, Value access, int size) {
  Value pointer = operand(access, pointer_operand(access)), variable = new_variable(b, accessed_type(access));
  LLVMSetAlignment(variable, HEAP_ALIGNMENT);
  LLVMSetOperand(access, (unsigned)pointer_operand(access), variable);
  LLVMSetAlignment(access, HEAP_ALIGNMENT);
  bool is_store = is_op(access, LLVMStore);
  if (is_store) build_before(b, LLVMGetNextInstruction(access));
  RUNTIME(b, copy, granule, b->nothing, is_store ? pointer : variable, is_store ? variable : pointer,
          const_i64(b, size));
}

void translate_use(Editor *editor, Interleaving interleaving, const Tape *tape, Value user) {
  Builder *b = editor->b;
  int granule = interleaving.granule;
  if (LLVMIsAMemIntrinsic(user) && !map_get(&editor->replacements, user))
    translate_bulk(editor, granule, user);
  if (!is_single_access(user) || !is_in_tape(tape, operand(user, pointer_operand(user)))) return;
  Value pointer = operand(user, pointer_operand(user));
  int size = (int)LLVMStoreSizeOfType(LLVMGetModuleDataLayout(b->module), accessed_type(user));
  if (size > granule || (int)LLVMGetAlignment(user) < size) {
    translate_by_copy(b, granule, user, size);
    return;
  }
  LLVMSetOperand(user, (unsigned)pointer_operand(user),
                 interleaving.is_crowded ? build_address(b, granule, pointer, size == granule)
                 : size == granule       ? build_aligned_address(b, granule, pointer)
                                         : build_narrow_address(b, granule, pointer));
  if ((int)LLVMGetAlignment(user) > granule) LLVMSetAlignment(user, (unsigned)granule);
}
