// What is read from a run that has ended: its buffers and variables.
#include "sim/machine.h"

static const Object *buffer_of(const SimRun *run, int buffer) {
  const Machine *machine = run->machine;
  int buffers = machine->file->buffers.count;
  return buffer < buffers ? machine->objects[IN_BUFFER].at[buffer] : machine->variables.at[buffer - buffers];
}

static LLVMValueRef global_of(const SimRun *run, int variable) {
  return run->machine->program->globals.at[buffer_of(run, variable)->index];
}

int sim_buffer_count(const SimRun *run) {
  return run->machine->file->buffers.count + run->machine->variables.count;
}

const char *sim_variable_name(const SimRun *run, int variable) { return name_of(global_of(run, variable)); }

uint64_t sim_buffer_bytes(const SimRun *run, int buffer) { return buffer_of(run, buffer)->size; }

// An integer of an unusual width counts as bytes.
static LaunchType number_type(LLVMTypeRef scalar) {
  if (float_type(scalar) != LAUNCH_TYPE_COUNT) return float_type(scalar);
  if (LLVMGetTypeKind(scalar) != LLVMIntegerTypeKind) return LAUNCH_PTR;
  unsigned bits = LLVMGetIntTypeWidth(scalar);
  return bits == 64 ? LAUNCH_I64 : bits == 32 ? LAUNCH_I32 : bits == 16 ? LAUNCH_I16 : LAUNCH_U8;
}

SimElement sim_variable_element(Arena *arena, const SimRun *run, int variable, uint64_t byte) {
  const SimProgram *program = run->machine->program;
  LLVMTypeRef type = LLVMGlobalGetValueType(global_of(run, variable));
  const char *name = buffer_of(run, variable)->name;
  uint64_t rest = byte;
  while (member_count(type) && rest < LLVMStoreSizeOfType(program->layout, type)) {
    bool is_struct = LLVMGetTypeKind(type) == LLVMStructTypeKind;
    unsigned long long index =
        is_struct ? LLVMElementAtOffset(program->layout, type, rest) : rest / member_offset(program, type, 1);
    name = arena_format(arena, is_struct ? "%s.%llu" : "%s[%llu]", name, index);
    rest -= member_offset(program, type, index);
    type = member_type(type, index);
  }
  if (rest >= LLVMStoreSizeOfType(program->layout, type)) return (SimElement){LAUNCH_PTR, byte, name};
  LaunchType number = number_type(type);
  return (SimElement){number, number == LAUNCH_PTR ? byte : byte - rest % launch_type_bytes(number), name};
}

uint64_t sim_next_touched_page(const SimRun *run, int buffer, uint64_t page) {
  return next_touched_page(buffer_of(run, buffer), page);
}

void sim_read_buffer(const SimRun *run, int buffer, uint64_t offset, uint64_t bytes, void *out) {
  const LaunchFile *file = run->machine->file;
  const LaunchBuffer *initial = buffer < file->buffers.count ? &file->buffers.at[buffer] : NULL;
  uint64_t size = initial ? launch_type_bytes(initial->type) : 1;
  for (uint64_t done = 0, part; done < bytes; done += part) {
    uint64_t start = (offset + done) % SIM_PAGE_BYTES;
    const Page *page = touched_page(buffer_of(run, buffer), offset + done);
    part = bytes - done < SIM_PAGE_BYTES - start ? bytes - done : SIM_PAGE_BYTES - start;
    if (page)
      memcpy((uint8_t *)out + done, page->bytes + start, part);
    else if (initial)
      launch_fill(initial, (offset + done) / size, part / size, (uint8_t *)out + done);
    else
      memset((uint8_t *)out + done, 0, part);
  }
}

static Note note_at(const SimRun *run, int buffer, uint64_t offset) {
  const Page *page = touched_page(buffer_of(run, buffer), offset);
  return page && page->notes ? page->notes[offset % SIM_PAGE_BYTES >> page->shift] : (Note){0};
}

bool sim_buffer_unwanted(const SimRun *run, int buffer) { return buffer_of(run, buffer)->is_unwanted; }

SimError sim_buffer_error(const SimRun *run, int buffer, uint64_t offset, LaunchType type) {
  Note note = note_at(run, buffer, offset);
  return note.size == launch_type_bytes(type) ? (SimError){note.drift, note.slack}
                                              : (SimError){0, fabsf(note.drift) + note.slack};
}

bool sim_buffer_raced(const SimRun *run, int buffer, uint64_t offset) {
  return note_at(run, buffer, offset).raced;
}

bool sim_buffer_undefined(const SimRun *run, int buffer, uint64_t offset) {
  const Page *page = touched_page(buffer_of(run, buffer), offset);
  return page && note_at(run, buffer, offset).undefined >> offset % granule_bytes(page) & 1;
}
