// Gives the sums that stages/swaps/spellings.c read, and all that carry their addends, the instruction and
// the scope that the code generator would not.
//
//   atomicrmw fadd p, <2 x half> v        =>   red.global.add.noftz.f16x2 [p], v
//   atomicrmw fadd p, v, system-wide      =>   red.sys.global.add.f32 [p], v
//
// In LLVM 18 that goes for every sum of one half or bfloat too.
#include "stage/stage.h"

#include "stage/rounding.h"
#include "target/reduction.h"

typedef struct {
  Value update;
  Space space;
} ReductionPlan;

static void plan_reductions(Planner *planner) {
  Facts *facts = planner->facts;
  bool has_scope = reach_of_sums(facts->function) != DEVICE_WIDE;
  EACH_IN_FUNCTION (inst, facts->function) {
    if (!is_float_atomic(inst)) continue;
    const Access *access = access_of(facts, inst);
    bool has_instruction = access && is_sum(access) && float_width(access->type) &&
                           has_atomic_add(facts->kernel->target, access->type);
    bool needs_it =
        has_instruction && ((has_scope && access->space != IN_SHARED) || compiles_to_loop(access->type));
    if (needs_it || is_marked_reduction(inst))
      decide(planner, proved(NULL), NULL,
             DETAILS(planner, ReductionPlan, inst, access ? access->space : IN_ANY),
             "wrote the remaining atomics as inline PTX, to keep their width and scope")
          ->only_prepares = true;
  }
}

// ---- The rewrite ----

static void apply_reduction(Editor *editor, void *details) {
  const ReductionPlan *plan = details;
  Builder *b = editor->b;
  Value update = plan->update, pointer = operand(update, 0),
        values[MAX_SPELLED_VALUES] = {operand(update, 1)};
  Type type = LLVMTypeOf(update);
  int count = is_vector_type(type) ? (int)LLVMGetVectorSize(type) : 1;
  if (!compiles_to_loop(type) && plan->space == IN_SHARED) {
    bridge_set_device_scope(update);
    return;
  }
  build_before(b, update);
  for (int i = 0; i < count && count > 1; i++)
    values[i] = LLVMBuildExtractElement(b->llvm, operand(update, 1), const_i32(b, i), "");
  bool is_global = plan->space == IN_GLOBAL || plan->space == IN_HEAP ||
                   LLVMGetPointerAddressSpace(LLVMTypeOf(pointer)) == SPACE_GLOBAL;
  Type wanted = LLVMPointerTypeInContext(b->context, is_global ? SPACE_GLOBAL : SPACE_GENERIC);
  build_reduction(b, LLVMBuildPointerCast(b->llvm, pointer, wanted, ""), values, count);
  replace_later(editor, update, NULL);
}

const Stage reductions_stage = {
    .name = "spellings",
    .plan = plan_reductions,
    .apply = apply_reduction,
    .traits = ANY_GRAPH | FINISHES,
};
