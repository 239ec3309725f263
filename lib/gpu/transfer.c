#define _DEFAULT_SOURCE
#include "gpu/transfer.h"
#include "gpu/worker.h"

#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { MAX_THREADS = 32, LEAST_PER_THREAD = 1 << 16 };

// Valid until the next call. It is kept, because fresh pages cost more than filling them does.
static uint8_t *staging(uint64_t bytes) {
  static uint8_t *memory;
  static uint64_t capacity;
  if (bytes >= capacity) {
    free(memory);
    memory = malloc(capacity = bytes + 1);
    if (!memory) worker_fail("no host memory for a buffer of %llu bytes", (unsigned long long)bytes);
  }
  return memory;
}

typedef struct {
  const LaunchBuffer *buffer;
  uint8_t *memory;
  uint64_t first, end;
  pthread_t thread;
  bool in_thread;
} Slice;

static void *fill_slice(void *argument) {
  const Slice *slice = argument;
  uint8_t *out = slice->memory + slice->first * launch_type_bytes(slice->buffer->type);
  launch_fill(slice->buffer, slice->first, slice->end - slice->first, out);
  return NULL;
}

void upload_initial(const LaunchBuffer *buffer, const DevicePointer *addresses, DevicePointer to) {
  uint8_t *memory = staging(buffer->bytes);
  int cores = min_int(MAX_THREADS, (int)sysconf(_SC_NPROCESSORS_ONLN));
  int count = max_int(1, min_int(cores, (int)(buffer->count / LEAST_PER_THREAD)));
  Slice slices[MAX_THREADS];
  for (int i = 0; i < count; i++) {
    Slice *slice = &slices[i];
    *slice = (Slice){.buffer = buffer,
                     .memory = memory,
                     .first = buffer->count * i / count,
                     .end = buffer->count * (i + 1) / count};
    slice->in_thread = i < count - 1 && pthread_create(&slice->thread, NULL, fill_slice, slice) == 0;
    if (!slice->in_thread) fill_slice(slice);
  }
  for (int i = 0; i < count; i++)
    if (slices[i].in_thread) pthread_join(slices[i].thread, NULL);
  launch_patch(&buffer->fields, addresses, memory);
  CUDA(cuMemcpyHtoD, to, memory, buffer->bytes);
}

void upload_file(const char *path, DevicePointer to, uint64_t bytes) {
  uint8_t *memory = staging(bytes + 1);
  FILE *file = fopen(path, "rb");
  if (!file) worker_fail("cannot read %s: %s", path, strerror(errno));
  size_t found = fread(memory, 1, bytes + 1, file);
  fclose(file);
  if (found != bytes) worker_fail("%s must have %llu bytes", path, (unsigned long long)bytes);
  CUDA(cuMemcpyHtoD, to, memory, bytes);
}

void download_file(const char *path, DevicePointer from, uint64_t bytes) {
  uint8_t *memory = staging(bytes);
  CUDA(cuMemcpyDtoH, memory, from, bytes);
  FILE *file = fopen(path, "wb");
  if (!file || fwrite(memory, 1, bytes, file) != bytes || fclose(file) != 0)
    worker_fail("cannot write %s: %s", path, strerror(errno));
}
