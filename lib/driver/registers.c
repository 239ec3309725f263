#include "driver/registers.h"

#include "driver/prepare.h"

bool calls_unseen_code(Arena *arena, Value function) {
  ValueList all = reachable_functions(arena, function);
  EACH (member, all)
    EACH_IN_FUNCTION (inst, *member) {
      Value callee = is_op(inst, LLVMCall) ? LLVMGetCalledValue(inst) : NULL;
      if (!callee || LLVMIsAInlineAsm(callee) || is_private_function(callee)) continue;
      static const char *const known[] = {"llvm.", "__nv", "malloc", "free", "vprintf", "__assertfail"};
      bool is_known = false;
      for (int i = 0; i < COUNT_OF(known); i++) is_known |= starts_with(callee_name(inst), known[i]);
      if (!is_known) return true;
    }
  return false;
}

int register_limit_for(int pressure) {
  static const int limits[] = {64, 72, 80, 96, 128, 168, 255};
  int step = 0;
  while (step + 1 < COUNT_OF(limits) && pressure > limits[step]) step++;
  return limits[step];
}
