// Keeps tapes in buffers on the stack while they fit.
//
//   new = malloc(size);              new = size <= sizeof buffer ? buffer : malloc(size);
//   memcpy(new, old, length);   =>   if (new != old) { memcpy(new, old, length); if (old != buffer)
//   free(old); } free(new);                       if (new != buffer) free(new);
//
// A group's tapes go to the heap together, which leaves their mallocs side by side for pool_tape.c.
#include "rewrite/tapes.h"

#include "plan/tapes.h"

static void build_free_unless(Builder *b, Value pointer, Value buffer) {
  Branches on_heap =
      build_if(b, buffer ? build_compare(b, LLVMIntNE, pointer, buffer) : LLVMConstAllOnes(b->i1));
  CALL(b, "free", b->nothing, pointer);
  build_end(b, on_heap);
}

static void rewrite_group(Editor *editor, const StackPlan *plan, const AllocationGroup *group,
                          const Map *buffers) {
  Builder *b = editor->b;
  EACH (inst, group->hoisted) bridge_move_before(*inst, group->allocations.at[0]);
  build_before(b, group->allocations.at[0]);
  ValueList results = {0};
  Value too_long = LLVMConstNull(b->i1);
  EACH (allocation, group->allocations) {
    const StackTape *owner = map_get(&plan->owners, *allocation);
    too_long =
        build_op(b, LLVMOr, too_long, build_compare_to(b, LLVMIntUGT, operand(*allocation, 0), owner->bytes));
    PUSH(editor->arena, results, build_variable(b, map_get(buffers, owner)));
  }
  Branches on_heap = build_if(b, too_long);
  for (int i = 0; i < results.count; i++)
    build_set(b, results.at[i], build_copy(b, group->allocations.at[i]));
  build_end(b, on_heap);
  for (int i = 0; i < results.count; i++)
    replace_later(editor, group->allocations.at[i], build_get(b, results.at[i]));
}

static void rewrite_users(Editor *editor, const StackTape *plan, Value buffer) {
  Builder *b = editor->b;
  EACH (user, plan->tape->users) {
    // `tail` claims that the call touches nothing in the frame.
    if (is_op(*user, LLVMCall)) LLVMSetTailCall(*user, false);
    if (!buffer || !is_free_call(*user)) continue;
    build_before(b, *user);
    build_free_unless(b, operand(*user, 0), buffer);
    replace_later(editor, *user, NULL);
  }
  EACH (growth, plan->growths) {
    Value old = operand(growth->copy, 1);
    build_before(b, growth->copy);
    Branches moves = build_if(b, build_compare(b, LLVMIntNE, operand(growth->copy, 0), old));
    build_copy(b, growth->copy);
    if (growth->leaks) build_free_unless(b, old, buffer);
    build_end(b, moves);
    replace_later(editor, growth->copy, NULL);
  }
}

void apply_stack_tapes(Editor *editor, void *details) {
  const StackPlan *plan = details;
  Map buffers = {0};
  EACH (tape, plan->tapes) {
    if (!(*tape)->bytes) continue;
    Value buffer = new_variable(editor->b, LLVMArrayType2(editor->b->i8, (uint64_t)(*tape)->bytes));
    LLVMSetAlignment(buffer, HEAP_ALIGNMENT);
    map_put(editor->arena, &buffers, *tape, buffer);
  }
  EACH (group, plan->groups) rewrite_group(editor, plan, group, &buffers);
  EACH (tape, plan->tapes) rewrite_users(editor, *tape, map_get(&buffers, *tape));
}
