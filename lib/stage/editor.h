// What a rewrite works with. Removals wait for the end of the stage, so the plan's references stay valid.
#ifndef SHADOWOPT_STAGE_EDITOR_H
#define SHADOWOPT_STAGE_EDITOR_H

#include "index/expand.h"
#include "memory/access.h"

typedef struct {
  Arena *arena;
  Builder *b;
  Expander *expander;
  Target target;
  ValueList removed;
  Map replacements;
} Editor;

// Removes `inst`. Its users get `by`, which may be NULL if it has none. `latest` follows such replacements,
// so a store may be replaced by the one that takes its place.
void replace_later(Editor *editor, Value inst, Value by);
Value latest(const Editor *editor, Value value);
void editor_finish(Editor *editor);

// The operand that changes no slot: -0.0 for a sum.
Value identity_of(Operation operation, Type type);
// What an accumulation of `operand` makes of `old`. A sum keeps the denormals that the atomic would.
Value build_combine(Builder *b, Operation operation, Value old, Value operand);
// Whether `value` differs from the identity, so that accumulating it may change something.
Value build_matters(Builder *b, Operation operation, Value value);
// False only if the addend is zero to an atomic sum. A bare comparison may take a denormal for zero.
Value build_may_be_nonzero(Builder *b, Value addend);
// An accumulation like `model`, with its ordering, scope and sites.
Value build_update(Builder *b, Value model, Value pointer, Value value);
// The same, skipped if the value is the identity: then perhaps nobody contributed, and the pointer is
// invalid.
Value build_update_if_needed(Builder *b, Value model, Value pointer, Value value);
// A new relaxed atomic with the scope of `model`.
Value build_atomic(Builder *b, Value model, LLVMAtomicRMWBinOp opcode, Value pointer, Value value);
// Makes `update` stand for the sites of `other` too.
void add_sites(Arena *arena, Value update, Value other);
// A vector of one operand of each instruction.
Value build_pack(Builder *b, const Value *members, int count, int value_index);

#endif
