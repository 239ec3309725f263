"""Holds the launch-file reader to the right data for good files, and the right message for bad ones."""

import json
import struct
import subprocess
import sys
from pathlib import Path

folder = Path(sys.argv[1])
folder.mkdir(parents=True, exist_ok=True)
(folder / "module.ll").write_text("""
target triple = "nvptx64-nvidia-cuda"
%View = type { i8, ptr, float }
define ptx_kernel void @put(ptr %to, i32 %value) {
  %old = atomicrmw add ptr %to, i32 %value monotonic
  ret void
}
define ptx_kernel void @by_value(ptr byval(%View) %view) {
  call void @scale(ptr %view)
  ret void
}
define ptx_kernel void @in_memory(ptr %view) {
  call void @scale(ptr %view)
  ret void
}
define void @scale(ptr %view) {
  %fields = load %View, ptr %view
  %data = extractvalue %View %fields, 1
  %value = extractvalue %View %fields, 2
  store float %value, ptr %data
  ret void
}
define ptx_kernel void @at_most_64(ptr %to, i32 %value) "nvvm.maxntid"="8,8" { ret void }
define void @just_64(ptr %to, i32 %value) { ret void }
!nvvm.annotations = !{!0}
!0 = !{ptr @just_64, !"kernel", i32 1, !"reqntidx", i32 64}
""")
BUFFER = {"name": "x", "type": "i32", "count": 4, "fill": "zero"}
SCALAR = {"name": "n", "type": "i32", "value": 0}


def launch(*args, **fields):
    return {"kernel": "put", "grid": [1], "block": [1], "args": list(args or (BUFFER, SCALAR))} | fields


def check(file, *flags):
    path, module = folder / "launch.json", folder / "module.ll"
    path.write_bytes(file if isinstance(file, bytes) else json.dumps(file, indent=1).encode())
    command = ["shadowopt", "check", module, "--against", module, "--launch", path, *flags]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def final(file, code="i", name="x"):
    run = check(file, "--dump", folder / "dump" / "deep")
    assert run.returncode == 0, run
    return [
        value for (value,) in struct.iter_unpack("<" + code, (folder / f"dump/deep/{name}.bin").read_bytes())
    ]


def filled(kind, code, **fields):
    """A buffer that the kernel leaves alone."""
    return final({"args": [{"name": "y", "type": kind, **fields}], "launches": [launch()]}, code, "y")


def refused(file, message, *flags):
    run = check(file, *flags)
    assert run.returncode == 2 and message in run.stderr and run.stderr.count("\n") == 1, (message, run)


assert filled("i32", "i", count=6, fill="sorted:3") == [0, 0, 1, 1, 2, 2]
assert set(filled("i8", "b", count=3000, fill="whole")) == {-2, -1, 0, 1, 2}
assert set(filled("f16", "e", count=3000, fill="random:3")) == {0, 1, 2}
uniform = filled("f64", "d", count=3000, fill="uniform")
assert -1 <= min(uniform) < -0.99 and 0.99 < max(uniform) <= 1 and abs(sum(uniform)) < 100
assert filled("f64", "d", count=5, fill="uniform") == uniform[:5]
assert filled("f16", "e", count=3000, fill="uniform") == list(
    struct.unpack("3000e", struct.pack("3000e", *uniform))
)
assert filled("bf16", "H", values=[1, -2.5, "inf"]) == [0x3F80, 0xC020, 0x7F80]
assert filled("i64", "q", values=[2**63 - 1, -(2**63), 1e3]) == [2**63 - 1, -(2**63), 1000]
(folder / "data.bin").write_bytes(struct.pack("<3h", 7, -8, 9))
assert filled("i16", "h", file="data.bin") == [7, -8, 9]

five = SCALAR | {"value": 5}
text = json.dumps(launch(BUFFER, five, version=1, grid=2, comment="two blocks"), indent=1)
assert final(b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode()) == [10, 0, 0, 0]

alias = {"name": "a", "alias": "x", "offset": 3, "count": 2}
sequence = [
    {},
    {"block": [2, 2]},
    {"args": [alias, "n"]},
    {"args": [{"name": "b", "alias": "a", "offset": -1}, "n"]},
]
assert final(launch(BUFFER, five, launches=sequence)) == [25, 0, 5, 5, 0]

fields = [SCALAR | {"type": "i8"}, BUFFER | {"type": "f32"}, {"name": "scale", "type": "f32", "value": 1.5}]
view = {"name": "view", "type": "struct", "fields": fields}
assert final(launch(view, kernel="by_value"), "f", "view.x") == [1.5, 0, 0, 0]
assert final(launch(view | {"in_memory": True}, kernel="in_memory"), "f", "view.x") == [1.5, 0, 0, 0]
assert check(launch(kernel="at_most_64", block=[64])).returncode == 0
assert check(launch(kernel="just_64", block=[64])).returncode == 0

refused(b"", "line 1, column 0: invalid JSON")
refused(b'{"grid": [1],\n "grid": [2]}', "line 2")
refused(text.encode("utf-16"), "save it as UTF-8")
refused([], "expected an object, not []")
refused(launch(version=2, novelty=1), '"version" is 2, and this ShadowOpt reads version 1')
refused(launch(gird=[1]), 'unknown field "gird"')
refused({"kernel": "put", "grid": [1]}, '"block" is missing')
refused(launch(grid=[1, 0]), '"grid[1]" must be a whole number from 1 to 65535, not 0')
refused(launch(grid="4"), '"grid" must be an array')
refused(launch(block=[64, 32]), '"block" has 2048 threads')
refused(launch(ignore_variables="w"), '"ignore_variables" must be an array of names')
refused(launch(exact="yes"), '"exact" must be true or false')
refused(launch(shared_bytes=10**9), '"shared_bytes" must be a whole number')
refused(launch(launches=[{"args": ["z"]}]), 'launches[0].args[0]: no earlier argument is named "z"')
refused(launch(BUFFER | {"count": 10**15}, SCALAR), 'args[0] ("x"): "count" must be a whole number from 0 to')
refused(launch(BUFFER | {"count": 1.5}, SCALAR), "not 1.5")
refused(launch(BUFFER | {"type": "float"}, SCALAR), '"type" must be one of f16, bf16, f32')
refused(launch(BUFFER | {"fill": "uniform"}, SCALAR), '"fill" "uniform" gives values that i32 cannot hold')
refused(launch(BUFFER | {"fill": "random:"}, SCALAR), '"fill" needs a whole number')
refused(launch(BUFFER | {"values": [1]}, SCALAR), "exactly one of")
refused(launch({"name": "x", "type": "i32", "file": "data.bin"}, SCALAR), "has 6 bytes")
refused(launch({"name": "x", "type": "i32", "file": "absent"}, SCALAR), '"file": cannot read')
refused(launch({"name": "x", "type": "i16", "count": 4, "file": "data.bin"}, SCALAR), "holds 3 elements")
refused(launch(BUFFER, SCALAR | {"value": 2**31}), 'args[1] ("n"): "value" must be a whole number')
refused(launch(BUFFER, BUFFER), '"name" is used twice')
refused(launch(alias, SCALAR), 'no buffer is named "x"')
refused(launch(alias | {"alias": "a"}, SCALAR), "leads back to itself")
refused(launch(BUFFER, alias | {"offset": 5}), '"offset" 5 lies outside "x"')
refused(launch(kernel="putt"), 'no kernel "putt"; it has put, by_value')
refused(launch(BUFFER), '"args" has 1 entries, but put takes 2')
refused(launch(BUFFER, SCALAR | {"type": "f32"}), 'args[1] ("n"): its "type" makes it f32, but put takes i32')
refused(launch(SCALAR, BUFFER), "makes it i32, but put takes ptr")
refused(launch(view | {"fields": fields[:2]}, kernel="by_value"), "a struct of 16 bytes { i8, ptr }")
refused(launch(kernel="at_most_64", block=[65]), "the maxntid of at_most_64 allows 64")
refused(launch(kernel="just_64", block=[32, 2]), "the reqntid of just_64 demands [64, 1, 1]")
refused(launch(grid=[2**31 - 1, 65535]), '"grid": the simulator runs fewer than', "--blocks=all")
refused(launch(), "--schedules needs a whole number of at least 1", "--schedules=0")
refused(launch(), "unknown flag '--quick'", "--quick")
refused(launch(), "--seed needs a value", "--seed")
refused(launch(), "no floating-point buffer NAME with a shadow", "--primal=put")
