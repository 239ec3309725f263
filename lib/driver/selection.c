#include "driver/selection.h"

#include "driver/options.h"
#include "guard/names.h"
#include "shadowopt/shadowopt.h"

#include <ctype.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#define ONLY "only="
#define SKIP "skip="
#define KERNEL "kernel="

// Without the white space around it, but for one that a backslash escapes.
static const char *trim(Arena *arena, const char *start, const char *end) {
  while (start < end && isspace((unsigned char)*start)) start++;
  const char *last = start;
  for (const char *at = start; at < end; at++) {
    bool is_escape = *at == '\\' && at + 1 < end;
    at += is_escape;
    if (is_escape || !isspace((unsigned char)*at)) last = at + 1;
  }
  return arena_format(arena, "%.*s", (int)(last - start), start);
}

static bool ends_in_escape(const char *pattern) {
  for (; *pattern; pattern += *pattern == '\\' ? 2 : 1)
    if (*pattern == '\\' && !pattern[1]) return true;
  return false;
}

static const char *add_rule(Arena *arena, Selection *selection, Rule rule) {
  if (!*rule.pattern) return "the pattern is empty; * matches every kernel";
  if (ends_in_escape(rule.pattern))
    return arena_format(arena, "the pattern '%s' ends in a backslash", rule.pattern);
  PUSH(arena, selection->rules, rule);
  return NULL;
}

static bool is_about_kernels(const char *word) {
  return starts_with(word, OPTIONS_FILE) || starts_with(word, ONLY) || starts_with(word, SKIP) ||
         starts_with(word, KERNEL);
}

static const char *parse_rule(Arena *arena, const char *line, const char *origin, Selection *selection) {
  const char *colon = strrchr(line, ':');
  // The colons of ns::name divide nothing.
  bool is_in_name =
      colon && colon > line && colon[-1] == ':' && colon[1] && !isspace((unsigned char)colon[1]);
  if (!colon || is_in_name) return arena_format(arena, "expected 'PATTERN: WORD, WORD...', not '%s'", line);
  Rule rule = {.pattern = trim(arena, line, colon), .origin = origin};
  WordList words = {0};
  const char *error = split_words(arena, colon + 1, &words);
  if (error) return error;
  Options tried = default_options();
  EACH (word, words) {
    if (strcmp(*word, "skip") == 0) {
      rule.skips = true;
    } else if (strcmp(*word, "only") == 0) {
      rule.chooses = true;
    } else {
      if (is_about_kernels(*word)) return arena_format(arena, "'%s' cannot follow a pattern", *word);
      if (**word == '#') return "a comment needs a line of its own";
      error = apply_option(arena, *word, &tried);
      if (error) return error;
      PUSH(arena, rule.words, *word);
    }
  }
  return add_rule(arena, selection, rule);
}

static const char *check_header(Arena *arena, const char *line) {
  WordList words = {0};
  if (split_words(arena, line, &words) || words.count != 2 || strcmp(words.at[0], "shadowopt-options") != 0)
    return "the first line must be '" OPTIONS_FILE_HEADER "'";
  if (strcmp(words.at[1], "1") == 0) return NULL;
  return arena_format(arena, "this is version %s of the format, and ShadowOpt %s reads version 1",
                      words.at[1], SHADOWOPT_VERSION);
}

// `text` has a zero at `end`.
static const char *parse_lines(Arena *arena, const char *path, const char *text, const char *end,
                               Selection *selection) {
  static const char byte_order_mark[] = "\xEF\xBB\xBF";
  if (starts_with(text, "\xFF\xFE") || starts_with(text, "\xFE\xFF"))
    return arena_format(arena, "%s:1: this is UTF-16; save it as UTF-8", path);
  if (starts_with(text, byte_order_mark)) text += strlen(byte_order_mark);
  for (int number = 1; number == 1 || text < end; number++) {
    const char *stop = text + strcspn(text, "\r\n"), *line = trim(arena, text, stop);
    const char *origin = arena_format(arena, "%s:%d", path, number), *error = NULL;
    if (!*stop && stop < end)
      error = "this is not UTF-8 text, as it holds a zero byte";
    else if (number == 1)
      error = check_header(arena, line);
    else if (*line && *line != '#')
      error = parse_rule(arena, line, origin, selection);
    if (error) return arena_format(arena, "%s: %s", origin, error);
    text = stop < end ? stop + 1 + starts_with(stop, "\r\n") : end;
  }
  return NULL;
}

static const char *parse_file(Arena *arena, const char *path, Selection *selection) {
  if (!*path) return "option '" OPTIONS_FILE "' needs a path";
  LLVMMemoryBufferRef bytes = NULL;
  char *cause = NULL;
  if (LLVMCreateMemoryBufferWithContentsOfFile(path, &bytes, &cause)) {
    const char *error = arena_format(arena, "cannot read the options file '%s': %s", path, cause);
    LLVMDisposeMessage(cause);
    return error;
  }
  const char *text = LLVMGetBufferStart(bytes);
  const char *error = parse_lines(arena, path, text, text + LLVMGetBufferSize(bytes), selection);
  LLVMDisposeMemoryBuffer(bytes);
  return error;
}

static const char *parse_word(Arena *arena, const char *word, Selection *selection) {
  if (strcmp(word, "skip") == 0 || strcmp(word, "only") == 0)
    return arena_format(arena, "option '%s' needs a pattern, as in %s=NAME", word, word);
  if (!is_about_kernels(word)) return apply_option(arena, word, &selection->common);
  const char *value = strchr(word, '=') + 1;
  if (starts_with(word, OPTIONS_FILE)) return parse_file(arena, value, selection);
  const char *error =
      starts_with(word, KERNEL)
          ? parse_rule(arena, value, NULL, selection)
          : add_rule(arena, selection,
                     (Rule){value, .skips = starts_with(word, SKIP), .chooses = starts_with(word, ONLY)});
  return error ? arena_format(arena, "in option '%s': %s", word, error) : NULL;
}

const char *parse_selection(Arena *arena, const char *text, Selection *selection) {
  *selection = (Selection){.common = default_options()};
  WordList words = {0};
  const char *error = split_words(arena, text, &words);
  for (int i = 0; i < words.count && !error; i++) {
    error = parse_word(arena, words.at[i], selection);
    // A value that was cut at a separator fails itself, or its rest does.
    bool may_be_cut =
        is_about_kernels(words.at[i]) ? i + 1 < words.count : i && is_about_kernels(words.at[i - 1]);
    if (error && may_be_cut)
      error = arena_format(arena, "%s (a path or pattern with a comma, semicolon or space needs \"quotes\")",
                           error);
  }
  return error;
}

bool rule_matches(const Rule *rule, const char *symbol) {
  Arena scratch = {0};
  bool matches =
      fnmatch(rule->pattern, symbol, 0) == 0 || fnmatch(rule->pattern, demangled(&scratch, symbol), 0) == 0;
  arena_release(&scratch);
  return matches;
}

Options options_for(Arena *arena, const Selection *selection, const char *symbol) {
  Options options = selection->common;
  // So that PUSH copies the lists.
  options.switched_off.capacity = options.switched_off.count;
  options.printed.capacity = options.printed.count;
  bool has_choice = false, is_chosen = false;
  EACH (rule, selection->rules) {
    has_choice |= rule->chooses;
    if (!rule_matches(rule, symbol)) continue;
    is_chosen |= rule->chooses;
    options.skip |= rule->skips;
    EACH (word, rule->words) apply_option(arena, *word, &options);
  }
  options.skip |= has_choice && !is_chosen;
  return options;
}

char *shadowopt_check_options(const char *options) {
  Arena arena = {0};
  Selection parsed;
  return hand_over(&arena, parse_selection(&arena, options, &parsed));
}

char *shadowopt_escape_option(const char *value) {
  Arena arena = {0};
  return hand_over(&arena, escape_word(&arena, value ? value : ""));
}
