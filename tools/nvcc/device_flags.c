#include "device_flags.h"

#include "ir/versions.h"

#include <string.h>

// Kernels that work under nvcc break the rules that these flags lift.
static const char *const tolerance[] = {
    // They read floats as integers, and halves as pairs.
    "-fno-strict-aliasing",
    // They pass to a shuffle what only one lane has set, from which clang would infer that all take its
    // branch.
    "-Xclang",
    "-no-enable-noundef-analysis",
    // Their functions end without a return where the GPU is too old for the body.
    "-fno-strict-return",
};

// Unrolling as nvcc does it. docs/nvcc.md has the measurement.
static const char *const unrolling[] = {
    // Whole loops, so that the arrays which they index become registers.
    "-unroll-threshold=2000",
    // Larger loops of unknown length, four trips at a time.
    "-unroll-partial-threshold=300",
    "-unroll-max-count=4",
    // Also where counting the trips takes a division, as with a stride that is a variable.
    "-scev-cheap-expansion-budget=24",
};

static void add_arithmetic(const Request *request, Words *flags) {
  Arena *arena = request->arena;
  // Never -ffast-math: nvcc keeps the order of sums, infinities and NaNs.
  bool is_fast = is_set(request, FAST_MATH);
  if (is_fast) ADD(arena, flags, "-fgpu-approx-transcendentals");
  if (is_true_or(request, FLUSH_DENORMALS, is_fast)) ADD(arena, flags, "-fgpu-flush-denormals-to-zero");
  if (!is_true_or(request, PRECISE_DIVISION, !is_fast))
    ADD(arena, flags, "-mllvm", is_fast ? "-nvptx-prec-divf32=0" : "-nvptx-prec-divf32=1");
  if (is_true_or(request, PRECISE_ROOT, !is_fast)) {
    ADD(arena, flags, "-D__SHADOWOPT_PRECISE_ROOT__");
    // For the roots inside libdevice, as of hypotf.
    if (HAS_REFLECT_ADD) ADD(arena, flags, "-mllvm", "-nvvm-reflect-add=__CUDA_PREC_SQRT=1");
  } else {
    ADD(arena, flags, "-mllvm", "-nvptx-prec-sqrtf32=0");
  }
  if (!is_true_or(request, FUSE_PRODUCTS, true)) ADD(arena, flags, "-ffp-contract=off");
}

// The limit that ptxas gets, from either flag.
static const char *max_registers(const Request *request) {
  Words flags = ptxas_flags(request);
  const char *limit = "0";
  for (int i = 0; i < flags.count; i++) {
    const char *rest = after_prefix(flags.at[i] + strspn(flags.at[i], "-"), "maxrregcount");
    if (rest && *rest == '=') limit = rest + 1;
    if (rest && !*rest && i + 1 < flags.count) limit = flags.at[i + 1];
  }
  return is_number(limit) ? limit : "0"; // ptxas reports any other value
}

static void add_pass(const Request *request, const char *plugin, Words *flags) {
  Arena *arena = request->arena;
  const char *options = arena_format(arena, "-shadowopt-options=max-registers=%s", max_registers(request));
  EACH (more, request->settings[PASS_OPTIONS]) options = arena_join(arena, options, ",", *more);
  // -fplugin loads it early enough for clang to know its option.
  ADD(arena, flags, arena_format(arena, "-fplugin=%s", plugin),
      arena_format(arena, "-fpass-plugin=%s", plugin), "-mllvm", options);
}

Words device_flags(const Request *request, const Installation *installation) {
  Arena *arena = request->arena;
  Words flags = {0};
  if (is_unoptimised(request)) {
    ADD(arena, &flags, "-O0", "-g");
  } else {
    ADD(arena, &flags, "-O3", has_line_info(request) ? "-gline-directives-only" : NULL,
        arena_format(arena, "-fpass-plugin=%s", installation->unroll_plugin));
    for (int i = 0; i < COUNT_OF(unrolling); i++) ADD(arena, &flags, "-mllvm", unrolling[i]);
  }
  add_words(arena, &flags, tolerance, COUNT_OF(tolerance));
  add_arithmetic(request, &flags);
  if (!is_set(request, NO_PASS)) add_pass(request, installation->plugin, &flags);
  add_all(arena, &flags, request->settings[TO_DEVICE]);
  add_all(arena, &flags, request->settings[REMARKS]);
  return flags;
}

Words ptxas_flags(const Request *request) {
  Arena *arena = request->arena;
  Words flags = {0};
  if (has_word(request->settings[WARNINGS_AS_ERRORS], "all-warnings"))
    ADD(arena, &flags, "--warning-as-error");
  if (is_set(request, NO_WARNINGS)) ADD(arena, &flags, "-w");
  add_all(arena, &flags, request->settings[TO_PTXAS]);
  if (is_relocatable(request)) ADD(arena, &flags, "--compile-only");
  if (is_set(request, MAX_REGISTERS))
    ADD(arena, &flags, arena_format(arena, "-maxrregcount=%s", value_of(request, MAX_REGISTERS)));
  if (is_unoptimised(request)) ADD(arena, &flags, "-g", "--dont-merge-basicblocks", "--return-at-end");
  if (has_line_info(request)) ADD(arena, &flags, "--generate-line-info");
  if (!is_true_or(request, FUSE_PRODUCTS, true)) ADD(arena, &flags, "--fmad=false");
  return flags;
}
