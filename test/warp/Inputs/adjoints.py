"""Warp's CPU build vouches for clang's IR, and `shadowopt check` holds the optimised IR to that."""

import re
from pathlib import Path

import kernels
import numpy as np
import simulator
import warp as wp
from common import build, entry, is_rewritten
from kernels import Launch, floats
from shadowopt.warp import enable


@wp.kernel(grid_stride=False)
def doubles(a: wp.array[wp.float64], x: wp.array[wp.float64], y: wp.array[wp.float64]):
    i = wp.tid()
    y[i] = wp.exp(a[0] * x[i])


@wp.kernel
def halves(a: wp.array[float], x: wp.array[wp.float16], y: wp.array[float]):
    i = wp.tid()
    y[i] = a[0] * float(x[i])


@wp.kernel
def wide(a: wp.array[wp.vec4], x: wp.array[wp.vec4], y: wp.array[wp.vec4]):
    i = wp.tid()
    y[i] = wp.cw_mul(a[0], x[i])


def others(n):
    yield Launch(doubles, (n,), [floats(size, dtype=wp.float64) for size in (1, n, n)])
    yield Launch(halves, (n,), [floats(1), floats(n, dtype=wp.float16), floats(n)])
    yield Launch(wide, (n,), [floats(size, dtype=wp.vec4) for size in (1, n, n)])


# In these, threads share a slot. The factor is the least by which the atomics must fall.
FEWER = {"pose_fit": 2, "polynomial": 2, "diffusion": 1.1, "doubles": 1.5, "halves": 1.5, "wide": 1.5}

enable(save_temps="ir")
for module, launches in ((kernels, kernels.launches(20)), (doubles.module, others(700))):
    path, said = build(module)
    ir, optimised = (Path("ir", f"{path.stem}{suffix}") for suffix in (".ll", ".shadowopt.ll"))
    for launch in launches:
        name, output = launch.kernel.key, launch.arguments[-1]
        output.grad.assign(floats(*output.shape, dtype=output.dtype))
        runs = [simulator.check(launch, ir, optimised), simulator.check(launch, ir, optimised, False)]
        if launch.kernel.grid_stride:
            runs.append(simulator.check(launch, ir, optimised, blocks=1))  # as with max_blocks

        shadows = [argument.grad for argument in launch.arguments]
        wp.launch(launch.kernel, launch.dim, launch.arguments, adj_inputs=shadows, adjoint=True)
        for _, gradients in runs:
            for parameter, shadow in zip(launch.kernel.adj.args, shadows):
                if shadow is not None:
                    expected = shadow.numpy().ravel()
                    assert expected.any() or shadow is output.grad
                    tolerance = 1e-12 if expected.dtype == np.float64 else 1e-3
                    error = np.abs(gradients[parameter.label] - expected).max()
                    assert error <= tolerance * np.abs(expected).max(), (name, parameter.label, error)

        before, after = map(int, re.search(r"atomics: (\d+) before, (\d+) after", runs[0][0]).groups())
        print(name, before, after)
        if name in FEWER:
            assert is_rewritten(path, launch.kernel) and after * FEWER.pop(name) <= before, (
                name,
                before,
                after,
            )
assert not FEWER
assert ".cas." not in entry(path, halves)
