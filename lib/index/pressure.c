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
  EACH (node, l->reached) {
    Value first = *node == own->node ? inst : LLVMGetFirstInstruction((*node)->block);
    l->changes[facts_of(facts, first)->position] += bytes;
    l->changes[l->ends[(*node)->index]] -= bytes;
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

static int find_peak(Facts *facts, int (*bytes_of)(Facts *, Value)) {
  int count = last_position(facts, facts->cfg.nodes.at[facts->cfg.nodes.count - 1]) + 1;
  int *changes = NEW_ARRAY(facts->arena, int, count);
  Liveness liveness = {facts, changes, NEW_ARRAY(facts->arena, int, facts->cfg.nodes.count)};
  EACH (node, facts->cfg.nodes)
    EACH_INST (inst, (*node)->block)
      if (bytes_of(facts, inst)) add_life(&liveness, inst, bytes_of(facts, inst));
  int live = 0, peak = 0;
  for (int i = 0; i < count; i++) peak = max_int(peak, live += changes[i]);
  return peak / 4;
}

int float_pressure(Facts *facts) {
  if (!facts->pressure) facts->pressure = 1 + find_peak(facts, float_bytes);
  return facts->pressure - 1;
}

int value_pressure(Value function) {
  Arena arena = {0};
  Facts *facts = facts_start(&arena, &(Kernel){0}, function, NULL);
  int peak = facts->cfg.nodes.count ? find_peak(facts, value_bytes) : 0;
  arena_release(&arena);
  return peak;
}
