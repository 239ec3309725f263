#include "stages/reduce/lookup.h"

#include "index/induction.h"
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

// As the gain of a norm with a warp for each row: all warps walk the same slots, nearly in step. Their trips
// differ in number, so the column sums cannot take them.
static bool is_walked_by_rows(Facts *facts, const Access *access) {
  const Loop *loop = access->node->loop;
  if (!loop || !(facts->used_registers & FROM_ROW) || poly_sources(access->address.poly) != FROM_LANE)
    return false;
  const Poly *last = last_trip(facts, loop).poly;
  return last && (poly_sources(last) & FROM_LANE);
}

bool is_lookup(Facts *facts, const Access *access) {
  if (!fits_table(access) || get_metadata(access->inst, BESIDE_TABLE) || lanes_share(access)) return false;
  if (lane_stride(facts, access)) return is_walked_by_rows(facts, access);
  if (get_metadata(access->inst, LANES_APART) || is_displaced_column(facts, access)) return false;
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
  if (is_op(atom->value, LLVMFPToSI) || is_op(atom->value, LLVMFPToUI))
    return !is_displaced_column(facts, access);
  // A folded kernel takes its keys from a queue.
  return is_op(atom->value, LLVMLoad) ||
         (is_op(atom->value, LLVMPHI) && string_attribute(facts->arena, facts->function, FOLDED));
}

bool has_label_key(Facts *facts, const Access *access) {
  const Atom *key = poly_as_atom(sharing_of(facts, access)->key);
  const Access *load =
      key && key->kind == ATOM_VALUE && is_op(key->value, LLVMLoad) ? access_of(facts, key->value) : NULL;
  if (!load || !load->address.poly) return false;
  const Poly *stride = lane_stride(facts, load);
  if (poly_sources(load->address.poly) & FROM_ROW) return true;
  if (!stride) return !load->node->loop; // a loop would walk the columns of a sparse row
  EACH (other, facts->accesses)
    if (spend(facts, 1) && (*other)->kind == LOAD && (*other)->base == load->base && *other != load &&
        !poly_is_zero(stride) &&
        poly_equal(poly_sub(facts->arena, (*other)->address.poly, load->address.poly), stride))
      return true;
  return false;
}

static bool is_computed(const Atom *atom, const void *unused) {
  (void)unused;
  Value value = atom->kind == ATOM_VALUE ? atom->value : NULL;
  return value && !is_op(value, LLVMLoad) && !is_op(value, LLVMSelect);
}

static bool is_id(const Atom *atom, const void *unused) {
  (void)unused;
  return atom->kind == ATOM_REGISTER && atom->index < BLOCK_SIZE;
}

bool has_counted_key(Facts *facts, const Access *access) {
  const Poly *key = sharing_of(facts, access)->key;
  return !lanes_share(access) && !poly_any(key, is_computed, NULL) && !poly_any(key, is_id, NULL);
}
