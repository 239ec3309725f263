// Writes a kernel as IR text: instructions, integer expressions, control flow and the module around them.
// The text is that of LLVM 19, which later versions upgrade as they read it.
#ifndef SHADOWOPT_FUZZ_WRITER_H
#define SHADOWOPT_FUZZ_WRITER_H

#include "expr.h"

#define FORMAT(position) __attribute__((format(printf, position, position + 1)))

const char *text(Kernel *k, const char *format, ...) FORMAT(2);
// An instruction without a result, and one whose result's name is returned.
void emit(Kernel *k, const char *format, ...) FORMAT(2);
const char *define(Kernel *k, const char *format, ...) FORMAT(2);
// A line outside every function, written once however often it is asked for.
void declare(Kernel *k, const char *format, ...) FORMAT(2);
// A name, without its sigil, that nothing else has.
const char *fresh(Kernel *k, const char *stem);
void begin_block(Kernel *k, const char *label);
// The name of a new alloca.
const char *stack_slot(Kernel *k, const char *type);
// An argument of the kernel, with its type, made available in the function being written.
const char *argument(Kernel *k, const char *type, const char *name);
const char *array_pointer(Kernel *k, Array array);
// A value that the caller `owner` defined, with its type, made available in the function being written.
const char *from_caller(Kernel *k, const Function *owner, const char *type, const char *value);
// The type of a pointer that is written with its type.
const char *type_of(Kernel *k, const char *pointer);

// Computes the expression here and returns its name.
const char *write_int(Kernel *k, Int value);
// Notes the access for the model and returns its address, with the type.
const char *write_address(Kernel *k, Place place, Effect effect, int cost);
void write_barrier(Kernel *k);

typedef struct {
  Context before;
  const char *after;
} Branch;

Branch begin_if(Kernel *k, Int condition);
// For a condition that the model cannot evaluate.
Branch begin_if_named(Kernel *k, const char *condition);
void end_if(Kernel *k, Branch branch);
// Where `stay` is false, jumps to `label`, or returns if that is NULL.
void leave_unless(Kernel *k, Int stay, const char *label);

typedef enum {
  TEST_FIRST, // as clang writes it
  ROTATED,    // as LLVM leaves it
  COUNTED,    // as Enzyme's forward sweep: the counter is made from a 64-bit trip number
  REVERSED    // as Enzyme's reverse sweep: the same trips, last first
} LoopForm;

typedef struct {
  Context before;
  Range range;
  LoopForm form;
  const char *header, *latch, *after;
  const char *trip; // i64, from 0; only in the COUNTED and REVERSED forms
  const char *next, *end, *step;
} Loop;

Range new_range(Kernel *k, Int start, Int end, Int step);
// The number of the last trip, as i64. Meaningless when there is no trip.
Int last_trip(Kernel *k, Range range);
Loop begin_loop(Kernel *k, Range range, LoopForm form);
// A REVERSED loop that starts at the trip which the i64 `first` names.
Loop begin_reverse_from(Kernel *k, Range range, const char *first);
void end_loop(Kernel *k, Loop loop);

// What is written between these two becomes a function, called here with the values that it uses.
Context begin_call(Kernel *k);
void end_call(Kernel *k, Context before, const char *attributes);

void begin_module(Kernel *k);
// Sets k->text.
void end_module(Kernel *k);

#endif
