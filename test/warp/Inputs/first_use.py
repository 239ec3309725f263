"""All that a user writes, and a check that the adjoint now sums across a warp."""

import shadowopt.warp
import warp as wp

shadowopt.warp.enable()


@wp.kernel
def scale(a: wp.array[float], x: wp.array[float], y: wp.array[float]):
    i = wp.tid()
    y[i] = a[0] * x[i]


[ptx] = wp.compile_aot_module(__name__, arch=90, use_ptx=True)
assert "shfl.sync" in ptx.read_text()
print("package:", shadowopt.warp.__file__)
