"""What `shadowopt time --tune` finds, and what it does to the file of options."""

from pathlib import Path

from harness import GAINS, HEADER, KERNELS, OPTIONS, OTHER, has, launch, option_lines, row, run, time


def tuned(*flags, **more):
    OPTIONS.unlink(missing_ok=True)
    return time("--tune", *flags, **more), option_lines()


output, lines = tuned(rules=GAINS + "prmt => 50")
assert lines == ["sum: no-seed"] and row(output, "optimised")[0] == 150 and row(output, "tuned")[0] == 100, (
    output
)
has(
    output,
    "10.0 times as fast as the input; 1.50 times as fast as without tuning",
    "options: no-seed, written to",
)
assert OPTIONS.read_text() == HEADER + "# tuned: 100.0 us in place of 150.0, on Mock GPU 0\nsum: no-seed\n"
switches = next(line for line in output.splitlines() if line.startswith("switches: "))
assert "no-warp-sum" in switches and "no-checkpoint" not in switches, switches
# The file does to a build what it did to the tuner's.
ptx = run(["shadowopt", KERNELS, "--emit=ptx", f"--options-file={OPTIONS}"])
assert "prmt" not in ptx and "prmt" in run(["shadowopt", KERNELS, "--emit=ptx"])

# Two switches that gain each, and two that gain only together.
assert tuned(rules=GAINS + "prmt => 50;.shared => 20")[1] == ["sum: no-seed, no-block-sum"]
together = "prmt => 50;.shared => 50;prmt & .shared => -80"
assert tuned(rules=GAINS + together)[1] == ["sum: no-seed, no-block-sum"]
output, lines = tuned(rules="shfl => 50;prmt => 50")
assert lines == ["sum: skip"] and "the input is best left alone" in output, output
output, lines = tuned(file=launch("copy"))
assert not lines and "switches: none changes the code" in output, output
has(tuned("--builds=3", rules=GAINS)[0], "the search stops after 3 compilations")

# Each kernel of a sequence gets its own.
both = launch(launches=[{}, {"kernel": OTHER}])
output, lines = tuned(file=both, rules=GAINS + "prmt => 50;S0__param & .shared => 50")
assert lines == ["sum: no-seed", f"{OTHER}: no-block-sum"] and "no-seed for sum" in output, output

# Neither a small gain, nor luck in one round, nor noise is taken for a gain. A real one shows through noise.
assert not tuned(rules=GAINS + "prmt => 2")[1]
output, lines = tuned(rules=GAINS + "shfl & !prmt => lucky")
assert not lines, output
for seed in range(4):
    assert not tuned(rules=GAINS, noise=0.15, seed=seed)[1], seed
    assert tuned(rules=GAINS + "prmt => 30", noise=0.15, seed=seed)[1] == ["sum: no-seed"], seed

# A fast build that is wrong, faults or hangs is left out, and the search goes on.
for effect, why in ("wrong", "total[0] is 2"), ("fault", "the kernel: an illegal"), ("hang", "still running"):
    output, lines = tuned("--timeout=1", rules=f"{GAINS}prmt => 50;.shared => 20;shfl & !prmt => {effect}")
    assert lines == ["sum: no-block-sum"] and f"left out: no-seed: {why}" in output, output
OPTIONS.unlink()
has(time("--tune", rules="shfl => wrong", status=1), "options: none were written")
assert not OPTIONS.exists()

# Other lines stay byte for byte, and so do the words of this kernel that are not the tuner's.
others = "\ufeffshadowopt-options 1\r\n# Größe: mine\r\n\r\n"
others += "# tuned: before\r\nsum2: no-seed\r\n outer::other :skip\r\n"
mine = Path("my options")
mine.write_bytes(
    f"{others}# tuned: old\r\nsum : skip, concurrent-launches;no-approximate\r\nsu?: tape-stack=8".encode()
)
for _ in range(2):
    time("--tune", "--options-file", mine, rules=GAINS + "prmt => 50")
    assert mine.read_bytes().decode() == (
        f"{others}sum: concurrent-launches, no-approximate\r\nsu?: tape-stack=8\r\n"
        "# tuned: 100.0 us in place of 150.0, on Mock GPU 0\r\nsum: no-seed\r\n"
    ), mine.read_bytes()
time("--tune", "--options", 'options-file="my options"', rules=GAINS)
assert option_lines(mine)[-2:] == ["sum: concurrent-launches, no-approximate", "su?: tape-stack=8"]
assert not OPTIONS.exists()

# Those lines hold while it tunes.
OPTIONS.write_text(HEADER + "s*: no-seed\n")
output = time("--tune", rules=GAINS + "prmt => 50")
assert row(output, "optimised")[0] == 100 and option_lines() == ["s*: no-seed"], output

# What cannot be edited is found before anything is timed.
for text in b"sum: no-seed\n", HEADER.encode("utf-16"), b"shadowopt-options 2\n":
    OPTIONS.write_bytes(text)
    has(time("--tune", status=2), "shadowopt.options is no file of options")
    assert OPTIONS.read_bytes() == text
has(time("--tune", "--options-file=launch.json", status=2), "launch.json is no file of options")
output = time("--tune", "--options-file=absent/options", status=2)
assert "cannot write absent/options" in output and "gpu:" not in output, output
