// Holds a launch against its kernel, as the driver would, and turns its arguments into values.
#include "sim/machine.h"

#include <stdlib.h>

enum { PTX_KERNEL_CONVENTION = 71, MAX_STATIC_SHARED_BYTES = 48 << 10, MAX_SHARED_BYTES = 227 << 10 };

// The value of a key in !nvvm.annotations, where LLVM 19 keeps what LLVM 22 makes attributes. 0 when absent.
static uint64_t annotation(Machine *machine, LLVMValueRef function, const char *key) {
  LLVMModuleRef module = machine->program->module;
  unsigned count = LLVMGetNamedMetadataNumOperands(module, "nvvm.annotations");
  LLVMValueRef *nodes = NEW_ARRAY(&machine->arena, LLVMValueRef, count);
  LLVMGetNamedMetadataOperands(module, "nvvm.annotations", nodes);
  for (unsigned i = 0; i < count; i++) {
    for (int at = 1; at + 1 < LLVMGetNumOperands(nodes[i]) && LLVMGetOperand(nodes[i], 0) == function;
         at += 2) {
      LLVMValueRef name = LLVMGetOperand(nodes[i], at), value = LLVMGetOperand(nodes[i], at + 1);
      unsigned length = 0;
      const char *text = name ? LLVMGetMDString(name, &length) : NULL;
      if (text && length == strlen(key) && !memcmp(text, key, length) && LLVMIsAConstantInt(value))
        return LLVMConstIntGetZExtValue(value);
    }
  }
  return 0;
}

static bool is_kernel(Machine *machine, LLVMValueRef function) {
  return !LLVMIsDeclaration(function) && (LLVMGetFunctionCallConv(function) == PTX_KERNEL_CONVENTION ||
                                          annotation(machine, function, "kernel"));
}

static Function *find_kernel(Machine *machine) {
  SimProgram *program = machine->program;
  LLVMValueRef function = LLVMGetNamedFunction(program->module, machine->launch->kernel);
  if (function && is_kernel(machine, function))
    return function_at(program, (uint64_t)map_get(&program->addresses, function));
  const char *kernels = NULL;
  EACH (other, program->functions)
    if (is_kernel(machine, other->value))
      kernels = arena_join(&machine->arena, kernels, ", ", name_of(other->value));
  stop_run(machine, SIM_REFUSED, "\"kernel\": the module has no kernel \"%s\"; it has %s",
           machine->launch->kernel, kernels ? kernels : "none");
}

// Reads maxntid or reqntid. Returns whether the kernel has it.
static bool read_bound(Machine *machine, const char *name, uint64_t bound[3]) {
  LLVMValueRef kernel = machine->kernel->value;
  const char *key = arena_format(&machine->arena, "nvvm.%s", name);
  LLVMAttributeRef attribute =
      LLVMGetStringAttributeAtIndex(kernel, LLVMAttributeFunctionIndex, key, strlen(key));
  unsigned length = 0;
  const char *value = attribute ? LLVMGetStringAttributeValue(attribute, &length) : "";
  char *list = arena_format(&machine->arena, "%.*s", (int)length, value);
  bool is_given = false;
  for (int axis = 0; axis < 3; axis++) {
    bound[axis] = strtoull(list + (*list == ','), &list, 10);
    if (!bound[axis])
      bound[axis] = annotation(machine, kernel, arena_format(&machine->arena, "%s%c", name, 'x' + axis));
    is_given |= bound[axis] != 0;
    if (!bound[axis]) bound[axis] = 1;
  }
  return is_given;
}

static void check_bounds(Machine *machine) {
  const uint32_t *block = machine->launch->block;
  uint64_t bound[3];
  uint32_t threads = block[0] * block[1] * block[2];
  if (read_bound(machine, "maxntid", bound) && threads > bound[0] * bound[1] * bound[2])
    stop_run(machine, SIM_REFUSED, "\"block\" has %u threads, and the maxntid of %s allows %u", threads,
             machine->launch->kernel, (unsigned)(bound[0] * bound[1] * bound[2]));
  if (read_bound(machine, "reqntid", bound) &&
      (block[0] != bound[0] || block[1] != bound[1] || block[2] != bound[2]))
    stop_run(machine, SIM_REFUSED, "\"block\" is [%u, %u, %u], and the reqntid of %s demands [%u, %u, %u]",
             block[0], block[1], block[2], machine->launch->kernel, (unsigned)bound[0], (unsigned)bound[1],
             (unsigned)bound[2]);
}

// The bytes of the shared variables that a function, a constant or their callees name, except those in
// `seen`.
static uint64_t static_shared_bytes(Machine *machine, Map *seen, LLVMValueRef value) {
  if (!LLVMIsAConstant(value) || LLVMIsAConstantInt(value) || !map_mark(&machine->arena, seen, value))
    return 0;
  if (LLVMIsAGlobalVariable(value)) {
    bool counts = (uint64_t)map_get(&machine->program->addresses, value) >> REGION_SHIFT == IN_SHARED &&
                  !LLVMIsDeclaration(value);
    return counts ? LLVMABISizeOfType(machine->program->layout, LLVMGlobalGetValueType(value)) : 0;
  }
  uint64_t bytes = 0;
  for (int i = 0; LLVMIsAConstantExpr(value) && i < LLVMGetNumOperands(value); i++)
    bytes += static_shared_bytes(machine, seen, LLVMGetOperand(value, i));
  if (!LLVMIsAFunction(value)) return bytes;
  for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(value); block; block = LLVMGetNextBasicBlock(block))
    for (LLVMValueRef at = LLVMGetFirstInstruction(block); at; at = LLVMGetNextInstruction(at))
      for (int i = 0; i < LLVMGetNumOperands(at); i++)
        bytes += static_shared_bytes(machine, seen, LLVMGetOperand(at, i));
  return bytes;
}

static void check_shared_memory(Machine *machine) {
  Function *kernel = machine->kernel;
  if (!kernel->is_measured) kernel->shared_bytes = static_shared_bytes(machine, &(Map){0}, kernel->value);
  kernel->is_measured = true;
  uint64_t total = kernel->shared_bytes + machine->launch->shared_bytes;
  if (kernel->shared_bytes > MAX_STATIC_SHARED_BYTES || total > MAX_SHARED_BYTES)
    stop_run(machine, SIM_REFUSED,
             "%s needs %llu bytes of static shared memory and \"shared_bytes\" adds %u: more than a block "
             "can have",
             machine->launch->kernel, (unsigned long long)kernel->shared_bytes,
             machine->launch->shared_bytes);
  if (total > machine->run->shared_bytes) machine->run->shared_bytes = total;
}

// Each pointer into a buffer becomes an origin of its own, as long as there are numbers left.
static Datum field_value(Machine *machine, const LaunchArg *arg, const LaunchField *field) {
  Datum datum = {.bits = launch_load(field->type, arg->bytes + field->offset)};
  if (field->buffer < 0) return datum;
  Object *buffer = machine->objects[IN_BUFFER].at[field->buffer];
  datum.bits = buffer->address + field->target;
  buffer->is_aliased |= buffer->owner == machine->launch_number;
  buffer->owner = machine->launch_number;
  if (machine->origin_count + 1 < MAX_ORIGINS) {
    datum.origin = ++machine->origin_count;
    machine->origin_names[datum.origin] = field->name;
  }
  return datum;
}

static bool fits(const LaunchField *field, const Leaf *leaf) {
  if (field->offset != leaf->offset || launch_type_bytes(field->type) != (leaf->bits + 7U) / 8) return false;
  if (launch_type_is_float(field->type)) return field->type == float_type(leaf->scalar);
  return LLVMGetTypeKind(leaf->scalar) ==
         (field->type == LAUNCH_PTR ? LLVMPointerTypeKind : LLVMIntegerTypeKind);
}

static _Noreturn void refuse_argument(Machine *machine, int index, LLVMTypeRef type) {
  const LaunchArg *arg = &machine->launch->args.at[index];
  const char *given = arg->kind == ARG_POINTER ? "a buffer" : NULL;
  for (int i = 0; arg->kind != ARG_POINTER && i < arg->fields.count; i++)
    given = arena_join(&machine->arena, given, ", ", launch_type_name(arg->fields.at[i].type));
  if (arg->kind == ARG_STRUCT)
    given =
        arena_format(&machine->arena, "a struct of %llu bytes { %s }", (unsigned long long)arg->size, given);
  stop_run(machine, SIM_REFUSED, "args[%d] (\"%s\"): its \"type\" makes it %s, but %s takes %s", index,
           arg->name, given, machine->launch->kernel, describe_type(&machine->arena, type));
}

// A struct may hold unions, so only its size can be checked. Each thread copies it before use.
static Datum bind_byval(Machine *machine, int index, LLVMTypeRef type) {
  const LaunchArg *arg = &machine->launch->args.at[index];
  if (arg->size != LLVMABISizeOfType(machine->program->layout, type)) refuse_argument(machine, index, type);
  Object *object = create_object(machine, IN_STACK, arg->size, 1);
  for (int i = 0; i < arg->fields.count; i++) {
    const LaunchField *field = &arg->fields.at[i];
    Datum value = field_value(machine, arg, field);
    write_datum(machine, object, field->offset, launch_type_bytes(field->type), &value);
  }
  object->is_constant = true;
  return (Datum){.bits = object->address};
}

// Returns the number of slots filled.
static int bind_argument(Machine *machine, int index, Datum *datums) {
  LLVMValueRef kernel = machine->kernel->value;
  const LaunchArg *arg = &machine->launch->args.at[index];
  if (byval_type(kernel, index)) {
    *datums = bind_byval(machine, index, byval_type(kernel, index));
    return 1;
  }
  LLVMTypeRef type = LLVMTypeOf(LLVMGetParam(kernel, index));
  const Shape *shape = shape_of(machine->program, type);
  if (!shape || shape->leaves.count != arg->fields.count) refuse_argument(machine, index, type);
  for (int i = 0; i < arg->fields.count; i++) {
    LaunchField field = arg->fields.at[i];
    // Julia keeps some addresses in the integer fields of a struct.
    if (arg->kind == ARG_STRUCT && field.type == LAUNCH_PTR && !fits(&field, &shape->leaves.at[i]))
      field.type = LAUNCH_U64;
    if (!fits(&field, &shape->leaves.at[i])) refuse_argument(machine, index, type);
    datums[i] = field_value(machine, arg, &field);
    datums[i].bits &= low_bits(shape->leaves.at[i].bits);
  }
  if (parameter_attribute(kernel, index, "noalias") && datums->origin)
    machine->exclusive[datums->origin] = "noalias (__restrict__)";
  return arg->fields.count;
}

void bind_kernel(Machine *machine) {
  const Launch *launch = machine->launch;
  machine->kernel = find_kernel(machine);
  int parameters = (int)LLVMCountParams(machine->kernel->value), slots = 0;
  if (parameters != launch->args.count)
    stop_run(machine, SIM_REFUSED, "\"args\" has %d entries, but %s takes %d: %s", launch->args.count,
             launch->kernel, parameters,
             describe_type(&machine->arena, LLVMGlobalGetValueType(machine->kernel->value)));
  check_bounds(machine);
  check_shared_memory(machine);
  machine->origin_count = 0;
  memset((void *)machine->exclusive, 0, sizeof machine->exclusive);
  memset(machine->separate, 0, sizeof machine->separate);
  machine->unique_values = (Map){0};
  for (int i = 0; i < parameters; i++) slots += launch->args.at[i].fields.count;
  machine->arguments = NEW_ARRAY(&machine->arena, Datum, slots);
  for (int i = 0, slot = 0; i < parameters; i++) slot += bind_argument(machine, i, machine->arguments + slot);
}
