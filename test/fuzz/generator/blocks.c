// Statements in which the threads of a block, or of the grid, work together.
#include "statements.h"

Int local_id(Kernel *k) {
  if (k->rank > 1 || chance(&k->dice, 30)) return flat_id(k, TID);
  PUSH(k->arena, k->promises, binary(k, EQ, flat_size(k, NTID), special(k, NTID, X)));
  return special(k, TID, X);
}

void write_fence(Kernel *k) {
  if (chance(&k->dice, 20)) {
    emit(k, "fence seq_cst");
    return;
  }
  declare(k, "declare void @llvm.nvvm.membar.gl()");
  emit(k, "call void @llvm.nvvm.membar.gl()");
}

Buffer new_tile(Kernel *k) {
  const char *name = fresh(k, "@tile"), *type = k->real->type;
  Buffer tile = {0};
  if (chance(&k->dice, 25) && !k->uses_dynamic_shared) {
    k->uses_dynamic_shared = true;
    tile.capacity = flat_size(k, NTID);
    declare(k, "%s = external addrspace(3) global [0 x %s], align 16", name, type);
  } else {
    int size = ONE_OF(&k->dice, int, 128, 130, 256);
    k->static_shared_bytes += (size * k->real->bits / 8 + 15) & ~15;
    tile.capacity = number(k, size);
    declare(k, "%s = internal addrspace(3) global [%d x %s] undef, align 16", name, size, type);
  }
  PUSH(k->arena, k->promises, less(k, flat_id(k, TID), tile.capacity));
  tile.pointer =
      text(k, chance(&k->dice, 70) ? "ptr addrspacecast (ptr addrspace(3) %s to ptr)" : "ptr addrspace(3) %s",
           name);
  return tile;
}

void zero_by_first_thread(Kernel *k, Buffer tile) {
  Int any = binary(k, OR, binary(k, OR, special(k, TID, Y), special(k, TID, Z)), special(k, TID, X));
  Branch first = begin_if(k, with(k, EQ, any, 0));
  if (chance(&k->dice, 75)) {
    const char *type = type_of(k, tile.pointer), *space = type[3] ? "p3" : "p0";
    Int bytes = widen(k, with(k, MUL, tile.capacity, k->real->bits / 8), 64);
    declare(k, "declare void @llvm.memset.%s.i64(%s, i8, i64, i1)", space, type);
    emit(k, "call void @llvm.memset.%s.i64(%s, i8 0, i64 %s, i1 false)", space, tile.pointer,
         write_int(k, bytes));
  } else {
    Range all = new_range(k, number(k, 0), tile.capacity, number(k, 1));
    Loop loop = begin_loop(k, all, ROTATED);
    store(k, place_in(tile, all.counter), "0.0");
    end_loop(k, loop);
  }
  // A near miss: this must stay after the zeros.
  if (chance(&k->dice, 15)) store(k, place_in(tile, with(k, SUB, flat_size(k, NTID), 1)), "2.0");
  end_if(k, first);
}

static Buffer zeroed_tile(Kernel *k, Int thread) {
  Buffer tile = new_tile(k);
  if (chance(&k->dice, 65))
    zero_by_first_thread(k, tile);
  else
    store(k, place_in(tile, thread), "0.0");
  write_barrier(k);
  return tile;
}

static Int tile_index(Kernel *k, Int thread) {
  Int size = flat_size(k, NTID);
  switch (roll(&k->dice, 10)) {
  case 0: return binary(k, SUB, with(k, SUB, size, 1), thread);
  case 1: return binary(k, SREM, with(k, ADD, thread, 1), size);
  case 2: return with(k, ASHR, thread, ONE_OF(&k->dice, int, 1, 5));
  case 3: return number(k, 0);
  case 4: return special(k, TID, chance(&k->dice, 50) ? X : Y);
  case 5: return k->at.counter ? binary(k, SREM, k->at.counter, size) : with(k, AND, thread, -4);
  default: return thread;
  }
}

static void update_tile(Kernel *k, Buffer tile, Int thread) {
  Branch inside = begin_if(k, k->inside);
  bool loops = chance(&k->dice, 25);
  Loop loop = loops ? begin_trips(k, any_trips(k)) : (Loop){0};
  for (int count = 1 + roll(&k->dice, 2); count--;) {
    Place place = place_in(tile, tile_index(k, thread));
    accumulate(k, place, addend(k));
  }
  if (loops) end_loop(k, loop);
  end_if(k, inside);
}

static void flush_tile(Kernel *k, Buffer tile, Int thread) {
  const char *sum = load(k, place_in(tile, thread));
  store(k, place_in(tile, thread), "0.0");
  Branch inside = begin_if(k, k->inside);
  Array target = any_target(k);
  accumulate(k, element(target, chance(&k->dice, 60) ? k->at.id : thread), sum);
  end_if(k, inside);
}

void shared_tile(Kernel *k) {
  Int thread = local_id(k);
  Buffer tile = zeroed_tile(k, thread);
  bool rounds = chance(&k->dice, 25);
  Loop loop = rounds ? begin_trips(k, with(k, AND, parameter(k, TRIPS), 3)) : (Loop){0};
  for (int phases = 1 + roll(&k->dice, 2); phases--;) {
    update_tile(k, tile, thread);
    if (!phases || chance(&k->dice, 75)) write_barrier(k);
  }
  if (chance(&k->dice, 85)) flush_tile(k, tile, thread);
  // No barrier follows, so the end of one trip and the start of the next are one phase.
  if (rounds && chance(&k->dice, 40)) {
    write_barrier(k);
    update_tile(k, tile, thread);
  } else if (rounds) {
    write_barrier(k);
  }
  if (rounds) end_loop(k, loop);
}

// An unrolled forward sweep loads more from a tile than the registers hold, and its reverse uses it all
// again. In the near miss the tile changes between the two.
void held_tile_values(Kernel *k) {
  enum { COUNT = 72 };
  Int thread = local_id(k);
  Buffer tile = zeroed_tile(k, thread);
  Branch inside = begin_if(k, k->inside);
  store(k, place_in(tile, thread), addend(k));
  end_if(k, inside);
  write_barrier(k);
  const char *values[COUNT], *total = "0.0", *own = load(k, place_in(tile, thread));
  for (int i = 0; i < COUNT; i++) {
    values[i] = load(k, place_in(tile, binary(k, SREM, with(k, ADD, thread, i), flat_size(k, NTID))));
    if (chance(&k->dice, 30)) values[i] = arithmetic(k, "fsub", values[i], own);
    total = arithmetic(k, i % 2 ? "fadd" : "fsub", values[i], total);
  }
  write_barrier(k);
  if (chance(&k->dice, 25)) {
    store(k, place_in(tile, thread), "1.0");
    write_barrier(k);
  }
  inside = begin_if(k, k->inside);
  for (int i = COUNT; i--;) total = arithmetic(k, i % 3 ? "fadd" : "fsub", values[i], total);
  accumulate(k, any_place(k), total);
  end_if(k, inside);
}

// Each thread sums into its own slot, or in a near miss also into any.
void staging_tile(Kernel *k) {
  Int thread = local_id(k);
  Buffer tile = zeroed_tile(k, thread);
  Branch inside = begin_if(k, k->inside);
  add_atomically(k, place_in(tile, thread), addend(k));
  end_if(k, inside);
  if (chance(&k->dice, 25)) update_tile(k, tile, thread);
  write_barrier(k);
  flush_tile(k, tile, thread);
}

// The reverse of `if (t < s) tile[t] += tile[t + s]` for s halving.
void tree_sum(Kernel *k) {
  Int thread = local_id(k);
  Buffer tile = zeroed_tile(k, thread);
  Branch root = begin_if(k, with(k, EQ, thread, 0));
  accumulate(k, place_in(tile, number(k, 0)), take_seed(k, element(D_Y, flat_id(k, CTAID))));
  end_if(k, root);

  Range levels = new_range(k, number(k, 0), number(k, ONE_OF(&k->dice, int, 3, 5, 7)), number(k, 1));
  Loop loop = begin_loop(k, levels, ONE_OF(&k->dice, LoopForm, TEST_FIRST, ROTATED, COUNTED));
  write_barrier(k);
  Int span = binary(k, SHL, number(k, 1), levels.counter), partner = plus(k, thread, span);
  bool too_many = chance(&k->dice, 20); // twice the threads take part, and their slots meet
  Int active = less(k, thread, too_many ? with(k, SHL, span, 1) : span);
  Branch branch = begin_if(k, binary(k, AND, active, less(k, partner, flat_size(k, NTID))));
  const char *sum = too_many ? "1.0" : load(k, place_in(tile, thread));
  if (!too_many) store(k, place_in(tile, thread), "0.0");
  accumulate(k, place_in(tile, thread), sum);
  accumulate(k, place_in(tile, partner), sum);
  end_if(k, branch);
  end_loop(k, loop);
  write_barrier(k);
  flush_tile(k, tile, thread);
}

// The same tree unrolled, as LLVM leaves one of a fixed size. Its first levels are the first warp's alone.
void unrolled_tree(Kernel *k) {
  Int thread = local_id(k);
  Buffer tile = zeroed_tile(k, thread);
  accumulate(k, place_in(tile, thread), addend(k));
  for (int span = ONE_OF(&k->dice, int, 2, 8, 16); span <= 64; span *= 2) {
    write_barrier(k);
    Int partner = with(k, ADD, thread, span);
    Branch branch =
        begin_if(k, binary(k, AND, with(k, SLT, thread, span), less(k, partner, flat_size(k, NTID))));
    accumulate(k, place_in(tile, partner), load(k, place_in(tile, thread)));
    end_if(k, branch);
  }
  write_barrier(k);
  flush_tile(k, tile, thread);
}

// The kernel's own shuffle, and a sum that only __syncwarp() orders before its reader.
void warp_exchange(Kernel *k) {
  PUSH(k->arena, k->promises, with(k, EQ, with(k, AND, flat_size(k, NTID), 31), 0));
  declare(k, "declare i32 @llvm.nvvm.shfl.sync.bfly.i32(i32, i32, i32, i32)");
  declare(k, "declare void @llvm.nvvm.bar.warp.sync(i32)");
  Int thread = local_id(k);
  Buffer tile = zeroed_tile(k, thread);
  const char *mine = write_int(k, resize(k, with(k, AND, thread, 3), 32, SEXT));
  const char *theirs =
      define(k, "call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %s, i32 1, i32 31)", mine);
  const char *value = define(k, "sitofp i32 %s to %s", theirs, k->real->type);
  Int partner = chance(&k->dice, 50) ? with(k, XOR, thread, 1) : with(k, AND, thread, -32);
  accumulate(k, place_in(tile, partner), value);
  emit(k, "call void @llvm.nvvm.bar.warp.sync(i32 -1)");
  flush_tile(k, tile, thread);
}

// The model knows no barriers, so a read that one orders counts as one more addition. Should an alias make it
// race after all, the simulator says so.
static const char *load_ordered(Kernel *k, Place place) {
  const char *address = write_address(k, place, ADDS, 1);
  return define(k, "load %s, %s", k->real->type, address);
}

void read_after_barrier(Kernel *k) {
  Int thread = flat_id(k, TID), size = flat_size(k, NTID), block = flat_id(k, CTAID);
  Place place = element(PEAK, cell(k, block, size, tile_index(k, thread)));
  accumulate(k, place, chance(&k->dice, 50) ? "1.0" : load(k, element(IN_W, thread)));
  write_barrier(k);
  Int other = cell(k, block, size, tile_index(k, thread));
  const char *sum = load_ordered(k, element(PEAK, other));
  write_barrier(k);
  accumulate(k, element(D_W, cell(k, block, size, thread)), sum);
}

// Every block takes a ticket once its sums are visible, and the last to do so reads the total.
void read_by_last_block(Kernel *k) {
  if (takes(k, array_names[TICKET])) return;
  Int thread = flat_id(k, TID), everyone = cell(k, flat_id(k, CTAID), flat_size(k, NTID), thread);
  Place place = element(TOTAL, chance(&k->dice, 60) ? number(k, 0) : everyone);
  accumulate(k, place, load(k, element(IN_W, everyone)));
  write_fence(k);
  write_barrier(k);
  Branch first = begin_if(k, with(k, EQ, thread, 0));
  write_fence(k);
  const char *counter = write_address(k, element(TICKET, number(k, 0)), ADDS, 1);
  const char *ticket = define(k, "atomicrmw add %s, i32 1 seq_cst", counter);
  const char *final = write_int(k, resize(k, with(k, SUB, flat_size(k, NCTAID), 1), 32, SEXT));
  Branch last = begin_if_named(k, define(k, "icmp eq i32 %s, %s", ticket, final));
  write_fence(k);
  accumulate(k, element(D_W, number(k, 0)), load_ordered(k, element(TOTAL, number(k, 0))));
  end_if(k, last);
  end_if(k, first);
}
