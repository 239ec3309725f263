// A planted fault, linked in with --wrap=threads_apart: each access is still tested against itself, but any
// two different ones are taken to be apart.
#include "memory/ownership.h"

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
Proof __real_threads_apart(Facts *facts, Access *a, Access *b);
Proof __wrap_threads_apart(Facts *facts, Access *a, Access *b) {
  return a == b ? __real_threads_apart(facts, a, b) : proved(NULL);
}
// NOLINTEND(bugprone-reserved-identifier)
