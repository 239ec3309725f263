// The parts of the shadowopt command. Whatever here cannot do its job ends the process through fail().
#ifndef SHADOWOPT_COMMAND_H
#define SHADOWOPT_COMMAND_H

#include "shadowopt/shadowopt.h"
#include "support/arena.h"

enum { STATUS_FINDING = 1, STATUS_ERROR = 2 };

typedef enum { EMIT_NOTHING, EMIT_LL, EMIT_BC, EMIT_PTX } OutputFormat;
typedef enum { REPORT_NONE, REPORT_TEXT, REPORT_FULL, REPORT_TABLE, REPORT_JSON } ReportFormat;

// A path of "-" is the standard stream. Any string but `input` and `output` is NULL when not given.
typedef struct {
  const char *input, *output;
  OutputFormat emit;
  ReportFormat report;
  const char *report_file;
  const char *options; // valid words for the library
  const char *arch, *libdevice;
  int ptx_version; // 81 for PTX 8.1, and 0 when not given
  bool fail_on_contended;
  LIST(const char *) allowed; // patterns of the kernels that pass that gate regardless
} Request;

// arguments.c. Answers --help and --version itself, and then does not return.
Request parse_arguments(Arena *arena, int argc, char **argv);

// errors.c
// Prints the message as one line and exits with STATUS_ERROR.
_Noreturn void fail(const char *format, ...) __attribute__((format(printf, 1, 2)));
// LLVM's readers and code generator answer bad input with text on stderr, an abort or a crash. Between these
// two calls, all three become fail("`failure`: cause"), and so do errors diagnosed in `context`.
void contain_llvm(LLVMContextRef context, const char *failure);
// Returns the first line that LLVM printed meanwhile, which may be empty and lasts until the next call.
const char *release_llvm(void);

// findings.c
void print_diagnostic(Arena *arena, const shadowopt_remark *remark, const Request *request,
                      const char *severity);
// What the user must see even without a report.
void print_warnings(Arena *arena, const shadowopt_report *report, const Request *request);

// gate.c
void require_judgeable(const shadowopt_report *report, LLVMModuleRef module, const Request *request);
// Prints why not.
bool passes_gate(Arena *arena, const shadowopt_report *report, const Request *request);

// input.c
const char *input_name(const char *path);
// A verified module from IR text or bitcode.
LLVMModuleRef read_module(Arena *arena, LLVMContextRef context, const char *path);

// output.c. A regular file gets all of the bytes or stays as it was.
void write_output(Arena *arena, const char *path, const char *bytes, size_t size);

// paths.c
// Whether writing `output` would change the regular file that `input` names, by whatever path or link. As an
// input "-" is stdin, and as an output stdout.
bool overwrites(const char *output, const char *input);
// Whether two outputs are one file or stream, which need not exist yet.
bool is_same_output(Arena *arena, const char *a, const char *b);
// Fails if an output would take the place of an input or of the other output.
void check_paths(Arena *arena, const Request *request);

// ptx.c
// Records --arch and --ptx-version on every function, which is where the pass reads its target.
void retarget(Arena *arena, LLVMModuleRef module, const Request *request);
LLVMMemoryBufferRef generate_ptx(Arena *arena, LLVMModuleRef module, const Request *request);

// json_report.c. Release the text with free().
char *report_as_json(Arena *arena, const shadowopt_report *report, const char *input);

#endif
