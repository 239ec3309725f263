// A forward loop and its reverse, with what the first saves for the second.
#include "statements.h"

typedef enum { NO_TAPE, FIXED, GROWING, ESCAPING } TapeKind;

typedef struct {
  TapeKind kind;
  const char *type;
  int bytes;
  const char *pointer; // a stack slot that holds it
  const char *mark;    // Enzyme's metadata, or NULL
  Place home;          // where an escaping tape's address is kept
} Tape;

static const char *allocate(Kernel *k, const Tape *tape, const char *bytes) {
  declare(k, "declare noalias ptr @malloc(i64)");
  const char *mark = tape->mark ? text(k, ", !enzyme_cache_alloc %s", tape->mark) : "";
  return define(k, "call noalias nonnull ptr @malloc(i64 %s)%s", bytes, mark);
}

static const char *tape_pointer(Kernel *k, const Tape *tape) {
  if (tape->kind == ESCAPING) return define(k, "load ptr, %s", write_address(k, tape->home, READS, 1));
  return define(k, "load ptr, ptr %s", tape->pointer);
}

// `entries` is an i64, and matters only to a tape that does not grow.
static Tape new_tape(Kernel *k, TapeKind kind, const char *type, int bytes, Int entries) {
  Tape tape = {.kind = kind, .type = type, .bytes = bytes, .home = element(TAPES, k->at.id)};
  if (kind == NO_TAPE) return tape;
  if (chance(&k->dice, 50) && kind == FIXED) {
    tape.mark = text(k, "!%d", 10 + k->name_count++);
    declare(k, "%s = !{%s0000}\n%s0000 = distinct !{}", tape.mark, tape.mark, tape.mark);
  }
  const char *memory = "null";
  if (kind != GROWING) memory = allocate(k, &tape, write_int(k, wrapping(k, MUL, entries, number(k, bytes))));
  tape.pointer = stack_slot(k, "ptr");
  emit(k, "store ptr %s, ptr %s", memory, tape.pointer);
  if (kind == ESCAPING) emit(k, "store ptr %s, %s", memory, write_address(k, tape.home, WRITES, 1));
  return tape;
}

static Tape new_real_tape(Kernel *k, TapeKind kind, Int entries) {
  return new_tape(k, kind, k->real->type, k->real->bits / 8, entries);
}

// Enzyme's test: when trip + 1 is 1 or 2^n + 1, double the tape. Some versions leak the old one.
static void grow(Kernel *k, const Tape *tape, const char *trip) {
  declare(k, "declare i64 @llvm.ctpop.i64(i64)");
  declare(k, "declare i64 @llvm.ctlz.i64(i64, i1)");
  declare(k, "declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)");
  declare(k, "declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)");
  const char *size = define(k, "add nuw nsw i64 %s, 1", trip);
  const char *odd = define(k, "icmp ne i64 %s, 0", define(k, "and i64 %s, 1", size));
  const char *few = define(k, "icmp ult i64 %s, 3", define(k, "call i64 @llvm.ctpop.i64(i64 %s)", size));
  Branch full = begin_if_named(k, define(k, "and i1 %s, %s", odd, few));
  const char *zeros = define(k, "call i64 @llvm.ctlz.i64(i64 %s, i1 true)", size);
  const char *bytes = define(k, "shl i64 %d, %s", tape->bytes, define(k, "sub nuw nsw i64 64, %s", zeros));
  const char *half = define(k, "lshr i64 %s, 1", bytes), *is_first = define(k, "icmp eq i64 %s, 1", size);
  const char *kept = define(k, "select i1 %s, i64 0, i64 %s", is_first, half);
  const char *old = tape_pointer(k, tape), *memory = allocate(k, tape, bytes);
  const char *rest = define(k, "getelementptr inbounds i8, ptr %s, i64 %s", memory, kept);
  emit(k, "call void @llvm.memset.p0.i64(ptr %s, i8 0, i64 %s, i1 false)", rest,
       define(k, "sub i64 %s, %s", bytes, kept));
  emit(k, "call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr %s, i64 %s, i1 false)", memory, old, kept);
  if (chance(&k->dice, 50)) {
    declare(k, "declare void @free(ptr)");
    Branch has_old = begin_if_named(k, define(k, "xor i1 %s, true", is_first));
    emit(k, "call void @free(ptr %s)", old);
    end_if(k, has_old);
  }
  emit(k, "store ptr %s, ptr %s", memory, tape->pointer);
  end_if(k, full);
}

static const char *entry(Kernel *k, const Tape *tape, const char *position) {
  return define(k, "getelementptr inbounds %s, ptr %s, i64 %s", tape->type, tape_pointer(k, tape), position);
}

static void save(Kernel *k, const Tape *tape, const char *position, const char *value) {
  if (tape->kind != NO_TAPE) emit(k, "store %s %s, ptr %s", tape->type, value, entry(k, tape, position));
}

static const char *restore(Kernel *k, const Tape *tape, const char *position) {
  return define(k, "load %s, ptr %s", tape->type, entry(k, tape, position));
}

static void release(Kernel *k, const Tape *tape) {
  if (tape->kind == NO_TAPE) return;
  declare(k, "declare void @free(ptr)");
  const char *mark = tape->mark ? text(k, ", !enzyme_cache_free %s", tape->mark) : "";
  emit(k, "call void @free(ptr %s)%s", tape_pointer(k, tape), mark);
  // Addresses differ from run to run, so none may be left in a buffer.
  if (tape->kind == ESCAPING) emit(k, "store ptr null, %s", write_address(k, tape->home, WRITES, 1));
}

typedef enum {
  AS_USUAL,
  SAVES_RUNNING_SUM,     // the taped value is carried from trip to trip
  SAVES_INDEX,           // a second tape holds the index
  CARRIES_ADJOINT,       // the reverse sweep carries a value
  USES_TOTAL,            // the reverse sweep needs the forward one's result
  READS_MIRRORED,        // trip t reads what trip last - t saved
  READS_PREVIOUS,        // trip t reads what trip t - 1 saved
  REVERSE_IS_SHORTER,    //
  SAVES_CONDITIONALLY,   //
  OVERWRITES_IN_FORWARD, // the source changes just after it is saved
  OVERWRITES_BETWEEN,    // one element of the source changes between the sweeps
  OVERWRITES_IN_REVERSE, // a trip changes the source of the trips to come
  READS_LAST_OUTPUT,     // the reverse sweep reads what every forward trip wrote
  REWRITES_TAPE          // an entry changes between the sweeps
} Twist;

typedef struct {
  Range range;
  bool recurs;        // both sweeps carry a value, whatever the twist
  bool over_elements; // a grid-stride loop, with an output and a seed on each trip
  Twist twist;
  Int index, condition;
  Tape values, indices;
  const char *sum, *last; // variables: the running sum, and the number of the last trip
} Sweeps;

static void use_counter(Kernel *k, const Sweeps *sweeps) {
  if (sweeps->over_elements) {
    k->at.id = sweeps->range.counter;
    k->at.seed = NULL;
  } else {
    k->at.counter = sweeps->range.counter;
    k->at.trips = sweeps->range.end;
  }
}

static void forward_sweep(Kernel *k, Sweeps *s) {
  Int own = k->at.id;
  Loop loop = begin_loop(k, s->range, COUNTED);
  use_counter(k, s);
  bool overwrites = s->twist >= OVERWRITES_IN_FORWARD && s->twist <= OVERWRITES_IN_REVERSE;
  s->index = overwrites || chance(&k->dice, 50) ? private_index(k) : any_index(k);
  s->condition = any_condition(k);
  emit(k, "store i64 %s, ptr %s", loop.trip, s->last);
  if (s->values.kind == GROWING) grow(k, &s->values, loop.trip);
  if (s->twist == SAVES_CONDITIONALLY) leave_unless(k, s->condition, loop.latch);
  const char *value = load(k, element(IN_X, s->index)), *before = get(k, s->sum);
  save(k, &s->values, loop.trip, s->twist == SAVES_RUNNING_SUM || s->recurs ? before : value);
  if (s->twist == SAVES_INDEX) save(k, &s->indices, loop.trip, write_int(k, widen(k, s->index, 64)));
  set(k, s->sum, arithmetic(k, "fadd", before, value));
  if (s->twist == OVERWRITES_IN_FORWARD)
    store(k, element(IN_X, s->index), arithmetic(k, "fsub", "1.0", value));
  if (s->twist == READS_LAST_OUTPUT)
    store(k, element(OUT_Y, own), value);
  else if (s->over_elements && k->writes_plainly)
    store(k, element(OUT_Y, k->at.id), arithmetic(k, "fmul", value, value));
  end_loop(k, loop);
}

// A loop of one trip gives the counter, and so the index, its first value.
static void overwrite_first_source(Kernel *k, const Sweeps *s) {
  Range first = s->range;
  first.end = with(k, ADD, first.start, 1);
  Import present = k->counters.at[first.counter->value];
  Loop once = begin_loop(k, first, ROTATED);
  store(k, element(IN_X, s->index), "3.0");
  end_loop(k, once);
  k->counters.at[first.counter->value] = present;
}

static void between_sweeps(Kernel *k, const Sweeps *s) {
  if (k->writes_plainly && !s->over_elements && s->twist != READS_LAST_OUTPUT)
    store(k, element(OUT_Y, k->at.id), get(k, s->sum));
  if (s->twist == REWRITES_TAPE) save(k, &s->values, "0", "3.0");
  if (s->twist == OVERWRITES_BETWEEN) overwrite_first_source(k, s);
  if (!s->over_elements) current_seed(k);
}

static void reverse_sweep(Kernel *k, const Sweeps *s) {
  Int own = k->at.id;
  Range range = s->range;
  const char *last = define(k, "load i64, ptr %s", s->last), *adjoint = new_variable(k, "1.0");
  if (s->twist == REVERSE_IS_SHORTER) range.end = with(k, SUB, range.end, 1);
  bool counts_again = s->twist == REVERSE_IS_SHORTER || (s->values.kind != GROWING && chance(&k->dice, 70));
  Loop loop = counts_again ? begin_loop(k, range, REVERSED) : begin_reverse_from(k, range, last);
  use_counter(k, s);
  if (s->twist == SAVES_CONDITIONALLY) leave_unless(k, s->condition, loop.latch);
  const char *position = loop.trip;
  if (s->twist == READS_MIRRORED) position = define(k, "sub i64 %s, %s", last, position);
  if (s->twist == READS_PREVIOUS)
    position = define(k, "sub i64 %s, %s", position,
                      define(k, "zext i1 %s to i64", define(k, "icmp ne i64 %s, 0", position)));
  const char *value =
      s->values.kind == NO_TAPE ? load(k, element(IN_X, s->index)) : restore(k, &s->values, position);
  if (s->twist == USES_TOTAL) value = arithmetic(k, "fadd", value, get(k, s->sum));
  if (s->twist == READS_LAST_OUTPUT) value = arithmetic(k, "fadd", value, load(k, element(OUT_Y, own)));
  if (s->twist == CARRIES_ADJOINT || s->recurs) {
    value = arithmetic(k, "fsub", value, get(k, adjoint));
    set(k, adjoint, value);
  }
  value = arithmetic(k, "fmul", value, current_seed(k));
  if (s->twist == SAVES_INDEX) {
    write_address(k, element(D_X, s->index), ADDS, 1);
    const char *base = array_pointer(k, D_X), *index = restore(k, &s->indices, loop.trip);
    const char *slot = define(k, "getelementptr inbounds %s, %s, i64 %s", k->real->type, base, index);
    add_at(k, text(k, "%s %s", type_of(k, base), slot), value);
  } else {
    accumulate(k, element(D_X, s->index), value);
  }
  if (chance(&k->dice, 25)) accumulate(k, element(D_W, uniform_index(k)), value);
  if (s->twist == OVERWRITES_IN_REVERSE) overwrite_first_source(k, s);
  end_loop(k, loop);
}

void taped_loop(Kernel *k) {
  Sweeps s = {.over_elements = chance(&k->dice, 30) && !k->at.counter};
  s.range = s.over_elements ? grid_stride(k, chance(&k->dice, 85))
                            : new_range(k, number(k, 0), any_trips(k), number(k, 1));
  int twists = k->writes_plainly ? REWRITES_TAPE + 1 : OVERWRITES_IN_FORWARD;
  s.twist = chance(&k->dice, 35) ? AS_USUAL : (Twist)roll(&k->dice, twists);
  s.recurs = chance(&k->dice, 35);
  TapeKind kind = ONE_OF(&k->dice, TapeKind, NO_TAPE, NO_TAPE, FIXED, FIXED, FIXED, FIXED, GROWING, GROWING,
                         k->writes_plainly ? ESCAPING : FIXED);
  Branch runs = begin_if(k, less(k, s.range.start, s.range.end));
  Int entries = wrapping(k, ADD, last_trip(k, s.range), number(k, 1));
  s.values = new_real_tape(k, kind, entries);
  s.indices = new_tape(k, s.twist == SAVES_INDEX ? FIXED : NO_TAPE, "i64", 8, entries);
  s.sum = new_variable(k, "0.0");
  s.last = stack_slot(k, "i64");
  emit(k, "store i64 0, ptr %s", s.last);
  forward_sweep(k, &s);
  between_sweeps(k, &s);
  reverse_sweep(k, &s);
  release(k, &s.values);
  release(k, &s.indices);
  end_if(k, runs);
}

// The model sees the index as an expression, and the kernel loads its key only once.
static const char *slot_in_row(Kernel *k, Array array, Int modelled, const char *key, const char *trip) {
  write_address(k, element(array, modelled), array == IN_X ? READS : ADDS, 1);
  const char *base = array_pointer(k, array), *index = define(k, "add nsw i64 %s, %s", key, trip);
  return text(k, "%s %s", type_of(k, base),
              define(k, "getelementptr %s, %s, i64 %s", k->real->type, base, index));
}

// A recurrence along a row whose start is loaded, so that only its thread knows which bytes it reads.
void loaded_row(Kernel *k) {
  Int first = key_at(k, k->at.id), trips = with(k, ADD, with(k, AND, parameter(k, TRIPS), 63), 1);
  Range range = new_range(k, number(k, 0), trips, number(k, 1));
  Int index = plus(k, first, range.counter);
  const char *key = write_int(k, resize(k, first, 64, SEXT)), *state = new_variable(k, "1.0");
  bool recurs = chance(&k->dice, 70);
  Tape tape = new_real_tape(k, chance(&k->dice, 70) ? FIXED : GROWING, widen(k, trips, 64));
  Loop loop = begin_loop(k, range, COUNTED);
  if (tape.kind == GROWING) grow(k, &tape, loop.trip);
  const char *value = define(k, "load %s, %s", k->real->type, slot_in_row(k, IN_X, index, key, loop.trip));
  set(k, state, arithmetic(k, "fsub", value, get(k, state)));
  save(k, &tape, loop.trip, recurs ? get(k, state) : value);
  end_loop(k, loop);
  loop = begin_loop(k, range, REVERSED);
  value = arithmetic(k, "fadd", restore(k, &tape, loop.trip), get(k, state));
  add_at(k, slot_in_row(k, D_X, index, key, loop.trip), value);
  end_loop(k, loop);
  release(k, &tape);
}

// Tests `condition` or, if that is NULL, the sign of the input.
static Branch begin_trip_test(Kernel *k, Int condition, Place input) {
  if (condition) return begin_if(k, condition);
  return begin_if_named(k, define(k, "fcmp ogt %s %s, 0.0", k->real->type, load(k, input)));
}

// Both sweeps test the same condition on each trip, and the reverse one loads its input again.
void guarded_sweeps(Kernel *k) {
  Range range = new_range(k, number(k, 0), parameter(k, TRIPS), number(k, 1));
  Int index = chance(&k->dice, 50) ? cell(k, k->at.id, parameter(k, PITCH), range.counter)
                                   : cell(k, range.counter, parameter(k, ORIGIN), k->at.id);
  Int condition = chance(&k->dice, 20) ? binary(k, NE, k->at.id, range.counter) : NULL;
  const char *sum = new_variable(k, "0.0");
  Loop loop = begin_loop(k, range, COUNTED);
  Branch branch = begin_trip_test(k, condition, element(IN_X, index));
  const char *value = load(k, element(IN_W, index));
  set(k, sum, arithmetic(k, "fadd", get(k, sum), value));
  end_if(k, branch);
  end_loop(k, loop);
  add_atomically(k, element(OUT_Y, k->at.id), get(k, sum));

  const char *seed = current_seed(k);
  loop = begin_loop(k, range, REVERSED);
  branch = begin_trip_test(k, condition, element(IN_X, index));
  add_atomically(k, element(D_X, index), arithmetic(k, "fmul", seed, load(k, element(IN_W, index))));
  end_if(k, branch);
  end_loop(k, loop);
}

// Two loops, with one flat tape or with a tape of tapes.
void nested_tapes(Kernel *k) {
  Int outer_trips = with(k, ADD, with(k, AND, parameter(k, M), 3), 1);
  Range outer = new_range(k, number(k, 0), outer_trips, number(k, 1));
  bool ragged = chance(&k->dice, 50);
  Int inner_trips = with(k, ADD, ragged ? outer.counter : with(k, AND, parameter(k, TRIPS), 7), 1);
  Range inner = new_range(k, number(k, 0), inner_trips, number(k, 1));
  Int position = widen(k, ragged ? inner.counter : cell(k, outer.counter, inner_trips, inner.counter), 64);
  Int index = cell(k, cell(k, k->at.id, number(k, 4), outer.counter), number(k, 8), inner.counter);
  if (chance(&k->dice, 40)) index = plus(k, plus(k, k->at.id, outer.counter), inner.counter);
  Tape rows = new_tape(k, ragged ? FIXED : NO_TAPE, "ptr", 8, widen(k, outer_trips, 64)), values = {0};
  if (!ragged) values = new_real_tape(k, FIXED, widen(k, times(k, outer_trips, inner_trips), 64));

  Loop row = begin_loop(k, outer, COUNTED);
  if (ragged) {
    values = new_real_tape(k, FIXED, widen(k, inner_trips, 64));
    save(k, &rows, row.trip, tape_pointer(k, &values));
  }
  Loop column = begin_loop(k, inner, COUNTED);
  const char *value = load(k, element(IN_X, index));
  save(k, &values, write_int(k, position), value);
  end_loop(k, column);
  end_loop(k, row);

  const char *seed = current_seed(k);
  row = begin_loop(k, outer, REVERSED);
  if (ragged) emit(k, "store ptr %s, ptr %s", restore(k, &rows, row.trip), values.pointer);
  column = begin_loop(k, inner, REVERSED);
  accumulate(k, element(D_X, index),
             arithmetic(k, "fmul", seed, restore(k, &values, write_int(k, position))));
  end_loop(k, column);
  if (ragged) release(k, &values);
  end_loop(k, row);
  release(k, ragged ? &rows : &values);
}

// A loop saves several values of a row that it overwrites. The last follows from the others, but in the near
// misses it is saved on other trips, or one of those is changed afterwards, or its tape is longer.
void parallel_tapes(Kernel *k) {
  enum { FOLLOWS, SAVED_AT_TIMES, SOURCE_CHANGES, IS_LONGER, ENDS_LATER } twist = roll(&k->dice, 5);
  Int trips = with(k, ADD, any_trips(k), 1), entries = widen(k, trips, 64);
  Range range = new_range(k, number(k, 0), trips, number(k, 1));
  Int index = cell(k, range.counter, parameter(k, N), k->at.id), condition = any_condition(k);
  Tape states = new_real_tape(k, FIXED, entries), values = new_real_tape(k, FIXED, entries);
  Tape signs = new_tape(k, FIXED, "i8", 1, entries);
  Tape products = new_real_tape(k, FIXED, twist == IS_LONGER ? with(k, ADD, entries, 2) : entries);
  const char *state = new_variable(k, "1.0");

  Loop loop = begin_loop(k, range, COUNTED);
  const char *value = load(k, element(IN_X, index)), *before = get(k, state);
  save(k, &states, loop.trip, before);
  save(k, &values, loop.trip, value);
  save(k, &signs, loop.trip,
       define(k, "zext i1 %s to i8", define(k, "fcmp olt %s %s, 0.0", k->real->type, value)));
  set(k, state, arithmetic(k, "fsub", value, before));
  if (k->writes_plainly) store(k, element(IN_X, index), "1.0");
  if (twist == SAVED_AT_TIMES) {
    save(k, &products, loop.trip, "2.0");
    leave_unless(k, condition, loop.latch);
  }
  save(k, &products, loop.trip, arithmetic(k, "fmul", value, before));
  end_loop(k, loop);

  if (twist == SOURCE_CHANGES) save(k, &values, "0", "3.0");
  const char *seed = current_seed(k);
  loop = begin_loop(k, range, REVERSED);
  const char *is_negative = define(k, "icmp ne i8 %s, 0", restore(k, &signs, loop.trip));
  const char *first = restore(k, &states, loop.trip), *second = restore(k, &values, loop.trip);
  const char *chosen =
      define(k, "select i1 %s, %s %s, %s %s", is_negative, k->real->type, first, k->real->type, second);
  const char *sum = arithmetic(k, "fadd", chosen, restore(k, &products, loop.trip));
  accumulate(k, element(D_X, index), arithmetic(k, "fmul", seed, sum));
  end_loop(k, loop);
  release(k, &states);
  release(k, &values);
  release(k, &signs);
  if (twist == ENDS_LATER) accumulate(k, element(D_X, k->at.id), restore(k, &products, "0"));
  release(k, &products);
}

// Split mode: one callee makes and fills the tape, and another reads and frees it.
void tape_between_callees(Kernel *k) {
  Int trips = with(k, ADD, any_trips(k), 1);
  Range range = new_range(k, number(k, 0), trips, number(k, 1));
  Int index = cell(k, range.counter, parameter(k, N), k->at.id);
  const char *handover = stack_slot(k, "ptr");

  Context caller = begin_call(k);
  Tape tape = new_real_tape(k, FIXED, widen(k, trips, 64));
  emit(k, "store ptr %s, %s", tape_pointer(k, &tape), from_caller(k, caller.function, "ptr", handover));
  Loop loop = begin_loop(k, range, COUNTED);
  save(k, &tape, loop.trip, load(k, element(IN_X, index)));
  end_loop(k, loop);
  end_call(k, caller, "noinline");

  if (k->writes_plainly && chance(&k->dice, 30)) store(k, element(IN_X, k->at.id), "3.0");

  caller = begin_call(k);
  from_caller(k, caller.function, "ptr", handover);
  tape.pointer = handover;
  const char *seed = current_seed(k);
  loop = begin_loop(k, range, REVERSED);
  accumulate(k, element(D_X, index), arithmetic(k, "fmul", seed, restore(k, &tape, loop.trip)));
  end_loop(k, loop);
  release(k, &tape);
  end_call(k, caller, "noinline");
}

// Another thread reads the tape, so it must stay on the heap.
void tape_for_neighbour(Kernel *k) {
  Int thread = flat_id(k, TID), size = flat_size(k, NTID), first = times(k, flat_id(k, CTAID), size);
  Int id = k->at.id, own = plus(k, first, thread);
  k->at.id = own;
  Tape mine = new_real_tape(k, ESCAPING, resize(k, number(k, 2), 64, SEXT));
  k->at.id = id;
  save(k, &mine, "1", load(k, element(IN_W, own)));
  write_barrier(k);
  Int neighbour = plus(k, first, binary(k, SREM, with(k, ADD, thread, 1), size));
  const char *theirs = define(k, "load ptr, %s", write_address(k, element(TAPES, neighbour), READS, 1));
  const char *saved = define(k, "getelementptr inbounds %s, ptr %s, i64 1", mine.type, theirs);
  accumulate(k, element(D_X, own), define(k, "load %s, ptr %s", mine.type, saved));
  write_barrier(k);
  release(k, &mine);
}
