//   if (thread == 0) memset(tile, 0, 4 * n)   =>   for (k = thread; k < n; k += threads) tile[k] = 0
#include "plan/sums.h"
#include "rewrite/block.h"
#include "rewrite/rewrites.h"

void apply_tile_zero(Editor *editor, void *details) {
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
