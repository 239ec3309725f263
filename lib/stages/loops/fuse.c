// Runs a reverse loop inside its forward loop, so that both use one load of each input and one value of each
// forward result.
//
// That turns the reverse loop's trips round, and moves them ahead of the code between the loops. So its trips
// must commute with each other, with the forward loop and with that code; it may carry only sums from trip to
// trip; and it must need nothing that the forward loop computes, except the number of trips and the records
// of tapes, which then shrink to one (tapes/contract.c). Inner loops move along, and are fused in later
// rounds.
//
//   for (k = 0; k < n; k++) forward(k);  g = *seed;  for (k = n - 1; k >= 0; k--) reverse(k, g);
//   =>  g = *seed;  for (k = 0; k < n; k++) forward(k), reverse(k, g);
#include "stage/stage.h"

#include "guard/describe.h"
#include "index/index.h"
#include "index/induction.h"
#include "index/known.h"
#include "index/prove.h"
#include "ir/trip.h"
#include "memory/motion.h"
#include "memory/overlap.h"
#include "stage/advice.h"
#include "stages/loops/body.h"
#include "stages/loops/leaf.h"
#include "stages/loops/scratch.h"
#include "stages/tapes/contract.h"
#include "target/costs.h"

// The second loop's trips run in reverse order, each at the end of one of the first loop's.
typedef struct {
  const Loop *first, *second;
  Value first_entry, second_entry;
  ValueList breaks;   // the branches, other than the latch's, that leave the first loop
  ValueList early;    // what the second loop needs of the code between the two
  ValueList lifted;   // the accesses among that which leave their old place
  LeafList leaves;    // of the second loop, in terms of the first loop's counter
  ValueList unneeded; // what the second loop uses only to count its trips
  LIST(Contraction) tapes;
} FusePlan;

enum { MAX_WALK = 16, MAX_NEED_DEPTH = 200 };

typedef struct {
  Facts *facts;
  FusePlan plan;
  const Poly *trip; // the second loop's counter, given the first's as `running`
  const Atom *running;
  NodeList between;
  Map needed;
  Map own;    // the pointers of the tapes and arrays whose contents each trip makes for itself
  Map fields; // from a contracted tape's access to its Field
  Proof proof;
} Fusion;

static bool implies(Value condition, bool outcome, Value wanted, bool *result, int depth) {
  Value both[2];
  *result = outcome;
  if (condition == wanted) return true;
  return depth && split_conjunction(condition, outcome, both) &&
         (implies(both[0], outcome, wanted, result, depth - 1) ||
          implies(both[1], outcome, wanted, result, depth - 1));
}

// Where a branch goes for a thread that also reaches `witness`; NULL if that is open.
static Node *sure_successor(const Fusion *f, const Node *node, const Node *witness) {
  Value branch = terminator_of(node);
  if (!is_op(branch, LLVMBr) || !node->successors.count) return NULL;
  if (!LLVMIsConditional(branch)) return node->successors.at[0];
  for (; witness->dominator; witness = witness->dominator) {
    Value test = terminator_of(witness->dominator);
    bool outcome = false;
    if (witness->predecessors.count == 1 && is_conditional_branch(test) &&
        implies(LLVMGetCondition(test), LLVMGetSuccessor(test, 0) == witness->block, LLVMGetCondition(branch),
                &outcome, 4))
      return cfg_node(&f->facts->cfg, LLVMGetSuccessor(branch, !outcome));
  }
  return NULL;
}

static bool surely_leads(const Fusion *f, Node *from, const Node *to, const Node *witness, NodeList *path) {
  while (from && from->loop == to->loop && path->count < MAX_WALK) {
    PUSH(f->facts->arena, *path, from);
    if (from == to) return true;
    from = sure_successor(f, from, witness);
    if (from && is_header(from)) return false;
  }
  return false;
}

static bool add(Fusion *f, Proof proof) { return proof_add(f->facts->arena, &f->proof, proof); }

static bool is_sum_step(Value user, const Map *chain) {
  int inside = 0, first = is_op(user, LLVMSelect), count = LLVMGetNumOperands(user);
  for (int i = first; i < count; i++) inside += map_get(chain, operand(user, i)) != NULL;
  if (is_op(user, LLVMPHI) || is_op(user, LLVMSelect)) return inside == count - first;
  bool adds = is_op(user, LLVMFAdd) || (is_op(user, LLVMFSub) && map_get(chain, operand(user, 0)));
  return adds && inside == 1 && (LLVMGetFastMathFlags(user) & LLVMFastMathAllowReassoc);
}

// Nothing but the sum itself sees its partial values.
static bool only_sums(Fusion *f, Value phi) {
  const Loop *loop = f->plan.second;
  Value next = incoming_from(phi, loop->latch->block);
  Map chain = {0};
  ValueList members = {0};
  map_mark(f->facts->arena, &chain, phi);
  PUSH(f->facts->arena, members, phi);
  for (int i = 0; i < members.count; i++)
    EACH_USE (use, members.at[i]) {
      Value user = LLVMGetUser(use);
      if (!loop_contains(loop, node_of(f->facts, user)) || user == phi) {
        if (members.at[i] != next) return false;
      } else if (map_mark(f->facts->arena, &chain, user)) {
        PUSH(f->facts->arena, members, user);
      }
    }
  for (int i = 1; i < members.count; i++)
    if (!is_sum_step(members.at[i], &chain) ||
        (is_op(members.at[i], LLVMPHI) && block_of(members.at[i]) == block_of(phi)))
      return false;
  return map_get(&chain, next);
}

static bool need_value(Fusion *f, Value value, int depth);

static bool cannot_have(const Atom *atom, const void *context) {
  Fusion *f = (Fusion *)context;
  if (atom->kind == ATOM_COUNTER)
    return !loop_contains(f->plan.second, atom->loop->header) &&
           !dominates(atom->loop->header, f->plan.first->preheader);
  return atom->kind == ATOM_VALUE && !need_value(f, atom->value, MAX_NEED_DEPTH / 2);
}

// The polynomial in terms of the first loop's counter; NULL if its atoms cannot be had there.
static const Poly *need_poly(Fusion *f, const Poly *poly) {
  Facts *facts = f->facts;
  poly = poly_replace(facts->algebra, facts->arena, poly, counter_of(facts, f->plan.second), f->trip);
  if (!poly || poly_any(poly, cannot_have, f)) return NULL;
  return poly_replace(facts->algebra, facts->arena, poly, f->running,
                      poly_atom(facts->arena, counter_of(facts, f->plan.first)));
}

// Of either loop. Other values are copied as they are, like their twins in the first loop.
static bool is_counter(const Atom *atom, const void *context) {
  const FusePlan *plan = context;
  return atom->kind == ATOM_COUNTER && (atom->loop == plan->first || atom->loop == plan->second);
}
static bool has_counter(const Fusion *f, const Poly *poly) { return poly_any(poly, is_counter, &f->plan); }

static bool need_leaf(Fusion *f, Value user, int index) {
  Index leaf = index_of(f->facts, operand(user, index), MODULAR);
  if (!can_expand_at(f->facts, leaf.poly, place_of_use(user, index))) return false;
  const Poly *poly = need_poly(f, leaf.poly);
  PUSH(f->facts->arena, f->plan.leaves, (Leaf){user, index, poly});
  return poly && add(f, proved(leaf.needs));
}

// Those that other trips may touch too.
static void add_common(Fusion *f, AccessList *list, const NodeList *nodes) {
  EACH (node, *nodes)
    EACH (access, node_facts(f->facts, *node)->accesses)
      if (!(*access)->pointer || !map_get(&f->own, (*access)->pointer)) PUSH(f->facts->arena, *list, *access);
}

// The nodes between the loops form one path, and the access is on it or in the first loop.
static bool can_go_early(Fusion *f, Access *access) {
  AccessList passed = {0}, between = {0};
  add_common(f, &passed, &f->plan.first->nodes);
  if (!loop_contains(f->plan.first, access->node)) add_common(f, &between, &f->between);
  for (int i = 0; i < between.count && between.at[i] != access; i++)
    if (!values_contain(&f->plan.lifted, between.at[i]->inst)) PUSH(f->facts->arena, passed, between.at[i]);
  // Where threads that skip the loops run it too, it must also stay.
  if (between.count && dominates(f->plan.first->preheader, access->node))
    PUSH(f->facts->arena, f->plan.lifted, access->inst);
  else if (access->kind != LOAD)
    return false;
  return is_load_or_store(access) && add(f, commutes_with_all(f->facts, access, &passed, true));
}

// Whether the value can be had inside the first loop.
static bool need_value(Fusion *f, Value value, int depth) {
  Facts *facts = f->facts;
  if (available_at(facts, value, f->plan.first_entry) || !map_mark(facts->arena, &f->needed, value))
    return true;
  const Loop *second = f->plan.second;
  const Node *node = node_of(facts, value);
  bool is_inside = loop_contains(second, node);
  if (!depth || !node) return false;
  if (is_op(value, LLVMPHI) && (!is_inside || (node == second->header && !only_sums(f, value)))) return false;
  if (!is_inside &&
      !(access_of(facts, value) ? can_go_early(f, access_of(facts, value)) : bridge_is_pure(value)))
    return false;
  for (int i = 0; i < LLVMGetNumOperands(value); i++) {
    Value input = operand(value, i);
    Field *field = i == is_op(value, LLVMStore) ? map_get(&f->fields, value) : NULL;
    if (field) {
      field->offset = need_poly(f, field->offset);
      if (!field->offset) return false;
      continue;
    }
    bool is_leaf =
        is_inside && is_polynomial(facts, input) && has_counter(f, index_of(facts, input, MODULAR).poly);
    if (!(is_leaf ? need_leaf(f, value, i) : need_value(f, input, depth - 1))) return false;
  }
  if (!is_inside) PUSH(facts->arena, f->plan.early, value);
  return true;
}

static bool is_dropped(const Fusion *f, Value inst) {
  EACH (contraction, f->plan.tapes)
    if (is_free_call(inst) && is_in_tape(contraction->tape, operand(inst, 0))) return true;
  return false;
}

static bool need_effects(Fusion *f) {
  const Loop *second = f->plan.second;
  EACH (node, second->nodes)
    EACH_INST (inst, (*node)->block) {
      bool has_effect = access_of(f->facts, inst) || (!bridge_is_pure(inst) && !calls(inst, "llvm.assume"));
      if (has_effect && inst != terminator_of(second->latch) && !is_dropped(f, inst) &&
          (is_allocation(inst) || !need_value(f, inst, MAX_NEED_DEPTH)))
        return false;
    }
  EACH_PHI (result, second->exit->block) {
    Value sum = NULL;
    EACH_PHI (phi, second->header->block)
      if (incoming_from(phi, second->latch->block) == operand(result, 0)) sum = phi;
    if (!sum || !need_value(f, sum, MAX_NEED_DEPTH)) return false;
  }
  EACH (node, second->nodes)
    EACH_INST (inst, (*node)->block)
      if (!map_get(&f->needed, inst)) PUSH(f->facts->arena, f->plan.unneeded, inst);
  return true;
}

static bool trips_commute(Fusion *f, Access *a, Access *b) {
  Proof proof = always_commute(f->facts, a, b);
  if (proof.holds || a->base != b->base || orders_memory(a) || orders_memory(b)) return add(f, proof);
  const Overlap *overlap = find_overlap(f->facts, a, b, SAME_GRID);
  return map_get(&overlap->equal, counter_of(f->facts, f->plan.second)) && add(f, overlap->same_thread);
}

// A store between the loops that the second may not pass, such as a seed's zero, can go ahead of both.
static bool effects_commute(Fusion *f) {
  AccessList moved = {0}, first = {0}, between = {0};
  add_common(f, &moved, &f->plan.second->nodes);
  add_common(f, &first, &f->plan.first->nodes);
  add_common(f, &between, &f->between);
  for (int i = 0; i < moved.count; i++) {
    if (!add(f, commutes_with_all(f->facts, moved.at[i], &first, true))) return false;
    for (int j = 0; j <= i; j++)
      if (!trips_commute(f, moved.at[i], moved.at[j])) return false;
  }
  EACH (access, between) {
    if (values_contain(&f->plan.lifted, (*access)->inst)) continue;
    Proof proof = commutes_with_all(f->facts, *access, &moved, true);
    if ((proof.holds || (*access)->kind != STORE || !need_value(f, (*access)->inst, MAX_NEED_DEPTH)) &&
        !add(f, proof))
      return false;
  }
  return true;
}

// Whether it is a phi of the first loop's exit that gets the counter on every edge.
static bool is_final_counter(Fusion *f, const Atom *atom) {
  Facts *facts = f->facts;
  const Loop *loop = f->plan.first;
  const Node *exit = loop->exits.at[0];
  if (!atom || atom->kind != ATOM_VALUE || !is_op(atom->value, LLVMPHI) ||
      block_of(atom->value) != exit->block)
    return false;
  EACH (from, exit->predecessors) {
    Index input = index_of(facts, incoming_from(atom->value, (*from)->block), AS_SIGNED);
    const Context *context = context_from(facts, known_on_edge(facts, *from, exit), NULL);
    if (!loop_contains(loop, *from) || !add(f, proved(input.needs)) ||
        !add(f, prove_equal(facts, context, input.poly, poly_atom(facts->arena, counter_of(facts, loop)))))
      return false;
  }
  return true;
}

static bool have_equal_trips(Fusion *f) {
  Facts *facts = f->facts;
  Index own = last_trip(facts, f->plan.second), other = last_trip(facts, f->plan.first);
  // After the first loop, its counter is the number of its last trip.
  bool counts_back = own.poly && (poly_as_atom(own.poly) == counter_of(facts, f->plan.first) ||
                                  (!other.poly && is_final_counter(f, poly_as_atom(own.poly))));
  if (!counts_back && !(poly_equal(own.poly, other.poly) && add(f, proved(other.needs)))) return false;
  f->running = atom_fresh(
      facts->algebra,
      (Atom){.kind = ATOM_UNKNOWN, .varies = PER_THREAD, .range = counter_of(facts, f->plan.first)->range});
  f->trip = poly_sub(facts->arena, own.poly, poly_atom(facts->arena, f->running));
  return add(f, proved(own.needs));
}

static bool has_negative_step(Arena *arena, const Poly *poly, const Atom *counter) {
  const Poly *step = poly_coefficient(arena, poly, counter);
  if (!step) return false;
  EACH_TERM (term, poly)
    if (term->degree == 1 && is_composite(term->factors[0]) &&
        has_negative_step(arena, term->factors[0]->left, counter))
      return true;
  return step->count && step->terms[0].coefficient < 0;
}

// Only a loop that counts down reads its inputs in the forward loop's order once it is turned round.
static bool runs_backwards(Facts *facts, const Loop *loop) {
  AccessList all = accesses_in(facts, loop);
  EACH (access, all)
    if (has_negative_step(facts->arena, (*access)->address.poly, counter_of(facts, loop))) return true;
  return false;
}

// Written in the same way, an integer that both loops compute is one to LLVM, and so is what follows from it.
static void add_leaves_of_first(Fusion *f) {
  Facts *facts = f->facts;
  LeafList theirs = f->plan.leaves;
  EACH (node, f->plan.first->nodes)
    EACH_INST (user, (*node)->block) {
      if (is_op(user, LLVMPHI) || is_polynomial(facts, user)) continue;
      for (int i = 0; i < LLVMGetNumOperands(user); i++) {
        Value input = operand(user, i);
        if (!LLVMIsAInstruction(input) || integer_width(input) < 2 || !spend(facts, theirs.count)) continue;
        Index index = index_of(facts, input, MODULAR);
        bool is_common = false;
        EACH (leaf, theirs) is_common |= poly_equal(leaf->poly, index.poly);
        if (is_common && !index.needs) PUSH(facts->arena, f->plan.leaves, (Leaf){user, i, index.poly});
      }
    }
}

static void mark_own(Fusion *f, const Tape *tape) {
  EACH (pointer, tape->pointers) map_mark(f->facts->arena, &f->own, *pointer);
}

static bool is_used_in(Facts *facts, const Tape *tape, const Loop *loop) {
  EACH (user, tape->users)
    if (node_of(facts, *user) && loop_contains(loop, node_of(facts, *user))) return true;
  return false;
}

// A tape that holds others is allocated before them.
static void find_own_tapes(Fusion *f) {
  Facts *facts = f->facts;
  Arena *arena = facts->arena;
  LoopPair pair = {f->plan.first, f->plan.second};
  pair.partner =
      poly_sub(arena, last_trip(facts, pair.second).poly, poly_atom(arena, counter_of(facts, pair.second)));
  TapeList tapes = find_tapes(facts);
  EACH (tape, tapes) {
    Contraction contraction;
    if (!is_used_in(facts, *tape, pair.second)) continue;
    if (find_contraction(facts, &pair, *tape, &contraction)) {
      add(f, contraction.proof);
      EACH (field, contraction.fields) map_put(arena, &f->fields, field->access->inst, field);
      PUSH(arena, f->plan.tapes, contraction);
    } else if (!is_made_by_trip(facts, &pair, *tape, &f->own)) {
      continue;
    }
    mark_own(f, *tape);
  }
}

// Each gets a copy of the second loop's trip.
static bool find_breaks(Fusion *f) {
  const Loop *loop = f->plan.first;
  EACH (from, loop->exits.at[0]->predecessors) {
    if ((*from)->loop != loop || !is_op(terminator_of(*from), LLVMBr)) return false;
    if (*from != loop->latch) PUSH(f->facts->arena, f->plan.breaks, terminator_of(*from));
  }
  return (f->plan.breaks.count + 1) * loop_size(f->facts, f->plan.second) <= MAX_FUSED_SIZE;
}

static void decide_pair(Planner *planner, const Fusion *f) {
  decide(planner, f->proof, terminator_of(f->plan.second->latch),
         arena_copy(planner->arena, &f->plan, sizeof f->plan), "fused the reverse loop into the forward loop")
      ->is_separate = true;
  EACH (contraction, f->plan.tapes)
    decide(planner, f->proof, contraction->tape->allocations.at[0], NULL,
           "a tape shrinks to the %s bytes of one trip, as the reverse loop is fused into the forward loop",
           describe_poly(planner->arena, f->facts->function, contraction->bytes))
        ->is_separate = true;
}

static bool try_pair(Planner *planner, const Loop *first, const Loop *second, bool only_for_tapes) {
  Facts *facts = planner->facts;
  Fusion f = {facts,
              {first, second, terminator_of(first->preheader), terminator_of(second->preheader)},
              .proof = proved(NULL)};
  Node *fork = common_dominator(first->preheader, second->preheader);
  if (!runs_backwards(facts, second) || !find_breaks(&f) || !have_equal_trips(&f) ||
      !surely_leads(&f, first->exits.at[0], second->preheader, first->preheader, &f.between) ||
      !surely_leads(&f, fork, first->preheader, second->preheader, &(NodeList){0}))
    return false;
  mark_scratch(facts, first, second, &f.own);
  if (only_for_tapes) find_own_tapes(&f);
  if ((only_for_tapes && !f.plan.tapes.count) || !need_effects(&f)) return false;
  if (effects_commute(&f) && can_rely_on(planner, f.proof)) {
    add_leaves_of_first(&f);
    decide_pair(planner, &f);
    planner->refusals.count = 0;
    return true;
  }
  if (!only_for_tapes)
    refuse(planner, terminator_of(second->latch), "not-fused",
           "the reverse loop is not fused into its forward loop: %s%s",
           f.proof.holds || !f.proof.obstacle ? "their accesses may overlap" : f.proof.obstacle,
           f.proof.holds || !f.proof.obstacle ? how_to_do_without_tests(planner) : "")
        ->is_separate = true;
  return false;
}

static bool is_candidate(Facts *facts, const Loop *loop) {
  return loop->preheader && loop->latch && loop->exits.count == 1 &&
         can_copy_loop(facts, loop, MAX_FUSED_SIZE);
}

static void plan_first_pair(Planner *planner, bool only_for_tapes) {
  Facts *facts = planner->facts;
  EACH (first, facts->cfg.loops) {
    const Loop *second = next_sibling(&facts->cfg, *first);
    if (second && loop_is_simple(second) && is_candidate(facts, second) && is_candidate(facts, *first) &&
        try_pair(planner, *first, second, only_for_tapes))
      return;
  }
}

static void plan_fuse(Planner *planner) { plan_first_pair(planner, false); }
static void plan_fuse_tapes(Planner *planner) {
  if (find_tapes(planner->facts).count) plan_first_pair(planner, true);
}

// ---- The rewrite ----

// Puts a block on the edge by which the branch leaves, and returns its jump.
static Value split_exit_edge(Builder *b, Value branch, Block exit) {
  Block between = LLVMInsertBasicBlockInContext(b->context, exit, "");
  EACH_PHI (phi, exit)
    for (unsigned i = 0; i < LLVMCountIncoming(phi); i++)
      if (LLVMGetIncomingBlock(phi, i) == block_of(branch)) bridge_set_incoming_block(phi, i, between);
  LLVMSetSuccessor(branch, LLVMGetSuccessor(branch, 0) != exit, between);
  LLVMPositionBuilderAtEnd(b->llvm, between);
  return LLVMBuildBr(b->llvm, exit);
}

static void build_trip(Editor *editor, const FusePlan *plan, const Carried *carried, const Map *outside,
                       Value place) {
  Map copies = map_copy(editor->arena, outside);
  build_before(editor->b, place);
  carry_through_trip(editor->arena, editor->b, carried, &copies);
  EACH (tape, plan->tapes) build_record_end(editor->b, tape);
}

// The second loop is edited where it stands, then copied, and left dead.
static void apply_fuse(Editor *editor, void *details) {
  const FusePlan *plan = details;
  Builder *b = editor->b;
  EACH (leaf, plan->leaves) expand_operand(editor->expander, leaf->user, leaf->operand, leaf->poly);
  EACH (tape, plan->tapes) {
    build_record(editor, tape, first_after_phis(plan->first->header->block));
    EACH (field, tape->fields) redirect_field(editor, tape, field);
  }
  // What is mapped is not copied, and no copy uses it.
  Map copies = {0};
  EACH (inst, plan->unneeded)
    map_put(editor->arena, &copies, *inst, is_used(*inst) ? LLVMGetPoison(LLVMTypeOf(*inst)) : *inst);
  build_before(b, plan->first_entry);
  copy_instructions(editor->arena, b, &plan->early, &copies);
  EACH (access, plan->lifted) replace_later(editor, *access, copy_of(&copies, *access));
  Carried carried = carry_start(editor->arena, b, plan->second, &copies);
  EACH (branch, plan->breaks)
    build_trip(editor, plan, &carried, &copies, split_exit_edge(b, *branch, plan->first->exits.at[0]->block));
  build_trip(editor, plan, &carried, &copies, terminator_of(plan->first->latch));
  carry_into_loop(b, &carried, plan->second_entry, LLVMConstNull(b->i1));
}

const Stage fuse_stage = {
    .name = "fuse",
    .purpose = "run a reverse loop inside its forward loop",
    .plan = plan_fuse,
    .apply = apply_fuse,
    .traits = REGROUPS | GROWS,
    .tidy = "instsimplify",
};

// Before the stages that find room for tapes.
const Stage fuse_tapes_stage = {
    .name = "fuse",
    .plan = plan_fuse_tapes,
    .apply = apply_fuse,
    .traits = REGROUPS | GROWS,
    .tidy = "instsimplify",
};
