// A shadow that is passed by value, alone or as a field, is each thread's own and dies with it. A variable
// that starts at zero is not warned of: that is how one discards an adjoint on purpose.
#include "stages/activity/lost_adjoints.h"

#include "guard/names.h"
#include "ir/source_names.h"

// The bytes of an object that an access may touch.
typedef struct {
  int64_t begin, end;
} Span;

static Span span_of(Facts *facts, Value object, Value pointer, Type type) {
  int64_t offset = 0;
  if (bridge_strip_offsets(LLVMGetGlobalParent(facts->function), pointer, &offset) != object)
    return (Span){0, INT64_MAX};
  return (Span){offset, offset + size_of(facts, type)};
}

static bool meet(Span a, Span b) { return a.begin < b.end && b.begin < a.end; }

static bool is_by_value(Value object) { return LLVMIsAArgument(object) && parameter_has(object, "byval"); }

// The parameter that a store or a memcpy copies to the slot, or NULL.
static Value parameter_copied(Facts *facts, Value object, Value write, Span slot) {
  Value from = NULL;
  if (LLVMIsAMemCpyInst(write)) {
    from = bridge_underlying_object(operand(write, 1));
  } else if (is_op(write, LLVMStore) &&
             meet(slot, span_of(facts, object, operand(write, 1), LLVMTypeOf(operand(write, 0))))) {
    from = operand(write, 0);
    while (is_op(from, LLVMExtractValue)) from = operand(from, 0);
    if (LLVMIsAArgument(from)) return from;
    from = is_op(from, LLVMLoad) ? bridge_underlying_object(operand(from, 0)) : NULL;
  }
  return from && from != object && is_by_value(from) ? from : NULL;
}

static bool only_feeds_its_slot(Facts *facts, Value load) {
  Value sum = only_user(load), store = sum ? only_user(sum) : NULL;
  const Access *write = is_op(store, LLVMStore) ? access_of(facts, store) : NULL;
  const Access *read = write ? plain_update_of(facts, write) : NULL;
  return read && read->inst == load;
}

static bool may_read(Facts *facts, Value object, Value user, Span slot) {
  if (LLVMIsAMemCpyInst(user) || LLVMIsAMemMoveInst(user))
    return bridge_underlying_object(operand(user, 0)) != object;
  if (!is_single_access(user) || is_op(user, LLVMStore) || !is_used(user)) return false;
  return meet(slot, span_of(facts, object, operand(user, 0), LLVMTypeOf(user))) &&
         !only_feeds_its_slot(facts, user);
}

// The parameter whose copy the update goes to, if nothing reads the sum.
static Value parameter_losing(Facts *facts, const Access *update, Value object, Span slot) {
  ValueList users = {0};
  if (!find_object_users(facts, object, &users) || !spend(facts, users.count)) return NULL;
  Value parameter = is_by_value(object) ? object : NULL;
  EACH (user, users) {
    if (may_read(facts, object, *user, slot)) return NULL;
    if (!parameter && *user != update->inst) parameter = parameter_copied(facts, object, *user, slot);
  }
  return parameter;
}

void warn_of_lost_adjoints(Planner *planner) {
  Facts *facts = planner->facts;
  Map warned = {0};
  EACH (each, facts->accesses) {
    const Access *update = *each;
    if (update->space != IN_LOCAL || !(is_sum(update) || plain_update_of(facts, update))) continue;
    Value object = bridge_underlying_object(update->pointer);
    if (!is_by_value(object) && !LLVMIsAAllocaInst(object)) continue;
    Value parameter =
        parameter_losing(facts, update, object, span_of(facts, object, update->pointer, update->type));
    if (!parameter || !map_mark(planner->arena, &warned, parameter)) continue;
    refuse(planner, update->inst, "lost-adjoint",
           "an adjoint is lost: it is added to each thread's own copy of %s, which is passed by value, and "
           "nothing "
           "reads the sum; pass a pointer to it, or make the value a constant of the gradient",
           pointee_name(planner->arena, facts->function, parameter))
        ->is_warning = true;
  }
}
