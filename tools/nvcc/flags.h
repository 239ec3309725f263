// nvcc's flags and ours, and what each one sets.
#ifndef SHADOWOPT_NVCC_FLAGS_H
#define SHADOWOPT_NVCC_FLAGS_H

#include "support/arena.h"

// A flag appends to one of these lists. Where one value is meant, the last counts.
typedef enum {
  // Words for a program.
  TO_CLANG,
  TO_HOST,
  TO_DEVICE,
  TO_PTXAS,
  TO_FATBINARY,
  HOST_COMPILER_FLAGS,

  PHASE,
  LANGUAGE,
  OUTPUT,
  OUTPUT_FOLDER,
  HOST_COMPILER,
  DEPENDENCIES,
  DEPENDENCY_FILE,
  DEPENDENCY_TARGET,
  EMPTY_TARGETS,

  ARCH,
  CODE,
  GENCODE,
  RELOCATABLE,
  MAX_REGISTERS,
  FAST_MATH,
  FLUSH_DENORMALS,
  PRECISE_DIVISION,
  PRECISE_ROOT,
  FUSE_PRODUCTS,
  DEVICE_DEBUG,
  DEVICE_OPTIMISE,
  LINE_INFO,
  DEFAULT_STREAM,
  NO_WARNINGS,
  WARNINGS_AS_ERRORS,

  OPTION_FILE,
  FORWARD_UNKNOWN,
  DRY_RUN,
  VERBOSE,
  KEEP,
  KEEP_FOLDER,
  HELP,
  VERSION,

  NO_EFFECT,   // on what clang compiles; nvcc still gets it for the rest
  UNSUPPORTED, // only nvcc can compile a CUDA source so

  // nvcc never sees these.
  FIRST_OWN_SETTING,
  FALLBACK = FIRST_OWN_SETTING,
  NO_PASS,
  PASS_OPTIONS,
  REMARKS,
  CLANG_FLAGS,
  SETTING_COUNT
} Setting;

typedef enum {
  SWITCH,   // no value
  TEXT,     // one value
  NUMBER,   // one value, of digits
  ITEMS,    // a list with commas; double quotes only protect commas
  MACROS,   // the same, but the quotes belong to the value
  COMMANDS, // a list with commas, whose items nvcc would leave to a shell to split
} Syntax;

typedef struct {
  const char *name, *short_name; // without the dashes
  Syntax syntax;
  Setting setting;
  const char *text;    // what a switch appends, by default "true"; or what comes before each value
  const char *allowed; // the values, separated by blanks, or NULL for any
} Flag;

// The flag that `word` spells, or NULL. Sets `value` to the value within the word, or to NULL.
const Flag *find_flag(const char *word, const char **value);

#endif
