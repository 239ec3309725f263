#include "memory/broadcast.h"

#include "index/index.h"
#include "index/prove.h"
#include "memory/sharing.h"
#include "target/costs.h"

static bool is_cell(const Atom *atom, const void *unused) {
  (void)unused;
  return atom->kind == ATOM_CELL;
}

// A guess needs no test, but threads must agree on it.
static Choice as_guess(Facts *facts, const Condition *condition) {
  if (!condition || !is_passed_to_kernel(condition->a)) return (Choice){0};
  return (Choice){condition, poly_any(condition->a, is_cell, NULL) ? facts->kernel->cell_needs : NULL};
}

static bool is_stride(const Atom *atom) {
  return atom->varies == FIXED && atom->kind != ATOM_REGISTER && !atom->is_pointer && !is_composite(atom);
}

// In d[row * pitch + column] one index has no stride, and a pitch is not meant to be zero.
static bool is_view(const Poly *address) {
  EACH_TERM (term, address) {
    bool moves = false, has_stride = false;
    EACH_FACTOR (atom, term) {
      moves |= (*atom)->varies != FIXED && !(*atom)->is_pointer;
      has_stride |= is_stride(*atom);
    }
    if (moves && !has_stride) return false;
  }
  return true;
}

static const Term *first_lane_term(const Poly *poly) {
  EACH_TERM (term, poly)
    EACH_FACTOR (atom, term)
      if ((*atom)->sources & FROM_LANE) return term;
  return NULL;
}

Choice is_broadcast_if(Facts *facts, const Access *access) {
  Arena *arena = facts->arena;
  const Poly *address = access->address.poly;
  const Term *term = access->space == IN_SHARED ? NULL : first_lane_term(address);
  if (!term || !is_view(address)) return (Choice){0};
  EACH_FACTOR (atom, term) {
    if (!is_stride(*atom)) continue;
    const Poly *stride = poly_atom(arena, *atom);
    const Poly *rest = poly_replace(facts->algebra, arena, address, *atom, poly_constant(arena, 0));
    if (rest && !(poly_sources(rest) & FROM_LANE) &&
        !prove_statically(facts, context_at(facts, access->node), poly_plus(arena, stride, -1)).holds)
      return as_guess(facts, is_zero_condition(facts, stride, true));
  }
  return (Choice){0};
}

Choice is_repeated_if(Facts *facts, const Access *access) {
  if (!(poly_sources(access->address.poly) & FROM_LANE)) return (Choice){0};
  ConditionList all = {0};
  needs_collect(facts->arena, access->address.needs, &(Map){0}, &all);
  EACH (each, all) {
    const Poly *spare = poly_plus(facts->arena, poly_scale(facts->arena, (*each)->a, -1), -1);
    if ((*each)->kind == IF_RANGE && poly_as_atom(poly_plus(facts->arena, spare, 2)))
      return as_guess(facts, condition_of(facts->algebra, (Condition){.kind = IF_RANGE, .a = spare}));
  }
  return (Choice){0};
}

// The one factor of the polynomial that differs between lanes, or NULL.
static const Atom *only_lane_atom(const Poly *poly) {
  const Atom *found = NULL;
  if (!poly) return NULL;
  EACH_TERM (term, poly)
    EACH_FACTOR (atom, term) {
      if (!((*atom)->sources & FROM_LANE)) continue;
      if (found && found != *atom) return NULL;
      found = *atom;
    }
  return found;
}

static bool counts_lanes(const Poly *poly) {
  const Atom *atom = only_lane_atom(poly);
  return atom && atom->kind == ATOM_REGISTER;
}

static bool value_counts_lanes(Facts *facts, Value value) {
  return counts_lanes(index_of(facts, value, MODULAR).poly);
}

// For a select or a phi that has the thread's number on just one side: that it takes the other.
static Choice takes_shared_side(Facts *facts, Value value) {
  if (is_op(value, LLVMSelect)) {
    bool is_own[] = {value_counts_lanes(facts, operand(value, 1)),
                     value_counts_lanes(facts, operand(value, 2))};
    return is_own[0] != is_own[1] ? choice_of(facts, operand(value, 0), is_own[1]) : (Choice){0};
  }
  const Node *node = is_op(value, LLVMPHI) ? node_of(facts, value) : NULL;
  if (!node || is_header(node) || node->predecessors.count != 2) return (Choice){0};
  Node *const *from = node->predecessors.at;
  bool is_own[] = {value_counts_lanes(facts, incoming_from(value, from[0]->block)),
                   value_counts_lanes(facts, incoming_from(value, from[1]->block))};
  if (is_own[0] == is_own[1]) return (Choice){0};
  const Node *shared = from[is_own[0]];
  if (shared == node->dominator) return choice_on_edge(facts, shared, node);
  return shared->dominator == node->dominator ? choice_on_edge(facts, node->dominator, shared) : (Choice){0};
}

// Without a test, an index is known only through the casts that narrow and widen it.
static Value before_casts(Value value) {
  while (is_op(value, LLVMSExt) || is_op(value, LLVMZExt) || is_op(value, LLVMTrunc) ||
         ((is_op(value, LLVMShl) || is_op(value, LLVMAShr)) && LLVMIsAConstantInt(operand(value, 1)) &&
          (is_op(value, LLVMShl) || is_op(operand(value, 0), LLVMShl))))
    value = operand(value, 0);
  return value;
}

Choice lanes_share_only_if(Facts *facts, const Access *access) {
  const Poly *period = sharing_of(facts, access)->axes[THREAD_ID].period;
  if (period && poly_range(period).max >= WARP_SIZE) {
    const Poly *spare = poly_sub(facts->arena, poly_constant(facts->arena, WARP_SIZE - 1), period);
    return as_guess(facts, condition_of(facts->algebra, (Condition){.kind = IF_RANGE, .a = spare}));
  }
  // The probe finds no shorter runs.
  const Poly *repeat = sharing_of(facts, access)->axes[THREAD_ID].repeat;
  if (repeat) {
    const Poly *spare = poly_plus(facts->arena, repeat, -PROBE_DISTANCE);
    return as_guess(facts, condition_of(facts->algebra, (Condition){.kind = IF_RANGE, .a = spare}));
  }
  const Atom *atom = only_lane_atom(access->address.poly);
  while (atom && atom->kind == ATOM_REMAINDER && poly_range(atom->right).min > INT32_MAX)
    atom = only_lane_atom(atom->left);
  if (atom && atom->kind == ATOM_VALUE)
    return as_guess(facts, takes_shared_side(facts, before_casts(atom->value)).condition);
  if (!atom || atom->kind != ATOM_QUOTIENT || !counts_lanes(atom->left) || poly_range(atom->right).min > 1 ||
      poly_varies(atom->right) != FIXED)
    return (Choice){0};
  const Poly *spare = poly_plus(facts->arena, atom->right, -2);
  return as_guess(facts, condition_of(facts->algebra, (Condition){.kind = IF_RANGE, .a = spare}));
}
