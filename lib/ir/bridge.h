// The LLVM services that have no C API in one of the supported versions. passes/Bridge.cpp provides them.
#ifndef SHADOWOPT_IR_BRIDGE_H
#define SHADOWOPT_IR_BRIDGE_H

#include "ir/marks.h"
#include "ir/versions.h"

#include <llvm-c/Core.h>
#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// Runs LLVM's own passes on single functions.
typedef struct PassRunner PassRunner;
PassRunner *bridge_create_runner(void);
// An atomicrmw keeps the metadata of these kinds, which change its meaning, through the passes.
#define BRIDGE_PINNED_KINDS BY_COMPARISON, INDIVISIBLE
// A loop pass. LICM's promotion loads a slot in threads that never touched it, where that may race.
#define BRIDGE_LICM_WITHOUT_PROMOTION "licm-without-promotion"
void bridge_run_passes(PassRunner *runner, LLVMValueRef function, const char *pipeline);
void bridge_dispose_runner(PassRunner *runner);

// A scratch copy that shares the original's debug scope, so that its blocks can move back. The module does
// not verify until the copy is deleted.
LLVMValueRef bridge_copy_function(LLVMValueRef function);
// Appends the blocks of a scratch copy to `into` and deletes the copy. Returns the copy's entry block.
LLVMBasicBlockRef bridge_merge_function(LLVMValueRef copy, LLVMValueRef into);
// A new module with only the kernel and what it names. `body` is the kernel, or a scratch copy in its place.
LLVMModuleRef bridge_extract_kernel(LLVMValueRef kernel, LLVMValueRef body);
// Before LLVM 21, the NVPTX target remembers a function's !nvvm.annotations from the first time a pass asked.
void bridge_forget_annotations(LLVMModuleRef module);
bool bridge_inline(LLVMValueRef call);
// Gives each variable as its slot the first of the list, perhaps itself, with whose holders it never lives.
void bridge_assign_slots(const LLVMValueRef *variables, unsigned count, LLVMValueRef *slots);
void bridge_mark_lifetime(LLVMValueRef variable, LLVMValueRef before, bool is_start);
// Moves `first` and what follows it to a new block, which the old one branches to.
LLVMBasicBlockRef bridge_split_block(LLVMValueRef first);
void bridge_set_incoming_block(LLVMValueRef phi, unsigned index, LLVMBasicBlockRef block);
// The block from which a phi takes this use of its own.
LLVMBasicBlockRef bridge_incoming_block(LLVMUseRef use);
// Passes a value to its users through a variable. A phi is deleted.
void bridge_demote(LLVMValueRef instruction);
void bridge_move_before(LLVMValueRef instruction, LLVMValueRef before);
void bridge_delete_unreachable_blocks(LLVMValueRef function);

// Whether anything but unused constant expressions names the variable. Those are deleted.
bool bridge_is_really_used(LLVMValueRef variable);
int bridge_parameter_index(LLVMValueRef parameter);

// Removes the flags, attributes and metadata that hold only where the instruction now stands.
void bridge_drop_assumptions(LLVMValueRef instruction);
bool bridge_is_speculatable(LLVMValueRef instruction);
// No effect, no read of memory and no communication between threads; and it may be copied.
bool bridge_is_pure(LLVMValueRef instruction);
bool bridge_is_never_poison(LLVMValueRef value);
bool bridge_has_poison_flags(LLVMValueRef inst);
// Whether a call's own attributes make poison of an argument or a result that its fast-math flags allow.
bool bridge_excludes_more_than_flags(LLVMValueRef inst);
// Whether a float is known to be finite, and if asked, also to be neither zero nor denormal.
bool bridge_is_finite(LLVMValueRef value, bool and_normal);
// The same opcode, types and predicate. Operands, alignment and flags may differ.
bool bridge_same_operation(LLVMValueRef a, LLVMValueRef b);
// Whether the operands of an `or` have no bit in common.
bool bridge_or_is_sum(LLVMValueRef value);
// For a trunc, whose flags the C API does not reach.
bool bridge_trunc_is_exact(LLVMValueRef trunc, bool is_signed);
// Signed bounds of an integer of at most 64 bits.
void bridge_known_range(LLVMValueRef value, int64_t *min, int64_t *max);
// The bits of an integer or float constant of at most 128, low word first. False for any other value.
bool bridge_constant_bits(LLVMValueRef value, uint64_t words[2]);

// Gives the first accesses a new alias scope, in a domain of its own, and adds it to the writes' `noalias`.
void bridge_separate(const LLVMValueRef *own, int own_count, const LLVMValueRef *writes, int write_count);
LLVMValueRef bridge_underlying_object(LLVMValueRef pointer);

// "" for the whole system.
const char *bridge_scope_name(LLVMValueRef atomic);
void bridge_copy_scope(LLVMValueRef atomic, LLVMValueRef from);
bool bridge_has_system_scope(LLVMValueRef atomic);
void bridge_set_scope(LLVMValueRef atomic, const char *name);
static inline void bridge_set_device_scope(LLVMValueRef atomic) { bridge_set_scope(atomic, "device"); }
void bridge_report_error(LLVMContextRef context, const char *message);
void bridge_report_warning(LLVMContextRef context, const char *message);

#ifdef __cplusplus
}
#endif

#endif
