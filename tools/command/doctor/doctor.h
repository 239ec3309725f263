// What the parts of `shadowopt doctor` share. Each check prints one finding, and leaves here what later
// ones need. A check that lacks that is passed over, so one cause gives one finding.
#ifndef SHADOWOPT_COMMAND_DOCTOR_DOCTOR_H
#define SHADOWOPT_COMMAND_DOCTOR_DOCTOR_H

#include "gpu/driver.h"
#include "nvcc/locate.h"

typedef struct {
  Arena arena;
  const char *folder; // for the files that are compiled
  const char *arch;
  const char *named_enzyme; // or NULL
  int problems;

  // NULL until they are found to work.
  const char *plugin, *clang, *program;
  bool has_toolkit, has_gpu, pass_works, reads_headers;
  Toolkit toolkit;
  Device device;
} Doctor;

// A problem stops some build or launch. What is absent, or earns a warning, does not matter to everyone.
typedef enum { FINE, ABSENT, WARNING, PROBLEM } Health;

// findings.c
void diagnose(Doctor *doctor, Health health, const char *subject, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
// Follows a finding.
void prescribe(Doctor *doctor, const char *format, ...) __attribute__((format(printf, 2, 3)));

// trials.c
typedef struct {
  bool succeeded;
  const char *output; // of both streams
  const char *gist;   // its first complaint, or else its first line
} Trial;
void open_folder(Doctor *doctor);
void remove_folder(Doctor *doctor);
const char *trial_path(Doctor *doctor, const char *name);
// These return the path, and the text.
const char *write_trial_file(Doctor *doctor, const char *name, const char *text);
const char *read_trial_file(Doctor *doctor, const char *name);
// Runs a program, without the words that are NULL.
#define TRY(doctor, ...)                                                                                     \
  try_command(doctor, (const char *[]){__VA_ARGS__}, COUNT_OF(((const char *[]){__VA_ARGS__})))
Trial try_command(Doctor *doctor, const char *const *words, int count);

// compiler.c
void check_plugin(Doctor *doctor);
void check_clang(Doctor *doctor);
void check_pass(Doctor *doctor);
void check_code_generator(Doctor *doctor);
void check_enzyme(Doctor *doctor);

// cuda.c
void check_toolkit(Doctor *doctor);
void check_ptxas(Doctor *doctor);
void check_libdevice(Doctor *doctor);
void check_headers(Doctor *doctor);
void check_linker(Doctor *doctor);
void check_stand_in(Doctor *doctor);
// `absence` is why there is no GPU, or NULL.
void check_gpu(Doctor *doctor, const char *absence);
void check_launch(Doctor *doctor);

#endif
