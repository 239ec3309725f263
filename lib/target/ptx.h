// The syntax of inline PTX, as LLVM holds it. It knows nothing of LLVM's values, so the simulator shares it.
#ifndef SHADOWOPT_TARGET_PTX_H
#define SHADOWOPT_TARGET_PTX_H

#include <stdbool.h>
#include <stdint.h>

enum { MAX_PTX_WORDS = 40, MAX_PTX_OPCODE = 128 };

typedef enum {
  PTX_OPERAND, // $2, with that `number`
  PTX_INTEGER,
  PTX_FLOAT_BITS, // 0f3F800000 or its 0d form
  PTX_DECIMAL,    // 1.0, whose `number` is 0
  PTX_NAME
} PtxWordKind;

typedef struct {
  PtxWordKind kind;
  const char *text; // not terminated
  int length;
  int position; // among the statement's operands: the words of `{a, b}` or of `d|p` have the same one
  uint64_t number;
  int64_t offset; // of `[word + offset]`
  bool is_address, is_negated;
} PtxWord;

typedef enum { PTX_INSTRUCTION, PTX_DIRECTIVE, PTX_LABEL } PtxKind;

typedef struct {
  PtxKind kind;
  char opcode[MAX_PTX_OPCODE]; // "atom.add.f32"; ".reg.b32" however that is spaced
  int depth;                   // of the braces around it
  bool is_guarded;
  PtxWord guard;
  int count;
  PtxWord words[MAX_PTX_WORDS];
  bool is_partial; // some of its text is not in the fields above
} PtxStatement;

// Start with the text alone, which ends with a zero.
typedef struct {
  const char *at;
  int depth;
  bool closed_too_many;
} PtxReader;

// Returns false at the end of the text.
bool ptx_next(PtxReader *reader, PtxStatement *statement);
// Once that is reached.
static inline bool ptx_is_balanced(const PtxReader *reader) {
  return !reader->depth && !reader->closed_too_many;
}

// Lists are separated by spaces. An entry that ends in `*` stands for all that start so.
bool ptx_is_listed(const char *text, int length, const char *list);
// Whether the opcode's first part is in the list; whether any part is.
bool ptx_is(const PtxStatement *statement, const char *list);
bool ptx_has(const PtxStatement *statement, const char *list);
bool ptx_same_word(const PtxWord *a, const PtxWord *b);
// The number of words at a position.
int ptx_count_at(const PtxStatement *statement, int position);

// These read a call's constraints. Outputs are the first operands; -1 if any operand is in memory.
int ptx_count_outputs(const char *constraints);
// The argument of the call that an operand holds on entry, or -1.
int ptx_argument_of(const char *constraints, uint64_t operand);

#endif
