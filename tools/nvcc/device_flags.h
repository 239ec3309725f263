// The flags that give device code nvcc's meaning and speed, and run the pass on it.
#ifndef SHADOWOPT_NVCC_DEVICE_FLAGS_H
#define SHADOWOPT_NVCC_DEVICE_FLAGS_H

#include "locate.h"
#include "request.h"

// For clang.
Words device_flags(const Request *request, const Installation *installation);
Words ptxas_flags(const Request *request);

#endif
