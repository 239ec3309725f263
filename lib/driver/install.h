// Puts rewritten copies back into their function.
#ifndef SHADOWOPT_DRIVER_INSTALL_H
#define SHADOWOPT_DRIVER_INSTALL_H

#include "guard/tests.h"

// Makes a scratch copy the function's body, and deletes the copy.
void install_body(Arena *arena, Value function, Value copy);
// The same, but the present body stays, to run where the guard fails.
void install_guarded(Arena *arena, PassRunner *runner, Value function, Value copy, const GuardPlan *plan);

// What it takes to undo an installation. Delete the copy when done.
typedef struct {
  Value copy, last_global;
} Backup;
Backup back_up(Value function);
// Also deletes the variables that were added since.
void restore(Value function, const Backup *backup);

// Withdraws what a function's attributes, and its callers', say that the rewrites may have made false.
void repair_attributes(Arena *arena, Value function);

#endif
