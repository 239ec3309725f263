// Every instruction that touches memory or orders it, with its address as a polynomial.
#ifndef SHADOWOPT_MEMORY_ACCESS_H
#define SHADOWOPT_MEMORY_ACCESS_H

#include "index/object.h"
#include "memory/operation.h"

typedef enum {
  LOAD,
  STORE,
  UPDATE,        // an accumulation: a relaxed atomic whose result nobody uses
  BULK_READ,     // memcpy's source, printf, a load in inline PTX
  BULK_WRITE,    // memset, memcpy's target, free, a store in inline PTX
  OTHER_ATOMIC,  // relaxed, with an unused result, but no accumulation
  SYNCHRONISING, // any other atomic or volatile access
  FENCE,
  BARRIER,
  OPAQUE // may do anything
} AccessKind;

typedef struct {
  bool is_known;
  Proof proof;
} Lazy;

struct Access {
  AccessKind kind;
  Operation operation;
  Value inst;
  Node *node;
  int index;     // in its node's list
  Value pointer; // NULL where there is none
  Type type;     // NULL for bulk operations
  int size;      // in bytes; 0 if it is not constant
  Space space;
  Index address;
  const Atom *base;
  uint64_t phases, courses;
  const Poly *twins[PAIRINGS];   // the address as a second thread sees it, once that is asked for
  const struct Sharing *sharing; // once that is asked for
  Lazy exact, footprint, privacy, written;
};

void find_accesses(Facts *facts);
static inline Access *access_of(Facts *facts, Value inst) { return facts_of(facts, inst)->access; }
static inline bool only_reads(const Access *access) {
  return access->kind == LOAD || access->kind == BULK_READ;
}
static inline bool is_load_or_store(const Access *access) {
  return access->kind == LOAD || access->kind == STORE;
}
static inline bool is_simple_access(const Access *access) {
  return is_load_or_store(access) || access->kind == UPDATE;
}
// It is neither atomic nor volatile.
static inline bool is_plain_access(const Access *access) {
  return is_load_or_store(access) || access->kind == BULK_READ || access->kind == BULK_WRITE;
}
// It involves other threads, or may do.
static inline bool is_fence_or_more(const Access *access) {
  return access->kind == FENCE || access->kind == BARRIER || access->kind == OPAQUE;
}
// Nothing moves across it.
static inline bool orders_memory(const Access *access) {
  return access->kind == SYNCHRONISING || is_fence_or_more(access);
}
static inline bool is_sum(const Access *access) { return access->kind == UPDATE && access->operation == SUM; }
// What a store writes or an update adds.
static inline Value value_of(const Access *access) { return operand(access->inst, access->kind == UPDATE); }
// One float, or several that one instruction adds.
bool is_of_floats(const Access *access);
bool is_float_atomic(Value inst);
Operation operation_of(Value update);
// Same address and type, if both run with the same values of their atoms.
bool same_slot(const Access *a, const Access *b);
// For a store of a load of the same slot plus or minus something, that load; NULL for any other access.
Access *plain_update_of(Facts *facts, const Access *store);

#endif
