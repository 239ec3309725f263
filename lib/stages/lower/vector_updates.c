// Combines adjacent updates, at the last of them. A vector atomic tests its address where it stands, so it
// needs nothing of the guard, and each of its elements is atomic by itself.
//
//   atomicrmw fadd p[0], p[1], p[2], p[3]
//   =>  if (p % 16 == 0) red.global.add.v4.f32 p  else  the four atomics
//
// LLVM selects no vector atomics, so those are inline PTX.
#include "stage/stage.h"

#include "memory/family.h"
#include "memory/privacy.h"
#include "memory/sharing.h"
#include "stage/rounding.h"
#include "stage/sums.h"
#include "stages/activity/activity.h"
#include "target/costs.h"
#include "target/reduction.h"
#include "target/warp.h"

#include <stdlib.h>

typedef struct {
  Run run;
  int width;        // in bytes
  bool pairs_lanes; // two lanes trade halves, so that each atomic fills a whole sector
  bool tests_sizes; // small addends take the scalar atomics, which get a test of their own
  bool skips_zeros; // every addend is often zero
  unsigned phases;  // bit k is set if the first address is likely k elements past a multiple of `width`
} VectorPlan;

// The bytes of the widest `red` for the access; 0 if there is none.
static int widest_atomic(Facts *facts, const Access *access) {
  Target target = facts->kernel->target;
  if (access->operation != SUM || (access->space != IN_GLOBAL && access->space != IN_HEAP) ||
      is_concurrent(facts, access))
    return 0;
  // The packed forms keep denormals, even where the scalar one is a loop that does not.
  if (access->size == 2 && denormals_of(facts, access) != KEPT) return 0;
  switch (LLVMGetTypeKind(access->type)) {
  case LLVMFloatTypeKind: return target.sm >= 90 && target.ptx >= 81 ? VECTOR_BYTES : 0;
  case LLVMHalfTypeKind: return target.sm >= 60 && target.ptx >= 62 ? 4 : 0;
  case LLVMBFloatTypeKind: return target.sm >= 90 && target.ptx >= 78 ? 4 : 0;
  default: return 0;
  }
}

static void plan_run_of_updates(Planner *planner, Access **members, int count) {
  Facts *facts = planner->facts;
  const Access *first = members[0];
  int width = widest_atomic(facts, first), size = first->size;
  int64_t stride = 0;
  // After the warp sums, only a rare path still has a whole warp on one slot.
  if (count < 2 || !width ||
      (lanes_share(first) && is_switched_on(planner->options, "warp-sum") && first->node->loop))
    return;
  // Where neighbouring lanes' runs overlap, the scalar atomics are the ones that coalesce.
  // So they are where several lanes share a sector, unless each lane's run is whole vectors.
  bool is_dense = poly_is_constant(lane_stride(facts, first), &stride) && stride;
  if (is_dense &&
      (llabs(stride) < (int64_t)count * size || (llabs(stride) < SECTOR_BYTES && stride % (2 * size))))
    return;
  while (width > count * size) width /= 2;
  VectorPlan plan = {.width = width,
                     .tests_sizes = needs_size_test(facts->function, first->type, first->space),
                     .pairs_lanes = width == VECTOR_BYTES && count * size % SECTOR_BYTES == 0 &&
                                    has_warp_instructions(facts)};
  plan.skips_zeros = is_switched_on(planner->options, "skip-zero");
  for (int i = 0; i < count; i++)
    plan.skips_zeros &= chance_of_zero(facts, value_of(members[i])) >= SKIP_ZERO_PERCENT;
  int64_t grain = first->base->varies == FIXED ? grain_of(facts, first) : size;
  for (int phase = 0; phase < width / size; phase++)
    if (((int64_t)phase * size - offset_in_family(first)) % (grain < width ? grain : width) == 0)
      plan.phases |= 1U << phase;
  Proof proof = proved(NULL);
  if (gather_run(facts, members, count, &proof, &plan.run) && can_rely_on(planner, proof))
    decide(planner, proof, NULL, arena_copy(planner->arena, &plan, sizeof plan),
           "combined %d adjacent updates into vector atomics", count)
        ->subjects = plan.run.members;
}

static void plan_vector_updates(Planner *planner) {
  EACH (node, planner->facts->cfg.nodes) {
    FamilyList families = find_families(planner->facts, *node, UPDATE);
    EACH (family, families)
      for (int first = 0, count = 0; first < family->count; first += count) {
        count = min_int(run_length(family, first), MAX_VECTOR_RUN);
        plan_run_of_updates(planner, &family->at[first], count);
      }
  }
}

// ---- The rewrite ----

static void build_red(Builder *b, Value pointer, const Value *values, int count) {
  build_reduction(
      b, LLVMBuildPointerCast(b->llvm, pointer, LLVMPointerTypeInContext(b->context, SPACE_GLOBAL), ""),
      values, count);
}

// The L2 cache adds a 32-byte sector at a time. Of two lanes that both run, the first atomic takes both
// halves of the even lane's sector, and the second both halves of the odd lane's.
static void build_paired(Builder *b, const ValueList *members, Value start) {
  Warp warp = build_active_warp(b);
  Value one = const_i32(b, 1), is_odd = LLVMBuildTrunc(b->llvm, warp.lane, b->i1, "");
  Value is_paired = LLVMBuildTrunc(
      b->llvm, build_op(b, LLVMLShr, warp.mask, build_op(b, LLVMXor, warp.lane, one)), b->i1, "");
  Value trades[] = {build_op(b, LLVMAnd, is_paired, is_odd),
                    build_op(b, LLVMAnd, is_paired, LLVMBuildNot(b->llvm, is_odd, ""))};
  Value other = build_shuffle(&warp, "bfly", LLVMBuildPtrToInt(b->llvm, start, b->i64, ""), one);
  other = LLVMBuildIntToPtr(b->llvm, other, LLVMTypeOf(start), "");
  build_warp_barrier(&warp);
  for (int at = 0; at < members->count; at += 8) {
    Value own[2][4], given[4];
    for (int i = 0; i < 8; i++)
      own[i / 4][i % 4] = LLVMBuildFreeze(b->llvm, operand(members->at[at + i], 1), "");
    for (int i = 0; i < 4; i++)
      given[i] = build_shuffle(&warp, "bfly", build_select(b, is_odd, own[0][i], own[1][i]), one);
    for (int half = 0; half < 2; half++) {
      for (int i = 0; i < 4; i++) own[half][i] = build_select(b, trades[half], given[i], own[half][i]);
      Value pointer = build_select(b, trades[half], build_offset(b, other, const_i64(b, 16 - 16 * half)),
                                   build_offset(b, start, const_i64(b, 16 * half)));
      build_red(b, build_offset(b, pointer, const_i64(b, 4 * at)), own[half], 4);
    }
  }
  build_warp_barrier(&warp);
}

// The widest aligned pieces, for a start that is `phase` elements past a multiple of `most` elements.
static void build_pieces(Builder *b, const ValueList *members, Value start, int size, int phase, int most) {
  for (int at = 0, count = 0; at < members->count; at += count) {
    count = most;
    while ((phase + at) % count || at + count > members->count) count /= 2;
    Value pointer = build_offset(b, start, const_i64(b, (int64_t)at * size));
    Value values[4];
    for (int i = 0; i < count; i++) values[i] = operand(members->at[at + i], 1);
    if (count > 1)
      build_red(b, pointer, values, count);
    else
      build_update(b, members->at[at], pointer, operand(members->at[at], 1));
  }
}

// An odd number of slots is pairs and a single one at either end. Choosing by selection keeps lanes whose
// runs start in different phases in one instruction.
static void build_shifted_pairs(Builder *b, const ValueList *members, Value start, int size,
                                Value is_shifted) {
  int last = members->count - 1;
  Value shift = build_select(b, is_shifted, const_i64(b, size), const_i64(b, 0));
  for (int at = 0; at < last; at += 2) {
    Value pair[2];
    for (int i = 0; i < 2; i++)
      pair[i] =
          build_select(b, is_shifted, operand(members->at[at + i + 1], 1), operand(members->at[at + i], 1));
    build_red(b, build_offset(b, start, build_op_by(b, LLVMAdd, shift, (int64_t)at * size)), pair, 2);
  }
  Value single = build_select(b, is_shifted, const_i64(b, 0), const_i64(b, (int64_t)last * size));
  build_update(b, members->at[last], build_offset(b, start, single),
               build_select(b, is_shifted, operand(members->at[0], 1), operand(members->at[last], 1)));
}

static void build_updates(Builder *b, const VectorPlan *plan, Value start) {
  int size = float_width(LLVMTypeOf(plan->run.place)) / 8, most = plan->width / size;
  Value misalignment =
      build_op_by(b, LLVMAnd, LLVMBuildPtrToInt(b->llvm, start, b->i32, ""), plan->width - 1);
  unsigned left = (1U << most) - 1;
  if (most == 2 && plan->phases == left && plan->run.members.count % 2) {
    build_shifted_pairs(b, &plan->run.members, start, size, build_compare_to(b, LLVMIntNE, misalignment, 0));
    return;
  }
  for (int phase = 0; phase < most; phase++) {
    if (!(plan->phases >> phase & 1)) continue;
    left &= ~(1U << phase);
    // An atomic is aligned to its own size, so the last phase needs no test.
    Branches test = left ? build_if(b, build_compare_to(b, LLVMIntEQ, misalignment, (int64_t)phase * size))
                         : (Branches){0};
    if (plan->pairs_lanes && !phase)
      build_paired(b, &plan->run.members, start);
    else
      build_pieces(b, &plan->run.members, start, size, phase, most);
    if (left) build_else(b, test);
  }
  if (left) build_pieces(b, &plan->run.members, start, size, 0, 1);
}

static Value build_size_tests(Builder *b, const ValueList *members) {
  Value all = LLVMConstInt(b->i1, 1, false);
  EACH (member, *members)
    all = build_op(b, LLVMAnd, all, build_size_test(b, LLVMBuildFreeze(b->llvm, operand(*member, 1), "")));
  return all;
}

static void apply_vector(Editor *editor, void *details) {
  const VectorPlan *plan = details;
  Builder *b = editor->b;
  build_before(b, plan->run.place);
  Value start = build_offset(b, operand(plan->run.place, 0), const_i64(b, -plan->run.place_offset));
  if (plan->skips_zeros) {
    Value any = LLVMConstNull(b->i1);
    EACH (member, plan->run.members)
      any = build_op(b, LLVMOr, any,
                     build_may_be_nonzero(b, LLVMBuildFreeze(b->llvm, operand(*member, 1), "")));
    build_if(b, any);
  }
  if (plan->tests_sizes) {
    Branches are_large = build_if(b, build_size_tests(b, &plan->run.members));
    build_updates(b, plan, start);
    build_else(b, are_large);
    build_pieces(b, &plan->run.members, start, sizeof(float), 0, 1);
    build_end(b, are_large);
  } else {
    build_updates(b, plan, start);
  }
  EACH (member, plan->run.members) replace_later(editor, *member, NULL);
}

const Stage vector_updates_stage = {
    .name = "vector",
    .plan = plan_vector_updates,
    .apply = apply_vector,
    .traits = REGROUPS | MINOR,
};
