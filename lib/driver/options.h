// Reads the option words.
#ifndef SHADOWOPT_DRIVER_OPTIONS_H
#define SHADOWOPT_DRIVER_OPTIONS_H

#include "stage/options.h"

// `text` may be NULL. Returns NULL, or a message that names the bad word and lists the valid ones.
const char *parse_options(Arena *arena, const char *text, Options *options);

#endif
