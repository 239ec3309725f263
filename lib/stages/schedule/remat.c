// Without a loop Enzyme needs no tape: each forward value that the reverse sweep wants stays in a register,
// and an unrolled kernel has hundreds. Those that are cheap are computed again where they are used.
//
// A copy gives the same bits. Its operands are the same values, and it is no sum that a product could fuse
// into. It loads only from a tile that every thread has finished writing, and at a constant address within
// the tile where the thread may not have made the first load. A phi of one value and of undef may be that
// value.
//
//   a = tile[3];  w = p * q;  ...  use(a, w, p, q)   =>   ...  use(tile[3], p * q, p, q)
//
// LLVM and ptxas would merge each copy with the original, so its inputs pass through a zero that they cannot
// see.
#include "stage/stage.h"

#include "index/index.h"
#include "index/pressure.h"
#include "memory/phases.h"
#include "stage/rounding.h"
#include "target/costs.h"

#include <stdlib.h>

enum { MAX_DEPTH = 8, MAX_TAG = 7 };

typedef struct Recipe {
  enum { KEEP, COPY, RELOAD, COMPARE_TAG } kind;
  Value value; // for COMPARE_TAG, the tag
  int tag;
  const Access *load;
  LIST(const struct Recipe *) operands;
  int cost;
  const Needs *needs;
  bool runs_anywhere;      // and not only where the original has
  uint64_t written_phases; // of a RELOAD's tile
} Recipe;

typedef struct {
  Use at;
  const Recipe *recipe;
} Serving;

typedef struct {
  LIST(Serving) uses; // in program order
} RematPlan;

typedef struct {
  Facts *facts;
  Map is_live, recipes;
} Cook;

static const Recipe *recipe_of(Cook *c, Value value, int depth);

static bool is_cheap(Value inst) {
  return float_width(LLVMTypeOf(inst)) >= 32 && (LLVMIsABinaryOperator(inst) || is_op(inst, LLVMFNeg)) &&
         rounds_alike_anywhere(inst);
}

// No write to the tile runs beside the load or after it.
static bool is_sealed(Facts *facts, const Access *load, uint64_t *written_phases) {
  if (!facts->barriers_are_uniform || !spend(facts, facts->accesses.count + facts->cfg.nodes.count))
    return false;
  const bool *after = nodes_after(facts->arena, &facts->cfg, load->node);
  EACH (each, facts->accesses) {
    const Access *other = *each;
    if (only_reads(other) || other->kind == BARRIER || other->kind == FENCE ||
        (other->pointer && objects_differ(facts, load->pointer, other->pointer)))
      continue;
    if (!is_over_before(facts, other, load, after)) return false;
    *written_phases |= other->phases;
  }
  return true;
}

static Recipe reload(Cook *c, const Access *load) {
  Facts *facts = c->facts;
  uint64_t written_phases = 0;
  if (load->kind != LOAD || load->space != IN_SHARED || !load->base || load->base->kind != ATOM_GLOBAL ||
      !is_sealed(facts, load, &written_phases))
    return (Recipe){KEEP};
  int64_t offset = 0;
  bool is_within =
      poly_is_constant(poly_sub(facts->arena, load->address.poly, poly_atom(facts->arena, load->base)),
                       &offset) &&
      offset >= 0 && offset + load->size <= size_of(facts, LLVMGlobalGetValueType(load->base->value));
  return (Recipe){RELOAD,    load->inst,    .load = load, .cost = 1, load->address.needs,
                  is_within, written_phases};
}

// A value that is not live anyway is worth its register only if many others follow from it.
static bool is_worth_keeping(const Cook *c, Value value) {
  int uses = 0;
  EACH_USE (use, value)
    if (++uses == LEAST_KEPT_USES) break;
  return !LLVMIsAInstruction(value) || map_get(&c->is_live, value) || uses == LEAST_KEPT_USES;
}

static Recipe copy(Cook *c, Value inst, int depth) {
  Recipe recipe = {COPY, inst, .cost = 1, .runs_anywhere = true};
  for (int i = 0; i < LLVMGetNumOperands(inst); i++) {
    const Recipe *part = recipe_of(c, operand(inst, i), depth + 1);
    if (part->kind == KEEP && !is_worth_keeping(c, part->value)) return (Recipe){KEEP};
    // The copy of what stands behind a phi might fuse into this one.
    if (part->kind == COPY && part->value != operand(inst, i) && !is_op(inst, LLVMFMul))
      return (Recipe){KEEP};
    PUSH(c->facts->arena, recipe.operands, part);
    recipe.cost += part->cost;
    recipe.needs = needs_union(c->facts->arena, recipe.needs, part->needs);
    recipe.runs_anywhere &= part->kind == KEEP || part->runs_anywhere;
  }
  return recipe.cost <= MAX_REMATERIALISED_COST ? recipe : (Recipe){KEEP};
}

static bool is_merge(Facts *facts, Value value) {
  return is_op(value, LLVMPHI) && node_of(facts, value) && !node_of(facts, value)->loop;
}

static Recipe only_input(Cook *c, Value phi, int depth) {
  const Recipe *only = NULL;
  for (int i = 0; i < LLVMGetNumOperands(phi); i++) {
    if (LLVMIsUndef(operand(phi, i))) continue;
    const Recipe *input = recipe_of(c, operand(phi, i), depth + 1);
    if (input->kind == KEEP || !input->runs_anywhere || (only && only->value != input->value))
      return (Recipe){KEEP};
    only = input;
  }
  return only ? *only : (Recipe){KEEP};
}

// Whether flag == (tag == number), whichever way the thread came.
static bool tests_tag(Facts *facts, Value flag, Value tag, int number, int depth) {
  int64_t is_set = 0, found = 0;
  if (read_constant(flag, &is_set) && read_constant(tag, &found)) return !is_set == (found != number);
  if (LLVMIsUndef(flag)) return true;
  if (depth > MAX_DEPTH || !is_merge(facts, flag) || !is_op(tag, LLVMPHI) || block_of(tag) != block_of(flag))
    return false;
  for (unsigned i = 0; i < LLVMCountIncoming(flag); i++)
    if (!spend(facts, 1) || !tests_tag(facts, operand(flag, (int)i),
                                       incoming_from(tag, LLVMGetIncomingBlock(flag, i)), number, depth + 1))
      return false;
  return true;
}

// Enzyme notes which way a thread came both as a number and as a flag for each way.
static Recipe compare_tag(Cook *c, Value flag) {
  EACH_PHI (tag, block_of(flag))
    for (int number = 0; integer_width(tag) == 8 && map_get(&c->is_live, tag) && number <= MAX_TAG; number++)
      if (tests_tag(c->facts, flag, tag, number, 0)) return (Recipe){COMPARE_TAG, tag, number, .cost = 1};
  return (Recipe){KEEP};
}

static const Recipe *recipe_of(Cook *c, Value value, int depth) {
  Facts *facts = c->facts;
  const Recipe *known = map_get(&c->recipes, value);
  if (known) return known;
  Recipe recipe = {KEEP};
  if (depth <= MAX_DEPTH && node_of(facts, value) && spend(facts, 2)) {
    if (is_merge(facts, value))
      recipe = integer_width(value) == 1 ? compare_tag(c, value) : only_input(c, value, depth);
    else if (access_of(facts, value))
      recipe = reload(c, access_of(facts, value));
    else if (is_cheap(value))
      recipe = copy(c, value, depth);
  }
  if (recipe.kind == KEEP) recipe = (Recipe){KEEP, value};
  map_put(facts->arena, &c->recipes, value, arena_copy(facts->arena, &recipe, sizeof recipe));
  return map_get(&c->recipes, value);
}

static bool can_cook_at(Facts *facts, const Recipe *recipe, Value place) {
  if (recipe->kind == KEEP || recipe->kind == COMPARE_TAG) return available_at(facts, recipe->value, place);
  EACH (part, recipe->operands)
    if (!can_cook_at(facts, *part, place)) return false;
  // A thread that skipped the load may have come by a write, or skipped the barrier after one.
  if (!available_at(facts, recipe->value, place) &&
      (recipe->written_phases & node_facts(facts, node_of(facts, place))->phases))
    return false;
  return node_of(facts, recipe->value)->loop == node_of(facts, place)->loop &&
         (!recipe->load || can_expand_at(facts, recipe->load->address.poly, place));
}

// Adds the uses beyond the peak, if the value then no longer lives across it.
static bool add_uses(Facts *facts, RematPlan *plan, Value value, const Recipe *recipe, int peak) {
  int count = plan->uses.count;
  UseList uses = uses_of(facts, value);
  EACH (use, uses) {
    Value place = place_of_use(use->user, use->index);
    bool is_in_same_loop = node_of(facts, place)->loop == node_of(facts, value)->loop;
    if (use->position <= peak && is_in_same_loop) continue;
    if (!is_in_same_loop || !can_cook_at(facts, recipe, place)) {
      plan->uses.count = count;
      return false;
    }
    PUSH(facts->arena, plan->uses, (Serving){*use, recipe});
  }
  return plan->uses.count > count;
}

static void plan_remat(Planner *planner) {
  Facts *facts = planner->facts;
  Peak peak = peak_above(facts, LEAST_REMATERIALISED_VALUES);
  Cook cook = {facts};
  RematPlan *plan = NEW(planner->arena, RematPlan);
  Proof proof = proved(NULL);
  int saved = 0;
  EACH (value, peak.values) map_mark(facts->arena, &cook.is_live, *value);
  EACH (value, peak.values) {
    const Recipe *recipe = recipe_of(&cook, *value, 0);
    if (recipe->kind == KEEP || !is_free(planner, recipe->needs) ||
        !add_uses(facts, plan, *value, recipe, peak.position))
      continue;
    proof_add(facts->arena, &proof, proved(recipe->needs));
    saved += (size_of(facts, LLVMTypeOf(*value)) + 3) / 4;
  }
  if (!saved || saved * REMATERIALISED_SHARE < peak.registers) return;
  qsort(plan->uses.at, (size_t)plan->uses.count, sizeof(Serving), compare_uses);
  decide(planner, proof, NULL, plan,
         "computed cheap values again in the reverse sweep, which frees %d registers", saved)
      ->only_prepares = true;
}

// ---- The rewrite ----

// The copies that uses close to each other share.
typedef struct {
  Editor *editor;
  Value zero;
  Map copies;
} Stretch;

static Value build_hidden(Stretch *s, Value value) {
  Builder *b = s->editor->b;
  if (!LLVMIsAInstruction(value)) return value;
  Value bits = build_as_bits(b, value);
  bits = build_op(b, LLVMXor, bits, LLVMBuildZExt(b->llvm, s->zero, LLVMTypeOf(bits), ""));
  return LLVMBuildBitCast(b->llvm, bits, LLVMTypeOf(value), "");
}

static Value build_reload(Stretch *s, const Access *load) {
  Builder *b = s->editor->b;
  Arena *arena = s->editor->arena;
  Value row = expand(s->editor->expander, poly_without_constant(arena, load->address.poly),
                     LLVMPointerTypeInContext(b->context, SPACE_SHARED));
  Value address =
      build_offset(b, build_offset(b, row, s->zero), const_i64(b, poly_constant_term(load->address.poly)));
  return build_load(b, load->type, address, (int)LLVMGetAlignment(load->inst));
}

static Value build_recipe(Stretch *s, const Recipe *recipe) {
  Builder *b = s->editor->b;
  const void *key = recipe->kind == COMPARE_TAG ? (const void *)recipe : recipe->value;
  Value result = map_get(&s->copies, key);
  if (result) return result;
  if (recipe->kind == COPY) {
    Value inputs[2];
    for (int i = 0; i < recipe->operands.count; i++) inputs[i] = build_recipe(s, recipe->operands.at[i]);
    result = build_copy(b, recipe->value);
    for (int i = 0; i < recipe->operands.count; i++) LLVMSetOperand(result, (unsigned)i, inputs[i]);
  } else if (recipe->kind == COMPARE_TAG) {
    result = build_compare_to(b, LLVMIntEQ, recipe->value, recipe->tag);
  } else {
    result = recipe->kind == RELOAD ? build_reload(s, recipe->load) : build_hidden(s, recipe->value);
  }
  map_put(s->editor->arena, &s->copies, key, result);
  return result;
}

static void apply_remat(Editor *editor, void *details) {
  const RematPlan *plan = details;
  Builder *b = editor->b;
  build_at_start(b);
  Value zero = build_hidden_zero(b, build_register_of_own(b, THREAD_ID));
  Stretch s = {0};
  const Serving *first = NULL;
  EACH (use, plan->uses) {
    Value place = place_of_use(use->at.user, use->at.index);
    build_before(b, place);
    if (!first || block_of(place) != block_of(place_of_use(first->at.user, first->at.index)))
      s = (Stretch){editor, zero};
    else if (use->at.position > first->at.position + REMATERIALISED_STRETCH)
      s = (Stretch){editor, build_hidden_zero(b, s.zero)};
    if (!s.copies.count) first = use;
    LLVMSetOperand(use->at.user, (unsigned)use->at.index, build_recipe(&s, use->recipe));
  }
}

const Stage remat_stage = {
    .name = "remat",
    .purpose = "compute cheap values again in place of holding them in registers",
    .plan = plan_remat,
    .apply = apply_remat,
    .traits = FALLBACK,
    .tidy = USUAL_TIDY,
};
