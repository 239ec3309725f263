// The reverse of a contraction over a shared tile, as in a tiled product.
#include "statements.h"

#include <string.h>

enum { MAX_SIDE = 8 };

// A block as the tiles see it. One of a single axis is folded into rows.
typedef struct {
  int rank, sizes[AXIS_COUNT], pitch;
  Int ids[AXIS_COUNT];
} Layout;

static Layout draw_layout(Kernel *k) {
  int *block = k->tiled_block, side = k->rank < 3 && chance(&k->dice, 50) ? MAX_SIDE : 4;
  if (k->required_block[X]) memcpy(block, k->required_block, sizeof k->required_block);
  if (!block[X]) {
    int rows = k->rank < 3 && chance(&k->dice, 25) ? 4 : side;
    block[X] = k->rank == 1 ? side * rows : side;
    block[Y] = k->rank == 1 ? 1 : rows;
    block[Z] = k->rank == 3 ? side : 1;
    if (!k->max_block && chance(&k->dice, 40)) memcpy(k->required_block, block, sizeof k->required_block);
  }
  Layout layout = {.rank = k->rank == 3 ? 3 : 2, .sizes = {block[X], block[Y], block[Z]}};
  for (Axis axis = X; axis < AXIS_COUNT; axis++) {
    layout.ids[axis] = special(k, TID, axis);
    PUSH(k->arena, k->promises, with(k, SLT, special(k, NTID, axis), block[axis] + 1));
  }
  if (k->rank == 1) {
    layout.sizes[X] = block[X] > 16 ? MAX_SIDE : 4;
    layout.sizes[Y] = block[X] / layout.sizes[X];
    layout.ids[Y] = with(k, UDIV, layout.ids[X], layout.sizes[X]);
    layout.ids[X] = with(k, UREM, layout.ids[X], layout.sizes[X]);
  }
  layout.pitch = layout.sizes[X] + chance(&k->dice, 25);
  return layout;
}

// The thread's own element, with `trip` in place of its id along one axis, if that is any.
static Place place_along(Kernel *k, Buffer tile, const Layout *layout, int along, int trip) {
  Int index = number(k, 0);
  for (int axis = layout->rank == 3 ? Z : Y; axis >= 0; axis--)
    index = plus(k, with(k, MUL, index, axis ? layout->sizes[axis] : layout->pitch),
                 axis == along ? number(k, trip) : layout->ids[axis]);
  return place_in(tile, index);
}

static Buffer zeroed_array(Kernel *k, const Layout *layout) {
  const char *name = fresh(k, "@tile");
  int size = layout->pitch * layout->sizes[Y] * layout->sizes[Z];
  k->static_shared_bytes += (size * k->real->bits / 8 + 15) & ~15;
  declare(k, "%s = internal addrspace(3) global [%d x %s] undef, align 16", name, size, k->real->type);
  Buffer tile = {.pointer = text(k, "ptr addrspacecast (ptr addrspace(3) %s to ptr)", name),
                 .capacity = number(k, size)};
  zero_by_first_thread(k, tile);
  return tile;
}

static const char *addend_if_inside(Kernel *k) {
  const char *variable = new_variable(k, "1.0");
  Branch inside = begin_if(k, k->inside);
  set(k, variable, addend(k));
  end_if(k, inside);
  return get(k, variable);
}

static void scatter(Kernel *k, Buffer shadow, const Layout *layout, int along, const char *const *factors,
                    int trips) {
  Dice *dice = &k->dice;
  int odd_trip = chance(dice, 15) ? roll(dice, MAX_SIDE) : -1;
  bool subtracts = chance(dice, 25), is_partial = chance(dice, 10), runs_backwards = chance(dice, 30);
  const char *own = addend_if_inside(k), *other = addend_if_inside(k);
  Branch some = is_partial ? begin_if(k, k->inside) : (Branch){0};
  Dice alike = *dice;
  for (int trip = min_int(trips, layout->sizes[along]) - 1; trip >= 0; trip--) {
    if (trip != odd_trip) *dice = alike; // the same flags and ordering
    const char *factor = factors[(unsigned)(runs_backwards ? trips - 1 - trip : trip) % MAX_SIDE];
    if (subtracts) factor = arithmetic(k, "fsub", factor, other);
    add_atomically(k, place_along(k, shadow, layout, along, trip),
                   arithmetic(k, "fmul", trip == odd_trip ? other : own, factor));
  }
  if (is_partial) end_if(k, some);
}

void tile_contraction(Kernel *k) {
  Dice *dice = &k->dice;
  Layout layout = draw_layout(k);
  Buffer tile = zeroed_array(k, &layout), shadow = zeroed_array(k, &layout);
  write_barrier(k);
  bool rounds = chance(dice, 20);
  Loop loop = rounds ? begin_trips(k, with(k, AND, parameter(k, TRIPS), 3)) : (Loop){0};
  store(k, place_along(k, tile, &layout, -1, 0), addend_if_inside(k));
  write_barrier(k);
  const char *factors[AXIS_COUNT][MAX_SIDE] = {0};
  for (int axis = 0; axis < layout.rank; axis++)
    for (int trip = 0; trip < min_int(layout.sizes[axis], MAX_SIDE); trip++)
      factors[axis][trip] = load(k, place_along(k, tile, &layout, axis, trip));
  if (chance(dice, 40)) { // the tile changes before the reverse sweep
    write_barrier(k);
    store(k, place_along(k, tile, &layout, -1, 0), "3.0");
  }
  int turn = roll(dice, layout.rank);
  bool scatters = chance(dice, 75);
  if (!scatters || chance(dice, 30)) add_atomically(k, place_along(k, shadow, &layout, -1, 0), factors[X][0]);
  for (int axis = 0; axis < layout.rank && scatters; axis++)
    scatter(k, shadow, &layout, (axis + turn) % layout.rank, factors[axis],
            min_int(layout.sizes[axis], MAX_SIDE));
  write_barrier(k);
  // A near miss: the slot that is passed on is another thread's.
  bool is_own = chance(dice, 85);
  Place slot = place_along(k, shadow, &layout, is_own ? -1 : X, 0);
  const char *sum = load(k, slot);
  if (is_own) store(k, slot, "0.0");
  Branch inside = begin_if(k, k->inside);
  accumulate(k, element(any_target(k), k->at.id), sum);
  end_if(k, inside);
  if (rounds) end_loop(k, loop);
}
