#include "request.h"

#include "messages.h"
#include "process.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// Past this, an option file is taken to include itself.
enum { MAX_FILE_DEPTH = 16 };

const char *value_of(const Request *request, Setting setting) {
  Words values = request->settings[setting];
  return values.count ? values.at[values.count - 1] : NULL;
}

bool is_true_or(const Request *request, Setting setting, bool otherwise) {
  const char *value = value_of(request, setting);
  return value ? strcmp(value, "true") == 0 : otherwise;
}

const char *default_output(const Request *request, const char *source, const char *suffix) {
  const char *folder = value_of(request, OUTPUT_FOLDER),
             *name = with_suffix(request->arena, file_name(source), suffix);
  return folder ? arena_format(request->arena, "%s/%s", folder, name) : name;
}

bool is_relocatable(const Request *request) {
  Words phases = request->settings[PHASE];
  return has_word(phases, "-dc") || has_word(phases, "-dlink") || is_true_or(request, RELOCATABLE, false);
}

bool is_unoptimised(const Request *request) {
  return is_set(request, DEVICE_DEBUG) && !is_set(request, DEVICE_OPTIMISE);
}

bool has_line_info(const Request *request) {
  return !is_unoptimised(request) && (is_set(request, LINE_INFO) || is_set(request, DEVICE_DEBUG));
}

static Words split_value(Arena *arena, Syntax syntax, const char *value) {
  Words values = {0};
  if (syntax == TEXT || syntax == NUMBER) {
    ADD(arena, &values, value);
    return values;
  }
  Words items = split_at_commas(arena, value);
  EACH (item, items) {
    if (syntax == COMMANDS)
      add_all(arena, &values, split_at_blanks(arena, *item, "\"'"));
    else
      ADD(arena, &values, syntax == ITEMS ? without_quotes(arena, *item) : *item);
  }
  return values;
}

static Words checked_values(Arena *arena, const Flag *flag, const char *value) {
  Words values = split_value(arena, flag->syntax, value);
  EACH (each, values) {
    if (flag->syntax == NUMBER && !is_number(*each))
      fail("-%s takes a number, not '%s'", flag->short_name, *each);
    if (flag->allowed && !has_word(split_at_blanks(arena, flag->allowed, ""), *each))
      fail("-%s takes one of: %s; not '%s'", flag->short_name, flag->allowed, *each);
  }
  return values;
}

static void read_words(Request *request, Words words, int depth);

static void read_option_file(Request *request, const char *path, int depth) {
  Arena *arena = request->arena;
  if (depth > MAX_FILE_DEPTH) fail("the option file '%s' includes itself", path);
  const char *text = read_and_close(arena, fopen(path, "r"));
  if (!text) fail("cannot read the option file '%s': %s", path, strerror(errno));
  // nvcc takes quotes and backslashes off twice, so that a macro's string is written \\\"text\\\".
  Words words = split_at_blanks(arena, text, "\"");
  EACH (word, words) {
    char *unquoted = arena_alloc(arena, strlen(*word) + 1), *end = unquoted;
    for (const char *c = *word; *c; c++) {
      if (*c == '\\' && c[1])
        *end++ = *c++;
      else if (*c == '"')
        continue;
      *end++ = *c;
    }
    *word = unquoted;
  }
  read_words(request, words, depth);
}

static void apply(Request *request, const Flag *flag, const char *value, int depth) {
  Arena *arena = request->arena;
  Words *setting = &request->settings[flag->setting];
  if (flag->setting == UNSUPPORTED) {
    if (!value || strcmp(value, "false") != 0)
      ADD(arena, setting, arena_format(arena, "-%s", flag->short_name));
  } else if (flag->syntax == SWITCH) {
    ADD(arena, setting, flag->text ? flag->text : "true");
  } else {
    Words values = checked_values(arena, flag, value);
    EACH (each, values) {
      if (flag->setting == OPTION_FILE)
        read_option_file(request, *each, depth + 1);
      else
        ADD(arena, setting, arena_format(arena, "%s%s", flag->text ? flag->text : "", *each));
    }
  }
}

static void read_words(Request *request, Words words, int depth) {
  Arena *arena = request->arena;
  for (int i = 0; i < words.count; i++) {
    const char *word = words.at[i], *value = NULL;
    if (!*word) continue;
    Argument argument = {.is_input = word[0] != '-' || !word[1]};
    ADD(arena, &argument.words, word);
    if (!argument.is_input) argument.flag = find_flag(word, &value);
    if (argument.flag && argument.flag->syntax != SWITCH && !value) {
      if (++i == words.count) fail("%s needs a value", word);
      value = words.at[i];
      ADD(arena, &argument.words, value);
    }
    if (!argument.flag || argument.flag->setting != OPTION_FILE) PUSH(arena, request->arguments, argument);
    if (argument.flag) apply(request, argument.flag, value, depth);
  }
}

// Removes the variable, since nvcc gets these flags with the others.
static void read_variable(Request *request, const char *name) {
  const char *text = getenv(name);
  if (text) read_words(request, split_at_blanks(request->arena, text, "\""), 0);
  unsetenv(name);
}

static Phase phase_of(const Request *request) {
  Words phases = request->settings[PHASE], dependencies = request->settings[DEPENDENCIES];
  if (has_word(dependencies, "-M") || has_word(dependencies, "-MM")) return LIST_DEPENDENCIES;
  if (has_word(phases, "-E")) return PREPROCESS;
  // Beside -dlink, the next three say what form the linked code takes.
  if (has_word(phases, "-dlink")) return LINK;
  if (has_word(phases, "-ptx")) return MAKE_PTX;
  if (has_word(phases, "-cubin")) return MAKE_CUBIN;
  if (has_word(phases, "-fatbin")) return MAKE_FATBIN;
  return has_word(phases, "-c") || has_word(phases, "-dc") ? MAKE_OBJECT : LINK;
}

static void classify(Request *request, Argument *argument) {
  const char *word = argument->words.at[0], *language = value_of(request, LANGUAGE);
  if (argument->is_input) {
    argument->is_cuda = language ? strcmp(language, "cu") == 0 : strcmp(file_suffix(word), ".cu") == 0;
    request->input_count++;
    request->cuda_count += argument->is_cuda;
  } else if (!argument->flag) {
    if (!is_set(request, FORWARD_UNKNOWN)) fail("unknown flag '%s'", word);
    if (has_word(request->settings[FORWARD_UNKNOWN], "compiler"))
      ADD(request->arena, &request->settings[HOST_COMPILER_FLAGS], word);
  }
}

Request read_request(Arena *arena, int count, char **arguments) {
  Request request = {arena};
  Words words = {0};
  add_words(arena, &words, (const char *const *)arguments, count);
  read_variable(&request, "NVCC_PREPEND_FLAGS");
  read_words(&request, words, 0);
  read_variable(&request, "NVCC_APPEND_FLAGS");
  read_variable(&request, "SHADOWOPT_NVCC_FLAGS");
  EACH (argument, request.arguments) classify(&request, argument);
  request.phase = phase_of(&request);

  if (request.input_count > 1 && request.phase != LINK && is_set(&request, OUTPUT))
    fail("-o names one file, but there are %d inputs and no link", request.input_count);
  if (request.input_count > 1 && request.cuda_count && is_set(&request, DEPENDENCIES) &&
      (is_set(&request, DEPENDENCY_FILE) || is_set(&request, OUTPUT)))
    fail("%s would write one dependency file for %d inputs", value_of(&request, DEPENDENCIES),
         request.input_count);
  return request;
}
