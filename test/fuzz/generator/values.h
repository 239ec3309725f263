// Reals: loads, stores, random addends and the forms in which an accumulation is written.
#ifndef SHADOWOPT_FUZZ_VALUES_H
#define SHADOWOPT_FUZZ_VALUES_H

#include "indices.h"

static inline Place place_in(Buffer buffer, Int index) { return (Place){buffer, index, 1, 0, 1}; }
static inline Place element(Array array, Int index) { return place_in((Buffer){.array = array}, index); }
static inline Place field_of(Place place, int record, int field) {
  return (Place){place.buffer, place.index, record, field, place.width};
}
static inline Array any_target(Kernel *k) { return chance(&k->dice, 70) ? D_X : D_W; }
static inline Place any_place(Kernel *k) {
  Array target = any_target(k);
  return element(target, any_index(k));
}

// "fadd", "fsub", "fmul" or "fdiv", usually with Enzyme's `fast`.
const char *arithmetic(Kernel *k, const char *op, const char *a, const char *b);
const char *load(Kernel *k, Place place);
// `value` is a real, or for a place wider than one element a vector of them.
void store(Kernel *k, Place place, const char *value);
// A real in a stack slot.
const char *new_variable(Kernel *k, const char *initial);
const char *get(Kernel *k, const char *variable);
void set(Kernel *k, const char *variable, const char *value);
const char *vector_of_addends(Kernel *k, int width);

// Reads a seed and, if the kernel writes plainly, zeroes it.
const char *take_seed(Kernel *k, Place place);
// The seed of the thread's element, taken once in a scope.
const char *current_seed(Kernel *k);
// A small whole number that usually differs between threads and between trips.
const char *addend(Kernel *k);

typedef struct {
  Effect operation;  // ADDS, RAISES or LOWERS
  bool is_exclusive; // no other thread may touch the place, since the order would show
  bool is_volatile;
  bool may_be_nan; // so an extremum must be maxnum or minnum, which ignore it in any order
} Update;

// Each returns the value that was there before.
const char *atomic_update(Kernel *k, Place place, Update update, const char *value);
// The place is one element, or two that take `low` and `high`. Returns the old value of the first.
const char *swap_loop(Kernel *k, Place place, Update update, const char *low, const char *high);
// A sum in inline PTX. A vector of it has no doubles, and at most 16 bytes.
void spelled_sum(Kernel *k, Place place, const char *value);
static inline void add_atomically(Kernel *k, Place place, const char *value) {
  atomic_update(k, place, (Update){.operation = ADDS}, value);
}
// An addition in any form, whose old value is not used.
void accumulate(Kernel *k, Place place, const char *value);
// An atomic addition at an address, written with its type, that the model already knows.
void add_at(Kernel *k, const char *address, const char *value);

// A pointer, written with its type, in the generic address space.
const char *generic(Kernel *k, const char *pointer);

// In an audited kernel, counts the real `value` towards the slot at `address`.
void audit(Kernel *k, const char *address, const char *value);

#endif
