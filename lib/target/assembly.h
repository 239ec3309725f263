// What a call of inline PTX may do, judged by its text and not by the flags that its author gave it.
#ifndef SHADOWOPT_TARGET_ASSEMBLY_H
#define SHADOWOPT_TARGET_ASSEMBLY_H

#include "ir/ir.h"
#include "target/ptx.h"

// Each may also do what those before it do.
typedef enum {
  COMPUTES,     // its results follow from its operands alone
  READS_STATE,  // such as a lane's id or the clock; or it prefetches
  JOINS_LANES,  // shuffles and votes
  FENCES,       // membar and fence
  DOES_ANYTHING // and so does any value that is no inline PTX
} Effect;

bool is_assembly(Value inst);
PtxReader read_assembly(Value call);
const char *constraints_of(Value call);
Effect effect_of(Value inst);
// Whether some instruction of it reads and writes memory atomically.
bool holds_atomic(Value inst);
// For inline PTX of one whole, unguarded instruction, beside which it may declare registers of its own.
bool read_only_instruction(Value inst, PtxStatement *instruction);
// The value that a word such as `$2` holds on entry, or NULL.
Value argument_of(Value call, const PtxWord *word);
// Makes it volatile, with a memory clobber; or, for PTX that only computes, lets LLVM treat it as arithmetic.
void set_effects(Value call, bool has_effects);

#endif
