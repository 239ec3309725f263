#include "algebra/truth.h"

#include "algebra/algebra.h"

#include <string.h>

// Later variables stand higher, so that testing one more costs one node. The constants have variable 0.
struct Diagram {
  int variable;
  Truth high, low;
};

static const struct Diagram constants[2];
const Truth ALWAYS = &constants[1], NEVER = &constants[0];

typedef struct {
  Link link;
  uintptr_t key[3];
  Truth truth; // NULL in a new one
} Entry;

static Entry *entry_of(Logic *logic, Map *table, uintptr_t first, Truth second, Truth third) {
  Link **head = hash_chain(logic->arena, table, 31 * (31 * first + (uintptr_t)second) + (uintptr_t)third);
  Entry wanted = {{*head}, {first, (uintptr_t)second, (uintptr_t)third}};
  for (Entry *entry = (Entry *)*head; entry; entry = (Entry *)entry->link.next)
    if (!memcmp(entry->key, wanted.key, sizeof wanted.key)) return entry;
  *head = arena_copy(logic->arena, &wanted, sizeof wanted);
  return (Entry *)*head;
}

static Truth diagram(Logic *logic, int variable, Truth high, Truth low) {
  if (high == low) return high;
  Entry *entry = entry_of(logic, &logic->diagrams, (uintptr_t)variable, high, low);
  if (!entry->truth)
    entry->truth = arena_copy(logic->arena, &(struct Diagram){variable, high, low}, sizeof(struct Diagram));
  return entry->truth;
}

Truth new_unknown(Logic *logic) {
  // The depth of truth_choose is at most their number.
  enum { MAX_VARIABLES = 2000 };
  if (logic->variables == MAX_VARIABLES) logic->steps_left = 0;
  return diagram(logic, ++logic->variables, ALWAYS, NEVER);
}

static Truth given(Truth truth, int variable, bool value) {
  return truth->variable != variable ? truth : value ? truth->high : truth->low;
}

Truth truth_choose(Logic *logic, Truth condition, Truth chosen, Truth otherwise) {
  if (condition == ALWAYS || chosen == otherwise) return chosen;
  if (condition == NEVER) return otherwise;
  if (chosen == ALWAYS && otherwise == NEVER) return condition;
  if (logic->steps_left <= 0) return NEVER;
  Entry *entry = entry_of(logic, &logic->choices, (uintptr_t)condition, chosen, otherwise);
  if (entry->truth) return entry->truth;
  logic->steps_left--;
  int top = max_int(condition->variable, max_int(chosen->variable, otherwise->variable));
  Truth sides[2];
  for (int value = 0; value < 2; value++)
    sides[value] = truth_choose(logic, given(condition, top, value), given(chosen, top, value),
                                given(otherwise, top, value));
  return entry->truth = diagram(logic, top, sides[1], sides[0]);
}
