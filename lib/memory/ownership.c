#include "memory/ownership.h"

#include "index/index.h"
#include "index/outcomes.h"
#include "index/prove.h"
#include "index/tighten.h"
#include "memory/optional.h"
#include "memory/overlap.h"
#include "memory/phases.h"
#include "memory/scopes.h"

#include <stdlib.h>

bool in_different_objects(Facts *facts, const Access *a, const Access *b) {
  if (!a->pointer || !b->pointer) return false;
  if (is_unwritten_by(a, b) || is_unwritten_by(b, a)) return true;
  if (a->base == b->base) return false;
  const Map *apart = &facts->promises.apart;
  bool are_inputs = is_one_input(a->base) && is_one_input(b->base);
  return (are_inputs && (map_get(apart, a->base) || map_get(apart, b->base))) ||
         objects_differ(facts, a->pointer, b->pointer);
}

static bool is_vast(const Poly *bound) {
  EACH_TERM (term, bound)
    EACH_FACTOR (atom, term)
      if ((*atom)->kind == ATOM_MAXIMUM && (is_vast((*atom)->left) || is_vast((*atom)->right))) return true;
  return llabs(poly_constant_term(bound)) > INT32_MAX;
}

// A bound that comes from the index's type spans gigabytes, so it would cover the other buffers in every
// launch.
static bool is_useful_bound(const Poly *bound) {
  return bound && poly_range(bound).min > -UNBOUNDED && poly_range(bound).max < UNBOUNDED && !is_vast(bound);
}

// A bound of 4 * (i / width) itself may be no multiple of 4, and so reach into the next buffer.
static Index bound_in_elements(Facts *facts, const Context *context, const Poly *offset) {
  Arena *arena = facts->arena;
  const Poly *units = poly_in_units(arena, offset);
  if (!units || poly_content(offset) == 1) return upper_bound(facts, context, offset);
  Index bound = upper_bound(facts, context, units);
  bound.poly =
      poly_plus(arena, poly_scale(arena, bound.poly, poly_content(offset)), poly_constant_term(offset));
  return bound;
}

// The guard cannot name it, since it is laid out afresh once both sides are written.
static bool is_scratch(const Facts *facts, const Atom *base) {
  return base->kind == ATOM_GLOBAL && LLVMGetPointerAddressSpace(LLVMTypeOf(base->value)) == SPACE_SHARED &&
         !values_contain(&facts->kernel->tiles, base->value);
}

// Whether the pointer is its base plus indices that cannot be negative, as LLVM knows those of a loop that
// counts down, also where it has unrolled it.
static bool only_steps_forward(const Access *access) {
  Value pointer = access->pointer;
  for (; is_op(pointer, LLVMGetElementPtr) && LLVMIsInBounds(pointer); pointer = operand(pointer, 0))
    for (int i = 1; i < LLVMGetNumOperands(pointer); i++) {
      int64_t min = -1, max = 0;
      if (integer_width(operand(pointer, i)) == 64) bridge_known_range(operand(pointer, i), &min, &max);
      if (min < 0) return false;
    }
  return LLVMIsAArgument(pointer) && access->base->kind == ATOM_PARAMETER &&
         bridge_parameter_index(pointer) == access->base->index;
}

static Proof is_past_base(Facts *facts, const Access *access, const Poly *offset) {
  // Its flags hold only where it stands, and a caller may ask as if it stood elsewhere.
  return node_of(facts, access->inst) == access->node && only_steps_forward(access)
             ? proved(NULL)
             : prove_statically(facts, context_at(facts, access->node), offset);
}

Proof has_footprint(Facts *facts, Access *access) {
  if (get_metadata(access->inst, WITHIN_FOOTPRINT) && access->base && access->base->varies == FIXED)
    return proved(NULL);
  if (access->footprint.is_known) return access->footprint.proof;
  Arena *arena = facts->arena;
  Proof proof = address_is_exact(facts, access);
  if (proof.holds && access->base->varies != FIXED)
    proof = unproved("a pointer is not known on entry to the kernel");
  if (proof.holds && is_scratch(facts, access->base)) proof = unproved("a pointer may be into shared memory");
  if (proof.holds) {
    const Poly *base = poly_atom(arena, access->base), *offset = poly_sub(arena, access->address.poly, base);
    const Context *context = context_at(facts, access->node);
    Index last = bound_in_elements(facts, context, offset),
          first = bound_in_elements(facts, context, poly_scale(arena, offset, -1));
    const Poly *begin = poly_scale(arena, first.poly, -1),
               *end = end_where_it_runs(facts, context, poly_plus(arena, last.poly, access->size));
    // A start that is too low would reach into the buffer before this one, and fail the guard for nothing.
    Proof is_forward =
        begin && poly_range(begin).min < 0 ? is_past_base(facts, access, offset) : unproved(NULL);
    if (is_forward.holds) {
      begin = poly_constant(arena, 0);
      first.needs = is_forward.needs;
    }
    if (is_useful_bound(begin) && is_useful_bound(end)) {
      proof_add(arena, &proof, proved(needs_union(arena, first.needs, last.needs)));
      proof_add(arena, &proof,
                proved(need_where_used(facts, access, (Condition){.kind = IF_FOOTPRINT, base, begin, end})));
    } else {
      proof = unproved("an index has no bound that is known on entry");
    }
  }
  access->footprint = (Lazy){true, proof};
  return proof;
}

// A test that they do not overlap would then fail in launches that are as ordinary as any.
static bool may_be_one_input(const Atom *a, const Atom *b) {
  if (!a || !b || a == b) return a && b;
  // Two choices by one test go the same way.
  if (a->kind == ATOM_CHOICE && a->test == b->test)
    return may_be_one_input(base_of(a->left), base_of(b->left)) ||
           may_be_one_input(base_of(a->right), base_of(b->right));
  if (a->kind == ATOM_CHOICE)
    return may_be_one_input(base_of(a->left), b) || may_be_one_input(base_of(a->right), b);
  return b->kind == ATOM_CHOICE && may_be_one_input(b, a);
}

static Proof bases_apart(Facts *facts, Access *a, Access *b) {
  Arena *arena = facts->arena;
  if (!spend(facts, 4)) return unproved("the kernel is past the analysis budget");
  if (in_different_objects(facts, a, b)) return proved(NULL);
  if (!a->pointer || !b->pointer) return unproved("a call may touch any memory");
  Proof exclusive = never_both_run(facts, a->node, b->node);
  if (exclusive.holds) return exclusive;
  if (a->base != b->base && may_be_one_input(a->base, b->base))
    return unproved("the launch may choose the same buffer for both");
  Proof proof = has_footprint(facts, a);
  if (!proof_add(arena, &proof, has_footprint(facts, b))) return proof;
  if (a->base->id > b->base->id) {
    Access *swapped = a;
    a = b;
    b = swapped;
  }
  proof_add(arena, &proof,
            proved(need(facts->algebra, arena, IF_APART, poly_atom(arena, a->base), poly_atom(arena, b->base),
                        NULL)));
  return proof;
}

static bool have_one_base(const Access *a, const Access *b) { return a->base && a->base == b->base; }
static bool are_in_shared_memory(const Access *a, const Access *b) {
  return a->space == IN_SHARED && b->space == IN_SHARED;
}

Proof always_apart(Facts *facts, Access *a, Access *b) {
  if (!have_one_base(a, b) || is_unwritten_by(a, b) || is_unwritten_by(b, a)) return bases_apart(facts, a, b);
  return find_overlap(facts, a, b, are_in_shared_memory(a, b) ? SAME_BLOCK : SAME_GRID)->never;
}

// The access as it is in the launches that run `node`. That is `copy`, if they settle the choice of its base.
static Access *as_chosen_for(Facts *facts, Access *access, const Node *node, Access *copy) {
  if (!access->base || access->base->kind != ATOM_CHOICE) return access;
  Index address = with_outcomes(facts, access->address, node);
  if (!base_of(address.poly) || base_of(address.poly) == access->base) return access;
  *copy = (Access){.kind = access->kind,
                   .inst = access->inst,
                   .node = access->node,
                   .pointer = access->pointer,
                   .size = access->size,
                   .space = access->space,
                   .address = address,
                   .base = base_of(address.poly)};
  return copy;
}

Proof threads_apart(Facts *facts, Access *a, Access *b) {
  if (a->space == IN_LOCAL || b->space == IN_LOCAL) return proved(NULL);
  bool in_one_block = a->space == IN_SHARED || b->space == IN_SHARED;
  if (in_one_block && (!(a->phases & b->phases) || !(a->courses & b->courses))) return proved(NULL);
  Access chosen[2];
  if (a->base != b->base) {
    Access *first = as_chosen_for(facts, a, b->node, &chosen[0]);
    b = as_chosen_for(facts, b, a->node, &chosen[1]);
    a = first;
  }
  if (!have_one_base(a, b)) return bases_apart(facts, a, b);
  Pairing pairing = !in_one_block ? SAME_GRID : in_step(facts, a, b) ? SAME_BLOCK_AND_TRIP : SAME_BLOCK;
  return find_overlap(facts, a, b, pairing)->same_thread;
}

Proof apart_in_thread(Facts *facts, Access *a, Access *b) {
  Arena *arena = facts->arena;
  if (!a->size || !b->size) return bases_apart(facts, a, b);
  const Poly *gap = poly_sub(arena, a->address.poly, b->address.poly);
  const Needs *needs = needs_union(arena, a->address.needs, b->address.needs);
  int64_t bytes = 0;
  if (poly_is_constant(gap, &bytes))
    return bytes >= b->size || -bytes >= a->size ? proved(needs) : unproved("they are the same slot");
  if (!have_one_base(a, b)) {
    Proof proof = bases_apart(facts, a, b);
    if (proof.holds || poly_varies(gap) != FIXED) return proof;
    // With one index into both buffers, the distance can be tested though the index has no bound.
    const Poly *size = poly_constant(arena, max_int(a->size, b->size));
    if (gap->terms[0].coefficient < 0) gap = poly_scale(arena, gap, -1);
    return proved(needs_union(arena, needs,
                              need_where_used(facts, used_only_if(facts, a, NULL).condition ? a : b,
                                              (Condition){.kind = IF_DISTINCT, gap, size})));
  }
  Proof proof = address_is_exact(facts, a);
  if (!spend(facts, 8) || !gap || !proof_add(arena, &proof, address_is_exact(facts, b)))
    return unproved("they may be the same slot");
  const Context *context = context_from(facts, context_at(facts, a->node)->known, context_at(facts, b->node));
  bool is_ahead = gap->terms[0].coefficient > 0;
  const Poly *room =
      is_ahead ? poly_plus(arena, gap, -b->size) : poly_plus(arena, poly_scale(arena, gap, -1), -a->size);
  // Between two unrelated offsets the order is anyone's guess, so the guard is asked only about one-signed
  // gaps.
  bool is_one_signed = true;
  EACH_TERM (term, gap) is_one_signed &= !term->degree || (term->coefficient > 0) == is_ahead;
  Proof ordered =
      (is_one_signed && poly_varies(gap) == FIXED ? prove : prove_statically)(facts, context, room);
  if (!ordered.holds) return always_apart(facts, a, b);
  proof_add(arena, &proof, ordered);
  return proof;
}
