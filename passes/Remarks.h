// Hands the report to LLVM as remarks.
#ifndef SHADOWOPT_REMARKS_H
#define SHADOWOPT_REMARKS_H

#include "shadowopt/shadowopt.h"

#include "llvm/IR/Module.h"

inline constexpr const char *PassName = "shadowopt";

// The options that a run needs for what printReport, or the module's remarks, will show.
const char *optionsForReport();
const char *optionsForRemarks(const llvm::Module &M);
void printReport(const shadowopt_report *Result);
void emitRemarks(llvm::Module &M, const shadowopt_report *Result);

#endif
