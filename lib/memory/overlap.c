// Two accesses meet when address(a) - address(b as a second thread sees it) + byte == 0. That equation is
// taken apart digit by digit: if it reads s * q + r == 0 and -s < r < s, then q == 0 and r == 0. This ends in
// an equation that cannot hold, or in equations x == x', which say that the two threads are one.
#include "memory/overlap.h"

#include "index/induction.h"
#include "index/known.h"
#include "index/prove.h"
#include "index/uniformity.h"
#include "memory/chunks.h"
#include "target/costs.h"

#include <stdlib.h>

enum { MAX_EQUATIONS = 40, MAX_STRIDES = 10, LEAST_TESTED_STEP = 64, LEAST_STRIP_ROWS = 4 };

typedef struct {
  Facts *facts;
  Arena *scratch; // for all but the answer
  const Context *context;
  Overlap *overlap;
  LIST(const Poly *) equations;
  const Needs *needs;
  bool has_unique_index;
  const Access *a, *b;
} Solver;

typedef struct {
  const Poly *stride;
  int score;
  bool is_worth_a_test;
} Stride;

static Proof is_modest(Facts *facts, const Access *access, const Poly *bytes) {
  int64_t limit = (int64_t)1 << 61;
  return prove_between(facts, context_at(facts, access->node), bytes, -limit, limit);
}

// Valid addresses are below 2^60. An access that runs on every trip goes from one such to the next, and with
// a step of at most 2^61 it cannot get there by wrapping. So only its first offset and its step need bounds.
static Proof cannot_wrap(Facts *facts, const Access *access, const Poly *offset) {
  Arena *arena = facts->arena;
  Proof proof = is_modest(facts, access, offset);
  const Loop *loop = access->node->loop;
  if (proof.holds || !loop || !loop->latch || !dominates(access->node, loop->latch) ||
      access->space != IN_GLOBAL || access->base->varies != FIXED ||
      node_of(facts, access->inst) != access->node || facts->cfg.irreducible)
    return proof;
  const Atom *counter = counter_of(facts, loop);
  const Poly *step = poly_coefficient(arena, offset, counter);
  const Poly *first = poly_sub(arena, offset, poly_mul(arena, step, poly_atom(arena, counter)));
  if (poly_changes_in(step, loop) || poly_changes_in(first, loop)) return proof;
  proof = is_modest(facts, access, step);
  if (proof.holds) proof_add(arena, &proof, is_modest(facts, access, first));
  return proof;
}

Proof address_is_exact(Facts *facts, Access *access) {
  if (!access->exact.is_known) {
    Proof proof =
        access->base && access->size ? proved(access->address.needs) : unproved("its extent is unknown");
    const Poly *offset = poly_sub(facts->arena, access->address.poly, poly_atom(facts->arena, access->base));
    if (proof.holds && access->address.bits > 61 &&
        !proof_add(facts->arena, &proof, cannot_wrap(facts, access, offset)))
      proof.obstacle = "its 64-bit index has no known bound";
    access->exact = (Lazy){true, proof};
  }
  return access->exact.proof;
}

static bool accept(Solver *s, Proof proof) {
  if (proof.holds) s->needs = needs_union(s->facts->arena, s->needs, proof.needs);
  return proof.holds;
}

static void add_equation(Solver *s, const Poly *equation) {
  if (equation && equation->count && s->equations.count < MAX_EQUATIONS)
    PUSH(s->scratch, s->equations, equation);
}

static void mark_equal(Solver *s, const Atom *atom) {
  Facts *facts = s->facts;
  Arena *arena = s->scratch;
  if (!map_mark(facts->arena, &s->overlap->equal, atom)) return;
  Value marker = atom->kind == ATOM_VALUE ? map_get(&facts->promises.unique, atom->value) : NULL;
  s->has_unique_index |=
      marker && available_at(facts, marker, s->a->inst) && available_at(facts, marker, s->b->inst);
  if (atom->kind != ATOM_QUOTIENT && atom->kind != ATOM_REMAINDER) return;
  // Read as unsigned, different numbers stay different.
  Interval span = poly_range(atom->left);
  bool only_wraps = atom->kind == ATOM_REMAINDER && span.min > -UNBOUNDED && span.max < UNBOUNDED &&
                    span.max - span.min < poly_range(atom->right).min;
  // Equal quotients and equal remainders, by one divisor, make equal dividends.
  const Atom *other = poly_as_atom((atom->kind == ATOM_QUOTIENT ? poly_remainder : poly_quotient)(
      facts->algebra, arena, atom->left, atom->right));
  if ((only_wraps || (other && map_get(&s->overlap->equal, other))) &&
      poly_equal(atom->right, atom->twin->right))
    add_equation(
        s, poly_sub(arena, atom->left, poly_twin(facts->algebra, arena, atom->left, s->context->pairing)));
}

static bool states_equality(Solver *s, const Poly *equation) {
  if (equation->count != 2) return false;
  const Term *twin = &equation->terms[0], *own = &equation->terms[1];
  if (twin->degree != 1 || own->degree != 1 || twin->coefficient != -own->coefficient ||
      twin->factors[0]->original != own->factors[0])
    return false;
  mark_equal(s, own->factors[0]);
  return true;
}

static bool is_launch_size(const Poly *stride) {
  return stride->terms[0].degree && stride->terms[0].factors[0]->kind == ATOM_REGISTER;
}

// Splitting a flat id gives a remainder for each axis but the last, each of the quotient before it.
static int divisions_in(const Atom *atom) {
  int most = 0;
  if (atom->kind != ATOM_QUOTIENT && atom->kind != ATOM_REMAINDER) return most;
  EACH_TERM (term, atom->left)
    EACH_FACTOR (factor, term) most = max_int(most, divisions_in(*factor));
  return most + (atom->kind == ATOM_QUOTIENT);
}

// Where several strides would need a run-time test, the later axis most likely has the longer one.
static int stride_score(const Atom *digit, const Poly *stride) {
  int axis = digit && digit->kind == ATOM_REGISTER ? digit->index % AXES : digit ? divisions_in(digit) : 0;
  return (digit ? 0 : -64) + 8 * axis - stride->terms[0].degree;
}

static void add_stride(Arena *arena, Stride *strides, int *count, const Atom *digit, const Poly *stride,
                       bool is_likely, int least_step) {
  int64_t one = 0;
  if (!stride || !stride->count || *count == MAX_STRIDES) return;
  if (stride->terms[0].coefficient < 0) stride = poly_scale(arena, stride, -1);
  if (poly_is_constant(stride, &one) && one == 1) return;
  for (int i = 0; i < *count; i++)
    if (poly_equal(strides[i].stride, stride)) return;
  // No launch is likely to keep its data within one block, or within the few trips of a batch.
  bool is_batch = digit && digit->kind == ATOM_COUNTER && poly_is_constant(stride, &one) && one < least_step;
  Stride next = {stride, stride_score(digit, stride), is_likely && !is_launch_size(stride) && !is_batch};
  int at = (*count)++;
  for (; at && strides[at - 1].score < next.score; at--) strides[at] = strides[at - 1];
  strides[at] = next;
}

static bool is_digit(const Solver *s, const Atom *atom) {
  return atom->original || atom->kind == ATOM_UNKNOWN ||
         poly_as_atom(poly_twin(s->facts->algebra, s->scratch, poly_atom(s->scratch, atom),
                                s->context->pairing)) != atom;
}

static bool is_counter(const Atom *atom, const void *unused) {
  (void)unused;
  return atom->kind == ATOM_COUNTER;
}

// A loop with a shorter step is a batch, unless it walks the strips of a tile, or the lanes of a warp share
// it out among them.
static int least_tested_step(const Solver *s, const Poly *equation) {
  if (!(poly_sources(equation) & ~FROM_ROW)) return LEAST_STRIP_ROWS;
  const Atom *lane = poly_as_atom(s->facts->algebra->registers[THREAD_ID]);
  int64_t stride = 0;
  bool is_dense = lane && poly_is_constant(poly_coefficient(s->scratch, equation, lane), &stride);
  return is_dense && llabs(stride) == 1 ? WARP_SIZE : LEAST_TESTED_STEP;
}

static int find_strides(Solver *s, const Poly *equation, Stride *strides) {
  Arena *arena = s->scratch;
  int count = 0;
  const Poly *offset = poly_constant(arena, 0);
  EACH_TERM (term, equation) {
    const Atom *digit = NULL;
    int digits = 0;
    EACH_FACTOR (atom, term)
      if (is_digit(s, *atom) && !digits++) digit = *atom;
    if (digits == 1) {
      const Poly *stride = poly_coefficient(arena, equation, digit);
      bool is_shared = true;
      EACH_TERM (part, stride)
        EACH_FACTOR (atom, part) is_shared &= !is_digit(s, *atom);
      if (is_shared) add_stride(arena, strides, &count, digit, stride, true, least_tested_step(s, equation));
    }
    if (!digits && term->degree) offset = poly_add(arena, offset, poly_term(arena, term));
  }
  // d[i] against d[i + 3 * n]: the stride shows only in the distance.
  if (offset && offset->count)
    add_stride(arena, strides, &count, NULL, offset,
               offset->count == 1 && !poly_any(equation, is_counter, NULL), 0);
  return count;
}

static bool is_no_thread_id(const Atom *atom, const void *unused) {
  (void)unused;
  return atom->kind != ATOM_REGISTER || atom->index >= BLOCK_ID;
}

// As the trips of a loop from the thread's id up to a size are.
static bool is_trip_count(const Atom *atom, const void *unused) {
  (void)unused;
  if (atom->kind != ATOM_QUOTIENT) return false;
  EACH_TERM (term, atom->left)
    if (term->coefficient < 0 && term->degree == 1 && (term->factors[0]->sources & FROM_LANE)) return true;
  return false;
}

static bool is_twin(const Atom *atom, const void *unused) {
  (void)unused;
  return atom->original;
}

static bool is_counter_or_quotient(const Atom *atom, const void *unused) {
  return is_counter(atom, unused) || (atom->kind == ATOM_QUOTIENT && !(atom->sources & FROM_BLOCK));
}

// Whether a block's id is multiplied by a size of the data.
static bool has_rows_of_blocks(const Poly *poly) {
  EACH_TERM (term, poly) {
    bool has_block = false, has_size = false;
    EACH_FACTOR (atom, term) {
      has_block |= (*atom)->kind == ATOM_REGISTER && ((*atom)->sources & FROM_BLOCK);
      has_size |= (*atom)->kind != ATOM_REGISTER && (*atom)->varies == FIXED;
    }
    if (has_block && has_size) return true;
  }
  return false;
}

static bool is_batch_count(const Atom *atom, const void *unused) {
  return atom->kind == ATOM_QUOTIENT && poly_any(atom->left, is_trip_count, unused);
}

// Whether a test that `low` fits within a constant step along a row would hold only for the shortest rows. So
// it is where `low` has all the grid's rows, or the trips that are left over from batches.
static bool limits_row(const Poly *high, const Poly *low, int64_t step) {
  if (poly_any(high, is_batch_count, NULL) && poly_any(low, is_counter, NULL)) return true;
  return step <= (int64_t)BATCH_TRIPS * MAX_BLOCK_SIZE && poly_any(high, is_counter_or_quotient, NULL) &&
         has_rows_of_blocks(low);
}

// An upper bound on the sum of each thread's part alone. The search for both at once is the product of the
// two.
static Proof fits_by_parts(Solver *s, const Poly *poly, const Poly *room) {
  Arena *arena = s->facts->arena;
  const Poly *parts[] = {poly, poly_constant(arena, 0)};
  EACH_TERM (term, poly)
    if (poly_any(poly_term(arena, term), is_twin, NULL))
      parts[1] = poly_add(arena, parts[1], poly_term(arena, term));
  parts[0] = poly_sub(arena, poly, parts[1]);
  Proof proof = proved(NULL);
  for (int i = 0; i < COUNT_OF(parts); i++) {
    Index most = parts[i] ? upper_bound(s->facts, s->context, parts[i]) : (Index){0};
    room = poly_sub(arena, room, most.poly);
    proof_add(arena, &proof, proved(most.needs));
  }
  proof_add(arena, &proof, prove_statically(s->facts, s->context, room));
  return proof;
}

static bool split(Solver *s, const Poly *equation, const Poly *stride, bool may_test) {
  Facts *facts = s->facts;
  Arena *arena = s->scratch;
  const Poly *low = NULL, *high = poly_divide(arena, equation, stride, &low);
  int64_t size = 0;
  if (!high) return false;
  if (poly_is_constant(stride, &size)) {
    int64_t carry = floor_divide(poly_constant_term(low), size);
    carry += poly_constant_term(low) - carry * size > size / 2;
    high = poly_plus(arena, high, carry);
    low = poly_add_scaled(arena, low, -carry, stride);
  }
  if (!high || !high->count) return false;
  const Poly *room = poly_plus(arena, stride, -1);
  // A constant step that threads share out is a size of the block, and says nothing of the row that they
  // walk.
  bool is_step =
      may_test && size && (poly_any(high, is_counter, NULL) || poly_any(high, is_trip_count, NULL));
  bool is_about_block = is_step && !poly_any(low, is_no_thread_id, NULL);
  const Context *context = is_about_block ? context_from(facts, NULL, NULL) : s->context;
  // A test that came of such counts would hold only for the shortest rows.
  bool has_trip_counts = may_test && poly_any(low, is_trip_count, NULL);
  if (may_test && size && limits_row(high, low, size)) return false;
  Proof proof = proved(NULL);
  for (int sign = -1; sign <= 1 && proof.holds; sign += 2)
    proof_add(facts->arena, &proof,
              has_trip_counts ? fits_by_parts(s, poly_scale(arena, low, -sign), room)
                              : (may_test ? prove : prove_statically)(
                                    facts, context, poly_add_scaled(arena, room, sign, low)));
  if (!accept(s, proof)) return false;
  add_equation(s, high);
  add_equation(s, low);
  return true;
}

static bool cannot_hold(Solver *s, const Poly *equation) {
  Arena *arena = s->scratch;
  return accept(s, prove_statically(s->facts, s->context, poly_plus(arena, equation, -1))) ||
         accept(s, prove_statically(s->facts, s->context,
                                    poly_plus(arena, poly_scale(arena, equation, -1), -1)));
}

static bool is_id(const Atom *atom, const void *unused) {
  (void)unused;
  return (atom->kind == ATOM_REGISTER && atom->index < BLOCK_SIZE) ||
         (atom->kind == ATOM_VALUE && (atom->sources & FROM_LANE));
}

static const Poly *common_factor(const Solver *s, const Poly *equation) {
  Arena *arena = s->scratch;
  EACH_FACTOR (atom, &equation->terms[0])
    if (!is_digit(s, *atom) && poly_divide_exactly(arena, equation, poly_atom(arena, *atom)))
      return poly_atom(arena, *atom);
  return NULL;
}

// LLVM writes i / 32 * 33 + i % 32 as i + i / 32. This puts quotient and remainder in place of the dividend.
static bool spell_out_dividend(Solver *s, const Poly *equation) {
  Arena *arena = s->scratch;
  Algebra *algebra = s->facts->algebra;
  EACH_TERM (term, equation) {
    const Atom *quotient = term->degree == 1 ? term->factors[0] : NULL;
    int64_t divisor = 0, times = 0;
    const Poly *rest = NULL;
    if (!quotient || quotient->kind != ATOM_QUOTIENT || !poly_is_constant(quotient->right, &divisor) ||
        !poly_is_constant(poly_divide(arena, equation, quotient->left, &rest), &times) || !times ||
        rest->count >= equation->count)
      continue;
    const Atom *own = quotient->original ? quotient->original : quotient;
    const Poly *digits = poly_add_scaled(arena, poly_remainder(algebra, arena, own->left, own->right),
                                         divisor, poly_atom(arena, own));
    if (quotient->original) digits = poly_twin(algebra, arena, digits, SAME_GRID);
    add_equation(s, poly_add_scaled(arena, rest, times, digits));
    return true;
  }
  return false;
}

// Returns false if the equation has no solution.
static bool solve(Solver *s, const Poly *equation) {
  Arena *arena = s->scratch;
  int64_t content = poly_content(equation);
  if (!content || poly_constant_term(equation) % content) return false;
  equation = poly_divide_exactly(arena, equation, poly_constant(arena, content));
  if (!equation || states_equality(s, equation)) return true;
  // An access against itself, or against one just like it, always has a solution.
  bool is_symmetric =
      s->context->known == s->context->next->known && poly_equal(s->a->address.poly, s->b->address.poly);
  if (!is_symmetric && cannot_hold(s, equation)) return false;
  Stride strides[MAX_STRIDES];
  int count = find_strides(s, equation, strides);
  // The lowest digit is the quickest to split off.
  for (int degree = 0; degree <= MAX_DEGREE; degree++)
    for (int i = 0; i < count; i++)
      if (strides[i].stride->terms[0].degree == degree && split(s, equation, strides[i].stride, false))
        return true;
  if (spell_out_dividend(s, equation)) return true;
  // Only what tells threads apart is worth a run-time test.
  if (!poly_any(equation, is_id, NULL)) return true;
  const Poly *factor = common_factor(s, equation);
  if (factor && split(s, equation, factor, true)) return true;
  for (int i = 0; i < count; i++)
    if (strides[i].is_worth_a_test && split(s, equation, strides[i].stride, true)) return true;
  return true;
}

static Proof ids_are_equal(Solver *s) {
  Facts *facts = s->facts;
  Arena *arena = facts->arena;
  Proof all = proved(s->needs);
  for (int id = 0; id < (s->context->pairing == SAME_GRID ? BLOCK_SIZE : BLOCK_ID) && !s->has_unique_index;
       id++) {
    const Poly *own = facts->algebra->registers[id];
    if (!poly_as_atom(own) || map_get(&s->overlap->equal, poly_as_atom(own))) continue;
    Proof proof =
        prove_equal(facts, s->context, own, poly_twin(facts->algebra, arena, own, s->context->pairing));
    if (!proof.holds) proof = expect_one_id(facts, id);
    if (!proof.holds)
      return unproved(
          arena_format(arena, "threads that differ in %s may reach the same slot", register_name(id)));
    proof_add(arena, &all, proof);
  }
  return all;
}

// id - id' + distance == 0 has no solution if the launch has no more ids than that distance. Planes and the
// strips of a tile lie so far apart; a stencil's neighbours do not, and there the test would always fail.
static Proof is_beyond_launch(Solver *s, const Poly *equation) {
  static const int least_distances[BLOCK_SIZE] = {32, LEAST_STRIP_ROWS, LEAST_STRIP_ROWS, 8, 8, 8};
  const Term *twin = &equation->terms[0], *own = &equation->terms[1];
  if (equation->count != 3 || twin->degree != 1 || own->degree != 1 || equation->terms[2].degree ||
      twin->factors[0]->original != own->factors[0] || twin->coefficient != -own->coefficient ||
      own->factors[0]->kind != ATOM_REGISTER)
    return unproved(NULL);
  int id = own->factors[0]->index;
  int64_t distance = llabs(poly_constant_term(equation) / own->coefficient);
  if (distance < least_distances[id]) return unproved(NULL);
  return prove(s->facts, s->context,
               poly_sub(s->scratch, poly_constant(s->scratch, distance),
                        s->facts->algebra->registers[id + BLOCK_SIZE]));
}

static const Poly *twin_address(Facts *facts, Access *access, Pairing pairing) {
  if (!access->twins[pairing])
    access->twins[pairing] = poly_twin(facts->algebra, facts->arena, access->address.poly, pairing);
  return access->twins[pairing];
}

static const Poly *overlap_equation(Facts *facts, const Access *a, Access *b, Pairing pairing, Arena *arena) {
  const Poly *gap = poly_sub(arena, a->address.poly, twin_address(facts, b, pairing));
  // Equal sizes at multiples of that size overlap only when they coincide.
  int size = a->size == b->size ? a->size : 0;
  if (!gap || (size && poly_content(gap) % size == 0 && poly_constant_term(gap) % size == 0)) return gap;
  Atom byte = {.kind = ATOM_UNKNOWN,
               .varies = PER_THREAD,
               .range = {1 - b->size, a->size - 1},
               .left = poly_constant(arena, a->size),
               .right = poly_constant(arena, b->size)};
  return poly_add(arena, gap, poly_atom(arena, atom_intern(facts->algebra, byte)));
}

typedef struct {
  Link link;
  const Poly *equation;
  const Known *a, *b;
  Pairing pairing;
  Overlap overlap;
} Solved;

static const Overlap *solve_once(Facts *facts, Access *a, Access *b, Pairing pairing, const Poly *equation) {
  Arena *arena = facts->arena;
  const Known *at_a = known_at(facts, a->node), *at_b = known_at(facts, b->node);
  Link **head =
      hash_chain(arena, &facts->overlaps, poly_hash(equation) + (uintptr_t)at_a * 3 + (uintptr_t)at_b);
  for (Solved *old = (Solved *)*head; old && !facts->promises.unique.count; old = (Solved *)old->link.next)
    if (old->a == at_a && old->b == at_b && old->pairing == pairing && poly_equal(old->equation, equation))
      return &old->overlap;
  Solved *solved = NEW(arena, Solved);
  *solved = (Solved){{*head}, poly_copy(arena, equation),
                     at_a,    at_b,
                     pairing, {.never = unproved("they may be the same slot")}};
  *head = &solved->link;
  Solver s = {facts,
              &facts->algebra->scratch,
              context_of_pair(facts, a->node, b->node, pairing),
              &solved->overlap,
              .a = a,
              .b = b};
  Index owner = owner_of_chunk(facts, a, b);
  const Poly *lead = poly_sub(arena, owner.poly, poly_twin(facts->algebra, arena, owner.poly, pairing));
  if (lead && lead->count) s.needs = owner.needs;
  add_equation(&s, lead && lead->count ? lead : solved->equation);
  for (int i = 0; i < s.equations.count; i++)
    if (!solve(&s, s.equations.at[i])) {
      solved->overlap.never = solved->overlap.same_thread = proved(s.needs);
      return &solved->overlap;
    }
  solved->overlap.same_thread = ids_are_equal(&s);
  for (int i = 0; i < s.equations.count && !solved->overlap.same_thread.holds; i++)
    if (accept(&s, is_beyond_launch(&s, s.equations.at[i]))) solved->overlap.same_thread = proved(s.needs);
  return &solved->overlap;
}

const Overlap *find_overlap(Facts *facts, Access *a, Access *b, Pairing pairing) {
  Overlap *overlap = NEW(facts->arena, Overlap);
  Proof exact =
      spend(facts, 12) ? address_is_exact(facts, a) : unproved("the kernel is past the analysis budget");
  Arena *scratch = &facts->algebra->scratch, mark = *scratch;
  const Poly *equation = proof_add(facts->arena, &exact, address_is_exact(facts, b))
                             ? overlap_equation(facts, a, b, pairing, scratch)
                             : NULL;
  if (equation) {
    *overlap = *solve_once(facts, a, b, pairing, equation);
    proof_add(facts->arena, &overlap->never, exact);
    proof_add(facts->arena, &overlap->same_thread, exact);
  } else {
    overlap->never = overlap->same_thread = exact.holds ? unproved("its index is too complex") : exact;
  }
  arena_rewind(scratch, mark);
  return overlap;
}
