// clang-format off
// Gradients that respell.py writes in many ways. INDEX and REAL are types. WHEN runs the rest of the kernel
// under a condition, and ONLY the rest of a trip. A comment gives what differs from the usual launch.

GRADIENT_OF(square) {
  INDEX i = ID(x);
  WHEN(i < n, add(&d_x[i], 2 * x[i] * take(&d_y[i]));)
}

GRADIENT_OF(scale) {
  INDEX i = ID(x);
  WHEN(i < n, REAL seed = take(&d_y[i]); add(&d_x[i], 3 * seed); add(&d_w[0], x[i] * seed);)
}

// grid=2,2 block=8,5 n=9
GRADIENT_OF(image) {
  INDEX i = ID(x), j = ID(y);
  WHEN(i < width && j < n, add(&d_x[j * pitch + i], x[j * pitch + i] * take(&d_y[j * width + i]));)
}

// n=1000
GRADIENT_OF(grid_stride) {
  LOOP for (INDEX i = ID(x); i < n; i += (INDEX)gridDim.x * blockDim.x) {
    ONLY(x[i] > 0, add(&d_x[i], take(&d_y[i]));)
  }
}

GRADIENT_OF(row) {
  INDEX i = ID(x);
  WHEN(i < n, REAL seed = take(&d_y[i]);
       LOOP for (INDEX k = 0; k < width; k++) add(&d_x[i * pitch + k], x[i * pitch + k] * seed);)
}

GRADIENT_OF(column) {
  INDEX i = ID(x);
  WHEN(i < n, REAL seed = take(&d_y[i]); LOOP for (INDEX k = 0; k < width; k++) {
    ONLY(x[k * n + i] > 0, add(&d_x[k * n + i], seed);)
  })
}

GRADIENT_OF(weights) {
  INDEX i = ID(x);
  WHEN(i < n, REAL seed = take(&d_y[i]);
       LOOP for (INDEX k = 0; k < width; k++) add(&d_w[k], x[k * n + i] * seed);)
}

GRADIENT_OF(own_sum) {
  INDEX i = ID(x);
  WHEN(i < n, REAL seed = take(&d_y[i]); LOOP for (INDEX k = 0; k < width; k++) {
    ONLY(x[i + k] > 0, add(&d_x[i], x[k] * seed);)
  })
}

GRADIENT_OF(split) {
  INDEX i = ID(x);
  WHEN(i < n, add(&d_x[i / width * pitch + i % width], take(&d_y[i]));)
}

// n=1000 width=100
GRADIENT_OF(chunk) {
  INDEX i = ID(x);
  WHEN(i < width, LOOP for (INDEX k = i * n / width, stop = (i + 1) * n / width; k < stop; k++) add(&d_x[k], x[k]);)
}

// With no limit on the trips, an unsigned index could really wrap onto another thread's slot.
GRADIENT_OF(loaded_trips) {
  INDEX i = ID(x);
  WHEN(i < n, LOOP for (INDEX k = 0, trips = keys[i] < width ? keys[i] : width; k < trips; k++) add(&d_x[k * n + i], x[k]);)
}

GRADIENT_OF(stencil) {
  INDEX i = ID(x);
  WHEN(i + 2 < n, REAL seed = take(&d_y[i]); add(&d_x[i], seed); add(&d_x[i + 1], -2 * seed);
       add(&d_x[i + 2], seed);)
}

GRADIENT_OF(in_place) {
  INDEX i = ID(x);
  WHEN(i < n, REAL *slot = &d_x[20 * i + keys[i]]; add(slot, x[i] * take(slot));)
}

GRADIENT_OF(taped) {
  INDEX i = ID(x);
  WHEN(i < n && width > 0, REAL *tape = (REAL *)malloc(width * sizeof(REAL)); REAL state = x[i];
       LOOP for (INDEX k = 0; k < width; k++) {
         tape[k] = state;
         state = x[k] - state;
       } REAL seed = take(&d_y[i]);
       LOOP for (INDEX k = width; k-- > 0;) seed = tape[k] - seed; free(tape); add(&d_x[i], seed);)
}
