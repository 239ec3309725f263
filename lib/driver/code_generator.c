#include "driver/code_generator.h"

#include "target/toolkit.h"

#define RUN(job, ...) run_program((const char *[]){__VA_ARGS__, NULL}, (job)->log)

bool run_code_generator(Arena *arena, const Compilation *job) {
  const char *link = SHADOWOPT_LLVM_TOOLS "/llvm-link", *opt = SHADOWOPT_LLVM_TOOLS "/opt",
             *llc = SHADOWOPT_LLVM_TOOLS "/llc", *bitcode = job->bitcode;
  const char *cpu = arena_format(arena, "-mcpu=%s", job->arch);
  const char *features = arena_format(arena, "-mattr=+ptx%d", job->ptx_version);
  if (job->libdevice &&
      !(RUN(job, link, "--only-needed", "--internalize", bitcode, job->libdevice, "-o", bitcode) &&
        RUN(job, opt, cpu, features, "-passes", AFTER_LIBDEVICE, bitcode, "-o", bitcode)))
    return false;
  return RUN(job, llc, "-O3", "-disable-verify", cpu, features, bitcode, "-o", job->ptx);
}
