// Writes the code by which the threads of a block hand a stencil's operands to each other.
#ifndef SHADOWOPT_STAGES_REDUCE_HAND_OVER_H
#define SHADOWOPT_STAGES_REDUCE_HAND_OVER_H

#include "memory/sharing.h"
#include "stage/editor.h"

// A value that some points are constant multiples of. They all run when `first` does.
typedef struct {
  const Access *first;
  Value value;
} Operand;

// The directions along the axes: twice the axis, and one more for forwards.
enum { RAYS = 2 * AXES, NO_RAY = -1 };

// One update. Its slot is the stencil's centre in the thread that is `shift` further on.
typedef struct {
  Access *access;
  Shift shift;
  int operand;
  double factor;
  int halo; // the ray whose halo collects what leaves the block; NO_RAY if the giver keeps that
} Point;

typedef struct {
  LIST(Point) points; // in the order of the kernel's accesses
  const Poly *centre;
  const Poly *spans[AXES]; // the bytes by which the centre moves over a whole block's length
} Stencil;

// The stencils that are merged just before `place`, which the whole block reaches together.
typedef struct {
  Value place;
  LIST(Stencil) stencils;
  LIST(Operand) operands;
  LIST(int) shared;       // those that some point hands to another thread
  int reach[AXES];        // the longest shift that a halo collects
  int long_from[AXES];    // the size from which a block counts as long along an axis
  int entry_bytes;        // the size of the largest operand
  unsigned paying_shapes; // bit k: it pays in a block that is long along just the axes that k has a bit for
  bool lets_updates_pass; // see ORDERS_SCRATCH
} HandOver;

typedef struct {
  LIST(HandOver) places;
  int scratch_bytes; // a power of two; a block that it cannot hold an operand of keeps its atomics
  int most_threads;
} HandOverPlan;
void apply_hand_overs(Editor *editor, void *details);

#endif
