// A tape that doubles copies all that it holds each time. In pages its records never move, and all such tapes
// of a loop share one address for each trip.
//
// The tapes hold one record a trip, and are read only after the loop (record.c). The first records are on the
// stack. Each page after them is twice the one before, so a record's number gives its page in one step, and
// the loads may come in any order. A record that no trip has begun is a spare one, which holds zeros.
//
//   for (k = 0; c; k++) {                              for (k = 0; c; k++) {
//     if (full) a = grown(a), b = grown(b);              if (k == capacity) pages[page(k)] = malloc(...);
//     a[k] = x;  b[k] = y;                        =>     record(k) = {x, y};
//   }                                                  }
//   while (k--) use(a[k], b[k]);                       while (k--) use(record(k).a, record(k).b);
#include "stage/stage.h"

#include "index/index.h"
#include "index/induction.h"
#include "stages/replay/record.h"
#include "stages/tapes/retire.h"
#include "stages/tapes/room.h"
#include "target/costs.h"

enum { POINTER_BYTES = 8, MAX_PAGES = 48 };

// An access to the record of `trip`, `field` bytes into its column's part.
typedef struct {
  const Column *column;
  Access *access;
  const Poly *trip; // is negative in the prefix
  int field;
  int leader; // the first use whose address of the record serves this one
} RecordUse;

typedef struct {
  Recording recording;
  const Atom *counter;
  LIST(RecordUse) uses; // all but the loop's stores, in program order
  ValueList ends;       // the frees and returns after which no record is read
  int *offsets;         // of each column in a record
  int record_bytes;
  int lead;    // records that hold the prefixes
  int stacked; // records on the stack, beside the spare
} PagedPlan;

static bool doubles_in(Facts *facts, const Tape *tape, const Loop *loop) {
  EACH (allocation, tape->allocations)
    if (loop_contains(loop, node_of(facts, *allocation))) return true;
  return false;
}

// Every trip gets a record, so the input must have had room for as many.
static bool has_room_for_every_trip(Facts *facts, const Recording *recording) {
  EACH (column, recording->columns)
    EACH (allocation, (*column)->tape->allocations)
      if ((*column)->has_gaps && loop_contains(recording->loop, node_of(facts, *allocation)) &&
          !grows_with_every_trip(facts, *allocation, (*column)->stride))
        return false;
  return true;
}

static bool add_use(Facts *facts, PagedPlan *plan, const Column *column, Access *access) {
  Index offset = tape_offset(facts, access);
  RecordUse use = {column, access, .leader = plan->uses.count};
  use.trip = trip_of_bytes(facts->arena, column, offset.poly, access->size, &use.field);
  if (!can_expand_at(facts, use.trip, access->inst)) return false;
  for (int i = 0; i < use.leader && spend(facts, 1); i++) {
    const Access *other = plan->uses.at[i].access;
    if (poly_equal(plan->uses.at[i].trip, use.trip) && other->kind == access->kind &&
        other->node->loop == access->node->loop && dominates(other->node, access->node))
      use.leader = i;
  }
  PUSH(facts->arena, plan->uses, use);
  return proof_add(facts->arena, &plan->recording.proof, proved(offset.needs));
}

static bool find_uses(Facts *facts, PagedPlan *plan) {
  EACH (column, plan->recording.columns) {
    plan->lead = max_int(plan->lead, ((*column)->first + (*column)->stride - 1) / (*column)->stride);
    EACH (prefix, (*column)->prefixes) {
      if (!add_use(facts, plan, *column, prefix->store)) return false;
      plan->uses.at[plan->uses.count - 1].leader = plan->uses.count - 1;
    }
  }
  EACH (access, facts->accesses) {
    const Column *column = column_read_by(&plan->recording, *access);
    if (column && !add_use(facts, plan, column, *access)) return false;
  }
  return true;
}

static bool ends_records(Facts *facts, const PagedPlan *plan, const Access *release) {
  const Loop *loop = plan->recording.loop;
  if (release->node->loop != loop->parent || !spend(facts, facts->cfg.nodes.count + plan->uses.count))
    return false;
  EACH (end, plan->ends)
    if (available_at(facts, *end, release->inst)) return false;
  const bool *ahead = nodes_ahead(facts->arena, &facts->cfg, release->node);
  EACH (use, plan->uses)
    if (use->access->node == release->node ? use->access->index > release->index
                                           : ahead[use->access->node->index])
      return false;
  return !ahead[loop->header->index];
}

static bool follows_growth(const Tape *tape, Value release) {
  EACH (allocation, tape->allocations)
    if (block_of(*allocation) == block_of(release) && growth_copy(tape, *allocation)) return true;
  return false;
}

static bool meets_an_end(Facts *facts, const PagedPlan *plan, const Access *release) {
  EACH (end, plan->ends)
    if (dominates(node_of(facts, *end), release->node) || surely_follows(node_of(facts, *end), release->node))
      return true;
  return false;
}

static void find_ends(Facts *facts, PagedPlan *plan) {
  const Loop *loop = plan->recording.loop;
  const bool *is_after = nodes_after(facts->arena, &facts->cfg, loop->header);
  AccessList passed = {0};
  EACH (access, facts->accesses)
    EACH (column, plan->recording.columns) {
      if (!is_free_call((*access)->inst) || !is_in_tape((*column)->tape, (*access)->pointer)) continue;
      if (ends_records(facts, plan, *access))
        PUSH(facts->arena, plan->ends, (*access)->inst);
      else if (is_after[(*access)->node->index] && !follows_growth((*column)->tape, (*access)->inst))
        PUSH(facts->arena, passed, *access);
    }
  // Only the thread's way tells that nothing is read after such a free, so its pages go when it returns.
  bool may_leak = false;
  EACH (release, passed) may_leak |= !meets_an_end(facts, plan, *release);
  EACH (node, facts->cfg.nodes)
    if (may_leak && is_op(terminator_of(*node), LLVMRet))
      PUSH(facts->arena, plan->ends, terminator_of(*node));
}

static int alignment_of(int bytes) { return min_int(bytes & -bytes, HEAP_ALIGNMENT); }

// The most aligned first, so that only the record's end has padding.
static void lay_out(Arena *arena, PagedPlan *plan) {
  const Recording *recording = &plan->recording;
  int widest = 1;
  plan->offsets = NEW_ARRAY(arena, int, recording->columns.count);
  for (int alignment = HEAP_ALIGNMENT; alignment; alignment /= 2)
    for (int i = 0; i < recording->columns.count; i++) {
      if (alignment_of(recording->columns.at[i]->stride) != alignment) continue;
      plan->offsets[i] = plan->record_bytes;
      plan->record_bytes += recording->columns.at[i]->stride;
      widest = max_int(widest, alignment);
    }
  plan->record_bytes = (plan->record_bytes + widest - 1) & -widest;
}

static bool plan_loop(Planner *planner, const TapeList *tapes, const Loop *loop) {
  Facts *facts = planner->facts;
  PagedPlan *plan = DETAILS(planner, PagedPlan, {loop, .proof = proved(NULL)}, counter_of(facts, loop));
  int rivals = 0;
  EACH (tape, *tapes)
    if (!(*tape)->escapes && !is_rare(*tape))
      rivals += (*tape)->is_held || recording_loop(facts, *tape) != loop || !doubles_in(facts, *tape, loop) ||
                add_column(facts, &plan->recording, *tape);
  int columns = plan->recording.columns.count;
  if (!columns || !has_room_for_every_trip(facts, &plan->recording) || !find_uses(facts, plan) ||
      !can_rely_on(planner, plan->recording.proof))
    return false;
  lay_out(planner->arena, plan);
  int room = stack_left_for_tapes(facts->function, planner->options->tape_stack_bytes);
  plan->stacked = (int)((int64_t)room * columns / (columns + rivals)) / plan->record_bytes - 1;
  if (plan->stacked <= plan->lead) return false;
  find_ends(facts, plan);
  decide(planner, plan->recording.proof, plan->recording.columns.at[0]->tape->allocations.at[0], plan,
         "what doubled is a tape of %d bytes a trip that is never copied: %d trips are kept in %d bytes of "
         "stack, "
         "and later ones in pages on the heap",
         plan->record_bytes, plan->stacked, (plan->stacked + 1) * plan->record_bytes)
      ->is_separate = true;
  return true;
}

// One loop a round, as each takes from the stack.
static void plan_pages(Planner *planner) {
  Facts *facts = planner->facts;
  TapeList tapes = find_tapes(facts);
  Map tried = {0};
  EACH (tape, tapes) {
    const Loop *loop =
        (*tape)->escapes || (*tape)->is_held || is_rare(*tape) ? NULL : recording_loop(facts, *tape);
    if (loop && doubles_in(facts, *tape, loop) && map_mark(facts->arena, &tried, loop) &&
        plan_loop(planner, &tapes, loop))
      return;
  }
}

// ---- The rewrite ----

// Record r is on the stack, or else is number r - stacked + FIRST_PAGE_TRIPS of the heap. The highest bit of
// that picks its page, and the others its place there. The first page is in no directory: a thread that needs
// no other then makes one request, and holds nothing while it waits for the heap.
typedef struct {
  Editor *editor;
  Builder *b;
  const PagedPlan *plan;
  Value stack;
  Value begun, capacity, first_page, directory; // variables; the first two count records
} Pager;

static Value build_heap_number(const Pager *p, Value record) {
  return build_op_by(p->b, LLVMAdd, record, FIRST_PAGE_TRIPS - p->plan->stacked);
}

static Value build_page_number(Builder *b, Value heap_number) {
  return build_op_by(b, LLVMXor, CALL(b, "llvm.ctlz.i64", b->i64, heap_number, LLVMConstAllOnes(b->i1)), 63);
}

static Value build_entry(const Pager *p, Value page_number) {
  return build_offset(p->b, build_get(p->b, p->directory),
                      build_op_by(p->b, LLVMMul, page_number, POINTER_BYTES));
}

static Value build_stacked(const Pager *p, Value record) {
  return build_offset(p->b, p->stack, build_op_by(p->b, LLVMMul, record, p->plan->record_bytes));
}

static Value build_record(const Pager *p, Value record, Value is_begun) {
  Builder *b = p->b;
  Value spare = const_i64(b, p->plan->stacked);
  Value address = build_variable(b, build_stacked(p, build_select(b, is_begun, record, spare)));
  Branches on_heap = build_if(b, build_op(b, LLVMAnd, is_begun, build_compare(b, LLVMIntUGE, record, spare)));
  Value number = build_heap_number(p, record), page = build_page_number(b, number);
  Value place = build_op(b, LLVMXor, number, build_op(b, LLVMShl, const_i64(b, 1), page));
  Value start = build_variable(b, build_get(b, p->first_page));
  Branches is_later = build_if(b, build_compare_to(b, LLVMIntUGE, number, 2L * FIRST_PAGE_TRIPS));
  Value listed = build_load(b, b->pointer, build_entry(p, page), POINTER_BYTES);
  set_flag(listed, LOADS_PAGE);
  build_set(b, start, listed);
  build_end(b, is_later);
  build_set(b, address,
            build_offset(b, build_get(b, start), build_op_by(b, LLVMMul, place, p->plan->record_bytes)));
  build_end(b, on_heap);
  return build_get(b, address);
}

static int offset_of(const PagedPlan *plan, const Column *column) {
  int i = 0;
  while (plan->recording.columns.at[i] != column) i++;
  return plan->offsets[i];
}

static Value build_access(const Pager *p, Value record, const Column *column, int field, const Access *like) {
  Builder *b = p->b;
  int offset = offset_of(p->plan, column) + field;
  int alignment = min_int(alignment_of(offset | p->plan->record_bytes), (int)LLVMGetAlignment(like->inst));
  Value address = build_offset(b, record, const_i64(b, offset));
  return like->kind == STORE ? build_store(b, value_of(like), address, alignment)
                             : build_load(b, like->type, address, alignment);
}

static void build_zeros(const Pager *p, Value record, const Column *column) {
  Builder *b = p->b;
  int alignment = alignment_of(column->stride);
  Type word = LLVMIntTypeInContext(b->context, 8 * (unsigned)min_int(alignment, POINTER_BYTES));
  for (int at = 0; at < column->stride; at += min_int(alignment, POINTER_BYTES))
    build_store(b, LLVMConstNull(word),
                build_offset(b, record, const_i64(b, offset_of(p->plan, column) + at)),
                min_int(alignment, POINTER_BYTES));
}

static void open_records(Pager *p) {
  Builder *b = p->b;
  const PagedPlan *plan = p->plan;
  p->stack = new_tape_variable(
      b, LLVMArrayType2(b->i8, (uint64_t)(plan->stacked + 1) * (uint64_t)plan->record_bytes));
  LLVMSetAlignment(p->stack, HEAP_ALIGNMENT);
  build_before(b, LLVMGetNextInstruction(p->stack));
  p->capacity = build_variable(b, const_i64(b, plan->stacked));
  p->first_page = build_variable(b, LLVMConstNull(b->pointer));
  p->directory = build_variable(b, LLVMConstNull(b->pointer));
  if (plan->recording.loop->parent) build_at_top(b, plan->recording.loop->parent->header->block);
  p->begun = build_variable(b, const_i64(b, plan->lead));
  EACH (column, plan->recording.columns)
    for (int i = 0; i <= plan->lead && (*column)->is_zeroed; i++)
      build_zeros(p, build_stacked(p, const_i64(b, i < plan->lead ? i : plan->stacked)), *column);
}

// The mark keeps it from the stack.
static Value build_malloc(Builder *b, Value bytes) {
  Value memory = CALL(b, "malloc", b->pointer, bytes);
  set_flag(memory, RARE);
  return memory;
}

static Value begin_record(const Pager *p, Value record) {
  Builder *b = p->b;
  Branches is_full = build_if(b, build_compare(b, LLVMIntEQ, record, build_get(b, p->capacity)));
  Value number = build_heap_number(p, record);
  // Before the page, since a new slab is as large as all that the thread holds.
  Branches is_second = build_if(b, build_compare_to(b, LLVMIntEQ, number, 2L * FIRST_PAGE_TRIPS));
  build_set(b, p->directory, build_malloc(b, const_i64(b, (int64_t)MAX_PAGES * POINTER_BYTES)));
  build_end(b, is_second);
  Value page = build_malloc(b, build_op_by(b, LLVMMul, number, p->plan->record_bytes));
  // A slab that cannot be had is reported where it is first written.
  build_store(b, LLVMConstNull(b->i8), page, 1);
  Branches is_first = build_if(b, build_compare_to(b, LLVMIntEQ, number, FIRST_PAGE_TRIPS));
  build_set(b, p->first_page, page);
  build_else(b, is_first);
  build_store(b, page, build_entry(p, build_page_number(b, number)), POINTER_BYTES);
  build_end(b, is_first);
  build_set(b, p->capacity, build_op(b, LLVMAdd, record, number));
  build_end(b, is_full);
  build_set(b, p->begun, build_op_by(b, LLVMAdd, record, 1));
  return build_record(p, record, LLVMConstAllOnes(b->i1));
}

static void build_release(const Pager *p) {
  Builder *b = p->b;
  Value capacity = build_get(b, p->capacity);
  Branches has_pages = build_if(b, build_compare_to(b, LLVMIntNE, capacity, p->plan->stacked));
  CALL(b, "free", b->nothing, build_get(b, p->first_page));
  Branches has_more =
      build_if(b, build_compare_to(b, LLVMIntNE, capacity, p->plan->stacked + FIRST_PAGE_TRIPS));
  Counted pages = build_for(b, const_i64(b, __builtin_ctz(FIRST_PAGE_TRIPS) + 1),
                            build_page_number(b, build_heap_number(p, capacity)), const_i64(b, 1));
  pages.stays_rolled = true;
  CALL(b, "free", b->nothing, build_load(b, b->pointer, build_entry(p, pages.index), POINTER_BYTES));
  build_next(b, &pages);
  CALL(b, "free", b->nothing, build_get(b, p->directory));
  build_end(b, has_more);
  build_end(b, has_pages);
  build_set(b, p->capacity, const_i64(b, p->plan->stacked));
}

static void redirect_uses(const Pager *p, Map *loads) {
  Builder *b = p->b;
  const PagedPlan *plan = p->plan;
  Value *records = NEW_ARRAY(p->editor->arena, Value, plan->uses.count);
  for (int i = 0; i < plan->uses.count; i++) {
    const RecordUse *use = &plan->uses.at[i];
    build_before(b, use->access->inst);
    if (use->leader == i) {
      Value record = build_op_by(b, LLVMAdd, expand(p->editor->expander, use->trip, b->i64), plan->lead);
      records[i] =
          use->access->kind == STORE
              ? build_stacked(p, record)
              : build_record(p, record, build_compare(b, LLVMIntULT, record, build_get(b, p->begun)));
    }
    Value access = build_access(p, records[use->leader], use->column, use->field, use->access);
    if (use->access->kind == STORE) continue;
    map_mark(p->editor->arena, loads, use->access->inst);
    replace_later(p->editor, use->access->inst, access);
  }
}

static void apply_pages(Editor *editor, void *details) {
  const PagedPlan *plan = details;
  const Recording *recording = &plan->recording;
  Builder *b = editor->b;
  Pager p = {editor, b, plan};
  Map loads = {0};
  open_records(&p);
  Value top = first_after_phis(recording->loop->header->block);
  build_before(b, top);
  Value trip = expand(editor->expander, poly_atom(editor->arena, plan->counter), b->i64);
  redirect_uses(&p, &loads);
  EACH (end, plan->ends) {
    build_before(b, *end);
    build_release(&p);
  }
  build_before(b, top);
  Value record = begin_record(&p, build_op_by(b, LLVMAdd, trip, plan->lead));
  EACH (column, recording->columns)
    if ((*column)->is_zeroed && (*column)->has_gaps) build_zeros(&p, record, *column);
  EACH (write, recording->writes) {
    build_before(b, write->place);
    build_access(&p, record, write->column, write->field, write->store);
  }
  EACH (column, recording->columns) {
    retire_tape(editor, (*column)->tape, &loads);
    EACH (allocation, (*column)->tape->allocations) replace_later(editor, *allocation, p.stack);
  }
}

const Stage paged_stage = {
    .name = "pages",
    .purpose = "let tapes grow by pages, in place of doubling and copying",
    .plan = plan_pages,
    .apply = apply_pages,
    .traits = FALLBACK,
    .tidy = "instsimplify,adce,simplifycfg,instsimplify",
};
