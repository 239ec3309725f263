// What the parts of the decoder of inline PTX share. Each decode function returns false for what it lacks.
#ifndef SHADOWOPT_SIM_DECODE_PTX_H
#define SHADOWOPT_SIM_DECODE_PTX_H

#include "sim/decode.h"
#include "target/ptx.h"

// A type of PTX: one number, or a pair of 16-bit floats.
typedef struct {
  unsigned bits; // of the whole; 0 if there is no such type
  unsigned count;
  LaunchType real; // LAUNCH_TYPE_COUNT for an integer
  bool is_signed;
  LLVMTypeRef type;
} PtxType;

// It holds its bits as one integer.
typedef struct {
  PtxWord name;
  Slot slot;
  unsigned bits;
} PtxRegister;

typedef struct {
  Decoder *decoder;
  LLVMValueRef call;
  const char *constraints;
  LIST(PtxRegister) registers; // the call's outputs come first
  int outputs;
  bool has_carry;
  Slot carry;
  PtxStatement statement; // the current one
} Assembly;

// decode_assembly.c
// The first or the second type that the current opcode names.
PtxType ptx_type(const Assembly *assembly, int which);
// Word `index` of the statement. What cannot be read or written makes the call unsupported.
Slot ptx_read(Assembly *assembly, int index, unsigned bits);
void ptx_write(Assembly *assembly, int index, Slot value, unsigned bits, bool is_signed);
// The same, with a slot for each of the type's numbers.
Slot ptx_read_numbers(Assembly *assembly, int index, PtxType type);
void ptx_write_numbers(Assembly *assembly, int index, Slot first, PtxType type);

bool decode_ptx_memory(Assembly *assembly);  // ld, st, atom and red
bool decode_ptx_real(Assembly *assembly);    // cvt, comparisons, and arithmetic on floats
bool decode_ptx_integer(Assembly *assembly); // mov, selp, and arithmetic on integers

#endif
