// The checks that need no CUDA toolkit: the plugin, clang, llc and Enzyme.
#include "command/doctor/doctor.h"

#include "driver/code_generator.h"
#include "driver/pipeline.h"
#include "ir/versions.h"

#include <dirent.h>
#include <fnmatch.h>
#include <libgen.h>
#include <llvm-c/BitWriter.h>
#include <llvm/Config/llvm-config.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char sum_source[] = "__attribute__((global)) void sum(float *total, const float *x) {\n"
                                 "  __nvvm_atom_add_gen_f(total, x[__nvvm_read_ptx_sreg_tid_x()]);\n"
                                 "}\n";

static const char gradient_source[] =
    "__attribute__((device)) void __enzyme_autodiff(void *, float *, float *, float *, float *);\n"
    "__attribute__((device)) static void scale(float *w, float *y) { y[__nvvm_read_ptx_sreg_tid_x()] *= *w; "
    "}\n"
    "__attribute__((global)) void gradient(float *w, float *d_w, float *y, float *d_y) {\n"
    "  __enzyme_autodiff((void *)scale, w, d_w, y, d_y);\n"
    "}\n";

void check_plugin(Doctor *doctor) {
  Installation installation;
  const char *problem = locate_installation(&doctor->arena, &installation);
  doctor->plugin = problem ? NULL : installation.plugin;
  if (!problem) {
    diagnose(doctor, FINE, "plugin", "%s", doctor->plugin);
    return;
  }
  diagnose(doctor, PROBLEM, "plugin", "%s", problem);
  prescribe(doctor, "cmake --install, or a package, has the plugin; this command alone works only on IR");
}

// The clang that a build gets when it names none.
static void check_default_clang(Doctor *doctor) {
  Trial trial = TRY(doctor, "clang++", "-dumpversion");
  long major = strtol(trial.output, NULL, 10);
  if (!trial.succeeded || is_this_llvm(major)) return;
  diagnose(doctor, WARNING, "clang", "the clang++ in $PATH is version %ld, which cannot load the plugin",
           major);
  prescribe(doctor, "name %s in your build", doctor->clang);
}

void check_clang(Doctor *doctor) {
  const char *clang = NULL, *problem = locate_clang(&doctor->arena, &clang);
  if (problem) {
    diagnose(doctor, PROBLEM, "clang", "%s", problem);
    prescribe(doctor, "use clang %d (Debian: clang-%d), or build ShadowOpt with the LLVM_DIR of your clang",
              LLVM_VERSION_MAJOR, LLVM_VERSION_MAJOR);
    return;
  }
  doctor->clang = clang;
  diagnose(doctor, FINE, "clang", "%s, version %s", clang, TRY(doctor, clang, "-dumpversion").gist);
  check_default_clang(doctor);
}

// Leaves the IR in kernel.ll. `other` is a further flag, or NULL.
static Trial compile_bare(Doctor *doctor, const char *source, const char *other) {
  Arena *arena = &doctor->arena;
  return TRY(doctor, doctor->clang, "-O2", "--cuda-device-only", "-nocudainc", "-nocudalib",
             "-Wno-unknown-cuda-version", arena_format(arena, "--offload-arch=%s", doctor->arch), other,
             arena_format(arena, "-fpass-plugin=%s", doctor->plugin), "-S", "-emit-llvm",
             write_trial_file(doctor, "kernel.cu", source), "-o", trial_path(doctor, "kernel.ll"));
}

static bool was_rewritten(Doctor *doctor) {
  return strstr(read_trial_file(doctor, "kernel.ll"), ALREADY_DONE);
}

static void prescribe_for_pass(Doctor *doctor, Trial trial) {
  const char *options = getenv("SHADOWOPT_OPTIONS");
  if (strstr(trial.output, "gpu architecture"))
    prescribe(doctor,
              "clang %d does not know %s; use a newer one, or compile for an older GPU and keep the PTX",
              LLVM_VERSION_MAJOR, doctor->arch);
  else if (options && *options && (trial.succeeded || strstr(trial.output, "option")))
    prescribe(doctor, "look at $SHADOWOPT_OPTIONS, which is '%s'", options);
  else
    prescribe(doctor, "build ShadowOpt with the LLVM_DIR of this very clang");
}

void check_pass(Doctor *doctor) {
  if (!doctor->clang || !doctor->plugin) return;
  Trial trial = compile_bare(doctor, sum_source, NULL);
  doctor->pass_works = trial.succeeded && was_rewritten(doctor);
  if (doctor->pass_works) {
    diagnose(doctor, FINE, "pass", "clang loads it, and it rewrites a small kernel for %s", doctor->arch);
    return;
  }
  if (trial.succeeded)
    diagnose(doctor, PROBLEM, "pass", "clang loads it, but it leaves a contended atomic as it was");
  else
    diagnose(doctor, PROBLEM, "pass", "clang fails on a small kernel: %s", trial.gist);
  prescribe_for_pass(doctor, trial);
}

void check_code_generator(Doctor *doctor) {
  Compilation job = {.bitcode = trial_path(doctor, "empty.bc"),
                     .ptx = trial_path(doctor, "empty.ptx"),
                     .log = trial_path(doctor, "log"),
                     .arch = "sm_80",
                     .ptx_version = 70};
  LLVMContextRef context = LLVMContextCreate();
  LLVMModuleRef module = LLVMModuleCreateWithNameInContext("empty", context);
  LLVMSetTarget(module, "nvptx64-nvidia-cuda");
  bool works = !LLVMWriteBitcodeToFile(module, job.bitcode) && run_code_generator(&doctor->arena, &job);
  LLVMDisposeModule(module);
  LLVMContextDispose(context);
  if (works) {
    diagnose(doctor, FINE, "llc", "the pass can make PTX, to count a kernel's registers");
    return;
  }
  diagnose(doctor, WARNING, "llc", "the pass cannot make PTX, so it only estimates a kernel's registers");
  prescribe(doctor, "install the programs of the LLVM that ShadowOpt was built with (Debian: llvm-%d)",
            LLVM_VERSION_MAJOR);
}

// The version in a name such as ClangEnzyme-19.so, or 0.
static long enzyme_version(const char *path) {
  const char *dash = strrchr(path, '-');
  return dash && !strchr(dash, '/') ? strtol(dash + 1, NULL, 10) : 0;
}

// One for this LLVM, or else one for another, or NULL. Enzyme has no usual place, so these are the loader's.
static const char *find_enzyme(Doctor *doctor) {
  Arena *arena = &doctor->arena;
  const char *paths = getenv("LD_LIBRARY_PATH"), *home = getenv("HOME"), *conda = getenv("CONDA_PREFIX"),
             *other = NULL;
  char *folders =
      arena_format(arena, "%s:%s/lib:%s/.local/lib:%s/../lib:/usr/local/lib:/usr/lib", paths ? paths : "",
                   conda ? conda : "", home ? home : "", dirname(arena_format(arena, "%s", doctor->clang)));
  for (const char *folder; (folder = strsep(&folders, ":"));) {
    DIR *listing = opendir(folder);
    for (const struct dirent *entry; listing && (entry = readdir(listing));)
      if (fnmatch("ClangEnzyme-*.so", entry->d_name, 0) == 0 &&
          (!other || !is_this_llvm(enzyme_version(other))))
        other = arena_format(arena, "%s/%s", folder, entry->d_name);
    if (listing) closedir(listing);
  }
  return other;
}

// NULL if it works.
static const char *try_enzyme(Doctor *doctor, const char *enzyme) {
  Arena *arena = &doctor->arena;
  long version = enzyme_version(enzyme);
  if (version && !is_this_llvm(version)) return arena_format(arena, "it is for LLVM %ld", version);
  Trial trial = compile_bare(doctor, gradient_source, arena_format(arena, "-fplugin=%s", enzyme));
  if (!trial.succeeded) return trial.gist;
  return was_rewritten(doctor) ? NULL : "clang loads it, but gets no gradient for the pass to rewrite";
}

void check_enzyme(Doctor *doctor) {
  if (!doctor->pass_works) return;
  const char *enzyme = doctor->named_enzyme ? doctor->named_enzyme : find_enzyme(doctor);
  // A name with no slash would be looked for as a library.
  if (enzyme && !strchr(enzyme, '/') && access(enzyme, F_OK) == 0)
    enzyme = arena_format(&doctor->arena, "./%s", enzyme);
  const char *problem = enzyme ? try_enzyme(doctor, enzyme) : NULL;
  if (enzyme && !problem) {
    diagnose(doctor, FINE, "Enzyme", "%s makes a gradient, which the pass rewrites", enzyme);
    return;
  }
  if (enzyme)
    diagnose(doctor, doctor->named_enzyme ? PROBLEM : WARNING, "Enzyme", "%s: %s", enzyme, problem);
  else
    diagnose(doctor, ABSENT, "Enzyme",
             "no ClangEnzyme-%d.so was found; gradients that you write yourself need none",
             LLVM_VERSION_MAJOR);
  prescribe(doctor, "build it for LLVM %d (https://enzyme.mit.edu), and name ClangEnzyme-%d.so with --enzyme",
            LLVM_VERSION_MAJOR, LLVM_VERSION_MAJOR);
}
