// Buffers that a launch may leave unused, and then passes as null or as any other pointer.
#ifndef SHADOWOPT_MEMORY_OPTIONAL_H
#define SHADOWOPT_MEMORY_OPTIONAL_H

#include "index/choice.h"
#include "memory/access.h"

// A condition without which no thread runs the access, if the buffer looks optional. `end` is that of its
// footprint, or NULL: a test of the sizes in it only skips what is empty anyway.
Choice used_only_if(Facts *facts, const Access *access, const Poly *end);
// A condition that matters only in launches that may run the access.
const Needs *need_where_used(Facts *facts, const Access *access, Condition condition);

#endif
