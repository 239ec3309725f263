//   for (t = 0; t < n; t++) f(p + t);
//   =>  for (t = 0; t + 8 <= n; t += 8) f(p + t), ..., f(p + t + 7);  for (; t < n; t++) f(p + t);
//
// Where accesses could be vectors the first loop comes twice: once for aligned addresses, and once for any.
#include "ir/trip.h"
#include "plan/costs.h"
#include "plan/loops.h"
#include "rewrite/rewrites.h"

typedef struct {
  Editor *editor;
  const BatchPlan *plan;
  Carried carried;
} Batcher;

static Value address_on_trip(const Batcher *w, const Stream *stream, Value trip) {
  Map given = {0};
  map_put(w->editor->arena, &given, w->plan->counter, trip);
  w->editor->expander->given = &given;
  Value address =
      expand(w->editor->expander, stream->access->address.poly, LLVMTypeOf(stream->access->pointer));
  w->editor->expander->given = NULL;
  return address;
}

static int lowest_copy(const Batcher *w, const Stream *stream) {
  return poly_constant_term(stream->stride) < 0 ? w->plan->trips - 1 : 0;
}

static void claim_alignment(const Batcher *w, const Stream *stream, int copy, Value access) {
  int64_t offset =
      (stream->skew + (copy - lowest_copy(w, stream)) * poly_constant_term(stream->stride)) | VECTOR_BYTES;
  LLVMSetAlignment(access, (unsigned)max_int((int)(offset & -offset), (int)LLVMGetAlignment(access)));
}

// `count` batches of `trips` each, from trip `first` on.
static void build_batches(const Batcher *w, Value first, Value count, int trips, bool is_aligned) {
  Builder *b = w->editor->b;
  const BatchPlan *plan = w->plan;
  Value *addresses = NEW_ARRAY(w->editor->arena, Value, plan->streams.count);
  Counted loop = build_for(b, const_i64(b, 0), count, const_i64(b, 1));
  Value trip = build_op(b, LLVMAdd, first, build_op_by(b, LLVMMul, loop.index, trips));
  for (int copy = 0; copy < trips; copy++) {
    Map copies = {0};
    for (int i = 0; i < plan->streams.count; i++)
      addresses[i] = copy ? build_offset(b, addresses[i],
                                         expand(w->editor->expander, plan->streams.at[i].stride, b->i64))
                          : address_on_trip(w, &plan->streams.at[i], trip);
    carry_through_trip(w->editor->arena, b, &w->carried, &copies);
    for (int i = 0; i < plan->streams.count; i++) {
      const Stream *stream = &plan->streams.at[i];
      Value access = copy_of(&copies, stream->access->inst);
      LLVMSetOperand(access, stream->access->kind == STORE, addresses[i]);
      if (is_aligned && stream->skew >= 0) claim_alignment(w, stream, copy, access);
    }
  }
  build_next(b, &loop);
}

static Value build_is_aligned(const Batcher *w, Value first) {
  Builder *b = w->editor->b;
  Value bits = NULL;
  EACH (stream, w->plan->streams) {
    if (!stream->is_tested) continue;
    Value address = address_on_trip(w, stream, build_op_by(b, LLVMAdd, first, lowest_copy(w, stream)));
    // The address of an access that never runs may be poison.
    address = LLVMBuildFreeze(b->llvm, LLVMBuildPtrToInt(b->llvm, address, b->i32, ""), "");
    bits = bits ? build_op(b, LLVMOr, bits, address) : address;
  }
  return bits ? build_compare_to(b, LLVMIntEQ, build_op_by(b, LLVMAnd, bits, VECTOR_BYTES - 1), 0) : NULL;
}

void apply_batch(Editor *editor, void *details) {
  const BatchPlan *plan = details;
  Builder *b = editor->b;
  build_before(b, plan->entry);
  Batcher w = {editor, plan, carry_start(editor->arena, b, plan->loop, &(Map){0})};
  Value total = expand(editor->expander, poly_plus(editor->arena, plan->last, 1), b->i64),
        zero = const_i64(b, 0);
  // The old loop's shape said this, and later proofs need it to bound the rest.
  CALL(b, "llvm.assume", b->nothing, build_compare_to(b, LLVMIntSGT, total, 0));
  Value count = build_op_by(b, LLVMAShr, total, __builtin_ctz((unsigned)plan->trips));
  Value rest = build_op_by(b, LLVMAnd, total, plan->trips - 1), first = plan->rest_comes_first ? rest : zero;
  if (plan->rest_comes_first) build_batches(&w, zero, rest, 1, false);
  Value is_aligned = build_is_aligned(&w, first);
  Branches versions = is_aligned ? build_if(b, is_aligned) : (Branches){0};
  if (is_aligned) {
    build_batches(&w, first, count, plan->trips, true);
    build_else(b, versions);
  }
  build_batches(&w, first, count, plan->trips, false);
  if (is_aligned) build_end(b, versions);
  if (!plan->rest_comes_first) build_batches(&w, build_op_by(b, LLVMMul, count, plan->trips), rest, 1, false);
  carry_into_loop(b, &w.carried, plan->entry, LLVMConstNull(b->i1));
}
