"""usage: caching.py PLUGIN"""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import warp as wp
from common import build, is_rewritten, lines, raises
from shadowopt.warp import disable, enable


@wp.kernel
def scale(a: wp.array[float], x: wp.array[float], y: wp.array[float]):
    i = wp.tid()
    y[i] = a[0] * x[i]


def fresh(**options):
    """Builds, and checks that the cache had nothing to offer."""
    path, said = build(scale, **options)
    assert path not in seen and said, (path, said)
    seen.add(path)
    return path


if sys.argv[1] == "again":
    enable()
    print(*build(scale), sep="|")
    sys.exit()

plain, _ = build(scale)
before = plain.read_bytes()
seen = {plain}

# A launch finds its module by this hash, so one that is loaded already is replaced.
loaded = scale.module.get_module_hash()
enable()
assert scale.module.get_module_hash() != loaded
fast = fresh()
assert is_rewritten(fast, scale) and plain.read_bytes() == before

enable()
assert build(scale) == (fast, "")
again = subprocess.run([sys.executable, __file__, "again"], capture_output=True, text=True, check=True)
assert again.stdout.splitlines()[-1] == f"{fast}|", again.stdout

disable()
assert scale.module.get_module_hash() == loaded
assert build(scale) == (plain, "")

enable("no-warp-sum")
without_sums = fresh()
assert "shfl" in fast.read_text() and "shfl" not in without_sums.read_text()

# The environment counts as it was at enable().
os.environ["SHADOWOPT_OPTIONS"] = "no-warp-sum"
enable()
assert build(scale) == (without_sums, "")
del os.environ["SHADOWOPT_OPTIONS"]
enable("no-seed")
os.environ["SHADOWOPT_OPTIONS"] = "no-warp-sum"
assert "shfl" in fresh().read_text()
del os.environ["SHADOWOPT_OPTIONS"]

# A plugin counts by its bytes, not by its path.
copy = Path("a plugin's $(copy), é.so")
shutil.copy(sys.argv[1], copy)
enable(plugin=copy)
assert build(scale) == (fast, "")
copy.write_bytes(copy.read_bytes() + b"\0")
enable(plugin=copy)
fresh()

# Each module may choose for itself.
enable()
assert "shfl" not in fresh(shadowopt="no-warp-sum").read_text()
path, said = build(scale, shadowopt=False)
assert not said and not is_rewritten(path, scale)
assert "no-such-thing" in raises(ValueError, build, scale, shadowopt="no-such-thing")
assert "True, False or a string" in raises(TypeError, build, scale, shadowopt=1)

# Warp compiles in threads.
wp.set_module_options({"shadowopt": True})
lines.clear()
with ThreadPoolExecutor() as pool:
    built = list(
        pool.map(lambda arch: wp.compile_aot_module(scale.module, arch=arch, use_ptx=True), [80, 86, 89])
    )
assert all(is_rewritten(path, scale) for [path] in built), lines

# The CPU's build still works.
a, y = wp.array([3.0], dtype=float, device="cpu"), wp.zeros(1, device="cpu")
wp.launch(scale, 1, [a, a, y], device="cpu")
assert y.numpy()[0] == 9
