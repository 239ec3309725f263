// In the style of a hydrodynamics code: a mesh in a struct, dozens of scattered sums, and a tape.
// RUN: %named mesh.cu -gline-tables-only -emit-llvm -o %t.ll
// RUN: %shadowopt %t.ll --report | %screen 24 | FileCheck %s
// RUN: %shadowopt %t.ll --report=full | %screen | FileCheck %s --check-prefix=FULL
// RUN: %named mesh.cu -o /dev/null -fpass-plugin=%plugin -Rpass=shadowopt -Rpass-missed=shadowopt \
// RUN:   -fno-caret-diagnostics 2>&1 | %screen 48 | FileCheck %s --check-prefix=CLANG

// CHECK: kernel hydro::volume_force_gradient<8> (mesh.cu:{{[0-9]+}}): rewritten
// CHECK-NEXT: atomics 33 before,
// CHECK-NEXT: tapes 1 on the heap before, 0 after:
// CHECK: guard {{none|the new code runs if}}
// CHECK: added registers not counted{{.*}} shared memory, {{.*}} stack
// CHECK-NEXT: left {{[0-9]+}} atomics on d_mesh.x, d_mesh.y{{.*}} (mesh.cu:{{[0-9]+}}): the address is read from memory
// CHECK: next if many threads share an address, sort the work by it
// CHECK: mesh.cu:{{[0-9]+}} d_mesh.x: 8 atomics summed
// CHECK-NEXT: mesh.cu:{{[0-9]+}} d_mesh.y: 8 atomics summed
// CHECK-NOT: computed value

// FULL: symbol _ZN5hydro21volume_force_gradientILi8EEE
// FULL: mesh.cu:{{[0-9]+}}:{{[0-9]+}}: applied {{[a-z]+}}: d_mesh.x

// CLANG: mesh.cu:{{.*}} remark: kernel hydro::volume_force_gradient<8>: rewritten
// CLANG-NEXT: atomics 33 before,
// CLANG: next if many threads
// CLANG-COUNT-1: remark: d_mesh.x: 8 atomics summed
// CLANG-NOT: remark: d_mesh.x
#include "kernels.cuh"

#define ADD(slot, value) __atomic_fetch_add(slot, value, __ATOMIC_RELAXED)

namespace hydro {

struct Mesh {
  int elements, steps;
  int *nodes;
  double *x, *y, *z, *mass, *pressure, *force;
};

template <int corners>
__global__ __attribute__((launch_bounds(128))) void volume_force_gradient(Mesh mesh, Mesh d_mesh) {
  int element = global_x();
  if (element >= mesh.elements) return;
  double *tape = new_tape<double>(mesh.steps), volume = mesh.pressure[element];
  ROLLED for (long k = 0; k < mesh.steps; k++) tape[k] = volume = volume * volume + 0.25;
  double adjoint = take(&d_mesh.force[element]);
  ROLLED for (long k = mesh.steps; k-- > 0;) adjoint = 2 * adjoint * tape[k];
  free(tape);
#pragma unroll
  for (int corner = 0; corner < corners; corner++) {
    int node = mesh.nodes[corner * mesh.elements + element];
    ADD(&d_mesh.x[node], adjoint * mesh.y[node]);
    ADD(&d_mesh.y[node], adjoint * mesh.z[node]);
    ADD(&d_mesh.z[node], adjoint * mesh.x[node]);
    ADD(&d_mesh.mass[node], adjoint);
  }
  ADD(&d_mesh.pressure[element], adjoint);
}
template __global__ void volume_force_gradient<8>(Mesh, Mesh);

} // namespace hydro
