// Messages along the edges of a graph, with unsigned node numbers.
#include "device-math.cuh"

DEVICE void message(const float *nodes, const unsigned *source, const unsigned *target, const float *gate,
                    float *messages, unsigned edges) {
  unsigned e = blockIdx.x * blockDim.x + threadIdx.x;
  if (e >= edges) return;
  const float *from = nodes + 4 * (size_t)source[e], *to = nodes + 4 * (size_t)target[e];
  for (unsigned f = 0; f < 4; f++) messages[4 * e + f] = gate[e] * (from[f] - to[f]);
}

KERNEL primal(const float *nodes, const unsigned *source, const unsigned *target, const float *gate,
              float *messages, unsigned edges) {
  message(nodes, source, target, gate, messages, edges);
}

KERNEL gradient(const float *nodes, float *d_nodes, const unsigned *source, const unsigned *target,
                const float *gate, float *d_gate, float *messages, float *d_messages, unsigned edges) {
  GRADIENT(message, DUP(nodes), CONST(source), CONST(target), DUP(gate), DUP(messages), CONST(edges));
}
