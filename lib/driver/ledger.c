#include "driver/ledger.h"

#include "driver/prepare.h"
#include "guard/describe.h"
#include "guard/names.h"
#include "stage/editor.h"
#include "stages/tapes/tape.h"
#include "target/assembly.h"
#include "target/spelling.h"

#include <llvm-c/DebugInfo.h>
#include <string.h>

static bool computes_floats(Value value, int depth) {
  if (!LLVMIsAInstruction(value) || !depth) return false;
  if (float_width(scalar_type(LLVMTypeOf(value)))) return true;
  for (int i = 0; i < min_int(3, LLVMGetNumOperands(value)) && !is_op(value, LLVMLoad); i++)
    if (computes_floats(operand(value, i), depth - 1)) return true;
  return false;
}

static bool swaps_floats(Value expected, Value wanted) {
  if (LLVMIsAInstruction(expected))
    EACH_USE (use, expected)
      if (float_width(LLVMTypeOf(LLVMGetUser(use)))) return true;
  return computes_floats(wanted, 7);
}

bool is_site(Value inst) {
  if (is_op(inst, LLVMAtomicCmpXchg)) return swaps_floats(operand(inst, 1), operand(inst, 2));
  Spelling spelling;
  if (!read_spelling(inst, &spelling)) return is_float_atomic(inst) || holds_atomic(inst);
  if (spelling.kind == SPELLS_SWAP)
    return !spelling.is_regular || swaps_floats(spelling.values[0], spelling.values[1]);
  return spelling.kind != SPELLS_LOAD && spelling.kind != SPELLS_STORE &&
         float_width(scalar_type(spelling.type));
}

static const char *subject_of(const Ledger *ledger, Facts *facts, Value inst) {
  const Access *access = access_of(facts, inst);
  if (!access || !access->pointer) return "";
  const char *name = access->base ? source_name(ledger->arena, facts->function, access->base) : NULL;
  if (!name) name = pointee_name(ledger->arena, facts->function, access->pointer);
  return name ? name : "";
}

static Record *new_record(const Ledger *ledger, Facts *facts, Value inst) {
  Record *record = NEW(ledger->arena, Record);
  record->remark =
      (shadowopt_remark){.kind = SHADOWOPT_APPLIED, .kernel = name_of(ledger->function), .subject = ""};
  if (inst) record->remark.subject = arena_format(ledger->arena, "%s", subject_of(ledger, facts, inst));
  record->location = inst ? LLVMInstructionGetDebugLoc(inst) : NULL;
  return record;
}

void ledger_open(Ledger *ledger, Facts *facts) {
  EACH_IN_FUNCTION (inst, facts->function) {
    if (!is_site(inst)) continue;
    set_number(inst, SITES, ledger->sites.count);
    Record *site = new_record(ledger, facts, inst);
    site->remark.is_accumulation = site->is_carried = true;
    site->contention = contention_of(facts, inst);
    PUSH(ledger->arena, ledger->sites, site);
  }
  ledger->tapes.before = find_tapes(facts).count;
}

void ledger_count_tapes(Ledger *ledger, Facts *facts, bool are_pooled) {
  TapeList tapes = find_tapes(facts);
  EACH (each, tapes) {
    const Tape *tape = *each;
    if (are_pooled && tape->escapes) continue;
    if (tape->may_be_on_stack || is_rare(tape))
      ledger->tapes.overflowing++;
    else
      ++*(are_pooled ? &ledger->tapes.pooled : &ledger->tapes.allocated);
  }
}

static int site_count(Value inst) {
  return get_metadata(inst, SITES) ? LLVMGetNumOperands(get_metadata(inst, SITES)) : 0;
}

static Record *site_at(const Ledger *ledger, Value inst, int index) {
  return ledger->sites.at[LLVMConstIntGetZExtValue(operand(get_metadata(inst, SITES), index))];
}

void ledger_follow(Ledger *ledger, Value copy, bool has_gained) {
  Arena scratch = {0};
  Map carried = {0};
  EACH_IN_FUNCTION (inst, copy)
    if (is_op(inst, LLVMAtomicRMW) || is_op(inst, LLVMAtomicCmpXchg) || is_op(inst, LLVMCall))
      for (int i = 0; i < site_count(inst); i++) map_mark(&scratch, &carried, site_at(ledger, inst, i));
  EACH (site, ledger->sites) {
    bool is_carried = map_get(&carried, *site);
    // A rewrite that only merges atomics, or picks their instructions, need not pass the numbers on.
    bool may_be_gone = (*site)->has_ended_contention || lists((*site)->remark.rewrites, "own-tile");
    (*site)->is_removed |= has_gained && may_be_gone && (*site)->is_carried && !is_carried;
    (*site)->is_carried = is_carried;
  }
  arena_release(&scratch);
}

bool were_lanes_apart(const Ledger *ledger, Value inst) {
  for (int i = 0; i < site_count(inst); i++)
    if (site_at(ledger, inst, i)->lanes_may_share) return false;
  return site_count(inst);
}

static void apply_to(const Ledger *ledger, Record *record, const Decision *decision,
                     const ConditionList *conditions) {
  shadowopt_remark *remark = &record->remark;
  if (!lists(remark->rewrites, decision->rewrite)) {
    remark->rewrites = arena_join(ledger->arena, remark->rewrites, ",", decision->rewrite);
    remark->message = arena_join(ledger->arena, remark->message, "; then ", decision->text);
    remark->name = decision->rewrite;
  }
  record->lanes_may_share |= decision->lanes_may_share;
  if (decision->ends_contention) {
    record->has_ended_contention = true;
    record->refusal = NULL;
  }
  EACH (condition, *conditions)
    if ((*condition)->kind != IF_FOOTPRINT && map_mark(ledger->arena, &record->seen, *condition))
      PUSH(ledger->arena, record->conditions, *condition);
}

// Rewrites of one kind, at one place and on one buffer, share a remark.
static Record *other_record(Ledger *ledger, Facts *facts, Value inst, const char *name, bool is_separate) {
  Record *fresh = new_record(ledger, facts, inst);
  for (int i = ledger->others.count - 1; !is_separate && i >= max_int(0, ledger->others.count - 32); i--) {
    Record *old = ledger->others.at[i];
    if (old->location == fresh->location && strcmp(old->remark.name, name) == 0 &&
        strcmp(old->remark.subject, fresh->remark.subject) == 0)
      return old;
  }
  fresh->remark.name = name;
  PUSH(ledger->arena, ledger->others, fresh);
  return fresh;
}

static void record_decision(Ledger *ledger, Facts *facts, const Decision *decision) {
  Map seen = {0};
  ConditionList conditions = {0};
  needs_collect(facts->arena, decision->needs, &seen, &conditions);
  int sites = 0;
  EACH (subject, decision->subjects)
    for (int i = 0; i < site_count(*subject) && !decision->only_prepares; i++, sites++)
      apply_to(ledger, site_at(ledger, *subject, i), decision, &conditions);
  Value first = decision->subjects.count ? decision->subjects.at[0] : NULL;
  if (!sites)
    apply_to(ledger, other_record(ledger, facts, first, decision->rewrite, decision->is_separate), decision,
             &conditions);
}

// These are given only where the slot is proved private, if need be by tests.
static bool implies_privacy(const char *refusal) { return lists("cost,guard,rounding", refusal); }

static void record_refusal(Ledger *ledger, Facts *facts, const Refusal *refusal) {
  for (int i = 0; i < max_int(1, site_count(refusal->inst)); i++) {
    Record *record = site_count(refusal->inst) && !refusal->is_warning && !refusal->is_separate
                         ? site_at(ledger, refusal->inst, i)
                         : other_record(ledger, facts, refusal->inst, refusal->name, false);
    record->refusal_name = refusal->name;
    record->refusal = arena_format(ledger->arena, "%s", refusal->text);
    record->is_warning = refusal->is_warning;
    record->obstacle_name = record->refusal_name;
    record->obstacle = record->refusal;
    if (!record->remark.is_accumulation) continue;
    record->contention = implies_privacy(refusal->name) ? UNCONTENDED : contention_of(facts, refusal->inst);
    record->has_ended_contention = false;
  }
}

void ledger_record(Ledger *ledger, const Planner *planner) {
  EACH (refusal, planner->refusals) record_refusal(ledger, planner->facts, refusal);
  EACH (decision, planner->decisions) record_decision(ledger, planner->facts, decision);
  if (planner->decisions.count && strcmp(planner->rewrite, "pool-tape") == 0)
    ledger_count_tapes(ledger, planner->facts, true);
}

static Outcome outcome_of(const Record *record) {
  const char *rewrites = record->remark.rewrites;
  if (record->is_removed) return REMOVED;
  if (lists(rewrites, "match") || lists(rewrites, "broadcast")) return SUMMED_MAYBE;
  if (record->has_ended_contention || lists(rewrites, "columns")) return SUMMED;
  return lists(rewrites, "table") ? SUMMED_MAYBE : CHEAPENED;
}

static void close_record(const Ledger *ledger, shadowopt_report *report, const Record *record, bool is_kept) {
  shadowopt_remark remark = record->remark;
  Outcome outcome = is_kept && remark.rewrites ? outcome_of(record) : UNCHANGED;
  if (outcome == UNCHANGED || !(record->has_ended_contention || record->is_removed)) {
    remark.is_contended = record->contention == CONTENDED;
    remark.is_unjudged = record->contention == UNJUDGED;
  }
  if (outcome != UNCHANGED) {
    remark.condition = describe_conditions(ledger->arena, ledger->named, &record->conditions);
    if (record->refusal) remark.message = arena_join(ledger->arena, remark.message, "; ", record->refusal);
  } else if (record->refusal || remark.is_accumulation) {
    remark.kind = record->is_warning ? SHADOWOPT_WARNING : SHADOWOPT_MISSED;
    remark.name = record->refusal ? record->refusal_name : "unchanged";
    remark.message =
        record->refusal ? record->refusal : "stays as it is: no rewrite that is switched on gains here";
    remark.rewrites = NULL;
  } else {
    return;
  }
  Entry *entry = report_add(report, remark, record->location);
  entry->outcome = outcome;
  if (entry->obstacle || !record->obstacle) return;
  entry->obstacle_name = record->obstacle_name;
  entry->obstacle = arena_format(&report->arena, "%s", record->obstacle);
}

void ledger_close(const Ledger *ledger, shadowopt_report *report, bool is_kept) {
  EACH (site, ledger->sites) close_record(ledger, report, *site, is_kept);
  EACH (other, ledger->others) close_record(ledger, report, *other, is_kept);
}

void report_untouched(shadowopt_report *report, Value kernel, Value function, const char *name,
                      const char *why) {
  shadowopt_remark remark = {SHADOWOPT_MISSED, name_of(kernel),         name,
                             .message = why,   .is_accumulation = true, .is_unjudged = true};
  Arena arena = {0};
  EACH_IN_FUNCTION (inst, function) {
    if (!is_site(inst)) continue;
    remark.subject = function == kernel && !is_optnone(function) && is_single_access(inst)
                         ? pointee_name(&arena, function, operand(inst, 0))
                         : NULL;
    report_add(report, remark, LLVMInstructionGetDebugLoc(inst));
  }
  arena_release(&arena);
}
