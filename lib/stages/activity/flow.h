// Which writes a read can see, in memory that only this kernel's own instructions reach: the stack, byval
// parameters, shared memory and the heap, as long as their addresses do not escape.
#ifndef SHADOWOPT_STAGES_ACTIVITY_FLOW_H
#define SHADOWOPT_STAGES_ACTIVITY_FLOW_H

#include "memory/access.h"

// Zero-initialise all but `facts`.
typedef struct {
  Facts *facts;
  Map enclosed; // from an object to whether it is
  int steps;
} Flow;

// Whether the kernel has such memory at all.
bool has_own_memory(const Facts *facts);
// Whether all that the access can touch is such memory.
bool is_enclosed(Flow *flow, const Access *access);
static inline bool may_write(const Access *access) {
  return access->pointer && !only_reads(access) && !calls(access->inst, "free");
}

typedef struct {
  AccessList writes;
  bool sees_input; // it may also see a parameter's value, or memory that is not enclosed
} Sources;
// The writes to enclosed memory that the read may see. They are incomplete once the flow is exhausted.
Sources sources_of(Flow *flow, const Access *read);
// The writes that can run before the access, in its own thread or across a barrier, as a set.
Map writes_before(Flow *flow, const Access *access);
// Whether so much was asked that the answers have stopped.
bool is_exhausted(const Flow *flow);

#endif
