// Which kernels a run works on, and with what options.
#ifndef SHADOWOPT_DRIVER_SELECTION_H
#define SHADOWOPT_DRIVER_SELECTION_H

#include "driver/words.h"
#include "stage/options.h"

#define OPTIONS_FILE "options-file="
#define OPTIONS_FILE_HEADER "shadowopt-options 1"

// A line of an options file, or the same from `only=`, `skip=` or `kernel=`.
typedef struct {
  const char *pattern;
  const char *origin; // "FILE:LINE", or NULL
  WordList words;     // valid options
  bool skips, chooses;
} Rule;

typedef struct {
  Options common;
  LIST(Rule) rules;
} Selection;

// `text` may be NULL. Reads the files that it names. Returns NULL, or what is wrong and where.
const char *parse_selection(Arena *arena, const char *text, Selection *selection);
// Against the symbol, or its demangled name without parameters.
bool rule_matches(const Rule *rule, const char *symbol);
// The common options, and then those of each rule that matches.
Options options_for(Arena *arena, const Selection *selection, const char *symbol);

#endif
