// Hands the report to LLVM as remarks.
#ifndef SHADOWOPT_REMARKS_H
#define SHADOWOPT_REMARKS_H

#include "shadowopt/shadowopt.h"

#include "llvm/IR/Module.h"

inline constexpr const char *PassName = "shadowopt";

void emitRemarks(llvm::Module &M, const shadowopt_report *Result);

#endif
