#include "driver/prepare.h"

#include "driver/duplicates.h"
#include "driver/restrict.h"
#include "driver/restricted_calls.h"
#include "memory/access.h"

enum { MAX_INLINED_SIZE = 40000, MAX_INLINE_DEPTH = 12 };

static Value defined_callee(Value inst) {
  Value callee = is_op(inst, LLVMCall) ? LLVMGetCalledValue(inst) : NULL;
  return callee && LLVMIsAFunction(callee) && !LLVMIsDeclaration(callee) ? callee : NULL;
}

static ValueList functions_called_from(Arena *arena, Value function, bool with_itself) {
  ValueList all = {0};
  Map seen = {0};
  if (with_itself && map_mark(arena, &seen, function)) PUSH(arena, all, function);
  for (int next = all.count; function; function = next < all.count ? all.at[next++] : NULL)
    EACH_IN_FUNCTION (inst, function)
      if (defined_callee(inst) && map_mark(arena, &seen, defined_callee(inst)))
        PUSH(arena, all, defined_callee(inst));
  return all;
}

ValueList reachable_functions(Arena *arena, Value function) {
  return functions_called_from(arena, function, true);
}
bool is_optnone(Value function) { return find_attribute(function, LLVMAttributeFunctionIndex, "optnone"); }

bool is_private_function(Value value) {
  return LLVMIsAFunction(value) &&
         (LLVMGetLinkage(value) == LLVMInternalLinkage || LLVMGetLinkage(value) == LLVMPrivateLinkage);
}

static int count_instructions(Value function) {
  int count = 0;
  EACH_IN_FUNCTION (inst, function) count += !LLVMIsADbgInfoIntrinsic(inst);
  return count;
}

// Sets of callees.
typedef struct {
  Map tested, refused;
} Callees;

static bool should_inline(Arena *arena, Callees *callees, Value call) {
  Value callee = defined_callee(call);
  if (!callee || is_optnone(callee) || LLVMGetCalledFunctionType(call) != LLVMGlobalGetValueType(callee))
    return false;
  // The linker may put another body in its place.
  if (LLVMGetLinkage(callee) == LLVMWeakAnyLinkage || LLVMGetLinkage(callee) == LLVMLinkOnceAnyLinkage)
    return false;
  // Arithmetic on floats hides neither an index nor an access.
  bool may_stay = is_private_function(callee) || starts_with(name_of(callee), "__nv");
  if (may_stay && float_width(LLVMTypeOf(call)) && bridge_is_pure(call)) return false;
  if (map_mark(arena, &callees->tested, callee)) {
    ValueList below = functions_called_from(arena, callee, false);
    if (values_contain(&below, callee) || any_instruction(&(ValueList){&callee, 1, 1}, must_stay_single))
      map_mark(arena, &callees->refused, callee);
  }
  return !must_stay_single(call) && !map_get(&callees->refused, callee);
}

// Enzyme updates a shadow with a relaxed fadd, where CUDA's atomicAdd is seq_cst.
static bool looks_like_shadow_update(Value inst) {
  return is_op(inst, LLVMAtomicRMW) && LLVMGetAtomicRMWBinOp(inst) == LLVMAtomicRMWBinOpFAdd &&
         LLVMGetOrdering(inst) == LLVMAtomicOrderingMonotonic;
}

// The promise covers only the updates that Enzyme adds, so it is of use only where none of the primal's own,
// which the gradient repeats, can be taken for one.
static bool reads_elementwise(Arena *arena, Value gradient) {
  Value primal = elementwise_primal_of(arena, gradient);
  if (!primal || LLVMIsDeclaration(primal)) return false;
  ValueList all = reachable_functions(arena, primal);
  return !any_instruction(&all, looks_like_shadow_update);
}

static void mark_elementwise(Value function) {
  EACH_IN_FUNCTION (inst, function)
    if (looks_like_shadow_update(inst)) set_flag(inst, PROMISED_PRIVATE);
}

static bool inline_call(Arena *arena, Value call) {
  Value callee = LLVMGetCalledValue(call);
  if (!reads_elementwise(arena, callee)) return bridge_inline(call);
  // The promise travels with the callee's shadow updates, in a copy so that the callee stays as it is.
  Value marked = bridge_copy_function(callee);
  mark_elementwise(marked);
  unsigned target = (unsigned)LLVMGetNumOperands(call) - 1;
  LLVMSetOperand(call, target, marked);
  bool inlined = bridge_inline(call);
  if (!inlined) LLVMSetOperand(call, target, callee);
  LLVMDeleteFunction(marked);
  return inlined;
}

bool inline_calls(Arena *arena, Value function) {
  int size = count_instructions(function), depth = 0;
  Callees callees = {0};
  for (bool again = true; again && depth < MAX_INLINE_DEPTH; depth += again) {
    ValueList found = {0};
    EACH_IN_FUNCTION (inst, function)
      if (should_inline(arena, &callees, inst)) PUSH(arena, found, inst);
    again = false;
    EACH (call, found) {
      size += count_instructions(LLVMGetCalledValue(*call));
      again |= size <= MAX_INLINED_SIZE && inline_call(arena, *call);
    }
  }
  return depth > 0;
}

// Enzyme's alias scopes say that a primal and its shadow differ, and its alignments can be false. Neither is
// something the user promised, so no pass that runs here may lean on them.
static void drop_claims(Arena *arena, Value function) {
  static const char *const claims[] = {"alias.scope", "noalias", "tbaa", "tbaa.struct", "invariant.group"};
  ValueList scopes = {0};
  EACH_IN_FUNCTION (inst, function) {
    for (int i = 0; i < COUNT_OF(claims) && LLVMHasMetadata(inst); i++) set_metadata(inst, claims[i], NULL);
    if (calls(inst, "llvm.experimental.noalias.scope.decl")) PUSH(arena, scopes, inst);
    int bits = is_float_atomic(inst) ? float_width(LLVMTypeOf(inst)) : 0;
    if (bits && LLVMGetAlignment(inst) > (unsigned)bits / 8) LLVMSetAlignment(inst, (unsigned)bits / 8);
  }
  EACH (scope, scopes) LLVMInstructionEraseFromParent(*scope);
}

void loosen_tail_calls(Value function) {
  if (LLVMIsFunctionVarArg(LLVMGlobalGetValueType(function))) return; // there one passes the arguments on
  EACH_IN_FUNCTION (inst, function)
    if (is_op(inst, LLVMCall) && LLVMGetTailCallKind(inst) == LLVMTailCallKindMustTail)
      LLVMSetTailCallKind(inst, LLVMTailCallKindNone);
}

Value prepare_copy(Arena *arena, PassRunner *runner, Value function, bool may_inline, bool reads_restrict) {
  Value copy = bridge_copy_function(function);
  // LLVM's passes would lift loads of shared variables out of branches, into threads in which they race.
  add_attribute(copy, "sanitize_thread");
  forbid_duplicates(copy);
  loosen_tail_calls(copy);
  bool inlined = may_inline && inline_calls(arena, copy);
  SeparationList separations = reads_restrict ? find_separations(arena, copy) : (SeparationList){0};
  drop_claims(arena, copy);
  EACH (each, separations)
    bridge_separate(each->restricted.at, each->restricted.count, each->writes.at, each->writes.count);
  if (inlined)
    run_llvm_passes(arena, runner, copy, "sroa,early-cse,simplifycfg,instcombine<no-verify-fixpoint>");
  run_llvm_passes(arena, runner, copy, "sroa,early-cse,simplifycfg,loop(loop-rotate)");
  return copy;
}

void tidy(Arena *arena, PassRunner *runner, Value function, const char *passes) {
  bridge_delete_unreachable_blocks(function);
  run_llvm_passes(arena, runner, function,
                  arena_format(arena, "sroa,early-cse,%s%ssimplifycfg,adce,loop-simplify,lcssa",
                               passes ? passes : "", passes ? "," : ""));
}

bool any_instruction(const ValueList *functions, bool (*test)(Value)) {
  EACH (function, *functions)
    EACH_IN_FUNCTION (inst, *function)
      if (test(inst)) return true;
  return false;
}
