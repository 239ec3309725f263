#include "driver/overlay.h"

#include "driver/frame.h"
#include "target/block.h"

#include <string.h>

// Variables, one after the other.
typedef struct {
  ValueList variables;
  LIST(int64_t) offsets;
  int64_t bytes;
  unsigned alignment;
} Layout;

static void lay_out(Arena *arena, Layout *layout, Value variable, uint64_t bytes) {
  unsigned alignment = LLVMGetAlignment(variable);
  int64_t offset = (layout->bytes + alignment - 1) / alignment * alignment;
  PUSH(arena, layout->variables, variable);
  PUSH(arena, layout->offsets, offset);
  layout->bytes = offset + (int64_t)bytes;
  if (alignment > layout->alignment) layout->alignment = alignment;
}

static uint64_t bytes_of(Value function, Type type) {
  return LLVMABISizeOfType(LLVMGetModuleDataLayout(LLVMGetGlobalParent(function)), type);
}

static Layout scratch_of(Arena *arena, const ValueList *tiles, Value function) {
  Layout layout = {0};
  ValueList globals = globals_used_by(arena, function);
  EACH (global, globals)
    if (LLVMGetPointerAddressSpace(LLVMTypeOf(*global)) == SPACE_SHARED && !values_contain(tiles, *global))
      lay_out(arena, &layout, *global, bytes_of(function, LLVMGlobalGetValueType(*global)));
  return layout;
}

void overlay_scratch(Arena *arena, const ValueList *tiles, Value one, Value other) {
  Layout sides[] = {scratch_of(arena, tiles, one), scratch_of(arena, tiles, other)};
  if (!sides[0].bytes || !sides[1].bytes) return;
  const char *name = arena_format(arena, "%s", name_of(sides[0].variables.at[0]));
  Builder b = builder_create(one);
  Value both = new_scratch(&b, b.i8, max_int((int)sides[0].bytes, (int)sides[1].bytes));
  for (const Layout *side = sides; side < sides + COUNT_OF(sides); side++)
    for (int i = 0; i < side->variables.count; i++) {
      Value offset = const_i64(&b, side->offsets.at[i]);
      LLVMReplaceAllUsesWith(side->variables.at[i], LLVMConstInBoundsGEP2(b.i8, both, &offset, 1));
      LLVMDeleteGlobal(side->variables.at[i]);
    }
  LLVMSetValueName2(both, name, strlen(name));
  builder_dispose(&b);
}

void discard(Arena *arena, Value copy, const ValueList *tiles) {
  Layout scratch = scratch_of(arena, tiles, copy);
  LLVMDeleteFunction(copy);
  EACH (variable, scratch.variables) LLVMDeleteGlobal(*variable);
}

void pack_frame(Arena *arena, Value function) {
  Builder b = builder_create(function);
  Layout layout = {0};
  ValueList frame = frame_of(arena, function);
  EACH (variable, frame) {
    Type type = LLVMGetAllocatedType(*variable);
    if (LLVMTypeOf(*variable) == b.pointer && LLVMGetTypeKind(type) != LLVMScalableVectorTypeKind)
      lay_out(arena, &layout, *variable,
              bytes_of(function, type) * LLVMConstIntGetZExtValue(operand(*variable, 0)));
  }
  Value whole =
      layout.variables.count > 1 ? new_variable(&b, LLVMArrayType2(b.i8, (uint64_t)layout.bytes)) : NULL;
  if (whole) LLVMSetAlignment(whole, layout.alignment);
  for (int i = 0; whole && i < layout.variables.count; i++) {
    build_before(&b, layout.variables.at[i]);
    LLVMReplaceAllUsesWith(layout.variables.at[i],
                           build_offset(&b, whole, const_i64(&b, layout.offsets.at[i])));
    LLVMInstructionEraseFromParent(layout.variables.at[i]);
  }
  builder_dispose(&b);
}
