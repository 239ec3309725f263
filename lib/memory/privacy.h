// Whether an accumulation may lose its atomicity.
#ifndef SHADOWOPT_MEMORY_PRIVACY_H
#define SHADOWOPT_MEMORY_PRIVACY_H

#include "memory/access.h"

// No other thread touches the access's slot through the same base at the same time.
Proof owns_within_base(Facts *facts, Access *access);
// Nor does any other thread touch it atomically through any base. When this fails, `rival` may be set to
// the access that stood in the way.
Proof is_private(Facts *facts, Access *access, const Access **rival);
// Whether enzyme_elementwise_read vouches for it. That says nothing of the kernel's other atomics.
bool is_promised_private(const Access *access);
// Whether all the threads of a block that run the access have the same value of that id.
bool has_one_id(Facts *facts, const Access *access, int id);
// Whether other launches may update the access's buffer at the same time.
bool is_concurrent(Facts *facts, const Access *access);

#endif
