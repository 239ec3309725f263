// The pass plugin: registers shadowopt and print<shadowopt>, and hands the report to LLVM as remarks.
#include "driver/location.h"

#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Transforms/Utils/Cloning.h"
#if __has_include("llvm/Plugins/PassPlugin.h")
#include "llvm/Plugins/PassPlugin.h"
#else
#include "llvm/Passes/PassPlugin.h"
#endif

#include <cstdlib>

using namespace llvm;

namespace {

constexpr const char *PassName = "shadowopt";

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): this is how LLVM options are declared
cl::opt<std::string> CommandLineOptions("shadowopt-options",
                                        cl::desc("ShadowOpt's options, separated by commas"));

using Report = std::unique_ptr<shadowopt_report, decltype(&shadowopt_report_dispose)>;

Report runOn(Module &M, const std::string &PipelineOptions) {
  const char *Environment = std::getenv("SHADOWOPT_OPTIONS");
  std::string Options =
      std::string(Environment ? Environment : "") + ";" + CommandLineOptions + ";" + PipelineOptions;
  Report Result(shadowopt_run(wrap(&M), Options.c_str()), shadowopt_report_dispose);
  if (const char *Error = shadowopt_report_error(Result.get()))
    M.getContext().emitError(Twine("shadowopt: ") + Error);
  return Result;
}

void emit(DiagnosticInfoOptimizationBase &&Diagnostic, const shadowopt_remark &Remark, LLVMContext &Context) {
  using Argument = DiagnosticInfoOptimizationBase::Argument;
  if (*Remark.subject) Diagnostic << Argument("Buffer", Remark.subject) << ": ";
  Diagnostic << Argument("Message", Remark.message);
  if (*Remark.condition) Diagnostic << " [if " << Argument("Condition", Remark.condition) << "]";
  Context.diagnose(Diagnostic);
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

struct ShadowOptPass : PassInfoMixin<ShadowOptPass> {
  std::string Options;

  PreservedAnalyses run(Module &M, ModuleAnalysisManager & /*Analyses*/) const {
    Report Result = runOn(M, Options);
    emitRemarks(M, Result.get());
    return shadowopt_report_changed(Result.get()) ? PreservedAnalyses::none() : PreservedAnalyses::all();
  }
  static bool isRequired() { return true; }
};

struct ShadowOptPrinter : PassInfoMixin<ShadowOptPrinter> {
  std::string Options;

  PreservedAnalyses run(Module &M, ModuleAnalysisManager & /*Analyses*/) const {
    Report Result = runOn(*CloneModule(M), Options);
    std::unique_ptr<char, decltype(&std::free)> Text(shadowopt_report_text(Result.get()), std::free);
    if (Text) errs() << Text.get();
    return PreservedAnalyses::all();
  }
  static bool isRequired() { return true; }
};

bool parsePass(StringRef Name, ModulePassManager &Passes, ArrayRef<PassBuilder::PipelineElement> /*Inner*/) {
  bool Prints = Name.consume_front("print<");
  if ((Prints && !Name.consume_back(">")) || !Name.consume_front(PassName)) return false;
  if (!Name.empty() && !(Name.consume_front("<") && Name.consume_back(">"))) return false;
  if (Prints)
    Passes.addPass(ShadowOptPrinter{{}, Name.str()});
  else
    Passes.addPass(ShadowOptPass{{}, Name.str()});
  return true;
}

void registerCallbacks(PassBuilder &Builder) {
  Builder.registerPipelineParsingCallback(parsePass);
  // The one point for a module pass that comes after Enzyme however the two plugins are loaded.
  Builder.registerOptimizerLastEPCallback(
      [](ModulePassManager &Passes, auto... /*Level*/) { Passes.addPass(ShadowOptPass{}); });
}

} // namespace

extern "C" SHADOWOPT_API PassPluginLibraryInfo llvmGetPassPluginInfo() {
  PassPluginLibraryInfo Info{};
  Info.APIVersion = LLVM_PLUGIN_API_VERSION;
  Info.PluginName = "ShadowOpt";
  Info.PluginVersion = SHADOWOPT_VERSION;
  Info.RegisterPassBuilderCallbacks = registerCallbacks;
  return Info;
}
