// Where one value of the launch decides whether neighbouring lanes have slots of their own or share one.
//
// These are guesses. They choose between a sum and the atomics, and both are right in any launch.
#ifndef SHADOWOPT_MEMORY_BROADCAST_H
#define SHADOWOPT_MEMORY_BROADCAST_H

#include "index/choice.h"
#include "memory/access.h"

// For a view such as d[i * stride]: that the stride is zero. All threads can test a result anywhere.
Choice is_broadcast_if(Facts *facts, const Access *access);
// For d[repeat > 1 ? i / repeat : i], which proofs take for d[i]: that it is not.
Choice is_repeated_if(Facts *facts, const Access *access);
// For d[i / repeat], d[i % width] or d[shared ? 0 : i]: a condition without which the lanes have slots of
// their own.
Choice lanes_share_only_if(Facts *facts, const Access *access);

#endif
