// The rewrites for the plans of plan/swaps.h.
#ifndef SHADOWOPT_REWRITE_SWAPS_H
#define SHADOWOPT_REWRITE_SWAPS_H

#include "rewrite/editor.h"

void apply_swap_loop(Editor *editor, void *details);
void apply_split_vector(Editor *editor, void *details);
void apply_subtraction(Editor *editor, void *details);
void apply_lowering(Editor *editor, void *details);

#endif
