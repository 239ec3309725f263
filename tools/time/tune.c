// The search for the fastest switches. It adds one switch at a time while that gains, and then looks one
// further, since a rewrite that is switched off may only hand its atomics to another.
//
// Each round screens the new builds with a few launches. The fastest of many is partly the luckiest, so the
// leaders are timed afresh, and only that decides.
#include "time/job.h"

#include <math.h>
#include <stdlib.h>

enum { SCREENING_REPEATS = 9, LEADERS = 4 };
static const double PROMISING_RATIO = 1.015;

// In a trial, the input comes first and the best build so far second.
enum { INCUMBENT = 1, FIRST_RIVAL };

static Builds start_trial(Job *job, Build *best) {
  Builds builds = {0};
  PUSH(&job->arena, builds, &job->input);
  PUSH(&job->arena, builds, best);
  return builds;
}

static bool is_sound(const Variant *result) {
  return result->check.verdict == RIGHT && result->repeat.verdict != FAILED;
}

static Variant *run_round(Job *job, Builds builds, int repeats, const char *activity) {
  Variant *results = run_trial(job, builds, repeats, false, activity);
  for (int i = 0; i < builds.count; i++) {
    const Variant *result = &results[i];
    if (is_sound(result)) continue;
    const char *why = result->check.verdict == RIGHT ? result->repeat.message : result->check.message;
    if (i < FIRST_RIVAL)
      fail("cannot tune, as not every launch of %s goes well: %s", i ? "the best build so far" : "the input",
           why);
    print_line("left out", "%s: %s", describe_set(job, builds.at[i]->set), why);
    builds.at[i]->us = INFINITY;
  }
  return results;
}

static int by_time(const void *a, const void *b) {
  double x = (*(Build *const *)a)->us, y = (*(Build *const *)b)->us;
  return (x > y) - (x < y);
}

static int switch_count(const Build *build) {
  int count = 0;
  for (const char *on = build->set; *on; on++) count += *on == '1';
  return count;
}

static bool is_within(const Build *part, const Build *whole) {
  for (int i = 0; part->set[i]; i++)
    if (part->set[i] > whole->set[i]) return false;
  return true;
}

// The leaders, and the promising builds with a part of a leader's switches: the rest may be passengers.
static Builds pick_finalists(Job *job, Build *best, Builds fastest_first) {
  Builds finalists = start_trial(job, best);
  EACH (build, job->builds) {
    bool is_finalist = false;
    for (int i = 0; i < min_int(LEADERS, fastest_first.count); i++)
      is_finalist |= is_within(*build, fastest_first.at[i]);
    if (is_finalist && (*build)->us * PROMISING_RATIO < best->us) PUSH(&job->arena, finalists, *build);
  }
  return finalists;
}

// Of those that clearly beat the incumbent and that none beats, the one with the fewest switches.
static int pick_winner(Builds finalists, const Variant *results) {
  int winner = INCUMBENT;
  for (int i = FIRST_RIVAL; i < finalists.count; i++) {
    bool qualifies = is_sound(&results[i]) && is_clearly_faster(&results[i], &results[INCUMBENT]);
    for (int k = FIRST_RIVAL; k < finalists.count; k++)
      qualifies &= !(is_sound(&results[k]) && is_clearly_faster(&results[k], &results[i]));
    int more = switch_count(finalists.at[i]) - switch_count(finalists.at[winner]);
    if (qualifies &&
        (winner == INCUMBENT || more < 0 || (!more && results[i].median_us < results[winner].median_us)))
      winner = i;
  }
  return winner;
}

// Times the builds that are new, and lists them in `screened`, the fastest first. Returns the best so far.
static Build *play_round(Job *job, Build *best, Builds *screened) {
  Builds builds = start_trial(job, best);
  EACH (build, job->builds)
    if (!(*build)->is_screened) PUSH(&job->arena, builds, *build);
  int count = builds.count - FIRST_RIVAL;
  *screened = (Builds){builds.at + FIRST_RIVAL, count, count};
  if (!count) return best;
  Variant *results = run_round(job, builds, SCREENING_REPEATS, "screening");
  for (int i = INCUMBENT; i < builds.count; i++) {
    builds.at[i]->is_screened = true;
    if (is_sound(&results[i])) builds.at[i]->us = results[i].median_us;
  }
  qsort((void *)screened->at, count, sizeof(Build *), by_time);

  Builds finalists = pick_finalists(job, best, *screened);
  int winner = INCUMBENT;
  if (finalists.count > FIRST_RIVAL) {
    results = run_round(job, finalists, job->flags.repeats, "timing the leaders");
    winner = pick_winner(finalists, results);
  }
  const char *builds_text = arena_format(&job->arena, "%d %s", count, count == 1 ? "build" : "builds");
  if (winner == INCUMBENT)
    print_line("tuning", "of %s, none is clearly faster than %.1f us", builds_text,
               results[winner].median_us);
  else
    print_line("tuning", "of %s, %s: %.1f us in place of %.1f", builds_text,
               describe_set(job, finalists.at[winner]->set), results[winner].median_us,
               results[INCUMBENT].median_us);
  return finalists.at[winner];
}

static void expand(Job *job, Build *from) {
  if (job->expand && !from->is_expanded && isfinite(from->us)) job->expand(job, from);
}

static void list_switches(Job *job) {
  char *all = arena_format(&job->arena, "%s", job->builds.at[0]->set);
  EACH (build, job->builds)
    if (switch_count(*build) == 1) all[strcspn((*build)->set, "1")] = '1';
  print_line("switches", "%s", strchr(all, '1') ? describe_set(job, all) : "none changes the code");
}

Build *tune(Job *job) {
  Build *best = job->builds.at[0];
  best->is_screened = true;
  expand(job, best);
  list_switches(job);
  for (;;) {
    Builds screened = {0};
    Build *winner = play_round(job, best, &screened);
    if (winner == best) {
      EACH (build, screened) expand(job, *build);
      winner = play_round(job, best, &screened);
    }
    if (winner == best) return best;
    expand(job, best = winner);
  }
}
