// A page counts the allocations on it, and goes back when there are none. Each new one is as large as all
// that the thread still has, so a thread has few. Unless short lives lie between long ones (slab_tape.c),
// they hold at most a few times the bytes that it has had in use at once.
//
// The lanes that ask together share a slab, with their bytes interleaved. That gives each of the 32 lanes as
// much as the greediest wants, so where most of it would be wasted, each has its own bytes in one piece.
// Either way all are served at once, as they may go on to wait for each other. Only where they want over
// MAX_PAGE_BYTES in such pieces does each take a slab for itself.
//
//   interleaved:  [header] [page 0] ... [page 31]  [granule 0 of each lane] [granule 1 of each lane] ...
//   in pieces:    [header] [page 0] [its bytes] [page 1] [its bytes] ...
#include "stages/slabs/pages.h"

#include "stages/slabs/exhaustion.h"
#include "stages/slabs/interleave.h"
#include "stages/slabs/slab.h"
#include "stages/tapes/tape.h"
#include "target/costs.h"
#include "target/warp.h"

// A thread's heap also holds what must last across a malloc.
enum {
  NEWEST,
  REFUSED_BYTES,
  ASKED_BYTES,
  PAGE_SIZE,
  MESSAGE,
  SHARERS,
  PIECE, // the bytes between the slab's header and the page; negative where they are interleaved
  REQUEST,
  HEAP_WORDS = REQUEST + REQUEST_WORDS
};
enum { NEXT, SLAB, START, SIZE, USED, LIVE, PAGE_WORDS, PAGE_BYTES = PAGE_WORDS * WORD_BYTES };
enum {
  LONE_HEADER_BYTES = SLAB_HEADER_BYTES + PAGE_BYTES,
  SHARED_HEADER_BYTES = (SLAB_HEADER_BYTES + WARP_SIZE * PAGE_BYTES + SLAB_ALIGNMENT - 1) & -SLAB_ALIGNMENT,
  // Leaves room to add to it, and is more than any heap.
  HUGE_BITS = 60
};

static void build_link(Builder *b, Value heap, Value slab) {
  Value piece = build_word(b, b->i32, heap, PIECE),
        is_interleaved = build_compare_to(b, LLVMIntSLT, piece, 0);
  Value place = build_select(b, is_interleaved, build_op_by(b, LLVMMul, build_lane(b), PAGE_BYTES), piece);
  Value page = build_offset(b, slab, build_op_by(b, LLVMAdd, build_wide(b, place), SLAB_HEADER_BYTES));
  Value start = build_select(
      b, is_interleaved, build_interleaved_start(b, build_offset(b, slab, const_i64(b, SHARED_HEADER_BYTES))),
      build_offset(b, page, const_i64(b, PAGE_BYTES)));
  Value words[PAGE_WORDS] = {
      [NEXT] = build_word(b, b->pointer, heap, NEWEST), [SLAB] = slab, [START] = start};
  words[SIZE] = build_word(b, b->i64, heap, PAGE_SIZE);
  words[USED] = words[LIVE] = const_i64(b, 0);
  for (int i = 0; i < PAGE_WORDS; i++) build_set_word(b, page, i, words[i]);
  build_set_word(b, heap, NEWEST, page);
}

// `link` points to the page's place in the list.
static void build_unlink(Builder *b, Value link, Value page) {
  build_set_word(b, link, 0, build_word(b, b->pointer, page, NEXT));
  build_leave_slab(b, build_word(b, b->pointer, page, SLAB));
}

static Value build_leader(Builder *b, Value lanes) {
  return CALL(b, "llvm.cttz.i32", b->i32, lanes, LLVMConstNull(b->i1));
}

typedef struct {
  Value most, total, below; // the last is of the lower lanes
} Demand;

static Demand build_demand(const Warp *warp, Value bytes) {
  Builder *b = warp->b;
  Value rest = build_variable(b, warp->mask), zero = const_i32(b, 0);
  Demand sums = {build_variable(b, zero), build_variable(b, zero), build_variable(b, zero)};
  Block next_lane = build_do(b);
  Value left = build_get(b, rest), lane = build_leader(b, left), total = build_get(b, sums.total);
  Value other = build_shuffle(warp, "idx", bytes, lane);
  build_set(b, sums.most, CALL(b, "llvm.umax.i32", b->i32, build_get(b, sums.most), other));
  build_set(b, sums.below,
            build_select(b, build_compare(b, LLVMIntEQ, lane, warp->lane), total, build_get(b, sums.below)));
  build_set(b, sums.total, build_op(b, LLVMAdd, total, other));
  build_set(b, rest, build_op(b, LLVMAnd, left, build_op_by(b, LLVMAdd, left, -1)));
  build_while(b, next_lane, build_compare_to(b, LLVMIntNE, build_get(b, rest), 0));
  return (Demand){build_get(b, sums.most), build_get(b, sums.total), build_get(b, sums.below)};
}

static void build_joint_request(const Warp *warp, Value heap, Value piece, Value size, Value bytes) {
  Builder *b = warp->b;
  build_set_word(b, heap, SHARERS, warp->mask);
  build_set_word(b, heap, PIECE, piece);
  build_set_word(b, heap, PAGE_SIZE, build_wide(b, size));
  build_set_word(b, heap, REQUEST + REQUEST_USERS,
                 build_wide(b, CALL(b, "llvm.ctpop.i32", b->i32, warp->mask)));
  build_set_word(b, heap, REQUEST + REQUEST_BYTES, build_round_up(b, build_wide(b, bytes), SLAB_ALIGNMENT));
}

// SHARERS gets the lanes that share a slab with this one, or stays 0.
static void build_agreement(Builder *b, Value heap, Value bytes, bool interleaves) {
  Warp warp = build_active_warp(b);
  Demand demand = build_demand(&warp, build_op_by(b, LLVMAdd, bytes, PAGE_BYTES));
  Value most = build_op_by(b, LLVMAdd, demand.most, -PAGE_BYTES),
        for_all = build_op_by(b, LLVMMul, most, WARP_SIZE);
  Value is_thrifty = build_compare(b, LLVMIntUGT, build_op_by(b, LLVMMul, demand.total, MAX_SLAB_WASTE),
                                   build_op_by(b, LLVMMul, demand.most, WARP_SIZE));
  Branches shares = build_if(b, interleaves ? is_thrifty : LLVMConstNull(b->i1));
  build_joint_request(&warp, heap, const_i32(b, -1), most,
                      build_op_by(b, LLVMAdd, for_all, SHARED_HEADER_BYTES));
  build_else(b, shares);
  build_if(b, build_compare_to(b, LLVMIntULE, demand.total, MAX_PAGE_BYTES));
  build_joint_request(&warp, heap, demand.below, bytes,
                      build_op_by(b, LLVMAdd, demand.total, SLAB_HEADER_BYTES));
  build_end(b, shares);
}

static void build_lone_request(Builder *b, Value heap, Value bytes) {
  build_set_word(b, heap, SHARERS, const_i32(b, 0));
  build_set_word(b, heap, PIECE, const_i32(b, 0));
  build_set_word(b, heap, PAGE_SIZE, build_op_by(b, LLVMAdd, bytes, -LONE_HEADER_BYTES));
  build_set_word(b, heap, REQUEST + REQUEST_USERS, const_i64(b, 1));
  build_set_word(b, heap, REQUEST + REQUEST_BYTES, bytes);
}

static Value build_queued_slab(Builder *b, Value heap) {
  Value slab = build_variable(b, LLVMConstNull(b->pointer)), lanes = build_word(b, b->i32, heap, SHARERS);
  Branches asks = build_if(b, build_op(b, LLVMOr, build_compare_to(b, LLVMIntEQ, lanes, 0),
                                       build_compare(b, LLVMIntEQ, build_lane(b), build_leader(b, lanes))));
  build_set(b, slab, build_take_slab(b, build_word_address(b, heap, REQUEST)));
  build_end(b, asks);
  Warp sharers = {b, build_word(b, b->i32, heap, SHARERS)};
  Branches shares = build_if(b, build_compare_to(b, LLVMIntNE, sharers.mask, 0));
  build_warp_barrier(&sharers);
  Value address = build_shuffle(&sharers, "idx", build_as_number(b, build_get(b, slab), b->i64),
                                build_leader(b, sharers.mask));
  build_set(b, slab, LLVMBuildIntToPtr(b->llvm, address, b->pointer, ""));
  build_end(b, shares);
  return build_get(b, slab);
}

// Drops the newest page if it is empty, and returns the bytes of the others.
static Value build_held_bytes(Builder *b, Value heap) {
  Value newest = build_word(b, b->pointer, heap, NEWEST), held = build_variable(b, const_i64(b, 0));
  Branches has_any = build_if(b, build_is_set(b, newest));
  Branches is_empty = build_if(b, build_compare_to(b, LLVMIntEQ, build_word(b, b->i64, newest, LIVE), 0));
  build_unlink(b, heap, newest);
  build_end(b, is_empty);
  Value cursor = build_variable(b, build_word(b, b->pointer, heap, NEWEST));
  build_if(b, build_is_set(b, build_get(b, cursor)));
  Block next_page = build_do(b);
  Value page = build_get(b, cursor);
  build_set(b, held, build_op(b, LLVMAdd, build_get(b, held), build_word(b, b->i64, page, SIZE)));
  build_set(b, cursor, build_word(b, b->pointer, page, NEXT));
  build_while(b, next_page, build_is_set(b, build_get(b, cursor)));
  build_end(b, has_any);
  return build_get(b, held);
}

// What is asked for, as a page gives it out.
static Value build_padded_size(Builder *b, Value heap) {
  Value size = CALL(b, "llvm.umin.i64", b->i64, build_word(b, b->i64, heap, ASKED_BYTES),
                    const_i64(b, (int64_t)1 << HUGE_BITS));
  return build_round_up(b, CALL(b, "llvm.umax.i64", b->i64, size, const_i64(b, 1)), HEAP_ALIGNMENT);
}

static Value build_is_modest(Builder *b, Value heap) {
  return build_compare_to(b, LLVMIntULE, build_word(b, b->i64, heap, ASKED_BYTES), MAX_PAGE_BYTES);
}

// PAGE_SIZE starts as a hint. The last resort is a malloc of just the size, as the input made.
static Value build_new_page(Builder *b, Value heap, bool interleaves) {
  Value wanted = build_held_bytes(b, heap), slab = build_variable(b, LLVMConstNull(b->pointer));
  wanted = CALL(b, "llvm.umax.i64", b->i64, wanted, build_word(b, b->i64, heap, PAGE_SIZE));
  wanted = CALL(b, "llvm.umin.i64", b->i64, build_round_up(b, wanted, HEAP_ALIGNMENT),
                const_i64(b, MAX_PAGE_BYTES));
  wanted = CALL(b, "llvm.umax.i64", b->i64, wanted, build_padded_size(b, heap));
  Branches queues = build_if(b, build_is_modest(b, heap));
  build_lone_request(b, heap,
                     build_round_up(b, build_op_by(b, LLVMAdd, wanted, LONE_HEADER_BYTES), SLAB_ALIGNMENT));
  build_agreement(b, heap, build_narrow(b, wanted), interleaves);
  build_set(b, slab, build_queued_slab(b, heap));
  build_end(b, queues);
  Branches is_left = build_if(b, build_is_null(b, build_get(b, slab)));
  build_lone_request(b, heap, build_op_by(b, LLVMAdd, build_padded_size(b, heap), LONE_HEADER_BYTES));
  build_set(b, slab, build_take_lone_slab(b, build_word_address(b, heap, REQUEST)));
  build_end(b, is_left);
  Value exists = build_is_set(b, build_get(b, slab));
  Branches has_slab = build_if(b, exists);
  build_link(b, heap, build_get(b, slab));
  build_end(b, has_slab);
  return exists;
}

static Value write_page_malloc(Builder *b, const Value *arguments, int interleaves) {
  Value heap = arguments[0], fits = build_variable(b, LLVMConstNull(b->i1));
  build_set_word(b, heap, ASKED_BYTES, arguments[1]);
  Value page = build_word(b, b->pointer, heap, NEWEST);
  Branches has_page = build_if(b, build_is_set(b, page));
  Value end = build_op(b, LLVMAdd, build_word(b, b->i64, page, USED), build_padded_size(b, heap));
  build_set(b, fits, build_compare(b, LLVMIntULE, end, build_word(b, b->i64, page, SIZE)));
  build_end(b, has_page);
  Branches is_full = build_if(b, LLVMBuildNot(b->llvm, build_get(b, fits), ""));
  build_set_word(b, heap, PAGE_SIZE, arguments[2]);
  build_set_word(b, heap, MESSAGE, arguments[3]);
  build_set(b, fits, build_new_page(b, heap, interleaves));
  build_end(b, is_full);

  Value result = build_variable(b, LLVMConstNull(b->pointer));
  Branches has_room = build_if(b, build_get(b, fits));
  page = build_word(b, b->pointer, heap, NEWEST);
  Value used = build_word(b, b->i64, page, USED);
  build_set(b, result, build_offset(b, build_word(b, b->pointer, page, START), used));
  build_set_word(b, page, USED, build_op(b, LLVMAdd, used, build_padded_size(b, heap)));
  build_set_word(b, page, LIVE, build_op_by(b, LLVMAdd, build_word(b, b->i64, page, LIVE), 1));
  build_else(b, has_room);
  Value message = build_word(b, b->pointer, heap, MESSAGE);
  build_set_word(b, heap, REFUSED_BYTES, build_word(b, b->i64, heap, ASKED_BYTES));
  build_exhaustion_test(b, build_op(b, LLVMAnd, build_is_set(b, message), build_is_modest(b, heap)), message,
                        build_word_address(b, heap, REFUSED_BYTES));
  build_end(b, has_room);
  return build_get(b, result);
}

Value new_heap(Builder *b) {
  build_at_start(b);
  Value heap = new_variable(b, LLVMArrayType2(b->i64, HEAP_WORDS));
  build_set_word(b, heap, NEWEST, LLVMConstNull(b->pointer));
  return heap;
}

Value build_page_malloc(Builder *b, const Pages *pages, Value size, Value room) {
  return RUNTIME(b, page_malloc, pages->interleaves, b->pointer, pages->heap, size, room,
                 pages->may_get_null ? LLVMConstNull(b->pointer) : pages->message);
}

void build_stop_if(Builder *b, const Pages *pages, Value fails) {
  build_exhaustion_test(b, fails, pages->message, build_word_address(b, pages->heap, REFUSED_BYTES));
}

// A pointer that is not null lies in some page.
static Value write_page_free(Builder *b, const Value *arguments, int keeps_page) {
  Value heap = arguments[0], pointer = arguments[1], cursor = build_variable(b, heap);
  Branches exists = build_if(b, build_is_set(b, pointer));
  Block next_page = build_do(b);
  Value link = build_get(b, cursor), page = build_word(b, b->pointer, link, 0);
  build_set(b, cursor, build_word_address(b, page, NEXT));
  Value offset = build_op(b, LLVMSub, build_as_number(b, pointer, b->i64),
                          build_as_number(b, build_word(b, b->pointer, page, START), b->i64));
  build_while(b, next_page, build_compare(b, LLVMIntUGE, offset, build_word(b, b->i64, page, SIZE)));
  Value live = build_op_by(b, LLVMAdd, build_word(b, b->i64, page, LIVE), -1);
  build_set_word(b, page, LIVE, live);
  build_if(b, build_compare_to(b, LLVMIntEQ, live, 0));
  build_set_word(b, page, USED, const_i64(b, 0));
  if (keeps_page) build_if(b, build_compare(b, LLVMIntNE, link, heap));
  build_unlink(b, link, page);
  build_end(b, exists);
  return NULL;
}

void build_page_free(Builder *b, const Pages *pages, Value pointer) {
  RUNTIME(b, page_free, pages->keeps_page, b->nothing, pages->heap, build_generic(b, pointer));
}

static Value write_free_pages(Builder *b, const Value *arguments, int variant) {
  (void)variant;
  Block next_page = build_do(b);
  build_unlink(b, arguments[0], build_word(b, b->pointer, arguments[0], 0));
  build_while(b, next_page, build_is_set(b, build_word(b, b->pointer, arguments[0], 0)));
  return NULL;
}

void build_free_pages(Builder *b, const Pages *pages) {
  Branches has_any = build_if(b, build_is_set(b, build_word(b, b->pointer, pages->heap, NEWEST)));
  RUNTIME(b, free_pages, 0, b->nothing, pages->heap);
  build_end(b, has_any);
}
