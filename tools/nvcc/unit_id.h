// What tells one compilation's symbols from those of every other in a program.
#ifndef SHADOWOPT_NVCC_UNIT_ID_H
#define SHADOWOPT_NVCC_UNIT_ID_H

#include "request.h"

// 16 hexadecimal digits, the same whenever the command is repeated in the same folder.
const char *unit_id(const Request *request, const char *source);
// Clang names an object's relocatable device code after the source's path as it was typed, so two files
// kernels.cu, or one compiled twice, would not link. This names it after `id`.
void rename_device_code(const char *object, const char *id);

#endif
