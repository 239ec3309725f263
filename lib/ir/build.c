#include "ir/build.h"

#include <assert.h>
#include <llvm-c/DebugInfo.h>
#include <string.h>

enum { MAX_ARGUMENTS = 8 };

Builder builder_create(Value function) {
  LLVMModuleRef module = LLVMGetGlobalParent(function);
  LLVMContextRef context = LLVMGetModuleContext(module);
  return (Builder){.llvm = LLVMCreateBuilderInContext(context),
                   .context = context,
                   .module = module,
                   .function = function,
                   .i1 = LLVMInt1TypeInContext(context),
                   .i8 = LLVMInt8TypeInContext(context),
                   .i32 = LLVMInt32TypeInContext(context),
                   .i64 = LLVMInt64TypeInContext(context),
                   .pointer = LLVMPointerTypeInContext(context, 0),
                   .nothing = LLVMVoidTypeInContext(context)};
}

void builder_dispose(Builder *b) { LLVMDisposeBuilder(b->llvm); }

void build_before(Builder *b, Value inst) {
  b->before = inst;
  LLVMPositionBuilderBefore(b->llvm, inst);
  LLVMMetadataRef scope = LLVMGetSubprogram(b->function);
  if (scope && !LLVMGetCurrentDebugLocation2(b->llvm))
    LLVMSetCurrentDebugLocation2(b->llvm, LLVMDIBuilderCreateDebugLocation(b->context, 0, 0, scope, NULL));
}

void build_at_start(Builder *b) { build_at_top(b, LLVMGetEntryBasicBlock(b->function)); }

void build_at_top(Builder *b, Block block) {
  Value start = first_after_phis(block);
  while (is_op(start, LLVMAlloca)) start = LLVMGetNextInstruction(start);
  build_before(b, start);
}

static Value constant(Type type, int64_t number) {
  unsigned width = LLVMGetIntTypeWidth(type);
  if (width < 64) return LLVMConstInt(type, (uint64_t)number & (((uint64_t)1 << width) - 1), false);
  return LLVMConstInt(type, (uint64_t)number, true);
}

Value const_i32(const Builder *b, int64_t number) { return constant(b->i32, number); }
Value const_i64(const Builder *b, int64_t number) { return constant(b->i64, number); }
Value const_like(Value other, int64_t number) { return constant(LLVMTypeOf(other), number); }

Value build_op(Builder *b, LLVMOpcode opcode, Value left, Value right) {
  return LLVMBuildBinOp(b->llvm, opcode, left, right, "");
}

Value build_op_by(Builder *b, LLVMOpcode opcode, Value left, int64_t right) {
  bool changes_nothing = (opcode == LLVMAdd && right == 0) || (opcode == LLVMMul && right == 1);
  return changes_nothing ? left : build_op(b, opcode, left, const_like(left, right));
}

Value build_compare(Builder *b, LLVMIntPredicate predicate, Value left, Value right) {
  return LLVMBuildICmp(b->llvm, predicate, left, right, "");
}

Value build_compare_to(Builder *b, LLVMIntPredicate predicate, Value left, int64_t right) {
  return build_compare(b, predicate, left, const_like(left, right));
}

Value build_is_within(Builder *b, Value value, int64_t limit) {
  return build_compare_to(b, LLVMIntULE, build_op_by(b, LLVMAdd, value, limit), 2 * limit);
}

Value build_select(Builder *b, Value condition, Value chosen, Value otherwise) {
  return LLVMBuildSelect(b->llvm, condition, chosen, otherwise, "");
}

Value build_offset(Builder *b, Value pointer, Value bytes) {
  return LLVMIsNull(bytes) ? pointer : LLVMBuildGEP2(b->llvm, b->i8, pointer, &bytes, 1, "");
}

Value build_load(Builder *b, Type type, Value pointer, int alignment) {
  Value load = LLVMBuildLoad2(b->llvm, type, pointer, "");
  LLVMSetAlignment(load, (unsigned)alignment);
  return load;
}

Value build_store(Builder *b, Value value, Value pointer, int alignment) {
  Value store = LLVMBuildStore(b->llvm, value, pointer);
  LLVMSetAlignment(store, (unsigned)alignment);
  return store;
}

static Type signature(Type result, int count, Value *arguments) {
  assert(count <= MAX_ARGUMENTS);
  Type types[MAX_ARGUMENTS];
  for (int i = 0; i < count; i++) types[i] = LLVMTypeOf(arguments[i]);
  return LLVMFunctionType(result, types, (unsigned)count, false);
}

Value build_call(Builder *b, const char *name, Type result, int count, Value *arguments) {
  Type type = signature(result, count, arguments);
  Value callee = LLVMGetNamedFunction(b->module, name);
  if (!callee) callee = LLVMAddFunction(b->module, name, type);
  return LLVMBuildCall2(b->llvm, type, callee, arguments, (unsigned)count, "");
}

static void add_call_attribute(const Builder *b, Value call, const char *name, uint64_t value) {
  unsigned kind = LLVMGetEnumAttributeKindForName(name, strlen(name));
  LLVMAddCallSiteAttribute(call, LLVMAttributeFunctionIndex,
                           LLVMCreateEnumAttribute(b->context, kind, value));
}

Value build_assembly(Builder *b, const char *text, const char *constraints, Type result, int count,
                     Value *arguments) {
  Type type = signature(result, count, arguments);
  bool has_effects = result == b->nothing;
  Value assembly = LLVMGetInlineAsm(type, text, strlen(text), constraints, strlen(constraints), has_effects,
                                    false, LLVMInlineAsmDialectATT, false);
  Value call = LLVMBuildCall2(b->llvm, type, assembly, arguments, (unsigned)count, "");
  add_call_attribute(b, call, "nounwind", 0);
  add_call_attribute(b, call, "willreturn", 0);
  if (!has_effects) add_call_attribute(b, call, "memory", 0); // none
  return call;
}

Value build_convergent_read(Builder *b, const char *text) {
  enum { INACCESSIBLE_MEMORY = 3 << 2 }; // read and written, as llvm::MemoryEffects encodes it
  Type type = signature(b->i32, 0, NULL);
  Value assembly =
      LLVMGetInlineAsm(type, text, strlen(text), "=r", 2, true, false, LLVMInlineAsmDialectATT, false);
  Value call = LLVMBuildCall2(b->llvm, type, assembly, NULL, 0, "");
  add_call_attribute(b, call, "nounwind", 0);
  add_call_attribute(b, call, "convergent", 0);
  add_call_attribute(b, call, "memory", INACCESSIBLE_MEMORY);
  return call;
}

Value build_copy(Builder *b, Value inst) {
  Value copy = LLVMInstructionClone(inst);
  LLVMMetadataRef location = LLVMInstructionGetDebugLoc(inst);
  LLVMInsertIntoBuilder(b->llvm, copy);
  if (location) LLVMInstructionSetDebugLoc(copy, location);
  return copy;
}

Value new_variable(Builder *b, Type type) {
  LLVMPositionBuilderBefore(b->llvm, first_in_function(b->function));
  Value variable = LLVMBuildAlloca(b->llvm, type, "");
  if (b->before) build_before(b, b->before);
  return variable;
}

Value build_variable(Builder *b, Value initial) {
  Value variable = new_variable(b, LLVMTypeOf(initial));
  build_set(b, variable, initial);
  return variable;
}

Value build_get(Builder *b, Value variable) {
  return LLVMBuildLoad2(b->llvm, LLVMGetAllocatedType(variable), variable, "");
}

void build_set(Builder *b, Value variable, Value value) { LLVMBuildStore(b->llvm, value, variable); }

// Splits the block here and returns the jump between its two parts. The builder stays in the second.
static Value split_here(Builder *b) {
  Block first = block_of(b->before);
  bridge_split_block(b->before);
  build_before(b, b->before);
  return LLVMGetBasicBlockTerminator(first);
}

static void make_conditional(Builder *b, Value jump, Value condition, Block taken, Block otherwise) {
  LLVMPositionBuilderBefore(b->llvm, jump);
  LLVMBuildCondBr(b->llvm, condition, taken, otherwise);
  LLVMInstructionEraseFromParent(jump);
}

Branches build_if(Builder *b, Value condition) {
  Value fork = split_here(b), taken = split_here(b), otherwise = split_here(b), after = b->before;
  LLVMSetSuccessor(taken, 0, block_of(after));
  make_conditional(b, fork, condition, block_of(taken), block_of(otherwise));
  build_before(b, taken);
  return (Branches){otherwise, after};
}

void build_else(Builder *b, Branches branches) { build_before(b, branches.otherwise); }
void build_end(Builder *b, Branches branches) { build_before(b, branches.after); }

Jump build_jump(Builder *b) { return (Jump){split_here(b)}; }

Jump build_jump_if(Builder *b, Value condition) {
  Branches taken = build_if(b, condition);
  Jump jump = build_jump(b);
  build_end(b, taken);
  return jump;
}

void build_label(Builder *b, const Jump *jumps, int count) {
  split_here(b);
  for (int i = 0; i < count; i++)
    if (jumps[i].from) LLVMSetSuccessor(jumps[i].from, 0, block_of(b->before));
}

Block build_do(Builder *b) {
  split_here(b);
  return block_of(b->before);
}

void build_while(Builder *b, Block start, Value condition) {
  Value jump = split_here(b);
  make_conditional(b, jump, condition, start, block_of(b->before));
  build_before(b, b->before);
}

Counted build_for(Builder *b, Value first, Value limit, Value step) {
  Counted loop = {.variable = build_variable(b, first), .limit = limit, .step = step};
  loop.entered = build_if(b, build_compare(b, LLVMIntULT, first, limit));
  loop.start = build_do(b);
  loop.index = build_get(b, loop.variable);
  return loop;
}

static void forbid_unrolling(Builder *b, Value latch) {
  static const char name[] = "llvm.loop.unroll.disable";
  LLVMMetadataRef word = LLVMMDStringInContext2(b->context, name, strlen(name));
  // A loop's node names itself first.
  LLVMMetadataRef parts[] = {LLVMTemporaryMDNode(b->context, NULL, 0),
                             LLVMMDNodeInContext2(b->context, &word, 1)};
  LLVMMetadataRef node = LLVMMDNodeInContext2(b->context, parts, 2);
  LLVMMetadataReplaceAllUsesWith(parts[0], node);
  set_metadata(latch, "llvm.loop", LLVMMetadataAsValue(b->context, node));
}

void build_next(Builder *b, const Counted *loop) {
  Value next = build_op(b, LLVMAdd, loop->index, loop->step);
  build_set(b, loop->variable, next);
  Block latch = block_of(b->before);
  build_while(b, loop->start, build_compare(b, LLVMIntULT, next, loop->limit));
  if (loop->stays_rolled) forbid_unrolling(b, LLVMGetBasicBlockTerminator(latch));
  build_end(b, loop->entered);
}

Value build_wide(Builder *b, Value number) { return LLVMBuildZExt(b->llvm, number, b->i64, ""); }
Value build_narrow(Builder *b, Value number) { return LLVMBuildTrunc(b->llvm, number, b->i32, ""); }
Value build_generic(Builder *b, Value pointer) {
  return LLVMBuildPointerCast(b->llvm, pointer, b->pointer, "");
}

Value build_as_bits(Builder *b, Value value) {
  unsigned bits = (unsigned)LLVMSizeOfTypeInBits(LLVMGetModuleDataLayout(b->module), LLVMTypeOf(value));
  return LLVMBuildBitCast(b->llvm, value, LLVMIntTypeInContext(b->context, bits), "");
}

Value build_as_number(Builder *b, Value value, Type type) {
  return is_pointer(value) ? LLVMBuildPtrToInt(b->llvm, build_generic(b, value), type, "") : value;
}
