// nvcc takes a launch written `kernel << <grid, block>> >(...)`, as Visual Studio formats it. Clang does not.
#ifndef SHADOWOPT_NVCC_LAUNCHES_H
#define SHADOWOPT_NVCC_LAUNCHES_H

#include "request.h"

// The flags that make clang read a mended copy in place of each of `files` that has such a launch. The copy
// has the same lines, and goes by the original's name.
Words mend_launches(const Request *request, Words files);

#endif
