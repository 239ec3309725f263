"""The Warp kernels of the benchmark, and a launch of each."""

# mypy: allow-untyped-decorators

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import warp as wp


@wp.kernel
def pose_fit(
    pose: wp.array[wp.transform], points: wp.array[wp.vec3], targets: wp.array[wp.vec3], loss: wp.array[float]
) -> None:
    i = wp.tid()
    wp.atomic_add(loss, 0, wp.length_sq(wp.transform_point(pose[0], points[i]) - targets[i]))


@wp.kernel
def polynomial(weights: wp.array[float], x: wp.array[float], y: wp.array[float]) -> None:
    i = wp.tid()
    total = float(0.0)  # noqa: UP018 - how Warp declares a variable
    for k in range(8):
        total = total * x[i] + weights[k]
    y[i] = total


@wp.kernel
def dense_layer(
    x: wp.array2d[float], weights: wp.array2d[float], bias: wp.array[float], y: wp.array2d[float]
) -> None:
    row, column = wp.tid()
    total = bias[column]
    for k in range(16):
        total += x[row, k] * weights[k, column]
    y[row, column] = wp.tanh(total)


@wp.kernel
def skinning(
    bones: wp.array[wp.mat33],
    bone_of: wp.array2d[int],
    weights: wp.array2d[float],
    rest: wp.array[wp.vec3],
    posed: wp.array[wp.vec3],
) -> None:
    i = wp.tid()
    point = wp.vec3()
    for k in range(2):
        point += weights[i, k] * (bones[bone_of[i, k]] * rest[i])
    posed[i] = point


@wp.kernel
def springs(
    x: wp.array[wp.vec3],
    ends: wp.array2d[int],
    material: wp.array[int],
    stiffness: wp.array[float],
    energy: wp.array[float],
) -> None:
    i = wp.tid()
    stretch = wp.length(x[ends[i, 0]] - x[ends[i, 1]]) - 0.5
    energy[i] = 0.5 * stiffness[material[i]] * stretch * stretch


@wp.kernel
def table_lookup(table: wp.array[float], at: wp.array[float], y: wp.array[float]) -> None:
    i = wp.tid()
    place = (at[i] * 0.499 + 0.5) * float(table.shape[0] - 1)
    cell = int(place)
    y[i] = wp.lerp(table[cell], table[cell + 1], place - float(cell))


@wp.kernel
def diffusion(u: wp.array2d[float], rate: wp.array[float], result: wp.array2d[float]) -> None:
    i, j = wp.tid()
    around = u[i, j + 1] + u[i + 2, j + 1] + u[i + 1, j] + u[i + 1, j + 2]
    result[i, j] = u[i + 1, j + 1] + rate[0] * (around - 4.0 * u[i + 1, j + 1])


@wp.kernel
def activation(x: wp.array[float], y: wp.array[float]) -> None:
    i = wp.tid()
    y[i] = x[i] / (1.0 + wp.exp(-x[i]))


@dataclass(frozen=True)
class Launch:
    """The last argument is the output."""

    kernel: wp.Kernel
    dim: tuple[int, ...]
    arguments: list[wp.array]


random = np.random.default_rng(1)


def floats(*shape: int, dtype: type = float) -> wp.array:
    values = random.uniform(-1, 1, shape + getattr(dtype, "_shape_", ()))
    return wp.array(values, dtype=dtype, requires_grad=True)


def launches(side: int) -> Iterator[Launch]:
    """Each has one to four times `side` squared threads."""
    n = side * side

    def points() -> wp.array:
        return floats(n, dtype=wp.vec3)

    yield Launch(pose_fit, (n,), [floats(1, dtype=wp.transform), points(), points(), floats(1)])
    yield Launch(polynomial, (n,), [floats(8), floats(n), floats(n)])
    rows = n // 32
    yield Launch(dense_layer, (rows, 32), [floats(rows, 16), floats(16, 32), floats(32), floats(rows, 32)])
    bone_of = wp.array(np.arange(n)[:, None] * 63 // n + [0, 1], dtype=int)
    yield Launch(skinning, (n,), [floats(64, dtype=wp.mat33), bone_of, floats(n, 2), points(), points()])
    start = np.arange(2 * n) // 2
    grid_edges = wp.array(np.stack([start, (start + np.tile([1, side], n)) % n], axis=1), dtype=int)
    material = wp.array(random.integers(0, 4, 2 * n), dtype=int)
    yield Launch(springs, (2 * n,), [points(), grid_edges, material, floats(4), floats(2 * n)])
    yield Launch(table_lookup, (n,), [floats(256), floats(n), floats(n)])
    width = 2 * side
    yield Launch(diffusion, (width, width), [floats(width + 2, width + 2), floats(1), floats(width, width)])
    yield Launch(activation, (4 * n,), [floats(4 * n), floats(4 * n)])
