// A planner reads the facts and lists decisions, as plain data. It never edits IR.
#ifndef SHADOWOPT_STAGE_PLANNER_H
#define SHADOWOPT_STAGE_PLANNER_H

#include "memory/access.h"
#include "stage/options.h"

// The decisions of one stage must not get in each other's way: all are made before any is carried out.
typedef struct {
  const char *rewrite; // the stage's name, unless the planner gives a narrower one
  const char *text;    // what is done, for the remark
  const Needs *needs;
  ValueList subjects; // the instructions whose remarks tell of it
  bool only_prepares; // worth nothing unless a later rewrite follows
  bool ends_contention;
  bool is_separate;     // has a remark of its own, also where another at that place has its name
  bool lanes_may_share; // on the subjects' slots, so they are worth a warp sum where the guard fails too
  void *details;        // for the stage's rewrite; NULL if another decision's cover this one too
} Decision;

// Why something stays as it is: an accumulation atomic, or a tape on the heap. The last one given counts.
typedef struct {
  Value inst;
  const char *name, *text;
  bool is_separate; // has a remark of its own, which later refusals leave alone
  bool is_warning;  // the input itself is wrong
} Refusal;

// The conditions that the decisions so far rest on.
typedef struct {
  ConditionList conditions;
  Map members;
  int tests;
} Guard;

typedef struct {
  Arena *arena;
  Facts *facts;
  const Options *options;
  Guard *guard;
  const char *rewrite;
  bool takes_no_risk; // only routine conditions may join the guard
  LIST(Decision) decisions;
  LIST(Refusal) refusals;
} Planner;

// Shuffles that name their lanes, and match.any, came with sm_70.
static inline bool has_warp_instructions(const Facts *facts) {
  return facts->kernel->target.sm >= 70 && facts->kernel->target.ptx >= 62;
}

// Whether the guard has all of these conditions already.
bool is_free(const Planner *planner, const Needs *needs);
// Whether the proof holds, and the guard has room for its conditions and can still be expected to pass.
bool can_rely_on(const Planner *planner, Proof proof);
// Records a decision about `subject`, which may be NULL, and commits the guard to the proof's conditions.
// The result lasts until the next call.
Decision *decide(Planner *planner, Proof proof, Value subject, void *details, const char *format, ...)
    __attribute__((format(printf, 5, 6)));
// `name` is a string literal.
Refusal *refuse(Planner *planner, Value inst, const char *name, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

#define DETAILS(planner, Type, ...) ((Type *)arena_copy((planner)->arena, &(Type){__VA_ARGS__}, sizeof(Type)))

#endif
