// Boils a kernel's remarks down to what a person reads: a few rows, and a line for each source line.
#ifndef SHADOWOPT_DRIVER_DIGEST_H
#define SHADOWOPT_DRIVER_DIGEST_H

#include "driver/report.h"
#include "guard/describe.h"

typedef struct {
  const char *label, *text;
} Row;
typedef LIST(Row) RowList;

// What happened to some buffers.
typedef struct {
  NameList buffers;
  const char *text;
  int weight; // 0 for tuning
} Clause;

// The remarks at one source line, or without lines those of one buffer.
typedef struct {
  const Entry *first;
  LIST(Clause) clauses; // the weightiest first
  int weight;
  bool has_rewrite;
} SourceLine;
typedef LIST(SourceLine) SourceLineList;

// What is left that matters most.
typedef struct {
  const char *name; // a remark's; NULL if nothing is
  const char *left, *cure;
} NextStep;

// digest.c
// "kernel NAME: rewritten", with its place in the source if `with_place`.
const char *heading_of(Arena *arena, EntryRun entries, bool with_place, int width);
RowList summary_rows(Arena *arena, EntryRun entries);
// Indented, and wrapped so that `tail` more columns fit after it.
const char *format_row(Arena *arena, Row row, int tail);
void count_outcomes(EntryRun entries, int counts[OUTCOMES]);
// "file.cu:12", without the folder.
const char *place_of(Arena *arena, const char *file, unsigned line);

// source_lines.c
// In the order of the source.
SourceLineList source_lines(Arena *arena, EntryRun entries);
// The first few, and how many more there are.
const char *fit_names(Arena *arena, const NameList *names, int width);
// As many of its clauses as fit. Tuning shows only where there is nothing else.
const char *describe_line(Arena *arena, const SourceLine *line, int width);

// next_step.c
NextStep next_step(Arena *arena, EntryRun entries);
bool is_about_tape(const Entry *entry);
// Splits a message of the form "[stays atomic: ]REASON[; CURE]". The cure is NULL if there is none.
const char *reason_of(Arena *arena, const char *message, const char **cure);

#endif
