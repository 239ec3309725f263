// Decodes a function: its parameters, its control flow and the guard's markers.
#include "sim/decode.h"

// Jumps name labels until every position is known.
typedef struct {
  Decoder decoder;
  LIST(uint32_t) positions; // by label
  Map block_labels;         // a block's label, plus one; the next label is the end of its loop
  Map started;              // the blocks decoded so far: an edge to one is a back edge
  unsigned guard_kind, condition_kind;
} Flow;

static uint32_t new_label(Flow *flow) {
  PUSH(&flow->decoder.scratch, flow->positions, 0);
  return flow->positions.count - 1;
}

static void place_label(Flow *flow, uint32_t label) {
  flow->positions.at[label] = flow->decoder.function->ops.count;
}

static uint32_t block_label(Flow *flow, LLVMBasicBlockRef block) {
  uintptr_t known = (uintptr_t)map_get(&flow->block_labels, block);
  if (known) return (uint32_t)known - 1;
  uint32_t label = new_label(flow);
  map_put(&flow->decoder.scratch, &flow->block_labels, block, (void *)(uintptr_t)new_label(flow));
  return label;
}

// Back edges pass through the end of their loop, where lanes wait for the rest of their trip.
static uint32_t target_label(Flow *flow, LLVMBasicBlockRef to) {
  return block_label(flow, to) + (map_get(&flow->started, to) != NULL);
}

static LLVMValueRef incoming_value(LLVMValueRef phi, LLVMBasicBlockRef from) {
  unsigned i = 0;
  while (LLVMGetIncomingBlock(phi, i) != from) i++;
  return LLVMGetIncomingValue(phi, i);
}

static void emit_edge(Flow *flow, LLVMBasicBlockRef from, LLVMBasicBlockRef to) {
  Decoder *decoder = &flow->decoder;
  LIST(Slot) sources = {0};
  // Phis take their values at once, so one that another reads is saved first.
  for (LLVMValueRef phi = LLVMGetFirstInstruction(to); LLVMIsAPHINode(phi);
       phi = LLVMGetNextInstruction(phi)) {
    LLVMValueRef value = incoming_value(phi, from);
    Slot source = slot_of(decoder, value);
    if (LLVMIsAPHINode(value) && LLVMGetInstructionParent(value) == to) {
      unsigned count = slot_count(decoder, LLVMTypeOf(phi));
      Slot saved = new_slots(decoder, count);
      emit_move(decoder, saved, source, count);
      source = saved;
    }
    PUSH(&decoder->scratch, sources, source);
  }
  LLVMValueRef phi = LLVMGetFirstInstruction(to);
  EACH (source, sources) {
    emit_move(decoder, slot_of(decoder, phi), *source, slot_count(decoder, LLVMTypeOf(phi)));
    phi = LLVMGetNextInstruction(phi);
  }
  emit(decoder, (Op){.code = OP_JUMP, .b = target_label(flow, to)});
}

// Takes the edge if the condition holds, and otherwise goes on to the next operation.
static void emit_edge_if(Flow *flow, Slot condition, uint16_t flags, LLVMBasicBlockRef from,
                         LLVMBasicBlockRef to) {
  uint32_t taken = new_label(flow), next = new_label(flow);
  emit(&flow->decoder, (Op){.code = OP_BRANCH, .flags = flags, .a = condition, .b = taken, .c = next});
  place_label(flow, taken);
  emit_edge(flow, from, to);
  place_label(flow, next);
}

static void decode_terminator(Flow *flow, LLVMValueRef instruction) {
  Decoder *decoder = &flow->decoder;
  LLVMBasicBlockRef block = LLVMGetInstructionParent(instruction);
  unsigned successors = LLVMGetNumSuccessors(instruction);
  Op leave = {.code = OP_RETURN};
  switch (LLVMGetInstructionOpcode(instruction)) {
  case LLVMBr:
    if (successors == 2)
      emit_edge_if(flow, slot_of(decoder, LLVMGetCondition(instruction)),
                   LLVMGetMetadata(instruction, flow->guard_kind) ? IS_GUARD : 0, block,
                   LLVMGetSuccessor(instruction, 0));
    emit_edge(flow, block, LLVMGetSuccessor(instruction, successors - 1));
    break;
  case LLVMSwitch:
    for (unsigned i = 1; i < successors; i++) {
      LLVMValueRef value = LLVMGetSwitchCaseValue(instruction, i);
      Slot matches = emit_compare(decoder, LLVMIntEQ, scalar_bits(decoder, value),
                                  operand_slot(decoder, instruction, 0), slot_of(decoder, value));
      emit_edge_if(flow, matches, 0, block, LLVMGetSuccessor(instruction, i));
    }
    emit_edge(flow, block, LLVMGetSuccessor(instruction, 0));
    break;
  case LLVMRet:
    if (LLVMGetNumOperands(instruction)) {
      leave.a = operand_slot(decoder, instruction, 0);
      leave.number = slot_count(decoder, LLVMTypeOf(LLVMGetOperand(instruction, 0)));
    }
    emit(decoder, leave);
    break;
  case LLVMUnreachable: emit_stop(decoder, SIM_FAULT, "reaches unreachable code"); break;
  default: decoder->unsupported = true;
  }
}

static const char *metadata_text(Arena *arena, LLVMValueRef node, int index) {
  LLVMValueRef operand = index < LLVMGetNumOperands(node) ? LLVMGetOperand(node, index) : NULL;
  unsigned length = 0;
  const char *text = operand ? LLVMGetMDString(operand, &length) : NULL;
  return arena_format(arena, "%.*s", (int)length, text ? text : "");
}

static void decode_condition(Flow *flow, LLVMValueRef instruction) {
  Decoder *decoder = &flow->decoder;
  LLVMValueRef node = LLVMGetMetadata(instruction, flow->condition_kind);
  if (!node || slot_count(decoder, LLVMTypeOf(instruction)) != 1) return;
  Arena *arena = &decoder->program->arena;
  SimCondition *condition = NEW(arena, SimCondition);
  *condition = (SimCondition){metadata_text(arena, node, 0), metadata_text(arena, node, 1)};
  emit(decoder, (Op){.code = OP_CONDITION, .a = slot_of(decoder, instruction), .condition = condition});
}

// An instruction that cannot be decoded stops only the runs that reach it.
static void stop_if_unsupported(Decoder *decoder, int first_op) {
  if (!decoder->unsupported) return;
  decoder->function->ops.count = first_op;
  emit_stop(decoder, SIM_UNSUPPORTED, NULL);
  decoder->unsupported = false;
}

static void decode_block(Flow *flow, LLVMBasicBlockRef block) {
  Decoder *decoder = &flow->decoder;
  map_mark(&decoder->scratch, &flow->started, block);
  for (LLVMValueRef at = LLVMGetFirstInstruction(block); at; at = LLVMGetNextInstruction(at)) {
    int first_op = decoder->function->ops.count;
    decoder->site = decoder->program->sites.count;
    PUSH(&decoder->program->arena, decoder->program->sites, at);
    if (LLVMIsATerminatorInst(at))
      decode_terminator(flow, at);
    else if (!LLVMIsAPHINode(at))
      decode_instruction(decoder, at);
    decode_condition(flow, at);
    stop_if_unsupported(decoder, first_op);
  }
}

static void decode_parameters(Decoder *decoder) {
  LLVMValueRef function = decoder->function->value;
  for (unsigned i = 0; i < LLVMCountParams(function); i++) slot_of(decoder, LLVMGetParam(function, i));
  decoder->function->parameter_slots = decoder->function->slots;
  for (unsigned i = 0; i < LLVMCountParams(function); i++) {
    LLVMTypeRef type = byval_type(function, i);
    if (!type) continue;
    LLVMAttributeRef claimed = parameter_attribute(function, i, "align");
    uint64_t align =
        claimed ? LLVMGetEnumAttributeValue(claimed) : LLVMABIAlignmentOfType(decoder->program->layout, type);
    Slot parameter = slot_of(decoder, LLVMGetParam(function, i));
    Slot bytes = literal(decoder, LLVMABISizeOfType(decoder->program->layout, type));
    Slot copy = emit_value(decoder, (Op){.code = OP_ALLOCA, .a = bytes, .number = align});
    emit(decoder, (Op){.code = OP_COPY, .a = copy, .b = parameter, .c = bytes});
    emit_move(decoder, parameter, copy, 1);
  }
  stop_if_unsupported(decoder, 0);
}

static unsigned metadata_kind(const SimProgram *program, const char *name) {
  return LLVMGetMDKindIDInContext(LLVMGetModuleContext(program->module), name, strlen(name));
}

void decode_function(SimProgram *program, Function *function) {
  Flow flow = {.decoder = {.program = program, .function = function},
               .guard_kind = metadata_kind(program, "shadowopt.guard"),
               .condition_kind = metadata_kind(program, "shadowopt.condition")};
  flow.decoder.mode = read_float_mode(&flow.decoder.scratch, function->value);
  decode_parameters(&flow.decoder);
  Placements placements = order_blocks(&flow.decoder.scratch, function->value);
  EACH (placement, placements) {
    uint32_t label = block_label(&flow, placement->block);
    place_label(&flow, label + placement->ends_loop);
    if (placement->ends_loop)
      emit(&flow.decoder, (Op){.code = OP_JUMP, .b = label});
    else
      decode_block(&flow, placement->block);
  }
  EACH (op, function->ops) {
    if (op->flags & HAS_POSITIONS) continue;
    if (op->code == OP_JUMP || op->code == OP_BRANCH) op->b = flow.positions.at[op->b];
    if (op->code == OP_BRANCH) op->c = flow.positions.at[op->c];
  }
  arena_release(&flow.decoder.scratch);
}
