#define _DEFAULT_SOURCE
#include "worker.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

// What a worker leaves for its supervisor.
static struct Will {
  Outcome *blamed;
  char message[MESSAGE_BYTES];
  int timeout;
  bool finished;
} *will;

void worker_blame(Outcome *outcome) {
  will->blamed = outcome;
  alarm(outcome ? will->timeout : 0);
}

void worker_fail(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(will->message, sizeof will->message, format, arguments);
  va_end(arguments);
  _exit(1);
}

static void explain_death(int status) {
  if (!WIFSIGNALED(status)) return;
  if (WTERMSIG(status) == SIGALRM)
    snprintf(will->message, sizeof will->message, "still running after %d s (see --timeout)", will->timeout);
  else
    snprintf(will->message, sizeof will->message, "%s", strsignal(WTERMSIG(status)));
}

bool supervise(Plan *plan, void (*work)(Plan *)) {
  will = shared_memory(sizeof *will);
  for (;;) {
    *will = (struct Will){.timeout = plan->options.timeout, .message = "the worker process failed"};
    pid_t child = fork();
    if (child == 0) {
      work(plan);
      will->finished = true;
      exit(0);
    }
    int status = 0;
    if (child > 0 && waitpid(child, &status, 0) == child) explain_death(status);
    if (will->finished) return true;
    if (!will->blamed) break;
    will->blamed->verdict = FAILED;
    memcpy(will->blamed->message, will->message, sizeof will->message);
  }
  fprintf(stderr, "shadowopt-bench: %s\n", will->message);
  return false;
}
