// The reverse of a contraction over a tile scatters: on trip k, every thread along one axis adds to the same
// slot. Thread k of that axis can form that slot's whole sum, if it is given what the addends are made of.
//
//   for (k...) add(&d_a[y][k], g * b[k][x])
//   =>  G[y][x] = g;  B[y][x] = b[y][x];  barrier;  add(&d_a[y][x], sum over j of G[y][j] * B[x][j])
//
// All threads run all the updates, in a block of known shape, and the slots do not depend on the axis. So the
// new update of thread k carries exactly the addends that trip k had along its line of the block. It stays
// atomic, which leaves ownership to later stages. The updates wait for the next barrier, past accesses that
// they commute with; that barrier also frees the scratch for its next use.
//
// A tile may be overwritten before the reverse sweep. So each element that the addends use is read where they
// read it, by one thread, which keeps it in a register until it hands it over. Addends of no
// common form, such as those from a tape, are handed over whole, or along x summed by shuffles.
#include "stage/stage.h"

#include "memory/family.h"
#include "memory/motion.h"
#include "stages/reduce/addend_form.h"
#include "stages/reduce/block_plan.h"
#include "stages/reduce/combine.h"
#include "target/costs.h"

// Where the values of one part stand in the scratch. The element of a thread and a trip is the sum of each
// id, and the trip, times its stride. Strides and `start` are in bytes.
typedef struct {
  const Part *part;
  int start, strides[AXES], trip_stride;
  const AccessList *members; // if their addends are handed over whole
  int trips, spare_axis;     // for a tile: threads that differ along that axis hand over different trips
} Handover;
typedef LIST(Handover *) HandoverList;

// Trip k updates the first member's slot plus k * step.
typedef struct {
  AccessList members;
  int64_t step;
  int axis;
  AddendForm form;
  bool is_shuffled; // so it needs no handover
  const Handover *handovers[MAX_PARTS];
} Scatter;

// One array serves all the barriers of the kernel.
typedef struct {
  int bytes;
  Value array;
} Scratch;

typedef struct {
  Value barrier;
  const BlockShape *shape;
  Scratch *scratch;
  bool is_first; // of the kernel
  int bytes;
  HandoverList handovers;
  LIST(const Scatter *) scatters;
} TransposePlan;

typedef struct {
  Planner *planner;
  FormFinder finder;
  const BlockShape *shape;
  Scratch *scratch;
  int room;
  bool takes_any_form;
  Map plans; // by their barriers
  Map taken; // the updates that are in a scatter
} Search;

// How far apart in the order of addresses the first two trips may stand.
enum { MAX_INTERLEAVED = 8 };

// The longest axis of the block on which the address does not depend, or -1.
static int longest_free_axis(const int *sizes, const TileAddress *address) {
  int best = -1;
  for (int axis = 0; axis < AXES; axis++)
    if (!address->strides[axis] && (best < 0 || sizes[axis] > sizes[best])) best = axis;
  return best;
}

static int round_to_vectors(int bytes) { return (bytes + VECTOR_BYTES - 1) / VECTOR_BYTES * VECTOR_BYTES; }

// Returns its bytes.
static int lay_out_thread_values(const int *sizes, int size, Handover *handover) {
  for (int axis = 0; axis < AXES; axis++) {
    handover->strides[axis] = size;
    size *= sizes[axis];
  }
  return size;
}

// What one thread reads is a row. An odd number of vectors puts neighbouring rows in different banks.
static int lay_out_tile_values(const int *sizes, int summed_axis, Handover *handover) {
  const Part *part = handover->part;
  int bytes = part->load->size;
  if (part->address.strides[summed_axis]) {
    handover->strides[summed_axis] = bytes;
    bytes = round_to_vectors(bytes * sizes[summed_axis]) | VECTOR_BYTES;
  }
  handover->trip_stride = bytes;
  bytes *= handover->trips;
  for (int axis = 0; axis < AXES; axis++) {
    if (axis == summed_axis || !part->address.strides[axis]) continue;
    handover->strides[axis] = bytes;
    bytes *= sizes[axis];
  }
  return bytes;
}

// The rows of one warp read different trips, which the padding puts in different banks.
static int lay_out_addends(const int *sizes, const Scatter *scatter, Handover *handover) {
  handover->trip_stride = lay_out_thread_values(sizes, scatter->members.at[0]->size, handover);
  handover->trip_stride += handover->strides[scatter->axis] % SHARED_LINE_BYTES;
  return handover->trip_stride * scatter->members.count;
}

static bool hold_the_same(const Handover *a, const Handover *b) {
  bool same = a->part->value == b->part->value && a->part->kind == b->part->kind &&
              a->members == b->members && a->part->step == b->part->step && a->trips == b->trips &&
              a->trip_stride == b->trip_stride;
  for (int axis = 0; axis < AXES; axis++) same &= a->strides[axis] == b->strides[axis];
  return same;
}

// NULL if a thread would have to keep too much of a tile.
static const Handover *hand_over(Facts *facts, TransposePlan *plan, const Scatter *scatter,
                                 const Part *part) {
  Handover wanted = {.part = part, .start = plan->bytes};
  int bytes = 0;
  if (part->kind == PART_OF_TILE) {
    wanted.trips = scatter->members.count;
    wanted.spare_axis = longest_free_axis(plan->shape->sizes, &part->address);
    if (wanted.spare_axis < 0 || wanted.trips > MAX_KEPT_ELEMENTS * plan->shape->sizes[wanted.spare_axis])
      return NULL;
    bytes = lay_out_tile_values(plan->shape->sizes, scatter->axis, &wanted);
  } else if (part->kind == PART_OF_TRIP) {
    wanted.members = &scatter->members;
    bytes = lay_out_addends(plan->shape->sizes, scatter, &wanted);
  } else {
    bytes = lay_out_thread_values(plan->shape->sizes, size_of(facts, LLVMTypeOf(part->value)), &wanted);
  }
  spend(facts, plan->handovers.count);
  EACH (other, plan->handovers)
    if (hold_the_same(*other, &wanted)) return *other;
  plan->bytes += round_to_vectors(bytes);
  PUSH(facts->arena, plan->handovers, arena_copy(facts->arena, &wanted, sizeof wanted));
  return plan->handovers.at[plan->handovers.count - 1];
}

// Leaves the plan as it was if the scatter does not fit.
static bool add_scatter(const Search *search, TransposePlan *plan, Scatter *scatter) {
  Facts *facts = search->planner->facts;
  TransposePlan grown = *plan;
  for (int i = 0; i < scatter->form.count && !scatter->is_shuffled; i++) {
    const Part *part = &scatter->form.parts[i];
    if (part->kind == PART_OF_BLOCK || part->kind == PART_COMPUTED) continue;
    scatter->handovers[i] = hand_over(facts, &grown, scatter, part);
    if (!scatter->handovers[i] || grown.bytes > search->room) return false;
  }
  PUSH(facts->arena, grown.scatters, scatter);
  *plan = grown;
  plan->scratch->bytes = max_int(plan->scratch->bytes, plan->bytes);
  return true;
}

// Fills in the members, from two that are taken for the first two trips.
static Proof follow_trips(Search *search, const AccessList *updates, int first, int second,
                          Scatter *scatter) {
  Facts *facts = search->planner->facts;
  int64_t start = offset_in_family(updates->at[first]);
  scatter->step = offset_in_family(updates->at[second]) - start;
  scatter->members.count = 0;
  if (!scatter->step || scatter->step % updates->at[first]->size) return unproved(NULL);
  if (search->takes_any_form)
    take_any_form(value_of(updates->at[first]), &scatter->form);
  else if (!find_form(&search->finder, value_of(updates->at[first]), value_of(updates->at[second]),
                      &scatter->form))
    return unproved(NULL);
  const Needs *needs = NULL;
  for (int i = first; i < updates->count && scatter->members.count < search->shape->sizes[scatter->axis];
       i++) {
    Access *update = updates->at[i];
    int64_t beyond = offset_in_family(update) - start - scatter->members.count * scatter->step;
    if (beyond > 0 || !spend(facts, 1)) break;
    if (beyond == 0 && !map_get(&search->taken, update) &&
        has_form(&search->finder, &scatter->form, value_of(update), scatter->members.count, &needs))
      PUSH(facts->arena, scatter->members, update);
  }
  int trips = scatter->members.count;
  int size = search->shape->sizes[scatter->axis];
  if (trips < LEAST_TRANSPOSED_TRIPS || trips * (scatter->is_shuffled ? 1 : MAX_IDLE_SHARE) < size)
    return unproved(NULL);
  return proved(needs_union(facts->arena, needs, address_needs(facts->arena, scatter->members.at, trips)));
}

static bool try_scatter(Search *search, Value barrier, const Scatter *found, Proof proof) {
  Planner *planner = search->planner;
  proof_add(planner->arena, &proof, search->shape->proof);
  EACH (member, found->members)
    if (proof.holds) proof_add(planner->arena, &proof, can_sink_to(planner->facts, *member, barrier));
  if (!can_rely_on(planner, proof)) return false;
  TransposePlan *plan = map_get(&search->plans, barrier);
  bool is_new = !plan;
  if (is_new)
    plan =
        DETAILS(planner, TransposePlan, barrier, search->shape, search->scratch, !planner->decisions.count);
  if (!add_scatter(search, plan, arena_copy(planner->arena, found, sizeof *found))) return false;
  map_put(planner->arena, &search->plans, barrier, plan);
  Decision *decision = decide(planner, proof, NULL, is_new ? plan : NULL,
                              "turned into a gather: one thread forms each slot's sum");
  decision->ends_contention = true;
  EACH (member, found->members) {
    PUSH(planner->arena, decision->subjects, (*member)->inst);
    map_mark(planner->arena, &search->taken, *member);
  }
  return true;
}

// Whether the block is made of full warps, and each warp of whole rows.
static bool can_shuffle_rows(const Search *search) {
  const int *sizes = search->shape->sizes;
  return has_warp_instructions(search->planner->facts) && WARP_SIZE % sizes[0] == 0 &&
         sizes[0] * sizes[1] * sizes[2] % WARP_SIZE == 0;
}

// `updates` differ by constants, are sorted by address, and all wait for that barrier.
static void find_scatters(Search *search, const AccessList *updates, Value barrier) {
  TileAddress address = tile_address(updates->at[0], search->shape->fold);
  int axis = longest_free_axis(search->shape->sizes, &address);
  if (axis < 0 || search->shape->sizes[axis] > MAX_TRANSPOSED_TRIPS) return;
  Scatter scatter = {.axis = axis, .is_shuffled = axis == 0 && search->takes_any_form};
  if (scatter.is_shuffled && !can_shuffle_rows(search)) return;
  for (int first = 0; first < updates->count; first++)
    for (int second = first + 1; second < min_int(updates->count, first + 1 + MAX_INTERLEAVED) &&
                                 !map_get(&search->taken, updates->at[first]);
         second++) {
      Proof proof = follow_trips(search, updates, first, second, &scatter);
      if (proof.holds && try_scatter(search, barrier, &scatter, proof)) scatter.members = (AccessList){0};
    }
}

// The next barrier, if every thread runs the update exactly once on its way there.
static Value barrier_after(Facts *facts, const Access *update) {
  if (!spend(facts, node_facts(facts, update->node)->accesses.count)) return NULL;
  Value place = block_meeting(facts, update);
  if (!place || !is_block_barrier(place)) return NULL;
  const Node *node = node_of(facts, place);
  return dominates(update->node, node) && node->loop == update->node->loop ? place : NULL;
}

static void search_family(Search *search, const AccessList *family) {
  Facts *facts = search->planner->facts;
  ValueList barriers = {0};
  Map waiting = {0};
  EACH (update, *family) {
    Value barrier = barrier_after(facts, *update);
    if (!barrier) continue;
    if (!map_get(&waiting, barrier)) {
      map_put(facts->arena, &waiting, barrier, NEW(facts->arena, AccessList));
      PUSH(facts->arena, barriers, barrier);
    }
    AccessList *updates = map_get(&waiting, barrier);
    PUSH(facts->arena, *updates, *update);
  }
  EACH (barrier, barriers) find_scatters(search, map_get(&waiting, *barrier), *barrier);
}

static void plan_transpose(Planner *planner) {
  Facts *facts = planner->facts;
  if (!facts->kernel->tiles.count || !facts->barriers_are_uniform) return;
  FamilyList candidates = {0};
  int fold = find_fold(facts);
  EACH (node, facts->cfg.nodes) {
    if (node_facts(facts, *node)->control > PER_BLOCK) continue;
    FamilyList families = find_families(facts, *node, UPDATE);
    EACH (family, families)
      if (family->count >= LEAST_TRANSPOSED_TRIPS && is_sum(family->at[0]) &&
          float_width(family->at[0]->type) && tile_address(family->at[0], fold).tile)
        PUSH(planner->arena, candidates, *family);
  }
  if (!candidates.count || !can_threads_wait(facts)) return;
  BlockShape *shape = NEW(planner->arena, BlockShape);
  *shape = implied_block_shape(facts, fold);
  if (!can_rely_on(planner, shape->proof)) return;
  Search search = {planner,
                   {facts, fold},
                   shape,
                   NEW(planner->arena, Scratch),
                   room_for_scratch(facts, MAX_TRANSPOSE_SCRATCH_BYTES) - SCRATCH_ALIGNMENT};
  EACH (family, candidates) search_family(&search, family);
  search.takes_any_form = true;
  EACH (family, candidates) search_family(&search, family);
}

// ---- The rewrite ----

static Value build_id(Builder *b, const BlockShape *shape, int axis) {
  if (shape->sizes[axis] == 1) return const_i32(b, 0);
  if (!shape->fold) return build_register(b, THREAD_ID + axis);
  return build_op_by(b, axis ? LLVMUDiv : LLVMURem, build_register(b, THREAD_ID), shape->fold);
}

static Value build_stepped(Builder *b, Value pointer, Value count, int64_t step) {
  return build_offset(b, pointer, build_op_by(b, LLVMMul, LLVMBuildZExt(b->llvm, count, b->i64, ""), step));
}

// The thread's element on a trip, with its id along `skipped_axis` taken as zero.
static Value build_place(Builder *b, const TransposePlan *plan, const Handover *handover, Value trip,
                         int skipped_axis) {
  Value bytes = build_op_by(b, LLVMMul, trip, handover->trip_stride);
  for (int axis = 0; axis < AXES; axis++)
    if (axis != skipped_axis && plan->shape->sizes[axis] > 1)
      bytes = build_op(b, LLVMAdd, bytes,
                       build_op_by(b, LLVMMul, build_id(b, plan->shape, axis), handover->strides[axis]));
  return build_offset(b, build_stepped(b, plan->scratch->array, bytes, 1), const_i64(b, handover->start));
}

// Each thread reads only addresses that it read before, on one trip or another.
static void hand_over_tile(Builder *b, const TransposePlan *plan, const Handover *handover) {
  const Access *load = handover->part->load;
  int spare_size = plan->shape->sizes[handover->spare_axis];
  for (int first = 0; first < handover->trips; first += spare_size) {
    build_before(b, load->inst);
    Value trip = build_op_by(b, LLVMAdd, build_id(b, plan->shape, handover->spare_axis), first),
          gives = LLVMConstInt(b->i1, 1, false);
    if (first + spare_size > handover->trips) {
      gives = build_compare_to(b, LLVMIntULT, trip, handover->trips);
      trip = build_select(b, gives, trip, const_i32(b, 0));
    }
    Value kept =
        build_load(b, load->type, build_stepped(b, load->pointer, trip, handover->part->step), load->size);
    build_before(b, plan->barrier);
    for (int axis = 0; axis < AXES; axis++)
      if (axis != handover->spare_axis && !handover->strides[axis] && plan->shape->sizes[axis] > 1)
        gives =
            build_op(b, LLVMAnd, gives, build_compare_to(b, LLVMIntEQ, build_id(b, plan->shape, axis), 0));
    Branches giving = build_if(b, gives);
    build_store(b, kept, build_place(b, plan, handover, trip, -1), load->size);
    build_end(b, giving);
  }
}

static void hand_over_own(Builder *b, const TransposePlan *plan, const Handover *handover) {
  const AccessList *members = handover->members;
  for (int trip = 0; trip < (members ? members->count : 1); trip++)
    LLVMBuildStore(b->llvm, members ? value_of(members->at[trip]) : handover->part->value,
                   build_place(b, plan, handover, const_i32(b, trip), -1));
}

// The addend that the thread with this id along the axis had. `rows` has the place of each handed part for id
// 0.
static Value build_addend(Builder *b, const Scatter *scatter, const Value *rows, int id) {
  Value values[MAX_PARTS] = {0}, last = NULL;
  for (int i = 0; i < scatter->form.count; i++) {
    const Part *part = &scatter->form.parts[i];
    values[i] = part->value;
    if (scatter->handovers[i]) {
      Value place =
          build_offset(b, rows[i], const_i64(b, (int64_t)id * scatter->handovers[i]->strides[scatter->axis]));
      values[i] = LLVMBuildLoad2(b->llvm, LLVMTypeOf(part->value), place, "");
    } else if (part->kind == PART_COMPUTED) {
      values[i] = build_copy(b, part->value);
      for (int k = 0; k < part->operand_count; k++)
        LLVMSetOperand(values[i], (unsigned)k, values[part->operands[k]]);
    }
    last = values[i];
  }
  return last;
}

static Value build_total(Builder *b, const TransposePlan *plan, const Scatter *scatter, Value trip) {
  Value rows[MAX_PARTS] = {0};
  for (int i = 0; i < scatter->form.count; i++)
    if (scatter->handovers[i]) rows[i] = build_place(b, plan, scatter->handovers[i], trip, scatter->axis);
  Value total = build_addend(b, scatter, rows, 0);
  for (int id = 1; id < plan->shape->sizes[scatter->axis]; id++)
    total = build_combine(b, SUM, total, build_addend(b, scatter, rows, id));
  return total;
}

// A row has as many threads as there are trips, so a thread's x serves as its lane.
static Value build_shuffled_total(Builder *b, const Scatter *scatter, Value x) {
  Value addends[WARP_SIZE] = {0};
  int trips = scatter->members.count;
  for (int trip = 0; trip < trips; trip++) addends[trip] = value_of(scatter->members.at[trip]);
  return build_transposed_sum(&(Warp){b, const_i32(b, -1), x}, SUM, addends, trips, trips);
}

static void build_gather(Editor *editor, const TransposePlan *plan, const Scatter *scatter) {
  Builder *b = editor->b;
  const Access *first = scatter->members.at[0];
  int size = plan->shape->sizes[scatter->axis];
  Value trip = build_id(b, plan->shape, scatter->axis);
  Branches has_trip = build_if(b, scatter->members.count == size
                                      ? LLVMConstInt(b->i1, 1, false)
                                      : build_compare_to(b, LLVMIntULT, trip, scatter->members.count));
  Value total =
      scatter->is_shuffled ? build_shuffled_total(b, scatter, trip) : build_total(b, plan, scatter, trip);
  Value update = build_update(b, first->inst, build_stepped(b, first->pointer, trip, scatter->step), total);
  LLVMSetAlignment(update, (unsigned)first->size);
  build_end(b, has_trip);
  EACH (member, scatter->members) {
    add_sites(editor->arena, update, (*member)->inst);
    replace_later(editor, (*member)->inst, NULL);
  }
  set_metadata(update, PROMISED_PRIVATE, NULL);
}

// The guard tests the shape, so later proofs may use it. These reads of ids may replace the kernel's own, so
// they are not marked as added.
static void assume_shape(Builder *b, const BlockShape *shape) {
  build_at_start(b);
  for (int axis = 0; axis < AXES; axis++) {
    int size = launched_size(shape, axis);
    CALL(b, "llvm.assume", b->nothing,
         build_compare_to(b, LLVMIntEQ, build_register_of_own(b, BLOCK_SIZE + axis), size));
    if (size > 1)
      CALL(b, "llvm.assume", b->nothing,
           build_compare_to(b, LLVMIntULT, build_register(b, THREAD_ID + axis), size));
  }
}

static void apply_transpose(Editor *editor, void *details) {
  const TransposePlan *plan = details;
  Builder *b = editor->b;
  if (plan->is_first) assume_shape(b, plan->shape);
  if (plan->bytes && !plan->scratch->array)
    plan->scratch->array = new_scratch(b, b->i8, plan->scratch->bytes);
  build_before(b, plan->barrier);
  EACH (handover, plan->handovers) {
    if ((*handover)->part->kind == PART_OF_TILE)
      hand_over_tile(b, plan, *handover);
    else
      hand_over_own(b, plan, *handover);
  }
  build_block_barrier(b);
  EACH (scatter, plan->scatters) build_gather(editor, plan, *scatter);
}

const Stage transpose_stage = {
    .name = "transpose",
    .purpose = "turn the scatter into a shared tile into a gather",
    .plan = plan_transpose,
    .apply = apply_transpose,
    .traits = REGROUPS | GROWS | FALLBACK,
    .tidy = USUAL_TIDY,
};
