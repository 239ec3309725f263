// Runs a counted loop several trips at a time, with each address a constant step from the last. No order
// changes. It is for the stages that follow: they find in one batch the loads to issue together, the adjacent
// accesses to combine, and the slots to sum across the warp in one go.
//
//   for (t = 0; t < n; t++) f(p + t);
//   =>  for (t = 0; t + 8 <= n; t += 8) f(p + t), ..., f(p + t + 7);  for (; t < n; t++) f(p + t);
//
// Where accesses could be vectors the first loop comes twice: once for aligned addresses, and once for any.
#include "stage/stage.h"

#include "index/index.h"
#include "index/induction.h"
#include "index/pressure.h"
#include "ir/trip.h"
#include "memory/motion.h"
#include "memory/sharing.h"
#include "stages/loops/body.h"
#include "target/costs.h"
#include "target/warp.h"

#include <stdlib.h>

// An access whose address moves by `stride` on each trip.
typedef struct {
  const Access *access;
  const Poly *stride;
  const Poly *offset; // the address, less its base and its constant
  int leader;         // the first stream with that offset
  bool is_tested;     // whether its lowest address in the first batch is aligned picks one of two batch loops
  int skew;           // bytes from the address of the stream that is tested for it; -1 if there is none
} Stream;

typedef struct {
  const Loop *loop;
  Value entry;
  const Atom *counter;
  const Poly *last;
  int trips; // in a batch; a power of two
  bool rest_comes_first;
  bool votes; // lanes may differ in alignment, and must not part over it: warp sums need them together
  bool keeps_counter; // a later loop's plan names the count at which this one ended
  LIST(Stream) streams;
} BatchPlan;

static int choose_trips(Facts *facts, const Loop *loop, const AccessList *all, const Poly *last) {
  int summed = 0, loaded = 0, unrolled = 1;
  EACH (each, *all) {
    const Access *access = *each;
    if (!is_simple_access(access) || access->space == IN_HEAP) return 1;
    unrolled = max_int(unrolled, get_number(access->inst, WAS_UNROLLED));
    int words = (access->size + 3) / 4;
    // Only slots that follow each other along the loop have one key, and so can share a sum.
    bool is_summed = access->kind == UPDATE && lanes_share(access) && along_loop(facts, access, loop).stride;
    if (is_summed) summed += words;
    // Operands for run-time keys wait in registers for the end of the batch too.
    if (access->kind == LOAD ||
        (access->kind == UPDATE && !is_summed && (lanes_share(access) || !lane_stride(facts, access))))
      loaded += words;
    // A stride known only at run time takes an address for each trip.
    const Poly *stride = poly_coefficient(facts->arena, access->address.poly, counter_of(facts, loop));
    if (poly_content(stride)) loaded += 1;
  }
  if (!all->count) return 1;
  int room = float_pressure(facts) > HIGH_PRESSURE ? MAX_BATCHED_REGISTERS / 2 : MAX_BATCHED_REGISTERS;
  int trips = summed ? MAX_SUMMED_SLOTS : BATCH_TRIPS;
  // Across branches there is nothing else to gain, but a cheap loop must not count more often than it did.
  while (!summed && loop->nodes.count > 1 && trips > unrolled) trips /= 2;
  while (trips > 1 && (trips * summed > MAX_SUMMED_SLOTS || trips * loaded > room ||
                       trips * loop_size(facts, loop) > MAX_BATCH_SIZE || trips > poly_range(last).max + 1))
    trips /= 2;
  return trips;
}

// Loads and stores whose batch is made of whole vectors.
static bool could_be_wide(Facts *facts, const Stream *stream, int trips) {
  int64_t stride = 0;
  const Access *access = stream->access;
  if (poly_is_constant(lane_stride(facts, access), &stride) && stride % VECTOR_BYTES) return false;
  if (access->kind == UPDATE || !float_width(access->type) || access->space == IN_LOCAL ||
      !poly_is_constant(stream->stride, &stride))
    return false;
  return llabs(stride) <= INT16_MAX && llabs(stride) * trips % VECTOR_BYTES == 0;
}

// Streams that are a constant apart share one test, of the lowest. It is made only if some accesses are
// adjacent.
static void choose_tests(Facts *facts, BatchPlan *plan) {
  Arena *arena = facts->arena;
  LIST(Stream *) wide = {0};
  EACH (stream, plan->streams)
    if (could_be_wide(facts, stream, plan->trips)) PUSH(arena, wide, stream);
  EACH (each, wide) {
    Stream *stream = *each;
    Stream *lowest = stream;
    int64_t skew = 0, gap = 0;
    bool has_neighbour = llabs(poly_constant_term(stream->stride)) == stream->access->size;
    EACH (next, wide) {
      Stream *other = *next;
      if (!poly_is_constant(poly_sub(arena, stream->access->address.poly, other->access->address.poly), &gap))
        continue;
      has_neighbour |= llabs(gap) == stream->access->size;
      if (gap > skew && gap <= INT16_MAX) lowest = other;
      if (lowest == other) skew = gap;
    }
    if (!has_neighbour) continue;
    lowest->is_tested = true;
    plan->votes |= !lanes_share(lowest->access) && has_warp_instructions(facts);
    stream->skew = (int)skew;
  }
}

// A loop that only loads waits for each load in turn, and ptxas unrolls none whose step it does not know. But
// one whose trips a block's threads divide among them is often too short.
static bool is_worth_a_division(Facts *facts, const Loop *loop, const AccessList *all) {
  EACH (access, *all) {
    const Poly *stride = along_loop(facts, *access, loop).stride;
    if ((*access)->kind != LOAD || (*access)->space != IN_GLOBAL || !stride ||
        (stride->count && poly_divide_exactly(facts->arena, stride, facts->algebra->registers[BLOCK_SIZE])))
      return false;
  }
  return true;
}

// A loop with no known last trip leaves its counter in later indices, so its copies must go on counting.
static void keep_counters_of(const Planner *planner, const BatchPlan *plan) {
  EACH (decision, planner->decisions) {
    BatchPlan *earlier = decision->details;
    earlier->keeps_counter |= poly_changes_in(plan->last, earlier->loop);
    EACH (stream, plan->streams)
      earlier->keeps_counter |= poly_changes_in(stream->access->address.poly, earlier->loop);
  }
}

static void try_loop(Planner *planner, const Loop *loop) {
  Facts *facts = planner->facts;
  Arena *arena = planner->arena;
  AccessList all = accesses_in(facts, loop);
  Index last = last_trip(facts, loop);
  if (!last.poly && is_worth_a_division(facts, loop, &all)) last = last_trip_by_division(facts, loop);
  BatchPlan plan = {loop, terminator_of(loop->preheader), counter_of(facts, loop), last.poly};
  if (!can_expand_at(facts, last.poly, plan.entry) ||
      (plan.trips = choose_trips(facts, loop, &all, last.poly)) == 1)
    return;
  Proof proof = proved(last.needs);
  int direction = 0;
  EACH (each, all) {
    const Poly *address = (*each)->address.poly, *stride = along_loop(facts, *each, loop).stride;
    const Poly *start = poly_sub(arena, address, poly_mul(arena, stride, poly_atom(arena, plan.counter)));
    if (poly_is_zero(stride) || !can_expand_at(facts, start, plan.entry) ||
        !can_expand_at(facts, stride, plan.entry))
      continue;
    const Poly *offset =
        poly_sub(arena, poly_without_constant(arena, address), poly_atom(arena, (*each)->base));
    if (!offset) continue;
    int leader = 0;
    while (leader < plan.streams.count && !poly_equal(plan.streams.at[leader].offset, offset)) leader++;
    PUSH(arena, plan.streams, (Stream){*each, stride, offset, leader, .skew = -1});
    proof_add(arena, &proof, proved((*each)->address.needs));
    direction += stride->terms[0].coefficient > 0 ? 1 : -1;
  }
  if (!plan.streams.count || !can_rely_on(planner, proof)) return;
  // Rows start aligned more often than they end so.
  plan.rest_comes_first = direction < 0;
  if (is_switched_on(planner->options, "vector")) choose_tests(facts, &plan);
  keep_counters_of(planner, &plan);
  decide(planner, proof, terminator_of(loop->latch), arena_copy(arena, &plan, sizeof plan),
         "ran the loop %d trips at a time", plan.trips)
      ->only_prepares = true;
}

static void plan_batch(Planner *planner) {
  EACH (loop, planner->facts->cfg.loops)
    if (planner->decisions.count < MAX_BATCHED_LOOPS && (*loop)->is_innermost && loop_is_simple(*loop) &&
        can_copy_loop(planner->facts, *loop, MAX_BATCH_SIZE / 2))
      try_loop(planner, *loop);
}

// ---- The rewrite ----

typedef struct {
  Editor *editor;
  const BatchPlan *plan;
  Carried carried;
} Batcher;

static Value expand_on_trip(const Batcher *w, const Poly *poly, Value trip, Type type) {
  Map given = {0};
  map_put(w->editor->arena, &given, w->plan->counter, trip);
  w->editor->expander->given = &given;
  Value value = expand(w->editor->expander, poly, type);
  w->editor->expander->given = NULL;
  return value;
}

static int lowest_copy(const Batcher *w, const Stream *stream) {
  return poly_constant_term(stream->stride) < 0 ? w->plan->trips - 1 : 0;
}

static void claim_alignment(const Batcher *w, const Stream *stream, int copy, Value access) {
  int64_t offset =
      (stream->skew + (copy - lowest_copy(w, stream)) * poly_constant_term(stream->stride)) | VECTOR_BYTES;
  LLVMSetAlignment(access, (unsigned)max_int((int)(offset & -offset), (int)LLVMGetAlignment(access)));
}

// A variable for each stream's offset. LLVM would make these itself, but not once a warp sum has put a loop
// inside this one.
static Value *build_offsets(const Batcher *w, Value first) {
  const BatchPlan *plan = w->plan;
  Value *offsets = NEW_ARRAY(w->editor->arena, Value, plan->streams.count);
  for (int i = 0; i < plan->streams.count; i++) {
    const Stream *stream = &plan->streams.at[i];
    offsets[i] =
        stream->leader < i
            ? offsets[stream->leader]
            : build_variable(w->editor->b, expand_on_trip(w, stream->offset, first, w->editor->b->i64));
  }
  return offsets;
}

static Value build_first_address(const Batcher *w, const Stream *stream, Value offset) {
  Builder *b = w->editor->b;
  const Access *access = stream->access;
  Value base =
      expand(w->editor->expander, poly_atom(w->editor->arena, access->base), LLVMTypeOf(access->pointer));
  return build_offset(b, build_offset(b, base, build_get(b, offset)),
                      const_i64(b, poly_constant_term(access->address.poly)));
}

// `count` batches of `trips` each, from trip `first` on.
static void build_batches(const Batcher *w, Value first, Value count, int trips, bool is_aligned) {
  Builder *b = w->editor->b;
  const BatchPlan *plan = w->plan;
  Value *addresses = NEW_ARRAY(w->editor->arena, Value, plan->streams.count),
        *offsets = build_offsets(w, first);
  Counted loop = build_for(b, const_like(count, 0), count, const_like(count, 1));
  loop.stays_rolled = true;
  for (int copy = 0; copy < trips; copy++) {
    Map copies = {0};
    for (int i = 0; i < plan->streams.count; i++)
      addresses[i] = copy ? build_offset(b, addresses[i],
                                         expand(w->editor->expander, plan->streams.at[i].stride, b->i64))
                          : build_first_address(w, &plan->streams.at[i], offsets[i]);
    carry_through_trip(w->editor->arena, b, &w->carried, &copies);
    for (int i = 0; i < plan->streams.count; i++) {
      const Stream *stream = &plan->streams.at[i];
      Value access = copy_of(&copies, stream->access->inst);
      LLVMSetOperand(access, stream->access->kind == STORE, addresses[i]);
      if (is_aligned && stream->skew >= 0) claim_alignment(w, stream, copy, access);
    }
  }
  for (int i = 0; i < plan->streams.count; i++) {
    if (plan->streams.at[i].leader != i) continue;
    Value step =
        build_op_by(b, LLVMMul, expand(w->editor->expander, plan->streams.at[i].stride, b->i64), trips);
    build_set(b, offsets[i], build_op(b, LLVMAdd, build_get(b, offsets[i]), step));
  }
  build_next(b, &loop);
}

static Value build_is_aligned(const Batcher *w, Value first) {
  Builder *b = w->editor->b;
  Value bits = NULL;
  EACH (stream, w->plan->streams) {
    if (!stream->is_tested) continue;
    Value address = expand_on_trip(w, stream->access->address.poly,
                                   build_op_by(b, LLVMAdd, first, lowest_copy(w, stream)),
                                   LLVMTypeOf(stream->access->pointer));
    // The address of an access that never runs may be poison.
    address = LLVMBuildFreeze(b->llvm, LLVMBuildPtrToInt(b->llvm, address, b->i32, ""), "");
    bits = bits ? build_op(b, LLVMOr, bits, address) : address;
  }
  if (!bits) return NULL;
  Value is_aligned = build_compare_to(b, LLVMIntEQ, build_op_by(b, LLVMAnd, bits, VECTOR_BYTES - 1), 0);
  if (!w->plan->votes) return is_aligned;
  Warp warp = build_active_warp(b);
  return build_compare(b, LLVMIntEQ, build_ballot(&warp, is_aligned), warp.mask);
}

static void apply_batch(Editor *editor, void *details) {
  const BatchPlan *plan = details;
  Builder *b = editor->b;
  build_before(b, plan->entry);
  if (plan->keeps_counter) expand(editor->expander, poly_atom(editor->arena, plan->counter), b->i64);
  Batcher w = {editor, plan, carry_start(editor->arena, b, plan->loop, &(Map){0})};
  Value total = expand(editor->expander, poly_plus(editor->arena, plan->last, 1),
                       poly_range(plan->last).max < INT32_MAX ? b->i32 : b->i64);
  Value zero = const_like(total, 0);
  // The old loop's shape said this, and later proofs need it to bound the rest.
  CALL(b, "llvm.assume", b->nothing, build_compare_to(b, LLVMIntSGT, total, 0));
  Value count = build_op_by(b, LLVMAShr, total, __builtin_ctz((unsigned)plan->trips));
  Value rest = build_op_by(b, LLVMAnd, total, plan->trips - 1), first = plan->rest_comes_first ? rest : zero;
  if (plan->rest_comes_first) {
    // Or its footprint would begin seven trips before the row does.
    CALL(b, "llvm.assume", b->nothing, build_compare(b, LLVMIntSLE, rest, total));
    build_batches(&w, zero, rest, 1, false);
  }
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

const Stage batch_stage = {
    .name = "batch",
    .purpose = "run loops several trips at a time",
    .plan = plan_batch,
    .apply = apply_batch,
    .traits = GROWS | MINOR,
    .tidy = "instsimplify",
};
