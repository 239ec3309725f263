// Edits the file of options (docs/options.md). The tuner owns the switches that it searches, on the lines
// that name a launched kernel by its whole symbol. All else stays byte for byte.
#include "time/job.h"

#include "driver/words.h"

#include <errno.h>

#define HEADER "shadowopt-options 1"
#define REMARK "# tuned: "
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define BLANKS " \t"
#define LINE_ENDS "\r\n"

static char *trimmed(Arena *arena, const char *text, size_t length) {
  while (length && strchr(BLANKS, text[length - 1])) length--;
  char *copy = arena_format(arena, "%.*s", (int)length, text);
  return copy + strspn(copy, BLANKS);
}

static bool has_header(Arena *arena, const char *text) {
  if (strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0) text += strlen(BYTE_ORDER_MARK);
  WordList words = {0};
  return !split_words(arena, trimmed(arena, text, strcspn(text, LINE_ENDS)), &words) && words.count == 2 &&
         strcmp(arena_join(arena, words.at[0], " ", words.at[1]), HEADER) == 0;
}

const char *read_options_file(Job *job) {
  const char *path = job->flags.options_file;
  size_t length = 0;
  const char *text = path ? load_file(&job->arena, path, &length) : "";
  if (!text && (errno != ENOENT || !job->flags.tunes)) fail("cannot read %s: %s", path, strerror(errno));
  if (!text || !length) return "";
  if (strlen(text) != length || !has_header(&job->arena, text))
    fail("%s is no file of options: it must be UTF-8 text whose first line is '" HEADER "'", path);
  return text;
}

// A pattern that matches this symbol alone.
static const char *pattern_of(Arena *arena, const char *symbol) {
  char *pattern = arena_alloc(arena, 2 * strlen(symbol) + 1), *next = pattern;
  for (; *symbol; *next++ = *symbol++)
    if (strchr("\\*?[]# ", *symbol)) *next++ = '\\';
  return pattern;
}

static bool is_searched(const Job *job, const char *kernel, const char *word) {
  EACH (each, job->switches)
    if (strcmp(each->kernel, kernel) == 0 && strcmp(each->word, word) == 0) return true;
  return false;
}

// The line without the switches that are searched: `line` itself if it has none, and NULL if it has nothing
// else.
static const char *strip_line(Job *job, const char *line) {
  Arena *arena = &job->arena;
  const char *colon = strrchr(line, ':'), *kernel = NULL, *kept = NULL;
  if (!colon) return line;
  const char *pattern = trimmed(arena, line, colon - line);
  EACH (each, job->kernels)
    if (strcmp(pattern, pattern_of(arena, *each)) == 0) kernel = *each;
  WordList words = {0};
  if (!kernel || split_words(arena, colon + 1, &words)) return line;
  bool has_changed = false;
  EACH (word, words)
    if (is_searched(job, kernel, *word))
      has_changed = true;
    else
      kept = arena_join(arena, kept, ", ", escape_word(arena, *word));
  if (!has_changed) return line;
  return kept ? arena_format(arena, "%s: %s", pattern, kept) : NULL;
}

const char *edit_options(Job *job, const char *text, const char *set, const char *remark) {
  Arena *arena = &job->arena;
  const char *line_end = strstr(text, "\r\n") ? "\r\n" : "\n";
  LIST(const char *) lines = {0};
  if (!*text) text = HEADER;
  while (*text) {
    int length = (int)strcspn(text, LINE_ENDS);
    const char *line = arena_format(arena, "%.*s", length, text), *end = text + length;
    int end_length = !*end ? 0 : strncmp(end, "\r\n", 2) == 0 ? 2 : 1;
    const char *stripped = strip_line(job, line);
    if (stripped != line && lines.count && strncmp(lines.at[lines.count - 1], REMARK, strlen(REMARK)) == 0)
      lines.count--;
    if (stripped)
      PUSH(arena, lines, arena_format(arena, "%s%.*s%s", stripped, end_length, end, *end ? "" : line_end));
    text = end + end_length;
  }
  EACH (kernel, job->kernels) {
    const char *words = switches_of(job, set, *kernel);
    if (!words) continue;
    if (remark) PUSH(arena, lines, arena_format(arena, REMARK "%s%s", remark, line_end));
    PUSH(arena, lines, arena_format(arena, "%s: %s%s", pattern_of(arena, *kernel), words, line_end));
  }
  size_t bytes = 1;
  EACH (line, lines) bytes += strlen(*line);
  char *edited = arena_alloc(arena, bytes), *next = edited;
  EACH (line, lines) next = stpcpy(next, *line);
  return edited;
}
