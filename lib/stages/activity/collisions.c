// Warns of plain updates that two threads make to one slot, which lose addends on a GPU.
//
// It looks for a witness among the first threads of a launch, on the first trip of every loop: two that reach
// an update once the sizes are large enough, in one barrier phase, with the same address. A kernel that may
// order its threads in any other way is left in peace.
#include "stage/stage.h"

#include "index/induction.h"
#include "index/known.h"

#include <llvm-c/DebugInfo.h>

// The first lanes of the first block, and then the first thread of the second.
enum { LANES = 8, WITNESSES = LANES + 1 };

typedef struct {
  Link link;
  const Poly *address;
  const Access *store;
  int witness;
} Visit;

// Returns false if the kernel gives no sign of being launched with such a thread.
static bool describe_witness(Facts *facts, int witness, Map *values) {
  int telling = witness == LANES ? BLOCK_ID : THREAD_ID, number = witness == LANES ? 1 : witness;
  const Atom *id = poly_as_atom(facts->algebra->registers[telling]);
  if (number && !(id && number <= id->range.max && (facts->used_registers >> telling & 1))) return false;
  for (int special = 0; special < BLOCK_SIZE; special++) {
    id = poly_as_atom(facts->algebra->registers[special]);
    if (id) map_put(facts->arena, values, id, poly_constant(facts->arena, special == telling ? number : 0));
  }
  EACH (loop, facts->cfg.loops)
    map_put(facts->arena, values, counter_of(facts, *loop), poly_constant(facts->arena, 0));
  return true;
}

// Whether test >= 0 once the parameters are large beside the launch's sizes. Such tests all hold together.
static bool holds_for_large_sizes(const Poly *test) {
  int64_t number = 0;
  if (!test || poly_varies(test) != FIXED) return false;
  if (poly_is_constant(test, &number)) return number >= 0;
  bool grows = false;
  EACH_TERM (term, test)
    EACH_FACTOR (atom, term) {
      if ((*atom)->kind == ATOM_REGISTER) continue;
      if (term->coefficient < 0 || ((*atom)->kind != ATOM_PARAMETER && (*atom)->kind != ATOM_MEMBER))
        return false;
      grows = true;
    }
  return grows;
}

static bool reaches(Facts *facts, const Map *values, const Node *node) {
  for (; node->dominator; node = node->dominator) {
    if (!spend(facts, 1)) return false;
    if (surely_reaches(node->dominator, node)) continue;
    const Known *tests = NULL;
    int back_edges = is_header(node) && node->loop->latch;
    if (node->predecessors.count != 1 + back_edges ||
        !edge_is_exactly(facts, node->dominator, node, &tests).holds)
      return false;
    for (; tests; tests = tests->next)
      if (!holds_for_large_sizes(poly_substitute(facts->algebra, facts->arena, tests->poly, values)))
        return false;
  }
  return true;
}

static const char *describe_visit(Arena *arena, const Visit *visit) {
  const char *thread =
      visit->witness == LANES ? "thread 0 of block 1" : arena_format(arena, "thread %d", visit->witness);
  unsigned length = 0, line = LLVMGetDebugLocLine(visit->store->inst);
  if (!line) return thread;
  const char *file = LLVMGetDebugLocFilename(visit->store->inst, &length);
  return arena_format(arena, "%s at %.*s:%u", thread, (int)length, length ? file : "", line);
}

static void warn(Planner *planner, const Visit *first, const Visit *second) {
  refuse(
      planner, second->store->inst, "collision",
      "plain updates collide, so addends are lost: %s and %s update the same slot; make the updates atomic%s",
      describe_visit(planner->arena, first), describe_visit(planner->arena, second),
      LLVMGetDebugLocLine(second->store->inst) ? "" : " (-gline-tables-only shows their lines)")
      ->is_warning = true;
}

static void visit_store(Planner *planner, Map *visits, Map *warned, Visit visit) {
  if (!visit.address || poly_varies(visit.address) != FIXED) return;
  Link **head = hash_chain(planner->arena, visits, poly_hash(visit.address));
  for (const Visit *old = (Visit *)*head; old && spend(planner->facts, 1); old = (Visit *)old->link.next) {
    bool are_unordered = visit.witness == LANES || old->store->phases == visit.store->phases;
    if (old->witness == visit.witness || !are_unordered || !poly_equal(old->address, visit.address)) continue;
    if (map_mark(planner->arena, warned, visit.store->base)) warn(planner, old, &visit);
    return;
  }
  visit.link.next = *head;
  *head = arena_copy(planner->arena, &visit, sizeof visit);
}

static void plan_collisions(Planner *planner) {
  Facts *facts = planner->facts;
  AccessList stores = {0};
  EACH (each, facts->accesses) {
    Access *access = *each;
    if (orders_memory(access) && (access->kind != BARRIER || !facts->barriers_are_uniform)) return;
    if ((access->space == IN_GLOBAL || access->space == IN_SHARED) && access->base &&
        plain_update_of(facts, access))
      PUSH(planner->arena, stores, access);
  }
  Map visits = {0}, warned = {0};
  for (int witness = 0; witness < WITNESSES && stores.count; witness++) {
    Map values = {0};
    if (!describe_witness(facts, witness, &values)) continue;
    EACH (store, stores) {
      if ((witness == LANES && (*store)->space == IN_SHARED) || !reaches(facts, &values, (*store)->node))
        continue;
      const Poly *address = poly_substitute(facts->algebra, facts->arena, (*store)->address.poly, &values);
      visit_store(planner, &visits, &warned, (Visit){.address = address, *store, witness});
    }
  }
}

const Stage collisions_stage = {
    .name = "collisions",
    .purpose = "warn of plain updates that collide",
    .plan = plan_collisions,
    .traits = WARNS,
};
