// Updates at an unbounded index pass the seeds between them, in threads whose own addresses are apart.
// RUN: %kernels %s %t --switch screen --options no-table
#include "kernels.cuh"

// With one thread whose key is 3, the slots end at byte 64: the launches put e[1] to e[3] just clear of them
// on either side, and then over them by one element.
// EXPECT: screen vector
// LAUNCH: keys=sorted:1 grid=1 block=32 n=32 atomics=4
// LAUNCH: keys=3,3 grid=1 block=1 e=d+15
// LAUNCH: keys=3,3 grid=1 block=1 e=d+14
// LAUNCH: keys=3,3 grid=1 block=1 e=d+13
// LAUNCH: keys=3,3 grid=1 block=1 e=d+12
// LAUNCH: keys=3,3 grid=1 block=1 e=d+11
// LAUNCH: keys=3,3 grid=1 block=1 e=d+9
// LAUNCH: keys=3,3 grid=1 block=1 e=d+8
KERNEL features(const int *keys, float *d, float *e, int n) {
  int i = global_x();
  if (i >= n) return;
  float *slots = d + 4 * keys[i];
#pragma unroll
  for (int f = 0; f < 4; f++) add(&slots[f], take(&e[4 * i + f]));
}

// The second load's address is not known in time.
// EXPECT: !screen
// LAUNCH: keys=3,3 grid=1 block=1 e=d+3
KERNEL late_address(const int *keys, float *d, float *e) {
  float *slots = d + 2 * keys[flat_id()];
  add(&slots[0], 1);
  add(&slots[1], e[keys[flat_id() + 1]]);
}

// Within one buffer, a warp's lanes may see each other's updates.
// EXPECT: !screen
// ALWAYS: grid=1 block=1
KERNEL same_buffer(const int *keys, float *d) {
  float *slots = d + 2 * keys[flat_id()];
  add(&slots[0], 1);
  add(&slots[1], d[flat_id() + 4]);
}
