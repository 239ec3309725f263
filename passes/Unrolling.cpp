// A plugin that shadowopt-nvcc loads beside the pass, for the unrolling that no flag of clang gives.
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Instructions.h"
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

// Obeys `#pragma unroll` before InstCombine has run. That turns `c ? a[i] : a[j]` into `a[c ? i : j]`, which
// keeps the array in local memory however the loop is unrolled afterwards. Under nvcc it is in registers.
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

// Exempts loops that accumulate from the raised threshold for loops of unknown length. Each copy of the body
// would get a sum across threads of its own, with its registers.
struct KeepSumsRolledPass : PassInfoMixin<KeepSumsRolledPass> {
  // About the most that LLVM unrolls by default.
  static constexpr size_t SmallLoop = 40;

  static bool isLargeAndAccumulates(const Loop &L) {
    size_t Size = 0;
    bool Accumulates = false;
    for (const BasicBlock *Block : L.blocks())
      for (const Instruction &I : *Block) {
        const auto *Atomic = dyn_cast<AtomicRMWInst>(&I);
        Accumulates |= Atomic && Atomic->isFloatingPointOperation();
        Size += !I.isDebugOrPseudoInst();
      }
    return Accumulates && Size > SmallLoop;
  }

  static PreservedAnalyses run(Function &F, FunctionAnalysisManager &Analyses) {
    for (Loop *L : Analyses.getResult<LoopAnalysis>(F).getLoopsInPreorder())
      if (hasUnrollTransformation(L) == TM_Unspecified && isLargeAndAccumulates(*L))
        addStringMetadataToLoop(L, "llvm.loop.unroll.runtime.disable", 1);
    return PreservedAnalyses::all();
  }
};

void registerCallbacks(PassBuilder &Builder) {
  Builder.registerPipelineStartEPCallback([](ModulePassManager &Passes, OptimizationLevel /*Level*/) {
    // The array and the loop may be in different functions.
    Passes.addPass(AlwaysInlinerPass());
    Passes.addPass(createModuleToFunctionPassAdaptor(EarlyUnrollPass()));
  });
  Builder.registerVectorizerStartEPCallback(
      [](FunctionPassManager &Passes, OptimizationLevel /*Level*/) { Passes.addPass(KeepSumsRolledPass()); });
}

} // namespace

extern "C" __attribute__((visibility("default"))) PassPluginLibraryInfo llvmGetPassPluginInfo() {
  PassPluginLibraryInfo Info{};
  Info.APIVersion = LLVM_PLUGIN_API_VERSION;
  Info.PluginName = "Unrolling";
  Info.PluginVersion = SHADOWOPT_VERSION;
  Info.RegisterPassBuilderCallbacks = registerCallbacks;
  return Info;
}
