// Branches with library calls, and a second sweep that takes nearly the same ways and computes nearly the
// same.
#include "statements.h"

enum { INPUTS = 3, MAX_NESTING = 3, MAX_FORKS = 16 };

typedef struct {
  Kernel *k;
  Dice shape; // rolls the same in both sweeps
  bool is_second;
  const char *inputs[INPUTS], *divisors[INPUTS], *tests[INPUTS];
  const char *cell, *sum;      // variables
  const char *tags[MAX_FORKS]; // which way the first sweep went: 0 if it never came there
  int forks;
} Sweep;

static bool strays(Sweep *s) { return s->is_second && chance(&s->k->dice, 8); }
static int pick(Sweep *s) { return (roll(&s->shape, INPUTS) + strays(s)) % INPUTS; }

static const char *operand_of(Sweep *s) {
  int input = pick(s);
  return chance(&s->shape, 40) ? get(s->k, s->cell) : s->inputs[input];
}

// As clang declares it, so that LLVM neither moves nor merges the calls.
static const char *remainder_of(Sweep *s, const char *value) {
  Kernel *k = s->k;
  const char *type = k->real->type, *doubled = define(k, "fmul %s %s, 2.0", type, value),
             *divisor = s->divisors[pick(s)];
  if (k->real->bits < 32) return define(k, "fsub %s %s, %s", type, value, divisor);
  const char *callee = text(k, "%s @__nv_fmod%s", type, k->real->bits == 32 ? "f" : "");
  declare(k, "declare %s(%s, %s) convergent nounwind willreturn memory(none)", callee, type, type);
  return define(k, "call %s(%s %s, %s %s)", callee, type, doubled, type, divisor);
}

static const char *fork_test(Sweep *s, const char *tag) {
  Kernel *k = s->k;
  const char *test = s->tests[pick(s)];
  if (chance(&s->shape, 50)) {
    bool inverts = chance(&k->dice, 40);
    test = define(k, "fcmp %s %s %s, 0.0", inverts ? "ule" : "ogt", k->real->type,
                  remainder_of(s, operand_of(s)));
    if (inverts != strays(s)) test = define(k, "xor i1 %s, true", test);
  }
  if (!s->is_second) emit(k, "store i8 %s, ptr %s", define(k, "select i1 %s, i8 1, i8 2", test), tag);
  if (!s->is_second || chance(&k->dice, 60)) return test;
  return define(k, "icmp %s, %d",
                text(k, "%s i8 %s", strays(s) ? "ne" : "eq", define(k, "load i8, ptr %s", tag)),
                1 + strays(s));
}

static void write_steps(Sweep *s, int nesting) {
  Kernel *k = s->k;
  for (int i = 1 + roll(&s->shape, 2); i > 0; i--) {
    if (nesting < MAX_NESTING && s->forks < MAX_FORKS && chance(&s->shape, 55)) {
      const char *test = fork_test(s, s->tags[s->forks++]);
      Branch branch = begin_if_named(k, strays(s) ? "true" : test);
      write_steps(s, nesting + 1);
      end_if(k, branch);
    }
    if (chance(&s->shape, 30)) set(k, s->cell, remainder_of(s, s->inputs[pick(s)]));
    const char *value = remainder_of(s, operand_of(s));
    if (chance(&s->shape, 70) != strays(s))
      set(k, s->sum, define(k, "fsub %s %s, %s", k->real->type, value, get(k, s->sum)));
  }
}

void retraced_branches(Kernel *k) {
  const char *type = k->real->type;
  Sweep s = {k, .cell = new_variable(k, "1.0"), new_variable(k, "0.0")};
  for (int i = 0; i < INPUTS; i++) {
    s.inputs[i] = load(k, element(IN_X, with(k, ADD, k->at.id, i)));
    s.tests[i] = write_int(k, any_condition(k));
    s.divisors[i] = define(k, "select i1 %s, %s 3.0, %s 5.0", write_int(k, any_condition(k)), type, type);
  }
  for (int i = 0; i < MAX_FORKS; i++) emit(k, "store i8 0, ptr %s", s.tags[i] = stack_slot(k, "i8"));
  Dice shape = {roll_bits(&k->dice)};
  int looped = roll(&k->dice, 6);
  for (int sweep = 0; sweep < 2; sweep++) {
    s.shape = shape;
    s.forks = 0;
    s.is_second = sweep;
    if (chance(&k->dice, 80)) set(k, s.cell, "1.0");
    Loop loop = sweep == looped ? begin_trips(k, any_trips(k)) : (Loop){0};
    write_steps(&s, 0);
    if (sweep == looped) end_loop(k, loop);
  }
  accumulate(k, any_place(k), get(k, s.sum));
}
