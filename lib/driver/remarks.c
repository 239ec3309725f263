#include "driver/remarks.h"

#include "driver/digest.h"
#include "driver/text.h"

#include <llvm-c/DebugInfo.h>
#include <string.h>
#include <unistd.h>

typedef struct {
  Arena arena;
  void (*emit)(void *context, const Message *message);
  void *context;
  bool has_absolute_paths;
} Emitter;

// The columns that clang's own words take, before and after a message.
typedef struct {
  int start, tail;
} Margins;

enum { INDENT = 2, LEAST_ROOM = 48 };

LLVMMetadataRef report_location(const shadowopt_report *report, size_t index) {
  return report->entries.at[index].location;
}

// Debug information splits a path at the working directory, and clang prints it as it was given.
static int printed_length(const Emitter *emitter, LLVMMetadataRef scope, const char *name) {
  LLVMMetadataRef file = LLVMDIScopeGetFile(scope);
  unsigned folder = 0;
  if (file && *name != '/' && (emitter->has_absolute_paths || access(name, F_OK) != 0))
    LLVMDIFileGetDirectory(file, &folder);
  return (int)(strlen(name) + (folder ? folder + 1 : 0));
}

static Margins margins_of(Emitter *emitter, const Entry *entry, shadowopt_remark_kind kind,
                          bool is_at_kernel) {
  const shadowopt_remark *remark = &entry->remark;
  const Summary *summary = entry->summary;
  const char *flag = kind == SHADOWOPT_WARNING  ? "-Wpass-failed"
                     : kind == SHADOWOPT_MISSED ? "-Rpass-missed"
                                                : "-Rpass";
  // Without debug information clang takes the place of the function's declaration, which is unknown here.
  int path = TEXT_WIDTH / 3;
  if (remark->line && !is_at_kernel)
    path = printed_length(emitter, LLVMDILocationGetScope(entry->location), remark->file);
  else if (summary->scope)
    path = printed_length(emitter, summary->scope, summary->file);
  return (Margins){path + (int)strlen(":99999:999: warning: "),
                   (int)strlen(arena_format(&emitter->arena, " [%s=shadowopt]", flag))};
}

static void emit_at(Emitter *emitter, const Entry *entry, shadowopt_remark_kind kind, const char *name,
                    const char *text) {
  Margins margins = margins_of(emitter, entry, kind, false);
  text = wrap_text(&emitter->arena, text, margins.start, INDENT, margins.tail);
  emitter->emit(emitter->context, &(Message){kind, entry->remark.kernel, name, text, entry->location});
}

static void emit_summary(Emitter *emitter, EntryRun entries) {
  Arena *arena = &emitter->arena;
  Margins margins = margins_of(emitter, entries.at, SHADOWOPT_NOTE, true);
  const char *text = wrap_text(
      arena, heading_of(arena, entries, false, max_int(TEXT_WIDTH - margins.start, TEXT_WIDTH - INDENT)),
      margins.start, INDENT, 0);
  RowList rows = summary_rows(arena, entries);
  EACH (row, rows)
    text = arena_join(arena, text, "\n",
                      format_row(arena, *row, row == &rows.at[rows.count - 1] ? margins.tail : 0));
  emitter->emit(emitter->context, &(Message){SHADOWOPT_NOTE, entries.at->remark.kernel, "summary", text});
}

static void emit_source_lines(Emitter *emitter, EntryRun entries) {
  Arena *arena = &emitter->arena;
  SourceLineList lines = source_lines(arena, entries);
  EACH (line, lines) {
    // Tuning that has no line would only repeat the kernel's.
    if (!line->has_rewrite || (!line->weight && !line->first->remark.line)) continue;
    Margins margins = margins_of(emitter, line->first, SHADOWOPT_APPLIED, false);
    // It stays one line, even where a long path leaves too little room.
    const char *text =
        describe_line(arena, line, max_int(TEXT_WIDTH - margins.start - margins.tail, LEAST_ROOM));
    emitter->emit(emitter->context, &(Message){SHADOWOPT_APPLIED, line->first->remark.kernel, "line",
                                               wrap_text(arena, text, 0, INDENT, 0), line->first->location});
  }
}

static bool is_same_miss(const shadowopt_remark *a, const shadowopt_remark *b) {
  return a->kind == b->kind && a->line == b->line && strcmp(a->file, b->file) == 0 &&
         strcmp(a->message, b->message) == 0;
}

// Those of one line and wording are one message.
static void emit_misses(Emitter *emitter, EntryRun entries) {
  enum { MOST_BUFFERS = 3 };
  Arena *arena = &emitter->arena;
  TapeCounts tapes = entries.at->summary->tapes;
  bool *is_done = NEW_ARRAY(arena, bool, entries.count);
  for (int i = 0; i < entries.count; i++) {
    const shadowopt_remark *remark = &entries.at[i].remark;
    if (is_done[i] || (remark->kind != SHADOWOPT_MISSED && remark->kind != SHADOWOPT_WARNING)) continue;
    // A later stage took that tape off the heap.
    if (is_about_tape(&entries.at[i]) && !tapes.allocated && !tapes.pooled && !tapes.overflowing) continue;
    NameList buffers = {0};
    for (int k = i; k < entries.count; k++)
      if (!is_done[k] && is_same_miss(remark, &entries.at[k].remark)) {
        is_done[k] = true;
        add_name(arena, &buffers, entries.at[k].remark.subject);
      }
    emit_at(emitter, &entries.at[i], remark->kind, remark->name,
            arena_join(arena, list_in_words(arena, &buffers, MOST_BUFFERS), ": ", remark->message));
  }
}

static void emit_all(Emitter *emitter, EntryRun entries) {
  Arena *arena = &emitter->arena;
  EACH (entry, entries) {
    const shadowopt_remark *remark = &entry->remark;
    const char *text = arena_join(arena, remark->subject, ": ", remark->message);
    if (*remark->condition) text = arena_format(arena, "%s [if %s]", text, remark->condition);
    emit_at(emitter, entry, remark->kind, remark->name, text);
  }
}

void for_each_message(const shadowopt_report *report, bool has_absolute_paths,
                      void (*emit)(void *context, const Message *message), void *context) {
  Emitter emitter = {.emit = emit, .context = context, .has_absolute_paths = has_absolute_paths};
  for (EntryRun entries = first_kernel(report); entries.count; entries = next_kernel(report, entries)) {
    emit_summary(&emitter, entries);
    if (report->is_full) {
      emit_all(&emitter, entries);
    } else {
      emit_source_lines(&emitter, entries);
      emit_misses(&emitter, entries);
    }
    arena_rewind(&emitter.arena, (Arena){0});
  }
  arena_release(&emitter.arena);
}
