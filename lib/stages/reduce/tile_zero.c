// Enzyme has one thread zero a whole shadow tile while the block waits. The block can share that work if all
// its threads come to the branch, the first thread is among those that take it, and nothing else touches the
// tile between the same barriers.
//
//   if (thread == 0) memset(tile, 0, 4 * n)   =>   for (k = thread; k < n; k += threads) tile[k] = 0
#include "stage/stage.h"

#include "index/known.h"
#include "memory/ownership.h"
#include "target/block.h"

typedef struct {
  Value memset, place;
} TilePlan;

enum { WORD = 4, LEAST_BYTES = 64 };

static bool is_not_thread_id(const Atom *atom, const void *unused) {
  (void)unused;
  return atom->kind != ATOM_REGISTER || atom->index >= BLOCK_ID;
}

static bool first_thread_enters(Facts *facts, const Node *node) {
  if (node->predecessors.count != 1 || node_facts(facts, node->dominator)->control > PER_BLOCK ||
      node_facts(facts, node)->control != PER_THREAD)
    return false;
  const Known *tests = NULL;
  Proof exact = edge_is_exactly(facts, node->dominator, node, &tests);
  for (; tests; tests = tests->next)
    if (poly_any(tests->poly, is_not_thread_id, NULL) || poly_constant_term(tests->poly) < 0) return false;
  return exact.holds && !exact.needs;
}

static bool is_alone_in_phase(Facts *facts, const Access *zeroing) {
  EACH (other, facts->accesses) {
    if (*other == zeroing || (*other)->kind == BARRIER || !((*other)->phases & zeroing->phases)) continue;
    if (!in_different_objects(facts, zeroing, *other)) return false;
  }
  return true;
}

static void plan_tile_zero(Planner *planner) {
  Facts *facts = planner->facts;
  EACH (each, facts->accesses) {
    const Access *access = *each;
    if (!facts->barriers_are_uniform || access->kind != BULK_WRITE || access->space != IN_SHARED ||
        !LLVMIsAMemSetInst(access->inst))
      continue;
    bool is_in_words = access->size >= LEAST_BYTES && access->size % WORD == 0 &&
                       access->base->kind == ATOM_GLOBAL && poly_as_atom(access->address.poly) &&
                       LLVMGetAlignment(access->base->value) >= WORD;
    if (!is_in_words || !LLVMIsAConstant(access->pointer) || !LLVMIsNull(operand(access->inst, 1))) continue;
    if (first_thread_enters(facts, access->node) && is_alone_in_phase(facts, access))
      decide(planner, proved(NULL), access->inst,
             DETAILS(planner, TilePlan, access->inst, terminator_of(access->node->dominator)),
             "zeroed the tile with the whole block in place of one thread");
  }
}

// ---- The rewrite ----

static void apply_tile_zero(Editor *editor, void *details) {
  const TilePlan *plan = details;
  Builder *b = editor->b;
  build_before(b, plan->place);
  BlockPosition position = build_block_position(b);
  Counted words = build_for(
      b, position.index, const_i32(b, LLVMConstIntGetSExtValue(operand(plan->memset, 2)) / 4), position.size);
  build_store(b, const_i32(b, 0),
              LLVMBuildGEP2(b->llvm, b->i32, operand(plan->memset, 0), &words.index, 1, ""), 4);
  build_next(b, &words);
  replace_later(editor, plan->memset, NULL);
}

const Stage tile_zero_stage = {
    .name = "tile-zero",
    .purpose = "zero shared tiles with the whole block",
    .plan = plan_tile_zero,
    .apply = apply_tile_zero,
    .tidy = USUAL_TIDY,
};
