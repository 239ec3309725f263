#include "launches.h"

#include "messages.h"
#include "process.h"
#include "steps.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

static size_t length_through(const char *text, size_t from, const char *end) {
  const char *found = strstr(text + from, end);
  return found ? (size_t)(found - text) + strlen(end) : strlen(text);
}

// Of the white space and comments at the start.
static size_t gap_length(const char *text) {
  const char *c = text;
  while (true) {
    if (isspace((unsigned char)*c) || (*c == '\\' && (c[1] == '\n' || c[1] == '\r')))
      c++;
    else if (after_prefix(c, "/*"))
      c += length_through(c, 2, "*/");
    else if (after_prefix(c, "//"))
      c += length_through(c, 2, "\n");
    else
      return c - text;
  }
}

// Of a name, a number or a literal; 1 for anything else.
static size_t token_length(Arena *arena, const char *text) {
  size_t length = 0;
  while (isalnum((unsigned char)text[length]) || text[length] == '_' ||
         (text[length] == '\'' && isdigit((unsigned char)*text)))
    length++;
  if (length && text[length - 1] == 'R' && text[length] == '"') {
    const char *delimiter = text + length + 1;
    return length_through(text, length,
                          arena_format(arena, ")%.*s\"", (int)strcspn(delimiter, "(\n"), delimiter));
  }
  if (length) return length;
  if (*text != '"' && *text != '\'') return 1;
  for (length = 1; text[length] && text[length] != *text && text[length] != '\n'; length++)
    length += text[length] == '\\' && text[length + 1];
  return length + (text[length] == *text);
}

// Returns whether anything changed.
static bool join_brackets(Arena *arena, char *text) {
  bool has_changed = false, follows_operator = false, is_in_launch = false;
  for (char *c = text; *(c += gap_length(c));) {
    size_t length = token_length(arena, c);
    if (!follows_operator && (after_prefix(c, "<<") || (is_in_launch && after_prefix(c, ">>")))) {
      size_t gap = gap_length(c + 2);
      if (c[2 + gap] == *c) {
        memmove(c + 3, c + 2, gap);
        c[2] = *c;
        has_changed |= gap > 0;
        is_in_launch = true;
        length = 3;
      }
    }
    if (*c == ';') is_in_launch = false;
    follows_operator = length == strlen("operator") && after_prefix(c, "operator");
    c += length;
  }
  return has_changed;
}

Words mend_launches(const Request *request, Words files) {
  Arena *arena = request->arena, scratch = {0};
  Words flags = {0};
  EACH (path, files) {
    // Clang reports a file that cannot be read.
    char *text = read_and_close(&scratch, fopen(*path, "r"));
    if (text && join_brackets(&scratch, text)) {
      const char *copy = intermediate_file(request, *path, ".launches");
      FILE *file = fopen(copy, "w");
      if (!file || (fputs(text, file) == EOF) | fclose(file))
        fail("cannot write '%s': %s", copy, strerror(errno));
      ADD(arena, &flags, "-Xclang", "-remap-file", "-Xclang", arena_format(arena, "%s;%s", *path, copy));
    }
    arena_release(&scratch);
  }
  return flags;
}
