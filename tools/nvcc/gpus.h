// What -arch, -code and -gencode ask for. A GPU is named without sm_ or compute_: "90", "90a".
#ifndef SHADOWOPT_NVCC_GPUS_H
#define SHADOWOPT_NVCC_GPUS_H

#include "locate.h"
#include "request.h"

// One compilation to PTX, and what becomes of it.
typedef struct {
  const char *arch;
  Words cubins; // the GPUs that it is assembled for
  bool embeds_ptx;
} Target;

typedef struct {
  LIST(Target) list; // oldest first; never empty
  bool wants_lto;
} Targets;

// Fails where nvcc would.
Targets read_targets(const Request *request, const Toolkit *toolkit);
// 90 for "90a".
int gpu_number(const char *gpu);

#endif
