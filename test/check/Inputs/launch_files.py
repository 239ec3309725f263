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


def npy(descr, shape, data, fortran=False, version=1, name="data.npy"):
    """Writes a file as np.save does, and returns the fields of its buffer."""
    header = f"{{'descr': {descr!r}, 'fortran_order': {fortran}, 'shape': {shape}, }}".ljust(117) + "\n"
    length = struct.pack("<H" if version == 1 else "<I", len(header))
    (folder / name).write_bytes(b"\x93NUMPY" + bytes([version, 0]) + length + header.encode() + data)
    return {"file": name}


def loaded(code, **fields):
    return final({"args": [{"name": "y", **fields}], "launches": [launch()]}, code, "y")


def refused_array(message, **fields):
    refused({"args": [{"name": "y", **fields}], "launches": [launch()]}, message)


for descr, code in dict(
    f2="e", f4="f", f8="d", i1="b", i2="h", i4="i", i8="q", u1="B", u2="H", u4="I"
).items():
    for order in "<>":
        assert loaded(code, **npy(order + descr, (3,), struct.pack(f"{order}3{code}", 1, 2, 100))) == [
            1,
            2,
            100,
        ]
six = struct.pack("<6f", *range(6))
for version in 1, 2, 3:
    assert loaded("f", count=6, **npy("<f4", (2, 3), six, version=version)) == [0, 1, 2, 3, 4, 5]
assert loaded("f", **npy("<f4", "(2L, 3L)", six, name="no extension")) == [0, 1, 2, 3, 4, 5]
assert loaded("f", **npy("<f4", (3, 2), six, fortran=True)) == [0, 3, 1, 4, 2, 5]
assert loaded("B", **npy("|u1", (2, 3, 2), bytes(range(12)), True)) == [0, 6, 2, 8, 4, 10, 1, 7, 3, 9, 5, 11]
assert loaded("f", **npy(">c8", (2, 2), struct.pack(">8f", *range(8)), True)) == [0, 1, 4, 5, 2, 3, 6, 7]
assert loaded("d", **npy("<f8", (), struct.pack("<d", 2.5))) == [2.5]
assert loaded("f", **npy("<f4", (0, 3), b"")) == []
assert loaded("b", type="i8", **npy("|b1", (2,), b"\1\0")) == [1, 0]
for bits in {"descr": "<V2"}, {"descr": "<i2", "type": "bf16"}, {"descr": "<u2", "type": "bf16"}:
    assert loaded("H", **npy(bits.pop("descr"), (2,), b"\x80?\x20\xc0"), **bits) == [0x3F80, 0xC020]
assert loaded("H", type="bf16", **npy("<f4", (2,), struct.pack("<2f", 1, -2.5))) == [0x3F80, 0xC020]
doubles = struct.pack("<3d", 1 + 2**-30, -3, float("inf"))
assert loaded("f", type="f32", count=3, **npy("<f8", (3,), doubles)) == [1, -3, float("inf")]
assert loaded("i", type="i32", **npy("<i8", (2,), struct.pack("<2q", -(2**31), 7))) == [-(2**31), 7]
assert loaded("Q", type="u64", **npy("<i8", (1,), struct.pack("<q", 2**63 - 1))) == [2**63 - 1]
assert loaded("i", type="i32", **npy("<f4", (6,), six)) == [0, 1, 2, 3, 4, 5]
(folder / "raw.npy").write_bytes(six)
assert loaded("f", type="f32", file="raw.npy") == [0, 1, 2, 3, 4, 5]

refused_array(
    "has 2147483648 as element 1, which i32", type="i32", **npy("<i8", (2,), struct.pack("<2q", 0, 2**31))
)
refused_array("has -1 as element 0, which u64", type="u64", **npy("|i1", (1,), b"\xff"))
refused_array("as element 0, which i64", type="i64", **npy("<u8", (1,), struct.pack("<Q", 2**63)))
refused_array("as element 0, which i32", type="i32", **npy("<f8", (3,), doubles))
refused_array("has nan as element 0", type="i32", **npy("<f4", (1,), struct.pack("<f", float("nan"))))
refused_array("has 100000 as element 0, which f16", type="f16", **npy("<f4", (1,), struct.pack("<f", 1e5)))
refused_array('"count" is 2, but "file" holds 6', count=2, **npy("<f4", (2, 3), six))
refused_array("is cut short: it holds 6 of its 7", **npy("<f4", (7,), six))
refused_array("goes on after its array", **npy("<f4", (5,), six))
refused_array("holds Python objects", **npy("|O", (), b"pickle"))
refused_array("holds a structured array", **npy([("a", "<f4")], (6,), six))
refused_array("has the dtype '<U3'", **npy("<U3", (2,), six))
refused_array("has version 4", **npy("<f4", (6,), six, version=4))
for shape in "6", "(-6,)", "(6, 'a')", (2**40, 2**40):
    refused_array("has a header that is not NumPy's", **npy("<f4", shape, six))
whole = (folder / npy("<f4", (6,), six)["file"]).read_bytes()
for size in 6, 9, 50:
    (folder / "data.npy").write_bytes(whole[:size])
    refused_array("ends within its header", file="data.npy")
(folder / "data.pt").write_bytes(b"PK\3\4" + six)
refused_array("is an archive from np.savez or torch.save", type="f32", file="data.pt")
refused_array('counts as raw elements, and "type" is missing', file="raw.npy")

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
