#include "index/promises.h"

#include "index/index.h"

#include <string.h>

static const char *string_at(Value pointer) {
  while (LLVMIsAConstantExpr(pointer) && is_op(pointer, LLVMAddrSpaceCast)) pointer = operand(pointer, 0);
  Value text = LLVMIsAGlobalVariable(pointer) ? LLVMGetInitializer(pointer) : NULL;
  if (!text || !LLVMIsAConstantDataArray(text) || !LLVMIsConstantString(text)) return "";
  size_t length = 0;
  const char *bytes = LLVMGetAsString(text, &length);
  return length && !bytes[length - 1] ? bytes : "";
}

const char *marker_name(Value inst) {
  if (!starts_with(callee_name(inst), "llvm.annotation.")) return NULL;
  const char *name = string_at(operand(inst, 1));
  return starts_with(name, "shadowopt.") ? name + strlen("shadowopt.") : NULL;
}

void read_promised_shape(Arena *arena, Value kernel, Value body, int64_t sizes[2 * AXES]) {
  static const char *const names[] = {"block.x", "block.y", "block.z", "grid.x", "grid.y", "grid.z"};
  memset(sizes, 0, sizeof *sizes * 2 * AXES);
  int64_t required[AXES], size = 0;
  if (read_block_bound(arena, kernel, "reqntid", required)) memcpy(sizes, required, sizeof required);
  EACH_INST (inst, LLVMGetEntryBasicBlock(body))
    for (int i = 0; marker_name(inst) && i < COUNT_OF(names); i++)
      if (strcmp(marker_name(inst), names[i]) == 0 && read_constant(operand(inst, 0), &size) && size > 0)
        sizes[i] = size;
}

static bool has_annotation(Value function, const char *name) {
  Value table = LLVMGetNamedGlobal(LLVMGetGlobalParent(function), "llvm.global.annotations");
  Value entries = table ? LLVMGetInitializer(table) : NULL;
  for (int i = 0; entries && i < LLVMGetNumOperands(entries); i++) {
    Value entry = operand(entries, i);
    if (LLVMGetNumOperands(entry) >= 2 && operand(entry, 0) == function &&
        strcmp(string_at(operand(entry, 1)), name) == 0)
      return true;
  }
  return false;
}

// Enzyme names a gradient "diffe" and the primal's name, and LLVM may add ".1" to make that unique.
Value elementwise_primal_of(Arena *arena, Value gradient) {
  static const char promise[] = "enzyme_elementwise_read";
  if (!starts_with(name_of(gradient), "diffe")) return NULL;
  const char *name = name_of(gradient) + strlen("diffe");
  Value primal = LLVMGetNamedFunction(LLVMGetGlobalParent(gradient),
                                      arena_format(arena, "%.*s", (int)strcspn(name, "."), name));
  return primal && (string_attribute(arena, primal, promise) || has_annotation(primal, promise)) ? primal
                                                                                                 : NULL;
}

static void read_bundles(Facts *facts, Value assumption) {
  for (unsigned i = 0; i < LLVMGetNumOperandBundles(assumption); i++) {
    LLVMOperandBundleRef bundle = LLVMGetOperandBundleAtIndex(assumption, i);
    size_t length = 0;
    if (starts_with(LLVMGetOperandBundleTag(bundle, &length), "separate_storage"))
      for (unsigned side = 0; side < 2; side++)
        PUSH(facts->arena, facts->promises.separate, LLVMGetOperandBundleArgAtIndex(bundle, side));
    LLVMDisposeOperandBundle(bundle);
  }
}

static void read_buffer_marker(Facts *facts, Value marker, const char *name, bool at_entry) {
  Promises *promises = &facts->promises;
  Value address = operand(marker, 0);
  const Atom *base =
      is_op(address, LLVMPtrToInt) ? base_of(index_of(facts, operand(address, 0), MODULAR).poly) : NULL;
  if (!is_one_input(base)) base = NULL;
  if (strcmp(name, "concurrent") == 0) {
    promises->all_concurrent |= !base;
    if (base) map_mark(facts->arena, &promises->concurrent, base);
  } else if (base && at_entry) {
    if (strcmp(name, "apart") == 0) map_mark(facts->arena, &promises->apart, base);
    if (strcmp(name, "unwanted") == 0) map_mark(facts->arena, &promises->unwanted, base);
  }
}

void find_promises(Facts *facts) {
  facts->promises.all_concurrent = !facts->kernel->trusts_no_other_launch;
  ValueList markers = {0};
  EACH (node, facts->cfg.nodes)
    EACH_INST (inst, (*node)->block) {
      if (!(*node)->index && calls(inst, "llvm.assume")) read_bundles(facts, inst);
      const char *name = marker_name(inst);
      if (name && strcmp(name, "unique") != 0)
        PUSH(facts->arena, markers, inst);
      else if (name && LLVMIsAInstruction(operand(inst, 0)))
        map_put(facts->arena, &facts->promises.unique, operand(inst, 0), inst);
    }
  EACH (marker, markers)
    read_buffer_marker(facts, *marker, marker_name(*marker), !node_of(facts, *marker)->index);
}
