// Loads, stores and atomics that are spelled as calls: one instruction of inline PTX, or an NVVM intrinsic.
#ifndef SHADOWOPT_TARGET_SPELLING_H
#define SHADOWOPT_TARGET_SPELLING_H

#include "ir/ir.h"

enum { MAX_SPELLED_VALUES = 8 };

typedef enum { SPELLS_LOAD, SPELLS_STORE, SPELLS_SUM, SPELLS_SWAP, SPELLS_OTHER_ATOMIC } Spelled;
typedef enum { BLOCK_WIDE, DEVICE_WIDE, SYSTEM_WIDE } Reach;

typedef struct {
  Spelled kind; // a sum is one of floats
  Type type;    // of what is in memory: a scalar or a vector
  Value address;
  int space; // SPACE_GENERIC, SPACE_GLOBAL or SPACE_SHARED. An address that is an integer is not shared
  int64_t offset;
  // What it stores or adds, piece by piece; for a swap, what it expects and then what it stores.
  Value values[MAX_SPELLED_VALUES];
  int count;
  Reach reach;
  bool is_strong;    // atomic or volatile
  bool is_ordered;   // it acquires or releases
  bool is_invariant; // a load of what never changes
  bool has_hint;     // for the caches
  bool is_regular;   // it is a usual form, whose values and results, in order, have the bits of `type`
} Spelling;

bool read_spelling(Value inst, Spelling *spelling);
// The same, for one whose `address` is the very pointer to what it touches.
bool read_direct_spelling(Value inst, Spelling *spelling);

#endif
