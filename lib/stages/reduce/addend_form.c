#include "stages/reduce/addend_form.h"

#include "memory/ownership.h"

enum { MAX_DEPTH = 6 };

// 0 for an instruction that is not computed again.
static int count_operands(Value value) {
  if (!LLVMIsAInstruction(value) || !float_width(LLVMTypeOf(value))) return 0;
  switch (opcode_of(value)) {
  case LLVMFNeg:
  case LLVMFPExt:
  case LLVMFPTrunc: return float_width(LLVMTypeOf(operand(value, 0))) ? 1 : 0;
  case LLVMFAdd:
  case LLVMFSub:
  case LLVMFMul: return 2;
  default: return 0;
  }
}

static int count_orders(Value value) { return is_op(value, LLVMFAdd) || is_op(value, LLVMFMul) ? 2 : 1; }

static bool are_computed_alike(Value a, Value b) {
  return count_operands(a) && count_operands(b) && opcode_of(a) == opcode_of(b) &&
         LLVMTypeOf(a) == LLVMTypeOf(b) && fast_math_flags(a) == fast_math_flags(b);
}

static const Access *tile_load(const FormFinder *finder, Value value) {
  Facts *facts = finder->facts;
  const Access *load = is_op(value, LLVMLoad) ? access_of(facts, value) : NULL;
  return load && load->kind == LOAD && float_width(load->type) && tile_address(load, finder->fold).tile &&
                 (int)LLVMGetAlignment(value) >= load->size
             ? load
             : NULL;
}

static bool is_written_meanwhile(Facts *facts, const Access *load) {
  if (!spend(facts, facts->accesses.count)) return true;
  EACH (other, facts->accesses)
    if ((*other)->kind != BARRIER && !only_reads(*other) && ((*other)->phases & load->phases) &&
        !in_different_objects(facts, load, *other))
      return true;
  return false;
}

static bool is_stable(FormFinder *finder, const Access *load) {
  static const bool answers[] = {false, true};
  Facts *facts = finder->facts;
  const bool *answer = map_get(&finder->stable, load);
  if (!answer) {
    answer =
        &answers[node_facts(facts, load->node)->control <= PER_BLOCK && !is_written_meanwhile(facts, load)];
    map_put(facts->arena, &finder->stable, load, answer);
  }
  return *answer;
}

// The second load, if it differs from the first by a constant, and no barrier or branch parts the two.
static const Access *load_beside(const FormFinder *finder, const Access *first, Value second) {
  Facts *facts = finder->facts;
  const Access *load = tile_load(finder, second);
  if (!load || load->node != first->node || load->type != first->type) return NULL;
  TileAddress from = tile_address(first, finder->fold), to = tile_address(load, finder->fold);
  if (!differ_by_constant(&from, &to) || (to.offset - from.offset) % load->size) return NULL;
  const AccessList *all = &node_facts(facts, load->node)->accesses;
  for (int i = min_int(first->index, load->index); i < max_int(first->index, load->index); i++)
    if (all->at[i]->kind == BARRIER || !spend(facts, 1)) return NULL;
  return load;
}

static bool add_part(AddendForm *form, Part part) {
  if (form->count == MAX_PARTS) return false;
  form->parts[form->count++] = part;
  return true;
}

static bool describe(FormFinder *finder, Value first, Value second, int depth, AddendForm *form) {
  Facts *facts = finder->facts;
  if (depth > MAX_DEPTH || !spend(facts, 1)) return false;
  if (first == second)
    return add_part(
        form, (Part){facts_of(facts, first)->varies <= PER_BLOCK ? PART_OF_BLOCK : PART_OF_THREAD, first});
  const Access *load = tile_load(finder, first), *next = load ? load_beside(finder, load, second) : NULL;
  if (next)
    return is_stable(finder, load) && add_part(form, (Part){PART_OF_TILE, first, .load = load,
                                                            .address = tile_address(load, finder->fold),
                                                            .step = tile_address(next, finder->fold).offset -
                                                                    tile_address(load, finder->fold).offset});
  if (!are_computed_alike(first, second)) return false;
  int operands = count_operands(first);
  for (int order = 0, start = form->count; order < count_orders(first); order++, form->count = start) {
    Part part = {PART_COMPUTED, first};
    while (part.operand_count < COUNT_OF(part.operands) && part.operand_count < operands &&
           describe(finder, operand(first, part.operand_count), operand(second, part.operand_count ^ order),
                    depth + 1, form))
      part.operands[part.operand_count++] = form->count - 1;
    if (part.operand_count == operands) return add_part(form, part);
  }
  return false;
}

bool find_form(FormFinder *finder, Value first, Value second, AddendForm *form) {
  form->count = 0;
  return describe(finder, first, second, 0, form);
}

void take_any_form(Value first, AddendForm *form) {
  form->parts[0] = (Part){PART_OF_TRIP, first};
  form->count = 1;
}

static bool fits(const FormFinder *finder, const AddendForm *form, int index, Value value, int trip,
                 const Needs **needs) {
  Facts *facts = finder->facts;
  const Part *part = &form->parts[index];
  if (!spend(facts, 1)) return false;
  if (part->kind == PART_OF_TILE) {
    const Access *load = load_beside(finder, part->load, value);
    if (!load || tile_address(load, finder->fold).offset != part->address.offset + trip * part->step)
      return false;
    *needs = needs_union(facts->arena, *needs, load->address.needs);
    return true;
  }
  if (part->kind != PART_COMPUTED) return part->kind == PART_OF_TRIP || value == part->value;
  if (!are_computed_alike(part->value, value)) return false;
  for (int order = 0; order < count_orders(value); order++) {
    bool all_fit = true;
    for (int i = 0; i < COUNT_OF(part->operands) && i < part->operand_count && all_fit; i++)
      all_fit = fits(finder, form, part->operands[i], operand(value, i ^ order), trip, needs);
    if (all_fit) return true;
  }
  return false;
}

bool has_form(FormFinder *finder, const AddendForm *form, Value addend, int trip, const Needs **needs) {
  return fits(finder, form, form->count - 1, addend, trip, needs);
}
