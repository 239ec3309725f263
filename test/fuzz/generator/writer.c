#include "writer.h"

#include <inttypes.h>
#include <string.h>

const char *const parameter_names[PARAMETER_COUNT] = {"n",      "m",     "pitch", "stride",
                                                      "origin", "trips", "scale"};
const char *const array_names[ARRAY_COUNT] = {"x",    "w",     "d_x",  "d_w",    "y",    "d_y",
                                              "peak", "total", "keys", "ticket", "tapes"};

#define FORMATTED(k, format, result)                                                                         \
  va_list arguments;                                                                                         \
  va_start(arguments, format);                                                                               \
  const char *result = arena_vformat((k)->arena, format, arguments);                                         \
  va_end(arguments)

const char *text(Kernel *k, const char *format, ...) {
  FORMATTED(k, format, result);
  return result;
}

void emit(Kernel *k, const char *format, ...) {
  FORMATTED(k, format, instruction);
  bool located = k->has_lines && k->at.function == &k->entry;
  const char *location = located ? text(k, ", !dbg !DILocation(line: %d, scope: !3)", k->line) : "";
  PUSH(k->arena, k->at.function->body, text(k, "  %s%s", instruction, location));
}

const char *define(Kernel *k, const char *format, ...) {
  FORMATTED(k, format, instruction);
  const char *name = fresh(k, "%v");
  emit(k, "%s = %s", name, instruction);
  return name;
}

void declare(Kernel *k, const char *format, ...) {
  FORMATTED(k, format, line);
  EACH (known, k->globals)
    if (!strcmp(*known, line)) return;
  PUSH(k->arena, k->globals, line);
}

const char *fresh(Kernel *k, const char *stem) { return text(k, "%s%d", stem, k->name_count++); }

void begin_block(Kernel *k, const char *label) {
  PUSH(k->arena, k->at.function->body, text(k, "%s:", label));
  k->at.function->label = label;
}

static void fall_into(Kernel *k, const char *label) {
  emit(k, "br label %%%s", label);
  begin_block(k, label);
}

const char *stack_slot(Kernel *k, const char *type) {
  const char *name = fresh(k, "%slot");
  PUSH(k->arena, k->at.function->allocas, text(k, "  %s = alloca %s, align 16", name, type));
  return name;
}

static bool imports(const Function *function, const char *name) {
  for (int i = 0; i < function->imports.count; i++)
    if (!strcmp(function->imports.at[i].name, name)) return true;
  return false;
}

bool takes(const Kernel *k, const char *name) { return imports(&k->entry, name); }

static const char *use(Kernel *k, Import import) {
  Function *function = k->at.function;
  if (import.owner != function && !imports(function, import.name)) PUSH(k->arena, function->imports, import);
  return text(k, "%s %%%s", import.type, import.name);
}

const char *argument(Kernel *k, const char *type, const char *name) {
  return use(k, (Import){type, name, NULL});
}

const char *from_caller(Kernel *k, const Function *owner, const char *type, const char *value) {
  return use(k, (Import){type, value + 1, owner});
}

const char *array_pointer(Kernel *k, Array array) {
  return argument(k, k->passing == AS_GLOBAL_ARGUMENTS ? "ptr addrspace(1)" : "ptr", array_names[array]);
}

const char *type_of(Kernel *k, const char *pointer) {
  const char *space = "ptr addrspace(";
  return strncmp(pointer, space, strlen(space)) ? "ptr" : text(k, "%s%c)", space, pointer[strlen(space)]);
}

static const char *write_register(Kernel *k, int which, int axis) {
  static const char *const names[] = {"tid", "ntid", "ctaid", "nctaid"};
  const char *callee = text(k, "i32 @llvm.nvvm.read.ptx.sreg.%s.%c()", names[which], "xyz"[axis]);
  declare(k, "declare %s", callee);
  return define(k, "call %s", callee);
}

static const char *write_choice(Kernel *k, Int e) {
  const char *condition = write_int(k, e->c), *then = write_int(k, e->a), *otherwise = write_int(k, e->b);
  const char *type = text(k, "i%d", e->bits), *from = k->at.function->label;
  if (e->value == BY_SELECT)
    return define(k, "select i1 %s, %s %s, %s %s", condition, type, then, type, otherwise);
  if (e->value == BY_PHI) {
    Branch branch = begin_if_named(k, condition);
    const char *taken = k->at.function->label;
    end_if(k, branch);
    return define(k, "phi %s [%s, %%%s], [%s, %%%s]", type, then, taken, otherwise, from);
  }
  const char *slot = stack_slot(k, text(k, "[2 x %s]", type));
  emit(k, "store %s %s, ptr %s", type, otherwise, slot);
  if (e->value == BY_STACK_ARRAY) {
    emit(k, "store %s %s, ptr %s", type, then, define(k, "getelementptr %s, ptr %s, i64 1", type, slot));
    const char *which = define(k, "zext i1 %s to i64", condition);
    slot = define(k, "getelementptr %s, ptr %s, i64 %s", type, slot, which);
  } else if (e->value == BY_STACK_SLOT) {
    Branch branch = begin_if_named(k, condition);
    emit(k, "store %s %s, ptr %s", type, then, slot);
    end_if(k, branch);
  } else {
    Int trips = choice(k, BY_SELECT, e->c, parameter(k, M), number(k, 0));
    Loop loop = begin_loop(k, new_range(k, number(k, 0), trips, number(k, 1)), TEST_FIRST);
    emit(k, "store %s %s, ptr %s", type, then, slot);
    end_loop(k, loop);
  }
  return define(k, "load %s, ptr %s", type, slot);
}

const char *write_int(Kernel *k, Int e) {
  static const char *const names[] = {"add",      "sub",     "mul",     "sdiv", "udiv", "srem", "urem",
                                      "and",      "or",      "xor",     "shl",  "lshr", "ashr", "icmp slt",
                                      "icmp ult", "icmp eq", "icmp ne", "sext", "zext", "trunc"};
  switch (e->op) {
  case CONSTANT: return text(k, "%" PRId64, e->value);
  case REGISTER: return write_register(k, (int)e->value / AXIS_COUNT, (int)e->value % AXIS_COUNT);
  case PARAMETER: return strchr(argument(k, text(k, "i%d", e->bits), parameter_names[e->value]), '%');
  case COUNTER: return strchr(use(k, k->counters.at[e->value]), '%');
  case KEY:
    return define(k, "load i32, %s", write_address(k, (Place){{.array = KEYS}, e->a, 1, 0, 1}, READS, 1));
  case CHOICE: return write_choice(k, e);
  case UNKNOWN: return write_int(k, e->a);
  default: break;
  }
  const char *a = write_int(k, e->a);
  if (!e->b) return define(k, "%s i%d %s to i%d", names[e->op], e->a->bits, a, e->bits);
  return define(k, "%s%s i%d %s, %s", names[e->op], e->nsw ? " nsw" : "", e->a->bits, a, write_int(k, e->b));
}

const char *write_address(Kernel *k, Place place, Effect effect, int cost) {
  Array array = place.buffer.array;
  const char *base = place.buffer.pointer ? place.buffer.pointer : array_pointer(k, array);
  const char *element = array == KEYS || array == TICKET ? "i32" : array == TAPES ? "i64" : k->real->type;
  const char *type = type_of(k, base);
  place.index = widen(k, place.index, 64);
  const char *index = write_int(k, place.index), *address;
  PUSH(k->arena, k->accesses, (Access){place, effect, k->at.scope, cost});
  k->line = k->accesses.count;
  const char *gep = chance(&k->dice, 90) ? "getelementptr inbounds" : "getelementptr";
  if (place.record == 1)
    address = define(k, "%s %s, %s, i64 %s", gep, element, base, index);
  else
    address = define(k, "%s [%d x %s], %s, i64 %s", gep, place.record, element, base, index);
  if (place.field)
    address = define(k, "%s i8, %s %s, i64 %d", gep, type, address, place.field * k->real->bits / 8);
  return text(k, "%s %s", type, address);
}

void write_barrier(Kernel *k) {
  declare(k, "declare void @llvm.nvvm.barrier0()");
  emit(k, "call void @llvm.nvvm.barrier0()");
}

static void enter_scope(Kernel *k, Scope scope) {
  scope.outer = k->at.scope;
  k->at.scope = arena_copy(k->arena, &scope, sizeof scope);
}

static void continue_if(Kernel *k, const char *condition, const char *otherwise) {
  const char *then = fresh(k, "then");
  emit(k, "br i1 %s, label %%%s, label %%%s", condition, then, otherwise);
  begin_block(k, then);
}

Branch begin_if_named(Kernel *k, const char *condition) {
  Branch branch = {k->at, fresh(k, "join")};
  continue_if(k, condition, branch.after);
  return branch;
}

Branch begin_if(Kernel *k, Int condition) {
  Branch branch = begin_if_named(k, write_int(k, condition));
  enter_scope(k, (Scope){.condition = condition});
  return branch;
}

void end_if(Kernel *k, Branch branch) {
  fall_into(k, branch.after);
  k->at = branch.before;
}

void leave_unless(Kernel *k, Int stay, const char *label) {
  continue_if(k, write_int(k, stay), label ? label : "done");
  enter_scope(k, (Scope){.condition = stay});
}

Range new_range(Kernel *k, Int start, Int end, Int step) {
  int bits = max_int(start->bits, max_int(end->bits, step->bits));
  return (Range){new_counter(k, bits), widen(k, start, bits), widen(k, end, bits), widen(k, step, bits)};
}

static bool is_number(Int e, int value) { return e->op == CONSTANT && e->value == value; }

Int last_trip(Kernel *k, Range range) {
  Int last = wrapping(k, ADD, range.end, number(k, -1));
  if (!is_number(range.start, 0)) last = wrapping(k, SUB, last, range.start);
  if (!is_number(range.step, 1)) last = wrapping(k, UDIV, last, range.step);
  return resize(k, last, 64, ZEXT);
}

static const char *comparison(const Kernel *k) { return k->is_unsigned ? "icmp ult" : "icmp slt"; }

static Loop open_loop(Kernel *k, Range range, LoopForm form, const char *first_trip) {
  Loop loop = {.before = k->at, .range = range, .form = form};
  loop.header = fresh(k, "loop");
  loop.latch = fresh(k, "latch");
  loop.after = fresh(k, "after");
  loop.next = fresh(k, "%next");
  const char *type = text(k, "i%d", range.counter->bits), *start = write_int(k, range.start), *counter;
  loop.end = write_int(k, range.end);
  loop.step = write_int(k, range.step);
  if (form != TEST_FIRST)
    continue_if(k, define(k, "%s %s %s, %s", comparison(k), type, start, loop.end), loop.after);
  if (!first_trip) first_trip = form == REVERSED ? write_int(k, last_trip(k, range)) : "0";
  const char *from = k->at.function->label;
  fall_into(k, loop.header);
  if (form == COUNTED || form == REVERSED) {
    counter = loop.trip =
        define(k, "phi i64 [%s, %%%s], [%s, %%%s]", first_trip, from, loop.next, loop.latch);
    if (range.counter->bits < 64) counter = define(k, "trunc i64 %s to %s", counter, type);
    if (!is_number(range.step, 1)) counter = define(k, "mul %s %s, %s", type, counter, loop.step);
    if (!is_number(range.start, 0)) counter = define(k, "add %s %s, %s", type, counter, start);
  } else {
    counter = define(k, "phi %s [%s, %%%s], [%s, %%%s]", type, start, from, loop.next, loop.latch);
  }
  if (form == TEST_FIRST)
    continue_if(k, define(k, "%s %s %s, %s", comparison(k), type, counter, loop.end), loop.after);
  k->counters.at[range.counter->value] = (Import){type, counter + 1, k->at.function};
  enter_scope(k, (Scope){.range = range});
  k->at.break_to = loop.after;
  return loop;
}

Loop begin_loop(Kernel *k, Range range, LoopForm form) { return open_loop(k, range, form, NULL); }
Loop begin_reverse_from(Kernel *k, Range range, const char *first) {
  return open_loop(k, range, REVERSED, first);
}

void end_loop(Kernel *k, Loop loop) {
  fall_into(k, loop.latch);
  const char *type = text(k, "i%d", loop.range.counter->bits), *again = "true", *stepped = loop.next;
  const char *step =
      text(k, "add%s %s %s, %s", k->nsw ? " nsw" : "", type, write_int(k, loop.range.counter), loop.step);
  if (loop.form == REVERSED) {
    emit(k, "%s = add nsw i64 %s, -1", loop.next, loop.trip);
    again = define(k, "icmp ne i64 %s, 0", loop.trip);
  } else if (loop.form == COUNTED) {
    emit(k, "%s = add nuw nsw i64 %s, 1", loop.next, loop.trip);
    stepped = define(k, "%s", step);
  } else {
    emit(k, "%s = %s", loop.next, step);
  }
  if (loop.form == ROTATED || loop.form == COUNTED)
    again = define(k, "%s %s %s, %s", comparison(k), type, stepped, loop.end);
  if (loop.form == TEST_FIRST)
    emit(k, "br label %%%s", loop.header);
  else
    emit(k, "br i1 %s, label %%%s, label %%%s", again, loop.header, loop.after);
  begin_block(k, loop.after);
  k->at = loop.before;
}

static void end_function(Kernel *k, const char *signature) {
  fall_into(k, "done");
  emit(k, "ret void");
  PUSH(k->arena, k->functions, text(k, "\ndefine %s {\nentry:", signature));
  EACH (line, k->at.function->allocas) PUSH(k->arena, k->functions, *line);
  EACH (line, k->at.function->body) PUSH(k->arena, k->functions, *line);
  PUSH(k->arena, k->functions, "}");
}

Context begin_call(Kernel *k) {
  Context before = k->at;
  k->at.function = NEW(k->arena, Function);
  k->at.function->label = "entry";
  k->at.seed = k->at.break_to = NULL;
  return before;
}

void end_call(Kernel *k, Context before, const char *attributes) {
  Function *callee = k->at.function;
  const char *name = fresh(k, "@diffe"), *arguments = "";
  k->at.function = before.function;
  EACH (import, callee->imports) arguments = arena_join(k->arena, arguments, ", ", use(k, *import));
  emit(k, "call fastcc void %s(%s)", name, arguments);
  k->at.function = callee;
  end_function(k, text(k, "internal fastcc void %s(%s) %s #0", name, arguments, attributes));
  k->at = before;
}

void begin_module(Kernel *k) {
  k->entry.label = "entry";
  k->at.function = &k->entry;
}

// The order is the one that launch files follow: the pool, the arrays, the integers and the real.
static const char *kernel_parameters(Kernel *k) {
  const char *list = "ptr %pool", *fields = "";
  bool in_struct = k->passing == IN_BYVAL_STRUCT || k->passing == IN_MEMORY_STRUCT;
  for (int array = 0, field = 0; array < ARRAY_COUNT; array++) {
    const char *name = array_names[array];
    if (!takes(k, name)) continue;
    if (in_struct) {
      fields = arena_join(k->arena, fields, ", ", "ptr");
      PUSH(k->arena, k->entry.allocas,
           text(k, "  %%%s.at = getelementptr inbounds ptr, ptr %%arrays, i64 %d", name, field++));
      PUSH(k->arena, k->entry.allocas, text(k, "  %%%s = load ptr, ptr %%%s.at, align 8", name, name));
    } else {
      list = text(k, "%s, %s%s %%%s", list, type_of(k, array_pointer(k, array)),
                  k->noalias[array] ? " noalias" : "", name);
    }
  }
  if (*fields && k->passing == IN_MEMORY_STRUCT) list = text(k, "%s, ptr %%arrays", list);
  if (*fields && k->passing == IN_BYVAL_STRUCT)
    list = text(k, "%s, ptr readonly byval({%s}) align 8 %%arrays", list, fields);
  for (int i = 0; i < PARAMETER_COUNT; i++)
    if (takes(k, parameter_names[i]))
      list = text(k, "%s, i%d noundef %%%s", list, k->parameter_bits, parameter_names[i]);
  return takes(k, "weight") ? text(k, "%s, float noundef %%weight", list) : list;
}

static const char *annotations(Kernel *k) {
  const char *list = "!\"kernel\", i32 1";
  if (k->max_block) list = text(k, "%s, !\"maxntidx\", i32 %d", list, k->max_block);
  for (int axis = 0; axis < AXIS_COUNT && k->required_block[X]; axis++)
    list = text(k, "%s, !\"reqntid%c\", i32 %d", list, "xyz"[axis], k->required_block[axis]);
  return text(k, "!nvvm.annotations = !{!0}\n!0 = !{ptr @gradient, %s}", list);
}

static const char debug_information[] =
    "!llvm.dbg.cu = !{!1}\n"
    "!llvm.module.flags = !{!4}\n"
    "!1 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !2, emissionKind: LineTablesOnly)\n"
    "!2 = !DIFile(filename: \"random.cu\", directory: \".\")\n"
    "!3 = distinct !DISubprogram(name: \"gradient\", scope: !2, file: !2, type: !DISubroutineType(types: "
    "!{}), "
    "spFlags: DISPFlagDefinition, unit: !1)\n"
    "!4 = !{i32 2, !\"Debug Info Version\", i32 3}";

void end_module(Kernel *k) {
  end_function(k, text(k, "void @gradient(%s) #0%s", kernel_parameters(k), k->has_lines ? " !dbg !3" : ""));
  Lines lines = {0};
  PUSH(k->arena, lines, "target datalayout = \"e-i64:64-i128:128-v16:16-v32:32-n16:32:64\"");
  PUSH(k->arena, lines, "target triple = \"nvptx64-nvidia-cuda\"\n");
  bool has_barrier = false;
  EACH (line, k->globals) {
    has_barrier |= strstr(*line, "barrier") != NULL;
    PUSH(k->arena, lines, *line);
  }
  EACH (line, k->functions) PUSH(k->arena, lines, *line);
  PUSH(k->arena, lines,
       text(k,
            "\nattributes #0 = { %snounwind \"target-cpu\"=\"sm_%d\" \"target-features\"=\"+ptx83,+sm_%d\" }",
            has_barrier ? "convergent " : "", k->sm, k->sm));
  PUSH(k->arena, lines, annotations(k));
  if (k->has_lines) PUSH(k->arena, lines, debug_information);

  size_t size = 1;
  EACH (line, lines) size += strlen(*line) + 1;
  char *end = arena_alloc(k->arena, size);
  k->text = end;
  EACH (line, lines) {
    size_t length = strlen(*line);
    memcpy(end, *line, length + 1);
    end[length] = '\n';
    end += length + 1;
  }
}
