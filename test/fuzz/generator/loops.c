// Statements that are one loop around accumulations.
#include "statements.h"

// Some lanes skip the rest of the trip, leave the loop, or leave the kernel.
static void perhaps_diverge(Kernel *k, const Loop *loop) {
  if (chance(&k->dice, 60)) return;
  const char *to = ONE_OF(&k->dice, const char *, loop->latch, loop->latch, loop->after, NULL);
  leave_unless(k, any_condition(k), to || !k->cooperates ? to : loop->after);
}

static Loop begin_sweep(Kernel *k) {
  if (chance(&k->dice, 60)) current_seed(k);
  Loop loop = begin_trips(k, any_trips(k));
  perhaps_diverge(k, &loop);
  return loop;
}

void invariant_slot(Kernel *k) {
  Array target = any_target(k);
  Place place = element(target, any_index(k));
  Loop loop = begin_sweep(k);
  accumulate(k, place, addend(k));
  switch (roll(&k->dice, 12)) {
  case 0:
  case 1: single_update(k); break;
  case 2: write_fence(k); break;
  case 3: // in some launches, this reads the slot
    accumulate(k, element(OUT_Y, k->at.id), load(k, element(k->writes_plainly ? target : IN_W, k->at.id)));
  }
  end_loop(k, loop);
}

// All pairs, or splatting: on each trip, the whole warp updates the same few slots.
void uniform_trips(Kernel *k) {
  Array target = any_target(k);
  Loop loop = begin_sweep(k);
  Int index = k->at.counter;
  switch (roll(&k->dice, 8)) {
  case 0: index = cell(k, uniform_index(k), parameter(k, TRIPS), index); break;
  case 1: index = times(k, index, parameter(k, STRIDE)); break;
  case 2: index = key_at(k, index); break;
  case 3: index = with(k, ASHR, index, 1); break;
  }
  int fields = ONE_OF(&k->dice, int, 1, 1, 1, 2, 3);
  for (int i = 0; i < fields; i++) {
    accumulate(k, field_of(element(target, index), fields, i), addend(k));
    if (chance(&k->dice, 20)) perhaps_diverge(k, &loop);
  }
  if (chance(&k->dice, 40)) accumulate(k, field_of(element(target, k->at.id), fields, 0), addend(k));
  end_loop(k, loop);
}

void row_walk(Kernel *k) {
  Array target = any_target(k);
  Int row = chance(&k->dice, 80) ? k->at.id : any_index(k);
  Loop loop = begin_sweep(k);
  Int pitch = parameter(k, chance(&k->dice, 70) ? TRIPS : PITCH);
  Int index = cell(k, row, k->at.trips->op == CONSTANT ? k->at.trips : pitch, k->at.counter);
  const char *value = chance(&k->dice, 40) ? take_seed(k, element(D_Y, index)) : addend(k);
  if (chance(&k->dice, 50)) value = arithmetic(k, "fmul", value, load(k, element(IN_X, index)));
  accumulate(k, element(target, index), value);
  end_loop(k, loop);
}

// The address itself is carried from trip to trip.
void pointer_walk(Kernel *k) {
  Int step = chance(&k->dice, 50) ? number(k, 1) : parameter(k, ONE_OF(&k->dice, Parameter, N, STRIDE));
  Int start = step->op == CONSTANT ? times(k, k->at.id, parameter(k, PITCH)) : k->at.id;
  const char *first = write_address(k, element(D_X, start), ADDS, 0), *type = type_of(k, first);
  const char *cursor = stack_slot(k, type);
  emit(k, "store %s, ptr %s", first, cursor);
  Range trips = new_range(k, number(k, 0), any_trips(k), number(k, 1));
  Loop loop = begin_loop(k, trips, ROTATED);
  write_address(k, element(D_X, cell(k, trips.counter, step, start)), ADDS, 1); // for the model
  const char *address = text(k, "%s %s", type, define(k, "load %s, ptr %s", type, cursor));
  add_at(k, address, addend(k));
  const char *distance = write_int(k, resize(k, step, 64, SEXT));
  emit(k, "store %s %s, ptr %s", type,
       define(k, "getelementptr %s, %s, i64 %s", k->real->type, address, distance), cursor);
  end_loop(k, loop);
}

void convolution(Kernel *k) {
  Loop loop = begin_sweep(k);
  Int index = binary(k, k->is_unsigned || chance(&k->dice, 75) ? ADD : SUB, k->at.id, k->at.counter);
  if (chance(&k->dice, 30)) leave_unless(k, wrapping(k, ULT, index, parameter(k, N)), loop.latch);
  const char *seed = current_seed(k);
  accumulate(k, element(D_X, index), arithmetic(k, "fmul", seed, load(k, element(IN_W, k->at.counter))));
  if (chance(&k->dice, 60))
    accumulate(k, element(D_W, k->at.counter), arithmetic(k, "fmul", seed, load(k, element(IN_X, index))));
  end_loop(k, loop);
}

// An n-body force: each thread reads every record, and the whole warp updates its fields.
void all_pairs(Kernel *k) {
  int fields = ONE_OF(&k->dice, int, 1, 2, 3, 4, 8, 9);
  const char *seed = current_seed(k);
  Loop loop = begin_trips(k, chance(&k->dice, 80) ? parameter(k, TRIPS) : any_trips(k));
  if (chance(&k->dice, 30)) perhaps_diverge(k, &loop);
  Int record = chance(&k->dice, 90) ? k->at.counter : key_at(k, k->at.counter);
  for (int i = 0; i < fields; i++) {
    const char *value = arithmetic(k, "fmul", seed, load(k, field_of(element(IN_W, record), fields, i)));
    add_atomically(k, field_of(element(D_W, record), fields, i), value);
  }
  if (chance(&k->dice, 10)) single_update(k);
  end_loop(k, loop);
}

// Every trip takes the same seed, so all but the first add zero unless something adds it back.
void overwritten_output(Kernel *k) {
  Place output = element(D_Y, k->at.id);
  Loop loop = begin_trips(k, any_trips(k));
  const char *seed = take_seed(k, output);
  if (chance(&k->dice, 40)) accumulate(k, output, seed);
  accumulate(k, element(D_X, private_index(k)), seed);
  end_loop(k, loop);
}

// The reverse of `y[i] += ...`, in which Enzyme hands each trip's seed to the next in a register.
void accumulated_output(Kernel *k) {
  Place output = element(D_Y, k->at.id);
  const char *carried = new_variable(k, "0.0");
  bool keeps_old_value = chance(&k->dice, 20);
  Loop loop = begin_trips(k, any_trips(k));
  const char *taken = take_seed(k, output), *seed = arithmetic(k, "fadd", taken, get(k, carried));
  set(k, carried, keeps_old_value ? taken : seed);
  accumulate(k, element(D_X, private_index(k)), seed);
  end_loop(k, loop);
}

// The reverse of a loop that may break: a thread that broke out enters in the middle of a trip.
void reversed_break(Kernel *k) {
  const char *halves[] = {fresh(k, "whole"), fresh(k, "half")}, *after = fresh(k, "after");
  const char *left = stack_slot(k, "i32"), *carried = new_variable(k, addend(k));
  Int trips = with(k, AND, chance(&k->dice, 50) ? k->at.id : parameter(k, M), 3);
  Place place = any_place(k);
  emit(k, "store i32 %s, ptr %s", write_int(k, resize(k, trips, 32, SEXT)), left);
  emit(k, "br i1 %s, label %%%s, label %%%s", write_int(k, any_condition(k)), halves[0], halves[1]);
  Context before = k->at;
  for (int i = 0; i < COUNT_OF(halves); i++) {
    begin_block(k, halves[i]);
    accumulate(k, chance(&k->dice, 60) ? place : any_place(k), get(k, carried));
    set(k, carried, addend(k));
    k->at = before;
    if (i == 0) emit(k, "br label %%%s", halves[1]);
  }
  const char *count = define(k, "load i32, ptr %s", left);
  emit(k, "store i32 %s, ptr %s", define(k, "add i32 %s, -1", count), left);
  emit(k, "br i1 %s, label %%%s, label %%%s", define(k, "icmp ne i32 %s, 0", count), halves[0], after);
  begin_block(k, after);
}
