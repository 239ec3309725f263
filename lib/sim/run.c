// A run from start to end: its launches, and how it stops early.
#include "sim/machine.h"

void stop_run(Machine *machine, SimStatus status, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  machine->run->message = arena_vformat(&machine->arena, format, arguments);
  va_end(arguments);
  machine->run->status = status;
  longjmp(machine->stop, 1);
}

void fault(const Thread *thread, const Op *op, const char *format, ...) {
  Machine *machine = thread->block->machine;
  va_list arguments;
  va_start(arguments, format);
  const char *deed = arena_vformat(&machine->arena, format, arguments);
  va_end(arguments);
  const char *hint =
      machine->run->failed_mallocs ? "; malloc had returned null, so \"heap_bytes\" may be too small" : "";
  stop_run(machine, SIM_FAULT, "%s %s at %s%s", describe_thread(machine, thread->id), deed,
           describe_site(machine->program, &machine->arena, op->site), hint);
}

void fault_undefined(const Thread *thread, const Op *op, const Datum *datum, const char *use) {
  fault(thread, op, "uses %s as %s", datum->undefined > UNDEFINED ? "poison" : "an undefined value", use);
}

const char *describe_thread(Machine *machine, uint32_t id) {
  uint32_t thread[3], block[3];
  split_index(id & low_bits(THREAD_BITS), machine->launch->block, thread);
  split_index(machine->block_numbers.at[id >> THREAD_BITS], machine->launch->grid, block);
  return arena_format(&machine->arena, "thread (%u,%u,%u) of block (%u,%u,%u)", thread[0], thread[1],
                      thread[2], block[0], block[1], block[2]);
}

static void note_guard(Machine *machine) {
  const unsigned both = 1 << GUARD_PASSED | 1 << GUARD_FAILED;
  unsigned seen =
      both & (machine->guards_seen_touching & both ? machine->guards_seen_touching : machine->guards_seen);
  SimGuardOutcome outcome = seen & 1 << GUARD_FAILED ? GUARD_FAILED : seen ? GUARD_PASSED : GUARD_NONE;
  if ((machine->guards_seen_touching & both) == both) outcome = GUARD_MIXED;
  if (outcome > machine->run->guard) machine->run->guard = outcome;
  machine->guards_seen = machine->guards_seen_touching = 0;
}

static void run_launches(Machine *machine) {
  const LaunchFile *file = machine->file;
  uint64_t blocks = 0;
  for (int i = 0; i < file->launches.count && !machine->options.only_binds; i++) {
    blocks += blocks_to_run(&file->launches.at[i], &machine->options);
    if (blocks >= MAX_BLOCKS)
      stop_run(machine, SIM_TOO_LARGE, "\"grid\": the simulator runs fewer than %d blocks", MAX_BLOCKS);
  }
  create_buffers(machine);
  for (int i = 0; i < file->launches.count; i++) {
    machine->launch = &file->launches.at[i];
    machine->launch_number = i + 1;
    bind_kernel(machine);
    if (!machine->options.only_binds) run_launch(machine, blocks);
    note_guard(machine);
  }
  list_variables(machine);
}

static void run_until_stopped(Machine *machine) {
  if (!setjmp(machine->stop)) run_launches(machine);
}

SimRun *sim_run(SimProgram *program, const LaunchFile *file, const SimOptions *options) {
  Arena arena = {0};
  Machine *machine = NEW(&arena, Machine);
  SimRun *run = NEW(&arena, SimRun);
  *machine = (Machine){.arena = arena,
                       .run = run,
                       .program = program,
                       .file = file,
                       .options = *options,
                       .random = launch_hash(options->schedule)};
  *run = (SimRun){.message = "", .machine = machine};
  run_until_stopped(machine);
  release_blocks(machine);
  note_guard(machine);
  if (run->guard == GUARD_PASSED) run->failed_conditions.count = 0;
  return run;
}

void sim_run_dispose(SimRun *run) {
  if (!run) return;
  release_memory(run->machine);
  Arena arena = run->machine->arena; // the run itself lives in it
  arena_release(&arena);
}
