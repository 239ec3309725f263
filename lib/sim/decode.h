// What the parts of the decoder share. The emit functions append operations and return the result's slot.
#ifndef SHADOWOPT_SIM_DECODE_H
#define SHADOWOPT_SIM_DECODE_H

#include "sim/program.h"

// What the code generator makes of a function's floating-point instructions.
typedef struct {
  bool flushes;   // its denormal mode for f32 is preserve-sign
  bool is_unsafe; // it has "unsafe-fp-math"
  int sm, ptx;
} FloatMode;

typedef struct {
  SimProgram *program;
  Function *function;
  FloatMode mode;
  Arena scratch;
  Map slots; // of values, plus one
  uint32_t site;
  bool unsupported; // the current instruction cannot be decoded; its operations are dropped
} Decoder;

// emit.c
Slot new_slots(Decoder *decoder, unsigned count);
// Never NULL: a type that the simulator lacks makes the instruction unsupported.
const Shape *decoder_shape(Decoder *decoder, LLVMTypeRef type);
unsigned slot_count(Decoder *decoder, LLVMTypeRef type);
Slot slot_of(Decoder *decoder, LLVMValueRef value);
Slot operand_slot(Decoder *decoder, LLVMValueRef user, unsigned index);
// The slot of one element of a vector. A scalar stands for all elements.
Slot element_slot(Decoder *decoder, LLVMValueRef value, unsigned element);
// The element type of a vector, or the type itself.
LLVMTypeRef scalar_type(LLVMValueRef value);
unsigned element_count(LLVMValueRef value);
unsigned scalar_bits(Decoder *decoder, LLVMValueRef value);
LaunchType scalar_float_type(Decoder *decoder, LLVMValueRef value);
Slot literal(Decoder *decoder, uint64_t value);
void emit(Decoder *decoder, Op op);
// Gives the operation a new slot for its result.
Slot emit_value(Decoder *decoder, Op op);
void emit_move(Decoder *decoder, Slot to, Slot from, unsigned count);
void emit_select(Decoder *decoder, Slot to, Slot condition, Slot if_true, Slot if_false, unsigned count);
Slot emit_integer(Decoder *decoder, OpCode code, unsigned bits, Slot a, Slot b);
Slot emit_compare(Decoder *decoder, LLVMIntPredicate predicate, unsigned bits, Slot a, Slot b);
Slot emit_resize(Decoder *decoder, Slot value, unsigned from, unsigned to, bool is_signed);
void emit_repack(Decoder *decoder, Slot to, LLVMTypeRef to_type, Slot from, LLVMTypeRef from_type);
void emit_stop(Decoder *decoder, SimStatus status, const char *text);
// An access of `type` through `pointer`, which the caller completes. Its alignment is the natural one.
Op access_op(Decoder *decoder, OpCode code, LLVMValueRef pointer, LLVMTypeRef type);
// Whether the value is a constant so large that adding it rounds to a whole number, as libdevice does.
bool is_rounding_constant(LLVMValueRef value);

// decode_instruction.c: any instruction but a phi or a terminator.
void decode_instruction(Decoder *decoder, LLVMValueRef instruction);

// decode_real.c
FloatMode read_float_mode(Arena *arena, LLVMValueRef function);
// Whether the function's own sums, products and comparisons of that type flush denormals.
bool mode_flushes(const Decoder *decoder, LaunchType type);
// The value, flushed if `flushes`.
Slot emit_flushed(Decoder *decoder, Slot value, LaunchType type, bool flushes);
// For an operation on one type, whose operands and result are flushed if `flushes`.
void emit_arithmetic(Decoder *decoder, Op op, bool flushes);
// One element of a floating-point instruction, as the code generator compiles it.
void emit_real(Decoder *decoder, LLVMValueRef instruction, unsigned element, Op op);
// FLUSHES, FLUSHES_IN_GLOBAL or neither, for an atomicrmw.
uint16_t flushing_of_atomic(Decoder *decoder, LLVMValueRef atomic);

// decode_call.c
void decode_call(Decoder *decoder, LLVMValueRef call);
// The entry of a table whose first member is a list of names separated by spaces, or NULL.
const void *find_named(const void *table, int count, size_t entry_bytes, const char *name, size_t length);
#define FIND_NAMED(table, name, length) find_named(table, COUNT_OF(table), sizeof((table)[0]), name, length)
// What follows `prefix` in `name`, or NULL.
const char *past_prefix(const char *name, const char *prefix);
// Whether `word` is one of the parts of `name` between dots and underscores.
bool is_among(const char *name, const char *word);

// Each returns false when it does not know the name.
bool decode_gpu_intrinsic(Decoder *decoder, LLVMValueRef call, const char *name); // after "llvm.nvvm."
bool decode_special_register(Decoder *decoder, Slot to, const char *name);
bool decode_integer_intrinsic(Decoder *decoder, LLVMValueRef call, const char *name); // after any prefix
bool decode_math(Decoder *decoder, LLVMValueRef call, const char *name);              // after any prefix
bool decode_assembly(Decoder *decoder, LLVMValueRef call);

// math.c
const MathFunction *find_math(const char *name, size_t length);

// swap_seed.c: whether a plain load only gives a compare-and-swap loop its first guess.
bool seeds_swap_loop(Arena *scratch, LLVMValueRef load);

// order.c
// A block, or the end of the loop that `block` heads.
typedef struct {
  LLVMBasicBlockRef block;
  bool ends_loop;
} Placement;
typedef LIST(Placement) Placements;
// The reachable blocks in topological order, with the blocks of each loop together and its header first.
Placements order_blocks(Arena *arena, LLVMValueRef function);

#endif
