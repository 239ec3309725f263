// What the source called things, where LLVM has no C API for it. passes/SourceNames.cpp provides these.
#ifndef SHADOWOPT_IR_SOURCE_NAMES_H
#define SHADOWOPT_IR_SOURCE_NAMES_H

#ifdef __cplusplus
extern "C" {
#endif

// A function's name with its scopes and template arguments, but no parameters or result; of a variable, its
// own name alone. NULL if the symbol is not mangled. Release it with free().
char *bridge_demangle(const char *symbol);

#ifdef __cplusplus
}
#endif

#endif
