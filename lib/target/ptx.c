#include "target/ptx.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char *skip_blanks(const char *at) {
  for (;;) {
    const char *end = at[0] == '/' && at[1] == '*' ? strstr(at + 2, "*/") : NULL;
    if (end)
      at = end + 2;
    else if (at[0] == '/' && at[1] == '/')
      at += strcspn(at, "\n");
    else if (isspace((unsigned char)*at))
      at++;
    else
      return at;
  }
}

// Clang writes a brace as itself, or as `$(` and `$)`. Returns 1 for an opening one and -1 for a closing one.
static int take_brace(const char **at) {
  bool is_escaped = **at == '$';
  char letter = (*at)[is_escaped];
  int step = letter == (is_escaped ? '(' : '{') ? 1 : letter == (is_escaped ? ')' : '}') ? -1 : 0;
  if (step) *at += 1 + is_escaped;
  return step;
}

// A word may hold `$$`, `${:uid}`, `tid.x` and `shared::cta`.
static const char *end_of_word(const char *at) {
  for (;;) {
    if (at[0] == '$' && at[1] == '{' && strchr(at, '}'))
      at = strchr(at, '}') + 1;
    else if ((at[0] == '$' || at[0] == ':') && at[1] == at[0])
      at += 2;
    else if (isalnum((unsigned char)*at) || (*at && strchr("_%.", *at)) ||
             (at[0] == '$' && isdigit((unsigned char)at[1])))
      at++;
    else
      return at;
  }
}

static PtxWord read_word(const char *at, const char *end) {
  PtxWord word = {PTX_NAME, at, (int)(end - at)};
  char *stop = NULL;
  if (*at == '$') {
    const char *digits = at + 1 + (at[1] == '{');
    word.number = strtoull(digits, &stop, 10);
    if (stop > digits && (stop == end || at[1] == '{')) word.kind = PTX_OPERAND;
  } else if (at[0] == '0' && at[1] && strchr("fFdD", at[1])) {
    word.number = strtoull(at + 2, &stop, 16);
    if (stop == end) word.kind = PTX_FLOAT_BITS;
  } else if (isdigit((unsigned char)*at)) {
    word.number = strtoull(at, &stop, 0);
    if (stop + (*stop == 'U') == end) word.kind = PTX_INTEGER;
    if (*stop == '.') word = (PtxWord){PTX_DECIMAL, at, word.length};
  }
  return word;
}

// What stands before or around the next word.
typedef struct {
  int position, braces;
  bool in_address, follows_word, has_minus, is_negated;
} Punctuation;

static void add_word(PtxStatement *statement, Punctuation *around, PtxWord word) {
  PtxWord *last = statement->count ? &statement->words[statement->count - 1] : NULL;
  if (around->has_minus && word.kind == PTX_INTEGER) word.number = -word.number;
  if (around->has_minus && word.kind == PTX_DECIMAL) word.is_negated = true;
  statement->is_partial |= around->has_minus && word.kind != PTX_INTEGER && word.kind != PTX_DECIMAL;
  if (last && last->is_address && last->position == around->position) {
    statement->is_partial |= word.kind != PTX_INTEGER || last->offset;
    last->offset = (int64_t)word.number;
  } else if (around->follows_word || statement->count == MAX_PTX_WORDS) {
    statement->is_partial = true;
  } else {
    word.position = around->position;
    word.is_address = around->in_address;
    word.is_negated |= around->is_negated;
    statement->words[statement->count++] = word;
  }
  around->follows_word = true;
  around->has_minus = around->is_negated = false;
}

// Returns false for a sign that no operand has.
static bool add_sign(Punctuation *around, char sign) {
  bool follows_word = around->follows_word;
  if (sign == ',' || sign == '|') around->follows_word = false;
  switch (sign) {
  case ',': around->position += !around->braces && !around->in_address; return !around->in_address;
  case '|': return !around->in_address && !around->position;
  case '[':
  case ']': around->in_address = sign == '['; return true;
  case '!': around->is_negated = true; return true;
  case '-': around->has_minus = !around->has_minus; return around->in_address || !follows_word;
  default: return sign == '+' && around->in_address;
  }
}

static const char *read_operands(const char *at, PtxStatement *statement) {
  Punctuation around = {0};
  for (at = skip_blanks(at); *at && *at != ';'; at = skip_blanks(at)) {
    const char *start = at, *end = end_of_word(at);
    int step = take_brace(&at);
    around.braces += step;
    if (around.braces < 0) {
      at = start;
      break;
    }
    if (step) continue;
    if (end > at)
      add_word(statement, &around, read_word(at, end));
    else
      statement->is_partial |= !add_sign(&around, *end++);
    at = end;
  }
  statement->is_partial |= *at != ';' || around.braces || around.in_address;
  return at + (*at == ';');
}

// Modifiers may stand apart, as in `.reg .b32` and `ld.global .f32`.
static const char *read_opcode(const char *at, PtxStatement *statement) {
  size_t length = 0;
  do {
    size_t part = (size_t)(end_of_word(at) - at);
    size_t room = MAX_PTX_OPCODE - 1 - length, kept = part < room ? part : room;
    memcpy(statement->opcode + length, at, kept);
    length += kept;
    statement->is_partial |= kept < part;
    at = skip_blanks(at + part);
  } while (*at == '.');
  statement->opcode[length] = 0;
  return at;
}

static const char *read_guard(const char *at, PtxStatement *statement) {
  at = skip_blanks(at + 1);
  bool is_negated = *at == '!';
  at = skip_blanks(at + is_negated);
  statement->is_guarded = true;
  statement->guard = read_word(at, end_of_word(at));
  statement->guard.is_negated = is_negated;
  return skip_blanks(end_of_word(at));
}

bool ptx_next(PtxReader *reader, PtxStatement *statement) {
  const char *at = skip_blanks(reader->at);
  for (;; at = skip_blanks(at)) {
    int step = take_brace(&at);
    reader->depth += step;
    reader->closed_too_many |= reader->depth < 0;
    if (!step && *at != ';') break;
    at += !step;
  }
  reader->at = at;
  if (!*at) return false;
  statement->depth = reader->depth;
  statement->count = 0;
  statement->is_guarded = statement->is_partial = false;
  if (*at == '@') at = read_guard(at, statement);
  statement->kind = *at == '.' ? PTX_DIRECTIVE : PTX_INSTRUCTION;
  const char *rest = read_opcode(at, statement);
  if (*rest == ':') {
    statement->kind = PTX_LABEL;
    reader->at = rest + 1;
  } else if (strcmp(statement->opcode, ".loc") == 0) {
    reader->at = at + strcspn(at, "\n");
  } else {
    reader->at = read_operands(rest, statement);
  }
  return true;
}

bool ptx_is_listed(const char *text, int length, const char *list) {
  while (*list) {
    int span = (int)strcspn(list, " "), stem = span - (list[span - 1] == '*');
    if ((stem < span ? length >= stem : length == stem) && !memcmp(text, list, (size_t)stem)) return true;
    list += span + (list[span] != 0);
  }
  return false;
}

bool ptx_is(const PtxStatement *statement, const char *list) {
  const char *first = statement->opcode + (statement->kind == PTX_DIRECTIVE);
  return statement->kind != PTX_LABEL && ptx_is_listed(first, (int)strcspn(first, "."), list);
}

bool ptx_has(const PtxStatement *statement, const char *list) {
  for (const char *part = statement->opcode; part; part = strchr(part, '.')) {
    part += *part == '.';
    if (ptx_is_listed(part, (int)strcspn(part, "."), list)) return true;
  }
  return false;
}

bool ptx_same_word(const PtxWord *a, const PtxWord *b) {
  return a->length == b->length && !memcmp(a->text, b->text, (size_t)a->length);
}

int ptx_count_at(const PtxStatement *statement, int position) {
  int count = 0;
  for (int i = 0; i < statement->count; i++) count += statement->words[i].position == position;
  return count;
}

static const char *next_constraint(const char *at) {
  return at + strcspn(at, ",") + (strchr(at, ',') != NULL);
}

int ptx_count_outputs(const char *constraints) {
  int count = 0;
  for (const char *at = constraints; *at; at = next_constraint(at)) count += *at == '=';
  return strchr(constraints, '*') ? -1 : count;
}

int ptx_argument_of(const char *constraints, uint64_t operand) {
  int argument = 0;
  uint64_t number = 0;
  for (const char *at = constraints; *at && *at != '~'; at = next_constraint(at), number++) {
    if (*at == '=') continue;
    if (number == operand || (isdigit((unsigned char)*at) && strtoull(at, NULL, 10) == operand))
      return argument;
    argument++;
  }
  return -1;
}
