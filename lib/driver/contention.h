// Whether a whole warp may aim an atomic at one address. --fail-on-contended rests on this.
#ifndef SHADOWOPT_DRIVER_CONTENTION_H
#define SHADOWOPT_DRIVER_CONTENTION_H

#include "driver/report.h"
#include "index/facts.h"

typedef enum {
  UNCONTENDED, // the lanes' addresses differ, or only one lane gets there
  CONTENDED,
  UNJUDGED // its address cannot be read
} Contention;

// It reads and writes memory, in any type and spelling.
bool is_any_atomic(Value inst);
Contention contention_of(Facts *facts, Value atomic);
// Whether the kernel's author has dealt with all its contention: some atomics carry sums across threads, and
// the others serve the same buffers or are not shared by lanes. The rewrites would only disturb its schedule.
bool is_tuned(Facts *facts);
// Reports what the stages pass over: the contended atomics that are no accumulations, and the calls whose
// atomics cannot be seen. `runner` is NULL for a kernel that must not be analysed.
void audit_kernel(PassRunner *runner, Value kernel, shadowopt_report *report);

#endif
