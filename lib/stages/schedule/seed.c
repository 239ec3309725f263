// Finds each seed: a slot that is loaded and then zeroed. On Hopper a store to an address whose load is still
// under way is many times slower than one that waits for it. Waiting changes no value and needs no proof.
//
//   g = load p;  store 0, p   =>   g = load p;  store prmt(g, 0, 0x4444), p
#include "stage/stage.h"

typedef struct {
  Value load, zeroing;
} SeedPlan;

enum { MAX_DISTANCE = 256, MAX_SEED_BYTES = 64 };

static bool writes_zero(const Access *access) {
  if (access->kind == STORE) return !is_pointer(value_of(access)) && LLVMIsNull(value_of(access));
  return LLVMIsAMemSetInst(access->inst) && access->kind == BULK_WRITE &&
         LLVMIsNull(operand(access->inst, 1));
}

static bool has_plain_bits(Type type) {
  return float_width(scalar_type(type)) || LLVMGetTypeKind(type) == LLVMIntegerTypeKind;
}

static bool reads_what_is_zeroed(Facts *facts, const Access *load, const Access *zeroing) {
  int64_t gap = 0;
  return load->kind == LOAD && load->base == zeroing->base && is_used(load->inst) &&
         float_width(scalar_type(load->type)) &&
         poly_is_constant(poly_sub(facts->arena, load->address.poly, zeroing->address.poly), &gap) &&
         gap < zeroing->size && -gap < load->size;
}

// A loop's nodes stand together, after all that dominate it.
static bool has_loop_between(const Facts *facts, const Node *first, const Node *last) {
  for (int i = first->index; i < last->index; i++)
    if (facts->cfg.nodes.at[i]->loop != last->loop) return true;
  return false;
}

// The code generator moves a load down to its first use, past any loop that only reads.
static bool may_sink(const Access *load) {
  EACH_USE (use, load->inst)
    if (block_of(LLVMGetUser(use)) == load->node->block) return false;
  return true;
}

// It looks back through the blocks that surely ran on this trip, since a flag may keep the seed. Past a
// loop the load has arrived.
static const Access *load_of_seed(Facts *facts, const Access *zeroing) {
  int left = MAX_DISTANCE;
  for (const Node *node = zeroing->node; node && left-- > 0; node = node->dominator) {
    const AccessList *all = &node_facts(facts, node)->accesses;
    for (int i = (node == zeroing->node ? zeroing->index : all->count) - 1; i >= 0 && left-- > 0; i--) {
      if (orders_memory(all->at[i])) return NULL;
      if (!reads_what_is_zeroed(facts, all->at[i], zeroing)) continue;
      return may_sink(all->at[i]) || !has_loop_between(facts, node, zeroing->node) ? all->at[i] : NULL;
    }
  }
  return NULL;
}

static void plan_seeds(Planner *planner) {
  EACH (each, planner->facts->accesses) {
    const Access *zeroing = *each;
    if (!writes_zero(zeroing) || (zeroing->type && !has_plain_bits(zeroing->type)) ||
        zeroing->size > MAX_SEED_BYTES)
      continue;
    if (zeroing->space == IN_LOCAL || zeroing->space == IN_SHARED) continue;
    const Access *load = load_of_seed(planner->facts, zeroing);
    if (!load) continue;
    // A view whose flag may keep the seed, as in Warp: reading its fields ahead costs more than this gains.
    decide(planner, proved(NULL), zeroing->inst, DETAILS(planner, SeedPlan, load->inst, zeroing->inst),
           "made the zeroing of the seed wait for its load")
        ->only_prepares = load->node != zeroing->node && planner->facts->kernel->cells.count;
  }
}

// ---- The rewrite ----

static void apply_seed(Editor *editor, void *details) {
  const SeedPlan *plan = details;
  Builder *b = editor->b;
  build_before(b, plan->zeroing);
  Value seed = LLVMBuildFreeze(b->llvm, plan->load, "");
  if (is_vector_type(LLVMTypeOf(seed))) seed = LLVMBuildExtractElement(b->llvm, seed, const_i32(b, 0), "");
  Value word = LLVMBuildIntCast2(b->llvm, build_as_bits(b, seed), b->i32, false, "");
  Value zero = build_hidden_zero(b, word);
  int index = !is_op(plan->zeroing, LLVMStore);
  Value old = operand(plan->zeroing, index);
  zero = LLVMBuildIntCast2(b->llvm, zero, LLVMTypeOf(build_as_bits(b, old)), false, "");
  LLVMSetOperand(plan->zeroing, (unsigned)index, LLVMBuildBitCast(b->llvm, zero, LLVMTypeOf(old), ""));
}

const Stage seed_stage = {
    .name = "seed",
    .purpose = "make the zeroing of a seed wait for its load",
    .plan = plan_seeds,
    .apply = apply_seed,
    .traits = FALLBACK,
};
