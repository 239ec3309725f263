// The options that apply to a kernel. selection.h says which kernels get which.
#ifndef SHADOWOPT_DRIVER_OPTIONS_H
#define SHADOWOPT_DRIVER_OPTIONS_H

#include "stage/options.h"

Options default_options(void);
// Returns NULL, or a message that names the bad word and lists the valid ones.
const char *apply_option(Arena *arena, const char *word, Options *options);
// For the C interface: a copy of `text`, which may be NULL, that outlives the arena. Releases the arena.
char *hand_over(Arena *arena, const char *text);

#endif
