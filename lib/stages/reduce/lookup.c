#include "stages/reduce/lookup.h"

#include "index/prove.h"
#include "memory/overlap.h"
#include "memory/sharing.h"
#include "target/costs.h"

bool fits_table(const Access *access) {
  return is_sum(access) && access->space == IN_GLOBAL && access->base && access->base->varies == FIXED &&
         float_width(access->type);
}

// As the weights of unit `id % units` do, the address tells threads apart only by remainders.
static bool repeats_along_grid(const Poly *address) {
  EACH_TERM (term, address)
    EACH_FACTOR (atom, term)
      if ((*atom)->sources && (*atom)->kind != ATOM_REMAINDER) return false;
  return !comes_in_runs(address);
}

bool is_lookup(Facts *facts, const Access *access) {
  if (!fits_table(access) || get_metadata(access->inst, BESIDE_TABLE) ||
      get_metadata(access->inst, LANES_APART) || lanes_share(access) || lane_stride(facts, access))
    return false;
  return (poly_sources(access->address.poly) & FROM_MEMORY) ||
         (access->node->loop && repeats_along_grid(access->address.poly));
}

const Poly *last_slot(Facts *facts, Access *access, Proof *proof) {
  Arena *arena = facts->arena;
  const Poly *offset = poly_sub(arena, access->address.poly, poly_atom(arena, access->base));
  const Context *context = context_at(facts, access->node);
  const Poly *slot = poly_divide_exactly(arena, offset, poly_constant(arena, access->size));
  if (!slot || !proof_add(arena, proof, address_is_exact(facts, access))) return NULL;
  Index last = upper_bound(facts, context, slot);
  if (!last.poly || poly_range(last.poly).min < INT64_MIN || poly_range(last.poly).max > INT64_MAX)
    return NULL;
  proof_add(arena, proof, proved(last.needs));
  return proof_add(arena, proof, prove(facts, context, offset)) ? last.poly : NULL;
}

bool may_be_small(const Poly *last, int slot_bytes) {
  return poly_range(last).min < MAX_TABLE_BYTES / slot_bytes;
}

bool has_plain_key(Facts *facts, const Access *access) {
  const Atom *atom = poly_as_atom(sharing_of(facts, access)->key);
  const Poly *offset = varying_part(facts->arena, access);
  if (!atom || lanes_share(access) || offset->count != 1 || offset->terms[0].degree != 1) return false;
  if (atom->kind != ATOM_VALUE) return atom->kind == ATOM_REMAINDER && !comes_in_runs(offset);
  // A folded kernel takes its keys from a queue.
  return is_op(atom->value, LLVMLoad) ||
         (is_op(atom->value, LLVMPHI) && string_attribute(facts->arena, facts->function, FOLDED));
}
