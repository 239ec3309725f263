// The `shadowopt doctor` command: its flags, and the order of its checks.
#include "command/doctor/doctor.h"

#include "command/command.h"
#include "command/subcommands.h"

#include <getopt.h>
#include <llvm/Config/llvm-config.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Every supported clang and toolkit knows it.
#define USUAL_ARCH "sm_80"

static const char usage[] =
    "usage: shadowopt doctor [FLAG]...\n"
    "\n"
    "Compiles a small kernel, and says what is missing or mismatched on this machine, with the cure.\n"
    "\n"
    "  --clang FILE    the clang++ to try, in place of $SHADOWOPT_CLANG or the one that ShadowOpt finds\n"
    "  --cuda DIR      the CUDA toolkit to try, in place of $CUDA_HOME or the one that ShadowOpt finds\n"
    "  --enzyme FILE   Enzyme's plugin for clang, ClangEnzyme-N.so\n"
    "  --arch sm_NN    the GPU to compile for (default: the one at hand, or " USUAL_ARCH ")\n"
    "  -h, --help      show this text\n"
    "\n"
    "Exit status: 0 no problem, 1 a problem, 2 bad flags.\n";

static void parse_flags(Doctor *doctor, int argc, char **argv) {
  static const struct option known[] = {
      {"clang", required_argument, NULL, 'c'},  {"cuda", required_argument, NULL, 't'},
      {"enzyme", required_argument, NULL, 'e'}, {"arch", required_argument, NULL, 'a'},
      {"help", no_argument, NULL, 'h'},         {0}};
  for (int letter; (letter = getopt_long(argc, argv, ":h", known, NULL)) != -1;) {
    switch (letter) {
    // The programs that it runs go by these variables too.
    case 'c': setenv("SHADOWOPT_CLANG", optarg, true); break;
    case 't': setenv("CUDA_HOME", optarg, true), unsetenv("CUDA_PATH"); break;
    case 'e': doctor->named_enzyme = optarg; break;
    case 'a': doctor->arch = optarg; break;
    case 'h': (void)fputs(usage, stdout), exit(0);
    case ':': fail("%s needs a value", argv[optind - 1]);
    default: fail("unknown flag '%s'; see shadowopt doctor --help", argv[optind - 1]);
    }
  }
  if (optind < argc) fail("doctor takes no input, but got '%s'", argv[optind]);
  if (doctor->arch && strncmp(doctor->arch, "sm_", 3) != 0)
    fail("--arch takes a GPU such as sm_90, not '%s'", doctor->arch);
}

int doctor_main(int argc, char **argv) {
  Doctor doctor = {0};
  parse_flags(&doctor, argc, argv);
  const char *absence = find_device("running kernels", &doctor.device);
  if (!doctor.arch)
    doctor.arch = absence ? USUAL_ARCH : arena_format(&doctor.arena, "sm_%d", doctor.device.sm);
  open_folder(&doctor);
  (void)printf("ShadowOpt %s, for LLVM %s\n", shadowopt_version(), LLVM_VERSION_STRING);

  check_plugin(&doctor);
  check_clang(&doctor);
  check_pass(&doctor);
  check_code_generator(&doctor);
  check_enzyme(&doctor);
  check_toolkit(&doctor);
  check_ptxas(&doctor);
  check_libdevice(&doctor);
  check_headers(&doctor);
  check_linker(&doctor);
  check_stand_in(&doctor);
  check_gpu(&doctor, absence);
  check_launch(&doctor);

  if (doctor.problems)
    (void)printf("%d %s. Checks that depend on a failed one were left out.\n", doctor.problems,
                 doctor.problems == 1 ? "problem" : "problems");
  else
    (void)puts("No problem.");
  remove_folder(&doctor);
  arena_release(&doctor.arena);
  return doctor.problems ? STATUS_FINDING : 0;
}
