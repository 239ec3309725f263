#include "algebra/condition.h"

const Condition *condition_of(Algebra *algebra, Condition wanted) {
  uint64_t hash = ((poly_hash(wanted.a) * 31 + poly_hash(wanted.b)) * 31 + poly_hash(wanted.c)) * 16 +
                  2 * (uint64_t)wanted.kind;
  Link **head = hash_chain(algebra->arena, &algebra->conditions, hash);
  for (const Condition *old = (Condition *)*head; old; old = (Condition *)old->link.next)
    if (old->kind == wanted.kind && old->only_if == wanted.only_if && poly_same(old->a, wanted.a) &&
        poly_same(old->b, wanted.b) && poly_same(old->c, wanted.c))
      return old;
  Arena *keep = algebra->arena;
  Condition *fresh = NEW(keep, Condition);
  *fresh = (Condition){{*head},
                       wanted.kind,
                       poly_copy(keep, wanted.a),
                       poly_copy(keep, wanted.b),
                       poly_copy(keep, wanted.c),
                       wanted.only_if};
  *head = &fresh->link;
  return fresh;
}

const Needs *need_condition(Algebra *algebra, Arena *arena, Condition wanted) {
  return arena_copy(arena, &(Needs){.condition = condition_of(algebra, wanted)}, sizeof(Needs));
}

const Needs *need(Algebra *algebra, Arena *arena, ConditionKind kind, const Poly *a, const Poly *b,
                  const Poly *c) {
  return need_condition(algebra, arena, (Condition){.kind = kind, .a = a, .b = b, .c = c});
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
