// Tests what a kernel promises, and notes which conditions of ShadowOpt's guard fail.
#include "sim/machine.h"

static const char *broken_promise(const Machine *machine, unsigned a, unsigned b) {
  if (machine->exclusive[a]) return machine->exclusive[a];
  if (machine->exclusive[b]) return machine->exclusive[b];
  return machine->separate[a] >> b & 1 ? "separate_storage" : NULL;
}

void check_aliasing(const Place *place, Page *page, size_t first, size_t end, bool writes) {
  Machine *machine = place->machine;
  if (!page->sharing) page->sharing = allocate_zeroed(machine, granule_count(page), sizeof(Sharing));
  uint64_t own = (uint64_t)1 << place->origin;
  for (Sharing *sharing = page->sharing + first; sharing < page->sharing + end; sharing++) {
    if (sharing->launch != machine->launch_number) *sharing = (Sharing){.launch = machine->launch_number};
    for (uint64_t others = (sharing->writers | (writes ? sharing->readers : 0)) & ~own; others;
         others &= others - 1) {
      unsigned other = __builtin_ctzll(others);
      const char *promise = broken_promise(machine, place->origin, other);
      if (promise)
        fault(place->thread, place->op,
              "breaks the promise %s: %s is written, and reached through both %s and %s,", promise,
              describe_place(machine, place->object, place->offset), machine->origin_names[other],
              machine->origin_names[place->origin]);
    }
    *(writes ? &sharing->writers : &sharing->readers) |= own;
  }
}

static void check_unique(Machine *machine, const Thread *thread, const Op *op, uint64_t value) {
  const void *key = (void *)(launch_hash(launch_hash(op->site) + value) | 1);
  uintptr_t earlier = (uintptr_t)map_get(&machine->unique_values, key);
  if (earlier && earlier - 1 != thread->id)
    fault(thread, op, "breaks the promise shadowopt::unique: %s also gives the value %llu",
          describe_thread(machine, (uint32_t)(earlier - 1)), (unsigned long long)value);
  map_put(&machine->arena, &machine->unique_values, key, (void *)((uintptr_t)thread->id + 1));
}

void execute_promise(const Group *group, const Op *op) {
  Machine *machine = group->machine;
  EACH_LANE(lane, group->lanes) {
    const Thread *thread = &group->warp->threads[lane];
    const Datum *value = &row(group->frame, op->a)[lane], *other = &row(group->frame, op->b)[lane];
    switch (op->code) {
    case OP_ASSUME:
      if (!defined_bits(thread, op, value, "an assumption"))
        fault(thread, op, "breaks the promise %s", op->text);
      break;
    case OP_SEPARATE:
      if (value->bits && value->bits == other->bits) fault(thread, op, "breaks the promise separate_storage");
      machine->separate[value->origin] |= (uint64_t)1 << other->origin;
      machine->separate[other->origin] |= (uint64_t)1 << value->origin;
      break;
    case OP_APART:
      if (value->origin) machine->exclusive[value->origin] = "shadowopt::apart";
      break;
    case OP_UNIQUE:
      if (!value->undefined) check_unique(machine, thread, op, value->bits);
      break;
    case OP_UNWANTED: {
      Object *object = object_near(machine, thread->block, value->bits);
      if (object) object->is_unwanted = true;
      break;
    }
    default:
      if (!value->bits && !value->undefined &&
          map_mark(&machine->arena, &machine->failed_conditions, op->condition))
        PUSH(&machine->arena, machine->run->failed_conditions, *op->condition);
    }
  }
}
