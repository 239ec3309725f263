// Flags a load as a constant of the launch. The instruction itself stays.
#include "rewrite/rewrites.h"

void apply_cell(Editor *editor, void *details) {
  (void)editor;
  set_flag(details, FIXED_LOAD);
}
