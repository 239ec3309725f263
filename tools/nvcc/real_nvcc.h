// What the toolkit's nvcc does with the user's own flags. Each function returns its exit status.
#ifndef SHADOWOPT_NVCC_REAL_NVCC_H
#define SHADOWOPT_NVCC_REAL_NVCC_H

#include "locate.h"
#include "request.h"

// All that the request asks.
int nvcc_everything(const Request *request, const Toolkit *toolkit);
// One CUDA source, in place of `compile_source`.
int nvcc_source(const Request *request, const Toolkit *toolkit, const char *source, const char *object);
// What is left once the CUDA sources are compiled: the other inputs, and the link. `objects` has one for each
// CUDA source if the phase is LINK.
int nvcc_rest(const Request *request, const Toolkit *toolkit, Words objects);

#endif
