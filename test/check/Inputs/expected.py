"""Holds every benchmark kernel, at its small launch, against the table in test/check/expected.txt.

A kernel must also be the same once optimised, and free of races. `--write` rewrites the rows of the builds'
LLVM versions, and keeps those of the others.
"""

import argparse
import json
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
BENCH, FORMS = ROOT / "bench", ROOT / "test" / "forms"
TABLE = ROOT / "test" / "check" / "expected.txt"
VERSIONS = "19", "22"
# Under a limit that fits any block no rewrite is given up for its registers, whichever ptxas there is.
HELD = "no-ptxas,max-registers=64"
COLUMNS = "kernel", "llvm", "guard", "atomics", "mallocs", "confirmed", "rewrites"
HEAD = """\
# What the pass does to each benchmark kernel at its small launch. Counts are what threads ran, before>after.
# `confirmed` has the shadows that agree with finite differences. To rewrite the table:
#   python3 test/check/Inputs/expected.py --write build-19 build-22
"""


def find_kernels():
    """From SUITE/NAME to its module and its small launch."""
    small = {"corpus": ROOT / "test" / "check" / "small"}
    kernels = {}
    for suite in "corpus", "tuned", "applied", "extra", "styles", "guards", "proofs", "spellings", "tapes":
        for name in sorted({launch.name.split(".")[0] for launch in (BENCH / suite).glob("*.json")}):
            module = BENCH / suite / f"{name}.ll"
            launch = small.get(suite, BENCH / suite / "small") / f"{name}.json"
            form = FORMS / f"{name}.ll", FORMS / f"{name}.json"
            kernels[f"{suite}/{name}"] = (module, launch) if module.exists() else form
    return kernels


def run(*command):
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(done.args)}: status {done.returncode}\n{done.stdout}{done.stderr}")
    return done.stdout


def measure(shadowopt, module, launch, options):
    report = json.loads(run(shadowopt, module, "--report=json", f"--options={HELD},{options}"))
    remarks = [remark for kernel in report["kernels"] for remark in kernel["remarks"]]
    # LLVM 22 alone has `scope`, which would split nearly every row.
    rewrites = {rewrite for remark in remarks for rewrite in remark["rewrites"]} - {"scope"}
    primal = ["--primal=primal"] if "@primal(" in module.read_text() else []
    output = run(shadowopt, "check", module, "--launch", launch, f"--options={HELD},{options}", *primal)
    facts = dict(line.split(": ", 1) for line in output.splitlines())
    counts = (re.findall(r"(\d+) (?:before|after)", facts.get(label, "")) for label in ("atomics", "mallocs"))
    confirmed = facts.get("derivative", "").partition(" confirm ")[2].replace(" ", "")
    cells = re.match(r"\w+", facts["guard"])[0], *map(">".join, counts), confirmed, ",".join(sorted(rewrites))
    return tuple(cell or "-" for cell in cells)


def read_table():
    """From (kernel, LLVM version) to the other cells."""
    lines = [line.split() for line in TABLE.read_text().splitlines() if not line.startswith("#")]
    return {(kernel, each): tuple(cells) for kernel, llvm, *cells in lines[1:] for each in llvm.split(",")}


def write_table(table, kernels):
    rows = [COLUMNS]
    for kernel in kernels:
        versions = {}
        for version in VERSIONS:
            if (kernel, version) in table:
                versions.setdefault(table[kernel, version], []).append(version)
        rows += [(kernel, ",".join(each), *cells) for cells, each in versions.items()]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    TABLE.write_text(HEAD + "".join("  ".join(map(str.ljust, row, widths)).rstrip() + "\n" for row in rows))


def differences(kernel, expected, found):
    if not expected:
        return [f"{kernel}: the table has no row"]
    pairs = zip(COLUMNS[2:], expected, found, strict=True)
    return [f"{kernel}: {column} should be {old}, and is {new}" for column, old, new in pairs if old != new]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("builds", type=Path, nargs="+")
    parser.add_argument("--write", action="store_true", help="rewrite the table")
    parser.add_argument("--only", default="", help="a regular expression for the start of SUITE/NAME")
    parser.add_argument("--options", default="", help="of the pass")
    args = parser.parse_args()

    kernels, table = find_kernels(), read_table()
    chosen = [kernel for kernel in kernels if re.match(args.only, kernel)]
    if not chosen:
        sys.exit(f"no kernel matches {args.only}")
    failures = [f"{kernel}: no such kernel" for kernel in sorted({key[0] for key in table} - set(kernels))]
    for build in args.builds:
        shadowopt = build.resolve() / "shadowopt"
        version = re.search(r"LLVM (\d+)", run(shadowopt, "--version"))[1]
        for kernel in chosen:
            found = measure(shadowopt, *kernels[kernel], args.options)
            failures += differences(kernel, table.get((kernel, version)), found)
            table[kernel, version] = found
    print(*failures, sep="\n")
    if args.write:
        write_table(table, kernels)
    elif failures:
        sys.exit(f"if that is intended: python3 test/check/Inputs/expected.py --write {args.builds[0]}")


if __name__ == "__main__":
    main()
