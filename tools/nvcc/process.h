// Runs other programs, never through a shell. A command's first word is looked up in $PATH if it has no
// slash.
#ifndef SHADOWOPT_NVCC_PROCESS_H
#define SHADOWOPT_NVCC_PROCESS_H

#include "words.h"

#include <stdio.h>
#include <sys/types.h>

// Returns -1, with errno set, if the program does not start.
pid_t start_command(Arena *arena, Words command);
// The exit status, or 128 and the number of the signal that ended the program.
int wait_for_command(pid_t child);
// What the command prints to stdout, without the last line's end, or NULL if it fails. Its stderr is dropped.
const char *output_of(Arena *arena, Words command);
// The same for a program with one flag, or with none if `flag` is NULL.
const char *answer_of(Arena *arena, const char *program, const char *flag);
// The rest of the file, which is then closed. NULL, with errno set, if `file` is NULL or cannot be read.
char *read_and_close(Arena *arena, FILE *file);

#endif
