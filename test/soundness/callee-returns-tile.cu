// A callee that touches no memory, and is not inlined, can still return the address of a tile.
// RUN: %{compile} && %{check}
// RUN: %{check} --options no-unread,no-forward
// LAUNCH: {"exact": true, "launches": [
// LAUNCH:  {"kernel": "stored", "grid": 1, "block": 64, "args": [{"name": "d1", "type": "f32", "count": 64, "fill": "whole"}]},
// LAUNCH:  {"kernel": "updated", "grid": 1, "block": 64, "args": [{"name": "d2", "type": "f32", "count": 64, "fill": "whole"}]},
// LAUNCH:  {"kernel": "dynamic", "grid": 1, "block": 64, "shared_bytes": 256,
// LAUNCH:   "args": [{"name": "d3", "type": "f32", "count": 64, "fill": "whole"}]}]}
#include "Inputs/prelude.cuh"

static SHARED float tile[64];
extern SHARED float one_name[], another_name[];

__attribute__((device, noinline)) static float *search(int wanted, int low, int high) {
  if (high - low < 2) return tile + low;
  int middle = (low + high) / 2;
  float *left = search(wanted, low, middle), *right = search(wanted, middle, high);
  return wanted < middle ? left : right;
}

__attribute__((device, noinline, const, weak)) float *dynamic_tile() { return another_name; }

KERNEL stored(float *__restrict__ d) {
  tile[THREAD] = THREAD;
  __syncthreads();
  add(&d[THREAD], *search(63 - THREAD, 0, 64));
}

KERNEL updated(float *__restrict__ d) {
  tile[THREAD] = THREAD;
  add(&tile[THREAD], 3);
  __syncthreads();
  add(&d[THREAD], *search(63 - THREAD, 0, 64) + tile[THREAD]);
}

KERNEL dynamic(float *__restrict__ d) {
  one_name[THREAD] = THREAD;
  __syncthreads();
  add(&d[THREAD], dynamic_tile()[63 - THREAD]);
}
