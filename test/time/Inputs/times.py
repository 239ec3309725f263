"""What `shadowopt time` prints, for launches that go well and for those that do not."""

import signal
import subprocess
from pathlib import Path

from harness import GAINS, KERNELS, SEED, TOTAL, environment, has, launch, row, time, time_command

output = time(rules=GAINS)
has(output, "gpu: Mock GPU 0 (sm_90)", "launch: sum, grid 1x1x1, block 64x1x1", "buffers: exactly the same")
has(output, "result: 10.0 times as fast as the input\n")
assert row(output, "input") == [1000, 1000, 1000, 31, 32, 0, 8], output
assert row(output, "optimised") == [100, 100, 100, 31, 32, 128, 8], output

has(time(rules="shfl => 25"), "result: slower: 0.80 times as fast as the input; try --tune")
has(time(rules="!shfl => 2"), "result: no clear change: 1.02")
has(time(file=launch("copy")), "result: unchanged")
has(time("--options", "no-warp-sum", rules=GAINS), "result: no clear change: 1.00")
Path("my, options").write_text("shadowopt-options 1\ns*: skip\n")
has(time("--options-file", "my, options"), "result: unchanged")
has(time("--options", 'options-file="my, options"'), "result: unchanged")
assert row(time("--options=max-registers=40"), "optimised")[4] == 40

# The median stays where it is among outliers, and slow kernels get fewer launches.
median, least, most, launches = row(time("--repeats=101", noise=0.1), "input")[:4]
assert 95 < median < 105 and 90 <= least < 95 and most > 400 and launches == 101
assert row(time(rules="!shfl => 400000"), "input")[3] == 5
assert row(time(rules="!shfl => 4000000"), "input")[3] == 1
sequence = launch(launches=[{}, {"kernel": "copy"}, {}])
assert row(time(file=sequence), "input")[0] == 300

has(
    time(rules="shfl => wrong", status=1),
    "difference: optimised: total[0] is 2, not 1; 1 of 4 differ",
    "result: different",
)
assert "itself" not in time(rules="shfl => wrong", status=1)
has(time(rules="entry => erratic", status=1), "the input also differs from itself")
ignored = launch(args=[TOTAL | {"compare": False}, SEED])
has(time(file=ignored, rules="shfl => wrong"), "not compared: total")
has(time(rules="shfl => fault", status=1), "new fault: optimised: the kernel: an illegal memory access")
has(time("--timeout=1", rules="shfl => hang", status=1), "new fault: optimised: still running after 1 s")
has(time(rules="shfl => refuse", status=1), "cannot load it: a PTX JIT compilation failed: line 1: no\n")
has(
    time(threads=32, status=1),
    'fault in the input: "block" has 64 threads, and with its 32 registers sum can start 32',
)

# Tapes: an input that outgrows its heap, at once or by leaking.
output = time(file=launch("tape"), rules="!ld.global => fault", status=1)
has(
    output,
    "fault in the input: the kernel: an illegal",
    '"heap_bytes", which is 8388608',
    "nothing was compared",
)
assert not row(output, "input") and row(output, "optimised")[0] == 100, output
output = time(file=launch("tape"), rules="!ld.global => leak")
has(output, "a later launch of the input kernel failed", "buffers: exactly the same")
assert row(output, "input")[3] == 2 and row(output, "optimised")[3] == 31, output

# The target is the module's, unless the GPU is older.
assert row(time(rules=".target sm_80 => 7"), "input")[0] == 107
assert row(time("--arch=sm_86", rules=".target sm_86 => 7"), "input")[0] == 107
output = time(sm=75, rules=".target sm_75 => 7")
assert row(output, "optimised")[0] == 107 and "the module is for sm_80, and is compiled for sm_75" in output
Path("bare.ll").write_text(
    KERNELS.read_text().replace('"target-cpu"="sm_80" "target-features"="+ptx78,+sm_80"', "nounwind")
)
assert row(time(module="bare.ll", rules=".target sm_90 & shfl => 7"), "optimised")[0] == 107

# No LLVM compiles a fence for PTX this old, and the pass mends that.
Path("ordered.ll").write_text(
    KERNELS.read_text()
    .replace("load float, ptr %at", "load atomic float, ptr %at acquire, align 4", 1)
    .replace("sm_80", "sm_60")
)
has(time(module="ordered.ll"), "note: LLVM cannot compile the input as it is", "buffers: exactly")


def refused(message, *flags, **more):
    output = time(*flags, status=2, **more)
    assert output.count("\n") == 1 and output.startswith("shadowopt: error: ") and message in output, output


refused("timing needs an NVIDIA GPU and its driver (no CUDA-capable device is detected); --bundle DIR", sm=0)
refused('no kernel "summ"', file=launch("summ"))
refused('"args" has 1 entries, but sum takes 2', file=launch(args=[TOTAL]))
refused("cannot read the launch file", file="absent.json")
refused("cannot read absent.ll", module="absent.ll")
refused("--arch=sm_90 does not run on Mock GPU 0, which is sm_86", "--arch=sm_90", sm=86)
refused("bad target", "--arch=hopper")
refused("unknown option 'fast'", "--options=fast")
refused("cannot read absent: No such file", "--options-file=absent")
Path("bad").write_text("shadowopt-options 1\n\nsum: fast\n")
refused("bad:3: unknown option 'fast'", "--options-file=bad")
refused("--repeats needs a whole number from 1 to 101", "--repeats=0")
refused("--timeout needs a value", "--timeout")
refused("--bundle needs a value", "--bundle=")
refused("unknown flag '--quick'", "--quick")
refused("unknown flag '-q'", "-q")
refused("'second.ll' is one input too many", "second.ll")
refused("--builds has no effect without --tune", "--builds=3")
Path("host.ll").write_text(KERNELS.read_text().replace("nvptx64-nvidia-cuda", "x86_64-linux-gnu"))
refused("the target of host.ll is 'x86_64-linux-gnu'", module="host.ll")
has(time(file=launch(args=[TOTAL, SEED | {"count": 2**30}]), status=2), 'cannot hold three copies of "seed"')
has(time("--help"), "usage: shadowopt time INPUT --launch FILE")

# An interrupt ends a launch that hangs.
hanging = environment(rules="entry => hang")
with subprocess.Popen(time_command(), env=hanging, stdout=subprocess.PIPE, text=True) as process:
    has(process.stdout.readline(), "gpu:")
    process.send_signal(signal.SIGTERM)
    # The worker shares the pipe, so this returns only when it has ended too.
    assert "result" not in process.communicate(timeout=30)[0] and process.returncode != 0
