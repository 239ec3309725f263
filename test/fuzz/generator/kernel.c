// Draws a kernel's style and the tree of its statements.
#include "statements.h"

#include <string.h>

static const Real reals[] = {
    {"float", "f32", 32, 24}, {"double", "f64", 64, 53}, {"half", "f16", 16, 11}, {"bfloat", "bf16", 16, 8}};

static void statement(Kernel *k, uint64_t seed);

static void nested_statements(Kernel *k, uint64_t seed) {
  Dice dice = {seed_of_part(seed, 0)};
  k->at.depth++;
  for (int i = ONE_OF(&dice, int, 1, 1, 1, 2, 2, 3); i > 0; i--) statement(k, seed_of_part(seed, i));
  k->at.depth--;
}

static void in_branch(Kernel *k, uint64_t seed) {
  Branch branch;
  if (chance(&k->dice, 10)) { // Enzyme's run-time activity
    const char *shadow = array_pointer(k, D_X);
    array_pointer(k, IN_X);
    branch = begin_if_named(k, define(k, "icmp ne %s, %%%s", shadow, array_names[IN_X]));
  } else {
    branch = begin_if(k, any_condition(k));
  }
  nested_statements(k, seed);
  end_if(k, branch);
}

static void in_loop(Kernel *k, uint64_t seed) {
  Loop loop = begin_trips(k, any_trips(k));
  nested_statements(k, seed);
  end_loop(k, loop);
}

static void in_grid_stride_loop(Kernel *k, uint64_t seed) {
  Loop loop = begin_elements(k, grid_stride(k, chance(&k->dice, k->writes_plainly ? 95 : 60)));
  nested_statements(k, seed);
  end_loop(k, loop);
}

static void in_callee(Kernel *k, uint64_t seed) {
  Context caller = begin_call(k);
  nested_statements(k, seed);
  end_call(k, caller, "noinline");
}

// The bounds check keeps the accesses valid however the product wraps, but does not keep them apart.
static void with_wrapping_id(Kernel *k, uint64_t seed) {
  Int id = resize(k, wrapping(k, MUL, k->at.id, parameter(k, SCALE)), 32, SEXT);
  Branch branch = begin_if(k, wrapping(k, ULT, id, with(k, MUL, resize(k, parameter(k, N), 32, SEXT), 4)));
  k->at.id = id;
  k->at.seed = NULL;
  nested_statements(k, seed);
  end_if(k, branch);
}

static void early_exit(Kernel *k) {
  const char *to = k->at.break_to && chance(&k->dice, 70) ? k->at.break_to : NULL;
  if (to || !k->cooperates) leave_unless(k, any_condition(k), to);
}

typedef enum {
  ANYWHERE,
  IF_WRITING,   // in kernels that write plainly
  OUTSIDE_LOOP, //
  IF_DOUBLE,    // outside loops, in kernels of f64
  IN_ROWS,      // outside loops, in kernels of two or three axes
  AT_TOP,       // where every thread that has not left the kernel passes
  WITH_BLOCK    // where every thread passes
} Where;

// Either `write` or `wrap` is set.
typedef struct {
  int weight;
  Where where;
  void (*write)(Kernel *k);
  void (*wrap)(Kernel *k, uint64_t seed);
} Pattern;

static const Pattern patterns[] = {
    {30, ANYWHERE, single_update, NULL},
    {8, ANYWHERE, neighbour_updates, NULL},
    {7, ANYWHERE, repeated_updates, NULL},
    {8, IF_WRITING, seed_and_add_back, NULL},
    {8, ANYWHERE, several_seeds, NULL},
    {6, IF_WRITING, primal_output, NULL},
    {6, IF_WRITING, read_own_sum, NULL},
    {10, ANYWHERE, uniform_slots, NULL},
    {6, ANYWHERE, keyed_updates, NULL},
    {10, ANYWHERE, table_updates, NULL},
    {7, ANYWHERE, stencil, NULL},
    {10, ANYWHERE, record_fields, NULL},
    {10, ANYWHERE, tested_fields, NULL},
    {8, ANYWHERE, keyed_features, NULL},
    {16, ANYWHERE, whole_sectors, NULL},
    {6, ANYWHERE, hidden_access, NULL},
    {5, ANYWHERE, mixed_widths, NULL},
    {5, ANYWHERE, extremum, NULL},
    {5, ANYWHERE, swapped_sum, NULL},
    {8, IF_WRITING, ordered_updates, NULL},
    {2, ANYWHERE, chosen_base, NULL},
    {8, ANYWHERE, either_view, NULL},
    {4, OUTSIDE_LOOP, chunk_of_worker, NULL},
    {2, ANYWHERE, constant_planes, NULL},
    {90, IF_DOUBLE, clamped_stencil, NULL},
    {10, ANYWHERE, tape_of_bytes, NULL},
    {3, ANYWHERE, switch_of_updates, NULL},
    {4, OUTSIDE_LOOP, reversed_break, NULL},
    {14, ANYWHERE, retraced_branches, NULL},
    {7, ANYWHERE, stack_shadow, NULL},
    {7, ANYWHERE, invariant_slot, NULL},
    {8, OUTSIDE_LOOP, uniform_trips, NULL},
    {6, OUTSIDE_LOOP, row_walk, NULL},
    {3, OUTSIDE_LOOP, pointer_walk, NULL},
    {4, OUTSIDE_LOOP, convolution, NULL},
    {10, OUTSIDE_LOOP, all_pairs, NULL},
    {10, OUTSIDE_LOOP, many_planes, NULL},
    {45, IN_ROWS, plane_stencil, NULL},
    {15, IN_ROWS, solid_stencil, NULL},
    {20, IN_ROWS, shared_axes, NULL},
    {70, IN_ROWS, matrix_product, NULL},
    {12, OUTSIDE_LOOP, guarded_sweeps, NULL},
    {16, OUTSIDE_LOOP, overwritten_output, NULL},
    {16, OUTSIDE_LOOP, accumulated_output, NULL},
    {28, OUTSIDE_LOOP, taped_loop, NULL},
    {30, OUTSIDE_LOOP, loaded_row, NULL},
    {3, OUTSIDE_LOOP, nested_tapes, NULL},
    {10, OUTSIDE_LOOP, parallel_tapes, NULL},
    {3, OUTSIDE_LOOP, tape_between_callees, NULL},
    {5, WITH_BLOCK, tape_for_neighbour, NULL},
    {100, WITH_BLOCK, shared_tile, NULL},
    {140, WITH_BLOCK, tile_contraction, NULL},
    {70, WITH_BLOCK, staging_tile, NULL},
    {50, WITH_BLOCK, held_tile_values, NULL},
    {25, WITH_BLOCK, tree_sum, NULL},
    {50, WITH_BLOCK, unrolled_tree, NULL},
    {10, WITH_BLOCK, warp_exchange, NULL},
    {15, WITH_BLOCK, read_after_barrier, NULL},
    {15, WITH_BLOCK, read_by_last_block, NULL},
    {3, AT_TOP, write_barrier, NULL},
    {2, ANYWHERE, write_fence, NULL},
    {5, ANYWHERE, early_exit, NULL},
    {14, ANYWHERE, NULL, in_branch},
    {12, ANYWHERE, NULL, in_loop},
    {12, OUTSIDE_LOOP, NULL, in_grid_stride_loop},
    {7, ANYWHERE, NULL, in_callee},
    {14, ANYWHERE, NULL, with_wrapping_id},
};

enum { MAX_DEPTH = 3 };

static bool in_a_loop(const Kernel *k) {
  for (const Scope *scope = k->at.scope; scope; scope = scope->outer)
    if (!scope->condition) return true;
  return false;
}

static bool fits(const Kernel *k, const Pattern *pattern) {
  if (pattern->wrap && k->at.depth == MAX_DEPTH) return false;
  switch (pattern->where) {
  case IF_WRITING: return k->writes_plainly;
  case OUTSIDE_LOOP: return !in_a_loop(k);
  case IF_DOUBLE: return k->real->bits == 64 && !in_a_loop(k);
  case IN_ROWS: return k->rank > 1 && !in_a_loop(k);
  case AT_TOP: return k->at.depth == 0;
  case WITH_BLOCK: return k->at.depth == 0 && k->cooperates;
  default: return true;
  }
}

static const Pattern *draw_pattern(Kernel *k) {
  int total = 0;
  for (int i = 0; i < COUNT_OF(patterns); i++) total += patterns[i].weight;
  for (;;) {
    const Pattern *pattern = patterns;
    for (int left = roll(&k->dice, total); left >= pattern->weight; pattern++) left -= pattern->weight;
    if (fits(k, pattern)) return pattern;
  }
}

static bool is_omitted(const Kernel *k, uint64_t seed) {
  for (int i = 0; i < k->recipe.omitted.count; i++)
    if (k->recipe.omitted.at[i] == seed) return true;
  return false;
}

static void statement(Kernel *k, uint64_t seed) {
  k->dice = (Dice){seed};
  const Pattern *pattern = draw_pattern(k);
  bool omitted = is_omitted(k, seed);
  if (!omitted) PUSH(k->arena, k->statements, seed);
  if (omitted && !pattern->wrap) return;
  bool checks_bounds = k->cooperates && k->at.depth == 0 && pattern->where < AT_TOP;
  Branch inside = checks_bounds ? begin_if(k, k->inside) : (Branch){0};
  if (omitted)
    nested_statements(k, seed);
  else if (pattern->wrap)
    pattern->wrap(k, seed);
  else
    pattern->write(k);
  if (checks_bounds) end_if(k, inside);
}

static Kernel *new_kernel(Arena *arena, Recipe recipe) {
  Kernel *k = NEW(arena, Kernel);
  Dice *dice = &k->dice;
  *k = (Kernel){.arena = arena, .recipe = recipe, .dice = {seed_of_part(recipe.seed, 0)}};
  k->real = &reals[ONE_OF(dice, int, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3)];
  k->rank = ONE_OF(dice, int, 1, 1, 1, 1, 1, 2, 2, 3);
  k->bits = chance(dice, 75) ? 32 : 64;
  k->parameter_bits = chance(dice, 50) ? k->bits : 32;
  k->wide_ids = chance(dice, 50);
  k->is_unsigned = chance(dice, 20);
  k->nsw = chance(dice, 70) && !k->is_unsigned;
  k->key_count = ONE_OF(dice, int, 2, 5, 9, 40);
  k->sm = ONE_OF(dice, int, 90, 90, 90, 90, 90, 90, 90, 80, 70, 60);
  k->at.id = draw_id(k);
  k->inside = draw_inside(k);
  begin_module(k);
  return k;
}

static void assume(Kernel *k, Int condition) {
  declare(k, "declare void @llvm.assume(i1)");
  emit(k, "call void @llvm.assume(i1 %s)", write_int(k, condition));
  PUSH(k->arena, k->promises, condition);
}

// What a user may promise. Launches are drawn to keep it.
static void draw_promises(Kernel *k) {
  Dice *dice = &k->dice;
  int share = k->passing <= AS_GLOBAL_ARGUMENTS ? ONE_OF(dice, int, 0, 0, 0, 0, 0, 50, 100) : 0;
  for (int array = 0; array < KEYS; array++) k->noalias[array] = chance(dice, share);
  if (chance(dice, 7)) {
    k->required_block[X] = k->rank == 1 ? ONE_OF(dice, int, 32, 48, 64) : ONE_OF(dice, int, 7, 8, 32);
    k->required_block[Y] = k->rank > 1 ? ONE_OF(dice, int, 2, 4) : 1;
    k->required_block[Z] = k->rank > 2 ? 2 : 1;
  } else if (chance(dice, 7)) {
    k->max_block = ONE_OF(dice, int, 64, 128);
    PUSH(k->arena, k->promises, with(k, SLT, flat_size(k, NTID), k->max_block + 1));
  }
  if (chance(dice, 88)) return;
  for (int axis = k->rank; axis < AXIS_COUNT; axis++) {
    if (chance(dice, 85)) assume(k, with(k, EQ, special(k, NTID, axis), 1));
    if (chance(dice, 85)) assume(k, with(k, EQ, special(k, NCTAID, axis), 1));
  }
  if (chance(dice, 50)) assume(k, with(k, SLT, special(k, NCTAID, X), 1000));
  if (chance(dice, 30)) assume(k, wrapping(k, SLT, number(k, -roll(dice, 2)), parameter(k, STRIDE)));
  if (chance(dice, 30)) assume(k, less(k, parameter(k, N), with(k, ADD, parameter(k, PITCH), 1)));
}

// The marker that include/shadowopt/promises.cuh leaves for a promise about an array.
static void mark_array(Kernel *k, const char *promise, Array array) {
  const char *name = text(k, "shadowopt.%s", promise);
  declare(k, "@%s = private unnamed_addr constant [%zu x i8] c\"%s\\00\", section \"llvm.metadata\"", name,
          strlen(name) + 1, name);
  declare(k, "declare i64 @llvm.annotation.i64.p0(i64, ptr, ptr, i32)");
  const char *address = define(k, "ptrtoint %s to i64", generic(k, array_pointer(k, array)));
  define(k, "call i64 @llvm.annotation.i64.p0(i64 %s, ptr @%s, ptr @%s, i32 1)", address, name, name);
}

static void draw_markers(Kernel *k) {
  Dice *dice = &k->dice;
  for (int count = ONE_OF(dice, int, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2); count--;)
    mark_array(k, "unwanted", ONE_OF(dice, Array, D_X, D_W, D_W, OUT_Y, OUT_Y, D_Y));
  if (chance(dice, 3)) mark_array(k, "concurrent", any_target(k));
}

Kernel *generate_kernel(Arena *arena, Recipe recipe) {
  Kernel *k = new_kernel(arena, recipe);
  Dice *dice = &k->dice;
  k->writes_plainly = chance(dice, 50);
  k->cooperates = chance(dice, 25);
  k->has_lines = chance(dice, 10);
  k->passing = chance(dice, 80) ? AS_ARGUMENTS : (Passing)(1 + roll(dice, 3));
  draw_promises(k);
  draw_markers(k);
  if (!k->cooperates && chance(dice, 85)) leave_unless(k, k->inside, NULL);
  for (int i = ONE_OF(dice, int, 1, 1, 1, 1, 2, 2, 2, 3, 3, 5); i > 0; i--)
    statement(k, seed_of_part(recipe.seed, i));
  end_module(k);
  return k;
}

static void add_one(Kernel *k, Place place) { add_atomically(k, place, "1.0"); }

// One family at a time: any id as it is, or the simplest id in a loop or under a linear map.
static void injective_update(Kernel *k) {
  enum {
    ID,
    MAP,
    TRIPS_LOOP,
    STRIDE_LOOP
  } family = ONE_OF(&k->dice, int, ID, ID, MAP, MAP, TRIPS_LOOP, STRIDE_LOOP);
  if (family != ID) {
    k->rank = 1;
    k->at.id = global_id(k, X);
    k->inside = draw_inside(k);
  }
  Loop loop = {0};
  if (family == STRIDE_LOOP)
    loop = begin_elements(k, grid_stride(k, true));
  else
    leave_unless(k, k->inside, NULL);
  if (family == TRIPS_LOOP) loop = begin_trips(k, parameter(k, TRIPS));
  add_one(k, element(D_X, family == MAP ? injective_in(k, k->at.id) : private_index(k)));
  if (loop.header) end_loop(k, loop);
}

static void any_updates(Kernel *k) {
  Dice *dice = &k->dice;
  draw_promises(k);
  int shape = roll(dice, 8);
  Loop loop = {0};
  if (shape == 0)
    loop = begin_elements(k, grid_stride(k, chance(dice, 50)));
  else if (chance(dice, 85))
    leave_unless(k, k->inside, NULL);
  if (shape == 1) loop = begin_trips(k, any_trips(k));
  static void (*const forms[])(Kernel *) = {either_view, either_view, chunk_of_worker, constant_planes};
  bool has_form = shape > 1 && chance(dice, 35);
  if (has_form) forms[roll(dice, COUNT_OF(forms))](k);
  for (int count = !has_form + roll(dice, 2); count--;) {
    Array target = any_target(k);
    Place place = element(target, any_index(k));
    if (chance(dice, 20)) {
      place.record = 1 + roll(dice, 3);
      place.field = roll(dice, 4);
    }
    add_one(k, place);
  }
  if (loop.header) end_loop(k, loop);
}

Kernel *generate_updates(Arena *arena, uint64_t seed, bool injective) {
  Kernel *k = new_kernel(arena, (Recipe){.seed = seed});
  k->has_lines = true;
  if (injective)
    injective_update(k);
  else
    any_updates(k);
  end_module(k);
  return k;
}
