// Finds the loads of pointers and sizes that give every thread the same value throughout the launch, so that
// later stages and the guard can treat them like parameters.
//
// Such a load has a FIXED address that no write of the kernel reaches. That proof assumes the loads it is
// about, which is sound: if it holds of the values at the start of the launch, no write can be the first to
// change one. Where it fails, the original code runs and might write a cell while another thread's guard
// reads it; but then it also races with that thread's own load, as nothing orders threads before the load.
//
// The load stays, with a flag that the analyses read.
#include "stage/stage.h"

#include "index/cell.h"
#include "index/index.h"
#include "memory/ownership.h"
#include "memory/survey.h"

enum { MAX_ROUNDS = 4 };

static bool is_candidate(const Access *access) {
  return access->kind == LOAD &&
         (is_pointer(access->inst) || (integer_width(access->inst) && access->size <= 8)) &&
         (int)LLVMGetAlignment(access->inst) >= access->size && access->space != IN_SHARED;
}

static const Atom *cell_atom(Facts *facts, Value load) {
  const Atom *atom = poly_as_atom(index_of(facts, load, MODULAR).poly);
  return atom && atom->kind == ATOM_CELL ? atom : NULL;
}

static bool may_carry_address(const Access *write) {
  return write->space != IN_LOCAL && write->kind != UPDATE;
}

// The analyses take a flagged pointer for global memory that is no noalias argument, and ask the guard for
// nothing. So the kernel must be unable to write any other address to the cell.
static Proof never_changes(Facts *facts, Access *load, bool leaks_own_memory) {
  bool may_get_own_address = leaks_own_memory && is_pointer(load->inst);
  Cell cell = cell_of(facts, load->inst);
  Proof proof = cell_atom(facts, load->inst) ? proved(cell.needs) : unproved(NULL);
  bool is_own = load->space == IN_LOCAL;
  // The proof is for every load of this address, wherever it stands.
  Access anywhere = *load;
  anywhere.node = facts->cfg.nodes.at[0];
  anywhere.exact = anywhere.footprint = (Lazy){0};
  if (!is_own && load->phases != 1) return unproved(NULL);
  EACH (other, facts->accesses) {
    if (!proof.holds) break;
    if (only_reads(*other) || ((*other)->kind == BARRIER && (is_own || facts->barriers_are_uniform)))
      continue;
    if (is_own && (*other)->kind != OPAQUE && !(*other)->pointer) continue;
    if (!is_own && (orders_memory(*other) || (may_get_own_address && may_carry_address(*other))))
      return unproved(NULL);
    proof_add(facts->arena, &proof, always_apart(facts, &anywhere, *other));
  }
  return proof;
}

// The conditions are not the guard's yet: they join each proof that uses one of the loads.
static void keep_needs(Facts *facts, const Needs *needs) {
  facts->kernel->cell_needs = needs_flatten(facts->algebra->arena, needs);
}

static void plan_cells(Planner *planner) {
  ValueList loads = {0};
  bool any_is_fixed = false;
  EACH (access, planner->facts->accesses) {
    if (!is_candidate(*access) ||
        (facts_of(planner->facts, (*access)->pointer)->sources & (FROM_LANE | FROM_ROW)))
      continue;
    PUSH(planner->arena, loads, (*access)->inst);
    any_is_fixed |= poly_varies((*access)->address.poly) == FIXED;
  }
  bool leaks_own_memory = any_is_fixed && may_leak_own_memory(planner->facts);
  for (int round = 0; round < MAX_ROUNDS && any_is_fixed && loads.count; round++) {
    Map trusted = {0};
    EACH (load, loads) map_mark(planner->arena, &trusted, *load);
    Facts *facts = facts_compute(planner->arena, planner->facts->kernel, planner->facts->function, &trusted);
    facts->byte_limit = planner->facts->byte_limit;
    ValueList kept = {0};
    Proof all = proved(NULL);
    EACH (load, loads) {
      Proof proof = never_changes(facts, access_of(facts, *load), leaks_own_memory);
      if (proof.holds && proof_add(planner->arena, &all, proof)) PUSH(planner->arena, kept, *load);
    }
    if (kept.count == loads.count) {
      keep_needs(facts, all.needs);
      EACH (load, loads) {
        PUSH(facts->algebra->arena, facts->kernel->cells, cell_atom(facts, *load));
        decide(planner, proved(NULL), NULL, *load, "read the fields of a struct as constants of the launch")
            ->only_prepares = true;
      }
      return;
    }
    loads = kept;
  }
}

// ---- The rewrite ----

static void apply_cell(Editor *editor, void *details) {
  (void)editor;
  set_flag(details, FIXED_LOAD);
}

const Stage cells_stage = {
    .name = "cells",
    .purpose = "take pointers and sizes from structs for constants",
    .plan = plan_cells,
    .apply = apply_cell,
    .traits = FALLBACK,
};
