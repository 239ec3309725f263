// Writes that nobody reads go, with their zeroing, and those that somebody may read stay.
// RUN: %clang -x cuda --cuda-device-only -nocudainc -nocudalib --cuda-gpu-arch=sm_90 -w -O1 \
// RUN:   -Xclang -target-feature -Xclang +ptx83 -S -emit-llvm %s -o %t.ll
// RUN: %shadowopt %t.ll -o %t.out.ll --report=table 2>&1 | FileCheck %s --implicit-check-not='nobody reads'
// RUN: %python %S/Inputs/activity_launches.py %t.ll > %t.json
// RUN: %shadowopt check %t.ll --launch %t.json
// RUN: %llc -mcpu=sm_90 -mattr=+ptx83 %t.out.ll -o %t.ptx
// RUN: %if ptxas %{ ptxas -c -arch=sm_90 %t.ptx -o %t.cubin %}
// RUN: FileCheck %s --check-prefix=IR < %t.out.ll
#include "Inputs/activity.cuh"

// CHECK-LABEL: kernel tile:
// CHECK: dropped, since nobody reads it (2 times)
// IR-LABEL: define {{.*}}@tile(
// IR-NOT: addrspace(3)
// IR-LABEL: define {{.*}}@tile_that_is_read(
KERNEL(tile) {
  static SHARED float shadow[64];
  shadow[lane()] = 0;
  __syncthreads();
  add(shadow + lane() / 2, x[i]);
  out[i] = x[i];
}

// CHECK-LABEL: kernel tile_that_is_read:
KERNEL(tile_that_is_read) {
  static SHARED float shadow[64];
  shadow[lane()] = 0;
  __syncthreads();
  add(shadow + lane() / 2, x[i]);
  __syncthreads();
  out[i] = shadow[lane()];
}

struct Pair {
  float read, unread;
};

// CHECK-LABEL: kernel field_of_tile:
// CHECK: dropped, since nobody reads it (2 times)
KERNEL(field_of_tile) {
  static SHARED Pair shadow[64];
  shadow[lane()].read = 1;
  shadow[lane()].unread = 2;
  __syncthreads();
  add(&shadow[lane() / 2].read, x[i]);
  add(&shadow[lane() / 2].unread, x[i + 1]);
  __syncthreads();
  out[i] = shadow[lane()].read;
}

// A sum that feeds only itself.
// CHECK-LABEL: kernel field_on_stack:
// CHECK: dropped, since nobody reads it
KERNEL(field_on_stack) {
  Pair pairs[8] = {};
  ROLLED(int k = 0; k < n; k++) {
    pairs[(i + k) & 7].read += x[i + k];
    pairs[(i - k) & 7].unread += x[i + k + 1];
  }
  add(out + i, pairs[n & 7].read);
}

// CHECK-LABEL: kernel read_on_next_trip:
KERNEL(read_on_next_trip) {
  float row[8] = {};
  ROLLED(int k = 0; k < n; k++) {
    add(out + i, row[k & 7]);
    row[(i + k) & 7] += x[i + k];
  }
}

// CHECK-LABEL: kernel heap:
// CHECK-DAG: dropped, since nobody reads it
// CHECK-DAG: dropped an allocation that nobody reads
// IR-LABEL: define {{.*}}@heap(
// IR-NOT: {{malloc|free|alloca}}
// IR-LABEL: define {{.*}}@dynamic_arrays_are_one(
KERNEL(heap) {
  float *shadow = (float *)malloc(sizeof(float) * n);
  ROLLED(int k = 0; k < n; k++) add(shadow + k, x[i + k]);
  out[i] = x[i];
  free(shadow);
}

// CHECK-LABEL: kernel dynamic_arrays_are_one:
extern SHARED float first[], second[];
KERNEL(dynamic_arrays_are_one) {
  first[lane()] = x[i];
  __syncthreads();
  add(out + i, second[lane() / 2]);
}

// CHECK-LABEL: kernel address_escapes:
KERNEL(address_escapes) {
  float row[8] = {};
  float *volatile view = row;
  row[i & 7] = x[i];
  add(out + i, view[n & 7]);
}
