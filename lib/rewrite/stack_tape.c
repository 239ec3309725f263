// Keeps tapes in buffers on the stack while they fit.
//
//   new = malloc(size);              new = size <= sizeof buffer ? buffer : malloc(size);
//   memcpy(new, old, length);   =>   if (new != old) { memcpy(new, old, length); if (old != buffer)
//   free(old); } free(new);                       if (new != buffer) free(new);
//
// A group's tapes go to the heap together, which leaves their mallocs side by side for pool_tape.c.
#include "rewrite/tapes.h"

#include "plan/tapes.h"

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
static Value build_take(Builder *b, const Buffer *buffer, Value size, Value *is_too_long) {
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
    Value is_too_long = NULL, place = build_take(b, buffer, operand(*allocation, 0), &is_too_long);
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

void apply_stack_tapes(Editor *editor, void *details) {
  const StackPlan *plan = details;
  Map buffers = {0};
  EACH (tape, plan->tapes) map_put(editor->arena, &buffers, *tape, build_buffer(editor, *tape));
  EACH (group, plan->groups) rewrite_group(editor, plan, group, &buffers);
  EACH (tape, plan->tapes) rewrite_users(editor, *tape, map_get(&buffers, *tape));
}
