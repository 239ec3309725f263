// Gives each private tape a buffer in the thread's frame, which its mallocs return while the size fits.
//
// reuse.c says which mallocs may hand out the whole buffer. Where none may, as for the tapes of an inner
// loop, each malloc takes a slice of the buffer that no other has had.
//
//   new = malloc(size);  memcpy(new, old, length);  ...  free(new);
//   =>  new = size <= sizeof buffer ? buffer : malloc(size);
//       if (new != old) { memcpy(new, old, length);  if (old != buffer) free(old); }
//       ...  if (new != buffer) free(new);
//
// A group's tapes that may not fit go to the heap together, which leaves their mallocs side by side for
// slab_tape.c.
#include "stage/stage.h"

#include "guard/describe.h"
#include "index/index.h"
#include "stages/tapes/groups.h"
#include "stages/tapes/reuse.h"
#include "stages/tapes/room.h"
#include "target/costs.h"

typedef struct {
  const Tape *tape;
  int bytes;      // of its buffer; 0 if it gets none
  bool is_sliced; // each allocation takes a new part of the buffer, as several are in use at once
  Reuse reuse;    // its takers are the mallocs that may give way to the buffer
} StackTape;

// One plan serves all tapes, since a group has members of several.
typedef struct {
  LIST(StackTape *) tapes;
  Map owners; // from each taker of a tape that has a buffer, to its StackTape
  GroupList groups;
} StackPlan;

// The bytes that one trip saves.
static int trip_bytes(Facts *facts, const Tape *tape) {
  int widest = max_int(1, get_number(tape->allocations.at[0], RECORD_BYTES));
  EACH (user, tape->users)
    if (is_op(*user, LLVMLoad)) widest = max_int(widest, min_int(size_of(facts, LLVMTypeOf(*user)), 1024));
  return widest;
}

// A tape of constant size, if it has no buffer by now, is too long for one.
static int weight_of(Facts *facts, const StackTape *plan) {
  bool varies = false;
  EACH (allocation, plan->tape->allocations) varies |= !LLVMIsAConstantInt(operand(*allocation, 0));
  int widest = trip_bytes(facts, plan->tape);
  return plan->is_sliced ? SLICED_TAPE_WEIGHT * widest : varies ? widest : 0;
}

// Tapes of constant size take what they need. The others get room for the same number of trips each.
static void share_budget(Facts *facts, const StackPlan *plan, int budget) {
  int64_t weights = 0;
  EACH (tape, plan->tapes) {
    (*tape)->bytes = (*tape)->is_sliced ? 0 : constant_size((*tape)->tape, budget);
    budget -= (*tape)->bytes;
    weights += weight_of(facts, *tape);
  }
  EACH (tape, plan->tapes)
    if (weights && !(*tape)->bytes)
      (*tape)->bytes =
          (int)((int64_t)budget * weight_of(facts, *tape) / weights) / HEAP_ALIGNMENT * HEAP_ALIGNMENT;
}

static const char *describe_size(Planner *planner, const StackTape *plan) {
  const Tape *tape = plan->tape;
  const Poly *size = index_of(planner->facts, operand(tape->allocations.at[0], 0), MODULAR).poly;
  if (tape->allocations.count == 1 && size && poly_varies(size) == FIXED)
    return arena_format(planner->arena, "%s bytes%s",
                        describe_poly(planner->arena, planner->facts->function, size),
                        plan->is_sliced ? " for each trip of an outer loop" : "");
  return arena_format(planner->arena, "%d bytes a trip", trip_bytes(planner->facts, tape));
}

static void report(Planner *planner, StackPlan *plan) {
  EACH (each, plan->tapes) {
    const StackTape *tape = *each;
    bool frees = false;
    EACH (growth, tape->reuse.growths) frees |= growth->leaks;
    const char *size = describe_size(planner, tape);
    if (!tape->bytes)
      refuse(planner, tape->tape->allocations.at[0], "tape-budget",
             "a tape of %s stays on the heap: %d bytes of stack leave no room for it; raise tape-stack=BYTES",
             size, planner->options->tape_stack_bytes);
    if (!tape->bytes && !frees) continue;
    const char *text =
        !tape->bytes
            ? NULL
            : arena_format(planner->arena, "a tape of %s is kept in %d bytes of stack%s", size, tape->bytes,
                           constant_size(tape->tape, tape->bytes) && !tape->is_sliced
                               ? ""
                               : ", and on the heap only if longer");
    if (frees) text = arena_join(planner->arena, text, "; ", "what a tape outgrows is freed");
    decide(planner, proved(NULL), tape->tape->allocations.at[0], planner->decisions.count ? NULL : plan, "%s",
           text)
        ->is_separate = true;
  }
}

static StackTape *plan_tape(Planner *planner, const Tape *tape) {
  const char *obstacle = tape->escapes ? NULL : heap_only_reason(planner->facts, tape);
  if (tape->escapes)
    refuse(planner, tape->allocations.at[0], "tape-escapes",
           "a tape stays on the heap: its address leaves the thread or goes to a call; in split mode, give "
           "Enzyme a buffer with enzyme_allocated");
  if (obstacle)
    refuse(planner, tape->allocations.at[0], "tape-on-heap", "a tape stays on the heap: %s", obstacle);
  if (tape->escapes || obstacle) return NULL;
  StackTape *plan = DETAILS(planner, StackTape, tape);
  if (!tape->is_held) plan->reuse = find_reuse(planner->facts, tape);
  plan->is_sliced = !plan->reuse.takers.count;
  if (plan->is_sliced) plan->reuse.takers = tape->allocations;
  return plan;
}

static void plan_stack_tapes(Planner *planner) {
  TapeList tapes = find_tapes(planner->facts);
  StackPlan *plan = NEW(planner->arena, StackPlan);
  EACH (tape, tapes) {
    if (is_rare(*tape)) continue;
    StackTape *one = plan_tape(planner, *tape);
    if (one) PUSH(planner->arena, plan->tapes, one);
  }
  if (!plan->tapes.count) return;
  share_budget(planner->facts, plan,
               stack_left_for_tapes(planner->facts->function, planner->options->tape_stack_bytes));
  EACH (tape, plan->tapes)
    EACH (allocation, (*tape)->reuse.takers)
      if ((*tape)->bytes) map_put(planner->arena, &plan->owners, *allocation, *tape);
  plan->groups = group_allocations(planner->facts, &plan->owners);
  report(planner, plan);
}

// ---- The rewrite ----

typedef struct {
  int bytes;
  Value start; // NULL if there are no bytes
  Value used;  // for a sliced tape, the variable that counts the bytes given out
} Buffer;

static Buffer *build_buffer(Editor *editor, const StackTape *plan) {
  Builder *b = editor->b;
  Buffer *buffer = NEW(editor->arena, Buffer);
  buffer->bytes = plan->bytes;
  if (!plan->bytes) return buffer;
  buffer->start = new_variable(b, LLVMArrayType2(b->i8, (uint64_t)plan->bytes));
  LLVMSetAlignment(buffer->start, HEAP_ALIGNMENT);
  build_before(b, buffer->start);
  if (plan->is_sliced) buffer->used = build_variable(b, const_i64(b, 0));
  return buffer;
}

// Returns where in the buffer `size` bytes go, and sets whether they do not fit.
static Value build_place(Builder *b, const Buffer *buffer, Value size, Value *is_too_long) {
  Value used = buffer->used ? build_get(b, buffer->used) : const_i64(b, 0);
  *is_too_long = build_compare(b, LLVMIntUGT, size, build_op(b, LLVMSub, const_i64(b, buffer->bytes), used));
  if (buffer->used) {
    Value padded =
        build_op_by(b, LLVMAnd, build_op_by(b, LLVMAdd, size, HEAP_ALIGNMENT - 1), -HEAP_ALIGNMENT);
    build_set(b, buffer->used, build_select(b, *is_too_long, used, build_op(b, LLVMAdd, used, padded)));
  }
  return build_offset(b, buffer->start, used);
}

static Value build_is_on_heap(Builder *b, const Buffer *buffer, Value pointer) {
  if (!buffer->start) return LLVMConstAllOnes(b->i1);
  if (!buffer->used) return build_compare(b, LLVMIntNE, pointer, buffer->start);
  Value end = build_offset(b, buffer->start, const_i64(b, buffer->bytes));
  return build_op(b, LLVMOr, build_compare(b, LLVMIntULT, pointer, buffer->start),
                  build_compare(b, LLVMIntUGT, pointer, end));
}

static void build_release(Builder *b, const Buffer *buffer, Value pointer) {
  Branches on_heap = build_if(b, build_is_on_heap(b, buffer, pointer));
  CALL(b, "free", b->nothing, pointer);
  build_end(b, on_heap);
}

static void rewrite_group(Editor *editor, const StackPlan *plan, const AllocationGroup *group,
                          const Map *buffers) {
  Builder *b = editor->b;
  EACH (inst, group->hoisted) bridge_move_before(*inst, group->allocations.at[0]);
  build_before(b, group->allocations.at[0]);
  ValueList results = {0}, may_move = {0};
  Value any_is_too_long = LLVMConstNull(b->i1);
  EACH (allocation, group->allocations) {
    const Buffer *buffer = map_get(buffers, map_get(&plan->owners, *allocation));
    Value is_too_long = NULL, place = build_place(b, buffer, operand(*allocation, 0), &is_too_long);
    any_is_too_long = build_op(b, LLVMOr, any_is_too_long, is_too_long);
    PUSH(editor->arena, may_move, LLVMIsNull(is_too_long) ? NULL : *allocation);
    PUSH(editor->arena, results, build_variable(b, place));
  }
  Branches on_heap = build_if(b, any_is_too_long);
  for (int i = 0; i < results.count; i++)
    if (may_move.at[i]) build_set(b, results.at[i], build_copy(b, may_move.at[i]));
  build_end(b, on_heap);
  for (int i = 0; i < results.count; i++)
    replace_later(editor, group->allocations.at[i], build_get(b, results.at[i]));
}

static void rewrite_users(Editor *editor, const StackTape *plan, const Buffer *buffer) {
  Builder *b = editor->b;
  EACH (user, plan->tape->users) {
    // `tail` claims that the call touches nothing in the frame.
    if (is_op(*user, LLVMCall)) LLVMSetTailCall(*user, false);
    if (!buffer->start || !is_free_call(*user)) continue;
    build_before(b, *user);
    build_release(b, buffer, operand(*user, 0));
    replace_later(editor, *user, NULL);
  }
  EACH (growth, plan->reuse.growths) {
    Value old = operand(growth->copy, 1);
    build_before(b, growth->copy);
    Branches moves = build_if(b, build_compare(b, LLVMIntNE, operand(growth->copy, 0), old));
    build_copy(b, growth->copy);
    if (growth->leaks) build_release(b, buffer, old);
    build_end(b, moves);
    replace_later(editor, growth->copy, NULL);
  }
}

static void apply_stack_tapes(Editor *editor, void *details) {
  const StackPlan *plan = details;
  Map buffers = {0};
  EACH (tape, plan->tapes) map_put(editor->arena, &buffers, *tape, build_buffer(editor, *tape));
  EACH (group, plan->groups) rewrite_group(editor, plan, group, &buffers);
  EACH (tape, plan->tapes) rewrite_users(editor, *tape, map_get(&buffers, *tape));
}

const Stage stack_tape_stage = {
    .name = "stack-tape",
    .purpose = "keep tapes on the stack while they fit, and free what they outgrow",
    .plan = plan_stack_tapes,
    .apply = apply_stack_tapes,
    .traits = FALLBACK,
    .tidy = "instsimplify",
};
