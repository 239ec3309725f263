// Whether there is anything to compare: two runs of the same code agree, and that proves nothing.
#include "command/check/session.h"

#include "driver/pipeline.h"
#include "driver/prepare.h"
#include "target/nvvm.h"

#include <ctype.h>

// Metadata and groups of attributes are numbered throughout the module, so their numbers follow other
// kernels.
static const char *text_without_numbers(Arena *arena, Value function) {
  char *printed = LLVMPrintValueToString(function), *text = arena_alloc(arena, strlen(printed) + 1),
       *next = text;
  for (const char *at = printed; *at;) {
    char last = *next++ = *at++;
    while ((last == '!' || last == '#') && isdigit((unsigned char)*at)) at++;
  }
  LLVMDisposeMessage(printed);
  return text;
}

static bool is_unchanged(Arena *arena, const ValueList *functions, LLVMModuleRef other) {
  EACH (function, *functions) {
    Value after = LLVMGetNamedFunction(other, name_of(*function));
    if (!after || strcmp(text_without_numbers(arena, *function), text_without_numbers(arena, after)) != 0)
      return false;
  }
  return true;
}

// What kept the pass from looking at the kernel although the user wanted it to, or NULL.
static const char *find_obstacle(Arena *arena, const ValueList *functions, bool is_same) {
  Value kernel = functions->at[0];
  LLVMModuleRef module = LLVMGetGlobalParent(kernel);
  if (!is_nvptx(module)) return arena_format(arena, "the target is '%s', not nvptx64", LLVMGetTarget(module));
  if (string_attribute(arena, kernel, ALREADY_DONE))
    return "ShadowOpt has already rewritten it; give the original as the input, and this module with "
           "--against";
  EACH (function, *functions)
    if (is_optnone(*function) && (is_same || *function == kernel))
      return arena_format(arena, "%s is optnone; compile with -O1 or higher",
                          *function == kernel ? "it" : name_of(*function));
  return NULL;
}

Change report_changes(Session *session) {
  Arena *arena = &session->arena;
  Change change = NO_CHANGE;
  for (int i = 0; i < session->file->launches.count; i++) {
    const char *name = session->file->launches.at[i].kernel;
    ValueList functions =
        reachable_functions(arena, LLVMGetNamedFunction(sim_program_module(session->input), name));
    bool is_same = is_unchanged(arena, &functions, sim_program_module(session->optimised));
    const char *obstacle = session->against ? NULL : find_obstacle(arena, &functions, is_same);
    if (obstacle) {
      say(session, "not optimised", "%s: %s", name, obstacle);
      change = PASS_DID_NOT_RUN;
    } else if (!is_same) {
      if (change == NO_CHANGE) change = SOME_CHANGE;
    } else if (session->against) {
      say(session, "unchanged", "%s has the same code in %s", name, session->against);
    } else {
      say(session, "unchanged", "%s: %s", name,
          options_for(arena, session->selection, name).skip
              ? "the options skip it"
              : "the pass left it as it was; shadowopt --report says why");
    }
  }
  return change;
}
