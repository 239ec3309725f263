#include "gpu/driver.h"
#include "gpu/worker.h"

#include <dlfcn.h>

#define NEEDS_GPU "%s needs an NVIDIA GPU and its driver"

Driver driver;

static const char *describe(int status) {
  const char *text = NULL;
  return driver.cuGetErrorString(status, &text) == 0 ? text : "unknown error";
}

static void *find_symbol(void *library, const char *name) {
  void *symbol = dlsym(library, name);
  if (!symbol) worker_fail("the CUDA driver is too old: it lacks %s", name);
  return symbol;
}

Device driver_load(const char *user) {
  void *library = dlopen("libcuda.so.1", RTLD_NOW);
  if (!library) worker_fail(NEEDS_GPU " (%s)", user, dlerror());
#define LOAD(name, suffix, ...) *(void **)&driver.name = find_symbol(library, #name suffix);
  DRIVER_FUNCTIONS(LOAD)
  int status = driver.cuInit(0);
  if (status) worker_fail(NEEDS_GPU " (%s)", user, describe(status));
  Device device = {0};
  int major = 0, minor = 0;
  CUDA(cuDeviceGetName, device.name, sizeof device.name, 0);
  CUDA(cuDeviceGetAttribute, &major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, 0);
  CUDA(cuDeviceGetAttribute, &minor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, 0);
  CUDA(cuDriverGetVersion, &device.driver_version);
  device.sm = 10 * major + minor;
  return device;
}

typedef struct {
  const char *user;
  Device device;
} Search;

static void search_device(void *argument) {
  Search *search = argument;
  search->device = driver_load(search->user);
}

const char *find_device(const char *user, Device *device) {
  Search *search = shared_memory(sizeof *search);
  search->user = user;
  const char *error = supervise(search_device, search, 0);
  *device = search->device;
  release_shared_memory(search, sizeof *search);
  return error;
}

CudaModule driver_load_image(const char *image, int max_registers) {
  char log[MESSAGE_BYTES] = "";
  int options[] = {CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES, CU_JIT_MAX_REGISTERS};
  void *values[] = {log, (void *)(sizeof log - 1), (void *)(intptr_t)max_registers};
  CudaModule module = NULL;
  int status = driver.cuModuleLoadDataEx(&module, image, max_registers ? 3 : 2, options, values);
  if (status)
    worker_fail("the driver cannot load it: %s%s%.*s", describe(status), *log ? ": " : "",
                (int)strcspn(log, "\n"), log);
  return module;
}

void driver_check(int status, const char *function) {
  if (status) worker_fail("%s: %s", function, describe(status));
}
