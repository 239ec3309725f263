// The same stencil in f64. In `.thin` the grid has two rows, so every thread is at an edge.
#define REAL double
#include "clamped-stencil.cu"
