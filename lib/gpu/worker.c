#define _DEFAULT_SOURCE
#include "gpu/worker.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

// What a worker leaves for its supervisor.
static struct Will {
  Outcome *blamed;
  char message[MESSAGE_BYTES];
  int timeout;
  bool finished;
} *will;

void *shared_memory(size_t bytes) {
  void *memory = mmap(NULL, bytes + 1, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory != MAP_FAILED) return memory;
  perror("shadowopt");
  exit(2);
}

void release_shared_memory(void *memory, size_t bytes) { munmap(memory, bytes + 1); }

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

static const char *run_children(void (*work)(void *), void *argument, int timeout) {
  for (;;) {
    running_child = 0;
    *will = (struct Will){.timeout = timeout, .message = "the worker process failed"};
    pid_t child = fork();
    if (child == 0) {
      work(argument);
      will->finished = true;
      exit(0);
    }
    running_child = child;
    int status = 0;
    if (child > 0 && waitpid(child, &status, 0) == child) explain_death(status);
    running_child = -1;
    if (interrupted) return "interrupted";
    if (will->finished) return NULL;
    if (!will->blamed) return will->message;
    will->blamed->verdict = FAILED;
    memcpy(will->blamed->message, will->message, sizeof will->message);
  }
}

const char *supervise(void (*work)(void *), void *argument, int timeout) {
  if (!will) will = shared_memory(sizeof *will);
  fflush(NULL); // or each child would write what is pending once more
  signal(SIGINT, interrupt);
  signal(SIGTERM, interrupt);
  const char *error = run_children(work, argument, timeout);
  signal(SIGINT, SIG_DFL);
  signal(SIGTERM, SIG_DFL);
  return error;
}
