// Thin wrappers over the parts of LLVM that llvm-c does not reach. Nothing here decides anything.
#include "ir/bridge.h"

#include "llvm/Analysis/InlineCost.h"
#include "llvm/Analysis/StackLifetime.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/KnownBits.h"
#include "llvm/Transforms/Scalar/LICM.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/Local.h"

#if LLVM_VERSION_MAJOR >= 21
#include "llvm/Support/KnownFPClass.h"
#endif

using namespace llvm;

namespace {

// Passes drop metadata when they merge equal instructions, and simplify an atomicrmw by its opcode alone.
// While this lives, each atomicrmw with pinned metadata is volatile, and has a scope that stands for that
// metadata.
class PinnedAtomics {
  using Nodes = std::array<MDNode *, std::array{BRIDGE_PINNED_KINDS}.size()>;
  using State = std::tuple<Nodes, SyncScope::ID, bool>;
  const std::array<const char *, Nodes{}.size()> Kinds{BRIDGE_PINNED_KINDS};
  Function &Body;
  SmallVector<State> States;

  SyncScope::ID scopeOf(size_t Index) {
    return Body.getContext().getOrInsertSyncScopeID("shadowopt." + std::to_string(Index));
  }

public:
  explicit PinnedAtomics(Function &F) : Body(F) {
    for (Instruction &I : instructions(Body)) {
      auto *Update = dyn_cast<AtomicRMWInst>(&I);
      if (!Update) continue;
      Nodes Found{};
      transform(Kinds, Found.begin(), [&](const char *Kind) { return I.getMetadata(Kind); });
      if (Found == Nodes{}) continue;
      State Old{Found, Update->getSyncScopeID(), Update->isVolatile()};
      if (!is_contained(States, Old)) States.push_back(Old);
      Update->setSyncScopeID(scopeOf(find(States, Old) - States.begin()));
      Update->setVolatile(true);
    }
  }

  ~PinnedAtomics() {
    for (size_t Index = 0; Index < States.size(); Index++)
      for (Instruction &I : instructions(Body)) {
        auto *Update = dyn_cast<AtomicRMWInst>(&I);
        if (!Update || Update->getSyncScopeID() != scopeOf(Index)) continue;
        auto [Found, Scope, IsVolatile] = States[Index];
        for (auto [Kind, Node] : zip(Kinds, Found)) I.setMetadata(Kind, Node);
        Update->setSyncScopeID(Scope);
        Update->setVolatile(IsVolatile);
      }
  }
};

// LLVM has a class for a warning that is only text from version 20 on.
struct Warning : DiagnosticInfo {
  const char *Text;

  explicit Warning(const char *Message)
      : DiagnosticInfo(getNextAvailablePluginDiagnosticKind(), DS_Warning), Text(Message) {}
  void print(DiagnosticPrinter &Printer) const override { Printer << Text; }
};

const DataLayout &layoutOf(const Instruction *I) { return I->getModule()->getDataLayout(); }

} // namespace

// It has no target machine, as none of the tidy-up needs one.
struct PassRunner {
  PassBuilder Builder;
  LoopAnalysisManager Loops;
  FunctionAnalysisManager Functions;
  CGSCCAnalysisManager Components;
  ModuleAnalysisManager Modules;

  PassRunner() {
    Builder.registerModuleAnalyses(Modules);
    Builder.registerCGSCCAnalyses(Components);
    Builder.registerFunctionAnalyses(Functions);
    Builder.registerLoopAnalyses(Loops);
    Builder.crossRegisterProxies(Loops, Functions, Components, Modules);
    Builder.registerPipelineParsingCallback([](StringRef Name, LoopPassManager &Passes, auto /*Inner*/) {
      if (Name != BRIDGE_LICM_WITHOUT_PROMOTION) return false;
      Passes.addPass(LICMPass(SetLicmMssaOptCap, /*MssaNoAccForPromotionCap=*/0, /*AllowSpeculation=*/true));
      return true;
    });
  }
};

PassRunner *bridge_create_runner() { return new PassRunner(); }

void bridge_run_passes(PassRunner *runner, LLVMValueRef function, const char *pipeline) {
  FunctionPassManager Passes;
  cantFail(runner->Builder.parsePassPipeline(Passes, pipeline));
  PinnedAtomics Pinned(*unwrap<Function>(function));
  Passes.run(*unwrap<Function>(function), runner->Functions);
  runner->Functions.clear(); // the caller edits the function behind the manager's back
}

void bridge_dispose_runner(PassRunner *runner) { delete runner; }

LLVMValueRef bridge_copy_function(LLVMValueRef function) {
  Function *Original = unwrap<Function>(function);
  Function *Copy = Function::Create(Original->getFunctionType(), GlobalValue::ExternalLinkage,
                                    Original->getAddressSpace(), "shadowopt.scratch", Original->getParent());
  Copy->copyAttributesFrom(Original);
  Copy->setSubprogram(Original->getSubprogram());
  ValueToValueMapTy Map;
  for (Argument &Parameter : Original->args()) {
    Map[&Parameter] = Copy->getArg(Parameter.getArgNo());
    Copy->getArg(Parameter.getArgNo())->setName(Parameter.getName());
  }
  SmallVector<BasicBlock *> Blocks;
  for (BasicBlock &Block : *Original) {
    Blocks.push_back(CloneBasicBlock(&Block, Map, "", Copy));
    Map[&Block] = Blocks.back();
  }
  remapInstructionsInBlocks(Blocks, Map);
  return wrap(Copy);
}

LLVMBasicBlockRef bridge_merge_function(LLVMValueRef copy, LLVMValueRef into) {
  Function *From = unwrap<Function>(copy), *To = unwrap<Function>(into);
  BasicBlock *Entry = &From->getEntryBlock();
  To->splice(To->end(), From);
  for (Argument &Parameter : From->args()) Parameter.replaceAllUsesWith(To->getArg(Parameter.getArgNo()));
  From->eraseFromParent();
  return wrap(Entry);
}

// By the attributes alone. LLVM 22's float formats are variables of a new name, and a plugin that names one
// does not load far enough into another LLVM to say which it needs.
static DenormalMode::DenormalModeKind floatDenormals(const Function &F) {
  DenormalMode Mode = F.getDenormalModeF32Raw();
  return (Mode.isValid() ? Mode : F.getDenormalModeRaw()).Output;
}

// Inlined code takes on its caller's denormal mode.
static bool flushesAlike(const CallBase &Call) {
  auto Caller = floatDenormals(*Call.getCaller()), Callee = floatDenormals(*Call.getCalledFunction());
  return Callee == DenormalMode::Dynamic ||
         (Caller == DenormalMode::PreserveSign) == (Callee == DenormalMode::PreserveSign);
}

bool bridge_inline(LLVMValueRef call) {
  auto *Call = unwrap<CallBase>(call);
  InlineFunctionInfo Info;
  return flushesAlike(*Call) && isInlineViable(*Call->getCalledFunction()).isSuccess() &&
         InlineFunction(*Call, Info, /*MergeAttributes=*/false, nullptr, /*InsertLifetime=*/true).isSuccess();
}

void bridge_assign_slots(const LLVMValueRef *variables, unsigned count, LLVMValueRef *slots) {
  SmallVector<const AllocaInst *> Variables;
  for (LLVMValueRef Variable : ArrayRef(variables, count)) Variables.push_back(unwrap<AllocaInst>(Variable));
  StackLifetime Lifetimes(*Variables[0]->getFunction(), Variables, StackLifetime::LivenessType::May);
  Lifetimes.run();
  std::vector<std::pair<LLVMValueRef, StackLifetime::LiveRange>> Slots;
  for (unsigned I = 0; I < count; I++) {
    const StackLifetime::LiveRange &Range = Lifetimes.getLiveRange(Variables[I]);
    auto Free = find_if(Slots, [&](const auto &Slot) { return !Slot.second.overlaps(Range); });
    if (Free == Slots.end()) Free = Slots.emplace(Free, variables[I], Range);
    Free->second.join(Range);
    slots[I] = Free->first;
  }
}

void bridge_mark_lifetime(LLVMValueRef variable, LLVMValueRef before, bool is_start) {
  IRBuilder<> Builder(unwrap<Instruction>(before));
  if (is_start)
    Builder.CreateLifetimeStart(unwrap(variable));
  else
    Builder.CreateLifetimeEnd(unwrap(variable));
}

LLVMBasicBlockRef bridge_split_block(LLVMValueRef first) {
  auto *First = unwrap<Instruction>(first);
  return wrap(First->getParent()->splitBasicBlock(First));
}

void bridge_set_incoming_block(LLVMValueRef phi, unsigned index, LLVMBasicBlockRef block) {
  unwrap<PHINode>(phi)->setIncomingBlock(index, unwrap(block));
}

void bridge_move_before(LLVMValueRef instruction, LLVMValueRef before) {
  auto *Before = unwrap<Instruction>(before);
  unwrap<Instruction>(instruction)->moveBefore(*Before->getParent(), Before->getIterator());
}

void bridge_delete_unreachable_blocks(LLVMValueRef function) {
  Function &F = *unwrap<Function>(function);
  df_iterator_default_set<BasicBlock *> Reached;
  for (BasicBlock *Block : depth_first_ext(&F, Reached)) (void)Block;
  // LLVM would take a dead phi's inputs away one by one, in quadratic time.
  for (BasicBlock &Block : F)
    while (!Reached.contains(&Block) && isa<PHINode>(Block.front())) {
      Block.front().replaceAllUsesWith(PoisonValue::get(Block.front().getType()));
      Block.front().eraseFromParent();
    }
  EliminateUnreachableBlocks(F);
}

void bridge_demote(LLVMValueRef instruction) {
  if (auto *Phi = dyn_cast<PHINode>(unwrap(instruction)))
    DemotePHIToStack(Phi);
  else
    DemoteRegToStack(*unwrap<Instruction>(instruction));
}

LLVMBasicBlockRef bridge_incoming_block(LLVMUseRef use) {
  return wrap(cast<PHINode>(unwrap(use)->getUser())->getIncomingBlock(*unwrap(use)));
}

void bridge_separate(const LLVMValueRef *own, int own_count, const LLVMValueRef *writes, int write_count) {
  LLVMContext &Context = unwrap(own[0])->getContext();
  MDBuilder Builder(Context);
  MDNode *Scope =
      MDNode::get(Context, Builder.createAnonymousAliasScope(Builder.createAnonymousAliasScopeDomain()));
  auto AddTo = [&](ArrayRef<LLVMValueRef> Accesses, unsigned Kind) {
    for (LLVMValueRef Access : Accesses) {
      auto *I = unwrap<Instruction>(Access);
      I->setMetadata(Kind, MDNode::concatenate(I->getMetadata(Kind), Scope));
    }
  };
  AddTo({own, static_cast<size_t>(own_count)}, LLVMContext::MD_alias_scope);
  AddTo({writes, static_cast<size_t>(write_count)}, LLVMContext::MD_noalias);
}

bool bridge_is_really_used(LLVMValueRef variable) {
  unwrap<Constant>(variable)->removeDeadConstantUsers();
  return !unwrap(variable)->use_empty();
}

int bridge_parameter_index(LLVMValueRef parameter) { return (int)unwrap<Argument>(parameter)->getArgNo(); }

void bridge_drop_assumptions(LLVMValueRef instruction) {
  auto *I = unwrap<Instruction>(instruction);
  // Fast-math flags speak of the operands' values, which do not depend on where the instruction stands.
#if LLVM_VERSION_MAJOR >= 19
  if (!isa<FPMathOperator>(I)) I->dropPoisonGeneratingAnnotations();
#else
  if (!isa<FPMathOperator>(I)) I->dropPoisonGeneratingFlagsAndMetadata();
#endif
  I->dropUBImplyingAttrsAndMetadata();
}

bool bridge_is_speculatable(LLVMValueRef instruction) {
  auto *I = unwrap<Instruction>(instruction);
  return !I->mayReadFromMemory() && isSafeToSpeculativelyExecute(I);
}

bool bridge_is_pure(LLVMValueRef instruction) {
  auto *I = unwrap<Instruction>(instruction);
  if (auto *Call = dyn_cast<CallBase>(I)) {
    if (Call->cannotDuplicate()) return false;
    // Clang marks every CUDA function convergent, but libdevice holds only arithmetic.
    Function *Callee = Call->getCalledFunction();
    if (Callee && Callee->getName().starts_with("__nv_"))
      return none_of(Call->args(), [](const Use &Operand) { return Operand->getType()->isPointerTy(); });
    if (Call->isConvergent()) return false;
  }
  return !I->mayReadFromMemory() && !I->mayHaveSideEffects() && !I->isTerminator() && !isa<AllocaInst>(I);
}

bool bridge_is_never_poison(LLVMValueRef value) { return isGuaranteedNotToBeUndefOrPoison(unwrap(value)); }

bool bridge_has_poison_flags(LLVMValueRef inst) {
  return unwrap<Instruction>(inst)->hasPoisonGeneratingFlags();
}

bool bridge_excludes_more_than_flags(LLVMValueRef inst) {
  const auto *Call = dyn_cast<CallBase>(unwrap(inst));
  if (!Call) return false;
  FPClassTest Implied = fcNone;
  if (isa<FPMathOperator>(Call))
    Implied = (Call->hasNoNaNs() ? fcNan : fcNone) | (Call->hasNoInfs() ? fcInf : fcNone);
  return Call->hasPoisonGeneratingMetadata() || any_of(Call->getAttributes(), [&](AttributeSet Set) {
           return (Set.getNoFPClass() & ~Implied) || any_of(Set, [](Attribute Each) {
                    return !Each.isStringAttribute() &&
                           Attribute::getNameFromAttrKind(Each.getKindAsEnum()) == "range";
                  });
         });
}

bool bridge_is_finite(LLVMValueRef value, bool and_normal) {
  Value *V = unwrap(value);
  FPClassTest Excluded = and_normal ? ~fcNormal : ~fcFinite;
  return computeKnownFPClass(V, DataLayout(""), Excluded).isKnownNever(Excluded);
}

bool bridge_same_operation(LLVMValueRef a, LLVMValueRef b) {
  return unwrap<Instruction>(a)->isSameOperationAs(unwrap<Instruction>(b),
                                                   Instruction::CompareIgnoringAlignment);
}

bool bridge_or_is_sum(LLVMValueRef value) {
  auto *Or = dyn_cast<PossiblyDisjointInst>(unwrap(value));
  return Or && (Or->isDisjoint() || haveNoCommonBitsSet(Or->getOperand(0), Or->getOperand(1), layoutOf(Or)));
}

bool bridge_trunc_is_exact(LLVMValueRef trunc, bool is_signed) {
  auto *Trunc = unwrap<TruncInst>(trunc);
  // LLVM 18's trunc has no flags.
  if (LLVM_VERSION_MAJOR < 19) return false;
  return is_signed ? Trunc->hasNoSignedWrap() : Trunc->hasNoUnsignedWrap();
}

void bridge_known_range(LLVMValueRef value, int64_t *min, int64_t *max) {
  Value *V = unwrap(value);
  ConstantRange Range = computeConstantRange(V, /*ForSigned=*/true);
  if (auto *I = dyn_cast<Instruction>(V))
    Range = Range.intersectWith(ConstantRange::fromKnownBits(computeKnownBits(I, layoutOf(I)), true),
                                ConstantRange::Signed);
  if (Range.isEmptySet()) Range = ConstantRange::getFull(Range.getBitWidth());
  *min = Range.getSignedMin().getSExtValue();
  *max = Range.getSignedMax().getSExtValue();
}

bool bridge_constant_bits(LLVMValueRef value, uint64_t words[2]) {
  Value *V = unwrap(value);
  if (V->getType()->isVectorTy()) return false;
  // A cast, unlike APFloat's own conversion, names no float format: see floatDenormals.
  if (auto *Real = dyn_cast<ConstantFP>(V))
    V = ConstantExpr::getBitCast(Real,
                                 IntegerType::get(V->getContext(), V->getType()->getScalarSizeInBits()));
  auto *Bits = dyn_cast<ConstantInt>(V);
  if (!Bits || Bits->getBitWidth() > 128) return false;
  for (unsigned I = 0; I < 2; I++) words[I] = Bits->getValue().zext(128).extractBitsAsZExtValue(64, 64 * I);
  return true;
}

LLVMValueRef bridge_underlying_object(LLVMValueRef pointer) {
  return wrap(getUnderlyingObject(unwrap(pointer)));
}

const char *bridge_scope_name(LLVMValueRef atomic) {
  auto *I = unwrap<Instruction>(atomic);
  SmallVector<StringRef> Names;
  I->getContext().getSyncScopeNames(Names);
  // They are keys of a StringMap, which ends each with a zero.
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage)
  return Names[getAtomicSyncScopeID(I).value_or(SyncScope::System)].data();
}

void bridge_copy_scope(LLVMValueRef atomic, LLVMValueRef from) {
  SyncScope::ID Scope = getAtomicSyncScopeID(unwrap<Instruction>(from)).value_or(SyncScope::System);
  if (auto *Load = dyn_cast<LoadInst>(unwrap(atomic))) Load->setSyncScopeID(Scope);
  if (auto *Swap = dyn_cast<AtomicCmpXchgInst>(unwrap(atomic))) Swap->setSyncScopeID(Scope);
  if (auto *Update = dyn_cast<AtomicRMWInst>(unwrap(atomic))) Update->setSyncScopeID(Scope);
}

bool bridge_has_system_scope(LLVMValueRef atomic) {
  return getAtomicSyncScopeID(unwrap<Instruction>(atomic)) == SyncScope::System;
}

void bridge_set_scope(LLVMValueRef atomic, const char *name) {
  auto *I = unwrap<Instruction>(atomic);
  SyncScope::ID Scope = I->getContext().getOrInsertSyncScopeID(name);
  if (auto *Swap = dyn_cast<AtomicCmpXchgInst>(I)) Swap->setSyncScopeID(Scope);
  if (auto *Update = dyn_cast<AtomicRMWInst>(I)) Update->setSyncScopeID(Scope);
}

void bridge_report_error(LLVMContextRef context, const char *message) { unwrap(context)->emitError(message); }

void bridge_report_warning(LLVMContextRef context, const char *message) {
  unwrap(context)->diagnose(Warning(message));
}
