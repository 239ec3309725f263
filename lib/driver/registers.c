#include "driver/registers.h"

#include "driver/park.h"
#include "driver/prepare.h"
#include "index/pressure.h"
#include "target/costs.h"

#include <string.h>

enum {
  ANY_BLOCK_REGISTERS = 64,
  // Bytes spilled under that bound for each live value past it. [test/builds/register-bound.cu under
  // LLVM 22: 4 at 80 values, 6.4 at 104 and 7.3 at 128]
  SPILLS_PER_VALUE = 8,
};

// The counts past which only a smaller block fits. A warp gets its registers from one of four files.
static const struct {
  int registers, threads;
} classes[] = {{64, 1024}, {72, 896}, {80, 768}, {96, 640}, {128, 512}, {168, 384}, {MOST_REGISTERS, 256}};

static int class_limit(int registers) {
  int step = 0;
  while (step + 1 < COUNT_OF(classes) && registers > classes[step].registers) step++;
  return classes[step].registers;
}

static int registers_for_block(int64_t threads) {
  int step = 0;
  while (step + 1 < COUNT_OF(classes) && threads <= classes[step + 1].threads) step++;
  return classes[step].registers;
}

static bool is_part_of_cuda(const char *name) {
  static const char *const runtime[] = {"malloc", "free", "vprintf", "__assertfail"};
  for (int i = 0; i < COUNT_OF(runtime); i++)
    if (strcmp(name, runtime[i]) == 0) return true;
  return starts_with(name, "llvm.") || starts_with(name, "__nv_") || starts_with(name, "__nvvm_");
}

static bool is_unseen_call(Value inst) {
  Value callee = is_op(inst, LLVMCall) ? LLVMGetCalledValue(inst) : NULL;
  if (!callee || LLVMIsAInlineAsm(callee) || is_private_function(callee)) return false;
  return !is_part_of_cuda(callee_name(inst));
}

bool calls_other_file(Value inst) {
  return is_unseen_call(inst) && *callee_name(inst) && LLVMIsDeclaration(LLVMGetCalledValue(inst));
}

bool calls_unseen_code(Arena *arena, Value function) {
  ValueList all = reachable_functions(arena, function);
  return any_instruction(&all, is_unseen_call);
}

Allowance allowance_of(Arena *arena, const Options *options, Value kernel, Facts *facts, int sites) {
  Allowance allowance = {.arena = arena,
                         .options = options,
                         .kernel = kernel,
                         .own_limit = read_register_bound(arena, kernel),
                         .allowed = ANY_BLOCK_REGISTERS,
                         .has_loops = facts->cfg.loops.count,
                         .can_bound = !calls_unseen_code(arena, facts->function),
                         .floats = float_pressure(facts),
                         .values = value_pressure(facts->function),
                         .sites = sites};
  allowance.limit = allowance.own_limit ? allowance.own_limit : options->max_registers;
  int64_t sizes[AXES];
  bool has_block =
      read_block_bound(arena, kernel, "reqntid", sizes) || read_block_bound(arena, kernel, "maxntid", sizes);
  if (has_block) allowance.allowed = registers_for_block(sizes[0] * sizes[1] * sizes[2]);
  // ptxas fits a kernel to its block bound, unless a maxnreg says otherwise.
  allowance.is_held =
      (has_block && !allowance.own_limit) || (allowance.limit > 0 && allowance.limit <= allowance.allowed);
  return allowance;
}

typedef struct {
  int size, loaded_words;
  int64_t frame;
  bool calls_library, calls_others;
} Outline;

static void add_to_outline(Outline *outline, LLVMTargetDataRef layout, Value inst) {
  outline->size += !LLVMIsADbgInfoIntrinsic(inst);
  if (is_op(inst, LLVMLoad))
    outline->loaded_words += LLVMStoreSizeOfType(layout, LLVMTypeOf(inst)) > 4 ? 2 : 1;
  if (is_op(inst, LLVMAlloca))
    outline->frame += (int64_t)LLVMABISizeOfType(layout, LLVMGetAllocatedType(inst));
  // Dividing doubles is a call too.
  outline->calls_library |= is_op(inst, LLVMFDiv) && float_width(scalar_type(LLVMTypeOf(inst))) == 64;
  if (!is_op(inst, LLVMCall) || LLVMIsAInlineAsm(LLVMGetCalledValue(inst))) return;
  if (!is_part_of_cuda(callee_name(inst)))
    outline->calls_others = true;
  else if (!starts_with(callee_name(inst), "llvm."))
    outline->calls_library = true;
}

static Outline outline_of(Arena *arena, Value kernel) {
  Outline outline = {0};
  ValueList all = reachable_functions(arena, kernel);
  EACH (function, all)
    EACH_IN_FUNCTION (inst, *function)
      add_to_outline(&outline, LLVMGetModuleDataLayout(LLVMGetGlobalParent(kernel)), inst);
  return outline;
}

// Given room, ptxas unrolls loops and issues loads early, so few live values alone do not say it.
static bool is_far_from_any_limit(Arena *arena, Value kernel, const Outline *outline, int values) {
  if (outline->calls_others || outline->loaded_words > SMALL_KERNEL_LOADS || values > SMALL_KERNEL_VALUES)
    return false;
  bool has_loops = cfg_build(arena, kernel).loops.count;
  return values + SMALL_KERNEL_RESERVE * (has_loops + outline->calls_library) <= SMALL_KERNEL_VALUES;
}

bool is_past_register_file(const Allowance *allowance) { return allowance->values > MOST_REGISTERS; }

static bool is_in_last_class(const Allowance *allowance) {
  return is_past_register_file(allowance) && class_limit(allowance->floats) == MOST_REGISTERS;
}

// With no answer from ptxas, only a bound keeps the input's blocks: a result with fewer live values than its
// input may still get a third more registers. In doubt it is 64, which may cost spills but no launch.
static Verdict judge_by_estimate(const Allowance *allowance, int values) {
  if (allowance->is_held || is_in_last_class(allowance)) return (Verdict){FITS};
  if (!allowance->can_bound)
    return (Verdict){values <= max_int(SMALL_KERNEL_VALUES, allowance->values) ? FITS : OUTGROWS};
  int bound = allowance->allowed;
  if (allowance->limit >= 0)
    bound = max_int(bound, class_limit(allowance->floats * LEAST_REGISTERS_PERCENT / 100));
  if (allowance->limit > 0 && allowance->limit <= bound) return (Verdict){FITS};
  int most_values = allowance->values <= MAY_FIT_VALUES ? MOSTLY_FIT_VALUES : bound;
  return (Verdict){values <= most_values ? FITS : SPILLS, bound};
}

// As the build would assemble it, as far as that is known.
static Usage assemble_as_built(const Allowance *allowance, const Assembly *assembly) {
  return assemble(assembly, allowance->own_limit ? 0 : max_int(0, allowance->limit), false);
}

static Usage input_usage(Allowance *allowance) {
  if (!allowance->has_asked) {
    Assembly assembly = assembly_open(allowance->arena, allowance->kernel, allowance->input);
    allowance->usage = assemble_as_built(allowance, &assembly);
    assembly_close(&assembly);
    allowance->has_asked = true;
  }
  return allowance->usage;
}

// For a result whose registers stop no launch.
static Verdict judge_memory(Allowance *allowance, Usage usage, Verdict verdict) {
  int spills = allowance->grown_bodies * (TOLERATED_SPILLS + TOLERATED_SPILLS_PER_SITE * allowance->sites);
  int frame = allowance->options->tape_stack_bytes + TOLERATED_FRAME;
  if (usage.frame - usage.spills > frame && input_usage(allowance).registers &&
      usage.frame - usage.spills > frame + allowance->usage.frame)
    return (Verdict){OUTGROWS};
  if (usage.spills > spills && usage.spills > spills + allowance->bodies * input_usage(allowance).spills)
    verdict.fit = SPILLS;
  else if (verdict.bound && verdict.bound < allowance->usage.registers &&
           usage.spills > allowance->usage.spills)
    verdict.fit = SQUEEZED;
  else if (verdict.bound && usage.spills > allowance->grown_bodies * TOLERATED_SPILLS)
    verdict.fit = CROWDED;
  return verdict;
}

static bool may_bound_by_block(const Allowance *allowance) {
  return !allowance->own_limit && !names_least_blocks(allowance->arena, allowance->kernel);
}

static Verdict judge_under_bound(Allowance *allowance, const Assembly *assembly, int bound, int values) {
  // Given room, ptxas unrolls the original loops until they fill it, and both sides of the guard pay. Told
  // only of a block size it takes fewer registers, but may then spill to fit two such blocks.
  if (bound == ANY_BLOCK_REGISTERS && allowance->has_loops && may_bound_by_block(allowance)) {
    Usage usage = assemble_for_any_block(assembly);
    if (usage.registers && (usage.registers > bound / 2 || !usage.spills))
      return judge_memory(allowance, usage, (Verdict){FITS, bound, true});
  }
  Usage usage = assemble(assembly, bound, allowance->own_limit);
  return usage.registers ? judge_memory(allowance, usage, (Verdict){FITS, bound})
                         : judge_by_estimate(allowance, values);
}

// Told of a block size, ptxas may spill to fit two such blocks, or four, and choose otherwise for the result.
// Both sides of the guard would lose half their warps, or half their registers. Returns the input's registers
// where they serve better, or 0.
static int bound_like_input(Allowance *allowance, const Assembly *assembly, Usage result) {
  if (!allowance->is_held || allowance->limit > 0 || !allowance->can_bound) return 0;
  if (names_least_blocks(allowance->arena, allowance->kernel)) return 0; // that leaves ptxas no such choice
  if (!result.spills && allowance->values <= MAY_FIT_VALUES) return 0;
  Usage input = input_usage(allowance);
  if (result.registers < input.registers) {
    Usage held = assemble(assembly, input.registers, true);
    return held.registers && held.spills < result.spills ? input.registers : 0;
  }
  if (!input.spills || input.registers > ANY_BLOCK_REGISTERS || input.registers == result.registers) return 0;
  Usage held = assemble(assembly, input.registers, true);
  return held.registers && held.spills <= input.spills + TOLERATED_SPILLS ? input.registers : 0;
}

// Nothing holds it to the registers of the largest block yet, and a bound would.
static bool is_open_to_any_block(const Allowance *allowance) {
  return allowance->can_bound && !allowance->is_held && allowance->allowed == ANY_BLOCK_REGISTERS;
}

// Then the result would not fit the largest block by itself, so only the input's count is in question.
static bool has_outgrown_any_block(const Allowance *allowance, int values) {
  return is_open_to_any_block(allowance) && values > max_int(ANY_BLOCK_REGISTERS, allowance->values);
}

// The registers that the input's largest block has room for.
static int ceiling_of(Allowance *allowance) {
  if (allowance->values <= SMALL_KERNEL_VALUES && allowance->can_bound) return allowance->allowed;
  return max_int(allowance->allowed, class_limit(input_usage(allowance).registers));
}

static Verdict judge_by_ptxas(Allowance *allowance, const Assembly *assembly, int values) {
  bool has_outgrown = has_outgrown_any_block(allowance, values);
  if (has_outgrown && ceiling_of(allowance) == ANY_BLOCK_REGISTERS)
    return judge_under_bound(allowance, assembly, ANY_BLOCK_REGISTERS, values);
  bool is_known = allowance->is_held || allowance->limit >= 0, is_as_built = is_known || has_outgrown;
  // Under a high -maxrregcount ptxas takes more than under none.
  Usage unbounded =
      is_as_built ? assemble_as_built(allowance, assembly) : assemble(assembly, MOST_REGISTERS, false);
  if (!unbounded.registers) return judge_by_estimate(allowance, values);
  int bound = bound_like_input(allowance, assembly, unbounded);
  if (bound) return (Verdict){FITS, bound};
  // The build's ptxas may be another version.
  int margin = allowance->can_bound ? REGISTER_MARGIN : 0;
  if (allowance->is_held || unbounded.registers + margin <= allowance->allowed)
    return judge_memory(allowance, unbounded, (Verdict){FITS});

  int ceiling = ceiling_of(allowance);
  if (ceiling == MOST_REGISTERS || (allowance->limit > 0 && allowance->limit <= ceiling))
    return judge_memory(allowance, unbounded, (Verdict){FITS});
  if (!allowance->can_bound || (!is_known && ceiling > ANY_BLOCK_REGISTERS)) {
    Usage built = is_as_built ? unbounded : assemble_as_built(allowance, assembly);
    if (built.registers && built.registers <= ceiling) return judge_memory(allowance, built, (Verdict){FITS});
    if (!allowance->can_bound) return (Verdict){OUTGROWS};
    Verdict verdict = judge_under_bound(allowance, assembly, ANY_BLOCK_REGISTERS, values);
    verdict.column = ceiling;
    return verdict;
  }
  return judge_under_bound(allowance, assembly, ceiling, values);
}

// Whether a maxntid holds it better than a maxnreg. It leaves ptxas nearest to its own choice, where a
// maxnreg invites it to take all. But to fit two such blocks it spills a kernel of a little over 32
// registers, which a loop feels, and one that spills much anyway.
static bool suits_block_bound(const Allowance *allowance, int values, int spills) {
  if (!may_bound_by_block(allowance)) return false;
  if (values > FULL_BLOCK_VALUES) return allowance->has_loops && spills <= TOLERATED_SPILLS;
  return !allowance->has_loops || values <= SMALL_KERNEL_VALUES;
}

static bool has_fitted_any_block(Allowance *allowance, const Outline *outline, int values, bool may_ask) {
  if (allowance->values <= SMALL_KERNEL_VALUES) return true;
  if (outline->calls_library) return false; // its registers are not among the values
  if (allowance->values <= SMALL_KERNEL_VALUES + SMALL_KERNEL_RESERVE) return true;
  return may_ask && has_outgrown_any_block(allowance, values) && input_usage(allowance).registers &&
         ceiling_of(allowance) == ANY_BLOCK_REGISTERS;
}

// A bound of 64 for a result that is not assembled, or none. It stops no launch, so a wrong answer costs only
// speed.
static Verdict harmless_bound(Allowance *allowance, const Outline *outline, int values, bool may_ask) {
  int spills = SPILLS_PER_VALUE * (values - ANY_BLOCK_REGISTERS);
  bool by_block = suits_block_bound(allowance, values, spills);
  // A kernel that may gain nothing cannot afford the warps that a needless maxnreg costs.
  bool is_affordable = by_block || values > ANY_BLOCK_REGISTERS || allowance->is_sure_to_gain || !may_ask;
  bool is_harmless = is_affordable && is_open_to_any_block(allowance) &&
                     spills <= allowance->grown_bodies * TOLERATED_SPILLS &&
                     has_fitted_any_block(allowance, outline, values, may_ask);
  return is_harmless ? (Verdict){FITS, ANY_BLOCK_REGISTERS, by_block} : (Verdict){FITS};
}

Verdict judge_resources(Allowance *allowance) {
  Arena *arena = allowance->arena;
  Value kernel = allowance->kernel;
  Outline outline = outline_of(arena, kernel);
  int values = value_pressure(kernel);
  bool has_small_frame = outline.frame <= allowance->options->tape_stack_bytes + TOLERATED_FRAME;
  bool is_small = is_far_from_any_limit(arena, kernel, &outline, values);
  if (has_small_frame && (is_small || (is_in_last_class(allowance) && !allowance->is_held)))
    return (Verdict){FITS};
  int most = allowance->values > MAY_FIT_VALUES && !is_past_register_file(allowance)
                 ? MAX_ASSEMBLED_CROWDED_SIZE
                 : MAX_ASSEMBLED_SIZE;
  bool may_ask = !allowance->options->no_ptxas && outline.size <= most;
  Verdict unasked = has_small_frame ? harmless_bound(allowance, &outline, values, may_ask) : (Verdict){FITS};
  if (unasked.bound) return unasked;
  // A bound costs such a kernel nothing but the directive, so a module of thousands does not ask for each.
  bool is_modest =
      has_small_frame && allowance->can_bound && max_int(values, allowance->values) <= FULL_BLOCK_VALUES;
  bool has_asked_enough = is_modest && ++*allowance->modest_kernels > MAX_ASSEMBLED_MODEST_KERNELS;
  if (!may_ask || has_asked_enough) return is_small ? (Verdict){FITS} : judge_by_estimate(allowance, values);
  Assembly assembly = assembly_open(arena, kernel, kernel);
  Verdict verdict = judge_by_ptxas(allowance, &assembly, values);
  assembly_close(&assembly);
  return verdict;
}

// How many live values ptxas turns into so many registers cannot be foreseen, so each try asks it.
int park_within(const Allowance *allowance, int column) {
  for (int i = 0; i < MAX_PARKING_TRIES; i++) {
    int values = column * (PARKING_STEPS - 2 - i) / PARKING_STEPS;
    Value copy = bridge_copy_function(allowance->kernel);
    int bytes = park_values(copy, values);
    bool may_pay = bytes && (column >= LEAST_PARKING_COLUMN || bytes <= MAX_NARROW_PARKED_BYTES);
    Assembly assembly = may_pay ? assembly_open(allowance->arena, allowance->kernel, copy) : (Assembly){0};
    Usage usage = assemble_as_built(allowance, &assembly);
    assembly_close(&assembly);
    LLVMDeleteFunction(copy);
    if (usage.registers && usage.registers <= column) return park_values(allowance->kernel, values);
  }
  return 0;
}
