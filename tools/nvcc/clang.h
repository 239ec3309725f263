// The clang commands that compile a CUDA source as nvcc would. The caller adds the action and the output.
#ifndef SHADOWOPT_NVCC_CLANG_H
#define SHADOWOPT_NVCC_CLANG_H

#include "gpus.h"

typedef struct {
  const Request *request;
  const Toolkit *toolkit;
  Targets targets;
  Installation installation;
  const char *clang;
  Words system_flags; // that select the host compiler's C++ library
} Compiler;

// Fails if clang, the plugin or the host compiler is missing.
Compiler find_compiler(const Request *request, const Toolkit *toolkit, Targets targets);
Words device_command(const Compiler *compiler, const char *source, const char *arch);
Words host_command(const Compiler *compiler, const char *source);

#endif
