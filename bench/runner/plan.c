#define _DEFAULT_SOURCE
#include "plan.h"

#include "gpu/worker.h"

#include <fnmatch.h>
#include <jansson.h>
#include <stdio.h>

enum { PLAN_VERSION = 1 };

Variant *find_variant(const Case *c, const char *name) {
  for (int i = 0; i < c->variant_count; i++)
    if (strcmp(c->variants[i].name, name) == 0) return &c->variants[i];
  return NULL;
}

static bool selected(Plan *plan, const char *patterns, const char *name) {
  if (!patterns) return true;
  char *rest = arena_format(&plan->arena, "%s", patterns);
  for (const char *pattern; (pattern = strsep(&rest, ","));)
    if (fnmatch(pattern, name, 0) == 0) return true;
  return false;
}

static const char *text_of(Plan *plan, const json_t *object, const char *key) {
  const char *text = json_string_value(json_object_get(object, key));
  return arena_format(&plan->arena, "%s", text ? text : "");
}

static const char *path_of(Plan *plan, const json_t *object, const char *key) {
  return arena_format(&plan->arena, "%s/%s", plan->options.folder, text_of(plan, object, key));
}

static Variant read_variant(Plan *plan, const json_t *entry) {
  Variant variant = {.name = text_of(plan, entry, "name"),
                     .optimised = json_is_true(json_object_get(entry, "optimised"))};
  json_unpack(json_object_get(entry, "resources"), "{sisisisi}", "registers", &variant.registers, "spills",
              &variant.spills, "stack", &variant.stack, "shared", &variant.shared);
  if (json_object_get(entry, "cubin"))
    variant.path = path_of(plan, entry, "cubin");
  else
    variant.check = (Outcome){.verdict = FAILED, .message = "it did not compile"};
  return variant;
}

static bool read_variants(Plan *plan, Case *c, const json_t *entries) {
  const Options *options = &plan->options;
  int count = (int)json_array_size(entries);
  Case all = {.variants = NEW_ARRAY(&plan->arena, Variant, count), .variant_count = count};
  for (int i = 0; i < count; i++) all.variants[i] = read_variant(plan, json_array_get(entries, i));

  const Variant *emitted = find_variant(&all, "emitted"), *reference = find_variant(&all, "reference");
  if (!emitted) return false;
  const Variant *baseline = options->skip_baseline && reference ? reference : emitted;
  c->variants = shared_memory(count * sizeof(Variant));
  c->variants[c->variant_count++] = *baseline;
  for (const Variant *variant = all.variants; variant < all.variants + count; variant++) {
    if (variant == baseline || variant == emitted || (is_primal(variant) && options->method.check_only))
      continue;
    if (selected(plan, options->variants, variant->name)) c->variants[c->variant_count++] = *variant;
  }
  return true;
}

// Returns an error, or NULL.
static const char *read_cases(Plan *plan, const json_t *root) {
  if (json_integer_value(json_object_get(root, "version")) != PLAN_VERSION)
    return "the plan has another version: run bench/build.py again";
  const json_t *entries = json_object_get(root, "cases");
  plan->cases = shared_memory(json_array_size(entries) * sizeof(Case));
  for (size_t i = 0; i < json_array_size(entries); i++) {
    const json_t *entry = json_array_get(entries, i);
    const char *name = text_of(plan, entry, "name");
    if (!selected(plan, plan->options.cases, name)) continue;
    Case *c = &plan->cases[plan->case_count++];
    *c = (Case){.name = name,
                .suite = text_of(plan, entry, "suite"),
                .variation = text_of(plan, entry, "variation"),
                .file = launch_file_read(path_of(plan, entry, "launch")),
                .warm = json_is_true(json_object_get(entry, "warm")),
                .prefer_l1 = json_is_true(json_object_get(entry, "prefer_l1"))};
    if (c->file->error) return c->file->error;
    if (!read_variants(plan, c, json_object_get(entry, "variants")))
      return arena_format(&plan->arena, "the case %s lacks the variant 'emitted'", name);
  }
  return plan->case_count ? NULL : "no case of the plan is selected";
}

Plan *plan_read(const Options *options) {
  Plan *plan = shared_memory(sizeof(Plan));
  plan->options = *options;
  json_error_t syntax;
  json_t *root = json_load_file(arena_format(&plan->arena, "%s/plan.json", options->folder), 0, &syntax);
  const char *error = root ? read_cases(plan, root)
                           : arena_format(&plan->arena, "no plan from bench/build.py in %s: %s",
                                          options->folder, syntax.text);
  json_decref(root);
  if (!error) return plan;
  fprintf(stderr, "shadowopt-bench: %s\n", error);
  plan_dispose(plan);
  return NULL;
}

void plan_dispose(Plan *plan) {
  for (int i = 0; i < plan->case_count; i++) launch_file_dispose(plan->cases[i].file);
  arena_release(&plan->arena);
}
