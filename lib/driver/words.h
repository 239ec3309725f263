// The text in which options are given: words separated by commas, semicolons or white space.
//
// Double quotes keep separators within a word. A backslash takes a separator, a quote or another backslash
// literally, and \xHH is that byte, for the places where even an escaped comma would split. Any other
// backslash stays, for a pattern to read.
#ifndef SHADOWOPT_DRIVER_WORDS_H
#define SHADOWOPT_DRIVER_WORDS_H

#include "support/arena.h"

typedef LIST(const char *) WordList;

// Appends the words of `text`, which may be NULL. Returns NULL, or what is wrong with it.
const char *split_words(Arena *arena, const char *text, WordList *words);
// What split_words reads as `text`, within one word.
const char *escape_word(Arena *arena, const char *text);

#endif
