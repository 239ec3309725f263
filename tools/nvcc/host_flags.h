// What clang makes of the host compiler, and of the flags that were meant for it.
#ifndef SHADOWOPT_NVCC_HOST_FLAGS_H
#define SHADOWOPT_NVCC_HOST_FLAGS_H

#include "request.h"

// Select the host compiler's machine, C library and C++ library. Fails if that compiler does not run.
Words system_flags(const Request *request);
Words host_flags(const Request *request);
// Those that bear on how the source is read. nvcc, too, preprocesses device code with the host's flags.
Words host_flags_for_device(const Request *request);

#endif
