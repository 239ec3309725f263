// Puts a comparison into words.
#include "command/check/session.h"

void report_facts(Session *session, const SimRun *before, const CheckResult *result) {
  for (int i = 0; i < session->file->launches.count; i++)
    say(session, "launch", "%s", describe_launch(&session->arena, &session->file->launches.at[i]));
  if (before->status != SIM_OK) return;
  if (before->blocks_run == before->blocks)
    say(session, "blocks", "all %llu", (unsigned long long)before->blocks);
  else
    say(session, "blocks", "a sample of %llu of %llu (neighbours, edges and far apart); --blocks runs more",
        (unsigned long long)before->blocks_run, (unsigned long long)before->blocks);
  if (result->guard == GUARD_NONE) say(session, "guard", "none");
  if (result->guard == GUARD_PASSED) say(session, "guard", "passed");
  if (result->guard == GUARD_FAILED)
    say(session, "guard", "failed, so only the rewrites that need no test ran%s%s",
        *result->failed_conditions ? ": " : "", result->failed_conditions);
  say(session, "atomics", "%llu before, %llu after", (unsigned long long)result->atomics_before,
      (unsigned long long)result->atomics_after);
  if (result->mallocs_before || result->mallocs_after)
    say(session, "mallocs", "%llu before (%llu never freed), %llu after (%llu never freed)",
        (unsigned long long)result->mallocs_before, (unsigned long long)result->leaks_before,
        (unsigned long long)result->mallocs_after, (unsigned long long)result->leaks_after);
}

// Later schedules find the same races between other threads, so each object is reported from one run only.
static void report_races(Session *session, const char *label, const SimRun *run, const SimRun *before) {
  int known = session->racing.count;
  for (int i = 0; i < run->races.count; i++) {
    const SimRace *race = &run->races.at[i];
    bool is_news = run == before || is_new_race(race, before);
    for (int k = 0; k < known; k++) is_news &= strcmp(session->racing.at[k], race->object) != 0;
    if (!is_news) continue;
    say(session, label, "%s", race->message);
    PUSH(&session->arena, session->racing, arena_format(&session->arena, "%s", race->object));
  }
}

// Atomics whose results are used can make a race-free kernel depend on the order of its threads.
static bool depends_on_schedule(Session *session, int buffer, const SimRun *before, uint64_t schedule) {
  SimOptions options = session_options(session, schedule + 1, "the input under another schedule");
  options.max_blocks = schedule ? session->max_adverse_blocks : session->max_blocks;
  SimRun *again = sim_run(session->input, session->file, &options);
  fail_beyond_simulator(session, again);
  bool differs = again->status == SIM_OK &&
                 compare_buffer(&session->arena, session->file, buffer, before, again).differing;
  sim_run_dispose(again);
  return differs;
}

static void report_buffers(Session *session, const SimRun *before, const SimRun *after,
                           const CheckResult *result, uint64_t schedule) {
  bool is_explained = result->verdict != CHECK_DIFFERENT;
  for (int i = 0; i < sim_buffer_count(before); i++) {
    bool is_variable = i >= session->file->buffers.count;
    const char *key = buffer_name(session->file, i, before),
               *name = is_variable ? arena_format(&session->arena, "@%s", key) : key;
    if (!is_compared(session->file, i, before, after)) {
      say(session, "not compared", "%s", name);
      continue;
    }
    BufferDifference difference = compare_buffer(&session->arena, session->file, i, before, after);
    if (difference.racing) say(session, "not compared", "the elements of %s on which the input races", name);
    if (!difference.differing || !map_mark(&session->arena, &session->differing, key)) continue;
    say(session, "difference", "%s; %llu %s%s", difference.first, (unsigned long long)difference.differing,
        difference.differing == 1 ? "element differs" : "elements differ",
        before->races.count ? ", perhaps because the input races" : "");
    if (!is_explained && depends_on_schedule(session, i, before, schedule))
      say(session, "note", "the input's own %s depends on the order of its threads; %s leaves it out", name,
          is_variable ? "\"ignore_variables\"" : "\"compare\": false");
    is_explained = true;
  }
}

void report_findings(Session *session, const SimRun *before, const SimRun *after, const CheckResult *result,
                     uint64_t schedule) {
  report_races(session, "race in the input", before, before);
  if (!after) {
    say(session, "fault in the input", "%s", before->message);
    return;
  }
  report_races(session, "new race", after, before);
  if (result->new_races && promises_elementwise_read(sim_program_module(session->input)))
    say(session, "note",
        "the likely cause is a false promise: a function marked enzyme_elementwise_read reads one element "
        "from two threads");
  if (result->guard == GUARD_MIXED)
    say(session, "mixed guard", "it passes in some threads and fails in others: %s",
        result->failed_conditions);
  if (result->verdict == CHECK_NEW_FAULT) say(session, "new fault", "%s", result->message);
  if (after->status == SIM_OK) report_buffers(session, before, after, result, schedule);
}
