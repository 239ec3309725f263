// Prints what the doctor finds.
#include "command/doctor/doctor.h"

#include <stdio.h>

static void print_row(Doctor *doctor, const char *health, const char *subject, const char *format,
                      va_list arguments) {
  (void)printf("%-8s %-10s %s\n", health, subject, arena_vformat(&doctor->arena, format, arguments));
  (void)fflush(stdout);
}

void diagnose(Doctor *doctor, Health health, const char *subject, const char *format, ...) {
  static const char *const words[] = {
      [FINE] = "ok", [ABSENT] = "absent", [WARNING] = "warning", [PROBLEM] = "PROBLEM"};
  doctor->problems += health == PROBLEM;
  va_list arguments;
  va_start(arguments, format);
  print_row(doctor, words[health], subject, format, arguments);
  va_end(arguments);
}

void prescribe(Doctor *doctor, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  print_row(doctor, "", "", arena_format(&doctor->arena, "cure: %s", format), arguments);
  va_end(arguments);
}
