// The self-contained command has no llc beside it, so a copy of its own process makes the PTX. This
// definition keeps the linker from taking the one in the optimiser's archive.
#include "driver/code_generator.h"

#include "command/command.h"
#include "target/toolkit.h"

#include <fcntl.h>
#include <llvm-c/Core.h>
#include <unistd.h>

static _Noreturn void generate(Arena *arena, const Compilation *job) {
  int log = open(job->log, O_WRONLY | O_CREAT | O_TRUNC, 0600);
  if (log < 0 || dup2(log, STDERR_FILENO) < 0) _exit(STATUS_ERROR);
  Request request = {
      .input = job->bitcode, .arch = job->arch, .libdevice = job->libdevice, .ptx_version = job->ptx_version};
  LLVMMemoryBufferRef ptx =
      generate_ptx(arena, read_module(arena, LLVMContextCreate(), job->bitcode), &request);
  write_output(arena, job->ptx, LLVMGetBufferStart(ptx), LLVMGetBufferSize(ptx));
  _exit(0);
}

bool run_code_generator(Arena *arena, const Compilation *job) {
  pid_t child = fork();
  if (child == 0) generate(arena, job);
  return child > 0 && wait_for_success(child);
}
