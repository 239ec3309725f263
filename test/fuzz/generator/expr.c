#include "expr.h"

static Int make(Kernel *k, Expr expr) {
  if (expr.op == UNKNOWN)
    expr.has_key = expr.b->has_key;
  else
    expr.has_key = expr.op == KEY || (expr.op == CHOICE && expr.c->op == UNKNOWN) ||
                   (expr.a && expr.a->has_key) || (expr.b && expr.b->has_key) || (expr.c && expr.c->has_key);
  return arena_copy(k->arena, &expr, sizeof expr);
}

Int number(Kernel *k, int64_t value) { return make(k, (Expr){CONSTANT, 32, .value = value}); }

Int resize(Kernel *k, Int value, int bits, Operator extension) {
  if (value->bits == bits) return value;
  if (value->op == CONSTANT) return make(k, (Expr){CONSTANT, bits, .value = value->value});
  return make(k, (Expr){bits < value->bits ? TRUNC : extension, bits, .a = value});
}

Int widen(Kernel *k, Int value, int bits) {
  return resize(k, value, max_int(bits, value->bits), k->is_unsigned ? ZEXT : SEXT);
}

Int parameter(Kernel *k, Parameter which) {
  return resize(k, make(k, (Expr){PARAMETER, k->parameter_bits, .value = which}), k->bits, SEXT);
}

Int special(Kernel *k, Register which, Axis axis) {
  Int value = make(k, (Expr){REGISTER, 32, .value = (int)which * AXIS_COUNT + (int)axis});
  return k->wide_ids ? resize(k, value, k->bits, ZEXT) : value;
}

Int new_counter(Kernel *k, int bits) {
  PUSH(k->arena, k->counters, (Import){0});
  return make(k, (Expr){COUNTER, bits, .value = k->counters.count - 1});
}

Int key_at(Kernel *k, Int index) { return widen(k, make(k, (Expr){KEY, 32, .a = index}), k->bits); }

Int choice(Kernel *k, ChoiceForm form, Int condition, Int then, Int otherwise) {
  int bits = max_int(then->bits, otherwise->bits);
  return make(k, (Expr){CHOICE, bits, .value = form, .a = widen(k, then, bits),
                        .b = widen(k, otherwise, bits), .c = condition});
}

Int unknown(Kernel *k, Int actual, Int stand_in) {
  return make(k, (Expr){UNKNOWN, actual->bits, .a = actual, .b = resize(k, stand_in, actual->bits, SEXT)});
}

static Expr pair(Kernel *k, Operator op, Int a, Int b) {
  int bits = b->op == CONSTANT ? a->bits : a->op == CONSTANT ? b->bits : max_int(a->bits, b->bits);
  Operator extension = k->is_unsigned ? ZEXT : SEXT;
  return (Expr){op, op >= SLT ? 1 : bits, .a = resize(k, a, bits, extension),
                .b = resize(k, b, bits, extension)};
}

Int wrapping(Kernel *k, Operator op, Int a, Int b) { return make(k, pair(k, op, a, b)); }

Int binary(Kernel *k, Operator op, Int a, Int b) {
  if (k->is_unsigned) op = op == SDIV ? UDIV : op == SREM ? UREM : op == ASHR ? LSHR : op == SLT ? ULT : op;
  Expr expr = pair(k, op, a, b);
  expr.nsw = k->nsw && (op == ADD || op == SUB || op == MUL || op == SHL);
  return make(k, expr);
}

// CUDA's built-in variables are unsigned, so these have no nsw.
Int global_id(Kernel *k, Axis axis) {
  Int block = special(k, CTAID, axis), size = special(k, NTID, axis), thread = special(k, TID, axis);
  uint64_t order = k->recipe.seed >> axis;
  Int first = order & 1 ? wrapping(k, MUL, block, size) : wrapping(k, MUL, size, block);
  return widen(k, order & 2 ? wrapping(k, ADD, first, thread) : wrapping(k, ADD, thread, first), k->bits);
}

Int global_size(Kernel *k, Axis axis) {
  return widen(k, wrapping(k, MUL, special(k, NCTAID, axis), special(k, NTID, axis)), k->bits);
}

Int flat_id(Kernel *k, Register id) {
  Register size = id == TID ? NTID : NCTAID;
  Int row = cell(k, special(k, id, Z), special(k, size, Y), special(k, id, Y));
  return cell(k, row, special(k, size, X), special(k, id, X));
}

Int flat_size(Kernel *k, Register size) {
  return times(k, times(k, special(k, size, X), special(k, size, Y)), special(k, size, Z));
}
