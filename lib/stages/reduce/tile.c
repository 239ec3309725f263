#include "stages/reduce/tile.h"

#include "index/known.h"
#include "index/uniformity.h"
#include "memory/family.h"
#include "memory/ownership.h"

#include <string.h>

static bool is_thread_id(const Atom *atom) {
  return atom && atom->kind == ATOM_REGISTER && atom->index < BLOCK_ID;
}

// The constant by which the atom divides threadIdx.x, or 0.
static int fold_of(const Atom *atom) {
  if (atom->kind != ATOM_QUOTIENT && atom->kind != ATOM_REMAINDER) return 0;
  const Atom *id = poly_as_atom(atom->left);
  int64_t fold = 0;
  return is_thread_id(id) && id->index == THREAD_ID && poly_is_constant(atom->right, &fold) && fold > 1 &&
                 fold < MAX_BLOCK_SIZE
             ? (int)fold
             : 0;
}

int find_fold(const Facts *facts) {
  if (facts->used_registers & FROM_ROW) return 0;
  EACH (access, facts->accesses) {
    if (!is_sum(*access) || (*access)->space != IN_SHARED) continue;
    EACH_TERM (term, (*access)->address.poly)
      if (term->degree == 1 && fold_of(term->factors[0])) return fold_of(term->factors[0]);
  }
  return 0;
}

static bool add_term(TileAddress *address, const Term *term, int fold) {
  int64_t bytes = term->coefficient;
  if (term->degree > 1 || bytes < -STATIC_SHARED_LIMIT || bytes > STATIC_SHARED_LIMIT) return false;
  const Atom *atom = term->factors[0];
  if (!term->degree) {
    address->offset = bytes;
  } else if (is_thread_id(atom) && (!fold || atom->index == THREAD_ID)) {
    address->strides[atom->index - THREAD_ID] += bytes;
    address->strides[1] += bytes * fold;
  } else if (fold && fold_of(atom) == fold) {
    address->strides[atom->kind == ATOM_QUOTIENT] += bytes;
  } else {
    return atom->kind == ATOM_GLOBAL && atom->value == address->tile && bytes == 1;
  }
  return true;
}

TileAddress tile_address(const Access *access, int fold) {
  const TileAddress none = {0};
  if (access->space != IN_SHARED || !access->base || access->base->kind != ATOM_GLOBAL ||
      is_dynamic_shared(access->base->value))
    return none;
  TileAddress address = {.tile = access->base->value};
  EACH_TERM (term, access->address.poly)
    if (!add_term(&address, term, fold)) return none;
  for (int axis = 0; axis < AXES; axis++)
    if (address.strides[axis] < 0) return none;
  return address;
}

bool differ_by_constant(const TileAddress *a, const TileAddress *b) {
  return a->tile && a->tile == b->tile && memcmp(a->strides, b->strides, sizeof a->strides) == 0;
}

// How many values of an id keep the address within its row: the next larger stride, or else the tile.
static int room_along(const Facts *facts, const TileAddress *address, int axis) {
  int64_t row = (int64_t)LLVMABISizeOfType(facts->layout, LLVMGlobalGetValueType(address->tile)),
          stride = address->strides[axis];
  for (int other = 0; other < AXES; other++)
    if (address->strides[other] > stride && address->strides[other] < row) row = address->strides[other];
  if (row < 1 || row > STATIC_SHARED_LIMIT || address->offset < 0) return 0;
  return (int)((row - address->offset % row + stride - 1) / stride);
}

// The most loads of one thread that go through a tile by the stride with which `store` fills it along an
// axis.
static int longest_walk(Facts *facts, const FamilyList *loads, const TileAddress *store, int axis, int fold) {
  int longest = 0;
  EACH (family, *loads) {
    TileAddress first = tile_address(family->at[0], fold);
    if (first.tile != store->tile || !spend(facts, family->count)) continue;
    bool has_id_there = false;
    for (int other = 0; other < AXES; other++) has_id_there |= first.strides[other] == store->strides[axis];
    int length = 0;
    EACH (load, *family) length += offset_in_family(*load) == first.offset + length * store->strides[axis];
    if (!has_id_there) longest = max_int(longest, length);
  }
  return longest;
}

// A row may be padded, or filled by several stores, so the size is the walk's largest divisor that fits.
static int implied_size(Facts *facts, const FamilyList *loads, int axis, int fold) {
  int room = MAX_BLOCK_SIZE, walk = 0;
  EACH (access, facts->accesses) {
    TileAddress store = tile_address(*access, fold);
    if ((*access)->kind != STORE || !store.tile || !store.strides[axis] ||
        node_facts(facts, (*access)->node)->control > PER_BLOCK || !spend(facts, loads->count))
      continue;
    room = min_int(room, room_along(facts, &store, axis));
    walk = max_int(walk, longest_walk(facts, loads, &store, axis, fold));
  }
  for (int size = min_int(room, walk); 2 * size > room; size--)
    if (walk % size == 0) return size;
  return 0;
}

static Proof has_size(Facts *facts, int axis, int size) {
  const Poly *excess = poly_plus(facts->arena, facts->algebra->registers[BLOCK_SIZE + axis], -size);
  int64_t promised = 0;
  if (poly_is_constant(excess, &promised)) return promised ? unproved(NULL) : proved(NULL);
  if (size <= 1) return expect_one_id(facts, THREAD_ID + axis);
  return proved(needs_union(
      facts->arena, need(facts->algebra, facts->arena, IF_GEOMETRY, excess, NULL, NULL),
      need(facts->algebra, facts->arena, IF_GEOMETRY, poly_scale(facts->arena, excess, -1), NULL, NULL)));
}

BlockShape implied_block_shape(Facts *facts, int fold) {
  FamilyList loads = {0};
  EACH (node, facts->cfg.nodes) {
    FamilyList families = find_families(facts, *node, LOAD);
    EACH (family, families)
      if (tile_address(family->at[0], fold).tile) PUSH(facts->arena, loads, *family);
  }
  BlockShape shape = {fold, {fold, 1, 1}, proved(NULL)};
  const Poly *const *promises = &facts->algebra->registers[BLOCK_SIZE];
  int64_t size = 0;
  if (fold)
    shape.sizes[1] =
        poly_is_constant(promises[0], &size) ? (int)size / fold : implied_size(facts, &loads, 1, fold);
  else
    for (int axis = 0; axis < AXES; axis++)
      shape.sizes[axis] = poly_is_constant(promises[axis], &size)
                              ? (int)size
                              : max_int(1, implied_size(facts, &loads, axis, 0));
  int64_t threads = (int64_t)shape.sizes[0] * shape.sizes[1] * shape.sizes[2];
  if (threads < 1 || threads > MAX_BLOCK_SIZE) shape.proof = unproved(NULL);
  for (int axis = 0; axis < AXES && shape.proof.holds; axis++)
    proof_add(facts->arena, &shape.proof, has_size(facts, axis, launched_size(&shape, axis)));
  return shape;
}

int launched_size(const BlockShape *shape, int axis) {
  if (!shape->fold) return shape->sizes[axis];
  return axis ? 1 : shape->sizes[0] * shape->sizes[1];
}

static bool is_not_thread_id(const Atom *atom, const void *unused) {
  (void)unused;
  return !is_thread_id(atom);
}

static bool first_thread_enters(Facts *facts, const Node *node) {
  if (node->predecessors.count != 1 || node_facts(facts, node->dominator)->control > PER_BLOCK ||
      node_facts(facts, node)->control != PER_THREAD)
    return false;
  const Known *tests = NULL;
  Proof exact = edge_is_exactly(facts, node->dominator, node, &tests);
  for (; tests; tests = tests->next)
    if (poly_any(tests->poly, is_not_thread_id, NULL) || poly_constant_term(tests->poly) < 0) return false;
  return exact.holds && !exact.needs;
}

static bool is_alone_in_phase(Facts *facts, const Access *zeroing) {
  EACH (other, facts->accesses) {
    if (*other == zeroing || (*other)->kind == BARRIER || !((*other)->phases & zeroing->phases)) continue;
    if (!in_different_objects(facts, zeroing, *other)) return false;
  }
  return true;
}

bool is_zeroing_for_block(Facts *facts, const Access *access) {
  return facts->barriers_are_uniform && access->kind == BULK_WRITE && access->space == IN_SHARED &&
         LLVMIsAMemSetInst(access->inst) && access->size && access->base &&
         access->base->kind == ATOM_GLOBAL && poly_as_atom(access->address.poly) &&
         LLVMIsAConstant(access->pointer) && LLVMIsNull(operand(access->inst, 1)) &&
         first_thread_enters(facts, access->node) && is_alone_in_phase(facts, access);
}
