// The state of one run: memory, resident blocks, and the lanes that execute together.
#ifndef SHADOWOPT_SIM_MACHINE_H
#define SHADOWOPT_SIM_MACHINE_H

#include "sim/program.h"

#include <math.h>
#include <setjmp.h>

typedef struct SimMachine Machine;
typedef struct Block Block;
typedef struct Warp Warp;
typedef struct Release Release;

// A thread's id is unique in the run: the serial number of its block, and its place in it.
enum { THREAD_BITS = 10, MAX_BLOCKS = 1 << (32 - THREAD_BITS), MAX_ORIGINS = 64 };

typedef enum { PLAIN_READ, PLAIN_WRITE, ATOMIC_READ, ATOMIC_WRITE, ACCESS_KINDS } AccessKind;

// Empty while `site` is 0.
typedef struct {
  uint32_t thread, time, site;
} Access;

// Of all accesses of one kind, the latest and the one least likely to be ordered before what follows.
typedef struct {
  Access latest, other;
} History;

// What a stored Datum held besides its bits.
typedef struct {
  float drift, slack;
  uint8_t size; // of the store, since `drift` belongs to a value of that size
  uint8_t origin, undefined;
  bool raced;
} Note;

// The pointers through which one launch has reached some bytes.
typedef struct {
  uint64_t readers, writers; // sets of origins
  uint32_t launch;
} Sharing;

// The arrays have one entry for each granule of 1 << `shift` bytes, and are NULL until needed. No access
// covers part of a granule: a narrow one splits them first.
typedef struct {
  uint32_t size, shift;
  Note *notes;
  History *histories[ACCESS_KINDS];
  Sharing *sharing;
  uint8_t bytes[];
} Page;

enum { TABLE_PAGES = 4096 };

typedef struct {
  Region region;
  uint32_t index;
  uint64_t address, size;
  const char *name;
  Page ***pages; // tables of TABLE_PAGES, so that a huge buffer costs little; each entry NULL until touched
  bool is_live, is_constant, starts_undefined;
  bool is_aliased; // more than one pointer of the launch leads into it
  bool is_unwanted;
  uint32_t owner; // of a stack object, the thread; of a buffer, the last launch that was given it
  uint32_t below; // of a stack object: the index of the next one down, plus one
} Object;

// One call of a function by some lanes of a warp.
typedef struct Frame {
  Function *function;
  struct Frame *caller; // links the spare frames too
  const Op *call;
  uint32_t lanes, depth;
  uint32_t stack_tops[LANES];
  Datum datums[]; // LANES for each slot
} Frame;

typedef struct {
  Block *block;
  uint32_t id, index[3];
  uint32_t stack_top;
  Release *known;    // the fences of other threads that it has synchronised with
  Release *released; // what its next atomic write publishes
  SimGuardOutcome guard;
  bool touched_memory; // since the guard
  struct {
    const Op *op;
    uint64_t address, value;
    uint32_t repeats;
  } poll;
} Thread;

// A live lane's next operation is `position` in its frame; a waiting lane stays at the one it waits in. Lanes
// of one team reconverge, and teams take turns.
struct Warp {
  uint32_t live, at_barrier, at_collective;
  Frame *frames[LANES];
  uint32_t positions[LANES];
  uint8_t teams[LANES];
  unsigned turn;
  bool is_spinning;
  uint32_t (*seen)[LANES]; // [a][b]: lane b's accesses before this time precede lane a's; NULL until a sync
  Thread threads[LANES];
};

struct Block {
  Machine *machine;
  uint32_t serial, index[3];
  uint32_t barrier_time; // earlier accesses of the block precede later ones
  uint64_t work;
  Object *shared; // by the program's index
  int warp_count;
  Warp warps[];
};

// Lanes of one warp at one operation of one frame.
typedef struct {
  Machine *machine;
  Warp *warp;
  Frame *frame;
  uint32_t lanes;
} Group;

// Everything that is not in `arena` is released by
// release_blocks() and release_memory(), so a run can stop anywhere.
struct SimMachine {
  Arena arena;
  SimRun *run;
  SimProgram *program;
  const LaunchFile *file;
  SimOptions options;
  jmp_buf stop;
  uint64_t random;

  LIST(Object *) objects[REGION_COUNT];
  LIST(uint32_t) spare_stack_objects;
  LIST(Object *) variables; // those that are results; empty until the last launch has ended

  const Launch *launch;
  uint32_t launch_number;
  Function *kernel;
  Datum *arguments;
  LIST(Block *) resident;
  LIST(uint64_t) block_numbers;              // by serial: the place in its grid
  uint32_t first_serial;                     // of this launch
  uint64_t stalls;                           // fruitless polls since memory last changed
  uint8_t guards_seen, guards_seen_touching; // sets of SimGuardOutcome

  uint32_t clock, search;
  Map publications; // the Release that the atomic writes to a byte carry
  LIST(Release *) pending;
  LIST(struct KnownRace) known_races;

  int origin_count;
  const char *origin_names[MAX_ORIGINS];
  const char *exclusive[MAX_ORIGINS]; // the promise that no other pointer aliases this one, or NULL
  uint64_t separate[MAX_ORIGINS];     // origins promised not to alias this one
  Map unique_values;
  Map failed_conditions;
};

// Runs the statement that follows for each set bit of `mask`.
#define EACH_LANE(lane, mask)                                                                                \
  for (uint32_t lane##_rest = (mask), lane; lane##_rest && (lane = __builtin_ctz(lane##_rest), true);        \
       lane##_rest &= lane##_rest - 1)

static inline Datum *row(Frame *frame, Slot slot) { return frame->datums + (size_t)slot * LANES; }
// The x, y and z of the thread or block that comes at `number` in a shape.
static inline void split_index(uint64_t number, const uint32_t shape[3], uint32_t index[3]) {
  index[0] = number % shape[0];
  index[1] = number / shape[0] % shape[1];
  index[2] = number / shape[0] / shape[1];
}
static inline uint64_t next_random(Machine *machine) { return launch_hash(machine->random++); }
// Always false under the default schedule.
static inline bool nasty_chance(Machine *machine, unsigned one_in) {
  return machine->options.schedule && next_random(machine) % one_in == 0;
}
// Assignment would assemble the datum on the stack and copy it in wider pieces, which stalls the processor
// for longer than most operations take.
static inline void set_datum(Datum *to, Datum value) {
  to->bits = value.bits;
  to->drift = value.drift;
  to->slack = value.slack;
  to->undefined = value.undefined;
  to->origin = value.origin;
}
static inline float error_of(const Datum *datum) { return fabsf(datum->drift) + datum->slack; }
static inline float larger_error(float a, float b) { return a > b ? a : b; }
// A result that depends on every bit of its operands is wholly undefined if any is.
static inline uint16_t spread(unsigned undefined) { return undefined ? undefined | UNDEFINED : 0; }

// run.c
_Noreturn void stop_run(Machine *machine, SimStatus status, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
// The message is "THREAD <what it does> at SITE".
_Noreturn void fault(const Thread *thread, const Op *op, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
const char *describe_thread(Machine *machine, uint32_t id);
// Faults if the datum is undefined; `use` completes "uses poison as ...".
_Noreturn void fault_undefined(const Thread *thread, const Op *op, const Datum *datum, const char *use);
static inline uint64_t defined_bits(const Thread *thread, const Op *op, const Datum *datum, const char *use) {
  if (datum->undefined) fault_undefined(thread, op, datum, use);
  return datum->bits;
}

// kernel.c: finds the launch's kernel, checks the launch against it, and makes its arguments.
void bind_kernel(Machine *machine);

// sample.c: the places in the grid of the blocks to run, in order.
typedef struct {
  uint64_t *numbers, count;
} BlockSample;
BlockSample sample_blocks(Arena *arena, const uint32_t grid[3], const SimOptions *options);

// schedule.c
uint64_t blocks_to_run(const Launch *launch, const SimOptions *options);
void run_launch(Machine *machine, uint64_t blocks_in_run);
void release_blocks(Machine *machine);
void deal_teams(Machine *machine, Warp *warp);

// execute.c
// Runs ready lanes for at most `jumps` jumps.
void run_warp(Block *block, Warp *warp, int jumps);
Frame *enter_function(Machine *machine, Function *function, uint32_t lanes);
void end_lanes(Machine *machine, Warp *warp, uint32_t lanes);

// collective.c
void execute_register(const Group *group, const Op *op);
void execute_active_mask(const Group *group, const Op *op);
// Completes the warp-wide operations for which all named lanes have arrived.
void release_collectives(Machine *machine, Warp *warp);
// For a block whose live lanes all wait. Faults unless they wait at one barrier.
void release_barrier(Block *block);

// integer.c, wide.c
void execute_integer(const Group *group, const Op *op);
void execute_wide(const Group *group, const Op *op);
void execute_repack(const Group *group, const Op *op);
bool compare_integers(LLVMIntPredicate predicate, int unsigned_order, int signed_order);
// What an integer atomicrmw of up to 128 bits stores.
__uint128_t update_integer(LLVMAtomicRMWBinOp operation, unsigned bits, __uint128_t old, __uint128_t operand);

// real.c
void execute_real(const Group *group, const Op *op);
// What a floating-point atomicrmw stores.
void update_real(Machine *machine, const Op *op, bool flushes, const Datum *old, const Datum *operand,
                 Datum *to);

// memory.c
// Never NULL: stops the run when the host has no more memory.
void *allocate_zeroed(Machine *machine, size_t count, size_t size);
void create_buffers(Machine *machine);
void list_variables(Machine *machine);
Object *create_object(Machine *machine, Region region, uint64_t size, uint64_t align);
void release_object(Machine *machine, Object *object);
void release_memory(Machine *machine);
// The object that the address is in or near, alive or not. NULL for a wild address.
Object *object_near(Machine *machine, Block *block, uint64_t address);
// The page that holds `offset`, with granules that fit an access of `size` bytes there.
Page *fit_page(Machine *machine, Object *object, uint64_t offset, uint64_t size);
static inline unsigned granule_bytes(const Page *page) { return 1U << page->shift; }
// NULL if the page has not been touched.
static inline Page *touched_page(const Object *object, uint64_t offset) {
  Page **table = object->pages[offset / SIM_PAGE_BYTES / TABLE_PAGES];
  return table ? table[offset / SIM_PAGE_BYTES % TABLE_PAGES] : NULL;
}
// The first page, from `page` on, that has been touched. UINT64_MAX when there is none.
uint64_t next_touched_page(const Object *object, uint64_t page);
static inline Page *page_for(Machine *machine, Object *object, uint64_t offset, uint64_t size) {
  Page *page = touched_page(object, offset);
  return page && !((offset | size) & (granule_bytes(page) - 1)) ? page
                                                                : fit_page(machine, object, offset, size);
}
static inline size_t granule_count(const Page *page) { return page->size >> page->shift; }
Note *notes_of(Machine *machine, const Object *object, Page *page);
// At most 8 bytes, within the object.
void read_datum(Machine *machine, Object *object, uint64_t offset, unsigned size, Datum *to);
void write_datum(Machine *machine, Object *object, uint64_t offset, unsigned size, const Datum *datum);
// Such as "d_x[5]", or "byte 20 of the heap".
const char *describe_place(Machine *machine, const Object *object, uint64_t offset);

// access.c
void execute_access(const Group *group, const Op *op);
// `op->a` points to its text.
_Noreturn void fail_assertion(const Group *group, const Op *op);
void pop_stack(Machine *machine, Thread *thread, uint32_t top);

// A checked access to an object.
typedef struct {
  Machine *machine;
  Thread *thread;
  const Op *op;
  Object *object;
  uint64_t offset, size;
  uint8_t origin;
} Place;

// races.c
void record_access(const Place *place, AccessKind kind);
void order_by_fence(Thread *thread, bool block_only);
// What an atomic access passes between the threads that fenced.
void order_by_atomic(const Place *place, bool reads, bool writes);
void order_lanes(Machine *machine, Warp *warp, uint32_t lanes);
void order_block(Block *block);

// promises.c
void execute_promise(const Group *group, const Op *op);
// Faults when pointers that were promised not to alias meet in these granules.
void check_aliasing(const Place *place, Page *page, size_t first, size_t end, bool writes);

#endif
