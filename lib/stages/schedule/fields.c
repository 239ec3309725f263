// Where a kernel picks one of two structs that it was passed by value, LLVM merges their addresses and then
// loads the field. That hides the field from every proof, and makes the code generator copy both structs to
// the stack. This reads the fields on entry and merges their values.
//
// No thread writes such a struct, and a field within its bounds can always be read.
//
//   p = phi(a, b);  stride = load p + 20   =>   s = load a + 20;  t = load b + 20;  ...  stride = phi(s, t)
#include "stage/stage.h"

#include "index/index.h"
#include "target/backend.h"

enum { MAX_DEPTH = 4, MAX_ORIGINS = 32 };

// The bytes at `offset` from a parameter, or from a phi or a select of `inputs`.
typedef struct Origin {
  Value pointer;
  int64_t offset;
  LIST(struct Origin *) inputs;
} Origin;

typedef struct {
  Value load; // or a phi of loads
  const Origin *origin;
} FieldPlan;

static bool is_whole_field(Facts *facts, Value parameter, int64_t offset, int size) {
  unsigned position = (unsigned)bridge_parameter_index(parameter) + 1;
  LLVMAttributeRef alignment = find_attribute(facts->function, position, "align");
  Type type = LLVMGetTypeAttributeValue(find_attribute(facts->function, position, "byval"));
  return alignment && LLVMGetEnumAttributeValue(alignment) % (uint64_t)size == 0 && offset % size == 0 &&
         offset >= 0 && offset + size <= size_of(facts, type);
}

static Origin *find_origin(Facts *facts, Value pointer, int64_t offset, int size, int depth, int *room) {
  for (int64_t step = 0; is_op(pointer, LLVMGetElementPtr); pointer = operand(pointer, 0), offset += step) {
    Index to = index_of(facts, pointer, MODULAR), from = index_of(facts, operand(pointer, 0), MODULAR);
    if (to.needs || !poly_is_constant(poly_sub(facts->arena, to.poly, from.poly), &step) ||
        step > INT32_MAX || step < INT32_MIN)
      return NULL;
  }
  Origin *origin = arena_copy(facts->arena, &(Origin){pointer, offset}, sizeof(Origin));
  if (LLVMIsAArgument(pointer)) return is_whole_field(facts, pointer, offset, size) ? origin : NULL;
  if (!depth || (!is_op(pointer, LLVMPHI) && !is_op(pointer, LLVMSelect))) return NULL;
  for (int i = is_op(pointer, LLVMSelect); i < LLVMGetNumOperands(pointer); i++) {
    Origin *input =
        (*room)-- > 0 ? find_origin(facts, operand(pointer, i), offset, size, depth - 1, room) : NULL;
    if (!input) return NULL;
    PUSH(facts->arena, origin->inputs, input);
  }
  return origin;
}

// LLVM also loads a field again after a write that it cannot tell from the struct, and merges the two loads.
static bool feeds_phi(Value load) {
  EACH_USE (use, load)
    if (is_op(LLVMGetUser(use), LLVMPHI) && is_pointer(load)) return true;
  return false;
}

// The one field that a web of phis hands round, or NULL. `fields` maps loads to their origins.
static const Origin *only_field(Facts *facts, const Map *fields, Value phi) {
  const Origin *found = NULL;
  ValueList web = {0};
  PUSH(facts->arena, web, phi);
  for (int next = 0; next < web.count; next++)
    for (int i = 0; i < LLVMGetNumOperands(web.at[next]); i++) {
      Value input = operand(web.at[next], i);
      if (is_op(input, LLVMPHI) && web.count < MAX_ORIGINS) {
        if (!values_contain(&web, input)) PUSH(facts->arena, web, input);
        continue;
      }
      const Origin *origin = map_get(fields, input);
      if (!origin || (found && (origin->pointer != found->pointer || origin->offset != found->offset)))
        return NULL;
      found = origin;
    }
  return found;
}

// Whether the code generator would copy none of the structs. Merged fields alone are then no gain.
// [a loss's adjoint of Warp: 0.87]
static bool is_read_in_place(Facts *facts, const Origin *origin) {
  EACH (input, origin->inputs)
    if (!is_read_in_place(facts, *input)) return false;
  Target target = facts->kernel->target;
  return origin->inputs.count ||
         (BACKEND_POINTS_AT_PARAMETERS && target.sm >= 70 && target.ptx >= 77 &&
          find_attribute(facts->function, (unsigned)bridge_parameter_index(origin->pointer) + 1, "readonly"));
}

static void plan_fields(Planner *planner) {
  Facts *facts = planner->facts;
  LIST(FieldPlan) plans = {0};
  Map fields = {0};
  bool is_hidden = false;
  EACH (each, facts->accesses) {
    const Access *load = *each;
    if (load->space != IN_LOCAL || !is_constant_field(facts, load->inst) || !load->size ||
        (load->size & (load->size - 1)))
      continue;
    const Origin *origin = find_origin(facts, load->pointer, 0, load->size, MAX_DEPTH, &(int){MAX_ORIGINS});
    if (!origin || !(origin->inputs.count || is_pointer(load->inst) || integer_width(load->inst))) continue;
    is_hidden |= origin->inputs.count || feeds_phi(load->inst);
    PUSH(planner->arena, plans, (FieldPlan){load->inst, origin});
    if (!origin->inputs.count) map_put(planner->arena, &fields, load->inst, origin);
  }
  EACH (node, facts->cfg.nodes)
    EACH_PHI (phi, (*node)->block) {
      const Origin *origin = fields.count ? only_field(facts, &fields, phi) : NULL;
      is_hidden |= origin != NULL;
      if (origin) PUSH(planner->arena, plans, (FieldPlan){phi, origin});
    }
  if (!is_hidden) return;
  EACH (plan, plans)
    decide(planner, proved(NULL), NULL, plan, "read the fields of a struct as constants of the launch")
        ->only_prepares = !plan->origin->inputs.count || is_read_in_place(facts, plan->origin);
}

// ---- The rewrite ----

static Value build_field(Editor *editor, const Origin *origin, Type type) {
  Builder *b = editor->b;
  Value pointer = origin->pointer;
  if (!origin->inputs.count) {
    build_at_start(b);
    int size = (int)LLVMStoreSizeOfType(LLVMGetModuleDataLayout(b->module), type);
    return build_load(b, type, build_offset(b, pointer, const_i64(b, origin->offset)), size);
  }
  Value *values = NEW_ARRAY(editor->arena, Value, origin->inputs.count);
  for (int next = 0; next < origin->inputs.count; next++) {
    values[next] = build_field(editor, origin->inputs.at[next], type);
    // A block that comes twice must bring the same value.
    for (int i = 0; i < next && is_op(pointer, LLVMPHI); i++)
      if (operand(pointer, i) == operand(pointer, next)) values[next] = values[i];
  }
  build_before(b, pointer);
  if (is_op(pointer, LLVMSelect)) return build_select(b, operand(pointer, 0), values[0], values[1]);
  Value phi = LLVMBuildPhi(b->llvm, type, "");
  for (int i = 0; i < origin->inputs.count; i++)
    LLVMAddIncoming(phi, &values[i], &(Block){LLVMGetIncomingBlock(pointer, (unsigned)i)}, 1);
  return phi;
}

static void apply_field(Editor *editor, void *details) {
  const FieldPlan *plan = details;
  replace_later(editor, plan->load, build_field(editor, plan->origin, LLVMTypeOf(plan->load)));
}

const Stage fields_stage = {
    .name = "cells",
    .plan = plan_fields,
    .apply = apply_field,
    .traits = FALLBACK,
    .tidy = "instsimplify",
};
