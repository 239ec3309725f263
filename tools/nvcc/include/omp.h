// GCC always has this header. Clang has it only with LLVM's OpenMP library.
#if __has_include_next(<omp.h>) || !defined(__SHADOWOPT_GCC_OMP_H__)
#include_next <omp.h>
#else
#define __malloc__(deallocator) // a form of the attribute that only GCC knows
#include __SHADOWOPT_GCC_OMP_H__
#undef __malloc__
#endif
