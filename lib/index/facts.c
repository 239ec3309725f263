#include "index/facts.h"

void kernel_start(Kernel *kernel, Arena *arena, Value function, Value copy) {
  *kernel = (Kernel){.algebra = {.arena = arena}, .target = target_of(arena, function)};
  kernel->is_launched = is_kernel(function);
  ValueList globals = globals_used_by(arena, copy);
  EACH (global, globals)
    if (LLVMGetPointerAddressSpace(LLVMTypeOf(*global)) == SPACE_SHARED) PUSH(arena, kernel->tiles, *global);
  int64_t sizes[2 * AXES], most[AXES];
  read_promised_shape(arena, function, copy, sizes);
  bool bounded = read_block_bound(arena, function, "maxntid", most);
  // Sizes come first, so that the prover eliminates ids in favour of them.
  for (int special = SPECIAL_REGISTERS - 1; special >= 0; special--) {
    bool is_size = special >= BLOCK_SIZE;
    int size = is_size ? special : special + BLOCK_SIZE;
    int64_t promised = sizes[size - BLOCK_SIZE], limit = promised ? promised : register_limit(size);
    if (bounded && size < GRID_SIZE && most[0] * most[1] * most[2] < limit)
      limit = most[0] * most[1] * most[2];
    Atom atom = {.kind = ATOM_REGISTER, .index = special, .range = {is_size, limit - !is_size}};
    if (!is_size) atom.varies = special < BLOCK_ID ? PER_THREAD : PER_BLOCK;
    if (!is_size) atom.sources = 1U << special;
    kernel->algebra.registers[special] = limit == 1 || (is_size && promised)
                                             ? poly_constant(arena, limit - !is_size)
                                             : poly_atom(arena, atom_fresh(&kernel->algebra, atom));
  }
  Wide threads = 1;
  for (int axis = 0; axis < AXES; axis++)
    threads *= poly_range(kernel->algebra.registers[BLOCK_SIZE + axis]).max;
  if (bounded && most[0] * most[1] * most[2] < threads) threads = most[0] * most[1] * most[2];
  kernel->most_threads = threads > 0 && threads < MAX_BLOCK_SIZE ? (int)threads : MAX_BLOCK_SIZE;
}

ValueFacts *facts_of(Facts *facts, Value value) {
  ValueFacts *found = map_get(&facts->values, value);
  if (!found) {
    found = NEW(facts->arena, ValueFacts);
    map_put(facts->arena, &facts->values, value, found);
  }
  return found;
}

bool available_at(Facts *facts, Value value, Value inst) {
  if (!LLVMIsAInstruction(value)) return true;
  const ValueFacts *from = facts_of(facts, value), *to = facts_of(facts, inst);
  if (!from->node) return false;
  return from->node == to->node ? from->position < to->position : dominates(from->node, to->node);
}

Facts *facts_start(Arena *arena, Kernel *kernel, Value function, const Map *trusted_loads) {
  Facts *facts = NEW(arena, Facts);
  *facts = (Facts){.arena = arena,
                   .kernel = kernel,
                   .algebra = &kernel->algebra,
                   .function = function,
                   .layout = LLVMGetModuleDataLayout(LLVMGetGlobalParent(function)),
                   .cfg = cfg_build(arena, function),
                   .byte_limit = SIZE_MAX,
                   .trusted_loads = trusted_loads};
  facts->nodes = NEW_ARRAY(arena, NodeFacts, facts->cfg.nodes.count);
  facts->loops = NEW_ARRAY(arena, LoopFacts, facts->cfg.loops.count);
  EACH (node, facts->cfg.nodes)
    EACH_INST (inst, (*node)->block)
      *facts_of(facts, inst) = (ValueFacts){.node = *node, .position = ++facts->instruction_count};
  return facts;
}
