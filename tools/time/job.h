// The half of `shadowopt time` that needs no LLVM: it times builds that exist, and picks among them. The
// command adds a compiler, and the program of a bundle (main.c) finds its builds in files.
// Whatever here cannot do its job ends the process through fail().
#ifndef SHADOWOPT_TIME_JOB_H
#define SHADOWOPT_TIME_JOB_H

#include "command/command.h"
#include "gpu/measure.h"
#include "launch/files.h"

// Strings are NULL when not given.
typedef struct {
  const char *input, *launch, *options, *arch, *bundle;
  const char *options_file; // never NULL with `tunes`
  int repeats, timeout, builds;
  bool tunes, warm, prefer_l1;
} Flags;

// One word of the options, for one kernel.
typedef struct {
  const char *kernel, *word;
} Switch;

// The launched kernels, compiled in one way.
typedef struct {
  const char *set;   // for each switch of the job, '1' if it is given and '0' if not; NULL for the input
  const char *image; // a cubin, or PTX; a terminator follows either
  size_t bytes;
  bool is_screened, is_expanded;
  double us; // when it was screened; infinite if it failed
} Build;
typedef LIST(Build *) Builds;

typedef struct Job {
  Arena arena;
  Flags flags;
  LaunchFile *file;
  LIST(const char *) kernels; // those launched, each once
  LIST(Switch) switches;      // empty unless it can tune
  LIST(const char *) notes;
  const char *options_text; // the file of options as it was when the builds were made
  const char *arch;         // that the images are for
  int max_registers;
  bool uses_heap;
  Build input;
  Builds builds; // no two alike; the first has no switch
  // Adds the builds that have one switch more than `from`, as far as --builds allows. NULL in a bundle.
  void (*expand)(struct Job *job, Build *from);
  struct Compiler *compiler;
  Device device;
} Job;

// flags.c. Answers --help itself. `argv` starts with the name of the command.
Flags parse_time_flags(Arena *arena, int argc, char **argv, bool is_bundle);

// job.c
// Prints one line of the report.
void print_line(const char *label, const char *format, ...) __attribute__((format(printf, 2, 3)));
void read_launches(Job *job, const char *path);
void find_gpu(Job *job, const char *advice);
// 90 for "sm_90" and "sm_90a", and 0 for what names no GPU.
int sm_of(const char *arch);
bool is_same_code(const Build *a, const Build *b);
// Such as "no-match, no-table", or NULL if the set has none for that kernel.
const char *switches_of(Job *job, const char *set, const char *kernel);
// The same for all kernels, and never NULL.
const char *describe_set(Job *job, const char *set);
// Times the input and the first build, tunes if asked, and returns the exit status.
int run_job(Job *job);

// trial.c
// A check, and then up to `repeats` timed launches of each build. The results have the same order. The first
// build is the one to check against, and is timed only if `times_first`.
Variant *run_trial(Job *job, Builds builds, int repeats, bool times_first, const char *activity);
// By a margin that is worth having, and in so many of the launches that chance does not explain it.
bool is_clearly_faster(const Variant *a, const Variant *b);

// tune.c
// The fastest build that is right. It is the first unless another is clearly faster.
Build *tune(Job *job);

// options_file.c
// The text of the file of options, or of a new one, with this set in place of the job's switches.
// `remark` goes above each line that is written, and may be NULL.
const char *edit_options(Job *job, const char *text, const char *set, const char *remark);
// Empty if the job has no file, or is to make it.
const char *read_options_file(Job *job);

// bundle.c
#define BUNDLE_PROGRAM "shadowopt-time"
// Fails unless the folder is new, empty or a bundle.
void prepare_bundle(Job *job, const char *folder);
void write_bundle(Job *job, const char *folder, const char *program, size_t program_bytes);
void read_bundle(Job *job, const char *folder);

#endif
