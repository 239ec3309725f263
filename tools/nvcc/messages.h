// One line each, on stderr.
#ifndef SHADOWOPT_NVCC_MESSAGES_H
#define SHADOWOPT_NVCC_MESSAGES_H

// Exits with status 1, as nvcc does.
_Noreturn void fail(const char *format, ...) __attribute__((format(printf, 1, 2)));
void warn(const char *format, ...) __attribute__((format(printf, 1, 2)));
void note(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
