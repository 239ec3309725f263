// A CUDA context, with the kernels of helpers.cu loaded into it.
#ifndef SHADOWOPT_GPU_GPU_H
#define SHADOWOPT_GPU_GPU_H

#include "gpu/driver.h"
#include "gpu/helpers.h"
#include "launch/number.h"

typedef struct {
  CudaContext context;
  CudaModule helpers;
  CudaEvent start, stop;
  DevicePointer answer, flush;
  uint64_t flush_bytes;
} Gpu;

// The new context becomes the current one, and all that follows works on the current one.
Gpu gpu_open(uint64_t heap_bytes);
Comparison gpu_compare(const Gpu *gpu, DevicePointer expected, DevicePointer found, LaunchType type,
                       uint64_t count, double tolerance);
uint64_t gpu_count_free_heap(const Gpu *gpu);
// These only queue their work.
void gpu_bring_into_l2(const Gpu *gpu, DevicePointer memory, uint64_t bytes);
void gpu_flush_l2(const Gpu *gpu);
void gpu_start_timer(const Gpu *gpu);
// Waits for the GPU, and returns microseconds.
double gpu_stop_timer(const Gpu *gpu);

#endif
