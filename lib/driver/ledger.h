// Follows each accumulation of one kernel through the stages, and turns what happened to it into a remark.
#ifndef SHADOWOPT_DRIVER_LEDGER_H
#define SHADOWOPT_DRIVER_LEDGER_H

#include "driver/contention.h"
#include "stage/planner.h"

// An accumulation of the input, or something else that a rewrite changed.
typedef struct {
  shadowopt_remark remark; // as it would be if the rewritten kernel is kept
  LLVMMetadataRef location;
  const char *refusal_name, *refusal;
  const char *obstacle_name, *obstacle; // the last refusal, which no later decision withdraws
  Contention contention;                // of the atomic, as long as no decision ends it
  bool has_ended_contention, is_warning;
  bool is_carried, is_removed; // by some atomic of the copy; and by none, as a rewrite found it needless
  bool lanes_may_share;        // as some decision said
  ConditionList conditions;
  Map seen;
} Record;

typedef struct {
  Arena *arena;
  Value function; // the original
  Value named;    // it or a copy, whose values still have the source's names
  LIST(Record *) sites, others;
  TapeCounts tapes;
} Ledger;

// An atomic add, maximum or minimum of floats, in any spelling; or a compare-and-swap, or an atomic in inline
// PTX that cannot be read, that may be one.
bool is_site(Value inst);
// Numbers the sites of the function, in metadata that rewrites pass on.
void ledger_open(Ledger *ledger, Facts *facts);
void ledger_record(Ledger *ledger, const Planner *planner);
// After a stage has changed `copy`. `has_gained` is false if it only chose instructions.
void ledger_follow(Ledger *ledger, Value copy, bool has_gained);
// Counts the tapes that have a malloc of their own, or that `are_pooled` next.
void ledger_count_tapes(Ledger *ledger, Facts *facts, bool are_pooled);
// Whether the instruction carries out sites, and no decision expected lanes to share any of their slots.
bool were_lanes_apart(const Ledger *ledger, Value inst);
// `is_kept` says whether the rewritten kernel replaced the original.
void ledger_close(const Ledger *ledger, shadowopt_report *report, bool is_kept);
// For a function that is not worked on: one remark for each of its sites, under the kernel's name.
void report_untouched(shadowopt_report *report, Value kernel, Value function, const char *name,
                      const char *why);

#endif
