// Chooses the blocks to run of a grid too large for all. Blocks collide with their neighbours, go out of
// bounds at the edges, and wrap onto blocks far away.
#include "sim/machine.h"

#include "ir/marks.h"

#include <stdlib.h>

typedef struct {
  Arena *arena;
  const uint32_t *grid;
  uint64_t *numbers, count, wanted;
  Map chosen;
} Sample;

static void choose(Sample *sample, uint64_t x, uint64_t y, uint64_t z) {
  const uint32_t *grid = sample->grid;
  if (sample->count == sample->wanted || x >= grid[0] || y >= grid[1] || z >= grid[2]) return;
  uint64_t number = x + grid[0] * (y + grid[1] * z);
  if (map_mark(sample->arena, &sample->chosen, (void *)(number + 1)))
    sample->numbers[sample->count++] = number;
}

static void choose_with_neighbours(Sample *sample, uint64_t x, uint64_t y, uint64_t z, int64_t step) {
  choose(sample, x, y, z);
  choose(sample, x + step, y, z);
  choose(sample, x, y + step, z);
  choose(sample, x, y, z + step);
}

static int ascending(const void *a, const void *b) {
  uint64_t x = *(const uint64_t *)a, y = *(const uint64_t *)b;
  return (x > y) - (x < y);
}

static uint64_t *sample_grid(Arena *arena, const uint32_t grid[3], uint64_t count) {
  Sample sample = {
      .arena = arena, .grid = grid, .numbers = NEW_ARRAY(arena, uint64_t, count), .wanted = count};
  uint64_t total = (uint64_t)grid[0] * grid[1] * grid[2], x = grid[0] - 1, y = grid[1] - 1, z = grid[2] - 1;
  for (; count == total && sample.count < count; sample.count++) sample.numbers[sample.count] = sample.count;
  choose(&sample, 0, 0, 0);
  choose(&sample, x, y, z);
  choose_with_neighbours(&sample, 0, 0, 0, 1);
  choose_with_neighbours(&sample, x, y, z, -1);
  // The end of one row meets the start of the next.
  for (int corner = 0; corner < 8; corner++)
    choose(&sample, corner & 1 ? x : 0, corner & 2 ? y : 0, corner & 4 ? z : 0);
  // An index that is cut short meets block 0 again at a power of two.
  for (uint64_t far = (uint64_t)1 << 30; far > 1; far /= 2)
    choose_with_neighbours(&sample, 0, 0, 0, (int64_t)far);
  for (uint64_t round = 0; sample.count < count; round++) {
    uint32_t index[3];
    split_index(launch_hash(round) % total, grid, index);
    choose_with_neighbours(&sample, index[0], index[1], index[2], 1);
  }
  qsort(sample.numbers, count, sizeof *sample.numbers, ascending);
  return sample.numbers;
}

BlockSample sample_blocks(Arena *arena, const uint32_t grid[3], const SimOptions *options) {
  uint64_t total = (uint64_t)grid[0] * grid[1] * grid[2];
  if (!options->max_blocks || options->max_blocks >= total)
    return (BlockSample){sample_grid(arena, grid, total), total};
  uint32_t length = options->folded_blocks ? options->folded_blocks : 1;
  const uint32_t runs[3] = {(grid[0] - 1) / length + 1, grid[1], grid[2]};
  uint64_t count = (options->max_blocks - 1) / length + 1;
  const uint64_t *chosen = sample_grid(arena, runs, count);
  BlockSample sample = {.numbers = NEW_ARRAY(arena, uint64_t, length *count)};
  for (uint64_t i = 0; i < count; i++)
    for (uint64_t first = chosen[i] % runs[0] * length, x = first; x < first + length && x < grid[0]; x++)
      sample.numbers[sample.count++] = chosen[i] / runs[0] * grid[0] + x;
  return sample;
}

uint32_t sim_folded_blocks(const SimProgram *program) {
  uint32_t most = 0;
  for (LLVMValueRef function = LLVMGetFirstFunction(program->module); function;
       function = LLVMGetNextFunction(function)) {
    LLVMAttributeRef mark =
        LLVMGetStringAttributeAtIndex(function, LLVMAttributeFunctionIndex, FOLDED, sizeof FOLDED - 1);
    unsigned length = 0;
    const char *text = mark ? LLVMGetStringAttributeValue(mark, &length) : NULL;
    uint16_t blocks = length ? (uint16_t)strtoul(text, NULL, 10) : 0;
    if (blocks > most) most = blocks;
  }
  return most;
}
