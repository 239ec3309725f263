// The program that `shadowopt time --bundle` puts in a bundle. It runs the job in its own folder.
#include "time/job.h"

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// The command's own fail() is tied up with LLVM.
void fail(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  (void)fputs(BUNDLE_PROGRAM ": error: ", stderr);
  (void)vfprintf(stderr, format, arguments);
  (void)fputs("\n", stderr);
  va_end(arguments);
  _exit(STATUS_ERROR);
}

// A cubin runs only within its generation of GPUs, and PTX on any later one.
static bool fits_gpu(const Job *job) {
  int sm = sm_of(job->arch);
  bool is_cubin = strncmp(job->input.image, "\177ELF", 4) == 0;
  return sm <= job->device.sm && (!is_cubin || sm / 10 == job->device.sm / 10);
}

int main(int argc, char **argv) {
  Job job = {0};
  job.flags = parse_time_flags(&job.arena, argc, argv, true);
  char program[PATH_MAX];
  if (!realpath("/proc/self/exe", program)) fail("cannot find this program's folder: %s", strerror(errno));
  read_bundle(&job, dirname(program));
  if (job.flags.tunes && !job.switches.count)
    fail("this bundle has no builds to choose from; make it with shadowopt time --bundle DIR --tune");
  find_gpu(&job, "");
  if (!fits_gpu(&job))
    fail("this bundle is for %s, and %s is sm_%d; make it again with --arch=sm_%d", job.arch, job.device.name,
         job.device.sm, job.device.sm);
  int status = run_job(&job);
  launch_file_dispose(job.file);
  arena_release(&job.arena);
  return status;
}
