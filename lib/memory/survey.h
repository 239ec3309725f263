// Runs the analyses that every stage needs, in the order in which they need each other.
#ifndef SHADOWOPT_MEMORY_SURVEY_H
#define SHADOWOPT_MEMORY_SURVEY_H

#include "index/facts.h"

Facts *facts_compute(Arena *arena, Kernel *kernel, Value function, const Map *trusted_loads);

#endif
