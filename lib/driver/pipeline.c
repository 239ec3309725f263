// Each stage goes one way: IR, facts, decisions, IR. All work on a scratch copy, which replaces the kernel
// only if something was gained.
#include "driver/pipeline.h"

#include "driver/duplicates.h"
#include "driver/frame.h"
#include "driver/inspect.h"
#include "driver/install.h"
#include "driver/ledger.h"
#include "driver/overlay.h"
#include "driver/prepare.h"
#include "driver/registers.h"
#include "driver/restrict.h"
#include "guard/describe.h"
#include "guard/names.h"
#include "index/pressure.h"
#include "memory/own_sums.h"
#include "memory/survey.h"
#include "stage/budget.h"
#include "stage/rounding.h"
#include "stage/stage.h"
#include "stages/activity/lost_adjoints.h"
#include "stages/slabs/runtime.h"
#include "target/block.h"
#include "target/costs.h"

#include <stdio.h>
#include <string.h>

// Counting registers takes two runs of ptxas for each kernel.
enum { MAX_REPEATS = 16, MAX_COUNTED_KERNELS = 64 };

typedef struct {
  Arena arena, stage_arena;
  PassRunner *runner;
  const Options *options;
  Kernel kernel;
  Value copy;
  Value spare;  // another, from before the first rewrite that may rest on a test
  Facts *facts; // NULL while stale
  Budget budget;
  Guard guard;
  Ledger ledger;
  Summary summary;
  const Ledger *fast_ledger; // set where `is_fallback` is
  int changes;               // so far, each by one run of a stage
  bool is_invalid;           // as verify-each found
  unsigned excluded;         // traits
  bool is_fallback;          // it works on the code for launches that fail the guard
  bool has_gained, was_over_budget;
  bool may_gain_unguarded; // a FALLBACK stage has gained
  bool has_folded;
  bool has_grown, has_fallback_grown; // by a GROWS stage
} Run;

static Facts *current_facts(Run *run) {
  if (!run->facts) {
    arena_rewind(&run->stage_arena, (Arena){0});
    // Each time, as a stage may have made new atomics of the sites.
    if (run->is_fallback)
      EACH_IN_FUNCTION (inst, run->copy)
        if (were_lanes_apart(run->fast_ledger, inst)) set_flag(inst, LANES_APART);
    grant_survey(&run->kernel.algebra, run->copy);
    run->facts = facts_compute(&run->stage_arena, &run->kernel, run->copy, NULL);
  }
  return run->facts;
}

static void inspect(Run *run, const char *stage) {
  const char *name = name_of(run->ledger.function);
  const char *problem = run->options->verify_each ? find_invalid_ir(&run->arena, run->copy) : NULL;
  if (problem) {
    run->is_invalid = true;
    bridge_report_error(
        LLVMGetTypeContext(LLVMTypeOf(run->copy)),
        arena_format(&run->arena, "shadowopt: the IR of %s is invalid after %s: %s", name, stage, problem));
  }
  if (!is_printed(run->options, stage)) return;
  (void)fprintf(stderr, "; %s%s after change %d, %s\n", name,
                run->is_fallback ? " where the guard fails" : "", run->changes, stage);
  if (!run->options->print_facts || problem) {
    print_body(run->copy);
    return;
  }
  // From a copy, since blocks and values need names.
  Arena arena = {0};
  Value named = bridge_copy_function(run->copy);
  bridge_run_passes(run->runner, named, "instnamer");
  grant_survey(&run->kernel.algebra, named);
  print_facts(facts_compute(&arena, &run->kernel, named, NULL));
  LLVMDeleteFunction(named);
  arena_release(&arena);
}

static bool has_stopped(const Run *run, const Stage *stage) {
  bool is_at_limit = run->options->stop_after >= 0 && run->changes >= run->options->stop_after;
  return run->is_invalid || (is_at_limit && !(stage->traits & (REQUIRED | FINISHES)));
}

static bool run_stage_once(Run *run, const Stage *stage) {
  Facts *facts = current_facts(run);
  if (facts->cfg.irreducible && !(stage->traits & ANY_GRAPH)) return false;
  Planner planner = {.arena = facts->arena,
                     .facts = facts,
                     .options = run->options,
                     .guard = &run->guard,
                     .rewrite = stage->name,
                     .takes_no_risk = stage->traits & MINOR};
  grant_stage(&run->budget, facts);
  stage->plan(&planner);
  if (settle_stage(&run->budget, facts)) {
    run->was_over_budget = true;
    run->facts = NULL; // they remember the questions that were cut short
  }
  if (!run->is_fallback) ledger_record(&run->ledger, &planner);
  if (!planner.decisions.count) return false;
  Builder builder = builder_create(run->copy);
  builder.has_sum_beyond_mode = has_sum_beyond_mode(facts);
  Expander expander = {.arena = facts->arena, .b = &builder};
  Editor editor = {.arena = facts->arena, .b = &builder, .expander = &expander, .target = run->kernel.target};
  bool has_gained = false;
  EACH (decision, planner.decisions) {
    if (decision->details) stage->apply(&editor, decision->details);
    run->may_gain_unguarded |=
        decision->lanes_may_share || ((stage->traits & FALLBACK) && !decision->only_prepares);
    has_gained |= !decision->only_prepares;
  }
  run->has_gained |= has_gained;
  editor_finish(&editor);
  builder_dispose(&builder);
  if (stage->tidy) tidy(facts->arena, run->runner, run->copy, *stage->tidy ? stage->tidy : NULL);
  run->facts = NULL;
  if (!run->is_fallback) ledger_follow(&run->ledger, run->copy, has_gained);
  run->has_grown |= stage->traits & GROWS;
  run->changes++;
  inspect(run, stage->name);
  return true;
}

// Returns whether it changed anything.
static bool run_step(Run *run, const Step *step, unsigned with, unsigned without) {
  const Stage *stage = step->stage;
  if (!stage->plan || (with && !(stage->traits & with)) || (stage->traits & without)) return false;
  if ((stage->traits & run->excluded) || !is_switched_on(run->options, stage->name)) return false;
  int changes = run->changes, rounds = step->repeats ? MAX_REPEATS : 1;
  while (rounds-- && !has_stopped(run, stage) && run_stage_once(run, stage))
    for (int turns = step->follows ? 0 : MAX_REPEATS, again = true; again && turns--;) {
      again = false;
      for (const Step *next = step + 1; next < steps + step_count && next->follows; next++)
        again |= run_step(run, next, with, without);
    }
  return run->changes > changes;
}

// Runs the stages that have one of the traits `with`, if any are given, and none of `without`.
static void run_stages(Run *run, unsigned with, unsigned without) {
  for (const Step *step = steps; step < steps + step_count; step++)
    if (!step->follows) run_step(run, step, with, without);
  run->has_gained &= !run->is_invalid;
}

static void adopt(Run *run, Value function, Value copy) {
  run->copy = copy;
  kernel_start(&run->kernel, &run->arena, function, copy);
  run->kernel.name = name_of(function);
  run->kernel.trusts_seq_cst_is_relaxed = !run->options->strict_ordering;
  run->kernel.trusts_no_other_launch = !run->options->concurrent_launches;
  run->kernel.forbids_tests = run->is_fallback;
  run->ledger = (Ledger){.arena = &run->arena, .function = function, .named = function};
}

static void start(Run *run, Value function, bool may_inline) {
  bool reads_restrict = is_kernel(function) && is_switched_on(run->options, "restrict");
  adopt(run, function, prepare_copy(&run->arena, run->runner, function, may_inline, reads_restrict));
  run->excluded = run->options->no_reassociate ? REGROUPS : 0;
  ledger_open(&run->ledger, current_facts(run));
  if (is_kernel(function) && !run->options->no_lost_adjoints) {
    Planner planner = {.arena = run->facts->arena, .facts = run->facts, .options = run->options};
    warn_of_lost_adjoints(&planner);
    ledger_record(&run->ledger, &planner);
  }
  inspect(run, "input");
}

static bool finish(Run *run, Value function, shadowopt_report *report, bool changed) {
  if (report) {
    ledger_close(&run->ledger, report, changed);
    int tapes = run->ledger.tapes.before;
    run->summary.tapes = changed ? run->ledger.tapes : (TapeCounts){.before = tapes, .allocated = tapes};
    run->summary.changed = changed;
    report_close(report, function, run->summary);
  }
  if (changed) set_string_attribute(function, ALREADY_DONE, "");
  arena_release(&run->kernel.algebra.scratch);
  arena_release(&run->stage_arena);
  arena_release(&run->arena);
  return changed;
}

static void keep_if_gained(Run *run, Value function) {
  if (run->has_gained)
    install_body(&run->arena, function, run->copy);
  else
    LLVMDeleteFunction(run->copy);
}

bool optimise_function(PassRunner *runner, const Options *options, Value function, shadowopt_report *report) {
  Run run = {.runner = runner, .options = options};
  start(&run, function, false);
  EACH (site, run.ledger.sites) {
    (*site)->contention = UNJUDGED;
    (*site)->refusal_name = "no-kernel";
    (*site)->refusal = "stays atomic: no kernel of this module calls it, so its threads are unknown; define "
                       "it in the kernel's file, optimise after linking, or allow sum-in-functions";
  }
  run_stages(&run, REQUIRED, 0);
  int legalising_changes = run.changes;
  if (report) run_stages(&run, ANY_CALLER, 0);
  keep_if_gained(&run, function);
  if (run.changes > legalising_changes) repair_attributes(&run.arena, function);
  return finish(&run, function, report, run.has_gained);
}

static bool has_instruction(Arena *arena, Value function, bool (*test)(Value)) {
  ValueList all = reachable_functions(arena, function);
  return any_instruction(&all, test);
}

static void fix_frame(Run *run) {
  if (end_lifetimes(&run->arena, run->copy)) run->facts = NULL;
}

static bool is_folded(Run *run) { return string_attribute(&run->arena, run->copy, FOLDED); }

// Both sides share their registers, so the one that seldom runs must not need the most. But if the other
// takes all that a large block allows, a few values more spill only where they are used.
static bool is_the_hungrier(const Run *fallback, const Run *fast) {
  int values = value_pressure(fallback->copy), margin = values > MAY_FIT_VALUES ? 0 : REGISTER_MARGIN;
  int fast_values = value_pressure(fast->copy);
  if (fast_values > FULL_BLOCK_VALUES && values <= MAY_FIT_VALUES) return false;
  return values > SMALL_KERNEL_VALUES && values > fast_values + margin &&
         values > value_pressure(fast->spare) + margin;
}

// A launch that fails the guard loses only what needed a test. Returns whether its code changed.
static bool rewrite_fallback(Run *fast, Value kernel, unsigned excluded) {
  Options unguarded = *fast->options;
  unguarded.no_guard = true;
  Run run = {.runner = fast->runner,
             .options = &unguarded,
             .budget = fast->budget,
             .excluded = excluded,
             .is_fallback = true,
             .fast_ledger = &fast->ledger};
  adopt(&run, kernel, bridge_copy_function(fast->spare));
  inspect(&run, "input");
  run_stages(&run, FALLBACK | FINISHES, 0);
  if (run.has_gained && is_the_hungrier(&run, fast)) {
    discard(&run.arena, run.copy, &run.kernel.tiles);
    finish(&run, kernel, NULL, false);
    return !(excluded & GROWS) && rewrite_fallback(fast, kernel, excluded | GROWS);
  }
  if (run.has_gained) {
    fast->has_folded |= is_folded(&run);
    fast->has_fallback_grown = run.has_grown;
    overlay_scratch(&run.arena, &run.kernel.tiles, fast->copy, run.copy);
    if (has_instruction(&run.arena, kernel, is_allocation) && frame_of(&run.arena, fast->copy).count) {
      pack_frame(&run.arena, fast->copy);
      pack_frame(&run.arena, run.copy);
    }
  }
  keep_if_gained(&run, kernel);
  finish(&run, kernel, NULL, false); // the kernel may yet be restored
  return run.has_gained;
}

// `excluded` has the traits that only the other side of the guard must do without.
static void install(Run *run, Value kernel, shadowopt_report *report, unsigned excluded) {
  Arena *arena = &run->arena;
  run_llvm_passes(arena, run->runner, run->copy,
                  "loop-mssa(" BRIDGE_LICM_WITHOUT_PROMOTION "),early-cse,simplifycfg,adce");
  if (!run->guard.conditions.count) {
    install_body(arena, kernel, run->copy);
    return;
  }
  grant_survey(&run->kernel.algebra, run->copy);
  Facts lender = {.arena = arena, .algebra = &run->kernel.algebra, .byte_limit = SIZE_MAX};
  GuardPlan plan = plan_guard(&lender, &run->guard.conditions);
  shadowopt_remark note = {
      SHADOWOPT_NOTE, name_of(kernel), "guard",
      .condition = describe_conditions(arena, run->spare, &plan.tests),
      .message = "the rewritten code runs only in launches that pass a test, and the original in all others"};
  if (!plan.tests.count) {
    install_body(arena, kernel, run->copy);
    return;
  }
  run->summary.guard = arena_format(&report->arena, "%s", describe_guard(arena, run->spare, &plan.tests));
  run->summary.has_fast_fallback =
      run->may_gain_unguarded && rewrite_fallback(run, kernel, run->excluded | excluded);
  if (run->summary.has_fast_fallback)
    note.message = arena_format(arena, "%s, with the sums, tapes and seeds that need no test", note.message);
  report_add(report, note, NULL);
  if (plan.footprints.count)
    report_add(report,
               (shadowopt_remark){SHADOWOPT_NOTE, name_of(kernel), "footprints",
                                  .message = arena_format(arena, "the guard compares %s",
                                                          describe_footprints(arena, run->spare, &plan))},
               NULL);
  install_guarded(arena, run->runner, kernel, run->copy, &plan);
}

static const char *why_not_inlined(Run *run, Value callee) {
  if (!is_switched_on(run->options, "inline"))
    return "a call, which no-inline forbids looking through; drop that option";
  if (LLVMGetLinkage(callee) == LLVMWeakAnyLinkage || LLVMGetLinkage(callee) == LLVMLinkOnceAnyLinkage)
    return "replaceable at link time; remove its weak linkage";
  ValueList below = reachable_functions(&run->arena, callee);
  EACH_USE (use, callee)
    if (is_op(LLVMGetUser(use), LLVMCall) &&
        values_contain(&below, LLVMGetBasicBlockParent(block_of(LLVMGetUser(use)))))
      return "recursive; write it as a loop";
  return "too large or not to be copied, or is called by a function that is not inlined";
}

static void report_callees(Run *run, Value kernel, shadowopt_report *report) {
  ValueList all = reachable_functions(&run->arena, run->copy);
  for (int i = 1; i < all.count; i++)
    report_untouched(report, kernel, all.at[i], is_optnone(all.at[i]) ? "optnone" : "not-inlined",
                     arena_format(&run->arena, "stays atomic: %s is %s",
                                  demangled(&run->arena, name_of(all.at[i])),
                                  is_optnone(all.at[i]) ? "optnone; compile with -O1 or higher"
                                                        : why_not_inlined(run, all.at[i])));
}

// What an attempt may use. Each gives up more than the one before, whose result did not fit.
typedef enum { ALL_REWRITES, NO_EARLY_LOADS, NO_GROWTH, NO_REWRITES } Effort;

// What lasts through the attempts at one kernel.
typedef struct {
  Arena arena;
  PassRunner *runner;
  Options options;
  Value kernel;
  shadowopt_report *report;
  Backup backup;
  Allowance allowance;
  bool has_tapes, has_lean_fallback, changed;
  bool has_folded, has_fallback_grown, has_spilled_waiting; // in the last attempt
} Job;

static void add_remark(const Job *job, shadowopt_remark_kind kind, const char *name, const char *message) {
  report_add(job->report, (shadowopt_remark){kind, name_of(job->kernel), name, .message = message}, NULL);
}

static bool is_still_contended(const Record *site) {
  return site->contention == CONTENDED && !site->has_ended_contention;
}

// Only what the kernel lacks.
static const char *cure_for_registers(const Allowance *allowance) {
  if (!allowance->can_bound) return "define all that it calls in its own file, as static functions";
  if (allowance->is_held || allowance->own_limit || allowance->limit > 0)
    return "allow it more registers, by a smaller block in __launch_bounds__ or a higher limit";
  // Only ptxas can show that a higher bound would do.
  return allowance->limit < 0 && allowance->usage.registers > allowance->allowed
             ? "give it __launch_bounds__, or state the build's limit with max-registers=N"
             : "give it __launch_bounds__";
}

static const char *cure_for_contention(const Options *options) {
  if (options->no_reassociate) return "drop no-reassociate, which forbids summing across threads";
  return is_switched_on(options, "warp-sum") ? NULL : "drop no-warp-sum";
}

static void report_limits(Job *job, Run *run, Effort effort) {
  run->summary.cure_for_contention = cure_for_contention(&job->options);
  if (!is_switched_on(&job->options, "stack-tape")) run->summary.cure_for_tapes = "drop no-stack-tape";
  if (run->was_over_budget)
    add_remark(job, SHADOWOPT_NOTE, "budget",
               "the kernel is past the analysis budget, so the atomics not yet proved stay; split it into "
               "smaller kernels");
  if (run->ledger.sites.count && is_past_register_file(&job->allowance))
    add_remark(job, SHADOWOPT_NOTE, "registers",
               "the kernel already spills, so it issues no loads early and combines equal run-time keys only "
               "for long records");
  if (job->options.has_one_body)
    add_remark(
        job, SHADOWOPT_MISSED, "one-body",
        "the kernel gets no guard, as it holds a noduplicate call or inline PTX that defines a name; put "
        "such PTX in braces");
  bool has_shared_slot = false;
  EACH (site, run->ledger.sites) {
    const char *refusal = (*site)->refusal ? (*site)->refusal_name : "";
    has_shared_slot |= is_still_contended(*site) || strcmp(refusal, "data-dependent") == 0;
    if (effort < NO_REWRITES) continue;
    (*site)->refusal_name = "registers";
    (*site)->refusal = "stays atomic: the rewritten kernel would not fit";
  }
  Target target = run->kernel.target;
  if (has_shared_slot && !has_warp_instructions(&(Facts){.kernel = &run->kernel}))
    add_remark(job, SHADOWOPT_MISSED, "target",
               arena_format(&run->arena,
                            "sums across a warp need sm_70 and PTX 6.2, and only sm_%d and PTX %d.%d are "
                            "certain; name a newer GPU or PTX version, in target-cpu and target-features",
                            target.sm, target.ptx / 10, target.ptx % 10));
  static const char *const given_up[] = {[NO_EARLY_LOADS] = "the rewrites that load early are",
                                         [NO_GROWTH] = "the rewrites that need registers are",
                                         [NO_REWRITES] = "all rewrites are"};
  if (effort)
    add_remark(job, SHADOWOPT_MISSED, "registers",
               arena_format(&run->arena,
                            "%s off, as the kernel would spill or no longer fit its largest block; %s",
                            given_up[effort], cure_for_registers(&job->allowance)));
}

// Once the early loads are given up, spills still cost less than a malloc, and less than atomics that a
// whole warp contends for.
static bool is_worth_keeping(const Job *job, const Run *run, Effort effort, Fit fit) {
  if (fit == FITS || fit == OUTGROWS || effort == ALL_REWRITES) return fit == FITS;
  int uncontended = 0;
  EACH (site, run->ledger.sites)
    uncontended += (*site)->contention == CONTENDED && (*site)->has_ended_contention;
  return fit == CROWDED || job->has_tapes ||
         uncontended >= (fit == SQUEEZED ? 1 : LEAST_SITES_FOR_ANY_SPILLS);
}

// In place of a bound of 64 that would halve the kernel's registers, or of giving up its sums.
static bool try_parking(Job *job, Run *run, Effort effort, Verdict verdict) {
  if (!verdict.column || verdict.fit == FITS || effort == ALL_REWRITES ||
      !is_switched_on(&job->options, "park"))
    return false;
  if (verdict.column < LEAST_PARKING_COLUMN && is_worth_keeping(job, run, effort, verdict.fit)) return false;
  int bytes = park_within(&job->allowance, verdict.column);
  if (bytes)
    add_remark(job, SHADOWOPT_NOTE, "park",
               arena_format(&run->arena, "keeps %d bytes of values on the stack, to stay within %d registers",
                            bytes, verdict.column));
  return bytes;
}

// Installs the copy. Returns whether the kernel then still fits.
static bool try_install(Job *job, Run *run, Effort effort) {
  Value kernel = job->kernel;
  Allowance *allowance = &job->allowance;
  job->has_spilled_waiting = false;
  if (!allowance->is_held && allowance->can_bound && run->guard.conditions.count &&
      calls_unseen_code(&run->arena, kernel))
    inline_calls(&run->arena, kernel);
  install(run, kernel, job->report, job->has_lean_fallback ? GROWS : 0);
  allowance->can_bound &= !calls_unseen_code(&run->arena, kernel);
  allowance->bodies = run->guard.conditions.count ? 2 : 1;
  allowance->grown_bodies = 1 + run->has_fallback_grown;
  Verdict verdict = judge_resources(allowance);
  if (try_parking(job, run, effort, verdict)) verdict = (Verdict){FITS};
  if (!is_worth_keeping(job, run, effort, verdict.fit)) return false;
  // A kernel that spills so much is slow enough for one atomic a warp, and spills less if its sums need not
  // wait for the block. [heston-paths 1.19]
  bool spills_much = verdict.fit == SPILLS || (verdict.fit != FITS && job->has_tapes);
  job->has_spilled_waiting = spills_much && !job->options.stops_at_warp &&
                             has_instruction(&run->arena, kernel, is_any_barrier) &&
                             !has_instruction(&run->arena, job->backup.copy, is_any_barrier);
  if (job->has_spilled_waiting) return false;
  repair_attributes(&run->arena, kernel);
  // Before a new bound, which the input would get too.
  bool counts = job->options.count_registers && !job->options.no_ptxas &&
                job->report->counted_kernels++ < MAX_COUNTED_KERNELS;
  Usage input = !counts ? (Usage){0}
                : allowance->has_asked
                    ? allowance->usage
                    : count_registers(&run->arena, kernel, allowance->input, allowance->limit);
  if (run->has_folded) {
    set_string_attribute(kernel, FOLDED, arena_format(&run->arena, "%d", MAX_FOLDED_BLOCKS));
    if (++job->report->folded_kernels == MAX_FOLDED_KERNELS)
      add_remark(job, SHADOWOPT_NOTE, "budget",
                 "this is the module's last kernel whose blocks are folded; split the file to fold more");
  }
  if (verdict.bound) {
    if (verdict.by_block)
      bound_block(&run->arena, kernel, MAX_BLOCK_SIZE);
    else
      bound_registers(&run->arena, kernel, verdict.bound);
    job->report->has_new_bounds = true;
    add_remark(
        job, SHADOWOPT_NOTE, "register-bound",
        arena_format(&run->arena, "held to %d registers, so that every block still fits", verdict.bound));
  }
  Usage result = input.registers ? count_registers(&run->arena, kernel, kernel, allowance->limit) : input;
  run->summary.before = resources_of(&run->arena, job->backup.copy, result.registers ? input : result);
  run->summary.after = resources_of(&run->arena, kernel, result);
  run->summary.is_measured = true;
  run->summary.register_bound = verdict.bound;
  return true;
}

static void give_up_early_loads(Job *job) {
  static const char *const early_loads[] = {"batch", "early", "hoist", "prefetch"};
  for (int i = 0; i < COUNT_OF(early_loads); i++)
    PUSH(&job->arena, job->options.switched_off, early_loads[i]);
}

// If so, it tells each site why.
static bool is_best_left(const Job *job, Run *run) {
  Facts *facts = current_facts(run);
  bool is_fragile = sums_in_lockstep(facts);
  if (!is_fragile && (job->has_tapes || !is_switched_on(run->options, "leave-tuned") || !is_tuned(facts)))
    return false;
  EACH (site, run->ledger.sites) {
    (*site)->refusal_name = is_fragile ? "lockstep" : "tuned";
    (*site)->refusal =
        is_fragile ? "stays atomic: lanes sum into shared memory and read it with no barrier between, which "
                     "any change could break; let each lane add to the buffer itself"
                   : "stays atomic: the kernel already sums across threads; to rewrite it all the same, add "
                     "no-leave-tuned";
  }
  return true;
}

// Returns whether the kernel is finished. If not, it and the report are as they were.
static bool attempt(Job *job, Effort effort) {
  Value kernel = job->kernel;
  int remarks = job->report->entries.count;
  Run run = {.runner = job->runner, .options = &job->options};
  start(&run, kernel, is_switched_on(&job->options, "inline"));
  bool is_first = !job->allowance.kernel;
  if (is_first) {
    job->allowance = allowance_of(&job->arena, &job->options, kernel, run.facts, run.ledger.sites.count);
    EACH (site, run.ledger.sites) job->allowance.is_sure_to_gain |= (*site)->contention == CONTENDED;
    job->allowance.is_sure_to_gain |= job->has_tapes;
    job->allowance.input = job->backup.copy;
    job->allowance.modest_kernels = &job->report->modest_kernels;
    // An early load would only be spilled.
    if (is_past_register_file(&job->allowance)) give_up_early_loads(job);
  }
  if (effort >= NO_GROWTH || !(job->allowance.is_held || job->allowance.can_bound)) run.excluded |= GROWS;
  report_callees(&run, kernel, job->report);

  run_stages(&run, REQUIRED, 0);
  job->changed = run.has_gained;
  if (job->changed) install_body(&run.arena, kernel, bridge_copy_function(run.copy));
  if (job->changed && is_first) job->allowance.input = bridge_copy_function(kernel);
  run.has_gained = false;
  fix_frame(&run);
  run.ledger.named = run.spare = bridge_copy_function(run.copy);
  run_stages(&run, effort < NO_REWRITES && !is_best_left(job, &run) ? 0 : WARNS, REQUIRED);
  report_limits(job, &run, effort);
  run.has_folded = is_folded(&run);
  if (run.ledger.tapes.before && any_instruction(&(ValueList){&run.copy, 1, 1}, is_allocation))
    ledger_count_tapes(&run.ledger, current_facts(&run), false);
  if (!run.has_gained) LLVMDeleteFunction(run.copy);
  bool fits = !run.has_gained || try_install(job, &run, effort);
  job->has_folded = run.has_folded;
  job->has_fallback_grown = run.has_fallback_grown;
  if (!fits) {
    LLVMDeleteFunction(run.spare);
    restore(kernel, &job->backup);
    job->report->entries.count = remarks;
    return finish(&run, kernel, NULL, false);
  }
  job->changed = finish(&run, kernel, job->report, job->changed || run.has_gained);
  LLVMDeleteFunction(run.spare);
  return true;
}

bool optimise_kernel(PassRunner *runner, const Options *options, Value kernel, shadowopt_report *report) {
  Job job = {.runner = runner, .options = *options, .kernel = kernel, .report = report};
  job.backup = back_up(kernel);
  job.has_tapes = has_instruction(&job.arena, kernel, is_allocation);
  job.options.has_one_body = any_instruction(&(ValueList){&kernel, 1, 1}, must_stay_single);
  job.options.no_guard |= job.options.has_one_body;
  job.options.switched_off.capacity = job.options.switched_off.count; // so that PUSH copies the list
  if (report->folded_kernels == MAX_FOLDED_KERNELS) PUSH(&job.arena, job.options.switched_off, "fold");
  for (Effort effort = ALL_REWRITES; !attempt(&job, effort);) {
    // Folding gains the least for its registers. The fallback's sums go before those of the fast side.
    if (job.has_spilled_waiting)
      job.options.stops_at_warp = true;
    else if (job.has_folded)
      PUSH(&job.arena, job.options.switched_off, "fold");
    else if (job.has_fallback_grown && effort == NO_EARLY_LOADS)
      job.has_lean_fallback = true;
    else if (effort++ == ALL_REWRITES)
      give_up_early_loads(&job);
  }
  if (job.changed && has_instruction(&job.arena, job.backup.copy, synchronises_threads))
    withdraw_restrict(&job.arena, kernel);
  if (job.allowance.input != job.backup.copy) LLVMDeleteFunction(job.allowance.input);
  LLVMDeleteFunction(job.backup.copy);
  if (job.has_tapes) remove_unused_runtime(LLVMGetGlobalParent(kernel));
  arena_release(&job.arena);
  return job.changed;
}
