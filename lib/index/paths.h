// Which way a thread has come, as a function of the tests that it made. Enzyme's reverse sweep retraces the
// forward one by those same tests, or by flags and numbers that it has kept, which dominance cannot see.
//
// All is said of the way from the entry with its cycles cut out: of the current trip of each loop around the
// thread, and of the last trip of each that it has left. The graph must be reducible.
#ifndef SHADOWOPT_INDEX_PATHS_H
#define SHADOWOPT_INDEX_PATHS_H

#include "algebra/truth.h"
#include "index/facts.h"

typedef struct {
  Facts *facts;
  Logic logic;
  Map runs, tests;
} Paths;

Paths paths_start(Facts *facts);
// Says that a test has the result of an earlier one that has surely run, or the opposite. It must be said
// before any question that rests on the test.
void repeat_test(Paths *paths, Value test, Value earlier, bool is_opposite);
// Ask for the nodes in their order.
Truth when_runs(Paths *paths, const Node *node);
// For a phi outside a loop's header, or a select: when it takes that operand.
Truth when_takes(Paths *paths, Value merge, int index);
// Whether `value` is such a phi or select.
bool is_choice_on_path(Paths *paths, Value value);

#endif
