// Takes one CUDA source through clang, ptxas and fatbinary, as far as the request's phase.
#ifndef SHADOWOPT_NVCC_COMPILE_H
#define SHADOWOPT_NVCC_COMPILE_H

#include "clang.h"

// `object` is the file to make when the phase is LINK. Returns the status of the step that failed, or 0.
int compile_source(const Compiler *compiler, const char *source, const char *object);

#endif
