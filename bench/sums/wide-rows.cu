// Embeddings of words and of places, in rows so wide that no two lanes of a warp share a slot.
#include "../corpus/prelude.cuh"

KERNEL gradient(const int *word, const float *g, float *d_words, float *d_places, int rows, int places, int width) {
  int i = global_x(), row = i / width, column = i % width;
  if (row >= rows) return;
  atomicAdd(&d_words[word[row] * width + column], g[i]);
  atomicAdd(&d_places[row % places * width + column], g[i]);
}
