// Holds a gradient against central differences of its primal.
//
// With the shadows' initial values as weights, L is the weighted sum of all shadowed buffers after the
// primal. The gradient must leave dL/db in the shadow of each buffer b. That is tested along random
// directions, one buffer at a time. An output that jumps within the step, at a branch or a maximum, gets the
// weight 0.
#include "command/check/session.h"

#include "command/command.h"

#include <math.h>

enum { DIRECTIONS = 2, MAX_BYTES = 16 << 20 };
static const double TOLERANCE = 0.01; // of the size of a typical directional derivative

typedef struct {
  int primal, shadow; // buffers
} Pair;

typedef struct {
  Session *session;
  Arena arena; // for one trial
  LaunchFile primal;
  LIST(Pair) pairs;
} Derivative;

typedef struct {
  double gradient, differences;
  double scale, noise;
  int64_t smooth_lead; // the outputs that move smoothly, less those that jump
} Trial;

static bool is_shadow(const char *name) { return !strncmp(name, "d_", 2); }

static double element(const LaunchBuffer *buffer, const uint8_t *bytes, uint64_t index) {
  return launch_decode(buffer->type,
                       launch_load(buffer->type, bytes + index * launch_type_bytes(buffer->type)));
}

static void set_element(const LaunchBuffer *buffer, uint8_t *bytes, uint64_t index, double value) {
  uint64_t bits = launch_encode(buffer->type, value);
  memcpy(bytes + index * launch_type_bytes(buffer->type), &bits, launch_type_bytes(buffer->type));
}

static double rounding_error(const SimRun *run, int buffer, LaunchType type, uint64_t index) {
  SimError error = sim_buffer_error(run, buffer, index * launch_type_bytes(type), type);
  return fabs(error.drift) + error.slack;
}

static LaunchFile *copy_file(Arena *arena, const LaunchFile *file) {
  LaunchFile *copy = arena_copy(arena, file, sizeof *file);
  copy->buffers.at = arena_copy(arena, file->buffers.at, file->buffers.count * sizeof *file->buffers.at);
  return copy;
}

// Gives a buffer of a copied file initial contents that can be edited.
static uint8_t *editable(Arena *arena, LaunchBuffer *buffer) {
  uint8_t *bytes = arena_alloc(arena, buffer->bytes);
  launch_fill(buffer, 0, buffer->count, bytes);
  buffer->fill = FILL_DATA;
  buffer->data = bytes;
  buffer->data_bytes = buffer->bytes;
  return bytes;
}

static uint8_t *final_bytes(Derivative *derivative, const SimRun *run, int buffer) {
  uint64_t size = derivative->primal.buffers.at[buffer].bytes;
  uint8_t *bytes = arena_alloc(&derivative->arena, size);
  sim_read_buffer(run, buffer, 0, size, bytes);
  return bytes;
}

static SimRun *run_to_end(Session *session, SimProgram *program, const LaunchFile *file) {
  SimOptions options = session_options(session, 0, "finite differences");
  SimRun *run = sim_run(program, file, &options);
  if (run->status != SIM_OK) fail("--primal: %s", run->message);
  return run;
}

// Adds one output buffer to the differences. `runs` are those below, at and above the point. `input` is the
// buffer's initial value at the point if it is the one that moves, and otherwise NULL.
static void weigh_outputs(Derivative *derivative, Trial *trial, SimRun *const runs[3], const Pair *pair,
                          const uint8_t *input, LaunchFile *gradient) {
  const LaunchBuffer *output = &derivative->primal.buffers.at[pair->primal];
  uint8_t *weights = editable(&derivative->arena, &gradient->buffers.at[pair->shadow]), *values[3];
  for (int k = 0; k < 3; k++) values[k] = final_bytes(derivative, runs[k], pair->primal);
  for (uint64_t i = 0; i < output->count; i++) {
    double below = element(output, values[0], i), centre = element(output, values[1], i),
           above = element(output, values[2], i), error = 0;
    if (below == above && below == centre) continue;
    for (int k = 0; k < 3; k++) error += rounding_error(runs[k], pair->primal, output->type, i) / 3;
    double bend = fabs(above - 2 * centre + below), weight = element(output, weights, i);
    bool is_smooth =
        bend <= 0.05 * fabs(above - below) + 4 * error + fabs(centre) * launch_type_epsilon(output->type);
    // What the kernel leaves alone is always smooth, and shows nothing.
    if (!input || element(output, input, i) != centre) trial->smooth_lead += is_smooth ? 1 : -1;
    if (!is_smooth) {
      set_element(output, weights, i, 0);
      continue;
    }
    trial->differences += weight * (above - below) / 2;
    trial->noise = hypot(trial->noise, weight * error);
  }
}

static Trial try_direction(Derivative *derivative, const Pair *moved, double step, uint64_t seed) {
  Session *session = derivative->session;
  Arena *arena = &derivative->arena;
  const LaunchBuffer *buffer = &derivative->primal.buffers.at[moved->primal];
  SimRun *runs[3];
  uint8_t *inputs[3];
  for (int k = 0; k < 3; k++) {
    LaunchFile *file = copy_file(arena, &derivative->primal);
    inputs[k] = editable(arena, &file->buffers.at[moved->primal]);
    double size = 0;
    for (uint64_t i = 0; i < buffer->count; i++)
      size += fabs(element(buffer, inputs[k], i)) / (double)buffer->count;
    for (uint64_t i = 0; i < buffer->count; i++) {
      double random = (double)(launch_hash(launch_hash(seed) + i) >> 11) * 0x1p-53 - 0.5,
             direction = random + copysign(0.5, random);
      set_element(buffer, inputs[k], i,
                  element(buffer, inputs[k], i) + (k - 1) * step * (size > 0 ? size : 1) * direction);
    }
    runs[k] = run_to_end(session, session->input, file);
  }
  Trial trial = {0};

  LaunchFile *gradient = copy_file(arena, session->file);
  EACH (pair, derivative->pairs)
    weigh_outputs(derivative, &trial, runs, pair, pair == moved ? inputs[1] : NULL, gradient);
  for (int k = 0; k < 3; k++) sim_run_dispose(runs[k]);
  SimRun *run = run_to_end(session, session->optimised, gradient);
  const uint8_t *shadow = final_bytes(derivative, run, moved->shadow);
  for (uint64_t i = 0; i < buffer->count; i++) {
    double half_step = (element(buffer, inputs[2], i) - element(buffer, inputs[0], i)) / 2,
           term = element(buffer, shadow, i) * half_step;
    trial.gradient += term;
    trial.scale = hypot(trial.scale, term);
    trial.noise = hypot(trial.noise, half_step * rounding_error(run, moved->shadow, buffer->type, i));
  }
  sim_run_dispose(run);
  arena_release(arena);

  return trial;
}

// No one step suits every function: a long one bends, and a short one drowns in rounding.
static bool check_direction(Derivative *derivative, const Pair *pair, uint64_t seed) {
  Session *session = derivative->session;
  const LaunchBuffer *shadow = &session->file->buffers.at[pair->shadow];
  double usual = cbrt(launch_type_epsilon(shadow->type)),
         steps[] = {usual, usual / 8, fmin(usual * 8, 0.25), usual / 64};
  Trial decisive = {.smooth_lead = -1};
  for (int i = 0; i < COUNT_OF(steps); i++) {
    Trial trial = try_direction(derivative, pair, steps[i], seed);
    double size = fmax(trial.scale, fabs(trial.differences));
    if (trial.smooth_lead < 0 || !isfinite(trial.differences) || trial.noise > 0.1 * size) continue;
    if (fabs(trial.gradient - trial.differences) <= TOLERANCE * trial.scale + trial.noise) return true;
    if (decisive.smooth_lead < 0) decisive = trial;
  }
  if (decisive.smooth_lead >= 0)
    say(session, "wrong derivative",
        "along one direction, %s predicts a change of %.6g, and finite differences give %.6g", shadow->name,
        decisive.gradient, decisive.differences);
  else
    say(session, "unsure derivative", "the primal is too rough, or rounds too much, to check %s",
        shadow->name);
  return false;
}

static void pair_buffers(Derivative *derivative) {
  Session *session = derivative->session;
  const LaunchFile *file = session->file;
  for (int s = 0; s < file->buffers.count; s++) {
    const LaunchBuffer *shadow = &file->buffers.at[s];
    if (!is_shadow(shadow->name) || !launch_type_is_float(shadow->type)) continue;
    int p = 0;
    while (p < file->buffers.count && strcmp(file->buffers.at[p].name, shadow->name + 2) != 0) p++;
    if (p == file->buffers.count || file->buffers.at[p].type != shadow->type ||
        file->buffers.at[p].count != shadow->count) {
      say(session, "note", "finite differences leave out %s, since there is no buffer %s like it",
          shadow->name, shadow->name + 2);
      continue;
    }
    if (shadow->bytes > MAX_BYTES)
      fail("--primal: %s: the \"count\" of %s is too large; the limit is %d MiB", session->launch_path,
           shadow->name, MAX_BYTES >> 20);
    PUSH(&session->arena, derivative->pairs, (Pair){p, s});
  }
  if (!derivative->pairs.count)
    fail("--primal: %s has no floating-point buffer NAME with a shadow d_NAME", session->launch_path);
}

bool check_derivative(Session *session, const char *primal, uint64_t seed) {
  const Launch *gradient = &session->file->launches.at[session->file->launches.count - 1];
  Launch launch = *gradient;
  launch.kernel = primal;
  memset(&launch.args, 0, sizeof launch.args);
  for (int i = 0; i < gradient->args.count; i++)
    if (!is_shadow(gradient->args.at[i].name)) PUSH(&session->arena, launch.args, gradient->args.at[i]);
  Derivative derivative = {.session = session, .primal = *session->file};
  derivative.primal.launches.at = &launch;
  derivative.primal.launches.count = 1;
  pair_buffers(&derivative);
  const char *agreeing = NULL;
  bool all_agree = true;
  EACH (pair, derivative.pairs) {
    bool agrees = true;
    for (int i = 0; agrees && i < DIRECTIONS; i++)
      agrees = check_direction(&derivative, pair, launch_hash(seed) + i);
    if (agrees)
      agreeing = arena_join(&session->arena, agreeing, ", ", session->file->buffers.at[pair->shadow].name);
    all_agree &= agrees;
  }
  if (agreeing) say(session, "derivative", "finite differences of %s confirm %s", primal, agreeing);
  return all_agree;
}
