// Starts the blocks of a launch and gives their warps turns.
//
// By default one block runs at a time, with its warps in order. Other schedules keep a few blocks resident,
// start them out of order and cut the turns short. More blocks start whenever the resident ones only spin.
#include "sim/machine.h"

#include <stdlib.h>

enum {
  JUMPS_PER_TURN = 64,
  MAX_RESIDENT_WARPS = 2048,
  STALLS_PER_NEW_BLOCK = 4096,
  STALLS_IN_DEADLOCK = 1 << 22
};
#define DEFAULT_BLOCK_STEPS 1000000000U

static uint64_t grid_blocks(const Launch *launch) {
  return (uint64_t)launch->grid[0] * launch->grid[1] * launch->grid[2];
}

uint64_t blocks_to_run(const Launch *launch, const SimOptions *options) {
  return options->max_blocks && options->max_blocks < grid_blocks(launch) ? options->max_blocks
                                                                          : grid_blocks(launch);
}

void deal_teams(Machine *machine, Warp *warp) {
  unsigned teams = nasty_chance(machine, 3) ? 2 + next_random(machine) % 2 : 1;
  unsigned run_length = teams > 1 ? 1U << next_random(machine) % 5 : LANES;
  for (unsigned lane = 0; lane < LANES; lane++)
    warp->teams[lane] = lane % run_length ? warp->teams[lane - 1]
                        : teams > 1       ? next_random(machine) % teams
                                          : 0;
}

static void start_warp(Block *block, int number, uint32_t threads) {
  Machine *machine = block->machine;
  Warp *warp = &block->warps[number];
  uint32_t first = number * LANES, lanes = low_bits(min_int(LANES, (int)(threads - first)));
  Frame *frame = enter_function(machine, machine->kernel, lanes);
  warp->live = lanes;
  EACH_LANE(lane, lanes) {
    Thread *thread = &warp->threads[lane];
    *thread = (Thread){.block = block, .id = block->serial << THREAD_BITS | (first + lane)};
    split_index(first + lane, machine->launch->block, thread->index);
    warp->frames[lane] = frame;
    for (Slot slot = 0; slot < machine->kernel->parameter_slots; slot++)
      row(frame, slot)[lane] = machine->arguments[slot];
  }
  deal_teams(machine, warp);
}

static void start_block(Machine *machine, uint64_t number) {
  const Launch *launch = machine->launch;
  uint32_t threads = launch->block[0] * launch->block[1] * launch->block[2];
  int warps = (int)(threads + LANES - 1) / LANES;
  Block *block = allocate_zeroed(machine, 1, sizeof(Block) + warps * sizeof(Warp));
  *block = (Block){.machine = machine, .serial = machine->block_numbers.count, .warp_count = warps};
  PUSH(&machine->arena, machine->resident, block);
  PUSH(&machine->arena, machine->block_numbers, number);
  split_index(number, launch->grid, block->index);
  block->shared = allocate_zeroed(machine, machine->program->shared.count, sizeof(Object));
  for (int i = 0; i < warps; i++) start_warp(block, i, threads);
}

static void release_block(Block *block) {
  for (int i = 0; i < block->warp_count; i++) {
    end_lanes(block->machine, &block->warps[i], block->warps[i].live);
    free((void *)block->warps[i].seen);
  }
  for (int i = 0; block->shared && i < block->machine->program->shared.count; i++)
    release_object(block->machine, &block->shared[i]);
  free(block->shared);
  free(block);
}

void release_blocks(Machine *machine) {
  while (machine->resident.count) release_block(machine->resident.at[--machine->resident.count]);
}

static void check_progress(const Block *block, const Warp *warp) {
  Machine *machine = block->machine;
  if (machine->stalls > STALLS_IN_DEADLOCK && warp->is_spinning) {
    EACH_LANE(lane, warp->live) {
      const Thread *thread = &warp->threads[lane];
      if (thread->poll.repeats)
        fault(thread, thread->poll.op, "is in a deadlock: it spins on a value that no thread changes");
    }
  }
  uint64_t limit = machine->options.max_block_steps ? machine->options.max_block_steps : DEFAULT_BLOCK_STEPS;
  if (block->work > limit)
    stop_run(machine, SIM_TOO_LONG, "block (%u,%u,%u) has not ended after %llu steps; it may never end",
             block->index[0], block->index[1], block->index[2], (unsigned long long)limit);
}

// Gives each warp a turn. Returns false once the block has ended.
static bool run_round(Block *block) {
  Machine *machine = block->machine;
  uint32_t live = 0, ready = 0;
  for (int i = 0; i < block->warp_count; i++) {
    Warp *warp =
        &block->warps[machine->options.schedule ? next_random(machine) % block->warp_count : (uint64_t)i];
    run_warp(block, warp,
             machine->options.schedule
                 ? 1 + (int)(next_random(machine) % (nasty_chance(machine, 2) ? 4 : JUMPS_PER_TURN))
                 : JUMPS_PER_TURN);
    check_progress(block, warp);
  }
  for (const Warp *warp = block->warps; warp < block->warps + block->warp_count; warp++) {
    live |= warp->live;
    ready |= warp->live & ~(warp->at_barrier | warp->at_collective);
  }
  if (!ready) release_barrier(block);
  return live;
}

static BlockSample order_of_blocks(Machine *machine) {
  BlockSample sample = sample_blocks(&machine->arena, machine->launch->grid, &machine->options);
  uint64_t *numbers = sample.numbers;
  for (uint64_t i = sample.count; machine->options.schedule && i > 1; i--) {
    uint64_t other = next_random(machine) % i, last = numbers[i - 1];
    numbers[i - 1] = numbers[other];
    numbers[other] = last;
  }
  return sample;
}

void run_launch(Machine *machine, uint64_t blocks_in_run) {
  const SimOptions *options = &machine->options;
  BlockSample sample = order_of_blocks(machine);
  uint64_t count = sample.count, started = 0;
  int residents = options->schedule ? 1 + (int)(next_random(machine) % 3) : 1;
  machine->first_serial = machine->block_numbers.count;
  machine->run->blocks += grid_blocks(machine->launch);
  while (started < count || machine->resident.count) {
    bool is_stuck = machine->stalls > STALLS_PER_NEW_BLOCK && machine->resident.count &&
                    machine->resident.count * machine->resident.at[0]->warp_count < MAX_RESIDENT_WARPS;
    if (started < count && (machine->resident.count < residents || is_stuck)) {
      start_block(machine, sample.numbers[started++]);
      machine->stalls = 0;
    }
    for (int i = machine->resident.count - 1; i >= 0; i--) {
      Block *block = machine->resident.at[i];
      if (run_round(block)) continue;
      machine->resident.at[i] = machine->resident.at[--machine->resident.count];
      if (block->work > machine->run->longest_block) machine->run->longest_block = block->work;
      release_block(block);
      machine->run->blocks_run++;
    }
    if (options->progress)
      options->progress(options->progress_context, machine->run->blocks_run, blocks_in_run);
  }
}
