// Reading whole files and making folders, for the programs that work with launches.
#ifndef SHADOWOPT_LAUNCH_FILES_H
#define SHADOWOPT_LAUNCH_FILES_H

#include "support/arena.h"

// Less than 2 GiB, and then a terminator. NULL on failure, with errno set.
char *load_file(Arena *arena, const char *path, size_t *length);
// Like mkdir -p. Returns NULL, or what went wrong.
const char *make_folders(Arena *arena, const char *path);

#endif
