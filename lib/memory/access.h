// Every instruction that touches memory or orders it, with its address as a polynomial.
#ifndef SHADOWOPT_MEMORY_ACCESS_H
#define SHADOWOPT_MEMORY_ACCESS_H

#include "index/object.h"

typedef enum {
  LOAD,
  STORE,
  UPDATE,       // an accumulation: a relaxed atomic whose result nobody uses
  BULK_READ,    // memcpy's source, printf
  BULK_WRITE,   // memset, memcpy's target, free
  OTHER_ATOMIC, // relaxed, with an unused result, but no accumulation
  // Nothing moves across the kinds from here on.
  SYNCHRONISING, // any other atomic or volatile access
  FENCE,
  BARRIER,
  OPAQUE // may do anything
} AccessKind;

// How an accumulation combines the old value with its operand v. Each maximum has its minimum right after it.
// From GREATER on they select by a comparison, and differ on NaN and on zeros of opposite sign.
typedef enum {
  SUM,
  MAXNUM,
  MINNUM,
  GREATER, // v > old ? v : old. These four are never given a v that is NaN
  LESS,
  AT_LEAST, // v >= old ? v : old
  AT_MOST,
  GREATER_OR_NAN, // these four also replace an old NaN, and pass over a v that is NaN
  LESS_OR_NAN,
  AT_LEAST_OR_NAN,
  AT_MOST_OR_NAN
} Operation;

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
  uint64_t phases;
  const Poly *twins[SHARING_KINDS]; // the address as a second thread sees it, once that is asked for
  Lazy exact, footprint, privacy;
};

void find_accesses(Facts *facts);
static inline Access *access_of(Facts *facts, Value inst) { return facts_of(facts, inst)->access; }
static inline bool only_reads(const Access *access) {
  return access->kind == LOAD || access->kind == BULK_READ;
}
static inline bool orders_memory(const Access *access) { return access->kind >= SYNCHRONISING; }
static inline bool is_sum(const Access *access) { return access->kind == UPDATE && access->operation == SUM; }
// What a store writes or an update adds.
static inline Value value_of(const Access *access) { return operand(access->inst, access->kind == UPDATE); }
bool is_float_atomic(Value inst);
Operation operation_of(Value update);
// Same address and type, if both run with the same values of their atoms.
bool same_slot(const Access *a, const Access *b);
// For a store of a load of the same slot plus or minus something, that load; NULL for any other access.
Access *plain_update_of(Facts *facts, const Access *store);
// The bytes from one lane's address to the next lane's; NULL if the address is not linear in threadIdx.x.
const Poly *lane_stride(Facts *facts, const Access *access);
// A guess: the address divides the thread's number, so neighbouring lanes share it.
bool comes_in_runs(const Poly *address);
// A guess: all lanes of a warp are likely to have one address.
static inline bool lanes_share(const Access *access) {
  return !(poly_sources(access->address.poly) & FROM_LANE);
}

#endif
