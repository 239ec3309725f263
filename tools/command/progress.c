#include "command/progress.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"

static double last_shown; // in seconds; 0 before the first call

static double seconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

void show_progress(const char *format, ...) {
  double now = seconds();
  if (!last_shown) last_shown = now;
  if (now - last_shown < 1) return;
  bool is_terminal = isatty(STDERR_FILENO);
  if (!is_terminal && now - last_shown < 5) return;
  last_shown = now;
  char line[256];
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(line, sizeof line, format, arguments);
  va_end(arguments);
  (void)fprintf(stderr, is_terminal ? ERASE_LINE "%s" : "%s\n", line);
}

// The line may be a child's, so there is no telling whether it is there.
void clear_progress(void) {
  if (last_shown && isatty(STDERR_FILENO)) (void)fputs(ERASE_LINE, stderr);
}
