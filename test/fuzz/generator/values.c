#include "values.h"

#include <assert.h>
#include <string.h>

// Threads that spin on one cell take many turns.
enum { SWAP_LOOP_COST = 12 };

static const char *place_type(Kernel *k, Place place) {
  return place.width == 1 ? k->real->type : text(k, "<%d x %s>", place.width, k->real->type);
}

static int alignment(const Kernel *k, Place place) { return place.width * k->real->bits / 8; }

const char *generic(Kernel *k, const char *pointer) {
  if (!strcmp(type_of(k, pointer), "ptr")) return pointer;
  return text(k, "ptr %s", define(k, "addrspacecast %s to ptr", pointer));
}

// Sums the magnitudes that reach each slot. While that total is exact, so is every partial sum in any order.
// Slots that share an entry of the table only make the test stricter.
static const char auditor[] = "@magnitudes = internal addrspace(1) global [16381 x double] zeroinitializer\n"
                              "declare void @llvm.trap()\n"
                              "declare double @llvm.fabs.f64(double)\n"
                              "define internal void @audit(ptr %slot, double %value, double %limit) {\n"
                              "  %address = ptrtoint ptr %slot to i64\n"
                              "  %entry = urem i64 %address, 16381\n"
                              "  %at = getelementptr double, ptr addrspace(1) @magnitudes, i64 %entry\n"
                              "  %size = call double @llvm.fabs.f64(double %value)\n"
                              "  %old = atomicrmw fadd ptr addrspace(1) %at, double %size monotonic\n"
                              "  %total = fadd double %old, %size\n"
                              "  %exact = fcmp olt double %total, %limit\n"
                              "  br i1 %exact, label %fine, label %rounds\n"
                              "rounds:\n"
                              "  call void @llvm.trap()\n"
                              "  unreachable\n"
                              "fine:\n"
                              "  ret void\n"
                              "}";

void audit(Kernel *k, const char *address, const char *value) {
  if (!k->recipe.audited) return;
  declare(k, "%s", auditor);
  if (k->real->bits < 64) value = define(k, "fpext %s %s to double", k->real->type, value);
  long long limit = (1LL << k->real->exact_bits) - 2; // a buffer starts with up to 2
  emit(k, "call void @audit(%s, double %s, double %lld.0)", generic(k, address), value, limit);
}

static void audit_element(Kernel *k, const char *address, int position, const char *value) {
  if (!k->recipe.audited) return;
  const char *slot = define(k, "getelementptr %s, %s, i64 %d", k->real->type, generic(k, address), position);
  audit(k, text(k, "ptr %s", slot), value);
}

static void audit_place(Kernel *k, Place place, const char *address, const char *value) {
  if (place.width == 1) audit(k, address, value);
  for (int i = 0; i < place.width && place.width > 1 && k->recipe.audited; i++)
    audit_element(k, address, i, define(k, "extractelement %s %s, i32 %d", place_type(k, place), value, i));
}

const char *arithmetic(Kernel *k, const char *op, const char *a, const char *b) {
  const char *flags = ONE_OF(&k->dice, const char *, " fast", " fast", " fast", " contract", "");
  return define(k, "%s%s %s %s, %s", op, flags, k->real->type, a, b);
}

const char *load(Kernel *k, Place place) {
  const char *address = write_address(k, place, READS, 1);
  return define(k, "load %s, %s, align %d", place_type(k, place), address, alignment(k, place));
}

void store(Kernel *k, Place place, const char *value) {
  const char *address = write_address(k, place, WRITES, 1);
  audit_place(k, place, address, value);
  emit(k, "store %s %s, %s, align %d", place_type(k, place), value, address, alignment(k, place));
}

const char *new_variable(Kernel *k, const char *initial) {
  const char *variable = stack_slot(k, k->real->type);
  set(k, variable, initial);
  return variable;
}

const char *get(Kernel *k, const char *variable) {
  return define(k, "load %s, ptr %s", k->real->type, variable);
}

void set(Kernel *k, const char *variable, const char *value) {
  emit(k, "store %s %s, ptr %s", k->real->type, value, variable);
}

const char *vector_of_addends(Kernel *k, int width) {
  const char *vector = "poison", *type = k->real->type;
  for (int i = 0; i < width; i++)
    vector = define(k, "insertelement <%d x %s> %s, %s %s, i32 %d", width, type, vector, type, addend(k), i);
  return vector;
}

const char *take_seed(Kernel *k, Place place) {
  const char *address = write_address(k, place, k->writes_plainly ? WRITES : READS, 2);
  const char *seed = define(k, "load %s, %s", k->real->type, address);
  if (k->writes_plainly) emit(k, "store %s 0.0, %s", k->real->type, address);
  return seed;
}

const char *current_seed(Kernel *k) {
  if (!k->at.seed) k->at.seed = take_seed(k, element(D_Y, k->at.id));
  return k->at.seed;
}

static const char *weight(Kernel *k) {
  const char *value = argument(k, "float", "weight");
  if (k->real->bits == 32) return strchr(value, '%');
  return define(k, "%s %s to %s", k->real->bits < 32 ? "fptrunc" : "fpext", value, k->real->type);
}

static const char *factor(Kernel *k) {
  Int id = k->at.id, moving = k->at.counter ? plus(k, id, k->at.counter) : id;
  switch (roll(&k->dice, 10)) {
  case 0: return ONE_OF(&k->dice, const char *, "1.0", "-1.0", "2.0");
  case 1: return weight(k);
  case 2: {
    Int small = wrapping(k, SUB, with(k, AND, moving, 3), number(k, 1));
    return define(k, "sitofp i%d %s to %s", small->bits, write_int(k, small), k->real->type);
  }
  case 3: return load(k, element(IN_W, k->at.counter ? k->at.counter : uniform_index(k)));
  case 4:
  case 5: return load(k, element(IN_X, moving));
  case 6: return load(k, element(IN_X, id));
  default: return current_seed(k);
  }
}

// Divides by 1 or 2, or by twice that, found as a root. Even the approximate instructions are exact on these.
static const char *quotient(Kernel *k, const char *value) {
  const char *type = k->real->type, *root = text(k, "%s @llvm.sqrt.%s", type, k->real->name);
  declare(k, "declare %s(%s)", root, type);
  const char *square = define(k, "select i1 %s, %s 1.0, %s 4.0", write_int(k, any_condition(k)), type, type);
  const char *divisor = define(k, "call fast %s(%s %s)", root, type, square);
  if (chance(&k->dice, 50)) divisor = arithmetic(k, "fmul", divisor, "2.0");
  return arithmetic(k, "fdiv", define(k, "fmul %s %s, 4.0", type, value), divisor);
}

const char *addend(Kernel *k) {
  const char *type = k->real->type, *value = factor(k);
  switch (roll(&k->dice, 24)) {
  case 0: return chance(&k->dice, 60) ? "0.0" : "-0.0";
  case 1: return arithmetic(k, "fmul", value, "0.0");
  case 2:
  case 3: {
    const char *positive = define(k, "fcmp ogt %s %s, 0.0", type, load(k, element(IN_X, k->at.id)));
    return define(k, "select i1 %s, %s %s, %s 0.0", positive, type, value, type);
  }
  case 4: return define(k, "select i1 %s, %s 0.0, %s %s", write_int(k, any_condition(k)), type, type, value);
  case 5: return define(k, "fneg %s %s", type, value);
  case 6: return arithmetic(k, "fsub", value, factor(k));
  case 7: return k->real->bits > 16 ? quotient(k, value) : value;
  default:
    return k->real->bits > 16 && chance(&k->dice, 60) ? arithmetic(k, "fmul", value, factor(k)) : value;
  }
}

static const char *any_ordering(Kernel *k) { return chance(&k->dice, 80) ? "monotonic" : "seq_cst"; }

static const char *update_address(Kernel *k, Place place, Update update, int cost) {
  return write_address(k, place, update.is_exclusive ? WRITES : update.operation, cost);
}

void spelled_sum(Kernel *k, Place place, const char *value) {
  int bits = k->real->bits, width = place.width;
  const char *address = generic(k, write_address(k, place, ADDS, 1)), *type = place_type(k, place);
  audit_place(k, place, address, value);
  int packed = bits == 16 && width > 1 ? 2 : 1, pieces = width / packed, piece_bits = bits * packed;
  const char *all = define(k, "bitcast %s %s to <%d x i%d>", type, value, pieces, piece_bits);
  const char *operands = "", *constraints = "", *arguments = "";
  for (int i = 0; i < pieces; i++) {
    operands = text(k, "%s%s$%d", operands, i ? ", " : "", i + 1);
    constraints = text(k, "%s%c,", constraints, piece_bits == 16 ? 'h' : piece_bits == 32 ? 'r' : 'l');
    arguments = text(k, "%s, i%d %s", arguments, piece_bits,
                     define(k, "extractelement <%d x i%d> %s, i32 %d", pieces, piece_bits, all, i));
  }
  emit(k, "call void asm sideeffect \"red%s.add%s%s.%s%s [$0], %s;\", \"l,%s~{memory}\"(%s%s)",
       ONE_OF(&k->dice, const char *, "", "", ".relaxed.gpu", ".sys"), bits == 16 ? ".noftz" : "",
       pieces > 1 ? text(k, ".v%d", pieces) : "", k->real->name, packed > 1 ? "x2" : "",
       pieces > 1 ? text(k, "{%s}", operands) : operands, constraints, address, arguments);
}

const char *atomic_update(Kernel *k, Place place, Update update, const char *value) {
  const char *address = update_address(k, place, update, 1);
  const char *op = update.operation == ADDS ? "fadd" : update.operation == RAISES ? "fmax" : "fmin";
  if (update.operation == ADDS) audit_place(k, place, address, value);
  return define(k, "atomicrmw %s%s %s, %s %s %s, align %d", update.is_volatile ? "volatile " : "", op,
                address, place_type(k, place), value, any_ordering(k), alignment(k, place));
}

static const char *combine(Kernel *k, Update update, const char *old, const char *value) {
  Effect operation = update.operation;
  const char *type = k->real->type;
  bool swapped = chance(&k->dice, 50);
  const char *a = swapped ? value : old, *b = swapped ? old : value;
  if (operation == ADDS) return define(k, "fadd %s %s, %s", type, a, b);
  if (operation == WRITES) return define(k, "fsub %s %s, %s", type, value, old);
  if (!update.may_be_nan && chance(&k->dice, 25)) {
    const char *first = define(k, "fcmp %s %s %s, %s", operation == RAISES ? "ogt" : "olt", type, a, b);
    return define(k, "select i1 %s, %s %s, %s %s", first, type, a, type, b);
  }
  const char *callee =
      text(k, "%s @llvm.%s.%s", type, operation == RAISES ? "maxnum" : "minnum", k->real->name);
  declare(k, "declare %s(%s, %s)", callee, type, type);
  return define(k, "call %s(%s %s, %s %s)", callee, type, a, type, b);
}

const char *swap_loop(Kernel *k, Place place, Update update, const char *low, const char *high) {
  assert(place.width <= 2);
  const char *address = update_address(k, place, update, SWAP_LOOP_COST);
  int bits = k->real->bits, align = alignment(k, place);
  const char *whole = text(k, "i%d", bits * place.width), *real = k->real->type;
  for (int i = 0; i < place.width && update.operation <= ADDS; i++)
    audit_element(k, address, i, i ? high : low);

  const char *first = define(k, "load %s, %s, align %d", whole, address, align);
  const char *from = k->at.function->label, *again = fresh(k, "swap"), *after = fresh(k, "swapped");
  const char *seen = fresh(k, "%seen"), *wanted = NULL, *result = NULL;
  emit(k, "br label %%%s", again);
  begin_block(k, again);
  const char *expected = define(k, "phi %s [%s, %%%s], [%s, %%%s]", whole, first, from, seen, again);
  for (int i = 0; i < place.width; i++) {
    const char *part = i ? define(k, "lshr %s %s, %d", whole, expected, i * bits) : expected;
    if (place.width > 1) part = define(k, "trunc %s %s to i%d", whole, part, bits);
    const char *old = define(k, "bitcast i%d %s to %s", bits, part, real);
    part = define(k, "bitcast %s %s to i%d", real, combine(k, update, old, i ? high : low), bits);
    if (place.width > 1) part = define(k, "zext i%d %s to %s", bits, part, whole);
    if (i) part = define(k, "shl nuw %s %s, %d", whole, part, i * bits);
    wanted = i ? define(k, "or disjoint %s %s, %s", whole, part, wanted) : part;
    if (!i) result = old;
  }
  const char *ordering = any_ordering(k);
  const char *pair =
      define(k, "cmpxchg %s%s, %s %s, %s %s %s %s, align %d", update.is_volatile ? "volatile " : "", address,
             whole, expected, whole, wanted, ordering, ordering, align);
  emit(k, "%s = extractvalue {%s, i1} %s, 0", seen, whole, pair);
  const char *done = chance(&k->dice, 70) ? define(k, "extractvalue {%s, i1} %s, 1", whole, pair)
                                          : define(k, "icmp eq %s %s, %s", whole, seen, expected);
  emit(k, "br i1 %s, label %%%s, label %%%s", done, after, again);
  begin_block(k, after);
  return result;
}

void add_at(Kernel *k, const char *address, const char *value) {
  audit(k, address, value);
  define(k, "atomicrmw fadd %s, %s %s monotonic", address, k->real->type, value);
}

// All such sites share one callee, so that some of its callers own their slots and some do not.
static void accumulate_in_callee(Kernel *k, Place place, const char *value) {
  const char *address = generic(k, write_address(k, place, ADDS, 2)), *type = k->real->type;
  audit(k, address, value);
  declare(k,
          "define internal fastcc void @add_to(ptr %%slot, %s %%value) noinline #0 {\n"
          "  %%old = atomicrmw fadd ptr %%slot, %s %%value monotonic\n  ret void\n}",
          type, type);
  emit(k, "call fastcc void @add_to(%s, %s %s)", address, type, value);
}

void accumulate(Kernel *k, Place place, const char *value) {
  int form = roll(&k->dice, 100);
  if (form < 3)
    swap_loop(k, place, (Update){.operation = ADDS}, value, NULL);
  else if (form < 9)
    accumulate_in_callee(k, place, value);
  else if (form < 14)
    spelled_sum(k, place, value);
  else
    atomic_update(k, place, (Update){.operation = ADDS}, value);
}
