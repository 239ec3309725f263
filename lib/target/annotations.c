#include "target/annotations.h"

#include <string.h>

#define ANNOTATIONS "nvvm.annotations"
// On a function: {its last node of the list, the link to those before}.
#define LINK "shadowopt.annotations"

static LLVMContextRef context_around(Value function) { return LLVMGetTypeContext(LLVMTypeOf(function)); }

static unsigned link_kind(Value function) {
  return LLVMGetMDKindIDInContext(context_around(function), LINK, sizeof LINK - 1);
}

static Value last_link(Value function) {
  size_t count = 0;
  LLVMValueMetadataEntry *entries = LLVMGlobalCopyAllMetadata(function, &count);
  Value link = NULL;
  for (unsigned i = 0; i < count; i++)
    if (LLVMValueMetadataEntriesGetKind(entries, i) == link_kind(function))
      link = LLVMMetadataAsValue(context_around(function), LLVMValueMetadataEntriesGetMetadata(entries, i));
  LLVMDisposeValueMetadataEntries(entries);
  return link;
}

static void link_node(Value function, Value node) {
  Value fields[] = {node, last_link(function)};
  Value link = LLVMMDNodeInContext(context_around(function), fields, 2);
  LLVMGlobalSetMetadata(function, link_kind(function), LLVMValueAsMetadata(link));
}

void link_annotations(Arena *arena, LLVMModuleRef module) {
  unlink_annotations(module); // the input may be a dump
  unsigned count = LLVMGetNamedMetadataNumOperands(module, ANNOTATIONS);
  Value *nodes = NEW_ARRAY(arena, Value, count);
  LLVMGetNamedMetadataOperands(module, ANNOTATIONS, nodes);
  for (unsigned i = 0; i < count; i++) {
    Value subject = LLVMGetNumOperands(nodes[i]) ? operand(nodes[i], 0) : NULL;
    if (LLVMIsAFunction(subject) && !LLVMIsDeclaration(subject)) link_node(subject, nodes[i]);
  }
}

void unlink_annotations(LLVMModuleRef module) {
  for (Value function = LLVMGetFirstFunction(module); function; function = LLVMGetNextFunction(function))
    if (last_link(function)) LLVMGlobalEraseMetadata(function, link_kind(function));
}

// The position in the node of the number that follows `name`, or 0.
static int find_field(Value node, const char *name) {
  for (int at = 1; at + 1 < LLVMGetNumOperands(node); at += 2) {
    Value key = operand(node, at), value = operand(node, at + 1);
    unsigned length = 0;
    const char *text = key && value ? LLVMGetMDString(key, &length) : NULL;
    if (text && length == strlen(name) && memcmp(text, name, length) == 0) return at + 1;
  }
  return 0;
}

static Value find_node(Value function, const char *name) {
  Value first = NULL;
  for (Value link = last_link(function); link; link = operand(link, 1))
    if (find_field(operand(link, 0), name)) first = operand(link, 0);
  return first;
}

bool read_annotation(Value function, const char *name, int64_t *number) {
  Value node = find_node(function, name);
  return node && read_constant(operand(node, find_field(node, name)), number);
}

static Value number_for(Value function, int number) {
  return LLVMConstInt(LLVMInt32TypeInContext(context_around(function)), (unsigned)number, false);
}

bool replace_annotation(Value function, const char *name, int number) {
  Value node = find_node(function, name);
  if (!node) return false;
  LLVMReplaceMDNodeOperandWith(node, (unsigned)find_field(node, name),
                               LLVMValueAsMetadata(number_for(function, number)));
  return true;
}

void add_annotation(Value function, const char *name, int number) {
  LLVMContextRef context = context_around(function);
  Value fields[] = {function, LLVMMDStringInContext(context, name, (unsigned)strlen(name)),
                    number_for(function, number)};
  Value node = LLVMMDNodeInContext(context, fields, 3);
  LLVMAddNamedMetadataOperand(LLVMGetGlobalParent(function), ANNOTATIONS, node);
  link_node(function, node);
}
