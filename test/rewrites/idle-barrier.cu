// A barrier that orders nothing goes.
// RUN: %kernels %s %t --switch idle-barrier
#include "kernels.cuh"

#define FILLED_TILE                                                                                          \
  __shared__ float tile[1025];                                                                               \
  int t = in_block(), next = (t + 1) % block_size();                                                         \
  tile[t] = in[flat_id()];                                                                                   \
  __syncthreads()

// EXPECT: idle-barrier
KERNEL nothing_follows_in_the_tile(const float *in, float *d) {
  FILLED_TILE;
  float value = tile[next];
  __syncthreads();
  add(d, value);
}

// Either of the two is idle, but not both.
// EXPECT: idle-barrier
KERNEL two_in_a_row(const float *in, float *d) {
  FILLED_TILE;
  add(d, 1);
  __syncthreads();
  add(d, tile[next]);
}

// EXPECT: !idle-barrier
KERNEL written_on_the_next_trip(const float *in, float *d, int trips) {
  FILLED_TILE;
  ROLLED for (int k = 0; k < trips; k++) {
    float value = tile[next];
    __syncthreads();
    tile[t] = value + 1;
    __syncthreads();
  }
  add(d, tile[next]);
}

// EXPECT: !idle-barrier
KERNEL through_global_memory(float *out, const float *in, float *d) {
  out[flat_id()] = 1;
  __syncthreads();
  add(d, in[flat_block() * block_size()]);
}
