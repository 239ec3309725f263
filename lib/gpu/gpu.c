#include "gpu/gpu.h"
#include "gpu/embed.h"

EMBED(helpers_ptx, HELPERS);

enum { HELPER_BLOCKS = 1024, HELPER_THREADS = 256, FLUSH_TIMES_L2 = 4, SPIN_CYCLES = 100000 };

Gpu gpu_open(uint64_t heap_bytes) {
  Gpu gpu = {0};
  CUDA(cuCtxCreate, &gpu.context, 0, 0);
  CUDA(cuCtxSetLimit, CU_LIMIT_MALLOC_HEAP_SIZE, heap_bytes);
  gpu.helpers = driver_load_image(helpers_ptx, 0);
  CUDA(cuEventCreate, &gpu.start, 0);
  CUDA(cuEventCreate, &gpu.stop, 0);
  int l2_bytes = 0;
  CUDA(cuDeviceGetAttribute, &l2_bytes, CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE, 0);
  gpu.flush_bytes = (uint64_t)l2_bytes * FLUSH_TIMES_L2;
  CUDA(cuMemAlloc, &gpu.flush, gpu.flush_bytes);
  CUDA(cuMemsetD8, gpu.flush, 1, gpu.flush_bytes);
  CUDA(cuMemAlloc, &gpu.answer, sizeof(Comparison));
  return gpu;
}

static void start_helper(const Gpu *gpu, const char *name, unsigned blocks, void **parameters) {
  CudaFunction function = NULL;
  CUDA(cuModuleGetFunction, &function, gpu->helpers, name);
  CUDA(cuLaunchKernel, function, blocks, 1, 1, HELPER_THREADS, 1, 1, 0, NULL, parameters, NULL);
}

static ElementKind element_kind(LaunchType type) {
  switch (type) {
  case LAUNCH_F16: return ELEMENT_F16;
  case LAUNCH_BF16: return ELEMENT_BF16;
  case LAUNCH_F32: return ELEMENT_F32;
  case LAUNCH_F64: return ELEMENT_F64;
  default: return ELEMENT_BYTE;
  }
}

Comparison gpu_compare(const Gpu *gpu, DevicePointer expected, DevicePointer found, LaunchType type,
                       uint64_t count, double tolerance) {
  ElementKind kind = element_kind(type);
  unsigned parts = kind == ELEMENT_BYTE ? launch_type_bytes(type) : 1;
  count *= parts;
  Comparison result = {.first_wrong = UINT64_MAX};
  DevicePointer place = gpu->answer;
  CUDA(cuMemcpyHtoD, place, &result, sizeof result);
  start_helper(gpu, "measure_magnitude", HELPER_BLOCKS, (void *[]){&expected, &kind, &count, &place});
  start_helper(gpu, "compare", HELPER_BLOCKS,
               (void *[]){&expected, &found, &kind, &count, &tolerance, &place});
  CUDA(cuMemcpyDtoH, &result, place, sizeof result);
  result.first_wrong /= parts;
  return result;
}

uint64_t gpu_count_free_heap(const Gpu *gpu) {
  uint64_t bytes = 0;
  DevicePointer place = gpu->answer;
  CUDA(cuMemcpyHtoD, place, &bytes, sizeof bytes);
  start_helper(gpu, "count_free_heap", 1, (void *[]){&place});
  CUDA(cuMemcpyDtoH, &bytes, place, sizeof bytes);
  return bytes;
}

void gpu_bring_into_l2(const Gpu *gpu, DevicePointer memory, uint64_t bytes) {
  uint64_t vectors = bytes / 16;
  start_helper(gpu, "read_all", HELPER_BLOCKS, (void *[]){&memory, &vectors});
}

// By reading: a write would leave dirty lines, and the timed kernel would pay to evict them.
void gpu_flush_l2(const Gpu *gpu) { gpu_bring_into_l2(gpu, gpu->flush, gpu->flush_bytes); }

void gpu_start_timer(const Gpu *gpu) {
  int64_t cycles = SPIN_CYCLES;
  start_helper(gpu, "spin", 1, (void *[]){&cycles});
  CUDA(cuEventRecord, gpu->start, NULL);
}

double gpu_stop_timer(const Gpu *gpu) {
  float milliseconds = 0;
  CUDA(cuEventRecord, gpu->stop, NULL);
  driver_check(driver.cuCtxSynchronize(), "the kernel");
  CUDA(cuEventElapsedTime, &milliseconds, gpu->start, gpu->stop);
  return 1000.0 * milliseconds;
}
