// What the host and the kernels of helpers.cu share.
#ifndef SHADOWOPT_GPU_HELPERS_H
#define SHADOWOPT_GPU_HELPERS_H

// The unit in which the free heap is counted.
enum { HEAP_PIECE_BYTES = 1024 };

// How to read a buffer's elements. Integers are compared byte by byte.
typedef enum { ELEMENT_F16, ELEMENT_BF16, ELEMENT_F32, ELEMENT_F64, ELEMENT_BYTE } ElementKind;

// The outcome of comparing one buffer. Start with zeros, and `first_wrong` at its greatest value.
typedef struct {
  double magnitude; // the mean of the finite |expected|
  double worst;     // the greatest |found - expected| / (|expected| + magnitude)
  unsigned long long wrong, first_wrong;
} Comparison;

#endif
