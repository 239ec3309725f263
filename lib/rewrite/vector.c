//   load p[0], p[1], p[2], p[3]             =>   load <4 x float> p
//   atomicrmw fadd p[0], p[1], p[2], p[3]   =>   if (p % 16 == 0) red.global.add.v4.f32 p  else  the four
//   atomics
//
// LLVM selects no vector atomics, so those are inline PTX. Each element of one is atomic by itself.
#include "plan/plans.h"
#include "rewrite/rewrites.h"
#include "rewrite/warp.h"

static Value build_pack(Builder *b, const Value *members, int count, int value_index) {
  Value packed = LLVMGetPoison(LLVMVectorType(LLVMTypeOf(operand(members[0], value_index)), (unsigned)count));
  for (int i = 0; i < count; i++)
    packed = LLVMBuildInsertElement(b->llvm, packed, operand(members[i], value_index), const_i32(b, i), "");
  return packed;
}

static Value build_global(Builder *b, Value pointer) {
  return LLVMBuildPointerCast(b->llvm, pointer, LLVMPointerTypeInContext(b->context, SPACE_GLOBAL), "");
}

static void build_red_of_four(Builder *b, Value pointer, const Value *values) {
  build_assembly(b, "red.global.add.v4.f32 [$0], {$1, $2, $3, $4};", "l,f,f,f,f,~{memory}", b->nothing, 5,
                 (Value[]){build_global(b, pointer), values[0], values[1], values[2], values[3]});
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
      build_red_of_four(b, build_offset(b, pointer, const_i64(b, 4 * at)), own[half]);
    }
  }
  build_warp_barrier(&warp);
}

static void build_red(Builder *b, Value pointer, const Value *members, int count) {
  Value arguments[5] = {build_global(b, pointer)};
  LLVMTypeKind kind = LLVMGetTypeKind(LLVMTypeOf(members[0]));
  if (kind != LLVMFloatTypeKind) {
    arguments[1] = build_as_bits(b, build_pack(b, members, count, 1));
    build_assembly(b,
                   kind == LLVMHalfTypeKind ? "red.global.add.noftz.f16x2 [$0], $1;"
                                            : "red.global.add.noftz.bf16x2 [$0], $1;",
                   "l,r,~{memory}", b->nothing, 2, arguments);
    return;
  }
  for (int i = 0; i < count; i++) arguments[i + 1] = operand(members[i], 1);
  if (count == 2)
    build_assembly(b, "red.global.add.v2.f32 [$0], {$1, $2};", "l,f,f,~{memory}", b->nothing, 3, arguments);
  else
    build_red_of_four(b, pointer, &arguments[1]);
}

// The widest aligned pieces, for a start that is `phase` elements past a multiple of `most` elements.
static void build_pieces(Builder *b, const ValueList *members, Value start, int size, int phase, int most) {
  for (int at = 0, count = 0; at < members->count; at += count) {
    count = most;
    while ((phase + at) % count || at + count > members->count) count /= 2;
    Value pointer = build_offset(b, start, const_i64(b, (int64_t)at * size));
    if (count > 1)
      build_red(b, pointer, &members->at[at], count);
    else
      build_update(b, members->at[at], pointer, operand(members->at[at], 1));
  }
}

static void build_updates(Builder *b, const VectorPlan *plan, Value start) {
  int size = float_width(LLVMTypeOf(plan->place)) / 8, most = plan->width / size;
  Value misalignment =
      build_op_by(b, LLVMAnd, LLVMBuildPtrToInt(b->llvm, start, b->i32, ""), plan->width - 1);
  unsigned left = (1U << most) - 1;
  for (int phase = 0; phase < most; phase++) {
    if (!(plan->phases >> phase & 1)) continue;
    left &= ~(1U << phase);
    // An atomic is aligned to its own size, so the last phase needs no test.
    Branches test = left ? build_if(b, build_compare_to(b, LLVMIntEQ, misalignment, (int64_t)phase * size))
                         : (Branches){0};
    if (plan->pairs_lanes && !phase)
      build_paired(b, &plan->members, start);
    else
      build_pieces(b, &plan->members, start, size, phase, most);
    if (left) build_else(b, test);
  }
  if (left) build_pieces(b, &plan->members, start, size, 0, 1);
}

void apply_vector(Editor *editor, void *details) {
  const VectorPlan *plan = details;
  Builder *b = editor->b;
  const ValueList *members = &plan->members;
  bool is_store = is_op(plan->place, LLVMStore);
  build_before(b, plan->place);
  Value start = build_offset(b, operand(plan->place, is_store), const_i64(b, -plan->place_offset)),
        loaded = NULL;
  if (is_op(plan->place, LLVMLoad))
    loaded =
        build_load(b, LLVMVectorType(LLVMTypeOf(plan->place), (unsigned)members->count), start, plan->width);
  else if (is_store)
    build_store(b, build_pack(b, members->at, members->count, 0), start, plan->width);
  else
    build_updates(b, plan, start);
  for (int i = 0; i < members->count; i++)
    replace_later(editor, members->at[i],
                  loaded ? LLVMBuildExtractElement(b->llvm, loaded, const_i32(b, i), "") : NULL);
}
