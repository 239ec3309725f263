#include "words.h"

#include <ctype.h>
#include <string.h>

void add_words(Arena *arena, Words *words, const char *const *more, int count) {
  for (int i = 0; i < count; i++)
    if (more[i]) PUSH(arena, *words, more[i]);
}

void add_all(Arena *arena, Words *words, Words more) { add_words(arena, words, more.at, more.count); }

bool has_word(Words words, const char *word) {
  EACH (each, words)
    if (strcmp(*each, word) == 0) return true;
  return false;
}

Words split_at_commas(Arena *arena, const char *text) {
  Words items = {0};
  char *end = arena_alloc(arena, strlen(text) + 1);
  for (const char *c = text; *c; c += *c == ',') {
    const char *item = end;
    for (bool is_quoted = false; *c && (is_quoted || *c != ','); c++) {
      if (*c == '"') is_quoted = !is_quoted;
      if (*c == '\\' && c[1]) c++;
      *end++ = *c;
    }
    if (end == item) continue;
    PUSH(arena, items, item);
    end++;
  }
  return items;
}

Words split_at_blanks(Arena *arena, const char *text, const char *quotes) {
  Words words = {0};
  char *end = arena_alloc(arena, strlen(text) + 1);
  for (const char *c = text; *c; c += *c != '\0') {
    const char *word = end;
    for (char quote = 0; *c && (quote || !isspace((unsigned char)*c)); c++) {
      if (quote ? *c == quote : strchr(quotes, *c) != NULL)
        quote = quote ? 0 : *c;
      else
        *end++ = *c == '\\' && c[1] && quote != '\'' ? *++c : *c;
    }
    if (end == word) continue;
    PUSH(arena, words, word);
    end++;
  }
  return words;
}

const char *without_quotes(Arena *arena, const char *text) {
  char *result = arena_alloc(arena, strlen(text) + 1);
  for (char *end = result; *text; text++)
    if (*text != '"') *end++ = *text;
  return result;
}

const char *after_prefix(const char *text, const char *prefix) {
  size_t length = strlen(prefix);
  return strncmp(text, prefix, length) == 0 ? text + length : NULL;
}

bool is_number(const char *text) { return *text && !text[strspn(text, "0123456789")]; }

const char *file_name(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}

const char *file_suffix(const char *path) {
  const char *dot = strrchr(file_name(path), '.');
  return dot ? dot : path + strlen(path);
}

const char *with_suffix(Arena *arena, const char *path, const char *suffix) {
  return arena_format(arena, "%.*s%s", (int)(file_suffix(path) - path), path, suffix);
}
