#include "driver/text.h"

#include <inttypes.h>
#include <string.h>

static bool is_within_character(char byte) { return (byte & 0xC0) == 0x80; }

const char *shorten(Arena *arena, const char *text, int width) {
  int length = (int)strlen(text), tail = (width - 3) / 3, head = width - 3 - tail;
  if (length <= width) return text;
  while (head && is_within_character(text[head])) head--;
  while (tail && is_within_character(text[length - tail])) tail--;
  return arena_format(arena, "%.*s...%s", head, text, text + length - tail);
}

// The bytes of `text` that go on a line with that much room. A word stays whole if the next line can hold it.
static int line_length(const char *text, int room, int next_room) {
  int length = max_int(0, room);
  while (length && text[length] != ' ') length--;
  if (length || (int)strcspn(text, " ") <= next_room) return length;
  for (length = max_int(0, room); length > 1 && is_within_character(text[length]);) length--;
  return length;
}

const char *wrap_text(Arena *arena, const char *text, int start, int indent, int tail) {
  char *rest = arena_format(arena, "%s", text), *end = rest;
  for (; *end; end++)
    if ((unsigned char)*end < ' ' || *end == '\x7f') *end = '?';
  int full = TEXT_WIDTH - indent;
  const char *lines = "";
  for (int room = TEXT_WIDTH - start; end - rest + tail > room; room = full) {
    // At least the last word goes with the tail.
    int length = line_length(rest, min_int(room, (int)(end - rest) - 1), full - tail);
    if (!length && room == full) break;
    lines = arena_format(arena, "%s%.*s\n%*s", lines, length, rest, indent, "");
    rest += length + (int)strspn(rest + length, " ");
  }
  return arena_format(arena, "%s%s", lines, rest);
}

const char *counted(Arena *arena, int64_t count, const char *noun) {
  return arena_format(arena, "%" PRId64 " %s%s", count, noun, count == 1 ? "" : "s");
}

char *print_to_string(void (*print)(FILE *, const shadowopt_report *), const shadowopt_report *report) {
  char *text = NULL;
  size_t length = 0;
  FILE *out = open_memstream(&text, &length);
  if (!out) return NULL;
  print(out, report);
  (void)fclose(out);
  return text;
}
