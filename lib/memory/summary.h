// Asks one question in place of one for each pair of a buffer's accesses, which an unrolled kernel has by the
// thousand.
#ifndef SHADOWOPT_MEMORY_SUMMARY_H
#define SHADOWOPT_MEMORY_SUMMARY_H

#include "memory/access.h"

// That no two threads touch one byte through any of the accesses to that base. It is tried only where they
// are many.
Proof all_threads_apart(Facts *facts, const Atom *base);

#endif
