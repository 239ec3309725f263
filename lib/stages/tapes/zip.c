// Enzyme gives each value of a trip a tape of its own. Each then needs a pointer, an address on every trip
// and a malloc. Tapes with one length become the fields of one tape of records, and a value that follows from
// the other fields gets none.
//
// Every access to a tape is one whole element, so multiplying all its offsets by a constant and adding that
// of the field keeps different elements apart, and within the longer tape. A value is left out only if it and
// the values that it follows from are each stored once, together and at one index. Computing it again cannot
// trap, and rounds alike.
//
//   a = malloc(4 * n);  b = malloc(4 * n);  c = malloc(4 * n);        r = malloc(8 * n);
//   a[k] = x;  b[k] = y;  c[k] = x * y;                          =>   r[k].a = x;  r[k].b = y;
//   use(a[k], b[k], c[k]);                                            use(r[k].a, r[k].b, r[k].a * r[k].b);
#include "stage/stage.h"

#include "index/index.h"
#include "stage/rounding.h"
#include "stages/tapes/groups.h"
#include "target/costs.h"

typedef struct {
  const Tape *tape;
  int bytes; // of an element
  Value size;
  Index length;  // in elements
  Access *store; // if it has only one
  int offset;    // in the record
  bool is_derived;
  ValueList formula; // the instructions that lead from other fields' values to this one's, in order
} Field;

typedef struct {
  Value place;          // of the first malloc in its group
  ValueList hoisted;    // what moves there first
  LIST(Field *) fields; // the widest first
  int bytes;            // of a record
  Map by_value;         // from what is stored to the field that keeps it
} ZipPlan;

static int address_operand(Value access) { return is_op(access, LLVMStore); }

static bool read_field(Facts *facts, const Tape *tape, Field *field) {
  *field = (Field){tape};
  if (tape->escapes || tape->is_held || tape->may_be_on_stack || tape->allocations.count > 1) return false;
  EACH (pointer, tape->pointers)
    if (is_op(*pointer, LLVMAddrSpaceCast) ||
        (is_op(*pointer, LLVMGetElementPtr) && LLVMGetNumOperands(*pointer) != 2))
      return false;
  int stores = 0;
  EACH (user, tape->users) {
    Access *access = node_of(facts, *user) ? access_of(facts, *user) : NULL;
    if (access && is_free_call(*user)) continue;
    if (!access || !is_load_or_store(access) || LLVMGetTypeKind(access->type) == LLVMPointerTypeKind ||
        access->size > HEAP_ALIGNMENT || (int)LLVMGetAlignment(*user) < access->size ||
        (field->bytes && field->bytes != access->size))
      return false;
    field->bytes = access->size;
    if (access->kind == STORE) field->store = stores++ ? NULL : access;
  }
  if (!field->bytes || (field->bytes & (field->bytes - 1))) return false;
  field->size = operand(tape->allocations.at[0], 0);
  field->length = index_of(facts, field->size, MODULAR);
  field->length.poly =
      poly_divide_exactly(facts->arena, field->length.poly, poly_constant(facts->arena, field->bytes));
  return true;
}

static bool have_one_length(Planner *planner, const Field *a, const Field *b) {
  return (a->size == b->size && a->bytes == b->bytes) ||
         (poly_equal(a->length.poly, b->length.poly) && is_free(planner, a->length.needs) &&
          is_free(planner, b->length.needs));
}

static int count_frees(const Tape *tape, Block block) {
  int count = 0;
  EACH (user, tape->users) count += is_free_call(*user) && (!block || block_of(*user) == block);
  return count;
}

// The first tape's frees will stand for all.
static bool ends_with(Facts *facts, const Tape *tape, const Tape *first) {
  if (count_frees(tape, NULL) != count_frees(first, NULL)) return false;
  EACH (user, first->users) {
    if (!is_free_call(*user)) continue;
    if (!count_frees(tape, block_of(*user))) return false;
    EACH (pointer, tape->pointers)
      if (is_live_after(facts, *pointer, *user, USE_OF_CONTENTS)) return false;
  }
  return true;
}

static const Poly *index_of_store(Facts *facts, const Field *field) {
  const Access *store = field->store;
  if (!store || !store->base || store->base->value != field->tape->allocations.at[0]) return NULL;
  const Poly *offset = poly_sub(facts->arena, store->address.poly, poly_atom(facts->arena, store->base));
  return poly_divide_exactly(facts->arena, offset, poly_constant(facts->arena, field->bytes));
}

static bool are_stored_together(Planner *planner, const Field *a, const Field *b) {
  Facts *facts = planner->facts;
  return poly_equal(index_of_store(facts, a), index_of_store(facts, b)) && a->store->node == b->store->node &&
         is_free(planner, a->store->address.needs) && is_free(planner, b->store->address.needs);
}

// No tape may be read between the two stores, where one field would be ahead of the other.
static bool is_read_in(const Tape *tape, Block block) {
  EACH (user, tape->users)
    if (is_op(*user, LLVMLoad) && block_of(*user) == block) return true;
  return false;
}

static bool find_formula(Planner *planner, const ZipPlan *plan, Field *field, Value value, int depth) {
  const Field *source = map_get(&plan->by_value, value);
  if (source && are_stored_together(planner, source, field)) return true;
  if (!LLVMIsAInstruction(value)) return !LLVMIsUndef(value);
  if (depth == MAX_DERIVED_COST || !rounds_alike_anywhere(value)) return false;
  for (int i = 0; i < LLVMGetNumOperands(value); i++)
    if (!find_formula(planner, plan, field, operand(value, i), depth + 1)) return false;
  if (!values_contain(&field->formula, value)) PUSH(planner->arena, field->formula, value);
  return field->formula.count <= MAX_DERIVED_COST;
}

static bool can_derive(Planner *planner, const ZipPlan *plan, Field *field) {
  EACH (user, field->tape->users)
    if (is_op(*user, LLVMLoad) && LLVMTypeOf(*user) != field->store->type) return false;
  return !is_read_in(field->tape, field->store->node->block) &&
         find_formula(planner, plan, field, value_of(field->store), 0);
}

// In the order in which the values are computed, so that none follows from one that is left out later.
static void choose_derived(Planner *planner, ZipPlan *plan) {
  Facts *facts = planner->facts;
  Map seen = {0};
  for (;;) {
    Field *next = NULL;
    EACH (field, plan->fields)
      if ((*field)->store && !map_get(&seen, *field) &&
          (!next || facts_of(facts, value_of((*field)->store))->position <
                        facts_of(facts, value_of(next->store))->position))
        next = *field;
    if (!next) return;
    map_mark(planner->arena, &seen, next);
    next->is_derived = can_derive(planner, plan, next);
    if (!next->is_derived && !map_get(&plan->by_value, value_of(next->store)))
      map_put(planner->arena, &plan->by_value, value_of(next->store), next);
  }
}

static void lay_out(ZipPlan *plan) {
  EACH (field, plan->fields) {
    (*field)->offset = plan->bytes;
    plan->bytes += (*field)->is_derived ? 0 : (*field)->bytes;
  }
  int widest = plan->fields.at[0]->bytes;
  plan->bytes = max_int(widest, (plan->bytes + widest - 1) / widest * widest);
}

static void decide_zip(Planner *planner, ZipPlan *plan) {
  choose_derived(planner, plan);
  lay_out(plan);
  int derived = 0;
  EACH (field, plan->fields) derived += (*field)->is_derived;
  Decision *decision =
      decide(planner, proved(NULL), plan->fields.at[0]->tape->allocations.at[0], plan,
             "%d tapes become one of %d bytes a trip%s", plan->fields.count, plan->bytes,
             derived ? arena_format(planner->arena, ", without %d that the others imply", derived) : "");
  decision->is_separate = decision->only_prepares = true;
}

static void zip_group(Planner *planner, const AllocationGroup *group, const Map *fields) {
  LIST(Field *) by_width = {0};
  for (int bytes = HEAP_ALIGNMENT; bytes; bytes /= 2)
    EACH (allocation, group->allocations)
      if (((Field *)map_get(fields, *allocation))->bytes == bytes)
        PUSH(planner->arena, by_width, map_get(fields, *allocation));
  Map taken = {0};
  ValueList hoisted = group->hoisted;
  EACH (first, by_width) {
    if (!map_mark(planner->arena, &taken, *first)) continue;
    ZipPlan *plan = DETAILS(planner, ZipPlan, group->allocations.at[0], hoisted);
    PUSH(planner->arena, plan->fields, *first);
    EACH (field, by_width)
      if (!map_get(&taken, *field) && have_one_length(planner, *field, *first) &&
          ends_with(planner->facts, (*field)->tape, (*first)->tape) &&
          map_mark(planner->arena, &taken, *field))
        PUSH(planner->arena, plan->fields, *field);
    if (plan->fields.count < 2) continue;
    decide_zip(planner, plan);
    hoisted = (ValueList){0};
  }
}

static void plan_zip(Planner *planner) {
  TapeList tapes = find_tapes(planner->facts);
  Map fields = {0};
  EACH (tape, tapes) {
    Field *field = NEW(planner->arena, Field);
    if (read_field(planner->facts, *tape, field))
      map_put(planner->arena, &fields, (*tape)->allocations.at[0], field);
  }
  GroupList groups = group_allocations(planner->facts, &fields);
  EACH (group, groups) zip_group(planner, group, &fields);
}

// ---- The rewrite ----

static void stretch_offset(Editor *editor, Value offset, int factor) {
  Builder *b = editor->b;
  build_before(b, offset);
  uint64_t unit = LLVMABISizeOfType(LLVMGetModuleDataLayout(b->module), LLVMGetGEPSourceElementType(offset));
  Value index = LLVMBuildIntCast2(b->llvm, operand(offset, 1), b->i64, true, "");
  replace_later(editor, offset,
                build_offset(b, operand(offset, 0), build_op_by(b, LLVMMul, index, (int64_t)unit * factor)));
}

static Value build_derived(Editor *editor, const ZipPlan *plan, const Field *field, Value record,
                           Value value) {
  Builder *b = editor->b;
  if (values_contain(&field->formula, value)) {
    Value inputs[3] = {0};
    for (int i = 0; i < LLVMGetNumOperands(value); i++)
      inputs[i] = build_derived(editor, plan, field, record, operand(value, i));
    Value copy = build_copy(b, value);
    for (int i = 0; i < LLVMGetNumOperands(value); i++) LLVMSetOperand(copy, (unsigned)i, inputs[i]);
    bridge_drop_assumptions(copy);
    return copy;
  }
  if (!LLVMIsAInstruction(value)) return value;
  const Field *source = map_get(&plan->by_value, value);
  return build_load(b, LLVMTypeOf(value), build_offset(b, record, const_i64(b, source->offset)),
                    source->bytes);
}

static void move_access(Editor *editor, const ZipPlan *plan, const Field *field, Value access) {
  Builder *b = editor->b;
  build_before(b, access);
  Value record = operand(access, address_operand(access));
  if (field->is_derived) {
    replace_later(editor, access,
                  is_op(access, LLVMLoad) ? build_derived(editor, plan, field, record, value_of(field->store))
                                          : NULL);
    return;
  }
  LLVMSetOperand(access, (unsigned)address_operand(access),
                 build_offset(b, record, const_i64(b, field->offset)));
  LLVMSetAlignment(access, (unsigned)field->bytes);
}

static void apply_zip(Editor *editor, void *details) {
  const ZipPlan *plan = details;
  Builder *b = editor->b;
  const Field *first = plan->fields.at[0];
  Value model = first->tape->allocations.at[0];
  EACH (inst, plan->hoisted) bridge_move_before(*inst, plan->place);
  build_before(b, plan->place);
  Value records =
      CALL(b, "malloc", LLVMTypeOf(model), build_op_by(b, LLVMMul, first->size, plan->bytes / first->bytes));
  set_metadata(records, RARE, get_metadata(model, RARE));
  set_number(records, RECORD_BYTES, plan->bytes);
  EACH (each, plan->fields) {
    const Field *field = *each;
    replace_later(editor, field->tape->allocations.at[0], records);
    EACH (pointer, field->tape->pointers)
      if (is_op(*pointer, LLVMGetElementPtr)) stretch_offset(editor, *pointer, plan->bytes / field->bytes);
    EACH (user, field->tape->users) {
      if (!is_free_call(*user))
        move_access(editor, plan, field, *user);
      else if (field != first)
        replace_later(editor, *user, NULL);
    }
  }
}

const Stage zip_stage = {
    .name = "zip",
    .purpose = "keep the tapes of one loop as one, without the values that follow from the others",
    .plan = plan_zip,
    .apply = apply_zip,
    .traits = FALLBACK,
    .tidy = "instsimplify,simplifycfg,early-cse",
};
