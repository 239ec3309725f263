// Fits text to a terminal. Widths are in bytes, which are never fewer than the columns of UTF-8.
#ifndef SHADOWOPT_DRIVER_TEXT_H
#define SHADOWOPT_DRIVER_TEXT_H

#include "shadowopt/shadowopt.h"
#include "support/arena.h"

#include <stdio.h>

enum { TEXT_WIDTH = 120 };

// With "..." in place of its middle, if it is wider.
const char *shorten(Arena *arena, const char *text, int width);
// Breaks it into lines, of which the first starts at column `start` and the others are indented. The last
// leaves room for `tail` more columns. Control characters become question marks.
const char *wrap_text(Arena *arena, const char *text, int start, int indent, int tail);
// "1 atomic", "2 atomics".
const char *counted(Arena *arena, int64_t count, const char *noun);
// Release the result with free(). NULL if memory is out.
char *print_to_string(void (*print)(FILE *, const shadowopt_report *), const shadowopt_report *report);

#endif
