#include "guard/names.h"

#include "ir/source_names.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_STEPS = 4, MAX_VISITED_USES = 512, MAX_CHOICES = 8 };

static const char *adopt(Arena *arena, char *text) {
  const char *copy = text ? arena_format(arena, "%s", text) : NULL;
  free(text);
  return copy;
}

const char *demangled(Arena *arena, const char *symbol) {
  const char *name = adopt(arena, bridge_demangle(symbol));
  return name ? name : symbol;
}

// Clang names a value after its variable or field. LLVM and Enzyme append to that after a dot or a prime.
static const char *stem_of(Arena *arena, Value value) {
  int length = (int)strcspn(name_of(value), ".'");
  return length ? arena_format(arena, "%.*s", length, name_of(value)) : NULL;
}

static const char *parameter_name(Arena *arena, Value parameter) {
  const char *name = adopt(arena, bridge_source_path(parameter, NULL, 0));
  if (name) return name;
  return *name_of(parameter) ? name_of(parameter)
                             : arena_format(arena, "arg%d", bridge_parameter_index(parameter));
}

// The struct that the parameter holds, or NULL.
static Type struct_passed_in(Value parameter) {
  LLVMAttributeRef by_value =
      find_attribute(LLVMGetParamParent(parameter), (unsigned)bridge_parameter_index(parameter) + 1, "byval");
  if (by_value) return LLVMGetTypeAttributeValue(by_value);
  LLVMTypeKind kind = LLVMGetTypeKind(LLVMTypeOf(parameter));
  return kind == LLVMStructTypeKind || kind == LLVMArrayTypeKind ? LLVMTypeOf(parameter) : NULL;
}

// What a chain of loads reaches from a parameter or a variable.
typedef struct {
  Arena *arena;
  Value function, root;
  LLVMModuleRef module;
  LLVMTargetDataRef layout;
  LoadStep steps[MAX_STEPS];
  int count;
} Path;

static Path start_path(Arena *arena, Value function) {
  LLVMModuleRef module = LLVMGetGlobalParent(function);
  return (Path){arena, function, .module = module, .layout = LLVMGetModuleDataLayout(module)};
}

static bool add_step(Path *path, int64_t offset) {
  if (path->count == MAX_STEPS) return false;
  path->steps[path->count++] = (LoadStep){offset};
  return true;
}

// Returns the member's type, and adds its place to `offset`.
static Type enter_member(const Path *path, Type type, unsigned index, int64_t *offset) {
  if (LLVMGetTypeKind(type) == LLVMStructTypeKind) {
    *offset += (int64_t)LLVMOffsetOfElement(path->layout, type, index);
    return LLVMStructGetTypeAtIndex(type, index);
  }
  *offset += (int64_t)(index * LLVMABISizeOfType(path->layout, LLVMGetElementType(type)));
  return LLVMGetElementType(type);
}

static bool trace_value(Path *path, Value value, int depth) {
  if (LLVMIsAArgument(value) || LLVMIsAGlobalVariable(value) || LLVMIsAAllocaInst(value)) {
    path->root = value;
    return true;
  }
  int64_t offset = 0;
  if (is_op(value, LLVMExtractValue) && LLVMIsAArgument(operand(value, 0))) {
    path->root = operand(value, 0);
    Type type = LLVMTypeOf(path->root);
    for (unsigned i = 0; i < LLVMGetNumIndices(value); i++)
      type = enter_member(path, type, LLVMGetIndices(value)[i], &offset);
    return add_step(path, offset);
  }
  if (!is_op(value, LLVMLoad) || depth == MAX_STEPS) return false;
  Value start = bridge_strip_offsets(path->module, operand(value, 0), &offset);
  Value object = bridge_underlying_object(start);
  return trace_value(path, object, depth + 1) && add_step(path, object == start ? offset : -1);
}

// Returns the type of the member that the atom stands for, or NULL.
static Type trace_member(Path *path, const Atom *atom, int64_t *offset) {
  if (atom && atom->kind == ATOM_PARAMETER) {
    path->root = LLVMGetParam(path->function, (unsigned)atom->index);
    return LLVMTypeOf(path->root);
  }
  Type outer =
      atom && atom->kind == ATOM_MEMBER ? trace_member(path, poly_as_atom(atom->left), offset) : NULL;
  return outer ? enter_member(path, outer, (unsigned)atom->index, offset) : NULL;
}

static bool trace_atom(Path *path, const Atom *atom) {
  int64_t offset = 0;
  if (!atom) return false;
  if (atom->kind == ATOM_PARAMETER) return trace_member(path, atom, &offset);
  if (atom->kind == ATOM_MEMBER) return trace_member(path, atom, &offset) && add_step(path, offset);
  if (atom->kind == ATOM_CELL)
    return trace_atom(path, poly_as_atom(poly_without_constant(path->arena, atom->left))) &&
           poly_constant_term(atom->left) >= 0 && add_step(path, poly_constant_term(atom->left));
  return atom->value && trace_value(path, atom->value, 0);
}

// The addresses that the function computes for one step of a path, and what it loads from them.
typedef struct {
  const char *field;
  bool is_element;
  ValueList loaded;
  int visits;
} Sighting;

static bool names_a_field(const char *stem) {
  static const char *const own_words[] = {"add",     "arraydecay", "incdec", "invariant",
                                          "scevgep", "gep",        "uglygep"};
  for (int i = 0; i < COUNT_OF(own_words); i++)
    if (starts_with(stem, own_words[i]) &&
        !stem[strlen(own_words[i]) + strspn(stem + strlen(own_words[i]), "0123456789")])
      return false;
  return true;
}

static void note_address(const Path *path, Value address, Sighting *sighting) {
  const char *stem = stem_of(path->arena, address);
  if (!stem || strstr(name_of(address), "sroa") || strstr(name_of(address), "elt") || !names_a_field(stem))
    return;
  // Of equal names all but the first get a number.
  if (starts_with(stem, "arrayidx"))
    sighting->is_element = true;
  else if (!sighting->field || strlen(stem) < strlen(sighting->field))
    sighting->field = stem;
}

static void look_from(const Path *path, Value start, Value pointer, int64_t wanted, Sighting *sighting) {
  int64_t offset = 0;
  if (!is_pointer(pointer) || bridge_strip_offsets(path->module, pointer, &offset) != start) return;
  if (offset == wanted && is_op(pointer, LLVMGetElementPtr)) note_address(path, pointer, sighting);
  EACH_USE (use, pointer) {
    Value user = LLVMGetUser(use);
    if (++sighting->visits > MAX_VISITED_USES) return;
    if (is_op(user, LLVMLoad) && offset == wanted) PUSH(path->arena, sighting->loaded, user);
    if (is_op(user, LLVMGetElementPtr) || is_op(user, LLVMAddrSpaceCast))
      look_from(path, start, user, wanted, sighting);
  }
}

// ".1[2]" for the third element of the second member. A field's name takes the place of the last number.
static const char *describe_member(const Path *path, Type type, int64_t offset, const char *field) {
  const char *before = "", *last = "", *elements = "";
  while (offset >= 0 && (uint64_t)offset < LLVMABISizeOfType(path->layout, type)) {
    unsigned index = 0;
    if (LLVMGetTypeKind(type) == LLVMStructTypeKind) {
      index = LLVMElementAtOffset(path->layout, type, (uint64_t)offset);
      // The address of a struct is also that of its first field, and has the struct's name.
      if (!field || offset) {
        before = arena_format(path->arena, "%s%s%s", before, last, elements);
        last = arena_format(path->arena, ".%u", index);
        elements = "";
      } else {
        elements = arena_format(path->arena, "%s.%u", elements, index);
      }
    } else if (LLVMGetTypeKind(type) == LLVMArrayTypeKind) {
      index = (unsigned)((uint64_t)offset / LLVMABISizeOfType(path->layout, LLVMGetElementType(type)));
      elements = arena_format(path->arena, "%s[%u]", elements, index);
    } else {
      break;
    }
    int64_t start = 0;
    type = enter_member(path, type, index, &start);
    offset -= start;
  }
  return arena_format(path->arena, "%s%s%s%s", before, field ? "." : last, field ? field : "", elements);
}

// Enzyme appends to a variable's symbol, which then no longer demangles.
static const char *global_name(Arena *arena, const char *symbol) {
  const char *suffix = strstr(symbol, "_shadow");
  if (!suffix) return *symbol ? demangled(arena, symbol) : "a global variable";
  return arena_format(arena, "%s%s",
                      demangled(arena, arena_format(arena, "%.*s", (int)(suffix - symbol), symbol)), suffix);
}

static const char *root_name(const Path *path) {
  if (LLVMIsAArgument(path->root)) return parameter_name(path->arena, path->root);
  if (LLVMIsAGlobalVariable(path->root)) return global_name(path->arena, name_of(path->root));
  const char *name = adopt(path->arena, bridge_variable_name(path->root));
  return name ? name : stem_of(path->arena, path->root);
}

// A shadow is a struct of its primal's type, so either may name a field.
static ValueList structs_like(const Path *path, Type passed) {
  ValueList all = {0};
  Value function = LLVMGetParamParent(path->root);
  for (Value other = LLVMGetFirstParam(function); other; other = LLVMGetNextParam(other))
    if (other != path->root && struct_passed_in(other) == passed) PUSH(path->arena, all, other);
  return all;
}

static const char *describe_path(const Path *path) {
  Arena *arena = path->arena;
  bool is_parameter = LLVMIsAArgument(path->root);
  const char *text =
      is_parameter ? adopt(arena, bridge_source_path(path->root, path->steps, path->count)) : NULL;
  if (text) return text;
  text = root_name(path);
  if (!text) return path->count ? "a pointer in a local variable" : "a local variable";
  Type held = is_parameter                        ? struct_passed_in(path->root)
              : LLVMIsAGlobalVariable(path->root) ? LLVMGlobalGetValueType(path->root)
                                                  : LLVMGetAllocatedType(path->root);
  ValueList starts = is_parameter && held ? structs_like(path, held) : (ValueList){0};
  PUSH(arena, starts, path->root);
  for (int i = 0; i < path->count; i++) {
    int64_t offset = path->steps[i].offset;
    Sighting sighting = {0};
    EACH (start, starts) look_from(path, *start, *start, offset, &sighting);
    starts = sighting.loaded;
    if (offset < 0)
      text = arena_format(arena, "%s[...]", text);
    else if (held && !i)
      text = arena_format(arena, "%s%s", text, describe_member(path, held, offset, sighting.field));
    else if (sighting.field)
      text = arena_format(arena, "%s->%s", text, sighting.field);
    else if (sighting.is_element && starts.count &&
             LLVMStoreSizeOfType(path->layout, LLVMTypeOf(starts.at[0])))
      text = arena_format(arena, "%s[%" PRId64 "]", text,
                          offset / (int64_t)LLVMStoreSizeOfType(path->layout, LLVMTypeOf(starts.at[0])));
    else if (offset)
      text = arena_format(arena, "%s->field@%" PRId64, text, offset);
    else
      text = arena_format(arena, i + 1 < path->count ? "(*%s)" : "*%s", text);
  }
  return text;
}

static const char *object_name(Arena *arena, Value function, Value object) {
  Path path = start_path(arena, function);
  const char *variable = LLVMIsAInstruction(object) ? adopt(arena, bridge_variable_name(object)) : NULL;
  if (trace_value(&path, object, 0) && !(variable && LLVMIsAAllocaInst(path.root)))
    return describe_path(&path);
  if (variable) return variable;
  return calls(object, "malloc") ? "a tape" : is_op(object, LLVMLoad) ? "a loaded pointer" : NULL;
}

const char *pointee_name(Arena *arena, Value function, Value pointer) {
  ValueList objects = {0};
  PUSH(arena, objects, bridge_underlying_object(pointer));
  const char *first = NULL;
  for (int i = 0; i < objects.count && i < MAX_CHOICES; i++) {
    Value object = objects.at[i];
    if (is_op(object, LLVMPHI) || is_op(object, LLVMSelect)) {
      for (int k = is_op(object, LLVMSelect); k < min_int(MAX_CHOICES, LLVMGetNumOperands(object)); k++)
        if (!values_contain(&objects, bridge_underlying_object(operand(object, k))))
          PUSH(arena, objects, bridge_underlying_object(operand(object, k)));
      continue;
    }
    const char *name = object_name(arena, function, object);
    int order = name && first ? strcmp(first, name) : 0;
    if (order) return arena_format(arena, "%s or %s", order < 0 ? first : name, order < 0 ? name : first);
    if (name) first = name;
  }
  return first;
}

const char *source_name(Arena *arena, Value function, const Atom *atom) {
  // An integer that an instruction computes is best known by that instruction's name.
  if (atom->kind == ATOM_VALUE && !is_pointer(atom->value) && *name_of(atom->value))
    return name_of(atom->value);
  const char *name =
      atom->kind == ATOM_VALUE && is_pointer(atom->value) ? pointee_name(arena, function, atom->value) : NULL;
  if (name) return name;
  Path path = start_path(arena, function);
  if (trace_atom(&path, atom)) return describe_path(&path);
  return atom->value && *name_of(atom->value) ? name_of(atom->value) : NULL;
}
