// The checks of the CUDA toolkit, the driver and the GPU, which end in building and running a program.
#include "command/doctor/doctor.h"

#include "target/toolkit.h"

#include <libgen.h>
#include <limits.h>
#include <llvm/Config/llvm-config.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define GET_TOOLKIT "install the CUDA toolkit, or name its folder in $CUDA_HOME"

// Sums across a warp need sm_70.
enum { LEAST_GOOD_SM = 70 };

// Every order of the sum gives the same, as cos 0 is 1.
static const char program_source[] =
    "#include <stdio.h>\n"
    "__device__ float total;\n"
    "__global__ void sum(float angle) { atomicAdd(&total, threadIdx.x * cosf(angle)); }\n"
    "int main() {\n"
    "  float found = 0;\n"
    "  sum<<<2, 64>>>(0);\n"
    "  cudaError_t status = cudaGetLastError();\n"
    "  if (!status) status = cudaMemcpyFromSymbol(&found, total, sizeof found);\n"
    "  if (status) printf(\"%s\\n\", cudaGetErrorString(status));\n"
    "  else if (found != 4032) printf(\"the sum is %g, not 4032\\n\", found);\n"
    "  return status || found != 4032;\n"
    "}\n";

void check_toolkit(Doctor *doctor) {
  const Toolkit *toolkit = &doctor->toolkit;
  const char *problem = locate_toolkit(&doctor->arena, &doctor->toolkit);
  doctor->has_toolkit = !problem;
  if (!problem) {
    diagnose(doctor, FINE, "toolkit", "CUDA %d.%d in %s", toolkit->major, toolkit->minor, toolkit->root);
    return;
  }
  diagnose(doctor, PROBLEM, "toolkit", "%s", problem);
  prescribe(doctor, GET_TOOLKIT "; the driver, or PyTorch's libraries, are not enough");
}

// Such as "13.0", from "release 13.0, V13.0.88".
static const char *release_of(Doctor *doctor, const char *ptxas) {
  static const char mark[] = "release ";
  const char *at = strstr(TRY(doctor, ptxas, "--version").output, mark);
  if (!at) return "unknown";
  at += strlen(mark);
  return arena_format(&doctor->arena, "%.*s", (int)strspn(at, "0123456789."), at);
}

void check_ptxas(Doctor *doctor) {
  Arena *arena = &doctor->arena;
  const char *ptxas = find_ptxas(arena), *named = getenv("SHADOWOPT_PTXAS");
  if (!ptxas) {
    diagnose(doctor, WARNING, "ptxas", "%s, so the pass only estimates a kernel's registers",
             named ? arena_format(arena, "$SHADOWOPT_PTXAS is '%s', which is no program", named)
                   : "none was found");
    prescribe(doctor, "%s", named ? "unset that, or name ptxas in it" : GET_TOOLKIT);
    return;
  }
  const char *source = write_trial_file(
      doctor, "empty.ptx", ".version 6.0\n.target sm_70\n.address_size 64\n.entry k() { ret; }\n");
  Trial trial = TRY(doctor, ptxas, arena_format(arena, "-arch=%s", doctor->arch), source, "-o",
                    trial_path(doctor, "empty.cubin"));
  const char *release = release_of(doctor, ptxas);
  const char *wanted = arena_format(arena, "%d.%d", doctor->toolkit.major, doctor->toolkit.minor);
  if (!trial.succeeded) {
    diagnose(doctor, PROBLEM, "ptxas", "%s, of release %s, fails for %s: %s", ptxas, release, doctor->arch,
             trial.gist);
    prescribe(doctor, "use a CUDA toolkit that supports %s", doctor->arch);
  } else if (doctor->has_toolkit && strcmp(release, wanted) != 0) {
    diagnose(doctor, WARNING, "ptxas",
             "the pass counts registers with %s, of release %s, and the toolkit is %s", ptxas, release,
             wanted);
    prescribe(doctor, "put %s first in $PATH, or name its ptxas in $SHADOWOPT_PTXAS", doctor->toolkit.bin);
  } else {
    diagnose(doctor, FINE, "ptxas", "%s, release %s", ptxas, release);
  }
}

// Clang takes the toolkit's. The pass and the command look for one of their own.
void check_libdevice(Doctor *doctor) {
  const char *libdevice = find_libdevice(&doctor->arena);
  if (libdevice) {
    diagnose(doctor, FINE, "libdevice", "%s", libdevice);
    return;
  }
  diagnose(doctor, WARNING, "libdevice",
           "ShadowOpt finds none, which it needs for the PTX of kernels that call CUDA's mathematics");
  if (doctor->has_toolkit)
    prescribe(doctor, "set $CUDA_HOME to %s", doctor->toolkit.root);
  else
    prescribe(doctor, GET_TOOLKIT);
}

static const char *toolkit_flag(Doctor *doctor) {
  return arena_format(&doctor->arena, "--cuda-path=%s", doctor->toolkit.root);
}

static const char *arch_flag(Doctor *doctor) {
  return arena_format(&doctor->arena, "--offload-arch=%s", doctor->arch);
}

static void prescribe_for_headers(Doctor *doctor, Trial trial) {
  if (strstr(trial.output, "texture_fetch_functions.h"))
    prescribe(doctor,
              "compile through shadowopt-nvcc, build ShadowOpt for LLVM 22, or name a CUDA 12 in $CUDA_HOME");
  else if (strstr(trial.output, "curand_mtgp32_kernel.h"))
    prescribe(doctor,
              "clang includes a header of cuRAND; install that part of the toolkit (conda: libcurand-dev)");
  else if (strstr(trial.output, "'cmath' file not found") ||
           strstr(trial.output, "Could not find standard C++ header"))
    prescribe(doctor, "install the C++ library of the newest GCC that is here (Debian: libstdc++-N-dev)");
  else if (strstr(trial.output, "ptxas"))
    prescribe(doctor, "use a CUDA toolkit that supports %s", doctor->arch);
  else
    prescribe(doctor, "use a toolkit that is no newer than clang %d, or build ShadowOpt for a newer LLVM",
              LLVM_VERSION_MAJOR);
}

static Trial compile_program(Doctor *doctor, const char *include, const char *feature) {
  return TRY(doctor, doctor->clang, "-O2", "-Wno-unknown-cuda-version", toolkit_flag(doctor),
             arch_flag(doctor), include, feature,
             arena_format(&doctor->arena, "-fpass-plugin=%s", doctor->plugin), "-c",
             write_trial_file(doctor, "program.cu", program_source), "-o", trial_path(doctor, "program.o"));
}

// The flag for the PTX version that ptxas asks for, or NULL.
static const char *feature_wanted(Doctor *doctor, Trial trial) {
  static const char mark[] = "current version is '";
  const char *at = strstr(trial.output, mark);
  char major, minor;
  if (!at || sscanf(at + strlen(mark), "%c.%c", &major, &minor) != 2) return NULL;
  return arena_format(&doctor->arena, "--cuda-feature=+ptx%c%c", major, minor);
}

// Clang looks for the headers, and the version in them, only in the toolkit's include. Conda has none there.
void check_headers(Doctor *doctor) {
  if (!doctor->pass_works || !doctor->has_toolkit) return;
  Arena *arena = &doctor->arena;
  const Toolkit *toolkit = &doctor->toolkit;
  bool is_usual = access(arena_format(arena, "%s/include/cuda_runtime.h", toolkit->root), F_OK) == 0 ||
                  strcmp(toolkit->include, "/usr/include") == 0;
  const char *include = is_usual ? NULL : arena_format(arena, "-I%s", toolkit->include);
  Trial trial = compile_program(doctor, include, NULL);
  const char *feature = trial.succeeded ? NULL : feature_wanted(doctor, trial);
  if (feature) trial = compile_program(doctor, include, feature);
  doctor->reads_headers = trial.succeeded;
  if (!trial.succeeded) {
    diagnose(doctor, PROBLEM, "headers", "clang %d cannot compile a file for CUDA %d.%d: %s",
             LLVM_VERSION_MAJOR, toolkit->major, toolkit->minor, trial.gist);
    prescribe_for_headers(doctor, trial);
  } else if (include || feature) {
    diagnose(doctor, WARNING, "headers", "clang compiles a CUDA file only with further flags");
    prescribe(doctor, "give it %s %s, or compile through shadowopt-nvcc", toolkit_flag(doctor),
              feature ? arena_join(arena, include, " ", feature) : include);
  } else {
    diagnose(doctor, FINE, "headers", "clang compiles a CUDA file with %s", toolkit_flag(doctor));
  }
}

// A newer clang packs and links device code with programs that distributions keep in another package.
static const char *find_missing_tool(Doctor *doctor) {
  static const char *const tools[] = {"clang-linker-wrapper", "llvm-offload-binary",
                                      "clang-offload-packager"};
  const char *plan = TRY(doctor, doctor->clang, "-###", "-nocudainc", "-nocudalib", arch_flag(doctor),
                         write_trial_file(doctor, "program.cu", program_source))
                         .output;
  // A program that clang does not find keeps its bare name.
  for (int i = 0; i < COUNT_OF(tools); i++)
    if (strstr(plan, arena_format(&doctor->arena, " \"%s\"", tools[i]))) return tools[i];
  return NULL;
}

void check_linker(Doctor *doctor) {
  if (!doctor->pass_works) return;
  Arena *arena = &doctor->arena;
  const char *tool = find_missing_tool(doctor), *root = doctor->toolkit.root,
             *program = trial_path(doctor, "program");
  if (tool) {
    diagnose(doctor, PROBLEM, "linker", "clang %d links CUDA programs with %s, and does not find it",
             LLVM_VERSION_MAJOR, tool);
    prescribe(doctor, "install clang's tools (Debian: clang-tools-%d)", LLVM_VERSION_MAJOR);
    return;
  }
  if (!doctor->reads_headers) return;
  Trial trial =
      TRY(doctor, doctor->clang, "-Wno-unknown-cuda-version", toolkit_flag(doctor), arch_flag(doctor),
          trial_path(doctor, "program.o"), arena_format(arena, "-L%s/lib64", root),
          arena_format(arena, "-L%s/lib", root), arena_format(arena, "-L%s/../lib", doctor->toolkit.include),
          "-lcudart_static", "-ldl", "-lrt", "-pthread", "-o", program);
  if (trial.succeeded) {
    doctor->program = program;
    diagnose(doctor, FINE, "linker", "clang links a CUDA program");
    return;
  }
  diagnose(doctor, PROBLEM, "linker", "clang cannot link a CUDA program: %s", trial.gist);
  prescribe(doctor, strstr(trial.output, "cudart_static")
                        ? "install the toolkit's libcudart_static.a (conda: cuda-cudart-static)"
                        : "install a linker and the C++ library (Debian: g++)");
}

void check_stand_in(Doctor *doctor) {
  char own[PATH_MAX];
  if (!doctor->pass_works || !doctor->has_toolkit || !realpath("/proc/self/exe", own)) return;
  Arena *arena = &doctor->arena;
  const char *program = trial_path(doctor, "nvcc-program");
  Trial trial = TRY(doctor, arena_format(arena, "%s/shadowopt-nvcc", dirname(own)),
                    arena_format(arena, "-arch=%s", doctor->arch),
                    write_trial_file(doctor, "program.cu", program_source), "-o", program);
  if (trial.succeeded) {
    if (!doctor->program) doctor->program = program;
    diagnose(doctor, FINE, "nvcc", "shadowopt-nvcc builds a CUDA program");
    return;
  }
  diagnose(doctor, PROBLEM, "nvcc", "shadowopt-nvcc cannot build a CUDA program: %s", trial.gist);
  prescribe(doctor, doctor->problems > 1 ? "mend the problems above first"
                                         : "check that nvcc itself builds one; it needs g++");
}

void check_gpu(Doctor *doctor, const char *absence) {
  const Device *device = &doctor->device;
  int major = device->driver_version / 1000, minor = device->driver_version % 1000 / 10;
  if (absence) {
    diagnose(doctor, ABSENT, "GPU", "%s", absence);
    prescribe(
        doctor,
        "install the driver, or look at $CUDA_VISIBLE_DEVICES; compiling and shadowopt check need no GPU");
    return;
  }
  diagnose(doctor, device->sm < LEAST_GOOD_SM ? WARNING : FINE, "GPU", "%s, sm_%d", device->name, device->sm);
  if (device->sm < LEAST_GOOD_SM)
    prescribe(doctor, "sums across a warp, which give most of the speed, need sm_70 or later");
  doctor->has_gpu = !doctor->has_toolkit || major >= doctor->toolkit.major;
  if (doctor->has_gpu) {
    diagnose(doctor, FINE, "driver", "it serves CUDA %d.%d", major, minor);
    return;
  }
  diagnose(doctor, PROBLEM, "driver", "it serves CUDA %d.%d, and cannot run what CUDA %d builds", major,
           minor, doctor->toolkit.major);
  prescribe(doctor, "update the driver, or name a CUDA %d in $CUDA_HOME", major);
}

void check_launch(Doctor *doctor) {
  if (!doctor->has_gpu || !doctor->program) return;
  Trial trial = TRY(doctor, doctor->program);
  if (trial.succeeded) {
    diagnose(doctor, FINE, "launch", "that program runs, and its sum is right");
    return;
  }
  diagnose(doctor, PROBLEM, "launch", "that program fails: %s", trial.gist);
  if (strstr(trial.output, "the sum is"))
    prescribe(doctor, "this is a bug in ShadowOpt; please report it with this output");
  else
    prescribe(doctor,
              "compile for the GPU's own sm_%d, and see whether nvidia-smi finds the GPU free and well",
              doctor->device.sm);
}
