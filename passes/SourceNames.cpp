// The part of the bridge that recovers the source's names.
#include "ir/source_names.h"

#include "llvm/ADT/StringRef.h"
#include "llvm/Demangle/Demangle.h"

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
