// Idle threads contribute the identity, by selection: their own operand may be NaN or poison. Where nobody
// contributed the total is the identity, and the atomic, whose address may then be invalid, is skipped.
#include "stages/reduce/sum.h"

#include "index/index.h"
#include "stage/carry.h"
#include "stages/reduce/combine.h"
#include "target/block.h"
#include "target/costs.h"

// The saved key of a thread that ran no member. No offset or address is that far out.
#define IDLE_KEY INT64_MIN

typedef struct {
  Editor *editor;
  Builder *b;
  const Group *group;
  int count;
  Operation operation;
  Type type;
  Value variables[MAX_SUMMED_SLOTS], key;
  Value anchor;                // the first member's pointer, if the group is anchored
  Value scratch, scratch_keys; // NULL unless the sum goes on across the block
  const BlockPosition *position;
} Sum;

static Value model_of(const Sum *s) { return s->group->members.at[0]->inst; }

static Value warp_cell(const Sum *s, Value warp, Value slot) {
  return build_element(s->b, s->scratch, warp, const_i32(s->b, s->count), slot);
}

// The base is in the FIXED part, or else in the key.
static Value build_part(const Sum *s, const Poly *part) {
  if (s->anchor) part = poly_sub(s->editor->arena, part, s->group->parts.at[0]);
  return expand(s->editor->expander, part, base_of(part) ? LLVMTypeOf(operand(model_of(s), 0)) : s->b->i64);
}

// Makes the members leave their operands in variables, and reads the key at the meeting place.
static void capture(Sum *s, Value place) {
  Builder *b = s->b;
  Value idle = const_i64(b, IDLE_KEY), saved_key = s->group->key_is_saved ? new_saved_value(b, idle) : NULL;
  for (int i = 0; i < s->count; i++) {
    const Access *member = s->group->members.at[i];
    build_before(b, member->inst);
    if (saved_key)
      build_set(b, saved_key,
                build_op(b, LLVMSub, build_as_number(b, member->pointer, b->i64),
                         build_as_number(b, build_part(s, s->group->parts.at[i]), b->i64)));
    add_sites(s->editor->arena, model_of(s), member->inst);
    s->variables[i] = build_variable(b, carry_operand(s->editor, member, place));
  }
  if (s->group->is_anchored) s->anchor = s->group->members.at[0]->pointer;
  s->key = s->anchor   ? build_as_number(b, s->anchor, b->i64)
           : saved_key ? build_take(b, saved_key, idle)
                       : LLVMBuildFreeze(b->llvm, expand(s->editor->expander, s->group->key, b->i64), "");
}

static Value build_address(const Sum *s, Value part, Value key) {
  Builder *b = s->b;
  if (s->anchor) return build_offset(b, s->anchor, part);
  if (is_pointer(part)) return build_offset(b, part, key);
  Value address = LLVMBuildIntToPtr(b->llvm, key, b->pointer, "");
  return LLVMBuildPointerCast(b->llvm, build_offset(b, address, part), LLVMTypeOf(operand(model_of(s), 0)),
                              "");
}

static Value build_slot_address(const Sum *s, Value slot) {
  Builder *b = s->b;
  Arena *arena = s->editor->arena;
  const Poly **parts = s->group->parts.at,
             *step = s->count > 1 ? poly_sub(arena, parts[1], parts[0]) : poly_constant(arena, 0);
  bool is_regular = true;
  for (int i = 1; i < s->count; i++)
    is_regular &=
        base_of(parts[i]) == base_of(parts[0]) && poly_equal(step, poly_sub(arena, parts[i], parts[i - 1]));
  Value part = build_part(s, parts[0]);
  if (is_regular) {
    Value offset = build_op(b, LLVMMul, LLVMBuildZExt(b->llvm, slot, b->i64, ""),
                            expand(s->editor->expander, step, b->i64));
    return build_offset(b, build_address(s, part, s->key), offset);
  }
  for (int i = 1; i < s->count; i++)
    part = build_select(b, build_compare_to(b, LLVMIntEQ, slot, i), build_part(s, parts[i]), part);
  return build_address(s, part, s->key);
}

static void mark_if_common(const Sum *s, Value update) {
  if (s->group->common_bytes) set_number(update, COMMON_SUM, s->group->common_bytes);
}

// One lane updates all the slots. Keyed members ran together, so one test covers them and they can become a
// vector.
static void build_all_updates(const Sum *s, Value key) {
  Builder *b = s->b;
  bool is_keyed = s->group->pattern >= IN_RUNS;
  bool tests_key = is_keyed && !s->group->all_run;
  Branches busy = tests_key ? build_if(b, build_compare_to(b, LLVMIntNE, key, IDLE_KEY)) : (Branches){0};
  for (int i = 0; i < s->count; i++) {
    Value update = (is_keyed || s->group->all_run ? build_update : build_update_if_needed)(
        b, model_of(s), build_address(s, build_part(s, s->group->parts.at[i]), key),
        build_get(b, s->variables[i]));
    if (is_keyed) mark_if_common(s, update);
  }
  if (tests_key) build_end(b, busy);
}

static void store_partial_sums(const Sum *s) {
  Builder *b = s->b;
  for (int i = 0; i < s->count; i++)
    LLVMBuildStore(b->llvm, build_get(b, s->variables[i]), warp_cell(s, s->position->warp, const_i32(b, i)));
  if (s->scratch_keys)
    LLVMBuildStore(b->llvm, s->key,
                   build_element(b, s->scratch_keys, const_i32(b, 0), const_i32(b, 0), s->position->warp));
}

// Lane 0 always leads its peers. Their total goes to the block, if there is a block sum.
static void build_leaders_turn(const Sum *s, const Warp *warp, Value is_leader) {
  Builder *b = s->b;
  Branches leads = build_if(b, is_leader);
  if (s->scratch) {
    Branches first = build_if(b, build_compare_to(b, LLVMIntEQ, warp->lane, 0));
    store_partial_sums(s);
    build_else(b, first);
  }
  if (!s->scratch || s->scratch_keys) build_all_updates(s, s->key);
  build_end(b, leads);
}

static int padded_count(const Sum *s) {
  int count = 1;
  while (count < s->count) count *= 2;
  return count;
}

// Whether all of the lane's aligned run of `width` lanes are its peers.
static Value build_fills_run(const Warp *warp, Value peers, int width) {
  Builder *b = warp->b;
  if (width == WARP_SIZE) return build_compare_to(b, LLVMIntEQ, peers, -1);
  Value run = build_op(b, LLVMLShr, peers, build_op_by(b, LLVMAnd, warp->lane, WARP_SIZE - width));
  return build_compare_to(b, LLVMIntEQ, build_op_by(b, LLVMAnd, run, (1 << width) - 1), (1 << width) - 1);
}

// Each run of `width` lanes has one key. Two runs that have the same one go on as one.
static void build_transposed(const Sum *s, const Warp *warp, Value peers, int width) {
  Builder *b = s->b;
  Value values[MAX_SUMMED_SLOTS];
  for (int i = 0; i < padded_count(s); i++)
    values[i] = i < s->count ? build_get(b, s->variables[i]) : identity_of(s->operation, s->type);
  Warp full = {b, const_i32(b, -1), warp->lane};
  Value total = build_transposed_sum(&full, s->operation, values, padded_count(s), width);
  Value slot = width < WARP_SIZE ? build_op_by(b, LLVMAnd, warp->lane, width - 1) : warp->lane;
  for (; width < WARP_SIZE; width *= 2) {
    Value joins = build_fills_run(warp, peers, 2 * width);
    Value joint =
        build_combine(b, s->operation, total, build_shuffle(&full, "bfly", total, const_i32(b, width)));
    total = build_select(b, joins, joint, total);
    slot = build_select(b, joins, build_op_by(b, LLVMAnd, warp->lane, 2 * width - 1), slot);
  }
  Branches has_slot = build_if(b, build_compare_to(b, LLVMIntULT, slot, s->count));
  if (!s->scratch) {
    Value update = (s->group->all_run ? build_update : build_update_if_needed)(
        b, model_of(s), build_slot_address(s, slot), total);
    mark_if_common(s, update);
  } else {
    LLVMBuildStore(b->llvm, total, warp_cell(s, s->position->warp, slot));
  }
  build_end(b, has_slot);
}

// A full warp takes the transposed sum if it has one key, or one for each row of a block 8 or 16 wide.
static void build_shared_sum(const Sum *s, const Warp *warp) {
  enum { NARROWEST_ROW = 8 };
  Builder *b = s->b;
  Value peers = s->group->pattern == SAME_IN_BLOCK ? warp->mask : build_peers(warp, s->key);
  bool by_rows = !s->scratch && (poly_sources(s->group->key) & FROM_ROW);
  int width = by_rows ? max_int(NARROWEST_ROW, padded_count(s)) : WARP_SIZE;
  Value is_regular = build_fills_run(warp, peers, width);
  if (by_rows) is_regular = build_compare_to(b, LLVMIntEQ, build_ballot(warp, is_regular), -1);
  Branches regular = build_if(b, is_regular);
  build_transposed(s, warp, peers, width);
  build_else(b, regular);
  build_leaders_turn(s, warp, build_peer_sums(warp, s->operation, peers, s->variables, s->count));
  build_end(b, regular);
}

// A hint, from low words: some key equals its neighbour's or, where keys may be periodic, the first lane's.
static Value build_may_repeat(const Sum *s, const Warp *warp) {
  Builder *b = s->b;
  Value low = LLVMBuildTrunc(b->llvm, s->key, b->i32, "");
  Value repeats = build_compare(
      b, LLVMIntEQ, low, LLVMBuildFreeze(b->llvm, build_shuffle(warp, "bfly", low, const_i32(b, 1)), ""));
  if (s->group->pattern == REPEATING) {
    Value first = LLVMBuildFreeze(b->llvm, build_shuffle(warp, "idx", low, const_i32(b, 0)), "");
    repeats = build_op(b, LLVMOr, repeats,
                       build_op(b, LLVMAnd, build_compare(b, LLVMIntEQ, low, first),
                                build_compare_to(b, LLVMIntNE, warp->lane, 0)));
  }
  return build_compare_to(b, LLVMIntNE, build_ballot(warp, repeats), 0);
}

// match.any is slow when the keys all differ, so where they may, it runs only on that hint.
static void build_keyed_sum(const Sum *s, const Warp *warp) {
  Builder *b = s->b;
  Value is_leader = build_variable(b, LLVMConstAllOnes(b->i1));
  bool looks_first = s->group->pattern >= IN_RUNS;
  Branches repeats = looks_first ? build_if(b, build_may_repeat(s, warp)) : (Branches){0};
  Value peers = build_peers(warp, s->key);
  build_set(b, is_leader, build_peer_sums(warp, s->operation, peers, s->variables, s->count));
  if (looks_first) build_end(b, repeats);
  build_leaders_turn(s, warp, build_get(b, is_leader));
}

// One thread for each slot adds up the warps' rows.
static void finish_block(const Sum *s) {
  Builder *b = s->b;
  Counted slots = build_for(b, s->position->index, const_i32(b, s->count), s->position->size);
  Value total = build_scratch_total(b, s->operation, s->scratch, s->position->warps, slots.index,
                                    const_i32(b, s->count));
  build_update_if_needed(b, model_of(s), build_slot_address(s, slots.index), total);
  build_next(b, &slots);
}

// The first warp's lanes each take one warp's key and totals, and combine them again.
static void finish_keyed(const Sum *s) {
  Builder *b = s->b;
  const BlockPosition *at = s->position;
  Branches takes_part = build_if(b, build_compare(b, LLVMIntULT, at->index, at->warps));
  Sum again = *s;
  again.key = LLVMBuildLoad2(
      b->llvm, b->i64, build_element(b, s->scratch_keys, const_i32(b, 0), const_i32(b, 0), at->index), "");
  for (int i = 0; i < s->count; i++)
    build_set(b, s->variables[i],
              LLVMBuildLoad2(b->llvm, s->type, warp_cell(s, at->index, const_i32(b, i)), ""));
  again.scratch = again.scratch_keys = NULL;
  Warp warp = build_active_warp(b);
  build_keyed_sum(&again, &warp);
  build_end(b, takes_part);
}

// Scratch holds one block's worth of operands for each slot. Row r of the block adds up slots r, r + rows...
static void finish_columns(const Sum *s) {
  Builder *b = s->b;
  BlockRows at = build_block_rows(b);
  Counted slots = build_for(b, at.row, const_i32(b, s->count), at.rows);
  Value first = build_op(b, LLVMAdd, build_op(b, LLVMMul, slots.index, s->position->size),
                         build_register_of_own(b, THREAD_ID));
  Value total =
      build_scratch_total(b, s->operation, s->scratch, at.rows, first, build_register_of_own(b, BLOCK_SIZE));
  build_update_if_needed(b, model_of(s), build_slot_address(s, slots.index), total);
  build_next(b, &slots);
}

static Value build_any_addend(const Sum *s, const Warp *warp) {
  Builder *b = s->b;
  Value any = LLVMConstNull(b->i1);
  for (int i = 0; i < s->count; i++)
    any = build_op(b, LLVMOr, any, build_may_be_nonzero(b, build_get(b, s->variables[i])));
  return build_compare_to(b, LLVMIntNE, build_ballot(warp, any), 0);
}

// A shuffle under a computed mask makes the lanes first agree on it, so only the sum that needs all of them
// does that.
static void start_sum(Sum *s, bool has_whole_block) {
  Builder *b = s->b;
  KeyPattern pattern = s->group->pattern;
  if (s->group->uses_scratch)
    s->scratch = new_scratch(b, s->type, s->count * (pattern == SAME_IN_COLUMN ? MAX_BLOCK_SIZE : MAX_WARPS));
  if (s->group->uses_scratch && pattern != SAME_IN_COLUMN && pattern != SAME_IN_BLOCK)
    s->scratch_keys = new_scratch(b, b->i64, MAX_WARPS);
  Warp warp =
      has_whole_block && pattern == SAME_IN_BLOCK ? build_whole_warp(b, s->position) : build_active_warp(b);
  // Where all lanes update the slot, none can also access it plainly.
  bool idle_lane_may_lead = !s->group->all_run && pattern < IN_RUNS && (!s->scratch || s->scratch_keys);
  bool needs_barriers = idle_lane_may_lead || s->group->keeps_order;
  if (needs_barriers) build_warp_barrier(&warp);
  Branches busy = s->group->is_often_zero ? build_if(b, build_any_addend(s, &warp)) : (Branches){0};
  if (pattern == SAME_IN_COLUMN)
    for (int i = 0; i < s->count; i++)
      LLVMBuildStore(b->llvm, build_get(b, s->variables[i]),
                     build_element(b, s->scratch, const_i32(b, i), s->position->size, s->position->index));
  else if (pattern >= IN_RUNS || s->scratch_keys)
    build_keyed_sum(s, &warp);
  else
    build_shared_sum(s, &warp);
  if (s->group->is_often_zero) build_end(b, busy);
  if (needs_barriers && !has_whole_block) build_warp_barrier(&warp);
}

// Scratch is free again by the next time round, since a place in a loop is one of the kernel's own barriers.
void apply_sums(Editor *editor, void *details) {
  const SumPlan *plan = details;
  Builder *b = editor->b;
  BlockPosition position = {0};
  Sum *sums = NEW_ARRAY(editor->arena, Sum, plan->groups.count), *end = sums + plan->groups.count;
  for (Sum *s = sums; s < end; s++) {
    const Group *group = &plan->groups.at[s - sums];
    *s = (Sum){editor,
               b,
               group,
               group->members.count,
               group->members.at[0]->operation,
               group->members.at[0]->type,
               .position = &position};
    capture(s, plan->place);
  }
  if (plan->has_whole_block) position = build_block_position(b);
  bool waits = false;
  for (Sum *s = sums; s < end; s++) {
    start_sum(s, plan->has_whole_block);
    waits |= s->scratch != NULL;
  }
  if (waits) build_block_barrier(b);
  for (const Sum *s = sums; s < end; s++)
    if (s->scratch)
      (s->group->pattern == SAME_IN_COLUMN ? finish_columns
       : s->scratch_keys                   ? finish_keyed
                                           : finish_block)(s);
}
