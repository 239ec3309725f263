// Which accumulations become load, add and store. memory/privacy.c has the proof; this is the cost model.
//
// A coalesced atomic that nobody contends for is a single fire-and-forget instruction, and hard to beat. A
// plain update wins only where its load can be issued with the others, and something more speaks for it.
//
//   atomicrmw fadd p, v   =>   old = load p;  store old + v, p
#include "stage/stage.h"

#include "guard/describe.h"
#include "memory/broadcast.h"
#include "memory/family.h"
#include "memory/motion.h"
#include "memory/privacy.h"
#include "memory/sharing.h"
#include "stage/advice.h"
#include "stage/edits.h"
#include "stage/rounding.h"

#include <stdlib.h>

static bool has_contended_slot(const Facts *facts) {
  EACH (access, facts->accesses)
    if ((*access)->kind == UPDATE && (*access)->space != IN_SHARED && !(*access)->node->loop &&
        (lanes_share(*access) || comes_in_runs((*access)->address.poly)))
      return true;
  return false;
}

// Its load must pass every write of the block that precedes it.
static Proof can_load_early(Facts *facts, Access *update) {
  const AccessList *all = &node_facts(facts, update->node)->accesses;
  Access load = *update;
  load.kind = LOAD;
  Proof proof = proved(NULL);
  for (int i = update->index - 1;
       i >= max_int(0, update->index - 128) && proof.holds && !orders_memory(all->at[i]); i--)
    proof_add(facts->arena, &proof, commute(facts, &load, all->at[i]));
  return proof;
}

// The bytes that the run of adjacent updates around each one covers.
static void measure_runs(Facts *facts, const Node *node, int *bytes) {
  FamilyList families = find_families(facts, node, UPDATE);
  EACH (family, families)
    for (int first = 0, length = 0; first < family->count; first += length) {
      length = run_length(family, first);
      for (int i = first; i < first + length; i++) bytes[family->at[i]->index] = length * family->at[i]->size;
    }
}

// Half and shared-memory atomics are slow in themselves.
static bool is_always_better_plain(const Planner *planner, const Access *access) {
  return planner->options->always_plain || access->space == IN_SHARED || access->size == 2 ||
         get_metadata(access->inst, PROMISED_PRIVATE);
}

// NULL unless the atomic is as fast even where its slot is private under `needs`.
static const char *why_atomic_is_cheap(Planner *planner, Access *access, int run_bytes,
                                       bool beside_contention, const Needs *needs) {
  Facts *facts = planner->facts;
  if (is_always_better_plain(planner, access)) return NULL;
  int64_t stride = 0;
  if (!poly_is_constant(lane_stride(facts, access), &stride))
    return "neighbouring threads' slots may be far apart, and there an atomic is faster than a load and a "
           "store";
  if (llabs(stride) > run_bytes)
    return "neighbouring threads' slots are far apart, and there an atomic is faster than a load and a store";
  bool is_record = run_bytes > access->size;
  if (!is_record && !beside_contention && access->size != 8 && !is_free(planner, needs) &&
      !access->node->loop)
    return "a coalesced atomic is as fast as a load and a store, and needs no run-time test";
  return NULL;
}

// NULL if a plain update is expected to be faster; `proof` then also covers what that takes.
static const char *why_atomic_is_faster(Planner *planner, Access *access, int run_bytes,
                                        bool beside_contention, Proof *proof) {
  Facts *facts = planner->facts;
  const char *why = why_atomic_is_cheap(planner, access, run_bytes, beside_contention, proof->needs);
  if (why || is_always_better_plain(planner, access)) return why;
  Proof early = *proof;
  if (!proof_add(facts->arena, &early, can_load_early(facts, access)) || !can_rely_on(planner, early))
    return "its load would have to wait behind a store that may alias it";
  *proof = early;
  return NULL;
}

// Without such a part the prover sees all there is, and a promise would most likely be false.
static bool is_irregular(const Atom *atom, const void *unused) {
  (void)unused;
  return atom->varies == PER_THREAD && atom->kind != ATOM_REGISTER && atom->kind != ATOM_COUNTER;
}

// A cure is named only if `would_gain`: otherwise the atomic would stay even with a proof.
static void explain(Planner *planner, const Access *access, Proof proof, const Access *rival,
                    bool would_gain) {
  Facts *facts = planner->facts;
  const char *name = "may-collide", *why = proof.obstacle, *cure = "";
  if (out_of_budget(facts)) {
    name = "budget";
    why = "the kernel is past the analysis budget; split it into smaller kernels";
  } else if (proof.holds) {
    name = "guard";
    why = planner->options->no_guard ? "the proof needs run-time tests, and the kernel may have no guard"
                                     : "the proof needs run-time tests that the guard has no room for";
    cure = how_to_do_without_tests(planner);
  } else if (is_concurrent(facts, access)) {
    name = "concurrent";
  } else if (rival && !rival->base) {
    name = "unknown-call";
    why = "a call or inline assembly may update the same slot";
    cure = "; make the callee's body visible";
  } else if (rival) {
    name = "may-alias";
    why = arena_format(planner->arena, "it may overlap an atomic or volatile access to %s, as %s",
                       describe_poly(planner->arena, facts->function, poly_atom(planner->arena, rival->base)),
                       proof.obstacle);
    cure = how_to_separate(facts, access, rival);
  } else if (lanes_share(access)) {
    name = "shared";
  } else if (poly_sources(access->address.poly) & FROM_MEMORY) {
    name = "data-dependent";
    why = "its address is read from memory";
    cure = "; if no two threads share it, say so with shadowopt::unique";
  } else if (poly_any(access->address.poly, is_irregular, NULL)) {
    cure = "; if they never do, say so with shadowopt::unique";
  }
  refuse(planner, access->inst, name, "stays atomic: %s%s", why, would_gain ? cure : "");
}

static void plan_one(Planner *planner, Access *access, int run_bytes, bool beside_contention) {
  const Access *rival = NULL;
  Proof proof = is_private(planner->facts, access, &rival);
  if (!can_rely_on(planner, proof)) {
    const Needs *needs = rival ? owns_within_base(planner->facts, access).needs : proof.needs;
    explain(planner, access, proof, rival,
            !why_atomic_is_cheap(planner, access, run_bytes, beside_contention, needs));
    return;
  }
  const char *why = why_atomic_is_faster(planner, access, run_bytes, beside_contention, &proof);
  if (why) {
    // The tests that the proof needs are not made, so with them the slot is only likely to be private.
    refuse(planner, access->inst, "cost", "stays atomic, %s: %s",
           proof.needs ? "and contention is unlikely" : "though the slot is private", why);
    return;
  }
  bool is_exact = planner->options->no_reassociate && access->operation == SUM;
  Denormals denormals = denormals_of(planner->facts, access);
  if (is_exact && (denormals == KEPT_IF_SHARED ||
                   (denormals == FLUSHED && float_width(scalar_type(access->type)) != 32))) {
    refuse(planner, access->inst, "rounding",
           "stays atomic: no plain sum is sure to flush the same denormals, as no-reassociate asks");
    return;
  }
  Decision *decision = decide(
      planner, proof, access->inst, DETAILS(planner, PlainPlan, access->inst, is_exact, denormals == FLUSHED),
      get_metadata(access->inst, PROMISED_PRIVATE)
          ? "made a plain update, as enzyme_elementwise_read promises that the slot is private"
          : "made a plain update, since no other thread touches the slot");
  decision->ends_contention = true;
  decision->lanes_may_share = lanes_share(access) || is_broadcast_if(planner->facts, access).condition ||
                              is_repeated_if(planner->facts, access).condition;
}

static void plan_plain(Planner *planner) {
  Facts *facts = planner->facts;
  bool beside_contention = has_contended_slot(facts);
  EACH (node, facts->cfg.nodes) {
    const AccessList *all = &node_facts(facts, *node)->accesses;
    int *run_bytes = NEW_ARRAY(planner->arena, int, all->count);
    measure_runs(facts, *node, run_bytes);
    EACH (each, *all) {
      Value inst = (*each)->inst;
      if ((*each)->kind == UPDATE)
        plan_one(planner, *each, run_bytes[(*each)->index], beside_contention);
      else if (is_float_atomic(inst))
        refuse(planner, inst, is_used(inst) ? "result-used" : "ordered", "stays atomic: %s",
               is_used(inst) ? "its result is used; take that from a counter of its own"
                             : "it is volatile, orders other accesses, or subtracts");
    }
  }
}

const Stage plain_stage = {
    .name = "plain",
    .purpose = "turn private atomics into load, add and store",
    .plan = plan_plain,
    .apply = apply_plain,
};
