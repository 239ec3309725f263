#include "compile.h"

#include "dependencies.h"
#include "device_flags.h"
#include "launches.h"
#include "messages.h"
#include "steps.h"
#include "unit_id.h"

typedef struct {
  const Compiler *compiler;
  const Request *request;
  Arena *arena;
  const char *source;
  Words mending_flags;
  Words header_lists;
  int status; // once a step has failed, no other runs
} Job;

static void run(Job *job, Words command) {
  if (!job->status) job->status = run_step(job->request, command);
}

static void run_clang(Job *job, Words command, const char *action, const char *output) {
  add_all(job->arena, &command, job->mending_flags);
  list_dependencies(job->request, job->source, &command, &job->header_lists);
  ADD(job->arena, &command, action, output ? "-o" : NULL, output);
  run(job, command);
}

static const char *make_ptx(Job *job, const char *arch, const char *ptx) {
  if (!ptx)
    ptx = intermediate_file(job->request, job->source, arena_format(job->arena, ".compute_%s.ptx", arch));
  run_clang(job, device_command(job->compiler, job->source, arch), "-S", ptx);
  return ptx;
}

static const char *make_cubin(Job *job, const char *ptx, const char *gpu, const char *cubin) {
  Arena *arena = job->arena;
  if (!cubin) cubin = intermediate_file(job->request, job->source, arena_format(arena, ".sm_%s.cubin", gpu));
  Words command = {0};
  ADD(arena, &command, arena_format(arena, "%s/ptxas", job->compiler->toolkit->bin),
      arena_format(arena, "-arch=sm_%s", gpu), "-m64");
  add_all(arena, &command, ptxas_flags(job->request));
  ADD(arena, &command, ptx, "-o", cubin);
  run(job, command);
  return cubin;
}

static const char *image(Arena *arena, const char *kind, const char *gpu, const char *file) {
  return arena_format(arena, "--image3=kind=%s,sm=%s,file=%s", kind, gpu, file);
}

static const char *make_fatbin(Job *job, const char *fatbin) {
  const Request *request = job->request;
  Arena *arena = job->arena;
  if (!fatbin) fatbin = intermediate_file(request, job->source, ".fatbin");
  Words command = {0};
  ADD(arena, &command, arena_format(arena, "%s/fatbinary", job->compiler->toolkit->bin), "-64",
      arena_format(arena, "--create=%s", fatbin), is_unoptimised(request) ? "-g" : NULL,
      is_relocatable(request) ? "--device-c" : NULL);
  // The driver and nvlink assemble embedded PTX with these flags.
  const char *assembly = NULL;
  Words flags = ptxas_flags(request);
  EACH (flag, flags) assembly = arena_join(arena, assembly, " ", *flag);
  if (assembly) ADD(arena, &command, arena_format(arena, "--cmdline=%s ", assembly));
  add_all(arena, &command, request->settings[TO_FATBINARY]);

  EACH (target, job->compiler->targets.list) {
    const char *ptx = make_ptx(job, target->arch, NULL);
    EACH (gpu, target->cubins)
      ADD(arena, &command, image(arena, "elf", *gpu, make_cubin(job, ptx, *gpu, NULL)));
    if (target->embeds_ptx) ADD(arena, &command, image(arena, "ptx", target->arch, ptx));
  }
  run(job, command);
  return fatbin;
}

static void make_object(Job *job, const char *object) {
  const char *fatbin = make_fatbin(job, NULL);
  Words command = host_command(job->compiler, job->source);
  ADD(job->arena, &command, "-Xclang", "-fcuda-include-gpubinary", "-Xclang", fatbin);
  run_clang(job, command, "-c", object);
  if (!job->status && is_relocatable(job->request) && !is_set(job->request, DRY_RUN))
    rename_device_code(object, unit_id(job->request, job->source));
}

// The target of a phase that has one output. The portable PTX that goes with sm_90a does not count.
static const Target *only_target(const Job *job, const char *flag) {
  const Target *first = job->compiler->targets.list.at, *last = first + job->compiler->targets.list.count - 1;
  if (gpu_number(first->arch) != gpu_number(last->arch)) fail("%s needs a single GPU architecture", flag);
  return last;
}

static const char *output_file(const Job *job, const char *suffix) {
  const char *named = value_of(job->request, OUTPUT);
  return named ? named : default_output(job->request, job->source, suffix);
}

int compile_source(const Compiler *compiler, const char *source, const char *object) {
  const Request *request = compiler->request;
  Job job = {compiler, request, request->arena, source};
  const Targets *targets = &compiler->targets;
  if (request->phase >= MAKE_PTX && !is_set(request, DRY_RUN))
    job.mending_flags = mend_launches(request, own_headers(job.arena, host_command(compiler, source)));
  switch (request->phase) {
  case LIST_DEPENDENCIES:
    EACH (target, targets->list) run_clang(&job, device_command(compiler, source, target->arch), "-E", NULL);
    run_clang(&job, host_command(compiler, source), "-E", NULL);
    break;
  case PREPROCESS:
    run_clang(&job, device_command(compiler, source, targets->list.at[targets->list.count - 1].arch), "-E",
              value_of(request, OUTPUT));
    break;
  case MAKE_PTX: make_ptx(&job, only_target(&job, "-ptx")->arch, output_file(&job, ".ptx")); break;
  case MAKE_CUBIN: {
    const Target *target = only_target(&job, "-cubin");
    if (target->cubins.count != 1) fail("-cubin needs a single real GPU, such as -arch=sm_90");
    make_cubin(&job, make_ptx(&job, target->arch, NULL), target->cubins.at[0], output_file(&job, ".cubin"));
    break;
  }
  case MAKE_FATBIN: make_fatbin(&job, output_file(&job, ".fatbin")); break;
  case MAKE_OBJECT: make_object(&job, output_file(&job, ".o")); break;
  case LINK: make_object(&job, object); break;
  }
  if (!job.status) write_dependencies(request, source, job.header_lists);
  return job.status;
}
