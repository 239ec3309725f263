// The shadowopt command: picks the subcommand.
#include "subcommands.h"

#include <string.h>

int main(int argc, char **argv) {
  if (argc > 1 && strcmp(argv[1], "check") == 0) return check_main(argc - 1, argv + 1);
  if (argc > 1 && strcmp(argv[1], "time") == 0) return time_main(argc - 1, argv + 1);
  if (argc > 1 && strcmp(argv[1], "doctor") == 0) return doctor_main(argc - 1, argv + 1);
  return optimize_main(argc, argv);
}
