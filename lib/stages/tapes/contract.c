// The tape is one array (reuse.c) that lives no longer than a run of the two loops, and holds zeros or
// nothing when they start. Trip k of the first and its partner touch only record k, of S bytes.
// So each such pair may as well have S fresh bytes.
//
//   tape = malloc(n * S);                                     for (k = 0; k < n; k++) {
//   for (k = 0; k < n; k++) write(tape + k * S);        =>      record = malloc(S);  write(record);
//   for (k = n; k--;) read(tape + k * S);                       read(record);  free(record);
//   free(tape);                                               }
#include "stages/tapes/contract.h"

#include "index/index.h"
#include "index/induction.h"
#include "index/prove.h"
#include "stages/tapes/retire.h"
#include "stages/tapes/reuse.h"
#include "target/costs.h"

static const Loop *loop_around(const LoopPair *pair, const Node *node) {
  return loop_contains(pair->first, node)    ? pair->first
         : loop_contains(pair->second, node) ? pair->second
                                             : NULL;
}

static bool is_growth(const Reuse *reuse, Value inst) {
  EACH (growth, reuse->growths)
    if (growth->copy == inst) return true;
  return false;
}

static bool sort_users(Facts *facts, const LoopPair *pair, Contraction *c) {
  Reuse reuse = find_reuse(facts, c->tape);
  EACH (user, c->tape->users) {
    const Node *node = node_of(facts, *user);
    if (!node) return false;
    Access *access = access_of(facts, *user);
    if (!access || is_free_call(*user) || is_growth(&reuse, *user)) continue;
    if (loop_around(pair, node)) {
      Index offset = tape_offset(facts, access);
      if (!is_load_or_store(access) || !access->size) return false;
      proof_add(facts->arena, &c->proof, proved(offset.needs));
      PUSH(facts->arena, c->fields, (Field){access, offset.poly});
    } else if (is_zero_fill(*user) && node->index < pair->first->header->index) {
      c->is_zeroed = true;
    } else {
      return false;
    }
  }
  EACH (allocation, c->tape->allocations)
    if (loop_contains(pair->second, node_of(facts, *allocation))) return false;
  return reuse.takers.count == c->tape->allocations.count;
}

static bool lies_in_record(Facts *facts, const LoopPair *pair, Contraction *c, Field *field) {
  Arena *arena = facts->arena;
  const Node *node = field->access->node;
  const Poly *trip =
      loop_contains(pair->first, node) ? poly_atom(arena, counter_of(facts, pair->first)) : pair->partner;
  field->offset = poly_sub(arena, field->offset, poly_mul(arena, c->bytes, trip));
  const Poly *room = poly_plus(arena, poly_sub(arena, c->bytes, field->offset), -field->access->size);
  return room && can_expand_at(facts, field->offset, field->access->inst) &&
         proof_add(arena, &c->proof, prove(facts, context_at(facts, node), field->offset)) &&
         proof_add(arena, &c->proof, prove(facts, context_at(facts, node), room));
}

// 0 unless the record is small enough to be a variable.
static int variable_size(const Contraction *c) {
  int64_t bytes = 0;
  return poly_is_constant(c->bytes, &bytes) && bytes > 0 && bytes <= MAX_RECORD_BYTES ? (int)bytes : 0;
}

bool find_contraction(Facts *facts, const LoopPair *pair, const Tape *tape, Contraction *c) {
  *c = (Contraction){tape, .proof = proved(NULL)};
  if (tape->escapes || tape->is_held || tape->may_be_on_stack || heap_only_reason(facts, tape) ||
      !lives_within_trip(facts, tape, pair->first->parent) || !sort_users(facts, pair, c))
    return false;
  EACH (field, c->fields)
    if (loop_contains(pair->first, field->access->node) && field->offset)
      c->bytes = poly_coefficient(facts->arena, field->offset, counter_of(facts, pair->first));
  if (!can_expand_at(facts, c->bytes, terminator_of(pair->first->preheader))) return false;
  // A malloc on each trip needs the slabs, and its size may be absurd where no inner loop runs.
  if (!variable_size(c) && (c->is_zeroed || !has_slabs(facts))) return false;
  Value allocation = c->tape->allocations.at[0];
  // Nor may a thread get such a record that had no tape.
  if (!variable_size(c) && c->tape->allocations.count == 1 &&
      !dominates(node_of(facts, allocation), pair->first->latch))
    return false;
  if (!variable_size(c) && c->tape->allocations.count == 1 && calls(allocation, "malloc") &&
      available_at(facts, operand(allocation, 0), terminator_of(pair->first->preheader)))
    c->limit = operand(allocation, 0);
  EACH (field, c->fields)
    if (!lies_in_record(facts, pair, c, field)) return false;
  return true;
}

bool is_made_by_trip(Facts *facts, const LoopPair *pair, const Tape *tape, const Map *own) {
  if (tape->escapes || !tape->is_held) return false;
  EACH (pointer, tape->pointers) {
    const Node *node = node_of(facts, *pointer);
    const Loop *loop = node ? loop_around(pair, node) : NULL;
    if (!loop || (is_op(*pointer, LLVMPHI) && node == loop->header) ||
        (is_allocation(*pointer) && loop != pair->first) ||
        (is_op(*pointer, LLVMLoad) && !map_get(own, operand(*pointer, 0))))
      return false;
  }
  return true;
}

// ---- The rewrite ----

static Value new_buffer(Builder *b, int64_t bytes) {
  Value buffer = new_variable(b, LLVMArrayType2(b->i8, (uint64_t)bytes));
  LLVMSetAlignment(buffer, HEAP_ALIGNMENT);
  return buffer;
}

void build_record(Editor *editor, Contraction *c, Value top) {
  Builder *b = editor->b;
  build_before(b, top);
  Value size = expand(editor->expander, c->bytes, b->i64);
  // The tape may end within its last record. A field is no further into its record than into the tape.
  if (c->limit)
    size = CALL(b, "llvm.umin.i64", b->i64, size, LLVMBuildZExtOrBitCast(b->llvm, c->limit, b->i64, ""));
  c->record = variable_size(c) ? new_buffer(b, variable_size(c)) : CALL(b, "malloc", b->pointer, size);
  // Even where it need not be zero, so that no trip seems to hand it to the next.
  if (variable_size(c)) LLVMBuildMemSet(b->llvm, c->record, LLVMConstNull(b->i8), size, HEAP_ALIGNMENT);
  Map kept = {0};
  EACH (field, c->fields) map_mark(editor->arena, &kept, field->access->inst);
  retire_tape(editor, c->tape, &kept);
  EACH (allocation, c->tape->allocations) replace_later(editor, *allocation, new_buffer(b, 1));
}

void redirect_field(Editor *editor, const Contraction *c, const Field *field) {
  Builder *b = editor->b;
  Value inst = field->access->inst;
  build_before(b, inst);
  LLVMSetOperand(inst, is_op(inst, LLVMStore),
                 build_offset(b, c->record, expand(editor->expander, field->offset, b->i64)));
  // The old place may have been better aligned than the new.
  int64_t alignment = LLVMGetAlignment(inst);
  while (alignment > HEAP_ALIGNMENT || poly_content(c->bytes) % alignment ||
         poly_constant_term(c->bytes) % alignment)
    alignment /= 2;
  LLVMSetAlignment(inst, (unsigned)alignment);
}

void build_record_end(Builder *b, const Contraction *c) {
  if (is_allocation(c->record)) CALL(b, "free", b->nothing, c->record);
}
