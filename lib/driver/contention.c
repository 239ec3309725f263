#include "driver/contention.h"

#include "driver/ledger.h"
#include "driver/prepare.h"
#include "guard/names.h"
#include "index/index.h"
#include "index/known.h"
#include "memory/own_sums.h"
#include "memory/sharing.h"
#include "memory/survey.h"
#include "stage/budget.h"
#include "target/assembly.h"
#include "target/calls.h"
#include "target/spelling.h"

#include <llvm-c/DebugInfo.h>

static bool is_below_warp(const Poly *divisor) {
  int64_t number = 0;
  return poly_is_constant(divisor, &number) && number < WARP_SIZE;
}

// Neighbouring lanes have one quotient, for as many lanes as the divisor says.
static bool may_be_one_for_warp(const Poly *address) {
  EACH_TERM (term, address)
    EACH_FACTOR (atom, term)
      if (((*atom)->sources & FROM_LANE) &&
          ((*atom)->kind != ATOM_QUOTIENT || is_below_warp((*atom)->right) ||
           ((*atom)->sources & FROM_MEMORY)))
        return false;
  return true;
}

// Whether each lane of a warp has another value of it.
static bool tells_lanes_apart(const Poly *poly) {
  int lane_terms = 0;
  bool differs = false;
  EACH_TERM (term, poly)
    EACH_FACTOR (each, term) {
      const Atom *atom = *each;
      bool is_lane = atom->kind == ATOM_VALUE && calls(atom->value, "llvm.nvvm.read.ptx.sreg.laneid");
      if (!(atom->sources & FROM_LANE) && !is_lane) continue;
      lane_terms++;
      differs =
          term->degree == 1 &&
          (is_lane || atom->kind == ATOM_REGISTER ||
           (atom->kind == ATOM_REMAINDER && !is_below_warp(atom->right) && tells_lanes_apart(atom->left)));
    }
  return lane_terms == 1 && differs;
}

// As under `if (threadIdx.x == 0)`: such a value is known to be zero.
static bool runs_in_one_lane(Facts *facts, const Node *node) {
  const Known *all = known_at(facts, node);
  for (const Known *known = all; known && spend(facts, 1); known = known->next) {
    if (!tells_lanes_apart(known->poly)) continue;
    if (poly_range(known->poly).max <= 0) return true;
    for (const Known *other = known->next; other && spend(facts, 1); other = other->next)
      if (poly_is_zero(poly_add(facts->arena, known->poly, other->poly))) return true;
  }
  return false;
}

// Inline PTX is no access until a stage has read it.
static const Poly *address_of(Facts *facts, Value atomic, const Access *access) {
  if (access && access->pointer) return access->address.poly;
  Spelling spelling;
  if (!read_direct_spelling(atomic, &spelling) || !spelling.address) return NULL;
  return index_of(facts, spelling.address, MODULAR).poly;
}

Contention contention_of(Facts *facts, Value atomic) {
  const Node *node = node_of(facts, atomic);
  const Access *access = access_of(facts, atomic);
  if (!node || (access && access->pointer && access->space == IN_LOCAL)) return UNCONTENDED;
  const Poly *address = address_of(facts, atomic, access);
  // Each thread's stack has addresses of its own, which hide whether the other choice does.
  if (access && access->pointer && access->space == IN_ANY && may_be_local(facts, access->pointer))
    address = NULL;
  if ((address && !may_be_one_for_warp(address)) || runs_in_one_lane(facts, node)) return UNCONTENDED;
  return address ? CONTENDED : UNJUDGED;
}

static const Atom *buffer_of(Facts *facts, Value atomic) {
  const Poly *address = address_of(facts, atomic, access_of(facts, atomic));
  return address ? base_of(address) : NULL;
}

// Each warp's total goes to a slot that the whole block has, once.
static bool stops_at_warp(Facts *facts, Value atomic, Terms terms) {
  const Poly *address = address_of(facts, atomic, access_of(facts, atomic));
  return !terms.shared_loads && !node_of(facts, atomic)->loop && address && poly_varies(address) <= PER_BLOCK;
}

static bool has_slot_for_each_lane(Facts *facts, Value atomic) {
  const Access *access = access_of(facts, atomic);
  if (runs_in_one_lane(facts, node_of(facts, atomic))) return true;
  return access && access->pointer && sharing_of(facts, access)->axes[THREAD_ID].variation == STRIDE;
}

bool is_tuned(Facts *facts) {
  Map summed = {0};
  ValueList others = {0};
  bool has_sum = false;
  EACH_IN_FUNCTION (inst, facts->function) {
    if (!is_site(inst) || !node_of(facts, inst)) continue;
    // Nobody has tuned what Enzyme added to a primal's own sum.
    if (is_float_atomic(inst) && LLVMGetOrdering(inst) == LLVMAtomicOrderingMonotonic) return false;
    Terms terms = terms_of(facts, inst);
    if (!is_own_sum(terms)) {
      PUSH(facts->arena, others, inst);
      continue;
    }
    if (stops_at_warp(facts, inst, terms)) return false;
    has_sum = true;
    if (buffer_of(facts, inst)) map_mark(facts->arena, &summed, buffer_of(facts, inst));
  }
  EACH (other, others) {
    const Atom *buffer = has_sum ? buffer_of(facts, *other) : NULL;
    if (!buffer || !(map_get(&summed, buffer) || has_slot_for_each_lane(facts, *other))) return false;
  }
  return has_sum;
}

bool is_any_atomic(Value inst) {
  Spelling spelling;
  return is_op(inst, LLVMAtomicRMW) || is_op(inst, LLVMAtomicCmpXchg) || holds_atomic(inst) ||
         starts_with(callee_name(inst), "llvm.nvvm.atomic.") ||
         (read_spelling(inst, &spelling) && spelling.kind != SPELLS_LOAD && spelling.kind != SPELLS_STORE);
}

static bool is_other_atomic(Value inst) { return is_any_atomic(inst) && !is_site(inst); }

static bool has_unseen_callee(Value inst) {
  if (!is_op(inst, LLVMCall) && !is_op(inst, LLVMInvoke)) return false;
  Value callee = LLVMGetCalledValue(inst);
  if (!LLVMIsAFunction(callee)) return !LLVMIsAInlineAsm(callee);
  const char *name = name_of(callee);
  return LLVMIsDeclaration(callee) && is_opaque_call(inst) && !starts_with(name, "llvm.") &&
         !starts_with(name, "__nv") && !calls(inst, "vprintf") && !calls(inst, "__assertfail");
}

static bool needs_audit(Value inst) { return is_other_atomic(inst) || has_unseen_callee(inst); }

// `facts` is NULL in a callee that could not be inlined.
static void audit(Arena *arena, Facts *facts, Value kernel, Value inst, shadowopt_report *report) {
  shadowopt_remark remark = {SHADOWOPT_MISSED, name_of(kernel), "other-atomic"};
  Contention contention = facts && is_other_atomic(inst) ? contention_of(facts, inst) : UNJUDGED;
  if (contention == UNCONTENDED) return;
  remark.is_contended = contention == CONTENDED;
  remark.is_unjudged = contention == UNJUDGED;
  remark.message = "stays atomic: it is no sum, maximum or minimum of floats";
  if (is_single_access(inst)) remark.subject = pointee_name(arena, kernel, operand(inst, 0));
  if (!is_other_atomic(inst)) {
    const char *callee = *callee_name(inst) ? demangled(arena, callee_name(inst)) : "a function pointer";
    remark.name = "unseen-call";
    remark.message = arena_format(arena, "the body of %s is not in this module; %s", callee,
                                  starts_with(callee, "__enzyme_") ? "run Enzyme first" : "link it in first");
  }
  report_add(report, remark, LLVMInstructionGetDebugLoc(inst));
}

void audit_kernel(PassRunner *runner, Value kernel, shadowopt_report *report) {
  Arena arena = {0};
  ValueList all = reachable_functions(&arena, kernel);
  if (any_instruction(&all, needs_audit)) {
    Value copy = runner ? prepare_copy(&arena, runner, kernel, true, false) : kernel;
    Kernel known = {0};
    Facts *facts = NULL;
    if (runner) {
      kernel_start(&known, &arena, kernel, copy);
      grant_survey(&known.algebra, copy);
      facts = facts_compute(&arena, &known, copy, NULL);
    }
    all = reachable_functions(&arena, copy);
    EACH (function, all)
      EACH_IN_FUNCTION (inst, *function)
        if (needs_audit(inst)) audit(&arena, *function == copy ? facts : NULL, kernel, inst, report);
    if (runner) LLVMDeleteFunction(copy);
    arena_release(&known.algebra.scratch);
  }
  arena_release(&arena);
}
