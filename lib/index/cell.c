#include "index/cell.h"

#include "index/index.h"
#include "index/known.h"
#include "index/object.h"

// A cell is safe to read if the launch's first thread reads it. That thread reaches a node at the end of a
// chain of branches when each comparison on the way holds with all ids at zero.
static const Poly *first_thread_reaches(Facts *facts, const Node *node, const Needs **needs) {
  Arena *arena = facts->arena;
  Map zeros = {0};
  for (int id = 0; id < BLOCK_SIZE; id++) {
    const Atom *atom = poly_as_atom(facts->algebra->registers[id]);
    if (atom) map_put(arena, &zeros, atom, poly_constant(arena, 0));
  }
  const Poly *shortfall = poly_constant(arena, 0);
  for (; node->dominator; node = node->dominator) {
    if (surely_reaches(node->dominator, node)) continue;
    const Known *tests = NULL;
    Proof exact = node->predecessors.count == 1 ? edge_is_exactly(facts, node->dominator, node, &tests)
                                                : unproved(NULL);
    if (!exact.holds) return NULL;
    *needs = needs_union(arena, *needs, exact.needs);
    for (; tests; tests = tests->next) {
      const Poly *test = poly_substitute(facts->algebra, arena, tests->poly, &zeros);
      shortfall = poly_maximum(facts->algebra, arena, shortfall, poly_scale(arena, test, -1));
    }
  }
  return poly_scale(arena, shortfall, -1);
}

// By how much a 64-bit input lies outside the range that its atom claims. That takes an atom with no such
// claim.
static const Poly *excess_of(Facts *facts, const Condition *modest) {
  Arena *arena = facts->arena;
  Atom unbounded = *poly_as_atom(modest->a);
  unbounded.range = (Interval){INT64_MIN, INT64_MAX};
  unbounded.twin = NULL;
  const Poly *value = poly_atom(arena, atom_intern(facts->algebra, unbounded));
  return poly_sub(arena, poly_maximum(facts->algebra, arena, value, poly_scale(arena, value, -1)), modest->b);
}

// The guard reads a cell before it knows its own outcome. So the conditions under which the address and the
// way to the load are what their polynomials say belong to being readable.
static const Poly *with_conditions(Facts *facts, const Poly *readable, const Needs *needs) {
  Arena *arena = facts->arena;
  ConditionList all = {0};
  needs_collect(arena, needs, &(Map){0}, &all);
  const Poly *shortfall = poly_scale(arena, readable, -1);
  EACH (condition, all)
    if (is_inequality(*condition))
      shortfall = poly_maximum(facts->algebra, arena, shortfall, poly_scale(arena, (*condition)->a, -1));
  EACH (condition, all)
    if ((*condition)->kind == IF_MODEST)
      shortfall = poly_maximum(facts->algebra, arena, shortfall, excess_of(facts, *condition));
  return poly_scale(arena, shortfall, -1);
}

static Cell propose_cell(Facts *facts, Value load) {
  Cell none = {0};
  Index address = index_of(facts, operand(load, 0), MODULAR);
  if (poly_varies(address.poly) != FIXED) return none;
  Cell cell = {address.poly, poly_constant(facts->arena, 0), address.needs};
  int64_t offset = 0;
  if (space_of(facts, operand(load, 0)) == IN_LOCAL) {
    const Poly *base = poly_atom(facts->arena, base_of(address.poly));
    return poly_is_constant(poly_sub(facts->arena, address.poly, base), &offset) ? cell : none;
  }
  if (space_of(facts, operand(load, 0)) == IN_SHARED) return none;
  cell.readable = first_thread_reaches(facts, node_of(facts, load), &cell.needs);
  cell.readable = with_conditions(facts, cell.readable, cell.needs);
  if (poly_varies(cell.readable) != FIXED || poly_range(cell.readable).max < 0) return none;
  if (!poly_is_zero(cell.readable))
    cell.needs = needs_union(facts->arena, cell.needs,
                             need(facts->algebra, facts->arena, IF_RANGE, cell.readable, NULL, NULL));
  return cell;
}

// A cell is known by its address, since rewrites and LLVM's passes copy, move and merge its loads.
static Cell find_cell(Facts *facts, Value load) {
  const Kernel *kernel = facts->kernel;
  if (!kernel->cells.count || LLVMGetVolatile(load) || LLVMGetOrdering(load) != LLVMAtomicOrderingNotAtomic)
    return (Cell){0};
  Index address = index_of(facts, operand(load, 0), MODULAR);
  EACH (cell, kernel->cells)
    if ((*cell)->type == LLVMTypeOf(load) && poly_equal((*cell)->left, address.poly))
      return (Cell){(*cell)->left, (*cell)->right,
                    needs_union(facts->arena, address.needs, kernel->cell_needs)};
  return (Cell){0};
}

Cell cell_of(Facts *facts, Value load) {
  bool is_trusted = facts->trusted_loads && map_get(facts->trusted_loads, load);
  return is_trusted ? propose_cell(facts, load) : find_cell(facts, load);
}
