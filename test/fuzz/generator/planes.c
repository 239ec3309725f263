// Statements over rows, columns and planes.
#include "statements.h"

// Points above, below and beside the thread's own, some of them missing or behind a test.
void plane_stencil(Kernel *k) {
  Dice *dice = &k->dice;
  Array target = any_target(k);
  Int x = global_id(k, X), y = global_id(k, Y);
  Int pitch = chance(dice, 85) ? parameter(k, ONE_OF(dice, Parameter, N, N, PITCH)) : number(k, 40);
  if (chance(dice, 10)) y = with(k, ONE_OF(dice, Operator, MUL, ASHR, XOR), y, 2);
  int reach = ONE_OF(dice, int, 1, 1, 1, 2, 3), shift = k->is_unsigned ? reach : roll(dice, reach + 1);
  bool is_box = reach == 1 && chance(dice, 25), has_tests = chance(dice, 30);
  k->spans_rows = true;
  for (int down = -reach; down <= reach; down++)
    for (int across = -1; across <= 1; across++) {
      if ((down && across && !is_box) || chance(dice, 5)) continue;
      Int row = with(k, ADD, y, down + shift);
      Place place = element(target, cell(k, row, pitch, with(k, ADD, x, across + (shift > 0))));
      bool is_tested = has_tests && chance(dice, 50);
      Branch branch = {0};
      if (is_tested)
        branch = begin_if(k, chance(dice, 50) ? wrapping(k, ULT, row, parameter(k, M)) : any_condition(k));
      add_atomically(k, place, addend(k));
      if (is_tested) end_if(k, branch);
    }
}

// A star along three axes, or a few points anywhere near, on one field or two. Most add multiples of one
// value.
void solid_stencil(Kernel *k) {
  Dice *dice = &k->dice;
  int reach = ONE_OF(dice, int, 1, 1, 3, 4);
  bool is_star = chance(dice, 60);
  Int pitch = chance(dice, 70) ? parameter(k, PITCH) : number(k, 48);
  Int height = chance(dice, 70) ? parameter(k, M) : number(k, 24);
  const char *seed = addend(k);
  k->spans_rows = true;
  for (int fields = ONE_OF(dice, int, 1, 1, 2); fields--;) {
    Array target = any_target(k);
    for (int point = 0; point < (is_star ? 2 * reach + 1 : 2) * AXIS_COUNT; point++) {
      Int at[AXIS_COUNT];
      for (int axis = X; axis < AXIS_COUNT; axis++) {
        int along_star = point % AXIS_COUNT == axis ? point / AXIS_COUNT : reach;
        at[axis] = with(k, ADD, global_id(k, (Axis)axis), is_star ? along_star : roll(dice, 2 * reach + 1));
      }
      const char *factor = ONE_OF(dice, const char *, "1.0", "-1.0", "2.0", "-2.0");
      const char *value = chance(dice, 85) ? arithmetic(k, "fmul", seed, factor) : addend(k);
      add_atomically(k, element(target, cell(k, cell(k, at[Z], height, at[Y]), pitch, at[X])), value);
    }
  }
}

// Slots that depend on only some of the thread's ids.
void shared_axes(Kernel *k) {
  Dice *dice = &k->dice;
  Axis axis = ONE_OF(dice, Axis, X, X, X, Y);
  Int index = chance(dice, 50) ? global_id(k, axis) : special(k, TID, axis);
  if (chance(dice, 25))
    index = cell(k, special(k, TID, ONE_OF(dice, Axis, Y, Z)), parameter(k, PITCH), index);
  k->spans_rows = true;
  for (int slots = ONE_OF(dice, int, 1, 2, 5, 9); slots--;) {
    Array target = any_target(k);
    bool is_tested = chance(dice, 20);
    Branch branch = is_tested ? begin_if(k, any_condition(k)) : (Branch){0};
    add_atomically(k, element(target, cell(k, number(k, slots), parameter(k, N), index)), addend(k));
    if (is_tested) end_if(k, branch);
  }
}

// Each row of a block updates the same row of one matrix, and each column the same column of the other.
void matrix_product(Kernel *k) {
  Dice *dice = &k->dice;
  const char *seed = current_seed(k);
  Int trips = chance(dice, 80) ? parameter(k, TRIPS) : any_trips(k);
  k->spans_rows = true;
  for (int products = ONE_OF(dice, int, 1, 1, 1, 1, 2); products--;) {
    Loop loop = begin_trips(k, trips);
    if (chance(dice, 10)) leave_unless(k, any_condition(k), chance(dice, 50) ? loop.latch : loop.after);
    Int left = cell(k, global_id(k, Y), parameter(k, TRIPS), k->at.counter);
    Int right = cell(k, k->at.counter, parameter(k, ONE_OF(dice, Parameter, N, N, PITCH)), global_id(k, X));
    if (chance(dice, 8)) right = plus(k, right, with(k, AND, special(k, TID, Y), 2));
    int fields = ONE_OF(dice, int, 1, 1, 1, 4);
    const char *value = arithmetic(k, "fmul", seed, load(k, element(IN_X, left)));
    for (int i = 0; i < fields; i++)
      add_atomically(k, field_of(element(D_W, right), fields, i), i % 2 ? seed : value);
    if (chance(dice, 70))
      add_atomically(k, element(D_X, left), arithmetic(k, "fmul", seed, load(k, element(IN_W, right))));
    end_loop(k, loop);
  }
}

// A lattice: arrays laid end to end, each read and updated at the thread's element or near it.
void many_planes(Kernel *k) {
  Dice *dice = &k->dice;
  Int size = parameter(k, ONE_OF(dice, Parameter, N, ORIGIN, ORIGIN));
  Int own = chance(dice, 80) ? k->at.id : any_index(k);
  bool streams = chance(dice, 30), has_seeds = chance(dice, 50);
  for (int plane = ONE_OF(dice, int, 7, 9, 9, 10, 12); plane--;) {
    Int index = cell(k, number(k, plane), size, own);
    const char *value = has_seeds ? take_seed(k, element(D_Y, index)) : load(k, element(IN_X, index));
    add_atomically(k, element(D_X, streams ? with(k, ADD, index, plane % 3) : index), value);
  }
}
