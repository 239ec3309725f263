// For the plugin, which hands remarks to LLVM.
#ifndef SHADOWOPT_DRIVER_LOCATION_H
#define SHADOWOPT_DRIVER_LOCATION_H

#include "shadowopt/shadowopt.h"

#ifdef __cplusplus
extern "C" {
#endif

// A remark's DILocation, or NULL. It belongs to the module's context.
LLVMMetadataRef report_location(const shadowopt_report *report, size_t index);

#ifdef __cplusplus
}
#endif

#endif
