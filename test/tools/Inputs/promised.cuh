// Promises that -DPLAIN takes out of the source.
#include <shadowopt/promises.cuh>

#ifdef PLAIN
#define PROMISE(...)
#define UNIQUE(index) (index)
#else
#define PROMISE(...) shadowopt::__VA_ARGS__
#define UNIQUE(index) shadowopt::unique(index)
#endif
