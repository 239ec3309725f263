"""Runs the adjoint of a Warp launch in `shadowopt check`."""

import json
import math
import subprocess
from pathlib import Path

import numpy as np
import warp as wp

BLOCK = 256


def scalar(name, kind, value):
    return {"name": name, "type": kind, "value": int(value) if kind[0] != "f" else value}


def struct(name, fields):
    return {"name": name, "type": "struct", "fields": fields}


def buffer(name, array, path):
    if array is None:
        return scalar(name, "ptr", 0)
    values = array.numpy()
    values.tofile(path)
    return {"name": name, "type": f"{values.dtype.kind}{8 * values.itemsize}", "file": path.name}


def descriptor(name, array, data, grad):
    shape, strides = (list(numbers) + [0] * (4 - array.ndim) for numbers in (array.shape, array.strides))
    sizes = [scalar(f"size{n}", "i32", size) for n, size in enumerate(shape + strides)]
    return struct(name, [data, grad, *sizes, scalar("ndim", "u16", array.ndim), scalar("flags", "u16", 0)])


def launch_file(launch, folder, shadows_as_arguments, blocks):
    """A tape passes each shadow as an argument; a bare adjoint launch may leave it to the array's `grad`."""
    threads = math.prod(launch.dim)
    dim = launch.dim[: launch.kernel.adj.kernel_dim]
    bounds = [scalar(f"shape{n}", "u32", size) for n, size in enumerate(dim)]
    bounds += [scalar("size", "u64", threads), scalar("coord_mult", "u64", threads // math.prod(dim))]
    primals, adjoints = [], []
    for parameter, array in zip(launch.kernel.adj.args, launch.arguments):
        name = parameter.label
        data = buffer("data", array, folder / f"{name}.in")
        primals.append(descriptor(name, array, data, buffer("grad", array.grad, folder / f"d_{name}.in")))
        is_passed = shadows_as_arguments and array.grad is not None
        shadow = {"name": "data", "alias": f"{name}.grad"} if is_passed else scalar("data", "ptr", 0)
        adjoints.append(descriptor(f"adj_{name}", array, shadow, scalar("grad", "ptr", 0)))
    return {
        "kernel": f"{launch.kernel.get_mangled_name()}_cuda_kernel_backward",
        "grid": blocks or -(-threads // BLOCK),
        "block": BLOCK,
        "shared_bytes": launch.kernel.adj.get_total_required_shared_backward(),
        "args": [struct("dim", bounds), *primals, *adjoints],
    }


def check(launch, ir, optimised, shadows_as_arguments=True, blocks=None):
    """Returns the report, and the gradient of each argument that has one, from the unoptimised IR."""
    folder = Path(f"{launch.kernel.key}-{shadows_as_arguments}-{blocks}")
    folder.mkdir()
    (folder / "launch.json").write_text(json.dumps(launch_file(launch, folder, shadows_as_arguments, blocks)))
    command = ["shadowopt", "check", ir, "--against", optimised, "--launch", folder / "launch.json"]
    ended = subprocess.run([*command, "--dump", folder], capture_output=True, text=True)
    assert ended.returncode == 0 and "the same and race-free" in ended.stdout, (
        folder,
        ended.stdout,
        ended.stderr,
    )
    gradients = {
        parameter.label: np.fromfile(folder / f"{parameter.label}.grad.bin", array.numpy().dtype)
        for parameter, array in zip(launch.kernel.adj.args, launch.arguments)
        if isinstance(array, wp.array) and array.grad is not None
    }
    return ended.stdout, gradients
