// Marks what the kernel's results depend on, from its branches and its effects on wanted memory. A suspect
// write is marked only when a marked read may see it, so a sum that feeds nothing but itself stays unmarked.
//
// A write to an unwanted buffer must also miss the wanted ones. A read that no path leads to from the write
// cannot see it, unless threads signal to each other by something other than their block's barrier.
#include "stages/activity/activity.h"

#include "memory/ownership.h"

typedef struct {
  Facts *facts;
  Flow flow;
  bool may_test, has_signals;
  SuspectList all, unwanted;
  Map suspects; // by instruction
  Map reads;    // from an instruction to its access that reads
  Map marked;
  ValueList work;
} Marker;

static void mark(Marker *m, Value value) {
  if (LLVMIsAInstruction(value) && map_mark(m->facts->arena, &m->marked, value))
    PUSH(m->facts->arena, m->work, value);
}

static void keep_apart(Marker *m, Suspect *suspect, Access *other) {
  if (map_get(&m->marked, suspect->write->inst)) return;
  m->flow.steps += 16;
  Proof proof = always_apart(m->facts, suspect->write, other);
  if (proof.holds && (m->may_test || !proof.needs)) {
    suspect->needs = needs_union(m->facts->arena, suspect->needs, proof.needs);
    return;
  }
  suspect->reader = other;
  mark(m, suspect->write->inst);
}

static void visit_read(Marker *m, Access *read) {
  Sources sources = sources_of(&m->flow, read);
  EACH (write, sources.writes) mark(m, (*write)->inst);
  if (!m->unwanted.count || is_enclosed(&m->flow, read)) return;
  Map before = writes_before(&m->flow, read);
  EACH (suspect, m->unwanted)
    if (m->has_signals || map_get(&before, (*suspect)->write)) keep_apart(m, *suspect, read);
}

static void sort_access(Marker *m, Access *access, bool with_unwanted) {
  Arena *arena = m->facts->arena;
  bool is_plain_write = may_write(access) && (is_plain_access(access) || access->kind == UPDATE);
  m->has_signals |= orders_memory(access) && (access->kind != BARRIER || !m->facts->barriers_are_uniform);
  // A volatile memcpy has two accesses, and its source comes first.
  if (!is_plain_write && access->kind != FENCE && access->kind != BARRIER && !calls(access->inst, "free") &&
      !map_get(&m->reads, access->inst))
    map_put(arena, &m->reads, access->inst, access);
  if (!is_plain_write) return;
  bool is_unwanted = with_unwanted && access->base && map_get(&m->facts->promises.unwanted, access->base);
  if (!is_unwanted && !is_enclosed(&m->flow, access)) return;
  Suspect *suspect = arena_copy(arena, &(Suspect){access, is_unwanted}, sizeof(Suspect));
  map_put(arena, &m->suspects, access->inst, suspect);
  PUSH(arena, m->all, suspect);
  if (is_unwanted) PUSH(arena, m->unwanted, suspect);
}

static bool is_root(const Marker *m, Value inst) {
  const Access *access = access_of(m->facts, inst);
  return access ? access->kind != LOAD && !map_get(&m->suspects, inst) : !bridge_is_pure(inst);
}

SuspectList find_useful(Facts *facts, bool with_unwanted, bool may_test) {
  Marker m = {facts, {facts}, may_test};
  EACH (access, facts->accesses) sort_access(&m, *access, with_unwanted);
  if (!m.all.count) return m.all;
  EACH (access, facts->accesses)
    if (may_write(*access) && !map_get(&m.suspects, (*access)->inst) && !is_exhausted(&m.flow))
      EACH (suspect, m.unwanted) keep_apart(&m, *suspect, *access);
  EACH_IN_FUNCTION (inst, facts->function)
    if (is_root(&m, inst)) mark(&m, inst);
  while (m.work.count && !is_exhausted(&m.flow)) {
    Value inst = m.work.at[--m.work.count];
    for (int i = 0; i < LLVMGetNumOperands(inst); i++) mark(&m, operand(inst, i));
    if (map_get(&m.reads, inst)) visit_read(&m, map_get(&m.reads, inst));
  }
  EACH (suspect, m.all)
    (*suspect)->is_useful = is_exhausted(&m.flow) || map_get(&m.marked, (*suspect)->write->inst);
  return m.all;
}
