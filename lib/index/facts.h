// All that the analyses know of one function as it stands now. Most of it is computed when first asked for.
// Any change to the function makes it stale.
#ifndef SHADOWOPT_INDEX_FACTS_H
#define SHADOWOPT_INDEX_FACTS_H

#include "algebra/condition.h"
#include "index/promises.h"

// The value of an integer or pointer as a polynomial, in every launch that meets `needs`.
typedef struct {
  const Poly *poly;
  const Needs *needs;
  int bits; // the polynomial's magnitude is below 2^bits
} Index;

typedef enum { MODULAR, AS_SIGNED, AS_UNSIGNED, READINGS } Reading;

typedef struct Access Access;
typedef LIST(Access *) AccessList;

// poly >= 0. Lists share their tails along the dominator tree.
typedef struct Known {
  const Poly *poly;
  const Needs *needs;
  const struct Known *next;
  int length; // of the list from here on
  const Poly *twins[PAIRINGS];
} Known;

// A test that is the same for all threads has that result, in every launch that meets `needs`.
typedef struct {
  const Atom *test;
  bool holds;
  const Needs *needs;
} TestOutcome;
typedef LIST(TestOutcome) OutcomeList;

typedef struct {
  Node *node; // NULL unless the value is an instruction
  int position;
  Varies varies;
  unsigned sources;
  Index readings[READINGS];
  bool may_be_huge; // it has no polynomial as unsigned
  const Atom *atom; // when it has no better description than itself
  Access *access;
} ValueFacts;

typedef struct {
  Varies control; // over which threads it is the same whether, and how often, the block runs
  Varies join;    // the least that its phis vary
  Node *rejoins;  // the follower of the branch that set `control`
  const Known *known;
  bool has_known;
  OutcomeList outcomes; // in every launch that runs it
  AccessList accesses;  // in order
  uint64_t phases;      // on entry; see phases.h
  uint64_t courses;     // likewise
} NodeFacts;

typedef struct {
  const Atom *counter;
  Index last; // the counter's value on the last trip, if the loop is simple and that is known on entry
  // In place of that, where the step is no constant: the last trip is room / step.
  Index room;
  const Poly *step;
} LoopFacts;

// What stays true of a kernel through all the stages.
typedef struct {
  const char *name;
  Algebra algebra;
  Target target;
  int most_threads;   // in a block, by the launch bounds
  bool is_launched;   // a kernel, and not a device function
  bool forbids_tests; // so an index that rests on one is of no use
  bool trusts_seq_cst_is_relaxed, trusts_no_other_launch;
  unsigned used_registers; // so far; a read that a rewrite adds may later stand for one of the input
  ValueList tiles;         // the input's shared variables, which count even if the rewritten code drops them
  LIST(const Atom *) cells;
  const Needs *cell_needs; // under which they are all readable, and no access writes one
} Kernel;

typedef struct Facts {
  Arena *arena;
  Kernel *kernel;
  Algebra *algebra;
  Value function;
  LLVMTargetDataRef layout;
  Cfg cfg;
  int instruction_count;
  size_t byte_limit; // of the arena, past which the budget is spent too
  Map values;
  NodeFacts *nodes;
  LoopFacts *loops;
  AccessList accesses; // in the order of the nodes
  Promises promises;
  unsigned used_registers; // a bit for each id that the kernel tells its threads apart by
  bool barriers_are_uniform;
  bool has_looked_for_escapes, stack_escapes;         // see may_be_local
  bool has_looked_at_callees, callee_may_return_tile; // see find_object_users
  bool may_take_turns;      // something other than __syncthreads() may make one thread wait for another
  const Map *trusted_loads; // taken for FIXED_LOAD, to find out whether they can be
  int pressure;             // one more than float_pressure, once that is known
  int depth;                // of the translation under way
  int nodes_with_outcomes;  // from the first on
  Map proofs, overlaps, summaries, objects;
} Facts;

// `copy` is the function with its calls inlined, in which its promises can be read.
void kernel_start(Kernel *kernel, Arena *arena, Value function, Value copy);
// Only the graph and the positions; memory/survey.h finds the rest.
Facts *facts_start(Arena *arena, Kernel *kernel, Value function, const Map *trusted_loads);

ValueFacts *facts_of(Facts *facts, Value value);
// NULL for anything but an instruction of a block in the graph.
static inline Node *node_of(Facts *facts, Value value) { return facts_of(facts, value)->node; }
static inline NodeFacts *node_facts(const Facts *facts, const Node *node) {
  return &facts->nodes[node->index];
}
static inline int size_of(const Facts *facts, Type type) {
  return (int)LLVMStoreSizeOfType(facts->layout, type);
}
// Whether `value` has been computed on every path to the instruction.
bool available_at(Facts *facts, Value value, Value inst);
static inline bool out_of_budget(const Facts *facts) { return facts->algebra->steps_left <= 0; }
// Charges work that is not the prover's own to the budget. Returns whether any is left.
static inline bool spend(Facts *facts, int steps) {
  if (facts->arena->bytes > facts->byte_limit) facts->algebra->steps_left = 0;
  return (facts->algebra->steps_left -= steps) > 0;
}

#endif
