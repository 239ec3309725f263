// The options of one kernel.
#ifndef SHADOWOPT_STAGE_OPTIONS_H
#define SHADOWOPT_STAGE_OPTIONS_H

#include "support/arena.h"

typedef struct {
  LIST(const char *) switched_off; // names of rewrites
  bool skip;                       // the kernel is left alone
  bool always_plain;
  bool no_guard;
  bool has_one_body;  // which sets no_guard, though the user did not
  bool stops_at_warp; // sums do, as the kernel spilled much when they waited for the block
  bool no_ptxas;
  bool before_link;  // the pass may run again, once the module is linked with others
  int max_registers; // the build's -maxrregcount: 0 for none, and negative if unknown
  int fold_threads;  // so many threads fill the GPU; blocks are folded only while that many stay at work
  // These three withdraw the contract's assumptions.
  bool concurrent_launches, no_reassociate, strict_ordering, sum_in_functions;
  // For the report.
  bool count_registers, audit_atomics, full_remarks, no_lost_adjoints;
  // For looking inside.
  LIST(const char *) printed; // names of stages, "input" or "all"
  bool print_facts, verify_each;
  int stop_after;         // changes to each kernel; negative for no limit
  int tape_stack_bytes;   // for all the tapes of one thread
  int tape_reserve_bytes; // for the slabs of one module
} Options;

bool is_switched_on(const Options *options, const char *rewrite);

#endif
