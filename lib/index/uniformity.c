#include "index/uniformity.h"

#include "index/object.h"
#include "index/poison.h"
#include "target/assembly.h"
#include "target/spelling.h"

static Varies most(Varies a, Varies b) { return a > b ? a : b; }

static bool is_plain_load(Value load) {
  return !LLVMGetVolatile(load) && LLVMGetOrdering(load) == LLVMAtomicOrderingNotAtomic;
}

// Waiting takes a barrier for part of the block, or a loop around a read that sees other threads' writes. A
// callee or inline assembly may hold either.
static bool may_wait(const Node *node, Value inst) {
  Spelling spelling;
  if (read_direct_spelling(inst, &spelling)) return node->loop && is_used(inst) && !spelling.is_invariant;
  if (is_op(inst, LLVMCall)) return is_opaque_call(inst) || (is_any_barrier(inst) && !is_block_barrier(inst));
  if (!node->loop || !is_used(inst)) return false;
  return is_op(inst, LLVMAtomicRMW) || is_op(inst, LLVMAtomicCmpXchg) ||
         (is_op(inst, LLVMLoad) && !is_plain_load(inst));
}

// Threads that pass different barriers, or the same ones at different places, can order a write between their
// executions of one load.
static bool waits_apart(const Facts *facts, const Node *node, Value inst) {
  return node_facts(facts, node)->control == PER_THREAD && !get_metadata(inst, ADDED_BY_REWRITE) &&
         (is_any_barrier(inst) || calls(inst, "llvm.nvvm.bar.warp.sync"));
}

static bool is_never_written(Facts *facts, Value pointer) {
  EACH (object, *objects_of(facts, pointer))
    if (!parameter_has(*object, "noalias") || !parameter_has(*object, "readonly")) return false;
  return true;
}

static Varies own_variation(Facts *facts, Value inst, const NodeFacts *node, unsigned *sources) {
  int special = special_register(inst);
  if (special != NOT_A_REGISTER) {
    *sources = poly_sources(facts->algebra->registers[special]);
    return poly_varies(facts->algebra->registers[special]);
  }
  if (is_op(inst, LLVMPHI)) return node->join;
  if (is_constant_field(facts, inst)) return PER_GRID;
  if (is_op(inst, LLVMLoad)) {
    // Threads that read one address between the same barriers see one value, or else they race or take turns.
    *sources = FROM_MEMORY;
    bool is_plain =
        is_plain_load(inst) && (!facts->may_take_turns || is_never_written(facts, operand(inst, 0)));
    Space space = space_of(facts, operand(inst, 0));
    return is_plain && (space == IN_GLOBAL || space == IN_SHARED) ? most(PER_BLOCK, node->control)
                                                                  : PER_THREAD;
  }
  if (LLVMIsATerminatorInst(inst)) return PER_GRID;
  if (is_op(inst, LLVMFreeze) && !freezes_nothing(facts, inst)) return PER_THREAD;
  if (bridge_is_pure(inst) && !starts_with(callee_name(inst), "llvm.nvvm.read.") &&
      (!is_op(inst, LLVMCall) || starts_with(callee_name(inst), "llvm.") ||
       starts_with(callee_name(inst), "__nv_") || effect_of(inst) == COMPUTES))
    return PER_GRID;
  *sources = FROM_LANE | FROM_MEMORY;
  return PER_THREAD;
}

// Up to its follower, where the threads are on the same trips again, a branch decides who runs a block and
// what its phis choose.
static void spread_branch(Facts *facts, Node *branch, Varies varies) {
  const Node *end = branch->follower;
  NodeList work = {0};
  EACH (to, branch->successors) PUSH(facts->arena, work, *to);
  while (work.count) {
    Node *node = work.at[--work.count];
    NodeFacts *info = node_facts(facts, node);
    info->join = most(info->join, varies);
    if (node == end) continue;
    if (info->control >= varies) {
      // Another branch has spread from here on, as far as its own follower.
      if (info->rejoins && (!end || surely_reaches(info->rejoins, end)))
        PUSH(facts->arena, work, info->rejoins);
      continue;
    }
    info->control = varies;
    info->rejoins = branch->follower;
    EACH (to, node->successors) PUSH(facts->arena, work, *to);
  }
}

static bool update(Facts *facts, Node *node, Value inst) {
  ValueFacts *info = facts_of(facts, inst);
  if (info->varies == PER_THREAD && !node->loop) return false;
  unsigned sources = 0;
  Varies varies = most(PER_GRID, own_variation(facts, inst, node_facts(facts, node), &sources));
  for (int i = 0, count = LLVMGetNumOperands(inst); i < count; i++) {
    if (!LLVMIsAInstruction(operand(inst, i))) continue;
    const ValueFacts *input = facts_of(facts, operand(inst, i));
    varies = most(varies, input->varies);
    sources |= input->sources;
  }
  if (varies <= info->varies && !(sources & ~info->sources)) return false;
  if (varies > info->varies && varies > PER_GRID && node->successors.count > 1 && inst == terminator_of(node))
    spread_branch(facts, node, varies);
  info->varies = most(info->varies, varies);
  info->sources |= sources;
  return true;
}

// Enzyme picks a first thread by (x | y | z) == 0 even in kernels that know only one axis.
static bool only_picks_first_thread(Value id) {
  EACH_USE (use, id) {
    Value user = LLVMGetUser(use);
    bool is_test = is_op(user, LLVMICmp) && LLVMIsNull(operand(user, 1));
    if (!is_test && !(is_op(user, LLVMOr) && only_user(user) && only_picks_first_thread(user))) return false;
  }
  return true;
}

static void propagate(Facts *facts) {
  for (bool changed = true; changed;) {
    changed = false;
    EACH (node, facts->cfg.nodes)
      EACH_INST (inst, (*node)->block) changed |= update(facts, *node, inst);
    changed &= facts->cfg.loops.count || facts->cfg.irreducible;
  }
}

void find_uniformity(Facts *facts) {
  facts->may_take_turns = facts->cfg.irreducible;
  EACH (node, facts->cfg.nodes)
    EACH_INST (inst, (*node)->block) facts->may_take_turns |= may_wait(*node, inst);
  propagate(facts);
  if (!facts->may_take_turns) {
    EACH (node, facts->cfg.nodes)
      EACH_INST (inst, (*node)->block) facts->may_take_turns |= waits_apart(facts, *node, inst);
    if (facts->may_take_turns) propagate(facts);
  }
  EACH (node, facts->cfg.nodes)
    EACH_INST (inst, (*node)->block) {
      int special = special_register(inst);
      if (special == NOT_A_REGISTER || get_metadata(inst, ADDED_BY_REWRITE)) continue;
      if (special % AXES == 0 || !only_picks_first_thread(inst))
        facts->kernel->used_registers |= 1U << special;
    }
  facts->used_registers = facts->kernel->used_registers;
}

Proof expect_one_id(Facts *facts, int id) {
  const Poly *size = facts->algebra->registers[id + BLOCK_SIZE];
  if (!poly_as_atom(size) || facts->used_registers >> id & 1) return unproved(NULL);
  const Poly *spare = poly_sub(facts->arena, poly_constant(facts->arena, 1), size);
  return proved(need(facts->algebra, facts->arena, IF_GEOMETRY, spare, NULL, NULL));
}
