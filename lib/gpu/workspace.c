#include "gpu/workspace.h"
#include "gpu/transfer.h"
#include "gpu/worker.h"
#include "launch/files.h"

#include <math.h>
#include <stdio.h>

#define EACH_BUFFER(buffer, i, space)                                                                        \
  for (int i = 0; i < (space)->c->file->buffers.count; i++)                                                  \
    for (const LaunchBuffer *buffer = &(space)->c->file->buffers.at[i]; buffer; buffer = NULL)

static DevicePointer *allocate_buffers(Workspace *space) {
  DevicePointer *buffers = NEW_ARRAY(&space->arena, DevicePointer, space->c->file->buffers.count);
  EACH_BUFFER(buffer, i, space) {
    int status = driver.cuMemAlloc(&buffers[i], buffer->bytes ? buffer->bytes : 1);
    if (status)
      driver_check(status,
                   arena_format(&space->arena, "the GPU cannot hold three copies of \"%s\" (%llu bytes)",
                                buffer->name, (unsigned long long)buffer->bytes));
  }
  return buffers;
}

Workspace workspace_open(const Gpu *gpu, const Case *c) {
  Workspace space = {.gpu = gpu, .c = c};
  CUDA(cuCtxSetCurrent, gpu->context);
  space.working = allocate_buffers(&space);
  space.initial = allocate_buffers(&space);
  space.expected = allocate_buffers(&space);
  space.modules = NEW_ARRAY(&space.arena, CudaModule, c->variant_count);
  EACH_BUFFER(buffer, i, &space) upload_initial(buffer, space.working, space.initial[i]);
  return space;
}

void workspace_close(Workspace *space) {
  CUDA(cuCtxSetCurrent, space->gpu->context);
  for (int i = 0; i < space->c->file->buffers.count; i++) {
    CUDA(cuMemFree, space->initial[i]);
    CUDA(cuMemFree, space->working[i]);
    CUDA(cuMemFree, space->expected[i]);
  }
  for (int i = 0; i < space->c->variant_count; i++)
    if (space->modules[i]) CUDA(cuModuleUnload, space->modules[i]);
  arena_release(&space->arena);
}

static CudaFunction find_kernel(Workspace *space, const Variant *variant, const Launch *launch) {
  CudaModule *module = &space->modules[variant - space->c->variants];
  if (!*module && variant->image) *module = driver_load_image(variant->image, variant->max_registers);
  if (!*module) CUDA(cuModuleLoad, module, variant->path);
  CudaFunction kernel = NULL;
  CUDA(cuModuleGetFunction, &kernel, *module, is_primal(variant) ? "primal" : launch->kernel);
  if (launch->shared_bytes > 48 * 1024)
    CUDA(cuFuncSetAttribute, kernel, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
         (int)launch->shared_bytes);
  if (space->c->prefer_l1) CUDA(cuFuncSetCacheConfig, kernel, CU_FUNC_CACHE_PREFER_L1);
  return kernel;
}

static uint32_t block_threads(const Launch *launch) {
  return launch->block[0] * launch->block[1] * launch->block[2];
}

static int attribute_of(CudaFunction kernel, int attribute) {
  int value = 0;
  CUDA(cuFuncGetAttribute, &value, attribute, kernel);
  return value;
}

static uint32_t largest_block(CudaFunction kernel) {
  return (uint32_t)attribute_of(kernel, CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK);
}

bool workspace_can_start(Workspace *space, const Variant *variant) {
  EACH (launch, space->c->file->launches)
    if (block_threads(launch) > largest_block(find_kernel(space, variant, launch))) return false;
  return true;
}

void workspace_read_resources(Workspace *space, Variant *variant) {
  EACH (launch, space->c->file->launches) {
    CudaFunction kernel = find_kernel(space, variant, launch);
    int registers = attribute_of(kernel, CU_FUNC_ATTRIBUTE_NUM_REGS);
    variant->registers = max_int(variant->registers, registers);
    variant->stack = max_int(variant->stack, attribute_of(kernel, CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES));
    variant->shared = max_int(variant->shared, attribute_of(kernel, CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES));
    if (block_threads(launch) > largest_block(kernel))
      worker_fail("\"block\" has %u threads, and with its %d registers %s can start %u",
                  block_threads(launch), registers, launch->kernel, largest_block(kernel));
  }
}

// A primal has no shadows.
static bool takes(const Variant *variant, const char *name) {
  return !is_primal(variant) || strncmp(name, "d_", 2) != 0;
}

static void start(Workspace *space, const Variant *variant, Launch *launch) {
  void **parameters = NEW_ARRAY(&space->arena, void *, launch->args.count), **next = parameters;
  EACH (arg, launch->args) {
    if (!takes(variant, arg->name)) continue;
    *next = arena_copy(&space->arena, arg->bytes, arg->size);
    launch_patch(&arg->fields, space->working, *next++);
  }
  const uint32_t *grid = launch->grid, *block = launch->block;
  CUDA(cuLaunchKernel, find_kernel(space, variant, launch), grid[0], grid[1], grid[2], block[0], block[1],
       block[2], launch->shared_bytes, NULL, parameters, NULL);
}

static void copy_buffers(const Workspace *space, const DevicePointer *to, const DevicePointer *from) {
  EACH_BUFFER(buffer, i, space) CUDA(cuMemcpyDtoD, to[i], from[i], buffer->bytes);
}

double workspace_run(Workspace *space, const Variant *variant) {
  // Loading a module must not be timed.
  EACH (launch, space->c->file->launches) find_kernel(space, variant, launch);
  copy_buffers(space, space->working, space->initial);
  gpu_flush_l2(space->gpu);
  if (space->c->warm)
    EACH_BUFFER(buffer, i, space) gpu_bring_into_l2(space->gpu, space->working[i], buffer->bytes);
  gpu_start_timer(space->gpu);
  EACH (launch, space->c->file->launches) start(space, variant, launch);
  return gpu_stop_timer(space->gpu);
}

// Reordering a sum moves it by about the root of its length, in units of the last place. Few slots under
// many threads mean long sums; the floor is for sums that loops make long, and for approximate division.
static double tolerance(LaunchFile *file, const LaunchBuffer *buffer, uint64_t count) {
  if (file->exact || !launch_type_is_float(buffer->type)) return 0;
  double threads = 0, epsilon = launch_type_epsilon(buffer->type);
  EACH (launch, file->launches)
    threads += (double)launch->grid[0] * launch->grid[1] * launch->grid[2] * block_threads(launch);
  if (launch_type_bytes(buffer->type) == 2) return 16 * epsilon;
  return epsilon * fmax(2048, 16 * sqrt(threads / (double)count));
}

static double read_element(const LaunchBuffer *buffer, DevicePointer memory, uint64_t index) {
  uint64_t bits = 0, bytes = launch_type_bytes(buffer->type);
  CUDA(cuMemcpyDtoH, &bits, memory + index * bytes, bytes);
  return launch_decode(buffer->type, bits);
}

// A short alias at a buffer's start is judged as it would be by itself: its sums are longer than the rest's.
static Comparison compare_buffer(const Workspace *space, int index) {
  LaunchFile *file = space->c->file;
  const LaunchBuffer *buffer = &file->buffers.at[index];
  uint64_t size = launch_type_bytes(buffer->type), cuts[] = {0, buffer->head_bytes / size, buffer->count};
  Comparison all = {0};
  for (int part = 0; part < 2; part++) {
    uint64_t first = cuts[part], count = cuts[part + 1] - first;
    if (!count) continue;
    Comparison found =
        gpu_compare(space->gpu, space->expected[index] + first * size, space->working[index] + first * size,
                    buffer->type, count, tolerance(file, buffer, count));
    if (!all.wrong) all.first_wrong = first + found.first_wrong;
    all.wrong += found.wrong;
    all.worst = fmax(all.worst, found.worst);
  }
  return all;
}

Outcome workspace_check(const Workspace *space, const Variant *variant) {
  Outcome outcome = {.verdict = RIGHT};
  EACH_BUFFER(buffer, i, space) {
    if (!buffer->compared || !takes(variant, buffer->name)) continue;
    Comparison found = compare_buffer(space, i);
    outcome.error = fmax(outcome.error, found.worst);
    if (!found.wrong || outcome.verdict == WRONG) continue;
    outcome.verdict = WRONG;
    snprintf(outcome.message, sizeof outcome.message, "%s[%llu] is %.9g, not %.9g; %llu of %llu differ",
             buffer->name, found.first_wrong, read_element(buffer, space->working[i], found.first_wrong),
             read_element(buffer, space->expected[i], found.first_wrong), found.wrong,
             (unsigned long long)buffer->count);
  }
  return outcome;
}

void workspace_expect_last_run(Workspace *space) { copy_buffers(space, space->expected, space->working); }

void workspace_expect_as(Workspace *space, const Workspace *other) {
  EACH_BUFFER(buffer, i, space)
  CUDA(cuMemcpyPeer, space->expected[i], space->gpu->context, other->expected[i], other->gpu->context,
       buffer->bytes);
}

static char *dump_path(Workspace *space, const char *folder, const LaunchBuffer *buffer) {
  return arena_format(&space->arena, "%s/%s.bin", folder, buffer->name);
}

void workspace_expect_files(Workspace *space, const char *folder) {
  EACH_BUFFER(buffer, i, space)
  if (buffer->compared) upload_file(dump_path(space, folder, buffer), space->expected[i], buffer->bytes);
}

void workspace_dump(Workspace *space, const DevicePointer *buffers, const char *folder) {
  const char *problem = make_folders(&space->arena, folder);
  if (problem) worker_fail("%s", problem);
  EACH_BUFFER(buffer, i, space) download_file(dump_path(space, folder, buffer), buffers[i], buffer->bytes);
}
