// Promises that CUDA code can make to ShadowOpt. docs/promises.md explains each.
//
// A promise is a call of llvm.annotation whose result is unused. Optimisers keep it, Enzyme passes over it
// and the code generator drops it, so it costs nothing without the plugin. Under nvcc and on the host it is
// empty.
#ifndef SHADOWOPT_PROMISES_CUH
#define SHADOWOPT_PROMISES_CUH

// nodebug gives a promise the source line of its caller.
#if defined(__clang__) && defined(__CUDA__)
#define SHADOWOPT_PROMISE __attribute__((host, device, always_inline, nodebug)) static inline
#elif defined(__CUDACC__)
#define SHADOWOPT_PROMISE __host__ __device__ static inline
#else
#define SHADOWOPT_PROMISE static inline
#endif

#if defined(__clang__) && defined(__CUDA__) && defined(__CUDA_ARCH__)
#define SHADOWOPT_MARK(value, name) (void)__builtin_annotation(value, "shadowopt." name)
#else
#define SHADOWOPT_MARK(value, name) (void)(value)
#endif

namespace shadowopt {

// No other thread of the launch passes this value to this call, or to another that indexes the same buffer.
// Returns `index`.
template <class Integer> SHADOWOPT_PROMISE Integer unique(Integer index) {
  SHADOWOPT_MARK(index, "unique");
  return index;
}

// Every launch has blocks of this shape. 0 leaves an axis open.
template <unsigned X, unsigned Y = 1, unsigned Z = 1> SHADOWOPT_PROMISE void block_shape() {
  if (X) SHADOWOPT_MARK(X, "block.x");
  if (Y) SHADOWOPT_MARK(Y, "block.y");
  if (Z) SHADOWOPT_MARK(Z, "block.z");
}

// Every launch has a grid of this shape. 0 leaves an axis open.
template <unsigned X, unsigned Y = 1, unsigned Z = 1> SHADOWOPT_PROMISE void grid_shape() {
  if (X) SHADOWOPT_MARK(X, "grid.x");
  if (Y) SHADOWOPT_MARK(Y, "grid.y");
  if (Z) SHADOWOPT_MARK(Z, "grid.z");
}

// What the kernel reaches through each of these pointers, it reaches through no other, as with __restrict__.
template <class T> SHADOWOPT_PROMISE void apart(T *buffer) {
  SHADOWOPT_MARK((unsigned long long)buffer, "apart");
}
template <class T, class... More> SHADOWOPT_PROMISE void apart(T *buffer, More *...more) {
  shadowopt::apart(buffer);
  shadowopt::apart(more...);
}

// Other launches or devices may update these buffers while this launch runs, so their updates stay atomic.
template <class T> SHADOWOPT_PROMISE void concurrent(T *buffer) {
  SHADOWOPT_MARK((unsigned long long)buffer, "concurrent");
}
template <class T, class... More> SHADOWOPT_PROMISE void concurrent(T *buffer, More *...more) {
  shadowopt::concurrent(buffer);
  shadowopt::concurrent(more...);
}

// Nobody reads these buffers after the launch, so the work that only feeds them may go.
template <class T> SHADOWOPT_PROMISE void unwanted(T *buffer) {
  SHADOWOPT_MARK((unsigned long long)buffer, "unwanted");
}
template <class T, class... More> SHADOWOPT_PROMISE void unwanted(T *buffer, More *...more) {
  shadowopt::unwanted(buffer);
  shadowopt::unwanted(more...);
}

// ShadowOpt must not change the kernel that makes this call.
SHADOWOPT_PROMISE void leave_alone() { SHADOWOPT_MARK(0, "leave-alone"); }

} // namespace shadowopt

#undef SHADOWOPT_PROMISE
#undef SHADOWOPT_MARK

#endif
