// Serves the tapes that are left on the heap from the thread's own pages (pages.c).
//
// A tape moves whole or not at all, and only if it does not escape. Then all its frees and accesses are in
// sight, and nothing can reach it once the thread has ended, so whatever has leaked may be freed there.
//
//   a = malloc(m);  b = malloc(n);        a = page_malloc(m, m + n);  b = page_malloc(n, n);
//   a[k] = x;                        =>   *translate(a + k) = x;
//   free(a);                              page_free(a);  ...  free_pages();
//
// Enzyme asks for absurd sizes for loops that never run, which does no harm until the memory is used. So a
// large malloc that fails stops the launch only where a write is sure to follow.
#include "stage/stage.h"

#include "memory/sharing.h"
#include "stages/slabs/exhaustion.h"
#include "stages/slabs/interleave.h"
#include "stages/slabs/pages.h"
#include "stages/slabs/reserve.h"
#include "stages/tapes/groups.h"
#include "stages/tapes/room.h"
#include "target/costs.h"

#include <stdlib.h>

typedef struct {
  Value pointer, place;
  Value length; // of a fill or a copy, which may be 0
} NullTest;

// A loop's first load from a tape, which moves by `stride` bytes on each trip.
typedef struct {
  Value load;
  int stride;
} Walk;

typedef struct {
  const char *kernel;
  int reserve_bytes;
  TapeList tapes;
  GroupList groups;
  LIST(NullTest) tests;
  LIST(Walk) walks;
  ValueList returns;
  Interleaving interleaving;
  bool keeps_page, may_get_null;
} SlabPlan;

// Such a kernel may have its own answer to a full heap.
static bool tests_for_null(const Tape *tape) {
  EACH (user, tape->users)
    if (is_null_test(*user)) return true;
  return false;
}

// A store is tested before its loop, so that its trips pay nothing, or else beside its malloc.
static void plan_null_test(Facts *facts, SlabPlan *plan, const Tape *tape, Value user) {
  const Access *write = node_of(facts, user) ? access_of(facts, user) : NULL;
  bool is_fill = LLVMIsAMemIntrinsic(user);
  if (!write || (write->kind != STORE && !is_fill)) return;
  NullTest test = {is_fill ? operand(user, 0) : write->pointer, user, is_fill ? operand(user, 2) : NULL};
  if (!is_in_tape(tape, test.pointer)) return;
  while (LLVMIsAGetElementPtrInst(test.pointer)) test.pointer = operand(test.pointer, 0);
  const Loop *loop = write->node->loop;
  if (loop && !is_fill && !(is_allocation(test.pointer) && block_of(test.pointer) == block_of(user))) {
    if (!loop->preheader || !surely_reaches(loop->preheader, write->node)) return;
    test.place = terminator_of(loop->preheader);
  }
  EACH (other, plan->tests)
    if (other->pointer == test.pointer && other->place == test.place) return;
  if (available_at(facts, test.pointer, test.place)) PUSH(facts->arena, plan->tests, test);
}

// A tape in a slab is long, and has left the caches by the time that it is read.
static void find_walks(Facts *facts, SlabPlan *plan, const Tape *tape) {
  Map seen = {0};
  EACH (access, facts->accesses) {
    const Loop *loop = (*access)->node->loop;
    int64_t stride = 0;
    if ((*access)->kind == LOAD && loop && is_in_tape(tape, (*access)->pointer) &&
        poly_is_constant(along_loop(facts, *access, loop).stride, &stride) && stride &&
        llabs(stride) <= CACHE_LINE_BYTES && map_mark(facts->arena, &seen, loop))
      PUSH(facts->arena, plan->walks, (Walk){(*access)->inst, (int)stride});
  }
}

static void find_ends(Facts *facts, SlabPlan *plan) {
  EACH (node, facts->cfg.nodes)
    if (is_op(terminator_of(*node), LLVMRet)) PUSH(facts->arena, plan->returns, terminator_of(*node));
  EACH (group, plan->groups) plan->keeps_page |= node_of(facts, group->allocations.at[0])->loop != NULL;
  // Unseen code may end the thread.
  EACH (access, facts->accesses) plan->keeps_page &= (*access)->kind != OPAQUE;
}

static bool is_freed_in(Facts *facts, const Tape *tape, const Loop *loop) {
  EACH (user, tape->users)
    if (is_free_call(*user) && loop_contains(loop, node_of(facts, *user))) return true;
  return false;
}

// A page is reused only once it is empty. So the room of a trip's scratch is lost between what other trips
// keep.
static bool would_be_pinned(Facts *facts, const TapeList *tapes, const Tape *scratch) {
  const Loop *loop = node_of(facts, scratch->allocations.at[0])->loop;
  if (!loop || scratch->is_held || !lives_within_trip(facts, scratch, loop)) return false;
  for (; loop; loop = loop->parent)
    EACH (kept, *tapes)
      if ((*kept)->is_held && !(*kept)->escapes &&
          loop_contains(loop, node_of(facts, (*kept)->allocations.at[0])) && !is_freed_in(facts, *kept, loop))
        return true;
  return false;
}

static void plan_slabs(Planner *planner) {
  Facts *facts = planner->facts;
  if (!has_slabs(facts)) return;
  SlabPlan *plan = DETAILS(planner, SlabPlan, facts->kernel->name, planner->options->tape_reserve_bytes);
  Map chosen = {0};
  TapeList tapes = find_tapes(facts);
  EACH (tape, tapes) {
    if ((*tape)->escapes) continue;
    if (would_be_pinned(facts, &tapes, *tape)) {
      refuse(
          planner, (*tape)->allocations.at[0], "tape-on-heap",
          "a trip's own allocation stays on the heap, as a slab could not reuse its room between those that "
          "the trips keep; allocate it once, before the loop");
      continue;
    }
    plan->may_get_null |= tests_for_null(*tape);
    PUSH(planner->arena, plan->tapes, *tape);
    EACH (allocation, (*tape)->allocations) map_mark(planner->arena, &chosen, *allocation);
    EACH (user, (*tape)->users)
      if ((plan->may_get_null || !constant_size(*tape, MAX_PAGE_BYTES)) && spend(facts, plan->tests.count))
        plan_null_test(facts, plan, *tape, *user);
  }
  if (!chosen.count) return;
  plan->groups = group_allocations(facts, &chosen);
  plan->interleaving = choose_interleaving(facts, &plan->tapes);
  EACH (tape, plan->tapes)
    if (plan->interleaving.granule && is_switched_on(planner->options, "lookahead") &&
        spend(facts, facts->accesses.count))
      find_walks(facts, plan, *tape);
  find_ends(facts, plan);
  decide(planner, proved(NULL), plan->groups.at[0].allocations.at[0], plan,
         "what does not fit on the stack is in slabs%s, many to one malloc, which are all freed by the "
         "launch's end",
         plan->interleaving.granule ? " that a warp's lanes share line by line" : "");
}

// ---- The rewrite ----

// The first of a group makes room for all.
static void rewrite_group(Editor *editor, const Pages *pages, const AllocationGroup *group) {
  Builder *b = editor->b;
  EACH (inst, group->hoisted) bridge_move_before(*inst, group->allocations.at[0]);
  build_before(b, group->allocations.at[0]);
  Value *rooms = NEW_ARRAY(editor->arena, Value, group->allocations.count), room = const_i64(b, 0);
  for (int i = group->allocations.count - 1; i >= 0; i--) {
    Value size = operand(group->allocations.at[i], 0);
    size = build_select(b, build_compare_to(b, LLVMIntULE, size, MAX_PAGE_BYTES), size, const_i64(b, 0));
    room = rooms[i] = build_op(b, LLVMAdd, room, build_round_up(b, size, HEAP_ALIGNMENT));
  }
  for (int i = 0; i < group->allocations.count; i++) {
    build_before(b, group->allocations.at[i]);
    replace_later(editor, group->allocations.at[i],
                  build_page_malloc(b, pages, operand(group->allocations.at[i], 0), rooms[i]));
  }
}

static void apply_slabs(Editor *editor, void *details) {
  const SlabPlan *plan = details;
  Builder *b = editor->b;
  make_reserve(b, plan->reserve_bytes);
  Pages pages = {new_heap(b), exhaustion_message(editor->arena, b, plan->kernel), plan->interleaving.granule,
                 plan->keeps_page, plan->may_get_null};
  EACH (group, plan->groups) rewrite_group(editor, &pages, group);
  EACH (test, plan->tests) {
    build_before(b, test->place);
    Value fails = build_is_null(b, test->pointer);
    build_stop_if(b, &pages,
                  test->length ? build_op(b, LLVMAnd, fails, build_is_set(b, test->length)) : fails);
  }
  EACH (walk, plan->walks) {
    build_before(b, walk->load);
    build_lookahead(b, operand(walk->load, 0), walk->stride);
  }
  EACH (tape, plan->tapes) {
    EACH (user, (*tape)->users) {
      build_before(b, *user);
      if (is_free_call(*user)) {
        build_page_free(b, &pages, operand(*user, 0));
        replace_later(editor, *user, NULL);
      } else if (plan->interleaving.granule) {
        translate_use(editor, plan->interleaving, *tape, *user);
      }
    }
    EACH (pointer, (*tape)->pointers) bridge_drop_assumptions(*pointer);
  }
  EACH (end, plan->returns) {
    build_before(b, *end);
    build_free_pages(b, &pages);
  }
}

const Stage slab_tape_stage = {
    .name = "pool-tape",
    .purpose = "take tapes from slabs, many of which share one malloc",
    .plan = plan_slabs,
    .apply = apply_slabs,
    .traits = FALLBACK,
    .tidy = USUAL_TIDY,
};
