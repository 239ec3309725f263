// A polynomial is tried at the corners of the box of ordinary sizes.
#include "algebra/ordinary.h"

#include <math.h>

enum { MAX_ATOMS = 8, TINY = 4, SMALL = 16, LARGE = 1 << 24, ENDLESS_BITS = 44, MAX_UNROLLING = 16 };

// The inputs of a polynomial, and a value for each.
typedef struct {
  const Atom *atoms[MAX_ATOMS];
  int count;
  unsigned large; // a bit for each
  int tiny;       // the one that is a count of fields or the like, or -1
  bool is_ragged; // a size of the data leaves the greatest remainder by a constant, and not the least
} Corner;

static int position_of(const Corner *corner, const Atom *atom) {
  int at = 0;
  while (at < corner->count && corner->atoms[at] != atom) at++;
  return at;
}

static bool find_atoms(const Poly *poly, Corner *corner) {
  EACH_TERM (term, poly)
    EACH_FACTOR (each, term) {
      const Atom *atom = *each;
      if (is_composite(atom)) {
        if (!find_atoms(atom->left, corner) || !find_atoms(atom->right, corner)) return false;
      } else if (position_of(corner, atom) == corner->count) {
        if (corner->count == MAX_ATOMS) return false;
        corner->atoms[corner->count++] = atom;
      }
    }
  return true;
}

static double value_at(const Corner *corner, const Poly *poly);

static bool is_of_data(const Atom *atom, const void *unused) {
  (void)unused;
  return atom->kind != ATOM_REGISTER && !is_composite(atom);
}

// As the trips that an unrolled loop leaves over. No launch takes care of those.
static bool is_leftover(const Atom *atom) {
  int64_t divisor = 0;
  return atom->kind == ATOM_REMAINDER && poly_is_constant(atom->right, &divisor) &&
         divisor <= MAX_UNROLLING && poly_any(atom->left, is_of_data, NULL);
}

static double composite_at(const Corner *corner, const Atom *atom) {
  double left = value_at(corner, atom->left), right = value_at(corner, atom->right);
  if (atom->kind == ATOM_MAXIMUM) return fmax(left, right);
  if (is_leftover(atom)) return corner->is_ragged ? right - 1 : 0;
  double quotient = floor(left / fmax(right, 1));
  return atom->kind == ATOM_QUOTIENT ? quotient : left - quotient * fmax(right, 1);
}

static double input_at(const Corner *corner, const Atom *atom) {
  static const double sizes[][2] = {{32, 1024}, {2, 32}, {2, 8}, {2, 1 << 16}, {2, 1 << 10}, {2, 1 << 8}};
  int at = position_of(corner, atom);
  bool is_large = corner->large >> at & 1;
  double value = is_large ? LARGE : at == corner->tiny ? TINY : SMALL;
  if (atom->kind == ATOM_REGISTER && atom->index >= BLOCK_SIZE)
    value = sizes[atom->index - BLOCK_SIZE][is_large];
  return fmin(fmax(value, (double)atom->range.min), (double)atom->range.max);
}

static double value_at(const Corner *corner, const Poly *poly) {
  double sum = 0;
  EACH_TERM (term, poly) {
    double product = (double)term->coefficient;
    EACH_FACTOR (atom, term) product *= (is_composite(*atom) ? composite_at : input_at)(corner, *atom);
    sum += product;
  }
  return sum;
}

static bool holds_at(Corner *corner, const Poly *poly) {
  corner->is_ragged = false;
  if (value_at(corner, poly) < 0) return false;
  corner->is_ragged = true;
  return value_at(corner, poly) >= 0;
}

bool can_be_guessed(const Poly *poly) { return poly && find_atoms(poly, &(Corner){0}); }

// Such a factor is all that a counter or a loaded value could be, and leaves room only for tiny sizes.
static bool is_from_missing_bound(const Poly *poly, const Term *term) {
  int64_t room = poly_constant_term(poly);
  return term->degree && room >= LARGE &&
         (term->coefficient <= -((int64_t)1 << ENDLESS_BITS) ||
          (term->degree == 1 && term->factors[0]->kind == ATOM_PARAMETER &&
           term->coefficient < -room / (2 * SMALL)));
}

bool is_plausible(const Poly *poly) {
  Corner corner = {0};
  if (!poly || !find_atoms(poly, &corner)) return false;
  EACH_TERM (term, poly)
    if (is_from_missing_bound(poly, term)) return false;
  for (corner.tiny = -1; corner.tiny < corner.count; corner.tiny++)
    for (corner.large = 0; corner.large < 1U << corner.count; corner.large++)
      if (holds_at(&corner, poly)) return true;
  return false;
}

bool is_expected(const Poly *poly) {
  Corner corner = {.tiny = -1};
  if (poly_constant_term(poly) >= LARGE) return true; // it only keeps an index within its type
  if (!find_atoms(poly, &corner)) return false;
  for (; corner.large < 1U << corner.count; corner.large++)
    if (!holds_at(&corner, poly)) return false;
  return true;
}

bool is_routine(const Condition *condition) {
  if (!is_inequality(condition)) return true;
  const Poly *poly = condition->a;
  bool is_unused_axis = condition->kind == IF_GEOMETRY && poly->count == 2 &&
                        poly->terms[0].coefficient == -1 && poly_constant_term(poly) == 1;
  return is_unused_axis || is_expected(poly);
}

// For size - 1 - id >= 0, where id is a thread's place in the grid along the axis: the size.
static const Atom *checked_size(Algebra *algebra, Arena *arena, const Poly *check, int axis) {
  const Poly *const *registers = algebra->registers;
  const Poly *id = poly_add(arena, registers[THREAD_ID + axis],
                            poly_mul(arena, registers[BLOCK_ID + axis], registers[BLOCK_SIZE + axis]));
  const Atom *size = poly_as_atom(poly_plus(arena, poly_add(arena, check, id), 1));
  return size && size->varies == FIXED && size->kind != ATOM_REGISTER && !poly_is_zero(id) ? size : NULL;
}

static bool is_grid_size(const Atom *atom, const void *unused) {
  (void)unused;
  return atom->kind == ATOM_REGISTER && atom->index >= GRID_SIZE;
}

const Poly *with_grid_as_checked(Algebra *algebra, Arena *arena, const Poly *poly, const Poly *check) {
  // A constant pitch may well be less than the least of the ordinary grids.
  bool may_be_pitch = poly && poly_constant_term(poly) >= SMALL - 1 && poly_constant_term(poly) < LARGE &&
                      !poly_any(poly, is_grid_size, NULL);
  if (!poly || !check || check->count > 4 || may_be_pitch) return poly;
  for (int axis = 0; axis < AXES; axis++) {
    const Atom *size = checked_size(algebra, arena, check, axis);
    if (size)
      return poly_replace(
          algebra, arena, poly, size,
          poly_mul(arena, algebra->registers[GRID_SIZE + axis], algebra->registers[BLOCK_SIZE + axis]));
  }
  return poly;
}
