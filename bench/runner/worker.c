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

static volatile sig_atomic_t running_child, interrupted;

static void interrupt(int number) {
  if (running_child == 0) _exit(128 + number); // this is the child, or there is none yet
  interrupted = true;
  if (running_child > 0) kill(running_child, SIGKILL);
}

bool supervise(Plan *plan, void (*work)(Plan *)) {
  will = shared_memory(sizeof *will);
  signal(SIGINT, interrupt);
  signal(SIGTERM, interrupt);
  for (;;) {
    running_child = 0;
    *will = (struct Will){.timeout = plan->options.timeout, .message = "the worker process failed"};
    pid_t child = fork();
    if (child == 0) {
      work(plan);
      will->finished = true;
      exit(0);
    }
    running_child = child;
    int status = 0;
    if (child > 0 && waitpid(child, &status, 0) == child) explain_death(status);
    running_child = -1;
    if (will->finished) return true;
    if (interrupted) {
      fputs("shadowopt-bench: interrupted\n", stderr);
      return false;
    }
    if (!will->blamed) break;
    will->blamed->verdict = FAILED;
    memcpy(will->blamed->message, will->message, sizeof will->message);
  }
  fprintf(stderr, "shadowopt-bench: %s\n", will->message);
  return false;
}
