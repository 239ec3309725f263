// shadowopt-judge: runs modules before and after the pass for the fuzzers in blind/, which would otherwise
// spend their time starting processes. It first prints the pass's options, as one JSON string. Then it
// answers each line of its input, a JSON request, with one line:
//
//   {"module": IR, "passes": LLVM's, "options": the pass's, "drop": KIND or "", "save": PATH or "",
//    "blocks": N, "steps": N, "launches": [{"text": JSON, "seed": N, "ordinary": BOOLEAN}]}
//   {"rewrites": [LIST], "launches": [{"outcome": WORDS, "message": TEXT, "guard": WORD}]}
#include "check/compare.h"
#include "modules.h"
#include "sim/decode.h"

#include <jansson.h>
#include <llvm-c/Core.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { OTHER_SCHEDULES = 6, PASSES_SM = 90 };

typedef struct {
  const char *options, *dropped;
  SimOptions limits;
  bool assumes_finite; // by fast-math flags, which the simulator does not hold it to
  Arena arena;
  LLVMModuleRef input, optimised;
  SimProgram *before, *after;
  shadowopt_report *report; // NULL until a launch has proved worth comparing
  const char *error;
} Case;

static void optimise_once(Case *now) {
  if (now->report) return;
  now->optimised = LLVMCloneModule(now->input);
  now->report = shadowopt_run(now->optimised, now->options);
  now->error = error_of_pass(&now->arena, now->optimised, now->report);
  if (now->error) return;
  if (*now->dropped) drop_conditions(now->optimised, now->dropped);
  now->after = sim_prepare(now->optimised);
}

// NULL if the run is one that the contract covers.
static const char *flaw_of(const SimRun *run) {
  if (run->races.count) return "input races";
  switch (run->status) {
  case SIM_OK: return NULL;
  case SIM_FAULT: return "input faults";
  case SIM_TOO_LONG: return "input runs too long";
  default: return "input is refused";
  }
}

// A finding proves nothing if the input disagrees with itself under other schedules.
static const char *flaw_in_other_schedules(const Case *now, const LaunchFile *file, const SimRun *before) {
  const char *flaw = NULL;
  for (int seed = 0; seed < OTHER_SCHEDULES && !flaw; seed++) {
    SimOptions options = {.schedule = schedule_of_seed(seed),
                          .max_blocks = now->limits.max_blocks,
                          .folded_blocks = now->limits.folded_blocks};
    SimRun *again = run_optimised(now->before, file, options, before);
    flaw = flaw_of(again);
    if (!flaw && judge_runs(file, before, again).verdict != CHECK_SAME) flaw = "input depends on the order";
    sim_run_dispose(again);
  }
  return flaw;
}

static bool differs_by_rounding(LaunchFile file, const SimRun *before, const SimRun *after) {
  file.exact = false;
  return judge_runs(&file, before, after).verdict == CHECK_SAME;
}

static bool was_not_finite(const char *difference) {
  return strstr(difference, "inf before") || strstr(difference, "nan before");
}

// Under fast-math flags such a number is poison, which LLVM's own passes may then write out.
static bool has_number_not_finite(const LaunchFile *file, const SimRun *run) {
  for (int i = 0; i < file->buffers.count; i++) {
    LaunchType type = file->buffers.at[i].type;
    uint64_t size = launch_type_bytes(type), bytes = sim_buffer_bytes(run, i), page = 0;
    for (; launch_type_is_float(type) && (page = sim_next_touched_page(run, i, page)) != UINT64_MAX; page++)
      for (uint64_t at = page * SIM_PAGE_BYTES; at < (page + 1) * SIM_PAGE_BYTES && at + size <= bytes;
           at += size) {
        uint64_t bits = 0;
        sim_read_buffer(run, i, at, size, &bits);
        if (!isfinite(launch_decode(type, bits))) return true;
      }
  }
  return false;
}

// The simulator forgives the race of a load that starts a swap loop. If the input has another use for it,
// that load outlasts the loop, and its race then shows.
static bool names_swap_seed(Case *now, const char *race) {
  bool found = false;
  for (LLVMValueRef function = LLVMGetFirstFunction(now->input); function;
       function = LLVMGetNextFunction(function))
    for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block;
         block = LLVMGetNextBasicBlock(block))
      for (LLVMValueRef inst = LLVMGetFirstInstruction(block); inst; inst = LLVMGetNextInstruction(inst)) {
        size_t length = 0;
        const char *name = LLVMGetValueName2(inst, &length);
        found |= length && LLVMIsALoadInst(inst) &&
                 strstr(race, arena_format(&now->arena, "reads it at `%%%s = load", name)) &&
                 seeds_swap_loop(&now->arena, inst);
      }
  return found;
}

static json_t *answer(const char *outcome, const char *message, SimGuardOutcome guard) {
  static const char *const guards[] = {"none", "passed", "failed", "mixed"};
  return json_pack("{ss ss ss}", "outcome", outcome, "message", message, "guard", guards[guard]);
}

static json_t *compare(Case *now, const LaunchFile *file, SimOptions options, const SimRun *before,
                       bool is_ordinary) {
  optimise_once(now);
  if (now->error) return answer("invalid IR", now->error, GUARD_NONE);
  SimRun *after = run_optimised(now->after, file, options, before);
  CheckResult result = judge_runs(file, before, after);
  const char *excuse = NULL;
  if (result.verdict == CHECK_DIFFERENT && differs_by_rounding(*file, before, after))
    excuse = "input rounds";
  else if (result.verdict == CHECK_DIFFERENT && now->assumes_finite && was_not_finite(result.message))
    excuse = "input is not finite";
  else if (result.verdict == CHECK_NEW_FAULT && now->assumes_finite &&
           strstr(result.message, "uses poison as the result") && has_number_not_finite(file, before))
    excuse = "input is not finite";
  else if (result.verdict == CHECK_NEW_RACE && names_swap_seed(now, result.message))
    excuse = "input races";
  else if (result.verdict != CHECK_SAME)
    excuse = flaw_in_other_schedules(now, file, before);
  sim_run_dispose(after);
  // A launch that adds nothing loses nothing.
  if (is_ordinary && result.atomics_before && result.verdict == CHECK_SAME && fails_no_guess(&result))
    return answer("an ordinary launch fails the guard", result.failed_conditions, result.guard);
  return answer(excuse ? excuse : check_verdict_name(result.verdict), result.message, result.guard);
}

static json_t *judge_launch(Case *now, json_t *launch) {
  const char *text;
  int seed, is_ordinary;
  if (json_unpack(launch, "{ss si sb}", "text", &text, "seed", &seed, "ordinary", &is_ordinary))
    give_up("bad request", "a launch");
  LaunchFile *file = launch_file_parse(text, strlen(text), "launch.json");
  file->no_reassociate = strstr(now->options, "no-reassociate");
  if (file->error) give_up("the generator wrote an invalid launch", file->error);
  if (now->limits.max_blocks) optimise_once(now);
  if (now->after) now->limits.folded_blocks = sim_folded_blocks(now->after);
  SimOptions options = now->limits;
  options.schedule = schedule_of_seed(seed);
  SimRun *before = sim_run(now->before, file, &options);
  const char *flaw = flaw_of(before);
  const char *why = before->races.count ? before->races.at[0].message : before->message;
  json_t *reply = flaw ? answer(flaw, why, GUARD_NONE) : compare(now, file, options, before, is_ordinary);
  sim_run_dispose(before);
  launch_file_dispose(file);
  return reply;
}

static json_t *list_rewrites(const shadowopt_report *report) {
  json_t *rewrites = json_array();
  for (size_t i = 0; report && i < shadowopt_report_size(report); i++)
    json_array_append_new(rewrites, json_string(shadowopt_report_remark(report, i)->rewrites));
  return rewrites;
}

static json_t *judge(json_t *request) {
  Case now = {0};
  const char *text, *passes, *save;
  int blocks, steps;
  json_t *launches;
  if (json_unpack(request, "{ss ss ss ss ss si si so}", "module", &text, "passes", &passes, "options",
                  &now.options, "drop", &now.dropped, "save", &save, "blocks", &blocks, "steps", &steps,
                  "launches", &launches))
    give_up("bad request", "a field is missing");
  char *complaint = shadowopt_check_options(now.options);
  if (complaint) give_up("bad options", complaint);
  now.assumes_finite = strstr(text, " fast ") || strstr(text, " ninf ");
  now.limits = (SimOptions){.max_blocks = blocks, .max_block_steps = steps};
  LLVMContextRef context = LLVMContextCreate();
  now.input = parse_module(context, text);
  if (*passes) run_passes(now.input, passes, PASSES_SM);
  if (*save) write_module(save, now.input);
  now.before = sim_prepare(now.input);

  json_t *answers = json_array();
  for (size_t i = 0; i < json_array_size(launches); i++)
    json_array_append_new(answers, judge_launch(&now, json_array_get(launches, i)));
  json_t *reply = json_pack("{so so}", "launches", answers, "rewrites", list_rewrites(now.report));

  sim_program_dispose(now.before);
  if (now.after) sim_program_dispose(now.after);
  if (now.report) shadowopt_report_dispose(now.report);
  if (now.optimised) LLVMDisposeModule(now.optimised);
  LLVMDisposeModule(now.input);
  LLVMContextDispose(context);
  arena_release(&now.arena);
  return reply;
}

static void send_line(json_t *reply) {
  if (json_dumpf(reply, stdout, JSON_ENCODE_ANY) || puts("") < 0 || fflush(stdout))
    give_up("cannot write", "the reply");
  json_decref(reply);
}

int main(void) {
  setenv("SHADOWOPT_PTXAS", "", false); // asking it would take most of the time
  char *options = shadowopt_describe_options();
  send_line(json_string(options));
  free(options);
  char *line = NULL;
  for (size_t capacity = 0; getline(&line, &capacity, stdin) > 0;) {
    json_error_t error;
    json_t *request = json_loads(line, 0, &error);
    if (!request) give_up("bad request", error.text);
    send_line(judge(request));
    json_decref(request);
  }
  free(line);
  return 0;
}
