// People get the report's short messages. The optimisation record gets every remark whole.
#include "Remarks.h"

#include "driver/remarks.h"

#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/LLVMRemarkStreamer.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace {

void withDiagnostic(Module &M, const Message &Said,
                    function_ref<void(DiagnosticInfoOptimizationBase &&)> Use) {
  Function *Kernel = M.getFunction(Said.kernel);
  if (!Kernel || Kernel->empty()) return;
  auto *Location = cast_or_null<DILocation>(unwrap(Said.location));
  DiagnosticLocation Where = Location && Location->getLine() ? DiagnosticLocation(DebugLoc(Location))
                                                             : DiagnosticLocation(Kernel->getSubprogram());
  const BasicBlock *Region = &Kernel->getEntryBlock();
  if (Said.kind == SHADOWOPT_MISSED)
    Use(OptimizationRemarkMissed(PassName, Said.name, Where, Region));
  else if (Said.kind == SHADOWOPT_WARNING)
    Use(DiagnosticInfoOptimizationFailure(PassName, Said.name, Where, Region));
  else
    Use(OptimizationRemark(PassName, Said.name, Where, Region));
}

// Whatever is shown is recorded too, so only what was asked for is.
void show(void *Context, const Message *Said) {
  auto &M = *static_cast<Module *>(Context);
  withDiagnostic(M, *Said, [&](DiagnosticInfoOptimizationBase &&Diagnostic) {
    Diagnostic << Said->text;
    if (Diagnostic.isEnabled()) M.getContext().diagnose(Diagnostic);
  });
}

void record(Module &M, const shadowopt_remark &Remark, LLVMMetadataRef Location) {
  Message Said = {Remark.kind, Remark.kernel, Remark.name, Remark.message, Location};
  withDiagnostic(M, Said, [&](DiagnosticInfoOptimizationBase &&Diagnostic) {
    using Argument = DiagnosticInfoOptimizationBase::Argument;
    if (*Remark.subject) Diagnostic << Argument("Buffer", Remark.subject) << ": ";
    Diagnostic << Argument("Message", Remark.message);
    if (*Remark.condition) Diagnostic << " [if " << Argument("Condition", Remark.condition) << "]";
    M.getContext().getLLVMRemarkStreamer()->emit(Diagnostic);
  });
}

} // namespace

const char *optionsForReport() { return "count-registers;"; }

const char *optionsForRemarks(const Module &M) {
  return M.getContext().getDiagHandlerPtr()->isPassedOptRemarkEnabled(PassName) ? optionsForReport() : "";
}

void printReport(const shadowopt_report *Result) {
  std::unique_ptr<char, decltype(&std::free)> Text(shadowopt_report_summary(Result), std::free);
  if (Text) errs() << Text.get();
}

void emitRemarks(Module &M, const shadowopt_report *Result) {
  for (size_t I = 0; M.getContext().getLLVMRemarkStreamer() && I < shadowopt_report_size(Result); I++)
    record(M, *shadowopt_report_remark(Result, I), report_location(Result, I));
  for_each_message(Result, StringRef(M.getSourceFileName()).starts_with("/"), show, &M);
}
