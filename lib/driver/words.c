#include "driver/words.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SEPARATORS ";, \t\r\n"

// Reads one character, or the escape for one.
static char take_character(const char **cursor) {
  const char *at = (*cursor)++;
  if (at[0] != '\\' || !at[1]) return at[0];
  if (strchr(SEPARATORS "\"\\", at[1])) return *(*cursor)++;
  if (at[1] != 'x' || !isxdigit((unsigned char)at[2]) || !isxdigit((unsigned char)at[3])) return at[0];
  char byte = (char)strtol((char[]){at[2], at[3], 0}, NULL, 16);
  if (!byte) return at[0];
  *cursor = at + 4;
  return byte;
}

const char *split_words(Arena *arena, const char *text, WordList *words) {
  char *out = text ? arena_alloc(arena, strlen(text) + 1) : NULL;
  while (text && *(text += strspn(text, SEPARATORS))) {
    const char *start = text, *word = out;
    bool is_quoted = false;
    while (*text && (is_quoted || !strchr(SEPARATORS, *text))) {
      if (*text == '"') {
        is_quoted = !is_quoted;
        text++;
      } else {
        *out++ = take_character(&text);
      }
    }
    if (is_quoted) return arena_format(arena, "option '%s' has no closing quote", start);
    out++;
    if (*word) PUSH(arena, *words, word);
  }
  return NULL;
}

const char *escape_word(Arena *arena, const char *text) {
  enum { ESCAPE_LENGTH = 4 };
  char *escaped = arena_alloc(arena, ESCAPE_LENGTH * strlen(text) + 1), *out = escaped;
  // Parentheses too, as LLVM's pipeline parser splits at them.
  for (; *text; text++)
    if (strchr(SEPARATORS "\"\\()", *text))
      out += snprintf(out, ESCAPE_LENGTH + 1, "\\x%02x", *text);
    else
      *out++ = *text;
  return escaped;
}
