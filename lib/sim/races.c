// Finds data races by happens-before, so that a race shows under any schedule.
//
// One clock ticks at every synchronisation. An access precedes another if it came in an earlier launch, from
// the same thread, before a barrier of their block or warp, or before a fence that the later thread has
// learnt of through atomic or volatile accesses.
#include "sim/machine.h"

enum { MAX_RACES_PER_OBJECT = 3 };

// A node of a graph that only grows: one fence, or (with no `time`) the union of `left` and `right`.
struct Release {
  Release *left, *right;
  uint32_t thread, time, barrier_time, search;
  uint32_t site; // if set, it is no fence but that atomic write, which precedes its reader too
  const uint32_t *seen;
  bool block_only;
};

struct KnownRace {
  const char *object;
  uint32_t sites[2];
};

static bool same_block(uint32_t a, uint32_t b) { return a >> THREAD_BITS == b >> THREAD_BITS; }
static bool same_warp(uint32_t a, uint32_t b) { return a / LANES == b / LANES; }
static Warp *warp_of(const Thread *thread) {
  return &thread->block->warps[(thread->id & low_bits(THREAD_BITS)) / LANES];
}

static inline bool precedes_by_barrier(const Machine *machine, const Access *access, const Thread *thread) {
  if (!access->site || access->thread == thread->id) return true;
  if (!same_block(access->thread, thread->id)) return access->thread >> THREAD_BITS < machine->first_serial;
  if (access->time < thread->block->barrier_time) return true;
  const Warp *warp = warp_of(thread);
  return warp->seen && same_warp(access->thread, thread->id) &&
         access->time < warp->seen[thread->id % LANES][access->thread % LANES];
}

static bool precedes_fence(const Access *access, const Release *fence) {
  if (!fence->time || !same_block(access->thread, fence->thread)) return false;
  if (fence->site && (access->thread != fence->thread || access->site != fence->site)) return false;
  if (access->thread == fence->thread) return access->time < fence->time;
  return access->time < fence->barrier_time || (fence->seen && same_warp(access->thread, fence->thread) &&
                                                access->time < fence->seen[access->thread % LANES]);
}

static bool precedes_by_fence(Machine *machine, const Access *access, const Thread *thread) {
  machine->search++;
  machine->pending.count = 0;
  PUSH(&machine->arena, machine->pending, thread->known);
  while (machine->pending.count) {
    Release *node = machine->pending.at[--machine->pending.count];
    if (!node || node->search == machine->search) continue;
    node->search = machine->search;
    if ((!node->block_only || same_block(node->thread, thread->id)) && precedes_fence(access, node))
      return true;
    PUSH(&machine->arena, machine->pending, node->left);
    PUSH(&machine->arena, machine->pending, node->right);
  }
  return false;
}

static Release *join(Machine *machine, Release *left, Release *right) {
  if (!left || !right) return left ? left : right;
  if (left == right || left->right == right) return left;
  Release *both = NEW(&machine->arena, Release);
  *both = (Release){.left = left, .right = right};
  return both;
}

void order_by_fence(Thread *thread, bool block_only) {
  Machine *machine = thread->block->machine;
  const Warp *warp = warp_of(thread);
  Release *fence = NEW(&machine->arena, Release);
  *fence = (Release){.left = thread->known,
                     .right = thread->released,
                     .thread = thread->id,
                     .time = ++machine->clock,
                     .barrier_time = thread->block->barrier_time,
                     .block_only = block_only};
  if (warp->seen)
    fence->seen = arena_copy(&machine->arena, warp->seen[thread->id % LANES], sizeof *warp->seen);
  thread->released = fence;
}

// The reader needs no fence of its own: CUDA's own samples have none.
void order_by_atomic(const Place *place, bool reads, bool writes) {
  Machine *machine = place->machine;
  Thread *thread = place->thread;
  if (!machine->publications.count && !thread->released) return;
  const Page *page = touched_page(place->object, place->offset);
  if (!page) return;
  const uint8_t *key = page->bytes + place->offset % SIM_PAGE_BYTES;
  Release *published = map_get(&machine->publications, key);
  if (reads) thread->known = join(machine, thread->known, published);
  if (!writes || !thread->released) return;
  Release *write = NEW(&machine->arena, Release);
  *write = (Release){published, thread->released, thread->id, machine->clock + 1, .site = place->op->site};
  map_put(&machine->arena, &machine->publications, key, write);
}

static void gather_fences(Machine *machine, const Warp *warp, uint32_t lanes, Thread *into) {
  EACH_LANE(lane, lanes) {
    into->known = join(machine, into->known, warp->threads[lane].known);
    into->released = join(machine, into->released, warp->threads[lane].released);
  }
}

static void share_fences(Warp *warp, uint32_t lanes, const Thread *from) {
  EACH_LANE(lane, lanes) {
    warp->threads[lane].known = from->known;
    warp->threads[lane].released = from->released;
  }
}

void order_lanes(Machine *machine, Warp *warp, uint32_t lanes) {
  if (!warp->seen) warp->seen = allocate_zeroed(machine, LANES, sizeof *warp->seen);
  uint32_t seen[LANES] = {0}, now = ++machine->clock;
  EACH_LANE(lane, lanes) {
    for (int other = 0; other < LANES; other++)
      if (warp->seen[lane][other] > seen[other]) seen[other] = warp->seen[lane][other];
    seen[lane] = now;
  }
  EACH_LANE(lane, lanes) { memcpy(warp->seen[lane], seen, sizeof seen); }
  Thread all = {0};
  gather_fences(machine, warp, lanes, &all);
  share_fences(warp, lanes, &all);
}

void order_block(Block *block) {
  block->barrier_time = ++block->machine->clock;
  Thread all = {0};
  for (int i = 0; i < block->warp_count; i++)
    gather_fences(block->machine, &block->warps[i], UINT32_MAX, &all);
  for (int i = 0; i < block->warp_count; i++) share_fences(&block->warps[i], UINT32_MAX, &all);
}

static const char *describe_access(Machine *machine, const Access *access, AccessKind kind) {
  static const char *const verbs[ACCESS_KINDS] = {"reads it", "writes it", "reads it atomically",
                                                  "updates it atomically"};
  return arena_format(&machine->arena, "%s %s at %s", describe_thread(machine, access->thread), verbs[kind],
                      describe_site(machine->program, &machine->arena, access->site));
}

static void report_race(const Place *place, uint64_t offset, const Access *earlier, AccessKind earlier_kind,
                        AccessKind kind) {
  Machine *machine = place->machine;
  Access later = {place->thread->id, machine->clock, place->op->site};
  struct KnownRace race = {place->object->name,
                           {min_int(earlier->site, later.site), max_int(earlier->site, later.site)}};
  int on_object = 0;
  EACH (known, machine->known_races) {
    if (strcmp(known->object, race.object) != 0) continue;
    if (!memcmp(known->sites, race.sites, sizeof race.sites) || ++on_object == MAX_RACES_PER_OBJECT) return;
  }
  PUSH(&machine->arena, machine->known_races, race);
  const char *where = describe_place(machine, place->object, offset),
             *pointer = machine->origin_names[place->origin];
  if (pointer && place->object->region == IN_BUFFER && strcmp(pointer, race.object) != 0)
    where = arena_format(&machine->arena, "%s, reached through %s", where, pointer);
  PUSH(&machine->arena, machine->run->races,
       (SimRace){race.object, arena_format(&machine->arena, "%s: %s; %s", where,
                                           describe_access(machine, earlier, earlier_kind),
                                           describe_access(machine, &later, kind))});
}

// The kinds that race with each kind.
static const uint8_t CONFLICTS[ACCESS_KINDS] = {
    [PLAIN_READ] = 1 << PLAIN_WRITE | 1 << ATOMIC_WRITE,
    [PLAIN_WRITE] = 1 << PLAIN_READ | 1 << PLAIN_WRITE | 1 << ATOMIC_READ | 1 << ATOMIC_WRITE,
    [ATOMIC_READ] = 1 << PLAIN_WRITE,
    [ATOMIC_WRITE] = 1 << PLAIN_READ | 1 << PLAIN_WRITE,
};

static inline bool is_concurrent(const Place *place, const Access *access) {
  return !precedes_by_barrier(place->machine, access, place->thread) &&
         !(place->thread->known && precedes_by_fence(place->machine, access, place->thread));
}

static void find_races(const Place *place, Page *page, uint64_t page_start, size_t granule, AccessKind kind) {
  EACH_LANE(earlier_kind, CONFLICTS[kind]) {
    if (!page->histories[earlier_kind]) continue;
    const History *history = &page->histories[earlier_kind][granule];
    const Access *earlier = is_concurrent(place, &history->latest)  ? &history->latest
                            : is_concurrent(place, &history->other) ? &history->other
                                                                    : NULL;
    if (!earlier) continue;
    notes_of(place->machine, place->object, page)[granule].raced = true;
    report_race(place, page_start + (granule << page->shift), earlier, earlier_kind, kind);
  }
}

// The further away a thread is, the more synchronisation it takes to order its access.
static int distance(uint32_t a, uint32_t b) { return !same_block(a, b) + !same_warp(a, b); }

static inline void remember(const Place *place, History *history) {
  const Thread *thread = place->thread;
  if (!precedes_by_barrier(place->machine, &history->latest, thread) &&
      (distance(history->latest.thread, thread->id) > distance(history->other.thread, thread->id) ||
       precedes_by_barrier(place->machine, &history->other, thread)))
    history->other = history->latest;
  history->latest = (Access){thread->id, place->machine->clock, place->op->site};
}

void record_access(const Place *place, AccessKind kind) {
  for (uint64_t offset = place->offset, end = offset + place->size; offset < end;) {
    uint64_t start = offset % SIM_PAGE_BYTES, page_start = offset - start;
    uint64_t stop = end - page_start < SIM_PAGE_BYTES ? end - page_start : SIM_PAGE_BYTES;
    Page *page = page_for(place->machine, place->object, offset, stop - start);
    size_t first = start >> page->shift, last = stop >> page->shift;
    if (!page->histories[kind])
      page->histories[kind] = allocate_zeroed(place->machine, granule_count(page), sizeof(History));
    for (size_t granule = first; granule < last; granule++) {
      find_races(place, page, page_start, granule, kind);
      remember(place, &page->histories[kind][granule]);
    }
    if (place->object->is_aliased && place->origin)
      check_aliasing(place, page, first, last, kind == PLAIN_WRITE || kind == ATOMIC_WRITE);
    offset = page_start + stop;
  }
}
