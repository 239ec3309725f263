// Gives each private tape a buffer in the thread's frame, which its mallocs return while the size fits.
//
// A malloc may hand out the buffer if no pointer of the tape is live across it, as then nothing can see the
// buffer's old contents. A growth may also do so while the allocation that it copies is live, if that dies at
// the copy and nothing before the copy writes to the copied part: the copy is then from the buffer to itself.
// An allocation that dies at a copy can be freed there.
//
// Where none of that can be shown, as for the tapes of an inner loop, each malloc takes a slice of the buffer
// that no other has had.
//
//   new = malloc(size);  memcpy(new, old, length);  ...  free(new);
//   =>  new = size <= sizeof buffer ? buffer : malloc(size);
//       if (new != old) { memcpy(new, old, length);  if (old != buffer) free(old); }
//       ...  if (new != buffer) free(new);
//
// A group's tapes go to the heap together, which leaves their mallocs side by side for pool_tape.c.
#include "stage/stage.h"

#include "stages/tapes/groups.h"
#include "target/costs.h"

// A copy after which the allocation that it reads is dead.
typedef struct {
  Value copy;
  bool leaks; // nothing frees that allocation
} Growth;

typedef struct {
  const Tape *tape;
  int bytes;        // of its buffer; 0 if it gets none
  bool is_sliced;   // each allocation takes a new part of the buffer, as several are in use at once
  ValueList takers; // the mallocs that may give way to the buffer
  LIST(Growth) growths;
} StackTape;

// One plan serves all tapes, since a group has members of several.
typedef struct {
  LIST(StackTape *) tapes;
  Map owners; // from each taker of a tape that has a buffer, to its StackTape
  GroupList groups;
} StackPlan;

static const char *obstacle_of(Facts *facts, const Tape *tape) {
  if (tape->may_be_on_stack) return "the kernel already puts it on the stack at times";
  EACH (pointer, tape->pointers)
    if (is_op(*pointer, LLVMAddrSpaceCast)) return "its address is cast to another address space";
  EACH (user, tape->users) {
    const Access *access = node_of(facts, *user) ? access_of(facts, *user) : NULL;
    if (access && !is_plain_access(access))
      return "it is accessed atomically or as volatile, which the stack does not allow";
    // Two allocations that take turns in the buffer would compare equal.
    if (is_op(*user, LLVMICmp) && (tape->allocations.count > 1 || tape->is_held) &&
        !LLVMIsNull(operand(*user, 1)))
      return "its address is compared with another";
  }
  return NULL;
}

static bool has_live_pointer(Facts *facts, const Tape *tape, Value inst, Value except) {
  EACH (pointer, tape->pointers)
    if (*pointer != inst && *pointer != except && is_live_after(facts, *pointer, inst)) return true;
  return false;
}

// The last use of a copy's source, if that is the copy or a free in its block.
static Value end_of_source(Facts *facts, Value copy) {
  Value source = operand(copy, 1), end = copy;
  for (Value inst = LLVMGetNextInstruction(copy); inst && end == copy; inst = LLVMGetNextInstruction(inst))
    for (int i = 0; i < LLVMGetNumOperands(inst); i++)
      if (operand(inst, i) == source) end = inst;
  return (end == copy || is_free_call(end)) && !is_live_after(facts, source, end) ? end : NULL;
}

// Whether only fills beyond the copied part use either allocation between the malloc and the copy.
static bool can_grow_in_place(const Tape *tape, Value copy) {
  Value allocation = operand(copy, 0);
  for (Value inst = LLVMGetNextInstruction(allocation); inst != copy; inst = LLVMGetNextInstruction(inst)) {
    if (is_end_of_copy(inst, copy) || (LLVMIsAMemSetInst(inst) && is_end_of_copy(operand(inst, 0), copy)))
      continue;
    for (int i = 0; i < LLVMGetNumOperands(inst); i++)
      if (is_in_tape(tape, operand(inst, i))) return false;
  }
  return true;
}

// A copy of no bytes from freed memory is harmless, but a second free is not.
static bool is_dead_once_freed(Facts *facts, const Tape *tape, const Map *ends_of_sources) {
  EACH (user, tape->users)
    if (is_free_call(*user) && node_of(facts, *user) && !map_get(ends_of_sources, *user) &&
        has_live_pointer(facts, tape, *user, NULL))
      return false;
  return true;
}

// Finds the tape's growths, and the mallocs that may hand out its whole buffer.
static void find_takers(Facts *facts, StackTape *plan) {
  const Tape *tape = plan->tape;
  Map ends = {0};
  EACH (allocation, tape->allocations) {
    Value copy = growth_copy(tape, *allocation), source = copy ? operand(copy, 1) : NULL;
    if (has_live_pointer(facts, tape, *allocation, source)) continue;
    if (copy) {
      bool is_simple = available_at(facts, source, *allocation) && is_tape_start(facts, source, false) &&
                       can_grow_in_place(tape, copy);
      Value end = is_simple ? end_of_source(facts, copy) : NULL;
      if (!end) continue;
      map_mark(facts->arena, &ends, end);
      PUSH(facts->arena, plan->growths, (Growth){copy, .leaks = end == copy});
    }
    PUSH(facts->arena, plan->takers, *allocation);
  }
  if (!is_dead_once_freed(facts, tape, &ends))
    EACH (growth, plan->growths) growth->leaks = false;
}

// The largest size of the tape, aligned; 0 unless all its sizes are constants within `limit`.
static int constant_size(const Tape *tape, int limit) {
  int most = 1;
  EACH (allocation, tape->allocations) {
    int64_t size = 0;
    if (!read_constant(operand(*allocation, 0), &size) || size < 0 || size > limit) return 0;
    most = max_int(most, (int)size);
  }
  most = (most + HEAP_ALIGNMENT - 1) / HEAP_ALIGNMENT * HEAP_ALIGNMENT;
  return most <= limit ? most : 0;
}

// The bytes that one trip saves. A tape of constant size, if it has no buffer by now, is too long for one.
static int weight_of(Facts *facts, const StackTape *plan) {
  bool varies = false;
  EACH (allocation, plan->tape->allocations) varies |= !LLVMIsAConstantInt(operand(*allocation, 0));
  int widest = 1;
  EACH (user, plan->tape->users)
    if (is_op(*user, LLVMLoad)) widest = max_int(widest, min_int(size_of(facts, LLVMTypeOf(*user)), 1024));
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

static void report(Planner *planner, StackPlan *plan) {
  int buffers = 0, bytes = 0;
  bool frees = false;
  EACH (tape, plan->tapes) {
    buffers += (*tape)->bytes > 0;
    bytes += (*tape)->bytes;
    EACH (growth, (*tape)->growths) frees |= growth->leaks;
    if (!(*tape)->bytes)
      refuse(planner, (*tape)->tape->allocations.at[0], "tape-budget",
             "a tape stays on the heap: %d bytes of stack leave no room for it; raise tape-stack=BYTES",
             planner->options->tape_stack_bytes);
  }
  if (!buffers && !frees) return;
  const char *text =
      !buffers ? NULL
               : arena_format(planner->arena, "%d %s in %d bytes of stack, and on the heap only if longer",
                              buffers, buffers == 1 ? "tape is kept" : "tapes are kept", bytes);
  if (frees) text = arena_join(planner->arena, text, "; ", "what a tape outgrows is freed");
  decide(planner, proved(NULL), plan->tapes.at[0]->tape->allocations.at[0], plan, "%s", text);
}

static StackTape *plan_tape(Planner *planner, const Tape *tape) {
  const char *obstacle = tape->escapes ? NULL : obstacle_of(planner->facts, tape);
  if (tape->escapes)
    refuse(planner, tape->allocations.at[0], "tape-escapes",
           "a tape stays on the heap: its address leaves the thread or goes to a call; in split mode, give "
           "Enzyme "
           "a buffer with enzyme_allocated");
  if (obstacle)
    refuse(planner, tape->allocations.at[0], "tape-on-heap", "a tape stays on the heap: %s", obstacle);
  if (tape->escapes || obstacle) return NULL;
  StackTape *plan = DETAILS(planner, StackTape, tape);
  if (!tape->is_held) find_takers(planner->facts, plan);
  plan->is_sliced = !plan->takers.count;
  if (plan->is_sliced) plan->takers = tape->allocations;
  return plan;
}

static void plan_stack_tapes(Planner *planner) {
  TapeList tapes = find_tapes(planner->facts);
  StackPlan *plan = NEW(planner->arena, StackPlan);
  EACH (tape, tapes) {
    StackTape *one = plan_tape(planner, *tape);
    if (one) PUSH(planner->arena, plan->tapes, one);
  }
  if (!plan->tapes.count) return;
  share_budget(planner->facts, plan, planner->options->tape_stack_bytes);
  EACH (tape, plan->tapes)
    EACH (allocation, (*tape)->takers)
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
  ValueList results = {0};
  Value any_is_too_long = LLVMConstNull(b->i1);
  EACH (allocation, group->allocations) {
    const Buffer *buffer = map_get(buffers, map_get(&plan->owners, *allocation));
    Value is_too_long = NULL, place = build_place(b, buffer, operand(*allocation, 0), &is_too_long);
    any_is_too_long = build_op(b, LLVMOr, any_is_too_long, is_too_long);
    PUSH(editor->arena, results, build_variable(b, place));
  }
  Branches on_heap = build_if(b, any_is_too_long);
  for (int i = 0; i < results.count; i++)
    build_set(b, results.at[i], build_copy(b, group->allocations.at[i]));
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
  EACH (growth, plan->growths) {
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
