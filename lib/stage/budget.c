#include "stage/budget.h"

// A million steps take from a thirtieth to a sixth of a second.
enum {
  RESERVE = 36 * 1000 * 1000,
  STAGE_STEPS = 100 * 1000,
  STAGE_STEPS_PER_INSTRUCTION = 100,
  STAGE_BYTES = 256 << 20,
  SURVEY_STEPS = 1000 * 1000,
  SURVEY_STEPS_PER_INSTRUCTION = 200,
};

void grant_survey(Algebra *algebra, Value function) {
  algebra->steps_left = SURVEY_STEPS;
  EACH_IN_FUNCTION (inst, function) algebra->steps_left += SURVEY_STEPS_PER_INSTRUCTION;
}

void grant_stage(Budget *budget, Facts *facts) {
  budget->allowed = STAGE_STEPS + (int64_t)STAGE_STEPS_PER_INSTRUCTION * facts->instruction_count;
  facts->byte_limit = facts->arena->bytes + STAGE_BYTES;
  facts->algebra->steps_left = budget->granted = budget->allowed + (RESERVE - budget->drawn) / 3;
}

bool settle_stage(Budget *budget, const Facts *facts) {
  int64_t used = budget->granted - (out_of_budget(facts) ? 0 : facts->algebra->steps_left);
  if (used > budget->allowed) budget->drawn += used - budget->allowed;
  return out_of_budget(facts);
}
