// Ranges of unequal length, one for each worker, such as from n * i / workers up to n * (i + 1) / workers.
#ifndef SHADOWOPT_MEMORY_CHUNKS_H
#define SHADOWOPT_MEMORY_CHUNKS_H

#include "memory/access.h"

// A polynomial in the ids that is the same in any two threads in which the accesses touch one byte. Its
// `poly` is NULL if they do not keep to such ranges. The accesses have one base, and exact addresses.
Index owner_of_chunk(Facts *facts, const Access *a, const Access *b);

#endif
