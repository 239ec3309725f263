// Keeps only one stretch of a loop's records, on the stack, and computes each earlier stretch again from a
// saved state when the reverse pass gets to it.
//
// 1. The tapes hold one record a trip, and are read only after the loop (record.c).
// 2. A record follows from the state that its trip began with, from values that the loop does not change, and
//    from loads (slice.c). No write of the kernel reaches those loads, unless to fill a tile beforehand.
// 3. A replay rounds as the loop does (pin.c). So it takes the same branches, loads the same addresses, and
//    writes the same bits.
//
// Before each visit the window is made to hold all the records that it may read, so no proof rests on the
// order of the visits.
//
//   tape = malloc(8 * n);                        for (k = 0; k < n; k++) {
//   for (k = 0; k < n; k++) {                      if (k % N == 0) saved[k / N] = s;
//     tape[k] = s;  s = f(s);                      window[k % N] = s;  s = f(s);
//   }                                       =>   }
//   for (k = n; k--;) use(tape[k]);              for (k = n; k--;) {
//   free(tape);                                    if (k < low) low = k / N * N, replay from saved[k / N];
//                                                  use(window[k - low]);
//                                                }
#include "stage/stage.h"

#include "index/induction.h"
#include "stage/advice.h"
#include "stages/replay/saved.h"
#include "stages/tapes/retire.h"
#include "stages/tapes/room.h"
#include "stages/tapes/source.h"
#include "target/costs.h"

typedef struct {
  Recording recording;
  Slice slice;
  const Atom *counter;
  int record_bytes, span;
  int bits, busy_bits; // of a stretch's trips; the second in a launch that fills the GPU
  int slots;           // 0 if the loop has no state
  int bytes;           // of stack
} CheckpointPlan;

static int window_bytes(const CheckpointPlan *plan, const Column *column) {
  int bytes = column->first + ((1 << plan->bits) + plan->span) * column->stride;
  return (bytes + HEAP_ALIGNMENT - 1) / HEAP_ALIGNMENT * HEAP_ALIGNMENT;
}

static int all_windows_bytes(const CheckpointPlan *plan) {
  int bytes = 0;
  EACH (column, plan->recording.columns) bytes += window_bytes(plan, *column);
  return bytes;
}

// The longest stretch that leaves room for enough checkpoints.
static bool share_stack(Facts *facts, CheckpointPlan *plan, int budget) {
  EACH (column, plan->recording.columns) plan->record_bytes += (*column)->stride;
  EACH (visit, plan->recording.visits) plan->span = max_int(plan->span, visit->span);
  int slot = plan->slice.state.count ? slot_bytes(facts->layout, &plan->slice) : 0;
  plan->bits = MAX_STRETCH_BITS;
  while (plan->bits >= LEAST_STRETCH_BITS && all_windows_bytes(plan) + LEAST_CHECKPOINTS * slot > budget)
    plan->bits--;
  if (plan->bits < LEAST_STRETCH_BITS || plan->span > 1 << plan->bits) return false;
  if (slot) plan->slots = min_int(MAX_CHECKPOINTS, (budget - all_windows_bytes(plan)) / slot);
  plan->bytes = all_windows_bytes(plan) + plan->slots * slot;
  plan->busy_bits = plan->bits;
  while (plan->slice.cost <= CHEAP_REPLAY_PER_BYTE * plan->record_bytes &&
         plan->busy_bits > LEAST_BUSY_STRETCH_BITS &&
         plan->record_bytes << plan->busy_bits > BUSY_WINDOW_BYTES && 2 * plan->span < 1 << plan->busy_bits)
    plan->busy_bits--;
  return true;
}

static bool fits_on_stack(const CheckpointPlan *plan, int budget) {
  int64_t bytes = 0;
  EACH (column, plan->recording.columns) {
    int size = constant_size((*column)->tape, budget);
    bytes += size ? size : budget + 1;
  }
  return bytes <= budget;
}

static Proof plan_loop(Planner *planner, CheckpointPlan *plan, int budget) {
  Facts *facts = planner->facts;
  const char *obstacle = find_visits(facts, &plan->recording);
  if (!obstacle) obstacle = find_slice(facts, &plan->recording, &plan->slice);
  if (obstacle) return unproved(obstacle);
  if (!share_stack(facts, plan, budget))
    return unproved("its records and the loop's state are too large for the stack; raise tape-stack=BYTES");
  if (plan->slice.cost > MAX_REPLAY_COST + MAX_REPLAY_COST_PER_BYTE * plan->record_bytes)
    return unproved("its values cost more to compute than to save");
  Proof proof = plan->recording.proof;
  EACH (source, plan->slice.sources)
    if (!proof_add(facts->arena, &proof, stays_as_loaded(facts, *source))) return proof;
  if (!can_rely_on(planner, proof))
    return unproved(
        arena_format(facts->arena, "that needs a run-time test%s", how_to_do_without_tests(planner)));
  plan->counter = counter_of(facts, plan->recording.loop);
  return proof;
}

static void refuse_tape(Planner *planner, const Tape *tape, const char *obstacle) {
  refuse(planner, tape->allocations.at[0], "no-checkpoints", "a tape is not replayed from checkpoints: %s",
         obstacle);
}

typedef LIST(CheckpointPlan *) PlanList;

// Returns whether some tape belongs to none.
static bool sort_by_loop(Planner *planner, PlanList *plans) {
  Facts *facts = planner->facts;
  TapeList tapes = find_tapes(facts);
  Map by_loop = {0};
  bool has_others = false;
  EACH (tape, tapes) {
    if ((*tape)->escapes || is_rare(*tape)) continue;
    const Loop *loop = (*tape)->is_held ? NULL : recording_loop(facts, *tape);
    has_others |= !loop;
    if (!loop) continue;
    if (!map_get(&by_loop, loop)) {
      PUSH(planner->arena, *plans, DETAILS(planner, CheckpointPlan, {loop, .proof = proved(NULL)}));
      map_put(planner->arena, &by_loop, loop, plans->at[plans->count - 1]);
    }
    const char *obstacle = add_column(facts, &((CheckpointPlan *)map_get(&by_loop, loop))->recording, *tape);
    if (obstacle) refuse_tape(planner, *tape, obstacle);
    has_others |= obstacle != NULL;
  }
  return has_others;
}

static void decide_loop(Planner *planner, CheckpointPlan *plan, Proof proof) {
  int shared = plan->bytes - all_windows_bytes(plan);
  const char *source =
      !shared ? "" : arena_format(planner->arena, ", from its loop's %d bytes of checkpoints", shared);
  EACH (column, plan->recording.columns)
    decide(
        planner, proof, (*column)->tape->allocations.at[0],
        column == plan->recording.columns.at ? plan : NULL,
        "a tape of %d bytes a trip takes %d bytes of stack and no heap: it is replayed %d trips at a time%s",
        (*column)->stride, window_bytes(plan, *column), 1 << plan->bits, source)
        ->is_separate = true;
}

// One loop a round, since one may lie within another.
static void plan_checkpoints(Planner *planner) {
  PlanList plans = {0};
  bool has_others = sort_by_loop(planner, &plans);
  int sharers = has_others;
  EACH (plan, plans) sharers += (*plan)->recording.columns.count > 0;
  EACH (each, plans) {
    CheckpointPlan *plan = *each;
    if (!plan->recording.columns.count) continue;
    int budget = stack_left_for_tapes(planner->facts->function, planner->options->tape_stack_bytes) / sharers;
    if (fits_on_stack(plan, budget)) continue;
    Proof proof = plan_loop(planner, plan, budget);
    if (proof.holds) {
      decide_loop(planner, plan, proof);
      planner->refusals.count = 0;
      return;
    }
    EACH (column, plan->recording.columns) refuse_tape(planner, (*column)->tape, proof.obstacle);
  }
}

// ---- The rewrite ----

// The window holds the records of `count` trips from `low` on, and the prefix if that is 0.
typedef struct {
  Editor *editor;
  const CheckpointPlan *plan;
  Replay replay;
  Saved saved;
  Value bits, trips;       // of a stretch, in i32
  Value total, low, count; // variables; the first has the trips that the loop ran
} Window;

static Value build_stretch_bits(Builder *b, const CheckpointPlan *plan) {
  if (plan->busy_bits == plan->bits) return const_i32(b, plan->bits);
  int64_t least = (BUSY_STACK_BYTES >> plan->bits) / plan->record_bytes;
  return build_select(b, build_compare_to(b, LLVMIntUGE, build_launch_size(b), least),
                      const_i32(b, plan->busy_bits), const_i32(b, plan->bits));
}

// Where the tapes' lives begin, at the latest.
static void open_window(Window *w) {
  Builder *b = w->editor->b;
  const Recording *recording = &w->plan->recording;
  if (recording->loop->parent)
    build_at_top(b, recording->loop->parent->header->block);
  else
    build_at_start(b);
  w->bits = build_stretch_bits(b, w->plan);
  w->trips = build_op(b, LLVMShl, const_i32(b, 1), w->bits);
  w->total = build_variable(b, const_i64(b, 0));
  w->low = build_variable(b, const_i64(b, 0));
  w->count = build_variable(b, const_i32(b, 0));
  EACH (column, recording->columns) {
    Value buffer = new_tape_variable(b, LLVMArrayType2(b->i8, (uint64_t)window_bytes(w->plan, *column)));
    LLVMSetAlignment(buffer, HEAP_ALIGNMENT);
    map_put(w->editor->arena, &w->replay.buffers, *column, buffer);
    if ((*column)->is_zeroed && (*column)->first)
      LLVMBuildMemSet(b->llvm, buffer, LLVMConstNull(b->i8), const_i64(b, (*column)->first), HEAP_ALIGNMENT);
  }
}

// Runs `trips` trips from `first` on, or as many as the loop did, into the window. Returns their number.
static Value build_stretch(Window *w, Value first, Value trips) {
  Builder *b = w->editor->b;
  Value left = build_op(b, LLVMSub, build_get(b, w->total), first);
  Value left_or_more = build_narrow(b, CALL(b, "llvm.umin.i64", b->i64, left, const_i64(b, INT32_MAX)));
  Value count = CALL(b, "llvm.umin.i32", b->i32, left_or_more, trips),
        cell = build_variable(b, const_i32(b, 0));
  Block start = build_do(b);
  Value this_cell = build_get(b, cell), next_cell = build_op_by(b, LLVMAdd, this_cell, 1);
  build_replayed_trip(&w->replay, this_cell, build_compare(b, LLVMIntEQ, next_cell, left_or_more));
  build_set(b, cell, next_cell);
  build_while(b, start, build_compare(b, LLVMIntNE, next_cell, count));
  return count;
}

static void clear_cells(Window *w, Value from, Value to) {
  Builder *b = w->editor->b;
  bool is_needed = false;
  EACH (column, w->plan->recording.columns) is_needed |= (*column)->is_zeroed;
  if (!is_needed) return;
  Counted cells = build_for(b, from, to, const_i32(b, 1));
  cells.stays_rolled = true;
  EACH (column, w->plan->recording.columns)
    if ((*column)->is_zeroed) build_zero_record(&w->replay, *column, cells.index);
  build_next(b, &cells);
}

// Any trip will do, also one that the loop never ran.
static void build_refill(Window *w, Value trip) {
  Builder *b = w->editor->b;
  Value shift = build_wide(b, w->bits), cells = build_op_by(b, LLVMAdd, w->trips, w->plan->span);
  Value stretch = build_op(b, LLVMLShr, CALL(b, "llvm.smax.i64", b->i64, trip, const_i64(b, 0)), shift);
  Value low = build_op(b, LLVMShl, stretch, shift), filled = build_variable(b, const_i32(b, 0));
  build_set(b, w->low, low);
  build_set(b, w->count, cells);
  Branches has_run = build_if(b, build_compare(b, LLVMIntULT, low, build_get(b, w->total)));
  if (w->plan->slots) {
    Journey journey = build_departure(&w->saved, build_narrow(b, stretch));
    Value trips = build_select(b, build_compare(b, LLVMIntEQ, journey.at, journey.wanted), cells, w->trips);
    build_set(b, filled, build_stretch(w, build_op(b, LLVMShl, build_wide(b, journey.at), shift), trips));
    build_arrival(&w->saved, &journey);
  } else {
    build_seek(&w->replay, low);
    build_set(b, filled, build_stretch(w, low, cells));
  }
  build_end(b, has_run);
  clear_cells(w, build_get(b, filled), cells);
}

// The lowest trip that the window serves. What lies before the prefix is outside the tape, and never read.
static Value build_floor(Window *w) {
  Builder *b = w->editor->b;
  Value low = build_get(b, w->low);
  return build_select(b, build_compare_to(b, LLVMIntEQ, low, 0), const_i64(b, INT64_MIN), low);
}

static Value build_trip(const Window *w, const Visit *visit, const Poly *trip) {
  return (visit->may_read_nothing ? expand_frozen : expand)(w->editor->expander, trip, w->editor->b->i64);
}

static void serve_visit(Window *w, const Visit *visit) {
  Builder *b = w->editor->b;
  build_before(b, visit->loop ? visit->entry : visit->reads.at[0].load->inst);
  Value trip = build_trip(w, visit, visit->first_trip);
  Value end = build_op(b, LLVMAdd, build_get(b, w->low), build_wide(b, build_get(b, w->count)));
  Value is_beyond = build_compare(b, LLVMIntSGE, trip, build_op_by(b, LLVMAdd, end, -visit->span));
  Value floor = build_variable(b, build_select(b, is_beyond, const_i64(b, INT64_MAX), build_floor(w)));
  if (visit->loop) {
    build_before(b, visit->top);
    trip = build_trip(w, visit, visit->trip);
  }
  Block fork = block_of(b->before);
  Branches misses = build_if(b, build_compare(b, LLVMIntSLT, trip, build_get(b, floor)));
  if (visit->loop) set_flag(LLVMGetBasicBlockTerminator(fork), REFILLS_WINDOW);
  build_refill(w, trip);
  build_set(b, floor, build_floor(w));
  build_end(b, misses);
}

static void redirect_read(Window *w, const Read *read) {
  Builder *b = w->editor->b;
  build_before(b, read->load->inst);
  Value skipped = build_op_by(b, LLVMMul, build_narrow(b, build_get(b, w->low)), read->column->stride);
  Value offset = build_op(b, LLVMSub, expand(w->editor->expander, read->offset, b->i32), skipped);
  replace_later(w->editor, read->load->inst,
                build_buffer_access(&w->replay, read->column, read->load->inst, build_wide(b, offset), NULL));
}

static void remove_tape(Window *w, const Column *column) {
  Value buffer = map_get(&w->replay.buffers, column);
  EACH (prefix, column->prefixes) {
    build_before(w->editor->b, prefix->store->inst);
    build_buffer_access(&w->replay, column, prefix->store->inst, const_i64(w->editor->b, prefix->field),
                        value_of(prefix->store));
  }
  Map loads = {0};
  EACH (user, column->tape->users)
    if (is_op(*user, LLVMLoad)) map_mark(w->editor->arena, &loads, *user);
  retire_tape(w->editor, column->tape, &loads);
  EACH (allocation, column->tape->allocations) replace_later(w->editor, *allocation, buffer);
}

static void apply_checkpoints(Editor *editor, void *details) {
  CheckpointPlan *plan = details;
  const Recording *recording = &plan->recording;
  Builder *b = editor->b;
  Window w = {editor, plan, {editor->arena, b, &plan->slice}};
  open_window(&w);
  prepare_replay(&w.replay);
  if (plan->slots) w.saved = new_saved(&w.replay, plan->slots, w.bits);
  Value top = first_after_phis(recording->loop->header->block);
  build_before(b, top);
  Value trip = expand(editor->expander, poly_atom(editor->arena, plan->counter), b->i64);
  EACH (visit, recording->visits) serve_visit(&w, visit);
  EACH (visit, recording->visits)
    EACH (read, visit->reads) redirect_read(&w, read);

  build_before(b, top);
  Value cell = build_op(b, LLVMAnd, build_narrow(b, trip), build_op_by(b, LLVMAdd, w.trips, -1));
  build_set(b, w.total, build_op_by(b, LLVMAdd, trip, 1));
  build_set(b, w.low, build_op(b, LLVMSub, trip, build_wide(b, cell)));
  build_set(b, w.count, build_op_by(b, LLVMAdd, cell, 1));
  if (plan->slots) build_saving(&w.saved, trip);
  redirect_writes(&w.replay, cell);
  EACH (column, recording->columns) remove_tape(&w, *column);
}

const Stage checkpoint_stage = {
    .name = "checkpoint",
    .purpose = "keep a few states of a loop in place of its tapes, and replay the trips between them",
    .plan = plan_checkpoints,
    .apply = apply_checkpoints,
    .traits = REGROUPS | FALLBACK,
    .tidy = "instsimplify,adce,simplifycfg,instsimplify",
};
