// Lists of words, the ways in which nvcc splits text into them, and the parts of a path.
#ifndef SHADOWOPT_NVCC_WORDS_H
#define SHADOWOPT_NVCC_WORDS_H

#include "support/arena.h"

typedef LIST(const char *) Words;

// Appends the words that are not NULL.
#define ADD(arena, words, ...)                                                                               \
  add_words(arena, words, (const char *[]){__VA_ARGS__}, COUNT_OF(((const char *[]){__VA_ARGS__})))
void add_words(Arena *arena, Words *words, const char *const *more, int count);
void add_all(Arena *arena, Words *words, Words more);
bool has_word(Words words, const char *word);

// Splits at commas, other than those in double quotes or after a backslash. The quotes stay, the backslash
// goes, and so do empty items.
Words split_at_commas(Arena *arena, const char *text);
// Splits at white space, other than that between two of the same of `quotes` or after a backslash. Both go.
// Nothing is expanded.
Words split_at_blanks(Arena *arena, const char *text, const char *quotes);
const char *without_quotes(Arena *arena, const char *text);

// What follows `prefix` in `text`, or NULL if `text` starts otherwise.
const char *after_prefix(const char *text, const char *prefix);
bool is_number(const char *text);

const char *file_name(const char *path);
// From the last dot of the file's name; empty if there is none.
const char *file_suffix(const char *path);
const char *with_suffix(Arena *arena, const char *path, const char *suffix);

#endif
