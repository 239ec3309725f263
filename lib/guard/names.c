#include "guard/names.h"

#include "ir/source_names.h"

#include <stdlib.h>

const char *demangled(Arena *arena, const char *symbol) {
  char *name = bridge_demangle(symbol);
  const char *copy = arena_format(arena, "%s", name ? name : symbol);
  free(name);
  return copy;
}
