// The initial contents of buffers.
#include "launch/launch.h"

static uint64_t generate(const LaunchBuffer *buffer, uint64_t index) {
  uint64_t random = launch_hash(buffer->seed + index);
  switch (buffer->fill) {
  case FILL_UNIFORM: return launch_encode(buffer->type, (double)(random >> 11) * 0x1p-52 - 1);
  case FILL_WHOLE: return launch_encode(buffer->type, (double)(random % 5) - 2);
  case FILL_RANDOM: return launch_encode(buffer->type, (double)(random % buffer->bound));
  case FILL_SORTED:
    return launch_encode(buffer->type,
                         (double)(uint64_t)((__uint128_t)index * buffer->bound / buffer->count));
  default: return 0;
  }
}

void launch_fill(const LaunchBuffer *buffer, uint64_t first, uint64_t count, void *out) {
  uint64_t size = launch_type_bytes(buffer->type);
  for (uint64_t i = 0; i < count; i++) {
    uint64_t offset = (first + i) * size;
    uint64_t bits = offset < buffer->data_bytes ? launch_load(buffer->type, buffer->data + offset)
                                                : generate(buffer, first + i);
    memcpy((uint8_t *)out + i * size, &bits, size);
  }
}

void launch_patch(const LaunchFields *fields, const uint64_t *addresses, void *bytes) {
  LaunchFields list = *fields;
  EACH (field, list) {
    if (field->buffer < 0) continue;
    uint64_t address = addresses[field->buffer] + field->target;
    memcpy((uint8_t *)bytes + field->offset, &address, sizeof address);
  }
}
