// Loops that are entered in their middle. The threads of a warp enter at different places.
// RUN: %kernels %s %t --switch untangle
#include "kernels.cuh"

// The reverse of a loop that may break: the last trip has only its first half to undo.
// EXPECT: untangle block-sum !several-entries
// LAUNCH: trips=0
// LAUNCH: trips=1
// LAUNCH: trips=9 keys=0,
// LAUNCH: trips=9 keys=1,
KERNEL reversed_break(const int *keys, const float *x, float *d, float *e, int trips) {
  int k = trips;
  float g = x[flat_id()], h = 1;
  if (keys[flat_id()] & 1) goto first_half;
  do {
    h = g + x[k];
    add(&e[0], h);
  first_half:
    g = x[k + 1] - h;
    add(&d[0], g);
  } while (k-- > 0);
  add(&d[flat_id() + 1], g + h);
}

// EXPECT: untangle !several-entries
// LAUNCH: trips=0
// LAUNCH: trips=4
KERNEL three_entries(const int *keys, const float *x, float *d, int trips) {
  int k = 0;
  float sum = 0;
  switch (keys[flat_id()] & 3) {
    do {
    case 0: add(&d[0], x[k]);
    case 1: add(&d[1], sum += x[k + 1]);
    case 2: add(&d[2], sum);
    } while (++k < trips);
  }
  add(&d[3], sum);
}

// EXPECT: untangle !several-entries
// LAUNCH: trips=3
KERNEL within_a_loop(const int *keys, const float *x, float *d, int trips) {
  ROLLED for (int row = 0; row < trips; row++) {
    int k = 0;
    if (keys[flat_id() + row] & 1) goto second;
    do {
      add(&d[row], x[k]);
    second:
      add(&d[trips + k], x[row]);
    } while (++k <= row);
  }
}

// The half with the barrier becomes the start of the loop, so that only the other is copied.
// EXPECT: untangle !several-entries
KERNEL barrier_in_one_half(const float *x, float *d, int trips) {
  int k = 0;
  if (x[flat_id()] > 0) goto second;
  for (;;) {
    add(&d[0], x[k]);
  second:
    __syncthreads();
    add(&d[1], x[k]);
    if (++k >= trips) break;
  }
}

// Either half would have to be copied with its barrier.
// EXPECT: !untangle several-entries atomic
KERNEL barrier_in_each_half(const float *x, float *d, int trips) {
  int k = 0;
  if (x[flat_block()] > 0) goto second;
  for (;;) {
    __syncthreads();
    add(&d[0], x[k]);
  second:
    __syncthreads();
    add(&d[1], x[k]);
    if (++k >= trips) break;
  }
}
