// The pass plugin: registers shadowopt and print<shadowopt>.
#include "Remarks.h"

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
#include <memory>
#include <utility>

using namespace llvm;

namespace {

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

struct ShadowOptPass : PassInfoMixin<ShadowOptPass> {
  std::string Options;
  bool (*PrecedesLink)(const Module &) = nullptr;

  PreservedAnalyses run(Module &M, ModuleAnalysisManager & /*Analyses*/) const {
    const std::string Own = PrecedesLink && PrecedesLink(M) ? "before-link" : Options;
    Report Result = runOn(M, optionsForRemarks(M) + Own);
    emitRemarks(M, Result.get());
    return shadowopt_report_changed(Result.get()) ? PreservedAnalyses::none() : PreservedAnalyses::all();
  }
  static bool isRequired() { return true; }
};

struct ShadowOptPrinter : PassInfoMixin<ShadowOptPrinter> {
  std::string Options;

  PreservedAnalyses run(Module &M, ModuleAnalysisManager & /*Analyses*/) const {
    Report Result = runOn(*CloneModule(M), optionsForReport() + Options);
    printReport(Result.get());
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

// The one point for a module pass that comes after Enzyme however the two plugins are loaded. It is in the
// ordinary pipeline, in both that precede a link with LTO, and in ThinLTO's own.
void registerLast(PassBuilder &Builder) {
#if LLVM_VERSION_MAJOR >= 20
  Builder.registerOptimizerLastEPCallback([](ModulePassManager &Passes, auto /*Level*/, auto Phase) {
    bool Precedes =
        Phase == ThinOrFullLTOPhase::FullLTOPreLink || Phase == ThinOrFullLTOPhase::ThinLTOPreLink;
    Passes.addPass(ShadowOptPass{{}, Precedes ? "before-link" : ""});
  });
#else
  // LLVM does not tell the phase. But ThinLTO's own pipeline has no start, and clang flags what is for LTO.
  auto HasStart = std::make_shared<bool>(false);
  Builder.registerPipelineStartEPCallback(
      [HasStart](auto & /*Passes*/, auto /*Level*/) { *HasStart = true; });
  Builder.registerOptimizerLastEPCallback([HasStart](ModulePassManager &Passes, auto /*Level*/) {
    ShadowOptPass Pass;
    if (std::exchange(*HasStart, false))
      Pass.PrecedesLink = [](const Module &M) { return M.getModuleFlag("EnableSplitLTOUnit") != nullptr; };
    Passes.addPass(std::move(Pass));
  });
#endif
}

void registerCallbacks(PassBuilder &Builder) {
  Builder.registerPipelineParsingCallback(parsePass);
  registerLast(Builder);
  Builder.registerFullLinkTimeOptimizationLastEPCallback(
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
