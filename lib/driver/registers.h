// Keeps a rewritten kernel within the registers that its input's largest block allowed.
//
// A bound in the kernel overrides ptxas's -maxrregcount, which the pass cannot see. One of 64 stops no
// launch, since any block fits; a higher one is written only where the build's own limit is known.
#ifndef SHADOWOPT_DRIVER_REGISTERS_H
#define SHADOWOPT_DRIVER_REGISTERS_H

#include "driver/assembler.h"
#include "index/facts.h"
#include "stage/options.h"

// What is known of a kernel's input. It lasts through all attempts to rewrite it.
typedef struct {
  Arena *arena;
  const Options *options;
  Value kernel;
  Value input;          // a scratch copy of the kernel as it would be compiled without the rewrites
  int own_limit;        // its maxnreg, or 0
  int limit;            // that, or else what the options state; 0 for none, and negative if unknown
  int allowed;          // the registers that any launch of it has room for
  bool is_held;         // ptxas keeps it within those already
  bool is_sure_to_gain; // as it has tapes or contended atomics
  bool has_loops;
  bool can_bound;     // a bound would reach all that it calls
  int floats, values; // live at once, in registers
  int sites;          // its accumulations
  int bodies;         // of the result: two if it has a guard
  int grown_bodies;   // those with rewrites that need registers; ptxas adds up their spills
  bool has_asked;     // for `usage`
  Usage usage;
  int *modest_kernels; // of the module so far, that were not small enough to go unasked
} Allowance;

typedef enum {
  FITS,
  CROWDED,  // it starts as before, but under its bound spills more than loading early is worth
  SQUEEZED, // it starts as before, and spills somewhat as it is held to fewer registers than its input had
  SPILLS,   // it starts as before, but with many new spills
  OUTGROWS  // some launch may no longer start
} Fit;

typedef struct {
  Fit fit;
  int bound;     // the registers that it must be held to for that, or 0
  bool by_block; // by a maxntid, in place of a maxnreg
  int column;    // the registers that its input's largest block has room for, if it is held to fewer; or 0
} Verdict;

// A bound on the kernel's registers does not reach a callee that is compiled apart, and then fails the build.
// That is one that is linked in later, and under -fgpu-rdc any that other files can see.
bool calls_unseen_code(Arena *arena, Value function);
// A call to a function that only the link will bring.
bool calls_other_file(Value inst);
// `facts` are those of the kernel's copy before any stage. The caller sets `input` and `modest_kernels`.
Allowance allowance_of(Arena *arena, const Options *options, Value kernel, Facts *facts, int sites);
// Whether the input spills however many registers it gets.
bool is_past_register_file(const Allowance *allowance);
// Judges the kernel as it now stands.
Verdict judge_resources(Allowance *allowance);
// Parks values until the kernel needs no bound to stay within so many registers. Returns their bytes, or 0 if
// that fails and the kernel is as it was.
int park_within(const Allowance *allowance, int column);

#endif
