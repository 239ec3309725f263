// Slots that threads share are summed across the block, across the warp, or on old targets not at all.
// RUN: %kernels %s %t --switch block-sum
// RUN: %kernels %s %t --switch warp-sum --options no-block-sum --case WARP --arch sm_70
// RUN: not grep 'addrspace(3)' %t.out.ll
// RUN: %shadowopt %t.ll --no-reassociate -o - | not grep -E 'shfl|match|barrier'
// RUN: %kernels %s %t --case OLD --arch sm_60 --options no-fold
// RUN: not grep -E 'shfl|match\.|activemask' %t.out.ll
#include "kernels.cuh"

// EXPECT: block-sum
// LAUNCH: block=1024 grid=2 atomics=2
// LAUNCH: block=7,5,3 atomics=3
// WARP-EXPECT: warp-sum !block-sum
// WARP-LAUNCH: block=64 atomics=6
// OLD-EXPECT: shared atomic !applied
KERNEL one_slot(const float *x, float *d) { add(d, x[flat_id()]); }

// EXPECT: block-sum
// LAUNCH: n=45 atomics=2
// LAUNCH: n=0 d=null atomics=0
// WARP-LAUNCH: n=0 d=null atomics=0
KERNEL early_exit(const float *x, float *d, int n) {
  if (flat_id() >= n) return;
  add(d, x[flat_id()]);
}

// EXPECT: block-sum
// LAUNCH: x=1,nan,-inf,2,nan
// WARP-LAUNCH: x=1,nan,-inf,2,nan
KERNEL idle_lanes_hold_nan(const float *x, float *d) {
  float value = x[flat_id()];
  if (value > 0) add(d, value);
}

// EXPECT: block-sum
// LAUNCH: block=100 atomics=36
KERNEL many_slots(const float *x, float *d) {
  float value = x[flat_id()];
  for (int k = 0; k < 12; k++) add(&d[k], (k + 1) * value);
}

// Each slot has contributors of its own, and the second may have none.
// EXPECT: block-sum
// LAUNCH: n=0 e=null
KERNEL different_branches(const float *x, float *d, float *e, int n) {
  float value = x[flat_id()];
  if (value > 0) add(d, value);
  if (flat_id() < n) add(e, value);
}

// EXPECT: block-sum
// LAUNCH: atomics=3
KERNEL slot_for_each_block(const double *x_f64, double *d_f64) { add(&d_f64[blockIdx.x], x_f64[flat_id()]); }

// EXPECT: block-sum
KERNEL halves(const _Float16 *x_f16, _Float16 *d_f16) { add(d_f16, x_f16[flat_id()]); }

// A warp holds one row or several.
// LAUNCH: grid=1 block=32,4 atomics=4
// LAUNCH: grid=1 block=12,8
// WARP-EXPECT: warp-sum
KERNEL rows(const float *x, float *d) { add(&d[global_y()], x[flat_id()]); }

// EXPECT: block-sum
// LAUNCH: grid=1 block=32,8 atomics=32
// LAUNCH: grid=2,2 block=5,7 width=7 height=9
// LAUNCH: width=0 d=null atomics=0
// WARP-EXPECT: !warp-sum
KERNEL columns(const float *x, float *d, int width, int height) {
  int c = global_x(), r = global_y();
  if (c < width && r < height) add(&d[c], x[r * width + c]);
}

// EXPECT: !warp-sum !block-sum
KERNEL one_thread_adds(const float *x, float *d) {
  if (threadIdx.x == 0) add(d, x[flat_id()]);
}

// EXPECT: !warp-sum !block-sum result-used
// ALWAYS: x=zero
KERNEL result_used(const float *x, float *d, float *out) { out[flat_id()] = add(d, x[flat_id()]); }

// One coalesced atomic for each row of the block, and for rows that share their key, one for both.
// EXPECT: warp-sum
// LAUNCH: grid=1 block=8,4 trips=8 width=1 atomics=32
// LAUNCH: grid=1 block=8,4 trips=8 width=2 atomics=16
// LAUNCH: grid=1 block=8,4 trips=8 width=3 atomics=24
// LAUNCH: grid=1 block=16,2 trips=8 width=1 atomics=16
KERNEL narrow_rows(const float *__restrict__ x, float *d, int width, int trips) {
  int row = global_y() / width;
  ROLLED for (int k = 0; k < trips; k++) add(&d[row * trips + k], x[k * 64 + in_block()] * x[k]);
}

// On a GPU every thread's `own` has the same address.
// EXPECT: stack !match !warp-sum !block-sum
KERNEL stack_or_global(const float *x, float *d, float *out, int n) {
  float own[2] = {0, 0};
  add(n > 50 ? &own[n & 1] : d, x[flat_id()]);
  out[flat_id()] = own[0] + own[1];
}

// EXPECT: stack !match !warp-sum !block-sum
KERNEL stack_through_memory(const float *x, float *d, float *out, int n) {
  float own = 0, *slots[] = {&own, d, d + 1};
  add(slots[n % 3], x[flat_id()]);
  out[flat_id()] = own;
}

// The address seems the same for all, but the first lane has left the loop before the others.
// EXPECT: warp-sum
// ALWAYS: keys=0,1,2
// LAUNCH: grid=1 block=32 atomics=2
KERNEL first_lane_differs(const int *keys, const float *x, float *d, int trips) {
  ROLLED for (int trip = 0; trip < trips / 8; trip++) {
    int k = 0;
    ROLLED while (keys[k] < (in_block() ? 2 : 1)) k++;
    add(&d[k + trip], x[flat_id()]);
  }
}
