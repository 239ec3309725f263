// A GATv2 layer over sampled neighbours, with an online softmax, a self loop and an ELU.
#include "../corpus/prelude.cuh"

extern "C" __device__ float __nv_fmaxf(float, float) __attribute__((const));

constexpr int WIDTH = 8;

struct Features {
  float v[WIDTH];
};

DEVICE Features load(const float *p) {
  Features f;
#pragma unroll
  for (int d = 0; d < WIDTH; d++) f.v[d] = p[d];
  return f;
}

DEVICE float score(const Features &to, const Features &from, const Features &attention, float slope) {
  float sum = 0.f;
#pragma unroll
  for (int d = 0; d < WIDTH; d++) {
    float z = to.v[d] + from.v[d];
    sum += attention.v[d] * (z > 0.f ? z : slope * z);
  }
  return sum;
}

DEVICE float elu(float x) { return x > 0.f ? x : expf(x) - 1.f; }

// A thread has one head of one node. Features are [node, head, WIDTH], and neighbours [node, fanout], of
// which the last unused[node] are padding. edge_bias is added to the score of each edge.
DEVICE void graph_attention(const float *source, const float *target, const float *attention,
                            const float *edge_bias, const int *neighbours, const int *unused, float *out,
                            int nodes, int heads, int fanout, float slope) {
  int t = global_x(), node = t / heads, head = t % heads;
  if (node >= nodes) return;
  Features a = load(attention + head * WIDTH), own = load(target + t * WIDTH), sum = load(source + t * WIDTH);
  float top = score(own, sum, a, slope), normaliser = 1.f;
  int degree = fanout - unused[node];
  for (int e = node * fanout; e < node * fanout + degree; e++) {
    int other = neighbours[e];
    if (other == node) continue;
    Features message = load(source + (other * heads + head) * WIDTH);
    float s = score(own, message, a, slope) + edge_bias[e], new_top = __nv_fmaxf(top, s);
    float shrink = expf(top - new_top), weight = expf(s - new_top);
#pragma unroll
    for (int d = 0; d < WIDTH; d++) sum.v[d] = shrink * sum.v[d] + weight * message.v[d];
    normaliser = shrink * normaliser + weight;
    top = new_top;
  }
#pragma unroll
  for (int d = 0; d < WIDTH; d++) out[t * WIDTH + d] = elu(sum.v[d] / normaliser);
}

KERNEL primal(const float *source, const float *target, const float *attention, const float *edge_bias,
              const int *neighbours, const int *unused, float *out, int nodes, int heads, int fanout,
              float slope) {
  graph_attention(source, target, attention, edge_bias, neighbours, unused, out, nodes, heads, fanout, slope);
}

KERNEL gradient(const float *source, float *d_source, const float *target, float *d_target,
                const float *attention, float *d_attention, const float *edge_bias, float *d_edge_bias,
                const int *neighbours, const int *unused, float *out, float *d_out, int nodes, int heads,
                int fanout, float slope) {
  GRADIENT(graph_attention, DUP(source), DUP(target), DUP(attention), DUP(edge_bias), CONST(neighbours),
           CONST(unused), DUP(out), CONST(nodes), CONST(heads), CONST(fanout), CONST(slope));
}
