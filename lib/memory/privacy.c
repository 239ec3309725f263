// In a race-free kernel a plain access never runs beside another thread's accumulation on the same slot, so
// only atomic and volatile accesses can conflict with one. Enzyme's output does race within a warp, where it
// leans on lockstep, so plain accesses through the same base are checked as well.
#include "memory/privacy.h"

#include "index/index.h"
#include "index/prove.h"
#include "memory/motion.h"
#include "memory/ownership.h"
#include "memory/summary.h"
#include "target/reduction.h"

bool is_concurrent(Facts *facts, const Access *access) {
  const Promises *promises = &facts->promises;
  if (access->space == IN_LOCAL || access->space == IN_SHARED) return false;
  if (promises->all_concurrent || is_system_wide(access->inst)) return true;
  return promises->concurrent.count &&
         (!is_one_input(access->base) || map_get(&promises->concurrent, access->base));
}

bool has_one_id(Facts *facts, const Access *access, int id) {
  const Poly *own = facts->algebra->registers[id];
  return prove_equal(facts, context_of_pair(facts, access->node, access->node, SAME_GRID), own,
                     poly_twin(facts->algebra, facts->arena, own, SAME_GRID))
      .holds;
}

// Most shared slots are plain to see, and failing to prove them private is what takes the longest.
static Proof may_tell_threads_apart(Facts *facts, const Access *access) {
  for (int id = THREAD_ID; id <= THREAD_ID + 1 && access->space != IN_LOCAL && !facts->promises.unique.count;
       id++)
    if ((facts->used_registers >> id & 1) &&
        !(poly_sources(access->address.poly) & (id == THREAD_ID ? FROM_LANE : FROM_ROW)) &&
        !has_one_id(facts, access, id))
      return unproved(
          arena_format(facts->arena, "threads that differ in %s may reach the same slot", register_name(id)));
  return proved(NULL);
}

static bool overwrites(Facts *facts, const Access *write, const Access *access) {
  int64_t gap = 0;
  return (write->kind == STORE || write->kind == BULK_WRITE) && write->base == access->base && access->size &&
         spend(facts, 1) &&
         poly_is_constant(poly_sub(facts->arena, access->address.poly, write->address.poly), &gap) &&
         gap >= 0 && gap <= write->size - access->size;
}

// Whether each run of the access has its own run of `write`, with nothing between them that orders memory.
static bool runs_beside(Facts *facts, const Access *write, const Access *access) {
  bool is_before =
      write->node == access->node ? write->index < access->index : dominates(write->node, access->node);
  if (write->node->loop != access->node->loop || (!is_before && !surely_follows(write->node, access->node)))
    return false;
  AccessList between = {0};
  if (write->inst != access->inst &&
      !find_between(facts, (is_before ? write : access)->inst, (is_before ? access : write)->inst, &between))
    return false;
  EACH (other, between)
    if (orders_memory(*other)) return false;
  return true;
}

// Any access of another thread to a slot that this one writes plainly is ordered before or after that write,
// or the input has a race. Only what orders memory can do that, so with none of it between the write and
// this access, the other one is also ordered before or after both.
static Proof is_also_written(Facts *facts, Access *access) {
  if (!access->base || facts->cfg.irreducible) return unproved(NULL);
  if (access->written.is_known) return access->written.proof;
  Proof proof = unproved(NULL);
  EACH (write, facts->accesses)
    if (!proof.holds && overwrites(facts, *write, access) && spend(facts, 4) &&
        runs_beside(facts, *write, access))
      proof = proved(needs_union(facts->arena, access->address.needs, (*write)->address.needs));
  access->written = (Lazy){true, proof};
  return proof;
}

// Lockstep keeps apart the steps of a regular pattern, as in a tree, where a thread updates a slot that
// another stores to. It cannot order whatever the data make meet, and between two threads that each store to
// the slots that they touch there is nothing to hand over.
static bool may_lean_on_lockstep(Facts *facts, const Access *a, Access *b) {
  if (poly_equal(a->address.poly, b->address.poly)) return false;
  if (a->space != IN_GLOBAL) return true;
  return !((poly_sources(a->address.poly) | poly_sources(b->address.poly)) & FROM_MEMORY) &&
         !is_also_written(facts, b).holds;
}

static Proof owns_as_written(Facts *facts, Access *access) {
  Proof proof = is_also_written(facts, access);
  EACH (other, facts->accesses)
    if (proof.holds && (*other)->base == access->base && may_lean_on_lockstep(facts, access, *other))
      proof_add(facts->arena, &proof, threads_apart(facts, access, *other));
  return proof;
}

Proof owns_within_base(Facts *facts, Access *access) {
  if (access->privacy.is_known) return access->privacy.proof;
  Proof proof = may_tell_threads_apart(facts, access);
  Proof at_once = proof.holds ? all_threads_apart(facts, access->base) : proof;
  if (at_once.holds) return at_once;
  Proof written = proof.holds ? owns_as_written(facts, access) : proof;
  if (written.holds) return (access->privacy = (Lazy){true, written}).proof;
  if (proof.holds) proof = threads_apart(facts, access, access);
  EACH (other, facts->accesses) {
    if (!proof.holds || access->space == IN_LOCAL) break;
    if (*other != access && (*other)->base == access->base)
      proof_add(facts->arena, &proof, threads_apart(facts, access, *other));
  }
  access->privacy = (Lazy){true, proof};
  return proof;
}

bool is_promised_private(const Access *access) {
  return access->space != IN_SHARED && get_metadata(access->inst, PROMISED_PRIVATE);
}

Proof is_private(Facts *facts, Access *access, const Access **rival) {
  *rival = NULL;
  if (access->space == IN_LOCAL) return proved(NULL);
  if (is_concurrent(facts, access)) return unproved("other launches may update the same shadow");
  if (facts->cfg.irreducible) return unproved("the kernel has a loop with several entries");
  bool is_vouched_for = is_promised_private(access);
  Proof proof = is_vouched_for ? proved(NULL) : owns_within_base(facts, access);
  Proof written = proof.holds ? is_also_written(facts, access) : proof;
  if (written.holds && proof_add(facts->arena, &proof, written)) return proof;
  EACH (other, facts->accesses) {
    AccessKind kind = (*other)->kind;
    bool may_conflict = kind == UPDATE || kind == OTHER_ATOMIC || kind == SYNCHRONISING || kind == OPAQUE;
    if (!proof.holds) break;
    if (!may_conflict || (is_vouched_for ? is_promised_private(*other) : (*other)->base == access->base))
      continue;
    if (!proof_add(facts->arena, &proof, threads_apart(facts, access, *other))) *rival = *other;
  }
  return proof;
}
