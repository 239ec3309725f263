#include "report.h"

#include <math.h>
#include <stdio.h>

enum { NAME_WIDTH = 17, TIME_WIDTH = 10, RATIO_WIDTH = 7 };

// One variant over the cases of one table.
typedef struct {
  const char *name;
  bool has_ratio;
  double log_sum;
  int count;
} Column;
typedef LIST(Column) Columns;

static bool same_table(const Case *a, const Case *b) {
  return strcmp(a->suite, b->suite) == 0 && strcmp(a->variation, b->variation) == 0;
}

static bool has_time(const Variant *variant) {
  return variant && variant->check.verdict == RIGHT && variant->median_us;
}

// The first optimised variant is the one to set beside the reference.
static const Variant *subject(const Case *c) {
  for (int i = 0; i < c->variant_count; i++)
    if (c->variants[i].optimised) return &c->variants[i];
  return NULL;
}

static void add_columns(Arena *arena, Columns *columns, const Case *c) {
  for (int i = 0; i < c->variant_count; i++) {
    const Variant *variant = &c->variants[i];
    bool known = false;
    EACH (column, *columns) known |= strcmp(column->name, variant->name) == 0;
    if (!known)
      PUSH(arena, *columns, (Column){.name = variant->name, .has_ratio = i > 0 && !is_primal(variant)});
  }
}

static int time_width(const Column *column) {
  return max_int(TIME_WIDTH, (int)strlen(column->name) + 1 - (column->has_ratio ? RATIO_WIDTH + 1 : 0));
}

static void print_ratio(double ratio, bool known) {
  if (known)
    printf("%*.*fx", RATIO_WIDTH, ratio < 10 ? 2 : ratio < 100, ratio);
  else
    printf("%*s ", RATIO_WIDTH, "");
}

static void print_speed_up(Column *column, const Variant *variant, const Variant *over) {
  bool known = has_time(variant) && has_time(over);
  double ratio = known ? over->median_us / variant->median_us : 1;
  column->log_sum += log(ratio);
  column->count += known;
  print_ratio(ratio, known);
}

static void print_cell(Column *column, const Case *c) {
  static const char *const verdicts[] = {
      [NOT_RUN] = "-", [RIGHT] = "right", [WRONG] = "WRONG", [FAILED] = "FAILED"};
  const Variant *variant = find_variant(c, column->name);
  if (has_time(variant))
    printf("%*.*f", time_width(column), variant->median_us < 1000, variant->median_us);
  else
    printf("%*s", time_width(column), verdicts[variant ? variant->check.verdict : NOT_RUN]);
  if (column->has_ratio) print_speed_up(column, variant, &c->variants[0]);
}

static void print_mean(const Column *column) {
  print_ratio(exp(column->log_sum / max_int(column->count, 1)), column->count);
}

static void print_table(const Plan *plan, const Case *first) {
  const Case *end = plan->cases + plan->case_count;
  Arena arena = {0};
  Columns columns = {0};
  Column of_reference = {.name = "of ref"};
  for (const Case *c = first; c < end; c++) {
    if (!same_table(c, first)) continue;
    add_columns(&arena, &columns, c);
    of_reference.has_ratio |= subject(c) && find_variant(c, "reference");
  }

  printf("\n%-*s", NAME_WIDTH, arena_format(&arena, "%s %s", first->suite, first->variation));
  EACH (column, columns)
    printf("%*s", time_width(column) + (column->has_ratio ? RATIO_WIDTH + 1 : 0), column->name);
  printf("%s\n", of_reference.has_ratio ? "  of ref" : "");
  for (const Case *c = first; c < end; c++) {
    if (!same_table(c, first)) continue;
    int length = (int)(strlen(c->name) - (c->variation[0] ? strlen(c->variation) + 1 : 0));
    printf("%-*.*s", NAME_WIDTH, length, c->name);
    EACH (column, columns) print_cell(column, c);
    if (of_reference.has_ratio) print_speed_up(&of_reference, subject(c), find_variant(c, "reference"));
    puts(c->too_large ? "  (the block is too large for it)" : "");
  }
  printf("%-*s", NAME_WIDTH, "geometric mean");
  EACH (column, columns) {
    printf("%*s", time_width(column), "");
    if (column->has_ratio) print_mean(column);
  }
  if (of_reference.has_ratio) print_mean(&of_reference);
  puts("");
  arena_release(&arena);
}

void print_tables(const Plan *plan) {
  printf("%s: median microseconds, and speed-up over the first column\n", plan->device.name);
  for (int i = 0; i < plan->case_count; i++) {
    int first = 0;
    while (!same_table(&plan->cases[first], &plan->cases[i])) first++;
    if (first == i) print_table(plan, &plan->cases[i]);
  }
}

void print_soaks(const Plan *plan) {
  printf("\n%d launches under the default heap: microseconds, and free bytes\n", plan->options.method.soak);
  printf("%-36s%10s%10s%10s%10s\n", "", "second", "last", "before", "after");
  for (const Case *c = plan->cases; c < plan->cases + plan->case_count; c++)
    for (const Variant *variant = c->variants; variant < c->variants + c->variant_count; variant++) {
      const Soak *soak = &variant->soak;
      if (soak->last_us)
        printf("%-22s %-13s%10.1f%10.1f%10llu%10llu\n", c->name, variant->name, soak->second_us,
               soak->last_us, (unsigned long long)soak->free_before, (unsigned long long)soak->free_after);
    }
}

// Counts the outcome under its verdict.
static void print_finding(const Case *c, const Variant *variant, const Outcome *outcome, int *counts) {
  counts[outcome->verdict]++;
  if (outcome->verdict != WRONG && outcome->verdict != FAILED) return;
  printf("%s %s, %s%s: %s\n", outcome->verdict == WRONG ? "WRONG" : "FAILED", c->name, variant->name,
         outcome == &variant->default_heap ? ", under the default heap" : "", outcome->message);
}

int print_findings(const Plan *plan) {
  int checks[FAILED + 1] = {0}, heaps[FAILED + 1] = {0}, baselines = 0;
  puts("");
  for (const Case *c = plan->cases; c < plan->cases + plan->case_count; c++) {
    baselines += !plan->options.method.expect && c->variants[0].check.verdict == RIGHT;
    for (const Variant *variant = c->variants; variant < c->variants + c->variant_count; variant++) {
      print_finding(c, variant, &variant->check, checks);
      print_finding(c, variant, &variant->default_heap, heaps);
    }
  }
  int wrong = checks[WRONG] + heaps[WRONG], failed = checks[FAILED] + heaps[FAILED];
  printf("%d cases: %d variants right (%d under the default heap too), %d wrong, %d failed\n",
         plan->case_count, checks[RIGHT] - baselines, heaps[RIGHT], wrong, failed);
  if (!plan->complete) puts("The run ended early: not every case was run.");
  return wrong + failed;
}
