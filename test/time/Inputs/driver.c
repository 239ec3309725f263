// A stand-in for libcuda.so.1, with the host's memory for the GPU's. It runs no kernel. What a launch does
// depends on the text of its PTX, by the rules in $MOCK_RULES, which are separated by semicolons:
//
//   TEXT => EFFECT     where TEXT may be several, joined by " & ", and "!" before one asks that it be absent
//
//   A number           adds so many microseconds to the 100 that every launch takes
//   lucky              the launch takes half the time in the first process that sees the rule apply
//   wrong, erratic     it adds 1, or the number of the launch, to the first float of its first argument
//   fault, hang        it does that
//   leak               it faults once it has run three times in a context
//   drip               it keeps a piece of the heap, and each piece that is kept adds a microsecond
//   refuse             the PTX does not load
//
// $MOCK_NOISE makes times vary by that fraction, with rare outliers, from $MOCK_SEED. $MOCK_SM is the GPU.
// $MOCK_STATE names a file that lasts from process to process, and $MOCK_FIRST one that gets the first 16
// bytes behind a launch's first argument.
#define _GNU_SOURCE
#include "gpu/driver.h"
#include "gpu/helpers.h"
#include "launch/number.h"
#include "support/arena.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { SUCCESS, OUT_OF_MEMORY, NO_DEVICE, INVALID_PTX, NOT_FOUND, ILLEGAL_ADDRESS };

struct CUmod_st {
  char *text;
  int launches, max_registers;
};
struct CUfunc_st {
  struct CUmod_st *module;
  char name[64];
};
struct CUevent_st {
  double us;
};

static Arena memory_kept;
static double clock_us;
static int pending_error, launches, pieces_kept;
static uint64_t random_state;

static double setting(const char *name, double absent) {
  const char *text = getenv(name);
  return text ? strtod(text, NULL) : absent;
}

static bool matches(const char *ptx, char *texts) {
  for (char *next; texts; texts = next) {
    if ((next = strstr(texts, " & "))) *next = '\0', next += 3;
    if ((strstr(ptx, texts + (*texts == '!')) != NULL) == (*texts == '!')) return false;
  }
  return true;
}

// How often the effect applies. For NULL, the sum of the numbers that do.
static double effect_on(const char *ptx, const char *effect) {
  char rules[1024], *rest = rules;
  snprintf(rules, sizeof rules, "%s", getenv("MOCK_RULES") ? getenv("MOCK_RULES") : "");
  double total = 0;
  for (char *rule, *arrow; (rule = strsep(&rest, ";")) && (arrow = strstr(rule, " => "));) {
    *arrow = '\0';
    if (matches(ptx, rule)) total += effect ? strcmp(arrow + 4, effect) == 0 : strtod(arrow + 4, NULL);
  }
  return total;
}

static double uniform(void) { return (double)(launch_hash(random_state++) >> 11) * 0x1p-53; }

// Appends the byte to the state, and returns how many there were like it.
static int count_in_state(char byte) {
  const char *path = getenv("MOCK_STATE");
  FILE *state = path ? fopen(path, "a+") : NULL;
  if (!state) return 0;
  int count = 0;
  for (int found; !feof(state) && !ferror(state) && (found = fgetc(state)) != EOF;) count += found == byte;
  if (fseek(state, 0, SEEK_END) == 0) fputc(byte, state);
  fclose(state);
  return count;
}

static bool is_lucky(void) {
  static int earlier = -1;
  if (earlier < 0) earlier = count_in_state('l');
  return !earlier;
}

static int length_before(const char *text, const char *word) {
  return (int)(strstr(text, word) ? (size_t)(strstr(text, word) - text) : strlen(text));
}

// The module's header, and this kernel.
static const char *text_of(CudaFunction function) {
  const char *all = function->module->text;
  const char *own = all + length_before(all, arena_format(&memory_kept, ".entry %s(", function->name));
  return arena_format(&memory_kept, "%.*s%.*s", length_before(all, ".entry"), all,
                      length_before(own, ".visible"), own);
}

static void run_kernel(CudaFunction function, void **arguments) {
  CudaModule module = function->module;
  const char *ptx = text_of(function);
  float *first = *(float **)arguments[0];
  double noise = setting("MOCK_NOISE", 0), us = 100 + effect_on(ptx, NULL) + pieces_kept;
  us *= (1 + noise * (2 * uniform() - 1)) * (noise && uniform() < 0.05 ? 5 : 1);
  clock_us += effect_on(ptx, "lucky") && is_lucky() ? us / 2 : us;
  const char *path = getenv("MOCK_FIRST");
  int seen = path ? creat(path, 0666) : -1;
  if (seen >= 0 && (write(seen, first, 16) != 16 || close(seen))) abort();
  launches++;
  if (effect_on(ptx, "wrong")) *first += 1;
  if (effect_on(ptx, "erratic")) *first += (float)launches;
  if (effect_on(ptx, "drip")) pieces_kept++;
  if (effect_on(ptx, "hang")) pause();
  if (effect_on(ptx, "fault") || (effect_on(ptx, "leak") && ++module->launches > 3))
    pending_error = ILLEGAL_ADDRESS;
}

// With no tolerance, as nothing here rounds.
static void compare(void **arguments) {
  static const int sizes[] = {
      [ELEMENT_F16] = 2, [ELEMENT_BF16] = 2, [ELEMENT_F32] = 4, [ELEMENT_F64] = 8, [ELEMENT_BYTE] = 1};
  const char *expected = *(char **)arguments[0], *found = *(char **)arguments[1];
  uint64_t size = sizes[*(ElementKind *)arguments[2]], count = *(uint64_t *)arguments[3];
  Comparison *result = *(Comparison **)arguments[5];
  for (uint64_t i = 0; i < count; i++)
    if (memcmp(expected + i * size, found + i * size, size) != 0 && !result->wrong++) result->first_wrong = i;
}

static int succeed(void) { return SUCCESS; }
#define IGNORED(name) int name(void) __attribute__((alias("succeed")))
IGNORED(cuCtxDestroy_v2);
IGNORED(cuCtxSetCurrent);
IGNORED(cuCtxSetLimit);
IGNORED(cuFuncSetAttribute);
IGNORED(cuFuncSetCacheConfig);
IGNORED(cuCtxCreate_v2);
IGNORED(cuModuleUnload);

int cuInit(unsigned flags) {
  random_state = launch_hash((uint64_t)setting("MOCK_SEED", 0) * 1000 + count_in_state('p')) + flags;
  return setting("MOCK_SM", 90) ? SUCCESS : NO_DEVICE;
}

int cuGetErrorString(int status, const char **text) {
  static const char *const texts[] = {"no error",
                                      "out of memory",
                                      "no CUDA-capable device is detected",
                                      "a PTX JIT compilation failed",
                                      "named symbol not found",
                                      "an illegal memory access was encountered"};
  *text = texts[status];
  return SUCCESS;
}

int cuDriverGetVersion(int *version) { return *version = (int)setting("MOCK_DRIVER", 13000), SUCCESS; }
int cuDeviceGetName(char *name, int size, int device) {
  return snprintf(name, size, "Mock GPU %d", device), SUCCESS;
}

int cuDeviceGetAttribute(int *value, int attribute, int device) {
  int sm = (int)setting("MOCK_SM", 90) + device;
  *value = attribute == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR   ? sm / 10
           : attribute == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR ? sm % 10
                                                                       : 1024;
  return SUCCESS;
}

int cuCtxSynchronize(void) { return pending_error; }

int cuModuleLoadDataEx(CudaModule *module, const char *image, unsigned count, const int *options,
                       void **values) {
  *module = NEW(&memory_kept, struct CUmod_st);
  (*module)->text = arena_format(&memory_kept, "%s", image);
  bool refuses = effect_on(image, "refuse") && !strstr(image, "measure_magnitude");
  for (unsigned i = 0; i < count; i++) {
    if (options[i] == CU_JIT_MAX_REGISTERS) (*module)->max_registers = (int)(intptr_t)values[i];
    if (options[i] == CU_JIT_ERROR_LOG_BUFFER && refuses) memcpy(values[i], "line 1: no\nmore", 16);
  }
  return refuses ? INVALID_PTX : SUCCESS;
}

int cuModuleLoad(CudaModule *module, const char *path) {
  char *text = NULL;
  FILE *file = fopen(path, "rb");
  if (!file) return NOT_FOUND;
  int status = getdelim(&text, &(size_t){0}, '\0', file) < 0
                   ? NOT_FOUND
                   : cuModuleLoadDataEx(module, text, 0, NULL, NULL);
  fclose(file);
  free(text);
  return status;
}

// A function is used before the next is asked for. The text of a cubin ends with its first zero.
int cuModuleGetFunction(CudaFunction *function, CudaModule module, const char *name) {
  static struct CUfunc_st last;
  last.module = module;
  snprintf(last.name, sizeof last.name, "%s", name);
  *function = &last;
  return strstr(module->text, name) || strstr(module->text, "ELF") ? SUCCESS : NOT_FOUND;
}

int cuFuncGetAttribute(int *value, int attribute, CudaFunction function) {
  const struct CUmod_st *module = function->module;
  *value = attribute == CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK ? (int)setting("MOCK_THREADS", 1024)
           : attribute == CU_FUNC_ATTRIBUTE_NUM_REGS ? (module->max_registers ? module->max_registers : 32)
           : attribute == CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES ? (strstr(module->text, ".shared") ? 128 : 0)
                                                              : 8;
  return SUCCESS;
}

int cuMemAlloc_v2(void **memory, size_t bytes) {
  return bytes < 1U << 30 && (*memory = malloc(bytes)) ? SUCCESS : OUT_OF_MEMORY;
}
int cuMemFree_v2(void *memory) { return free(memory), SUCCESS; }
int cuMemsetD8_v2(void *to, unsigned char value, size_t bytes) { return memset(to, value, bytes), SUCCESS; }
int cuMemcpyHtoD_v2(void *to, const void *from, size_t bytes) { return memcpy(to, from, bytes), SUCCESS; }
int cuMemcpyDtoH_v2(void *to, const void *from, size_t bytes) { return memcpy(to, from, bytes), SUCCESS; }
int cuMemcpyDtoD_v2(void *to, const void *from, size_t bytes) { return memcpy(to, from, bytes), SUCCESS; }

#define UNUSED __attribute__((unused))

int cuMemcpyPeer(void *to, UNUSED void *context, const void *from, UNUSED void *other, size_t bytes) {
  return memcpy(to, from, bytes), SUCCESS;
}

int cuLaunchKernel(CudaFunction function, UNUSED unsigned grid_x, UNUSED unsigned grid_y,
                   UNUSED unsigned grid_z, UNUSED unsigned x, UNUSED unsigned y, UNUSED unsigned z,
                   UNUSED unsigned shared, UNUSED void *stream, void **arguments, UNUSED void **extra) {
  if (!strstr(function->module->text, "measure_magnitude"))
    run_kernel(function, arguments);
  else if (strcmp(function->name, "compare") == 0)
    compare(arguments);
  else if (strcmp(function->name, "count_free_heap") == 0)
    **(uint64_t **)arguments[0] = (uint64_t)(1000 - pieces_kept) * HEAP_PIECE_BYTES;
  return SUCCESS;
}

int cuEventCreate(CudaEvent *event, UNUSED unsigned flags) {
  return *event = NEW(&memory_kept, struct CUevent_st), SUCCESS;
}
int cuEventRecord(CudaEvent event, UNUSED void *stream) { return event->us = clock_us, SUCCESS; }
int cuEventElapsedTime(float *ms, CudaEvent start, CudaEvent stop) {
  return *ms = (float)((stop->us - start->us) / 1000), SUCCESS;
}
