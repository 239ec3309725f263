// One-line errors, whichever way LLVM chooses to fail.
#include "command.h"

#include <llvm-c/Core.h>
#include <llvm-c/ErrorHandling.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const int crashes[] = {SIGSEGV, SIGBUS, SIGABRT, SIGILL, SIGFPE, SIGTRAP};

// Global because signal handlers get no argument. `real_stderr` is open while `is_redirected`.
static struct {
  LLVMContextRef context;
  const char *failure;
  bool is_redirected;
  int real_stderr;
  struct sigaction previous[COUNT_OF(crashes)];
  char first_line[512];
} containment;

// Safe in a signal handler.
static const char *restore_stderr(void) {
  containment.first_line[0] = '\0';
  if (!containment.is_redirected) return containment.first_line;
  ssize_t size = pread(STDERR_FILENO, containment.first_line, sizeof containment.first_line - 1, 0);
  containment.first_line[size > 0 ? size : 0] = '\0';
  containment.first_line[strcspn(containment.first_line, "\n")] = '\0';
  dup2(containment.real_stderr, STDERR_FILENO);
  close(containment.real_stderr);
  containment.is_redirected = false;
  return containment.first_line;
}

// Safe in a signal handler. Skips the exit handlers, since LLVM may be in the middle of anything.
static _Noreturn void exit_with_line(const char *const *parts, int count) {
  static char line[8192];
  size_t size = 0;
  for (int i = 0; i < count; i++)
    for (const char *c = parts[i]; *c && size < sizeof line - 1; c++) {
      bool is_blank = (unsigned char)*c <= ' ';
      if (!is_blank || (size && line[size - 1] != ' ')) line[size++] = is_blank ? ' ' : *c;
    }
  if (size && line[size - 1] == ' ') size--;
  line[size++] = '\n';
  ssize_t written = write(STDERR_FILENO, line, size);
  (void)written; // there is nowhere left to complain
  _exit(STATUS_ERROR);
}

void fail(const char *format, ...) {
  char message[8000];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  restore_stderr();
  exit_with_line((const char *[]){"shadowopt: error: ", message}, 2);
}

static void fail_inside_llvm(const char *text) {
  char cause[512] = {0};
  size_t length = strcspn(text, "\n");
  memcpy(cause, text, length < sizeof cause ? length : sizeof cause - 1);
  // A fatal error's own text is often only "broken module", with the cause printed before it.
  const char *printed = restore_stderr();
  const char *parts[] = {
      "shadowopt: error: ", containment.failure, ": ", cause, *printed ? ": " : "", printed};
  exit_with_line(parts, COUNT_OF(parts));
}

static void on_crash(int signal_number) {
  (void)signal_number;
  fail_inside_llvm("LLVM crashed");
}

static void on_diagnostic(LLVMDiagnosticInfoRef diagnostic, void *unused) {
  (void)unused;
  LLVMDiagnosticSeverity severity = LLVMGetDiagInfoSeverity(diagnostic);
  char *text = LLVMGetDiagInfoDescription(diagnostic);
  if (severity == LLVMDSError) fail_inside_llvm(text);
  if (severity == LLVMDSWarning) fprintf(stderr, "%s\n", text);
  LLVMDisposeMessage(text);
}

void contain_llvm(LLVMContextRef context, const char *failure) {
  containment.context = context;
  containment.failure = failure;
  // Without a temporary file LLVM's text merely shows.
  FILE *capture = tmpfile();
  if (capture) {
    containment.real_stderr = dup(STDERR_FILENO);
    containment.is_redirected = containment.real_stderr >= 0 && dup2(fileno(capture), STDERR_FILENO) >= 0;
    fclose(capture);
  }
  LLVMContextSetDiagnosticHandler(context, on_diagnostic, NULL);
  LLVMInstallFatalErrorHandler(fail_inside_llvm);

  // Deeply nested input overflows the parser's stack, so the handler needs one of its own.
  static char stack[1 << 16];
  stack_t current;
  if (sigaltstack(NULL, &current) == 0 && current.ss_flags & SS_DISABLE)
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
  struct sigaction action = {.sa_handler = on_crash, .sa_flags = SA_ONSTACK};
  for (int i = 0; i < COUNT_OF(crashes); i++) sigaction(crashes[i], &action, &containment.previous[i]);
}

const char *release_llvm(void) {
  for (int i = 0; i < COUNT_OF(crashes); i++) sigaction(crashes[i], &containment.previous[i], NULL);
  LLVMResetFatalErrorHandler();
  LLVMContextSetDiagnosticHandler(containment.context, NULL, NULL);
  return restore_stderr();
}
