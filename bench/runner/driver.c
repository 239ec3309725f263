#include "driver.h"
#include "worker.h"

#include <dlfcn.h>

#define NEEDS_GPU "the benchmark needs an NVIDIA GPU and its driver"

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

void driver_load(void) {
  void *library = dlopen("libcuda.so.1", RTLD_NOW);
  if (!library) worker_fail(NEEDS_GPU " (%s)", dlerror());
#define LOAD(name, suffix, ...) *(void **)&driver.name = find_symbol(library, #name suffix);
  DRIVER_FUNCTIONS(LOAD)
  int status = driver.cuInit(0);
  if (status) worker_fail(NEEDS_GPU " (%s)", describe(status));
}

void driver_check(int status, const char *function) {
  if (status) worker_fail("%s: %s", function, describe(status));
}
