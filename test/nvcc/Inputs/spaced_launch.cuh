// clang-format off
template <class T> __global__ void empty(T) {}

struct Log;
template <class T> const char *operator<<(Log, T);
struct Log { friend const char *operator<< <int>(Log, int); };
template <class T> const char *operator<<(Log, T) { return "operator"; }

static const char *launch_text = R"x("k << <1, 1>> >()")x", *launch_file = __FILE__;
#define ONE_THREAD << <1, 1 >> >

static int launch(bool has_gpu) {
  if (has_gpu && '"' != 1'000) empty<int> << /* grid */ <8 >> 3, 1 >>
    > (0);
  if (has_gpu) empty ONE_THREAD (0);
  return __LINE__;
}
