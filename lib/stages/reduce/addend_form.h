// What the addends of an unrolled loop's trips have in common: one formula, over values that every trip
// shares and over loads that walk through a tile.
#ifndef SHADOWOPT_STAGES_REDUCE_ADDEND_FORM_H
#define SHADOWOPT_STAGES_REDUCE_ADDEND_FORM_H

#include "stages/reduce/tile.h"

typedef enum {
  PART_OF_BLOCK,  // one value for all trips and all threads of the block
  PART_OF_THREAD, // one value for all trips
  PART_OF_TILE,   // a load, `step` bytes further on with each trip
  PART_COMPUTED,  // from other parts
  PART_OF_TRIP    // anything; only ever the whole addend
} PartKind;

typedef struct {
  PartKind kind;
  Value value; // on the first trip
  int operands[2], operand_count;
  const Access *load;
  TileAddress address;
  int64_t step;
} Part;

enum { MAX_PARTS = 31 };

// A part's operands stand before it, so the addend is the last.
typedef struct {
  Part parts[MAX_PARTS];
  int count;
} AddendForm;

// Zero-initialise the map.
typedef struct {
  Facts *facts;
  int fold;
  Map stable; // from a load to whether its tile is
} FormFinder;

// From the addends of the first two trips. All threads of the block run the form's loads, between the same
// two barriers, and nothing writes their tiles there. So two threads that load one address get one value.
bool find_form(FormFinder *finder, Value first, Value second, AddendForm *form);
// The form that every addend has.
void take_any_form(Value first, AddendForm *form);
// Whether that is the addend of a later trip too. Adds the conditions of its loads' addresses to `needs`.
bool has_form(FormFinder *finder, const AddendForm *form, Value addend, int trip, const Needs **needs);

#endif
