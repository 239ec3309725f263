// What lanes know of their place, and the operations for which they wait for each other.
#include "sim/machine.h"

static uint32_t special_register(const Machine *machine, const Thread *thread, const Op *op) {
  uint32_t self = 1U << thread->id % LANES;
  switch (op->variant) {
  case THREAD_INDEX: return thread->index[op->number];
  case BLOCK_SIZE: return machine->launch->block[op->number];
  case BLOCK_INDEX: return thread->block->index[op->number];
  case GRID_SIZE: return machine->launch->grid[op->number];
  case LANE_INDEX: return thread->id % LANES;
  case WARP_INDEX: return (thread->id & low_bits(THREAD_BITS)) / LANES;
  case WARP_SIZE: return LANES;
  case LANES_EQUAL: return self;
  case LANES_BELOW: return self - 1;
  case LANES_UP_TO: return self | (self - 1);
  case LANES_ABOVE: return ~(self | (self - 1));
  case LANES_FROM: return ~(self - 1);
  default: return machine->launch->shared_bytes;
  }
}

void execute_register(const Group *group, const Op *op) {
  EACH_LANE(lane, group->lanes) {
    row(group->frame, op->to)[lane] =
        (Datum){.bits = special_register(group->machine, &group->warp->threads[lane], op)};
  }
}

// A warp may split for this one instruction, and go on together.
void execute_active_mask(const Group *group, const Op *op) {
  for (uint32_t rest = group->lanes; rest;) {
    uint32_t part = rest;
    if (nasty_chance(group->machine, 3)) {
      uint64_t random = next_random(group->machine);
      uint32_t one = 1U << random % LANES, patterns[] = {one, one - 1, random >> 32, random >> 32};
      part &= patterns[random >> 8 & 3];
    }
    EACH_LANE(lane, part) { row(group->frame, op->to)[lane] = (Datum){.bits = part}; }
    rest &= ~part;
  }
}

static const Op *op_of(const Warp *warp, unsigned lane) {
  return &warp->frames[lane]->function->ops.at[warp->positions[lane]];
}
static Datum *datum_of(const Warp *warp, unsigned lane, Slot slot) {
  return &row(warp->frames[lane], slot)[lane];
}

// As PTX defines shfl.sync. `values` is indexed by lane.
static const Datum *shuffle(const Warp *warp, unsigned lane, uint32_t lanes, const Datum *values,
                            bool *in_range) {
  static const Datum nothing = {.bits = (uint32_t)GARBAGE, .undefined = UNDEFINED};
  const Op *op = op_of(warp, lane);
  const Datum *selector = datum_of(warp, lane, op->c), *bounds = datum_of(warp, lane, op->c + 1);
  int self = (int)lane, offset = (int)(selector->bits & 31), segment = (int)(bounds->bits >> 8 & 31);
  int limit = (self & segment) | ((int)(bounds->bits & 31) & ~segment),
      source = (self & segment) | (offset & ~segment);
  if (op->variant == SHUFFLE_UP) source = self - offset;
  if (op->variant == SHUFFLE_DOWN) source = self + offset;
  if (op->variant == SHUFFLE_XOR) source = self ^ offset;
  *in_range = op->variant == SHUFFLE_UP ? source >= limit : source <= limit;
  if (!*in_range) source = self;
  return lanes >> source & 1 && !selector->undefined && !bounds->undefined ? &values[source] : &nothing;
}

static uint64_t vote(Collective kind, unsigned yes, unsigned voters) {
  return kind == VOTE_COUNT ? yes
         : kind == VOTE_ANY ? yes > 0
                            : yes == voters || (kind == VOTE_UNIFORM && !yes);
}

// The collectives that give every lane the same result.
static Datum combine(const Op *op, uint32_t lanes, const Datum *values, bool *all_equal) {
  unsigned first = __builtin_ctz(lanes);
  uint64_t total = values[first].bits;
  uint32_t ballot = 0;
  Datum result = {0};
  *all_equal = true;
  EACH_LANE(lane, lanes) {
    ballot |= (uint32_t)(values[lane].bits != 0) << lane;
    *all_equal &= values[lane].bits == values[first].bits;
    result.undefined |= spread(values[lane].undefined);
    if (op->variant == REDUCE && lane != first)
      total = (uint64_t)update_integer(op->number, 32, total, values[lane].bits);
  }
  if (op->variant == REDUCE)
    result.bits = total;
  else if (op->variant == VOTE_BALLOT)
    result.bits = ballot;
  else if (op->variant == MATCH_ALL)
    result.bits = *all_equal ? lanes : 0;
  else
    result.bits = vote(op->variant, __builtin_popcount(ballot), __builtin_popcount(lanes));
  return result;
}

static void complete(Machine *machine, Warp *warp, uint32_t lanes, uint32_t named) {
  unsigned first = __builtin_ctz(lanes);
  const Op *lead = op_of(warp, first);
  bool is_shuffle = lead->variant >= SHUFFLE_INDEX && lead->variant <= SHUFFLE_XOR, predicate = false;
  Datum values[LANES];
  EACH_LANE(lane, lanes) { values[lane] = *datum_of(warp, lane, op_of(warp, lane)->b); }
  Datum result = is_shuffle ? (Datum){0} : combine(lead, lanes, values, &predicate);
  // A lane that has ended counts as arrived, as it does at a barrier.
  if (lead->variant == SYNC_ONLY) order_lanes(machine, warp, named);
  bool merges = !nasty_chance(machine, 2);
  EACH_LANE(lane, lanes) {
    const Op *op = op_of(warp, lane);
    if (is_shuffle) result = *shuffle(warp, lane, lanes, values, &predicate);
    if (op->variant == MATCH_ANY) {
      result.bits = 0;
      EACH_LANE(other, lanes) { result.bits |= (uint64_t)(values[other].bits == values[lane].bits) << other; }
    }
    if (op->shape->leaves.count > 0) *datum_of(warp, lane, op->to) = result;
    if (op->shape->leaves.count > 1) *datum_of(warp, lane, op->to + 1) = (Datum){.bits = predicate};
    // Joining part of another team could mix two trips of a loop.
    if (merges && lanes == warp->live && op == lead) warp->teams[lane] = warp->teams[first];
    warp->positions[lane]++;
  }
  warp->at_collective &= ~lanes;
}

static uint32_t mask_of(const Warp *warp, unsigned lane) {
  return (uint32_t)datum_of(warp, lane, op_of(warp, lane)->a)->bits;
}

// The lanes that wait in the same kind of operation with the same mask, although perhaps in another
// instruction.
static uint32_t partners(const Warp *warp, unsigned lane) {
  uint32_t mask = mask_of(warp, lane), found = 0;
  const Op *op = op_of(warp, lane);
  EACH_LANE(other, mask & warp->at_collective) {
    const Op *theirs = op_of(warp, other);
    found |= (uint32_t)(theirs->variant == op->variant && theirs->number == op->number &&
                        mask_of(warp, other) == mask)
             << other;
  }
  return found;
}

void release_collectives(Machine *machine, Warp *warp) {
  for (uint32_t rest = warp->at_collective; rest;) {
    unsigned lane = __builtin_ctz(rest);
    uint32_t arrived = partners(warp, lane), named = mask_of(warp, lane);
    rest &= ~arrived;
    if (arrived == (named & warp->live)) complete(machine, warp, arrived, named);
  }
}

static _Noreturn void fault_waiting(Machine *machine, const Warp *warp, unsigned lane, const char *what,
                                    const Warp *other_warp, unsigned other) {
  fault(&warp->threads[lane], op_of(warp, lane), "is in a deadlock: %s waits at %s, and this thread %s",
        describe_thread(machine, other_warp->threads[other].id),
        describe_site(machine->program, &machine->arena, op_of(other_warp, other)->site), what);
}

// Returns one of the barrier's operations.
static const Op *check_barrier(const Block *block) {
  const Warp *lead = NULL;
  for (const Warp *warp = block->warps; warp < block->warps + block->warp_count; warp++) {
    if (warp->at_collective) {
      unsigned lane = __builtin_ctz(warp->at_collective);
      fault_waiting(block->machine, warp, lane,
                    arena_format(&block->machine->arena, "names it in the mask 0x%08x", mask_of(warp, lane)),
                    warp, __builtin_ctz(mask_of(warp, lane) & warp->live & ~partners(warp, lane)));
    }
    if (!lead && warp->live) lead = warp;
    EACH_LANE(lane, warp->live) {
      unsigned first = __builtin_ctz(warp->live), leader = __builtin_ctz(lead->live);
      if (op_of(warp, lane) != op_of(warp, first) && op_of(warp, lane)->flags & IS_ALIGNED)
        fault_waiting(block->machine, warp, lane, "of the same warp waits at another barrier", warp, first);
      if (mask_of(warp, lane) != mask_of(lead, leader) ||
          op_of(warp, lane)->variant != op_of(lead, leader)->variant)
        fault_waiting(block->machine, warp, lane, "waits at another barrier", lead, leader);
    }
  }
  return lead ? op_of(lead, __builtin_ctz(lead->live)) : NULL;
}

void release_barrier(Block *block) {
  const Op *barrier = check_barrier(block);
  if (!barrier) return;
  unsigned yes = 0, voters = 0, undefined = 0;
  Warp *end = block->warps + block->warp_count;
  for (const Warp *warp = block->warps; warp < end; warp++) {
    EACH_LANE(lane, warp->live) {
      const Datum *predicate = datum_of(warp, lane, op_of(warp, lane)->b);
      yes += predicate->bits != 0;
      undefined |= predicate->undefined;
      voters++;
    }
  }
  Datum result = {.bits = vote(barrier->variant, yes, voters), .undefined = spread(undefined)};
  for (Warp *warp = block->warps; warp < end; warp++) {
    EACH_LANE(lane, warp->live) {
      if (barrier->variant != SYNC_ONLY) *datum_of(warp, lane, op_of(warp, lane)->to) = result;
      warp->positions[lane]++;
    }
    warp->at_barrier = 0;
    deal_teams(block->machine, warp);
  }
  order_block(block);
}
