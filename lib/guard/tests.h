// Reduces the conditions that a kernel's rewrites rest on to the tests that its guard makes.
#ifndef SHADOWOPT_GUARD_TESTS_H
#define SHADOWOPT_GUARD_TESTS_H

#include "index/facts.h"

typedef LIST(const Poly *) PolyList;

// The bytes that a base is compared by: from the least of `begins` up to the greatest of `ends`.
typedef struct {
  const Poly *base;
  PolyList begins, ends;
  ConditionList uses; // if there are any, it is empty in a launch that meets none, or whose base is null
  bool is_always_used;
} Footprint;

typedef struct {
  ConditionList tests; // none is IF_FOOTPRINT
  LIST(Footprint) footprints;
} GuardPlan;

// `facts` lends its algebra and arena; nothing depends on its function.
GuardPlan plan_guard(Facts *facts, const ConditionList *conditions);
Footprint *footprint_of(const GuardPlan *plan, const Poly *base);

#endif
