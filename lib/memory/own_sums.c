#include "memory/own_sums.h"

#include "target/assembly.h"
#include "target/spelling.h"

enum { MAX_STEPS = 512 };

typedef struct {
  Facts *facts;
  Map seen;
  int steps_left;
  Terms terms;
} Walk;

static bool visit(Walk *walk, Value value) {
  return LLVMIsAInstruction(value) && node_of(walk->facts, value) && walk->steps_left-- > 0 &&
         map_mark(walk->facts->arena, &walk->seen, value);
}

// Whether it only adds, chooses or repacks its operands.
static bool passes_terms_on(Value inst) {
  switch (opcode_of(inst)) {
  case LLVMFAdd:
  case LLVMFSub:
  case LLVMFNeg:
  case LLVMPHI:
  case LLVMFreeze:
  case LLVMBitCast:
  case LLVMFPExt:
  case LLVMFPTrunc:
  case LLVMExtractElement:
  case LLVMInsertElement:
  case LLVMExtractValue:
  // A double is shuffled in halves.
  case LLVMOr:
  case LLVMShl:
  case LLVMZExt: return true;
  case LLVMFMul: return LLVMIsAConstant(operand(inst, 1));
  default: return is_assembly(inst) && !is_warp_exchange(inst);
  }
}

static void find_terms(Walk *walk, Value value, const Loop *summing) {
  if (!visit(walk, value)) return;
  const Node *node = node_of(walk->facts, value);
  const Access *access = access_of(walk->facts, value);
  if (access) {
    if (is_op(value, LLVMLoad) && access->space == IN_SHARED)
      walk->terms.shared_loads += summing && loop_contains(summing, node) ? 2 : 1;
  } else if (starts_with(callee_name(value), "llvm.nvvm.shfl.")) {
    walk->terms.has_shuffle = true;
  } else if (is_op(value, LLVMSelect)) {
    for (int i = 1; i <= 2; i++) find_terms(walk, operand(value, i), summing);
  } else if (passes_terms_on(value)) {
    if (is_op(value, LLVMPHI) && is_header(node)) summing = node->loop;
    for (int i = 0; i < LLVMGetNumOperands(value); i++) find_terms(walk, operand(value, i), summing);
  }
}

Terms terms_of(Facts *facts, Value atomic) {
  Walk walk = {facts, .steps_left = MAX_STEPS};
  Spelling spelling;
  if (read_spelling(atomic, &spelling)) {
    for (int i = 0; i < spelling.count && spelling.kind == SPELLS_SUM; i++)
      find_terms(&walk, spelling.values[i], NULL);
  } else if (is_float_atomic(atomic) && LLVMGetOrdering(atomic) != LLVMAtomicOrderingMonotonic) {
    find_terms(&walk, operand(atomic, 1), NULL);
  }
  return walk.terms;
}

static bool follows_from_exchange(Walk *walk, Value value) {
  if (!visit(walk, value) || is_op(value, LLVMLoad)) return false;
  if (is_warp_exchange(value)) return !starts_with(callee_name(value), "llvm.nvvm.shfl.");
  for (int i = 0; i < LLVMGetNumOperands(value); i++)
    if (follows_from_exchange(walk, operand(value, i))) return true;
  return false;
}

// The leader's own accesses may well be spelled with its id in place of the vote.
static bool has_plain_rival(const Facts *facts, const Access *update) {
  EACH (other, facts->accesses)
    if (is_load_or_store(*other) && ((*other)->phases & update->phases) && (*other)->base == update->base)
      return true;
  return false;
}

bool sums_in_lockstep(Facts *facts) {
  Walk walk = {facts};
  EACH (access, facts->accesses) {
    if ((*access)->kind != UPDATE || (*access)->space != IN_SHARED) continue;
    walk.steps_left = MAX_STEPS;
    if (!follows_from_exchange(&walk, (*access)->pointer)) continue;
    if (has_plain_rival(facts, *access)) return true;
    walk.seen = (Map){0};
  }
  return false;
}
