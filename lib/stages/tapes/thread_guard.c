// Lets each thread test that it writes nothing of what its tapes' values come from, where the guard cannot:
// the bounds of its loop are loaded, as those of a ray or a sparse row are.
//
// No thread of the kernel learns anything from another, so another's write to what this one loads would be a
// race. That leaves its own writes, whose footprints it knows once it has its bounds. The rest of the kernel
// is copied. In the copy for threads that pass, the loads and the writes get a scope (memory/scopes.h), and
// `recompute` and `checkpoint` do the rest.
//
//   first = start[i];  n = start[i + 1] - first;
//   tape = malloc(4 * n); ...    =>   if (x[first, first + n) is apart from y[i] and d_x[first, first + n))
//                                       the copy;
//                                     else the original;
#include "stage/stage.h"

#include "index/index.h"
#include "index/prove.h"
#include "ir/trip.h"
#include "memory/overlap.h"
#include "memory/ownership.h"
#include "memory/scopes.h"
#include "stages/loops/body.h"
#include "stages/replay/slice.h"
#include "stages/tapes/source.h"
#include "target/costs.h"

// A bound of over OFFSET_BITS, such as an int times a size_t, is computed in 128 and tested to be an offset.
enum { MAX_BOUND_BITS = 120, OFFSET_BITS = 60 };

typedef struct {
  const Poly *begin, *end;
} Extent;

// The offsets from one base that some accesses reach.
typedef struct {
  const Atom *base;
  LIST(Extent) extents;
} Reach;
typedef LIST(Reach) ReachList;

typedef struct {
  Value place;
  ReachList read, written;
  LIST(const Poly *) margins; // none is negative if the indices do not wrap
  ValueList loads, writes, allocations;
} ThreadGuardPlan;

// The loads that keep a tape from being replayed, and where that tape begins.
static bool find_obstacles(Facts *facts, const Tape *tape, AccessList *sources, Value *start) {
  const Loop *loop = tape->escapes || tape->is_held ? NULL : recording_loop(facts, tape);
  Recording recording = {loop, .proof = proved(NULL)};
  Slice slice;
  if (!loop || loop->parent || add_column(facts, &recording, tape) || find_visits(facts, &recording) ||
      find_slice(facts, &recording, &slice))
    return false;
  int count = sources->count;
  EACH (source, slice.sources)
    if (!stays_as_loaded(facts, *source).holds) PUSH(facts->arena, *sources, *source);
  *start = node_of(facts, tape->allocations.at[0])->loop ? terminator_of(loop->preheader)
                                                         : tape->allocations.at[0];
  return sources->count > count;
}

static bool fits_bits(const Poly *poly, int bits) {
  return poly_range(poly).min > -POWER_OF_TWO(bits) && poly_range(poly).max < POWER_OF_TWO(bits);
}

// A GPU divides numbers of over 64 bits in a loop.
static bool is_wide_division(const Atom *atom, const void *unused) {
  (void)unused;
  return (atom->kind == ATOM_QUOTIENT || atom->kind == ATOM_REMAINDER) &&
         !(fits_bits(atom->left, 63) && fits_bits(atom->right, 63));
}

static bool is_usable(Facts *facts, const Poly *bound, Value place) {
  return can_expand_at(facts, bound, place) && fits_bits(bound, MAX_BOUND_BITS) &&
         !poly_any(bound, is_wide_division, NULL) && poly_constant_term(bound) < INT32_MAX;
}

static void add_extent(Arena *arena, Reach *reach, Extent extent) {
  EACH (old, reach->extents) {
    int64_t below = 0, above = 0;
    if (!poly_is_constant(poly_sub(arena, old->begin, extent.begin), &below) ||
        !poly_is_constant(poly_sub(arena, extent.end, old->end), &above))
      continue;
    *old = (Extent){below > 0 ? extent.begin : old->begin, above > 0 ? extent.end : old->end};
    return;
  }
  PUSH(arena, reach->extents, extent);
}

static Reach *reach_of(ReachList *reaches, const Atom *base) {
  EACH (reach, *reaches)
    if (reach->base == base) return reach;
  return NULL;
}

static const Atom *wrapped_index(const Poly *poly) {
  int64_t period = 0;
  EACH_TERM (term, poly)
    EACH_FACTOR (atom, term)
      if ((*atom)->kind == ATOM_REMAINDER && poly_is_constant((*atom)->right, &period) && period > INT32_MAX)
        return *atom;
  return NULL;
}

// A counter up to end - start may pass the largest int, as both are loaded. But x % m is x in a thread whose
// bounds on x lie within 0 and m - 1, and the thread tests that too.
static const Poly *unwrapped(Facts *facts, ThreadGuardPlan *plan, const Context *context, const Poly *offset,
                             Proof *proof) {
  Arena *arena = facts->arena;
  for (const Atom *index; offset && (index = wrapped_index(offset));) {
    const Poly *room = poly_plus(arena, poly_sub(arena, index->right, index->left), -1);
    const Poly *margins[] = {index->left, room};
    for (int i = 0; i < COUNT_OF(margins); i++) {
      Index lack = upper_bound_at(
          facts, context, poly_scale(arena, poly_without_constant(arena, margins[i]), -1), plan->place);
      if (!is_usable(facts, lack.poly, plan->place)) return NULL;
      proof_add(arena, proof, proved(lack.needs));
      PUSH(arena, plan->margins,
           poly_plus(arena, poly_scale(arena, lack.poly, -1), poly_constant_term(margins[i])));
    }
    offset = poly_replace(facts->algebra, arena, offset, index, index->left);
  }
  return offset;
}

static Proof find_extent(Facts *facts, const Access *access, const Poly *offset, Value place,
                         Extent *extent) {
  Arena *arena = facts->arena;
  if (!offset) return unproved(NULL);
  const Context *context = context_at(facts, access->node);
  Index last = upper_bound_at(facts, context, offset, place);
  Index first = upper_bound_at(facts, context, poly_scale(arena, offset, -1), place);
  if (!is_usable(facts, last.poly, place) || !is_usable(facts, first.poly, place)) return unproved(NULL);
  *extent = (Extent){poly_scale(arena, first.poly, -1), poly_plus(arena, last.poly, access->size)};
  return proved(needs_union(arena, first.needs, last.needs));
}

static Proof add_footprint(Facts *facts, ThreadGuardPlan *plan, ReachList *reaches, Access *access) {
  Arena *arena = facts->arena;
  Proof proof = address_is_exact(facts, access);
  if (!proof.holds || access->space != IN_GLOBAL ||
      !can_expand_at(facts, poly_atom(arena, access->base), plan->place))
    return unproved(NULL);
  const Poly *offset = poly_sub(arena, access->address.poly, poly_atom(arena, access->base));
  Extent extent = {0};
  Proof bounded = find_extent(facts, access, offset, plan->place, &extent);
  if (!bounded.holds && offset && wrapped_index(offset)) {
    offset = unwrapped(facts, plan, context_at(facts, access->node), offset, &proof);
    bounded = find_extent(facts, access, offset, plan->place, &extent);
  }
  if (!proof_add(arena, &proof, bounded)) return proof;
  if (!reach_of(reaches, access->base)) PUSH(arena, *reaches, (Reach){access->base});
  add_extent(arena, reach_of(reaches, access->base), extent);
  return proof;
}

static bool comes_after(Facts *facts, const bool *is_after, Value place, Value inst) {
  const ValueFacts *from = facts_of(facts, place), *to = facts_of(facts, inst);
  return to->node && (from->node == to->node ? from->position <= to->position : is_after[to->node->index]);
}

static Proof find_footprints(Facts *facts, ThreadGuardPlan *plan, const AccessList *sources,
                             const bool *is_after) {
  Arena *arena = facts->arena;
  Proof proof = proved(NULL);
  Map is_source = {0};
  EACH (source, *sources)
    if (map_mark(arena, &is_source, *source) &&
        !proof_add(arena, &proof, add_footprint(facts, plan, &plan->read, *source)))
      return proof;
  EACH (each, facts->accesses) {
    Access *access = *each;
    if (!comes_after(facts, is_after, plan->place, access->inst)) continue;
    // A peeled trip loads from the same buffers.
    if (access->kind == LOAD && reach_of(&plan->read, access->base)) {
      Proof bounded =
          map_get(&is_source, access) ? proved(NULL) : add_footprint(facts, plan, &plan->read, access);
      if (bounded.holds && proof_add(arena, &proof, bounded)) PUSH(arena, plan->loads, access->inst);
    }
    if (only_reads(access) || access->space == IN_HEAP || access->space == IN_LOCAL) continue;
    if (reach_of(&plan->read, access->base) ||
        !proof_add(arena, &proof, add_footprint(facts, plan, &plan->written, access)))
      return unproved(NULL);
    PUSH(arena, plan->writes, access->inst);
  }
  return proof;
}

static bool can_copy_rest(Facts *facts, ThreadGuardPlan *plan, const bool *is_after) {
  const Node *start = node_of(facts, plan->place);
  int size = 0;
  EACH (node, facts->cfg.nodes) {
    if (!is_after[(*node)->index]) continue;
    if (!can_copy_block(facts, *node)) return false;
    size += block_size(facts, *node);
    EACH_INST (inst, (*node)->block)
      if (is_allocation(inst) && comes_after(facts, is_after, plan->place, inst))
        PUSH(facts->arena, plan->allocations, inst);
  }
  return !start->loop && size <= MAX_THREAD_GUARDED_SIZE;
}

static Value first_allocation_before(Value place) {
  for (Value inst = place; inst; inst = LLVMGetPreviousInstruction(inst))
    if (is_allocation(inst)) place = inst;
  return place;
}

static void plan_thread_guard(Planner *planner) {
  Facts *facts = planner->facts;
  TapeList tapes = find_tapes(facts);
  if (!tapes.count || planner->options->no_guard || !threads_never_meet(facts)) return;
  ThreadGuardPlan *plan = NEW(planner->arena, ThreadGuardPlan);
  AccessList sources = {0};
  EACH (tape, tapes) {
    AccessList own = {0};
    Value start = NULL;
    if (!find_obstacles(facts, *tape, &own, &start)) continue;
    if (!plan->place) plan->place = first_allocation_before(start);
    if (start == plan->place || available_at(facts, plan->place, start))
      EACH (source, own) PUSH(planner->arena, sources, *source);
  }
  if (!sources.count) return;
  const bool *is_after = nodes_after(facts->arena, &facts->cfg, node_of(facts, plan->place));
  if (!can_copy_rest(facts, plan, is_after)) return;
  Proof proof = find_footprints(facts, plan, &sources, is_after);
  if (plan->loads.count && plan->read.count * plan->written.count <= MAX_THREAD_TESTS &&
      can_rely_on(planner, proof))
    decide(planner, proof, plan->place, plan,
           "each thread tests that it writes nothing that its tapes save; one that does keeps them in slabs")
        ->only_prepares = true;
}

// ---- The rewrite ----

typedef struct {
  Value begin, end;
} Range;

typedef struct {
  Editor *editor;
  Builder *b;
  Value passes;
} Test;

static void require(Test *t, Value holds) { t->passes = build_op(t->b, LLVMAnd, t->passes, holds); }

// It may be poison for an access that never runs, and must not spoil the test of the others.
static Value build_bound(Test *t, const Poly *bound) {
  Builder *b = t->b;
  Value value = LLVMBuildFreeze(b->llvm, expand_bound(t->editor->expander, bound), "");
  if (!fits_bits(bound, OFFSET_BITS)) require(t, build_is_within(b, value, (int64_t)1 << OFFSET_BITS));
  return LLVMBuildTrunc(b->llvm, value, b->i64, "");
}

static Range build_range(Test *t, const Reach *reach) {
  Builder *b = t->b;
  Range range = {0};
  EACH (extent, reach->extents) {
    Range own = {build_bound(t, extent->begin), build_bound(t, extent->end)};
    range = !range.begin ? own
                         : (Range){CALL(b, "llvm.smin.i64", b->i64, range.begin, own.begin),
                                   CALL(b, "llvm.smax.i64", b->i64, range.end, own.end)};
  }
  Value base = LLVMBuildFreeze(
      b->llvm, expand(t->editor->expander, poly_atom(t->editor->arena, reach->base), b->i64), "");
  return (Range){build_op(b, LLVMAdd, base, range.begin), build_op(b, LLVMAdd, base, range.end)};
}

static Value build_test(Editor *editor, const ThreadGuardPlan *plan) {
  Builder *b = editor->b;
  Test t = {editor, b, LLVMConstAllOnes(b->i1)};
  LIST(Range) written = {0};
  EACH (reach, plan->written) PUSH(editor->arena, written, build_range(&t, reach));
  EACH (margin, plan->margins) require(&t, build_compare_to(b, LLVMIntSGE, build_bound(&t, *margin), 0));
  EACH (reach, plan->read) {
    Range read = build_range(&t, reach);
    EACH (other, written)
      require(&t, build_op(b, LLVMOr, build_compare(b, LLVMIntSLE, read.end, other->begin),
                           build_compare(b, LLVMIntSLE, other->end, read.begin)));
  }
  return t.passes;
}

static void apply_thread_guard(Editor *editor, void *details) {
  ThreadGuardPlan *plan = details;
  Builder *b = editor->b;
  build_before(b, plan->place);
  Value passes = build_test(editor, plan);
  Block before = block_of(plan->place), rest = bridge_split_block(plan->place);
  Map copies = copy_reachable_blocks(editor->arena, b, rest);
  Value jump = LLVMGetBasicBlockTerminator(before);
  build_before(b, jump);
  b->before = LLVMBuildCondBr(b->llvm, passes,
                              LLVMValueAsBasicBlock(copy_of(&copies, LLVMBasicBlockAsValue(rest))), rest);
  LLVMInstructionEraseFromParent(jump);
  EACH (load, plan->loads) *load = copy_of(&copies, *load);
  EACH (write, plan->writes) *write = copy_of(&copies, *write);
  bridge_separate(plan->loads.at, plan->loads.count, plan->writes.at, plan->writes.count);
  EACH (allocation, plan->allocations) set_flag(*allocation, RARE);
}

const Stage thread_guard_stage = {
    .name = "thread-guard",
    .purpose = "let each thread test that it leaves its tapes' inputs alone",
    .plan = plan_thread_guard,
    .apply = apply_thread_guard,
    .tidy = "instsimplify",
};
