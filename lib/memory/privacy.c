// In a race-free kernel a plain access never runs beside another thread's accumulation on the same slot, so
// only atomic and volatile accesses can conflict with one. Enzyme's output does race within a warp, where it
// leans on lockstep, so plain accesses through the same base are checked as well.
#include "memory/privacy.h"

#include "index/prove.h"
#include "memory/ownership.h"
#include "memory/summary.h"

bool is_concurrent(Facts *facts, const Access *access) {
  const Promises *promises = &facts->promises;
  if (access->space == IN_LOCAL || access->space == IN_SHARED) return false;
  if (promises->all_concurrent) return true;
  return promises->concurrent.count &&
         (!access->base || access->base->varies != FIXED || map_get(&promises->concurrent, access->base));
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

Proof owns_within_base(Facts *facts, Access *access) {
  if (access->privacy.is_known) return access->privacy.proof;
  Proof proof = may_tell_threads_apart(facts, access);
  Proof at_once = proof.holds ? all_threads_apart(facts, access->base) : proof;
  if (at_once.holds) return at_once;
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
