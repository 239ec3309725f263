// A copy matches the model if it has the same graph, the same accesses in the same order, and operands and
// branch conditions that match. An index matches as a polynomial in the number of the trip, and anything else
// by its operation and operands. An inner loop's phis are assumed to match while their inputs are compared,
// which is induction over its trips.
#include "stages/loops/model.h"

#include "index/index.h"
#include "index/induction.h"

enum { MAX_MATCH_DEPTH = 400, MAX_INVARIANT_DEPTH = 6 };

static const AccessList *accesses_at(const Model *model, const Node *node) {
  return &node_facts(model->facts, node)->accesses;
}
static Node *last_node(const Model *model) { return model->nodes.at[model->nodes.count - 1]; }

// Each copy's last block is the next one's first.
bool take_model(Model *model, const Loop *loop, int copies) {
  AccessList all = {0};
  EACH (node, loop->nodes)
    EACH (access, *accesses_at(model, *node)) PUSH(model->facts->arena, all, *access);
  if (!all.count || all.count % copies || (loop->nodes.count - 1) % copies) return false;
  model->loop = loop;
  model->copies = copies;
  model->nodes = (NodeList){loop->nodes.at, (loop->nodes.count - 1) / copies + 1};
  model->accesses = (AccessList){all.at, all.count / copies};
  if (copies == 1)
    EACH_PHI (phi, loop->header->block)
      map_put(model->facts->arena, &model->next, phi, incoming_from(phi, loop->latch->block));
  return last_node(model)->loop == loop &&
         model->accesses.at[model->accesses.count - 1]->node->index <= last_node(model)->index;
}

// ---- Shape ----

static bool map_successors(Model *model, Map *images, Map *taken, const Node *node) {
  const Node *image = map_get(images, node);
  Value branch = terminator_of(node), other = terminator_of(image);
  if (!is_op(branch, LLVMBr) || !bridge_same_operation(branch, other)) return false;
  for (unsigned i = 0; i < LLVMGetNumSuccessors(branch); i++) {
    const Node *to = cfg_node(&model->facts->cfg, LLVMGetSuccessor(branch, i));
    Node *wanted = cfg_node(&model->facts->cfg, LLVMGetSuccessor(other, i));
    if (!to || !wanted || to->index > last_node(model)->index) return false;
    if (!map_get(images, to) && map_mark(model->facts->arena, taken, wanted))
      map_put(model->facts->arena, images, to, wanted);
    if (map_get(images, to) != wanted) return false;
  }
  return true;
}

// `used` counts the accesses of the block at hand that have a model.
static bool map_one_copy(Model *model, Part *part, Map *images, Node *entry, int *used) {
  Arena *arena = model->facts->arena;
  Map taken = {0};
  map_mark(arena, &taken, entry);
  map_put(arena, images, model->loop->header, entry);
  int next = 0;
  EACH (node, model->nodes) {
    Node *image = map_get(images, *node);
    if (!image) return false;
    const AccessList *theirs = accesses_at(model, image);
    if (image != entry) *used = 0;
    if (map_mark(arena, &part->members, image)) PUSH(arena, part->nodes, image);
    for (; next < model->accesses.count && model->accesses.at[next]->node == *node; next++) {
      if (*used == theirs->count) return false;
      map_put(arena, images, model->accesses.at[next]->inst, theirs->at[(*used)++]->inst);
    }
    if (*node != last_node(model) &&
        (*used != theirs->count || !map_successors(model, images, &taken, *node)))
      return false;
  }
  return true;
}

static bool is_entered_from_outside(const Part *part, const Node *node) {
  EACH (from, node->predecessors)
    if (!map_get(&part->members, *from)) return true;
  return false;
}

bool find_part(Model *model, Part *part, const Loop *loop, Node *entry, int copies) {
  Arena *arena = model->facts->arena;
  *part = (Part){loop, copies, .images = NEW_ARRAY(arena, Map, copies)};
  Node *last = entry;
  int used = 0;
  for (int copy = 0; copy < copies; copy++) {
    if (!spend(model->facts, model->nodes.count + model->accesses.count) ||
        !map_one_copy(model, part, &part->images[copy], last, &used))
      return false;
    last = map_get(&part->images[copy], last_node(model));
  }
  if (loop) return last == loop->latch && used == accesses_at(model, last)->count;
  EACH (node, part->nodes)
    if (*node != entry && *node != last && is_entered_from_outside(part, *node)) return false;
  if (last == entry || !is_entered_from_outside(part, last)) return used == accesses_at(model, last)->count;
  part->nodes.count--;
  map_put(arena, &part->members, last, NULL);
  return !used;
}

const Part *part_at(const Model *model, const Node *node) {
  for (int i = 0; node && i < COUNT_OF(model->parts); i++)
    if (map_get(&model->parts[i].members, node)) return &model->parts[i];
  return NULL;
}

// ---- Paths ----

bool has_path_phis(const Model *model, const Node *node) {
  const Part *part = part_at(model, node);
  return !part || (!part->loop && part->nodes.at[0] == node);
}

Value incoming_on(const Model *model, const Path *path, int index, Value phi) {
  const Node *before = path->nodes.at[index - 1];
  const Part *part = part_at(model, before);
  if (!part) return incoming_from(phi, before->block);
  Value common = NULL;
  EACH (from, path->nodes.at[index]->predecessors) {
    if (!map_get(&part->members, *from)) continue;
    if (common && common != incoming_from(phi, (*from)->block)) return NULL;
    common = incoming_from(phi, (*from)->block);
  }
  return common;
}

Value resolve_on(const Model *model, const Path *path, Value value) {
  for (int i = path->nodes.count - 1; i > 0; i--) {
    const Node *node = path->nodes.at[i];
    if (!is_op(value, LLVMPHI) || block_of(value) != node->block || !has_path_phis(model, node)) continue;
    Value input = incoming_on(model, path, i, value);
    if (input) value = input;
  }
  return value;
}

const Poly *poly_on(Model *model, const Path *path, Index index) {
  Facts *facts = model->facts;
  model->needs = needs_union(facts->arena, model->needs, index.needs);
  return poly_substitute(facts->algebra, facts->arena, index.poly, &path->phis);
}

static bool is_zero_on(Model *model, const Path *path, const Poly *poly) {
  Arena *arena = model->facts->arena;
  Proof proof = prove_equal(model->facts, path->context, poly, poly_constant(arena, 0));
  if (proof.holds) model->needs = needs_union(arena, model->needs, proof.needs);
  return proof.holds;
}

bool are_equal_on(Model *model, const Path *path, const Poly *a, const Poly *b, int width) {
  Facts *facts = model->facts;
  const Poly *gap = poly_wrap(facts->arena, poly_sub(facts->arena, a, b), width);
  // Where no trips are left over, their number may still stand in a product with a stride.
  if (gap && gap->count && gap->terms[0].degree > 1)
    EACH_FACTOR (atom, &gap->terms[0])
      if ((*atom)->kind == ATOM_REMAINDER && is_zero_on(model, path, poly_atom(facts->arena, *atom)))
        return is_zero_on(
            model, path,
            poly_replace(facts->algebra, facts->arena, gap, *atom, poly_constant(facts->arena, 0)));
  return is_zero_on(model, path, gap);
}

// The model runs in place of the copy, so it may take no more liberties with its rounding.
static bool can_stand_for(Value own, Value other) {
  return bridge_same_operation(own, other) && !(fast_math_flags(own) & ~fast_math_flags(other));
}

static bool same_invariant(Model *model, const Path *path, Value own, Value other, int depth) {
  own = resolve_on(model, model->path, own);
  other = resolve_on(model, path, other);
  const Node *node = node_of(model->facts, own), *other_node = node_of(model->facts, other);
  if (part_at(model, node) || part_at(model, other_node)) return false;
  if (!node || !other_node || dominates(node, model->start) || dominates(other_node, model->start))
    return own == other;
  if (!depth || is_op(own, LLVMPHI) || !can_stand_for(own, other)) return false;
  for (int i = 0; i < LLVMGetNumOperands(own); i++)
    if (!same_invariant(model, path, operand(own, i), operand(other, i), depth - 1)) return false;
  return true;
}

// ---- Values ----

typedef struct {
  Map *map;
  Value key, old;
} Change;

// Checks one part on one path.
typedef struct {
  Model *model;
  const Path *path;
  const Part *part;
  const Poly *first_trip;
  Map *matched;       // for each copy
  Map carried;        // from the model's header phis to what they are in the first copy
  LIST(Change) trail; // of those maps and of the model's `next`, so that a failed attempt can be undone
} Matcher;

static Matcher new_matcher(Model *model, const Path *path, const Part *part, const Poly *first_trip) {
  return (Matcher){model, path, part, first_trip, NEW_ARRAY(model->facts->arena, Map, part->copies)};
}

static void assume(Matcher *m, Map *map, Value key, Value value) {
  PUSH(m->model->facts->arena, m->trail, (Change){map, key, map_get(map, key)});
  map_put(m->model->facts->arena, map, key, value);
}

static void undo(Matcher *m, int length) {
  while (m->trail.count > length) {
    const Change *change = &m->trail.at[--m->trail.count];
    map_put(m->model->facts->arena, change->map, change->key, change->old);
  }
}

// Only the counter and the loads have a counterpart that is known beforehand.
static bool has_no_counterpart(const Atom *atom, const void *context) {
  const Matcher *m = context;
  const Loop *loop = m->model->loop;
  if (!atom->loop || !loop_contains(loop, atom->loop->header)) return false;
  if (atom->kind == ATOM_VALUE) return !map_get(&m->part->images[0], atom->value);
  return atom->kind == ATOM_COUNTER ? atom->loop != loop : m->model->copies > 1;
}

// The value as a polynomial in the number of the trip; NULL if it must be matched by its operation.
static const Poly *leaf_of(Matcher *m, Value value, Value place) {
  Model *model = m->model;
  Facts *facts = model->facts;
  Arena *arena = facts->arena;
  if (LLVMIsAConstant(value) || !is_polynomial(facts, value)) return NULL;
  const Poly *poly = poly_on(model, model->path, index_of(facts, value, MODULAR));
  if (!poly || poly_any(poly, has_no_counterpart, m) || !can_expand_at(facts, poly, place)) return NULL;
  if (model->copies == 1) return poly;
  // A guess, which is then checked against every copy.
  const Atom *counter = counter_of(facts, model->loop);
  const Poly *step =
      poly_divide_exactly(arena, poly_coefficient(arena, poly, counter), poly_constant(arena, model->copies));
  return poly_add_scaled(arena, poly, 1 - model->copies, poly_mul(arena, step, poly_atom(arena, counter)));
}

static bool match_leaf(Matcher *m, const Poly *leaf, int copy, Value other) {
  Model *model = m->model;
  Facts *facts = model->facts;
  Arena *arena = facts->arena;
  const Poly *trip = poly_plus(arena, m->first_trip, copy);
  if (m->part->loop)
    trip = poly_add_scaled(arena, trip, m->part->copies, poly_atom(arena, counter_of(facts, m->part->loop)));
  if (!trip) return false;
  Map renamed = {0};
  map_put(arena, &renamed, counter_of(facts, model->loop), trip);
  EACH (load, model->accesses) {
    const Atom *atom = facts_of(facts, (*load)->inst)->atom;
    if (atom)
      map_put(arena, &renamed, atom,
              index_of(facts, map_get(&m->part->images[copy], (*load)->inst), MODULAR).poly);
  }
  return are_equal_on(model, m->path, poly_substitute(facts->algebra, arena, leaf, &renamed),
                      poly_on(model, m->path, index_of(facts, other, MODULAR)),
                      is_pointer(other) ? 64 : integer_width(other));
}

static bool match(Matcher *m, Value own, int copy, Value other, int depth);

static bool match_operand(Matcher *m, Value user, int index, int copy, Value other, int depth) {
  Model *model = m->model;
  Value own = operand(user, index);
  if (LLVMTypeOf(own) != LLVMTypeOf(other)) return false;
  if (own == other && available_at(model->facts, own, terminator_of(model->start))) return true;
  const Poly *leaf = leaf_of(m, own, place_of_use(user, index));
  if (!leaf) return match(m, own, copy, other, depth + 1);
  if (map_mark(model->facts->arena, &model->recorded, LLVMGetOperandUse(user, (unsigned)index)))
    PUSH(model->facts->arena, model->leaves, (Leaf){user, index, leaf});
  return match_leaf(m, leaf, copy, other);
}

static bool match_operands(Matcher *m, Value own, int copy, Value other, int depth) {
  if (!LLVMIsAInstruction(other) || !can_stand_for(own, other)) return false;
  bool commutes = is_op(own, LLVMFAdd) || is_op(own, LLVMFMul) || is_op(own, LLVMAdd) || is_op(own, LLVMMul);
  for (int swapped = 0; swapped <= commutes; swapped++) {
    int length = m->trail.count, i = 0;
    while (i < LLVMGetNumOperands(own) && match_operand(m, own, i, copy, operand(other, i ^ swapped), depth))
      i++;
    if (i == LLVMGetNumOperands(own)) return true;
    undo(m, length);
  }
  return false;
}

static bool match_phi(Matcher *m, Value own, int copy, Value other, int depth) {
  const Cfg *cfg = &m->model->facts->cfg;
  const Map *images = &m->part->images[copy];
  const Node *image = map_get(images, cfg_node(cfg, block_of(own)));
  if (!is_op(other, LLVMPHI) || block_of(other) != image->block ||
      (fast_math_flags(own) & ~fast_math_flags(other)))
    return false;
  for (unsigned i = 0; i < LLVMCountIncoming(own); i++) {
    const Node *from = cfg_node(cfg, LLVMGetIncomingBlock(own, i));
    from = from ? map_get(images, from) : NULL;
    if (!from || !match_operand(m, own, (int)i, copy, incoming_from(other, from->block), depth)) return false;
  }
  return true;
}

// Where the model is the first of two copies, the second shows what it hands on.
static bool match_carried(Matcher *m, Value phi, int copy, Value other, int depth) {
  Model *model = m->model;
  if (copy) {
    if (!map_get(&model->next, phi)) assume(m, &model->next, phi, other);
    return match(m, map_get(&model->next, phi), copy - 1, other, depth + 1);
  }
  if (map_get(&m->carried, phi)) return map_get(&m->carried, phi) == other;
  assume(m, &m->carried, phi, other);
  if (m->part->loop) return is_op(other, LLVMPHI) && block_of(other) == m->part->loop->header->block;
  const Node *node = node_of(model->facts, other), *entry = m->part->nodes.at[0];
  return !node || (node == entry ? is_op(other, LLVMPHI) : dominates(node, entry));
}

// In a single copy that comes first, LLVM has made v of the sum 0 + v.
static bool match_first_addend(Matcher *m, Value own, Value other, int depth) {
  const Loop *loop = m->model->loop;
  if (m->part->loop || !is_op(own, LLVMFAdd) || !(LLVMGetFastMathFlags(own) & LLVMFastMathNoSignedZeros))
    return false;
  for (int side = 0; side < 2; side++) {
    Value sum = operand(own, side);
    if (!is_op(sum, LLVMPHI) || block_of(sum) != loop->header->block) continue;
    Value initial = resolve_on(m->model, m->model->path, incoming_from(sum, loop->preheader->block));
    return is_float_zero(initial) && match_carried(m, sum, 0, initial, depth) &&
           match(m, operand(own, !side), 0, other, depth + 1);
  }
  return false;
}

// A division that may trap must not come ahead of a test that its copy is under.
static bool may_trap_sooner(const Matcher *m, Value own, int copy, Value other) {
  if (is_op(own, LLVMCall) || bridge_is_speculatable(own)) return false;
  Facts *facts = m->model->facts;
  const Node *image = map_get(&m->part->images[copy], node_of(facts, own)), *node = node_of(facts, other);
  return !node || !dominates(node, image);
}

// Whether `other` is the value that `own` has in that copy. On failure the caller undoes the trail.
static bool match(Matcher *m, Value own, int copy, Value other, int depth) {
  Model *model = m->model;
  const Node *node = node_of(model->facts, own);
  if (!node || !loop_contains(model->loop, node))
    return same_invariant(model, m->path, own, other, MAX_INVARIANT_DEPTH);
  if (map_get(&m->matched[copy], own) == other) return true;
  if (depth > MAX_MATCH_DEPTH || !spend(model->facts, 2) || node->index > last_node(model)->index)
    return false;
  if (access_of(model->facts, own)) return other == map_get(&m->part->images[copy], own);
  if (is_op(own, LLVMPHI) && node == model->loop->header) return match_carried(m, own, copy, other, depth);
  assume(m, &m->matched[copy], own, other);
  if (is_op(own, LLVMPHI)) return match_phi(m, own, copy, other, depth);
  if (may_trap_sooner(m, own, copy, other)) return false;
  return match_operands(m, own, copy, other, depth) || match_first_addend(m, own, other, depth);
}

static Value search_model(Matcher *m, Value other) {
  const Node *node = node_of(m->model->facts, other);
  if (m->model->copies == 1 || !node || !loop_contains(m->model->loop, node)) return other;
  EACH (each, m->model->nodes)
    EACH_INST (own, (*each)->block) {
      int length = m->trail.count;
      if (LLVMTypeOf(own) == LLVMTypeOf(other) && dominates(*each, last_node(m->model)) &&
          match(m, own, m->model->copies - 1, other, 0))
        return own;
      undo(m, length);
    }
  return NULL;
}

Value find_result(Model *model, Value value) {
  Matcher m = new_matcher(model, model->path, part_at(model, model->loop->header),
                          poly_constant(model->facts->arena, 0));
  return search_model(&m, value);
}

static bool match_copy(Matcher *m, int copy) {
  const Map *images = &m->part->images[copy];
  EACH (access, m->model->accesses)
    if (!match_operands(m, (*access)->inst, copy, map_get(images, (*access)->inst), 0)) return false;
  EACH (node, m->model->nodes) {
    Value branch = terminator_of(*node);
    if (*node != last_node(m->model) && is_conditional_branch(branch) &&
        !match(m, LLVMGetCondition(branch), copy, LLVMGetCondition(terminator_of(map_get(images, *node))), 0))
      return false;
  }
  return true;
}

// Checks that a phi is handed round the part's loop, and notes what it must start from.
static bool close_cycle(Matcher *m, Value phi, PairList *before) {
  Model *model = m->model;
  const Loop *loop = m->part->loop;
  Value initial = map_get(&m->carried, phi);
  if (loop) {
    Value last = incoming_from(initial, loop->latch->block);
    if (!map_get(&model->next, phi)) assume(m, &model->next, phi, search_model(m, last));
    if (!map_get(&model->next, phi) || !match(m, map_get(&model->next, phi), m->part->copies - 1, last, 0))
      return false;
    initial = incoming_from(initial, loop->preheader->block);
  }
  PUSH(model->facts->arena, *before, (Pair){map_get(&model->next, phi), resolve_on(model, m->path, initial)});
  return map_get(&model->next, phi) &&
         (!poly_is_zero(m->first_trip) ||
          same_invariant(model, m->path, incoming_from(phi, model->loop->preheader->block), initial,
                         MAX_INVARIANT_DEPTH));
}

bool match_part(Model *model, const Path *path, const Part *part, const Poly *first_trip, PairList *results) {
  Matcher m = new_matcher(model, path, part, first_trip);
  for (int copy = 0; copy < part->copies; copy++)
    if (!match_copy(&m, copy)) return false;
  EACH (result, *results)
    if (!match(&m, result->model, part->copies - 1, result->copy, 0)) return false;
  *results = (PairList){0};
  for (int i = 0; i < m.trail.count; i++)
    if (m.trail.at[i].map == &m.carried && !close_cycle(&m, m.trail.at[i].key, results)) return false;
  return true;
}
