// The `shadowopt check` command: its flags, and the order of its work.
#include "command/check/session.h"

#include "command/command.h"
#include "command/subcommands.h"
#include "launch/files.h"

#include <errno.h>
#include <getopt.h>
#include <llvm-c/Analysis.h>
#include <llvm-c/Core.h>
#include <stdio.h>
#include <stdlib.h>

static const char USAGE[] =
    "usage: shadowopt check INPUT --launch FILE [FLAG]...\n"
    "\n"
    "Runs the kernels of INPUT (.ll or .bc, or - for a pipe) on the CPU, as they are and then optimised.\n"
    "Compares the buffers, and reports races and undefined behaviour.\n"
    "\n"
    "  --launch FILE        the JSON file that gives the kernel, its shape and its arguments\n"
    "  --options WORDS      options for the optimiser, such as 'always-plain;no-reassociate'\n"
    "  --options-file FILE  options for each kernel, as lines of 'PATTERN: WORD, WORD...'\n"
    "  --against FILE       compare with this module in place of the optimised one\n"
    "  --primal KERNEL      also hold the gradient against finite differences of this kernel\n"
    "  --schedules N        run N schedules: one like the hardware's, the others adverse (default 3)\n"
    "  --seed N             choose other adverse schedules (default 1)\n"
    "  --blocks N|all       run up to N blocks of each launch (default: as many as take a few seconds)\n"
    "  --dump DIR           write the input's final buffers to DIR/NAME.bin; runs all blocks\n"
    "  -h, --help           show this text\n"
    "\n"
    "Exit status: 0 the same and race-free, 1 a finding, 2 bad input, or the pass could not run.\n";

typedef struct {
  const char *input, *launch, *options, *against, *primal, *blocks, *dump;
  uint64_t schedules, seed;
} Flags;

static uint64_t parse_count(const char *flag, const char *text, uint64_t least) {
  char *end;
  errno = 0;
  uint64_t count = strtoull(text, &end, 10);
  if (*text < '0' || *text > '9' || *end || errno || count < least)
    fail("%s needs a whole number of at least %d, not '%s'", flag, (int)least, text);
  return count;
}

static Flags parse_flags(Arena *arena, int argc, char **argv) {
  static const struct option known[] = {{"launch", required_argument, NULL, 'l'},
                                        {"options", required_argument, NULL, 'o'},
                                        {"options-file", required_argument, NULL, 'f'},
                                        {"against", required_argument, NULL, 'a'},
                                        {"primal", required_argument, NULL, 'p'},
                                        {"schedules", required_argument, NULL, 'n'},
                                        {"seed", required_argument, NULL, 's'},
                                        {"blocks", required_argument, NULL, 'b'},
                                        {"dump", required_argument, NULL, 'd'},
                                        {"help", no_argument, NULL, 'h'},
                                        {0}};
  Flags flags = {.schedules = 3, .seed = 1};
  for (int letter; (letter = getopt_long(argc, argv, "-:h", known, NULL)) != -1;) {
    switch (letter) {
    case 1:
      if (flags.input) fail("check takes one input, and '%s' is a second", optarg);
      flags.input = optarg;
      break;
    case 'l': flags.launch = optarg; break;
    case 'o': flags.options = arena_join(arena, flags.options, ";", optarg); break;
    case 'f':
      flags.options = arena_join(arena, flags.options, ";",
                                 arena_format(arena, OPTIONS_FILE "%s", escape_word(arena, optarg)));
      break;
    case 'a': flags.against = optarg; break;
    case 'p': flags.primal = optarg; break;
    case 'n': flags.schedules = parse_count("--schedules", optarg, 1); break;
    case 's': flags.seed = parse_count("--seed", optarg, 0); break;
    case 'b': flags.blocks = optarg; break;
    case 'd': flags.dump = optarg; break;
    case 'h': (void)fputs(USAGE, stdout), exit(0);
    case ':': fail("%s needs a value", argv[optind - 1]);
    default:
      fail("unknown flag '%s'; see shadowopt check --help",
           optopt ? arena_format(arena, "-%c", optopt) : argv[optind - 1]);
    }
  }
  if (!flags.input && optind == argc - 1) flags.input = argv[optind]; // after "--"
  if (!flags.input) fail("check needs an input; see shadowopt check --help");
  if (!flags.launch) fail("check needs --launch FILE; see shadowopt check --help");
  if (flags.dump && flags.blocks) fail("--dump runs all blocks, so it cannot go with --blocks");
  return flags;
}

static SimProgram *optimise(LLVMModuleRef input, const char *options) {
  LLVMModuleRef module = LLVMCloneModule(input);
  shadowopt_report *report = shadowopt_run(module, options);
  if (shadowopt_report_error(report)) fail("%s", shadowopt_report_error(report));
  shadowopt_report_dispose(report);
  char *problem = NULL;
  if (LLVMVerifyModule(module, LLVMReturnStatusAction, &problem))
    fail("the optimised module is invalid, which is a bug in ShadowOpt: %s", problem);
  LLVMDisposeMessage(problem);
  return sim_prepare(module);
}

static void dispose_with_module(SimProgram *program) {
  LLVMModuleRef module = sim_program_module(program);
  sim_program_dispose(program);
  LLVMDisposeModule(module);
}

static void dump_buffers(Session *session, const SimRun *run, const char *folder) {
  const char *problem = make_folders(&session->arena, folder);
  if (problem) fail("%s", problem);
  for (int i = 0; i < session->file->buffers.count; i++) {
    const LaunchBuffer *buffer = &session->file->buffers.at[i];
    if (strchr(buffer->name, '/')) fail("--dump: the \"name\" %s cannot be a file's", buffer->name);
    char *bytes = malloc(buffer->bytes + 1);
    if (!bytes) fail("--dump: %s does not fit in memory", buffer->name);
    sim_read_buffer(run, i, 0, buffer->bytes, bytes);
    write_output(&session->arena, arena_format(&session->arena, "%s/%s.bin", folder, buffer->name), bytes,
                 buffer->bytes);
    free(bytes);
  }
}

static CheckVerdict run_schedule(Session *session, const Flags *flags, uint64_t number) {
  Arena *arena = &session->arena;
  uint64_t schedule = number ? (launch_hash(launch_hash(flags->seed) + number) | 1) : 0;
  const char *turn = arena_format(arena, "schedule %llu of %llu", (unsigned long long)number + 1,
                                  (unsigned long long)flags->schedules);
  SimOptions options = session_options(session, schedule, arena_format(arena, "%s, input", turn));
  SimRun *before = sim_run(session->input, session->file, &options);
  fail_on_bad_input(session, before);
  if (flags->dump && !number && before->status == SIM_OK) dump_buffers(session, before, flags->dump);
  options = session_options(session, schedule, arena_format(arena, "%s, optimised", turn));
  SimRun *after = run_optimised(session->optimised, session->file, options, before);
  fail_beyond_simulator(session, after);
  CheckResult result = judge_runs(session->file, before, after);
  if (!number) report_facts(session, before, &result);
  report_findings(session, before, after, &result, schedule);
  if (number && result.verdict > CHECK_INPUT_RACE)
    say(session, "note", "this shows under %s (--seed %llu), which splits warps and reorders blocks", turn,
        (unsigned long long)flags->seed);
  sim_run_dispose(before);
  sim_run_dispose(after);
  return result.verdict;
}

// The cost model may keep the atomics that a false promise would let it remove, and so hide the promise.
static CheckVerdict test_promises(Session *session, const Flags *flags) {
  LLVMModuleRef input = sim_program_module(session->input);
  if (flags->against || !promises_elementwise_read(input)) return CHECK_SAME;
  SimProgram *plain = optimise(input, arena_join(&session->arena, flags->options, ";", "always-plain"));
  SimOptions options = session_options(session, 0, "testing promises");
  SimRun *before = sim_run(session->input, session->file, &options),
         *after = run_optimised(plain, session->file, options, before);
  fail_beyond_simulator(session, before);
  fail_beyond_simulator(session, after);
  CheckResult result = judge_runs(session->file, before, after);
  if (result.new_races) {
    say(session, "note", "what follows shows with the option always-plain, which relies on every promise");
    report_findings(session, before, after, &result, 0);
  }
  sim_run_dispose(before);
  sim_run_dispose(after);
  dispose_with_module(plain);
  return result.new_races ? CHECK_NEW_RACE : CHECK_SAME;
}

static int run_checks(Session *session, const Flags *flags) {
  CheckVerdict verdict = CHECK_SAME;
  for (uint64_t number = 0; number < flags->schedules && verdict <= CHECK_INPUT_RACE; number++) {
    CheckVerdict found = run_schedule(session, flags, number);
    if (found > verdict) verdict = found;
  }
  CheckVerdict of_promises = verdict <= CHECK_INPUT_RACE ? test_promises(session, flags) : CHECK_SAME;
  if (of_promises > verdict) verdict = of_promises;
  bool can_differentiate = flags->primal && verdict < CHECK_NEW_FAULT;
  bool is_derivative_right = !can_differentiate || check_derivative(session, flags->primal, flags->seed);
  Change change = report_changes(session);
  if (verdict == CHECK_SAME && change != SOME_CHANGE)
    say(session, "result", "%s, so there was nothing to compare; race-free%s",
        change == NO_CHANGE ? "unchanged" : "the pass did not run",
        is_derivative_right ? "" : ", but the derivative is not confirmed");
  else if (verdict == CHECK_INPUT_RACE && change == SOME_CHANGE && !session->differing.count)
    say(session, "result", "race in the input; otherwise the same");
  else if (verdict != CHECK_SAME)
    say(session, "result", "%s", check_verdict_name(verdict));
  else if (!is_derivative_right)
    say(session, "result", "the same and race-free, but the derivative is not confirmed");
  else
    say(session, "result", "%s and race-free", session->file->exact ? "exactly the same" : "the same");
  if (verdict != CHECK_SAME || !is_derivative_right) return STATUS_FINDING;
  return change == PASS_DID_NOT_RUN ? STATUS_ERROR : 0;
}

// The simulator has one rule for denormals, so it is the strict one only if every kernel's is.
static bool forbids_reassociation(Session *session) {
  for (int i = 0; i < session->file->launches.count; i++)
    if (!options_for(&session->arena, session->selection, session->file->launches.at[i].kernel)
             .no_reassociate)
      return false;
  return true;
}

int check_main(int argc, char **argv) {
  Session session = {0};
  Flags flags = parse_flags(&session.arena, argc, argv);
  if (flags.blocks && strcmp(flags.blocks, "all") != 0)
    session.max_blocks = session.max_adverse_blocks = parse_count("--blocks", flags.blocks, 1);
  LaunchFile *file = launch_file_read(flags.launch);
  if (file->error) fail("%s", file->error);
  Selection selection;
  const char *problem = parse_selection(&session.arena, flags.options, &selection);
  if (problem) fail("%s", problem);
  session.selection = &selection;
  session.file = file;
  session.launch_path = flags.launch;
  session.against = flags.against;
  file->no_reassociate = forbids_reassociation(&session);
  if (flags.against && flags.options && !file->no_reassociate) fail("--options has no effect with --against");

  LLVMContextRef context = LLVMContextCreate();
  LLVMModuleRef input = read_module(&session.arena, context, flags.input);
  session.input = sim_prepare(input);
  session.optimised = flags.against ? sim_prepare(read_module(&session.arena, context, flags.against))
                                    : optimise(input, flags.options);
  if (!flags.blocks && !flags.dump) choose_sample(&session);
  int status = run_checks(&session, &flags);

  dispose_with_module(session.optimised);
  dispose_with_module(session.input);
  LLVMContextDispose(context);
  launch_file_dispose(file);
  arena_release(&session.arena);
  return status;
}
