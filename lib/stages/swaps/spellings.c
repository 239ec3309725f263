// Reads inline PTX and NVVM's intrinsics as the instructions that they spell, so that the later stages see
// them.
//
//   asm "atom.add.noftz.f16x2 $0, [$1], $2;"   =>   atomicrmw fadd p, <2 x half> v
//   asm "ld.global.nc.b16 $0, [$1];"           =>   load p, invariant
//   asm "cvt.f32.f16 $0, $1;"                  =>   the same, with no effects
//
// A sum is read only if it is relaxed and its result is unused, so it is an accumulation as it stands.
// stages/lower/reductions.c gives those that are left their instruction and their scope back. Any other
// atomic keeps its text, but for the relaxed swap of a loop, whose scope can only widen to the device.
#include "stage/stage.h"

#include "stage/rounding.h"
#include "target/assembly.h"
#include "target/block.h"
#include "target/reduction.h"

#include <string.h>

typedef struct {
  enum { TO_ACCESS, TO_INTRINSIC, TO_BARRIER, TO_ARITHMETIC, TO_NOTHING, TO_PLAIN_SLOT } kind;
  Value call; // or the load of a slot
  Spelling spelling;
  Reach reach;           // of all the function's sums
  const char *intrinsic; // and its `argument`, if it has one
  Value argument;
} SpellingPlan;

// What the function holds beside the call in question.
typedef struct {
  Reach reach; // the widest of any atomic that may become a sum
  bool has_spelled_site, has_swap, has_loop_over_vector;
  bool has_unknown_call; // such as a wait for an earlier grid, above which no load may move
} Company;

static Reach reach_of(Facts *facts, Value call, const Spelling *spelling) {
  const Access *access = access_of(facts, call);
  bool is_shared = spelling->space == SPACE_SHARED || (access && access->space == IN_SHARED);
  return is_shared && spelling->reach == SYSTEM_WIDE ? DEVICE_WIDE : spelling->reach;
}

static Company find_company(Facts *facts) {
  Company company = {BLOCK_WIDE};
  EACH_IN_FUNCTION (inst, facts->function) {
    Spelling spelling;
    bool is_spelled = read_spelling(inst, &spelling), is_sum = is_spelled && spelling.kind == SPELLS_SUM;
    bool is_swap = is_op(inst, LLVMAtomicCmpXchg) || (is_spelled && spelling.kind == SPELLS_SWAP);
    Reach reach = is_sum                             ? reach_of(facts, inst, &spelling)
                  : is_swap || is_float_atomic(inst) ? DEVICE_WIDE
                                                     : BLOCK_WIDE;
    if (reach > company.reach) company.reach = reach;
    company.has_unknown_call |=
        !is_spelled && access_of(facts, inst) && access_of(facts, inst)->kind == OPAQUE;
    company.has_spelled_site |= is_spelled && get_metadata(inst, SITES);
    company.has_swap |= is_swap && get_metadata(inst, SITES);
    company.has_loop_over_vector |= is_swap || (is_float_atomic(inst) && is_vector_type(LLVMTypeOf(inst)));
  }
  return company;
}

// NULL if the sum can be read. A loop and an instruction differ on denormals, and a function's sums share the
// means by which the stages keep to one or the other.
static const char *obstacle_to_sum(Facts *facts, const Company *company, const Spelling *spelling) {
  Type type = spelling->type;
  if (!is_vector_type(type) && !has_atomic_add(facts->kernel->target, type))
    return "the kernel's target does not promise its instruction; name a newer GPU or PTX version";
  if (is_vector_type(type) && float_width(scalar_type(type)) == 16 && flushes_denormals(facts->function) &&
      company->has_loop_over_vector)
    return "it keeps denormals, beside a compare-and-swap loop that flushes them";
  if (spelling->reach == SYSTEM_WIDE && has_size_tests(facts->function))
    return "it has system scope, beside a compare-and-swap loop that has not";
  return NULL;
}

static const char *obstacle_to_atomic(Facts *facts, const Company *company, const Spelling *spelling) {
  if (spelling->has_hint) return "it has a cache hint";
  if (!spelling->is_regular) return "it has an unusual form, or operands of another width than its own";
  if (spelling->kind == SPELLS_SUM) return obstacle_to_sum(facts, company, spelling);
  if (spelling->kind != SPELLS_SWAP) return "it is no sum";
  int size = size_of(facts, spelling->type);
  if (size != 4 && size != 8) return "it swaps neither 32 nor 64 bits";
  return spelling->reach == SYSTEM_WIDE ? "it is a compare-and-swap of system scope" : NULL;
}

// `spelling` is NULL for an atomic that could not be read.
static bool accept_atomic(Planner *planner, const Company *company, Value call, const Spelling *spelling) {
  const char *name = "spelling", *why = NULL;
  if (!spelling) {
    why = "its inline PTX is more than one unconditional atom or red, of a known form, on a pointer; write "
          "one in each asm, with its condition outside";
  } else if (spelling->is_ordered) {
    name = "ordered";
    why = "it orders other accesses";
  } else if (spelling->kind == SPELLS_SUM && is_used(call)) {
    name = "result-used";
    why = "its result is used";
  } else {
    why = obstacle_to_atomic(planner->facts, company, spelling);
  }
  if (why) refuse(planner, call, name, "stays atomic: %s", why);
  return !why;
}

static bool accept_load(const Facts *facts, const Company *company, const Spelling *spelling) {
  if (spelling->kind != SPELLS_LOAD || spelling->is_ordered || spelling->has_hint || !spelling->is_regular)
    return false;
  int size = size_of(facts, spelling->type);
  bool may_seed_swap = company->has_swap && !is_vector_type(spelling->type) && (size == 4 || size == 8);
  return spelling->is_strong ? may_seed_swap : spelling->is_invariant && !company->has_unknown_call;
}

static bool read_register(Arena *arena, Value call, const PtxStatement *instruction, SpellingPlan *plan) {
  if (integer_width(call) != 32 || !instruction->count || instruction->words[0].kind != PTX_OPERAND)
    return false;
  plan->intrinsic = ACTIVE_MASK_INTRINSIC;
  if (ptx_is(instruction, "activemask")) return plan->intrinsic != NULL;
  const PtxWord *source = &instruction->words[1];
  if (!ptx_is(instruction, "mov") || instruction->count != 2 ||
      !ptx_is_listed(source->text, source->length,
                     "%tid.x %tid.y %tid.z %ntid.x %ntid.y %ntid.z %ctaid.x %ctaid.y %ctaid.z %nctaid.x "
                     "%nctaid.y %nctaid.z %laneid"))
    return false;
  plan->intrinsic = arena_format(arena, "llvm.nvvm.read.ptx.sreg.%.*s", source->length - 1, source->text + 1);
  return true;
}

// The instructions that the analyses know by their intrinsics.
static bool read_landmark(Arena *arena, Value call, SpellingPlan *plan) {
  PtxStatement instruction;
  if (!read_only_instruction(call, &instruction)) return false;
  plan->kind = TO_INTRINSIC;
  if (!ptx_is(&instruction, "bar barrier")) return read_register(arena, call, &instruction, plan);
  if (instruction.count != 1 || is_used(call)) return false;
  const PtxWord *word = &instruction.words[0];
  const char *opcode = instruction.opcode;
  Value value = word->kind == PTX_INTEGER
                    ? LLVMConstInt(LLVMInt32TypeInContext(LLVMGetTypeContext(LLVMTypeOf(call))),
                                   (uint32_t)word->number, false)
                    : argument_of(call, word);
  if (!value || integer_width(value) != 32) return false;
  plan->argument = value;
  plan->intrinsic = "llvm.nvvm.bar.warp.sync";
  if (strcmp(opcode, "bar.warp.sync") == 0) return true;
  plan->intrinsic = UNALIGNED_BARRIER;
  if (ptx_is(&instruction, "bar") || ptx_has(&instruction, "aligned")) plan->kind = TO_BARRIER;
  return ptx_has(&instruction, "sync") && !ptx_has(&instruction, "cluster") && LLVMIsNull(value);
}

static bool read_computation(Value call, SpellingPlan *plan) {
  Effect effect = effect_of(call);
  bool is_volatile = LLVMGetInlineAsmHasSideEffects(LLVMGetCalledValue(call));
  plan->kind = effect == COMPUTES ? TO_ARITHMETIC : TO_NOTHING;
  if (effect == COMPUTES) return is_volatile || !bridge_is_pure(call);
  // The code generator drops it too.
  return effect == READS_STATE && !is_volatile && !is_used(call) && LLVMTypeIsSized(LLVMTypeOf(call));
}

static bool read_call(Planner *planner, const Company *company, Value call, SpellingPlan *plan) {
  Spelling *spelling = &plan->spelling;
  bool is_spelled = read_spelling(call, spelling);
  const Access *access = access_of(planner->facts, call);
  if (is_spelled) spelling->reach = reach_of(planner->facts, call, spelling);
  if (get_metadata(call, SITES))
    return accept_atomic(planner, company, call, is_spelled ? spelling : NULL) &&
           !(access && access->space == IN_LOCAL);
  if (is_spelled) return accept_load(planner->facts, company, spelling);
  return is_assembly(call) && (read_landmark(planner->arena, call, plan) || read_computation(call, plan));
}

// CUDA 12's atomic_ref reads its own pointer as volatile. Nobody else can see a slot whose address is not
// taken.
static bool is_volatile_pointer_slot(Value inst) {
  if (!is_op(inst, LLVMLoad) || !LLVMGetVolatile(inst) || !is_pointer(inst) ||
      !LLVMIsAAllocaInst(operand(inst, 0)))
    return false;
  EACH_USE (use, operand(inst, 0))
    if (!is_harmless_use(LLVMGetUser(use), operand(inst, 0))) return false;
  return true;
}

static void plan_spellings(Planner *planner) {
  Company company = find_company(planner->facts);
  EACH_IN_FUNCTION (inst, planner->facts->function) {
    SpellingPlan plan = {is_op(inst, LLVMCall) ? TO_ACCESS : TO_PLAIN_SLOT, inst, .reach = company.reach};
    if (is_op(inst, LLVMCall) ? !read_call(planner, &company, inst, &plan)
                              : !company.has_spelled_site || !is_volatile_pointer_slot(inst))
      continue;
    decide(planner, proved(NULL), NULL, arena_copy(planner->arena, &plan, sizeof plan),
           "read inline PTX and intrinsics as the instructions that they spell")
        ->only_prepares = true;
  }
}

// ---- The rewrite ----

static Value build_address(Builder *b, const Spelling *spelling) {
  Value address = spelling->address;
  Type type = LLVMPointerTypeInContext(b->context, (unsigned)spelling->space);
  if (!is_pointer(address))
    address = LLVMBuildIntToPtr(b->llvm, address, type, "");
  else if (spelling->space != SPACE_GENERIC)
    address = LLVMBuildPointerCast(b->llvm, address, type, "");
  return build_offset(b, address, const_i64(b, spelling->offset));
}

// LLVM leaves the bitcast of a constant to a vector as an expression, so that one is cast half by half.
static Value build_numbers(Builder *b, Value piece, Type type) {
  if (!is_vector_type(type) || !LLVMIsAConstantInt(piece)) return LLVMBuildBitCast(b->llvm, piece, type, "");
  Value halves[2];
  for (int i = 0; i < 2; i++) {
    Value bits = LLVMBuildTrunc(b->llvm, build_op_by(b, LLVMLShr, piece, (int64_t)16 * i),
                                LLVMInt16TypeInContext(b->context), "");
    halves[i] = LLVMBuildBitCast(b->llvm, bits, scalar_type(type), "");
  }
  return LLVMConstVector(halves, 2);
}

static Value build_addend(Builder *b, const Spelling *spelling) {
  Type type = spelling->type;
  if (spelling->count == 1) return build_numbers(b, spelling->values[0], type);
  int each = (int)LLVMGetVectorSize(type) / spelling->count;
  Value whole = LLVMGetPoison(type);
  for (int i = 0; i < each * spelling->count; i++) {
    Value number = build_numbers(b, spelling->values[i / each],
                                 each > 1 ? LLVMVectorType(scalar_type(type), 2) : scalar_type(type));
    if (each > 1) number = LLVMBuildExtractElement(b->llvm, number, const_i32(b, i % each), "");
    whole = LLVMBuildInsertElement(b->llvm, whole, number, const_i32(b, i), "");
  }
  return whole;
}

// Inline PTX gives the pieces of a vector as the members of a struct.
static Value build_result(Builder *b, Value value, Type type) {
  if (LLVMGetTypeKind(type) != LLVMStructTypeKind) return LLVMBuildBitCast(b->llvm, value, type, "");
  unsigned count = LLVMCountStructElementTypes(type);
  if (LLVMGetVectorSize(LLVMTypeOf(value)) != count)
    value = LLVMBuildBitCast(b->llvm, value, LLVMVectorType(b->i32, count), "");
  Value result = LLVMGetPoison(type);
  for (unsigned i = 0; i < count; i++) {
    Value piece = LLVMBuildExtractElement(b->llvm, value, const_i32(b, i), "");
    result = LLVMBuildInsertValue(
        b->llvm, result, LLVMBuildBitCast(b->llvm, piece, LLVMStructGetTypeAtIndex(type, i), ""), i, "");
  }
  return result;
}

static Value build_spelled_load(Builder *b, const Spelling *spelling, Value pointer) {
  LLVMTargetDataRef layout = LLVMGetModuleDataLayout(b->module);
  Value load = build_load(b, spelling->type, pointer, (int)LLVMABIAlignmentOfType(layout, spelling->type));
  if (spelling->is_invariant)
    set_flag(load, "invariant.load");
  else
    LLVMSetOrdering(load, LLVMAtomicOrderingMonotonic);
  return load;
}

// Returns the value that was in memory.
static Value build_access(Editor *editor, const SpellingPlan *plan) {
  Builder *b = editor->b;
  const Spelling *spelling = &plan->spelling;
  Value pointer = build_address(b, spelling);
  if (spelling->kind == SPELLS_LOAD) return build_spelled_load(b, spelling, pointer);
  if (spelling->kind == SPELLS_SWAP) {
    Value swap = LLVMBuildAtomicCmpXchg(b->llvm, pointer, build_as_bits(b, spelling->values[0]),
                                        build_as_bits(b, spelling->values[1]), LLVMAtomicOrderingMonotonic,
                                        LLVMAtomicOrderingMonotonic, false);
    bridge_set_device_scope(swap);
    add_sites(editor->arena, swap, plan->call);
    return LLVMBuildExtractValue(b->llvm, swap, 0, "");
  }
  Value update = LLVMBuildAtomicRMW(b->llvm, LLVMAtomicRMWBinOpFAdd, pointer, build_addend(b, spelling),
                                    LLVMAtomicOrderingMonotonic, false);
  mark_reduction(update, spelling->reach);
  add_sites(editor->arena, update, plan->call);
  set_reach_of_sums(b->function, plan->reach);
  if (is_vector_type(spelling->type) && float_width(scalar_type(spelling->type)) == 16)
    set_string_attribute(b->function, HAS_PACKED_HALVES, "");
  return update;
}

static void apply_spelling(Editor *editor, void *details) {
  const SpellingPlan *plan = details;
  Builder *b = editor->b;
  Value call = plan->call, result = NULL, argument = plan->argument;
  build_before(b, call);
  switch (plan->kind) {
  case TO_ARITHMETIC: set_effects(call, false); return;
  case TO_PLAIN_SLOT: LLVMSetVolatile(call, false); return;
  case TO_ACCESS: result = build_access(editor, plan); break;
  case TO_BARRIER: build_block_barrier(b); break;
  case TO_INTRINSIC:
    result = build_call(b, plan->intrinsic, argument ? b->nothing : b->i32, argument != NULL, &argument);
    break;
  case TO_NOTHING: break;
  }
  replace_later(editor, call, is_used(call) ? build_result(b, result, LLVMTypeOf(call)) : NULL);
}

// LLVM rotates no loop whose test holds inline PTX, until that is known to be arithmetic.
const Stage spellings_stage = {
    .name = "spellings",
    .purpose = "read inline PTX and intrinsics as the instructions that they spell",
    .plan = plan_spellings,
    .apply = apply_spelling,
    .traits = ANY_GRAPH | FALLBACK,
    .tidy = "instsimplify,loop(loop-rotate)",
};
