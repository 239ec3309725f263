// What the tuner needs to know of the pass's options.
#ifndef SHADOWOPT_COMMAND_TIME_SWITCHES_H
#define SHADOWOPT_COMMAND_TIME_SWITCHES_H

#include "driver/words.h"

#define SKIP "skip"

// The words that the tuner may give a kernel: they change its speed, and nothing that is assumed.
WordList tunable_words(Arena *arena);
// The value of max-registers, or 0.
int stated_registers(Arena *arena, const char *options);

#endif
