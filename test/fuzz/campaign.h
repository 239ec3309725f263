// The two things that shadowopt-fuzz does with a range of seeds.
#ifndef SHADOWOPT_FUZZ_CAMPAIGN_H
#define SHADOWOPT_FUZZ_CAMPAIGN_H

#include "trial.h"

typedef struct {
  const char *program;
  uint64_t first_seed;
  uint64_t kernels, pairs; // it ends when either is reached
  int launches;            // for each kernel
  bool keep_going;
  bool require_coverage;
  bool save_all;
  const char *folder;  // for findings
  const char *options; // NULL for random ones
  const char *dropped; // see Treatment
} Campaign;

// Each prints its findings and a summary, and returns whether all was well.
bool compare_kernels(const Campaign *campaign);
bool test_ownership(const Campaign *campaign);

typedef LIST(const char *) Names;

// The NAME of each option no-NAME that the library describes.
Names switch_names(Arena *arena);
// Whether `word` is in a list separated by commas.
bool is_listed(const char *list, const char *word);
// Tells on_crash_print() how to repeat this seed. `mode` is the flag that chose the campaign, or empty.
void begin_seed(Arena *arena, const Campaign *campaign, const char *mode, uint64_t seed);
const char *finding_stem(Arena *arena, const Campaign *campaign, const char *prefix, uint64_t seed);

#endif
