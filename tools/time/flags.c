// The command lines of `shadowopt time` and of a bundle's program.
#include "time/job.h"

#include "driver/words.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>

#define OPTIONS_FILE "shadowopt.options"
enum { REPEATS = 31, TIMEOUT = 60, BUILDS = 256, MAX_TIMEOUT = 86400, MAX_BUILDS = 100000 };

static const char command_usage[] =
    "usage: shadowopt time INPUT --launch FILE [FLAG]...\n"
    "\n"
    "Runs the kernels of INPUT (.ll or .bc, or - for a pipe) on the GPU, as they are and optimised.\n"
    "Compares the buffers, and prints both times.\n"
    "\n"
    "  --launch FILE        the JSON file that gives the kernel, its shape and its arguments\n"
    "  --options WORDS      options for the optimiser, such as 'always-plain;no-reassociate'\n"
    "  --arch sm_NN         the GPU to optimise for, in place of the one that the module names\n"
    "  --bundle DIR         run nothing: write a folder that does it on a machine with a GPU and no LLVM\n"
    "  --builds N           let --tune compile at most N times (default 256)\n";

static const char bundle_usage[] =
    "usage: " BUNDLE_PROGRAM " [FLAG]...\n"
    "\n"
    "Runs the kernels in this program's folder on the GPU, as they were and as ShadowOpt optimised them.\n"
    "Compares the buffers, and prints both times.\n"
    "\n";

static const char common_usage[] =
    "  --tune               search for the fastest switches, and write them to the file of options\n"
    "  --options-file FILE  the file of options for each kernel (default with --tune: " OPTIONS_FILE ")\n"
    "  --repeats N          time at most N launches of each (default 31)\n"
    "  --timeout SECONDS    fail a launch that takes longer (default 60)\n"
    "  --warm               start each launch with its buffers in L2, in place of an empty cache\n"
    "  --prefer-l1          launch under cudaFuncCachePreferL1\n"
    "  -h, --help           show this text\n"
    "\n"
    "Exit status: 0 the buffers are the same, 1 they differ or a launch fails, 2 bad input or no GPU.\n";

static int parse_count(const char *flag, const char *text, int most) {
  int number = launch_parse_count(text, most);
  if (!number) fail("%s needs a whole number from 1 to %d, not '%s'", flag, most, text);
  return number;
}

static void set_options_file(Flags *flags, const char *path) {
  if (flags->options_file)
    fail("one file of options at a time, but got '%s' and '%s'", flags->options_file, path);
  flags->options_file = path;
}

// The file is the tuner's to edit, however it was named.
static void add_options(Arena *arena, Flags *flags, const char *text) {
  static const char prefix[] = "options-file=";
  WordList words = {0};
  const char *error = split_words(arena, text, &words);
  if (error) fail("%s", error);
  EACH (word, words)
    if (strncmp(*word, prefix, strlen(prefix)) == 0)
      set_options_file(flags, *word + strlen(prefix));
    else
      flags->options = arena_join(arena, flags->options, ";", escape_word(arena, *word));
}

static void check_command(const Flags *flags, const char *run_flag) {
  if (!flags->input) fail("time needs an input; see shadowopt time --help");
  if (!flags->launch) fail("time needs --launch FILE; see shadowopt time --help");
  if (flags->builds && !flags->tunes) fail("--builds has no effect without --tune");
  if (flags->bundle && run_flag)
    fail("--bundle runs nothing, so give --%s to %s/" BUNDLE_PROGRAM, run_flag, flags->bundle);
}

Flags parse_time_flags(Arena *arena, int argc, char **argv, bool is_bundle) {
  enum { COMPILER_FLAGS = 5 }; // they come first, and a bundle lacks them
  static const struct option all[] = {{"launch", required_argument, NULL, 'l'},
                                      {"options", required_argument, NULL, 'o'},
                                      {"arch", required_argument, NULL, 'a'},
                                      {"bundle", required_argument, NULL, 'b'},
                                      {"builds", required_argument, NULL, 'n'},
                                      {"tune", no_argument, NULL, 'u'},
                                      {"options-file", required_argument, NULL, 'f'},
                                      {"repeats", required_argument, NULL, 'r'},
                                      {"timeout", required_argument, NULL, 't'},
                                      {"warm", no_argument, NULL, 'w'},
                                      {"prefer-l1", no_argument, NULL, 'p'},
                                      {"help", no_argument, NULL, 'h'},
                                      {0}};
  const char *command = is_bundle ? BUNDLE_PROGRAM : "shadowopt time", *run_flag = NULL;
  Flags flags = {.repeats = REPEATS, .timeout = TIMEOUT};
  for (int letter, index = -1; (letter = getopt_long(argc, argv, ":h", all, &index)) != -1; index = -1) {
    if (index >= 0 && all[index].has_arg && !*optarg && letter != 'o')
      fail("--%s needs a value", all[index].name);
    if (is_bundle && index >= 0 && index < COMPILER_FLAGS)
      fail("a bundle is compiled already; give --%s to the shadowopt time that makes it", all[index].name);
    if (index >= 0 && strchr("rtwp", letter)) run_flag = all[index].name;
    switch (letter) {
    case 'l': flags.launch = optarg; break;
    case 'o': add_options(arena, &flags, optarg); break;
    case 'a': flags.arch = optarg; break;
    case 'b': flags.bundle = optarg; break;
    case 'n': flags.builds = parse_count("--builds", optarg, MAX_BUILDS); break;
    case 'u': flags.tunes = true; break;
    case 'f': set_options_file(&flags, optarg); break;
    case 'r': flags.repeats = parse_count("--repeats", optarg, MAX_REPEATS); break;
    case 't': flags.timeout = parse_count("--timeout", optarg, MAX_TIMEOUT); break;
    case 'w': flags.warm = true; break;
    case 'p': flags.prefer_l1 = true; break;
    case 'h': (void)printf("%s%s", is_bundle ? bundle_usage : command_usage, common_usage), exit(0);
    case ':': fail("%s needs a value", argv[optind - 1]);
    default:
      fail("unknown flag '%s'; see %s --help",
           strncmp(argv[optind - 1], "--", 2) ? arena_format(arena, "-%c", optopt) : argv[optind - 1],
           command);
    }
  }
  if (!is_bundle && optind < argc) flags.input = argv[optind++];
  if (optind < argc) fail("'%s' is one input too many; see %s --help", argv[optind], command);
  if (!is_bundle) check_command(&flags, run_flag);
  if (is_bundle && flags.options_file && !flags.tunes)
    fail("a bundle is compiled already, so --options-file only says where --tune writes");
  if (flags.tunes && !flags.options_file) flags.options_file = OPTIONS_FILE;
  if (!flags.builds) flags.builds = BUILDS;
  return flags;
}
