// Groups the accesses of one block whose addresses differ by constants.
#ifndef SHADOWOPT_MEMORY_FAMILY_H
#define SHADOWOPT_MEMORY_FAMILY_H

#include "memory/access.h"

// Members have one type, and if atomic one operation, ordering and scope. They are sorted by address.
typedef LIST(AccessList) FamilyList;
FamilyList find_families(Facts *facts, const Node *node, AccessKind kind);
// The same with members of any types, for loads and stores.
FamilyList find_mixed_families(Facts *facts, const Node *node, AccessKind kind);

static inline int64_t offset_in_family(const Access *access) {
  return poly_constant_term(access->address.poly);
}
// How many members from `first` on follow each other without a gap.
int run_length(const AccessList *family, int first);
Access *last_to_run(Access *const *members, int count);
// That the addresses of all are what their polynomials say.
const Needs *address_needs(Arena *arena, Access *const *members, int count);
// What every address of the access is a multiple of, were its base aligned and its constant offset zero.
int64_t grain_of(Facts *facts, const Access *access);
// A failed test of alignment would also cost a kernel its warp sums, which are worth far more than wide
// loads.
bool may_test_alignment(const Facts *facts);
// That its address is a multiple of `width`, by a test of its base.
Proof is_aligned_by_test(Facts *facts, const Access *access, int width);

// Adjacent accesses, by rising address, that can all be made at `place`, which is one of them.
typedef struct {
  ValueList members;
  Value place;
  int place_offset; // from the first member
} Run;
// Loads meet at the first to run and writes at the last, so each must commute with what it passes. Adds that
// to the proof, and returns whether it holds.
bool gather_run(Facts *facts, Access **members, int count, Proof *proof, Run *run);

#endif
