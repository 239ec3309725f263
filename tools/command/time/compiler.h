// The half of `shadowopt time` that makes its builds.
#ifndef SHADOWOPT_COMMAND_TIME_COMPILER_H
#define SHADOWOPT_COMMAND_TIME_COMPILER_H

#include "time/job.h"

typedef struct Compiler {
  LLVMModuleRef module;
  Request request;          // its input and its target
  const char *ptxas;        // NULL leaves the PTX to the driver
  bool is_spent;            // --builds has cut the search short
  bool *matters;            // for each switch: it has changed some build
  LIST(const char *) tried; // the sets compiled for tuning
} Compiler;

// One compilation.
typedef struct {
  Build build;       // `set` is given, and the image is filled in unless it fails
  const char *extra; // further options, or NULL
  const char *log;   // what it printed
} Order;

// compile.c. Uses all cores, and a child process for each order, since LLVM ends the one in which it fails.
void compile_all(Job *job, Order *orders, int count, const char *activity);

// explore.c
void expand_build(Job *job, Build *from);

#endif
