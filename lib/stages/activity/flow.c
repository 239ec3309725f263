// A read sees the writes that overlap it on the paths that lead to it, back to one that covers it. In shared
// memory other threads write too, so nothing covers, and every write of the read's own phase counts.
#include "stages/activity/flow.h"

// About a tenth of a second.
enum { MAX_STEPS = 4 * 1000 * 1000, EXACT_BITS = 61 };

bool is_exhausted(const Flow *flow) { return flow->steps > MAX_STEPS; }

bool has_own_memory(const Facts *facts) {
  EACH (access, facts->accesses)
    if ((*access)->space != IN_ANY && (*access)->space != IN_GLOBAL) return true;
  return false;
}

static bool is_shared(Value object) {
  return LLVMIsAGlobalVariable(object) && LLVMGetPointerAddressSpace(LLVMTypeOf(object)) == SPACE_SHARED;
}

static bool stays_in_sight(Flow *flow, Value object) {
  ValueList users = {0};
  if (!find_object_users(flow->facts, object, &users)) return false;
  EACH (user, users)
    if (!node_of(flow->facts, *user)) return false;
  return true;
}

static bool encloses_shared(Flow *flow, Value object) {
  // A callee needs no pointer to reach shared memory.
  EACH (access, flow->facts->accesses)
    if ((*access)->kind == OPAQUE) return false;
  if (!is_dynamic_shared(object)) return stays_in_sight(flow, object);
  for (Value other = LLVMGetFirstGlobal(LLVMGetGlobalParent(object)); other; other = LLVMGetNextGlobal(other))
    if (is_dynamic_shared(other) && !stays_in_sight(flow, other)) return false;
  return true;
}

static bool is_enclosed_object(Flow *flow, Value object) {
  static const bool answers[] = {false, true};
  const bool *answer = map_get(&flow->enclosed, object);
  if (answer) return *answer;
  bool is_own = LLVMIsAAllocaInst(object) || is_allocation(object) || parameter_has(object, "byval");
  answer =
      &answers[is_shared(object) ? encloses_shared(flow, object) : is_own && stays_in_sight(flow, object)];
  map_put(flow->facts->arena, &flow->enclosed, object, answer);
  return *answer;
}

bool is_enclosed(Flow *flow, const Access *access) {
  if (!access->pointer) return false;
  const ValueList *objects = objects_of(flow->facts, access->pointer);
  EACH (object, *objects)
    if (!is_enclosed_object(flow, *object)) return false;
  return objects->count;
}

static bool share_object(Flow *flow, const Access *a, const Access *b) {
  EACH (one, *objects_of(flow->facts, a->pointer))
    EACH (other, *objects_of(flow->facts, b->pointer))
      if ((*one == *other || (is_dynamic_shared(*one) && is_dynamic_shared(*other))) &&
          is_enclosed_object(flow, *one))
        return true;
  return false;
}

// The access starts at `first` bytes, plus some multiple of `period`, into an object that has one instance.
typedef struct {
  bool is_known;
  int64_t first, period;
} Field;

static Field field_of(Flow *flow, const Access *access) {
  const Atom *base = access->base;
  if (!base || !access->size || access->address.needs || base->loop) return (Field){0};
  // Through shared memory, one thread's base meets another's.
  if (access->space != IN_LOCAL && access->space != IN_HEAP && base->varies != FIXED) return (Field){0};
  const Poly *offset =
      poly_sub(flow->facts->arena, access->address.poly, poly_atom(flow->facts->arena, base));
  if (!offset) return (Field){0};
  int64_t period = poly_content(offset);
  // An address that may wrap keeps only its remainders by powers of two.
  return (Field){true, poly_constant_term(offset),
                 access->address.bits > EXACT_BITS ? period & -period : period};
}

typedef enum { MISSES, TOUCHES, COVERS } Coverage;

static Coverage overlap_of(Flow *flow, const Access *write, const Access *read) {
  if (!may_write(write) || !share_object(flow, write, read)) return MISSES;
  if (write->base != read->base) return TOUCHES;
  flow->steps += 8;
  Field written = field_of(flow, write), wanted = field_of(flow, read);
  if (!written.is_known) return TOUCHES;
  bool replaces = (write->kind == STORE || write->kind == BULK_WRITE) && !written.period &&
                  (read->space == IN_LOCAL || read->space == IN_HEAP);
  Value object = read->base->value;
  if (replaces && !written.first && LLVMIsAAllocaInst(object) && LLVMIsAConstantInt(operand(object, 0)) &&
      LLVMConstIntGetZExtValue(operand(object, 0)) == 1 &&
      (uint64_t)write->size >= LLVMABISizeOfType(flow->facts->layout, LLVMGetAllocatedType(object)))
    return COVERS;
  if (!wanted.is_known) return TOUCHES;
  int64_t period = written.period;
  for (int64_t other = wanted.period; other;) {
    int64_t rest = period % other;
    period = other;
    other = rest;
  }
  Wide ahead = (Wide)wanted.first - written.first;
  if (period) {
    ahead = (ahead % period + period) % period;
    return ahead >= write->size && ahead + read->size <= period ? MISSES : TOUCHES;
  }
  if (ahead >= write->size || -ahead >= read->size) return MISSES;
  return replaces && ahead >= 0 && ahead + read->size <= write->size ? COVERS : TOUCHES;
}

// Visits the accesses on the paths to `last`, backwards; a path ends where `visit` returns false. Returns
// whether one of them goes back to the kernel's start.
static bool walk_back(Flow *flow, const Access *last, bool (*visit)(void *, Access *), void *context) {
  Arena scratch = {0};
  NodeList work = {0};
  Map seen = {0};
  bool reaches_start = false;
  Node *node = last->node;
  for (int end = last->index; node && !is_exhausted(flow);) {
    const AccessList *all = &node_facts(flow->facts, node)->accesses;
    flow->steps += end + 4;
    while (end && visit(context, all->at[end - 1])) end--;
    reaches_start |= !end && !node->index;
    EACH (before, node->predecessors)
      if (!end && map_mark(&scratch, &seen, *before)) PUSH(&scratch, work, *before);
    node = work.count ? work.at[--work.count] : NULL;
    if (node) end = node_facts(flow->facts, node)->accesses.count;
  }
  arena_release(&scratch);
  return reaches_start;
}

typedef struct {
  Flow *flow;
  const Access *read;
  Sources sources;
  Map found; // for writes_before
} Search;

static bool visit_write(void *context, Access *write) {
  Search *search = context;
  Coverage overlap = overlap_of(search->flow, write, search->read);
  if (overlap != MISSES) PUSH(search->flow->facts->arena, search->sources.writes, write);
  return overlap != COVERS;
}

Sources sources_of(Flow *flow, const Access *read) {
  Search search = {flow, read, {.sees_input = !is_enclosed(flow, read)}};
  bool is_own = false, has_shared = false, has_parameter = false;
  if (!read->pointer) return search.sources;
  EACH (object, *objects_of(flow->facts, read->pointer)) {
    is_own |= is_enclosed_object(flow, *object);
    has_shared |= is_shared(*object);
    has_parameter |= LLVMIsAArgument(*object) != NULL;
  }
  if (!is_own) return search.sources;
  search.sources.sees_input |= walk_back(flow, read, visit_write, &search) && has_parameter;
  for (int i = 0; has_shared && i < flow->facts->accesses.count && !is_exhausted(flow); i++, flow->steps++)
    if (flow->facts->accesses.at[i]->phases & read->phases) visit_write(&search, flow->facts->accesses.at[i]);
  return search.sources;
}

static bool visit_any(void *context, Access *access) {
  Search *search = context;
  if (may_write(access)) map_mark(search->flow->facts->arena, &search->found, access);
  return true;
}

Map writes_before(Flow *flow, const Access *access) {
  Search search = {.flow = flow};
  walk_back(flow, access, visit_any, &search);
  return search.found;
}
