#include "gpus.h"

#include "messages.h"
#include "process.h"

#include <stdlib.h>
#include <string.h>

int gpu_number(const char *gpu) { return (int)strtol(gpu, NULL, 10); }

// The GPU in a name such as sm_90a, or NULL if the name is of another kind.
static const char *gpu_after(const char *name, const char *kind) {
  const char *gpu = after_prefix(name, kind);
  size_t digits = gpu ? strspn(gpu, "0123456789") : 0;
  if (digits < 2 || digits > 3) return NULL;
  return !gpu[digits] || strcmp(gpu + digits, "a") == 0 || strcmp(gpu + digits, "f") == 0 ? gpu : NULL;
}

static Target *target_for(Arena *arena, Targets *targets, const char *arch) {
  EACH (target, targets->list)
    if (strcmp(target->arch, arch) == 0) return target;
  PUSH(arena, targets->list, (Target){arch});
  return &targets->list.at[targets->list.count - 1];
}

static void add_cubin(Arena *arena, Targets *targets, const char *arch, const char *gpu) {
  Target *target = target_for(arena, targets, arch);
  if (!has_word(target->cubins, gpu)) ADD(arena, &target->cubins, gpu);
}

static void add_codes(Arena *arena, Targets *targets, const char *virtual_name, Words codes) {
  const char *arch = gpu_after(virtual_name, "compute_");
  if (!arch)
    fail("code is named for '%s', which is no virtual architecture such as compute_90", virtual_name);
  EACH (code, codes) {
    const char *real = gpu_after(*code, "sm_"), *ptx = gpu_after(*code, "compute_");
    if (gpu_after(*code, "lto_"))
      targets->wants_lto = true;
    else if (!real && !ptx)
      fail("'%s' is no GPU code such as sm_90 or compute_90", *code);
    else if (real ? gpu_number(real) < gpu_number(arch) : strcmp(ptx, arch) != 0)
      fail("%s cannot be made from %s", *code, virtual_name);
    else if (real)
      add_cubin(arena, targets, arch, real);
    else
      target_for(arena, targets, arch)->embeds_ptx = true;
  }
}

// arch=compute_80,code=sm_80, where several codes stand in brackets or quotes.
static void add_gencode(Arena *arena, Targets *targets, const char *specification) {
  char *quoted = arena_format(arena, "%s", specification);
  for (char *bracket = quoted; (bracket = strpbrk(bracket, "[]"));) *bracket = '"';
  const char *arch = NULL;
  Words pairs = split_at_commas(arena, quoted), codes = {0};
  EACH (pair, pairs) {
    const char *plain = without_quotes(arena, *pair), *code = after_prefix(plain, "code=");
    if (code)
      add_all(arena, &codes, split_at_commas(arena, code));
    else if (!(arch = after_prefix(plain, "arch=")))
      break;
  }
  if (!arch || !codes.count) fail("-gencode takes arch=...,code=..., not '%s'", specification);
  add_codes(arena, targets, arch, codes);
}

// What -arch=sm_90 stands for. Code for one GPU alone, as sm_90a, also gets the PTX that later ones can run.
static void add_gpu_and_ptx(Arena *arena, Targets *targets, const char *gpu) {
  add_cubin(arena, targets, gpu, gpu);
  target_for(arena, targets, gpu)->embeds_ptx = true;
  target_for(arena, targets, arena_format(arena, "%d", gpu_number(gpu)))->embeds_ptx = true;
}

static void add_default(Arena *arena, Targets *targets, const Toolkit *toolkit) {
  add_gpu_and_ptx(arena, targets, toolkit->major >= 13 ? "75" : "52");
}

static void add_native(Arena *arena, Targets *targets, const Toolkit *toolkit) {
  const char *text = answer_of(arena, arena_format(arena, "%s/__nvcc_device_query", toolkit->bin), NULL);
  Words gpus = split_at_commas(arena, text ? text : "");
  if (gpus.count && is_number(gpus.at[0])) {
    EACH (gpu, gpus) add_cubin(arena, targets, *gpu, *gpu);
  } else {
    warn("-arch=native finds no GPU, so the default is used");
    add_default(arena, targets, toolkit);
  }
}

static void add_supported(Arena *arena, Targets *targets, const Toolkit *toolkit, bool only_major) {
  const char *text = answer_of(arena, toolkit->nvcc, "--list-gpu-code"), *newest_major = NULL;
  Words names = split_at_blanks(arena, text ? text : "", "");
  EACH (name, names) {
    const char *gpu = gpu_after(*name, "sm_");
    bool is_major = gpu && gpu_number(gpu) % 10 == 0;
    if (gpu && (!only_major || is_major || name == names.at)) add_cubin(arena, targets, gpu, gpu);
    if (is_major && (!newest_major || gpu_number(gpu) > gpu_number(newest_major))) newest_major = gpu;
  }
  if (!newest_major) fail("'%s --list-gpu-code' lists no GPU", toolkit->nvcc);
  target_for(arena, targets, newest_major)->embeds_ptx = true;
}

static void add_arch(Arena *arena, Targets *targets, const Toolkit *toolkit, const char *name) {
  const char *real = gpu_after(name, "sm_"), *ptx = gpu_after(name, "compute_");
  if (real)
    add_gpu_and_ptx(arena, targets, real);
  else if (ptx)
    target_for(arena, targets, ptx)->embeds_ptx = true;
  else if (gpu_after(name, "lto_"))
    targets->wants_lto = true;
  else if (strcmp(name, "native") == 0)
    add_native(arena, targets, toolkit);
  else if (strcmp(name, "all") == 0 || strcmp(name, "all-major") == 0)
    add_supported(arena, targets, toolkit, strcmp(name, "all") != 0);
  else
    fail("-arch takes a name such as sm_90, compute_90, native, all or all-major, not '%s'", name);
}

static int compare_targets(const void *a, const void *b) {
  const char *first = ((const Target *)a)->arch, *second = ((const Target *)b)->arch;
  int difference = gpu_number(first) - gpu_number(second);
  return difference ? difference : strcmp(first, second);
}

Targets read_targets(const Request *request, const Toolkit *toolkit) {
  Arena *arena = request->arena;
  Targets targets = {0};
  const char *arch = value_of(request, ARCH);
  if (is_set(request, CODE)) {
    if (!arch) fail("-code needs -arch");
    Words codes = {0};
    EACH (code, request->settings[CODE]) add_all(arena, &codes, split_at_commas(arena, *code));
    add_codes(arena, &targets, arch, codes);
  } else if (arch) {
    add_arch(arena, &targets, toolkit, arch);
  }
  EACH (specification, request->settings[GENCODE]) add_gencode(arena, &targets, *specification);
  if (!targets.list.count) add_default(arena, &targets, toolkit);
  qsort(targets.list.at, targets.list.count, sizeof(Target), compare_targets);
  return targets;
}
