// Undoes LLVM's run-time unrolling, which leaves a loop of U copies of the body beside a remainder of one
// copy. Later stages then see one plain loop, and batch it as suits them.
//
// Nothing is assumed of the shape. One copy is the model, which defines what trip t does: the remainder if it
// is a loop, and otherwise the first of the unrolled loop's two. Every path through the two parts is then
// checked to run trips 0 to T - 1 of just that (model.c).
//
//   for (t = 0; t < n % 4; t++) f(t);  for (; t < n; t += 4) f(t), f(t + 1), f(t + 2), f(t + 3);
//   =>  for (t = 0; t < n; t++) f(t);
#include "stage/stage.h"

#include "index/index.h"
#include "index/induction.h"
#include "index/known.h"
#include "memory/motion.h"
#include "stages/loops/model.h"

typedef struct {
  Value branch;
  Block target;
} Route;

// The model's loop runs all the trips, and the routes lead through it alone.
typedef struct {
  const Loop *loop;
  const Atom *counter;
  const Poly *last;
  LeafList leaves;
  int copies; // in the unrolled loop
  LIST(Route) routes;
  NodeList path;
  ValueList twins; // pairs: an access of the model, and one of a copy that it takes over
  // Where the loop has a second copy: the block in which the first ends, and the other's accesses in that.
  const Node *cut;
  ValueList dropped;
  Map handed_on; // what the phis of the header and the exit then get
} RerollPlan;

enum { MAX_PATHS = 6, MAX_PATH_LENGTH = 14, MAX_COPIES = 64, MAX_FORKS = 3, MAX_COUNT_OFFSET = 2 };

typedef struct {
  Model model;
  Node *end;
  LIST(Path) paths;
  PairList results; // the model's value for each phi of the end
} Region;

// The part that begins at the path's node `index`.
static const Part *part_from(const Region *r, const Path *path, int index) {
  const Part *part = part_at(&r->model, path->nodes.at[index]);
  return part && part->nodes.at[0] == path->nodes.at[index] ? part : NULL;
}

// The trips that the path has run before its node `end`.
static const Poly *trips_before(Region *r, const Path *path, int end) {
  Facts *facts = r->model.facts;
  const Poly *trips = poly_constant(facts->arena, 0);
  for (int i = 0; i < end; i++) {
    const Part *part = part_from(r, path, i);
    if (!part) continue;
    trips = poly_plus(facts->arena, trips, part->copies);
    if (part->loop)
      trips = poly_add_scaled(facts->arena, trips, part->copies,
                              poly_on(&r->model, path, last_trip(facts, part->loop)));
  }
  return poly_recombine(facts->algebra, facts->arena, trips);
}

static bool is_never_taken(Region *r, const Path *path) {
  Facts *facts = r->model.facts;
  Arena *arena = facts->arena;
  for (const Known *known = path->context->known; known != known_at(facts, r->model.start);
       known = known->next) {
    Proof proof =
        prove_statically(facts, path->context, poly_plus(arena, poly_scale(arena, known->poly, -1), -1));
    if (!proof.holds) continue;
    r->model.needs = needs_union(arena, r->model.needs, needs_union(arena, proof.needs, known->needs));
    return true;
  }
  return false;
}

static bool match_path(Region *r, const Path *path, const Poly *total) {
  if (!are_equal_on(&r->model, path, trips_before(r, path, path->nodes.count), total, 64))
    return is_never_taken(r, path);
  PairList results = {0};
  EACH (result, r->results)
    PUSH(r->model.facts->arena, results, (Pair){result->model, resolve_on(&r->model, path, result->copy)});
  for (int i = path->nodes.count - 1; i >= 0; i--)
    if (part_from(r, path, i) &&
        !match_part(&r->model, path, part_from(r, path, i), trips_before(r, path, i), &results))
      return false;
  return true;
}

static void add_path(Region *r, const NodeList *nodes) {
  Model *model = &r->model;
  Facts *facts = model->facts;
  Path path = {{arena_copy(facts->arena, (void *)nodes->at, sizeof(Node *) * (size_t)nodes->count),
                nodes->count, nodes->count}};
  const Known *known = known_at(facts, model->start);
  const Loop *ended = NULL;
  for (int i = 1; i < nodes->count; i++) {
    const Node *from = nodes->at[i - 1], *to = nodes->at[i];
    Value branch = terminator_of(from);
    if (is_conditional_branch(branch) && !part_at(model, from))
      known =
          known_if(facts, known, from, LLVMGetCondition(branch), LLVMGetSuccessor(branch, 0) == to->block);
    if (!has_path_phis(model, to) || to == r->end) continue;
    if (from->loop != to->loop) ended = from->loop;
    EACH_PHI (phi, to->block) {
      Value input = incoming_on(model, &path, i, phi);
      if (!input || !index_of(facts, phi, MODULAR).poly || is_polynomial(facts, phi)) continue;
      const Poly *poly = poly_on(model, &path, index_of(facts, input, is_pointer(phi) ? MODULAR : AS_SIGNED));
      if (ended)
        poly = poly_replace(facts->algebra, facts->arena, poly, counter_of(facts, ended),
                            poly_on(model, &path, last_trip(facts, ended)));
      if (poly && facts_of(facts, phi)->atom)
        map_put(facts->arena, &path.phis, facts_of(facts, phi)->atom, poly);
    }
  }
  path.context = context_from(facts, known, NULL);
  PUSH(facts->arena, r->paths, path);
}

static bool depends_on_path(const Model *model, Value value, int depth) {
  const Node *node = node_of(model->facts, value);
  if (!node || dominates(node, model->start)) return false;
  if (!depth || is_op(value, LLVMPHI) || part_at(model, node)) return true;
  for (int i = 0; i < LLVMGetNumOperands(value); i++)
    if (depends_on_path(model, operand(value, i), depth - 1)) return true;
  return false;
}

// Between the parts nothing may happen, and only the end's phis may carry anything out.
static bool is_inert(const Region *r, const Node *node) {
  const Model *model = &r->model;
  if (!is_op(terminator_of(node), LLVMBr) ||
      (int)LLVMGetNumSuccessors(terminator_of(node)) != node->successors.count)
    return false;
  EACH_INST (inst, node->block) {
    if (inst == terminator_of(node) || calls(inst, "llvm.assume") || LLVMIsADbgInfoIntrinsic(inst)) continue;
    const Access *access = access_of(model->facts, inst);
    if (!is_op(inst, LLVMPHI) &&
        !(part_at(model, node) ? bridge_is_pure(inst) || (access && is_simple_access(access))
                               : bridge_is_speculatable(inst)))
      return false;
    EACH_USE (use, inst) {
      const Node *user = node_of(model->facts, LLVMGetUser(use));
      bool is_inside = user && (user == r->end ? is_op(LLVMGetUser(use), LLVMPHI)
                                               : is_in_region(user, model->start, r->end));
      if (!is_inside && depends_on_path(model, inst, 6)) return false;
    }
  }
  return true;
}

// The one block that a part leads to, or NULL.
static Node *node_after(const Part *part) {
  Node *after = NULL;
  EACH (node, part->nodes)
    EACH (to, (*node)->successors) {
      if (map_get(&part->members, *to)) continue;
      if (after && after != *to) return NULL;
      after = *to;
    }
  return after;
}

static bool find_paths(Region *r, NodeList *nodes, Node *node, int length) {
  const Model *model = &r->model;
  const Part *part = part_at(model, node);
  NodeList step = part ? part->nodes : (NodeList){&node, 1};
  Node *after = part ? node_after(part) : NULL;
  bool is_fine =
      length <= MAX_PATH_LENGTH && r->paths.count < MAX_PATHS && step.at[0] == node && (!part || after);
  EACH (each, step) PUSH(model->facts->arena, *nodes, *each);
  if (is_fine && node == r->end) {
    add_path(r, nodes);
  } else if (is_fine) {
    is_fine = node == model->start
                  ? is_op(terminator_of(node), LLVMBr) && length == 1
                  : dominates(model->start, node) && (part || node->loop == model->start->loop);
    EACH (each, step) is_fine = is_fine && (*each == model->start || is_inert(r, *each));
    EACH (to, *(part ? &(NodeList){&after, 1} : &node->successors))
      is_fine = is_fine && find_paths(r, nodes, *to, length + 1);
  }
  nodes->count -= step.count;
  return is_fine;
}

static int parts_on(const Region *r, const Path *path) {
  int count = 0;
  for (int i = 0; i < path->nodes.count; i++) count += part_from(r, path, i) != NULL;
  return count;
}

static bool visits(const Path *path, const Loop *loop) {
  EACH (node, path->nodes)
    if (*node == loop->header) return true;
  return false;
}

static void plan_cut(const Region *r, RerollPlan *plan) {
  const Model *model = &r->model;
  Arena *arena = model->facts->arena;
  plan->cut = model->nodes.at[model->nodes.count - 1];
  EACH (access, node_facts(model->facts, plan->cut)->accesses)
    if (!map_get(&part_at(model, plan->cut)->images[0], (*access)->inst))
      PUSH(arena, plan->dropped, (*access)->inst);
  plan->handed_on = model->next;
  EACH_PHI (phi, model->loop->exit->block)
    EACH (result, r->results)
      if (resolve_on(model, model->path, result->copy) == operand(phi, 0))
        map_put(arena, &plan->handed_on, phi, result->model);
}

static RerollPlan *finish_plan(Planner *planner, const Region *r, const Poly *last) {
  const Model *model = &r->model;
  Arena *arena = planner->arena;
  RerollPlan *plan = DETAILS(planner, RerollPlan, model->loop, counter_of(model->facts, model->loop), last,
                             model->leaves, max_int(model->parts[0].copies, model->parts[1].copies));
  for (int i = 0; i + 1 < model->path->nodes.count; i++) {
    Node *node = model->path->nodes.at[i];
    if (i) PUSH(arena, plan->path, node);
    if (node->successors.count > 1 && !part_at(model, node))
      PUSH(arena, plan->routes, (Route){terminator_of(node), model->path->nodes.at[i + 1]->block});
  }
  for (const Part *part = model->parts; part < model->parts + COUNT_OF(model->parts); part++)
    for (int copy = 0; copy < part->copies; copy++)
      EACH (access, model->accesses) {
        PUSH(arena, plan->twins, (*access)->inst);
        PUSH(arena, plan->twins, map_get(&part->images[copy], (*access)->inst));
      }
  if (model->copies > 1) plan_cut(r, plan);
  return plan;
}

static bool find_region(Region *r) {
  Model *model = &r->model;
  model->start =
      common_dominator(model->parts[0].nodes.at[0]->dominator, model->parts[1].nodes.at[0]->dominator);
  r->end = node_after(&model->parts[1]);
  while (r->end && !surely_follows(r->end, model->start)) r->end = next_on_trip(r->end);
  return r->end && model->start->loop == model->loop->parent && !part_at(model, model->start) &&
         find_paths(r, &(NodeList){0}, model->start, 1);
}

// A guess, which every path must then bear out. Beside a single copy the loop runs half of about the total.
static const Poly *guess_total(Region *r, const Path *through_both) {
  Model *model = &r->model;
  const Poly *trips = trips_before(r, through_both, through_both->nodes.count);
  if (model->copies == 1 || !trips) return trips;
  EACH_TERM (term, trips) {
    if (term->degree != 1 || !is_composite(term->factors[0])) continue;
    for (int offset = -MAX_COUNT_OFFSET; offset <= MAX_COUNT_OFFSET; offset++) {
      const Poly *total = poly_plus(model->facts->arena, term->factors[0]->left, offset);
      if (are_equal_on(model, through_both, trips, total, 64)) return total;
    }
  }
  return NULL;
}

// Another region's plan might then name a counter that changes its meaning here.
static bool is_known_by_parts(const Model *model, Value phi) {
  const Poly *poly = index_of(model->facts, phi, MODULAR).poly;
  for (const Part *part = model->parts; poly && part < model->parts + COUNT_OF(model->parts); part++)
    if (part->loop && poly_changes_in(poly, part->loop)) return true;
  return false;
}

static bool try_region(Planner *planner, Region *r, int first) {
  Facts *facts = planner->facts;
  Model *model = &r->model;
  if (!find_region(r) || model->start->index < first) return false;
  const Poly *total = NULL;
  EACH (path, r->paths) {
    if (parts_on(r, path) == 1 && visits(path, model->loop)) model->path = path;
    if (parts_on(r, path) == 2) total = guess_total(r, path);
  }
  if (!model->path || !can_expand_at(facts, total, terminator_of(model->start))) return false;
  EACH_PHI (phi, r->end->block) {
    Value result = find_result(model, resolve_on(model, model->path, phi));
    if (!result || is_known_by_parts(model, phi)) return false;
    PUSH(facts->arena, r->results, (Pair){result, phi});
  }
  const Poly *last = poly_plus(facts->arena, total, -1);
  // With at least one trip, no path that runs neither part is ever taken.
  Proof proof = prove_statically(facts, context_at(facts, model->start), last);
  // The model's own path shows what a trip hands on.
  if (!proof.holds || !match_path(r, model->path, total)) return false;
  EACH (path, r->paths)
    if (path != model->path && !match_path(r, path, total)) return false;
  if (!proof_add(facts->arena, &proof, proved(model->needs)) || !can_rely_on(planner, proof)) return false;
  decide(planner, proof, terminator_of(model->loop->latch), finish_plan(planner, r, last),
         "rolled an unrolled loop and its remainder back into one")
      ->only_prepares = true;
  return true;
}

// ---- Candidates ----

static bool pair_loops(Region *r, const Loop *first, const Loop *second) {
  Model *model = &r->model;
  int counts[] = {accesses_in(model->facts, first).count, accesses_in(model->facts, second).count};
  int small = counts[0] > counts[1], copies = counts[small] ? counts[!small] / counts[small] : 0;
  const Loop *loops[] = {first, second};
  if (copies < 2 || copies > MAX_COPIES || !take_model(model, loops[small], 1)) return false;
  for (int i = 0; i < 2; i++)
    if (!find_part(model, &model->parts[i], loops[i], loops[i]->header, i == small ? 1 : copies))
      return false;
  return true;
}

static bool pair_with_single_copy(Region *r, const Loop *loop, Node *entry) {
  Model *model = &r->model;
  bool is_before = entry->index < loop->header->index;
  return !is_header(entry) && entry->loop == loop->parent && take_model(model, loop, 2) &&
         find_part(model, &model->parts[is_before], loop, loop->header, 2) &&
         find_part(model, &model->parts[!is_before], NULL, entry, 1);
}

// The branches that may decide whether one trip is left over: the next, and the last few before the loop.
static NodeList nearby_forks(Arena *arena, const Loop *loop) {
  NodeList forks = {0};
  Node *node = loop->exit;
  while (node->successors.count == 1 && !is_header(node->successors.at[0])) node = node->successors.at[0];
  PUSH(arena, forks, node);
  for (node = loop->preheader; node && node->loop == loop->parent && forks.count < MAX_FORKS;
       node = node->dominator)
    if (node->successors.count > 1) PUSH(arena, forks, node);
  return forks;
}

// Returns the end of the region if it is rerolled. It must not begin before node `first`.
static const Node *reroll_around(Planner *planner, const Loop *loop, int first) {
  Facts *facts = planner->facts;
  const Loop *next = next_sibling(&facts->cfg, loop);
  Region r = {{facts}};
  if (next && loop_is_simple(next) && pair_loops(&r, loop, next) && try_region(planner, &r, first))
    return r.end;
  NodeList forks = nearby_forks(facts->arena, loop);
  EACH (fork, forks)
    EACH (entry, (*fork)->successors) {
      r = (Region){{facts}};
      if (pair_with_single_copy(&r, loop, *entry) && try_region(planner, &r, first)) return r.end;
    }
  return NULL;
}

static void plan_reroll(Planner *planner) {
  int first = 0;
  EACH (loop, planner->facts->cfg.loops) {
    const Node *end =
        (*loop)->header->index > first && loop_is_simple(*loop) ? reroll_around(planner, *loop, first) : NULL;
    if (end) first = end->index;
  }
}

// ---- The rewrite ----

static void force_branch(Builder *b, Value branch, Block target) {
  LLVMSetCondition(branch, LLVMConstInt(b->i1, LLVMGetSuccessor(branch, 0) == target, false));
}

// The model's access now also runs for its twin, so it may claim only what both do.
static void take_over(Editor *editor, Value access, Value twin) {
  static const char *const claims[] = {OWN_SCOPES, AVOIDED_SCOPES, "range",         "nonnull",
                                       "align",    "noundef",      "invariant.load"};
  add_sites(editor->arena, access, twin);
  if (is_single_access(access) && LLVMGetAlignment(twin) < LLVMGetAlignment(access))
    LLVMSetAlignment(access, LLVMGetAlignment(twin));
  unsigned align = LLVMGetEnumAttributeKindForName("align", sizeof "align" - 1);
  for (unsigned i = 1; is_op(access, LLVMCall) && i <= LLVMGetNumArgOperands(access); i++)
    if (LLVMGetCallSiteEnumAttribute(access, i, align) != LLVMGetCallSiteEnumAttribute(twin, i, align))
      LLVMRemoveCallSiteEnumAttribute(access, i, align);
  for (int i = 0; i < COUNT_OF(claims); i++)
    if (get_metadata(access, claims[i]) != get_metadata(twin, claims[i]))
      set_metadata(access, claims[i], NULL);
}

// The latch's branch gets a block of its own, to which the first copy leads.
static void cut_second_copy(Editor *editor, const RerollPlan *plan, Value latch) {
  EACH (inst, plan->dropped)
    replace_later(editor, *inst, is_used(*inst) ? LLVMGetPoison(LLVMTypeOf(*inst)) : NULL);
  Block last = bridge_split_block(latch);
  Value branch = terminator_of(plan->cut);
  build_before(editor->b, branch);
  LLVMBuildBr(editor->b->llvm, last);
  LLVMInstructionEraseFromParent(branch);
  for (unsigned i = 0; i < LLVMGetNumSuccessors(latch); i++)
    EACH_PHI (phi, LLVMGetSuccessor(latch, i)) {
      Value next = map_get(&plan->handed_on, phi);
      LLVMSetOperand(phi, LLVMGetIncomingBlock(phi, 0) != last, next ? next : LLVMGetPoison(LLVMTypeOf(phi)));
    }
}

static void apply_reroll(Editor *editor, void *details) {
  const RerollPlan *plan = details;
  Builder *b = editor->b;
  // What LLVM inferred for the few trips of a remainder need not hold for all of them.
  EACH (node, plan->path)
    EACH_INST (inst, (*node)->block) {
      if (calls(inst, "llvm.assume")) replace_later(editor, inst, NULL);
      if (bridge_is_pure(inst)) bridge_drop_assumptions(inst);
    }
  for (int i = 0; i < plan->twins.count; i += 2) {
    take_over(editor, plan->twins.at[i], plan->twins.at[i + 1]);
    set_number(plan->twins.at[i], WAS_UNROLLED, plan->copies);
  }
  EACH (route, plan->routes) force_branch(b, route->branch, route->target);
  EACH (leaf, plan->leaves) expand_operand(editor->expander, leaf->user, leaf->operand, leaf->poly);
  Value latch = terminator_of(plan->loop->latch);
  build_before(b, terminator_of(plan->loop->preheader));
  Value last = expand(editor->expander, plan->last, b->i64);
  if (plan->cut) cut_second_copy(editor, plan, latch);
  build_before(b, latch);
  Value trip = expand(editor->expander, poly_atom(editor->arena, plan->counter), b->i64);
  LLVMSetCondition(
      latch, build_compare(b, LLVMGetSuccessor(latch, 0) == plan->loop->header->block ? LLVMIntNE : LLVMIntEQ,
                           trip, last));
  set_metadata(latch, "llvm.loop", NULL);
}

const Stage reroll_stage = {
    .name = "reroll",
    .purpose = "roll unrolled loops back up",
    .plan = plan_reroll,
    .apply = apply_reroll,
    .traits = GROWS | MINOR,
    .tidy = "adce,instsimplify",
};
