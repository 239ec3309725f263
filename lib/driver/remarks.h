// For the plugin, which hands remarks to LLVM.
#ifndef SHADOWOPT_DRIVER_REMARKS_H
#define SHADOWOPT_DRIVER_REMARKS_H

#include "shadowopt/shadowopt.h"

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

// A remark's DILocation, or NULL. It belongs to the module's context.
LLVMMetadataRef report_location(const shadowopt_report *report, size_t index);

// What the compiler prints. With no location it stands at the kernel.
typedef struct {
  shadowopt_remark_kind kind;
  const char *kernel, *name, *text;
  LLVMMetadataRef location;
} Message;

// Each kernel's summary, its source lines, what it missed and its warnings; or with full-remarks the summary
// and every remark. The text fits a terminal once the compiler has put its own words around it, among
// them a path, which `has_absolute_paths` if the compiler was given its source by one.
void for_each_message(const shadowopt_report *report, bool has_absolute_paths,
                      void (*emit)(void *context, const Message *message), void *context);

#ifdef __cplusplus
}
#endif

#endif
