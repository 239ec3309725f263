// Following the advice for a remark makes it go, and brings the rewrite that it stood in the way of.
// RUN: %python %inputs/follow_advice.py %s %device -I%source/test/Inputs
#include "kernels.cuh"
#include "shadowopt/promises.cuh"

#ifdef CURED
#define CURE(...) __VA_ARGS__
#define FAULT(...)
#else
#define CURE(...)
#define FAULT(...) __VA_ARGS__
#endif
#define RESTRICT CURE(__restrict__)
#define FUNCTION extern "C" __device__ __attribute__((noinline)) void

// ADVICE stack | | | summed | separate statements
KERNEL own_or_global(const float *x, float *d, float *out, int n) {
  float own[2] = {0, 0}, value = x[flat_id()];
  FAULT(add(n > 50 ? &own[n & 1] : d, value);)
  CURE(if (n > 50) own[n & 1] += value; else add(d, value);)
  out[flat_id()] = own[0] + own[1];
}

// ADVICE shared | --no-reassociate | | summed
// ADVICE shared | --no-warp-sum --no-fold | | summed
// ADVICE shared | --arch=sm_60 --no-fold | --arch=sm_70 | summed
// ADVICE target | --arch=sm_60 | --arch=sm_70 | summed | name a newer GPU
// ADVICE unchanged | --no-plain --no-warp-sum --no-fold | | summed
// ADVICE skipped | --skip=total | | summed
// ADVICE optnone | -O0 | -O1 | summed | -O1
// ADVICE ordered | --strict-ordering | | summed
KERNEL total(const float *x, float *d) { atomicAdd(d, x[global_x()]); }

// ADVICE may-collide | --no-match | | plain | shadowopt::unique
KERNEL permuted(const float *x, _Float16 *d) {
  int i = global_x() ^ (global_x() >> 1);
  add(&d[CURE(shadowopt::unique)(i)], x[global_x()]);
}

// ADVICE may-collide | --no-match | | plain | shadowopt::unique
KERNEL permuted_unsigned(const float *x, _Float16 *d) {
  unsigned i = global_x() ^ (global_x() >> 1);
  add(&d[CURE(shadowopt::unique)(i)], x[global_x()]);
}

// ADVICE may-collide | --no-warp-sum --no-fold | --no-warp-sum --no-fold | plain | threadIdx.y
KERNEL unused_axis(const double *x, double *d) {
  CURE(shadowopt::block_shape<0, 1, 1>();)
  add(&d[global_x()], x[threadIdx.y]);
}

// ADVICE data-dependent | --no-match --no-table | | plain | shadowopt::unique
KERNEL keyed_halves(const int *keys, _Float16 *d) { add(&d[CURE(shadowopt::unique)(keys[global_x()])], 1); }

// Where the atomic is as good as a plain update, the promise and the options still save the search for equal
// keys.
// ADVICE table | | | !match
KERNEL keyed_promised(const int *keys, float *d) { add(&d[CURE(shadowopt::unique)(keys[global_x()])], 1); }
// ADVICE table | | --no-match --no-table | !match data-dependent
KERNEL keyed_switched(const int *keys, float *d) { add(&d[keys[global_x()]], 1); }

// ADVICE may-alias | | | plain | reaches d_mass, mark that parameter of the kernel __restrict__
KERNEL parameters(const int *keys, const double *x, double *RESTRICT d_mass, double *d_x) {
  int i = global_x();
  add(&d_x[keys[i]], x[i]);
  add(&d_mass[i], x[i]);
}

struct Fields {
  double *__restrict__ x, *__restrict__ mass;
};

// ADVICE may-alias | | | plain | reaches d.mass, say so with shadowopt::apart
KERNEL fields(const int *keys, const double *x, Fields d) {
  CURE(shadowopt::apart(d.mass);)
  int i = global_x();
  add(&d.x[keys[i]], x[i]);
  add(&d.mass[i], x[i]);
}

extern "C" __device__ void elsewhere(int *count) CURE({ count[global_x()] = 1; });

// ADVICE unknown-call | | | plain | body visible
// ADVICE unseen-call | --audit-atomics | --audit-atomics | plain | link it in
// ADVICE before-link | --before-link | | plain | load the plugin there too
KERNEL calling(_Float16 *__restrict__ x, _Float16 *d, int *count) {
  elsewhere(count);
  add(&d[global_x()], x[global_x()]);
}

// ADVICE guard | --no-guard | | plain | drop no-guard
// ADVICE concurrent | --concurrent-launches | | plain
KERNEL tested(const double *x, double *d, double *d_others) {
  CURE(shadowopt::concurrent(d_others);)
  add(&d[global_x()], x[global_x()]);
}

// ADVICE guard | --no-guard | --no-guard | plain
KERNEL promised(const double *RESTRICT x, double *RESTRICT d) {
  CURE(shadowopt::block_shape<256>(); shadowopt::grid_shape<1024>();)
  add(&d[global_x()], x[global_x()]);
}

// ADVICE result-used | | | summed | a counter of its own
KERNEL tickets(const float *x, float *d, int *counter, int *out) {
  FAULT(out[global_x()] = add(d, x[global_x()]);)
  CURE(add(d, x[global_x()]); out[global_x()] = add(counter, 1);)
}

// ADVICE ordered | | | summed
KERNEL releasing(float *d) {
  __atomic_fetch_add(d, 1.0f * global_x(), FAULT(__ATOMIC_RELEASE) CURE(__ATOMIC_RELAXED));
}

// ADVICE swap-loop | | | swap-loops summed
KERNEL giving_up(const double *x, double *d) {
  double value = x[global_x()], seen = *d, wanted;
  FAULT(int tries = 0;)
  ROLLED do wanted = seen + value;
  while (!__atomic_compare_exchange(d, &seen, &wanted, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED)
             FAULT(&&++tries < 9));
}

// ADVICE spelling | | | summed | its condition outside
KERNEL predicated(const float *x, float *d) {
  float value = x[global_x()];
  FAULT(asm volatile("{ .reg .pred p; setp.gt.f32 p, %1, 0f00000000; @p red.add.f32 [%0], %1; }" ::"l"(d),
                     "f"(value) : "memory");)
  CURE(if (value > 0) asm volatile("red.add.f32 [%0], %1;" ::"l"(d), "f"(value) : "memory");)
}

template <int first, int end> DEVICE void many_sums(const float *x, float *d, int n) {
#pragma unroll
  for (int k = first; k < end; k++) {
    add(&d[k * n], x[global_x() + k]);
    __nvvm_membar_gl();
  }
}

// ADVICE budget | | | summed !unchanged | split it
KERNEL large_first(const float *x, float *d, int n) { many_sums<0, FAULT(44) CURE(22)>(x, d, n); }
CURE(KERNEL large_first_rest(const float *x, float *d, int n) { many_sums<22, 44>(x, d, n); })

// ADVICE one-body | | | guard plain | in braces
KERNEL declaring(const double *x, double *d, unsigned *lane) {
  asm(CURE("{") ".reg .u32 own; mov.u32 own, %%laneid; mov.u32 %0, own;" CURE("}") : "=r"(lane[global_x()]));
  add(&d[global_x()], x[global_x()]);
}

// ADVICE not-fused | | | fuse
KERNEL two_sweeps(const int *keys, const float *x, float *RESTRICT d_x, float *RESTRICT y, int pitch,
                  int trips) {
  float sum = 0;
  ROLLED for (long k = 0; k < trips; k++) sum += x[k] * x[k], y[keys[k]] = sum;
  ROLLED for (long k = trips; k-- > 0;) add(&d_x[global_x() * pitch + k], 2 * x[k]);
}

NOINLINE void descend(float *d, int depth) {
  FAULT(if (depth) descend(d + 1, depth - 1); add(d, global_x());)
  CURE(for (int k = 0; k <= depth; k++) add(d + k, global_x());)
}

// ADVICE not-inlined | | | summed | write it as a loop
KERNEL recursing(float *d, int depth) { descend(d, depth); }

__device__ __attribute__((noinline)) FAULT(__attribute__((weak))) void replaceable(float *d) {
  add(d, global_x());
}

// ADVICE not-inlined | | | summed | weak linkage
// ADVICE not-inlined | -DCURED --no-inline | | summed | drop that option
KERNEL replacing(float *d) { replaceable(d); }

// ADVICE no-kernel | | --sum-in-functions | summed | sum-in-functions
FUNCTION apart_from_kernels(float *d, float value) { add(d, value); }

// ADVICE no-kernel | | | summed | define it in the kernel's file
FUNCTION callee(float *d, float value) { add(d, value); }
CURE(KERNEL callee_and_caller(float *d, const float *x) { callee(d, x[global_x()]); })

// ADVICE control-flow | | | summed
KERNEL jumping(float *d, int *out, int n) {
#ifndef CURED
  static void *const targets[] = {&&one, &&two, &&three};
  goto *targets[n];
one:
  out[1] = 1;
two:
  out[2] = 2;
three:
#endif
  add(d, global_x());
}

// ADVICE several-entries | | | summed | a test around the rest
KERNEL entered_twice(const float *x, float *d, int trips) {
  int k = 0;
  bool starts_late = x[flat_block()] > 0;
  FAULT(if (starts_late) goto second;)
  for (;;) {
    CURE(if (k || !starts_late)) {
      __syncthreads();
      add(&d[0], x[k]);
    }
  second:
    __syncthreads();
    add(&d[1], x[k]);
    if (++k >= trips) break;
  }
}

// ADVICE leave-alone | | | summed
KERNEL left(float *d) {
  FAULT(shadowopt::leave_alone();)
  add(d, global_x());
}

// ADVICE tuned | | --no-leave-tuned | summed | no-leave-tuned
KERNEL half_summed(const float *x, float *d, int n) {
  ROLLED for (int k = 0; k < n; k++) {
    float value = x[flat_id() + k];
    atomicAdd(&d[k], value + __nvvm_shfl_sync_bfly_f32(-1, value, 1, 31));
  }
}

// ADVICE lockstep | | | | add to the buffer itself
KERNEL in_step(const int *keys, const float *x, float *d) {
  int key = keys[flat_id()];
  FAULT(__shared__ float sums[32]; int leader = __builtin_ctz(__nvvm_match_any_sync_i32(-1, key));
        if (leader == threadIdx.x) sums[leader] = 0; atomicAdd(&sums[leader], x[flat_id()]);
        if (leader == threadIdx.x) atomicAdd(&d[key], sums[leader]);)
  CURE(atomicAdd(&d[key], x[flat_id()]);)
}

// ADVICE other-atomic | --audit-atomics | --audit-atomics |
KERNEL counting(int *count) {
  FAULT(add(count, 1);)
  CURE(if (threadIdx.x == 0) add(count, blockDim.x);)
}

// ADVICE may-be-nan | | -ffinite-math-only | removed | -ffinite-math-only
KERNEL times_zero(const float *x, float *d) { add(&d[global_x()], x[global_x()] * 0.0f); }

// ADVICE still-needed | | | unwanted | mark that parameter of the kernel __restrict__
KERNEL unwanted_keyed(const float *x, float *RESTRICT y, float *out) {
  shadowopt::unwanted(y);
  add(y + (long)x[global_x()], 1);
  add(out + global_x(), 1);
}

// ADVICE still-needed | | | unwanted | body visible
KERNEL unwanted_called(float *y, int *count) {
  shadowopt::unwanted(y);
  y[global_x()] = 1;
  elsewhere(count);
}

// ADVICE collision | | | summed | make the updates atomic
KERNEL colliding(float *d_y, float *d_a) {
  FAULT(*d_a += take(&d_y[global_x()]);) CURE(atomicAdd(d_a, take(&d_y[global_x()]));)
}

// ADVICE lost-adjoint | | | summed | pass a pointer
KERNEL by_value(const float *x, float CURE(*) d_a) { add(FAULT(&) d_a, x[global_x()]); }

// ---- Tapes ----

template <class T> DEVICE void reverse(const T *tape, float *d, int trips) {
  float adjoint = 1;
  ROLLED for (long k = trips; k-- > 0;) adjoint = adjoint * tape[k] + 1;
  add(&d[flat_id()], adjoint);
}

// ADVICE tape-needed | | | recompute | __restrict__
KERNEL saves_input(const int *keys, const float *RESTRICT x, float *y, float *d, int trips) {
  float *tape = new_tape<float>(trips);
  ROLLED for (long k = 0; k < trips; k++) tape[k] = x[k], y[keys[k]] = 0;
  reverse(tape, d, trips);
  free(tape);
}

// ADVICE no-checkpoints | --no-thread-guard | --no-thread-guard | checkpoint | __restrict__
KERNEL saves_states(const int *keys, const float *RESTRICT x, float *y, float *d, int trips) {
  float *tape = new_tape<float>(trips), state = 1;
  ROLLED for (long k = 0; k < trips; k++) tape[k] = state = state * x[k] + 1, y[keys[k]] = 0;
  reverse(tape, d, trips);
  free(tape);
}

// ADVICE no-checkpoints | --tape-stack=16 | --tape-stack=896 | checkpoint | raise tape-stack
// clang-format off
// ADVICE tape-budget | --tape-stack=0 --no-checkpoint | --tape-stack=896 --no-checkpoint | stack-tape | raise tape-stack
// clang-format on
KERNEL needs_room(const float *__restrict__ x, float *d, int trips) {
  float *tape = new_tape<float>(trips), state = 1;
  ROLLED for (long k = 0; k < trips; k++) tape[k] = state = state * x[k] + 1;
  reverse(tape, d, trips);
  free(tape);
}

// ADVICE tape-on-heap | | | !pool-tape
KERNEL volatile_tape(const float *x, float *d) {
  FAULT(volatile float *tape = new_tape<float>(8);)
  CURE(volatile float tape[8];)
  ROLLED for (long k = 0; k < 8; k++) tape[k] = x[k];
  reverse(tape, d, 8);
  FAULT(free((float *)tape);)
}
