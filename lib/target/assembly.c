#include "target/assembly.h"

#include <string.h>

enum { MAX_REGISTERS = 64 };

bool is_assembly(Value inst) { return is_op(inst, LLVMCall) && LLVMIsAInlineAsm(LLVMGetCalledValue(inst)); }

PtxReader read_assembly(Value call) {
  return (PtxReader){LLVMGetInlineAsmAsmString(LLVMGetCalledValue(call), &(size_t){0})};
}

const char *constraints_of(Value call) {
  return LLVMGetInlineAsmConstraintString(LLVMGetCalledValue(call), &(size_t){0});
}

static bool declares_own_registers(const PtxStatement *statement) {
  return statement->kind == PTX_DIRECTIVE && ptx_is(statement, "reg") && statement->depth > 0 &&
         !statement->is_partial;
}

// What the statements so far have left behind.
typedef struct {
  PtxWord registers[MAX_REGISTERS];
  int count;
} Scope;

static Effect effect_of_word(const Scope *scope, const PtxWord *word) {
  if (word->kind != PTX_NAME || ptx_is_listed(word->text, word->length, "_ WARP_SZ")) return COMPUTES;
  for (int i = 0; i < scope->count; i++)
    if (ptx_same_word(&scope->registers[i], word)) return COMPUTES;
  // Any other name is a variable, or a register through which two pieces of PTX talk.
  return ptx_is_listed(word->text, word->length,
                       "%tid.* %ntid.* %ctaid.* %nctaid.* %laneid %lanemask_* %warpid %nwarpid %smid %nsmid "
                       "%gridid %clock %clock_hi %clock64 %globaltimer* %envreg* %reserved_smem_offset_* "
                       "%dynamic_smem_size %total_smem_size")
             ? READS_STATE
             : DOES_ANYTHING;
}

static Effect effect_of_opcode(const PtxStatement *statement) {
  if (ptx_is(statement, "abs add and bfe bfi bfind bmsk brev clz cnot copysign cos cvt div dp2a dp4a ex2 "
                        "fma fns lg2 lop3 mad mad24 madc max min mov mul mul24 neg not or popc prmt rcp rem "
                        "rsqrt sad selp set setp shf shl shr sin slct sqrt sub subc szext tanh testp xor"))
    return COMPUTES;
  if (ptx_is(statement, "cvta isspacep prefetch prefetchu")) return READS_STATE;
  if (ptx_is(statement, "shfl vote match redux activemask")) return JOINS_LANES;
  return ptx_is(statement, "membar fence") ? FENCES : DOES_ANYTHING;
}

static Effect most(Effect a, Effect b) { return a > b ? a : b; }

static Effect effect_of_statement(Scope *scope, const PtxStatement *statement) {
  if (declares_own_registers(statement) && scope->count + statement->count <= MAX_REGISTERS) {
    for (int i = 0; i < statement->count; i++) scope->registers[scope->count++] = statement->words[i];
    return COMPUTES;
  }
  if (statement->kind != PTX_INSTRUCTION || statement->is_partial) return DOES_ANYTHING;
  // Any later piece may read the carry, even once this one has.
  if (ptx_is(statement, "addc subc madc") || ptx_has(statement, "cc")) return DOES_ANYTHING;
  Effect effect = effect_of_opcode(statement);
  if (statement->is_guarded) effect = most(effect, effect_of_word(scope, &statement->guard));
  for (int i = 0; i < statement->count; i++)
    effect = most(effect, effect_of_word(scope, &statement->words[i]));
  return effect;
}

Effect effect_of(Value inst) {
  if (!is_assembly(inst) || ptx_count_outputs(constraints_of(inst)) < 0) return DOES_ANYTHING;
  PtxReader reader = read_assembly(inst);
  PtxStatement statement;
  Scope scope;
  scope.count = 0;
  Effect effect = COMPUTES;
  bool is_empty = true, has_exchange = false;
  while (effect != DOES_ANYTHING && ptx_next(&reader, &statement)) {
    Effect next = effect_of_statement(&scope, &statement);
    effect = most(effect, next);
    has_exchange |= next == JOINS_LANES;
    is_empty = false;
  }
  // Empty PTX is there to stop the compiler, and so is arithmetic that clobbers memory.
  bool stops_compiler = is_empty || (effect == COMPUTES && strstr(constraints_of(inst), "~{memory}"));
  if (stops_compiler || !ptx_is_balanced(&reader)) return DOES_ANYTHING;
  return effect == FENCES && has_exchange ? DOES_ANYTHING : effect;
}

bool holds_atomic(Value inst) {
  if (!is_assembly(inst)) return false;
  PtxStatement statement;
  for (PtxReader reader = read_assembly(inst); ptx_next(&reader, &statement);)
    if (ptx_is(&statement, "atom red sured") ||
        (ptx_is(&statement, "multimem cp") && ptx_has(&statement, "red reduce")))
      return true;
  return false;
}

bool read_only_instruction(Value inst, PtxStatement *instruction) {
  if (!is_assembly(inst) || ptx_count_outputs(constraints_of(inst)) < 0) return false;
  PtxReader reader = read_assembly(inst);
  do
    if (!ptx_next(&reader, instruction)) return false;
  while (declares_own_registers(instruction));
  PtxStatement next;
  return instruction->kind == PTX_INSTRUCTION && !instruction->is_guarded && !instruction->is_partial &&
         !ptx_next(&reader, &next) && ptx_is_balanced(&reader);
}

Value argument_of(Value call, const PtxWord *word) {
  int index = word->kind == PTX_OPERAND ? ptx_argument_of(constraints_of(call), word->number) : -1;
  return index >= 0 && index < (int)LLVMGetNumArgOperands(call) ? operand(call, index) : NULL;
}

static void set_call_attribute(Value call, const char *name, bool is_set) {
  unsigned kind = LLVMGetEnumAttributeKindForName(name, strlen(name));
  LLVMRemoveCallSiteEnumAttribute(call, LLVMAttributeFunctionIndex, kind);
  if (is_set)
    LLVMAddCallSiteAttribute(call, LLVMAttributeFunctionIndex,
                             LLVMCreateEnumAttribute(LLVMGetTypeContext(LLVMTypeOf(call)), kind, 0));
}

void set_effects(Value call, bool has_effects) {
  Arena arena = {0};
  const char *text = read_assembly(call).at, *constraints = constraints_of(call);
  if (has_effects && !strstr(constraints, "~{memory}"))
    constraints = arena_join(&arena, constraints, ",", "~{memory}");
  LLVMSetOperand(call, (unsigned)LLVMGetNumOperands(call) - 1,
                 LLVMGetInlineAsm(LLVMGetCalledFunctionType(call), text, strlen(text), constraints,
                                  strlen(constraints), has_effects, false, LLVMInlineAsmDialectATT, false));
  set_call_attribute(call, "memory", !has_effects); // whose value 0 means none
  set_call_attribute(call, "convergent", has_effects);
  set_call_attribute(call, "willreturn", !has_effects);
  set_call_attribute(call, "nounwind", true);
  arena_release(&arena);
}
