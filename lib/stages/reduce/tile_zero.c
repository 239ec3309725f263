// Enzyme has one thread zero a whole shadow tile while the block waits. The block can share that work if all
// its threads come to the branch, the first thread is among those that take it, and nothing else touches the
// tile between the same barriers.
//
//   if (thread == 0) memset(tile, 0, 4 * n)   =>   for (k = thread; k < n; k += threads) tile[k] = 0
#include "stage/stage.h"

#include "stages/reduce/tile.h"
#include "target/block.h"

typedef struct {
  Value memset, place;
} TilePlan;

enum { WORD = 4, LEAST_BYTES = 64 };

static void plan_tile_zero(Planner *planner) {
  EACH (each, planner->facts->accesses) {
    const Access *access = *each;
    if (access->size < LEAST_BYTES || access->size % WORD || !is_zeroing_for_block(planner->facts, access) ||
        LLVMGetAlignment(access->base->value) < WORD)
      continue;
    decide(planner, proved(NULL), access->inst,
           DETAILS(planner, TilePlan, access->inst, zeroing_place(access)),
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
    .traits = FALLBACK,
    .tidy = USUAL_TIDY,
};
