#!/usr/bin/env python3
"""Times the adjoints of kernels.py with and without shadowopt.warp, and compares their gradients.

`build` needs no GPU, and `time` needs neither clang nor ShadowOpt.
"""

import argparse
import statistics
import sys
from pathlib import Path
from typing import Any

import kernels
import numpy as np
import warp as wp

VARIANTS = ("nvrtc", "shadowopt")
SIDE = 1024
LAUNCHES_TIMED = 15
FLUSH_BYTES = 512 << 20
TOLERANCE = 2e-3  # of a buffer's largest element; some are f32 sums of millions of addends


def build(folder: Path, arch: int) -> None:
    import shadowopt.warp

    wp.config.cache_kernels = False  # the files' names carry no hash
    wp.compile_aot_module(kernels, arch=arch, module_dir=folder / "nvrtc", use_ptx=False, strip_hash=True)
    shadowopt.warp.enable()
    wp.compile_aot_module(kernels, arch=arch, module_dir=folder / "shadowopt", use_ptx=False, strip_hash=True)


def time_adjoint(launch: kernels.Launch, seed: wp.array, flush: wp.array) -> tuple[float, list[Any]]:
    """The median in microseconds, and the gradients."""
    arguments = launch.arguments
    adjoints = [argument.grad for argument in arguments]
    shadows = [adjoint for adjoint in adjoints if adjoint is not None]
    command = wp.launch(
        launch.kernel, launch.dim, arguments, adj_inputs=adjoints, adjoint=True, record_cmd=True
    )
    start, end = wp.Event(enable_timing=True), wp.Event(enable_timing=True)
    times = []
    for _ in range(LAUNCHES_TIMED):
        for shadow in shadows:
            shadow.zero_()
        wp.copy(shadows[-1], seed)
        flush.zero_()
        wp.record_event(start)
        command.launch()
        wp.record_event(end)
        times.append(1e3 * wp.get_event_elapsed_time(start, end))
    return statistics.median(times), [shadow.numpy() for shadow in shadows]


def difference(expected: list[Any], found: list[Any]) -> float:
    pairs = zip(expected, found)
    return float(np.max([np.abs(a - b).max() / max(np.abs(a).max(), 1e-30) for a, b in pairs]))


def time_all(folder: Path) -> bool:
    """Prints a table, and returns whether all gradients agree."""
    if not wp.is_cuda_available():
        sys.exit("run.py: error: timing needs a GPU")
    wp.config.log_level = wp.LOG_WARNING
    flush = wp.empty(FLUSH_BYTES, dtype=wp.uint8)
    agree = True
    print(f"{wp.get_device().name}, Warp {wp.config.version}, microseconds\n")
    print("| Adjoint | NVRTC | ShadowOpt | Speed-up | Difference |\n|---|--:|--:|--:|--:|")
    for launch in kernels.launches(SIDE):
        output = launch.arguments[-1]
        seed = kernels.floats(*output.shape, dtype=output.dtype)
        results = []
        for variant in VARIANTS:
            wp.get_module(kernels.__name__).unload()
            wp.load_aot_module(kernels, module_dir=folder / variant, use_ptx=False, strip_hash=True)
            results.append(time_adjoint(launch, seed, flush))
        (before, expected), (after, found) = results
        error = difference(expected, found)
        agree &= error <= TOLERANCE
        print(f"| {launch.kernel.key} | {before:,.0f} | {after:,.0f} | {before / after:.2f} | {error:.0e} |")
    return agree


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=["build", "time"])
    parser.add_argument("folder", type=Path, help="where the cubins go")
    parser.add_argument("--arch", type=int, default=90, help="the GPU to build for (default: 90)")
    arguments = parser.parse_args()
    if arguments.step == "build":
        build(arguments.folder, arguments.arch)
    elif not time_all(arguments.folder):
        sys.exit("run.py: error: the gradients differ")


if __name__ == "__main__":
    main()
