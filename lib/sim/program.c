// Gives the functions and variables of a module their addresses, and describes its parts for messages.
#include "sim/program.h"

enum { SHARED_SPACE = 3 };

uint64_t global_alignment(const SimProgram *program, LLVMValueRef global) {
  if (!global) return 16;
  LLVMTypeRef type = LLVMGlobalGetValueType(global);
  if (LLVMGetAlignment(global)) return LLVMGetAlignment(global);
  return LLVMTypeIsSized(type) ? LLVMPreferredAlignmentOfGlobal(program->layout, global) : 1;
}

static uint64_t place_global(SimProgram *program, LLVMValueRef global) {
  if (LLVMGetPointerAddressSpace(LLVMTypeOf(global)) != SHARED_SPACE) {
    PUSH(&program->arena, program->globals, global);
    return object_address(IN_GLOBAL, program->globals.count - 1, global_alignment(program, global));
  }
  // Every `extern __shared__` array starts at the same address.
  if (LLVMIsDeclaration(global)) return object_address(IN_SHARED, 0, global_alignment(program, NULL));
  PUSH(&program->arena, program->shared, global);
  return object_address(IN_SHARED, program->shared.count - 1, global_alignment(program, global));
}

SimProgram *sim_prepare(LLVMModuleRef module) {
  Arena first = {0};
  SimProgram *program = NEW(&first, SimProgram);
  *program = (SimProgram){.arena = first, .module = module};
  Arena *arena = &program->arena;
  const char *layout = LLVMGetDataLayoutStr(module);
  program->layout = LLVMCreateTargetData(*layout ? layout : "e-i64:64-i128:128-v16:16-v32:32-n16:32:64");
  PUSH(arena, program->sites, NULL);
  PUSH(arena, program->shared, NULL);
  for (LLVMValueRef global = LLVMGetFirstGlobal(module); global; global = LLVMGetNextGlobal(global))
    map_put(arena, &program->addresses, global, (void *)place_global(program, global));
  for (LLVMValueRef value = LLVMGetFirstFunction(module); value; value = LLVMGetNextFunction(value)) {
    map_put(arena, &program->addresses, value,
            (void *)object_address(IN_FUNCTION, program->functions.count, 0));
    PUSH(arena, program->functions, (Function){.value = value});
  }
  return program;
}

void sim_program_dispose(SimProgram *program) {
  if (!program) return;
  LLVMDisposeTargetData(program->layout);
  Arena arena = program->arena; // the program itself lives in it
  arena_release(&arena);
}

LLVMModuleRef sim_program_module(const SimProgram *program) { return program->module; }

Function *function_at(SimProgram *program, uint64_t address) {
  uint64_t index = (address - object_address(IN_FUNCTION, 0, 0)) >> index_shift(IN_FUNCTION);
  bool found = index < (uint64_t)program->functions.count && address == object_address(IN_FUNCTION, index, 0);
  return found ? &program->functions.at[index] : NULL;
}

// NULL without debug information.
static const char *source_line(Arena *arena, LLVMValueRef instruction) {
  unsigned length = 0, line = instruction ? LLVMGetDebugLocLine(instruction) : 0;
  const char *file = line ? LLVMGetDebugLocFilename(instruction, &length) : NULL;
  return file ? arena_format(arena, "%.*s:%u:%u", (int)length, file, line, LLVMGetDebugLocColumn(instruction))
              : NULL;
}

const char *describe_instruction(const SimProgram *program, Arena *arena, uint32_t site) {
  LLVMValueRef instruction = program->sites.at[site];
  if (!instruction) return "the parameters of a function";
  char *text = LLVMPrintValueToString(instruction);
  const char *start = text + strspn(text, " "), *metadata = strstr(start, ", !"),
             *line = source_line(arena, instruction);
  int shown = min_int(metadata ? (int)(metadata - start) : (int)strcspn(start, "\n"), 200);
  const char *function = name_of(LLVMGetBasicBlockParent(LLVMGetInstructionParent(instruction)));
  const char *description = arena_format(arena, "`%.*s` in %s", shown, start, line ? line : function);
  LLVMDisposeMessage(text);
  return description;
}

const char *describe_site(const SimProgram *program, Arena *arena, uint32_t site) {
  const char *line = source_line(arena, program->sites.at[site]);
  return line ? line : describe_instruction(program, arena, site);
}

const char *describe_type(Arena *arena, LLVMTypeRef type) {
  char *text = LLVMPrintTypeToString(type);
  const char *description = arena_format(arena, "%.160s", text);
  LLVMDisposeMessage(text);
  return description;
}

LLVMAttributeRef parameter_attribute(LLVMValueRef function, unsigned parameter, const char *name) {
  return LLVMGetEnumAttributeAtIndex(function, parameter + 1,
                                     LLVMGetEnumAttributeKindForName(name, strlen(name)));
}

LLVMTypeRef byval_type(LLVMValueRef function, unsigned parameter) {
  LLVMAttributeRef attribute = parameter_attribute(function, parameter, "byval");
  return attribute ? LLVMGetTypeAttributeValue(attribute) : NULL;
}
