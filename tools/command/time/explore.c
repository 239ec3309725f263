// Finds the switches that matter to a build: those that change its code. Most do not, so the ones that have
// never mattered are given in groups, and a group is split only if the code changes.
#include "command/time/compiler.h"
#include "command/time/switches.h"

enum { PARTS = 4 };

typedef struct {
  const int *switches;
  int count;
} Group;
typedef LIST(Group) Groups;

static const char *set_with(Job *job, const Build *from, Group group) {
  char *set = arena_format(&job->arena, "%s", from->set);
  for (int i = 0; i < group.count; i++) set[group.switches[i]] = '1';
  return set;
}

// A kernel that is skipped takes no other switch.
static bool can_add(const Job *job, const Build *from, int index) {
  const Switch *added = &job->switches.at[index];
  for (int i = 0; i < job->switches.count; i++) {
    const Switch *given = &job->switches.at[i];
    if (from->set[i] == '1' && given->kernel == added->kernel &&
        (i == index || strcmp(given->word, SKIP) == 0 || strcmp(added->word, SKIP) == 0))
      return false;
  }
  return true;
}

static Groups first_groups(Job *job, const Build *from) {
  Groups groups = {0};
  LIST(int) rest = {0};
  for (int i = 0; i < job->switches.count; i++) {
    if (!can_add(job, from, i)) continue;
    // In a group, the rewrite that a word such as always-plain furthers may be switched off.
    if (job->compiler->matters[i] || strncmp(job->switches.at[i].word, "no-", 3) != 0)
      PUSH(&job->arena, groups, (Group){arena_copy(&job->arena, &i, sizeof i), 1});
    else
      PUSH(&job->arena, rest, i);
  }
  if (rest.count) PUSH(&job->arena, groups, (Group){rest.at, rest.count});
  return groups;
}

static bool was_tried(const Compiler *compiler, const char *set) {
  EACH (tried, compiler->tried)
    if (strcmp(*tried, set) == 0) return true;
  return false;
}

static bool may_compile(Job *job, const char *set) {
  Compiler *compiler = job->compiler;
  if (compiler->is_spent || was_tried(compiler, set)) return false;
  compiler->is_spent = compiler->tried.count == job->flags.builds;
  if (!compiler->is_spent) PUSH(&job->arena, compiler->tried, set);
  return !compiler->is_spent;
}

static void add_build(Job *job, const Order *order) {
  if (!order->build.image) {
    print_line("left out", "%s: %.*s", describe_set(job, order->build.set), (int)strcspn(order->log, "\n"),
               order->log);
    return;
  }
  EACH (known, job->builds)
    if (is_same_code(*known, &order->build)) return;
  PUSH(&job->arena, job->builds, arena_copy(&job->arena, &order->build, sizeof(Build)));
}

static void split(Job *job, Group group, Groups *parts) {
  for (int part = 0; part < PARTS; part++) {
    int first = group.count * part / PARTS, end = group.count * (part + 1) / PARTS;
    if (end > first) PUSH(&job->arena, *parts, (Group){group.switches + first, end - first});
  }
}

// Returns the groups to try next.
static Groups try_groups(Job *job, const Build *from, Groups groups) {
  Order *orders = NEW_ARRAY(&job->arena, Order, groups.count);
  int count = 0;
  EACH (group, groups) {
    const char *set = set_with(job, from, *group);
    if (!may_compile(job, set)) continue;
    orders[count].build.set = set;
    groups.at[count++] = *group;
  }
  compile_all(job, orders, count,
              arena_format(&job->arena, "trying switches, up to build %d of at most %d",
                           job->compiler->tried.count, job->flags.builds));
  Groups parts = {0};
  for (int i = 0; i < count; i++) {
    if (orders[i].build.image && is_same_code(&orders[i].build, from)) continue;
    if (groups.at[i].count > 1) {
      split(job, groups.at[i], &parts);
      continue;
    }
    job->compiler->matters[groups.at[i].switches[0]] = true;
    add_build(job, &orders[i]);
  }
  return parts;
}

void expand_build(Job *job, Build *from) {
  if (job->compiler->is_spent) return;
  from->is_expanded = true;
  for (Groups groups = first_groups(job, from); groups.count;) groups = try_groups(job, from, groups);
  if (job->compiler->is_spent)
    print_line("note", "the search stops after %d compilations; --builds allows more", job->flags.builds);
}
