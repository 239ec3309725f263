// The `shadowopt time` command: from a module to a job, which it runs or saves as a bundle.
#include "command/time/compiler.h"
#include "command/time/switches.h"

#include "command/subcommands.h"
#include "gpu/embed.h"
#include "sim/sim.h"
#include "target/nvvm.h"
#include "target/toolkit.h"

#include <llvm-c/Transforms/PassBuilder.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

EMBED(bundle_program, BUNDLE_PROGRAM_PATH);

static void check_options(Job *job) {
  char *problem = shadowopt_check_options(job->flags.options);
  if (problem) fail("%s", problem);
  job->options_text = read_options_file(job);
  // The compilers get a copy, whose name would tell the user nothing. A pipe cannot be read again.
  const char *path = job->flags.options_file;
  struct stat file;
  if (*job->options_text && stat(path, &file) == 0 && S_ISREG(file.st_mode))
    problem =
        shadowopt_check_options(arena_format(&job->arena, "options-file=%s", escape_word(&job->arena, path)));
  if (problem) fail("%s", problem);
}

// The driver takes arguments on trust.
static void check_launches(Job *job) {
  SimProgram *program = sim_prepare(job->compiler->module);
  SimRun *run = sim_run(program, job->file, &(SimOptions){.only_binds = true});
  if (run->status == SIM_REFUSED) fail("%s: %s", job->flags.launch, run->message);
  sim_run_dispose(run);
  sim_program_dispose(program);
}

static bool is_launched(const Job *job, Value kernel) {
  EACH (name, job->kernels)
    if (strcmp(*name, name_of(kernel)) == 0) return true;
  return false;
}

// It would only take time to compile. Clang lists much in llvm.compiler.used, for the host's sake.
static void drop_other_code(const Job *job) {
  LLVMModuleRef module = job->compiler->module;
  Value kept = LLVMGetNamedGlobal(module, "llvm.compiler.used");
  if (kept) LLVMDeleteGlobal(kept);
  for (Value function = LLVMGetFirstFunction(module); function; function = LLVMGetNextFunction(function))
    if (is_kernel(function))
      LLVMSetLinkage(function, is_launched(job, function) ? LLVMExternalLinkage : LLVMInternalLinkage);
  LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
  LLVMErrorRef error = LLVMRunPasses(module, "globaldce", NULL, options);
  if (error) fail("cannot run globaldce: %s", LLVMGetErrorMessage(error));
  LLVMDisposePassBuilderOptions(options);
}

// The pass and the code generator work for what the module names, as in the user's build, if the GPU runs
// that. ptxas works for the GPU.
static void choose_target(Job *job) {
  Arena *arena = &job->arena;
  Compiler *compiler = job->compiler;
  Value kernel = LLVMGetNamedFunction(compiler->module, job->kernels.at[0]);
  const char *named = string_attribute(arena, kernel, "target-cpu");
  const char *gpu = job->device.sm ? arena_format(arena, "sm_%d", job->device.sm) : NULL;
  const char *arch = job->flags.arch ? job->flags.arch : sm_of(named) ? named : gpu;
  if (!arch)
    fail("%s names no GPU; give the one that will run the bundle, such as --arch=sm_90",
         input_name(job->flags.input));
  if (gpu && sm_of(arch) > job->device.sm) {
    if (job->flags.arch) fail("--arch=%s does not run on %s, which is %s", arch, job->device.name, gpu);
    PUSH(arena, job->notes,
         arena_format(arena, "the module is for %s, and is compiled for %s here", arch, gpu));
    arch = gpu;
  }
  compiler->request = (Request){.input = job->flags.input, .arch = arch == named ? NULL : arch};
  retarget(arena, compiler->module, &compiler->request);
  job->arch = gpu && sm_of(arch) != job->device.sm ? gpu : arch;
  compiler->ptxas = find_ptxas(arena);
  if (!compiler->ptxas) PUSH(arena, job->notes, "no ptxas was found, so the driver compiles the PTX");
}

static void list_switches(Job *job) {
  WordList words = tunable_words(&job->arena);
  EACH (kernel, job->kernels)
    EACH (word, words) PUSH(&job->arena, job->switches, (Switch){*kernel, *word});
  job->compiler->matters = NEW_ARRAY(&job->arena, bool, job->switches.count);
  job->expand = expand_build;
}

static void compile_first_builds(Job *job) {
  Arena *arena = &job->arena;
  char *no_switch = arena_alloc(arena, job->switches.count + 1);
  for (int i = 0; i < job->switches.count; i++) no_switch[i] = '0';
  Order orders[] = {{.build.set = NULL}, {.build.set = no_switch}}, *input = &orders[0],
        *optimised = &orders[1];
  compile_all(job, orders, COUNT_OF(orders), "compiling");
  if (!input->build.image && optimised->build.image) {
    *input = (Order){.build.set = no_switch, .extra = "stop-after=0"};
    compile_all(job, input, 1, "compiling");
    PUSH(arena, job->notes,
         "LLVM cannot compile the input as it is, so that has the rewrites which it needs");
  }
  const Order *shown = input->build.image ? optimised : input;
  (void)fputs(shown->log, stderr);
  if (!shown->build.image) exit(STATUS_ERROR);
  job->input = input->build;
  PUSH(arena, job->builds, arena_copy(arena, &optimised->build, sizeof(Build)));
}

// With no times to go by, it takes all single switches, then all pairs, and so on.
static void save_bundle(Job *job) {
  const Flags *flags = &job->flags;
  for (int i = 0; flags->tunes && i < job->builds.count; i++) expand_build(job, job->builds.at[i]);
  write_bundle(job, flags->bundle, bundle_program, (uintptr_t)bundle_program_end - (uintptr_t)bundle_program);
  EACH (note, job->notes) print_line("note", "%s", *note);
  print_line("bundle", "%d builds for %s are in %s", job->builds.count + 1, job->arch, flags->bundle);
  print_line("next", "copy that folder to the machine with the GPU, and run its " BUNDLE_PROGRAM "%s",
             flags->tunes ? " --tune" : "");
}

int time_main(int argc, char **argv) {
  Compiler compiler = {0};
  Job job = {.compiler = &compiler};
  job.flags = parse_time_flags(&job.arena, argc, argv, false);
  check_options(&job);
  read_launches(&job, job.flags.launch);
  LLVMContextRef context = LLVMContextCreate();
  compiler.module = read_module(&job.arena, context, job.flags.input);
  if (!is_nvptx(compiler.module))
    fail("the target of %s is '%s', not 64-bit NVPTX", input_name(job.flags.input),
         LLVMGetTarget(compiler.module));
  check_launches(&job);
  if (job.flags.bundle)
    prepare_bundle(&job, job.flags.bundle);
  else
    find_gpu(&job,
             "; --bundle DIR saves the work for a machine that has them, and shadowopt check needs neither");

  drop_other_code(&job);
  choose_target(&job);
  Value allocate = LLVMGetNamedFunction(compiler.module, "malloc");
  job.uses_heap = allocate && is_used(allocate);
  job.max_registers = stated_registers(&job.arena, job.flags.options);
  if (job.flags.tunes) list_switches(&job);
  compile_first_builds(&job);
  int status = 0;
  if (job.flags.bundle)
    save_bundle(&job);
  else
    status = run_job(&job);

  LLVMDisposeModule(compiler.module);
  LLVMContextDispose(context);
  launch_file_dispose(job.file);
  arena_release(&job.arena);
  return status;
}
