// !nvvm.annotations, where LLVM before 21 keeps kernel properties as nodes {function, name, number, ...}.
#ifndef SHADOWOPT_TARGET_ANNOTATIONS_H
#define SHADOWOPT_TARGET_ANNOTATIONS_H

#include "ir/ir.h"

// The list is the whole module's, and LLVM has no way from a function to its nodes. Between these two calls
// each defined function carries its own as metadata, and only then may the functions below be used.
void link_annotations(Arena *arena, LLVMModuleRef module);
void unlink_annotations(LLVMModuleRef module);

// Of several with one name, these take the first. They return whether there is one.
bool read_annotation(Value function, const char *name, int64_t *number);
bool replace_annotation(Value function, const char *name, int number);

void add_annotation(Value function, const char *name, int number);

#endif
