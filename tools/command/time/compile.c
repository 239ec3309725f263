// From the module to what the driver loads: the pass, the code generator and ptxas.
#define _GNU_SOURCE
#include "command/time/compiler.h"

#include "command/progress.h"
#include "target/toolkit.h"

#include <errno.h>
#include <llvm-c/Analysis.h>
#include <llvm-c/Core.h>
#include <sched.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

// A file with no name leaves nothing behind when the command is interrupted. Children inherit it.
static int open_scratch(void) {
  int file = memfd_create("shadowopt", 0);
  if (file < 0) fail("cannot make a temporary file: %s", strerror(errno));
  return file;
}

static const char *path_of(Job *job, int file) { return arena_format(&job->arena, "/dev/fd/%d", file); }

static const char *scratch_with(Job *job, const char *bytes, size_t size) {
  const char *path = path_of(job, open_scratch());
  write_output(&job->arena, path, bytes, size);
  return path;
}

static const char *read_and_close(Job *job, int file, size_t *size) {
  const char *bytes = load_file(&job->arena, path_of(job, file), size);
  if (!bytes) fail("cannot read a temporary file: %s", strerror(errno));
  close(file);
  return bytes;
}

// The switches take the way that they will take in the user's build, through a file of options.
static void optimise(Job *job, const Order *order) {
  Arena *arena = &job->arena;
  const Compiler *compiler = job->compiler;
  const char *options = arena_join(arena, job->flags.options, ";", order->extra ? order->extra : "");
  if (job->flags.options_file) {
    const char *text = edit_options(job, job->options_text, order->build.set, NULL);
    options = arena_format(arena, "%s;options-file=%s", options, scratch_with(job, text, strlen(text)));
  }
  const char *error = shadowopt_report_error(shadowopt_run(compiler->module, options));
  if (error) fail("%s", error);
  char *problem = NULL;
  if (LLVMVerifyModule(compiler->module, LLVMReturnStatusAction, &problem))
    fail("the optimised module is invalid, which is a bug in ShadowOpt: %s", problem);
}

static void assemble(Job *job, const char *ptx_path, int image) {
  Arena *arena = &job->arena;
  const char *ptxas = job->compiler->ptxas;
  const char *limit = job->max_registers ? arena_format(arena, "-maxrregcount=%d", job->max_registers) : NULL;
  const char *arguments[] = {
      ptxas, arena_format(arena, "-arch=%s", job->arch), ptx_path, "-o", path_of(job, image), limit, NULL};
  int log = open_scratch();
  if (!run_program(arguments, path_of(job, log)))
    fail("%s fails for %s (with SHADOWOPT_PTXAS= the driver compiles the PTX): %s", ptxas, job->arch,
         read_and_close(job, log, &(size_t){0}));
}

// The child's copy of the module is its own to change.
static _Noreturn void compile_in_child(Job *job, const Order *order, int image, int log) {
  const Compiler *compiler = job->compiler;
  dup2(log, STDERR_FILENO);
  if (order->build.set) optimise(job, order);
  LLVMMemoryBufferRef ptx = generate_ptx(&job->arena, compiler->module, &compiler->request);
  if (compiler->ptxas)
    assemble(job, scratch_with(job, LLVMGetBufferStart(ptx), LLVMGetBufferSize(ptx)), image);
  else
    write_output(&job->arena, path_of(job, image), LLVMGetBufferStart(ptx), LLVMGetBufferSize(ptx));
  _exit(0);
}

typedef struct {
  pid_t id;
  int image, log;
} Child;

static Child start(Job *job, const Order *order) {
  Child child = {.image = open_scratch(), .log = open_scratch()};
  child.id = fork();
  if (child.id < 0) fail("cannot start a process: %s", strerror(errno));
  if (child.id == 0) compile_in_child(job, order, child.image, child.log);
  return child;
}

static void collect(Job *job, Order *order, Child child, int status) {
  const char *image = read_and_close(job, child.image, &order->build.bytes);
  order->build.image = status == 0 ? image : NULL;
  order->log = read_and_close(job, child.log, &(size_t){0});
  if (WIFSIGNALED(status))
    order->log = arena_format(&job->arena, "shadowopt: error: compiling failed: %s\n%s",
                              strsignal(WTERMSIG(status)), order->log);
}

static int usable_cores(void) {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

void compile_all(Job *job, Order *orders, int count, const char *activity) {
  Child *children = NEW_ARRAY(&job->arena, Child, count);
  int cores = usable_cores();
  for (int started = 0, done = 0; done < count;) {
    show_progress("shadowopt time: %s: %d of %d compiled", activity, done, count);
    for (; started < count && started - done < cores; started++)
      children[started] = start(job, &orders[started]);
    int status = 0;
    pid_t ended = wait(&status);
    if (ended < 0 && errno != EINTR) fail("cannot wait for the compiler: %s", strerror(errno));
    // The shell may have left us children of its own, as with <(...).
    for (int i = 0; i < started; i++) {
      if (children[i].id != ended) continue;
      collect(job, &orders[i], children[i], status);
      children[i].id = 0;
      done++;
    }
  }
  clear_progress();
}
