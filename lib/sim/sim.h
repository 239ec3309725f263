// Runs NVPTX kernels on the CPU under a seeded schedule, and finds races and undefined behaviour.
// There is no global state. A program serves any number of runs, one at a time.
#ifndef SHADOWOPT_SIM_SIM_H
#define SHADOWOPT_SIM_SIM_H

#include "launch/launch.h"

#include <llvm-c/Types.h>

typedef struct SimProgram SimProgram;

// Functions are decoded when first run, so `module` must outlive the program and stay as it is.
SimProgram *sim_prepare(LLVMModuleRef module);
void sim_program_dispose(SimProgram *program);
LLVMModuleRef sim_program_module(const SimProgram *program);
// The most blocks whose work one block of an optimised kernel does; 0 if each does its own.
uint32_t sim_folded_blocks(const SimProgram *program);

// Zero-initialise for the defaults.
typedef struct {
  // 0 keeps warps together as hardware does. Other seeds shuffle blocks and warps, and split warps.
  uint64_t schedule;
  // Runs at most this many blocks of each launch: neighbours, edges and far apart. 0 runs all. The choice
  // depends on the grid alone.
  uint64_t max_blocks;
  // If not 0, such a sample is made of whole runs of so many blocks along x, and has at least one.
  uint32_t folded_blocks;
  // Gives up with SIM_TOO_LONG when one block takes more steps. 0 picks a default.
  uint64_t max_block_steps;
  // An input's flushing sums count as inexact, since the optimiser may let their denormals survive.
  bool is_optimised;
  // Runs no block, and so only finds whether a launch is refused.
  bool only_binds;
  void (*progress)(void *context, uint64_t blocks_done, uint64_t blocks);
  void *progress_context;
} SimOptions;

typedef enum {
  SIM_OK,          // every thread ended; there may be races
  SIM_FAULT,       // out of bounds, misaligned, poison, a wrong mask, deadlock, a trap, a false promise...
  SIM_REFUSED,     // the launch does not fit the kernel: its name, parameters, bounds or shared memory
  SIM_UNSUPPORTED, // an instruction that the simulator lacks
  SIM_TOO_LONG,    // a block does not end
  SIM_TOO_LARGE    // the simulator lacks the memory, or the numbers for so many blocks or allocations
} SimStatus;
// Such a run says nothing about the kernel.
static inline bool is_beyond_simulator(SimStatus status) {
  return status == SIM_UNSUPPORTED || status == SIM_TOO_LARGE;
}

typedef enum { GUARD_NONE, GUARD_PASSED, GUARD_FAILED, GUARD_MIXED } SimGuardOutcome;

typedef struct {
  const char *kind; // geometry, overlap, wrap, range or alignment
  const char *text;
} SimCondition;

// One for each buffer and pair of instructions.
typedef struct {
  const char *object;  // a buffer's name, "shared memory", "the heap" or a global variable
  const char *message; // the element, both threads and both source lines
} SimRace;

typedef struct {
  SimStatus status;
  const char *message; // empty for SIM_OK
  LIST(SimRace) races;
  // GUARD_MIXED: threads of one launch that touched memory took different sides. Over a sequence, the worst.
  SimGuardOutcome guard;
  LIST(SimCondition) failed_conditions;
  uint64_t atomics;       // executed by threads; a vector atomic counts once
  uint64_t steps;         // instructions executed by threads
  uint64_t stack_atomics; // those of them on local memory, which a GPU does not allow
  uint64_t lenient_sums;  // flushing sums that counted as inexact
  uint64_t longest_block; // in the units of `max_block_steps`
  uint64_t blocks_run, blocks;
  uint64_t shared_bytes; // the most that a block needed, static and dynamic
  uint64_t pages;        // of buffers and the heap, held in memory at the end
  uint64_t mallocs, failed_mallocs, leaks, leaked_bytes;
  struct SimMachine *machine;
} SimRun;

// Runs the launches in order on fresh buffers. Never NULL. `file` must outlive the run.
SimRun *sim_run(SimProgram *program, const LaunchFile *file, const SimOptions *options);
void sim_run_dispose(SimRun *run);

enum { SIM_PAGE_BYTES = 1024 };

// The module's variables in global memory that a kernel may write. A run that ended with SIM_OK numbers them
// after the launch file's buffers, and the functions below take either.
int sim_buffer_count(const SimRun *run);
// Without the `@`. It lasts as long as the module.
const char *sim_variable_name(const SimRun *run, int variable);
uint64_t sim_buffer_bytes(const SimRun *run, int buffer);
typedef struct {
  LaunchType type; // LAUNCH_PTR also for padding
  uint64_t offset;
  const char *name; // such as "@table[3].1"
} SimElement;
// The number that the variable's type has at this byte.
SimElement sim_variable_element(Arena *arena, const SimRun *run, int variable, uint64_t byte);

// The first page of a buffer, from `page` on, that the run touched. UINT64_MAX when there is none.
uint64_t sim_next_touched_page(const SimRun *run, int buffer, uint64_t page);
// Copies final bytes of a buffer. Both ends must be on element boundaries.
void sim_read_buffer(const SimRun *run, int buffer, uint64_t offset, uint64_t bytes, void *out);
// Whether a kernel promised that nobody reads the buffer.
bool sim_buffer_unwanted(const SimRun *run, int buffer);
// Without rounding, an element would be greater by `drift`, give or take `slack`.
typedef struct {
  double drift, slack;
} SimError;
SimError sim_buffer_error(const SimRun *run, int buffer, uint64_t offset, LaunchType type);
// Whether the element at this byte offset took part in a race.
bool sim_buffer_raced(const SimRun *run, int buffer, uint64_t offset);
// Whether the byte holds poison or an undefined value.
bool sim_buffer_undefined(const SimRun *run, int buffer, uint64_t offset);

#endif
