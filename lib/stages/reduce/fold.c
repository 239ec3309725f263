// In a short kernel, what each block does once costs more than its work: its atomic on a slot that the whole
// grid shares, or its copy of a table. A pass cannot change the launch, but one block can do the work of the
// next few, which return at once.
//
// The kernel writes only global memory and has no barrier, fence, call or warp instruction, so no thread
// waits for another, and running some of them one after the other is an order that the launch allowed. The
// updates that wait for the end of that loop have one address on every trip, and commute with all that
// follows them in their own thread; the accesses of the other threads were concurrent with them anyway.
//
//   work(blockIdx.x);  atomicrmw fadd p, v
//   =>  if (blockIdx.x % factor) return;
//       for (b = blockIdx.x; b < min(blockIdx.x + factor, gridDim.x); b++) { work(b);  sum += v; }
//       atomicrmw fadd p, sum
#include "stage/stage.h"

#include "index/index.h"
#include "index/pressure.h"
#include "memory/motion.h"
#include "memory/privacy.h"
#include "memory/sharing.h"
#include "stage/carry.h"
#include "stages/reduce/block_plan.h"
#include "stages/reduce/load_queue.h"
#include "stages/reduce/lookup.h"
#include "target/calls.h"
#include "target/costs.h"

#include <stdlib.h>

typedef struct {
  AccessList carried, lookups;
  LoadQueue queue;
  const QueuedLoad *key; // if set, the one look-up waits for the last trip where all trips have the same
  int most_blocks;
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

static bool may_get_table(Planner *planner, FoldPlan *plan, Access *access) {
  Facts *facts = planner->facts;
  static const char *const needed[] = {"table", "block-sum", "warp-sum", "match"};
  for (int i = 0; i < COUNT_OF(needed); i++)
    if (!is_switched_on(planner->options, needed[i])) return false;
  // A remainder of the thread's number is a look-up only within a loop, such as the folded one.
  bool is_periodic = fits_table(access) && has_plain_key(facts, access);
  if (!has_warp_instructions(facts) || !(is_periodic || is_lookup(facts, access))) return false;
  if (plan->lookups.count &&
      !poly_equal(sharing_of(facts, access)->key, sharing_of(facts, plan->lookups.at[0])->key))
    return false;
  if (has_plain_key(facts, access)) return true;
  Proof bounds = proved(NULL);
  const Poly *last = last_slot(facts, access, &bounds);
  return last && may_be_small(last, access->size);
}

// Inside the loop a block can sum an update only through a table, so any other must need no sum.
static Proof sort_updates(Planner *planner, FoldPlan *plan) {
  Facts *facts = planner->facts;
  Proof proof = proved(NULL);
  EACH (each, facts->accesses) {
    Access *access = *each;
    if (access->kind != UPDATE || !proof.holds ||
        (lanes_share(access) && has_one_id(facts, access, THREAD_ID)))
      continue;
    if (!poly_any(access->address.poly, may_differ_along_grid, NULL)) {
      proof.holds = access->space == IN_GLOBAL && is_of_floats(access) &&
                    plan->carried.count < MAX_PROMOTED_SLOTS &&
                    can_expand_at(facts, access->address.poly, plan->end) &&
                    proof_add(facts->arena, &proof, proved(access->address.needs)) &&
                    proof_add(facts->arena, &proof, can_sink_to(facts, access, plan->end));
      PUSH(facts->arena, plan->carried, access);
    } else if (may_get_table(planner, plan, access)) {
      PUSH(facts->arena, plan->lookups, access);
    } else {
      proof.holds = get_metadata(access->inst, LANES_APART) || owns_within_base(facts, access).holds;
    }
  }
  return proof;
}

static bool is_block_id(const Atom *atom, const void *unused) {
  (void)unused;
  return atom->kind == ATOM_REGISTER && atom->index == BLOCK_ID;
}

// The key, if the address follows from a queued one alone, and a trip that loads it makes the update.
static const QueuedLoad *find_lasting_key(Planner *planner, const FoldPlan *plan, Access *update,
                                          Proof *all) {
  Facts *facts = planner->facts;
  const Atom *root = sharing_of(facts, update)->root;
  const QueuedLoad *key = root ? queued_load(&plan->queue, root->value) : NULL;
  if (!key || poly_any(update->address.poly, is_block_id, NULL) ||
      !surely_reaches(node_of(facts, key->inst), update->node))
    return NULL;
  Proof proof = can_sink_to(facts, update, plan->end);
  if (!proof_add(facts->arena, &proof, proved(update->address.needs)) || !is_free(planner, proof.needs))
    return NULL;
  proof_add(facts->arena, all, proof); // its footprints may be new, though its tests are not
  return key;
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
  Proof proof = sort_updates(planner, &plan);
  if ((!plan.carried.count && !plan.lookups.count) || !can_rely_on(planner, proof)) return;
  int spare = MAX_FOLDED_VALUES - value_pressure(facts->function);
  bool has_all_loads =
      find_queued_loads(facts, &plan.queue, min_int(spare, MAX_FOLDED_LOAD_REGISTERS) / FOLDED_BATCH);
  // A table saves too little to pay for trips that wait for their loads in turn.
  if (spare < 0 || (!plan.carried.count && !has_all_loads)) return;
  int others = facts->accesses.count - plan.queue.loads.count - plan.lookups.count;
  if (!plan.carried.count && plan.lookups.count == 1 && others >= LEAST_LASTING_KEY_ACCESSES)
    plan.key = find_lasting_key(planner, &plan, plan.lookups.at[0], &proof);
  plan.most_blocks = plan.carried.count ? MAX_FOLDED_BLOCKS : FOLDED_BATCH;
  Decision *decision = decide(planner, proof, NULL, arena_copy(planner->arena, &plan, sizeof plan),
                              "summed over the work of several blocks, in large launches");
  EACH (member, plan.carried) PUSH(planner->arena, decision->subjects, (*member)->inst);
  EACH (member, plan.lookups) PUSH(planner->arena, decision->subjects, (*member)->inst);
}

// The block sums stand at the one return, where an idle block would sum its nothing. It leaves before them.
static void plan_idle_exit(Planner *planner) {
  const char *most_blocks = string_attribute(planner->arena, planner->facts->function, FOLDED);
  if (most_blocks)
    decide(planner, proved(NULL), NULL,
           DETAILS(planner, FoldPlan, .most_blocks = (int)strtol(most_blocks, NULL, 10),
                   .least_threads = planner->options->fold_threads),
           "let the blocks whose work others do return at once");
}

// ---- The rewrite ----

// The blocks whose work one does: a power of two.
static Value build_factor(Builder *b, const FoldPlan *plan) {
  Value threads = const_i32(b, 1);
  for (int size = BLOCK_SIZE; size < GRID_SIZE + AXES; size++)
    threads = build_op(b, LLVMMul, threads, build_register_of_own(b, size));
  // If that wraps, the launch is only folded by another factor.
  Value rounds =
      build_op_by(b, LLVMOr, build_op_by(b, LLVMUDiv, threads, max_int(1, plan->least_threads)), 1);
  rounds = CALL(b, "llvm.umin.i32", b->i32, rounds, const_i32(b, plan->most_blocks));
  return build_op(b, LLVMLShr, const_i32(b, INT32_MIN),
                  CALL(b, "llvm.ctlz.i32", b->i32, rounds, LLVMConstAllOnes(b->i1)));
}

static Value build_is_idle(Builder *b, Value factor) {
  Value place = build_op(b, LLVMAnd, build_register(b, BLOCK_ID), build_op_by(b, LLVMAdd, factor, -1));
  return build_compare_to(b, LLVMIntNE, place, 0);
}

// Sorted keys may last for many blocks, whose atomics would all contend.
static void build_run(Editor *editor, const Access *update, Value goes_on) {
  Builder *b = editor->b;
  Value nothing = identity_of(SUM, update->type), saved = new_saved_value(b, nothing);
  build_before(b, update->inst);
  Value total = build_combine(b, SUM, build_get(b, saved), LLVMBuildFreeze(b->llvm, value_of(update), ""));
  Branches waits = build_if(b, goes_on);
  build_set(b, saved, total);
  build_else(b, waits);
  build_update(b, update->inst, update->pointer, total);
  replace_later(editor, update->inst, NULL);
}

static void apply_fold(Editor *editor, void *details) {
  FoldPlan *plan = details;
  Builder *b = editor->b;
  ValueList ids = {0};
  EACH_IN_FUNCTION (inst, b->function)
    if (special_register(inst) == BLOCK_ID) PUSH(editor->arena, ids, inst);

  build_at_start(b);
  Value *sums = NEW_ARRAY(editor->arena, Value, plan->carried.count);
  Value *has_run = NEW_ARRAY(editor->arena, Value, plan->carried.count);
  for (int i = 0; i < plan->carried.count; i++) {
    sums[i] = build_variable(b, identity_of(plan->carried.at[i]->operation, plan->carried.at[i]->type));
    bool shares_flag = i && plan->carried.at[i]->node == plan->carried.at[i - 1]->node;
    has_run[i] = shares_flag ? has_run[i - 1] : build_variable(b, LLVMConstNull(b->i1));
  }
  Value factor = build_factor(b, plan), first = build_register(b, BLOCK_ID);
  Value block = build_variable(b, first);
  Value end = CALL(b, "llvm.umin.i32", b->i32, build_op(b, LLVMAdd, first, factor),
                   build_register_of_own(b, GRID_SIZE));
  Jump skip = build_jump_if(b, build_is_idle(b, factor));
  bool is_one_batch = plan->most_blocks == FOLDED_BATCH;
  if (is_one_batch) build_refill(editor, &plan->queue, first, end);
  Value key_lasts = plan->key ? build_is_steady(b, plan->key) : NULL;
  Block start = build_do(b);
  Value id = build_get(b, block);
  EACH (old, ids) replace_later(editor, *old, id);
  if (!is_one_batch) {
    Value trip = build_op_by(b, LLVMAnd, build_op(b, LLVMSub, id, first), FOLDED_BATCH - 1);
    Branches starts_batch = build_if(b, build_compare_to(b, LLVMIntEQ, trip, 0));
    build_refill(editor, &plan->queue, id, end);
    build_end(b, starts_batch);
  }
  build_advance(editor, &plan->queue);
  Value next = build_op_by(b, LLVMAdd, id, 1), has_next = build_compare(b, LLVMIntULT, next, end);
  if (key_lasts) build_run(editor, plan->lookups.at[0], build_op(b, LLVMAnd, key_lasts, has_next));

  for (int i = 0; i < plan->carried.count; i++) {
    const Access *update = plan->carried.at[i];
    build_before(b, update->inst);
    build_set(b, sums[i],
              build_combine(b, update->operation, build_get(b, sums[i]),
                            LLVMBuildFreeze(b->llvm, value_of(update), "")));
    build_set(b, has_run[i], LLVMConstAllOnes(b->i1));
    replace_later(editor, update->inst, NULL);
  }

  build_before(b, plan->end);
  build_set(b, block, next);
  build_while(b, start, has_next);
  Branches adds = {0};
  for (int i = 0; i < plan->carried.count; i++) {
    const Access *update = plan->carried.at[i];
    if (!i || has_run[i] != has_run[i - 1]) adds = build_if(b, build_get(b, has_run[i]));
    build_update(b, update->inst, expand(editor->expander, update->address.poly, LLVMTypeOf(update->pointer)),
                 build_get(b, sums[i]));
    if (i + 1 == plan->carried.count || has_run[i + 1] != has_run[i]) build_end(b, adds);
  }
  build_label(b, &skip, 1);
  set_string_attribute(b->function, FOLDED, arena_format(editor->arena, "%d", plan->most_blocks));
}

const Stage fold_stage = {
    .name = "fold",
    .purpose = "let one block do the work of several",
    .plan = plan_fold,
    .apply = apply_fold,
    .traits = REGROUPS | GROWS | FALLBACK,
    .tidy = USUAL_TIDY,
};

static void apply_idle_exit(Editor *editor, void *details) {
  Builder *b = editor->b;
  build_at_start(b);
  build_if(b, build_is_idle(b, build_factor(b, details)));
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
