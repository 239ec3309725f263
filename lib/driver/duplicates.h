// Instructions that may stand only once in a function: `noduplicate` calls, and inline PTX that defines a
// name.
#ifndef SHADOWOPT_DRIVER_DUPLICATES_H
#define SHADOWOPT_DRIVER_DUPLICATES_H

#include "ir/ir.h"

bool must_stay_single(Value inst);
// Marks all of them `noduplicate`, which LLVM's passes and bridge_is_pure heed.
void forbid_duplicates(Value function);

#endif
