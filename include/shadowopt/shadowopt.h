/* ShadowOpt's C interface: optimise the GPU gradients of an LLVM module, and read what was done.
 *
 * The library keeps no global state. Calls on modules of separate LLVM contexts may run in separate threads.
 */
#ifndef SHADOWOPT_SHADOWOPT_H
#define SHADOWOPT_SHADOWOPT_H

#include <llvm-c/Types.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SHADOWOPT_API __attribute__((visibility("default")))

/* What one run did and why. It holds no reference to the module. */
typedef struct shadowopt_report shadowopt_report;

typedef enum {
  SHADOWOPT_APPLIED, /* something was rewritten */
  SHADOWOPT_MISSED,  /* something stays as it was */
  SHADOWOPT_NOTE,    /* a fact about a whole kernel, such as its guard */
  SHADOWOPT_WARNING  /* the input itself is wrong */
} shadowopt_remark_kind;

/* No string is NULL, and all live as long as the report. Later releases may append fields. */
typedef struct {
  shadowopt_remark_kind kind;
  const char *kernel;    /* the kernel's symbol */
  const char *name;      /* a stable word: the last rewrite applied, or the reason for none */
  const char *rewrites;  /* every rewrite applied, in order and separated by commas; may be empty */
  const char *subject;   /* the buffer concerned, such as "d_x" or "argument 1"; may be empty */
  const char *message;   /* what was done, or what blocked it and what would help */
  const char *condition; /* the run-time condition that it rests on; may be empty */
  const char *file;      /* empty, with line 0, when there is no debug information */
  unsigned line, column;
  LLVMBool is_accumulation; /* every accumulation of the input has exactly one such remark per kernel */
  LLVMBool is_contended;    /* an atomic remains that every lane of a warp may aim at one slot */
  LLVMBool is_unjudged;     /* an atomic remains, or may do, of which the pass cannot tell that */
} shadowopt_remark;

/* Optimises `module` in place. `options` is NULL or words separated by ';' or ',', such as
 * "always-plain;no-fuse". Never returns NULL. With bad options the module is left as it was. */
SHADOWOPT_API shadowopt_report *shadowopt_run(LLVMModuleRef module, const char *options);

/* The same as a pass callback, for LLVM.jl and other embedders. `options` is a C string or NULL. Returns
 * whether the module changed. Bad options are reported through the context's diagnostic handler. */
SHADOWOPT_API LLVMBool shadowopt_pass(LLVMModuleRef module, void *options);

/* NULL when `options` is valid. Otherwise a message that says what is wrong; release it with free(). */
SHADOWOPT_API char *shadowopt_check_options(const char *options);

/* A path or pattern, written so that it can follow "options-file=", "only=", "skip=" or "kernel=" whatever
 * commas, semicolons, spaces or quotes it holds. Release it with free(). */
SHADOWOPT_API char *shadowopt_escape_option(const char *value);

/* Every option with a line on what it does. Release it with free(). */
SHADOWOPT_API char *shadowopt_describe_options(void);

/* NULL when the run succeeded. */
SHADOWOPT_API const char *shadowopt_report_error(const shadowopt_report *report);
SHADOWOPT_API LLVMBool shadowopt_report_changed(const shadowopt_report *report);
SHADOWOPT_API size_t shadowopt_report_size(const shadowopt_report *report);
/* Remarks of one kernel are adjacent. NULL when `index` is past the end. */
SHADOWOPT_API const shadowopt_remark *shadowopt_report_remark(const shadowopt_report *report, size_t index);
/* For people: what happened to each kernel and what to do next, within 120 columns. With the option
 * "full-remarks" it goes on to every remark. Release it with free(). */
SHADOWOPT_API char *shadowopt_report_summary(const shadowopt_report *report);
/* A table for each kernel, with a row for each remark. Release it with free(). */
SHADOWOPT_API char *shadowopt_report_text(const shadowopt_report *report);
SHADOWOPT_API void shadowopt_report_dispose(shadowopt_report *report);

SHADOWOPT_API const char *shadowopt_version(void);

#ifdef __cplusplus
}
#endif

#endif
