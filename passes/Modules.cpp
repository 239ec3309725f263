// The part of the bridge that works on whole modules.
#include "ir/bridge.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

LLVMModuleRef bridge_extract_kernel(LLVMValueRef kernel, LLVMValueRef body) {
  SetVector<const Constant *> Named;
  auto AddOperands = [&](const User &From) {
    for (const Value *Operand : From.operand_values())
      if (const auto *Fixed = dyn_cast_or_null<Constant>(Operand)) Named.insert(Fixed);
  };
  Named.insert(unwrap<Function>(body));
  for (size_t Index = 0; Index < Named.size(); Index++) {
    AddOperands(*Named[Index]);
    if (const auto *Callee = dyn_cast<Function>(Named[Index])) for_each(instructions(Callee), AddOperands);
  }
  Function *Kernel = unwrap<Function>(kernel);
  ValueToValueMapTy Map;
  std::unique_ptr<Module> Alone = CloneModule(*Kernel->getParent(), Map, [&](const GlobalValue *Global) {
    return Named.contains(Global) && (Global != Kernel || body == kernel);
  });
  if (body != kernel) {
    Value *Declared = Map[Kernel], *Defined = Map[unwrap(body)];
    Defined->takeName(Declared);
    Declared->replaceAllUsesWith(Defined);
  }
  for (Function &Other : make_early_inc_range(*Alone))
    if (Other.isDeclaration() && Other.use_empty()) Other.eraseFromParent();
  for (GlobalVariable &Other : make_early_inc_range(Alone->globals()))
    if (Other.isDeclaration() && Other.use_empty()) Other.eraseFromParent();
  return wrap(Alone.release());
}

#if LLVM_VERSION_MAJOR < 21
namespace {

void moveContents(Module &From, Module &To) {
  To.getFunctionList().splice(To.end(), From.getFunctionList());
  for (GlobalVariable &Variable : make_early_inc_range(From.globals())) {
    From.removeGlobalVariable(&Variable);
    To.insertGlobalVariable(&Variable);
  }
  for (GlobalAlias &Alias : make_early_inc_range(From.aliases())) {
    From.removeAlias(&Alias);
    To.insertAlias(&Alias);
  }
  for (GlobalIFunc &Resolved : make_early_inc_range(From.ifuncs())) {
    From.removeIFunc(&Resolved);
    To.insertIFunc(&Resolved);
  }
  for (NamedMDNode &List : From.named_metadata()) {
    NamedMDNode *Moved = To.getOrInsertNamedMetadata(List.getName());
    for (MDNode *Node : List.operands()) Moved->addOperand(Node);
    List.clearOperands();
  }
}

} // namespace

// The cache goes by the addresses of module and function, and only the end of code generation clears it. So
// that runs here, on the module while it is empty. A fresh function would miss the cache too, but may lie
// where a deleted one did, and would leave the library's caller with a dangling one.
void bridge_forget_annotations(LLVMModuleRef module) {
  Module &M = *unwrap(module);
  std::string Error;
  const Target *Backend = TargetRegistry::lookupTarget(M.getTargetTriple(), Error);
  // If the caller has not set the target up, it has been asked nothing.
  if (!Backend || !std::unique_ptr<MCInstrInfo>(Backend->createMCInstrInfo())) return;
  std::unique_ptr<TargetMachine> Machine(Backend->createTargetMachine(
      M.getTargetTriple(), "", "", TargetOptions(), std::nullopt, std::nullopt, CodeGenOptLevel::None));
  raw_null_ostream Nowhere;
  legacy::PassManager Passes;
  if (!Machine || Machine->addPassesToEmitFile(Passes, Nowhere, nullptr, CodeGenFileType::AssemblyFile))
    return;
  Module Aside("", M.getContext());
  moveContents(M, Aside);
  Passes.run(M);
  moveContents(Aside, M);
}
#else
void bridge_forget_annotations(LLVMModuleRef /*module*/) {}
#endif
