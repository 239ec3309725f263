// Shows that a load reads only what a store wrote, by carrying the claim "the first `extent` bytes of this
// allocation are written" backwards from the load until it is empty:
//
// - a store that reaches the end of those bytes leaves the ones before it to be shown;
// - a growth copy of at least that many bytes passes the claim to the allocation that it reads;
// - where paths meet, the claim must hold on each;
// - the header of a loop that stores gives "all before this trip's first store is written". That is shown
//   in turn, for the first trip and from each trip to the next.
//
// No walk crosses a back edge, so each atom has one value throughout it. Passing over a store is always safe,
// and all other writes lie in their allocation's own block, which no walk skips.
#include "stages/tapes/tape.h"

#include "index/index.h"
#include "index/induction.h"
#include "index/known.h"
#include "index/prove.h"

enum { MAX_EDGES_PER_LOAD = 200 };

typedef struct {
  Value start; // of the allocation
  const Poly *extent;
  const Known *known;
  const Known *learned; // the list of some node, all of which is in `known`
  // With these two it was last found not to be empty.
  const Poly *tested_extent;
  const Known *tested_known;
} Claim;

typedef struct {
  const Loop *loop;
  Value start;
} Invariant;

typedef struct {
  Facts *facts;
  const Tape *tape;
  const AccessList *stores;
  Map is_store;
  LIST(Invariant) assumed;
  Proof proof;
  int edges_left;
} Walk;

static bool holds_before(Walk *walk, Claim claim, const Node *node, int access_count);

static void rely_on(Walk *walk, const Needs *needs) {
  proof_add(walk->facts->arena, &walk->proof, proved(needs));
}

// An unrolled loop and its remainder count to n / 4 and to n % 4. They add up only when written alike.
static const Poly *without_remainder(void *context, const Atom *atom) {
  Facts *facts = context;
  int64_t divisor = 0;
  if (atom->kind != ATOM_REMAINDER || !poly_is_constant(atom->right, &divisor) || divisor < 1)
    return poly_atom(facts->arena, atom);
  const Poly *quotient = poly_quotient(facts->algebra, facts->arena, atom->left, atom->right);
  return poly_add_scaled(facts->arena, atom->left, -divisor, quotient);
}

static bool is_remainder(const Atom *atom, const void *unused) {
  (void)unused;
  return atom->kind == ATOM_REMAINDER;
}

static bool is_at_most(Walk *walk, const Claim *claim, const Poly *low, const Poly *high) {
  Facts *facts = walk->facts;
  const Poly *room = poly_sub(facts->arena, high, low);
  Proof proof = prove_statically(facts, context_from(facts, claim->known, NULL), room);
  if (!proof.holds && spend(facts, 10 * known_count(claim->known))) {
    const Known *alike = NULL;
    bool differs = false;
    for (const Known *known = claim->known; known; known = known->next) {
      const Poly *poly = poly_any(known->poly, is_remainder, NULL)
                             ? poly_map(facts->arena, known->poly, without_remainder, facts)
                             : known->poly;
      differs |= !poly_equal(poly, known->poly);
      alike = known_add(facts, alike, poly, known->needs);
    }
    if (differs)
      proof = prove_statically(facts, context_from(facts, alike, NULL),
                               poly_map(facts->arena, room, without_remainder, facts));
  }
  if (proof.holds) rely_on(walk, proof.needs);
  return proof.holds;
}

static void learn(Walk *walk, Claim *claim, const Known *all) {
  LIST(const Known *) news = {0};
  for (const Known *known = all, *end = common_tail(all, claim->learned); known != end; known = known->next)
    PUSH(walk->facts->arena, news, known);
  while (news.count && spend(walk->facts, known_count(claim->known))) {
    const Known *next = news.at[--news.count], *old = claim->known;
    while (old && !poly_equal(old->poly, next->poly)) old = old->next;
    if (!old) claim->known = known_add(walk->facts, claim->known, next->poly, next->needs);
  }
  claim->learned = all;
}

static const Poly *offset_of(Walk *walk, Access *access) {
  Index offset = tape_offset(walk->facts, access);
  rely_on(walk, offset.needs);
  return offset.poly;
}

static bool is_changed_by(const Atom *atom, const void *loop) {
  return atom->kind == ATOM_VALUE && atom->loop && loop_contains(loop, atom->loop->header);
}

// Where a trip's first store goes, in terms of the loop's counter and of what the loop leaves alone. This is
// only a guess at the invariant.
static const Poly *first_offset_of_trip(Walk *walk, const Loop *loop) {
  Facts *facts = walk->facts;
  EACH (store, *walk->stores) {
    if (!loop_contains(loop, (*store)->node)) continue;
    const Poly *offset = tape_offset(facts, *store).poly;
    for (const Loop *inner = (*store)->node->loop; offset && inner != loop; inner = inner->parent)
      offset = poly_replace(facts->algebra, facts->arena, offset, counter_of(facts, inner),
                            poly_constant(facts->arena, 0));
    if (!offset || poly_any(offset, is_changed_by, loop)) continue;
    const Poly *rest = poly_replace(facts->algebra, facts->arena, offset, counter_of(facts, loop),
                                    poly_constant(facts->arena, 0));
    if (rest && !poly_changes_in(rest, loop)) return offset;
  }
  return NULL;
}

static bool is_phi_of(Value value, const Node *node) {
  return is_op(value, LLVMPHI) && block_of(value) == node->block;
}

static bool is_merged_in(const Atom *atom, const void *node) {
  return atom->kind == ATOM_VALUE && is_phi_of(atom->value, node);
}

// Replaces the phis of `to` by what they take from `from`.
static void choose_inputs(Walk *walk, Claim *claim, const Node *from, const Node *to) {
  Facts *facts = walk->facts;
  Arena *arena = facts->arena;
  EACH_PHI (phi, to->block) {
    const Atom *atom = facts_of(facts, phi)->atom;
    Value input = incoming_from(phi, from->block);
    if (!atom || atom->is_pointer || LLVMIsUndef(input)) continue;
    Index index = index_of(facts, input, AS_SIGNED);
    if (!index.poly || !spend(facts, 10 * known_count(claim->known))) continue;
    rely_on(walk, index.needs);
    claim->extent = poly_replace(facts->algebra, arena, claim->extent, atom, index.poly);
    const Known *old = claim->known;
    claim->known = NULL;
    for (; old; old = old->next)
      claim->known = known_add(facts, claim->known,
                               poly_replace(facts->algebra, arena, old->poly, atom, index.poly), old->needs);
  }
}

static bool holds_at_end(Walk *walk, Claim claim, const Node *node) {
  return holds_before(walk, claim, node, node_facts(walk->facts, node)->accesses.count);
}

static bool holds_on_edge(Walk *walk, Claim claim, const Node *from, const Node *to) {
  if (walk->edges_left-- <= 0 || !claim.extent) return false;
  if (is_phi_of(claim.start, to)) claim.start = incoming_from(claim.start, from->block);
  // No run that comes this way gets to the load, as where the loop and its reverse are behind one test.
  if (LLVMIsUndef(claim.start)) return true;
  if (!is_header(to)) choose_inputs(walk, &claim, from, to);
  learn(walk, &claim, known_on_edge(walk->facts, from, to));
  return holds_at_end(walk, claim, from);
}

static bool holds_in_header(Walk *walk, Claim claim, const Loop *loop) {
  if (!loop->preheader || !loop->latch) return false;
  const Poly *written = first_offset_of_trip(walk, loop);
  if (!written)
    return !is_phi_of(claim.start, loop->header) && holds_on_edge(walk, claim, loop->preheader, loop->header);
  if (!is_at_most(walk, &claim, claim.extent, written)) return false;
  EACH (old, walk->assumed)
    if (old->loop == loop && old->start == claim.start) return true;
  PUSH(walk->facts->arena, walk->assumed, (Invariant){loop, claim.start});
  return true;
}

// Whether it may matter by which way control came to the node. A wrong no only leaves a store uncounted.
static bool paths_differ(const Walk *walk, const Claim *claim, const Node *node) {
  if (node->predecessors.count == 1 || is_phi_of(claim->start, node)) return true;
  if (poly_any(claim->extent, is_merged_in, node)) return true;
  EACH (store, *walk->stores)
    if ((*store)->node->index > node->dominator->index && (*store)->node->index < node->index) return true;
  return false;
}

static bool holds_on_entry(Walk *walk, Claim claim, const Node *node) {
  bool is_new = claim.extent != claim.tested_extent || claim.known != claim.tested_known;
  if (is_new && is_at_most(walk, &claim, claim.extent, poly_constant(walk->facts->arena, 0))) return true;
  claim.tested_extent = claim.extent;
  claim.tested_known = claim.known;
  bool starts_here = node_of(walk->facts, claim.start) == node && !is_phi_of(claim.start, node);
  if (starts_here || !node->dominator || !is_in_tape(walk->tape, claim.start)) return false;
  if (is_header(node)) return holds_in_header(walk, claim, node->loop);
  if (!paths_differ(walk, &claim, node)) return holds_at_end(walk, claim, node->dominator);
  EACH (from, node->predecessors)
    if (!holds_on_edge(walk, claim, *from, node)) return false;
  return true;
}

static void learn_of_growth(Walk *walk, Claim *claim) {
  Facts *facts = walk->facts;
  Value copy = is_allocation(claim->start) ? growth_copy(walk->tape, claim->start) : NULL;
  Index bound = copy ? doubling_copy_bound(facts, copy) : (Index){0};
  if (!bound.poly) return;
  Index length = index_of(facts, operand(copy, 2), AS_SIGNED);
  claim->known = known_add(facts, claim->known, poly_sub(facts->arena, length.poly, bound.poly),
                           needs_union(facts->arena, length.needs, bound.needs));
}

// Makes the claim one that, if it holds before the write, gives the old one after it.
static bool holds_before_write(Walk *walk, Claim *claim, Access *write) {
  Facts *facts = walk->facts;
  if (map_get(&walk->is_store, write)) {
    const Poly *offset = offset_of(walk, write);
    if (is_at_most(walk, claim, claim->extent, poly_plus(facts->arena, offset, write->size)))
      claim->extent = offset;
    return true;
  }
  Value copy = growth_copy(walk->tape, claim->start);
  if (!copy || (write->inst != copy && !is_end_of_copy(write->pointer, copy)))
    return is_at_most(walk, claim, claim->extent, offset_of(walk, write));
  Index length = index_of(facts, operand(copy, 2), AS_SIGNED);
  rely_on(walk, length.needs);
  if (write->inst == copy) claim->start = operand(copy, 1);
  return is_at_most(walk, claim, claim->extent, length.poly) && is_tape_start(facts, claim->start, true);
}

static bool holds_before(Walk *walk, Claim claim, const Node *node, int access_count) {
  Facts *facts = walk->facts;
  if (!claim.extent || !spend(facts, 4 + access_count)) return false;
  if (node_of(facts, claim.start) == node) learn_of_growth(walk, &claim);
  while (access_count--) {
    Access *access = node_facts(facts, node)->accesses.at[access_count];
    // Different names may be one allocation, so a store under another name just goes uncounted.
    if (only_reads(access) || !access->base || access->base->value != claim.start) continue;
    if (is_free_call(access->inst)) continue;
    if (!holds_before_write(walk, &claim, access)) return false;
  }
  return holds_on_entry(walk, claim, node);
}

static bool is_invariant(Walk *walk, Invariant invariant) {
  Facts *facts = walk->facts;
  Arena *arena = facts->arena;
  const Loop *loop = invariant.loop;
  const Atom *counter = counter_of(facts, loop);
  const Poly *written = first_offset_of_trip(walk, loop);
  const Poly *first = poly_replace(facts->algebra, arena, written, counter, poly_constant(arena, 0));
  const Poly *next =
      poly_replace(facts->algebra, arena, written, counter, poly_plus(arena, poly_atom(arena, counter), 1));
  walk->edges_left = MAX_EDGES_PER_LOAD;
  return holds_on_edge(walk, (Claim){invariant.start, first}, loop->preheader, loop->header) &&
         holds_on_edge(walk, (Claim){invariant.start, next}, loop->latch, loop->header);
}

// A load lies within its allocation, so it is enough that all of that is written. This spares the prover the
// load's own offset, which after unrolling is far the harder one.
static const Poly *whole_size(Walk *walk, const Access *load) {
  const ValueList *allocations = &walk->tape->allocations;
  if (allocations->count != 1) return NULL;
  const Node *node = node_of(walk->facts, allocations->at[0]);
  if (node->loop && !(loop_contains(node->loop, load->node) && load->base->value == allocations->at[0]))
    return NULL;
  Index size = index_of(walk->facts, operand(allocations->at[0], 0), AS_SIGNED);
  rely_on(walk, size.needs);
  return dominates(node, load->node) ? size.poly : NULL;
}

static bool is_written(Walk *walk, const AccessList *loads, bool wholly) {
  Facts *facts = walk->facts;
  walk->proof = proved(NULL);
  walk->assumed.count = 0;
  EACH (load, *loads) {
    const Poly *end = poly_plus(facts->arena, offset_of(walk, *load), (*load)->size);
    Claim claim = {(*load)->base->value, wholly ? whole_size(walk, *load) : end,
                   known_at(facts, (*load)->node), known_at(facts, (*load)->node)};
    walk->edges_left = MAX_EDGES_PER_LOAD;
    if (!holds_before(walk, claim, (*load)->node, (*load)->index)) return false;
  }
  for (int next = 0; next < walk->assumed.count; next++)
    if (!is_invariant(walk, walk->assumed.at[next])) return false;
  return true;
}

Proof tape_is_written(Facts *facts, const Tape *tape, const AccessList *stores, const AccessList *loads) {
  Walk walk = {facts, tape, stores};
  EACH (store, *stores) map_mark(facts->arena, &walk.is_store, *store);
  if (is_written(&walk, loads, true) || is_written(&walk, loads, false)) return walk.proof;
  return unproved("some of what is read may not have been written, as after a conditional store");
}
