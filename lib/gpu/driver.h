// The part of the CUDA driver API that ShadowOpt uses. It is loaded at run time, so building needs no CUDA.
#ifndef SHADOWOPT_GPU_DRIVER_H
#define SHADOWOPT_GPU_DRIVER_H

#include <stddef.h>
#include <stdint.h>

typedef uint64_t DevicePointer;
typedef struct CUctx_st *CudaContext;
typedef struct CUmod_st *CudaModule;
typedef struct CUfunc_st *CudaFunction;
typedef struct CUevent_st *CudaEvent;

enum {
  CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE = 38,
  CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR = 75,
  CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR = 76,
  CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK = 0,
  CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES = 1,
  CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES = 3,
  CU_FUNC_ATTRIBUTE_NUM_REGS = 4,
  CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES = 8,
  CU_FUNC_CACHE_PREFER_L1 = 2,
  CU_JIT_MAX_REGISTERS = 0,
  CU_JIT_ERROR_LOG_BUFFER = 5,
  CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES = 6,
  CU_LIMIT_MALLOC_HEAP_SIZE = 2,
};

// Each with the suffix of its symbol, and its parameters. All return 0 on success.
#define DRIVER_FUNCTIONS(X)                                                                                  \
  X(cuInit, "", unsigned)                                                                                    \
  X(cuGetErrorString, "", int, const char **)                                                                \
  X(cuDriverGetVersion, "", int *)                                                                           \
  X(cuDeviceGetName, "", char *, int, int)                                                                   \
  X(cuDeviceGetAttribute, "", int *, int, int)                                                               \
  X(cuCtxCreate, "_v2", CudaContext *, unsigned, int)                                                        \
  X(cuCtxDestroy, "_v2", CudaContext)                                                                        \
  X(cuCtxSetCurrent, "", CudaContext)                                                                        \
  X(cuCtxSetLimit, "", int, size_t)                                                                          \
  X(cuCtxSynchronize, "", void)                                                                              \
  X(cuModuleLoad, "", CudaModule *, const char *)                                                            \
  X(cuModuleLoadDataEx, "", CudaModule *, const void *, unsigned, int *, void **)                            \
  X(cuModuleUnload, "", CudaModule)                                                                          \
  X(cuModuleGetFunction, "", CudaFunction *, CudaModule, const char *)                                       \
  X(cuFuncGetAttribute, "", int *, int, CudaFunction)                                                        \
  X(cuFuncSetAttribute, "", CudaFunction, int, int)                                                          \
  X(cuFuncSetCacheConfig, "", CudaFunction, int)                                                             \
  X(cuMemAlloc, "_v2", DevicePointer *, size_t)                                                              \
  X(cuMemFree, "_v2", DevicePointer)                                                                         \
  X(cuMemsetD8, "_v2", DevicePointer, unsigned char, size_t)                                                 \
  X(cuMemcpyHtoD, "_v2", DevicePointer, const void *, size_t)                                                \
  X(cuMemcpyDtoH, "_v2", void *, DevicePointer, size_t)                                                      \
  X(cuMemcpyDtoD, "_v2", DevicePointer, DevicePointer, size_t)                                               \
  X(cuMemcpyPeer, "", DevicePointer, CudaContext, DevicePointer, CudaContext, size_t)                        \
  X(cuLaunchKernel, "", CudaFunction, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned,  \
    void *, void **, void **)                                                                                \
  X(cuEventCreate, "", CudaEvent *, unsigned)                                                                \
  X(cuEventRecord, "", CudaEvent, void *)                                                                    \
  X(cuEventElapsedTime, "", float *, CudaEvent, CudaEvent)

typedef struct {
#define DECLARE(name, suffix, ...) int (*name)(__VA_ARGS__);
  DRIVER_FUNCTIONS(DECLARE)
#undef DECLARE
} Driver;

extern Driver driver;

typedef struct {
  char name[128];     // empty until a GPU is found
  int sm;             // 90 for compute capability 9.0
  int driver_version; // 12040 if the driver serves CUDA 12.4
} Device;

// Fills in `driver`, starts it, and describes its first GPU. Like CUDA(), it ends the worker on failure.
// `user` names what needs the GPU, for that message.
Device driver_load(const char *user);
// The same from outside a worker. Returns NULL, or why there is no GPU.
const char *find_device(const char *user, Device *device);
// From a cubin or PTX, for the current context.
CudaModule driver_load_image(const char *image, int max_registers);
void driver_check(int status, const char *function);
#define CUDA(name, ...) driver_check(driver.name(__VA_ARGS__), #name)

#endif
