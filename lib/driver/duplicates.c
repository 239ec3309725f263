#include "driver/duplicates.h"

#include <ctype.h>
#include <string.h>

static bool is_in_name(char letter) { return isalnum((unsigned char)letter) || strchr("_$%", letter); }

static const char *skip_comment(const char *at) {
  if (starts_with(at, "//")) return at + strcspn(at, "\n");
  const char *end = starts_with(at, "/*") ? strstr(at + 2, "*/") : NULL;
  return end ? end + 2 : at;
}

static bool is_label(const char *at) {
  const char *end = at;
  while (*end && is_in_name(*end)) end++;
  // `$` then starts LLVM's ${:uid}, which gives each copy a name of its own.
  return end > at && end[strspn(end, " \t")] == ':';
}

static bool declares_memory(const char *at) {
  static const char *const spaces[] = {".shared", ".local", ".global", ".const"};
  for (int i = 0; i < COUNT_OF(spaces); i++)
    if (starts_with(at, spaces[i])) return true;
  return false;
}

// Braces make a name local, but a second variable in memory would still be another one. Clang writes a brace
// as itself or as `$(` and `$)`.
static bool defines_name(const char *text) {
  int depth = 0;
  bool starts_statement = true;
  for (const char *at = skip_comment(text); *at; at = skip_comment(at)) {
    bool opens = *at == '{' || starts_with(at, "$("), closes = *at == '}' || starts_with(at, "$)");
    if (starts_statement && !opens && !closes) {
      bool is_declaration = *at == '.' && !starts_with(at, ".pragma") && !starts_with(at, ".loc ");
      if (declares_memory(at) || (!depth && (is_declaration || is_label(at)))) return true;
    }
    depth += opens - closes;
    if (depth < 0) return true;
    if (!isspace((unsigned char)*at)) starts_statement = opens || closes || *at == ';';
    at += *at == '$' && (opens || closes || at[1] == '$') ? 2 : 1;
  }
  return depth > 0;
}

static unsigned noduplicate_kind(void) {
  return LLVMGetEnumAttributeKindForName("noduplicate", strlen("noduplicate"));
}

bool must_stay_single(Value inst) {
  if (!is_op(inst, LLVMCall)) return false;
  Value callee = LLVMGetCalledValue(inst);
  if (LLVMGetCallSiteEnumAttribute(inst, LLVMAttributeFunctionIndex, noduplicate_kind())) return true;
  if (LLVMIsAFunction(callee))
    return LLVMGetEnumAttributeAtIndex(callee, LLVMAttributeFunctionIndex, noduplicate_kind());
  return LLVMIsAInlineAsm(callee) && defines_name(LLVMGetInlineAsmAsmString(callee, &(size_t){0}));
}

void forbid_duplicates(Value function) {
  LLVMContextRef context = LLVMGetTypeContext(LLVMTypeOf(function));
  EACH_IN_FUNCTION (inst, function)
    if (must_stay_single(inst))
      LLVMAddCallSiteAttribute(inst, LLVMAttributeFunctionIndex,
                               LLVMCreateEnumAttribute(context, noduplicate_kind(), 0));
}
