#include "flags.h"

#include "words.h"

#include <string.h>

#define BOOLEAN .allowed = "true false"

static const Flag flags[] = {
    // Phases
    {"generate-dependencies", "M", SWITCH, DEPENDENCIES, "-M"},
    {"generate-nonsystem-dependencies", "MM", SWITCH, DEPENDENCIES, "-MM"},
    {"preprocess", "E", SWITCH, PHASE, "-E"},
    {"ptx", "ptx", SWITCH, PHASE, "-ptx"},
    {"cubin", "cubin", SWITCH, PHASE, "-cubin"},
    {"fatbin", "fatbin", SWITCH, PHASE, "-fatbin"},
    {"compile", "c", SWITCH, PHASE, "-c"},
    {"device-c", "dc", SWITCH, PHASE, "-dc"},
    {"device-w", "dw", SWITCH, PHASE, "-c"},
    {"device-link", "dlink", SWITCH, PHASE, "-dlink"},
    {"link", "link", SWITCH, PHASE, "-link"},
    {"lib", "lib", SWITCH, PHASE, "-link"},
    {"run", "run", SWITCH, PHASE, "-link"},

    // Files
    {"output-file", "o", TEXT, OUTPUT},
    {"output-directory", "odir", TEXT, OUTPUT_FOLDER},
    {"x", "x", TEXT, LANGUAGE, .allowed = "c c++ cu"},
    {"options-file", "optf", ITEMS, OPTION_FILE},
    {"generate-dependencies-with-compile", "MD", SWITCH, DEPENDENCIES, "-MD"},
    {"generate-nonsystem-dependencies-with-compile", "MMD", SWITCH, DEPENDENCIES, "-MMD"},
    {"dependency-output", "MF", TEXT, DEPENDENCY_FILE},
    {"dependency-target-name", "MT", TEXT, DEPENDENCY_TARGET},
    {"generate-dependency-targets", "MP", SWITCH, EMPTY_TARGETS},
    {"keep", "keep", SWITCH, KEEP},
    {"save-temps", "save-temps", SWITCH, KEEP},
    {"keep-dir", "keep-dir", TEXT, KEEP_FOLDER},

    // The preprocessor and the language
    {"define-macro", "D", MACROS, TO_CLANG, "-D"},
    {"undefine-macro", "U", ITEMS, TO_CLANG, "-U"},
    {"include-path", "I", ITEMS, TO_CLANG, "-I"},
    {"system-include", "isystem", ITEMS, TO_CLANG, "-isystem"},
    {"pre-include", "include", ITEMS, TO_CLANG, "--include="},
    {"std", "std", TEXT, TO_CLANG, "-std=", "c++03 c++11 c++14 c++17 c++20 c++23"},
    {"ftemplate-depth", "ftemplate-depth", NUMBER, TO_CLANG, "-ftemplate-depth="},
    {"ftemplate-backtrace-limit", "ftemplate-backtrace-limit", NUMBER, TO_CLANG,
     "-ftemplate-backtrace-limit="},
    {"no-exceptions", "noeh", SWITCH, TO_CLANG, "-fno-exceptions"},
    {"default-stream", "default-stream", TEXT, DEFAULT_STREAM, .allowed = "legacy null per-thread"},
    // Clang always allows what these three do, but libraries ask the macros.
    {"expt-relaxed-constexpr", "expt-relaxed-constexpr", SWITCH, TO_CLANG, "-D__CUDACC_RELAXED_CONSTEXPR__"},
    {"expt-extended-lambda", "expt-extended-lambda", SWITCH, TO_CLANG, "-D__CUDACC_EXTENDED_LAMBDA__"},
    {"extended-lambda", "extended-lambda", SWITCH, TO_CLANG, "-D__CUDACC_EXTENDED_LAMBDA__"},

    // Host code
    {"compiler-bindir", "ccbin", TEXT, HOST_COMPILER},
    {"compiler-options", "Xcompiler", COMMANDS, HOST_COMPILER_FLAGS},
    {"forward-unknown-to-host-compiler", "forward-unknown-to-host-compiler", SWITCH, FORWARD_UNKNOWN,
     "compiler"},
    {"forward-unknown-to-host-linker", "forward-unknown-to-host-linker", SWITCH, FORWARD_UNKNOWN, "linker"},
    {"forward-unknown-opts", "forward-unknown-opts", SWITCH, FORWARD_UNKNOWN, "compiler"},
    {"optimize", "O", NUMBER, TO_HOST, "-O"},
    {"debug", "g", SWITCH, TO_HOST, "-g"},
    {"profile", "pg", SWITCH, TO_HOST, "-pg"},
    {"shared", "shared", SWITCH, TO_HOST, "-fPIC"},

    // Device code
    {"gpu-architecture", "arch", TEXT, ARCH},
    {"gpu-code", "code", ITEMS, CODE},
    {"generate-code", "gencode", TEXT, GENCODE},
    {"relocatable-device-code", "rdc", TEXT, RELOCATABLE, BOOLEAN},
    {"maxrregcount", "maxrregcount", NUMBER, MAX_REGISTERS},
    {"use_fast_math", "use_fast_math", SWITCH, FAST_MATH},
    {"ftz", "ftz", TEXT, FLUSH_DENORMALS, BOOLEAN},
    {"prec-div", "prec-div", TEXT, PRECISE_DIVISION, BOOLEAN},
    {"prec-sqrt", "prec-sqrt", TEXT, PRECISE_ROOT, BOOLEAN},
    {"fmad", "fmad", TEXT, FUSE_PRODUCTS, BOOLEAN},
    {"device-debug", "G", SWITCH, DEVICE_DEBUG},
    {"dopt", "dopt", TEXT, DEVICE_OPTIMISE, .allowed = "on"},
    {"generate-line-info", "lineinfo", SWITCH, LINE_INFO},
    {"optimization-info", "opt-info", ITEMS, TO_DEVICE, "-Rpass=", "inline"},
    {"ptxas-options", "Xptxas", COMMANDS, TO_PTXAS},
    {"resource-usage", "res-usage", SWITCH, TO_PTXAS, "-v"},
    {"entries", "e", TEXT, TO_PTXAS, "-e="},
    {"Ofast-compile", "Ofc", TEXT, TO_PTXAS, "--Ofast-compile=", "0 min mid max"},
    {"fatbin-options", "Xfatbin", COMMANDS, TO_FATBINARY},
    {"no-compress", "no-compress", SWITCH, TO_FATBINARY, "-compress=false"},
    {"compress-mode", "compress-mode", TEXT, TO_FATBINARY,
     "--compress-mode=", "default size speed balance none"},

    // Messages
    {"disable-warnings", "w", SWITCH, NO_WARNINGS},
    {"Werror", "Werror", ITEMS, WARNINGS_AS_ERRORS,
     .allowed = "all-warnings cross-execution-space-call default-stream-launch deprecated-declarations "
                "ext-lambda-captures-this missing-launch-bounds reorder"},
    {"Wreorder", "Wreorder", SWITCH, TO_CLANG, "-Wreorder"},
    {"Wno-deprecated-declarations", "Wno-deprecated-declarations", SWITCH, TO_CLANG,
     "-Wno-deprecated-declarations"},
    {"dryrun", "dryrun", SWITCH, DRY_RUN},
    {"verbose", "v", SWITCH, VERBOSE},
    {"help", "h", SWITCH, HELP},
    {"version", "V", SWITCH, VERSION},

    // Linking and listing, which nvcc does itself
    {"library", "l", ITEMS, NO_EFFECT},
    {"library-path", "L", ITEMS, NO_EFFECT},
    {"linker-options", "Xlinker", ITEMS, NO_EFFECT},
    {"nvlink-options", "Xnvlink", ITEMS, NO_EFFECT},
    {"archive-options", "Xarchive", ITEMS, NO_EFFECT},
    {"archiver-binary", "arbin", TEXT, NO_EFFECT},
    {"cudart", "cudart", TEXT, NO_EFFECT},
    {"cudadevrt", "cudadevrt", TEXT, NO_EFFECT},
    {"no-device-link", "nodlink", SWITCH, NO_EFFECT},
    {"relocatable-link", "r", SWITCH, NO_EFFECT},
    {"relocatable-ptx", "reloc-ptx", SWITCH, NO_EFFECT},
    {"host-linker-script", "hls", TEXT, NO_EFFECT},
    {"augment-host-linker-script", "aug-hls", SWITCH, NO_EFFECT},
    {"run-args", "run-args", ITEMS, NO_EFFECT},
    {"list-gpu-code", "code-ls", SWITCH, NO_EFFECT},
    {"list-gpu-arch", "arch-ls", SWITCH, NO_EFFECT},

    // The diagnostics of nvcc's own front end
    {"cudafe-options", "Xcudafe", ITEMS, NO_EFFECT},
    {"diag-error", "diag-error", ITEMS, NO_EFFECT},
    {"diag-suppress", "diag-suppress", ITEMS, NO_EFFECT},
    {"diag-warn", "diag-warn", ITEMS, NO_EFFECT},
    {"display-error-number", "err-no", SWITCH, NO_EFFECT},
    {"no-display-error-number", "no-err-no", SWITCH, NO_EFFECT},
    {"brief-diagnostics", "brief-diag", TEXT, NO_EFFECT, BOOLEAN},
    {"Wno-deprecated-gpu-targets", "Wno-deprecated-gpu-targets", SWITCH, NO_EFFECT},
    {"Wdefault-stream-launch", "Wdefault-stream-launch", SWITCH, NO_EFFECT},
    {"Wmissing-launch-bounds", "Wmissing-launch-bounds", SWITCH, NO_EFFECT},
    {"Wext-lambda-captures-this", "Wext-lambda-captures-this", SWITCH, NO_EFFECT},
    {"allow-unsupported-compiler", "allow-unsupported-compiler", SWITCH, NO_EFFECT},

    // How the compiler spends its time, and hints that no valid program depends on
    {"threads", "t", NUMBER, NO_EFFECT},
    {"split-compile", "split-compile", NUMBER, NO_EFFECT},
    {"split-compile-extended", "split-compile-extended", NUMBER, NO_EFFECT},
    {"jobserver", "jobserver", SWITCH, NO_EFFECT},
    {"objdir-as-tempdir", "objtemp", SWITCH, NO_EFFECT},
    {"frandom-seed", "frandom-seed", TEXT, NO_EFFECT},
    {"machine", "m", TEXT, NO_EFFECT, .allowed = "64"},
    {"m64", "m64", SWITCH, NO_EFFECT},
    {"restrict", "restrict", SWITCH, NO_EFFECT},
    {"extra-device-vectorization", "extra-device-vectorization", SWITCH, NO_EFFECT},
    {"jump-table-density", "jtd", NUMBER, NO_EFFECT},
    {"source-in-ptx", "src-in-ptx", SWITCH, NO_EFFECT},
    {"no-host-device-initializer-list", "nohdinitlist", SWITCH, NO_EFFECT},
    {"no-host-device-move-forward", "nohdmoveforward", SWITCH, NO_EFFECT},
    {"static-global-template-stub", "static-global-template-stub", TEXT, NO_EFFECT, BOOLEAN},
    {"device-entity-has-hidden-visibility", "device-entity-has-hidden-visibility", TEXT, NO_EFFECT, BOOLEAN},

    // What clang has no counterpart of
    {"cuda", "cuda", SWITCH, UNSUPPORTED},
    {"optix-ir", "optix-ir", SWITCH, UNSUPPORTED},
    {"ltoir", "ltoir", SWITCH, UNSUPPORTED},
    {"dlink-time-opt", "dlto", SWITCH, UNSUPPORTED},
    {"lto", "lto", SWITCH, UNSUPPORTED},
    {"gen-opt-lto", "gen-opt-lto", SWITCH, UNSUPPORTED},
    {"extensible-whole-program", "ewp", SWITCH, UNSUPPORTED},
    {"keep-device-functions", "keep-device-functions", SWITCH, UNSUPPORTED},
    {"compile-as-tools-patch", "astoolspatch", SWITCH, UNSUPPORTED},
    {"device-stack-protector", "device-stack-protector", TEXT, UNSUPPORTED, BOOLEAN},
    {"sanitize", "sanitize", TEXT, UNSUPPORTED},
    {"fdevice-syntax-only", "fdevice-syntax-only", SWITCH, UNSUPPORTED},
    {"fdevice-time-trace", "fdevice-time-trace", TEXT, UNSUPPORTED},
    {"time", "time", TEXT, UNSUPPORTED},
    {"clean-targets", "clean", SWITCH, UNSUPPORTED},
    {"dont-use-profile", "noprof", SWITCH, UNSUPPORTED},
    {"libdevice-directory", "ldir", TEXT, UNSUPPORTED},
    {"target-directory", "target-dir", TEXT, UNSUPPORTED},
    {"qpp-config", "qpp-config", TEXT, UNSUPPORTED},
    {"cicc-options", "Xcicc", TEXT, UNSUPPORTED},

    // Ours
    {"nvcc-fallback", "nvcc-fallback", SWITCH, FALLBACK},
    {"no-shadowopt", "no-shadowopt", SWITCH, NO_PASS},
    {"shadowopt-options", "shadowopt-options", TEXT, PASS_OPTIONS},
    {"Rpass", "Rpass", TEXT, REMARKS, "-Rpass="},
    {"Rpass-missed", "Rpass-missed", TEXT, REMARKS, "-Rpass-missed="},
    {"Rpass-analysis", "Rpass-analysis", TEXT, REMARKS, "-Rpass-analysis="},
    {"clang-options", "clang-options", COMMANDS, CLANG_FLAGS},
};

// As in -Ifolder and -O3.
static bool takes_joined_value(const Flag *flag, const char *value) {
  return strlen(flag->short_name) == 1 &&
         (flag->syntax == ITEMS || flag->syntax == MACROS || (flag->syntax == NUMBER && is_number(value)));
}

const Flag *find_flag(const char *word, const char **value) {
  bool is_long = word[1] == '-';
  const Flag *joined = NULL;
  for (const Flag *flag = flags; flag < flags + COUNT_OF(flags); flag++) {
    const char *rest = after_prefix(word + 1 + is_long, is_long ? flag->name : flag->short_name);
    if (!rest) continue;
    if (!*rest || (*rest == '=' && flag->syntax != SWITCH)) {
      *value = *rest ? rest + 1 : NULL;
      return flag;
    }
    if (!is_long && takes_joined_value(flag, rest)) joined = flag;
  }
  *value = joined ? word + 2 : NULL;
  return joined;
}
