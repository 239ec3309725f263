#include "report.h"

#include <errno.h>
#include <jansson.h>
#include <math.h>
#include <stdio.h>

enum { RESULTS_VERSION = 1 };

static const char *const verdicts[] = {
    [NOT_RUN] = "not run", [RIGHT] = "right", [WRONG] = "wrong", [FAILED] = "failed"};

static bool cannot_write(const char *path) {
  fprintf(stderr, "shadowopt-bench: cannot write %s: %s\n", path, strerror(errno));
  return false;
}

static json_t *variant_json(const Variant *variant) {
  json_t *entry =
      json_pack("{sssisisisi}", "check", verdicts[variant->check.verdict], "registers", variant->registers,
                "spills", variant->spills, "stack", variant->stack, "shared", variant->shared);
  if (variant->check.message[0]) json_object_set_new(entry, "message", json_string(variant->check.message));
  if (isfinite(variant->check.error)) json_object_set_new(entry, "error", json_real(variant->check.error));
  if (variant->default_heap.verdict != NOT_RUN)
    json_object_set_new(entry, "default_heap", json_string(verdicts[variant->default_heap.verdict]));
  if (variant->median_us)
    json_object_update_new(entry,
                           json_pack("{sfsfsfsi}", "us", variant->median_us, "least_us", variant->least_us,
                                     "most_us", variant->most_us, "samples", variant->samples));
  return entry;
}

bool write_json(const Plan *plan, const char *path) {
  json_t *cases = json_array();
  for (const Case *c = plan->cases; c < plan->cases + plan->case_count; c++) {
    json_t *variants = json_object();
    for (int i = 0; i < c->variant_count; i++)
      json_object_set_new(variants, c->variants[i].name, variant_json(&c->variants[i]));
    json_array_append_new(cases, json_pack("{ssssssso}", "name", c->name, "suite", c->suite, "variation",
                                           c->variation, "variants", variants));
  }
  json_t *root =
      json_pack("{sisssbsiso}", "version", RESULTS_VERSION, "device", plan->device.name, "complete",
                plan->complete, "repeats", plan->options.method.repeats, "cases", cases);
  bool written = json_dump_file(root, path, JSON_REAL_PRECISION(7)) == 0 || cannot_write(path);
  json_decref(root);
  return written;
}

bool write_tsv(const Plan *plan, const char *path) {
  FILE *file = fopen(path, "w");
  if (!file) return cannot_write(path);
  fputs("suite\tcase\tvariant\tcheck\terror\tdefault_heap\tus\tleast_us\tmost_"
        "us\tsamples\tregisters\tspills\tstack\tshared\n",
        file);
  for (const Case *c = plan->cases; c < plan->cases + plan->case_count; c++)
    for (const Variant *v = c->variants; v < c->variants + c->variant_count; v++)
      fprintf(file, "%s\t%s\t%s\t%s\t%.2g\t%s\t%.2f\t%.2f\t%.2f\t%d\t%d\t%d\t%d\t%d\n", c->suite, c->name,
              v->name, verdicts[v->check.verdict], v->check.error, verdicts[v->default_heap.verdict],
              v->median_us, v->least_us, v->most_us, v->samples, v->registers, v->spills, v->stack,
              v->shared);
  return fclose(file) == 0 || cannot_write(path);
}
