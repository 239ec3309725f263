// What front ends write: views that the launch chooses, chunks, clamped stencils and tapes of bytes.
#include "statements.h"

// The model hears of the access only where the condition holds, though its address is computed everywhere.
static const char *address_if(Kernel *k, Int condition, Place place, int cost) {
  const Scope *outer = k->at.scope;
  k->at.scope = arena_copy(k->arena, &(Scope){.outer = outer, .condition = condition}, sizeof(Scope));
  const char *address = write_address(k, place, ADDS, cost);
  k->at.scope = outer;
  return address;
}

static Int opposite(Kernel *k, Int condition) { return wrapping(k, XOR, condition, number(k, -1)); }

// As LLVM merges the two sides: it chooses between the fields' addresses, and then loads.
static const char *chosen_field(Kernel *k, const char *condition, const Array arrays[2], Int index) {
  const char *field = define(k, "select i1 %s, ptr %%%s.at, ptr %%%s.at", condition, array_names[arrays[0]],
                             array_names[arrays[1]]);
  const char *base = define(k, "load ptr, ptr %s, align 8", field),
             *offset = write_int(k, widen(k, index, 64));
  return text(k, "ptr %s", define(k, "getelementptr %s, ptr %s, i64 %s", k->real->type, base, offset));
}

void either_view(Kernel *k) {
  Int condition = chance(&k->dice, 85) ? launch_condition(k) : any_condition(k);
  if (condition->op == UNKNOWN) condition = launch_condition(k); // the model knows no opposite of it
  Int id = chance(&k->dice, 70) ? k->at.id : any_index(k);
  Array arrays[] = {any_target(k), any_target(k)};
  Int indices[] = {id, id};
  for (int i = 0; i < 2; i++)
    if (chance(&k->dice, 50)) indices[i] = injective_in(k, id);
  if (chance(&k->dice, 35)) {
    for (int i = 0; i < 2; i++) {
      // The second test is not always the first one's opposite.
      int kind = i ? roll(&k->dice, 5) : 0;
      Branch branch =
          begin_if(k, kind < 2 ? condition : opposite(k, kind < 4 ? condition : launch_condition(k)));
      // Or LLVM would join two branches on one test.
      Branch inner = begin_if(k, with(k, NE, k->at.id, 2 + i));
      add_atomically(k, element(arrays[i], indices[i]), "1.0");
      end_if(k, inner);
      end_if(k, branch);
    }
    return;
  }
  const char *test = write_int(k, condition);
  const char *first = address_if(k, condition, element(arrays[0], indices[0]), 1);
  const char *second = address_if(k, opposite(k, condition), element(arrays[1], indices[1]), 0);
  if (k->passing == IN_BYVAL_STRUCT && k->at.function == &k->entry && indices[0] == indices[1])
    add_at(k, chosen_field(k, test, arrays, id), "1.0");
  else
    add_at(k, text(k, "%s %s", type_of(k, first), define(k, "select i1 %s, %s, %s", test, first, second)),
           "1.0");
}

static Int smaller(Kernel *k, Int a, Int b) { return choice(k, BY_SELECT, less(k, a, b), a, b); }

static Int chunk_start(Kernel *k, Int worker, Int length, Int workers, bool by_quotient) {
  if (by_quotient) return binary(k, SDIV, times(k, worker, length), workers);
  return cell(k, worker, binary(k, SDIV, length, workers),
              smaller(k, worker, binary(k, SREM, length, workers)));
}

void chunk_of_worker(Kernel *k) {
  Dice *dice = &k->dice;
  Int worker = chance(dice, 85) ? k->at.id : almost_injective(k), workers = parameter(k, M);
  if (worker->has_key) worker = k->at.id; // the model walks no range that data decide
  Int length = parameter(k, ONE_OF(dice, Parameter, TRIPS, TRIPS, STRIDE));
  bool by_quotient = chance(dice, 60);
  Int start = chunk_start(k, worker, length, workers, by_quotient);
  Int next = with(k, ADD, worker, chance(dice, 90) ? 1 : 2);
  Int end = chunk_start(k, next, chance(dice, 90) ? length : with(k, ADD, length, 1), workers, by_quotient);
  Loop loop =
      begin_elements(k, new_range(k, start, chance(dice, 90) ? end : with(k, ADD, end, 1), number(k, 1)));
  add_atomically(k, element(D_X, k->at.id), "1.0");
  if (chance(dice, 20)) add_atomically(k, element(D_X, with(k, ADD, k->at.id, 1)), "1.0");
  end_loop(k, loop);
}

void constant_planes(Kernel *k) {
  Dice *dice = &k->dice;
  Axis axis = (Axis)roll(dice, k->rank);
  int distance = ONE_OF(dice, int, 2, 4, 5, 8, 32, 33, 64), pitch = ONE_OF(dice, int, 32, 33, 40, 64);
  Int along = special(k, TID, axis), across = special(k, chance(dice, 70) ? TID : CTAID, axis == X ? Y : X);
  bool is_outer = chance(dice, 50);
  for (int plane = 0; plane < 2; plane++) {
    Int moved = with(k, ADD, along, (int64_t)plane * distance);
    Int index =
        is_outer ? cell(k, moved, number(k, pitch), across) : cell(k, across, number(k, 2L * pitch), moved);
    add_atomically(k, element(D_X, index), "1.0");
  }
}

void clamped_stencil(Kernel *k) {
  Array target = any_target(k);
  Int last = with(k, SUB, parameter(k, chance(&k->dice, 80) ? N : M), 1);
  bool clamps_both_ends = chance(&k->dice, 50);
  for (int shift = k->is_unsigned ? 0 : -1, points = 3 + roll(&k->dice, 3); points--; shift++) {
    Int index = with(k, ADD, k->at.id, shift), zero = number(k, 0);
    Int capped = shift > 0 || clamps_both_ends ? smaller(k, index, last) : index;
    if (shift < 0) capped = choice(k, BY_SELECT, less(k, index, zero), zero, capped);
    accumulate(k, element(target, capped), addend(k));
  }
}

void tape_of_bytes(Kernel *k) {
  int fields = ONE_OF(&k->dice, int, 2, 2, 3, 4, 4, 8);
  bool writes = k->writes_plainly && chance(&k->dice, 70);
  Place record = element(writes ? OUT_Y : IN_W, private_index(k));
  const char *real = k->real->type, *sum = "0.0";
  for (int field = 0; field < fields; field++) {
    if (chance(&k->dice, 8)) continue;
    const char *type = chance(&k->dice, 50) ? real : text(k, "<%d x i8>", k->real->bits / 8);
    const char *value = writes ? define(k, "bitcast %s %s to %s", real, addend(k), type) : NULL;
    const char *address = write_address(k, field_of(record, fields, field), writes ? WRITES : READS, 1);
    if (writes) {
      emit(k, "store %s %s, %s, align 1", type, value, address);
      continue;
    }
    value = define(k, "load %s, %s, align 1", type, address);
    sum = arithmetic(k, "fsub", define(k, "bitcast %s %s to %s", type, value, real), sum);
  }
  if (!writes) accumulate(k, element(D_X, k->at.id), sum);
}
