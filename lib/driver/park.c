// Only a directive makes ptxas spill, and any directive overrides the build's -maxrregcount. So the pass does
// the spilling itself.
//
// A parked value is stored where it is computed, and loaded before its uses. Its computation dominates those,
// and nothing else writes its slot while it lives: two values share one only if all of one's life comes
// before all of the other's. A product that may fuse into a sum stays. The accesses are volatile, or LLVM
// would undo them.
//
//   w = f(x);  for (...) ...;  use(w)   =>   *slot = f(x);  for (...) ...;  use(*slot)
#include "driver/park.h"

#include "index/pressure.h"
#include "ir/build.h"
#include "stage/rounding.h"
#include "target/costs.h"
#include "target/nvvm.h"

#include <stdlib.h>

enum { SLOT_BYTES = 8, MAX_WEIGHED_DEPTH = 4, MAX_CHEAP_DEPTH = 3 };

typedef struct {
  const Life *life;
  UseList uses;    // in program order
  bool *loads;     // for each; or else it shares the last load, or has the value itself
  int first, last; // positions
  double cost;
  int slot;
  bool is_parked;
} Candidate;
typedef LIST(Candidate) CandidateList;

static double frequency_of(const Node *node) {
  double frequency = 1;
  int depth = 0;
  for (const Loop *loop = node->loop; loop && depth++ < MAX_WEIGHED_DEPTH; loop = loop->parent)
    frequency *= PARKED_LOOP_TRIPS;
  return frequency;
}

// ptxas computes it again from ids and parameters.
static bool is_cheap(Value value, int depth) {
  if (!LLVMIsAInstruction(value) || starts_with(callee_name(value), "llvm.nvvm.read.ptx.sreg.")) return true;
  bool is_simple = LLVMIsACastInst(value) || is_op(value, LLVMGetElementPtr) || is_op(value, LLVMAdd);
  for (int i = 0; is_simple && i < LLVMGetNumOperands(value); i++)
    is_simple = depth < MAX_CHEAP_DEPTH && is_cheap(operand(value, i), depth + 1);
  return is_simple;
}

// `shadowopt check` knows the load that starts a swap loop by its pointer.
static bool is_swapped(Value pointer) {
  EACH_USE (use, pointer)
    if (is_op(LLVMGetUser(use), LLVMAtomicCmpXchg)) return true;
  return false;
}

static bool can_park(Value value) {
  Type type = LLVMTypeOf(value);
  int width = max_int(float_width(type), integer_width(value));
  return (width == 32 || width == 64 || (is_pointer(value) && !is_swapped(value))) && !is_cheap(value, 0) &&
         !may_fuse_into_sum(value);
}

static Candidate consider(Facts *facts, const Life *life) {
  Candidate candidate = {life, uses_of(facts, life->value), .first = INT32_MAX};
  candidate.loads = NEW_ARRAY(facts->arena, bool, candidate.uses.count);
  if (candidate.uses.count) qsort(candidate.uses.at, (size_t)candidate.uses.count, sizeof(Use), compare_uses);
  const Node *node = node_of(facts, life->value);
  int position = facts_of(facts, life->value)->position;
  candidate.cost = frequency_of(node);
  EACH (use, candidate.uses) {
    const Node *own = node_of(facts, place_of_use(use->user, use->index));
    bool loads = own != node || use->position > position + PARKED_STRETCH;
    candidate.loads[use - candidate.uses.at] = loads;
    if (loads) candidate.cost += frequency_of(own);
    node = own;
    position = use->position;
  }
  EACH (span, life->spans) {
    candidate.first = min_int(candidate.first, span->start);
    candidate.last = max_int(candidate.last, span->end);
  }
  return candidate;
}

typedef struct {
  int *live;          // registers, by position
  int *excess_before; // how many earlier positions have too many
  int count;
} Profile;

static void add_life(Profile *profile, const Life *life, int sign) {
  EACH (span, life->spans)
    for (int position = span->start; position < span->end; position++)
      profile->live[position] += sign * life->registers;
}

// The one that relieves the most crowded positions for its cost.
static Candidate *choose(const CandidateList *candidates, Profile *profile, int registers) {
  for (int i = 0; i < profile->count; i++)
    profile->excess_before[i + 1] = profile->excess_before[i] + (profile->live[i] > registers);
  Candidate *best = NULL;
  double most = 0;
  EACH (candidate, *candidates) {
    int relieved = 0;
    EACH (span, candidate->life->spans)
      relieved += profile->excess_before[span->end] - profile->excess_before[span->start];
    if (candidate->is_parked || relieved < PARKED_STRETCH || relieved / candidate->cost <= most) continue;
    best = candidate;
    most = relieved / candidate->cost;
  }
  return best;
}

static bool is_slot_free(const CandidateList *candidates, const Candidate *own) {
  EACH (other, *candidates)
    if (other->is_parked && other->first <= own->last && own->first <= other->last &&
        other->slot < own->slot + own->life->registers && own->slot < other->slot + other->life->registers)
      return false;
  return true;
}

static void park(Builder *b, const Candidate *candidate, Value frame) {
  Value value = candidate->life->value, current = value;
  int bytes = 4 * candidate->life->registers;
  build_before(b, place_after(value));
  LLVMSetVolatile(build_store(b, value, build_offset(b, frame, const_i64(b, 4L * candidate->slot)), bytes),
                  true);
  EACH (use, candidate->uses) {
    if (candidate->loads[use - candidate->uses.at]) {
      build_before(b, place_of_use(use->user, use->index));
      current =
          build_load(b, LLVMTypeOf(value), build_offset(b, frame, const_i64(b, 4L * candidate->slot)), bytes);
      LLVMSetVolatile(current, true);
    }
    LLVMSetOperand(use->user, (unsigned)use->index, current);
  }
}

int park_values(Value function, int registers) {
  Arena arena = {0};
  Facts *facts = facts_start(&arena, &(Kernel){0}, function, NULL);
  LifeList lives = lives_of(facts);
  int count = facts->instruction_count + 2, words = 0;
  Profile profile = {NEW_ARRAY(&arena, int, count), NEW_ARRAY(&arena, int, count + 1), count};
  CandidateList candidates = {0};
  EACH (life, lives) {
    if (!is_cheap(life->value, 0)) add_life(&profile, life, 1);
    if (can_park(life->value)) PUSH(&arena, candidates, consider(facts, life));
  }
  for (Candidate *next; (next = choose(&candidates, &profile, registers));) {
    while (!is_slot_free(&candidates, next)) next->slot += next->life->registers;
    next->is_parked = true;
    words = max_int(words, next->slot + next->life->registers);
    add_life(&profile, next->life, -1);
  }
  if (words) {
    Builder b = builder_create(function);
    build_at_start(&b);
    Value frame = new_variable(&b, LLVMArrayType2(b.i32, (uint64_t)words));
    LLVMSetAlignment(frame, SLOT_BYTES);
    frame = LLVMBuildAddrSpaceCast(b.llvm, frame, LLVMPointerTypeInContext(b.context, SPACE_LOCAL), "");
    EACH (candidate, candidates)
      if (candidate->is_parked) park(&b, candidate, frame);
    builder_dispose(&b);
  }
  arena_release(&arena);
  return 4 * words;
}
