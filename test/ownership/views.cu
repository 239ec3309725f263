// Arrays as front ends for Python and Julia write them: strides in bytes, a choice between two views,
// negative indices that wrap, bounds checks that trap, and flat ids split by run-time sizes.
// RUN: %kernels %s %t --options always-plain
// RUN: %kernels %s %t
#include "kernels.cuh"

DEVICE float *at(float *data, long bytes) { return (float *)((char *)data + bytes); }
DEVICE int wrapped(int i, int length) { return i < 0 ? i + length : i; }
DEVICE size_t wide_id() { return (size_t)blockIdx.x * blockDim.x + threadIdx.x; }

// EXPECT: !may-collide !may-alias !match
// ALWAYS: first=4 second=8
// LAUNCH: d=null
KERNEL either_view(float *d, float *e, int first, int second, int n) {
  int i = global_x();
  if (i >= n) return;
  if (d)
    add(at(d, (long)i * first), 1);
  else if (e)
    add(at(e, (long)i * second), 1);
}

// The two sides stay apart in the code, and one buffer is both views.
// EXPECT: !may-collide !may-alias
// LAUNCH: e=d
// LAUNCH: d=null
KERNEL two_sides(float *d, float *e, const float *x, int n) {
  int i = global_x();
  if (i >= n) return;
  if (d) {
    add(&d[2 * i], x[i]);
    add(&d[2 * i + 1], 1);
  } else {
    add(&e[i], 2);
  }
}

// Two flags are two tests, so both sides may run.
// ALWAYS: first=1 second=0
// LAUNCH: e=d+1
KERNEL two_flags(float *d, float *e, const float *x, int first, int second) {
  if (first) {
    add(&d[global_x()], x[0]);
  } else if (x[1] > 0) {
    return;
  }
  if (!second) add(&e[global_x()], 2);
}

// Both are under one side of the test.
// LAUNCH: e=d+1
KERNEL same_side_twice(float *d, float *e, const float *x, int width) {
  int i = global_x();
  if (width <= 3) return;
  if (x[i] > 0) add(&d[i], 1);
  if (x[i + 1] < 2) add(&e[i], 2);
}

// The threads differ on the test, so both sides run.
// LAUNCH: e=d+1 width=20
KERNEL sides_by_thread(float *d, float *e, const float *x, int width) {
  int i = global_x();
  if (i < width) {
    add(&d[2 * i], x[i]);
    add(&d[2 * i + 1], 1);
  } else {
    add(&e[i], 2);
  }
}

// The chosen buffer may be the other update's.
// EXPECT: !plain
// LAUNCH: width=1
// LAUNCH: width=9
KERNEL choice_and_its_side(float *d, float *e, int width) {
  add(&(width > 3 ? d : e)[global_x()], 1);
  add(&d[global_x() + 1], 2);
}

// EXPECT: !may-collide !may-alias
// LAUNCH: width=1
// LAUNCH: width=9
// LAUNCH: e=d+1
KERNEL swapped_buffers(float *d, float *e, int width) {
  add(&(width > 3 ? d : e)[global_x()], 1);
  add(&(width > 3 ? e : d)[global_x()], 2);
}

// A promise about a buffer is none about a choice that may fall on it.
// EXPECT: !plain
// LAUNCH: width=9
KERNEL choice_of_promised(float *__restrict__ d, float *__restrict__ e, int width) {
  add(&(width > 3 ? d : e)[global_x() + 1], 1);
  add(&d[global_x()], 2);
}

// EXPECT: !may-collide !match
// ALWAYS: pitch=4
KERNEL wrapped_index(float *d, size_t n, int width, int pitch) {
  for (size_t t = wide_id(); t < n; t += (size_t)blockDim.x * gridDim.x)
    add(at(d, (long)wrapped((int)t, width) * pitch), 1);
}

// Thread 0 wraps onto another's slot.
// EXPECT: !plain
// LAUNCH: width=9
KERNEL index_that_wraps(float *d, int width) { add(&d[wrapped(global_x() - 1, width)], 1); }

// LAUNCH: height=-3 width=9
// LAUNCH: height=3
KERNEL offset_that_may_wrap(float *d, int width, int height) {
  add(&d[wrapped(global_x() + height, width)], 1);
}

// EXPECT: !may-collide !match
// ALWAYS: planes=252 rows=36 columns=4
KERNEL split_in_three(float *d, size_t n, unsigned width, unsigned height, int planes, int rows,
                      int columns) {
  for (size_t t = wide_id(); t < n; t += (size_t)blockDim.x * gridDim.x) {
    int k = t % width, j = t / width % height, i = t / width / height;
    add(at(d, (long)wrapped(i, 5) * planes + (long)wrapped(j, height) * rows +
                  (long)wrapped(k, width) * columns),
        1);
  }
}

// Python rounds a quotient down.
// EXPECT: !may-collide !match
// LAUNCH: pitch=8
KERNEL floored(float *d, int n, int width, int pitch) {
  int t = global_x();
  if (t >= n) return;
  int q = t / width, r = t % width;
  bool corrects = r != 0 && (r ^ width) < 0;
  add(&d[(q - corrects) * pitch + (corrects ? r + width : r)], 1);
}

// Here the rounding makes two threads meet that truncation would keep apart.
// EXPECT: !plain
// LAUNCH: width=4
KERNEL floored_below_zero(float *d, int width) {
  int t = global_x() - 8, q = t / width, r = t % width;
  add(&d[40 + (q - (r != 0 && (r ^ width) < 0)) * width + r + (t < -4 ? 4 : 0)], 1);
}

// EXPECT: !may-collide
// LAUNCH: height=1
// LAUNCH: height=0
// LAUNCH: height=3
KERNEL threads_for_each_item(float *d, size_t n, size_t height) {
  size_t t = wide_id();
  if (t >= n) return;
  if (height > 1) t /= height;
  add(&d[t], 1);
}

// EXPECT: !may-collide
// ALWAYS: rows=400 columns=400
KERNEL checked_bounds(float *d, long rows, long columns) {
  long r = (long)blockIdx.x * blockDim.x + threadIdx.x + 1,
       c = (long)blockIdx.y * blockDim.y + threadIdx.y + 1;
  if ((size_t)(r - 1) >= (size_t)rows || (size_t)(c - 1) >= (size_t)columns) __builtin_trap();
  add(&d[(c - 1) * rows + r - 1], 1);
}
