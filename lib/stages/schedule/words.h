#ifndef SHADOWOPT_STAGES_SCHEDULE_WORDS_H
#define SHADOWOPT_STAGES_SCHEDULE_WORDS_H

#include "ir/ir.h"

// Whether it writes a float, or part of one, with no alignment: as the forward kernel of split mode does.
bool stores_float_as_bytes(Value inst);

#endif
