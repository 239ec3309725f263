import os
import shutil
from pathlib import Path

import warp as wp
from common import build, entry, is_rewritten, lines, raises
from shadowopt.warp import enable

enable()


def left(kernel, reason, **options):
    path, said = build(kernel, **options)
    assert said.startswith("left to NVRTC: ") and reason in said and "\n" not in said, said
    assert "NVIDIA NVVM Compiler" in path.read_text() and "shadowopt_begin" not in path.read_text()
    assert entry(path, kernel, "forward")


def broadcast(function=wp.sin, name=None, **options):
    """A kernel that gains, in a module of its own unless `options` name one."""

    @wp.kernel(name=name, **{"module": "unique"} | options)
    def kernel(a: wp.array[float], y: wp.array[float]):
        y[wp.tid()] = function(a[0])

    return kernel


def native(body):
    @wp.func_native(body, "adj_x += adj_ret;")
    def snippet(x: float) -> float: ...

    return broadcast(snippet, module=wp.Module(f"native_{len(body)}"))


def alone(name):
    return broadcast(module=wp.Module(name))


assert build(alone("gains"))[1] == "rewrote 1 of 2 kernels"
left(alone("forward"), "no adjoint and no atomic", enable_backward=False)
left(alone("debug"), "debug mode", mode="debug")
left(alone("unoptimised"), "optimization_level", optimization_level=0)
left(alone("deterministic"), "deterministic", deterministic=wp.DeterministicMode.RUN_TO_RUN)
left(native("return __reduce_add_sync(~0u, (int)x);"), "__reduce_add_sync")
left(native("static float last; float old = last; last = x; return old;"), "share the variable")


@wp.kernel(module="unique")
def count(y: wp.array[int]):
    y[wp.tid()] = 1


left(count, "no kernel would gain")


@wp.kernel(module="unique", enable_backward=False)
def total(x: wp.array[float], loss: wp.array[float]):
    loss[0] += x[wp.tid()]


assert is_rewritten(build(total)[0], total, "forward")


@wp.kernel(module="unique")
def half_scale(a: wp.array[wp.float16], y: wp.array[wp.float16]):
    y[wp.tid()] = a[0]


path, said = build(half_scale)
assert is_rewritten(path, half_scale) and "shfl" in entry(path, half_scale), said


# Under clang, Warp's headers would silently read zeros.
@wp.kernel(module="unique")
def textured(image: wp.Texture2D, a: wp.array[float], y: wp.array[float]):
    y[wp.tid()] = a[0] * wp.texture_sample(image, wp.vec2(0.5, 0.5), dtype=float)


left(textured, "textures")


@wp.kernel(module="unique", enable_backward=False)
def product(a: wp.array2d[float], c: wp.array2d[float]):
    tile = wp.tile_load(a, shape=(8, 8))
    wp.tile_atomic_add(c, wp.tile_matmul(tile, tile))


left(product, "MathDx")

# Kernels that ask for what only NVRTC grants keep it, beside one that is rewritten.
mixed = wp.Module("mixed")
free = broadcast(name="free", module=mixed)
bounded = broadcast(name="bounded", module=mixed, launch_bounds=128)
kept = {
    ".maxnreg 40": broadcast(name="capped", module=mixed, cuda_max_registers=40),
    ".reqnctapercluster 2": broadcast(name="clustered", module=mixed, cluster_dim=2),
    "enable_smem_spilling": broadcast(name="spilling", module=mixed, enable_cuda_smem_spilling=True),
}
path, said = build(mixed)
assert said == "rewrote 2 of 10 kernels" and is_rewritten(path, free) and is_rewritten(path, bounded), said
assert ".maxntid 128" in entry(path, bounded)
for directive, kernel in kept.items():
    assert directive in entry(path, kernel) and not is_rewritten(path, kernel)

# The user's own mistake is still NVRTC's error.
lines.clear()
assert "build failed" in raises(Exception, build, native("return undeclared;"))

# Each of LLVM's programs may fail, or write what does not assemble.
tools = Path("tools").resolve()
tools.mkdir()
real = Path(shutil.which("clang++")).resolve().parent


def stand_in(name, script=""):
    (tools / name).write_text(f'#!/bin/sh\n"{real / name}" "$@" || exit\n{script}\n')
    os.chmod(tools / name, 0o755)


for name in ("clang++", "opt", "llc"):
    stand_in(name)
enable(clang=tools / "clang++")
assert build(alone("wrapped"))[1].startswith("rewrote")
for name in ("clang++", "opt", "llc"):
    stand_in(name, "kill -SEGV $$")
    left(alone(f"crash_{name[:3]}"), f"{name}: exit status -11")
    stand_in(name)
stand_in("llc", "echo nonsense >> kernels.ptx")
left(alone("nonsense"), "does not assemble")
stand_in("llc", "echo '.extern .func missing ();' >> kernels.ptx")
left(alone("undefined"), "no definition of missing")
(tools / "llc").unlink()
left(alone("removed"), "llc: No such file")
