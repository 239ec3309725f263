// Runs random kernels before and after the pass, and shrinks those that differ.
#include "campaign.h"
#include "modules.h"

#include "target/backend.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

// Of ordinary launches. Those that fail have indices that are wrong on purpose, or several kinds in one
// array.
enum { PASSES_PER_FAILURE = 16 };

typedef enum { SAME, NO_LAUNCH, INPUT_RACES, INPUT_FAULTS, ROUNDS, FINDING, OUTCOME_COUNT } Outcome;

typedef struct {
  const char *name;
  uint64_t remarks, kernels;
  uint64_t pairs; // compared, in which the guard did not fail
} Firing;

static const char *const condition_kinds[] = {"geometry", "overlap", "wrap", "range", "alignment"};

typedef struct {
  const Campaign *campaign;
  Arena arena;
  Names switches;
  LIST(Firing) firings;
  uint64_t kernels, outcomes[OUTCOME_COUNT], guards[GUARD_MIXED + 1];
  uint64_t failures[COUNT_OF(condition_kinds)];
  uint64_t ordinary[GUARD_MIXED + 1];
} Tally;

// Switches that appear in no remark: they are no single rewrite, change no IR, or have nothing to do in this
// LLVM or in these kernels.
static const char *const silent_switches =
    !BACKEND_SCOPES_SWAPS
        ? "guard,ptxas,reassociate,inline,restrict,leave-tuned,park,orderings,collisions,lost-adjoints,scope"
        : "guard,ptxas,reassociate,inline,restrict,leave-tuned,park,orderings,collisions,lost-adjoints";

static const char *draw_options(Arena *arena, Dice *dice, Names switches) {
  const char *options = chance(dice, 45) ? "always-plain" : "";
  int share = ONE_OF(dice, int, 0, 0, 0, 10, 30, 70);
  EACH (name, switches)
    if (chance(dice, share)) options = arena_join(arena, options, ";", arena_format(arena, "no-%s", *name));
  if (chance(dice, 70)) options = arena_join(arena, options, ";", "fold-threads=8");
  // 96 and 160 bytes make stretches of 4 to 16 trips.
  if (chance(dice, 50))
    options = arena_join(arena, options, ";",
                         arena_format(arena, "tape-stack=%d", ONE_OF(dice, int, 0, 16, 64, 96, 96, 160)));
  if (chance(dice, 60))
    options = arena_join(arena, options, ";",
                         arena_format(arena, "tape-reserve=%d", ONE_OF(dice, int, 0, 0, 4096)));
  return options;
}

// Whether the input could round in some order of its additions, so that a difference proves nothing.
static bool may_round(const Trial *trial, const Setting *setting) {
  Arena arena = {0};
  Recipe recipe = trial->kernel->recipe;
  recipe.audited = true;
  bool traps = traps_in(generate_kernel(&arena, recipe), setting);
  arena_release(&arena);
  return traps;
}

static bool fails_needlessly(const Trial *trial, const Setting *setting, const CheckResult *result) {
  return setting->is_ordinary && !trial->treatment.dropped && fails_no_guess(result);
}

static Outcome judge(const Trial *trial, const Setting *setting, const CheckResult *result) {
  if (result->verdict == CHECK_SAME) return fails_needlessly(trial, setting, result) ? FINDING : SAME;
  if (result->verdict == CHECK_INPUT_FAULT) return INPUT_FAULTS;
  if (result->input_races || result->verdict == CHECK_INPUT_RACE) return INPUT_RACES;
  return result->verdict == CHECK_DIFFERENT && may_round(trial, setting) ? ROUNDS : FINDING;
}

// A finding with all that leads to it. Without a setting, the pass itself failed.
typedef struct {
  Recipe recipe;
  Treatment treatment;
  const Setting *setting;
  CheckVerdict verdict;
} Case;

static bool still_fails(const Case *attempt) {
  Arena arena = {0};
  Kernel *kernel = generate_kernel(&arena, attempt->recipe);
  Trial trial = begin_trial(kernel, attempt->treatment);
  bool fails = !attempt->setting && trial.error;
  if (attempt->setting && !trial.error && setting_suits(kernel, attempt->setting)) {
    CheckResult result = run_trial(&trial, attempt->setting);
    fails = result.verdict == attempt->verdict && judge(&trial, attempt->setting, &result) == FINDING;
  }
  end_trial(&trial);
  arena_release(&arena);
  return fails;
}

static bool adopt(Case *known, Case attempt) {
  if (!still_fails(&attempt)) return false;
  *known = attempt;
  return true;
}

static void shrink(Arena *arena, Case *known) {
  for (bool smaller = true; smaller;) {
    smaller = false;
    Seeds statements = generate_kernel(arena, known->recipe)->statements;
    EACH (statement, statements) {
      Case attempt = *known;
      PUSH(arena, attempt.recipe.omitted, *statement);
      smaller |= adopt(known, attempt);
    }
  }
  Case attempt = *known;
  attempt.treatment.preparation = TIDY_PASSES;
  adopt(known, attempt);
  attempt = *known;
  attempt.treatment.options = "always-plain";
  adopt(known, attempt);
  attempt.treatment.options = "";
  adopt(known, attempt);
}

static void report_finding(Arena *arena, const Campaign *campaign, Case found) {
  shrink(arena, &found);
  Trial trial = begin_trial(generate_kernel(arena, found.recipe), found.treatment);
  printf("FINDING at seed %" PRIu64 ": ", found.recipe.seed);
  if (found.setting) {
    CheckResult result = run_trial(&trial, found.setting);
    if (result.verdict == CHECK_SAME)
      printf("an ordinary launch fails the guard: %s\n", result.failed_conditions);
    else
      printf("%s: %s\n", check_verdict_name(result.verdict), result.message);
  } else {
    printf("%s\n", trial.error);
  }
  const char *stem = finding_stem(arena, campaign, "seed", found.recipe.seed);
  save_input(trial.kernel, found.treatment, stem);
  save_launch(trial.kernel, found.treatment, found.setting, stem, stem);
  end_trial(&trial);
}

static void count_firings(Tally *tally, const shadowopt_report *report, uint64_t pairs) {
  EACH (firing, tally->firings) {
    uint64_t remarks = 0;
    for (size_t i = 0; i < shadowopt_report_size(report); i++)
      remarks += is_listed(shadowopt_report_remark(report, i)->rewrites, firing->name);
    firing->remarks += remarks;
    firing->kernels += remarks > 0;
    firing->pairs += remarks ? pairs : 0;
  }
}

static void count_guard(Tally *tally, const CheckResult *result) {
  tally->guards[result->guard]++;
  for (int i = 0; i < COUNT_OF(condition_kinds); i++) {
    char label[16];
    snprintf(label, sizeof label, "%s:", condition_kinds[i]);
    tally->failures[i] += strstr(result->failed_conditions, label) != NULL;
  }
}

static void test_seed(Tally *tally, uint64_t seed) {
  const Campaign *campaign = tally->campaign;
  Arena arena = {0};
  begin_seed(&arena, campaign, "", seed);
  Dice dice = {seed_of_part(seed, -1)};
  Case now = {.recipe = {.seed = seed}, .treatment = {draw_preparation(&dice), .dropped = campaign->dropped}};
  now.treatment.options =
      campaign->options ? campaign->options : draw_options(&arena, &dice, tally->switches);
  Kernel *kernel = generate_kernel(&arena, now.recipe);
  const char *stem = campaign->save_all ? finding_stem(&arena, campaign, "kernel", seed) : NULL;
  if (stem) save_input(kernel, now.treatment, stem);
  Trial trial = begin_trial(kernel, now.treatment);
  bool found = trial.error != NULL;
  if (found) report_finding(&arena, campaign, now);

  uint64_t rewritten_pairs = 0;
  for (int launch = 0; launch < campaign->launches && !found; launch++) {
    Setting setting;
    Temper temper = launch % 3 == 0 ? INTENDED : launch % 6 == 5 ? ARBITRARY : ONE_FLAW;
    if (!draw_setting(kernel, seed_of_part(seed, -2 - launch), temper, &setting)) {
      tally->outcomes[NO_LAUNCH]++;
      continue;
    }
    if (stem) save_launch(kernel, now.treatment, &setting, stem, arena_format(&arena, "%s-%d", stem, launch));
    CheckResult result = run_trial(&trial, &setting);
    Outcome outcome = judge(&trial, &setting, &result);
    if (stem) printf("    %s %s\n", check_verdict_name(result.verdict), result.message);
    found = outcome == FINDING;
    if (found)
      report_finding(&arena, campaign, (Case){now.recipe, now.treatment, &setting, result.verdict});
    else
      tally->outcomes[outcome]++;
    if (outcome != SAME) continue;
    count_guard(tally, &result);
    tally->ordinary[result.guard] += setting.is_ordinary;
    if (stem && setting.is_ordinary && result.guard == GUARD_FAILED)
      printf("    an ordinary launch fails the guard: %s\n", result.failed_conditions);
    rewritten_pairs += result.guard != GUARD_FAILED;
  }
  count_firings(tally, trial.report, rewritten_pairs);
  tally->outcomes[FINDING] += found;
  tally->kernels++;
  end_trial(&trial);
  arena_release(&arena);
}

static void print_summary(Tally *tally) {
  const uint64_t *outcomes = tally->outcomes, *guards = tally->guards;
  printf("\n%-20s %10s %10s %10s\n", "rewrite", "sites", "kernels", "pairs");
  EACH (firing, tally->firings)
    printf("%-20s %10" PRIu64 " %10" PRIu64 " %10" PRIu64 "\n", firing->name, firing->remarks,
           firing->kernels, firing->pairs);
  printf("\nguard: %" PRIu64 " passed, %" PRIu64 " failed, %" PRIu64 " had none\nfailed conditions:",
         guards[GUARD_PASSED], guards[GUARD_FAILED], guards[GUARD_NONE]);
  for (int i = 0; i < COUNT_OF(condition_kinds); i++)
    printf("%s %" PRIu64 " %s", i ? "," : "", tally->failures[i], condition_kinds[i]);
  printf("\nordinary launches: %" PRIu64 " passed, %" PRIu64 " failed", tally->ordinary[GUARD_PASSED],
         tally->ordinary[GUARD_FAILED]);
  printf("\nskipped: %" PRIu64 " with no valid launch, %" PRIu64 " whose input races, %" PRIu64
         " whose input faults, %" PRIu64 " whose sums round\n",
         outcomes[NO_LAUNCH], outcomes[INPUT_RACES], outcomes[INPUT_FAULTS], outcomes[ROUNDS]);
  printf("%" PRIu64 " kernels, %" PRIu64 " pairs the same, %" PRIu64 " findings\n", tally->kernels,
         outcomes[SAME], outcomes[FINDING]);
}

static bool covers_enough(Tally *tally) {
  bool enough = true;
  EACH (firing, tally->firings) {
    if (!firing->pairs) printf("NOT COVERED: %s never fired in a pair that was compared\n", firing->name);
    enough &= firing->pairs > 0;
  }
  if (!tally->guards[GUARD_PASSED] || !tally->guards[GUARD_FAILED]) {
    puts("NOT COVERED: one side of the guard never ran");
    enough = false;
  }
  if (tally->ordinary[GUARD_FAILED] * PASSES_PER_FAILURE >= tally->ordinary[GUARD_PASSED]) {
    puts("NOT COVERED: too many ordinary launches fail the guard; --save lists them");
    enough = false;
  }
  uint64_t skipped = 0;
  for (Outcome outcome = NO_LAUNCH; outcome < FINDING; outcome++) skipped += tally->outcomes[outcome];
  if (4 * skipped > tally->outcomes[SAME]) {
    puts("NOT COVERED: more than a fifth of the pairs were skipped");
    enough = false;
  }
  return enough;
}

bool compare_kernels(const Campaign *campaign) {
  Tally tally = {.campaign = campaign};
  tally.switches = switch_names(&tally.arena);
  EACH (name, tally.switches)
    if (!is_listed(silent_switches, *name)) PUSH(&tally.arena, tally.firings, (Firing){.name = *name});
  const uint64_t *outcomes = tally.outcomes;
  while (tally.kernels < campaign->kernels && outcomes[SAME] < campaign->pairs &&
         (campaign->keep_going || !outcomes[FINDING])) {
    test_seed(&tally, campaign->first_seed + tally.kernels);
    if (tally.kernels % 1000 == 0)
      fprintf(stderr, "%" PRIu64 " kernels, %" PRIu64 " pairs\n", tally.kernels, outcomes[SAME]);
  }
  print_summary(&tally);
  bool covered = !campaign->require_coverage || covers_enough(&tally);
  arena_release(&tally.arena);
  return covered && !outcomes[FINDING];
}
