// A plugin that shadowopt-nvcc loads beside the pass. It obeys `#pragma unroll` before InstCombine has run,
// as nvcc does. InstCombine turns `c ? a[i] : a[j]` into `a[c ? i : j]`, which keeps the array in local
// memory however the loop is unrolled afterwards.
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Transforms/IPO/AlwaysInliner.h"
#include "llvm/Transforms/Scalar/LoopRotation.h"
#include "llvm/Transforms/Scalar/LoopUnrollPass.h"
#include "llvm/Transforms/Scalar/SROA.h"
#include "llvm/Transforms/Utils/LoopUtils.h"
#if __has_include("llvm/Plugins/PassPlugin.h")
#include "llvm/Plugins/PassPlugin.h"
#else
#include "llvm/Passes/PassPlugin.h"
#endif

using namespace llvm;

namespace {

struct EarlyUnrollPass : PassInfoMixin<EarlyUnrollPass> {
  static PreservedAnalyses run(Function &F, FunctionAnalysisManager &Analyses) {
    auto HasPragma = [](const Loop *L) { return hasUnrollTransformation(L) == TM_ForcedByUser; };
    if (none_of(Analyses.getResult<LoopAnalysis>(F).getLoopsInPreorder(), HasPragma))
      return PreservedAnalyses::all();
    LoopPassManager Loops;
    Loops.addPass(LoopRotatePass());
    Loops.addPass(LoopFullUnrollPass(/*OptLevel=*/3, /*OnlyWhenForced=*/true));
    FunctionPassManager Passes;
    Passes.addPass(SROAPass(SROAOptions::ModifyCFG));
    Passes.addPass(createFunctionToLoopPassAdaptor(std::move(Loops)));
    Passes.addPass(SROAPass(SROAOptions::ModifyCFG));
    return Passes.run(F, Analyses);
  }
};

void registerCallbacks(PassBuilder &Builder) {
  Builder.registerPipelineStartEPCallback([](ModulePassManager &Passes, OptimizationLevel /*Level*/) {
    // The array and the loop may be in different functions.
    Passes.addPass(AlwaysInlinerPass());
    Passes.addPass(createModuleToFunctionPassAdaptor(EarlyUnrollPass()));
  });
}

} // namespace

extern "C" __attribute__((visibility("default"))) PassPluginLibraryInfo llvmGetPassPluginInfo() {
  PassPluginLibraryInfo Info{};
  Info.APIVersion = LLVM_PLUGIN_API_VERSION;
  Info.PluginName = "EarlyUnroll";
  Info.PluginVersion = SHADOWOPT_VERSION;
  Info.RegisterPassBuilderCallbacks = registerCallbacks;
  return Info;
}
