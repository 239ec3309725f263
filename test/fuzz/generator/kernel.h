// A random kernel: its IR text, and a description of its accesses from which valid launches are drawn.
#ifndef SHADOWOPT_FUZZ_KERNEL_H
#define SHADOWOPT_FUZZ_KERNEL_H

#include "random.h"

#define GENERATOR_API __attribute__((visibility("default")))

typedef LIST(uint64_t) Seeds;
typedef LIST(const char *) Lines;

// All that decides a kernel. Each statement has a seed of its own, so leaving one out changes no other.
typedef struct {
  uint64_t seed;
  Seeds omitted; // of a branch, loop or call, only the construct goes and its statements stay
  bool audited;  // the kernel traps when some order of its additions could round
} Recipe;

typedef struct {
  const char *type, *name; // in IR and in launch files
  int bits;
  int exact_bits; // whole numbers up to 2^exact_bits are exact
} Real;

typedef enum { TID, NTID, CTAID, NCTAID, REGISTER_COUNT } Register;
typedef enum { X, Y, Z, AXIS_COUNT } Axis;
typedef enum { N, M, PITCH, STRIDE, ORIGIN, TRIPS, SCALE, PARAMETER_COUNT } Parameter;
extern const char *const parameter_names[PARAMETER_COUNT];

// clang-format off
typedef enum {
  ADD, SUB, MUL, SDIV, UDIV, SREM, UREM, AND, OR, XOR, SHL, LSHR, ASHR, // a op b
  SLT, ULT, EQ, NE,                                                     // a op b, one bit
  SEXT, ZEXT, TRUNC,                                                    // of a
  CONSTANT,  // value
  REGISTER,  // number `value` is register * AXIS_COUNT + axis
  PARAMETER, // number `value`
  COUNTER,   // of loop number `value`
  KEY,       // keys[a], below Kernel.key_count
  CHOICE,    // c ? a : b, written in the ChoiceForm `value`
  UNKNOWN    // a, which depends on data; b reaches at least as many accesses
} Operator;
// clang-format on

typedef enum { BY_SELECT, BY_PHI, BY_STACK_SLOT, BY_STACK_ARRAY, BY_LOOP, CHOICE_FORM_COUNT } ChoiceForm;

// An integer that can be both written as IR and evaluated. Operands of a binary operator are equally wide.
typedef struct Expr {
  Operator op;
  int bits;
  bool nsw;
  bool has_key; // data decides its value, through a KEY or a CHOICE on an UNKNOWN
  int64_t value;
  const struct Expr *a, *b, *c;
} Expr;

// for (counter = start; counter < end; counter += step), with a positive step.
typedef struct {
  const Expr *counter, *start, *end, *step;
} Range;

// What encloses an access: a branch on `condition`, or else a loop over `range`.
typedef struct Scope {
  const struct Scope *outer;
  const Expr *condition;
  Range range;
} Scope;

// The pointer arguments. Those before KEYS hold reals, and those before TOTAL may alias each other.
typedef enum { IN_X, IN_W, D_X, D_W, OUT_Y, D_Y, PEAK, TOTAL, KEYS, TICKET, TAPES, ARRAY_COUNT } Array;
extern const char *const array_names[ARRAY_COUNT];

// Memory that holds reals: an argument, or a shared or stack array of `capacity` elements.
typedef struct {
  Array array;
  const char *pointer; // with its type; NULL for an argument
  const Expr *capacity;
} Buffer;

// Two threads may touch one element only with the same effect, and then not with WRITES, which also stands
// for an atomic whose outcome depends on its turn.
typedef enum { READS, WRITES, ADDS, RAISES, LOWERS } Effect;

// Elements index * record + field and the `width` - 1 that follow.
typedef struct {
  Buffer buffer;
  const Expr *index;
  int record, field;
  int width; // the access is aligned to as many elements
} Place;

// Its number in Kernel.accesses, plus one, is its source line when the kernel has debug information.
typedef struct {
  Place place;
  Effect effect;
  const Scope *scope;
  int cost; // in plain accesses
} Access;

// A value that a function takes from its caller; for the kernel, from the launch.
typedef struct {
  const char *type, *name;
  const struct Function *owner; // NULL for an argument of the kernel
} Import;

typedef struct Function {
  LIST(Import) imports;
  Lines allocas, body;
  const char *label; // of the block being written
} Function;

// What the statements at the point being written can use. A branch, loop or call restores it when it ends.
typedef struct {
  Function *function;
  const Scope *scope;
  const Expr *id;       // the element that this thread works on
  const Expr *counter;  // of the innermost loop over 0 <= counter < trips; NULL outside one
  const Expr *trips;    //
  const char *seed;     // a value taken from d_y, or NULL
  const char *break_to; // the exit of the innermost loop that may be left early, or NULL
  int depth;            // of enclosing statements
} Context;

typedef enum { AS_ARGUMENTS, AS_GLOBAL_ARGUMENTS, IN_BYVAL_STRUCT, IN_MEMORY_STRUCT } Passing;

typedef struct {
  Arena *arena;
  Recipe recipe;
  Dice dice;

  // The style, drawn once.
  const Real *real;
  int rank;            // the axes that its author had in mind
  int bits;            // of its index arithmetic
  int parameter_bits;  //
  bool wide_ids;       // thread ids are widened before they are combined, not after
  bool is_unsigned;    //
  bool nsw;            //
  bool writes_plainly; // it has outputs and zeroes its seeds, so a launch must keep its ids distinct
  bool cooperates;     // no thread leaves early, so it may share memory across barriers
  bool has_lines;      // debug information
  int key_count;
  int sm;
  Passing passing;
  bool noalias[ARRAY_COUNT];
  int required_block[AXIS_COUNT]; // zeros without reqntid
  int max_block;                  // zero without maxntid
  const Expr *inside;             // whether the thread has an element

  // The text so far.
  Context at;
  Function entry;
  Lines globals, functions;
  int name_count, line;
  LIST(Import) counters; // the present name of each loop's counter

  // The description.
  LIST(Access) accesses;
  LIST(const Expr *) promises; // true in every thread of a valid launch
  Seeds statements;
  bool spans_rows;             // it is best run in blocks of several rows
  int tiled_block[AXIS_COUNT]; // the block that its tiles are made for, or zeros
  bool uses_dynamic_shared;
  int static_shared_bytes;
  const char *text; // the whole module, whose kernel is @gradient
} Kernel;

GENERATOR_API Kernel *generate_kernel(Arena *arena, Recipe recipe);

// A kernel of one or two atomic additions and nothing else. With `injective`, one addition whose index is of
// a family that must be proved private in a launch of the kernel's rank with ample pitches.
GENERATOR_API Kernel *generate_updates(Arena *arena, uint64_t seed, bool injective);

// Whether the kernel has the argument of this name.
bool takes(const Kernel *k, const char *name);

#endif
