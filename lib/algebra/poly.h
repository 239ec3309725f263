// Polynomials with integer coefficients. Their variables, the atoms, stand for exact integers.
//
// Polynomials are immutable. NULL stands for one that grew too large, and every operation passes it on.
#ifndef SHADOWOPT_ALGEBRA_POLY_H
#define SHADOWOPT_ALGEBRA_POLY_H

#include "ir/cfg.h"

__extension__ typedef __int128 Wide;
#define POWER_OF_TWO(exponent) ((Wide)1 << (exponent))
#define UNBOUNDED POWER_OF_TWO(124)

// Ends at +-UNBOUNDED are open.
typedef struct {
  Wide min, max;
} Interval;

// Over how large a group of threads a value is the same. FIXED values can also be computed on entry.
typedef enum { FIXED, PER_GRID, PER_BLOCK, PER_THREAD } Varies;

// What a value is computed from. These only guide costs: control flow is ignored.
// Bit k is for the special register k, an id of the thread or the block.
enum { FROM_LANE = 1, FROM_ROW = 2 | 4, FROM_BLOCK = 8 | 16 | 32, FROM_MEMORY = 64 };

typedef enum {
  ATOM_REGISTER,      // special register `index`
  ATOM_PARAMETER,     // kernel parameter `index`
  ATOM_GLOBAL,        // the address of `value`
  ATOM_MEMBER,        // member `index` of the aggregate `left`
  ATOM_CELL,          // what address `left` holds throughout the launch; safe to read if `right` >= 0
  ATOM_QUOTIENT,      // floor(left / right), where right >= 1
  ATOM_REMAINDER,     // left - right * quotient
  ATOM_MAXIMUM,       // of left and right
  ATOM_CHOICE,        // left if `test` holds, else right; all three are FIXED
  ATOM_IS_ZERO,       // only as a test: whether left == 0
  ATOM_AT_LEAST_ZERO, // only as a test: whether left >= 0
  ATOM_COUNTER,       // the trips of `loop` before this one; after the loop, before its last
  ATOM_VALUE,         // the instruction `value`, read as signed
  ATOM_UNKNOWN        // belongs to one question
} AtomKind;

typedef struct Poly Poly;
typedef struct Atom {
  int id; // an atom's operands have smaller ones
  AtomKind kind;
  Varies varies;
  unsigned sources;
  int position; // of its definition in the program
  int index;
  int weight; // the atoms in it when it is written out as a tree
  const Poly *left, *right;
  const struct Atom *test;
  Value value;
  Type type;
  const Loop *loop; // the innermost loop around its definition, or around that of an operand
  Interval range;
  bool is_pointer;
  // An atom's twin is its value in a second thread or at a second time.
  struct Atom *twin;
  const struct Atom *original; // set in twins
} Atom;

enum { MAX_DEGREE = 7, MAX_TERMS = 48 };

// Factors are sorted by falling id.
typedef struct {
  int64_t coefficient;
  int degree;
  const Atom *factors[MAX_DEGREE];
} Term;

// No coefficient is zero. Terms are in falling lexicographic order, so a constant comes last.
struct Poly {
  int count;
  Term terms[];
};

#define EACH_TERM(term, poly)                                                                                \
  for (const Term *term = (poly)->terms; term < (poly)->terms + (poly)->count; term++)
#define EACH_FACTOR(atom, term)                                                                              \
  for (const Atom *const *atom = (term)->factors; atom < (term)->factors + (term)->degree; atom++)

const Poly *poly_constant(Arena *arena, int64_t number);
const Poly *poly_atom(Arena *arena, const Atom *atom);
const Poly *poly_term(Arena *arena, const Term *term);
const Poly *poly_copy(Arena *arena, const Poly *poly);
// a + scale * b
const Poly *poly_add_scaled(Arena *arena, const Poly *a, int64_t scale, const Poly *b);
const Poly *poly_add(Arena *arena, const Poly *a, const Poly *b);
const Poly *poly_sub(Arena *arena, const Poly *a, const Poly *b);
const Poly *poly_plus(Arena *arena, const Poly *a, int64_t number);
const Poly *poly_scale(Arena *arena, const Poly *a, int64_t scale);
const Poly *poly_mul(Arena *arena, const Poly *a, const Poly *b);
// Returns q and sets r so that a == q * b + r, with as much in q as divides evenly.
const Poly *poly_divide(Arena *arena, const Poly *a, const Poly *b, const Poly **remainder);
// NULL unless b divides a.
const Poly *poly_divide_exactly(Arena *arena, const Poly *a, const Poly *b);
// The c of poly == c * atom + rest. It does not look inside other atoms.
const Poly *poly_coefficient(Arena *arena, const Poly *poly, const Atom *atom);
// The terms all of whose atoms vary at most that much and belong to no loop.
const Poly *poly_steady_part(Arena *arena, const Poly *poly, Varies most);
const Poly *poly_without_constant(Arena *arena, const Poly *poly);
// The p of poly == content * p + constant. NULL for a constant.
const Poly *poly_in_units(Arena *arena, const Poly *poly);
// An equivalent of poly >= 0: over the integers, c * p + k >= 0 is p + floor(k / c) >= 0.
const Poly *poly_tighten(Arena *arena, const Poly *poly);
// The same value modulo 2^bits, with the smallest coefficients.
const Poly *poly_wrap(Arena *arena, const Poly *poly, int bits);
// Replaces each atom by what `replace` gives for it.
const Poly *poly_map(Arena *arena, const Poly *poly, const Poly *(*replace)(void *, const Atom *),
                     void *context);

bool poly_is_constant(const Poly *poly, int64_t *number);
bool poly_is_zero(const Poly *poly);
// The atom if the polynomial is just that, or NULL.
const Atom *poly_as_atom(const Poly *poly);
int64_t poly_constant_term(const Poly *poly);
// The greatest common divisor of the coefficients other than the constant; 0 if there are none.
int64_t poly_content(const Poly *poly);
bool poly_equal(const Poly *a, const Poly *b);
// Whether a - b is a constant that is not negative.
bool poly_is_at_least(const Poly *a, const Poly *b);
// Also true of two NULLs.
static inline bool poly_same(const Poly *a, const Poly *b) { return a == b || poly_equal(a, b); }
uint64_t poly_hash(const Poly *poly);
Varies poly_varies(const Poly *poly);
unsigned poly_sources(const Poly *poly);
// As a factor of some term.
bool poly_has(const Poly *poly, const Atom *atom);
// Whether `test` holds for some atom, those inside other atoms included.
bool poly_any(const Poly *poly, bool (*test)(const Atom *, const void *), const void *context);
bool poly_changes_in(const Poly *poly, const Loop *loop);
Interval poly_range(const Poly *poly);
// The greatest term that divides both and is FIXED.
Term common_factor_of(Term a, const Term *b);
int64_t floor_divide(int64_t a, int64_t b);
// A function of other polynomials, and of nothing else.
static inline bool is_composite(const Atom *atom) {
  return atom->kind == ATOM_QUOTIENT || atom->kind == ATOM_REMAINDER || atom->kind == ATOM_MAXIMUM;
}

#endif
