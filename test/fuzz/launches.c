#include "launches.h"

#include <string.h>

enum { ATTEMPTS = 24, MAX_SHARED_BYTES = 48 << 10 };

typedef struct {
  int block[AXIS_COUNT], grid[AXIS_COUNT];
} Shape;

// For each rank, smallest first.
enum { SHAPES_PER_RANK = 14 };
static const Shape shapes[AXIS_COUNT][SHAPES_PER_RANK] = {{{{1, 1, 1}, {1, 1, 1}},
                                                           {{1, 1, 1}, {5, 1, 1}},
                                                           {{3, 1, 1}, {3, 1, 1}},
                                                           {{13, 1, 1}, {2, 1, 1}},
                                                           {{32, 1, 1}, {1, 1, 1}},
                                                           {{33, 1, 1}, {1, 1, 1}},
                                                           {{16, 1, 1}, {3, 1, 1}},
                                                           {{32, 1, 1}, {2, 1, 1}},
                                                           {{64, 1, 1}, {1, 1, 1}},
                                                           {{40, 1, 1}, {2, 1, 1}},
                                                           {{96, 1, 1}, {1, 1, 1}},
                                                           {{64, 1, 1}, {2, 1, 1}},
                                                           {{100, 1, 1}, {2, 1, 1}},
                                                           {{128, 1, 1}, {3, 1, 1}}},
                                                          {{{1, 2, 1}, {1, 1, 1}},
                                                           {{2, 1, 1}, {1, 3, 1}},
                                                           {{3, 2, 1}, {2, 2, 1}},
                                                           {{8, 4, 1}, {1, 1, 1}},
                                                           {{5, 7, 1}, {1, 1, 1}},
                                                           {{1, 40, 1}, {1, 1, 1}},
                                                           {{32, 1, 1}, {1, 2, 1}},
                                                           {{32, 2, 1}, {1, 1, 1}},
                                                           {{4, 4, 1}, {2, 2, 1}},
                                                           {{16, 4, 1}, {1, 1, 1}},
                                                           {{33, 2, 1}, {1, 1, 1}},
                                                           {{8, 8, 1}, {2, 1, 1}},
                                                           {{64, 2, 1}, {1, 1, 1}},
                                                           {{32, 3, 1}, {2, 2, 1}}},
                                                          {{{1, 1, 2}, {1, 1, 1}},
                                                           {{2, 1, 1}, {1, 1, 3}},
                                                           {{2, 2, 2}, {1, 1, 2}},
                                                           {{3, 2, 2}, {1, 2, 1}},
                                                           {{4, 4, 2}, {1, 1, 1}},
                                                           {{1, 1, 35}, {1, 1, 1}},
                                                           {{2, 2, 2}, {2, 2, 2}},
                                                           {{32, 1, 2}, {1, 1, 1}},
                                                           {{32, 1, 1}, {1, 1, 2}},
                                                           {{7, 5, 3}, {1, 1, 1}},
                                                           {{8, 4, 2}, {1, 1, 2}},
                                                           {{32, 2, 2}, {1, 1, 1}},
                                                           {{7, 5, 3}, {2, 1, 1}},
                                                           {{7, 5, 3}, {1, 2, 2}}}};

// For kernels whose rows work together. The last is too large for a sum to use its scratch by halves.
static const Shape tall_shapes[] = {{{8, 4, 1}, {1, 1, 1}},  {{4, 8, 1}, {2, 1, 1}},  {{5, 7, 1}, {1, 2, 1}},
                                    {{8, 4, 1}, {2, 2, 1}},  {{16, 5, 1}, {1, 1, 1}}, {{8, 4, 2}, {1, 1, 1}},
                                    {{32, 4, 1}, {1, 2, 1}}, {{32, 17, 1}, {1, 1, 1}}};

// What a launch does that the kernel's author did not expect. The first values are those of Parameter.
enum { ODD_SHAPE = PARAMETER_COUNT, ALIASES, MISALIGNED, FLAW_COUNT };

typedef struct {
  Dice dice;
  const Kernel *k;
  bool flaws[FLAW_COUNT];
  int shrunk; // from 0 to SHAPES_PER_RANK - 1: how many of the larger choices to avoid
} Draw;

static void draw_shape(Draw *draw, Setting *setting) {
  Dice *dice = &draw->dice;
  const Kernel *k = draw->k;
  int rank = draw->flaws[ODD_SHAPE] ? (k->rank + roll(dice, 2)) % AXIS_COUNT + 1 : k->rank;
  if (rank < k->rank && chance(dice, 50)) rank = k->rank;
  Shape shape = shapes[rank - 1][roll(dice, SHAPES_PER_RANK - draw->shrunk)];
  if (k->spans_rows && draw->shrunk < COUNT_OF(tall_shapes) && chance(dice, 60))
    shape = tall_shapes[roll(dice, COUNT_OF(tall_shapes) - draw->shrunk)];
  if (!draw->shrunk && roll(dice, 150) == 0)
    shape = (Shape){{rank == 1 ? 1024 : 32, rank == 1 ? 1 : 32, 1}, {1, 1, 1}};
  if (k->tiled_block[X] && chance(dice, 85)) memcpy(shape.block, k->tiled_block, sizeof shape.block);
  memcpy(setting->grid, shape.grid, sizeof shape.grid);
  memcpy(setting->block, k->required_block[X] ? k->required_block : shape.block, sizeof shape.block);
}

static int around(Dice *dice, int size) { return max_int(1, size + ONE_OF(dice, int, 0, 0, 0, -1, -3, 2)); }

static void draw_parameters(Draw *draw, Setting *setting) {
  static const int trips[SHAPES_PER_RANK] = {2, 1, 3, 4, 5, 7, 8, 9, 16, 31, 32, 33, 64, 70};
  Dice *dice = &draw->dice;
  int *p = setting->parameters, width = setting->grid[X] * setting->block[X];
  const bool *flaws = draw->flaws;
  p[N] = flaws[N] ? ONE_OF(dice, int, 0, 1, width / 2, width / 3 + 1, 2 * width + 1) : around(dice, width);
  p[M] = draw->k->rank > 1 && !flaws[M] ? around(dice, setting->grid[Y] * setting->block[Y])
                                        : ONE_OF(dice, int, 1, 2, 3, 5, 8, 32, 40);
  p[TRIPS] = flaws[TRIPS] ? roll(dice, 2) : trips[roll(dice, SHAPES_PER_RANK - draw->shrunk)];
  int ample = max_int(p[N], max_int(p[M], p[TRIPS]));
  p[PITCH] = flaws[PITCH]
                 ? ONE_OF(dice, int, 0, 1, -p[N], p[N] - 1, p[N] - 1, p[M] - 1, p[TRIPS] - 1, width / 2)
                 : ample + ONE_OF(dice, int, 0, 0, 1, 4);
  p[STRIDE] = flaws[STRIDE] ? ONE_OF(dice, int, 0, 0, 0, -1, -2, 16, 32) : ONE_OF(dice, int, 1, 1, 2, 3);
  p[ORIGIN] = flaws[ORIGIN] ? ONE_OF(dice, int, 0, 1, -1, p[N] - 1)
                            : volume(setting->grid) * volume(setting->block) * ONE_OF(dice, int, 1, 1, 2);
  p[SCALE] = flaws[SCALE] ? ONE_OF(dice, int, 1 << 30, 1 << 30, 1 << 30, (1 << 30) + 1, INT32_MIN,
                                   INT32_MIN + 1, 0x55555556, -(1 << 30), 1 << 28, 1 << 13)
                          : 1 + roll(dice, 2);
  setting->weight = ONE_OF(dice, int, 1, 2, -1, -2, 0);
  setting->sorted_keys = chance(dice, 60);
  setting->fills_shared_memory = draw->k->uses_dynamic_shared && chance(dice, 15);
  setting->schedule = chance(dice, 45) ? 0 : 1 + roll(dice, 1000);
}

// Makes one array start a few elements from another, or so that the two just meet, or just do not.
static void draw_alias(Draw *draw, const Setting *setting, const Survey *survey, int *leaders,
                       int *distances) {
  int candidates[KEYS], count = 0;
  for (int array = 0; array < TOTAL; array++)
    if (takes(draw->k, array_names[array]) && !draw->k->noalias[array]) candidates[count++] = array;
  if (count < 2) return;
  int first = roll(&draw->dice, count), second = (first + 1 + roll(&draw->dice, count - 1)) % count;
  int a = candidates[first], b = candidates[second], adjacent = survey->end[a] - survey->first[b];
  for (int array = 0; array < KEYS; array++)
    if (leaders[array] == b && array != b) return;
  leaders[b] = leaders[a];
  distances[b] = distances[a] + ONE_OF(&draw->dice, int, 0, 0, 0, 0, 1, 1, -1, 2, 4, 32, adjacent - 1,
                                       adjacent - 1, adjacent, setting->parameters[N]);
}

static void draw_homes(Draw *draw, Setting *setting, const Survey *survey) {
  int leaders[KEYS], distances[KEYS] = {0}, end = 0;
  for (int array = 0; array < KEYS; array++) leaders[array] = array;
  for (int count = draw->flaws[ALIASES] ? ONE_OF(&draw->dice, int, 1, 1, 1, 2) : 0; count--;)
    draw_alias(draw, setting, survey, leaders, distances);
  for (int array = 0; array < ARRAY_COUNT; array++)
    setting->homes[array] = (Home){.count = max_int(survey->end[array], 1)};

  for (int leader = 0; leader < KEYS; leader++) {
    int members = 0, below = 0;
    for (int array = 0; array < KEYS; array++) {
      if (leaders[array] != leader) continue;
      members++;
      below = max_int(below, -(distances[array] + min_int(survey->first[array], 0)));
    }
    int misalignment = draw->flaws[MISALIGNED] ? roll(&draw->dice, 4) : 0;
    if (members == 1 && !below && !misalignment) continue;
    int start = (end + below + 7) / 8 * 8 + misalignment;
    for (int array = 0; array < KEYS; array++) {
      if (leaders[array] != leader) continue;
      setting->homes[array] = (Home){.in_pool = true, .offset = start + distances[array]};
      end = max_int(end, start + distances[array] + max_int(survey->end[array], 0));
    }
  }
  setting->pool_count = max_int(end, 1);
}

static void draw_flaws(Draw *draw, Temper temper) {
  for (int flaw = 0; flaw < FLAW_COUNT; flaw++)
    draw->flaws[flaw] = temper == ARBITRARY && chance(&draw->dice, flaw == ALIASES ? 60 : 30);
  while (temper == ONE_FLAW) {
    int flaw = ONE_OF(&draw->dice, int, N, M, PITCH, PITCH, STRIDE, STRIDE, ORIGIN, TRIPS, SCALE, SCALE,
                      SCALE, ODD_SHAPE, ODD_SHAPE, ALIASES, ALIASES, ALIASES, MISALIGNED);
    if (flaw < PARAMETER_COUNT && !takes(draw->k, parameter_names[flaw])) continue;
    draw->flaws[flaw] = true;
    return;
  }
}

static bool is_valid(Arena *arena, const Kernel *k, const Setting *setting, Survey *survey) {
  return fits_homes(k, setting, survey) && !has_conflict(arena, k, setting, survey);
}

bool draw_setting(const Kernel *k, uint64_t seed, Temper temper, Setting *setting) {
  Draw draw = {.dice = {seed}, .k = k};
  bool valid = false;
  for (int attempt = 0; attempt < ATTEMPTS && !valid; attempt++) {
    draw.shrunk = min_int(attempt / 2, SHAPES_PER_RANK - 3);
    draw_flaws(&draw, temper);
    draw_shape(&draw, setting);
    draw_parameters(&draw, setting);
    Arena arena = {0};
    Survey survey;
    int tries = draw.flaws[ALIASES] || draw.flaws[MISALIGNED] ? 4 : 1;
    if (!survey_launch(&arena, k, setting, &survey)) tries = 0;
    while (tries-- && !valid) {
      draw_homes(&draw, setting, &survey);
      valid = is_valid(&arena, k, setting, &survey);
    }
    arena_release(&arena);
  }
  setting->is_ordinary = valid && temper == INTENDED;
  for (int array = 0; array < ARRAY_COUNT && valid; array++)
    setting->is_ordinary &= !setting->homes[array].in_pool;
  return valid;
}

bool setting_suits(const Kernel *k, const Setting *setting) {
  Arena arena = {0};
  Survey survey;
  bool suits = survey_launch(&arena, k, setting, &survey) && is_valid(&arena, k, setting, &survey);
  arena_release(&arena);
  return suits;
}

static const char *array_json(Arena *arena, const Kernel *k, const Setting *setting, Array array) {
  const Home *home = &setting->homes[array];
  const char *name = array_names[array], *type = k->real->name, *fill = "whole";
  if (home->in_pool)
    return arena_format(arena, "{\"name\": \"%s\", \"alias\": \"pool\", \"offset\": %d}", name, home->offset);
  if (array >= KEYS) type = array == TAPES ? "i64" : "i32", fill = "zero";
  if (array == KEYS)
    fill = arena_format(arena, "%s:%d", setting->sorted_keys ? "sorted" : "random", k->key_count);
  return arena_format(arena, "{\"name\": \"%s\", \"type\": \"%s\", \"count\": %d, \"fill\": \"%s\"}", name,
                      type, home->count, fill);
}

static int dynamic_shared_bytes(const Kernel *k, const Setting *setting) {
  if (!k->uses_dynamic_shared) return 0;
  if (setting->fills_shared_memory) return MAX_SHARED_BYTES - k->static_shared_bytes;
  return volume(setting->block) * k->real->bits / 8;
}

const char *launch_json(Arena *arena, const Kernel *k, const Setting *setting) {
  const char *comma = ",\n    ", *arrays = "";
  const char *args =
      arena_format(arena, "{\"name\": \"pool\", \"type\": \"%s\", \"count\": %d, \"fill\": \"whole\"}",
                   k->real->name, setting->pool_count);
  for (Array array = 0; array < ARRAY_COUNT; array++)
    if (takes(k, array_names[array]))
      arrays = arena_join(arena, arrays, comma, array_json(arena, k, setting, array));
  if (*arrays && k->passing >= IN_BYVAL_STRUCT)
    arrays = arena_format(
        arena, "{\"name\": \"arrays\", \"type\": \"struct\", \"in_memory\": %s, \"fields\": [\n    %s]}",
        k->passing == IN_MEMORY_STRUCT ? "true" : "false", arrays);
  if (*arrays) args = arena_join(arena, args, comma, arrays);
  for (int i = 0; i < PARAMETER_COUNT; i++)
    if (takes(k, parameter_names[i]))
      args = arena_format(arena, "%s%s{\"name\": \"%s\", \"type\": \"i%d\", \"value\": %d}", args, comma,
                          parameter_names[i], k->parameter_bits, setting->parameters[i]);
  if (takes(k, "weight"))
    args = arena_format(arena, "%s%s{\"name\": \"weight\", \"type\": \"f32\", \"value\": %d}", args, comma,
                        setting->weight);
  const int *grid = setting->grid, *block = setting->block;
  return arena_format(
      arena,
      "{\n  \"kernel\": \"gradient\",\n  \"grid\": [%d, %d, %d],\n  \"block\": [%d, %d, %d],\n"
      "  \"shared_bytes\": %d,\n  \"exact\": true,\n  \"args\": [\n    %s\n  ]\n}\n",
      grid[X], grid[Y], grid[Z], block[X], block[Y], block[Z], dynamic_shared_bytes(k, setting), args);
}
