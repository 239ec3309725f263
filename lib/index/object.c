#include "index/object.h"

#include "target/assembly.h"

static unsigned address_space(Value pointer) { return LLVMGetPointerAddressSpace(LLVMTypeOf(pointer)); }

bool is_dynamic_shared(Value value) {
  return LLVMIsAGlobalVariable(value) && address_space(value) == SPACE_SHARED && LLVMIsDeclaration(value);
}

static bool only_moves_pointer(Value value) {
  return (is_op(value, LLVMGetElementPtr) || is_op(value, LLVMAddrSpaceCast)) && is_pointer(value);
}

const ValueList *objects_of(Facts *facts, Value pointer) {
  while (only_moves_pointer(pointer)) pointer = operand(pointer, 0);
  ValueList *objects = map_get(&facts->objects, pointer), work = {0};
  if (objects) return objects;
  objects = NEW(facts->arena, ValueList);
  map_put(facts->arena, &facts->objects, pointer, objects);
  Map seen = {0};
  PUSH(facts->arena, work, pointer);
  while (work.count) {
    Value value = work.at[--work.count];
    while (only_moves_pointer(value)) value = operand(value, 0);
    if (!map_mark(facts->arena, &seen, value) || LLVMIsUndef(value) || LLVMIsNull(value)) continue;
    if (is_op(value, LLVMPHI) || is_op(value, LLVMSelect))
      for (int i = is_op(value, LLVMSelect); i < LLVMGetNumOperands(value); i++)
        PUSH(facts->arena, work, operand(value, i));
    else
      PUSH(facts->arena, *objects, value);
  }
  return objects;
}

bool is_constant_field(Facts *facts, Value value) {
  if (!is_op(value, LLVMLoad) || LLVMGetVolatile(value) ||
      LLVMGetOrdering(value) != LLVMAtomicOrderingNotAtomic)
    return false;
  const ValueList *objects = objects_of(facts, operand(value, 0));
  EACH (object, *objects)
    if (!parameter_has(*object, "byval") || !parameter_has(*object, "readonly")) return false;
  return objects->count > 0;
}

static bool is_device_pointer_parameter(Value object) {
  while (is_op(object, LLVMExtractValue)) object = operand(object, 0);
  return LLVMIsAArgument(object);
}

static Space object_space(Value object) {
  if (LLVMIsAAllocaInst(object) || parameter_has(object, "byval")) return IN_LOCAL;
  if (is_allocation(object)) return IN_HEAP;
  if (address_space(object) == SPACE_SHARED) return IN_SHARED;
  if (address_space(object) == SPACE_LOCAL) return IN_LOCAL;
  // The host has no way to name shared or local memory.
  if (address_space(object) == SPACE_GLOBAL || is_device_pointer_parameter(object)) return IN_GLOBAL;
  return is_op(object, LLVMLoad) && get_metadata(object, FIXED_LOAD) ? IN_GLOBAL : IN_ANY;
}

Space space_of(Facts *facts, Value pointer) {
  const ValueList *objects = objects_of(facts, pointer);
  Space space = objects->count ? object_space(objects->at[0]) : IN_ANY;
  EACH (object, *objects) {
    // Another block's shared memory is not ordered by this block's barriers, nor kept from other blocks.
    if (starts_with(callee_name(*object), "llvm.nvvm.mapa")) return IN_ANY;
    if (object_space(*object) != space) space = IN_ANY;
  }
  return space == IN_ANY && address_space(pointer) == SPACE_SHARED ? IN_SHARED : space;
}

// Whether all that is kept of an address is its place within 16 bytes.
static bool only_tests_alignment(Value bits) {
  EACH_USE (use, bits) {
    Value user = LLVMGetUser(use);
    int64_t mask = 0;
    bool is_test = is_op(user, LLVMAnd) && read_constant(operand(user, 1), &mask) && mask >= 0 && mask < 16;
    bool passes_on = (is_op(user, LLVMOr) || is_op(user, LLVMFreeze)) && only_user(user);
    if (!is_test && !(passes_on && only_tests_alignment(user))) return false;
  }
  return true;
}

bool is_harmless_use(Value user, Value pointer) {
  switch (opcode_of(user)) {
  case LLVMLoad:
  case LLVMICmp: return true;
  case LLVMStore: return operand(user, 0) != pointer;
  case LLVMAtomicRMW: return operand(user, 1) != pointer;
  case LLVMAtomicCmpXchg: return operand(user, 1) != pointer && operand(user, 2) != pointer;
  case LLVMPtrToInt: return (only_user(user) && marker_name(only_user(user))) || only_tests_alignment(user);
  default:
    return LLVMIsAMemIntrinsic(user) || calls(user, "free") || calls(user, "llvm.assume") ||
           starts_with(callee_name(user), "llvm.lifetime.");
  }
}

// Even a callee that touches no memory can name a tile, and return its address.
static bool may_return_tile(Value inst) {
  Type type = LLVMTypeOf(inst);
  if (!is_op(inst, LLVMCall) || LLVMGetTypeKind(type) == LLVMVoidTypeKind || float_width(scalar_type(type)))
    return false;
  const char *name = callee_name(inst);
  return !is_assembly(inst) && !starts_with(name, "llvm.") && !starts_with(name, "__nv_") &&
         !marker_name(inst) && !is_allocation(inst) && !calls(inst, "vprintf");
}

static bool gets_tiles_from_callees(Facts *facts) {
  if (!facts->has_looked_at_callees) {
    facts->has_looked_at_callees = true;
    EACH_IN_FUNCTION (inst, facts->function) facts->callee_may_return_tile |= may_return_tile(inst);
  }
  return facts->callee_may_return_tile;
}

bool find_object_users(Facts *facts, Value object, ValueList *users) {
  if (LLVMIsAGlobalVariable(object) && gets_tiles_from_callees(facts)) return false;
  ValueList work = {0};
  Map seen = {0};
  PUSH(facts->arena, work, object);
  while (work.count) {
    Value pointer = work.at[--work.count];
    EACH_USE (use, pointer) {
      Value user = LLVMGetUser(use);
      // Shared memory lasts for one launch, and other kernels have their own.
      if (LLVMIsAInstruction(user) && LLVMGetBasicBlockParent(block_of(user)) != facts->function) continue;
      bool derives = only_moves_pointer(user) || is_op(user, LLVMPHI) || is_op(user, LLVMSelect);
      if (!derives && !is_harmless_use(user, pointer)) return false;
      if (!map_mark(facts->arena, &seen, user)) continue;
      if (derives)
        PUSH(facts->arena, work, user);
      else if (users)
        PUSH(facts->arena, *users, user);
    }
  }
  return true;
}

static bool is_escaping_local(Facts *facts, Value value) {
  return (LLVMIsAAllocaInst(value) || parameter_has(value, "byval")) &&
         !find_object_users(facts, value, NULL);
}

bool may_be_local(Facts *facts, Value pointer) {
  bool is_unknown = false;
  EACH (object, *objects_of(facts, pointer)) {
    if (object_space(*object) == IN_LOCAL) return true;
    is_unknown |= object_space(*object) == IN_ANY;
  }
  if (!is_unknown || address_space(pointer) == SPACE_SHARED) return false;
  if (!facts->has_looked_for_escapes) {
    facts->has_looked_for_escapes = true;
    for (Value parameter = LLVMGetFirstParam(facts->function); parameter;
         parameter = LLVMGetNextParam(parameter))
      facts->stack_escapes |= is_escaping_local(facts, parameter);
    EACH_IN_FUNCTION (inst, facts->function) facts->stack_escapes |= is_escaping_local(facts, inst);
  }
  return facts->stack_escapes;
}

// Memory that no pointer made before it, or made from another object, can reach.
static bool is_exclusive(Value object) {
  return LLVMIsAAllocaInst(object) || is_allocation(object) || parameter_has(object, "byval") ||
         parameter_has(object, "noalias");
}

static bool escapes(Facts *facts, Value object) {
  return !spend(facts, 20) || !find_object_users(facts, object, NULL);
}

bool may_leak_own_memory(Facts *facts) {
  for (Value tile = LLVMGetFirstGlobal(LLVMGetGlobalParent(facts->function)); tile;
       tile = LLVMGetNextGlobal(tile))
    if (address_space(tile) == SPACE_SHARED && !find_object_users(facts, tile, NULL)) return true;
  for (Value parameter = LLVMGetFirstParam(facts->function); parameter;
       parameter = LLVMGetNextParam(parameter))
    if (is_exclusive(parameter) && escapes(facts, parameter)) return true;
  EACH_IN_FUNCTION (inst, facts->function)
    if (is_exclusive(inst) && escapes(facts, inst)) return true;
  return false;
}

static bool is_made_without_others(Value object) {
  return is_exclusive(object) || LLVMIsAGlobalVariable(object) || is_device_pointer_parameter(object) ||
         (is_op(object, LLVMLoad) && get_metadata(object, FIXED_LOAD));
}

static bool hides_from(Facts *facts, Value object, Value other) {
  return is_exclusive(object) && (is_made_without_others(other) || !escapes(facts, object));
}

static bool are_promised_separate(Facts *facts, Value a, Value b) {
  const ValueList *pairs = &facts->promises.separate;
  for (int i = 0; i < pairs->count; i++) {
    const ValueList *one = objects_of(facts, pairs->at[i]), *other = objects_of(facts, pairs->at[i ^ 1]);
    if (one->count == 1 && other->count == 1 && one->at[0] == a && other->at[0] == b) return true;
  }
  return false;
}

static bool is_global_memory(Space space) { return space == IN_GLOBAL || space == IN_HEAP; }

// A page comes from a malloc of this launch, and its address goes nowhere but into its tape's directory.
static bool is_page_beside(Value page, Value other) {
  return is_op(page, LLVMLoad) && get_metadata(page, LOADS_PAGE) && is_made_without_others(other) &&
         !is_allocation(other) && !LLVMIsAAllocaInst(other);
}

static bool differ(Facts *facts, Value a, Value b) {
  if (a == b) return false;
  Space here = object_space(a), there = object_space(b);
  if (here != there && here != IN_ANY && there != IN_ANY &&
      !(is_global_memory(here) && is_global_memory(there)))
    return true;
  // All arrays of dynamic shared memory start at one address.
  if (LLVMIsAGlobalVariable(a) && LLVMIsAGlobalVariable(b))
    return !is_dynamic_shared(a) || !is_dynamic_shared(b);
  return is_page_beside(a, b) || is_page_beside(b, a) || hides_from(facts, a, b) || hides_from(facts, b, a) ||
         are_promised_separate(facts, a, b);
}

bool objects_differ(Facts *facts, Value a, Value b) {
  const ValueList *these = objects_of(facts, a), *those = objects_of(facts, b);
  EACH (one, *these)
    EACH (other, *those)
      if (!differ(facts, *one, *other)) return false;
  return these->count && those->count;
}
