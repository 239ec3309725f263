//   load acquire p       =>   load relaxed p;  membar
//   store release v, p   =>   membar;  store relaxed v, p
//   load seq_cst p       =>   membar;  load relaxed p;  membar
//   fence                =>   membar
#include "driver/orderings.h"

#include "driver/restrict.h"
#include "ir/build.h"
#include "support/map.h"
#include "target/annotations.h"
#include "target/nvvm.h"

#include <llvm-c/DebugInfo.h>
#include <string.h>

static bool is_ordered(Value inst) {
  bool is_access = is_op(inst, LLVMLoad) || is_op(inst, LLVMStore);
  return is_op(inst, LLVMFence) || (is_access && LLVMGetOrdering(inst) > LLVMAtomicOrderingMonotonic);
}

static bool is_rejected(Value inst, Target target) {
  if (!BACKEND_HAS_ORDERINGS || strcmp(bridge_scope_name(inst), "singlethread") == 0) return true;
  return !is_op(inst, LLVMFence) && target.sm < 70;
}

static bool is_seq_cst(Value inst) {
  return LLVMGetOrdering(inst) == LLVMAtomicOrderingSequentiallyConsistent && !LLVMGetVolatile(inst);
}

static bool is_atomic_add(Value inst) {
  return is_op(inst, LLVMAtomicRMW) && LLVMGetAtomicRMWBinOp(inst) == LLVMAtomicRMWBinOpFAdd &&
         is_seq_cst(inst);
}

// A value that a thread waits for decides a branch or an address. An adjoint only ever becomes other floats.
static bool stays_a_float(Arena *arena, Value load) {
  ValueList work = {0};
  Map seen = {0};
  PUSH(arena, work, load);
  for (int i = 0; i < work.count; i++)
    EACH_USE (use, work.at[i]) {
      Value user = LLVMGetUser(use);
      if (is_op(user, LLVMStore) || is_op(user, LLVMAtomicRMW)) continue;
      if (!float_width(scalar_type(LLVMTypeOf(user))) || !bridge_is_pure(user)) return false;
      if (map_mark(arena, &seen, user)) PUSH(arena, work, user);
    }
  return true;
}

// Enzyme reads the shadow of an atomicAdd's slot with the atomic's own ordering.
static bool reverses_atomic_add(Arena *arena, Value inst, const Map *added_types, const Map *added_objects) {
  return is_op(inst, LLVMLoad) && is_seq_cst(inst) && map_get(added_types, LLVMTypeOf(inst)) &&
         !map_get(added_objects, bridge_underlying_object(operand(inst, 0))) && stays_a_float(arena, inst);
}

static void build_fence(Builder *b, Value model, Value before) {
  const char *scope = bridge_scope_name(model);
  build_before(b, before);
  LLVMSetCurrentDebugLocation2(b->llvm, LLVMInstructionGetDebugLoc(model));
  if (strcmp(scope, "singlethread") == 0) {
    build_assembly(b, "", "~{memory}", b->nothing, 0, NULL);
    return;
  }
  bool is_device = strcmp(scope, "device") == 0 || strcmp(scope, "cluster") == 0;
  const char *name = strcmp(scope, "block") == 0 ? "llvm.nvvm.membar.cta"
                     : is_device                 ? "llvm.nvvm.membar.gl"
                                                 : "llvm.nvvm.membar.sys";
  build_call(b, name, b->nothing, 0, NULL);
}

static void replace_by_fences(Value function, Value inst) {
  Builder b = builder_create(function);
  if (!is_op(inst, LLVMLoad) || LLVMGetOrdering(inst) == LLVMAtomicOrderingSequentiallyConsistent)
    build_fence(&b, inst, inst);
  if (is_op(inst, LLVMLoad)) build_fence(&b, inst, LLVMGetNextInstruction(inst));
  builder_dispose(&b);
  if (is_op(inst, LLVMFence))
    LLVMInstructionEraseFromParent(inst);
  else
    LLVMSetOrdering(inst, LLVMAtomicOrderingMonotonic);
}

bool legalise_orderings(Arena *arena, Value function, bool may_relax, Value kernel,
                        shadowopt_report *report) {
  ValueList ordered = {0};
  EACH_IN_FUNCTION (inst, function)
    if (is_ordered(inst)) PUSH(arena, ordered, inst);
  bool changed = is_kernel(function) && expose_atomic_loads(function);
  if (!ordered.count) return changed;
  Map added_types = {0}, added_objects = {0};
  EACH_IN_FUNCTION (inst, function)
    if (may_relax && is_atomic_add(inst)) {
      map_mark(arena, &added_types, LLVMTypeOf(inst));
      map_mark(arena, &added_objects, bridge_underlying_object(operand(inst, 0)));
    }
  Target target = target_of(arena, function);
  EACH (inst, ordered) {
    bool relaxes = reverses_atomic_add(arena, *inst, &added_types, &added_objects);
    if (!relaxes && !is_rejected(*inst, target)) continue;
    report_add(report,
               (shadowopt_remark){SHADOWOPT_APPLIED, name_of(kernel), "orderings", "orderings",
                                  .message = relaxes ? "made the load that reverses an atomicAdd relaxed"
                                                     : "wrote the ordering with membar, as the code "
                                                       "generator has no other form of it"},
               LLVMInstructionGetDebugLoc(*inst));
    if (relaxes)
      LLVMSetOrdering(*inst, LLVMAtomicOrderingMonotonic);
    else
      replace_by_fences(function, *inst);
    changed = true;
  }
  return changed;
}
