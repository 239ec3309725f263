#include "stages/replay/replay.h"

#include "ir/trip.h"
#include "stages/replay/pin.h"

static const Loop *loop_of(const Replay *replay) { return replay->slice->recording->loop; }

void prepare_replay(Replay *replay) {
  Builder *b = replay->b;
  Slice *slice = replay->slice;
  ValueList members = {0};
  EACH (node, loop_of(replay)->nodes)
    EACH_INST (inst, (*node)->block)
      if (map_get(&slice->members, inst)) PUSH(replay->arena, members, inst);
  pin_rounding(replay->arena, b, &members, &slice->members);
  // A load may follow a loop that was skipped, so the inputs need not dominate the replay.
  build_before(b, terminator_of(loop_of(replay)->preheader));
  EACH (input, slice->inputs) map_put(replay->arena, &replay->variables, *input, build_variable(b, *input));
  EACH_PHI (phi, loop_of(replay)->header->block)
    if (map_get(&slice->members, phi))
      map_put(replay->arena, &replay->variables, phi, new_variable(b, LLVMTypeOf(phi)));
}

static Value build_input(const Replay *replay, Value value) {
  Value variable = map_get(&replay->variables, value);
  return variable ? build_get(replay->b, variable) : value;
}

void build_seek(const Replay *replay, Value trip) {
  Builder *b = replay->b;
  const Loop *loop = loop_of(replay);
  EACH (phi, replay->slice->counters) {
    Value next = incoming_from(*phi, loop->latch->block);
    Value start = build_input(replay, incoming_from(*phi, loop->preheader->block));
    Value step = build_input(replay, operand(next, step_operand(loop, *phi)));
    Value way = build_op(b, LLVMMul, LLVMBuildIntCast2(b->llvm, trip, LLVMTypeOf(step), false, ""), step);
    build_set(b, map_get(&replay->variables, *phi),
              is_pointer(next) ? LLVMBuildGEP2(b->llvm, LLVMGetGEPSourceElementType(next), start, &way, 1, "")
                               : build_op(b, LLVMAdd, start, way));
  }
}

Value build_buffer_access(const Replay *replay, const Column *column, Value like, Value offset, Value value) {
  Builder *b = replay->b;
  Value pointer = build_offset(b, map_get(&replay->buffers, column), offset);
  int alignment =
      min_int((int)LLVMGetAlignment(like), min_int(column->stride & -column->stride, HEAP_ALIGNMENT));
  return value ? build_store(b, value, pointer, alignment)
               : build_load(b, LLVMTypeOf(like), pointer, alignment);
}

static Value build_record_offset(Builder *b, const Column *column, Value cell, int field) {
  Value bytes = build_wide(b, build_op_by(b, LLVMMul, cell, column->stride));
  return build_op_by(b, LLVMAdd, bytes, column->first + field);
}

static void build_write(const Replay *replay, const Write *write, Value cell, Value value) {
  build_buffer_access(replay, write->column, write->store->inst,
                      build_record_offset(replay->b, write->column, cell, write->field), value);
}

void build_zero_record(const Replay *replay, const Column *column, Value cell) {
  Builder *b = replay->b;
  Value record = build_offset(b, map_get(&replay->buffers, column), build_record_offset(b, column, cell, 0));
  int multiples = column->first | column->stride | HEAP_ALIGNMENT;
  LLVMBuildMemSet(b->llvm, record, LLVMConstNull(b->i8), const_i64(b, column->stride),
                  (unsigned)(multiples & -multiples));
}

static void clear_gaps(const Replay *replay, Value cell) {
  EACH (column, replay->slice->recording->columns)
    if ((*column)->is_zeroed && (*column)->has_gaps) build_zero_record(replay, *column, cell);
}

void redirect_writes(const Replay *replay, Value cell) {
  clear_gaps(replay, cell);
  EACH (write, replay->slice->recording->writes) {
    build_before(replay->b, write->place);
    build_write(replay, write, cell, value_of(write->store));
  }
}

// A trip being written. The copies of the loop's blocks lead to `next` where it goes round, and to `after`
// where it ends.
typedef struct {
  const Replay *replay;
  Value cell, is_last;
  Block next, after;
  Map copies;
  Map blocks; // from each block of the loop to its copy
} Trip;

static Block new_dead_end(const Trip *trip) {
  Builder *b = trip->replay->b;
  Block block = LLVMInsertBasicBlockInContext(b->context, trip->next, "");
  LLVMPositionBuilderAtEnd(b->llvm, block);
  LLVMBuildUnreachable(b->llvm);
  return block;
}

static Block target_of_edge(const Trip *trip, Block to) {
  if (to == loop_of(trip->replay)->header->block) return trip->next;
  Block copy = map_get(&trip->blocks, to);
  return copy ? copy : trip->after;
}

static Value build_translated(Trip *trip, Value inst) {
  Value copy = build_copy(trip->replay->b, inst);
  translate_operands(copy, &trip->copies);
  return copy;
}

// A branch to a trap was not taken the first time, so where its copy would lead does not matter.
static void build_terminator(Trip *trip, const Node *node) {
  Builder *b = trip->replay->b;
  const Slice *slice = trip->replay->slice;
  Value old = terminator_of(node);
  if (map_get(&slice->members, old)) {
    Value copy = build_translated(trip, old);
    set_metadata(copy, "llvm.loop", NULL);
    for (unsigned i = 0; i < LLVMGetNumSuccessors(old); i++)
      LLVMSetSuccessor(copy, i, target_of_edge(trip, LLVMGetSuccessor(old, i)));
  } else if (map_get(&slice->last_exits, node)) {
    const Node *stay = node->successors.at[!loop_contains(loop_of(trip->replay), node->successors.at[0])];
    if (node == loop_of(trip->replay)->latch)
      LLVMBuildBr(b->llvm, trip->next);
    else
      LLVMBuildCondBr(b->llvm, trip->is_last, trip->after, target_of_edge(trip, stay->block));
  } else {
    const Node *to = node->successors.count == 1 ? node->successors.at[0] : node->follower;
    LLVMBuildBr(b->llvm, target_of_edge(trip, to->block));
  }
}

static bool loads_tile(const Slice *slice, Value load) {
  EACH (source, slice->sources)
    if ((*source)->inst == load) return (*source)->space == IN_SHARED;
  return false;
}

static void copy_node(Trip *trip, const Node *node) {
  const Replay *replay = trip->replay;
  Builder *b = replay->b;
  Value placeholder = LLVMGetBasicBlockTerminator(map_get(&trip->blocks, node->block));
  build_before(b, placeholder);
  EACH_INST (inst, node->block) {
    EACH (write, replay->slice->recording->writes)
      if (write->place == inst)
        build_write(replay, write, trip->cell, copy_of(&trip->copies, value_of(write->store)));
    if (!map_get(&replay->slice->members, inst) || map_get(&trip->copies, inst) ||
        inst == terminator_of(node))
      continue;
    Value copy =
        is_op(inst, LLVMPHI) ? LLVMBuildPhi(b->llvm, LLVMTypeOf(inst), "") : build_translated(trip, inst);
    if (is_op(inst, LLVMLoad) && !loads_tile(replay->slice, inst)) set_flag(copy, NEVER_WRITTEN);
    map_put(replay->arena, &trip->copies, inst, copy);
  }
  build_terminator(trip, node);
  LLVMInstructionEraseFromParent(placeholder);
}

static void connect_phis(Trip *trip, const Node *from) {
  Block copied = map_get(&trip->blocks, from->block);
  Value branch = LLVMGetBasicBlockTerminator(copied);
  EACH (to, from->successors) {
    if (*to == loop_of(trip->replay)->header || !loop_contains(loop_of(trip->replay), *to)) continue;
    EACH_PHI (phi, (*to)->block) {
      Value copy = map_get(&trip->copies, phi),
            input = copy_of(&trip->copies, incoming_from(phi, from->block));
      if (!copy || incoming_from(copy, copied)) continue;
      for (unsigned i = 0; i < LLVMGetNumSuccessors(branch); i++)
        if (LLVMGetSuccessor(branch, i) == block_of(copy)) LLVMAddIncoming(copy, &input, &copied, 1);
    }
  }
}

void build_replayed_trip(const Replay *replay, Value cell, Value is_last) {
  Builder *b = replay->b;
  const Loop *loop = loop_of(replay);
  Trip trip = {replay, cell, is_last};
  clear_gaps(replay, cell);
  EACH (input, replay->slice->inputs)
    map_put(replay->arena, &trip.copies, *input, build_input(replay, *input));
  EACH_PHI (phi, loop->header->block)
    if (map_get(&replay->variables, phi)) map_put(replay->arena, &trip.copies, phi, build_input(replay, phi));
  Value resume = b->before;
  Block start = block_of(resume);
  trip.next = bridge_split_block(resume);
  trip.after = bridge_split_block(resume);
  EACH (node, loop->nodes) map_put(replay->arena, &trip.blocks, (*node)->block, new_dead_end(&trip));
  LLVMSetSuccessor(LLVMGetBasicBlockTerminator(start), 0, map_get(&trip.blocks, loop->header->block));
  EACH (node, loop->nodes) copy_node(&trip, *node);
  EACH (node, loop->nodes) connect_phis(&trip, *node);
  build_before(b, LLVMGetBasicBlockTerminator(trip.next));
  EACH_PHI (phi, loop->header->block)
    if (map_get(&replay->variables, phi))
      build_set(b, map_get(&replay->variables, phi),
                copy_of(&trip.copies, incoming_from(phi, loop->latch->block)));
  build_before(b, resume);
}
