#include "Remarks.h"

#include "driver/location.h"

#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace {

void emit(DiagnosticInfoOptimizationBase &&Diagnostic, const shadowopt_remark &Remark, LLVMContext &Context) {
  using Argument = DiagnosticInfoOptimizationBase::Argument;
  if (*Remark.subject) Diagnostic << Argument("Buffer", Remark.subject) << ": ";
  Diagnostic << Argument("Message", Remark.message);
  if (*Remark.condition) Diagnostic << " [if " << Argument("Condition", Remark.condition) << "]";
  Context.diagnose(Diagnostic);
}

} // namespace

const char *optionsForReport() { return ""; }
const char *optionsForRemarks(const Module & /*M*/) { return ""; }

void printReport(const shadowopt_report *Result) {
  std::unique_ptr<char, decltype(&std::free)> Text(shadowopt_report_text(Result), std::free);
  if (Text) errs() << Text.get();
}

void emitRemarks(Module &M, const shadowopt_report *Result) {
  LLVMContext &Context = M.getContext();
  for (size_t I = 0; I < shadowopt_report_size(Result); I++) {
    const shadowopt_remark &Remark = *shadowopt_report_remark(Result, I);
    Function *Kernel = M.getFunction(Remark.kernel);
    if (!Kernel || Kernel->empty()) continue;
    auto *Location = cast_or_null<DILocation>(unwrap(report_location(Result, I)));
    DiagnosticLocation Where =
        Location ? DiagnosticLocation(DebugLoc(Location)) : DiagnosticLocation(Kernel->getSubprogram());
    const BasicBlock *Region = &Kernel->getEntryBlock();
    if (Remark.kind == SHADOWOPT_MISSED)
      emit(OptimizationRemarkMissed(PassName, Remark.name, Where, Region), Remark, Context);
    else if (Remark.kind == SHADOWOPT_WARNING)
      emit(DiagnosticInfoOptimizationFailure(PassName, Remark.name, Where, Region), Remark, Context);
    else
      emit(OptimizationRemark(PassName, Remark.name, Where, Region), Remark, Context);
  }
}
