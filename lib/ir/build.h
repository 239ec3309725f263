// Writes structured code into the middle of a function. The builder always stands before an instruction, and
// values cross branches and loops in stack variables, which SROA later turns into phis.
#ifndef SHADOWOPT_IR_BUILD_H
#define SHADOWOPT_IR_BUILD_H

#include "ir/ir.h"

typedef struct {
  LLVMBuilderRef llvm;
  LLVMContextRef context;
  LLVMModuleRef module;
  Value function;
  Value before;
  Type i1, i8, i32, i64, pointer, nothing;
  bool has_sum_beyond_mode; // as in stage/rounding.h
} Builder;

Builder builder_create(Value function);
void builder_dispose(Builder *b);
void build_before(Builder *b, Value inst);
// Before all that the block, or the function, does.
void build_at_top(Builder *b, Block block);
void build_at_start(Builder *b);

Value const_i32(const Builder *b, int64_t number);
Value const_i64(const Builder *b, int64_t number);
Value const_like(Value other, int64_t number);
Value build_op(Builder *b, LLVMOpcode opcode, Value left, Value right);
// With a constant on the right.
Value build_op_by(Builder *b, LLVMOpcode opcode, Value left, int64_t right);
Value build_compare(Builder *b, LLVMIntPredicate predicate, Value left, Value right);
Value build_compare_to(Builder *b, LLVMIntPredicate predicate, Value left, int64_t right);
// -limit <= value <= limit
Value build_is_within(Builder *b, Value value, int64_t limit);
Value build_select(Builder *b, Value condition, Value chosen, Value otherwise);
Value build_offset(Builder *b, Value pointer, Value bytes);
Value build_load(Builder *b, Type type, Value pointer, int alignment);
Value build_store(Builder *b, Value value, Value pointer, int alignment);
// Declares the function on first use.
Value build_call(Builder *b, const char *name, Type result, int count, Value *arguments);
#define CALL(b, name, result, ...)                                                                           \
  build_call(b, name, result, COUNT_OF(((Value[]){__VA_ARGS__})), (Value[]){__VA_ARGS__})
// Assembly without a result counts as having effects.
Value build_assembly(Builder *b, const char *text, const char *constraints, Type result, int count,
                     Value *arguments);
// Inline assembly that reads one word, by `text`, from other threads, and touches no memory of the program.
Value build_convergent_read(Builder *b, const char *text);
// A copy of an instruction that is no phi, with the same operands.
Value build_copy(Builder *b, Value inst);

Value new_variable(Builder *b, Type type);
// A variable that is set here.
Value build_variable(Builder *b, Value initial);
Value build_get(Builder *b, Value variable);
void build_set(Builder *b, Value variable, Value value);

// build_if ... [build_else ...] build_end
typedef struct {
  Value otherwise, after;
} Branches;
Branches build_if(Builder *b, Value condition);
void build_else(Builder *b, Branches branches);
void build_end(Builder *b, Branches branches);

// A jump forward, to a label that is built later. build_label passes over one that is all zero.
typedef struct {
  Value from;
} Jump;
Jump build_jump(Builder *b);
Jump build_jump_if(Builder *b, Value condition);
void build_label(Builder *b, const Jump *jumps, int count);

// build_do ... build_while: the body runs at least once.
Block build_do(Builder *b);
void build_while(Builder *b, Block start, Value condition);

// for (index = first; index < limit; index += step), unsigned: build_for ... build_next
typedef struct {
  Value index, variable, limit, step;
  Block start;
  Branches entered;
  bool stays_rolled; // set it to keep ptxas from unrolling the loop
} Counted;
Counted build_for(Builder *b, Value first, Value limit, Value step);
void build_next(Builder *b, const Counted *loop);

// An unsigned number as an i64, and the low half of one.
Value build_wide(Builder *b, Value number);
Value build_narrow(Builder *b, Value number);
Value build_generic(Builder *b, Value pointer);
Value build_as_bits(Builder *b, Value value);
// A pointer's generic address, or any other value as it is.
Value build_as_number(Builder *b, Value value, Type type);

#endif
