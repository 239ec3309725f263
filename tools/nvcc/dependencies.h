// Make's rule for a CUDA source, which depends on what the host's and each GPU's compilation read.
#ifndef SHADOWOPT_NVCC_DEPENDENCIES_H
#define SHADOWOPT_NVCC_DEPENDENCIES_H

#include "request.h"

// The file that the rule for `source` goes to, or NULL for stdout.
const char *dependency_file(const Request *request, const char *source);
// The rule's target, as make reads it.
const char *dependency_target(const Request *request, const char *source);

// Makes `command` write what it reads to a new file, which is added to `lists`. Does nothing if no rule is
// wanted.
void list_dependencies(const Request *request, const char *source, Words *command, Words *lists);
// Merges those files into the rule.
void write_dependencies(const Request *request, const char *source, Words lists);

// The source of a clang command and its headers, but for the system's. Empty if it cannot be preprocessed.
Words own_headers(Arena *arena, Words command);

#endif
