// The ownership prover against enumeration.
//
// Sound: when an update is made plain and the guard lets it run, no other thread touches any of its slots.
// Useful: an index of a plainly injective family is made plain, and the guard passes the intended launches.
#include "campaign.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

// The rewrite that needs the proof. With every other one off, a plain update touches the slots that the
// atomic did.
static const char plain[] = "plain";

typedef struct {
  const Campaign *campaign;
  const char *options;
  uint64_t kernels, pairs, findings;
  uint64_t private_sites;    // times an update ran plainly, and enumeration agreed
  uint64_t stopped_by_guard; // times an update was made plain, collided, and the guard failed
  uint64_t left_atomic;      // times an update collided and had been left alone
  uint64_t injective;        // kernels of the injective families that were proved
} Score;

static bool made_plain(const Trial *trial, int access) {
  for (size_t i = 0; i < shadowopt_report_size(trial->report); i++) {
    const shadowopt_remark *remark = shadowopt_report_remark(trial->report, i);
    if (remark->is_accumulation && remark->line == (unsigned)access + 1 && is_listed(remark->rewrites, plain))
      return true;
  }
  return false;
}

// NULL, or what is wrong.
static const char *examine(Score *score, const Trial *trial, const Setting *setting, bool injective) {
  const Kernel *k = trial->kernel;
  CheckResult result = run_trial(trial, setting);
  if (result.verdict >= CHECK_INPUT_FAULT)
    return arena_format(k->arena, "the launch cannot run: %s", result.message);
  score->pairs++;
  for (int access = 0; access < k->accesses.count; access++) {
    if (k->accesses.at[access].effect != ADDS) continue;
    bool is_plain = made_plain(trial, access), runs_plainly = is_plain && result.guard != GUARD_FAILED;
    Touch shared;
    bool collides = is_shared(k, setting, access, &shared);
    if (collides && runs_plainly)
      return arena_format(k->arena, "the update on line %d is plain, but thread %d shares element %d of it",
                          access + 1, shared.thread, shared.element);
    if (injective && !is_plain) return "an injective index was not proved private";
    if (injective && !runs_plainly)
      return arena_format(k->arena, "the guard refuses an intended launch: %s", result.failed_conditions);
    score->private_sites += runs_plainly;
    score->stopped_by_guard += collides && is_plain;
    score->left_atomic += collides && !is_plain;
  }
  return NULL;
}

static void test_seed(Score *score, uint64_t seed) {
  const Campaign *campaign = score->campaign;
  Arena arena = {0};
  begin_seed(&arena, campaign, " --ownership", seed);
  bool injective = seed % 5 == 0;
  Kernel *kernel = generate_updates(&arena, seed, injective);
  // Nothing here unrolls a loop, so each update keeps one instruction and its line.
  Treatment treatment = {seed & 1 ? TIDY_PASSES : "function(sroa,early-cse)", score->options,
                         campaign->dropped};
  if (campaign->save_all) save_input(kernel, treatment, finding_stem(&arena, campaign, "updates", seed));
  Trial trial = begin_trial(kernel, treatment);
  const char *problem = trial.error;
  Setting setting;
  for (int launch = 0; launch < campaign->launches && !problem; launch++) {
    Temper temper = injective || !launch ? INTENDED : launch % 3 ? ONE_FLAW : ARBITRARY;
    if (draw_setting(kernel, seed_of_part(seed, -2 - launch), temper, &setting))
      problem = examine(score, &trial, &setting, injective);
  }
  if (problem) {
    printf("FINDING at seed %" PRIu64 ": %s\n", seed, problem);
    const char *stem = finding_stem(&arena, campaign, "updates", seed);
    save_input(kernel, treatment, stem);
    save_launch(kernel, treatment, trial.error ? NULL : &setting, stem, stem);
  }
  score->findings += problem != NULL;
  score->injective += injective && !problem;
  score->kernels++;
  end_trial(&trial);
  arena_release(&arena);
}

bool test_ownership(const Campaign *campaign) {
  Arena arena = {0};
  Score score = {.campaign = campaign, .options = "always-plain"};
  Names switches = switch_names(&arena);
  EACH (name, switches)
    if (strcmp(*name, plain) != 0 && strcmp(*name, "guard") != 0)
      score.options = arena_format(&arena, "%s;no-%s", score.options, *name);
  while (score.kernels < campaign->kernels && score.pairs < campaign->pairs &&
         (campaign->keep_going || !score.findings))
    test_seed(&score, campaign->first_seed + score.kernels);
  printf("\nplain and private: %" PRIu64 "\ncolliding, and stopped by the guard: %" PRIu64
         "\ncolliding, and left atomic: %" PRIu64 "\ninjective kernels proved: %" PRIu64 "\n",
         score.private_sites, score.stopped_by_guard, score.left_atomic, score.injective);
  printf("%" PRIu64 " kernels, %" PRIu64 " pairs, %" PRIu64 " findings\n", score.kernels, score.pairs,
         score.findings);
  arena_release(&arena);
  bool covered = score.private_sites && score.stopped_by_guard && score.left_atomic && score.injective;
  if (campaign->require_coverage && !covered) puts("NOT COVERED: one of the four cases never came up");
  return !score.findings && (covered || !campaign->require_coverage);
}
