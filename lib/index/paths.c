#include "index/paths.h"

enum { MAX_DEPTH = 200, MAX_POISON_DEPTH = 8, STEPS_PER_NODE = 400 };

// That an integer has some value. Each value has a list of them.
typedef struct Test {
  int64_t number;
  Truth truth;
  const struct Test *next;
} Test;

Paths paths_start(Facts *facts) {
  return (Paths){facts, {facts->arena, STEPS_PER_NODE * facts->cfg.nodes.count}};
}

// `and false, poison` is poison, where its Truth says false. A branch on it never runs, but a select may.
static bool may_hide_poison(Paths *paths, Value value, int depth) {
  const Node *node = node_of(paths->facts, value);
  if (!node || !integer_width(value)) return false;
  if (is_op(value, LLVMAnd) || is_op(value, LLVMOr))
    return integer_width(value) == 1 && !bridge_is_never_poison(value);
  bool is_explained = is_op(value, LLVMPHI) ? !is_header(node)
                                            : is_op(value, LLVMSelect) || is_op(value, LLVMXor) ||
                                                  is_op(value, LLVMZExt) || is_op(value, LLVMICmp);
  for (int i = 0; is_explained && i < LLVMGetNumOperands(value); i++)
    if (depth == MAX_POISON_DEPTH || !spend(paths->facts, 1) ||
        may_hide_poison(paths, operand(value, i), depth + 1))
      return true;
  return false;
}

bool is_choice_on_path(Paths *paths, Value value) {
  const Node *node = node_of(paths->facts, value);
  if (node && is_op(value, LLVMSelect))
    return integer_width(operand(value, 0)) == 1 && !may_hide_poison(paths, operand(value, 0), 0);
  return node && is_op(value, LLVMPHI) && !is_header(node);
}

static Truth when_is(Paths *paths, Value value, int64_t number, int depth);
static Truth when_true(Paths *paths, Value value, int depth) { return when_is(paths, value, -1, depth); }

static Truth when_leaves_for(Paths *paths, const Node *from, Block to, int depth) {
  Logic *logic = &paths->logic;
  Value end = terminator_of(from);
  Truth truth = LLVMGetSuccessor(end, 0) == to ? ALWAYS : NEVER;
  int64_t number = 0;
  if (is_conditional_branch(end)) {
    truth = truth_choose(logic, when_true(paths, LLVMGetCondition(end), depth), truth,
                         LLVMGetSuccessor(end, 1) == to ? ALWAYS : NEVER);
  } else if (is_op(end, LLVMSwitch) && integer_width(operand(end, 0)) <= 64) {
    for (unsigned i = 1; i < LLVMGetNumSuccessors(end) && logic->steps_left-- > 0; i++) {
      read_constant(LLVMGetSwitchCaseValue(end, i), &number);
      truth = truth_choose(logic, when_is(paths, operand(end, 0), number, depth),
                           LLVMGetSuccessor(end, i) == to ? ALWAYS : NEVER, truth);
    }
  } else if (!is_op(end, LLVMBr)) {
    logic->steps_left = 0;
  }
  return truth_and(logic, when_runs(paths, from), truth);
}

Truth when_runs(Paths *paths, const Node *node) {
  Truth truth = map_get(&paths->runs, node);
  if (truth) return truth;
  truth = node->dominator ? NEVER : ALWAYS;
  EACH (from, node->predecessors)
    if ((*from)->index < node->index)
      truth = truth_or(&paths->logic, truth, when_leaves_for(paths, *from, node->block, 0));
  map_put(paths->facts->arena, &paths->runs, node, truth);
  return truth;
}

static Truth when_takes_at(Paths *paths, Value merge, int index, int depth) {
  if (is_op(merge, LLVMSelect))
    return index ? when_is(paths, operand(merge, 0), index == 1 ? -1 : 0, depth) : NEVER;
  const Node *from = cfg_node(&paths->facts->cfg, LLVMGetIncomingBlock(merge, (unsigned)index));
  return from ? when_leaves_for(paths, from, block_of(merge), depth) : NEVER;
}

Truth when_takes(Paths *paths, Value merge, int index) { return when_takes_at(paths, merge, index, 0); }

// NULL if nothing simpler says it. An i1 is only asked for -1.
static Truth explain(Paths *paths, Value value, int64_t number, int depth) {
  Logic *logic = &paths->logic;
  if (is_choice_on_path(paths, value)) {
    Truth truth = NEVER;
    for (int i = is_op(value, LLVMSelect); i < LLVMGetNumOperands(value) && logic->steps_left-- > 0; i++)
      truth = truth_or(logic, truth,
                       truth_and(logic, when_takes_at(paths, value, i, depth),
                                 when_is(paths, operand(value, i), number, depth)));
    return truth;
  }
  int64_t other = 0;
  if (!node_of(paths->facts, value)) return NULL;
  if (is_op(value, LLVMZExt) && integer_width(operand(value, 0)) == 1)
    return number == 0 || number == 1 ? when_is(paths, operand(value, 0), -number, depth) : NEVER;
  if (integer_width(value) != 1) return NULL;
  if (is_op(value, LLVMICmp) && read_constant(operand(value, 1), &other)) {
    LLVMIntPredicate predicate = LLVMGetICmpPredicate(value);
    if (predicate != LLVMIntEQ && predicate != LLVMIntNE) return NULL;
    Truth equal = when_is(paths, operand(value, 0), other, depth);
    return predicate == LLVMIntEQ ? equal : truth_not(logic, equal);
  }
  if (!is_op(value, LLVMAnd) && !is_op(value, LLVMOr) && !is_op(value, LLVMXor)) return NULL;
  Truth a = when_true(paths, operand(value, 0), depth), b = when_true(paths, operand(value, 1), depth);
  return is_op(value, LLVMAnd)  ? truth_and(logic, a, b)
         : is_op(value, LLVMOr) ? truth_or(logic, a, b)
                                : truth_not(logic, truth_equal(logic, a, b));
}

static Truth add_test(Paths *paths, Value value, int64_t number, Truth truth) {
  Test test = {number, truth, map_get(&paths->tests, value)};
  map_put(paths->facts->arena, &paths->tests, value, arena_copy(paths->facts->arena, &test, sizeof test));
  return truth;
}

static Truth when_is(Paths *paths, Value value, int64_t number, int depth) {
  int64_t known = 0;
  if (read_constant(value, &known)) return known == number ? ALWAYS : NEVER;
  if (paths->logic.steps_left <= 0) return NEVER;
  // A select on it may go either way, and each another.
  if (LLVMIsUndef(value)) return new_unknown(&paths->logic);
  if (integer_width(value) == 1 && !number) return truth_not(&paths->logic, when_true(paths, value, depth));
  for (const Test *test = map_get(&paths->tests, value); test; test = test->next)
    if (test->number == number) return test->truth;
  Truth truth = depth < MAX_DEPTH ? explain(paths, value, number, depth + 1) : NULL;
  return add_test(paths, value, number, truth ? truth : new_unknown(&paths->logic));
}

void repeat_test(Paths *paths, Value test, Value earlier, bool is_opposite) {
  add_test(paths, test, -1, when_is(paths, earlier, is_opposite ? 0 : -1, 0));
}
