// One case's buffers and kernels on the GPU.
#ifndef SHADOWOPT_GPU_WORKSPACE_H
#define SHADOWOPT_GPU_WORKSPACE_H

#include "gpu/case.h"
#include "gpu/gpu.h"

typedef struct {
  const Gpu *gpu;
  const Case *c;
  // One entry for each buffer. Kernels run on `working`, which is restored from `initial` before each run.
  DevicePointer *initial, *working, *expected;
  CudaModule *modules; // one for each variant, NULL until its first use
  Arena arena;
} Workspace;

Workspace workspace_open(const Gpu *gpu, const Case *c);
void workspace_close(Workspace *space);

// Whether the variant's registers and launch bounds allow the case's blocks.
bool workspace_can_start(Workspace *space, const Variant *variant);
// Fills in what the variant's kernels take, and ends the worker if that is too much for the case's blocks.
void workspace_read_resources(Workspace *space, Variant *variant);
// Runs the case's launches from their initial data, and returns microseconds.
double workspace_run(Workspace *space, const Variant *variant);
// Compares the last run, which was of `variant`, with `expected`.
Outcome workspace_check(const Workspace *space, const Variant *variant);

// Three ways to set `expected`: from the last run, from another context, and from FOLDER/BUFFER.bin.
void workspace_expect_last_run(Workspace *space);
void workspace_expect_as(Workspace *space, const Workspace *other);
void workspace_expect_files(Workspace *space, const char *folder);
// Writes `buffers` to FOLDER/BUFFER.bin.
void workspace_dump(Workspace *space, const DevicePointer *buffers, const char *folder);

#endif
