#include "algebra/condition.h"

const Needs *need(Algebra *algebra, Arena *arena, ConditionKind kind, const Poly *a, const Poly *b,
                  const Poly *c) {
  uint64_t hash = ((poly_hash(a) * 31 + poly_hash(b)) * 31 + poly_hash(c)) * 16 + 2 * (uint64_t)kind;
  Link **head = hash_chain(algebra->arena, &algebra->conditions, hash);
  Condition *found = (Condition *)*head;
  while (found &&
         !(found->kind == kind && poly_same(found->a, a) && poly_same(found->b, b) && poly_same(found->c, c)))
    found = (Condition *)found->link.next;
  if (!found) {
    Arena *keep = algebra->arena;
    found = NEW(keep, Condition);
    *found = (Condition){{*head}, kind, poly_copy(keep, a), poly_copy(keep, b), poly_copy(keep, c)};
    *head = &found->link;
  }
  return arena_copy(arena, &(Needs){.condition = found}, sizeof(Needs));
}

const Needs *needs_union(Arena *arena, const Needs *a, const Needs *b) {
  if (!a || !b || a == b) return a ? a : b;
  if (a->right == b || a->left == b) return a;
  return arena_copy(arena, &(Needs){.left = a, .right = b}, sizeof(Needs));
}

bool proof_add(Arena *arena, Proof *all, Proof next) {
  if (all->holds) *all = next.holds ? proved(needs_union(arena, all->needs, next.needs)) : next;
  return all->holds;
}

void needs_collect(Arena *arena, const Needs *needs, Map *seen, ConditionList *into) {
  LIST(const Needs *) work = {0};
  if (needs) PUSH(arena, work, needs);
  while (work.count) {
    const Needs *next = work.at[--work.count];
    if (next->condition) {
      if (map_mark(arena, seen, next->condition)) PUSH(arena, *into, next->condition);
    } else if (map_mark(arena, seen, next)) {
      PUSH(arena, work, next->right);
      PUSH(arena, work, next->left);
    }
  }
}

const Needs *needs_flatten(Arena *arena, const Needs *needs) {
  Arena scratch = {0};
  ConditionList all = {0};
  needs_collect(&scratch, needs, &(Map){0}, &all);
  const Needs *flat = NULL;
  EACH (condition, all)
    flat = needs_union(arena, flat, arena_copy(arena, &(Needs){.condition = *condition}, sizeof(Needs)));
  arena_release(&scratch);
  return flat;
}

// A small and a large value that the atom takes in ordinary launches.
static double typical(const Atom *atom, bool large) {
  static const double sizes[][2] = {{32, 1024}, {2, 32}, {2, 8}, {2, 1 << 16}, {2, 1 << 10}, {2, 1 << 8}};
  double value = large ? 1 << 24 : 2;
  if (atom->kind == ATOM_REGISTER && atom->index >= BLOCK_SIZE)
    value = sizes[atom->index - BLOCK_SIZE][large];
  if (value > (double)atom->range.max) return (double)atom->range.max;
  return value < (double)atom->range.min ? (double)atom->range.min : value;
}

bool is_plausible(const Poly *poly) {
  enum { MAX_ATOMS = 8 };
  const Atom *atoms[MAX_ATOMS];
  int count = 0;
  EACH_TERM (term, poly)
    EACH_FACTOR (atom, term) {
      int at = 0;
      while (at < count && atoms[at] != *atom) at++;
      if (at == MAX_ATOMS) return false;
      if (at == count) atoms[count++] = *atom;
    }
  for (unsigned large = 0; large < 1U << count; large++) {
    double sum = 0;
    EACH_TERM (term, poly) {
      double product = (double)term->coefficient;
      EACH_FACTOR (atom, term)
        for (int at = 0; at < count; at++)
          if (atoms[at] == *atom) product *= typical(*atom, large >> at & 1);
      sum += product;
    }
    if (sum >= 0) return true;
  }
  return false;
}
