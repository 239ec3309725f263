// Writes the code by which the threads of a column combine their operands through shared memory. A column is
// the threads of a block that differ only along some axes; a thread's place in it is its row.
#ifndef SHADOWOPT_STAGES_REDUCE_COLUMN_SUM_H
#define SHADOWOPT_STAGES_REDUCE_COLUMN_SUM_H

#include "stage/editor.h"

// Updates of evenly spaced slots.
typedef struct {
  AccessList members;
  const Poly *step; // FIXED; NULL while there is one member
  bool all_run;     // every thread at the place has run every member
} Series;

// When a sum is worth its barriers.
typedef enum {
  WITH_TWO_ROWS,    // each atomic is slow
  WITH_FOUR_ROWS,   // the slots of a loop's trip
  WITH_NARROW_ROWS, // the lanes of a row share the slot too, and the warp sums do as well for whole warps
  WITH_CROWD // coalesced atomics are cheap: many blocks must contend for them, or a round must hold several
} Payoff;

// Updates of one type and operation, each of which has one address in all of a column.
typedef struct {
  LIST(Series) series;
  int slots;        // in all the series
  unsigned axes;    // a bit for each that the columns lie along
  Value place;      // which the whole block reaches together
  unsigned spread;  // a bit for each axis of the grid along which the blocks have different slots
  int crowded_axis; // the first one that the kernel uses and along which they have the same; -1 if there is
                    // none
  Payoff payoff;
  bool lets_updates_pass; // see ORDERS_SCRATCH
} ColumnGroup;
typedef LIST(ColumnGroup) ColumnGroups;

static inline const Access *model_of_group(const ColumnGroup *group) {
  return group->series.at[0].members.at[0];
}

// One array serves all groups, in rounds of as many slots as the launch's block leaves room for.
typedef struct {
  Value array;
  int round_bytes;  // a power of two, which holds a slot of every thread
  int most_threads; // in a block
  // A round begins with a barrier if the array `is_in_use`. But where all rounds are laid out alike, a block
  // that fills only half of each slot's room takes turns with the halves. This variable then holds the offset
  // of the next; otherwise it is NULL.
  Value turn;
  bool is_in_use;
} ColumnScratch;

// Whether the sum pays in this launch, and the scratch holds its block.
Value build_column_sum_pays(Builder *b, const ColumnScratch *scratch, const ColumnGroup *group);
// Takes an operand for each member, series by series: the identity in a thread that has none.
void build_column_sums(Editor *editor, const ColumnScratch *scratch, const ColumnGroup *group,
                       const Value *operands);

#endif
