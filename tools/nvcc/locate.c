#include "locate.h"

#include "ir/versions.h"
#include "process.h"

#include <limits.h>
#include <llvm/Config/llvm-config.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// NULL if there is no such file.
static const char *file_in(Arena *arena, const char *folder, const char *name) {
  const char *path = folder ? arena_format(arena, "%s/%s", folder, name) : NULL;
  return path && access(path, F_OK) == 0 ? path : NULL;
}

static const char *resolved(Arena *arena, const char *path) {
  return path ? realpath(path, arena_alloc(arena, PATH_MAX)) : NULL;
}

// The folder that holds the file which `path` leads to.
static const char *real_folder(Arena *arena, const char *path) {
  const char *real = resolved(arena, path);
  return real ? arena_format(arena, "%.*s", (int)(file_name(real) - real - 1), real) : NULL;
}

static const char *variable(const char *name) {
  const char *value = getenv(name);
  return value && *value ? value : NULL;
}

static Words programs_named(Arena *arena, const char *name) {
  Words programs = {0};
  for (const char *rest = getenv("PATH"); rest && *(rest += strspn(rest, ":")); rest += strcspn(rest, ":"))
    ADD(arena, &programs, file_in(arena, arena_format(arena, "%.*s", (int)strcspn(rest, ":"), rest), name));
  return programs;
}

const char *locate_installation(Arena *arena, Installation *installation) {
  const char *bin = real_folder(arena, "/proc/self/exe");
  if (!bin) return "cannot read /proc/self/exe, to find the plugin from there";
  bool is_build = file_in(arena, bin, "nvcc-files");
  const char *lib = is_build ? bin : arena_format(arena, "%s/%s", bin, SHADOWOPT_BIN_TO_LIB);
  const char *files = is_build ? "nvcc-files" : "shadowopt/nvcc-files";
  const struct {
    const char **found, *name;
  } parts[] = {{&installation->plugin, "libShadowOpt.so"},
               {&installation->unroll_plugin, arena_format(arena, "%s/libUnrolling.so", files)},
               {&installation->headers, arena_format(arena, "%s/include", files)}};
  for (int i = 0; i < COUNT_OF(parts); i++)
    if (!(*parts[i].found = resolved(arena, file_in(arena, lib, parts[i].name))))
      return arena_format(
          arena, "there is no %s/%s; install all of ShadowOpt, and link to this program rather than copy it",
          lib, parts[i].name);
  return NULL;
}

static bool is_matching_clang(Arena *arena, const char *program) {
  const char *version = answer_of(arena, program, "-dumpversion");
  return version && is_this_llvm(strtol(version, NULL, 10));
}

const char *locate_clang(Arena *arena, const char **clang) {
  if ((*clang = variable("SHADOWOPT_CLANG")))
    return is_matching_clang(arena, *clang)
               ? NULL
               : arena_format(arena,
                              "$SHADOWOPT_CLANG names '%s', which is not clang %d, the only one that loads "
                              "this plugin",
                              *clang, LLVM_VERSION_MAJOR);
  if ((*clang = file_in(arena, SHADOWOPT_LLVM_TOOLS, "clang++"))) return NULL;
  Words candidates = programs_named(arena, arena_format(arena, "clang++-%d", LLVM_VERSION_MAJOR));
  add_all(arena, &candidates, programs_named(arena, "clang++"));
  EACH (candidate, candidates)
    if (is_matching_clang(arena, *clang = *candidate)) return NULL;
  *clang = NULL;
  return arena_format(arena,
                      "there is no clang %d; install it (Debian: clang-%d), or name it in $SHADOWOPT_CLANG",
                      LLVM_VERSION_MAJOR, LLVM_VERSION_MAJOR);
}

// Only the real nvcc has the assembler beside it. That rules out ccache, and links or scripts that lead here.
static const char *toolkit_bin(Arena *arena, const char *nvcc) {
  const char *bin = real_folder(arena, nvcc);
  return file_in(arena, bin, "nvcc") && file_in(arena, bin, "ptxas") && file_in(arena, bin, "fatbinary")
             ? bin
             : NULL;
}

static const char *locate_bin(Arena *arena, const char **bin) {
  const char *const names[] = {"CUDA_HOME", "CUDA_PATH"};
  for (int i = 0; i < COUNT_OF(names); i++) {
    const char *folder = variable(names[i]);
    if (!folder) continue;
    if ((*bin = toolkit_bin(arena, file_in(arena, folder, "bin/nvcc")))) return NULL;
    return arena_format(arena, "$%s is '%s', which lacks bin/nvcc, bin/ptxas or bin/fatbinary", names[i],
                        folder);
  }
  Words candidates = programs_named(arena, "nvcc");
  ADD(arena, &candidates, "/usr/local/cuda/bin/nvcc");
  EACH (candidate, candidates)
    if ((*bin = toolkit_bin(arena, *candidate))) return NULL;
  return "there is no CUDA toolkit; put its nvcc in $PATH, or name its folder in $CUDA_HOME";
}

static bool read_version(const char *text, Toolkit *toolkit) {
  const char *mark = text ? strstr(text, ", V") : NULL;
  if (!mark) return false;
  char *end = NULL;
  toolkit->major = (int)strtol(mark + strlen(", V"), &end, 10);
  if (*end == '.') toolkit->minor = (int)strtol(end + 1, &end, 10);
  if (*end == '.') toolkit->build = (int)strtol(end + 1, &end, 10);
  return toolkit->major > 0;
}

const char *locate_toolkit(Arena *arena, Toolkit *toolkit) {
  *toolkit = (Toolkit){0};
  const char *problem = locate_bin(arena, &toolkit->bin);
  if (problem) return problem;
  toolkit->nvcc = file_in(arena, toolkit->bin, "nvcc");
  if (!read_version(answer_of(arena, toolkit->nvcc, "--version"), toolkit))
    return arena_format(arena, "'%s --version' names no release", toolkit->nvcc);

  const char *top = real_folder(arena, toolkit->bin);
  // Debian spreads the toolkit over /usr, and keeps a folder of the usual shape for clang.
  toolkit->root = strcmp(top, "/usr") == 0 ? "/usr/lib/cuda" : top;
  if (!file_in(arena, toolkit->root, "nvvm/libdevice/libdevice.10.bc"))
    return arena_format(arena, "the CUDA toolkit in %s has no nvvm/libdevice/libdevice.10.bc", toolkit->root);

  // Conda has the headers only under targets.
  const char *const folders[] = {"include", "targets/" SHADOWOPT_PROCESSOR "-linux/include",
                                 "targets/sbsa-linux/include"};
  for (int i = 0; i < COUNT_OF(folders); i++)
    if (file_in(arena, toolkit->include = file_in(arena, top, folders[i]), "cuda_runtime.h")) return NULL;
  return arena_format(arena, "the CUDA toolkit in %s has no include/cuda_runtime.h", top);
}
