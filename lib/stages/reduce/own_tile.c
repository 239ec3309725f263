// A shadow tile in which each thread touches only its own slots passes nothing between threads. The slots
// become registers, and the tile and its zeroing go.
//
//   if (thread == 0) memset(tile, 0, n);  barrier;  add(&tile[t], a);  barrier;  add(&d[i], tile[t])
//   =>  barrier;  barrier;  add(&d[i], a)
//
// The tile's address does not escape, so its users are all that touch it. All but the zeroing have one of a
// few addresses. Each stays the same throughout a thread, and meets no other, nor itself in another thread.
#include "stage/stage.h"

#include "memory/family.h"
#include "memory/overlap.h"
#include "stage/carry.h"
#include "stages/reduce/tile.h"
#include "target/costs.h"

typedef struct {
  AccessList zeroings;
  FamilyList slots; // the accesses to each
} OwnTilePlan;

static bool is_whole_zeroing(Facts *facts, const Access *access, Value tile) {
  return is_zeroing_for_block(facts, access) &&
         (uint64_t)access->size == LLVMABISizeOfType(facts->layout, LLVMGlobalGetValueType(tile));
}

static bool may_change(const Atom *atom, const void *unused) {
  (void)unused;
  return atom->varies != FIXED && atom->kind != ATOM_REGISTER && atom->kind != ATOM_QUOTIENT &&
         atom->kind != ATOM_REMAINDER;
}

static bool add_to_slot(Facts *facts, OwnTilePlan *plan, Access *access) {
  int slot = 0;
  while (slot < plan->slots.count && !same_slot(plan->slots.at[slot].at[0], access)) slot++;
  if (slot == MAX_OWN_SLOTS) return false;
  if (slot == plan->slots.count) PUSH(facts->arena, plan->slots, (AccessList){0});
  PUSH(facts->arena, plan->slots.at[slot], access);
  return true;
}

static Proof sort_users(Facts *facts, Value tile, OwnTilePlan *plan) {
  ValueList users = {0};
  if (is_dynamic_shared(tile) || !find_object_users(facts, tile, &users) || !spend(facts, users.count))
    return unproved(NULL);
  Proof proof = proved(NULL);
  bool has_sum = false;
  EACH (user, users) {
    Access *access = access_of(facts, *user);
    if (!access || !access->base || access->base->value != tile) return unproved(NULL);
    if (is_whole_zeroing(facts, access, tile)) {
      PUSH(facts->arena, plan->zeroings, access);
      continue;
    }
    if (!(is_load_or_store(access) || is_sum(access)) || !float_width(access->type) ||
        poly_any(access->address.poly, may_change, NULL) || !add_to_slot(facts, plan, access))
      return unproved(NULL);
    has_sum |= is_sum(access);
    proof_add(facts->arena, &proof, proved(access->address.needs));
  }
  return has_sum ? proof : unproved(NULL);
}

// An overlap's proof may use the branches before its accesses, so each pair of blocks needs its own.
static Proof are_own_slots(Facts *facts, const FamilyList *slots) {
  AccessList samples = {0};
  EACH (slot, *slots) {
    Map seen = {0};
    EACH (access, *slot)
      if (map_mark(facts->arena, &seen, (*access)->node)) PUSH(facts->arena, samples, *access);
  }
  Proof proof = proved(NULL);
  for (int i = 0; i < samples.count; i++)
    for (int k = i; k < samples.count && proof.holds; k++) {
      const Overlap *overlap = find_overlap(facts, samples.at[i], samples.at[k], SAME_BLOCK);
      proof_add(facts->arena, &proof,
                same_slot(samples.at[i], samples.at[k]) ? overlap->same_thread : overlap->never);
    }
  return proof;
}

static void plan_own_tiles(Planner *planner) {
  Facts *facts = planner->facts;
  if (!facts->barriers_are_uniform) return;
  EACH (tile, facts->kernel->tiles) {
    OwnTilePlan plan = {0};
    Proof proof = sort_users(facts, *tile, &plan);
    if (proof.holds) proof_add(planner->arena, &proof, are_own_slots(facts, &plan.slots));
    if (!can_rely_on(planner, proof)) continue;
    Decision *decision = decide(planner, proof, NULL, arena_copy(planner->arena, &plan, sizeof plan),
                                "kept in a register, as each thread touches only its own slots of the tile");
    EACH (slot, plan.slots)
      EACH (access, *slot)
        if (is_sum(*access)) PUSH(planner->arena, decision->subjects, (*access)->inst);
  }
}

// ---- The rewrite ----

static void keep_in_register(Editor *editor, const AccessList *accesses, const AccessList *zeroings) {
  Builder *b = editor->b;
  Value zero = LLVMConstNull(accesses->at[0]->type), slot = new_saved_value(b, zero);
  EACH (zeroing, *zeroings) {
    build_before(b, zeroing_place(*zeroing));
    build_set(b, slot, zero);
  }
  EACH (each, *accesses) {
    const Access *access = *each;
    build_before(b, access->inst);
    if (access->kind == STORE) build_set(b, slot, value_of(access));
    if (access->kind == UPDATE)
      build_set(b, slot, build_combine(b, SUM, build_get(b, slot), value_of(access)));
    replace_later(editor, access->inst, access->kind == LOAD ? build_get(b, slot) : NULL);
  }
}

static void apply_own_tile(Editor *editor, void *details) {
  const OwnTilePlan *plan = details;
  EACH (slot, plan->slots) keep_in_register(editor, slot, &plan->zeroings);
  EACH (zeroing, plan->zeroings) replace_later(editor, (*zeroing)->inst, NULL);
}

const Stage own_tile_stage = {
    .name = "own-tile",
    .purpose = "keep a shared tile in registers if no thread touches another's slot",
    .plan = plan_own_tiles,
    .apply = apply_own_tile,
    .traits = REGROUPS | GROWS | FALLBACK,
    .tidy = USUAL_TIDY,
};
