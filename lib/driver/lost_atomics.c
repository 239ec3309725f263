#include "driver/lost_atomics.h"

#include "driver/install.h"
#include "support/map.h"
#include "target/assembly.h"
#include "target/spelling.h"

#include <llvm-c/DebugInfo.h>
#include <string.h>

// `pointer` is NULL if it is not known. Any caller may pass it on.
static void allow_writes(Arena *arena, Value function, Value pointer, Map *seen) {
  static const char *const claims[] = {"readnone", "readonly", "writeonly"};
  Value object = pointer ? bridge_underlying_object(pointer) : NULL;
  bool is_known = object && LLVMIsAArgument(object);
  for (unsigned i = 0; i < LLVMCountParams(function); i++)
    for (int k = 0; k < COUNT_OF(claims) && (!is_known || object == LLVMGetParam(function, i)); k++)
      LLVMRemoveEnumAttributeAtIndex(function, i + 1,
                                     LLVMGetEnumAttributeKindForName(claims[k], strlen(claims[k])));
  EACH_USE (use, function) {
    Value call = LLVMGetUser(use),
          caller = is_op(call, LLVMCall) ? LLVMGetBasicBlockParent(block_of(call)) : NULL;
    if (caller && map_mark(arena, seen, caller)) allow_writes(arena, caller, NULL, seen);
  }
}

bool keep_lost_atomics(Arena *arena, Value function, Value kernel, shadowopt_report *report) {
  Map seen = {0};
  bool changed = false;
  EACH_IN_FUNCTION (inst, function) {
    if (!is_assembly(inst) || !LLVMTypeIsSized(LLVMTypeOf(inst)) ||
        LLVMGetInlineAsmHasSideEffects(LLVMGetCalledValue(inst)) || !holds_atomic(inst))
      continue;
    Spelling spelling;
    allow_writes(arena, function, read_direct_spelling(inst, &spelling) ? spelling.address : NULL, &seen);
    set_effects(inst, true);
    report_add(report,
               (shadowopt_remark){SHADOWOPT_APPLIED, name_of(kernel), "spellings", "spellings",
                                  .message = "made the atomic's inline PTX volatile, as the code generator "
                                             "drops it where its result is unused"},
               LLVMInstructionGetDebugLoc(inst));
    changed = true;
  }
  if (changed) repair_attributes(arena, function);
  return changed;
}
