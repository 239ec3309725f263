#include "campaign.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

Names switch_names(Arena *arena) {
  Names names = {0};
  char *description = shadowopt_describe_options();
  for (const char *line = description; *line; line += strcspn(line, "\n")) {
    line += strspn(line, " \n");
    if (!strncmp(line, "no-", 3))
      PUSH(arena, names, arena_format(arena, "%.*s", (int)strcspn(line + 3, " :\n"), line + 3));
  }
  free(description);
  return names;
}

bool is_listed(const char *list, const char *word) {
  while (*list) {
    size_t length = strcspn(list, ",");
    if (length == strlen(word) && !strncmp(list, word, length)) return true;
    list += length + strspn(list + length, ", ");
  }
  return false;
}

void begin_seed(Arena *arena, const Campaign *campaign, const char *mode, uint64_t seed) {
  const char *options = campaign->options ? arena_format(arena, " --options '%s'", campaign->options) : "";
  on_crash_print(arena_format(arena, "%s%s --seed %" PRIu64 " --kernels 1 --launches %d --save%s",
                              campaign->program, mode, seed, campaign->launches, options));
}

const char *finding_stem(Arena *arena, const Campaign *campaign, const char *prefix, uint64_t seed) {
  mkdir(campaign->folder, 0777); // if this fails, so does writing the file, which says so
  return arena_format(arena, "%s/%s-%" PRIu64, campaign->folder, prefix, seed);
}
