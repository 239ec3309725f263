#include "memory/clamps.h"

#include "memory/overlap.h"
#include "memory/sharing.h"

static bool is_clamp(const Atom *atom, const void *unused) {
  (void)unused;
  return atom->kind == ATOM_MAXIMUM &&
         (poly_varies(atom->left) == FIXED) != (poly_varies(atom->right) == FIXED);
}

static const Atom *find_clamp(const Poly *poly) {
  if (!poly) return NULL;
  EACH_TERM (term, poly)
    EACH_FACTOR (atom, term)
      if (is_clamp(*atom, NULL)) return *atom;
  return NULL;
}

// The inner clamps come off first, so each room is right where those before it are not negative.
static const Poly *without_clamps(Facts *facts, const Poly *poly, Unclamped *result) {
  for (const Atom *clamp = find_clamp(poly); clamp; clamp = find_clamp(poly)) {
    bool is_left = poly_varies(clamp->left) != FIXED;
    const Poly *inner = without_clamps(facts, is_left ? clamp->left : clamp->right, result);
    PUSH(facts->arena, result->rooms, poly_sub(facts->arena, inner, is_left ? clamp->right : clamp->left));
    poly = poly_replace(facts->algebra, facts->arena, poly, clamp, inner);
  }
  return poly;
}

Unclamped unclamp(Facts *facts, const Access *access) {
  Unclamped result = {
      {.kind = access->kind, .inst = access->inst, .node = access->node, .base = access->base}};
  result.inner.address = access->address;
  result.inner.size = access->size;
  const Poly *inner = without_clamps(facts, access->address.poly, &result);
  EACH (room, result.rooms)
    if (!*room) inner = NULL;
  if (inner)
    result.inner.address.poly = inner;
  else
    result.rooms.count = 0;
  return result;
}

int count_clamped_neighbours(Facts *facts, const Access *update) {
  if (!find_clamp(update->address.poly) || (poly_sources(update->address.poly) & FROM_MEMORY)) return 0;
  Unclamped own = unclamp(facts, update);
  if (sharing_of(facts, &own.inner)->axes[THREAD_ID].variation != STRIDE &&
      !find_overlap(facts, &own.inner, &own.inner, SAME_GRID)->same_thread.holds)
    return 0;
  int count = 0;
  EACH (other, facts->accesses) {
    if ((*other)->kind != UPDATE || (*other)->base != update->base || !spend(facts, 20)) continue;
    const Poly *gap =
        poly_sub(facts->arena, unclamp(facts, *other).inner.address.poly, own.inner.address.poly);
    count += poly_varies(gap) == FIXED && gap->count;
  }
  return count;
}
