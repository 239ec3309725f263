#include "index/pressure.h"

#include "index/object.h"

// Past this, values are counted only where they are used, which errs towards a tighter bound.
enum { MAX_STEPS = 2 * 1000 * 1000 };
enum { MAX_VALUE_BYTES = 1024 }; // all of a thread's registers

static int last_position(Facts *facts, const Node *node) {
  return facts_of(facts, terminator_of(node))->position;
}

typedef struct {
  Facts *facts;
  int *changes; // in live bytes, by position
  int *ends;    // by node, the position up to which the value in hand lives there; 0 if it does not
  NodeList reached;
  int steps;
  Peak *peak;      // if set, it gets the values that live at its position
  LifeList *lives; // if set, it gets them all
} Liveness;

static void live_until(Liveness *l, Node *node, int position) {
  if (!l->ends[node->index]) PUSH(l->facts->arena, l->reached, node);
  l->ends[node->index] = max_int(l->ends[node->index], position);
}

// A value lives only on the paths to its uses: counting it on others would overstate what the input needs.
static void add_life(Liveness *l, Value inst, int bytes) {
  Facts *facts = l->facts;
  const ValueFacts *own = facts_of(facts, inst);
  l->reached.count = 0;
  EACH_USE (use, inst) {
    Value user = LLVMGetUser(use);
    const ValueFacts *info = facts_of(facts, user);
    if (!info->node) continue;
    if (is_op(user, LLVMPHI)) info = facts_of(facts, LLVMGetBasicBlockTerminator(bridge_incoming_block(use)));
    if (info->node) live_until(l, info->node, info->position);
  }
  for (int i = 0; i < l->reached.count && l->steps++ < MAX_STEPS; i++) {
    const Node *node = l->reached.at[i];
    EACH (from, node->predecessors)
      if (node != own->node) live_until(l, *from, last_position(facts, *from));
  }
  if (l->lives) PUSH(facts->arena, *l->lives, (Life){inst, bytes / 4});
  EACH (node, l->reached) {
    Value first = *node == own->node ? inst : LLVMGetFirstInstruction((*node)->block);
    int start = facts_of(facts, first)->position, end = l->ends[(*node)->index];
    l->changes[start] += bytes;
    l->changes[end] -= bytes;
    if (l->lives) PUSH(facts->arena, l->lives->at[l->lives->count - 1].spans, (Span){start, end});
    if (l->peak && start <= l->peak->position && l->peak->position < end)
      PUSH(facts->arena, l->peak->values, inst);
    l->ends[(*node)->index] = 0;
  }
}

static int float_bytes(Facts *facts, Value inst) {
  bool counts = float_width(scalar_type(LLVMTypeOf(inst))) && facts_of(facts, inst)->varies == PER_THREAD;
  return counts ? size_of(facts, LLVMTypeOf(inst)) : 0;
}

// Conditions have registers of their own, and a variable's address and a parameter's field are constants.
static int value_bytes(Facts *facts, Value inst) {
  if (!is_used(inst) || integer_width(inst) == 1 || is_op(inst, LLVMAlloca) || is_constant_field(facts, inst))
    return 0;
  bool is_sized = LLVMTypeIsSized(LLVMTypeOf(inst)) && !LLVMIsATerminatorInst(inst);
  return is_sized ? max_int(4, min_int(size_of(facts, LLVMTypeOf(inst)), MAX_VALUE_BYTES)) : 0;
}

// In many registers, a condition too takes one.
static int bytes_with_conditions(Facts *facts, Value inst) {
  return is_used(inst) && integer_width(inst) == 1 ? 4 : value_bytes(facts, inst);
}

static Peak find_peak(Facts *facts, int (*bytes_of)(Facts *, Value), Peak *listed, LifeList *lives) {
  int count = last_position(facts, facts->cfg.nodes.at[facts->cfg.nodes.count - 1]) + 1;
  int *changes = NEW_ARRAY(facts->arena, int, count);
  Liveness liveness = {facts, changes, NEW_ARRAY(facts->arena, int, facts->cfg.nodes.count), .peak = listed,
                       .lives = lives};
  EACH (node, facts->cfg.nodes)
    EACH_INST (inst, (*node)->block)
      if (bytes_of(facts, inst)) add_life(&liveness, inst, bytes_of(facts, inst));
  if (lives && liveness.steps >= MAX_STEPS) lives->count = 0;
  Peak peak = {0};
  for (int i = 0, live = 0; i < count; i++)
    if ((live += changes[i]) / 4 > peak.registers) peak = (Peak){live / 4, i};
  return peak;
}

int float_pressure(Facts *facts) {
  if (!facts->pressure) facts->pressure = 1 + find_peak(facts, float_bytes, NULL, NULL).registers;
  return facts->pressure - 1;
}

int value_pressure(Value function) {
  Arena arena = {0};
  Facts *facts = facts_start(&arena, &(Kernel){0}, function, NULL);
  int peak = facts->cfg.nodes.count ? find_peak(facts, value_bytes, NULL, NULL).registers : 0;
  arena_release(&arena);
  return peak;
}

Peak peak_above(Facts *facts, int registers) {
  Peak peak = find_peak(facts, bytes_with_conditions, NULL, NULL);
  if (peak.registers > registers) find_peak(facts, bytes_with_conditions, &peak, NULL);
  return peak;
}

LifeList lives_of(Facts *facts) {
  LifeList lives = {0};
  find_peak(facts, value_bytes, NULL, &lives);
  return lives;
}

UseList uses_of(Facts *facts, Value value) {
  UseList uses = {0};
  Map seen = {0};
  EACH_USE (use, value) {
    Value user = LLVMGetUser(use);
    if (!node_of(facts, user) || !map_mark(facts->arena, &seen, user)) continue;
    for (int i = 0; i < LLVMGetNumOperands(user); i++)
      if (operand(user, i) == value && node_of(facts, place_of_use(user, i)))
        PUSH(facts->arena, uses, (Use){user, i, facts_of(facts, place_of_use(user, i))->position});
  }
  return uses;
}

int compare_uses(const void *a, const void *b) {
  const Use *one = a, *other = b;
  return one->position != other->position ? one->position - other->position : one->index - other->index;
}
