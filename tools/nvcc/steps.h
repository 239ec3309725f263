// Runs, or only lists, the commands of a build, and owns the files that pass between them.
#ifndef SHADOWOPT_NVCC_STEPS_H
#define SHADOWOPT_NVCC_STEPS_H

#include "request.h"

// Returns the command's exit status, or 0 under --dryrun. Fails if the program does not start.
int run_step(const Request *request, Words command);

// A path that no earlier call returned, for a file that is removed however the program ends. Under --keep it
// is named after `source`, and stays.
const char *intermediate_file(const Request *request, const char *source, const char *suffix);

#endif
