// The decoded form of a module. Every value is a run of slots, each holding up to 64 bits for each lane, so
// vectors and aggregates need no operations of their own.
#ifndef SHADOWOPT_SIM_PROGRAM_H
#define SHADOWOPT_SIM_PROGRAM_H

#include "ir/versions.h"
#include "sim/sim.h"
#include "support/map.h"

#include <llvm-c/Core.h>
#include <llvm-c/Target.h>

enum { LANES = 32, MAX_INTEGER_BITS = 256 };

// Datum.undefined has one bit for each byte, and one more for poison.
enum { UNDEFINED = 0xff, POISON = 0x1ff };
// What undefined bytes hold: huge or NaN in every floating-point type, so that a frozen one shows.
#define GARBAGE 0x7f7f7f7f7f7f7f7fU

// One lane's share of a slot. `bits` is zero above the width of its type.
typedef struct {
  uint64_t bits;
  float drift; // the exact sum minus the rounded one, over the additions that led straight here
  float slack; // a bound on all other rounding error
  uint16_t undefined;
  uint8_t origin; // which pointer of the launch this is based on; 0 when unknown
} Datum;

typedef uint32_t Slot;

// Where one slot of a value lies in memory.
typedef struct {
  uint32_t offset;
  uint8_t bits;
  LLVMTypeRef scalar;
} Leaf;

typedef struct {
  LIST(Leaf) leaves;
  uint64_t bytes;
  bool storable; // false when leaves are not whole bytes of memory, as in <8 x i1>
} Shape;

// An address is a region, the index of an object in it, and an offset. Objects lie far apart, so a stray
// pointer still names the object that it came from.
typedef enum { IN_BUFFER, IN_GLOBAL, IN_SHARED, IN_FUNCTION, IN_HEAP, IN_STACK, REGION_COUNT } Region;
enum { REGION_SHIFT = 54 };
static inline int index_shift(Region region) { return region >= IN_HEAP ? 30 : 40; }
// The address has exactly the alignment asked for, so that code cannot rely on more.
static inline uint64_t object_address(Region region, uint64_t index, uint64_t align) {
  return ((uint64_t)region << REGION_SHIFT) + ((2 * index + 3) << (index_shift(region) - 1)) + align;
}

// Operands are the slots a, b and c, and the result goes to `to`.
typedef enum {
  OP_MOVE,
  OP_SELECT, // c ? a : b
  OP_FREEZE,
  OP_REPACK, // a bitcast from `source` to `shape`

  OP_ADD, // integers of `bits` bits
  OP_SUB,
  OP_MUL,
  OP_UDIV,
  OP_SDIV,
  OP_UREM,
  OP_SREM,
  OP_SHL,
  OP_LSHR,
  OP_ASHR,
  OP_AND,
  OP_OR,
  OP_XOR,
  OP_COMPARE, // `variant` is the predicate
  OP_RESIZE,  // to `number` bits
  OP_OFFSET,  // a + sext(b) * number
  OP_PERMUTE, // PTX's prmt
  OP_COUNT_ONES,
  OP_LEADING_ZEROS,
  OP_TRAILING_ZEROS,
  OP_REVERSE, // in units of `number` bits

  OP_FADD, // floating point of `type`
  OP_FSUB,
  OP_FMUL,
  OP_FDIV,  // `variant` is a Division
  OP_FUSE,  // turns the rounded sum at `to` into a * b + c, rounded once; `variant` has the Negations
  OP_FLUSH, // a denormal becomes zero; `variant` is set for the result of a sum
  OP_FNEG,
  OP_FCOMPARE, // `variant` is the predicate
  OP_FCLASS,   // `number` is llvm.is.fpclass's mask
  OP_FCAST,    // from the type `variant`
  OP_FROM_INTEGER,
  OP_TO_INTEGER,
  OP_MATH, // operands are f64; `variant` is the Rounding

  OP_LOAD,   // a is the address, `number` its required alignment and `space` its address space
  OP_STORE,  // of b
  OP_UPDATE, // atomicrmw with b; `variant` is the operation
  OP_SWAP,   // cmpxchg from b to c
  OP_COPY,   // c bytes from b to a
  OP_FILL,   // c bytes of value b at a
  OP_ALLOCA, // a bytes, aligned to `number`
  OP_STACK_SAVE,
  OP_STACK_RESTORE,
  OP_MALLOC,
  OP_FREE,
  OP_FENCE,
  OP_IN_SPACE,

  OP_ASSUME, // `text` says what is promised
  OP_SEPARATE,
  OP_APART,
  OP_UNIQUE,
  OP_UNWANTED,
  OP_CONDITION, // a is one `condition` of the guard

  OP_REGISTER, // `variant` is the SpecialRegister, `number` its axis
  OP_ACTIVE_MASK,
  OP_COLLECTIVE, // `variant` is the Collective; a is the mask, b the value, and c and c + 1 select a lane
  OP_BARRIER,    // `variant` is the Collective that combines the predicates b; a is the barrier's number
  OP_JUMP,       // to the operation b
  OP_BRANCH,     // a ? b : c
  OP_CALL,       // of the function at b, with the `number` slots from a
  OP_RETURN,     // of the `number` slots from a
  OP_EXIT,
  OP_STOP // with the SimStatus `variant`, and `text`
} OpCode;

enum {
  NO_SIGNED_WRAP = 1 << 0,
  NO_UNSIGNED_WRAP = 1 << 1,
  IS_EXACT = 1 << 2, // also `or disjoint`, `zext nneg`, `icmp samesign`, and a count for which 0 is poison
  IS_SIGNED = 1 << 3,
  SATURATES = 1 << 4,
  ROUNDS_ON_PURPOSE = 1 << 5, // the rounding is the result wanted, and no error
  IS_ATOMIC = 1 << 6,         // or volatile, or the load that seeds a compare-and-swap loop
  IS_OBSERVED = 1 << 7,       // an atomic whose result is used
  IS_GUARD = 1 << 8,
  BLOCK_SCOPE = 1 << 9,
  IS_ALIGNED = 1 << 10,        // a barrier that a whole warp must reach as one instruction
  FLUSHES = 1 << 11,           // an update that treats denormal operands and results as zeros
  FLUSHES_IN_GLOBAL = 1 << 12, // one that does so only in global memory
  HAS_POSITIONS = 1 << 13      // a branch that names operations from the start, and no labels
};

typedef enum { FULL_RANGE, SHORT_RANGE } Division; // div.approx takes the reciprocal of a huge divisor as 0
typedef enum { NEGATES_PRODUCT = 1, NEGATES_ADDEND = 2 } Negations;

typedef enum { ROUND_NEAREST, ROUND_DOWN, ROUND_UP, ROUND_TO_ZERO } Rounding;

typedef enum {
  SYNC_ONLY,
  SHUFFLE_INDEX,
  SHUFFLE_UP,
  SHUFFLE_DOWN,
  SHUFFLE_XOR,
  VOTE_ALL,
  VOTE_ANY,
  VOTE_UNIFORM,
  VOTE_BALLOT,
  VOTE_COUNT,
  MATCH_ANY,
  MATCH_ALL,
  REDUCE // `number` is the atomicrmw operation
} Collective;

typedef enum {
  THREAD_INDEX,
  BLOCK_SIZE,
  BLOCK_INDEX,
  GRID_SIZE,
  LANE_INDEX,
  WARP_INDEX,
  WARP_SIZE,
  LANES_EQUAL,
  LANES_BELOW,
  LANES_UP_TO,
  LANES_ABOVE,
  LANES_FROM,
  DYNAMIC_SHARED_BYTES
} SpecialRegister;

// Exactly one of the three pointers is set.
typedef struct {
  const char *names; // separated by spaces
  double (*unary)(double);
  double (*binary)(double, double);
  double (*ternary)(double, double, double);
  int ulps; // the error that a GPU's version may have
} MathFunction;

typedef struct {
  uint8_t code, variant, type, space;
  uint16_t bits, flags;
  Slot to, a, b, c;
  uint32_t site; // indexes SimProgram.sites
  uint64_t number;
  const Shape *shape;
  union {
    const Shape *source;
    const MathFunction *math;
    const SimCondition *condition;
    const char *text;
  };
} Op;

typedef struct {
  Slot slot;
  Datum value;
} Constant;

// The parameters fill the first slots. Operations are ordered so that lanes meet again if those with the
// lowest position always run first.
typedef struct {
  LLVMValueRef value;
  LIST(Op) ops; // empty until decoded
  LIST(Constant) constants;
  Slot slots, parameter_slots;
  struct Frame *spare_frames;
  bool is_measured;
  uint64_t shared_bytes; // static shared memory of it and its callees, once measured
} Function;

struct SimProgram {
  Arena arena;
  LLVMModuleRef module;
  LLVMTargetDataRef layout;
  LIST(Function) functions;
  LIST(LLVMValueRef) globals;
  LIST(LLVMValueRef) shared; // the first is NULL, and stands for dynamic shared memory
  LIST(LLVMValueRef) sites;  // the first is NULL
  Map addresses;             // of functions and global variables
  Map shapes;
};

static inline uint64_t low_bits(unsigned count) {
  return count >= 64 ? UINT64_MAX : ((uint64_t)1 << count) - 1;
}
static inline int64_t sign_extend(uint64_t value, unsigned bits) {
  return (int64_t)(value << (64 - bits)) >> (64 - bits);
}
static inline unsigned slots_for(unsigned bits) { return (bits + 63) / 64; }
static inline const char *name_of(LLVMValueRef value) {
  size_t length;
  return LLVMGetValueName2(value, &length);
}

// program.c
// NULL when the address is no function's.
Function *function_at(SimProgram *program, uint64_t address);
uint64_t global_alignment(const SimProgram *program, LLVMValueRef global);
// The source line of a site, or its instruction when there is no debug information.
const char *describe_site(const SimProgram *program, Arena *arena, uint32_t site);
// The instruction, and its source line if it has one.
const char *describe_instruction(const SimProgram *program, Arena *arena, uint32_t site);
const char *describe_type(Arena *arena, LLVMTypeRef type);
// NULL unless the parameter is `byval`.
LLVMTypeRef byval_type(LLVMValueRef function, unsigned parameter);
LLVMAttributeRef parameter_attribute(LLVMValueRef function, unsigned parameter, const char *name);

// values.c
// NULL for a type that the simulator lacks.
const Shape *shape_of(SimProgram *program, LLVMTypeRef type);
// LAUNCH_TYPE_COUNT unless `scalar` is one of the four floating-point types.
LaunchType float_type(LLVMTypeRef scalar);
// Fills one datum for each leaf. Returns false for a constant that the simulator lacks.
bool evaluate_constant(SimProgram *program, LLVMValueRef constant, Datum *datums);
// The number of members of a struct, array or vector, and 0 for other types.
uint64_t member_count(LLVMTypeRef type);
LLVMTypeRef member_type(LLVMTypeRef type, uint64_t index);
// For any `index` when the type is no struct.
uint64_t member_offset(const SimProgram *program, LLVMTypeRef type, uint64_t index);

// decode.c
void decode_function(SimProgram *program, Function *function);

#endif
