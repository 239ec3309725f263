// Moves buffers between the GPU and their fills or files. Each function ends the worker on failure.
#ifndef SHADOWOPT_GPU_TRANSFER_H
#define SHADOWOPT_GPU_TRANSFER_H

#include "gpu/driver.h"
#include "launch/launch.h"

// Pointers in the buffer get their values from `addresses`.
void upload_initial(const LaunchBuffer *buffer, const DevicePointer *addresses, DevicePointer to);
// The file must have exactly `bytes`.
void upload_file(const char *path, DevicePointer to, uint64_t bytes);
void download_file(const char *path, DevicePointer from, uint64_t bytes);

#endif
