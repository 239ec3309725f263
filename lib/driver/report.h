// The remarks of one run.
#ifndef SHADOWOPT_DRIVER_REPORT_H
#define SHADOWOPT_DRIVER_REPORT_H

#include "driver/location.h"
#include "support/arena.h"

typedef struct {
  shadowopt_remark remark;
  LLVMMetadataRef location;
} Entry;

struct shadowopt_report {
  Arena arena;
  LIST(Entry) entries;
  LIST(const char *) unmatched; // a sentence for each pattern that matches nothing in the module
  const char *error;
  bool changed;
  bool has_new_bounds; // on some kernel's registers
  int modest_kernels;  // see Allowance
  int folded_kernels;
};

// Fills in the strings that are NULL and the source position, and copies all into the report.
void report_add(shadowopt_report *report, shadowopt_remark remark, LLVMMetadataRef location);

#endif
