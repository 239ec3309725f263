// A tape is a column if all its allocations can be one buffer (reuse.c), and
//
// - each store in the loop is at first + k * stride + field, within the record of its trip k;
// - the other stores come before the loop and lie before `first`;
// - its fills write zeros, over nothing that a store wrote.
//
// A byte of trip k's record is then what that trip stored last; or, if it stored none, zero or undefined.
#include "stages/replay/record.h"

#include "index/index.h"
#include "index/induction.h"
#include "index/prove.h"
#include "stages/tapes/reuse.h"
#include "target/costs.h"

static const char IRREGULAR[] = "the loop does not add one record of a fixed size on each trip";

static const Loop *outermost_in_life(Facts *facts, const Tape *tape, const Node *node) {
  const Loop *found = NULL;
  for (const Loop *loop = node->loop; !lives_within_trip(facts, tape, loop); loop = loop->parent)
    found = loop;
  return found;
}

const Loop *recording_loop(Facts *facts, const Tape *tape) {
  const Loop *found = NULL;
  EACH (user, tape->users) {
    const Node *node = is_op(*user, LLVMStore) ? node_of(facts, *user) : NULL;
    const Loop *loop = node ? outermost_in_life(facts, tape, node) : NULL;
    if (loop && found && loop != found) return NULL;
    if (loop) found = loop;
  }
  return found && found->preheader && found->latch ? found : NULL;
}

typedef struct {
  Facts *facts;
  const Loop *loop;
  Column *column;
  AccessList stores, fills; // in the loop, and outside it
  LIST(Write) writes;
  Proof proof;
} Survey;

static const Poly *offset_of(Facts *facts, Proof *proof, Access *access) {
  Index offset = tape_offset(facts, access);
  proof_add(facts->arena, proof, proved(offset.needs));
  return offset.poly;
}

// Within one trip of every loop around both.
static bool may_precede(Facts *facts, Value earlier, Value later) {
  const ValueFacts *a = facts_of(facts, earlier), *b = facts_of(facts, later);
  if (a->node == b->node) return a->position < b->position;
  return !spend(facts, facts->cfg.nodes.count) ||
         nodes_ahead(facts->arena, &facts->cfg, a->node)[b->node->index];
}

static bool comes_before_loop(const Survey *s, Value inst) {
  return !loop_contains(s->loop, node_of(s->facts, inst)) &&
         node_of(s->facts, inst)->loop == s->loop->parent &&
         !may_precede(s->facts, terminator_of(s->loop->header), inst);
}

static bool is_part_of_growth(const Reuse *reuse, const Access *access) {
  EACH (growth, reuse->growths)
    if (access->inst == growth->copy ||
        (LLVMIsAMemSetInst(access->inst) && is_zero_fill(access->inst) &&
         block_of(access->inst) == block_of(growth->copy) && is_end_of_copy(access->pointer, growth->copy)))
      return true;
  return false;
}

static bool sort_accesses(Survey *s, const Reuse *reuse) {
  Facts *facts = s->facts;
  Column *column = s->column;
  EACH (user, column->tape->users) {
    if (!node_of(facts, *user)) return false;
    Access *access = access_of(facts, *user);
    if (!access || is_free_call(*user)) continue;
    bool is_inside = loop_contains(s->loop, access->node);
    if (is_part_of_growth(reuse, access)) {
      if (access->node->loop != s->loop) return false;
      column->is_zeroed |= LLVMIsAMemSetInst(*user) != NULL;
    } else if (access->kind == LOAD && access->size) {
      if (is_inside || may_precede(facts, *user, terminator_of(s->loop->header))) return false;
    } else if (is_inside ? access->kind != STORE : !comes_before_loop(s, *user)) {
      return false;
    } else {
      AccessList *list = is_inside ? &s->stores : &s->fills;
      PUSH(facts->arena, *list, access);
    }
  }
  return true;
}

static bool find_layout(Survey *s) {
  Facts *facts = s->facts;
  Arena *arena = facts->arena;
  const Atom *counter = counter_of(facts, s->loop);
  int64_t stride = 0, first = INT32_MAX;
  EACH (store, s->stores) {
    const Poly *offset = offset_of(facts, &s->proof, *store);
    int64_t step = 0, start = 0;
    if (!(*store)->size || !poly_is_constant(poly_coefficient(arena, offset, counter), &step) || step < 1 ||
        step > MAX_RECORD_BYTES || (stride && step != stride) ||
        !poly_is_constant(poly_add_scaled(arena, offset, -step, poly_atom(arena, counter)), &start) ||
        start < 0 || start > MAX_RECORD_BYTES)
      return false;
    stride = step;
    if (start < first) first = start;
    PUSH(arena, s->writes, (Write){s->column, *store, (int)start, (*store)->inst});
  }
  s->column->stride = (int)stride;
  s->column->first = (int)first;
  EACH (write, s->writes) {
    write->field -= s->column->first;
    if (write->field + write->store->size > stride) return false;
  }
  return true;
}

// Sorts what is written before the loop into the prefix and the zeros, which must come first.
static bool find_prefix(Survey *s) {
  Facts *facts = s->facts;
  Column *column = s->column;
  AccessList zeros = {0};
  EACH (each, s->fills) {
    int64_t start = 0;
    if ((*each)->kind == STORE && poly_is_constant(offset_of(facts, &s->proof, *each), &start) &&
        start >= 0 && (*each)->size && start + (*each)->size <= column->first)
      PUSH(facts->arena, column->prefixes, (Prefix){*each, (int)start});
    else if (is_zero_fill((*each)->inst))
      PUSH(facts->arena, zeros, *each);
    else
      return false;
  }
  EACH (zero, zeros)
    EACH (prefix, column->prefixes)
      if (may_precede(facts, prefix->store->inst, (*zero)->inst)) return false;
  column->is_zeroed |= zeros.count > 0;
  return true;
}

// A growth zeroes what it does not copy.
static bool keeps_every_record(Survey *s, Value copy) {
  Facts *facts = s->facts;
  Arena *arena = facts->arena;
  Value last = copy;
  for (Value inst = copy; inst; inst = LLVMGetNextInstruction(inst))
    if (LLVMIsAMemSetInst(inst) && is_end_of_copy(operand(inst, 0), copy)) last = inst;
  EACH (store, s->stores)
    if (may_precede(facts, (*store)->inst, last)) return false;
  Index length = doubling_copy_bound(facts, copy);
  const Poly *room = poly_add_scaled(arena, poly_plus(arena, length.poly, -s->column->first),
                                     -s->column->stride, poly_atom(arena, counter_of(facts, s->loop)));
  return room && proof_add(arena, &s->proof, proved(length.needs)) &&
         proof_add(arena, &s->proof, prove_statically(facts, context_at(facts, node_of(facts, copy)), room));
}

static bool is_alone_in_block(const Survey *s, const Write *write) {
  EACH (other, s->writes)
    if (other != write && other->store->node == write->store->node) return false;
  return write->store->node->predecessors.count == 1;
}

// LLVM copies a store into both arms of the test for growth. Made one again, it lets that test go.
static void merge_twins(Survey *s) {
  if (s->writes.count != 2) return;
  Write *a = &s->writes.at[0], *b = &s->writes.at[1];
  const Node *fork = a->store->node->dominator;
  if (is_alone_in_block(s, a) && is_alone_in_block(s, b) && b->store->node->dominator == fork &&
      fork->successors.count == 2 && fork->loop == s->loop && a->field == b->field &&
      value_of(a->store) == value_of(b->store) &&
      available_at(s->facts, value_of(a->store), terminator_of(fork))) {
    a->place = terminator_of(fork);
    s->writes.count = 1;
  }
}

static bool fills_every_record(const Survey *s, const Write *write) {
  const Node *node = node_of(s->facts, write->place);
  EACH (other, s->loop->nodes)
    EACH (to, (*other)->successors)
      if ((*to == s->loop->header || !loop_contains(s->loop, *to)) && !dominates(node, *other)) return false;
  return write->store->size == s->column->stride;
}

static bool is_one_array(Survey *s, const Reuse *reuse) {
  const Tape *tape = s->column->tape;
  EACH (allocation, tape->allocations)
    if (!growth_copy(tape, *allocation) && !comes_before_loop(s, *allocation)) return false;
  return reuse->takers.count == tape->allocations.count;
}

const char *add_column(Facts *facts, Recording *recording, const Tape *tape) {
  const char *obstacle = heap_only_reason(facts, tape);
  if (obstacle) return obstacle;
  Column *column = NEW(facts->arena, Column);
  column->tape = tape;
  Survey s = {facts, recording->loop, column, .proof = recording->proof};
  Reuse reuse = find_reuse(facts, tape);
  if (!is_one_array(&s, &reuse) || !sort_accesses(&s, &reuse) || !find_layout(&s) || !find_prefix(&s))
    return IRREGULAR;
  EACH (growth, reuse.growths)
    if (column->is_zeroed && !keeps_every_record(&s, growth->copy)) return IRREGULAR;
  merge_twins(&s);
  column->has_gaps = true;
  EACH (write, s.writes) {
    column->has_gaps &= !fills_every_record(&s, write);
    PUSH(facts->arena, recording->writes, *write);
  }
  PUSH(facts->arena, recording->columns, column);
  recording->proof = s.proof;
  return NULL;
}

// ---- Loads ----

// A load lies in the record of trip floor(count / per_trip).
typedef struct {
  const Poly *count;
  int64_t per_trip;
} Position;

const Poly *trip_of_bytes(Arena *arena, const Column *column, const Poly *offset, int size, int *field) {
  const Poly *bytes = poly_plus(arena, offset, -column->first);
  if (!bytes) return NULL;
  int64_t constant = poly_constant_term(bytes), whole = floor_divide(constant, column->stride);
  const Poly *trips =
      poly_divide_exactly(arena, poly_without_constant(arena, bytes), poly_constant(arena, column->stride));
  *field = (int)(constant - whole * column->stride);
  return *field + size <= column->stride ? poly_plus(arena, trips, whole) : NULL;
}

static Position position_of(Arena *arena, const Read *read) {
  int stride = read->column->stride, size = read->load->size, field = 0;
  const Poly *trip = trip_of_bytes(arena, read->column, read->offset, size, &field);
  if (trip) return (Position){trip, 1};
  if (stride % size) return (Position){0};
  const Poly *bytes = poly_plus(arena, read->offset, -read->column->first);
  return (Position){poly_divide_exactly(arena, bytes, poly_constant(arena, size)), stride / size};
}

// A visit in the making: its loads' counts are from low.count to that plus `spread`.
typedef struct {
  Visit visit;
  Position low;
  int64_t spread;
} Draft;

static bool widen(Arena *arena, Draft *draft, Position position) {
  int64_t gap = 0;
  if (position.per_trip != draft->low.per_trip ||
      !poly_is_constant(poly_sub(arena, position.count, draft->low.count), &gap))
    return false;
  int64_t most = MAX_VISIT_SPAN * position.per_trip;
  if (gap > most || gap < draft->spread - most) return false;
  if (gap < 0) draft->low = position;
  draft->spread = gap < 0 ? draft->spread - gap : gap > draft->spread ? gap : draft->spread;
  return true;
}

static bool finish_visit(Facts *facts, Draft *draft) {
  Arena *arena = facts->arena;
  Visit *visit = &draft->visit;
  const Poly *count = draft->low.count, *per_trip = poly_constant(arena, draft->low.per_trip);
  visit->trip = visit->first_trip = poly_quotient(facts->algebra, arena, count, per_trip);
  visit->span = (int)((draft->spread + draft->low.per_trip - 1) / draft->low.per_trip);
  if (!visit->loop) return can_expand_at(facts, visit->trip, visit->reads.at[0].load->inst);
  const Atom *counter = counter_of(facts, visit->loop);
  const Poly *first = poly_replace(facts->algebra, arena, count, counter, poly_constant(arena, 0));
  int64_t step = 0;
  if (!visit->loop->preheader || !poly_is_constant(poly_coefficient(arena, count, counter), &step) ||
      step > 0 || !poly_equal(poly_add_scaled(arena, first, step, poly_atom(arena, counter)), count) ||
      poly_changes_in(first, visit->loop))
    return false;
  visit->first_trip = poly_quotient(facts->algebra, arena, first, per_trip);
  visit->may_read_nothing = true;
  EACH (read, visit->reads)
    visit->may_read_nothing &= !surely_reaches(visit->loop->preheader, read->load->node);
  visit->top = first_after_phis(visit->loop->header->block);
  visit->entry = terminator_of(visit->loop->preheader);
  return can_expand_at(facts, visit->first_trip, visit->entry) &&
         can_expand_at(facts, visit->trip, visit->top);
}

const Column *column_read_by(const Recording *recording, const Access *access) {
  EACH (column, recording->columns)
    if (access->kind == LOAD && is_in_tape((*column)->tape, access->pointer)) return *column;
  return NULL;
}

// The accesses come in the graph's order. So between a load outside loops and one that it dominates, with
// none of another visit in between in that order, no other visit runs.
const char *find_visits(Facts *facts, Recording *recording) {
  static const char unordered[] = "it is not read in order, from its end";
  Arena *arena = facts->arena;
  LIST(Draft) drafts = {0};
  EACH (access, facts->accesses) {
    const Column *column = column_read_by(recording, *access);
    if (!column) continue;
    Read read = {column, *access, offset_of(facts, &recording->proof, *access)};
    Position position = position_of(arena, &read);
    const Loop *loop = (*access)->node->loop;
    while (loop && loop->parent != recording->loop->parent) loop = loop->parent;
    if (!position.count || !can_expand_at(facts, read.offset, (*access)->inst) ||
        (!loop && (*access)->node->loop != recording->loop->parent))
      return unordered;
    Draft *last = drafts.count ? &drafts.at[drafts.count - 1] : NULL;
    bool may_join = last && last->visit.loop == loop &&
                    (loop || dominates(last->visit.reads.at[0].load->node, (*access)->node));
    if (!may_join || !widen(arena, last, position)) {
      if (may_join && loop) return unordered;
      PUSH(arena, drafts, (Draft){{loop}, position});
    }
    PUSH(arena, drafts.at[drafts.count - 1].visit.reads, read);
  }
  if (drafts.count > MAX_VISITS) return "it is read in too many places";
  EACH (draft, drafts) {
    if (!finish_visit(facts, draft)) return unordered;
    PUSH(arena, recording->visits, draft->visit);
  }
  return NULL;
}
