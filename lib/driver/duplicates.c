#include "driver/duplicates.h"

#include "target/assembly.h"

#include <string.h>

// Braces make a name local, but a second variable in memory would still be another one. LLVM's ${:uid} gives
// each copy a label of its own.
static bool defines_name(Value call) {
  PtxReader reader = read_assembly(call);
  for (PtxStatement statement; ptx_next(&reader, &statement);) {
    bool is_directive = statement.kind == PTX_DIRECTIVE;
    if (is_directive && ptx_has(&statement, "shared local global const")) return true;
    bool is_name = is_directive ? !ptx_is(&statement, "pragma loc")
                                : statement.kind == PTX_LABEL && !strstr(statement.opcode, "${:uid}");
    if (is_name && !statement.depth) return true;
  }
  return !ptx_is_balanced(&reader);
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
  return LLVMIsAInlineAsm(callee) && defines_name(inst);
}

void forbid_duplicates(Value function) {
  LLVMContextRef context = LLVMGetTypeContext(LLVMTypeOf(function));
  EACH_IN_FUNCTION (inst, function)
    if (must_stay_single(inst))
      LLVMAddCallSiteAttribute(inst, LLVMAttributeFunctionIndex,
                               LLVMCreateEnumAttribute(context, noduplicate_kind(), 0));
}
