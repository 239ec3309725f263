#include "clang.h"

#include "device_flags.h"
#include "host_flags.h"
#include "messages.h"
#include "unit_id.h"

#include <llvm/Config/llvm-config.h>
#include <stdlib.h>
#include <string.h>

// What nvcc takes with at most a warning, and warnings that are about clang rather than the source.
static const char *const leniency[] = {
    "-Wno-c++11-narrowing",
    "-Wno-register",
    "-Wno-reserved-user-defined-literal",
    "-Wno-missing-template-arg-list-after-template-kw",
    "-Wno-invalid-specialization",
    "-Wno-error=non-pod-varargs",
    "-Wno-error=invalid-constexpr",
    "-Wno-vla-cxx-extension",
    "-Wno-pass-failed",
    "-Wno-unknown-pragmas",
    "-Wno-unknown-cuda-version",
    "-Wno-unknown-warning-option",
    "-Wno-ignored-optimization-argument",
    "-Wno-unused-command-line-argument",
};

Compiler find_compiler(const Request *request, const Toolkit *toolkit, Targets targets) {
  Compiler compiler = {request, toolkit, targets};
  const char *problem = locate_installation(request->arena, &compiler.installation);
  if (!problem) problem = locate_clang(request->arena, &compiler.clang);
  if (problem) fail("%s", problem);
  compiler.system_flags = system_flags(request);
  // The pass must count registers with the ptxas that assembles its output.
  setenv("SHADOWOPT_PTXAS", arena_format(request->arena, "%s/ptxas", toolkit->bin), false);
  return compiler;
}

// The newest PTX, times ten, that both the toolkit and clang know. Clang's own choice is right only for a
// toolkit that it knows, and whose cuda.h is in the usual place.
static int ptx_version(const Toolkit *toolkit) {
  const int clang_from_18[] = {83, 85, 87, 87, 90};
  int skipped = toolkit->major == 12 && toolkit->minor >= 6;
  return min_int(10 * (toolkit->major - 4) + toolkit->minor - skipped,
                 clang_from_18[min_int(LLVM_VERSION_MAJOR - 18, COUNT_OF(clang_from_18) - 1)]);
}

static void add_macros(const Compiler *compiler, Words *command) {
  const Request *request = compiler->request;
  Arena *arena = request->arena;
  const char *list = NULL;
  int previous = 0;
  EACH (target, compiler->targets.list) {
    int number = gpu_number(target->arch);
    if (number != previous) list = arena_join(arena, list, ",", arena_format(arena, "%d0", number));
    previous = number;
  }
  const Toolkit *toolkit = compiler->toolkit;
  ADD(arena, command, "-D__NVCC__", arena_format(arena, "-D__CUDACC_VER_MAJOR__=%d", toolkit->major),
      arena_format(arena, "-D__CUDACC_VER_MINOR__=%d", toolkit->minor),
      arena_format(arena, "-D__CUDACC_VER_BUILD__=%d", toolkit->build),
      arena_format(arena, "-D__CUDA_API_VER_MAJOR__=%d", toolkit->major),
      arena_format(arena, "-D__CUDA_API_VER_MINOR__=%d", toolkit->minor));
  ADD(arena, command, "-U__CUDA_ARCH_LIST__", arena_format(arena, "-D__CUDA_ARCH_LIST__=%s", list));
  if (is_relocatable(request)) ADD(arena, command, "-D__CUDACC_RDC__");
  if (is_set(request, DEVICE_DEBUG)) ADD(arena, command, "-D__CUDACC_DEBUG__");
}

// With nvcc, the macro alone also selects it.
static bool has_stream_per_thread(const Request *request) {
  const char *stream = value_of(request, DEFAULT_STREAM);
  EACH (flag, request->settings[TO_CLANG])
    if (after_prefix(*flag, "-DCUDA_API_PER_THREAD_DEFAULT_STREAM")) return true;
  return stream && strcmp(stream, "per-thread") == 0;
}

static Words common_command(const Compiler *compiler, const char *source, const char *side,
                            const char *arch) {
  const Request *request = compiler->request;
  const Toolkit *toolkit = compiler->toolkit;
  Arena *arena = request->arena;
  Words command = {0};
  ADD(arena, &command, compiler->clang, side, arena_format(arena, "--offload-arch=sm_%s", arch),
      arena_format(arena, "--cuda-path=%s", toolkit->root),
      arena_format(arena, "--cuda-feature=+ptx%d", ptx_version(toolkit)));
  // Clang ends the names of static kernels and variables with this, so the host's and the device's must
  // agree.
  ADD(arena, &command, "-fuse-cuid=none", "-Xclang",
      arena_format(arena, "-cuid=%s", unit_id(request, source)));
  // Only the old driver's objects are those that nvlink reads.
  ADD(arena, &command, "--no-offload-new-driver", is_relocatable(request) ? "-fgpu-rdc" : NULL);
  add_all(arena, &command, compiler->system_flags);
  // Since clang 18, some templates' names differ from those that GCC gave them in libraries such as
  // PyTorch's.
  ADD(arena, &command, "-fclang-abi-compat=17");
  add_words(arena, &command, leniency, COUNT_OF(leniency));
  add_macros(compiler, &command);
  if (has_stream_per_thread(request))
    ADD(arena, &command, "-Xclang", "-fgpu-default-stream=per-thread",
        "-DCUDA_API_PER_THREAD_DEFAULT_STREAM");
  EACH (kind, request->settings[WARNINGS_AS_ERRORS])
    if (strcmp(*kind, "reorder") == 0 || strcmp(*kind, "deprecated-declarations") == 0)
      ADD(arena, &command, arena_format(arena, "-Werror=%s", *kind));

  const char *headers = compiler->installation.headers;
  ADD(arena, &command, "-isystem", headers, arena_format(arena, "--include=%s/__shadowopt_nvcc.h", headers));
  add_all(arena, &command, request->settings[TO_CLANG]);
  return command;
}

// The toolkit's folders come after the user's, who may bring a CUB or Thrust of their own.
static Words finished(const Compiler *compiler, Words command, const char *source) {
  Arena *arena = compiler->request->arena;
  const char *include = compiler->toolkit->include;
  // As a system folder of ours, /usr/include would come before the C++ library's.
  if (strcmp(include, "/usr/include") != 0) ADD(arena, &command, "-isystem", include);
  if (compiler->toolkit->major >= 13)
    ADD(arena, &command, "-isystem", arena_format(arena, "%s/cccl", include));
  add_all(arena, &command, compiler->request->settings[CLANG_FLAGS]);
  // To clang, @NAME is a file of flags.
  ADD(arena, &command, "-x", "cuda", *source == '@' ? arena_format(arena, "./%s", source) : source);
  return command;
}

Words device_command(const Compiler *compiler, const char *source, const char *arch) {
  const Request *request = compiler->request;
  Words command = common_command(compiler, source, "--cuda-device-only", arch);
  add_all(request->arena, &command, host_flags_for_device(request));
  add_all(request->arena, &command, device_flags(request, &compiler->installation));
  return finished(compiler, command, source);
}

Words host_command(const Compiler *compiler, const char *source) {
  const Target *newest = &compiler->targets.list.at[compiler->targets.list.count - 1];
  Words command = common_command(compiler, source, "--cuda-host-only", newest->arch);
  add_all(compiler->request->arena, &command, host_flags(compiler->request));
  return finished(compiler, command, source);
}
