// A kernel that outgrows its input's 128 registers parks values on the stack, and gets no bound.
// RUN: env SHADOWOPT_PTXAS=%S/Inputs/roomy-ptxas INPUT=128 %kernels %s %t
// RUN: FileCheck %s --implicit-check-not=maxn < %t.out.ll
//
// Where that does not help it is held to 64, with nothing parked. So it is where 64 lose little.
// DEFINE: %{held} = FileCheck %s --check-prefix=HELD --implicit-check-not=volatile
// RUN: env SHADOWOPT_PTXAS=%S/Inputs/roomy-ptxas INPUT=128 PARKED=129 %shadowopt %t.ll -o - | %{held}
// RUN: env SHADOWOPT_PTXAS=%S/Inputs/roomy-ptxas INPUT=80 %shadowopt %t.ll -o - | %{held}
// RUN: env SHADOWOPT_PTXAS=%S/Inputs/roomy-ptxas INPUT=128 %shadowopt %t.ll --no-park -o - | %{held}
// HELD: maxn
#include "kernels.cuh"

#define EACH(k, count) _Pragma("unroll") for (int k = 0; k < (count); k++)

DEVICE void add_to_all(float *d, float sum) {
  EACH (k, 4) add(&d[k], sum + k);
}

// The values wait out a loop that does not use them. A product that its sum may take unrounded stays.
// CHECK-LABEL: @across_a_loop(
// CHECK: [[PRODUCT:%[^ ]+]] = fmul contract float {{.*}}, 1.300000e+01
// CHECK: load volatile float, ptr addrspace(5)
// CHECK: fadd contract float {{.*}}[[PRODUCT]]
// EXPECT: park block-sum !register-bound
// LAUNCH: trips=0
// LAUNCH: trips=3
KERNEL across_a_loop(float *x, float *d, int trips) {
  float kept[110], product = 13 * x[flat_id()], sum = 0;
  x[flat_id()] = product;
  EACH (k, 110) kept[k] = x[4096 + k];
  ROLLED for (int t = 0; t < trips; t++) EACH (k, 16) x[8192 + 16 * flat_id() + k] += t + k;
  EACH (k, 110) sum = kept[k] - sum;
  add_to_all(d, sum + product);
}

// Two sets of values, of both widths, whose lives are apart and which branches and trips change.
// EXPECT: park block-sum !register-bound
// LAUNCH: trips=1
// LAUNCH: trips=5
KERNEL in_turns(const float *x, const int *keys, float *d, int trips) {
  float narrow[104], sum = 0;
  EACH (k, 104) narrow[k] = x[flat_id() + k];
  ROLLED for (int t = 0; t < trips; t++) if (keys[flat_id() + t] > 3) EACH (k, 104) narrow[k] =
      narrow[(k + 1) % 104] - t;
  EACH (k, 104) sum = narrow[k] - sum;
  double wide[52];
  EACH (k, 52) wide[k] = sum + keys[k];
  ROLLED for (int t = 0; t < keys[flat_id()]; t++) EACH (k, 52) wide[k] = x[t + k] - wide[k];
  EACH (k, 52) sum = (float)wide[k] - sum;
  add_to_all(d, (int)sum & 15);
}
