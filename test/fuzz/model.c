#include "model.h"

enum { MAX_ELEMENT = 12000, MAX_WORK = 6000, MAX_WORK_IN_ROWS = 24000, MAX_SCOPES = 64 };

typedef struct {
  Arena *arena;
  const Kernel *k;
  const Setting *setting;
  Survey *survey;
  int registers[REGISTER_COUNT][AXIS_COUNT];
  int64_t *counters;
  int thread, key, access;
  int trips;
  bool invalid;
} Walk;

// Values are kept sign-extended, so that true is -1.
static int64_t as_signed(uint64_t value, int bits) { return (int64_t)(value << (64 - bits)) >> (64 - bits); }
static uint64_t as_unsigned(int64_t value, int bits) { return (uint64_t)value << (64 - bits) >> (64 - bits); }

static int64_t evaluate(Walk *walk, const Expr *e);

static __int128 evaluate_operator(Walk *walk, const Expr *e) {
  int64_t a = evaluate(walk, e->a), b = e->b ? evaluate(walk, e->b) : 0;
  uint64_t ua = as_unsigned(a, e->a->bits), ub = as_unsigned(b, e->a->bits);
  if (e->op >= SDIV && e->op <= UREM && b <= 0) return walk->invalid = true;
  switch (e->op) {
  case ADD: return (__int128)a + b;
  case SUB: return (__int128)a - b;
  case MUL: return (__int128)a * b;
  case SDIV: return a / b;
  case UDIV: return ua / ub;
  case SREM: return a % b;
  case UREM: return ua % ub;
  case AND: return a & b;
  case OR: return a | b;
  case XOR: return a ^ b;
  case SHL: return (__int128)a * ((int64_t)1 << b);
  case LSHR: return ua >> b;
  case ASHR: return a >> b;
  case SLT: return a < b;
  case ULT: return ua < ub;
  case EQ: return a == b;
  case NE: return a != b;
  case ZEXT: return ua;
  default: return a;
  }
}

static int64_t evaluate(Walk *walk, const Expr *e) {
  switch (e->op) {
  case CONSTANT: return e->value;
  case REGISTER: return walk->registers[e->value / AXIS_COUNT][e->value % AXIS_COUNT];
  case PARAMETER: return walk->setting->parameters[e->value];
  case COUNTER: return walk->counters[e->value];
  case KEY: return walk->key;
  case CHOICE:
    return evaluate(walk, (e->c->op == UNKNOWN ? walk->key & 1 : evaluate(walk, e->c)) ? e->a : e->b);
  case UNKNOWN: return evaluate(walk, e->b);
  default: break;
  }
  __int128 exact = evaluate_operator(walk, e);
  int64_t result = as_signed((uint64_t)exact, e->bits);
  walk->invalid |= e->nsw && result != exact;
  return result;
}

static void touch(Walk *walk) {
  const Access *access = &walk->k->accesses.at[walk->access];
  const Place *place = &access->place;
  Survey *survey = walk->survey;
  int64_t index = evaluate(walk, place->index);
  if (!walk->key) survey->work += access->cost;
  int most_work = walk->k->spans_rows ? MAX_WORK_IN_ROWS : MAX_WORK;
  walk->invalid |= index < -MAX_ELEMENT || index > MAX_ELEMENT || survey->work > most_work;
  if (walk->invalid) return;
  int record = (int)index * place->record, element = record + place->field, end = element + place->width;
  if (place->buffer.capacity) {
    walk->invalid |= element < 0 || end > evaluate(walk, place->buffer.capacity);
    return;
  }
  walk->invalid |= record < -MAX_ELEMENT || end > MAX_ELEMENT;
  Array array = place->buffer.array;
  bool is_first = survey->first[array] == survey->end[array];
  // The address of the record is computed on the way, and must be in bounds too.
  survey->first[array] = is_first ? record : min_int(survey->first[array], record);
  survey->end[array] = is_first ? end : max_int(survey->end[array], end);
  for (; element < end; element++)
    PUSH(walk->arena, survey->touches, (Touch){walk->access, walk->thread, element});
}

// `scopes` lists the innermost first.
static void enter(Walk *walk, const Scope *const *scopes, int count) {
  if (!count) {
    touch(walk);
    return;
  }
  const Scope *scope = scopes[count - 1];
  if (scope->condition) {
    if (evaluate(walk, scope->condition)) enter(walk, scopes, count - 1);
    return;
  }
  int64_t start = evaluate(walk, scope->range.start), end = evaluate(walk, scope->range.end);
  int64_t step = evaluate(walk, scope->range.step);
  walk->invalid |= step <= 0 || start < 0 || end < 0;
  for (int64_t counter = start; counter < end && !walk->invalid; counter += step) {
    walk->counters[scope->range.counter->value] = counter;
    walk->invalid |= !walk->key && ++walk->trips > 8 * MAX_WORK;
    enter(walk, scopes, count - 1);
  }
}

static void become(Walk *walk, int thread) {
  walk->thread = thread;
  for (Register id = TID; id <= CTAID; id += CTAID - TID)
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
      int size = id == TID ? walk->setting->block[axis] : walk->setting->grid[axis];
      walk->registers[id][axis] = thread % size;
      walk->registers[id == TID ? NTID : NCTAID][axis] = size;
      thread /= size;
    }
}

static void walk_access(Walk *walk) {
  const Access *access = &walk->k->accesses.at[walk->access];
  const Scope *scopes[MAX_SCOPES];
  int count = 0, keys = access->place.index->has_key ? walk->k->key_count : 1;
  for (const Scope *scope = access->scope; scope && count < MAX_SCOPES; scope = scope->outer)
    scopes[count++] = scope;
  for (walk->key = 0; walk->key < keys && !walk->invalid; walk->key++) enter(walk, scopes, count);
}

bool survey_launch(Arena *arena, const Kernel *k, const Setting *setting, Survey *survey) {
  *survey = (Survey){0};
  Walk walk = {.arena = arena, .k = k, .setting = setting, .survey = survey};
  walk.counters = NEW_ARRAY(arena, int64_t, k->counters.count + 1);
  // The last thread comes first, since it is the likeliest to stray.
  for (int thread = volume(setting->grid) * volume(setting->block); thread-- && !walk.invalid;) {
    become(&walk, thread);
    for (int i = 0; i < k->promises.count; i++) walk.invalid |= !evaluate(&walk, k->promises.at[i]);
    for (walk.access = 0; walk.access < k->accesses.count; walk.access++) walk_access(&walk);
  }
  return !walk.invalid;
}

bool fits_homes(const Kernel *k, const Setting *setting, Survey *survey) {
  EACH (touch, survey->touches) {
    const Place *place = &k->accesses.at[touch->access].place;
    const Home *home = &setting->homes[place->buffer.array];
    int position = home->offset + touch->element;
    if (position < 0 || position >= (home->in_pool ? setting->pool_count : home->count)) return false;
    if (home->offset % place->width) return false; // a wide place's record is as wide
  }
  return true;
}

enum { EFFECT_COUNT = LOWERS + 1, NOBODY = 0, SEVERAL = -1 };

// For each effect, who has it on one element: NOBODY, a thread's number plus one, or SEVERAL.
typedef struct {
  int threads[EFFECT_COUNT];
} Cell;

// A touch of `only` (any access, if that is negative) that another thread meets; see the two callers.
static const Touch *find_meeting(Arena *arena, const Kernel *k, const Setting *setting, Survey *survey,
                                 int only) {
  Cell *pool = NEW_ARRAY(arena, Cell, setting->pool_count), *cells[ARRAY_COUNT];
  for (int array = 0; array < ARRAY_COUNT; array++) {
    const Home *home = &setting->homes[array];
    cells[array] = home->in_pool ? pool + home->offset : NEW_ARRAY(arena, Cell, home->count);
  }
  EACH (touch, survey->touches) {
    const Access *access = &k->accesses.at[touch->access];
    int *who = &cells[access->place.buffer.array][touch->element].threads[access->effect];
    *who = *who == NOBODY || *who == touch->thread + 1 ? touch->thread + 1 : SEVERAL;
  }
  EACH (touch, survey->touches) {
    const Access *access = &k->accesses.at[touch->access];
    Array array = access->place.buffer.array;
    if (array >= KEYS || (only >= 0 && touch->access != only)) continue;
    for (Effect effect = READS; effect <= LOWERS; effect++) {
      int who = cells[array][touch->element].threads[effect];
      bool commutes = effect == access->effect && effect != WRITES;
      if (who != NOBODY && who != touch->thread + 1 && (only >= 0 || !commutes)) return touch;
    }
  }
  return NULL;
}

bool has_conflict(Arena *arena, const Kernel *k, const Setting *setting, Survey *survey) {
  return find_meeting(arena, k, setting, survey, -1) != NULL;
}

bool is_shared(const Kernel *k, const Setting *setting, int access, Touch *example) {
  Arena arena = {0};
  Survey survey;
  survey_launch(&arena, k, setting, &survey);
  const Touch *touch = find_meeting(&arena, k, setting, &survey, access);
  if (touch) *example = *touch;
  arena_release(&arena);
  return touch != NULL;
}
