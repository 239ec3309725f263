//   atomicrmw fadd p - 1, a;  atomicrmw fadd p, b;  atomicrmw fadd p + 1, c
//   =>  atomicrmw fadd p, b + (a of the next lane) + (c of the lane before)
//       and the atomics on p - 1 and p + 1 only in lanes that have no such neighbour
#include "plan/sums.h"
#include "rewrite/rewrites.h"
#include "rewrite/warp.h"

// Bit l says that lanes l and l + 1 both run, with centres one stride apart.
static Value build_links(const Warp *warp, Value centre, int64_t stride) {
  Builder *b = warp->b;
  Value address = LLVMBuildPtrToInt(b->llvm, centre, b->i64, "");
  Value next = LLVMBuildFreeze(b->llvm, build_shuffle(warp, "down", address, const_i32(b, 1)), "");
  Value follows =
      build_ballot(warp, build_compare(b, LLVMIntEQ, next, build_op_by(b, LLVMAdd, address, stride)));
  return build_op(b, LLVMAnd, follows, build_op_by(b, LLVMLShr, warp->mask, 1));
}

static Value build_has_bit(const Warp *warp, Value bits) {
  Builder *b = warp->b;
  return LLVMBuildTrunc(b->llvm, build_op(b, LLVMLShr, bits, warp->lane), b->i1, "");
}

void apply_neighbours(Editor *editor, void *details) {
  const NeighbourPlan *plan = details;
  Builder *b = editor->b;
  build_before(b, plan->place);
  Warp warp = build_active_warp(b);
  Value links = build_links(&warp, operand(plan->centre, 0), plan->stride), total = operand(plan->centre, 1);
  Value *gives = NEW_ARRAY(editor->arena, Value, plan->members.count);
  for (int i = 0; i < plan->members.count; i++) {
    int distance = plan->distances.at[i], length = distance < 0 ? -distance : distance;
    if (!distance) continue;
    Value chains = links; // bit l: lanes l to l + length are all linked
    for (int step = 1; step < length; step++)
      chains = build_op(b, LLVMAnd, chains, build_op_by(b, LLVMLShr, links, step));
    Value starts = build_has_bit(&warp, chains),
          ends = build_has_bit(&warp, build_op_by(b, LLVMShl, chains, length));
    Value given =
        build_shuffle(&warp, distance > 0 ? "up" : "down",
                      LLVMBuildFreeze(b->llvm, operand(plan->members.at[i], 1), ""), const_i32(b, length));
    total = build_select(b, distance > 0 ? ends : starts, build_combine(b, SUM, total, given), total);
    gives[i] = distance > 0 ? starts : ends;
    add_sites(editor->arena, plan->centre, plan->members.at[i]);
  }
  build_update(b, plan->centre, operand(plan->centre, 0), total);
  for (int i = 0; i < plan->members.count; i++) {
    Value member = plan->members.at[i];
    replace_later(editor, member, NULL);
    if (!gives[i]) continue;
    Branches keeps = build_if(b, LLVMBuildNot(b->llvm, gives[i], ""));
    build_update(b, member, operand(member, 0), operand(member, 1));
    build_end(b, keeps);
  }
}
