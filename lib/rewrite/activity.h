// The rewrites for the plans of plan/activity.h.
#ifndef SHADOWOPT_REWRITE_ACTIVITY_H
#define SHADOWOPT_REWRITE_ACTIVITY_H

#include "rewrite/editor.h"

void apply_drop(Editor *editor, void *details);
void apply_skip_zero(Editor *editor, void *details);

#endif
