// Enzyme computes a forward value again in each block of the reverse sweep that wants it, however dear. LLVM
// keeps all the copies: clang marks every call as convergent, and a forward branch dominates no reverse one.
//
//   if (c) y = exp(x);  ...  if (c) use(exp(x));   =>   if (c) y = e = exp(x);  ...  if (c) use(e);
//
// Two values are twins if they are the same operation on twins, and so equal on a path that has both. A phi
// or a select is the twin of the one input that it can take on the way to its user, or of an earlier one that
// takes twins on the same paths. Two loads are twins if nothing writes their slot. A costly value gives way
// to a twin that has surely run (index/paths.h), and that takes no more liberties with its rounding.
//
// The code generator may fuse the products of one twin and not of the other. So a comparison or a conversion
// of floats has a twin only if it gives way to it.
#include "stage/stage.h"

#include "index/paths.h"
#include "stages/schedule/twins.h"

enum { MAX_MERGES = 8, MAX_TRIED_TWINS = 16 };

// The first of some twins, with the first twins of its operands. For a choice they are its two inputs.
typedef struct {
  Link link;
  Value inst;
  Value operands[MAX_TWIN_OPERANDS];
  Truth takes_first; // NULL unless it is a choice
} Original;

typedef struct {
  Value later, earlier;
  Value start; // where the paths to the two part; NULL if the earlier dominates
} Replacement;

typedef struct {
  LIST(Replacement) replacements;
  int costly;
} RememberPlan;

typedef struct {
  Planner *planner;
  Facts *facts;
  Paths paths;
  Map originals; // by hash
  Map first_twins;
  RememberPlan *plan;
  Proof proof;
} Search;

static Value first_twin(const Search *s, Value value) {
  Value twin = map_get(&s->first_twins, value);
  return twin ? twin : value;
}

static bool may_both_hold(Search *s, Truth a, Truth b) {
  return !truth_implies(&s->paths.logic, a, truth_not(&s->paths.logic, b));
}

// The first twin of the value as a thread has it that came by `path`.
static Value twin_on_path(Search *s, Value value, Truth path, int depth) {
  Value only = NULL;
  if (depth == MAX_MERGES || !is_choice_on_path(&s->paths, value)) return first_twin(s, value);
  for (int i = is_op(value, LLVMSelect); i < LLVMGetNumOperands(value); i++) {
    if (!spend(s->facts, 1)) return first_twin(s, value);
    Truth takes = when_takes(&s->paths, value, i);
    if (!may_both_hold(s, path, takes)) continue;
    Value input = twin_on_path(s, operand(value, i), truth_and(&s->paths.logic, path, takes), depth + 1);
    if (only && input != only) return first_twin(s, value);
    only = input;
  }
  return only ? only : first_twin(s, value);
}

static bool has_surely_run(Search *s, Value earlier, const Node *node) {
  const Node *home = node_of(s->facts, earlier);
  if (home->loop && !loop_contains(home->loop, node)) return false;
  return dominates(home, node) ||
         truth_implies(&s->paths.logic, when_runs(&s->paths, node), when_runs(&s->paths, home));
}

static bool loads_the_same(Search *s, Access *earlier, Access *later) {
  Facts *facts = s->facts;
  if (!same_slot(earlier, later) || !has_surely_run(s, earlier->inst, later->node)) return false;
  Proof proof = proved(needs_union(facts->arena, earlier->address.needs, later->address.needs));
  return proof_add(facts->arena, &proof, never_changes(facts, later)) && is_free(s->planner, proof.needs) &&
         proof_add(facts->arena, &s->proof, proof);
}

static bool are_opposites(Value a, Value b) {
  return is_op(a, LLVMFCmp) && is_op(b, LLVMFCmp) &&
         (LLVMGetFCmpPredicate(a) ^ LLVMGetFCmpPredicate(b)) == LLVMRealPredicateTrue;
}

// Enzyme's calls have attributes of their own.
static bool is_same_operation(Value a, Value b) {
  return (is_op(a, LLVMCall) && is_op(b, LLVMCall)) || are_opposites(a, b) || bridge_same_operation(a, b);
}

// As in the two halves of a fused trip.
static bool is_repeated_on_trip(Facts *facts, Value earlier, Value later) {
  return is_op(later, LLVMCall) && node_of(facts, later)->loop && available_at(facts, earlier, later);
}

static void replace(Search *s, Value later, Value earlier) {
  Node *home = node_of(s->facts, earlier), *fork = common_dominator(home, node_of(s->facts, later));
  PUSH(s->facts->arena, s->plan->replacements,
       (Replacement){later, earlier, fork == home ? NULL : terminator_of(fork)});
  s->plan->costly += cost_to_repeat(later) > 1;
}

static bool match(Search *s, const Original *earlier, const Original *later) {
  Facts *facts = s->facts;
  Value inst = later->inst;
  const Node *node = node_of(facts, inst);
  for (int i = 0; i < MAX_TWIN_OPERANDS; i++)
    if (earlier->operands[i] != later->operands[i]) return false;
  bool gives_way = is_op(inst, LLVMPHI) || decides_by_floats(inst) || is_costly(inst) ||
                   is_repeated_on_trip(facts, earlier->inst, inst);
  unsigned flags = flags_of(earlier->inst);
  if (!earlier->takes_first != !later->takes_first ||
      (gives_way ? flags & ~flags_of(inst) : flags != flags_of(inst)))
    return false;
  if (later->takes_first) {
    Logic *logic = &s->paths.logic;
    if (!truth_implies(logic, when_runs(&s->paths, node),
                       truth_equal(logic, earlier->takes_first, later->takes_first)))
      return false;
  } else if (!is_same_operation(earlier->inst, inst)) {
    return false;
  } else if (is_op(inst, LLVMLoad)) {
    return loads_the_same(s, access_of(facts, earlier->inst), access_of(facts, inst));
  } else if (!gives_way && !is_op(inst, LLVMICmp)) {
    return true;
  }
  if (!has_surely_run(s, earlier->inst, node)) return false;
  if (gives_way) replace(s, inst, earlier->inst);
  return true;
}

static int rank_of(Facts *facts, Value value) {
  return LLVMIsAArgument(value)  ? -1 - bridge_parameter_index(value)
         : node_of(facts, value) ? facts_of(facts, value)->position
                                 : INT32_MAX;
}

static bool is_out_of_order(Facts *facts, const Original *original) {
  return rank_of(facts, original->operands[0]) > rank_of(facts, original->operands[1]);
}

static void look_at(Search *s, Value inst, Truth path) {
  Facts *facts = s->facts;
  Original own = {.inst = inst};
  uintptr_t hash = 0;
  if (is_choice_on_path(&s->paths, inst)) {
    int first = is_op(inst, LLVMSelect);
    if (!float_width(LLVMTypeOf(inst)) || LLVMGetNumOperands(inst) != first + 2) return;
    Truth takes[2];
    for (int i = 0; i < 2; i++) {
      takes[i] = when_takes(&s->paths, inst, first + i);
      own.operands[i] =
          twin_on_path(s, operand(inst, first + i), truth_and(&s->paths.logic, path, takes[i]), 0);
    }
    bool swaps = is_out_of_order(facts, &own);
    own = (Original){{0}, inst, {own.operands[swaps], own.operands[!swaps]}, takes[swaps]};
  } else if (!may_have_twins(facts, inst)) {
    return;
  } else if (is_op(inst, LLVMLoad)) {
    const Access *load = access_of(facts, inst);
    if (!load->address.poly || load->space != IN_GLOBAL) return;
    hash = poly_hash(load->address.poly);
  } else {
    for (int i = 0; i < LLVMGetNumOperands(inst); i++)
      own.operands[i] = twin_on_path(s, operand(inst, i), path, 0);
    if ((is_op(inst, LLVMFAdd) || is_op(inst, LLVMFMul)) && is_out_of_order(facts, &own))
      own = (Original){{0}, inst, {own.operands[1], own.operands[0]}};
    hash = opcode_of(inst);
  }
  for (int i = 0; i < MAX_TWIN_OPERANDS; i++) hash = 31 * hash + (uintptr_t)own.operands[i];
  Link **head = hash_chain(facts->arena, &s->originals, hash);
  int tries = MAX_TRIED_TWINS;
  for (const Original *other = (Original *)*head; other && tries--; other = (Original *)other->link.next) {
    if (!match(s, other, &own)) continue;
    bool is_opposite = are_opposites(other->inst, inst);
    if (!is_opposite) map_put(facts->arena, &s->first_twins, inst, other->inst);
    if (integer_width(inst) == 1) repeat_test(&s->paths, inst, other->inst, is_opposite);
    return;
  }
  own.link.next = *head;
  *head = arena_copy(facts->arena, &own, sizeof own);
}

static void plan_remember(Planner *planner) {
  Facts *facts = planner->facts;
  if (!has_slow_pair(facts->function)) return;
  Search s = {planner, facts, paths_start(facts), .plan = NEW(planner->arena, RememberPlan), proved(NULL)};
  EACH (node, facts->cfg.nodes) {
    Truth path = when_runs(&s.paths, *node);
    EACH_INST (inst, (*node)->block)
      if (spend(facts, 1)) look_at(&s, inst, path);
  }
  if (s.plan->costly)
    decide(planner, s.proof, NULL, s.plan, "kept the results of %d costly operations for their later copies",
           s.plan->costly);
}

// ---- The rewrite ----

static void apply_remember(Editor *editor, void *details) {
  const RememberPlan *plan = details;
  Builder *b = editor->b;
  Map variables = {0};
  EACH (each, plan->replacements) {
    Value value = each->earlier;
    if (each->start) {
      if (!map_get(&variables, value)) {
        build_before(b, place_after(value));
        map_put(editor->arena, &variables, value, build_variable(b, value));
      }
      // Or it would live from trip to trip.
      build_before(b, each->start);
      build_set(b, map_get(&variables, value), LLVMGetPoison(LLVMTypeOf(value)));
      build_before(b, is_op(each->later, LLVMPHI) ? first_after_phis(block_of(each->later)) : each->later);
      value = build_get(b, map_get(&variables, value));
    }
    if (are_opposites(each->earlier, each->later)) {
      build_before(b, each->later);
      value = LLVMBuildNot(b->llvm, value, "");
    }
    replace_later(editor, each->later, value);
  }
}

const Stage remember_stage = {
    .name = "remember",
    .purpose = "keep costly forward values that the reverse sweep would compute again",
    .plan = plan_remember,
    .apply = apply_remember,
    .traits = REGROUPS | GROWS | FALLBACK,
    .tidy = "instsimplify,early-cse",
};
