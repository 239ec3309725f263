// shadowopt-fuzz: tests the pass on random kernels. See docs/testing.md.
#include "campaign.h"

#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "usage: shadowopt-fuzz [FLAG]...\n"
    "Runs random kernels in the simulator before and after the pass, and compares them exactly.\n\n"
    "  --seed N            the first kernel's seed; the next have N + 1, and so on (1)\n"
    "  --kernels N         stop after N kernels (200, unless --pairs is given)\n"
    "  --pairs N           stop after N kernel and launch pairs were compared\n"
    "  --launches N        launches for each kernel (8)\n"
    "  --keep-going        do not stop at the first finding\n"
    "  --require-coverage  fail if a rewrite or a side of the guard never ran, many pairs were skipped,\n"
    "                      or many ordinary launches failed the guard\n"
    "  --ownership         hold the ownership prover against enumeration instead\n"
    "  --options LIST      the pass's options, in place of random ones\n"
    "  --drop KIND         plant a fault: take the guard's geometry, overlap, wrap, range or alignment\n"
    "                      conditions as true\n"
    "  --output FOLDER     where findings are written (findings)\n"
    "  --save              write every kernel and launch there, before it runs\n\n"
    "Exit status: 0 nothing found, 1 a finding or too little coverage, 2 bad usage.\n";

static _Noreturn void refuse(const char *what, const char *word) {
  fprintf(stderr, "error: %s '%s'; see --help\n", what, word);
  exit(2);
}

static uint64_t read_count(const char *word, uint64_t least, uint64_t most) {
  char *end;
  errno = 0;
  uint64_t value = strtoull(word, &end, 10);
  if (errno || *end || *word < '0' || *word > '9') refuse("expected a whole number, not", word);
  if (value < least || value > most) refuse("out of range:", word);
  return value;
}

int main(int argc, char **argv) {
  setenv("SHADOWOPT_PTXAS", "", false); // asking it would take most of the time
  static const struct option flags[] = {{"seed", 1, NULL, 's'},
                                        {"kernels", 1, NULL, 'k'},
                                        {"pairs", 1, NULL, 'p'},
                                        {"launches", 1, NULL, 'l'},
                                        {"keep-going", 0, NULL, 'g'},
                                        {"require-coverage", 0, NULL, 'c'},
                                        {"ownership", 0, NULL, 'w'},
                                        {"options", 1, NULL, 'O'},
                                        {"drop", 1, NULL, 'd'},
                                        {"output", 1, NULL, 'o'},
                                        {"save", 0, NULL, 'S'},
                                        {"help", 0, NULL, 'h'},
                                        {0}};
  Campaign campaign = {.program = argv[0], .first_seed = 1, .launches = 8, .folder = "findings"};
  bool ownership = false;
  for (int flag; (flag = getopt_long(argc, argv, "h", flags, NULL)) != -1;) switch (flag) {
    case 's': campaign.first_seed = read_count(optarg, 0, UINT64_MAX); break;
    case 'k': campaign.kernels = read_count(optarg, 1, UINT64_MAX); break;
    case 'p': campaign.pairs = read_count(optarg, 1, UINT64_MAX); break;
    case 'l': campaign.launches = (int)read_count(optarg, 1, 1000); break;
    case 'g': campaign.keep_going = true; break;
    case 'c': campaign.require_coverage = true; break;
    case 'w': ownership = true; break;
    case 'O': campaign.options = optarg; break;
    case 'd': campaign.dropped = optarg; break;
    case 'o': campaign.folder = optarg; break;
    case 'S': campaign.save_all = true; break;
    case 'h': fputs(usage, stdout); return 0;
    default: return 2; // getopt_long has named the flag
    }
  if (optind < argc) refuse("unexpected argument", argv[optind]);
  if (campaign.dropped && !is_listed("geometry,overlap,wrap,range,alignment", campaign.dropped))
    refuse("unknown kind of condition", campaign.dropped);
  if (ownership && campaign.options)
    refuse("--ownership chooses the options itself, so drop", campaign.options);
  char *complaint = shadowopt_check_options(campaign.options);
  if (complaint) {
    fprintf(stderr, "error: %s\n", complaint);
    free(complaint);
    return 2;
  }
  if (!campaign.kernels) campaign.kernels = campaign.pairs ? UINT64_MAX : 200;
  if (!campaign.pairs) campaign.pairs = UINT64_MAX;
  setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
  return !(ownership ? test_ownership(&campaign) : compare_kernels(&campaign));
}
