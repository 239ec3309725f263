// The entry points: picks the functions of a module that are worth working on.
#include "driver/ledger.h"
#include "driver/lost_atomics.h"
#include "driver/orderings.h"
#include "driver/pipeline.h"
#include "driver/prepare.h"
#include "driver/registers.h"
#include "driver/selection.h"
#include "memory/access.h"
#include "stages/schedule/words.h"
#include "target/annotations.h"

#include <stdlib.h>
#include <string.h>

#define SKIPPED "stays atomic: the options skip this kernel"

typedef struct {
  Arena arena;
  LLVMModuleRef module;
  Selection selection;
  shadowopt_report *report;
  PassRunner *runner;   // made when first needed
  Map reached;          // the functions that kernels call
  Map strict;           // those that a kernel calls whose orderings must not be relaxed
  Map spelled, ordered; // those that have been legalised
} Work;

static PassRunner *runner_of(Work *work) {
  if (!work->runner) work->runner = bridge_create_runner();
  return work->runner;
}

// Every gradient has an accumulation, a tape, or at the least a seed that it reads and then zeroes.
static bool is_sign_of_gradient(Value inst) {
  if (is_site(inst) || is_allocation(inst) || marker_name(inst) || stores_float_as_bytes(inst)) return true;
  if (!is_op(inst, LLVMStore) || !is_float_zero(operand(inst, 0)) || LLVMIsAConstant(operand(inst, 1)))
    return false;
  EACH_USE (use, operand(inst, 1))
    if (is_op(LLVMGetUser(use), LLVMLoad) && block_of(LLVMGetUser(use)) == block_of(inst)) return true;
  return false;
}

static bool asks_to_be_left(Value inst) {
  return marker_name(inst) && strcmp(marker_name(inst), "leave-alone") == 0;
}

static bool has_unusual_control(Value inst) {
  return is_op(inst, LLVMInvoke) || is_op(inst, LLVMCallBr) || is_op(inst, LLVMIndirectBr) ||
         LLVMGetTypeKind(LLVMTypeOf(inst)) == LLVMTokenTypeKind || LLVMIsABlockAddress(inst);
}

static void leave(Work *work, Value kernel, const ValueList *functions, const char *name, const char *why) {
  EACH (function, *functions) report_untouched(work->report, kernel, *function, name, why);
}

// Even what is otherwise left alone has to compile.
static void legalise(Work *work, const Options *options, Value owner, const ValueList *functions) {
  Arena *arena = &work->arena;
  EACH (function, *functions)
    if (is_switched_on(options, "spellings") && map_mark(arena, &work->spelled, *function))
      work->report->changed |= keep_lost_atomics(arena, *function, owner, work->report);
  EACH (function, *functions)
    if (is_switched_on(options, "orderings") && map_mark(arena, &work->ordered, *function))
      work->report->changed |=
          legalise_orderings(arena, *function, !map_get(&work->strict, *function) && !is_optnone(*function),
                             owner, work->report);
}

// Kernels share their callees, so this comes before any is changed.
static void mark_strict(Work *work, const Options *options, const ValueList *functions) {
  if (options->skip || options->strict_ordering || any_instruction(functions, asks_to_be_left))
    EACH (function, *functions) map_mark(&work->arena, &work->strict, *function);
}

static Options options_of(Work *work, Value function) {
  return options_for(&work->arena, &work->selection, name_of(function));
}

// Its guard's other side has the original atomics, so nothing can be said of those that it holds.
static void note_done(Work *work, Value function, const ValueList *functions) {
  report_add(work->report,
             (shadowopt_remark){SHADOWOPT_NOTE, name_of(function), "done",
                                .message = "ShadowOpt has already rewritten this kernel",
                                .is_unjudged = any_instruction(functions, is_any_atomic)},
             NULL);
}

static void visit_kernel(Work *work, Value kernel) {
  Options options = options_of(work, kernel);
  ValueList all = reachable_functions(&work->arena, kernel);
  legalise(work, &options, kernel, &all);
  EACH (function, all) map_mark(&work->arena, &work->reached, *function);
  bool is_done = string_attribute(&work->arena, kernel, ALREADY_DONE);
  if (options.audit_atomics && !is_done) {
    bool may_analyse = !options.skip && !is_optnone(kernel) && !any_instruction(&all, has_unusual_control);
    audit_kernel(may_analyse ? runner_of(work) : NULL, kernel, work->report);
  }
  if (!any_instruction(&all, is_sign_of_gradient) && !(is_done && any_instruction(&all, is_any_atomic)))
    return;
  if (is_done)
    note_done(work, kernel, &all);
  else if (options.skip)
    leave(work, kernel, &all, "skipped", SKIPPED);
  else if (is_optnone(kernel))
    leave(work, kernel, &all, "optnone", "stays atomic: the kernel is optnone; compile with -O1 or higher");
  else if (any_instruction(&all, asks_to_be_left))
    leave(work, kernel, &all, "leave-alone", "stays atomic: the kernel asks to be left alone");
  else if (options.before_link && any_instruction(&all, calls_other_file))
    leave(work, kernel, &all, "before-link",
          "stays atomic until the link, as the kernel calls another file's code; load the plugin there too");
  else if (any_instruction(&all, has_unusual_control))
    leave(work, kernel, &all, "control-flow",
          "stays atomic: the kernel uses exceptions, tokens or computed jumps");
  else
    work->report->changed |= optimise_kernel(runner_of(work), &options, kernel, work->report);
}

static void visit_device_function(Work *work, Value function) {
  ValueList alone = {&function, 1, 1};
  Options options = options_of(work, function);
  bool is_reached = map_get(&work->reached, function);
  if (!is_reached) {
    mark_strict(work, &options, &alone);
    legalise(work, &options, function, &alone);
  }
  if (!any_instruction(&alone, is_site)) return;
  if (string_attribute(&work->arena, function, ALREADY_DONE)) {
    if (!is_reached) note_done(work, function, &alone);
    return;
  }
  if (is_reached && !is_used(function) && LLVMGetLinkage(function) == LLVMInternalLinkage) {
    LLVMDeleteFunction(function); // every call was inlined
  } else if (options.skip && !is_reached) {
    leave(work, function, &alone, "skipped", SKIPPED);
  } else if (!is_optnone(function) && !any_instruction(&alone, has_unusual_control) &&
             !any_instruction(&alone, asks_to_be_left)) {
    work->report->changed |=
        optimise_function(runner_of(work), &options, function, is_reached ? NULL : work->report);
  } else if (!is_reached) {
    leave(work, function, &alone, "no-kernel", "stays atomic: no kernel of this module calls it");
  }
}

// Work on a copy that was thrown away must leave no trace.
static void remove_new_declarations(LLVMModuleRef module, const Map *old) {
  for (Value function = LLVMGetFirstFunction(module), next = NULL; function; function = next) {
    next = LLVMGetNextFunction(function);
    if (LLVMIsDeclaration(function) && !is_used(function) && !map_get(old, function))
      LLVMDeleteFunction(function);
  }
}

static void find_unmatched(Work *work, const ValueList *kernels, const ValueList *others) {
  Arena *arena = &work->report->arena;
  EACH (rule, work->selection.rules) {
    bool matches = false;
    EACH (kernel, *kernels) matches = matches || rule_matches(rule, name_of(*kernel));
    EACH (other, *others) matches = matches || rule_matches(rule, name_of(*other));
    if (!matches)
      PUSH(arena, work->report->unmatched,
           arena_join(arena, rule->origin, ": ",
                      arena_format(arena, "no kernel matches '%s'", rule->pattern)));
  }
}

static void optimise_module(Work *work) {
  ValueList kernels = {0}, others = {0};
  Map old = {0};
  link_annotations(&work->arena, work->module);
  for (Value function = LLVMGetFirstFunction(work->module); function;
       function = LLVMGetNextFunction(function)) {
    map_mark(&work->arena, &old, function);
    if (is_kernel(function))
      PUSH(&work->arena, kernels, function);
    else if (!LLVMIsDeclaration(function))
      PUSH(&work->arena, others, function);
  }
  find_unmatched(work, &kernels, &others);
  EACH (kernel, kernels) {
    Options options = options_of(work, *kernel);
    ValueList all = reachable_functions(&work->arena, *kernel);
    mark_strict(work, &options, &all);
  }
  EACH (kernel, kernels) {
    visit_kernel(work, *kernel);
    report_close(work->report, *kernel, (Summary){0});
  }
  // One that is deleted has no remarks, so it is not asked about.
  EACH (function, others) {
    visit_device_function(work, *function);
    report_close(work->report, *function, (Summary){0});
  }
  if (work->report->changed && !work->selection.common.no_ptxas)
    check_named_ptxas(&work->arena, LLVMGetModuleContext(work->module));
  work->report->has_kernels = kernels.count;
  unlink_annotations(work->module);
  remove_new_declarations(work->module, &old);
  if (work->report->has_new_bounds) bridge_forget_annotations(work->module);
}

shadowopt_report *shadowopt_run(LLVMModuleRef module, const char *options) {
  Work work = {.module = module, .report = calloc(1, sizeof *work.report)};
  if (!work.report) abort();
  work.report->error = parse_selection(&work.report->arena, options, &work.selection);
  if (!module) work.report->error = "no module was given";
  work.report->is_nvptx = module && is_nvptx(module);
  work.report->is_full = work.selection.common.full_remarks;
  if (!work.report->error && work.report->is_nvptx) optimise_module(&work);
  if (work.runner) bridge_dispose_runner(work.runner);
  arena_release(&work.arena);
  return work.report;
}

LLVMBool shadowopt_pass(LLVMModuleRef module, void *options) {
  shadowopt_report *report = shadowopt_run(module, options);
  if (report->error && module)
    bridge_report_error(LLVMGetModuleContext(module),
                        arena_format(&report->arena, "shadowopt: %s", report->error));
  bool changed = report->changed;
  shadowopt_report_dispose(report);
  return changed;
}

const char *shadowopt_version(void) { return SHADOWOPT_VERSION; }
