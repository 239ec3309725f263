// Finds what compiling CUDA with the pass takes. Each function returns NULL, or a sentence on what is
// missing.
#ifndef SHADOWOPT_NVCC_LOCATE_H
#define SHADOWOPT_NVCC_LOCATE_H

#include "support/arena.h"

// ShadowOpt's own files.
typedef struct {
  const char *plugin;
  const char *unroll_plugin; // passes/Unrolling.cpp
  const char *headers;       // the folder of what shadowopt-nvcc adds to clang's CUDA headers
} Installation;

typedef struct {
  const char *bin;     // holds nvcc, ptxas and fatbinary
  const char *nvcc;    // never a stand-in
  const char *root;    // for clang's --cuda-path
  const char *include; // holds cuda_runtime.h
  int major, minor, build;
} Toolkit;

// Looks from the running program's folder, which may be that of an installation or of a build.
const char *locate_installation(Arena *arena, Installation *installation);
// The clang++ of the LLVM that the plugin was built for: $SHADOWOPT_CLANG, that of the build, or one in
// $PATH.
const char *locate_clang(Arena *arena, const char **clang);
// $CUDA_HOME, $CUDA_PATH, the toolkit of an nvcc in $PATH, or /usr/local/cuda.
const char *locate_toolkit(Arena *arena, Toolkit *toolkit);

#endif
