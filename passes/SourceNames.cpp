// The part of the bridge that recovers the source's names.
#include "ir/source_names.h"

#include "llvm/ADT/StringRef.h"
#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/DebugProgramInstruction.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

#include <cstdlib>
#include <cstring>
#include <string>

using namespace llvm;

char *bridge_demangle(const char *symbol) {
  // The demangler recurses, and also reads a plain "f" as the type float.
  constexpr size_t LongestSymbol = 4096;
  StringRef Symbol(symbol);
  if (!Symbol.starts_with("_Z") || Symbol.size() > LongestSymbol) return nullptr;
  // LLVM tells copies apart by a suffix after a dot, and -fgpu-rdc the static kernels of two files.
  std::string Mangled = Symbol.split('.').first.split("__intern__").first.str();
  ItaniumPartialDemangler Demangler;
  if (Demangler.partialDemangle(Mangled.c_str())) return nullptr;
  if (Demangler.isFunction()) return Demangler.getFunctionName(nullptr, nullptr);
  char *Whole = Demangler.finishDemangle(nullptr, nullptr);
  size_t Scope = StringRef(Whole).rfind("::");
  if (Scope != StringRef::npos) std::memmove(Whole, Whole + Scope + 2, std::strlen(Whole + Scope + 2) + 1);
  return Whole;
}

namespace {

const DIType *withoutQualifiers(const DIType *Type) {
  while (const auto *Derived = dyn_cast_or_null<DIDerivedType>(Type)) {
    if (!is_contained({dwarf::DW_TAG_typedef, dwarf::DW_TAG_const_type, dwarf::DW_TAG_volatile_type,
                       dwarf::DW_TAG_restrict_type},
                      Derived->getTag()))
      break;
    Type = Derived->getBaseType();
  }
  return Type;
}

uint64_t bitsOf(const DIType *Type) { return Type ? Type->getSizeInBits() : 0; }

const DIDerivedType *memberAt(const DICompositeType *Struct, uint64_t Bits) {
  for (const DINode *Element : Struct->getElements()) {
    const auto *Member = dyn_cast_or_null<DIDerivedType>(Element);
    if (!Member || Member->isStaticMember()) continue;
    const auto *Inner = dyn_cast_or_null<DICompositeType>(withoutQualifiers(Member->getBaseType()));
    // An empty base class shares its offset with the first field.
    if (Member->getTag() == dwarf::DW_TAG_inheritance && Inner && Inner->getSizeInBits() <= 8) continue;
    if (Bits - Member->getOffsetInBits() < bitsOf(withoutQualifiers(Member->getBaseType()))) return Member;
  }
  return nullptr;
}

// Appends the way to the scalar at that offset, and returns its type.
const DIType *descend(const DIType *Type, uint64_t Bits, const char *Separator, std::string &Path) {
  constexpr int Deepest = 16;
  for (int Depth = 0; Depth < Deepest; Depth++) {
    Type = withoutQualifiers(Type);
    const auto *Composite = dyn_cast_or_null<DICompositeType>(Type);
    if (!Composite || Composite->getTag() == dwarf::DW_TAG_enumeration_type) return Type;
    if (Composite->getTag() == dwarf::DW_TAG_array_type) {
      Type = withoutQualifiers(Composite->getBaseType());
      if (!bitsOf(Type)) return nullptr;
      Path += "[" + std::to_string(Bits / bitsOf(Type)) + "]";
      Bits %= bitsOf(Type);
      continue;
    }
    const DIDerivedType *Member = memberAt(Composite, Bits);
    if (!Member) return nullptr;
    if (!Member->getName().empty()) Path += std::exchange(Separator, ".") + Member->getName().str();
    Bits -= Member->getOffsetInBits();
    Type = Member->getBaseType();
  }
  return nullptr;
}

const DIType *follow(const DIType *Type, LoadStep Step, std::string &Path) {
  uint64_t Bits = Step.offset < 0 ? 0 : static_cast<uint64_t>(Step.offset) * 8;
  const auto *Pointer = dyn_cast_or_null<DIDerivedType>(withoutQualifiers(Type));
  if (!Pointer) return Step.offset < 0 ? nullptr : descend(Type, Bits, ".", Path);
  Type = withoutQualifiers(Pointer->getBaseType());
  bool IsStruct = isa_and_nonnull<DICompositeType>(Type);
  if (!bitsOf(Type) || (IsStruct && Step.offset < 0)) return nullptr;
  if (IsStruct && Bits < bitsOf(Type))
    return descend(Type, Bits, Pointer->getTag() == dwarf::DW_TAG_pointer_type ? "->" : ".", Path);
  Path += "[" + (Step.offset < 0 ? "..." : std::to_string(Bits / bitsOf(Type))) + "]";
  return descend(Type, Bits % bitsOf(Type), ".", Path);
}

const DILocalVariable *variableOf(const Argument &Parameter) {
  const DISubprogram *Program = Parameter.getParent()->getSubprogram();
  // An ABI that splits or drops parameters numbers them otherwise.
  if (!Program || !Program->getType() ||
      Program->getType()->getTypeArray().size() != Parameter.getParent()->arg_size() + 1)
    return nullptr;
  for (const DINode *Node : Program->getRetainedNodes())
    if (const auto *Variable = dyn_cast_or_null<DILocalVariable>(Node))
      if (Variable->getArg() == Parameter.getArgNo() + 1 && !Variable->getName().empty()) return Variable;
  return nullptr;
}

} // namespace

char *bridge_source_path(LLVMValueRef parameter, const LoadStep *steps, int count) {
  const DILocalVariable *Variable = variableOf(*unwrap<Argument>(parameter));
  if (!Variable) return nullptr;
  std::string Path = Variable->getName().str();
  const DIType *Type = Variable->getType();
  for (const LoadStep &Step : ArrayRef(steps, count))
    if (Type) Type = follow(Type, Step, Path);
  return Type ? strdup(Path.c_str()) : nullptr;
}

char *bridge_variable_name(LLVMValueRef value) {
#if LLVM_VERSION_MAJOR >= 19
  auto *Local = LocalAsMetadata::getIfExists(unwrap(value));
  if (!Local) return nullptr;
  auto Records = Local->getAllDbgVariableRecordUsers();
#else
  SmallVector<DbgVariableIntrinsic *> Records;
  findDbgUsers(Records, unwrap(value));
#endif
  // Of several, the outermost: the others are parameters of what was inlined.
  decltype(Records)::value_type Best = nullptr;
  for (auto *Record : Records)
    if (!Record->getExpression()->getNumElements() && !Record->getVariable()->getName().empty() &&
        (!Best || (Best->getDebugLoc().getInlinedAt() && !Record->getDebugLoc().getInlinedAt())))
      Best = Record;
  return Best ? strdup(Best->getVariable()->getName().str().c_str()) : nullptr;
}

LLVMValueRef bridge_strip_offsets(LLVMModuleRef module, LLVMValueRef pointer, int64_t *offset) {
  const DataLayout &Layout = unwrap(module)->getDataLayout();
  APInt Offset(Layout.getIndexTypeSizeInBits(unwrap(pointer)->getType()), 0);
  Value *Start = unwrap(pointer)->stripAndAccumulateConstantOffsets(Layout, Offset, true);
  *offset = Offset.trySExtValue().value_or(-1);
  return wrap(Start);
}

const char *bridge_location_function(LLVMMetadataRef location, size_t *length) {
  const DISubprogram *Program = cast<DILocation>(unwrap(location))->getScope()->getSubprogram();
  StringRef Name = Program ? Program->getName() : "";
  *length = Name.size();
  return Name.empty() ? "" : Name.data();
}
