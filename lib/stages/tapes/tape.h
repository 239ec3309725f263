// Tapes: the memory that Enzyme takes from device malloc to carry values from a loop to its reverse.
#ifndef SHADOWOPT_STAGES_TAPES_TAPE_H
#define SHADOWOPT_STAGES_TAPES_TAPE_H

#include "memory/access.h"

// What device malloc promises.
enum { HEAP_ALIGNMENT = 16 };

// A family of mallocs, joined by phis, selects and copies of one's start to another's. Unless they escape, no
// pointer belongs to two tapes. Enzyme's metadata plays no part, so any allocation counts.
typedef struct {
  ValueList allocations; // in program order
  ValueList pointers;    // the allocations, and all that is derived from them
  ValueList users;       // what uses a pointer other than to derive one
  Map members;           // the set of `pointers`
  bool escapes;          // or a pointer may be one from elsewhere; the lists are then incomplete
  bool may_be_on_stack;  // `pointers` includes a stack buffer
  bool is_held;          // on another tape, as an inner loop's is; `pointers` includes the loads from that
} Tape;
typedef LIST(Tape *) TapeList;

TapeList find_tapes(Facts *facts);
static inline bool is_in_tape(const Tape *tape, Value pointer) {
  return pointer && map_get(&tape->members, pointer);
}
// It is in code that hardly ever runs, and so is worth no stack.
static inline bool is_rare(const Tape *tape) { return get_metadata(tape->allocations.at[0], RARE); }
static inline bool is_free_call(Value inst) { return calls(inst, "free"); }
static inline bool is_zero_fill(Value inst) {
  return (LLVMIsAMemSetInst(inst) && LLVMIsNull(operand(inst, 1))) ||
         (is_op(inst, LLVMStore) && LLVMIsNull(operand(inst, 0)));
}
// They sleep, which came with PTX 6.3.
static inline bool has_slabs(const Facts *facts) {
  return facts->kernel->target.sm >= 70 && facts->kernel->target.ptx >= 63;
}
bool is_null_test(Value inst);
// The memcpy that fills a new allocation from an older one, later in the same block; or NULL.
Value growth_copy(const Tape *tape, Value allocation);
// Whether the pointer is written as the copy's target plus its length.
bool is_end_of_copy(Value pointer, Value copy);
// Whether the pointer is the start of an allocation, or null; or, if that is allowed, undefined.
bool is_tape_start(Facts *facts, Value pointer, bool may_be_undefined);
// A free and a test for null are no use of the contents.
typedef enum { ANY_USE, USE_OF_CONTENTS } Use;
// Whether some path from just after `inst` uses the value that `pointer` has there.
bool is_live_after(Facts *facts, Value pointer, Value inst, Use kind);
// Whether the tape is made anew on each trip of the loop, so that its trip is the same for a store and a
// load. `loop` may be NULL, for the whole kernel.
bool lives_within_trip(Facts *facts, const Tape *tape, const Loop *loop);
// Whether the access is to an allocation of its own block.
bool is_in_own_allocation_block(const Access *access);

// The bytes from the start of the access's allocation; NULL if it is not known to be that far from one.
Index tape_offset(Facts *facts, Access *access);
// That one of `stores` has written what each of `loads` reads, and that no other write has come since. The
// tape's other writes must be in the block of the allocation that they write.
Proof tape_is_written(Facts *facts, const Tape *tape, const AccessList *stores, const AccessList *loads);
// A lower bound on the length of a growth copy, where the tape doubles as Enzyme's do.
Index doubling_copy_bound(Facts *facts, Value copy);
// Whether an allocation in a loop is such a doubling, by at least `bytes` for each trip of that loop.
bool grows_with_every_trip(Facts *facts, Value allocation, int bytes);

#endif
