// A generated kernel. Once its atomic is a sum in a register, LLVM would load s[1] in every thread.
#include "../../../bench/corpus/prelude.cuh"
extern "C" __device__ void *malloc(unsigned long); extern "C" __device__ void free(void *);
#define NU _Pragma("nounroll")
struct View { float *p; const float *x; int o, n; };
DEVICE void cas(float *d, float v) { int o = *(volatile int *)d, q; do { q = o; o = __nvvm_atom_cas_gen_i((int *)d, q, __builtin_bit_cast(int, __builtin_bit_cast(float, q) + v)); } while (o != q); }
#define fuel(u, t) if (u[t++] == 9) __builtin_trap()
KERNEL k(const int *__restrict__ u, const int *__restrict__ v, const float *__restrict__ x, float *__restrict__ p, float *__restrict__ q, float *__restrict__ d, float *__restrict__ e, int n, int m, float *__restrict__ w, const View *V, long L) { const float *c; float *r; int y; long Q; unsigned U;
__shared__ float s[64]; float a = 1, b = 2, z = 0, l[4] = {0, 0, 0, 0}, *h, *g; int t = 0, j, k0 = 0, k1 = 0, k2 = 0;
const int tx = threadIdx.x, tid = tx, i = blockIdx.x * blockDim.x + tid, gx = tx, gy = blockIdx.x;
s[tid] = 0; __syncthreads(); h = (float *)malloc(16); for (j = 0; j < 4; j++) h[j] = x[j];
if ((k1 & 1)) goto done;
 for (k0 = 0;; k0++) { for (k1 = 0;; k1++) {
l[k1 & 3] = z;
 __atomic_fetch_max(&w[k0], (float)k0, 0);
 for (k2 = 0; k2 < n; k2++) { g = (float *)malloc(4 * n); for (j = 0; j < n; j++) g[j] = p[640 + i + 128 * j];  for (j = n - 1; j >= 0; j--) atomicAdd(&d[j], g[j]); free(g); }
for (k2 = n - 1; k2 >= 0; k2--) { __syncthreads(); q[i] += 1; __syncthreads(); } k2 = 0; L2:;
 if (u[t++] == 0) break;
 if (u[t++] == 1) goto L1; }
cas(&d[k0 * n + tx], x[k0]);
 atomicAdd(&e[tx], x[i]);
} L1:;
 __syncthreads(); s[tid] = x[1 + i]; __syncthreads();
 for (k0 = 0;; k0++) { for (k1 = 0;; k1++) {
for (k2 = 0; k2 < n; k2++) { __syncthreads(); q[i] += 1; __syncthreads(); }
for (k2 = n - 1; k2 >= 0; k2--) { atomicAdd(&e[v[i]], z); } k2 = 0; L4:;
 if (u[t++] == 0) break;
for (k2 = n - 1; k2 >= 0; k2--) {
a = 0; for (j = 0; j < n; j++) a += x[i + j]; b = p[512 + i]; p[512 + i] = 0; z = 0; for (j = n - 1; j >= 0; j--) { z += x[j]; atomicAdd(&d[0], b + x[i + j]); }
} k2 = 0; L5:;
 if (m > 0) {
a = p[512 + i]; p[512 + i] = 0;
} else {
k2 = 0; do {
a = h[k2 & 3];
} while (++k2 < n && u[t++] != 0); L6:;
 if (u[t++] < 3) break;
}
 if ((k0 & 1)) {
h[k0 & 3] = x[k1 + i];
 if (u[t++] == 0) {
h[k1 & 3] = z;
} else {
h[k1 & 3] = x[i];
 a = h[k0 & 3];
}
}
 if (u[t++] == 1) goto L3; }
if (tx < 32) {
for (k1 = 0;; k1++) { for (k2 = 0;; k2++) {
for (j = 0; j < n; j++) { if (x[i + j] > 1) break; atomicAdd(&d[j], x[j]); } atomicAdd(&e[j + i], b);
 atomicAdd(&e[40 - 2], 1.0f);
 if (u[t++] == 0) break;
atomicAdd(&d[k1], a + b);
 if (u[t++] == 1) goto L7; }
atomicAdd(&V->p[k1 * n + tx + V->o], a + b);
 z = l[k0 & 3];
} L7:;
 a = l[k0 & 3];
} else {
atomicAdd(&d[tx], b);
 for (k1 = 0; k1 < n; k1++) { __builtin_memcpy(l, &p[i * 4], 16); }
for (k1 = n - 1; k1 >= 0; k1--) { for (U = m; U != m + (unsigned)n; U++) atomicAdd(&e[(unsigned char)U], x[U]); } k1 = 0; L8:;
}
 if (u[t++] < 3) {
g = (float *)malloc(4 * n); for (j = 0; j < n; j++) g[j] = x[j + k0]; p[640 + i] = 1; for (j = n - 1; j >= 0; j--) atomicAdd(&d[j], g[j]); free(g);
} else {
for (k1 = 0; k1 < n; k1++) { __syncthreads(); if (tid < 16) s[tid] = x[i]; __syncthreads(); if (tid < 4) s[tid] += s[tid + 4]; __syncthreads(); if (tid < 1) atomicAdd(d, s[1]); __syncthreads(); }
for (k1 = n - 1; k1 >= 0; k1--) { atomicAdd(&d[k0 * n + tx], a + b); } k1 = 0; L9:;
 for (k1 = 0;; k1++) { for (k2 = 0;; k2++) {
cas(&e[0], 1.0f);
 atomicAdd(&d[tx], (float)k2);
 if (u[t++] == 0) break;
g = (float *)malloc(4 * n); for (j = 0; j < n; j++) g[j] = x[j + k0]; a = b; for (j = n - 1; j >= 0; j--) atomicAdd(&d[j], g[j]); free(g);
 if (u[t++] == 1) goto L10; }
b = p[i * 4 + (k1 & 3)];
} L10:;
}
 atomicAdd(&e[i], a); atomicAdd(&e[i + 1], b); atomicAdd(&e[i + 2], 1.0f);
} L3:;

done: for (j = i; j < m + n; j += blockDim.x * gridDim.x) atomicAdd(&e[j + 1], x[j]);
 for (c = x + 2, r = d + i; c != x + 2 + n; c++, r += m) atomicAdd(r, *c);

free(h);
}
