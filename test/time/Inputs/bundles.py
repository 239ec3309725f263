"""A bundle is made without a GPU, and runs wherever it is moved. The second argument is the README."""

import json
import re
import shutil
import struct
import sys
from pathlib import Path

from harness import GAINS, HEADER, KERNELS, OPTIONS, SEED, has, launch, option_lines, row, run, time

Path("data/deep").mkdir(parents=True)
header = b"{'descr': '<f8', 'fortran_order': True, 'shape': (2, 2), }\n"
Path("data/x.npy").write_bytes(
    b"\x93NUMPY\1\0" + struct.pack("<H", len(header)) + header + struct.pack("<4d", 1, 2, 3, 4)
)
Path("data/deep/x.npy").write_bytes(bytes(256))
args = [
    {"name": "total", "type": "f32", "file": "data/x.npy"},
    {"name": "seed", "type": "f32", "file": "data/deep/x.npy"},
]
has(
    time("--bundle", "made/it's here", file=launch(args=args), sm=0),
    "bundle: 2 builds for sm_80 are in made/it's here",
)
shutil.move("made/it's here", "moved")
shutil.rmtree("data")
PROGRAM = Path("moved/shadowopt-time").resolve()

output = run([PROGRAM, "--repeats=5"], rules=GAINS, first="first.bin")
assert row(output, "input")[:4] == [1000, 1000, 1000, 5] and row(output, "optimised")[0] == 100, output
assert struct.unpack("<4f", Path("first.bin").read_bytes()) == (1, 3, 2, 4)
assert re.findall(r"\.entry (\w+)", Path("moved/build-1").read_text()) == ["sum"]
assert b"libLLVM" not in PROGRAM.read_bytes() and b"LLVMContextCreate" not in PROGRAM.read_bytes()
has(run([PROGRAM], 1, rules="shfl => wrong"), "result: different")
has(run([PROGRAM], 2, sm=0), "timing needs an NVIDIA GPU and its driver")
has(
    run([PROGRAM], 2, sm=75),
    "this bundle is for sm_80, and Mock GPU 0 is sm_75; make it again with --arch=sm_75",
)
has(run([PROGRAM, "--tune"], 2), "make it with shadowopt time --bundle DIR --tune")
has(run([PROGRAM, "--options=no-seed"], 2), "a bundle is compiled already")
has(run([PROGRAM, "--help"]), "usage: shadowopt-time")

# It tunes, and brings the lines that the file of options had where the bundle was made.
OPTIONS.write_text(HEADER + "elsewhere: skip\nsum: no-guard, no-restrict\n")
time("--bundle=moved", "--tune", sm=0)
assert option_lines() == ["elsewhere: skip", "sum: no-guard, no-restrict"] and not list(
    Path("moved").glob("data*")
)
OPTIONS.unlink()
run([PROGRAM, "--tune"], rules=GAINS + "prmt => 50;.shared => 50;prmt & .shared => -80")
assert option_lines() == ["elsewhere: skip", "sum: no-restrict", "sum: no-seed, no-block-sum"], option_lines()
# A switch that merely comes along with a good one is not written.
for seed in range(4):
    run([PROGRAM, "--tune", "--options-file=fresh"], rules=GAINS + "prmt => 50", noise=0.05, seed=seed)
    assert option_lines(Path("fresh"))[2:] == ["sum: no-seed"], seed

# No switch withdraws an assumption, or a rewrite that the code generator needs.
switches = {word for _, word in json.loads(Path("moved/bundle.json").read_text())["switches"]}
assumptions = set(re.findall(r"\| `([\w-]+)` \|$", Path(sys.argv[2]).read_text(), re.M))
assert {"no-reassociate", "no-restrict"} <= assumptions and {
    "no-match",
    "no-table",
    "always-plain",
} <= switches
assert not switches & (
    assumptions | {"no-orderings", "no-local", "no-split-vectors", "no-spellings", "no-ptxas"}
)

Path("moved/build-1").unlink()
has(run([PROGRAM], 2), "cannot read", "build-1")
Path("moved/bundle.json").unlink()
has(run([PROGRAM], 2), "is no whole bundle")

before = Path(launch(args=[SEED | {"name": "total"}, SEED])).read_bytes()
has(time("--bundle=.", file="launch.json", status=2), ". holds other files than a bundle")
assert Path("launch.json").read_bytes() == before
has(time("--bundle=launch.json", status=2), "cannot write a bundle to launch.json")
has(time("--bundle=new", "--warm", status=2), "give --warm to new/shadowopt-time")
Path("bare.ll").write_text(KERNELS.read_text().replace('"target-cpu"="sm_80" ', ""))
has(time("--bundle=new", module="bare.ll", status=2), "bare.ll names no GPU")
has(time("--bundle=new", "--arch=sm_90", module="bare.ll"), "for sm_90")
