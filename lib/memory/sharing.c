#include "memory/sharing.h"

#include "index/index.h"
#include "index/induction.h"

#include <string.h>

static bool is_quotient_from(const Atom *atom, const void *source) {
  return atom->kind == ATOM_QUOTIENT && (atom->sources & *(const unsigned *)source);
}

// Whether the id shows in the polynomial other than through a quotient.
static bool shows_undivided(const Poly *poly, unsigned source) {
  EACH_TERM (term, poly)
    EACH_FACTOR (each, term) {
      const Atom *atom = *each;
      if (!(atom->sources & source) || atom->kind == ATOM_QUOTIENT) continue;
      if (!is_composite(atom) || shows_undivided(atom->left, source) || shows_undivided(atom->right, source))
        return true;
    }
  return false;
}

typedef struct {
  unsigned source;
  const Poly *divisor;
} Period;

// Notes the divisor of a remainder of the id that may be less than a warp, and stops at a second.
static bool is_second_period(const Atom *atom, const void *found) {
  Period *period = (Period *)found;
  if (atom->kind != ATOM_REMAINDER || (atom->sources & FROM_MEMORY) ||
      !shows_undivided(atom->left, period->source) || poly_range(atom->right).min >= WARP_SIZE)
    return false;
  if (!period->divisor) period->divisor = atom->right;
  return !poly_equal(period->divisor, atom->right);
}

typedef struct {
  unsigned source;
  int length;
  const Poly *repeat;
} Run;

static bool note_run(const Atom *atom, const void *found) {
  Run *run = (Run *)found;
  int64_t divisor = 0;
  if (atom->kind == ATOM_QUOTIENT && shows_undivided(atom->left, run->source) &&
      poly_is_constant(atom->right, &divisor) && divisor <= (run->length ? run->length : WARP_SIZE))
    run->length = (int)divisor;
  const Atom *column = atom->kind == ATOM_QUOTIENT ? poly_as_atom(atom->left) : NULL;
  if (column && column->kind == ATOM_REMAINDER && !(column->sources & FROM_MEMORY) &&
      shows_undivided(column->left, run->source) && poly_varies(atom->right) == FIXED &&
      !poly_is_constant(atom->right, &divisor))
    run->repeat = atom->right;
  return false;
}

bool comes_in_runs(const Poly *address) {
  return poly_any(address, is_quotient_from, &(unsigned){FROM_LANE});
}

static const Poly *without_atom(Arena *arena, const Poly *poly, const Poly *stride, const Atom *atom) {
  return poly_sub(arena, poly, poly_mul(arena, stride, poly_atom(arena, atom)));
}

static Along along_id(Facts *facts, const Poly *address, int id) {
  Arena *arena = facts->arena;
  unsigned source = 1U << id;
  if (!(poly_sources(address) & source)) return (Along){SAME, poly_constant(arena, 0)};
  const Atom *atom = poly_as_atom(facts->algebra->registers[id]);
  const Poly *stride = atom ? poly_coefficient(arena, address, atom) : NULL;
  const Poly *rest = without_atom(arena, address, stride, atom);
  // The reverse of a loop from the thread's id starts after a quotient of it, which neighbours mostly share.
  if (stride && rest && !shows_undivided(rest, source) && stride->count && poly_varies(stride) <= PER_BLOCK)
    return (Along){STRIDE, stride};
  if (!shows_undivided(address, source)) {
    Run run = {source};
    poly_any(address, note_run, &run);
    return (Along){RUNS, .run = run.length, .repeat = run.length ? NULL : run.repeat};
  }
  Period period = {source};
  if (poly_any(address, is_second_period, &period)) return (Along){PERIODIC};
  if (period.divisor)
    return (Along){PERIODIC, .period = poly_varies(period.divisor) == FIXED ? period.divisor : NULL};
  return (Along){KEYED};
}

Along along_loop(Facts *facts, const Access *access, const Loop *loop) {
  const Poly *address = access->address.poly;
  const Atom *counter = counter_of(facts, loop);
  const Poly *stride = poly_coefficient(facts->arena, address, counter);
  if (poly_changes_in(stride, loop) ||
      poly_changes_in(without_atom(facts->arena, address, stride, counter), loop))
    return (Along){KEYED};
  return (Along){stride->count ? STRIDE : SAME, stride};
}

static bool may_differ_along(const Atom *atom, const void *axes) {
  if (atom->varies != PER_THREAD || is_composite(atom)) return false;
  return atom->kind != ATOM_REGISTER || (*(const unsigned *)axes >> atom->index & 1);
}

bool is_same_along(const Poly *address, unsigned axes) { return !poly_any(address, may_differ_along, &axes); }

// Notes a value that the lanes of a warp need not have in common, and stops at a second.
static bool is_second_root(const Atom *atom, const void *first) {
  const Atom **root = (const Atom **)first;
  if (atom->varies == FIXED || is_composite(atom) ||
      (atom->kind == ATOM_REGISTER && atom->varies == PER_BLOCK))
    return false;
  if (!*root) *root = atom;
  return *root != atom;
}

// A quotient or a maximum tells fewer threads apart than the value inside it does. So does a remainder,
// unless it only wraps an index at its width.
static bool joins_threads(const Atom *atom, const void *unused) {
  (void)unused;
  bool wraps = atom->kind == ATOM_REMAINDER && poly_range(atom->right).min > INT32_MAX;
  return atom->varies != FIXED && is_composite(atom) && !wraps;
}

static const Atom *find_root(const Poly *address) {
  const Atom *root = NULL;
  if (poly_any(address, is_second_root, (const void *)&root) || poly_any(address, joins_threads, NULL))
    return NULL;
  return root && root->kind == ATOM_VALUE && !root->is_pointer ? root : NULL;
}

const Poly *varying_part(Arena *arena, const Access *access) {
  return poly_sub(arena, access->address.poly, poly_steady_part(arena, access->address.poly, FIXED));
}

static const Poly *find_key(Arena *arena, const Access *access) {
  const Poly *key = varying_part(arena, access);
  if (!key->count) return key;
  key = poly_in_units(arena, key);
  return key->terms[0].coefficient < 0 ? poly_scale(arena, key, -1) : key;
}

const Sharing *sharing_of(Facts *facts, const Access *access) {
  if (access->sharing) return access->sharing;
  Sharing *sharing = NEW(facts->arena, Sharing);
  for (int id = 0; id < BLOCK_SIZE; id++) sharing->axes[id] = along_id(facts, access->address.poly, id);
  sharing->root = find_root(access->address.poly);
  sharing->key = sharing->root ? poly_atom(facts->arena, sharing->root) : find_key(facts->arena, access);
  return ((Access *)access)->sharing = sharing;
}

bool is_linear_in_ids(Facts *facts, const Access *access) {
  for (int axis = 0; axis < AXES; axis++)
    if (!sharing_of(facts, access)->axes[THREAD_ID + axis].stride) return false;
  EACH_TERM (term, access->address.poly)
    EACH_FACTOR (atom, term)
      if ((*atom)->varies == PER_THREAD && (*atom)->kind != ATOM_REGISTER) return false;
  return true;
}

static Wide magnitude(Wide number) { return number < 0 ? -number : number; }

// Of two strides that are not zero, by their leading terms.
static bool is_coarser(const Poly *a, const Poly *b) {
  if (a->terms[0].degree != b->terms[0].degree) return a->terms[0].degree > b->terms[0].degree;
  return magnitude(a->terms[0].coefficient) > magnitude(b->terms[0].coefficient);
}

// The whole number of strides that comes nearest to the gap's part in the stride's leading term.
static Wide nearest_multiple(const Poly *gap, const Poly *stride) {
  const Term *lead = &stride->terms[0];
  EACH_TERM (term, gap) {
    if (term->degree != lead->degree || memcmp((const void *)term->factors, (const void *)lead->factors,
                                               (size_t)lead->degree * sizeof(Atom *)) != 0)
      continue;
    Wide count =
        (magnitude(term->coefficient) + magnitude(lead->coefficient) / 2) / magnitude(lead->coefficient);
    return (term->coefficient < 0) == (lead->coefficient < 0) ? count : -count;
  }
  return 0;
}

// The strides are taken out of the gap from the coarsest down. That is a guess; that nothing is left is the
// proof.
bool find_shift(Facts *facts, const Access *from, const Access *to, int most, Shift *shift) {
  const Poly *gap = poly_sub(facts->arena, to->address.poly, from->address.poly), *strides[AXES];
  for (int axis = 0; axis < AXES; axis++)
    strides[axis] = sharing_of(facts, from)->axes[THREAD_ID + axis].stride;
  *shift = (Shift){0};
  while (gap && gap->count) {
    int coarsest = -1;
    for (int axis = 0; axis < AXES; axis++)
      if (strides[axis] && strides[axis]->count &&
          (coarsest < 0 || is_coarser(strides[axis], strides[coarsest])))
        coarsest = axis;
    if (coarsest < 0) return false;
    Wide count = nearest_multiple(gap, strides[coarsest]);
    if (magnitude(count) > most) return false;
    shift->along[coarsest] = (int)count;
    gap = poly_add_scaled(facts->arena, gap, -(int64_t)count, strides[coarsest]);
    strides[coarsest] = NULL;
  }
  return gap != NULL;
}

static bool is_column(Facts *facts, Value value) {
  const Poly *index = index_of(facts, value, MODULAR).poly;
  return index && !(poly_sources(index) & FROM_MEMORY) && shows_undivided(index, FROM_LANE) &&
         poly_range(index).max >= WARP_SIZE - 1;
}

// Whether it moves, rounds, clamps or wraps a position, but does not scale it.
static bool keeps_distances(Value inst) {
  static const char *const calls[] = {
      "llvm.floor", "llvm.rint", "llvm.round",      "llvm.trunc", "llvm.minnum", "llvm.maxnum", "llvm.smin",
      "llvm.smax",  "llvm.umin", "llvm.nvvm.floor", "__nv_floor", "__nv_fmin",   "__nv_fmax"};
  switch (opcode_of(inst)) {
  case LLVMAnd:
  case LLVMSRem:
  case LLVMURem:
    return !LLVMIsAConstantInt(operand(inst, 1)) ||
           (integer_width(inst) <= 64 && LLVMConstIntGetZExtValue(operand(inst, 1)) >= WARP_SIZE - 1);
  case LLVMCall:
    for (int i = 0; i < COUNT_OF(calls); i++)
      if (starts_with(callee_name(inst), calls[i])) return true;
    return false;
  case LLVMAdd:
  case LLVMFAdd:
  case LLVMFSub:
  case LLVMSelect:
  case LLVMFreeze: return true;
  default: return LLVMIsACastInst(inst);
  }
}

static bool follows_column(Facts *facts, Value value, int *steps_left) {
  if (!LLVMIsAInstruction(value) || --*steps_left < 0) return false;
  if (is_op(value, LLVMSIToFP) || is_op(value, LLVMUIToFP)) return is_column(facts, operand(value, 0));
  if (starts_with(callee_name(value), "llvm.fma") && LLVMGetNumArgOperands(value) == 3)
    return follows_column(facts, operand(value, 2), steps_left);
  if (!keeps_distances(value)) return false;
  for (int i = 0; i < LLVMGetNumOperands(value); i++)
    if (follows_column(facts, operand(value, i), steps_left)) return true;
  return false;
}

static bool has_displaced_column(Facts *facts, const Poly *poly) {
  enum { MAX_STEPS = 32 };
  EACH_TERM (term, poly)
    EACH_FACTOR (each, term) {
      const Atom *atom = *each;
      if (atom->varies != PER_THREAD || atom->kind == ATOM_QUOTIENT) continue;
      if (atom->kind == ATOM_VALUE && follows_column(facts, atom->value, &(int){MAX_STEPS})) return true;
      if (is_composite(atom) && atom->range.max >= WARP_SIZE - 1 &&
          (has_displaced_column(facts, atom->left) || has_displaced_column(facts, atom->right)))
        return true;
    }
  return false;
}

bool is_displaced_column(Facts *facts, const Access *access) {
  return has_displaced_column(facts, access->address.poly);
}

// A quotient by a warp's worth or more is the warp's number, or something coarser.
static bool divides_by_warp(Value value) {
  Value by = LLVMIsABinaryOperator(value) ? operand(value, 1) : NULL;
  if (!by || !LLVMIsAConstantInt(by) || integer_width(by) > 64) return false;
  uint64_t amount = LLVMConstIntGetZExtValue(by);
  if (is_op(value, LLVMLShr) || is_op(value, LLVMAShr)) return amount < 64 && (1ULL << amount) >= WARP_SIZE;
  return (is_op(value, LLVMUDiv) || is_op(value, LLVMSDiv)) && amount % WARP_SIZE == 0;
}

static bool may_differ_in_warp(Facts *facts, Value value, int *steps_left) {
  if (!LLVMIsAInstruction(value) || !(facts_of(facts, value)->sources & FROM_LANE) || divides_by_warp(value))
    return false;
  if (--*steps_left < 0 || is_op(value, LLVMCall) || is_op(value, LLVMPHI)) return true;
  for (int i = 0; i < LLVMGetNumOperands(value); i++)
    if (may_differ_in_warp(facts, operand(value, i), steps_left)) return true;
  return false;
}

bool is_split_by_lanes(Facts *facts, const Node *node) {
  enum { MAX_STEPS = 32 };
  int steps_left = MAX_STEPS;
  for (; node->dominator && node->dominator->loop == node->loop && steps_left-- > 0; node = node->dominator) {
    Value fork = terminator_of(node->dominator);
    if (!surely_follows(node, node->dominator) && LLVMGetNumSuccessors(fork) > 1 &&
        may_differ_in_warp(facts, operand(fork, 0), &steps_left))
      return true;
  }
  return steps_left < 0;
}

// A test of floats counts as data, even where they follow from the ids.
static bool branches_on_data(Facts *facts, const Node *node) {
  Value branch = terminator_of(node);
  const ValueFacts *test = facts_of(facts, branch);
  return test->varies == PER_THREAD &&
         ((test->sources & FROM_MEMORY) ||
          (is_conditional_branch(branch) && is_op(LLVMGetCondition(branch), LLVMFCmp)));
}

static bool has_exit(Facts *facts, const Loop *loop, bool (*is_wanted)(Facts *, const Node *)) {
  EACH (exit, loop->exits)
    EACH (from, (*exit)->predecessors)
      if (loop_contains(loop, *from) && is_wanted(facts, *from)) return true;
  return false;
}

static bool branches_by_thread(Facts *facts, const Node *node) {
  return facts_of(facts, terminator_of(node))->varies == PER_THREAD;
}

// A reverse loop only counts down the trips that its forward loop made.
bool has_ragged_end(Facts *facts, const Loop *loop) {
  if (!has_exit(facts, loop, branches_by_thread)) return false;
  EACH (other, facts->cfg.loops)
    if ((*other)->parent == loop->parent && (*other)->index <= loop->index && spend(facts, 1) &&
        has_exit(facts, *other, branches_on_data))
      return true;
  return false;
}

bool loses_lanes_to_data(Facts *facts, const Node *node) {
  for (const Loop *loop = node->loop; loop; loop = loop->parent)
    if (has_ragged_end(facts, loop)) return true;
  for (const Node *fork = node->dominator; fork && spend(facts, 1); fork = fork->dominator)
    if (!surely_reaches(fork, node) && branches_on_data(facts, fork)) return true;
  return false;
}
