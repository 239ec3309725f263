// Groups the accesses of one block whose addresses differ by constants.
#ifndef SHADOWOPT_PLAN_FAMILY_H
#define SHADOWOPT_PLAN_FAMILY_H

#include "analysis/access.h"

// Members have one type, and if atomic one operation, ordering and scope. They are sorted by address.
typedef LIST(AccessList) FamilyList;
FamilyList find_families(Facts *facts, const Node *node, AccessKind kind);

static inline int64_t offset_in_family(const Access *access) {
  return poly_constant_term(access->address.poly);
}
// How many members from `first` on follow each other without a gap.
int run_length(const AccessList *family, int first);
// The member that comes first, or last, in the block.
Access *earliest(Access *const *members, int count);
Access *last_to_run(Access *const *members, int count);
// That the addresses of all are what their polynomials say.
const Needs *address_needs(Arena *arena, Access *const *members, int count);

#endif
