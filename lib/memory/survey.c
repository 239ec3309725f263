#include "memory/survey.h"

#include "index/uniformity.h"
#include "memory/access.h"
#include "memory/phases.h"

Facts *facts_compute(Arena *arena, Kernel *kernel, Value function, const Map *trusted_loads) {
  Facts *facts = facts_start(arena, kernel, function, trusted_loads);
  find_uniformity(facts);
  find_promises(facts);
  find_accesses(facts);
  find_phases(facts);
  return facts;
}
