// Memory as objects made of pages. A page comes into being when it is first touched.
#include "sim/machine.h"

#include <stdlib.h>

// What cudaMalloc promises.
enum { BUFFER_ALIGNMENT = 256, WIDEST_GRANULE_SHIFT = 2 };

void *allocate_zeroed(Machine *machine, size_t count, size_t size) {
  void *memory = calloc(count ? count : 1, size);
  if (!memory) stop_run(machine, SIM_TOO_LARGE, "the simulator is out of memory");
  return memory;
}

static size_t page_count(const Object *object) {
  return (object->size + SIM_PAGE_BYTES - 1) / SIM_PAGE_BYTES;
}

static size_t table_count(const Object *object) {
  return (page_count(object) + TABLE_PAGES - 1) / TABLE_PAGES;
}

uint64_t next_touched_page(const Object *object, uint64_t page) {
  while (page < page_count(object)) {
    if (touched_page(object, page * SIM_PAGE_BYTES)) return page;
    page += object->pages[page / TABLE_PAGES] ? 1 : TABLE_PAGES - page % TABLE_PAGES;
  }
  return UINT64_MAX;
}

static void start_object(Machine *machine, Object *object, Region region, uint32_t index, uint64_t size,
                         uint64_t align) {
  if (size >= (uint64_t)1 << (index_shift(region) - 1))
    stop_run(machine, SIM_TOO_LARGE, "an allocation of %llu bytes is too large to simulate",
             (unsigned long long)size);
  *object = (Object){.region = region,
                     .index = index,
                     .address = object_address(region, index, align),
                     .size = size,
                     .name = region == IN_HEAP ? "the heap" : "the stack",
                     .is_live = true,
                     .starts_undefined = region != IN_BUFFER && region != IN_GLOBAL};
  object->pages = allocate_zeroed(machine, table_count(object), sizeof(Page **));
}

Object *create_object(Machine *machine, Region region, uint64_t size, uint64_t align) {
  uint32_t index = machine->objects[region].count;
  if (region == IN_STACK && machine->spare_stack_objects.count)
    index = machine->spare_stack_objects.at[--machine->spare_stack_objects.count];
  else if (index + 2 < (uint64_t)1 << (REGION_SHIFT - index_shift(region)))
    PUSH(&machine->arena, machine->objects[region], NEW(&machine->arena, Object));
  else
    stop_run(machine, SIM_TOO_LARGE, "the simulator cannot make more than %u allocations", index);
  start_object(machine, machine->objects[region].at[index], region, index, size, align);
  return machine->objects[region].at[index];
}

static bool is_counted(const Object *object) {
  return object->region == IN_BUFFER || object->region == IN_HEAP;
}

void release_object(Machine *machine, Object *object) {
  if (!object || !object->pages) return;
  for (uint64_t i = 0; (i = next_touched_page(object, i)) != UINT64_MAX; i++) {
    Page *page = touched_page(object, i * SIM_PAGE_BYTES);
    for (int kind = 0; kind < ACCESS_KINDS; kind++) free(page->histories[kind]);
    free(page->notes);
    free(page->sharing);
    free(page);
    machine->run->pages -= is_counted(object) && object->size >= SIM_PAGE_BYTES;
  }
  for (size_t i = 0; i < table_count(object); i++) free((void *)object->pages[i]);
  free((void *)object->pages);
  object->pages = NULL;
  object->is_live = false;
  if (object->region == IN_STACK) PUSH(&machine->arena, machine->spare_stack_objects, object->index);
}

void release_memory(Machine *machine) {
  for (Region region = 0; region < REGION_COUNT; region++)
    EACH (object, machine->objects[region]) release_object(machine, *object);
}

void create_buffers(Machine *machine) {
  const LaunchFile *file = machine->file;
  for (int i = 0; i < file->buffers.count; i++)
    create_object(machine, IN_BUFFER, file->buffers.at[i].bytes, BUFFER_ALIGNMENT)->name =
        file->buffers.at[i].name;
  for (int i = 0; i < machine->program->globals.count; i++)
    PUSH(&machine->arena, machine->objects[IN_GLOBAL], NULL);
}

static void write_constant(Machine *machine, Object *object, uint64_t offset, LLVMValueRef constant) {
  if (LLVMIsNull(constant) || LLVMIsUndef(constant)) return;
  LLVMTypeRef type = LLVMTypeOf(constant);
  for (unsigned i = 0; i < member_count(type); i++)
    write_constant(machine, object, offset + member_offset(machine->program, type, i),
                   LLVMGetAggregateElement(constant, i));
  if (member_count(type)) return;
  Datum datums[MAX_INTEGER_BITS / 64];
  if (!evaluate_constant(machine->program, constant, datums))
    stop_run(machine, SIM_UNSUPPORTED, "the simulator does not support the initial value of %s",
             object->name);
  const Shape *shape = shape_of(machine->program, type);
  for (int i = 0; i < shape->leaves.count; i++)
    write_datum(machine, object, offset + shape->leaves.at[i].offset, (shape->leaves.at[i].bits + 7) / 8,
                &datums[i]);
}

static bool is_constant_variable(LLVMValueRef global) {
  return LLVMIsGlobalConstant(global) || LLVMGetPointerAddressSpace(LLVMTypeOf(global)) == 4;
}

static void start_variable(Machine *machine, Object *object, Region region, uint32_t index,
                           LLVMValueRef global) {
  const SimProgram *program = machine->program;
  if (global && LLVMIsDeclaration(global))
    stop_run(machine, SIM_UNSUPPORTED, "the variable %s is defined in another module; link that in first",
             name_of(global));
  uint64_t size = global ? LLVMABISizeOfType(program->layout, LLVMGlobalGetValueType(global))
                         : machine->launch->shared_bytes;
  start_object(machine, object, region, index, size, global_alignment(program, global));
  object->name = global ? arena_format(&machine->arena, "@%s", name_of(global)) : "dynamic shared memory";
  if (region == IN_SHARED) return;
  write_constant(machine, object, 0, LLVMGetInitializer(global));
  object->is_constant = is_constant_variable(global);
}

static Object *global_object(Machine *machine, uint32_t index) {
  Object **object = &machine->objects[IN_GLOBAL].at[index];
  if (!*object) {
    *object = NEW(&machine->arena, Object);
    start_variable(machine, *object, IN_GLOBAL, index, machine->program->globals.at[index]);
  }
  return *object;
}

Object *object_near(Machine *machine, Block *block, uint64_t address) {
  uint64_t region = address >> REGION_SHIFT;
  if (region >= REGION_COUNT) return NULL;
  uint64_t index = ((address & low_bits(REGION_SHIFT)) >> index_shift(region)) - 1;
  if (region == IN_SHARED) {
    if (index >= (uint64_t)machine->program->shared.count) return NULL;
    if (!block->shared[index].pages)
      start_variable(machine, &block->shared[index], IN_SHARED, index, machine->program->shared.at[index]);
    return &block->shared[index];
  }
  if (index >= (uint64_t)machine->objects[region].count) return NULL;
  return region == IN_GLOBAL ? global_object(machine, index) : machine->objects[region].at[index];
}

void list_variables(Machine *machine) {
  for (int i = 0; i < machine->program->globals.count; i++) {
    LLVMValueRef global = machine->program->globals.at[i];
    const char *section = LLVMGetSection(global);
    if (LLVMIsDeclaration(global) || is_constant_variable(global) || !*name_of(global) ||
        LLVMGetLinkage(global) == LLVMAppendingLinkage || (section && !strcmp(section, "llvm.metadata")))
      continue;
    Object *variable = global_object(machine, i);
    PUSH(&machine->arena, machine->variables, variable);
  }
}

static void fill_buffer_page(Machine *machine, const Object *object, uint64_t start, Page *page) {
  const LaunchBuffer *buffer = &machine->file->buffers.at[object->index];
  uint64_t size = launch_type_bytes(buffer->type), rest = object->size - start;
  launch_fill(buffer, start / size, (rest < page->size ? rest : page->size) / size, page->bytes);
  for (int i = 0; i < buffer->fields.count; i++) {
    const LaunchField *field = &buffer->fields.at[i];
    if (field->buffer < 0 || field->offset - start >= page->size) continue;
    uint64_t address = machine->objects[IN_BUFFER].at[field->buffer]->address + field->target;
    memcpy(page->bytes + (field->offset - start), &address, sizeof address);
  }
}

static Page *create_page(Machine *machine, Object *object, uint64_t number) {
  uint32_t size = object->size < SIM_PAGE_BYTES ? (object->size + 7) & ~7U : SIM_PAGE_BYTES;
  Page ***table = &object->pages[number / TABLE_PAGES];
  if (!*table)
    *table = allocate_zeroed(machine, page_count(object) < TABLE_PAGES ? page_count(object) : TABLE_PAGES,
                             sizeof(Page *));
  Page *page = (*table)[number % TABLE_PAGES] = allocate_zeroed(machine, 1, sizeof(Page) + size);
  page->size = size;
  page->shift = WIDEST_GRANULE_SHIFT;
  machine->run->pages += is_counted(object) && object->size >= SIM_PAGE_BYTES;
  if (object->region == IN_BUFFER) fill_buffer_page(machine, object, number * SIM_PAGE_BYTES, page);
  if (object->starts_undefined) memset(page->bytes, (uint8_t)GARBAGE, size);
  return page;
}

// Returns the array with every entry twice.
static void *doubled(Machine *machine, void *entries, size_t count, size_t size) {
  if (!entries) return NULL;
  char *result = allocate_zeroed(machine, 2 * count, size);
  for (size_t i = 0; i < 2 * count; i++) memcpy(result + i * size, (char *)entries + i / 2 * size, size);
  free(entries);
  return result;
}

static void split_granules(Machine *machine, Page *page) {
  size_t count = granule_count(page);
  for (int kind = 0; kind < ACCESS_KINDS; kind++)
    page->histories[kind] = doubled(machine, page->histories[kind], count, sizeof(History));
  page->sharing = doubled(machine, page->sharing, count, sizeof(Sharing));
  page->notes = doubled(machine, page->notes, count, sizeof(Note));
  page->shift--;
  for (size_t i = 1; page->notes && i < 2 * count; i += 2) page->notes[i].undefined >>= granule_bytes(page);
}

Page *fit_page(Machine *machine, Object *object, uint64_t offset, uint64_t size) {
  Page *page = touched_page(object, offset);
  if (!page) page = create_page(machine, object, offset / SIM_PAGE_BYTES);
  while ((offset | size) & (granule_bytes(page) - 1)) split_granules(machine, page);
  return page;
}

Note *notes_of(Machine *machine, const Object *object, Page *page) {
  if (page->notes) return page->notes;
  page->notes = allocate_zeroed(machine, granule_count(page), sizeof(Note));
  for (size_t i = 0; object->starts_undefined && i < granule_count(page); i++)
    page->notes[i].undefined = UNDEFINED;
  return page->notes;
}

// The bytes of an access that lie in its first page.
static unsigned first_part(uint64_t offset, unsigned size) {
  return min_int((int)size, SIM_PAGE_BYTES - (int)(offset % SIM_PAGE_BYTES));
}

// A constant size lets the compiler turn the common cases into one move.
static inline void copy_scalar(void *to, const void *from, unsigned size) {
  if (size == 4)
    memcpy(to, from, 4);
  else if (size == 8)
    memcpy(to, from, 8);
  else
    memcpy(to, from, size);
}

static inline uint64_t read_scalar(const void *from, unsigned size) {
  uint32_t word;
  uint64_t bits = 0;
  if (size == sizeof word) return memcpy(&word, from, sizeof word), word;
  copy_scalar(&bits, from, size);
  return bits;
}

void read_datum(Machine *machine, Object *object, uint64_t offset, unsigned size, Datum *to) {
  unsigned part = first_part(offset, size), start = offset % SIM_PAGE_BYTES;
  const Page *page = page_for(machine, object, offset, part);
  Datum datum = {.bits = read_scalar(page->bytes + start, part)};
  if (page->notes) {
    const Note *note = &page->notes[start >> page->shift];
    bool is_whole = note->size == size;
    datum.origin = note->origin;
    datum.drift = is_whole ? note->drift : 0;
    for (unsigned done = 0; done < part; done += granule_bytes(page), note++) {
      datum.slack = larger_error(datum.slack, is_whole ? note->slack : note->slack + fabsf(note->drift));
      datum.undefined |= (note->undefined & ((1U << granule_bytes(page)) - 1)) << done;
    }
  } else if (object->starts_undefined) {
    datum.undefined = (1U << part) - 1;
  }
  if (part < size) {
    Datum rest;
    read_datum(machine, object, offset + part, size - part, &rest);
    datum.bits |= rest.bits << 8 * (part % 8);
    datum.undefined |= rest.undefined << part;
  }
  set_datum(to, datum);
}

void write_datum(Machine *machine, Object *object, uint64_t offset, unsigned size, const Datum *datum) {
  for (unsigned done = 0; done < size;) {
    unsigned part = first_part(offset + done, size - done), start = (offset + done) % SIM_PAGE_BYTES;
    Page *page = page_for(machine, object, offset + done, part);
    copy_scalar(page->bytes + start, (const uint8_t *)&datum->bits + done, part);
    Note *note = &(page->notes ? page->notes : notes_of(machine, object, page))[start >> page->shift];
    for (unsigned end = done + part; done < end; done += granule_bytes(page), note++)
      *note = (Note){datum->drift, datum->slack, size, datum->origin, (datum->undefined & UNDEFINED) >> done,
                     note->raced};
  }
}

const char *describe_place(Machine *machine, const Object *object, uint64_t offset) {
  const LaunchBuffer *buffer = object->region == IN_BUFFER ? &machine->file->buffers.at[object->index] : NULL;
  long long byte = (long long)offset, size = buffer ? launch_type_bytes(buffer->type) : 1;
  if (!buffer || buffer->fields.count)
    return arena_format(&machine->arena, "byte %lld of %s", byte, object->name);
  return arena_format(&machine->arena, "%s[%lld] (byte %lld)", object->name,
                      (byte < 0 ? byte - size + 1 : byte) / size, byte);
}
