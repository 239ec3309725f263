// Idle threads contribute the identity, by selection: their own operand may be NaN or poison. Where nobody
// contributed the total is the identity, and the atomic, whose address may then be invalid, is skipped.
#include "stages/reduce/sum.h"

#include "guard/emit.h"
#include "index/index.h"
#include "stage/carry.h"
#include "stages/reduce/combine.h"
#include "target/costs.h"

// The key that a warp leaves in scratch when it has no total. No offset or address is that far out.
#define NO_KEY INT64_MIN

typedef struct {
  Editor *editor;
  Builder *b;
  const Group *group;
  int count;
  Operation operation;
  Type type;
  Value variables[MAX_SUMMED_SLOTS];
  Value has_run;      // an i1; NULL if all have
  Value peers;        // the lanes that have this key, if that was asked early
  Value busy;         // the lanes that have, once the warp has voted
  bool has_leftovers; // the variables of the others hold anything, and not the identity
  Value key;          // of this thread, unless it is idle and the key is not computable
  Value pays;         // an i1, the same in all threads of the launch
  Value misses;       // a variable with the trips since the probe last found a key, if the group backs off
  // For a sum that goes on across the block:
  const BlockPosition *position;
  Value scratch;          // each warp's totals
  Value scratch_keys;     // and its key, unless the group is uniform
  Value total, total_key; // variables with what this lane left there
} Sum;

static Value model_of(const Sum *s) { return s->group->anchor->inst; }

static Value build_entry(const Sum *s, Value warp, Value slot) {
  return build_element(s->b, s->scratch, warp, const_i32(s->b, s->count), slot);
}

static Value build_key_entry(const Sum *s, Value warp) {
  return build_element(s->b, s->scratch_keys, const_i32(s->b, 0), const_i32(s->b, 0), warp);
}

// ---- Keys and addresses ----

// The base is in the FIXED part, or else in the key.
static Value build_part(const Sum *s, const Poly *part) {
  return expand(s->editor->expander, part, base_of(part) ? LLVMTypeOf(s->group->anchor->pointer) : s->b->i64);
}

static Type key_type(const Sum *s) {
  return s->group->root && integer_width(s->group->root->value) <= 32 ? s->b->i32 : s->b->i64;
}

// In a thread that has run the member. Its pointer spares the divisions that the polynomial may hold.
static Value build_key_of(const Sum *s, const Access *member) {
  Builder *b = s->b;
  if (s->group->root)
    return expand(s->editor->expander, poly_atom(s->editor->arena, s->group->root), key_type(s));
  const Poly *part = poly_sub(s->editor->arena, member->address.poly, s->group->offset);
  return build_op(b, LLVMSub, build_as_number(b, member->pointer, b->i64),
                  build_as_number(b, build_part(s, part), b->i64));
}

// The bytes that member i's address moves for each unit of the key; NULL if it is not linear in the key.
static const Poly *scale_of(const Sum *s, int i) {
  Arena *arena = s->editor->arena;
  const Group *group = s->group;
  const Poly *moving = poly_sub(arena, group->members.at[i]->address.poly, group->parts.at[i]);
  if (!moving->count) return moving;
  const Poly *scale =
      poly_divide_exactly(arena, moving, group->root ? poly_atom(arena, group->root) : group->offset);
  return poly_varies(scale) == FIXED ? scale : NULL;
}

static Value build_scaled_key(const Sum *s, Value key, Value scale) {
  Builder *b = s->b;
  return build_op(b, LLVMMul, LLVMBuildSExt(b->llvm, key, b->i64, ""), scale);
}

static Value build_displaced(const Sum *s, Value part, Value bytes) {
  Builder *b = s->b;
  if (is_pointer(part)) return build_offset(b, part, bytes);
  Value address = build_offset(b, LLVMBuildIntToPtr(b->llvm, bytes, b->pointer, ""), part);
  return LLVMBuildPointerCast(b->llvm, address, LLVMTypeOf(s->group->anchor->pointer), "");
}

static Value build_address(const Sum *s, int i, Value key) {
  Expander *x = s->editor->expander;
  const Access *member = s->group->members.at[i];
  if (scale_of(s, i))
    return build_displaced(s, build_part(s, s->group->parts.at[i]),
                           build_scaled_key(s, key, expand(x, scale_of(s, i), s->b->i64)));
  Map given = {0};
  map_put(s->editor->arena, &given, s->group->root, key);
  x->given = &given;
  Value address = expand(x, member->address.poly, LLVMTypeOf(member->pointer));
  x->given = NULL;
  return address;
}

// The bytes from each member's slot to the next one's, if that is always the same; or NULL.
static const Poly *step_of(const Sum *s) {
  Arena *arena = s->editor->arena;
  Access *const *members = s->group->members.at;
  const Poly *step = poly_sub(arena, members[s->count > 1]->address.poly, members[0]->address.poly);
  for (int i = 1; i < s->count; i++)
    if (members[i]->base != members[0]->base ||
        !poly_equal(step, poly_sub(arena, members[i]->address.poly, members[i - 1]->address.poly)))
      return NULL;
  return poly_varies(step) == FIXED ? step : NULL;
}

// Each lane picks its own part and scale, which a loop then need not do again.
static Value build_picked_address(const Sum *s, Value slot, Value key) {
  Builder *b = s->b;
  bool is_linear = true, is_narrow = key_type(s) == b->i32;
  for (int i = 0; i < s->count; i++) {
    is_linear &= scale_of(s, i) != NULL;
    is_narrow &= is_linear && poly_range(scale_of(s, i)).min >= INT32_MIN &&
                 poly_range(scale_of(s, i)).max <= INT32_MAX;
  }
  Value picked = NULL, scale = NULL;
  for (int i = 0; i < s->count; i++) {
    Value is_own = build_compare_to(b, LLVMIntEQ, slot, i);
    Value next = is_linear ? build_part(s, s->group->parts.at[i]) : build_address(s, i, key);
    picked = i ? build_select(b, is_own, next, picked) : next;
    if (!is_linear) continue;
    next = expand(s->editor->expander, scale_of(s, i), is_narrow ? b->i32 : b->i64);
    scale = i ? build_select(b, is_own, next, scale) : next;
  }
  return is_linear
             ? build_displaced(s, picked, build_scaled_key(s, key, LLVMBuildSExt(b->llvm, scale, b->i64, "")))
             : picked;
}

static Value build_slot_address(const Sum *s, Value slot, Value key) {
  Builder *b = s->b;
  const Poly *step = step_of(s);
  if (!step) return build_picked_address(s, slot, key);
  Value first =
      s->group->all_run && key == s->key ? s->group->members.at[0]->pointer : build_address(s, 0, key);
  return build_offset(b, first,
                      build_op(b, LLVMMul, LLVMBuildZExt(b->llvm, slot, b->i64, ""),
                               expand(s->editor->expander, step, b->i64)));
}

// Makes the members leave their operands, and the key unless all can compute it, in variables.
static void capture(Sum *s, Value place) {
  Builder *b = s->b;
  const Group *group = s->group;
  // An idle trip would set each variable, which costs more than its vote once they are many.
  s->has_leftovers =
      !group->all_run && group->run_together && !group->uses_scratch && s->count >= LEAST_LONG_RECORD_SLOTS;
  Value idle = LLVMConstNull(b->i1), no_key = LLVMConstNull(key_type(s));
  Value has_run = group->all_run ? NULL : new_saved_value(b, idle);
  Value key = group->all_run || group->is_computable ? NULL : new_saved_value(b, no_key);
  for (int i = 0; i < s->count; i++) {
    const Access *member = group->members.at[i];
    build_before(b, member->inst);
    if (has_run) build_set(b, has_run, LLVMConstAllOnes(b->i1));
    if (key && (member == group->anchor || !group->run_together)) build_set(b, key, build_key_of(s, member));
    add_sites(s->editor->arena, model_of(s), member->inst);
    s->variables[i] = build_variable(
        b, carry_operand_or(s->editor, member, place,
                            s->has_leftovers ? LLVMGetPoison(s->type) : identity_of(s->operation, s->type)));
  }
  if (has_run) s->has_run = build_take(b, has_run, idle);
  if (key)
    s->key = build_take(b, key, no_key);
  else if (group->all_run || group->root)
    s->key = LLVMBuildFreeze(b->llvm, build_key_of(s, group->anchor), "");
  else
    s->key = LLVMBuildFreeze(b->llvm, expand(s->editor->expander, group->offset, b->i64), "");
}

// ---- Within the warp ----

static void build_final_update(const Sum *s, Value address, Value total, bool is_valid) {
  Value update = (is_valid ? build_update : build_update_if_needed)(s->b, model_of(s), address, total);
  if (s->group->common_bytes) set_number(update, COMMON_SUM, s->group->common_bytes);
}

// A thread that has run the members updates their slots. Those that ran together can become a vector.
static void build_own_updates(const Sum *s) {
  for (int i = 0; i < s->count; i++) {
    Value address = s->group->all_run ? s->group->members.at[i]->pointer : build_address(s, i, s->key);
    build_final_update(s, address, build_get(s->b, s->variables[i]), s->group->run_together);
  }
}

// Whether the lane's aligned run of `width` lanes has one key. `edges` are the lanes at which the key
// changes.
static Value build_is_one_run(const Warp *warp, Value edges, int width) {
  Builder *b = warp->b;
  if (width == WARP_SIZE) return build_compare_to(b, LLVMIntEQ, edges, 0);
  Value run = build_op(b, LLVMLShr, edges, build_op_by(b, LLVMAnd, warp->lane, WARP_SIZE - width));
  return build_compare_to(b, LLVMIntEQ, build_op_by(b, LLVMAnd, run, (1 << width) - 2), 0);
}

typedef struct {
  Value value, slot; // the lane has no total unless `slot` is below the group's count
} Total;

// Each run of `width` lanes of a full warp has one key. Two runs that have the same one go on as one.
static Total build_butterfly(const Sum *s, const Warp *full, Value edges, int width) {
  Builder *b = s->b;
  Value values[MAX_SUMMED_SLOTS];
  for (int i = 0; i < s->count; i++) values[i] = build_get(b, s->variables[i]);
  Total total = {build_transposed_sum(full, s->operation, values, s->count, width),
                 width < WARP_SIZE ? build_op_by(b, LLVMAnd, full->lane, width - 1) : full->lane};
  for (; width < WARP_SIZE; width *= 2) {
    Value joins = build_is_one_run(full, edges, 2 * width);
    Value joint = build_combine(b, s->operation, total.value,
                                build_shuffle(full, "bfly", total.value, const_i32(b, width)));
    total.value = build_select(b, joins, joint, total.value);
    total.slot = build_select(b, joins, build_op_by(b, LLVMAnd, full->lane, 2 * width - 1), total.slot);
  }
  return total;
}

// The fewest lanes that are expected to have one key: those that a shift of the id leaves alike, a row of a
// block 8 or 16 wide, or else the warp.
static int narrowest_run(const Sum *s) {
  enum { NARROWEST_ROW = 8 };
  const Group *group = s->group;
  bool by_rows = group->variation == SAME && (group->all_run || group->is_computable) &&
                 (poly_sources(group->anchor->address.poly) & FROM_ROW);
  if (has_short_runs(group) && group->all_run && !(group->run & (group->run - 1)) && s->count <= group->run)
    return group->run;
  return !by_rows ? WARP_SIZE : s->count > NARROWEST_ROW ? MAX_SUMMED_SLOTS : NARROWEST_ROW;
}

// Every lane of the warp is here, with the key of its run. An idle one may then update a slot that only one
// other does, which that other may also load or store.
static void build_full_sum(const Sum *s, const Warp *full, Value key, Value edges) {
  Builder *b = s->b;
  int width = narrowest_run(s);
  bool all_contribute = s->group->all_run || (s->group->run_together && width == WARP_SIZE);
  bool is_fenced = !all_contribute || s->group->keeps_order;
  if (is_fenced) build_warp_barrier(full);
  Total total = build_butterfly(s, full, edges, width);
  Branches has_slot = build_if(b, build_compare_to(b, LLVMIntULT, total.slot, s->count));
  if (s->scratch) {
    Branches is_whole = build_if(b, build_compare_to(b, LLVMIntEQ, edges, 0));
    build_set(b, s->total, total.value);
    build_set(b, s->total_key, LLVMBuildSExt(b->llvm, key, b->i64, ""));
    build_else(b, is_whole);
  }
  build_final_update(s, build_slot_address(s, total.slot, key), total.value, all_contribute);
  build_end(b, has_slot);
  if (is_fenced) build_warp_barrier(full);
}

static Value build_at_least(Builder *b, Value lanes, int least) {
  return least <= 1 ? build_compare_to(b, LLVMIntNE, lanes, 0)
                    : build_compare_to(b, LLVMIntUGE, CALL(b, "llvm.ctpop.i32", b->i32, lanes), least);
}

// The lanes with one key whose atomics take as long as a step that costs `atomics` of them.
static int lanes_worth(const Sum *s, int atomics) { return max_int(2, (atomics + s->count - 1) / s->count); }

static Value build_first(Builder *b, Value lanes) {
  return CALL(b, "llvm.cttz.i32", b->i32, lanes, LLVMConstAllOnes(b->i1));
}

// match.any takes as long as the keys are many, so it runs only on a hint that they are few. That is one
// probe for each lane, of low words: of a lane nearby, which finds long runs, or of the first, which finds
// small tables and short periods.
static Value build_hint(const Sum *s, const Warp *warp, Value busy) {
  Builder *b = s->b;
  const Group *group = s->group;
  Value key = group->all_run && !group->root ? build_as_number(b, group->anchor->pointer, b->i64) : s->key;
  Value low = LLVMBuildTrunc(b->llvm, key, b->i32, ""), other = build_first(b, busy);
  if (group->variation != PERIODIC) {
    int distance = s->count >= LEAST_LONG_RECORD_SLOTS ? 1
                   : s->count >= LEAST_RECORD_SLOTS    ? RECORD_PROBE_DISTANCE
                                                       : PROBE_DISTANCE;
    other = build_select(b, LLVMBuildTrunc(b->llvm, warp->lane, b->i1, ""),
                         build_op_by(b, LLVMXor, warp->lane, distance), other);
  }
  Value repeats =
      build_compare(b, LLVMIntEQ, low, LLVMBuildFreeze(b->llvm, build_shuffle(warp, "idx", low, other), ""));
  if (s->has_run) repeats = build_op(b, LLVMAnd, repeats, s->has_run);
  // The first lane finds itself. A bare period is that of a table which the whole grid contends for.
  bool is_bare = group->variation == PERIODIC && !(poly_sources(group->anchor->address.poly) & FROM_MEMORY);
  return build_at_least(b, build_ballot(warp, repeats), is_bare ? 2 : LEAST_PROBE_HITS);
}

static Value build_has_addend(const Sum *s) {
  Builder *b = s->b;
  Value any = LLVMConstNull(b->i1);
  for (int i = 0; i < s->count; i++)
    any = build_op(b, LLVMOr, any, build_may_be_nonzero(b, build_get(b, s->variables[i])));
  return s->has_run ? build_op(b, LLVMAnd, any, s->has_run) : any;
}

// Where a warp goes once it has chosen. One that takes none of these makes its updates as they were.
typedef struct {
  Jump to_match[2], all_add_zero[2]; // of a partial and of a full warp
  Jump is_regular, is_idle;
} Exits;

// Sums a warp whose lanes have one key, or one for each row.
static Jump build_if_regular(const Sum *s, const Warp *full, Value busy) {
  Builder *b = s->b;
  Value key = s->key, edges = const_i32(b, 0);
  if (s->has_run && !s->group->is_computable) {
    key = build_shuffle(full, "idx", key, build_first(b, busy));
    edges = build_ballot(full, build_op(b, LLVMAnd, s->has_run, build_compare(b, LLVMIntNE, key, s->key)));
  } else if (s->group->variation == SAME && !s->group->is_uniform && narrowest_run(s) == WARP_SIZE) {
    // Each lane has other peers, but either all have the whole warp or none has.
    Value differs = build_compare_to(b, LLVMIntNE, s->peers ? s->peers : build_peers(full, key), -1);
    edges = LLVMBuildSExt(b->llvm, differs, b->i32, "");
  } else if (!s->group->is_uniform) {
    edges =
        build_ballot(full, build_compare(b, LLVMIntNE, key, build_shuffle(full, "up", key, const_i32(b, 1))));
  }
  uint32_t inner_lanes = UINT32_MAX;
  for (int lane = 0; lane < WARP_SIZE; lane += narrowest_run(s)) inner_lanes &= ~(1U << lane);
  Branches regular =
      build_if(b, build_compare_to(b, LLVMIntEQ, build_op_by(b, LLVMAnd, edges, (int32_t)inner_lanes), 0));
  build_full_sum(s, full, key, edges);
  Jump done = build_jump(b);
  build_end(b, regular);
  return done;
}

// Votes, so that an idle warp does no more; and goes on only where enough lanes are likely to share a key.
static void build_choice(const Sum *s, const Warp *warp, bool is_full, Exits *exits) {
  Builder *b = s->b;
  const Group *group = s->group;
  if (group->is_often_zero)
    exits->all_add_zero[is_full] =
        build_jump_if(b, build_compare_to(b, LLVMIntEQ, build_ballot(warp, build_has_addend(s)), 0));
  Value busy = s->busy ? s->busy : s->has_run ? build_ballot(warp, s->has_run) : warp->mask;
  if (group->variation == SAME) {
    // The block's step takes even a single lane's update off a slot that all blocks may contend for.
    int cost = is_full ? BUTTERFLY_ATOMICS : PEER_SUM_ATOMICS;
    if (s->has_run || !is_full)
      build_if(b, build_at_least(b, busy, s->scratch && is_full ? 1 : lanes_worth(s, cost)));
  } else {
    if (s->has_run) build_if(b, build_at_least(b, busy, 1));
    if (!is_full || narrowest_run(s) == WARP_SIZE || group->run < PROBE_DISTANCE)
      build_if(b, build_hint(s, warp, busy));
  }
  if (s->misses) build_set(b, s->misses, const_i32(b, 0));
  if (is_full) exits->is_regular = build_if_regular(s, warp, busy);
  exits->to_match[is_full] = build_jump(b);
}

// What can be told of the warp without a vote.
static Value build_may_pay(const Sum *s, const Warp *warp) {
  Builder *b = s->b;
  const Group *group = s->group;
  if (group->variation != SAME || s->has_run || !group->is_often_partial) return LLVMConstAllOnes(b->i1);
  return build_at_least(b, warp->mask, lanes_worth(s, PEER_SUM_ATOMICS));
}

// Returns whether this lane has a total.
static Value build_matched_sums(const Sum *s, const Warp *warp) {
  Value peers = s->group->is_uniform ? warp->mask : s->peers ? s->peers : build_peers(warp, s->key);
  if (s->has_run) peers = build_op(s->b, LLVMAnd, peers, build_ballot(warp, s->has_run));
  return (s->group->has_crowds ? build_crowd_sums : build_peer_sums)(warp, s->operation, peers, s->variables,
                                                                     s->count);
}

// ptxas checks a computed mask before every shuffle and vote, at more than their own cost. So a full warp has
// code of its own, with a constant mask.
static void build_warp_sum(Sum *s, const Warp *warp) {
  Builder *b = s->b;
  // Members that did not run together may each have a single contributor.
  bool is_fenced = s->group->keeps_order || !s->group->run_together;
  Value has_updates = build_variable(b, s->has_run ? s->has_run : LLVMConstAllOnes(b->i1));
  Value needs_fence = build_variable(b, LLVMConstNull(b->i1));
  Exits exits = {0};
  // Where it is all but sure to be needed, the match runs while the operands are still being computed.
  if (s->group->variation == SAME && !s->group->is_uniform && !s->has_run && !s->group->is_often_partial &&
      !s->group->is_often_zero && narrowest_run(s) == WARP_SIZE)
    s->peers = build_peers(warp, s->key);
  if (s->has_leftovers) {
    s->busy = build_ballot(warp, s->has_run);
    exits.is_idle = build_jump_if(b, build_compare_to(b, LLVMIntEQ, s->busy, 0));
    for (int i = 0; i < s->count; i++)
      build_set(
          b, s->variables[i],
          build_select(b, s->has_run, build_get(b, s->variables[i]), identity_of(s->operation, s->type)));
  }
  Branches may_pay = build_if(b, build_may_pay(s, warp));
  Branches is_full = build_if(b, build_compare_to(b, LLVMIntEQ, warp->mask, -1));
  build_choice(s, &(Warp){b, const_i32(b, -1), warp->lane}, true, &exits);
  build_else(b, is_full);
  build_choice(s, warp, false, &exits);
  build_end(b, may_pay);
  Jump unmatched = build_jump(b);

  build_label(b, exits.to_match, COUNT_OF(exits.to_match));
  if (is_fenced) build_warp_barrier(warp);
  build_set(b, needs_fence, LLVMConstInt(b->i1, is_fenced, false));
  build_set(b, has_updates, build_matched_sums(s, warp));

  build_label(b, &unmatched, 1);
  Branches updates = build_if(b, build_get(b, has_updates));
  build_own_updates(s);
  build_end(b, updates);
  Branches fences = build_if(b, build_get(b, needs_fence));
  build_warp_barrier(warp);
  build_end(b, fences);
  Jump to_end[] = {exits.all_add_zero[0], exits.all_add_zero[1], exits.is_regular, exits.is_idle};
  build_label(b, to_end, COUNT_OF(to_end));
}

// ---- Across the block ----

// Every warp leaves its totals, which are the identity where nobody ran.
static void start_uniform(const Sum *s) {
  Builder *b = s->b;
  Warp warp = build_whole_warp(b, s->position);
  Branches is_full = build_if(b, build_compare_to(b, LLVMIntEQ, warp.mask, -1));
  Total total = build_butterfly(s, &(Warp){b, const_i32(b, -1), warp.lane}, const_i32(b, 0), WARP_SIZE);
  build_if(b, build_compare_to(b, LLVMIntULT, total.slot, s->count));
  LLVMBuildStore(b->llvm, total.value, build_entry(s, s->position->warp, total.slot));
  build_else(b, is_full);
  build_if(b, build_peer_sums(&warp, s->operation, warp.mask, s->variables, s->count));
  for (int i = 0; i < s->count; i++)
    LLVMBuildStore(b->llvm, build_get(b, s->variables[i]),
                   build_entry(s, s->position->warp, const_i32(b, i)));
  build_end(b, is_full);
}

// One thread for each slot adds up the warps' totals.
static void finish_uniform(const Sum *s) {
  Builder *b = s->b;
  Counted slots = build_for(b, s->position->index, const_i32(b, s->count), s->position->size);
  Value total = build_scratch_total(b, s->operation, s->scratch, s->position->warps, slots.index,
                                    const_i32(b, s->count));
  build_update_if_needed(b, model_of(s), build_slot_address(s, slots.index, s->key), total);
  build_next(b, &slots);
}

// Only a warp that has one key leaves its totals. Any other has made its updates by then.
static void start_runs(Sum *s) {
  Builder *b = s->b;
  Warp warp = build_whole_warp(b, s->position);
  s->scratch_keys = new_scratch(b, b->i64, MAX_WARPS);
  s->total = build_variable(b, identity_of(s->operation, s->type));
  s->total_key = build_variable(b, const_i64(b, NO_KEY));
  build_warp_sum(s, &warp);
  Branches has_slot = build_if(b, build_compare_to(b, LLVMIntULT, warp.lane, s->count));
  LLVMBuildStore(b->llvm, build_get(b, s->total), build_entry(s, s->position->warp, warp.lane));
  build_if(b, build_compare_to(b, LLVMIntEQ, warp.lane, 0));
  LLVMBuildStore(b->llvm, build_get(b, s->total_key), build_key_entry(s, s->position->warp));
  build_end(b, has_slot);
}

// Whether that warp exists and has left this key.
static Value build_has_key(const Sum *s, Value warp, Value key) {
  Builder *b = s->b;
  Value exists = build_compare(b, LLVMIntULT, warp, s->position->warps);
  Value left =
      LLVMBuildLoad2(b->llvm, b->i64, build_key_entry(s, build_select(b, exists, warp, const_i32(b, 0))), "");
  return build_op(b, LLVMAnd, exists, build_compare(b, LLVMIntEQ, left, key));
}

// The first of a run of warps with one key adds up the others' totals.
static void finish_runs(const Sum *s) {
  Builder *b = s->b;
  Value key = build_get(b, s->total_key), slot = build_op_by(b, LLVMAnd, s->position->index, WARP_SIZE - 1);
  Branches has_total = build_if(b, build_compare_to(b, LLVMIntNE, key, NO_KEY));
  build_if(b,
           LLVMBuildNot(b->llvm, build_has_key(s, build_op_by(b, LLVMAdd, s->position->warp, -1), key), ""));
  Value next = build_variable(b, s->position->warp),
        total = build_variable(b, identity_of(s->operation, s->type));
  Block start = build_do(b);
  Value part = LLVMBuildLoad2(b->llvm, s->type, build_entry(s, build_get(b, next), slot), "");
  build_set(b, total, build_combine(b, s->operation, build_get(b, total), part));
  build_set(b, next, build_op_by(b, LLVMAdd, build_get(b, next), 1));
  build_while(b, start, build_has_key(s, build_get(b, next), key));
  build_final_update(s, build_slot_address(s, slot, LLVMBuildTrunc(b->llvm, key, key_type(s), "")),
                     build_get(b, total), false);
  build_end(b, has_total);
}

// Lanes that run the same trips agree on it. Any that do not only sum apart.
static Value build_is_probed_trip(Sum *s) {
  Builder *b = s->b;
  s->misses = new_saved_value(b, const_i32(b, 0));
  Value misses = build_get(b, s->misses);
  build_set(b, s->misses, build_op_by(b, LLVMAdd, misses, 1));
  return build_compare_to(b, LLVMIntULT, build_op_by(b, LLVMAnd, misses, PROBE_PERIOD - 1), PROBED_TRIPS);
}

static void start_sum(Sum *s) {
  Builder *b = s->b;
  if (s->group->backs_off) s->pays = build_op(b, LLVMAnd, s->pays, build_is_probed_trip(s));
  Branches pays = build_if(b, s->pays);
  if (!s->scratch) {
    Warp warp = build_active_warp(b);
    build_warp_sum(s, &warp);
  } else if (s->group->is_uniform) {
    start_uniform(s);
  } else {
    start_runs(s);
  }
  if (s->group->pays_if || s->group->backs_off) {
    build_else(b, pays);
    if (s->has_run) build_if(b, s->has_run);
    build_own_updates(s);
  }
  build_end(b, pays);
}

static bool only_returns(Block block) { return is_op(LLVMGetFirstInstruction(block), LLVMRet); }

// The first instruction that has an effect, or at which threads that go on take different ways.
static Value end_of_prelude(Block entry) {
  for (Value inst = LLVMGetFirstInstruction(entry);;) {
    if (is_op(inst, LLVMBr)) {
      int last = (int)LLVMGetNumSuccessors(inst) - 1,
          way = only_returns(LLVMGetSuccessor(inst, 0)) ? last : 0;
      Block next = LLVMGetSuccessor(inst, way);
      if (last && !only_returns(LLVMGetSuccessor(inst, !way))) return inst;
      if (LLVMGetNextUse(LLVMGetFirstUse(LLVMBasicBlockAsValue(next)))) return inst;
      inst = first_after_phis(next);
      continue;
    }
    bool only_reads = is_op(inst, LLVMLoad) && !LLVMGetVolatile(inst) &&
                      LLVMGetOrdering(inst) == LLVMAtomicOrderingNotAtomic;
    if (LLVMIsATerminatorInst(inst) || !(only_reads || bridge_is_pure(inst))) return inst;
    inst = LLVMGetNextInstruction(inst);
  }
}

// A choice at the very start waits for the parameters, where a late one hides behind the first loads. Threads
// that choose the sums then start again, and LLVM removes what they would compute twice. [early: 0.96 in a
// kernel of a hundred instructions]
static void build_plain_copy(Editor *editor, const SumPlan *plan) {
  Builder *b = editor->b;
  Value copy = bridge_copy_function(b->function), none_pays = LLVMConstAllOnes(b->i1);
  build_at_start(b);
  EACH (choice, plan->choices)
    none_pays = build_op(b, LLVMAnd, none_pays,
                         LLVMBuildNot(b->llvm, build_condition(editor->expander, *choice), ""));
  Branches plain = build_if(b, plan->chooses_late ? LLVMConstAllOnes(b->i1) : none_pays);
  Block body = bridge_merge_function(copy, b->function);
  LLVMSetSuccessor(b->before, 0, body);
  LLVMMoveBasicBlockAfter(body, block_of(b->before));
  if (plan->chooses_late) {
    build_before(b, end_of_prelude(body));
    build_if(b, LLVMBuildNot(b->llvm, none_pays, ""));
    LLVMSetSuccessor(b->before, 0, block_of(plain.otherwise));
    // ptxas lets the side that comes next here fall through.
    LLVMMoveBasicBlockBefore(block_of(b->before), block_of(plain.otherwise));
  }
  build_end(b, plain);
}

// Scratch is free again by the next time round, since a place in a loop is one of the kernel's own barriers.
void apply_sums(Editor *editor, void *details) {
  const SumPlan *plan = details;
  Builder *b = editor->b;
  if (plan->choices.count) build_plain_copy(editor, plan);
  BlockPosition position = {0};
  Sum *sums = NEW_ARRAY(editor->arena, Sum, plan->groups.count), *end = sums + plan->groups.count;
  bool waits = false;
  for (Sum *s = sums; s < end; s++) {
    const Group *group = &plan->groups.at[s - sums];
    *s = (Sum){editor,
               b,
               group,
               group->members.count,
               group->anchor->operation,
               group->anchor->type,
               .position = &position};
    capture(s, plan->place);
    if (group->uses_scratch) s->scratch = new_scratch(b, s->type, s->count * MAX_WARPS);
    waits |= group->uses_scratch;
  }
  if (waits) position = build_block_position(b);
  Value any_pays = NULL;
  for (Sum *s = sums; s < end; s++) {
    s->pays =
        s->group->pays_if ? build_condition(editor->expander, s->group->pays_if) : LLVMConstAllOnes(b->i1);
    if (s->scratch) any_pays = any_pays ? build_op(b, LLVMOr, any_pays, s->pays) : s->pays;
    start_sum(s);
  }
  if (!waits) return;
  Branches meets = build_if(b, any_pays);
  build_block_barrier(b);
  for (const Sum *s = sums; s < end; s++) {
    if (!s->scratch) continue;
    Branches pays = build_if(b, s->pays);
    (s->group->is_uniform ? finish_uniform : finish_runs)(s);
    build_end(b, pays);
  }
  build_end(b, meets);
}
