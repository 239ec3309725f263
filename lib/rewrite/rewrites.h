// One function for each strategy. `details` is what its planner put in the decision.
#ifndef SHADOWOPT_REWRITE_REWRITES_H
#define SHADOWOPT_REWRITE_REWRITES_H

#include "rewrite/editor.h"

void apply_cell(Editor *editor, void *details);
void apply_plain(Editor *editor, void *details);
void apply_forward(Editor *editor, void *details);
void apply_hoist(Editor *editor, void *details);
void apply_rebase(Editor *editor, void *details);
void apply_seed(Editor *editor, void *details);
void apply_vector(Editor *editor, void *details);
void apply_approximation(Editor *editor, void *details);
void apply_scope(Editor *editor, void *details);

void apply_promote(Editor *editor, void *details);
void apply_peel(Editor *editor, void *details);
void apply_reroll(Editor *editor, void *details);
void apply_fuse(Editor *editor, void *details);
void apply_prefetch(Editor *editor, void *details);
void apply_batch(Editor *editor, void *details);

void apply_reduce(Editor *editor, void *details);
void apply_neighbours(Editor *editor, void *details);
void apply_columns(Editor *editor, void *details);
void apply_table(Editor *editor, void *details);
void apply_rows(Editor *editor, void *details);
void apply_tile_zero(Editor *editor, void *details);

#endif
