#include "target/reduction.h"

#include "target/nvvm.h"

#include <string.h>

static const char *const scopes[] = {[BLOCK_WIDE] = ".cta", [DEVICE_WIDE] = "", [SYSTEM_WIDE] = ".sys"};

bool compiles_to_loop(Type type) {
  return is_vector_type(type) || (!BACKEND_ADDS_HALVES && float_width(type) == 16);
}

void mark_reduction(Value update, Reach reach) {
  if (reach == SYSTEM_WIDE || is_vector_type(LLVMTypeOf(update)))
    bridge_set_scope(update, reach == SYSTEM_WIDE ? "ptx.sys" : "ptx");
}

bool is_marked_reduction(Value inst) {
  return is_op(inst, LLVMAtomicRMW) && !bridge_has_system_scope(inst) &&
         starts_with(bridge_scope_name(inst), "ptx");
}

bool is_packed_sum(Value inst) { return is_vector_type(LLVMTypeOf(inst)) && is_marked_reduction(inst); }

bool is_system_wide(Value inst) {
  return is_marked_reduction(inst) && strcmp(bridge_scope_name(inst), "ptx.sys") == 0;
}

void set_reach_of_sums(Value function, Reach reach) {
  set_string_attribute(function, SCOPE_OF_SUMS, scopes[reach]);
}

Reach reach_of_sums(Value function) {
  Arena arena = {0};
  const char *scope = string_attribute(&arena, function, SCOPE_OF_SUMS);
  Reach reach = !scope || !*scope                   ? DEVICE_WIDE
                : strcmp(scope, scopes[BLOCK_WIDE]) ? SYSTEM_WIDE
                                                    : BLOCK_WIDE;
  arena_release(&arena);
  return reach;
}

// Halves travel as bits, in pairs if there are several.
static Value build_piece(Builder *b, const Value *values, int count) {
  Type type = LLVMTypeOf(values[0]);
  if (count == 1) return float_width(type) == 16 ? build_as_bits(b, values[0]) : values[0];
  Value pair = LLVMGetPoison(LLVMVectorType(type, 2));
  for (int i = 0; i < 2; i++) pair = LLVMBuildInsertElement(b->llvm, pair, values[i], const_i32(b, i), "");
  return build_as_bits(b, pair);
}

void build_reduction(Builder *b, Value pointer, const Value *values, int count) {
  Arena arena = {0};
  Type type = LLVMTypeOf(values[0]);
  int width = float_width(type), packed = width == 16 && count > 1 ? 2 : 1, pieces = count / packed;
  Value arguments[1 + MAX_SPELLED_VALUES] = {pointer};
  const char *operands = NULL, *constraints = "l";
  for (int i = 0; i < pieces; i++) {
    arguments[1 + i] = build_piece(b, &values[(size_t)i * packed], packed);
    operands = arena_join(&arena, operands, ", ", arena_format(&arena, "$%d", 1 + i));
    constraints = arena_join(&arena, constraints, ",",
                             packed > 1    ? "r"
                             : width == 16 ? "h"
                             : width == 32 ? "f"
                                           : "d");
  }
  const char *text =
      arena_format(&arena, "red%s%s.add%s%s.%sf%d%s [$0], %s;", scopes[reach_of_sums(b->function)],
                   LLVMGetPointerAddressSpace(LLVMTypeOf(pointer)) == SPACE_GLOBAL ? ".global" : "",
                   width == 16 ? ".noftz" : "", pieces > 1 ? arena_format(&arena, ".v%d", pieces) : "",
                   LLVMGetTypeKind(type) == LLVMBFloatTypeKind ? "b" : "", width, packed > 1 ? "x2" : "",
                   pieces > 1 ? arena_format(&arena, "{%s}", operands) : operands);
  build_assembly(b, text, arena_join(&arena, constraints, ",", "~{memory}"), b->nothing, 1 + pieces,
                 arguments);
  arena_release(&arena);
}
