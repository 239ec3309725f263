// Whether a value can be poison, so that a freeze of it may be any value.
#ifndef SHADOWOPT_INDEX_POISON_H
#define SHADOWOPT_INDEX_POISON_H

#include "index/facts.h"

// Whether a freeze gives its operand in every valid launch.
bool freezes_nothing(Facts *facts, Value freeze);

#endif
