// In a short kernel, each block's one atomic on a slot that the whole grid shares costs more than its work. A
// pass cannot change the launch, but the first blocks can do the work of the others, which return at once.
//
// The kernel writes only global memory and has no barrier, fence, call or warp instruction, so no thread
// waits for another, and running some of them one after the other is an order that the launch allowed. The
// updates that wait for the end of that loop have one address on every trip, and commute with all that
// follows them in their own thread; the accesses of the other threads were concurrent with them anyway.
//
//   work(blockIdx.x);  atomicrmw fadd p, v
//   =>  if (blockIdx.x >= working) return;
//       for (b = blockIdx.x; b < gridDim.x; b += working) { work(b);  sum += v; }
//       atomicrmw fadd p, sum
#include "stage/stage.h"

#include "index/index.h"
#include "index/pressure.h"
#include "memory/motion.h"
#include "memory/privacy.h"
#include "stages/reduce/block_plan.h"
#include "target/calls.h"
#include "target/costs.h"

#include <stdlib.h>

typedef struct {
  AccessList carried;
  Value end;         // the return
  int least_threads; // that stay at work
} FoldPlan;

// It does the same whichever block runs it, once blockIdx.x is replaced.
static bool can_run_for_another_block(Facts *facts, Value inst) {
  const Access *access = access_of(facts, inst);
  if (access) return access->kind == LOAD || (is_simple_access(access) && access->space == IN_GLOBAL);
  if (!is_op(inst, LLVMCall)) return !is_op(inst, LLVMAlloca);
  return special_register(inst) != NOT_A_REGISTER || is_arithmetic_call(inst);
}

static bool may_differ_along_grid(const Atom *atom, const void *unused) {
  (void)unused;
  return atom->varies != FIXED && !is_composite(atom) &&
         (atom->kind != ATOM_REGISTER || atom->index == BLOCK_ID);
}

// Any other update must be of the thread's own slot, since inside the loop a block could not sum it.
static Proof find_carried(Facts *facts, FoldPlan *plan) {
  Proof proof = proved(NULL);
  EACH (each, facts->accesses) {
    Access *access = *each;
    if (access->kind != UPDATE || !proof.holds) continue;
    if (poly_any(access->address.poly, may_differ_along_grid, NULL)) {
      proof.holds = get_metadata(access->inst, LANES_APART) || owns_within_base(facts, access).holds;
      continue;
    }
    proof.holds = access->space == IN_GLOBAL && is_of_floats(access) &&
                  plan->carried.count < MAX_PROMOTED_SLOTS &&
                  can_expand_at(facts, access->address.poly, plan->end) &&
                  proof_add(facts->arena, &proof, proved(access->address.needs)) &&
                  proof_add(facts->arena, &proof, can_sink_to(facts, access, plan->end));
    PUSH(facts->arena, plan->carried, access);
  }
  return proof;
}

static void plan_fold(Planner *planner) {
  Facts *facts = planner->facts;
  FoldPlan plan = {.end = only_return(facts), .least_threads = planner->options->fold_threads};
  // A loop is work enough beside one flush, and may take longer in some blocks than in others.
  if (!facts->kernel->is_launched || !plan.end || facts->cfg.loops.count ||
      !(facts->used_registers >> BLOCK_ID & 1))
    return;
  EACH_IN_FUNCTION (inst, facts->function)
    if (!can_run_for_another_block(facts, inst)) return;
  Proof proof = find_carried(facts, &plan);
  if (!plan.carried.count || value_pressure(facts->function) > MAX_FOLDED_VALUES ||
      !can_rely_on(planner, proof))
    return;
  Decision *decision = decide(planner, proof, NULL, arena_copy(planner->arena, &plan, sizeof plan),
                              "summed in a register over the work of several blocks, in large launches");
  EACH (member, plan.carried) PUSH(planner->arena, decision->subjects, (*member)->inst);
}

// ---- The rewrite ----

// Whether this block is one of the `*working` that do the work, each that of a power of two of blocks.
static Value build_is_working(Builder *b, int least_threads, Value *working) {
  Value blocks = build_register_of_own(b, GRID_SIZE), others = build_register_of_own(b, BLOCK_SIZE);
  for (int axis = 1; axis < AXES; axis++) {
    others = build_op(b, LLVMMul, others, build_register_of_own(b, BLOCK_SIZE + axis));
    others = build_op(b, LLVMMul, others, build_register_of_own(b, GRID_SIZE + axis));
  }
  // If this wraps, the launch is only folded by another factor.
  Value rounds = build_op_by(b, LLVMUDiv, build_op(b, LLVMMul, blocks, others), max_int(1, least_threads));
  rounds =
      CALL(b, "llvm.umin.i32", b->i32, build_op_by(b, LLVMOr, rounds, 1), const_i32(b, MAX_FOLDED_BLOCKS));
  Value shift =
      build_op_by(b, LLVMXor, CALL(b, "llvm.ctlz.i32", b->i32, rounds, LLVMConstAllOnes(b->i1)), 31);
  *working = build_op_by(b, LLVMAdd, build_op(b, LLVMLShr, build_op_by(b, LLVMAdd, blocks, -1), shift), 1);
  return build_compare(b, LLVMIntULT, build_register(b, BLOCK_ID), *working);
}

static void apply_fold(Editor *editor, void *details) {
  const FoldPlan *plan = details;
  Builder *b = editor->b;
  ValueList ids = {0};
  EACH_IN_FUNCTION (inst, b->function)
    if (special_register(inst) == BLOCK_ID) PUSH(editor->arena, ids, inst);

  build_at_start(b);
  Value *sums = NEW_ARRAY(editor->arena, Value, plan->carried.count), working = NULL;
  for (int i = 0; i < plan->carried.count; i++)
    sums[i] = build_variable(b, identity_of(plan->carried.at[i]->operation, plan->carried.at[i]->type));
  Value block = build_variable(b, build_register(b, BLOCK_ID));
  Branches is_idle =
      build_if(b, LLVMBuildNot(b->llvm, build_is_working(b, plan->least_threads, &working), ""));
  Jump skip = build_jump(b);
  build_end(b, is_idle);
  Block start = build_do(b);
  Value id = build_get(b, block);
  EACH (old, ids) replace_later(editor, *old, id);

  for (int i = 0; i < plan->carried.count; i++) {
    const Access *update = plan->carried.at[i];
    build_before(b, update->inst);
    build_set(b, sums[i],
              build_combine(b, update->operation, build_get(b, sums[i]),
                            LLVMBuildFreeze(b->llvm, value_of(update), "")));
    replace_later(editor, update->inst, NULL);
  }

  build_before(b, plan->end);
  Value next = build_op(b, LLVMAdd, id, working);
  build_set(b, block, next);
  build_while(b, start, build_compare(b, LLVMIntULT, next, build_register_of_own(b, GRID_SIZE)));
  for (int i = 0; i < plan->carried.count; i++) {
    const Access *update = plan->carried.at[i];
    build_update_if_needed(b, update->inst,
                           expand(editor->expander, update->address.poly, LLVMTypeOf(update->pointer)),
                           build_get(b, sums[i]));
  }
  build_label(b, &skip, 1);
  set_string_attribute(b->function, FOLDED, arena_format(editor->arena, "%d", plan->least_threads));
}

const Stage fold_stage = {
    .name = "fold",
    .purpose = "let one block do the work of several",
    .plan = plan_fold,
    .apply = apply_fold,
    .traits = REGROUPS | GROWS | FALLBACK,
    .tidy = USUAL_TIDY,
};

// ---- Once the sums are in place ----

// The block sums stand at the one return, where an idle block would sum its nothing. It leaves before them.
static void plan_idle_exit(Planner *planner) {
  const char *threads = string_attribute(planner->arena, planner->facts->function, FOLDED);
  if (threads)
    decide(planner, proved(NULL), NULL,
           DETAILS(planner, FoldPlan, .least_threads = (int)strtol(threads, NULL, 10)),
           "let the blocks whose work others do return at once");
}

static void apply_idle_exit(Editor *editor, void *details) {
  Builder *b = editor->b;
  Value working = NULL;
  build_at_start(b);
  build_else(b, build_if(b, build_is_working(b, ((FoldPlan *)details)->least_threads, &working)));
  LLVMBuildRetVoid(b->llvm);
  LLVMInstructionEraseFromParent(b->before);
  b->before = NULL;
}

const Stage fold_exit_stage = {
    .name = "fold",
    .plan = plan_idle_exit,
    .apply = apply_idle_exit,
    .traits = REGROUPS | GROWS | FALLBACK,
    .tidy = USUAL_TIDY,
};
