#include "indices.h"

static ChoiceForm any_form(Kernel *k) { return (ChoiceForm)roll(&k->dice, CHOICE_FORM_COUNT); }
static Axis any_axis(Kernel *k) { return (Axis)roll(&k->dice, chance(&k->dice, 85) ? k->rank : AXIS_COUNT); }

static Int any_size(Kernel *k) {
  if (chance(&k->dice, 30)) return number(k, ONE_OF(&k->dice, int, 1, 2, 3, 4, 7, 8, 16, 31, 32, 33, 64));
  if (chance(&k->dice, 40)) return parameter(k, ONE_OF(&k->dice, Parameter, N, M, PITCH, STRIDE));
  Axis axis = any_axis(k);
  return special(k, chance(&k->dice, 70) ? NTID : NCTAID, axis);
}

// Thread and block ids as the digits of one number, in any order. Each of `flaws` in a hundred digits is
// missing or has a radix that may be too small.
static Int mixed_radix(Kernel *k, int flaws) {
  int digits[2 * AXIS_COUNT] = {0}, count = 2 * k->rank;
  for (int i = 0; i < count; i++) {
    int other = roll(&k->dice, i + 1);
    digits[i] = digits[other];
    digits[other] = i;
  }
  Int index = NULL;
  for (int i = 0; i < count; i++) {
    Axis axis = (Axis)(digits[i] / 2);
    Int digit = special(k, digits[i] % 2 ? CTAID : TID, axis);
    Int radix = special(k, digits[i] % 2 ? NCTAID : NTID, axis);
    if (chance(&k->dice, flaws)) {
      if (index && chance(&k->dice, 25)) continue;
      radix = any_size(k);
    }
    index = index ? cell(k, index, radix, digit) : digit;
  }
  return index;
}

Int draw_id(Kernel *k) {
  Int x = global_id(k, X), y = global_id(k, Y), z = global_id(k, Z), n = parameter(k, N), m = parameter(k, M);
  if (chance(&k->dice, 8)) return mixed_radix(k, 0);
  if (chance(&k->dice, 6)) return cell(k, flat_id(k, CTAID), flat_size(k, NTID), flat_id(k, TID));
  if (k->rank == 1) return x;
  Int row = k->rank == 2 ? y : cell(k, z, m, y);
  switch (roll(&k->dice, 5)) {
  case 0: return cell(k, row, parameter(k, PITCH), x);
  case 1: return cell(k, row, global_size(k, X), x);
  case 2: return cell(k, k->rank == 2 ? x : cell(k, z, n, x), m, y);
  default: return cell(k, row, n, x);
  }
}

Int draw_inside(Kernel *k) {
  Int inside = less(k, global_id(k, X), parameter(k, N));
  return k->rank == 1 ? inside : binary(k, AND, inside, less(k, global_id(k, Y), parameter(k, M)));
}

Int injective_in(Kernel *k, Int id) {
  Int m = parameter(k, M);
  int small = 2 + roll(&k->dice, 4);
  switch (roll(&k->dice, 11)) {
  case 0: return with(k, ADD, with(k, MUL, id, 2), 1);
  case 1: return with(k, ADD, with(k, MUL, id, small), roll(&k->dice, small));
  case 2: return with(k, ADD, with(k, SHL, id, 2), small & 3);
  case 3: return with(k, ADD, id, small - 1);
  case 4: return plus(k, id, parameter(k, ORIGIN));
  case 5: return times(k, id, parameter(k, STRIDE));
  case 6: return cell(k, id, parameter(k, STRIDE), parameter(k, ORIGIN));
  case 7: return cell(k, binary(k, SDIV, id, m), m, binary(k, SREM, id, m));
  case 8: return plus(k, with(k, SHL, with(k, ASHR, id, 2), 2), with(k, AND, id, 3));
  case 9: return resize(k, id, 32, SEXT);
  default: return id;
  }
}

// A launch's `scale` may be near a multiple of 2^30, so that this wraps and still lands in the buffer.
static Int wrapped(Kernel *k, Int id) {
  Int scale = parameter(k, SCALE), four = number(k, 4);
  Int product = chance(&k->dice, 50) ? wrapping(k, MUL, wrapping(k, MUL, id, scale), four)
                                     : wrapping(k, MUL, wrapping(k, SHL, id, number(k, 2)), scale);
  return resize(k, product, 32, SEXT);
}

static Int truncated(Kernel *k, Int id) {
  int bits = chance(&k->dice, 70) ? 8 : 16;
  Int factor = number(k, bits == 8 ? ONE_OF(&k->dice, int, 1, 3, 4, 8) : 1);
  Int value = times(k, id, chance(&k->dice, 40) ? parameter(k, STRIDE) : factor);
  if (chance(&k->dice, 25)) value = wrapping(k, MUL, id, parameter(k, SCALE));
  if (chance(&k->dice, 30)) return with(k, AND, value, (1 << bits) - 1);
  return resize(k, resize(k, value, bits, SEXT), k->bits, chance(&k->dice, 60) ? ZEXT : SEXT);
}

static Int split_and_rejoined(Kernel *k, Int id) {
  Int divisor = chance(&k->dice, 60) ? parameter(k, M) : number(k, ONE_OF(&k->dice, int, 3, 4, 8, 32));
  Int high = binary(k, SDIV, id, divisor), low = binary(k, SREM, id, divisor);
  switch (roll(&k->dice, 6)) {
  case 0: return cell(k, high, parameter(k, PITCH), low);
  case 1: return cell(k, low, parameter(k, PITCH), high);
  case 2: return cell(k, high, with(k, SUB, divisor, 1), low);
  case 3: return cell(k, high, divisor, binary(k, SREM, id, with(k, ADD, divisor, 1)));
  case 4: return cell(k, high, divisor, binary(k, SREM, special(k, TID, X), divisor));
  default: return cell(k, high, any_size(k), low);
  }
}

// Ids of different axes, or sizes of the wrong kind.
static Int miswritten_id(Kernel *k) {
  Int thread = special(k, TID, X), block = special(k, CTAID, X);
  switch (roll(&k->dice, 8)) {
  case 0: return thread;
  case 1: return global_id(k, X);
  case 2: return plus(k, global_id(k, X), global_id(k, Y));
  case 3: return cell(k, special(k, CTAID, Y), special(k, NTID, X), thread);
  case 4: return cell(k, block, any_size(k), thread);
  case 5: return cell(k, global_id(k, Y), any_size(k), global_id(k, X));
  default: return mixed_radix(k, 30);
  }
}

// A stride that the launch chooses, an index that wraps if it is negative, a division that is skipped for 1,
// a quotient that is rounded down, and an id that is split in three.
static Int as_front_ends_write(Kernel *k, Int id) {
  Dice *dice = &k->dice;
  Int m = parameter(k, M), stride = parameter(k, STRIDE), zero = number(k, 0);
  Int moved = chance(dice, 50)   ? id
              : chance(dice, 50) ? with(k, SUB, id, 1 + roll(dice, 3))
                                 : plus(k, id, stride);
  switch (roll(dice, 6)) {
  case 0: return times(k, id, choice(k, any_form(k), launch_condition(k), stride, any_size(k)));
  case 1: {
    Int condition = launch_condition(k), first = injective_in(k, id);
    return choice(k, any_form(k), condition, first, injective_in(k, id));
  }
  case 2: return choice(k, any_form(k), wrapping(k, SLT, moved, zero), plus(k, moved, m), moved);
  case 3: return choice(k, any_form(k), less(k, number(k, 1 + roll(dice, 2)), m), binary(k, SDIV, id, m), id);
  case 4: {
    Int rest = binary(k, SREM, moved, m);
    Int corrects = binary(k, AND, with(k, NE, rest, 0), wrapping(k, SLT, binary(k, XOR, rest, m), zero));
    Int row = plus(k, binary(k, SDIV, moved, m), resize(k, corrects, id->bits, SEXT));
    return cell(k, row, parameter(k, PITCH), choice(k, BY_SELECT, corrects, plus(k, rest, m), rest));
  }
  default: {
    Int rows = binary(k, SDIV, id, m), height = number(k, 2 + roll(dice, 3));
    Int in_plane =
        cell(k, binary(k, SREM, rows, height), parameter(k, PITCH), times(k, binary(k, SREM, id, m), stride));
    return cell(k, binary(k, SDIV, rows, height), parameter(k, ORIGIN), in_plane);
  }
  }
}

Int almost_injective(Kernel *k) {
  Int id = k->at.id, n = parameter(k, N);
  switch (roll(&k->dice, 21)) {
  case 0:
  case 1: return wrapped(k, id);
  case 2:
  case 3: return truncated(k, id);
  case 4:
  case 5: return split_and_rejoined(k, id);
  case 6: return with(k, AND, id, ONE_OF(&k->dice, int, -2, -5, 15, 31, 63, 1023));
  case 7: return with(k, ONE_OF(&k->dice, Operator, OR, XOR, ASHR, SDIV), id, k->rank);
  case 8: {
    Int condition = any_condition(k);
    Int other = chance(&k->dice, 50) ? injective_in(k, id) : uniform_index(k);
    return choice(k, any_form(k), condition, other, id);
  }
  case 9: return choice(k, any_form(k), less(k, id, with(k, SUB, n, 1)), id, with(k, SUB, n, 1));
  case 10: return plus(k, id, chance(&k->dice, 50) ? key_at(k, id) : with(k, AND, id, 1));
  case 11: return wrapping(k, LSHR, wrapped(k, id), number(k, 1));
  case 12: return injective_in(k, miswritten_id(k));
  case 13: return binary(k, SUB, parameter(k, ORIGIN), id);
  case 14: return with(k, OR, with(k, SHL, id, 1), ONE_OF(&k->dice, int, 1, 1, 2, 3));
  case 15:
  case 16:
  case 17: return miswritten_id(k);
  default: return as_front_ends_write(k, id);
  }
}

Int uniform_index(Kernel *k) {
  switch (roll(&k->dice, 10)) {
  case 0: return parameter(k, ORIGIN);
  case 1: return special(k, CTAID, any_axis(k));
  case 2: return flat_id(k, CTAID);
  case 3: return with(k, ASHR, global_id(k, X), 5);
  case 4: return global_id(k, k->rank > 1 ? any_axis(k) : Y);
  case 5: return special(k, TID, k->rank > 1 ? any_axis(k) : Y);
  case 6: return key_at(k, special(k, CTAID, X));
  default: return number(k, roll(&k->dice, 4));
  }
}

// A condition that the launch decides for all of its threads.
static Int launch_flag(Kernel *k) {
  Int mode = parameter(k, ONE_OF(&k->dice, Parameter, STRIDE, M));
  Int small = number(k, 1 + roll(&k->dice, 2));
  Operator test = ONE_OF(&k->dice, Operator, EQ, NE, SLT);
  return chance(&k->dice, 50) ? binary(k, test, mode, small) : binary(k, test, small, mode);
}

static Int repeated_if_asked(Kernel *k, Int id) {
  Int flag = launch_flag(k), repeated = binary(k, SDIV, id, parameter(k, M));
  return choice(k, any_form(k), flag, repeated, id);
}

Int keyed_index(Kernel *k) {
  Int id = k->at.id;
  switch (roll(&k->dice, 8)) {
  case 7: return repeated_if_asked(k, id);
  case 0: return binary(k, SDIV, id, parameter(k, M));
  case 1: return binary(k, SREM, id, parameter(k, M));
  case 2: return with(k, ONE_OF(&k->dice, Operator, SDIV, SREM), id, 12);
  case 3: return cell(k, key_at(k, special(k, CTAID, X)), number(k, 4), with(k, AND, id, 3));
  default: return key_at(k, id);
  }
}

// Moves with the innermost loop, and keeps distinct what `base` keeps distinct if the sizes are ample.
static Int walking(Kernel *k, Int base) {
  Int counter = k->at.counter;
  if (!counter) return base;
  switch (roll(&k->dice, 4)) {
  case 0: return cell(k, base, parameter(k, PITCH), counter);
  case 1: return cell(k, base, k->at.trips->op == CONSTANT ? k->at.trips : parameter(k, TRIPS), counter);
  default: {
    Int plane = k->rank == 1 ? parameter(k, N) : times(k, flat_size(k, NTID), flat_size(k, NCTAID));
    return cell(k, counter, plane, base);
  }
  }
}

Int private_index(Kernel *k) { return walking(k, k->at.id); }

Int any_index(Kernel *k) {
  int kind = roll(&k->dice, 100);
  Int base = kind < 35   ? k->at.id
             : kind < 55 ? injective_in(k, k->at.id)
             : kind < 80 ? almost_injective(k)
             : kind < 90 ? uniform_index(k)
                         : keyed_index(k);
  if (!k->at.counter || chance(&k->dice, 25)) return base;
  if (chance(&k->dice, 20)) return k->at.counter;
  return chance(&k->dice, 20) ? plus(k, base, k->at.counter) : walking(k, base);
}

Int launch_condition(Kernel *k) {
  Int value = parameter(k, ONE_OF(&k->dice, Parameter, M, STRIDE, STRIDE, TRIPS));
  Int other = chance(&k->dice, 80) ? number(k, 1 + roll(&k->dice, 3)) : parameter(k, M);
  Operator op = ONE_OF(&k->dice, Operator, SLT, ULT, EQ, NE);
  Int test = chance(&k->dice, 70) ? wrapping(k, op, value, other) : wrapping(k, op, other, value);
  return chance(&k->dice, 15) ? wrapping(k, chance(&k->dice, 50) ? AND : OR, test, launch_condition(k))
                              : test;
}

Int any_condition(Kernel *k) {
  Int id = k->at.id, thread = special(k, TID, X), counter = k->at.counter ? k->at.counter : parameter(k, M);
  int small = 1 + roll(&k->dice, 5);
  switch (roll(&k->dice, 14)) {
  case 12:
  case 13: return launch_flag(k);
  case 0: return with(k, EQ, with(k, AND, id, 1), small & 1);
  case 1: return with(k, NE, with(k, SREM, plus(k, id, counter), small + 1), 0);
  case 2: return with(k, EQ, thread, 0);
  case 3: return with(k, SLT, thread, ONE_OF(&k->dice, int, 1, 5, 16, 32, 33));
  case 4: return less(k, number(k, small), id);
  case 5: return less(k, with(k, ADD, id, small), parameter(k, N));
  case 6: return with(k, EQ, special(k, CTAID, any_axis(k)), 0);
  case 7: return with(k, NE, with(k, AND, counter, small), 0);
  case 8: return binary(k, NE, id, counter);
  case 9: return less(k, counter, with(k, ADD, with(k, AND, thread, 15), small));
  default: return unknown(k, with(k, NE, with(k, AND, key_at(k, plus(k, id, counter)), 1), 0), number(k, -1));
  }
}

Int any_trips(Kernel *k) {
  Int trips = parameter(k, TRIPS);
  switch (roll(&k->dice, k->at.counter ? 5 : 12)) {
  case 0: return number(k, 1 + roll(&k->dice, 5));
  case 1: return with(k, AND, k->at.id, 3);
  case 2: return unknown(k, with(k, AND, key_at(k, k->at.id), 3), number(k, 3));
  case 3: return with(k, AND, trips, 7);
  case 4: return k->at.counter ? with(k, AND, k->at.counter, 3) : number(k, ONE_OF(&k->dice, int, 8, 32, 37));
  case 5: return binary(k, SREM, with(k, MUL, k->at.id, 7), with(k, ADD, trips, 1));
  default: return trips;
  }
}

Range grid_stride(Kernel *k, bool exact) {
  Int start = global_id(k, X), step = global_size(k, X), end = parameter(k, N);
  if (k->rank > 1) {
    start = cell(k, flat_id(k, CTAID), flat_size(k, NTID), flat_id(k, TID));
    step = times(k, flat_size(k, NTID), flat_size(k, NCTAID));
  }
  if (chance(&k->dice, 70)) end = with(k, MUL, end, 3);
  switch (exact ? -1 : roll(&k->dice, 5)) {
  case 0: step = special(k, NTID, X); break;
  case 1: step = parameter(k, PITCH); break;
  case 2: step = with(k, ADD, step, 1); break;
  case 3: step = with(k, ADD, with(k, ASHR, step, 1), 1); break;
  case 4: start = special(k, TID, X), step = special(k, NTID, X); break;
  }
  PUSH(k->arena, k->promises, wrapping(k, SLT, number(k, 0), step)); // or it would never end
  return new_range(k, start, end, step);
}

static LoopForm any_loop_form(Kernel *k) {
  return ONE_OF(&k->dice, LoopForm, TEST_FIRST, ROTATED, COUNTED, REVERSED, REVERSED);
}

Loop begin_trips(Kernel *k, Int trips) {
  Range range = new_range(k, number(k, 0), trips, number(k, 1));
  Loop loop = begin_loop(k, range, any_loop_form(k));
  k->at.counter = range.counter;
  k->at.trips = trips;
  return loop;
}

Loop begin_elements(Kernel *k, Range range) {
  Loop loop = begin_loop(k, range, any_loop_form(k));
  k->at.id = range.counter;
  k->at.seed = NULL;
  return loop;
}
