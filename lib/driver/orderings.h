// Gives ordered loads, stores and fences a form that the code generator accepts. It works in place and needs
// no facts, so it also serves the functions that no stage may touch.
#ifndef SHADOWOPT_DRIVER_ORDERINGS_H
#define SHADOWOPT_DRIVER_ORDERINGS_H

#include "driver/report.h"
#include "ir/ir.h"

// With `may_relax`, the load by which Enzyme reverses an atomicAdd is as relaxed as that. The remarks go
// under the name of `kernel`. Returns whether the function changed.
bool legalise_orderings(Arena *arena, Value function, bool may_relax, Value kernel, shadowopt_report *report);

#endif
