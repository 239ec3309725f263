#include "host_flags.h"

#include "messages.h"
#include "process.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

// The starts of flags. Those of the first list may have their value in the next word.
static const char *const preprocessor_flags[] = {"-D",       "-U",         "-I",       "-isystem", "-iquote",
                                                 "-include", "-idirafter", "-imacros", "--sysroot"};
static const char *const language_flags[] = {"-std=",
                                             "-stdlib=",
                                             "--gcc-",
                                             "-m",
                                             "-W",
                                             "-pthread",
                                             "-fexceptions",
                                             "-fno-exceptions",
                                             "-frtti",
                                             "-fno-rtti",
                                             "-fsigned-char",
                                             "-funsigned-char",
                                             "-fshort-",
                                             "-fpack-struct",
                                             "-fms-extensions",
                                             "-fchar8_t",
                                             "-fno-char8_t",
                                             "-fconstexpr-",
                                             "-ftemplate-",
                                             "-fdiagnostics-",
                                             "-ffile-prefix-map=",
                                             "-fmacro-prefix-map="};
static const char *const dropped_flags[] = {
    "-fno-gnu-unique",
    "-fconcepts", // clang lacks them
    "-Werror",
    "-pedantic-errors", // would make errors of warnings that the host compiler never gave
    "-w",
    "-fopenmp", // get other words
};

static const char *host_compiler(const Request *request) {
  const char *named = value_of(request, HOST_COMPILER);
  if (!named) named = getenv("NVCC_CCBIN");
  if (!named || !*named) return "gcc";
  struct stat status;
  return stat(named, &status) == 0 && S_ISDIR(status.st_mode) ? arena_format(request->arena, "%s/gcc", named)
                                                              : named;
}

Words system_flags(const Request *request) {
  Arena *arena = request->arena;
  const char *compiler = host_compiler(request), *machine = answer_of(arena, compiler, "-dumpmachine");
  if (!machine) fail("the host compiler '%s' does not run; name another with -ccbin", compiler);
  const char *libgcc = answer_of(arena, compiler, "-print-libgcc-file-name"),
             *root = answer_of(arena, compiler, "-print-sysroot");
  Words flags = {0};
  ADD(arena, &flags, arena_format(arena, "--target=%s", machine));
  if (libgcc && *libgcc == '/' && strcmp(file_name(libgcc), "libgcc.a") == 0) {
    const char *folder = arena_format(arena, "%.*s", (int)(file_name(libgcc) - libgcc - 1), libgcc);
    ADD(arena, &flags, arena_format(arena, "--gcc-install-dir=%s", folder),
        arena_format(arena, "-D__SHADOWOPT_GCC_OMP_H__=\"%s/include/omp.h\"", folder));
  }
  if (root && *root) ADD(arena, &flags, arena_format(arena, "--sysroot=%s", root));
  return flags;
}

static const char *after_any(const char *word, const char *const *starts, int count) {
  const char *rest = NULL;
  for (int i = 0; i < count && !rest; i++) rest = after_prefix(word, starts[i]);
  return rest;
}

static bool is_dropped(const char *flag) {
  // GCC's linker cannot read the objects of clang's link-time optimisation.
  if (after_prefix(flag, "-flto")) return true;
  const char *rest = after_any(flag, dropped_flags, COUNT_OF(dropped_flags));
  return rest && !*rest;
}

static Words translated_flags(const Request *request) {
  Arena *arena = request->arena;
  Words given = request->settings[HOST_COMPILER_FLAGS], flags = {0};
  EACH (flag, given)
    if (!is_dropped(*flag)) ADD(arena, &flags, *flag);
  // Unlike -w, this leaves the error below in force.
  if (is_set(request, NO_WARNINGS) || has_word(given, "-w")) ADD(arena, &flags, "-Wno-everything");
  // Clang's OpenMP needs a library that the build does not link, so a source that has a directive must fail.
  if (has_word(given, "-fopenmp") && !has_word(request->settings[CLANG_FLAGS], "-fopenmp"))
    ADD(arena, &flags, "-D_OPENMP=201511", "-Werror=source-uses-openmp");
  return flags;
}

Words host_flags(const Request *request) {
  Words flags = translated_flags(request);
  add_all(request->arena, &flags, request->settings[TO_HOST]);
  return flags;
}

Words host_flags_for_device(const Request *request) {
  Words all = translated_flags(request), flags = {0};
  for (int i = 0; i < all.count; i++) {
    const char *flag = all.at[i], *value = after_any(flag, preprocessor_flags, COUNT_OF(preprocessor_flags));
    if (strcmp(flag, "-mllvm") == 0 || after_prefix(flag, "-X"))
      i++; // with the word that it hands on
    else if (value && !*value && ++i < all.count)
      ADD(request->arena, &flags, flag, all.at[i]);
    else if (value || after_any(flag, language_flags, COUNT_OF(language_flags)))
      ADD(request->arena, &flags, flag);
  }
  return flags;
}
