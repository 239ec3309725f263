// What the user has promised, through include/shadowopt/promises.cuh, LLVM's attributes or Enzyme's
// annotation.
#ifndef SHADOWOPT_INDEX_PROMISES_H
#define SHADOWOPT_INDEX_PROMISES_H

#include "algebra/algebra.h"

struct Facts;

typedef struct {
  Map unique;                      // from an index to the marker that says no two threads share it
  Map apart, concurrent, unwanted; // sets of base atoms
  bool all_concurrent;
  ValueList separate; // pairs of pointers into different allocations
} Promises;

// What follows "shadowopt." in a marker's name; NULL if the instruction is no marker.
const char *marker_name(Value inst);
// Block sizes, then grid sizes; 0 where nothing is promised.
void read_promised_shape(Arena *arena, Value kernel, Value body, int64_t sizes[2 * AXES]);
// The primal that the function is Enzyme's gradient of, if that carries enzyme_elementwise_read; or NULL.
Value elementwise_primal_of(Arena *arena, Value gradient);
void find_promises(struct Facts *facts);

#endif
