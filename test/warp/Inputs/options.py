import re
from pathlib import Path

import warp as wp
from common import build, entry, is_rewritten
from shadowopt.warp import enable


@wp.kernel
def model(a: wp.array[float], x: wp.array[float], y: wp.array[float]):
    i = wp.tid()
    y[i] = wp.sqrt(a[0] * x[i] + 1.0) / wp.exp(x[i]) * wp.sin(x[i]) * wp.pow(x[i], a[1])
    if x[i] > 100.0:
        wp.printf("large: %f\n", x[i])


DEFAULTS = {
    "fast_math": False,
    "fuse_fp": True,
    "lineinfo": False,
    "optimization_level": None,
    "block_dim": 256,
}


def adjoint(**options):
    path, said = build(model, **DEFAULTS | options)
    assert is_rewritten(path, model), said
    return entry(path, model)


def unnumbered(ptx):
    return re.sub(r"(BB|depot|callseq )\d+", "", ptx)


def parameter_sizes(ptx):
    return re.findall(r"\.param (?:\.align (\d+) )?\.[a-z](\d+) \w+_param_\d+(\[\d+\])?", ptx)


plain, _ = build(model)
enable()
fast, said = build(model)
assert said == "rewrote 1 of 2 kernels", said
assert unnumbered(entry(fast, model, "forward")) == unnumbered(entry(plain, model, "forward"))
assert parameter_sizes(entry(fast, model)) == parameter_sizes(entry(plain, model)) != []

# Division, roots and functions are as exact as NVRTC's.
PRECISION = re.compile(r"\b(?:(?:div|sqrt)\.\w+|(?:sin|cos|lg2)\.approx)(?:\.ftz)?\.f32")
precise = adjoint()
assert (
    set(PRECISION.findall(precise))
    == {"div.rn.f32", "sqrt.rn.f32"}
    == set(PRECISION.findall(entry(plain, model)))
)
assert not re.search(r"mul\.(rn\.)?ftz", precise)
approximate = adjoint(fast_math=True)
expected = {f"{name}.approx.ftz.f32" for name in ("div", "sqrt", "sin", "cos", "lg2")}
assert set(PRECISION.findall(approximate)) == expected, set(PRECISION.findall(approximate))
assert re.search(r"mul\.(rn\.)?ftz", approximate)


@wp.kernel(module="unique")
def products(a: wp.array[float], x: wp.array[float], y: wp.array[float]):
    i = wp.tid()
    y[i] = (a[0] * x[i] + a[1]) * (a[1] * x[i] + a[0])


assert "fma" in entry(build(products)[0], products)
path, _ = build(products, fuse_fp=False)
assert is_rewritten(path, products)
# ptxas may fuse a product that does not say .rn.
assert not re.search(r"fma|mul\.f32", entry(path, products))


@wp.struct
class Mixed:
    flag: bool
    values: wp.array[float]
    small: wp.float16
    matrix: wp.mat22d


@wp.kernel(module="unique")
def arguments(b: bool, c: wp.int8, h: wp.float16, s: Mixed, v: wp.vec3h, d: wp.float64, y: wp.array[float]):
    y[wp.tid()] = s.values[0] * float(h) * float(d) * float(v[1]) * float(c) * float(b)


# Warp packs the arguments for NVRTC's layout.
path, _ = build(arguments)
assert is_rewritten(path, arguments)
expected = parameter_sizes(entry(build(arguments, shadowopt=False)[0], arguments))
assert parameter_sizes(entry(path, arguments)) == expected and len(expected) == 15


@wp.kernel(module="unique")
def tiled(a: wp.array[float], x: wp.array[float], y: wp.array[float]):
    block, _thread = wp.tid()
    tile = wp.tile_load(x, shape=256, offset=256 * block, storage="shared")
    wp.tile_store(y, wp.tile_sum(tile) * a[0], offset=block)


# Both compilers declare the tiles' shared memory.
assert is_rewritten(build(tiled)[0], tiled)
assert build(tiled, use_ptx=False)[1].startswith("rewrote")

# Line information leads to the Python source, in both compilers' kernels.
assert ".loc" not in precise.replace(".local", "")
path, _ = build(model, **DEFAULTS | {"lineinfo": True})
files = dict(re.findall(r'\.file\s+(\d+) "(.*?)"', path.read_text()))
line = 1 + next(n for n, text in enumerate(Path(__file__).read_text().splitlines()) if "wp.sqrt" in text)
for direction in ("forward", "backward"):
    places = re.findall(r"\.loc\s+(\d+) (\d+)", entry(path, model, direction))
    assert any(files[file].endswith("options.py") and int(at) == line for file, at in places), direction
assert build(model, use_ptx=False)[1].startswith("rewrote")

assert adjoint(optimization_level=1) != precise
assert ".maxntid 1024" in adjoint(block_dim=1024)
wp.config.verify_fp = True
assert adjoint().count("vprintf") > precise.count("vprintf")
wp.config.verify_fp = False

# Each GPU gets its own code, as PTX and as a cubin.
wp.set_module_options(DEFAULTS)
for arch in (75, 100, 120):
    path, _ = build(products, arch=arch)
    assert is_rewritten(path, products) and f".target sm_{arch}\n" in path.read_text()
path, said = build(model, use_ptx=False)
assert said.startswith("rewrote") and path.read_bytes().startswith(b"\x7fELF")
assert len(set(re.findall(rb"\.text\.model_\w+_cuda_kernel_(forward|backward)", path.read_bytes()))) == 2
wp.config.cuda_arch_suffix = "a"
path, _ = build(products)
assert is_rewritten(path, products) and ".target sm_90a" in path.read_text()
wp.config.cuda_arch_suffix = None

# Headers of the user's own, in a folder whose name must stay text.
folder = Path("my 'headers' $(x) é").resolve()
folder.mkdir()
(folder / "twice.h").write_text("inline __device__ float twice(float x) { return x + x; }\n")


@wp.func_native("return twice(x);", "adj_x += twice(adj_ret);")
def twice(x: float) -> float: ...


@wp.kernel(module="unique")
def doubled(a: wp.array[float], y: wp.array[float]):
    y[wp.tid()] = twice(a[0])


extra = wp.ModuleBuildOptions(extra_cuda_include_dirs=[folder], extra_cuda_preamble='#include "twice.h"')
enable(remarks=True)
path, said = build(doubled, extra_build_options=extra, lineinfo=True)
assert is_rewritten(path, doubled)
assert re.search(r"doubled_\w+_backward.*summed across", said, re.DOTALL), said
