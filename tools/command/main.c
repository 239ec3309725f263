// The shadowopt command: picks the subcommand.
#include "subcommands.h"

#include <string.h>

int main(int argc, char **argv) {
  if (argc > 1 && strcmp(argv[1], "check") == 0) return check_main(argc - 2, argv + 2);
  return optimize_main(argc, argv);
}
