#include "driver/inspect.h"

#include "guard/describe.h"
#include "index/known.h"
#include "memory/access.h"
#include "memory/sharing.h"

#include <llvm-c/Analysis.h>
#include <stdio.h>
#include <string.h>

bool is_printed(const Options *options, const char *stage) {
  EACH (name, options->printed)
    if (strcmp(*name, stage) == 0 || strcmp(*name, "all") == 0) return true;
  return options->print_facts && !options->printed.count && strcmp(stage, "input") == 0;
}

void print_body(Value function) {
  char *text = LLVMPrintValueToString(function);
  (void)fprintf(stderr, "%s\n", text);
  LLVMDisposeMessage(text);
}

static const char *describe_varies(Varies varies) {
  static const char *const names[] = {
      [FIXED] = "fixed", [PER_GRID] = "per grid", [PER_BLOCK] = "per block", [PER_THREAD] = "per thread"};
  return names[varies];
}

static const char *describe_needs(Facts *facts, const Needs *needs) {
  ConditionList all = {0};
  needs_collect(facts->arena, needs, &(Map){0}, &all);
  const char *text = describe_conditions(facts->arena, facts->function, &all);
  return *text ? arena_format(facts->arena, " if %s", text) : "";
}

static void print_sharing(Facts *facts, const Sharing *sharing) {
  static const char *const names[] = {
      [STRIDE] = "stride ", [RUNS] = "runs", [PERIODIC] = "periodic", [KEYED] = "keyed"};
  (void)fprintf(stderr, "    key %s", describe_poly(facts->arena, facts->function, sharing->key));
  for (int id = 0; id < BLOCK_SIZE; id++) {
    Along along = sharing->axes[id];
    if (along.variation != SAME)
      (void)fprintf(stderr, "; along %s %s%s", register_name(id), names[along.variation],
                    along.stride ? describe_poly(facts->arena, facts->function, along.stride) : "");
  }
  (void)fputc('\n', stderr);
}

static void print_access(Facts *facts, const Access *access) {
  static const char *const kinds[] = {[LOAD] = "load",
                                      [STORE] = "store",
                                      [UPDATE] = "update",
                                      [BULK_READ] = "bulk read",
                                      [BULK_WRITE] = "bulk write",
                                      [OTHER_ATOMIC] = "other atomic",
                                      [SYNCHRONISING] = "synchronising",
                                      [FENCE] = "fence",
                                      [BARRIER] = "barrier",
                                      [OPAQUE] = "opaque"};
  static const char *const spaces[] = {[IN_ANY] = "any",
                                       [IN_GLOBAL] = "global",
                                       [IN_HEAP] = "heap",
                                       [IN_SHARED] = "shared",
                                       [IN_LOCAL] = "local"};
  (void)fprintf(stderr, "  %s", kinds[access->kind]);
  if (access->pointer)
    (void)fprintf(stderr, " of %d bytes, %s, %s, at %s%s", access->size, spaces[access->space],
                  describe_varies(poly_varies(access->address.poly)),
                  describe_poly(facts->arena, facts->function, access->address.poly),
                  describe_needs(facts, access->address.needs));
  (void)fputc('\n', stderr);
  if (access->kind == UPDATE) print_sharing(facts, sharing_of(facts, access));
}

static const char *label_of(const Node *node) { return node ? LLVMGetBasicBlockName(node->block) : "none"; }

void print_facts(Facts *facts) {
  EACH (each, facts->cfg.nodes) {
    const Node *node = *each;
    Varies control = node_facts(facts, node)->control;
    (void)fprintf(stderr, "%s: runs %s, loop %s, follower %s\n", label_of(node),
                  describe_varies(control == FIXED ? PER_GRID : control),
                  label_of(node->loop ? node->loop->header : NULL), label_of(node->follower));
    if (!node_facts(facts, node)->accesses.count) continue;
    for (const Known *known = known_at(facts, node); known; known = known->next)
      (void)fprintf(
          stderr, "  known %s%s\n",
          describe_condition(facts->arena, facts->function, &(Condition){.kind = IF_RANGE, .a = known->poly}),
          describe_needs(facts, known->needs));
    EACH (access, node_facts(facts, node)->accesses) print_access(facts, *access);
  }
}

const char *find_invalid_ir(Arena *arena, Value function) {
  if (!LLVMVerifyFunction(function, LLVMReturnStatusAction)) return NULL;
  char *problem = NULL;
  LLVMVerifyModule(LLVMGetGlobalParent(function), LLVMReturnStatusAction, &problem);
  const char *text = arena_format(arena, "%s", problem);
  LLVMDisposeMessage(problem);
  return text;
}
