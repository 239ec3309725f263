// Lets the tapes that are left on the heap share allocations.
//
// A pooled tape has a header before it, which its frees read. So a tape is pooled whole or not at all, and
// only if it does not escape: then its frees are all in sight, and nothing else reaches them. A tape that
// leaks would keep the others of its allocation alive, so it is left out.
//
// Serves a group's mallocs, in all the lanes that reach them together, from one allocation.
//
//   a = malloc(m);  b = malloc(n);   =>   pool:  [count] [pool] a [pool] b  [pool] a [pool] b ...
//                                                        '--- one lane ---' '--- the next ---'
//   free(a);                         =>   if (--count == 0) free(pool);
//
// Each piece has a header that points to its pool, and the pool's counts the pieces in use. If a tape is very
// long, or the heap has no room for the pool, each tape gets its own allocation with a null header. So a
// tape is null only when a malloc of its own has failed.
#include "stage/stage.h"

#include "stages/tapes/groups.h"
#include "target/costs.h"
#include "target/warp.h"

// `frees` are all those that the groups' allocations can reach, and no other allocation reaches them.
typedef struct {
  GroupList groups;
  ValueList frees;
} PoolPlan;

// Whether some free takes `pointer`, or with NULL whether there is any.
static bool has_free(const Tape *tape, Value pointer) {
  EACH (user, tape->users)
    if (is_free_call(*user) && (!pointer || operand(*user, 0) == pointer)) return true;
  return false;
}

static bool leaks(const Tape *tape) {
  EACH (user, tape->users)
    if (LLVMIsAMemCpyInst(*user) && is_in_tape(tape, operand(*user, 0)) &&
        is_in_tape(tape, operand(*user, 1)) && !has_free(tape, operand(*user, 1)))
      return true;
  return !has_free(tape, NULL);
}

static void plan_tape_pools(Planner *planner) {
  Facts *facts = planner->facts;
  if (!has_warp_instructions(facts)) return;
  PoolPlan plan = {0};
  Map chosen = {0};
  TapeList tapes = find_tapes(facts);
  EACH (tape, tapes) {
    if ((*tape)->escapes || leaks(*tape)) continue;
    EACH (allocation, (*tape)->allocations) map_mark(planner->arena, &chosen, *allocation);
    EACH (user, (*tape)->users)
      if (is_free_call(*user)) PUSH(planner->arena, plan.frees, *user);
  }
  if (!chosen.count) return;
  plan.groups = group_allocations(facts, &chosen);
  decide(planner, proved(NULL), plan.groups.at[0].allocations.at[0],
         arena_copy(planner->arena, &plan, sizeof plan),
         "on the heap, the tapes of a loop and a warp share one allocation");
}

// ---- The rewrite ----

enum { HEADER_BYTES = HEAP_ALIGNMENT, POINTER_BYTES = 8, COUNT_BYTES = 4 };

static Value build_lowest_lane(Builder *b, Value lanes) {
  return CALL(b, "llvm.cttz.i32", b->i32, lanes, LLVMConstNull(b->i1));
}

static Value build_is_set(Builder *b, Value pointer) { return LLVMBuildIsNotNull(b->llvm, pointer, ""); }
static Value build_wide(Builder *b, Value number) { return LLVMBuildZExt(b->llvm, number, b->i64, ""); }

typedef struct {
  Value pool;   // null if it could not be had
  Value offset; // of this lane's first piece
} Share;

// `bytes` is what this lane asks for, in `pieces` pieces; 0 if it takes no part.
static Share build_share(Builder *b, Value bytes, int pieces) {
  Warp warp = build_active_warp(b);
  Value lanes = warp.mask, self = warp.lane;
  Value rest = build_variable(b, lanes), total = build_variable(b, const_i32(b, HEADER_BYTES));
  Value offset = build_variable(b, const_i32(b, 0));
  Block next_lane = build_do(b);
  Value left = build_get(b, rest), lane = build_lowest_lane(b, left);
  build_set(
      b, offset,
      build_select(b, build_compare(b, LLVMIntEQ, lane, self), build_get(b, total), build_get(b, offset)));
  build_set(b, total, build_op(b, LLVMAdd, build_get(b, total), build_shuffle(&warp, "idx", bytes, lane)));
  build_set(b, rest, build_op(b, LLVMAnd, left, build_op_by(b, LLVMAdd, left, -1)));
  build_while(b, next_lane, build_compare_to(b, LLVMIntNE, build_get(b, rest), 0));

  Value takers = build_ballot(&warp, build_compare_to(b, LLVMIntNE, bytes, 0));
  Value leader = build_lowest_lane(b, lanes), pool = build_variable(b, LLVMConstNull(b->pointer));
  Branches leads = build_if(b, build_op(b, LLVMAnd, build_compare(b, LLVMIntEQ, self, leader),
                                        build_compare_to(b, LLVMIntNE, takers, 0)));
  Value fresh = CALL(b, "malloc", b->pointer, build_wide(b, build_get(b, total)));
  build_set(b, pool, fresh);
  build_if(b, build_is_set(b, fresh));
  build_store(b, build_op_by(b, LLVMMul, CALL(b, "llvm.ctpop.i32", b->i32, takers), pieces), fresh,
              COUNT_BYTES);
  build_end(b, leads);
  CALL(b, "llvm.nvvm.bar.warp.sync", b->nothing, lanes);
  Value address =
      build_shuffle(&warp, "idx", LLVMBuildPtrToInt(b->llvm, build_get(b, pool), b->i64, ""), leader);
  return (Share){LLVMBuildIntToPtr(b->llvm, address, b->pointer, ""), build_get(b, offset)};
}

static Value build_piece(Builder *b, Value start, Value pool) {
  build_store(b, pool, start, POINTER_BYTES);
  return build_offset(b, start, const_i64(b, HEADER_BYTES));
}

static void build_alone(Builder *b, Value size, Value result) {
  Value start =
      CALL(b, "malloc", b->pointer, CALL(b, "llvm.uadd.sat.i64", b->i64, size, const_i64(b, HEADER_BYTES)));
  Branches has_room = build_if(b, build_is_set(b, start));
  build_set(b, result, build_piece(b, start, LLVMConstNull(b->pointer)));
  build_end(b, has_room);
}

static void rewrite_group(Editor *editor, const AllocationGroup *group) {
  Builder *b = editor->b;
  EACH (inst, group->hoisted) bridge_move_before(*inst, group->allocations.at[0]);
  build_before(b, group->allocations.at[0]);
  ValueList results = {0}, offsets = {0};
  Value is_short = LLVMConstAllOnes(b->i1), bytes = const_i32(b, 0);
  EACH (allocation, group->allocations) {
    Value size = operand(*allocation, 0);
    is_short = build_op(b, LLVMAnd, is_short, build_compare_to(b, LLVMIntULE, size, MAX_POOLED_BYTES));
    Value padded =
        build_op_by(b, LLVMAdd, LLVMBuildTrunc(b->llvm, size, b->i32, ""), HEADER_BYTES + HEAP_ALIGNMENT - 1);
    PUSH(editor->arena, offsets, bytes);
    PUSH(editor->arena, results, build_variable(b, LLVMConstNull(b->pointer)));
    bytes = build_op(b, LLVMAdd, bytes, build_op_by(b, LLVMAnd, padded, -HEAP_ALIGNMENT));
  }
  Share share = build_share(b, build_select(b, is_short, bytes, const_i32(b, 0)), results.count);
  Branches is_pooled = build_if(b, build_op(b, LLVMAnd, is_short, build_is_set(b, share.pool)));
  for (int i = 0; i < results.count; i++) {
    Value offset = build_wide(b, build_op(b, LLVMAdd, share.offset, offsets.at[i]));
    build_set(b, results.at[i], build_piece(b, build_offset(b, share.pool, offset), share.pool));
  }
  build_else(b, is_pooled);
  for (int i = 0; i < results.count; i++) build_alone(b, operand(group->allocations.at[i], 0), results.at[i]);
  build_end(b, is_pooled);
  for (int i = 0; i < results.count; i++)
    replace_later(editor, group->allocations.at[i], build_get(b, results.at[i]));
}

// The fences order every lane's use of its piece before the free.
static void rewrite_free(Editor *editor, Value call) {
  Builder *b = editor->b;
  build_before(b, call);
  Branches exists = build_if(b, build_is_set(b, operand(call, 0)));
  Value start = build_offset(b, operand(call, 0), const_i64(b, -HEADER_BYTES));
  Value pool = build_load(b, b->pointer, start, POINTER_BYTES);
  Branches is_pooled = build_if(b, build_is_set(b, pool));
  build_call(b, "llvm.nvvm.membar.gl", b->nothing, 0, NULL);
  Value count = LLVMBuildAtomicRMW(b->llvm, LLVMAtomicRMWBinOpAdd, pool, const_i32(b, -1),
                                   LLVMAtomicOrderingMonotonic, false);
  bridge_set_device_scope(count);
  build_if(b, build_compare_to(b, LLVMIntEQ, count, 1));
  build_call(b, "llvm.nvvm.membar.gl", b->nothing, 0, NULL);
  CALL(b, "free", b->nothing, pool);
  build_else(b, is_pooled);
  CALL(b, "free", b->nothing, start);
  build_end(b, exists);
  replace_later(editor, call, NULL);
}

static void apply_tape_pools(Editor *editor, void *details) {
  const PoolPlan *plan = details;
  EACH (group, plan->groups) rewrite_group(editor, group);
  EACH (call, plan->frees) rewrite_free(editor, *call);
}

const Stage pool_tape_stage = {
    .name = "pool-tape",
    .purpose = "take a warp's tapes from the heap in one allocation",
    .plan = plan_tape_pools,
    .apply = apply_tape_pools,
    .traits = FALLBACK,
    .tidy = USUAL_TIDY,
};
