// Tests that a launch settles for all its threads, such as whether a pointer that it passes is null.
#ifndef SHADOWOPT_INDEX_OUTCOMES_H
#define SHADOWOPT_INDEX_OUTCOMES_H

#include "index/facts.h"

// What it says of the launch that an i1 has that value. `test` is NULL unless it is one such test.
TestOutcome read_outcome(Facts *facts, Value condition, bool value);
// The outcomes in every launch in which some thread takes the edge.
OutcomeList outcomes_on_edge(Facts *facts, const Node *from, const Node *to);
// NULL if the list does not have the test.
const TestOutcome *find_outcome(const OutcomeList *outcomes, const Atom *test);
// The index with the choices made that every launch makes which runs the node.
Index with_outcomes(Facts *facts, Index index, const Node *node);
// That no launch runs both nodes, in whichever threads.
Proof never_both_run(Facts *facts, const Node *a, const Node *b);

#endif
