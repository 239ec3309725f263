// The rewrites that several stages share, and the details that each takes.
#ifndef SHADOWOPT_STAGE_EDITS_H
#define SHADOWOPT_STAGE_EDITS_H

#include "stage/editor.h"

// `inst` goes. Its users, if it has any that matter, get `by`.
typedef struct {
  Value inst, by;
} DropPlan;
void apply_drop(Editor *editor, void *details);

// Instructions move up, in order: mostly a load, after what computes its address.
typedef struct {
  ValueList moved;
  Value before;
} HoistPlan;
void apply_hoist(Editor *editor, void *details);

// An atomic becomes a load, an operation and a store.
typedef struct {
  Value update;
  bool is_exact; // a sum must round as the atomic did
  bool flushes_denormals;
} PlainPlan;
void apply_plain(Editor *editor, void *details);

#endif
