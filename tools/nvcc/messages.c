#include "messages.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

// In one write, so that the lines of parallel jobs stay whole.
__attribute__((format(printf, 2, 0))) static void say(const char *kind, const char *format,
                                                      va_list arguments) {
  char text[8000];
  (void)vsnprintf(text, sizeof text, format, arguments);
  (void)fprintf(stderr, "shadowopt-nvcc: %s: %s\n", kind, text);
}

#define SAY(kind)                                                                                            \
  va_list arguments;                                                                                         \
  va_start(arguments, format);                                                                               \
  say(kind, format, arguments);                                                                              \
  va_end(arguments)

void fail(const char *format, ...) {
  SAY("error");
  exit(EXIT_FAILURE);
}

void warn(const char *format, ...) { SAY("warning"); }

void note(const char *format, ...) { SAY("note"); }
