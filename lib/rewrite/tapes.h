// The rewrites of tapes. Their details are in plan/tapes.h.
#ifndef SHADOWOPT_REWRITE_TAPES_H
#define SHADOWOPT_REWRITE_TAPES_H

#include "rewrite/editor.h"

void apply_recompute(Editor *editor, void *details);
void apply_stack_tapes(Editor *editor, void *details);
void apply_tape_pools(Editor *editor, void *details);

#endif
