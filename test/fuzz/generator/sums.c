// Statements without loops or barriers.
#include "statements.h"

static const Update adding = {.operation = ADDS};

static void add_something(Kernel *k, Place place) { accumulate(k, place, addend(k)); }

// Passes a value on to memory, so that a wrong one shows.
static void observe(Kernel *k, const char *value) {
  atomic_update(k, element(OUT_Y, k->at.id), adding, value);
}

void single_update(Kernel *k) { add_something(k, any_place(k)); }

// Each index is injective alone.
void neighbour_updates(Kernel *k) {
  Array target = any_target(k);
  Int index = with(k, MUL, k->at.id, 1 + roll(&k->dice, 3));
  add_something(k, element(target, index));
  Int distance = chance(&k->dice, 50) ? number(k, 1 + roll(&k->dice, 3))
                                      : parameter(k, ONE_OF(&k->dice, Parameter, N, ORIGIN, PITCH));
  add_something(k, element(target, chance(&k->dice, 80) ? plus(k, index, distance) : injective_in(k, index)));
}

void repeated_updates(Kernel *k) {
  Place place = any_place(k);
  for (int count = 2 + roll(&k->dice, 3); count--;) {
    if (chance(&k->dice, 25)) {
      Branch branch = begin_if(k, any_condition(k));
      add_something(k, place);
      end_if(k, branch);
    } else {
      add_something(k, place);
    }
    if (chance(&k->dice, 20)) single_update(k);
    if (chance(&k->dice, 5)) write_fence(k);
  }
}

// The reverse of `y[i] += ...` or `y[i] *= ...`.
void seed_and_add_back(Kernel *k) {
  Int index = private_index(k);
  // Then only the store shows that the slot is the thread's own.
  if (chance(&k->dice, 30)) index = cell(k, index, number(k, k->key_count), key_at(k, k->at.id));
  Place place = element(chance(&k->dice, 75) ? D_Y : D_X, index);
  const char *seed = take_seed(k, place);
  if (chance(&k->dice, 40)) single_update(k);
  accumulate(k, place, chance(&k->dice, 60) ? seed : arithmetic(k, "fmul", seed, addend(k)));
  accumulate(k, element(D_W, any_index(k)), seed);
}

void several_seeds(Kernel *k) {
  int count = ONE_OF(&k->dice, int, 1, 1, 2, 3, 4, 9);
  bool in_planes = chance(&k->dice, 40), overwritten = chance(&k->dice, 15);
  for (int i = 0; i < count; i++) {
    Int index = in_planes ? cell(k, number(k, i), parameter(k, N), k->at.id)
                          : with(k, ADD, with(k, MUL, k->at.id, count), i);
    const char *seed = take_seed(k, element(D_Y, index));
    accumulate(k, element(D_X, index), arithmetic(k, "fmul", seed, load(k, element(IN_X, index))));
    // The output was assigned twice: this seed is zero unless the shadows overlap.
    if (overwritten) accumulate(k, element(D_W, index), take_seed(k, element(D_Y, index)));
  }
}

void primal_output(Kernel *k) {
  Place place = element(OUT_Y, private_index(k));
  store(k, place, addend(k));
}

void read_own_sum(Kernel *k) {
  Array target = any_target(k);
  Place place = element(target, private_index(k));
  if (chance(&k->dice, 30)) store(k, place, addend(k));
  add_something(k, place);
  observe(k, load(k, place));
  if (chance(&k->dice, 30)) store(k, place, addend(k));
  if (chance(&k->dice, 60)) add_something(k, place);
}

void uniform_slots(Kernel *k) {
  int count = chance(&k->dice, 65) ? 1 + roll(&k->dice, 3) : 1 + roll(&k->dice, 20);
  Place place = element(chance(&k->dice, 75) ? D_W : D_X, uniform_index(k));
  int spacing = chance(&k->dice, 80) ? 1 : 3;
  for (int i = 0; i < count; i++) {
    const char *value = addend(k);
    atomic_update(k, field_of(place, count * spacing, i * spacing), adding, value);
  }
}

// A gather or, with two slots, an interpolation.
void keyed_updates(Kernel *k) {
  Array target = any_target(k);
  Int key = keyed_index(k);
  add_something(k, element(target, key));
  if (chance(&k->dice, 35)) add_something(k, element(target, with(k, ADD, key, 1)));
}

// A key that a mask or a test keeps within a table, which is at times too large to copy.
void table_updates(Kernel *k) {
  Dice *dice = &k->dice;
  Array target = any_target(k);
  Int key = key_at(k, k->at.counter ? plus(k, k->at.id, k->at.counter) : k->at.id);
  bool is_tested = chance(dice, 60);
  Branch branch = {0};
  if (is_tested)
    branch = begin_if(k, wrapping(k, ULT, key, parameter(k, ONE_OF(dice, Parameter, M, M, N))));
  else
    key = with(k, AND, key, ONE_OF(dice, int, 3, 7, 31));
  if (chance(dice, 10) && !k->is_unsigned) key = with(k, SUB, key, 1);
  int record = ONE_OF(dice, int, 1, 1, 1, 2, 32, 200);
  for (int i = roll(dice, 3); i >= 0; i--) {
    Place place = field_of(element(target, key), record, i);
    add_atomically(k, place, addend(k));
  }
  if (is_tested) end_if(k, branch);
}

void stencil(Kernel *k) {
  Array target = any_target(k);
  Int centre = chance(&k->dice, 85) ? k->at.id : any_index(k);
  int points = ONE_OF(&k->dice, int, 2, 3, 3, 5, 7), first = k->is_unsigned ? 0 : -roll(&k->dice, points);
  bool at_edges = chance(&k->dice, 25), backwards = chance(&k->dice, 50);
  for (int i = 0; i < points; i++) {
    Int index = with(k, ADD, centre, first + (backwards ? points - 1 - i : i));
    if (chance(&k->dice, 8)) continue;
    if (at_edges) {
      Branch branch = begin_if(k, wrapping(k, ULT, index, parameter(k, N)));
      add_something(k, element(target, index));
      end_if(k, branch);
    } else {
      add_something(k, element(target, index));
    }
  }
  if (chance(&k->dice, 35)) add_something(k, element(target, plus(k, centre, parameter(k, N))));
}

void record_fields(Kernel *k) {
  int fields[8] = {0}, count = ONE_OF(&k->dice, int, 2, 2, 3, 4, 4, 4, 5, 6, 8);
  for (int i = 0; i < count; i++) {
    int other = roll(&k->dice, i + 1);
    fields[i] = fields[other];
    fields[other] = i;
  }
  int record = count + ONE_OF(&k->dice, int, 0, 0, 0, 0, 1, -1);
  Place place = any_place(k);
  for (int i = 0; i < count; i++) {
    if (chance(&k->dice, 5)) continue;
    const char *value = addend(k);
    atomic_update(k, field_of(place, record, fields[i]), adding, value);
  }
}

// Each field behind a test of its own, which is mostly the same one.
void tested_fields(Kernel *k) {
  int count = ONE_OF(&k->dice, int, 2, 3, 4);
  Place place = any_place(k);
  Int condition = any_condition(k);
  for (int i = 0; i < count; i++) {
    Branch branch = begin_if(k, chance(&k->dice, 90) ? condition : any_condition(k));
    const char *value = addend(k);
    atomic_update(k, field_of(place, count, i), adding, value);
    end_if(k, branch);
    if (k->writes_plainly && chance(&k->dice, 30))
      primal_output(k);
    else
      single_update(k);
  }
}

// A gathered record, with each field's seed taken just before its update.
void keyed_features(Kernel *k) {
  int count = ONE_OF(&k->dice, int, 2, 3, 4);
  Array target = any_target(k);
  Place record = element(target, key_at(k, k->at.id));
  const char *addresses[4];
  for (int i = 0; i < count; i++) addresses[i] = write_address(k, field_of(record, count, i), ADDS, 1);
  for (int i = 0; i < count; i++)
    add_at(k, addresses[i], take_seed(k, field_of(element(D_Y, k->at.id), count, i)));
}

// Records of eight or sixteen, whose vector atomics two lanes may share.
void whole_sectors(Kernel *k) {
  int count = ONE_OF(&k->dice, int, 8, 8, 8, 16), record = count + ONE_OF(&k->dice, int, 0, 0, 0, 1, 4);
  Array target = any_target(k);
  Place place = element(target, chance(&k->dice, 20) ? keyed_index(k) : any_index(k));
  const char *values[] = {addend(k), NULL, current_seed(k)};
  values[1] = addend(k);
  for (int i = 0; i < count; i++) add_atomically(k, field_of(place, record, i), values[i % COUNT_OF(values)]);
}

// A weak function may be replaced at link time, so its body proves nothing.
static void call_weak(Kernel *k, Place place, const char *value) {
  const char *type = k->real->type;
  bool swaps = k->writes_plainly && chance(&k->dice, 50);
  const char *op = swaps ? "xchg" : "fadd";
  const char *address = generic(k, write_address(k, place, swaps ? WRITES : ADDS, 2));
  audit(k, address, value);
  declare(k,
          "define weak %s @hidden_%s(ptr %%slot, %s %%value) #0 {\n"
          "  %%old = atomicrmw %s ptr %%slot, %s %%value monotonic\n  ret %s %%old\n}",
          type, op, type, op, type, type);
  const char *callee = text(k, "@hidden_%s", op);
  if (chance(&k->dice, 40)) {
    const char *slot = stack_slot(k, "ptr");
    emit(k, "store volatile ptr %s, ptr %s", callee, slot);
    callee = define(k, "load volatile ptr, ptr %s", slot);
  }
  const char *old = define(k, "call %s %s(%s, %s %s)", type, callee, address, type, value);
  if (swaps) observe(k, old);
}

// An access that the pass cannot see, in an unknown callee or inline assembly, among accumulations.
void hidden_access(Kernel *k) {
  Array target = any_target(k);
  Place place = element(target, private_index(k)), hidden = place;
  if (chance(&k->dice, 50)) hidden.index = with(k, ADD, place.index, 1);
  if (chance(&k->dice, 25)) hidden = any_place(k);
  add_something(k, place);
  const char *value = addend(k);
  if (k->real->bits == 32 && chance(&k->dice, 50)) {
    const char *address = generic(k, write_address(k, hidden, ADDS, 1));
    audit(k, address, value);
    emit(k,
         "call void asm sideeffect \"{ .reg .f32 v; mov.f32 v, $1; red.add.f32 [$0], v; }\", "
         "\"l,f,~{memory}\"(%s, float %s)",
         address, value);
  } else {
    call_weak(k, hidden, value);
  }
  if (chance(&k->dice, 60)) add_something(k, place);
}

// A vector access and scalar ones that may lie within it, or within another thread's.
void mixed_widths(Kernel *k) {
  Place vector = any_place(k);
  vector.record = vector.width = ONE_OF(&k->dice, int, 2, 2, 4, 4, 8);
  if (chance(&k->dice, 60)) {
    Place scalar = element(vector.buffer.array, vector.index);
    int record = chance(&k->dice, 70) ? vector.width : 1;
    add_something(k, field_of(scalar, record, roll(&k->dice, vector.width + 1)));
  }
  if (k->writes_plainly && chance(&k->dice, 20)) {
    vector.index = private_index(k);
    store(k, vector, vector_of_addends(k, vector.width));
    add_something(k, field_of(element(vector.buffer.array, vector.index), vector.width, 1));
  }
  if (k->real->bits < 64 && k->real->bits * vector.width <= 128 && chance(&k->dice, 50))
    spelled_sum(k, vector, vector_of_addends(k, vector.width));
  else
    atomic_update(k, vector, adding, vector_of_addends(k, vector.width));
}

static Int contended_index(Kernel *k) { return chance(&k->dice, 50) ? uniform_index(k) : any_index(k); }

void extremum(Kernel *k) {
  Place place = element(PEAK, contended_index(k));
  Update update = {.operation = k->recipe.seed & 1 ? RAISES : LOWERS};
  const char *value = addend(k);
  // Without more range than the addends have, nearly every thread would hold the extreme.
  Int spread = with(k, SREM, with(k, MUL, k->at.id, 37), 101);
  value = arithmetic(k, "fsub", value,
                     define(k, "sitofp i%d %s to %s", spread->bits, write_int(k, spread), k->real->type));
  if (update.operation == RAISES) value = arithmetic(k, "fsub", "-5.0", value);
  update.may_be_nan = chance(&k->dice, 30);
  if (update.may_be_nan)
    value = define(k, "select i1 %s, %s 0x7FF8000000000000, %s %s", write_int(k, any_condition(k)),
                   k->real->type, k->real->type, value);
  if (chance(&k->dice, 50))
    swap_loop(k, place, update, value, NULL);
  else
    atomic_update(k, place, update, value);
}

void swapped_sum(Kernel *k) {
  Array target = any_target(k);
  Place place = element(target, contended_index(k));
  place.record = place.width = chance(&k->dice, 60) ? 2 : 1;
  const char *low = addend(k), *high = addend(k);
  swap_loop(k, place, adding, low, high);
  if (chance(&k->dice, 20)) add_something(k, field_of(element(target, place.index), place.record, 1));
}

// Atomics that are no mere accumulation, between accumulations on the same slot.
void ordered_updates(Kernel *k) {
  Array target = any_target(k);
  Place place = element(target, private_index(k));
  if (chance(&k->dice, 70)) add_something(k, place);
  Update update = {ONE_OF(&k->dice, Effect, ADDS, ADDS, RAISES, LOWERS), .is_exclusive = true};
  const char *value = addend(k), *type = k->real->type;
  switch (roll(&k->dice, 8)) {
  case 0: observe(k, atomic_update(k, place, update, value)); break;
  case 1: observe(k, swap_loop(k, place, update, value, NULL)); break;
  case 2: swap_loop(k, place, (Update){.operation = WRITES}, value, NULL); break;
  case 3: atomic_update(k, place, update, value); break;
  case 4: atomic_update(k, place, (Update){ADDS, .is_volatile = true}, value); break;
  case 5: observe(k, define(k, "load volatile %s, %s", type, write_address(k, place, WRITES, 1))); break;
  case 6: {
    const char *address = write_address(k, place, WRITES, 1);
    observe(k, define(k, "load atomic %s, %s monotonic, align %d", type, address, k->real->bits / 8));
    break;
  }
  default: {
    const char *address = write_address(k, place, WRITES, 1);
    audit(k, address, value);
    observe(k, define(k, "atomicrmw xchg %s, %s %s monotonic", address, type, value));
  }
  }
  if (chance(&k->dice, 70)) add_something(k, place);
}

void chosen_base(Kernel *k) {
  Int index = any_index(k);
  const char *value = addend(k), *condition = write_int(k, any_condition(k));
  const char *first = write_address(k, element(D_X, index), ADDS, 1);
  const char *second = write_address(k, element(D_W, chance(&k->dice, 70) ? index : any_index(k)), ADDS, 0);
  const char *chosen = define(k, "select i1 %s, %s, %s", condition, first, second);
  add_at(k, text(k, "%s %s", type_of(k, first), chosen), value);
}

// Cases fall through to each other, and at times back, which makes a loop with two entries.
void switch_of_updates(Kernel *k) {
  const char *labels[4], *visited = stack_slot(k, "i1");
  for (int i = 0; i < COUNT_OF(labels); i++) labels[i] = fresh(k, "case");
  Int selector = with(k, AND, chance(&k->dice, 70) ? k->at.id : parameter(k, M), 3);
  Place place = any_place(k);
  emit(k, "store i1 false, ptr %s", visited);
  emit(k, "switch i32 %s, label %%%s [i32 0, label %%%s i32 1, label %%%s i32 2, label %%%s]",
       write_int(k, resize(k, selector, 32, SEXT)), labels[3], labels[0], labels[1], labels[2]);
  Context before = k->at;
  for (int i = 0; i < 3; i++) {
    begin_block(k, labels[i]);
    add_something(k, chance(&k->dice, 60) ? place : any_place(k));
    k->at = before;
    if (i == 2 && chance(&k->dice, 40)) {
      const char *enough = define(k, "load i1, ptr %s", visited);
      emit(k, "store i1 true, ptr %s", visited);
      emit(k, "br i1 %s, label %%%s, label %%%s", enough, labels[3], labels[1]);
    } else {
      emit(k, "br label %%%s", labels[chance(&k->dice, 50) ? i + 1 : 3]);
    }
  }
  begin_block(k, labels[3]);
}

// The shadow of a local array, on the stack or the heap, of which all, some or nothing is read.
void stack_shadow(Kernel *k) {
  enum { SIZE = 4 };
  bool on_heap = chance(&k->dice, 20);
  int bytes = SIZE * k->real->bits / 8;
  declare(k, "declare noalias ptr @malloc(i64)");
  declare(k, "declare void @free(ptr)");
  declare(k, "declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)");
  const char *memory = on_heap ? define(k, "call ptr @malloc(i64 %d)", bytes)
                               : stack_slot(k, text(k, "[%d x %s]", SIZE, k->real->type));
  Buffer shadow = {.pointer = text(k, "ptr %s", memory), .capacity = number(k, SIZE)};
  emit(k, "call void @llvm.memset.p0.i64(ptr %s, i8 0, i64 %d, i1 false)", memory, bytes);
  for (int step = 2 + roll(&k->dice, 5); step--;) {
    Int index = chance(&k->dice, 60) ? number(k, roll(&k->dice, SIZE))
                                     : with(k, AND, with(k, ADD, k->at.id, step), SIZE - 1);
    if (chance(&k->dice, step > 1 ? 80 : 35)) {
      add_something(k, place_in(shadow, index));
    } else {
      const char *sum = load(k, place_in(shadow, index));
      if (chance(&k->dice, 50)) store(k, place_in(shadow, index), "0.0");
      accumulate(k, any_place(k), sum);
    }
  }
  if (on_heap) emit(k, "call void @free(ptr %s)", memory);
}
