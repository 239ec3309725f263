// What the source called things, where LLVM has no C API for it. passes/SourceNames.cpp provides these.
#ifndef SHADOWOPT_IR_SOURCE_NAMES_H
#define SHADOWOPT_IR_SOURCE_NAMES_H

#include <llvm-c/Types.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// A function's name with its scopes and template arguments, but no parameters or result; of a variable, its
// own name alone. NULL if the symbol is not mangled. Release it with free().
char *bridge_demangle(const char *symbol);

// One load on the way from a parameter to a value.
typedef struct {
  int64_t offset; // in bytes, from what the load before gave; negative if it is not constant
} LoadStep;

// By the debug information, the parameter or what `count` loads reach from it, as in "mesh->nodes.x". The
// first step into a struct that is passed by value is its field. NULL if it does not say; release with
// free().
char *bridge_source_path(LLVMValueRef parameter, const LoadStep *steps, int count);
// The variable that the debug information puts in a value or at its address, or NULL. Release with free().
char *bridge_variable_name(LLVMValueRef value);
// The pointer without its casts and constant offsets, whose sum goes to `offset`.
LLVMValueRef bridge_strip_offsets(LLVMModuleRef module, LLVMValueRef pointer, int64_t *offset);
// The name of the function that a DILocation lies in. It belongs to the context.
const char *bridge_location_function(LLVMMetadataRef location, size_t *length);

#ifdef __cplusplus
}
#endif

#endif
