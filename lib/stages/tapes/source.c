#include "stages/tapes/source.h"

#include "memory/ownership.h"
#include "memory/phases.h"
#include "memory/scopes.h"
#include "stage/advice.h"
#include "target/costs.h"
#include "target/spelling.h"

#include <string.h>

// A kernel that can hand memory over to the host or to another launch may see it change with no write of its
// own.
static bool may_hand_over(const Facts *facts) {
  bool has_fence = false, has_flag = false;
  EACH (access, facts->accesses) {
    Value inst = (*access)->inst;
    has_fence |= (*access)->kind == FENCE;
    if ((*access)->kind != SYNCHRONISING) continue;
    has_flag = true;
    Spelling spelling;
    has_fence |= read_spelling(inst, &spelling) && spelling.is_ordered;
    if (is_op(inst, LLVMCall)) continue;
    LLVMAtomicOrdering order =
        is_op(inst, LLVMAtomicCmpXchg) ? LLVMGetCmpXchgSuccessOrdering(inst) : LLVMGetOrdering(inst);
    bool is_relaxed = order == LLVMAtomicOrderingSequentiallyConsistent &&
                      facts->kernel->trusts_seq_cst_is_relaxed && !is_op(inst, LLVMLoad) &&
                      !is_op(inst, LLVMStore);
    has_fence |= order > LLVMAtomicOrderingMonotonic && !is_relaxed;
  }
  return has_fence && has_flag;
}

static Proof is_unwritten(Facts *facts, Access *source, bool is_filled_tile) {
  // A variable's lifetime may have ended.
  EACH (object, *objects_of(facts, source->pointer))
    if (LLVMIsAAllocaInst(*object)) return unproved("its values come from the stack");
  Proof proof = may_hand_over(facts) ? unproved("the kernel synchronises through memory") : proved(NULL);
  // A write that the load's own thread cannot run would race with it.
  bool is_alone = threads_never_meet(facts) && spend(facts, facts->cfg.nodes.count);
  is_filled_tile = is_filled_tile && spend(facts, facts->cfg.nodes.count);
  const bool *after =
      is_alone || is_filled_tile ? nodes_after(facts->arena, &facts->cfg, source->node) : NULL;
  const bool *before = is_alone ? nodes_before(facts->arena, &facts->cfg, source->node) : NULL;
  const char *cure = "";
  EACH (other, facts->accesses) {
    if (!proof.holds) break;
    if (is_alone && !after[(*other)->node->index] && !before[(*other)->node->index]) continue;
    if (is_filled_tile && is_over_before(facts, *other, source, after)) continue;
    AccessKind kind = (*other)->kind;
    if (only_reads(*other) || kind == BARRIER || kind == FENCE || is_op((*other)->inst, LLVMLoad)) continue;
    if (!proof_add(facts->arena, &proof, always_apart(facts, source, *other)))
      cure = how_to_separate(facts, source, *other);
  }
  if (!proof.holds)
    proof.obstacle =
        arena_format(facts->arena, "what it saves may be overwritten%s%s%s", proof.obstacle ? ", since " : "",
                     proof.obstacle ? proof.obstacle : "", cure);
  return proof;
}

Proof never_changes(Facts *facts, Access *source) { return is_unwritten(facts, source, false); }

// The copy of a load with a scope is marked NEVER_WRITTEN.
Proof stays_as_loaded(Facts *facts, Access *source) {
  return is_unwritten(facts, source, source->space == IN_SHARED && !get_metadata(source->inst, OWN_SCOPES));
}

bool gives_the_same_again(Facts *facts, Value inst) {
  const Access *access = access_of(facts, inst);
  if (access) return access->kind == LOAD;
  if (is_op(inst, LLVMPHI) || is_op(inst, LLVMFreeze) || is_op(inst, LLVMAlloca) || !bridge_is_pure(inst))
    return false;
  const char *name = callee_name(inst);
  return !is_op(inst, LLVMCall) || special_register(inst) != NOT_A_REGISTER || starts_with(name, "__nv_") ||
         (starts_with(name, "llvm.") && !starts_with(name, "llvm.nvvm.read."));
}

static bool is_slow_call(Value inst) {
  static const char *const instructions[] = {"fabs",  "fmin", "fmax",  "fma",  "copysign",
                                             "floor", "ceil", "trunc", "rint", "saturate"};
  const char *name = callee_name(inst);
  if (!starts_with(name, "__nv_")) return false;
  for (int i = 0; i < COUNT_OF(instructions); i++)
    if (starts_with(name + strlen("__nv_"), instructions[i])) return false;
  return true;
}

int cost_to_repeat(Value inst) {
  bool is_slow = is_op(inst, LLVMFDiv) || is_op(inst, LLVMFRem) || is_slow_call(inst);
  return is_slow ? SLOW_RECOMPUTED_COST : 1;
}
