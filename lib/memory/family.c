#include "memory/family.h"

#include "memory/motion.h"
#include "memory/sharing.h"
#include "target/costs.h"

#include <stdlib.h>

typedef struct {
  Link link;
  const Poly *anchor;
  int index;
} Entry;

static int by_offset(const void *left, const void *right) {
  const Access *a = *(Access *const *)left, *b = *(Access *const *)right;
  if (offset_in_family(a) == offset_in_family(b)) return a->index - b->index;
  return offset_in_family(a) < offset_in_family(b) ? -1 : 1;
}

static bool are_alike(const Access *a, const Access *b, bool may_mix) {
  return (may_mix || a->type == b->type) && a->operation == b->operation &&
         LLVMTypeOf(a->pointer) == LLVMTypeOf(b->pointer) &&
         (a->kind != UPDATE || bridge_same_operation(a->inst, b->inst));
}

static FamilyList group(Facts *facts, const Node *node, AccessKind kind, bool may_mix) {
  Arena *arena = facts->arena;
  FamilyList families = {0};
  Map table = {0};
  EACH (each, node_facts(facts, node)->accesses) {
    Access *access = *each;
    if (access->kind != kind || !access->size || llabs(offset_in_family(access)) > INT32_MAX / 2) continue;
    const Poly *anchor = poly_without_constant(arena, access->address.poly);
    Link **head = hash_chain(arena, &table, poly_hash(anchor));
    Entry *entry = families.count ? (Entry *)*head : NULL;
    while (entry && !(poly_equal(entry->anchor, anchor) &&
                      are_alike(families.at[entry->index].at[0], access, may_mix)))
      entry = (Entry *)entry->link.next;
    if (!entry) {
      entry = arena_copy(arena, &(Entry){{*head}, anchor, families.count}, sizeof(Entry));
      *head = &entry->link;
      PUSH(arena, families, (AccessList){0});
    }
    PUSH(arena, families.at[entry->index], access);
  }
  EACH (family, families) qsort((void *)family->at, (size_t)family->count, sizeof(Access *), by_offset);
  return families;
}

FamilyList find_families(Facts *facts, const Node *node, AccessKind kind) {
  return group(facts, node, kind, false);
}
FamilyList find_mixed_families(Facts *facts, const Node *node, AccessKind kind) {
  return group(facts, node, kind, true);
}

int run_length(const AccessList *family, int first) {
  int end = first + 1;
  while (end < family->count &&
         offset_in_family(family->at[end]) == offset_in_family(family->at[end - 1]) + family->at[end]->size)
    end++;
  return end - first;
}

static Access *earliest(Access *const *members, int count) {
  Access *best = members[0];
  for (int i = 1; i < count; i++)
    if (members[i]->index < best->index) best = members[i];
  return best;
}

Access *last_to_run(Access *const *members, int count) {
  Access *best = members[0];
  for (int i = 1; i < count; i++)
    if (members[i]->index > best->index) best = members[i];
  return best;
}

const Needs *address_needs(Arena *arena, Access *const *members, int count) {
  const Needs *needs = NULL;
  for (int i = 0; i < count; i++) needs = needs_union(arena, needs, members[i]->address.needs);
  return needs;
}

static Proof can_meet(Facts *facts, Access **members, int count, const Access *place) {
  Proof proof = proved(address_needs(facts->arena, members, count));
  for (int i = 0; i < count && proof.holds; i++) {
    AccessList between = {0};
    if (members[i] == place) continue;
    bool is_after = members[i]->index > place->index;
    if (!find_between(facts, (is_after ? place : members[i])->inst, (is_after ? members[i] : place)->inst,
                      &between))
      return unproved(NULL);
    proof_add(facts->arena, &proof, commutes_with_all(facts, members[i], &between, false));
  }
  return proof;
}

bool gather_run(Facts *facts, Access **members, int count, Proof *proof, Run *run) {
  const Access *place = members[0]->kind == LOAD ? earliest(members, count) : last_to_run(members, count);
  if (!proof->holds || !proof_add(facts->arena, proof, can_meet(facts, members, count, place))) return false;
  *run = (Run){.place = place->inst,
               .place_offset = (int)(offset_in_family(place) - offset_in_family(members[0]))};
  for (int i = 0; i < count; i++) PUSH(facts->arena, run->members, members[i]->inst);
  return true;
}

int64_t grain_of(Facts *facts, const Access *access) {
  int64_t content =
      poly_content(poly_sub(facts->arena, access->address.poly, poly_atom(facts->arena, access->base)));
  return content ? content & -content : VECTOR_BYTES;
}

bool may_test_alignment(const Facts *facts) {
  EACH (access, facts->accesses)
    if ((*access)->kind == UPDATE && lanes_share(*access)) return false;
  return true;
}

Proof is_aligned_by_test(Facts *facts, const Access *access, int width) {
  if (access->space != IN_GLOBAL || access->base->varies != FIXED || grain_of(facts, access) < width ||
      offset_in_family(access) % width || lanes_share(access))
    return unproved(NULL);
  return proved(need(facts->algebra, facts->arena, IF_ALIGNED, poly_atom(facts->arena, access->base),
                     poly_constant(facts->arena, width), NULL));
}
